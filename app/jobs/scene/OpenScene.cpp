#include "jobs/scene/OpenScene.h"

#include "import/ReadModel.h"
#include "io/Disk.h"
#include "samples/SampleWorlds.h"
#include "samples/fox/Fox.h"

#include <QCoreApplication>
#include <QtConcurrentRun>

namespace viewfit {
namespace {

struct Cancelled : std::exception
{
};

/// Digests what the files hold, wherever they lie. Recordings and baselines store the result.
QString hashOf(const FileStamps &files)
{
    QByteArrayList digests;
    for (const auto &[path, stamp] : files) {
        if (QFile file(path);
            QFileInfo(path).isFile() && stamp.size <= Limits{}.fileBytes && file.open(QIODevice::ReadOnly))
            digests << QByteArray::fromStdString(digestOf(file.readAll()));
    }
    std::ranges::sort(digests);
    return digests.isEmpty() ? QString() : QString::fromStdString(digestOf(digests.join()));
}

std::shared_ptr<const ModelAsset> readAsset(ImportContext &context, const Progress &progress)
try {
    if (isSampleWorld(context.path()))
        return std::make_shared<const ModelAsset>(sampleWorldAsset(context.path()));
    Model model = context.path() == BuiltInScene ? makeFox() : readModel(context, progress.step(0, 0.8));
    ModelAsset asset = buildAsset(context.path(), std::move(model), context.limits(), progress.step(0.8, 1));
    asset.sources = context.sources();
    asset.hash = hashOf(asset.sources.stamps);
    return std::make_shared<const ModelAsset>(std::move(asset));
} catch (const std::bad_alloc &) {
    throw ModelError(context.path() + u": there is not enough memory to open it");
}

template <typename Compose>
Opened attempt(Compose compose)
try {
    return {std::make_shared<const Scene>(compose())};
} catch (const ModelError &error) {
    return {.error = error.message()};
} catch (const std::bad_alloc &) {
    return {.error = QStringLiteral("there is not enough memory to open the scene")};
} catch (const Cancelled &) {
    return {};
}

/// This pool is apart from the global one, where a LOD or a cancelled job could keep the user waiting.
QThreadPool *openers()
{
    static const auto pool = [] {
        auto made = std::make_unique<QThreadPool>();
        made->setMaxThreadCount(4);
        // A job must end before the statics that it uses are destroyed.
        qAddPostRoutine([] { openers()->waitForDone(); });
        return made;
    }();
    return pool.get();
}

} // namespace

std::shared_ptr<const ModelAsset> openAsset(const QString &source)
{
    ImportContext context(source);
    return readAsset(context, {});
}

Scene stageScene(std::shared_ptr<const ModelAsset> asset, const SceneDescription &description,
                 const Scene *before)
{
    const auto compose = isSampleWorld(asset->name) ? composeSampleWorld : composeScene;
    return compose(std::move(asset), description, before);
}

std::shared_ptr<const Scene> openScene(const SceneDescription &description)
{
    return std::make_shared<const Scene>(
        stageScene(openAsset(QString::fromStdString(description.model)), description));
}

QFuture<Opened> startOpening(const OpenRequest &request)
{
    return QtConcurrent::run(openers(), [request](QPromise<Opened> &promise) {
        promise.setProgressRange(0, 100);
        const Progress progress([&](double share) {
            if (promise.isCanceled())
                throw Cancelled();
            promise.setProgressValue(static_cast<int>(95 * share));
        });
        ImportContext context(request.source());
        Opened opened = attempt([&] {
            const auto asset = readAsset(context, progress);
            return stageScene(asset, request.lenient ? suitedTo(request.scene, *asset) : request.scene);
        });
        opened.files = context.sources().stamps;
        promise.addResult(std::move(opened));
    });
}

QFuture<Opened> startEditing(std::shared_ptr<const Scene> scene, const SceneDescription &description)
{
    return QtConcurrent::run(openers(), [before = std::move(scene), description] {
        Opened opened = attempt([&] { return stageScene(before->asset, description, before.get()); });
        opened.files = before->asset->sources.stamps;
        return opened;
    });
}

} // namespace viewfit
