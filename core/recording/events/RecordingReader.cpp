#include "recording/events/RecordingReader.h"

#include "formats/documents/PolicyFile.h"
#include "formats/documents/SceneFile.h"
#include "formats/text/InputError.h"
#include "planner/policy/Format.h"
#include "recording/events/FieldReader.h"

#include <nlohmann/json.hpp>

namespace viewfit {

namespace {

/// Switches off what the planner did not do when version 1 was recorded, so that its decisions come again.
Policy asVersion1Ran(Policy policy)
{
    policy.textureTexelPixels = policy.timerTolerance = policy.futileRecheckMs = 0;
    policy.maxMeshSteps = policy.maxShadowSizeSteps = policy.maxShadowRateSteps = policy.maxSampleSteps = 0;
    return policy;
}

} // namespace

class RecordingReader::Lines
{
public:
    explicit Lines(std::function<std::string(const std::string &)> locate) : m_locate(std::move(locate)) {}

    void read(std::string_view line)
    {
        ++m_number;
        if (line.find_first_not_of(std::string_view(" \t\r\0", 4)) == std::string_view::npos)
            return;
        if (m_damaged > 0)
            throw InputError(formatted("line {}: not a whole JSON object, yet more lines follow", m_damaged));
        try {
            if (line.size() > MaxLineBytes)
                throw InputError("longer than 8 MB, which no line of a recording is");
            simdjson::dom::object object;
            const bool whole = m_parser.parse(line.data(), line.size()).get(object) == simdjson::SUCCESS;
            if (!m_hasHeader)
                readHeader(whole ? std::optional(FieldReader(object)) : std::nullopt);
            else if (whole)
                readEvent(FieldReader(object));
            else
                m_damaged = m_number;
        } catch (const InputError &error) {
            throw InputError(formatted("line {}: {}", m_number, error.what()));
        }
    }

    Recording finish()
    {
        if (!m_hasHeader)
            throw InputError("is empty, and so not a recording");
        m_recording.cutShort = m_damaged > 0;
        return std::move(m_recording);
    }

private:
    void readHeader(const std::optional<FieldReader> &field)
    {
        if (!field || field->verbatim("kind") != R"("viewfit recording")")
            throw InputError("not the header of a Viewfit recording");
        int &version = m_version;
        (*field)("version", version);
        if (version < 1 || version > schema::Version)
            refuseField("version", formatted("{} is {} than this Viewfit, which reads version {}", version,
                                             version > schema::Version ? "newer" : "older", schema::Version));
        RecordingHeader &header = m_recording.header;
        schema::eachField(*field, header);
        if (!header.original.empty())
            header.original = m_locate(header.original);
        m_hasHeader = true;
    }

    void readEvent(const FieldReader &field)
    {
        field("event", m_name);
        if (m_name == "frame") {
            if ((m_parts & FrameParts) != FrameParts)
                throw InputError("a frame comes before its inputs, camera, plan or governor");
            schema::eachField(field, m_step);
            m_recording.add(m_step);
        } else if (m_name == "shown") {
            if ((m_parts & DrawnPart) == 0)
                throw InputError("a frame is shown before any line says what was drawn");
            schema::eachField(field, m_shown);
            m_recording.add(m_shown);
        } else if (!readPart(field)
                   && !readPlain<Timed, GpuTiming, AssetMade, GovernorRestarted, Retried, Embedded, Marker>(
                       field)) {
            readSetting(field);
        }
    }

    /// Reads a line that holds until the next of its kind, and returns false for any other.
    bool readPart(const FieldReader &field)
    {
        const auto is = [this](std::string_view name, unsigned bit) {
            m_parts |= m_name == name ? bit : 0;
            return m_name == name;
        };
        if (is("inputs", 1))
            schema::eachField(field, m_step.decision.inputs);
        else if (is("camera", 2))
            schema::eachField(field, m_step.viewState);
        else if (is("plan", 4))
            schema::eachPlanField(field, m_step.decision);
        else if (is("governor", 8))
            schema::eachGovernorField(field, m_step.decision);
        else if (is("drawn", DrawnPart))
            schema::eachField(field, m_shown.drawn);
        else
            return false;
        return true;
    }

    template <typename... Kinds>
    bool readPlain(const FieldReader &field)
    {
        const auto readAs = [&]<typename Kind>(Kind event) {
            static const std::string_view name = schema::EventNames[Event(Kind()).index()];
            if (m_name != name)
                return false;
            schema::eachField(field, event);
            m_recording.add(std::move(event));
            return true;
        };
        return (readAs(Kinds()) || ...);
    }

    void readSetting(const FieldReader &field)
    {
        const auto policy = [&] {
            const Policy stored = parsePolicy(field.verbatim("policy"), "policy");
            return m_version == 1 ? asVersion1Ran(stored) : stored;
        };
        if (m_name == "restart") {
            m_recording.add(Restarted{std::make_shared<const Policy>(policy())});
        } else if (m_name == "begin") {
            Run run(policy());
            field("state", run);
            Begun begun{std::make_shared<const Run>(run)};
            field("lagMs", begun.lag, 0);
            m_recording.add(std::move(begun));
        } else if (m_name == "scene") {
            SceneSet set;
            if (const std::string scene = field.verbatim("scene"); !scene.empty()) {
                set.scene = parseRecordedScene(scene, field.verbatim("shots"));
                for (std::string *path : set.scene->paths())
                    *path = m_locate(*path);
            }
            schema::eachField(field, set);
            m_recording.add(std::move(set));
        } else {
            refuseField("event", formatted("there is no event \"{:.40}\"", m_name));
        }
    }

    static constexpr unsigned FrameParts = 15;
    static constexpr unsigned DrawnPart = 16;

    std::function<std::string(const std::string &)> m_locate;
    simdjson::dom::parser m_parser;
    Recording m_recording;
    std::size_t m_number = 0;
    std::size_t m_damaged = 0; ///< The line with this number must turn out to be the last.
    int m_version = 0;
    bool m_hasHeader = false;
    std::string m_name;
    unsigned m_parts = 0;
    Stepped m_step;
    Shown m_shown;
};

RecordingReader::RecordingReader(std::function<std::string(const std::string &)> locate)
    : m_lines(std::make_unique<Lines>(std::move(locate)))
{
}

RecordingReader::~RecordingReader() = default;

void RecordingReader::read(std::string_view lines)
{
    while (!lines.empty()) {
        const std::size_t end = std::min(lines.find('\n'), lines.size() - 1);
        m_lines->read(lines.substr(0, lines[end] == '\n' ? end : end + 1));
        lines.remove_prefix(end + 1);
    }
}

Recording RecordingReader::finish()
{
    return m_lines->finish();
}

} // namespace viewfit
