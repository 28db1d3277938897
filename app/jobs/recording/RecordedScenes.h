#pragma once

#include "io/TemporaryFolder.h"
#include "jobs/recording/RecordingFile.h"
#include "runtime/loop/ReplayFrameBuilder.h"

namespace viewfit {

/// Opens the scenes that a recording names. Throws ModelError. Use it on a worker.
class RecordedScenes
{
public:
    /// A model is taken from the recording if that embeds it, else from its path, else from beside `path`,
    /// the recording's own. `standIn` is a model file to take where that is missing or has changed.
    RecordedScenes(std::shared_ptr<const Recording> recording, QString path, QString standIn = {});

    /// Returns the description with the paths at which its files are now.
    SceneDescription located(const SceneSet &set);
    std::shared_ptr<const Scene> scene(const SceneSet &set);
    /// Returns the files of all its models that can be opened.
    QStringList modelFiles();
    /// Returns a sentence if a model that has been opened is not the recorded one, and otherwise nothing.
    const QString &warning() const { return m_warning; }

private:
    std::shared_ptr<const ModelAsset> asset(const SceneSet &set);
    bool isAsRecorded(const SceneSet &set, const std::shared_ptr<const ModelAsset> &level);
    SceneDescription locatedWith(const SceneSet &set, const ModelAsset &level);
    QString locate(const SceneSet &set, const QString &recorded);
    /// Returns the folder that holds the scene's embedded files.
    QString unpack(const SceneSet &set);
    QString pathWithin(const QString &root, const std::string &name) const;

    std::shared_ptr<const Recording> m_recording;
    QString m_path;
    QString m_standIn;
    std::optional<TemporaryFolder> m_unpacked;
    std::map<std::string, QString> m_roots; ///< The key is the recorded hash.
    /// The key is the recorded hash, or the built-in name.
    std::map<std::string, std::shared_ptr<const ModelAsset>> m_assets;
    SceneSet m_lastSet;
    std::shared_ptr<const Scene> m_lastScene;
    QString m_warning;
};

/// Returns the frame with this index as it was drawn. The scene is the one that it names, or a stand-in.
std::shared_ptr<const StageFrame> rebuildFrame(ReplayFrameBuilder &builder, const Recording &recording,
                                               std::size_t index, const std::shared_ptr<const Scene> &scene,
                                               bool readBack = false);

} // namespace viewfit
