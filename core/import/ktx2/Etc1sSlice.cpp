#include "import/ktx2/Etc1sSlice.h"

#include "asset/blocks/Texel.h"

namespace viewfit::ktx2 {

namespace {

constexpr int ShortestRun = 3;

[[noreturn]] void throwBadBlock()
{
    throwDamaged(u"an ETC1S block refers to something that is not there");
}

/// Says where a block takes its endpoint from.
enum class Prediction : quint8 { Left, Above, AboveLeft, Step };

/// One symbol predicts a group of 2×2 blocks, and comes before the first of them.
class PredictionReader
{
public:
    PredictionReader(const Huffman &code, int columns) : m_code(code), m_groups((columns + 1) / 2) {}

    Prediction next(BitReader &bits, int x, int y)
    {
        if (x % 2 == 0 && y % 2 == 0)
            m_groups[x / 2] = nextGroup(bits);
        return static_cast<Prediction>(bitField(m_groups[x / 2], 4 * (y % 2) + 2 * (x % 2), 2));
    }

private:
    int nextGroup(BitReader &bits)
    {
        constexpr int RunSymbol = 256;
        if (m_repeats == 0) {
            const int symbol = m_code.decode(bits);
            if (symbol != RunSymbol)
                return m_last = symbol;
            m_repeats = bits.readChunked(4) + ShortestRun;
        }
        --m_repeats;
        return m_last;
    }

    const Huffman &m_code;
    std::vector<int> m_groups; ///< These are of the current two rows.
    int m_last = 0;
    qint64 m_repeats = 0;
};

/// A symbol names a selector, or past those a place in a history of recent ones, or past that a run of the
/// history's first.
class SelectorReader
{
public:
    explicit SelectorReader(const SliceCodes &codes)
        : m_codes(codes), m_history(codes.historySize), m_nextPlace(m_history.size() / 2)
    {
    }

    int next(BitReader &bits)
    {
        if (m_repeats == 0) {
            const int symbol = m_codes.selectors.decode(bits);
            const int place = symbol - m_codes.selectorCount;
            if (place < 0)
                return remember(symbol);
            if (place != m_codes.historySize)
                return recall(place);
            m_repeats = readRun(bits);
        }
        --m_repeats;
        return recall(0);
    }

private:
    qint64 readRun(BitReader &bits) const
    {
        constexpr int LongRunSymbol = 63;
        const int symbol = m_codes.selectorRuns.decode(bits);
        return ShortestRun + (symbol == LongRunSymbol ? bits.readChunked(7) : symbol);
    }

    /// Newcomers take turns in the back half of the history.
    int remember(int selector)
    {
        if (!m_history.empty()) {
            m_history[m_nextPlace] = selector;
            if (++m_nextPlace == m_history.size())
                m_nextPlace /= 2;
        }
        return selector;
    }

    /// A selector that is used again moves halfway to the front.
    int recall(int place)
    {
        if (place >= m_codes.historySize)
            throwBadBlock();
        std::swap(m_history[place], m_history[place / 2]);
        return m_history[place / 2];
    }

    const SliceCodes &m_codes;
    std::vector<int> m_history;
    std::size_t m_nextPlace;
    qint64 m_repeats = 0;
};

/// Returns the endpoint of the neighbour that a prediction names, for the block after `earlier`.
int predictedEndpoint(Prediction prediction, std::span<const Etc1sBlock> earlier, int columns, int x)
{
    const bool goesLeft = prediction != Prediction::Above;
    const bool goesUp = prediction != Prediction::Left;
    const std::size_t back = (goesLeft ? 1 : 0) + (goesUp ? columns : 0);
    if ((goesLeft && x == 0) || back > earlier.size())
        throwBadBlock();
    return earlier[earlier.size() - back].endpoint;
}

} // namespace

SliceCodes readSliceCodes(BitReader bits, int endpointCount, int selectorCount)
{
    if (endpointCount == 0 || selectorCount == 0)
        throwDamaged(u"an ETC1S codebook is empty");
    return {.endpointCount = endpointCount,
            .selectorCount = selectorCount,
            .predictions = Huffman::read(bits),
            .endpointSteps = Huffman::read(bits),
            .selectors = Huffman::read(bits),
            .selectorRuns = Huffman::read(bits),
            .historySize = bits.read(13)};
}

std::vector<Etc1sBlock> readSlice(BitReader bits, const SliceCodes &codes, QSize grid)
{
    PredictionReader predictions(codes.predictions, grid.width());
    SelectorReader selectors(codes);
    std::vector<Etc1sBlock> blocks; // It grows as the stream bears the header's size out.
    int endpoint = 0;
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            const Prediction prediction = predictions.next(bits, x, y);
            endpoint = prediction == Prediction::Step
                           ? (endpoint + codes.endpointSteps.decode(bits)) % codes.endpointCount
                           : predictedEndpoint(prediction, blocks, grid.width(), x);
            blocks.push_back({static_cast<quint16>(endpoint), static_cast<quint16>(selectors.next(bits))});
        }
    }
    return blocks;
}

} // namespace viewfit::ktx2
