#pragma once

#include <QByteArray>
#include <QSize>
#include <nlohmann/json_fwd.hpp>

#include <array>
#include <string>
#include <vector>

namespace viewfit {

/// What a model is, in terms that exporting it again leaves alone. A baseline keeps these, since a picture
/// shows one clip from one side, fitted to the view. Lengths are in metres.
struct ModelFacts
{
    using Triple = std::array<double, 3>;

    struct Part
    {
        std::string name;
        std::int64_t triangles = 0;
        double area = 0;
        Triple size{};
        Triple centre{};
    };

    struct Texture
    {
        std::string name;
        QSize size;
        std::string digest; ///< Of its pixels.
        /// The RGBA bytes of an 8 × 8 copy, by which a picture is known after a lossy format has changed it.
        QByteArray thumbnail;
        bool lossy = false;
    };

    /// A count sketch of all that the poses of a clip change. Two of these are about as far apart as the two
    /// motions, however many joints there are.
    using Sketch = std::array<double, 8>;

    struct Clip
    {
        std::string name;
        double seconds = 0;
        Sketch moves{}; ///< Of the joints' positions.
        Sketch turns{}; ///< Of their rotations and scales, and the morph weights.
    };

    Triple size{};
    Triple centre{}; ///< Of its bounds at rest, from its origin.
    std::vector<Part> parts;
    std::vector<Texture> textures;
    std::vector<Clip> clips;
};

nlohmann::ordered_json toJson(const ModelFacts &facts);
/// Throws an InputError that does not name the file.
ModelFacts modelFactsFrom(const nlohmann::ordered_json &json);

} // namespace viewfit
