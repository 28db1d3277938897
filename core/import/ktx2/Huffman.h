#pragma once

#include "import/ktx2/BitReader.h"

#include <array>
#include <span>
#include <vector>

namespace viewfit::ktx2 {

/// Decodes a canonical Huffman code, as Deflate defines it. Damage throws a ModelError.
class Huffman
{
public:
    /// Makes a code with no symbols.
    Huffman() = default;

    /// Reads a table as BasisLZ stores it.
    static Huffman read(BitReader &bits);

    int decode(BitReader &bits) const
    {
        const Shortcut shortcut = m_shortcuts[bits.peek(ShortcutBits)];
        if (shortcut.length == 0)
            return decodeLong(bits);
        bits.skip(shortcut.length);
        return shortcut.symbol;
    }

private:
    static constexpr int MaxLength = 16;
    static constexpr int ShortcutBits = 10;

    struct Shortcut
    {
        quint16 symbol = 0;
        quint16 length = 0;
    };

    /// The codes of one length are consecutive numbers.
    struct Run
    {
        int firstCode = 0;
        int count = 0;
        int start = 0; ///< Its symbols are here in m_symbols.
    };

    /// Takes the length of each symbol's code, which is 0 for a symbol that is not used.
    explicit Huffman(std::span<const quint8> lengths);

    void addShortcuts(int symbol, int code, int length);
    int decodeLong(BitReader &bits) const;

    std::array<Run, MaxLength + 1> m_runs{};
    std::vector<quint16> m_symbols; ///< They are in the order of their codes.
    /// The next bits of a stream look up a code that is no longer than they are.
    std::array<Shortcut, 1 << ShortcutBits> m_shortcuts{};
};

} // namespace viewfit::ktx2
