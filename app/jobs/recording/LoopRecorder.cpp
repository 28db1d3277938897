#include "jobs/recording/LoopRecorder.h"

namespace viewfit {

LoopRecorder::LoopRecorder(FrameLoop &loop, RecordingHeader header)
    : Recorder(std::move(header)), m_loop(loop)
{
    take(Begun{std::make_shared<const Run>(loop.transport().run())});
    noteScene();
    connect(&loop.transport(), &Transport::happened, this,
            [this](const RunEvent &event) { take(toEvent(event)); });
    connect(&loop.document(), &SceneDocument::sceneChanged, this, &LoopRecorder::noteScene);
    connect(this, &Recorder::started, this,
            [this] { m_loop.transport().tellPacer(&Pacer::request, RenderReason::Event); });
}

void LoopRecorder::noteScene()
{
    if (const auto &scene = m_loop.document().scene()) {
        const SceneFiles files = SceneFiles::of(*scene);
        m_modelFiles[files.hash.toStdString()] = files;
        take(sceneSetOf(*scene));
    }
}

Embedder LoopRecorder::embedder()
{
    return [this](const SceneSet &scene) {
        Embedding embedding = Embedding::of(m_modelFiles.at(scene.hash), m_project);
        emit embedded(embedding);
        return embedding;
    };
}

} // namespace viewfit
