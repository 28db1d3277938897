#include "asset/model/ModelError.h"
#include "import/ktx2/Ktx2File.h"

using namespace viewfit;

/// Takes any bytes as a KTX2 file, and reads every level that is small enough to be quick. Only a ModelError
/// may stop that.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
try {
    const Ktx2File file(
        QByteArray::fromRawData(reinterpret_cast<const char *>(data), static_cast<qsizetype>(size)));
    const bool hasBlocks = file.blockFormat().has_value();
    for (int level = 0; level < file.levelCount(); ++level) {
        const QSize extent = file.levelSize(level);
        if (extent.width() * extent.height() > 1 << 16)
            continue;
        if (file.decode(level).size() != extent || (hasBlocks && file.blocks(level).isEmpty()))
            qFatal("A level does not have its size");
    }
    return 0;
} catch (const ModelError &) {
    return 0;
}
