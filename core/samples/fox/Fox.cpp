#include "samples/fox/Fox.h"

#include "samples/fox/FoxRig.h"

namespace viewfit {
namespace fox {
namespace {

struct JointPlan
{
    const char *name;
    JointId parent;
    QVector3D position;
};

constexpr std::array<JointPlan, JointCount> Joints{{
    {"hips", Hips, {0, 0.78F, 0}},
    {"chest", Hips, {0, 1.08F, 0}},
    {"head", Chest, {0, 1.52F, 0}},
    {"eyes", Head, {0, 2.0F, 0.45F}},
    {"tail", Hips, {0, 0.66F, -0.25F}},
    {"tail.tip", Tail, {0, 0.5F, -0.9F}},
    {"cape.top", Chest, {0, 1.45F, -0.2F}},
    {"cape.middle", CapeTop, {0, 1.18F, -0.42F}},
    {"cape.hem", CapeMiddle, {0, 0.92F, -0.52F}},
    {"ear.l", Head, {0.33F, 2.3F, -0.03F}},
    {"ear.r", Head, {-0.33F, 2.3F, -0.03F}},
    {"arm.l", Chest, {0.3F, 1.33F, 0.02F}},
    {"arm.r", Chest, {-0.3F, 1.33F, 0.02F}},
    {"forearm.l", ArmLeft, {0.49F, 1.09F, 0.05F}},
    {"forearm.r", ArmRight, {-0.49F, 1.09F, 0.05F}},
    {"thigh.l", Hips, {0.17F, 0.72F, 0}},
    {"thigh.r", Hips, {-0.17F, 0.72F, 0}},
    {"shin.l", ThighLeft, {0.19F, 0.44F, 0.01F}},
    {"shin.r", ThighRight, {-0.19F, 0.44F, 0.01F}},
    {"foot.l", ShinLeft, {0.2F, 0.14F, 0}},
    {"foot.r", ShinRight, {-0.2F, 0.14F, 0}},
}};

} // namespace

QVector3D positionOf(JointId joint)
{
    return Joints[joint].position;
}

std::uint16_t oppositeOf(std::uint16_t joint)
{
    return joint < EarLeft ? joint : static_cast<std::uint16_t>(EarLeft + ((joint - EarLeft) ^ 1));
}

Sculptor::Brush on(JointId joint)
{
    return {.chain = {{joint}}};
}

Sculptor::Brush onTorso()
{
    return {.chain = {{Hips, {0, 0.95F, 0}}, {Chest, {0, 1.2F, 0}}}};
}

Sculptor::Brush onArm()
{
    return {.chain = {{ArmLeft, {0.44F, 1.17F, 0.04F}}, {ForearmLeft, {0.53F, 1.01F, 0.07F}}}};
}

Sculptor::Brush onLeg()
{
    return {.chain = {{ThighLeft, {0.19F, 0.54F, 0}},
                      {ShinLeft, {0.19F, 0.36F, 0}},
                      {ShinLeft, {0.19F, 0.24F, 0}},
                      {FootLeft, {0.19F, 0.12F, 0}}}};
}

} // namespace fox

Model makeFox()
{
    using namespace fox;
    Model model;
    auto &skin = model.skins.emplace_back();
    for (const JointPlan &joint : Joints) {
        Node node{.name = QString::fromLatin1(joint.name), .rest = {joint.position}};
        if (!model.nodes.empty()) {
            node.parent = joint.parent;
            node.rest.translation -= positionOf(joint.parent);
        }
        skin.push_back({model.nodes.size(), Affine::from({-joint.position})});
        model.nodes.push_back(node);
    }
    model.clips = makeClips(model.nodes);
    model.nodes.push_back({.name = QStringLiteral("fox"), .mesh = 0, .skin = 0});

    Sculptor sculptor;
    sculptBody(sculptor);
    sculptOutfit(sculptor);
    model.meshes.push_back(sculptor.take());

    // These follow the order of MaterialId.
    model.materials = {
        {.metallic = 0, .roughness = 0.85F},
        {.metallic = 0, .roughness = 0.7F, .doubleSided = true, .tinted = true},
        {.metallic = 0, .roughness = 0.25F},
        {.metallic = 1, .roughness = 0.38F},
    };
    for (const QRgb dye : {0x1F8A8AU, 0xC03A48U, 0x3F62C4U, 0x4F9440U, 0x8A4FB0U})
        model.tints.push_back(linearColor(dye));
    return model;
}

} // namespace viewfit
