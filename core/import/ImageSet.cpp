#include "import/ImageSet.h"

using namespace Qt::StringLiterals;

namespace viewfit {

bool ImageSet::admit(const ImageSource &source)
{
    return entryOf(source).isSound;
}

Bitmap ImageSet::decode(const ImageSource &source)
{
    Entry &entry = entryOf(source);
    if (entry.isSound && entry.bitmap.isNull()) {
        entry.isSound = attempt(source, [&](const ImageFile &file) { entry.bitmap = file.decode(); });
        if (entry.isSound && !source.read)
            m_context.setRole(source.name, SideFile::Role::Image);
    }
    return entry.bitmap;
}

void ImageSet::count(QSize size)
{
    const Limits &limits = m_context.limits();
    if (std::max(size.width(), size.height()) > limits.textureSide)
        throw LimitError(u"%1 × %2 is past the limit of %3 texels a side"_s.arg(size.width())
                             .arg(size.height())
                             .arg(limits.textureSide));
    m_texels += std::int64_t{size.width()} * size.height();
    if (m_texels > limits.texels)
        throw LimitError(u"the textures hold more than the limit of %L1 texels"_s.arg(limits.texels));
}

ImageSet::Entry &ImageSet::entryOf(const ImageSource &source)
{
    const auto [entry, isNew] = m_entries.try_emplace({source.field, source.name});
    if (isNew)
        entry->second.isSound = attempt(source, [this](const ImageFile &file) { count(file.size()); });
    return entry->second;
}

/// The bytes are read for each use, since all of them together could be far more than their pictures.
bool ImageSet::attempt(const ImageSource &source, const std::function<void(const ImageFile &)> &use)
{
    const QString name = ImportContext::shownName(source.name);
    QStringList subject{source.field, name};
    subject.removeAll(QString());
    const auto warning = [&](const ModelError &error) {
        return u"a texture is left out: %1: %2"_s.arg(subject.join(u": "), error.message());
    };
    try {
        use(ImageFile(source.read ? source.read()
                                  : m_context.readSideFile(source.name, SideFile::Role::Undecoded),
                      name.isEmpty() ? source.field : name.section(u'/', -1)));
        return true;
    } catch (const LimitError &error) {
        error.rethrowAbout(subject.join(u": "));
    } catch (const UnsupportedImage &error) {
        m_context.setRole(source.name, SideFile::Role::UnsupportedImage);
        m_context.warn(warning(error));
    } catch (const ModelError &error) {
        m_context.warnOfBrokenFile(warning(error));
    }
    return false;
}

} // namespace viewfit
