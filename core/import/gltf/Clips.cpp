#include "import/gltf/Clips.h"

#include "import/gltf/Accessor.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace viewfit::gltf {
namespace {

std::optional<Channel::Path> pathOf(const QString &name)
{
    if (name == u"translation")
        return Channel::Path::Translation;
    if (name == u"rotation")
        return Channel::Path::Rotation;
    if (name == u"scale")
        return Channel::Path::Scale;
    if (name == u"weights")
        return Channel::Path::Weight;
    return std::nullopt;
}

/// Returns a channel with its times, and room for its values.
Channel readKeys(Document &document, const Field &sampler, std::size_t node, Channel::Path path)
{
    using enum Channel::Interpolation;
    const QString interpolation = sampler["interpolation"].string().toUpper();
    Channel channel{node, path,
                    interpolation == u"STEP"          ? Step
                    : interpolation == u"CUBICSPLINE" ? Cubic
                                                      : Linear,
                    readFloats(document, sampler["input"], {1}).values};
    if (channel.seconds.empty() || !std::ranges::is_sorted(channel.seconds))
        sampler["input"].refuse(u"expected one or more times in ascending order"_s);
    document.spend(sampler, 12 * channel.seconds.size());
    channel.values.resize(channel.seconds.size() * (channel.interpolation == Cubic ? 3 : 1));
    return channel;
}

/// Weights make a channel for each morph target.
void readChannels(Document &document, const Field &sampler, std::size_t node, Channel::Path path, Clip &clip)
{
    const Channel keys = readKeys(document, sampler, node, path);
    const bool weights = path == Channel::Path::Weight;
    const Floats output = readFloats(document, sampler["output"],
                                     {weights                           ? 1U
                                      : path == Channel::Path::Rotation ? 4U
                                                                        : 3U});
    if (output.size() < keys.values.size())
        sampler["output"].refuse(
            u"it has %1 values where its times need %2"_s.arg(output.size()).arg(keys.values.size()));

    const std::size_t targets = weights ? output.size() / keys.values.size() : 1;
    document.spend(sampler, (targets - 1) * (5 * keys.values.size() + 32));
    for (std::size_t target = 0; target < targets; ++target) {
        Channel &channel = clip.channels.emplace_back(keys);
        channel.target = target;
        for (std::size_t i = 0; i < channel.values.size(); ++i)
            channel.values[i] = output.vector(i * targets + target);
    }
    clip.seconds = std::max(clip.seconds, keys.seconds.back());
}

} // namespace

std::vector<Clip> readClips(Document &document, std::span<const std::size_t> placeOfNode,
                            const Progress &progress)
{
    const Field nodes = document["nodes"];
    std::vector<Clip> clips;
    for (const Field &animation : document["animations"].items()) {
        progress.report(clips.size(), document["animations"].size());
        Clip clip{.name = animation["name"].string()};
        if (clip.name.isEmpty())
            clip.name = u"clip %1"_s.arg(clips.size() + 1);
        for (const Field &field : animation["channels"].items()) {
            const Field target = field["target"];
            const auto path = pathOf(target["path"].string());
            if (!path || !target["node"].exists())
                continue;
            readChannels(document, field["sampler"].lookUp(animation["samplers"]),
                         placeOfNode[target["node"].indexInto(nodes)], *path, clip);
        }
        clips.push_back(std::move(clip));
    }
    return clips;
}

} // namespace viewfit::gltf
