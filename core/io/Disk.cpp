#include "io/Disk.h"

#include "files/InputError.h"
#include "plan/Format.h"

#include <QDir>
#include <QSaveFile>
#include <xxhash.h>

#include <filesystem>

using namespace Qt::StringLiterals;

namespace viewfit {

void refusePath(const QString &path, const QString &cause)
{
    throw InputError(QString(path + u": " + cause).toStdString());
}

void refusePath(const QString &path, const std::exception &cause)
{
    refusePath(path, QString::fromUtf8(cause.what()));
}

void refuseWrite(const QString &path, const QString &cause)
{
    refusePath(path, u"cannot be written: " + cause);
}

QByteArray readBytes(const QString &path, qint64 limit)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        refusePath(path, file.errorString());
    if (file.size() > limit)
        refusePath(path, u"is larger than %1 MB"_s.arg(limit >> 20));
    return file.read(file.size());
}

void saveFile(const QString &path, const std::function<bool(QIODevice &)> &write)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || !write(file) || !file.commit())
        refuseWrite(path, file.errorString());
}

void saveBytes(const QString &path, QByteArrayView bytes)
{
    saveFile(path, [&](QIODevice &file) { return file.write(bytes.data(), bytes.size()) == bytes.size(); });
}

void writeNewFile(const QString &path, QByteArrayView bytes)
{
    QFile file(path);
    if (!file.open(QIODevice::NewOnly) || file.write(bytes.data(), bytes.size()) != bytes.size()
        || !file.flush())
        refuseWrite(path, file.errorString());
}

void moveOver(const QString &from, const QString &to)
{
    std::error_code error;
    std::filesystem::rename(from.toStdU16String(), to.toStdU16String(), error);
    if (error)
        refuseWrite(to, QString::fromLocal8Bit(error.message()));
}

void makeFolder(const QString &path)
{
    if (!QDir().mkpath(path))
        refusePath(path, u"cannot be made as a folder"_s);
}

bool isSamePlace(const QString &one, const QString &other)
{
    const auto resolved = [](const QString &path) {
        std::error_code ignored;
        return std::filesystem::weakly_canonical(QDir(path).filesystemAbsolutePath(), ignored);
    };
    return resolved(one) == resolved(other);
}

std::string digestOf(QByteArrayView bytes)
{
    const XXH128_hash_t hash = XXH3_128bits(bytes.data(), static_cast<std::size_t>(bytes.size()));
    return formatted("{:016x}{:016x}", hash.high64, hash.low64);
}

} // namespace viewfit
