#pragma once

#include "asset/model/Limits.h"

#include <QByteArrayList>

#include <map>
#include <vector>

namespace viewfit::foreign {

/// Reads the records of an FBX file, text or binary, and writes them back with edits. Throws ModelError.
class FbxFile
{
public:
    struct Record
    {
        QByteArrayView name;
        QByteArrayView values;  ///< They stay encoded as in the file.
        quint32 valueCount = 0; ///< Only a binary file gives this count.
        QByteArrayView whole;
        std::vector<Record> children;

        /// Returns an empty record if there is no such child.
        const Record &operator[](QByteArrayView child) const;
    };

    FbxFile(QByteArray bytes, const Limits &limits);
    Q_DISABLE_COPY_MOVE(FbxFile)
    ~FbxFile() = default;

    const Record &root() const { return m_root; }
    /// Returns a record's numbers and strings as text. It stops at an array.
    QByteArrayList words(const Record &record) const;
    /// Returns the array that a record holds. Times stay exact for two days.
    std::vector<double> numbers(const Record &record) const;
    bool isBinary() const { return m_offsetBytes > 0; }

    void remove(const Record &record) { m_edits[&record] = {}; }
    /// Gives a record another array, of 64-bit whole numbers or of floats.
    void setNumbers(const Record &record, const std::vector<double> &numbers, bool whole);
    /// Returns the file with the edits applied.
    QByteArray bytes() const;

private:
    std::vector<Record> parseText(qsizetype &place, int depth) const;
    std::vector<Record> parseBinary(qsizetype place, qsizetype end, int depth) const;
    void writeText(const Record &record, const char *&copied, QByteArray &out) const;
    void writeBinary(const Record &record, QByteArray &out) const;

    QByteArray m_bytes;
    Limits m_limits;
    qsizetype m_offsetBytes = 0; ///< An offset takes 4 or 8 bytes in a binary file.
    Record m_root;
    /// An edit replaces a whole text record, or a binary one's values. An empty edit removes the record.
    std::map<const Record *, QByteArray> m_edits;
};

} // namespace viewfit::foreign
