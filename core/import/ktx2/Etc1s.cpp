#include "import/ktx2/Etc1s.h"

#include "asset/blocks/Tiling.h"

namespace viewfit::ktx2 {

namespace {

constexpr quint64 DescriptionBytes = 20;

} // namespace

Etc1s::Etc1s(QByteArrayView globalData, int levelCount, bool hasSecondSlice)
    : m_hasSecondSlice(hasSecondSlice)
{
    ByteReader reader(globalData);
    const int endpointCount = reader.read<quint16>();
    const int selectorCount = reader.read<quint16>();
    const auto endpointBytes = reader.read<quint32>();
    const auto selectorBytes = reader.read<quint32>();
    const auto codeBytes = reader.read<quint32>();
    reader.take(4); // ETC1S has no extended data.
    m_descriptions = reader.take(levelCount * DescriptionBytes).toByteArray();
    m_endpoints = readEndpointCodebook(BitReader(reader.take(endpointBytes)), endpointCount);
    m_selectors = readSelectorCodebook(BitReader(reader.take(selectorBytes)), selectorCount);
    m_codes = readSliceCodes(BitReader(reader.take(codeBytes)), endpointCount, selectorCount);
}

QImage Etc1s::decode(int level, QByteArrayView bytes, QSize size) const
{
    constexpr QSize Block(4, 4);
    constexpr quint32 PredictedFrame = 0x02;
    ByteReader description(partOf(m_descriptions, level * DescriptionBytes, DescriptionBytes));
    if ((description.read<quint32>() & PredictedFrame) != 0)
        throwDamaged(u"a still picture refers to an earlier frame");
    const auto nextSlice = [&] {
        return readSlice(BitReader(description.readPartOf<quint32>(bytes)), m_codes, blockGrid(size, Block));
    };
    const std::vector<Etc1sBlock> colors = nextSlice();
    const std::vector<Etc1sBlock> alphas = m_hasSecondSlice ? nextSlice() : std::vector<Etc1sBlock>();
    return tiledImage(size, Block, [&](qsizetype index, BlockTexels texels) {
        paint(colors[index], texels);
        if (m_hasSecondSlice)
            paintAlpha(alphas[index], texels);
    });
}

void Etc1s::paint(Etc1sBlock block, BlockTexels texels) const
{
    const Shades &shades = m_endpoints[block.endpoint];
    const Selector selector = m_selectors[block.selector];
    for (int texel = 0; texel < 16; ++texel)
        texels[texel] = shades[bitField(selector, 2 * texel, 2)];
}

/// The second slice is grey, so any of its channels would do.
void Etc1s::paintAlpha(Etc1sBlock block, BlockTexels texels) const
{
    const Shades &shades = m_endpoints[block.endpoint];
    const Selector selector = m_selectors[block.selector];
    for (int texel = 0; texel < 16; ++texel)
        texels[texel][3] = shades[bitField(selector, 2 * texel, 2)][1];
}

} // namespace viewfit::ktx2
