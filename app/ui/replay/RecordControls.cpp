#include "ui/replay/RecordControls.h"

#include "formats/text/InputError.h"
#include "ui/shell/SavePath.h"
#include "ui/shell/Texts.h"

#include <QScopedValueRollback>

using namespace Qt::StringLiterals;

namespace viewfit {
namespace {

constexpr auto EmbedsModels = "embedsModels"_L1;

} // namespace

RecordControls::RecordControls(FrameLoop &loop, const QString &device, Preferences &preferences)
    : m_loop(loop), m_preferences(preferences), m_recorder(loop, {.device = device.toStdString()})
{
    connect(&m_recorder, &Recorder::failed, this, &RecordControls::failed);
    connect(&m_recorder, &Recorder::failed, this, &RecordControls::changed);
    connect(&m_recorder, &Recorder::embedded, this, [this](const Embedding &embedding) {
        if (embedding.refusal.isEmpty() && embedding.leftOut.isEmpty())
            m_embedded << embedding.summary();
        else
            emit failed(embedding.summary());
    });
    connect(this, &RecordControls::changed, this, &RecordControls::advanced);
}

QString RecordControls::status() const
{
    if (!isRecording())
        return {};
    return u"Recording to %1 · %2%3"_s.arg(
        QFileInfo(m_path).fileName(), counted(m_recorder.recordedFrames(), u"frame"),
        m_markers > 0 ? u" · "_s + counted(m_markers, u"marker") : QString());
}

bool RecordControls::embeds() const
{
    return m_preferences.value(EmbedsModels, false).toBool();
}

void RecordControls::setEmbeds(bool embeds)
{
    m_preferences.setValue(EmbedsModels, embeds);
    emit changed();
}

void RecordControls::start(const QUrl &url)
try {
    m_path = withSuffix(url, RecordingSuffix);
    m_embedded.clear();
    m_recorder.start(m_path, embeds());
    m_markers = 0;
    emit noticed({}, {});
    emit changed();
} catch (const InputError &error) {
    emit changed();
    emit failed(QString::fromUtf8(error.what()));
}

void RecordControls::saveLastMoments(const QUrl &url)
try {
    const QString path = withSuffix(url, RecordingSuffix);
    const QScopedValueRollback ofTheSession(m_embedded, QStringList());
    m_recorder.saveLastMoments(path, embeds());
    noticeSaved(u"the last "_s + counted(m_recorder.keptFrames(), u"frame"), path);
} catch (const InputError &error) {
    emit failed(QString::fromUtf8(error.what()));
}

void RecordControls::stop()
{
    if (!m_recorder.stop())
        return;
    emit changed();
    noticeSaved(counted(m_recorder.recordedFrames(), u"frame"), m_path);
}

void RecordControls::noticeSaved(const QString &frames, const QString &path)
{
    const QStringList saved{u"Saved %1 as %2"_s.arg(frames, QFileInfo(path).fileName())};
    emit noticed((saved + m_embedded).join(u" · "), path);
}

void RecordControls::mark(const QString &text)
{
    ++m_markers;
    m_recorder.mark(text.trimmed().isEmpty() ? u"Marker %1"_s.arg(m_markers) : text.trimmed());
    emit advanced();
    if (!isRecording())
        emit noticed(
            u"Marked frame %1, for Save the last moments"_s.arg(m_loop.transport().run().nextFrame() - 1),
            {});
}

} // namespace viewfit
