#pragma once

#include "import/ktx2/Huffman.h"

#include <QSize>

namespace viewfit::ktx2 {

/// Holds the codes that all the slices of a file share.
struct SliceCodes
{
    int endpointCount = 0;
    int selectorCount = 0;
    Huffman predictions;
    Huffman endpointSteps;
    Huffman selectors;
    Huffman selectorRuns;
    int historySize = 0;
};

SliceCodes readSliceCodes(BitReader bits, int endpointCount, int selectorCount);

/// Points into the two codebooks.
struct Etc1sBlock
{
    quint16 endpoint = 0;
    quint16 selector = 0;
};

/// Returns the blocks of a grid row by row, all within their codebooks, or throws a ModelError.
std::vector<Etc1sBlock> readSlice(BitReader bits, const SliceCodes &codes, QSize grid);

} // namespace viewfit::ktx2
