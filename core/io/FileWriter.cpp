#include "io/FileWriter.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace viewfit {

void checkReplaceable(const QString &path, const FileKind &kind)
{
    constexpr qint64 HeadBytes = 1024;
    const QFileInfo existing(path);
    if (!existing.exists())
        return;
    if (!existing.isFile())
        refusePath(path, existing.isDir() ? u"is a folder, not a file"_s : u"is not a regular file"_s);
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        refuseWrite(path, file.errorString());
    if (file.size() > 0 && !kind.recognises(path, file.read(HeadBytes)))
        refusePath(path,
                   u"exists and is not %1, so it is not replaced; choose another name"_s.arg(kind.name));
}

void checkNotAmong(const QString &path, const QStringList &inputs)
{
    for (const QString &input : inputs) {
        if (!input.isEmpty() && isSamePlace(path, input))
            refusePath(path,
                       u"is one of the files that are read, so it is not replaced; choose another name"_s);
    }
}

void writeThrough(QFileDevice &file, QByteArrayView bytes)
{
    // A write that runs into a limit takes what fits. Only the next one tells the cause.
    while (!bytes.isEmpty()) {
        const qint64 written = file.write(bytes.data(), bytes.size());
        if (written <= 0)
            refuseWrite(file.fileName(), file.errorString());
        bytes.slice(written);
    }
}

FileWriter::FileWriter(const QString &path, const FileKind &kind) : m_file(path)
{
    checkReplaceable(path, kind);
    if (!m_file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        refuseWrite(path, m_file.errorString());
}

void FileWriter::write(QByteArrayView bytes)
{
    constexpr qsizetype MostHeld = 1 << 16;
    if (m_held.size() + bytes.size() <= MostHeld) {
        m_held += bytes;
        return;
    }
    writeThrough(m_file, std::exchange(m_held, {}));
    writeThrough(m_file, bytes);
}

void FileWriter::commit()
{
    writeThrough(m_file, m_held);
    if (!m_file.commit())
        refuseWrite(m_file.fileName(), m_file.errorString());
}

void saveBytes(const QString &path, const FileKind &kind, QByteArrayView bytes)
{
    FileWriter file(path, kind);
    file.write(bytes);
    file.commit();
}

} // namespace viewfit
