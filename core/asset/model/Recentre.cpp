#include "asset/model/Recentre.h"

#include <algorithm>
#include <cmath>

namespace viewfit {
namespace {

constexpr double FarUnits = 4096;

FarPoint widened(QVector3D point)
{
    return {point.x(), point.y(), point.z()};
}

QVector3D narrowed(const FarPoint &point)
{
    return {static_cast<float>(point[0]), static_cast<float>(point[1]), static_cast<float>(point[2])};
}

FarPoint sum(const FarPoint &a, const FarPoint &b, double timesB = 1)
{
    return {a[0] + timesB * b[0], a[1] + timesB * b[1], a[2] + timesB * b[2]};
}

FarPoint cross(const FarPoint &a, const FarPoint &b)
{
    return {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
}

double dot(const FarPoint &a, const FarPoint &b)
{
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

/// Holds a node's rest transform in double precision.
struct Frame
{
    explicit Frame(const Node &node) : origin(sum(widened(node.rest.translation), widened(node.residue)))
    {
        const Affine local = Affine::from(node.rest);
        axes = {widened(local.column(0)), widened(local.column(1)), widened(local.column(2))};
    }

    FarPoint toParent(const FarPoint &point) const
    {
        return sum(sum(sum(origin, axes[0], point[0]), axes[1], point[1]), axes[2], point[2]);
    }

    std::optional<FarPoint> fromParent(const FarPoint &point) const
    {
        const double volume = dot(axes[0], cross(axes[1], axes[2]));
        if (!std::isnormal(volume))
            return std::nullopt;
        FarPoint local{};
        for (std::size_t i = 0; i < 3; ++i)
            local[i] = dot(sum(point, origin, -1), cross(axes[(i + 1) % 3], axes[(i + 2) % 3])) / volume;
        return local;
    }

    FarPoint origin;
    std::array<FarPoint, 3> axes{};
};

/// Returns where some vertex of the model lies.
FarPoint landmark(const Model &model)
{
    const auto drawn = std::ranges::find_if(
        model.nodes, [&](const Node &node) { return node.mesh && !model.meshes[*node.mesh].empty(); });
    if (drawn == model.nodes.end())
        return {};
    const Primitive &primitive = model.meshes[drawn->mesh.value_or(0)].front();
    const Vertex &vertex = primitive.vertices.front();
    Joint holder{static_cast<std::size_t>(drawn - model.nodes.begin())};
    if (const auto skin = drawn->skin; skin && primitive.hasJoints)
        holder = model.skins[*skin][vertex.joints[0]];
    else if (!drawn->instances.empty())
        holder.inverseBind = drawn->instances.front();

    FarPoint point = widened(holder.inverseBind.map(vertex.position));
    for (std::optional node = holder.node; node; node = model.nodes[*node].parent)
        point = Frame(model.nodes[*node]).toParent(point);
    return point;
}

/// Says for each node whether it only holds other nodes, so that nothing shows where it is itself.
std::vector<bool> mereGroups(const Model &model)
{
    std::vector<bool> groups;
    groups.reserve(model.nodes.size());
    for (const Node &node : model.nodes)
        groups.push_back(!node.mesh);
    for (const auto &skin : model.skins) {
        for (const Joint &joint : skin)
            groups[joint.node] = false;
    }
    for (const Clip &clip : model.clips) {
        for (const Channel &channel : clip.channels)
            groups[channel.node] = false;
    }
    for (const ModelCamera &camera : model.cameras)
        groups[camera.node] = groups[camera.target.value_or(camera.node)] = false;
    for (const Light &light : model.lights)
        groups[light.node] = false;
    return groups;
}

} // namespace

FarPoint recentre(Model &model)
{
    const FarPoint origin = landmark(model);
    if (const double distance = std::sqrt(dot(origin, origin));
        !std::isfinite(distance) || distance < FarUnits)
        return {};

    // A group hands the shift on to its children, so that it meets the large translation wherever that is.
    const std::vector<bool> groups = mereGroups(model);
    std::vector<FarPoint> taken(model.nodes.size());
    std::vector<FarPoint> handedOn(model.nodes.size());
    for (std::size_t i = 0; i < model.nodes.size(); ++i) {
        Node &node = model.nodes[i];
        const Frame frame(node);
        taken[i] = node.parent ? handedOn[*node.parent] : origin;
        const auto inside = groups[i] && taken[i] != FarPoint{} ? frame.fromParent(taken[i]) : std::nullopt;
        handedOn[i] = inside.value_or(FarPoint{});
        node.rest.translation = inside ? QVector3D() : narrowed(sum(frame.origin, taken[i], -1));
        node.residue = {};
    }

    for (Clip &clip : model.clips) {
        for (Channel &channel : clip.channels) {
            if (channel.path != Channel::Path::Translation)
                continue;
            const std::size_t stride = channel.interpolation == Channel::Interpolation::Cubic ? 3 : 1;
            for (std::size_t i = stride / 2; i < channel.values.size(); i += stride)
                channel.values[i] = QVector4D(
                    narrowed(sum(widened(channel.values[i].toVector3D()), taken[channel.node], -1)));
        }
    }
    return origin;
}

} // namespace viewfit
