#pragma once

#include "import/ktx2/Etc1sCodebooks.h"
#include "import/ktx2/Etc1sSlice.h"

#include <QImage>

namespace viewfit::ktx2 {

/// Decodes ETC1S pictures under BasisLZ supercompression. Damage throws a ModelError.
class Etc1s
{
public:
    /// Reads the codebooks that all levels share. Each level has one slice, or a second that goes to alpha.
    Etc1s(QByteArrayView globalData, int levelCount, bool hasSecondSlice);

    /// `bytes` are those of the level. The picture is in RGBA8888.
    QImage decode(int level, QByteArrayView bytes, QSize size) const;

private:
    void paint(Etc1sBlock block, BlockTexels texels) const;
    void paintAlpha(Etc1sBlock block, BlockTexels texels) const;

    bool m_hasSecondSlice;
    QByteArray m_descriptions; ///< They say where each level's slices are.
    std::vector<Shades> m_endpoints;
    std::vector<Selector> m_selectors;
    SliceCodes m_codes;
};

} // namespace viewfit::ktx2
