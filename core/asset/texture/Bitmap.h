#pragma once

#include <QImage>

#include <memory>

namespace viewfit {

/// Packs a texture's pixels without loss, in bands of rows. They are seldom read once the GPU has them, so
/// they take a fraction of the memory, and an upload needs room for only one band. A bitmap is immutable and
/// cheap to copy. Whatever packs or unpacks may throw std::bad_alloc.
class Bitmap
{
public:
    Bitmap() = default;
    /// `name` is for people. A `lossy` picture, such as a JPEG, changes a little whenever it is saved again.
    explicit Bitmap(QImage image, QString name = {}, bool lossy = false);

    bool isNull() const { return !m_data; }
    /// Copies share an identity, which no other living bitmap has.
    const void *identity() const { return m_data.get(); }
    const QString &name() const { return m_data->name; }
    bool isLossy() const { return m_data->lossy; }
    QSize size() const { return m_data->size; }
    std::int64_t texels() const { return std::int64_t{size().width()} * size().height(); }

    int bandCount() const { return static_cast<int>(m_data->bands.size()); }
    /// Returns the rows that follow those of the band before, in RGBA8888.
    QImage band(int index) const;
    /// Returns all the rows, in RGBA8888.
    QImage unpacked() const;

private:
    struct Data
    {
        QString name;
        bool lossy = false;
        QSize size;
        int bandRows = 0;
        std::vector<QByteArray> bands;
    };

    int rowsOf(int index) const;
    void unpack(int index, uchar *rows) const;

    std::shared_ptr<const Data> m_data;
};

/// Qt answers a lack of memory with a null image. This throws std::bad_alloc instead.
QImage allocated(QImage image);

} // namespace viewfit
