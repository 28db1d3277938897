#include "import/ktx2/Huffman.h"

namespace viewfit::ktx2 {

namespace {

[[noreturn]] void throwBadTable()
{
    throwDamaged(u"a Huffman table is damaged");
}

/// The symbols from 17 up stand for runs, either of unused symbols or of the length before.
void appendLengths(int symbol, BitReader &bits, std::vector<quint8> &lengths)
{
    struct Repeat
    {
        int least;
        int extraBits;
        bool ofPrevious;
    };
    static constexpr int FirstRepeat = 17;
    static constexpr std::array<Repeat, 4> Repeats{
        {{3, 3, false}, {11, 7, false}, {3, 2, true}, {7, 7, true}}};

    if (symbol < FirstRepeat) {
        lengths.push_back(static_cast<quint8>(symbol));
        return;
    }
    const Repeat &repeat = Repeats[symbol - FirstRepeat];
    const quint8 length = repeat.ofPrevious && !lengths.empty() ? lengths.back() : 0;
    if (repeat.ofPrevious && length == 0)
        throwBadTable();
    lengths.insert(lengths.end(), repeat.least + bits.read(repeat.extraBits), length);
}

} // namespace

Huffman Huffman::read(BitReader &bits)
{
    const std::size_t symbolCount = bits.read(14);
    if (symbolCount == 0)
        return {};

    // The lengths of the codes are themselves coded, and that code's own lengths come in this order.
    static constexpr std::array Order{17, 18, 19, 20, 0,  8, 7,  9, 6,  10, 5,
                                      11, 4,  12, 3,  13, 2, 14, 1, 15, 16};
    const std::size_t given = bits.read(5);
    if (given > Order.size())
        throwBadTable();
    std::array<quint8, Order.size()> ownLengths{};
    for (const int symbol : std::span(Order).first(given))
        ownLengths[symbol] = static_cast<quint8>(bits.read(3));
    const Huffman lengthCode(ownLengths);

    std::vector<quint8> lengths;
    while (lengths.size() < symbolCount)
        appendLengths(lengthCode.decode(bits), bits, lengths);
    if (lengths.size() > symbolCount)
        throwBadTable();
    return Huffman(lengths);
}

Huffman::Huffman(std::span<const quint8> lengths)
{
    int code = 0;
    for (int length = 1; length <= MaxLength; ++length) {
        Run &run = m_runs[length];
        run = {.firstCode = code, .start = static_cast<int>(m_symbols.size())};
        for (int symbol = 0; symbol < std::ssize(lengths); ++symbol) {
            if (lengths[symbol] != length)
                continue;
            if (code == 1 << length)
                throwBadTable();
            m_symbols.push_back(static_cast<quint16>(symbol));
            if (length <= ShortcutBits)
                addShortcuts(symbol, code, length);
            ++code;
        }
        run.count = code - run.firstCode;
        code *= 2;
    }
}

void Huffman::addShortcuts(int symbol, int code, int length)
{
    // A code is stored from its highest bit down, so a reader sees it backwards.
    int seen = 0;
    for (int bit = 0; bit < length; ++bit)
        seen = seen << 1 | (code >> bit & 1);
    for (; seen < std::ssize(m_shortcuts); seen += 1 << length)
        m_shortcuts[seen] = {static_cast<quint16>(symbol), static_cast<quint16>(length)};
}

int Huffman::decodeLong(BitReader &bits) const
{
    const int ahead = bits.peek(MaxLength);
    int code = 0;
    for (int length = 1; length <= MaxLength; ++length) {
        code = code << 1 | (ahead >> (length - 1) & 1);
        if (const Run &run = m_runs[length]; code < run.firstCode + run.count) {
            bits.skip(length);
            return m_symbols[run.start + code - run.firstCode];
        }
    }
    throwDamaged(u"a Huffman code stands for no symbol");
}

} // namespace viewfit::ktx2
