#include "samples/fox/FoxRig.h"

#include <cmath>

namespace viewfit::fox {
namespace {

constexpr QRgb Fur = 0xEE8434;
constexpr QRgb Cream = 0xFFF1DC;
constexpr QRgb Soot = 0x3B2722;
constexpr QRgb Ink = 0x17100F;
constexpr QRgb Blush = 0xF7B7A0;

/// The face is orange above and cream below a line that dips under the eyes and climbs to the nose.
QVector4D faceMarkings(QVector3D point)
{
    const float side = std::abs(point.x());
    const float line = 1.868F + 0.075F * ease(0.3F, 0.62F, side) - 0.45F * ease(0.05F, -0.4F, point.z());
    return blend(Cream, Fur, ease(line - 0.035F, line + 0.035F, point.y()));
}

void sculptHead(Sculptor &sculptor)
{
    Sculptor::Brush fur = on(Head).with(Matte, Fur);
    fur.pattern = faceMarkings;
    sculptor.surface(fur, {56, 40}, [](float u, float v) {
        const QVector3D meridian = around(v / 2);
        const QVector3D unit = around(u) * meridian.x() - QVector3D(0, meridian.z(), 0);
        const float cheeks = 1 + 0.16F * std::exp(-std::pow((unit.y() + 0.32F) / 0.34F, 2.0F));
        const float muzzle =
            ease(0, 0.6F, unit.z())
            * std::exp(-std::pow(unit.x() / 0.3F, 2.0F) - std::pow((unit.y() + 0.27F) / 0.25F, 2.0F));
        return QVector3D(0, 1.96F, 0.02F) + unit * QVector3D(0.56F * cheeks, 0.48F, 0.5F)
               + QVector3D(0, 0, 0.25F * muzzle);
    });
    sculptor.ellipsoid(fur.with(Glossy, Ink), {14, 10}, {0, 1.865F, 0.745F}, {0.068F, 0.048F, 0.05F});
    for (const float lean : {-1.0F, 0.1F, 1.1F})
        sculptor.tube(fur, {8, 6},
                      {{{0.04F * lean, 2.33F, 0.14F}, 0.08F},
                       {{0.06F * lean, 2.48F, 0.13F}, 0.052F},
                       {{0.14F * lean, 2.63F - 0.05F * std::abs(lean), 0.08F}, 0}});

    sculptor.setMirror(oppositeOf);
    const Sculptor::Brush eye = on(Eyes);
    const QVector3D facing(-4, 24, 0);
    Sculptor::Brush iris = eye.with(Glossy, Ink);
    iris.pattern = [](QVector3D point) { return blend(0x9A541C, Ink, ease(1.9F, 2.0F, point.y())); };
    sculptor.ellipsoid(iris, {18, 14}, {0.235F, 2.02F, 0.445F}, {0.095F, 0.125F, 0.066F}, facing);
    sculptor.ellipsoid(eye.with(Matte, 0xFFFFFF), {10, 6}, {0.266F, 2.07F, 0.492F}, {0.028F, 0.032F, 0.014F},
                       facing);
    sculptor.ellipsoid(fur.with(Matte, Cream), {10, 6}, {0.215F, 2.205F, 0.425F}, {0.06F, 0.03F, 0.025F},
                       {-24, 22, -10});

    const Sculptor::Brush line = fur.with(Matte, Soot);
    sculptor.tube(line, {5, 10},
                  {{{0, 1.82F, 0.752F}, 0.008F},
                   {{0.012F, 1.775F, 0.712F}, 0.009F},
                   {{0.07F, 1.755F, 0.655F}, 0.009F},
                   {{0.145F, 1.785F, 0.61F}, 0.004F}});
    for (const float fan : {-1.0F, 0.0F, 1.0F}) {
        sculptor.tube(line, {4, 5},
                      {{{0.2F, 1.8F + 0.015F * fan, 0.52F}, 0.004F},
                       {{0.38F, 1.81F + 0.045F * fan, 0.56F}, 0.004F},
                       {{0.55F, 1.79F + 0.09F * fan, 0.53F}, 0}});
        const float reach = 0.8F - 0.05F * std::abs(fan) + 0.015F * fan;
        sculptor.tube(fur.with(Matte, Cream), {8, 6},
                      {{{0.48F, 1.8F + 0.05F * fan, 0.1F}, 0.11F},
                       {{0.65F, 1.79F + 0.08F * fan, 0.08F}, 0.07F},
                       {{reach, 1.77F + 0.14F * fan, 0.03F}, 0}});
    }
    sculptor.setMirror({});
}

void sculptEars(Sculptor &sculptor)
{
    Sculptor::Brush fur{.material = Matte, .chain = {{Head, {0.3F, 2.24F, 0}}, {EarLeft, {0.38F, 2.46F, 0}}}};
    fur.pattern = [](QVector3D point) { return blend(Fur, Soot, ease(2.76F, 2.86F, point.y())); };
    const QVector3D facing(0.25F, 0, 1);

    sculptor.setMirror(oppositeOf);
    sculptor.tube(fur, {20, 18},
                  {{{0.27F, 2.16F, -0.03F}, 0.17F},
                   {{0.36F, 2.42F, -0.03F}, 0.235F},
                   {{0.45F, 2.66F, -0.04F}, 0.19F},
                   {{0.52F, 2.86F, -0.04F}, 0.1F},
                   {{0.565F, 3.016F, -0.02F}, 0}},
                  facing, 0.42F);
    sculptor.tube(fur.with(Matte, Blush), {12, 12},
                  {{{0.315F, 2.24F, 0.04F}, 0.08F},
                   {{0.38F, 2.44F, 0.035F}, 0.155F},
                   {{0.46F, 2.64F, 0.012F}, 0.115F},
                   {{0.525F, 2.85F, -0.003F}, 0}},
                  facing, 0.3F);
    for (const float fan : {-1.0F, 0.0F, 1.0F})
        sculptor.tube(fur.with(Matte, Cream), {6, 4},
                      {{{0.34F + 0.04F * fan, 2.3F, 0.07F}, 0.045F},
                       {{0.375F + 0.06F * fan, 2.42F - 0.025F * fan, 0.085F - 0.015F * fan}, 0.035F},
                       {{0.42F + 0.075F * fan, 2.55F - 0.05F * std::abs(fan), 0.075F - 0.02F * fan}, 0}});
    sculptor.setMirror({});

    for (const float height : {2.5F, 2.59F})
        sculptor.ring(fur.with(Brass, 0xF2C25A), {14, 6}, {0.625F, height - 0.06F, -0.09F}, {0.05F, 0.05F},
                      {0.011F, 0.011F}, {0, 0, -12});
}

void sculptTail(Sculptor &sculptor)
{
    Sculptor::Brush fur{
        .material = Matte,
        .chain = {{Hips, {0, 0.66F, -0.15F}}, {Tail, {0, 0.6F, -0.4F}}, {TailTip, {0, 0.7F, -1.15F}}}};
    fur.pattern = [](QVector3D point) {
        const float ragged = 0.03F * std::sin(14 * point.x()) * std::cos(11 * point.z());
        return blend(Fur, Cream, ease(0.82F, 0.96F, point.y() + ragged));
    };
    sculptor.tube(fur, {24, 32},
                  {{{0, 0.66F, -0.18F}, 0.06F},
                   {{0, 0.5F, -0.48F}, 0.11F},
                   {{0.02F, 0.46F, -0.82F}, 0.2F},
                   {{0.05F, 0.68F, -1.1F}, 0.255F},
                   {{0.08F, 1.02F, -1.18F}, 0.19F},
                   {{0.1F, 1.36F, -1.08F}, 0}},
                  {1, 0, 0});
}

void sculptLimbs(Sculptor &sculptor)
{
    Sculptor::Brush arm = onArm().with(Matte, Fur);
    arm.pattern = [](QVector3D point) { return blend(Soot, Fur, ease(0.93F, 1.0F, point.y())); };
    const Sculptor::Brush paw = on(ForearmLeft).with(Matte, Soot);

    sculptor.setMirror(oppositeOf);
    sculptor.tube(
        arm, {12, 10},
        {{positionOf(ArmLeft), 0.085F}, {positionOf(ForearmLeft), 0.078F}, {{0.57F, 0.88F, 0.13F}, 0.072F}});
    sculptor.ellipsoid(paw, {14, 10}, {0.585F, 0.82F, 0.15F}, {0.088F, 0.11F, 0.1F}, {-15, 0, 12});
    sculptor.ellipsoid(paw, {8, 6}, {0.535F, 0.84F, 0.235F}, {0.036F, 0.058F, 0.038F}, {-35, 0, -15});
    sculptor.tube(onLeg().with(Matte, 0x4A4552), {14, 10},
                  {{{0.16F, 0.8F, 0}, 0.15F}, {{0.185F, 0.55F, 0.01F}, 0.135F}, {{0.195F, 0.32F, 0}, 0.1F}});
    sculptor.setMirror({});
}

} // namespace

void sculptBody(Sculptor &sculptor)
{
    sculptHead(sculptor);
    sculptEars(sculptor);
    sculptTail(sculptor);
    sculptLimbs(sculptor);
}

} // namespace viewfit::fox
