#include "jobs/qa/Setup.h"

#include "formats/documents/Project.h"
#include "formats/text/InputError.h"
#include "formats/text/OrNull.h"
#include "io/Disk.h"
#include "render/frame/Framing.h"

#include <QLocale>
#include <nlohmann/json.hpp>

using namespace Qt::StringLiterals;

namespace viewfit {

using Json = nlohmann::ordered_json;

Setup setupOf(const Scene &scene, const View &view, Seconds time)
{
    SceneOptions options = scene.options;
    options.closeUp = scene.closeUp;
    options.crowd =
        scene.closeUp || scene.world ? std::nullopt : std::optional(static_cast<int>(scene.copies.size()));
    options.clip = scene.clip ? scene.clip->name : QString();
    options.up = options.up.value_or(scene.asset->model.up);
    options.hidden.sort();
    options.level = scene.world && !scene.asset->makeWorld;
    View staged = view;
    if (staged.camera == cameraKindOf(scene, {}))
        staged.camera.reset();
    return {QFileInfo(scene.asset->name).fileName(), options, staged, time};
}

Json toJson(const Setup &setup, const std::string &hash)
{
    const auto &[scene, options, view, time] = setup;
    Json hidden = Json::array();
    for (const QString &part : options.hidden)
        hidden.push_back(part.toStdString());
    Json json{
        {"scene", scene.toStdString()},
        {"hash", hash},
        {"crowd", orNull(options.crowd)},
        {"closeUp", options.closeUp},
        {"clip", options.clip.toStdString()},
        {"time", time.count()},
        {"hidden", hidden},
        {"realSize", options.realSize},
        {"up", options.up == UpAxis::Z ? "z" : "y"},
        {"sunAzimuth", view.sun.azimuthDegrees},
        {"sunElevation", view.sun.elevationDegrees},
        {"pinch", view.pinch},
        {"scale", orNull(view.pinnedScale)},
        {"full", view.fullQuality},
        {"cull", view.cull},
    };
    if (options.level)
        json["level"] = true;
    if (view.camera)
        json["camera"] = CameraNames[static_cast<std::size_t>(*view.camera)];
    for (std::size_t i = 0; i < OptimizationNames.size(); ++i) {
        if (options.without.bits[i])
            json["without"].push_back(OptimizationNames[i]);
    }
    return json;
}

Setup setupFrom(const Json &json)
try {
    const auto text = [](const Json &value) { return QString::fromStdString(value.get<std::string>()); };
    const auto within = [&](const char *key, auto min, auto max) {
        return std::clamp(json.at(key).get<decltype(min)>(), min, max);
    };
    Setup setup{
        .scene = text(json.at("scene")),
        .options = {.closeUp = json.at("closeUp"),
                    .clip = text(json.at("clip")),
                    .realSize = json.at("realSize"),
                    .up = json.at("up") == "z" ? UpAxis::Z : UpAxis::Y},
        .view = {.pinch = json.at("pinch"),
                 .sun = {within("sunAzimuth", -180.0F, 180.0F),
                         within("sunElevation", Sun::MinElevation, Sun::MaxElevation)},
                 .fullQuality = json.at("full"),
                 .cull = json.at("cull")},
        .time = Seconds(within("time", 0.0, 1e9)),
    };
    if (!json.at("crowd").is_null())
        setup.options.crowd = within("crowd", 1, SceneOptions::MaxCrowd);
    if (!json.at("scale").is_null())
        setup.view.pinnedScale = within("scale", 0.1, 1.0);
    for (const Json &part : json.at("hidden"))
        setup.options.hidden << text(part);
    setup.options.level = json.value("level", false);
    if (const auto *kind = std::ranges::find(CameraNames, json.value("camera", ""));
        kind != CameraNames.end())
        setup.view.camera = static_cast<CameraKind>(kind - CameraNames.begin());
    const auto without = json.value("without", std::vector<std::string>());
    for (std::size_t i = 0; i < OptimizationNames.size(); ++i)
        setup.options.without.bits[i] = std::ranges::find(without, OptimizationNames[i]) != without.end();
    return setup;
} catch (const Json::exception &) {
    throw InputError("the report's setup is damaged");
}

QStringList wordsFor(const Setup &setup)
{
    const auto &[scene, options, view, time] = setup;
    const auto exact = [](double value) {
        return QString::number(value, 'g', QLocale::FloatingPointShortest);
    };
    QStringList words{
        options.up == UpAxis::Z ? u"--up=z"_s : u"--up=y"_s,
        u"--time=" + exact(time.count()),
        u"--pinch=" + exact(view.pinch),
        u"--sun-azimuth=" + exact(view.sun.azimuthDegrees),
        u"--sun-elevation=" + exact(view.sun.elevationDegrees),
    };
    for (const QString &part : options.hidden)
        words << u"--hide=" + part;
    for (std::size_t i = 0; i < OptimizationNames.size(); ++i) {
        if (options.without.bits[i])
            words << u"--without="_s + QString::fromUtf8(OptimizationNames[i]);
    }
    for (const auto &[applies, word] :
         {std::pair(!options.clip.isEmpty(), QString(u"--clip=" + options.clip)),
          {options.crowd.has_value(), u"--crowd=%1"_s.arg(options.crowd.value_or(0))},
          {options.closeUp, u"--close-up"_s},
          {options.level, u"--level"_s},
          {view.camera.has_value(),
           u"--camera="_s
               + QString::fromUtf8(
                   CameraNames[static_cast<std::size_t>(view.camera.value_or(CameraKind{}))])},
          {options.realSize, u"--real-size"_s},
          {view.pinnedScale.has_value(), u"--scale=" + exact(view.pinnedScale.value_or(1))},
          {view.fullQuality, u"--full"_s},
          {!view.cull, u"--no-cull"_s}}) {
        if (applies)
            words << word;
    }
    return words;
}

} // namespace viewfit
