#pragma once

#include "jobs/recording/Recorder.h"
#include "runtime/loop/FrameLoop.h"

namespace viewfit {

/// Records a frame loop with its scenes. It asks nothing of the loop but a first frame, so a recorded session
/// adapts as any other.
class LoopRecorder : public Recorder
{
    Q_OBJECT

public:
    LoopRecorder(FrameLoop &loop, RecordingHeader header);

    /// Takes the path of the open project, or an empty one. What lies in its folder may be embedded.
    void setProject(const QString &path) { m_project = path; }

signals:
    /// A model has gone into a recording, or has been refused.
    void embedded(const viewfit::Embedding &embedding);

private:
    Embedder embedder() override;
    void noteScene();

    FrameLoop &m_loop;
    std::map<std::string, SceneFiles> m_modelFiles; ///< The key is their hash.
    QString m_project;
};

} // namespace viewfit
