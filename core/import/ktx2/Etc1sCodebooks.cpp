#include "import/ktx2/Etc1sCodebooks.h"

#include "asset/blocks/Etc2.h"
#include "import/ktx2/Huffman.h"

namespace viewfit::ktx2 {

std::vector<Shades> readEndpointCodebook(BitReader bits, int count)
{
    // Each value is a step from the one before. A channel's code depends on whether it was dark or bright.
    const Huffman fromDark = Huffman::read(bits);
    const Huffman fromMiddle = Huffman::read(bits);
    const Huffman fromBright = Huffman::read(bits);
    const Huffman intensitySteps = Huffman::read(bits);
    const bool isGrey = bits.read(1) != 0;
    const auto after = [&](int value) {
        const Huffman &steps = value < 10 ? fromDark : value < 22 ? fromMiddle : fromBright;
        return (value + steps.decode(bits)) % 32;
    };

    std::vector<Shades> endpoints;
    int intensity = 0;
    int red = 16;
    int green = 16;
    int blue = 16;
    while (std::ssize(endpoints) < count) {
        intensity = (intensity + intensitySteps.decode(bits)) % 8;
        red = after(red);
        green = isGrey ? red : after(green);
        blue = isGrey ? red : after(blue);
        endpoints.push_back(
            etc2::shadesOf({replicated(red, 5), replicated(green, 5), replicated(blue, 5)}, intensity));
    }
    return endpoints;
}

std::vector<Selector> readSelectorCodebook(BitReader bits, int count)
{
    if (bits.read(2) != 0)
        throwDamaged(u"its ETC1S selectors are of an unknown kind");
    const bool isRaw = bits.read(1) != 0;
    const Huffman changes = isRaw ? Huffman() : Huffman::read(bits);

    std::vector<Selector> selectors;
    while (std::ssize(selectors) < count) {
        // A coded row says which bits differ from the same row of the selector before.
        const bool isCoded = !isRaw && !selectors.empty();
        Selector selector = isCoded ? selectors.back() : 0;
        for (int row = 0; row < 4; ++row)
            selector ^= Selector{static_cast<quint8>(isCoded ? changes.decode(bits) : bits.read(8))}
                        << (8 * row);
        selectors.push_back(selector);
    }
    return selectors;
}

} // namespace viewfit::ktx2
