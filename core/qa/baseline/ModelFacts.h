#pragma once

#include <QByteArray>
#include <QSize>
#include <nlohmann/json_fwd.hpp>

#include <array>
#include <string>
#include <vector>

namespace viewfit {

/// Describes a model in terms that exporting it again leaves alone. A baseline keeps these facts, since a
/// picture shows one clip from one side, fitted to the view. Lengths are in metres.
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
        std::string digest; ///< The digest covers its pixels.
        /// These RGBA bytes of an 8 × 8 copy identify a picture after a lossy format has changed it.
        QByteArray thumbnail;
        bool lossy = false;
    };

    /// A count sketch sums up all that the poses of a clip change. Two sketches are about as far apart as the
    /// two motions, however many joints there are.
    using Sketch = std::array<double, 8>;

    struct Clip
    {
        std::string name;
        double seconds = 0;
        Sketch moves{}; ///< Sketches the joints' positions.
        Sketch turns{}; ///< Sketches their rotations and scales, and the morph weights.
    };

    Triple size{};
    Triple centre{}; ///< Its bounds at rest are centred here, measured from its origin.
    std::vector<Part> parts;
    std::vector<Texture> textures;
    std::vector<Clip> clips;
    /// A level has the facts of each file of its cast, and each of those has a name.
    std::vector<ModelFacts> cast;
    std::string name;
};

nlohmann::ordered_json toJson(const ModelFacts &facts);
/// Throws an InputError that does not name the file.
ModelFacts modelFactsFrom(const nlohmann::ordered_json &json);

} // namespace viewfit
