#pragma once

#include "import/ImageFile.h"
#include "import/ImportContext.h"

#include <functional>

namespace viewfit {

/// A picture that a model names or holds.
struct ImageSource
{
    QString field; ///< Where the model has it, to go before its name in a warning. It may be empty.
    QString name;  ///< That of its file, or what the model calls a picture that it holds.
    /// Gives the bytes of one that the model holds, or throws a ModelError. Empty for a side file.
    std::function<QByteArray()> read;
};

/// The pictures of one model, each decoded once. One that cannot be read is left out with a warning, and one
/// past a limit throws a LimitError.
class ImageSet
{
public:
    explicit ImageSet(ImportContext &context) : m_context(context) {}

    /// Holds its header to the limits, and returns whether that is sound. Admit every picture before decoding
    /// any, so that a model with too many is refused before their memory is taken.
    bool admit(const ImageSource &source);
    /// Null if it is left out.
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
