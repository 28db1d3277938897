#include "samples/fox/FoxRig.h"

#include <cmath>

namespace viewfit::fox {
namespace {

constexpr QRgb Linen = 0xE6D8B8;
constexpr QRgb Leather = 0x7A4A2B;
constexpr QRgb DarkLeather = 0x4E2F1E;
constexpr QRgb Gold = 0xF2C25A;
constexpr QRgb Undyed = 0xFFFFFF; ///< White takes each instance's tint as it is.
constexpr Sculptor::Grid Bead{6, 4};

/// Returns a point `lift` above the tunic, `turns` round from the front. The hem is at 0 and the neck at 1.
QVector3D onTunic(float turns, float height, float lift = 0)
{
    static const Spline profile{{{0, 0.6F, 0}, 0.43F},   {{0, 0.78F, 0}, 0.385F}, {{0, 0.96F, 0}, 0.345F},
                                {{0, 1.16F, 0}, 0.345F}, {{0, 1.36F, 0}, 0.295F}, {{0, 1.54F, 0}, 0.15F}};
    const auto [center, radius] = profile.at(height);
    const float pleats = 0.014F * ease(0.35F, 0, height) * around(9 * turns).z();
    return center + around(turns) * QVector3D(1, 0, 0.86F) * (radius + pleats + lift);
}

void sculptTunic(Sculptor &sculptor)
{
    const Sculptor::Brush cloth = onTorso().with(Matte, Linen);
    sculptor.surface(cloth, {36, 16}, [](float u, float v) { return onTunic(u, v); });
    sculptor.ellipsoid(cloth.with(Matte, 0x4A4552), {16, 6}, {0, 0.66F, 0}, {0.39F, 0.07F, 0.33F});
    sculptor.tube(cloth.with(Dyed, Undyed), {6, 54},
                  [](float t) { return Spline::Knot{onTunic(t, 0.01F), 0.03F}; }, {0, 1, 0});

    constexpr int Stitches = 36;
    for (int i = 0; i < Stitches; ++i) {
        const float turns = static_cast<float>(i) / Stitches;
        sculptor.ellipsoid(cloth.with(Matte, Leather), {4, 3}, onTunic(turns, 0.1F), {0.02F, 0.007F, 0.008F},
                           {0, 360 * turns, i % 2 == 0 ? 35.0F : -35.0F});
    }
    for (const float height : {0.52F, 0.62F, 0.72F})
        sculptor.ellipsoid(cloth.with(Brass, Gold), {8, 6}, onTunic(0, height), {0.026F, 0.026F, 0.016F});

    sculptor.setMirror(oppositeOf);
    sculptor.tube(
        onArm().with(Matte, Linen), {14, 8},
        {{{0.2F, 1.4F, 0.01F}, 0.07F}, {{0.33F, 1.3F, 0.02F}, 0.125F}, {{0.47F, 1.12F, 0.05F}, 0.11F}});
    sculptor.ring(onArm().with(Dyed, Undyed), {14, 6}, {0.47F, 1.12F, 0.05F}, {0.098F, 0.098F},
                  {0.024F, 0.028F}, {-6, 0, 36});
    sculptor.ring(on(ForearmLeft).with(Glossy, Leather), {14, 6}, {0.555F, 0.935F, 0.108F}, {0.078F, 0.078F},
                  {0.018F, 0.04F}, {-20, 0, 19});
    sculptor.setMirror({});
}

void sculptBelt(Sculptor &sculptor)
{
    const Sculptor::Brush leather = on(Hips).with(Matte, Leather);
    const Sculptor::Brush brass = leather.with(Brass, Gold);
    constexpr float Waist = 0.36F;
    sculptor.ring(leather.with(Matte, DarkLeather), {36, 8}, {0, 0.92F, 0}, {0.352F, 0.304F},
                  {0.024F, 0.058F});
    sculptor.ring(brass, {16, 6}, {0, 0.92F, 0.335F}, {0.068F, 0.058F}, {0.015F, 0.015F}, {90, 0, 0});
    sculptor.ellipsoid(brass, Bead, {0.015F, 0.92F, 0.345F}, {0.06F, 0.01F, 0.012F});
    for (int i = 1; i < 16; ++i)
        sculptor.ellipsoid(brass, Bead, onTunic(static_cast<float>(i) / 16, Waist, 0.026F),
                           {0.015F, 0.015F, 0.015F});

    // A satchel hangs on one hip from the other shoulder.
    const QVector3D satchel = onTunic(0.15F, 0.16F, 0.05F);
    const QVector3D facing(-8, 50, 0);
    const QVector3D out = around(0.14F);
    sculptor.ellipsoid(leather, {16, 10}, satchel, {0.135F, 0.125F, 0.07F}, facing);
    sculptor.ellipsoid(leather.with(Matte, DarkLeather), {16, 8},
                       satchel + QVector3D(0, 0.055F, 0) + 0.012F * out, {0.14F, 0.08F, 0.072F}, facing);
    sculptor.ellipsoid(brass, {8, 6}, satchel + 0.078F * out, {0.022F, 0.022F, 0.022F});
    sculptor.tube(
        onTorso().with(Matte, Leather), {6, 20},
        [](float t) { return Spline::Knot{onTunic(0.14F - 0.27F * t, 0.3F + 0.58F * t, 0.014F), 0.034F}; },
        {0, 0.2F, 1}, 0.35F);

    // A flask hangs on the other hip.
    const QVector3D flask = onTunic(-0.13F, 0.17F, 0.055F);
    sculptor.ellipsoid(leather.with(Glossy, 0x58C7D8), {12, 10}, flask, {0.062F, 0.068F, 0.062F});
    sculptor.ellipsoid(leather.with(Matte, 0xC9A070), {8, 6}, flask + QVector3D(0, 0.095F, 0),
                       {0.024F, 0.042F, 0.024F});
    sculptor.ring(brass, {10, 4}, flask + QVector3D(0, 0.07F, 0), {0.028F, 0.028F}, {0.008F, 0.012F});
}

void sculptBoots(Sculptor &sculptor)
{
    const Sculptor::Brush shaft = onLeg().with(Matte, Leather);
    const Sculptor::Brush foot = on(FootLeft).with(Matte, Leather);
    sculptor.setMirror(oppositeOf);
    sculptor.tube(shaft, {14, 6},
                  {{{0.2F, 0.08F, 0}, 0.115F}, {{0.198F, 0.22F, 0}, 0.105F}, {{0.195F, 0.37F, 0}, 0.122F}});
    sculptor.ring(shaft.with(Matte, Linen), {16, 6}, {0.195F, 0.37F, 0}, {0.118F, 0.118F}, {0.028F, 0.04F});
    sculptor.ellipsoid(foot, {16, 10}, {0.21F, 0.11F, 0.075F}, {0.128F, 0.1F, 0.21F}, {0, 8, 0});
    sculptor.ellipsoid(foot.with(Matte, DarkLeather), {16, 6}, {0.21F, 0.04F, 0.075F},
                       {0.138F, 0.04F, 0.225F}, {0, 8, 0});
    for (const float height : {0.225F, 0.285F}) {
        for (const float slant : {-25.0F, 25.0F})
            sculptor.ellipsoid(shaft.with(Matte, Linen), Bead, {0.2F, height, 0.108F},
                               {0.055F, 0.008F, 0.012F}, {0, 0, slant});
    }
    sculptor.ellipsoid(shaft.with(Brass, Gold), Bead, {0.305F, 0.24F, 0}, {0.012F, 0.024F, 0.024F});
    sculptor.setMirror({});
}

/// u runs from the left edge round the back to the right one, and v from the hem up to the neck.
QVector3D onCape(float u, float v)
{
    static const Spline profile{{{0, 0.68F, -0.16F}, 0.6F},
                                {{0, 0.95F, -0.11F}, 0.53F},
                                {{0, 1.22F, -0.06F}, 0.46F},
                                {{0, 1.43F, -0.02F}, 0.37F},
                                {{0, 1.53F, 0}, 0.2F}};
    const auto [center, radius] = profile.at(v);
    const float spread = 0.46F + 0.24F * ease(0.6F, 1, v);
    const float folds = 0.04F * (1 - v) * around(5 * u).z();
    const float corners = 0.1F * (1 - v) * std::pow(2 * u - 1, 4.0F);
    return center + around(0.5F + spread * (u - 0.5F)) * QVector3D(1.08F, 0, 0.9F) * (radius + folds)
           + QVector3D(0, corners, 0);
}

void sculptCape(Sculptor &sculptor)
{
    const Sculptor::Brush cloth{Dyed,
                                Undyed,
                                {{Chest, {0, 1.5F, 0}},
                                 {CapeTop, {0, 1.3F, 0}},
                                 {CapeMiddle, {0, 1.02F, 0}},
                                 {CapeHem, {0, 0.72F, 0}}}};
    const Sculptor::Brush braid = cloth.with(Brass, Gold);
    sculptor.surface(cloth, {40, 20}, onCape);
    sculptor.tube(braid, {5, 50}, [](float t) { return Spline::Knot{onCape(t, 0), 0.014F}; }, {0, 1, 0});
    for (const float edge : {0.0F, 1.0F})
        sculptor.tube(braid, {5, 20}, [edge](float t) { return Spline::Knot{onCape(edge, t), 0.012F}; });
    for (int i = 0; i < 20; ++i)
        sculptor.ellipsoid(braid, Bead, onCape((static_cast<float>(i) + 0.5F) / 20, 0.09F),
                           {0.016F, 0.024F, 0.016F});

    const Sculptor::Brush collar = on(Chest).with(Dyed, Undyed);
    sculptor.ring(collar, {28, 10}, {0, 1.49F, 0.01F}, {0.255F, 0.24F}, {0.075F, 0.07F}, {10, 0, 0});
    sculptor.ring(collar.with(Brass, Gold), {14, 6}, {0, 1.425F, 0.32F}, {0.05F, 0.05F}, {0.016F, 0.016F},
                  {85, 0, 0});
    sculptor.ellipsoid(collar.with(Glossy, 0xD8344C), {10, 8}, {0, 1.425F, 0.325F}, {0.042F, 0.042F, 0.026F});
}

} // namespace

void sculptOutfit(Sculptor &sculptor)
{
    sculptTunic(sculptor);
    sculptBelt(sculptor);
    sculptBoots(sculptor);
    sculptCape(sculptor);
}

} // namespace viewfit::fox
