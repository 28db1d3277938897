#pragma once

#include "samples/Sculptor.h"

#include <span>

/// The fox's body, outfit and clips share this rig. It faces +z, and its left is +x.
namespace viewfit::fox {

/// Parents come first, and each right joint follows its left one.
enum JointId : std::uint8_t {
    Hips,
    Chest,
    Head,
    Eyes,
    Tail,
    TailTip,
    CapeTop,
    CapeMiddle,
    CapeHem,
    EarLeft,
    EarRight,
    ArmLeft,
    ArmRight,
    ForearmLeft,
    ForearmRight,
    ThighLeft,
    ThighRight,
    ShinLeft,
    ShinRight,
    FootLeft,
    FootRight,
    JointCount,
};

enum MaterialId : std::uint8_t { Matte, Dyed, Glossy, Brass };

/// Returns where a joint stands at rest.
QVector3D positionOf(JointId joint);

std::uint16_t oppositeOf(std::uint16_t joint);

// These brushes bind each part of the body, and whatever is worn on it. Limbs are the left ones.
Sculptor::Brush on(JointId joint);
Sculptor::Brush onTorso();
Sculptor::Brush onArm();
Sculptor::Brush onLeg();

void sculptBody(Sculptor &sculptor);
void sculptOutfit(Sculptor &sculptor);
std::vector<Clip> makeClips(std::span<const Node> nodes);

} // namespace viewfit::fox
