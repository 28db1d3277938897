#include "formats/text/Printable.h"

namespace viewfit {

std::string printable(std::string_view text)
{
    const auto byteAt = [&](std::size_t i) {
        return i < text.size() ? static_cast<unsigned char>(text[i]) : 0;
    };
    std::string result;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const int byte = byteAt(i);
        const bool isC0 = (byte < ' ' && byte != '\t' && byte != '\n') || byte == 0x7F;
        const bool isC1 = byte == 0xC2 && byteAt(i + 1) >= 0x80 && byteAt(i + 1) < 0xA0;
        if (byte == '\r')
            result += byteAt(i + 1) == '\n' ? "" : "\n";
        else if (isC0 || isC1)
            result += "\uFFFD";
        else
            result += text[i];
        i += isC1 ? 1 : 0;
    }
    return result;
}

} // namespace viewfit
