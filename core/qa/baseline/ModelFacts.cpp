#include "qa/baseline/ModelFacts.h"

#include "formats/text/UserJson.h"
#include "planner/policy/Format.h"

#include <cmath>

namespace viewfit {

namespace {

using Json = nlohmann::ordered_json;

/// Writes the numbers on one line, so that a baseline's file stays short enough to review.
std::string numbersToText(std::span<const double> numbers, int digits)
{
    QByteArrayList words;
    for (const double number : numbers)
        words << QByteArray::number(std::isfinite(number) ? number : 0, 'g', digits);
    return words.join(' ').toStdString();
}

template <std::size_t Count>
std::array<double, Count> numbersFrom(const Json &text)
{
    const QByteArrayList words = QByteArray::fromStdString(text).split(' ');
    if (words.size() != Count)
        refuseField("model", formatted("expected {} numbers", Count));
    std::array<double, Count> numbers{};
    std::ranges::transform(words, numbers.begin(), [](const QByteArray &word) { return word.toDouble(); });
    return numbers;
}

} // namespace

Json toJson(const ModelFacts &facts)
{
    constexpr int Digits = 6;
    constexpr int PlaceDigits = 11; // A surveyed model lies far from its origin.
    Json json{{"size", numbersToText(facts.size, Digits)},
              {"centre", numbersToText(facts.centre, PlaceDigits)},
              {"parts", Json::array()},
              {"textures", Json::array()},
              {"clips", Json::array()}};
    for (const ModelFacts::Part &part : facts.parts)
        json["parts"].push_back({{"name", part.name},
                                 {"triangles", part.triangles},
                                 {"area", numbersToText(std::array{part.area}, Digits)},
                                 {"size", numbersToText(part.size, Digits)},
                                 {"centre", numbersToText(part.centre, PlaceDigits)}});
    for (const ModelFacts::Texture &texture : facts.textures)
        json["textures"].push_back({{"name", texture.name},
                                    {"width", texture.size.width()},
                                    {"height", texture.size.height()},
                                    {"digest", texture.digest},
                                    {"thumbnail", texture.thumbnail.toBase64().toStdString()},
                                    {"lossy", texture.lossy}});
    for (const ModelFacts::Clip &clip : facts.clips)
        json["clips"].push_back({{"name", clip.name},
                                 {"seconds", numbersToText(std::array{clip.seconds}, Digits)},
                                 {"moves", numbersToText(clip.moves, 4)},
                                 {"turns", numbersToText(clip.turns, 4)}});
    for (const ModelFacts &member : facts.cast)
        json["cast"][member.name] = toJson(member);
    return json;
}

namespace {

ModelFacts ownFactsFrom(const Json &json)
{
    ModelFacts facts{numbersFrom<3>(json.at("size")), numbersFrom<3>(json.at("centre"))};
    for (const Json &part : json.at("parts"))
        facts.parts.push_back({part.at("name"), part.at("triangles"), numbersFrom<1>(part.at("area"))[0],
                               numbersFrom<3>(part.at("size")), numbersFrom<3>(part.at("centre"))});
    for (const Json &texture : json.at("textures"))
        facts.textures.push_back({texture.at("name"),
                                  {texture.at("width"), texture.at("height")},
                                  texture.at("digest"),
                                  QByteArray::fromBase64(QByteArray::fromStdString(texture.at("thumbnail"))),
                                  texture.at("lossy")});
    for (const Json &clip : json.at("clips"))
        facts.clips.push_back({clip.at("name"), numbersFrom<1>(clip.at("seconds"))[0],
                               numbersFrom<8>(clip.at("moves")), numbersFrom<8>(clip.at("turns"))});
    return facts;
}

} // namespace

ModelFacts modelFactsFrom(const Json &json)
try {
    ModelFacts facts = ownFactsFrom(json);
    const Json cast = json.value("cast", Json::object());
    for (const auto &[name, member] : cast.items())
        facts.cast.emplace_back(ownFactsFrom(member)).name = name;
    return facts;
} catch (const Json::exception &) {
    refuseField("model", "a fact is missing, or of the wrong type");
}

} // namespace viewfit
