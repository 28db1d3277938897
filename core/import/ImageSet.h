#pragma once

#include "import/ImageFile.h"
#include "import/ImportContext.h"

#include <functional>

namespace viewfit {

/// Describes a picture that a model names or holds.
struct ImageSource
{
    QString field; ///< Says where the model has it, to go before its name in a warning. It may be empty.
    QString name;  ///< Names its file, or is what the model calls a picture that it holds.
    /// Returns the bytes of an embedded picture, or throws a ModelError. It is empty for a side file.
    std::function<QByteArray()> read;
};

/// Decodes each picture of a model once. One that cannot be read is left out with a warning, and one past a
/// limit throws a LimitError.
class ImageSet
{
public:
    explicit ImageSet(ImportContext &context) : m_context(context) {}

    /// Holds its header to the limits, and returns whether that is sound. Admit every picture before decoding
    /// any, so that a model with too many is refused before their memory is taken.
    bool admit(const ImageSource &source);
    /// Returns a null bitmap if the picture is left out.
    Bitmap decode(const ImageSource &source);
    /// Counts a picture towards the limits, as for one that is made of others.
    void count(QSize size);

private:
    struct Entry
    {
        bool isSound = false;
        Bitmap bitmap;
    };

    Entry &entryOf(const ImageSource &source);
    bool attempt(const ImageSource &source, const std::function<void(const ImageFile &)> &use);

    ImportContext &m_context;
    std::map<std::pair<QString, QString>, Entry> m_entries;
    std::int64_t m_texels = 0;
};

} // namespace viewfit
