#pragma once

#include "asset/model/Material.h"
#include "import/ImageSet.h"

#include <map>

namespace viewfit::foreign {

/// Holds a picture, and the way that it is laid on.
struct Layer
{
    enum class Channel : std::uint8_t { Red, Green, Blue, Alpha, Automatic };

    ImageSource image;
    Map map;
    Sampling sampling;
    float strength = 1;
    Channel channel = Channel::Automatic; ///< A map of one value per texel reads this channel.
};

/// Holds a material as these formats describe one. The defaults suit a file that describes none.
struct Surface
{
    enum class Use : std::uint8_t { Color, Opacity, Roughness, Metalness, Bumps, Occlusion, Glow };

    QVector3D diffuse{0.8F, 0.8F, 0.8F};
    QVector3D emissive;
    float opacity = 1;
    float metallic = 0;
    float roughness = 0.6F;
    std::map<Use, Layer> layers;
};

/// Returns the roughness whose highlight is as large as that of Blinn and Phong's exponent.
float roughnessOf(float shininess);

/// Makes a map from a file's scaling, turn (counter-clockwise) and offset of the UVs, in that order and with
/// v running up the picture.
Map mapOf(QVector2D scale, float turnDegrees, QVector2D offset);

/// Warns of a map whose `kind`, such as "specular", has no use here.
void leaveOutMap(ImportContext &context, const QString &file, const QString &kind);

} // namespace viewfit::foreign
