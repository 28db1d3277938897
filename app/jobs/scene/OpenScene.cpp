#include "jobs/scene/OpenScene.h"

#include "import/ReadModel.h"
#include "io/Disk.h"
#include "samples/forest/Forest.h"
#include "samples/fox/Fox.h"
#include "samples/tiles/Tiles.h"

#include <QCoreApplication>
#include <QtConcurrentRun>

namespace viewfit {
namespace {

struct Cancelled : std::exception
{
};

/// Of what the files hold, wherever they lie. Recordings store it.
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

std::shared_ptr<const Figure> readFigure(Intake &intake, const Progress &progress)
try {
    if (isBuiltIn(intake.path()) && intake.path() != BuiltInScene) {
        Figure figure = intake.path() == u"forest" ? makeForest() : makeTiles();
        figure.name = intake.path();
        return std::make_shared<const Figure>(std::move(figure));
    }
    Model model = intake.path() == BuiltInScene ? makeFox() : readModel(intake, progress.step(0, 0.8));
    Figure figure = buildFigure(intake.path(), std::move(model), intake.limits(), progress.step(0.8, 1));
    figure.sources = intake.sources();
    figure.hash = hashOf(figure.sources.stamps);
    return std::make_shared<const Figure>(std::move(figure));
} catch (const std::bad_alloc &) {
    throw ModelError(intake.path() + u": there is not enough memory to open it");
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

/// Apart from the global pool, where a mesh level or a cancelled job could keep the user waiting.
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

std::shared_ptr<const Figure> openFigure(const QString &source)
{
    Intake intake(source);
    return readFigure(intake, {});
}

std::shared_ptr<const Scene> openScene(const QString &source, const SceneOptions &options)
{
    return std::make_shared<const Scene>(composeScene(openFigure(source), options));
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
        Intake intake(request.source);
        Opened opened = attempt([&] {
            const auto figure = readFigure(intake, progress);
            return composeScene(figure,
                                request.lenient ? request.options.suitedTo(*figure) : request.options);
        });
        opened.files = intake.sources().stamps;
        promise.addResult(std::move(opened));
    });
}

QFuture<Opened> startEditing(std::shared_ptr<const Scene> scene, const SceneOptions &options)
{
    return QtConcurrent::run(openers(), [before = std::move(scene), options] {
        Opened opened = attempt([&] { return composeScene(before->figure, options, before.get()); });
        opened.files = before->figure->sources.stamps;
        return opened;
    });
}

} // namespace viewfit
