#include "import/fbx/FbxCameras.h"

#include <QtMath>

using namespace Qt::StringLiterals;

namespace viewfit::foreign {

namespace {

/// Reads one camera's properties. The fallbacks are those of the FBX SDK.
class CameraProperties
{
public:
    CameraProperties(const FbxGraph &graph, const FbxFile::Record &camera) : m_graph(graph), m_camera(camera)
    {
    }

    double operator()(QByteArrayView name, double fallback) const
    {
        return m_graph.property(m_camera, name, m_graph.property(m_template, name, fallback));
    }

    double pictureAspect() const { return (*this)("AspectWidth", 320) / (*this)("AspectHeight", 200); }

    /// Returns how much the film takes in, one unit ahead.
    QSizeF filmExtent() const
    {
        enum ApertureMode : std::uint8_t { BothAngles, HorizontalAngle, VerticalAngle };
        constexpr double MillimetresPerInch = 25.4;
        const auto spanOf = [&](const char *angle, double fallback) {
            return 2 * std::tan(qDegreesToRadians((*this)(angle, fallback)) / 2);
        };
        const QSizeF film((*this)("FilmWidth", 0.816), (*this)("FilmHeight", 0.612));
        const double mode = (*this)("ApertureMode", VerticalAngle);
        if (mode == +BothAngles)
            return {spanOf("FieldOfViewX", 40), spanOf("FieldOfViewY", 40)};
        if (mode == +HorizontalAngle || mode == +VerticalAngle)
            return film
                   * (spanOf("FieldOfView", 25.115)
                      / (mode == +VerticalAngle ? film.height() : film.width()));
        return film * (MillimetresPerInch / (*this)("FocalLength", 34.893));
    }

    /// Returns how much of that the picture shows from top to bottom.
    double perspectiveHeight() const
    {
        enum GateFit : std::uint8_t { Horizontal = 2, Fill, Overscan };
        const QSizeF film = filmExtent();
        const double byWidth = film.width() / pictureAspect();
        const double fit = (*this)("GateFit", 0);
        return fit == +Horizontal ? byWidth
               : fit == +Fill     ? std::min(byWidth, film.height())
               : fit == +Overscan ? std::max(byWidth, film.height())
                                  : film.height();
    }

private:
    const FbxGraph &m_graph;
    const FbxFile::Record &m_camera;
    const FbxFile::Record &m_template = m_graph.templateOf("FbxCamera");
};

/// Returns how many of the file's units an orthographic camera sees along its longer side, at a zoom of 1.
double orthographicSpan(const FbxFile &file, const FbxGraph &graph)
{
    // Blender writes that side in metres, and other programs in multiples of Maya's 30 cm.
    const bool isBlenders =
        file.words(file.root()["FBXHeaderExtension"]["Creator"]).value(0).startsWith("Blender");
    return (isBlenders ? 100 : 30) / graph.property(file.root()["GlobalSettings"], "UnitScaleFactor", 1);
}

} // namespace

std::vector<FbxCamera> readFbxCameras(const FbxFile &file, const FbxGraph &graph)
{
    std::map<const FbxFile::Record *, QString> targets;
    for (const auto &connection : graph.connections("Model", "Model")) {
        if (connection.property == "LookAtProperty")
            targets[connection.parent] = graph.nameOf(*connection.child);
    }
    std::vector<FbxCamera> cameras;
    for (const auto &connection : graph.connections("NodeAttribute", "Model")) {
        if (file.words(*connection.child).value(2) != "Camera")
            continue;
        const CameraProperties properties(graph, *connection.child);
        const bool isPerspective = properties("CameraProjectionType", 0) == 0;
        const double height = isPerspective ? properties.perspectiveHeight()
                                            : properties("OrthoZoom", 1) * orthographicSpan(file, graph)
                                                  / std::max(properties.pictureAspect(), 1.0);
        cameras.push_back(
            {graph.nameOf(*connection.parent),
             {isPerspective, static_cast<float>(height), static_cast<float>(properties("NearPlane", 10))},
             targets[connection.parent],
             static_cast<float>(properties("Roll", 0))});
    }
    return cameras;
}

void FbxCamera::addTo(Model &model, ImportContext &context) const
{
    const auto find = [&](const QString &name) -> std::optional<std::size_t> {
        const auto found = std::ranges::find(model.nodes, name, &Node::name);
        if (name.isEmpty() || found == model.nodes.end())
            return std::nullopt;
        return found - model.nodes.begin();
    };
    const auto carrier = find(node);
    if (!carrier || !std::isnormal(lens.height) || lens.height < 0) {
        context.warn(u"the camera \"%1\" is left out: it has no place or no lens"_s.arg(node));
        return;
    }
    ModelCamera camera{.name = node, .node = *carrier, .lens = lens, .target = find(target)};
    if (!std::isnormal(lens.nearPlane) || lens.nearPlane < 0)
        camera.lens.nearPlane = Lens{}.nearPlane / model.metresPerUnit;
    // With no target, it looks along its node's x.
    camera.aim = camera.target
                     ? QQuaternion::fromAxisAndAngle(0, 0, 1, std::isfinite(rollDegrees) ? -rollDegrees : 0)
                     : QQuaternion::fromAxisAndAngle(0, 1, 0, -90);
    model.cameras.push_back(camera);
}

} // namespace viewfit::foreign
