#include "io/Disk.h"

#include "formats/text/InputError.h"
#include "io/Termination.h"
#include "planner/policy/Format.h"

#include <QDir>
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

void moveOver(const QString &from, const QString &to)
{
    std::error_code error;
    std::filesystem::rename(from.toStdU16String(), to.toStdU16String(), error);
    if (error)
        refuseWrite(to, QString::fromLocal8Bit(error.message()));
}

void makeFolder(const QString &path)
{
    const auto uninterrupted = deferTermination();
    std::error_code error;
    std::filesystem::create_directories(QDir(path).filesystemPath(), error);
    if (error)
        refusePath(path, u"cannot be made as a folder: " + QString::fromLocal8Bit(error.message()));
}

QString realPathOf(const QString &path)
{
    std::error_code unreadable;
    const std::filesystem::path absolute = QDir(path).filesystemAbsolutePath();
    const std::filesystem::path real = std::filesystem::weakly_canonical(absolute, unreadable);
    return QDir(unreadable ? absolute : real).path();
}

bool isSamePlace(const QString &one, const QString &other)
{
    std::error_code missing;
    return realPathOf(one) == realPathOf(other)
           || std::filesystem::equivalent(one.toStdU16String(), other.toStdU16String(), missing);
}

bool isWithin(const QString &path, const QString &folder)
{
    const QString base = realPathOf(folder);
    return QString(realPathOf(path) + u'/').startsWith(base.endsWith(u'/') ? base : base + u'/');
}

std::string digestOf(QByteArrayView bytes)
{
    const XXH128_hash_t hash = XXH3_128bits(bytes.data(), static_cast<std::size_t>(bytes.size()));
    return formatted("{:016x}{:016x}", hash.high64, hash.low64);
}

} // namespace viewfit
