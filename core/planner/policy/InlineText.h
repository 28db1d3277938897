#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

namespace viewfit {

/// Holds a short text in place, so that copying it allocates nothing. A longer one is cut off,
/// between two letters of UTF-8.
template <std::size_t Bytes>
class InlineText
{
public:
    static constexpr std::size_t Capacity = Bytes;

    InlineText() = default;
    InlineText(std::string_view text)
    {
        std::size_t size = Capacity;
        while (size > 0 && size < text.size() && (text[size] & 0xc0) == 0x80)
            --size;
        text.copy(m_letters.data(), size);
    }
    InlineText(const char *text) : InlineText(std::string_view(text)) {}
    InlineText(const std::string &text) : InlineText(std::string_view(text)) {}

    std::string_view view() const { return m_letters.data(); }

    bool operator==(const InlineText &) const = default;

private:
    std::array<char, Capacity + 1> m_letters{};
};

/// Compares letters of ASCII in any case.
inline bool isSameLetter(char one, char other)
{
    const auto lower = [](char letter) {
        return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
    };
    return lower(one) == lower(other);
}

} // namespace viewfit
