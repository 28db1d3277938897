#include "import/assimp/Clips.h"

#include "import/assimp/Meshes.h"

#include <algorithm>
#include <cmath>
#include <set>

using namespace Qt::StringLiterals;

namespace viewfit::foreign {
namespace {

/// Leaves out keys that go back in time.
template <typename Key, typename ValueOf>
void addChannel(Clip &clip, Channel channel, std::span<Key> keys, double ticksPerSecond, ValueOf valueOf)
{
    for (const Key &key : keys) {
        const auto seconds = static_cast<float>(key.mTime / ticksPerSecond);
        if (std::isfinite(seconds) && (channel.seconds.empty() || seconds >= channel.seconds.back())) {
            channel.seconds.push_back(seconds);
            channel.values.push_back(valueOf(key));
        }
    }
    if (!channel.seconds.empty()) {
        clip.seconds = std::max(clip.seconds, channel.seconds.back());
        clip.channels.push_back(std::move(channel));
    }
}

void addMotion(Clip &clip, std::size_t node, const aiNodeAnim &motion, double rate)
{
    const auto vector = [](const aiVectorKey &key) { return QVector4D(vectorOf(key.mValue)); };
    const auto rotation = [](const aiQuatKey &key) {
        return QVector4D(key.mValue.x, key.mValue.y, key.mValue.z, key.mValue.w);
    };
    addChannel(clip, {node, Channel::Path::Translation},
               std::span(motion.mPositionKeys, motion.mNumPositionKeys), rate, vector);
    addChannel(clip, {node, Channel::Path::Rotation},
               std::span(motion.mRotationKeys, motion.mNumRotationKeys), rate, rotation);
    addChannel(clip, {node, Channel::Path::Scale}, std::span(motion.mScalingKeys, motion.mNumScalingKeys),
               rate, vector);
}

/// Each of Assimp's keys lists only the targets that have a key at that time.
void addMorphs(Clip &clip, std::size_t node, const aiMeshMorphAnim &morph, double rate)
{
    std::map<std::size_t, std::vector<aiVectorKey>> keysOfTarget;
    for (const aiMeshMorphKey &key : std::span(morph.mKeys, morph.mNumKeys)) {
        for (std::size_t i = 0; i < key.mNumValuesAndWeights; ++i)
            keysOfTarget[key.mValues[i]].emplace_back(key.mTime,
                                                      aiVector3D(static_cast<float>(key.mWeights[i])));
    }
    for (const auto &[target, keys] : keysOfTarget)
        addChannel(clip, {.node = node, .path = Channel::Path::Weight, .target = target}, std::span(keys),
                   rate, [](const aiVectorKey &key) { return QVector4D(vectorOf(key.mValue)); });
}

} // namespace

std::vector<Clip> readClips(const aiScene &scene, const NodeNames &names)
{
    std::vector<Clip> clips;
    for (const aiAnimation *animation : std::span(scene.mAnimations, scene.mNumAnimations)) {
        // Blender puts the armature's name first.
        Clip clip{QString::fromUtf8(animation->mName.C_Str()).section(u'|', -1)};
        if (clip.name.isEmpty())
            clip.name = u"clip %1"_s.arg(clips.size() + 1);
        const double rate = animation->mTicksPerSecond > 0 ? animation->mTicksPerSecond : 25;
        std::set<std::string> moved;
        for (const aiNodeAnim *motion : std::span(animation->mChannels, animation->mNumChannels)) {
            if (!moved.emplace(motion->mNodeName.C_Str()).second)
                continue;
            for (auto [node, end] = names.equal_range(motion->mNodeName.C_Str()); node != end; ++node)
                addMotion(clip, node->second, *motion, rate);
        }
        for (const aiMeshMorphAnim *morph :
             std::span(animation->mMorphMeshChannels, animation->mNumMorphMeshChannels)) {
            const std::string name = morph->mName.C_Str();
            for (auto [node, end] = names.equal_range(name.substr(0, name.rfind('*'))); node != end; ++node)
                addMorphs(clip, node->second, *morph, rate);
        }
        clips.push_back(std::move(clip));
    }
    return clips;
}

} // namespace viewfit::foreign
