#include "support/VirtualDisplay.h"

#include <QDir>
#include <QStandardPaths>

#ifdef Q_OS_LINUX
#include <csignal>
#include <sys/prctl.h>
#endif

namespace viewfit::test {

VirtualDisplay::VirtualDisplay()
{
    qputenv("QT_SCALE_FACTOR", qEnvironmentVariable("VIEWFIT_TEST_SCALE", "1").toUtf8());
#ifdef Q_OS_LINUX
    qunsetenv("WAYLAND_DISPLAY");
    qunsetenv("QT_QPA_PLATFORM");
    qunsetenv("DISPLAY");
    if (qEnvironmentVariableIsSet("VIEWFIT_TEST_NO_DISPLAY"))
        return;

    const QString program = QStandardPaths::findExecutable("Xvfb");
    QStringList arguments{"-displayfd", "1", "-screen", "0", "3200x2000x24", "-nolisten", "tcp", "-noreset"};
    const QDir keymaps(QFileInfo(program).path() + "/../share/xkeyboard-config-2");
    if (keymaps.exists())
        arguments << "-xkbdir" << keymaps.path();
    m_server.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGTERM); });
    m_server.start(program, arguments);
    while (!m_server.canReadLine()) {
        if (!m_server.waitForReadyRead())
            qFatal() << "Xvfb did not start:" << m_server.errorString() << m_server.readAllStandardError();
    }
    qputenv("DISPLAY", ':' + m_server.readLine().trimmed());
#endif
}

VirtualDisplay::~VirtualDisplay()
{
    m_server.terminate();
    m_server.waitForFinished();
}

GraphicsRequest requestedGraphics()
{
    const QString backend = qEnvironmentVariable("VIEWFIT_TEST_BACKEND");
    return {.backend = backend, .software = backend.isEmpty() && Graphics::hasBundledRenderer()};
}

void requireAskedValidation()
{
    if (!qEnvironmentVariable("VK_INSTANCE_LAYERS").contains("validation"))
        return;
    if (QFile maps("/proc/self/maps");
        maps.open(QIODevice::ReadOnly) && !maps.readAll().contains("VkLayer_khronos_validation"))
        qFatal("The validation layer did not load");
}

std::optional<double> residentMegabytes()
{
    QFile status("/proc/self/status");
    if (!status.open(QIODevice::ReadOnly))
        return std::nullopt;
    const QList<QByteArray> words = status.readAll().simplified().split(' ');
    return words.value(words.indexOf("VmRSS:") + 1).toDouble() / 1024;
}

} // namespace viewfit::test
