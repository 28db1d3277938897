#pragma once

#include "render/gpu/Graphics.h"
#include "support/Models.h"

#include <QProcess>

namespace viewfit::test {

struct Result
{
    int status = -1;
    QByteArray output;
    QString errors;

    QJsonValue json() const { return parseJson(output); }
};

inline Result runProgram(const QString &program, const QString &folder, const QStringList &arguments)
{
    QProcess process;
    process.setWorkingDirectory(folder);
    process.start(program, arguments);
    process.waitForFinished(120'000);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput(), process.readAllStandardError()};
}

/// Leaves --software out where no software renderer is bundled, as on Windows and macOS.
inline QStringList forThisMachine(QStringList arguments)
{
    if (!Graphics::hasBundledRenderer())
        arguments.removeAll("--software");
    return arguments;
}

/// Runs the built program in a folder.
inline Result runViewfit(const QString &folder, const QStringList &arguments)
{
    return runProgram(VIEWFIT, folder, forThisMachine(arguments));
}

} // namespace viewfit::test
