#include "jobs/files/FileKinds.h"

#include "formats/documents/FramesCsv.h"
#include "formats/text/InputError.h"
#include "jobs/files/Projects.h"
#include "jobs/files/UserFiles.h"
#include "qa/baseline/Baseline.h"

namespace viewfit::kinds {

namespace {

bool isLoosePng(const QString &path, const QByteArray &head)
{
    return head.startsWith("\x89PNG") && !Baseline::holdsPicture(path);
}

template <auto Read>
bool loadsAs(const QString &path, const QByteArray & /*head*/)
try {
    Read(path);
    return !holdsProject(path);
} catch (const InputError &) {
    return false;
}

} // namespace

constexpr FileKind Picture{"a plain PNG picture", [](const QString &path, const QByteArray &head) {
                               return isLoosePng(path, head) && !carriesProject(path);
                           }};

constexpr FileKind Screenshot{"a screenshot or a plain PNG picture", isLoosePng};

constexpr FileKind Video{"a video", [](const QString &, const QByteArray &head) {
                             return head.mid(4).startsWith("ftyp") || head.startsWith("\x1A\x45\xDF\xA3");
                         }};

// A project is known by its name alone, so that one which is open can be saved over a damaged file.
constexpr FileKind Project{"a project", [](const QString &path, const QByteArray &) {
                               return path.endsWith(ProjectSuffix, Qt::CaseInsensitive);
                           }};

constexpr FileKind Policy{"a policy", loadsAs<loadPolicy>};

constexpr FileKind Screens{"a list of screens", loadsAs<loadScreens>};
constexpr FileKind Load{"a load", loadsAs<openLoad>};

constexpr FileKind Recording{"a recording", [](const QString &, const QByteArray &head) {
                                 return head.contains(R"("viewfit recording")");
                             }};

constexpr FileKind Trace{"a trace from Viewfit", [](const QString &, const QByteArray &head) {
                             return head.startsWith(R"({"displayTimeUnit":"ms","otherData":{"timings":)");
                         }};

constexpr FileKind FramesCsv{"a frames CSV from Viewfit", [](const QString &, const QByteArray &head) {
                                 return head.startsWith(QByteArrayView(FramesCsvHeader).chopped(1));
                             }};

constexpr FileKind SummaryPage{"a recording's summary page", [](const QString &, const QByteArray &head) {
                                   return head.contains(" · Viewfit</title>");
                               }};

} // namespace viewfit::kinds
