#pragma once

#include "asset/model/Limits.h"

#include <QByteArrayList>

#include <map>
#include <vector>

namespace viewfit::foreign {

/// The records of an FBX file, text or binary, to be read and written back with edits. Throws ModelError.
class FbxFile
{
public:
    struct Record
    {
        QByteArrayView name;
        QByteArrayView values;  ///< As they are stored.
        quint32 valueCount = 0; ///< In a binary file.
        QByteArrayView whole;
        std::vector<Record> children;

        /// An empty one if there is none.
        const Record &operator[](QByteArrayView child) const;
    };

    FbxFile(QByteArray bytes, const Limits &limits);
    Q_DISABLE_COPY_MOVE(FbxFile)
    ~FbxFile() = default;

    const Record &root() const { return m_root; }
    /// A record's numbers and strings, as text. It stops at an array.
    QByteArrayList words(const Record &record) const;
    /// The array that a record holds. Times stay exact for two days.
    std::vector<double> numbers(const Record &record) const;
    bool isBinary() const { return m_offsetBytes > 0; }

    void remove(const Record &record) { m_edits[&record] = {}; }
    /// Gives a record another array, of 64-bit whole numbers or of floats.
    void setNumbers(const Record &record, const std::vector<double> &numbers, bool whole);
    /// With the edits.
    QByteArray bytes() const;

private:
    std::vector<Record> parseText(qsizetype &place, int depth) const;
    std::vector<Record> parseBinary(qsizetype place, qsizetype end, int depth) const;
    void writeText(const Record &record, const char *&copied, QByteArray &out) const;
    void writeBinary(const Record &record, QByteArray &out) const;

    QByteArray m_bytes;
    Limits m_limits;
    qsizetype m_offsetBytes = 0; ///< 4 or 8 in a binary file.
    Record m_root;
    /// A text record whole, or a binary one's values. Empty removes it.
    std::map<const Record *, QByteArray> m_edits;
};

} // namespace viewfit::foreign
