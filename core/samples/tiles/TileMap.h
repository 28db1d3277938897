#pragma once

#include "samples/tiles/Voxels.h"

#include <unordered_map>

namespace viewfit {

/// What stands on each of 512 × 512 tiles. It stores only the houses: any other tile follows from its place.
class TileMap
{
public:
    static constexpr int Side = 512;
    /// In cubes. The sea's surface lies just under the top of level 0.
    static constexpr int Lowest = -5;
    static constexpr int Highest = 26;

    struct House
    {
        int x = 0; ///< Its corner, eaves included.
        int z = 0;
        int floor = 0;
        int length = 7;
        bool turned = false;
        int style = 0;

        static constexpr int Width = 7;
        static constexpr int Height = 9;

        /// By places from its corner and its floor.
        Voxels::Cube cubeAt(int right, int up, int ahead) const;
        QVector3D chimney() const;
        /// In tiles, and 0 beneath it.
        int distanceTo(int tileX, int tileZ) const;
    };

    struct Tile
    {
        int height = 0; ///< Of its top cube. Under 0 it is sea.
        Voxels::Cube cube;
        const House *house = nullptr; ///< That of its plot.
        bool wooded = false;
    };

    TileMap();

    /// Each runs from -Side / 2.
    Tile at(int x, int z) const;
    /// Before it is cut into steps.
    static float smoothHeight(float x, float z);

private:
    std::unordered_map<int, House> m_houses; ///< By plot.
};

} // namespace viewfit
