#include "asset/geometry/DrawOrder.h"
#include "support/Suite.h"

#include <QRandomGenerator>
#include <meshoptimizer.h>

#include <set>

using namespace viewfit;

namespace {

struct Sheet
{
    static constexpr std::uint32_t Side = 65;

    explicit Sheet(const std::function<float(std::uint32_t row)> &heightOf)
    {
        for (std::uint32_t i = 0; i < Side * Side; ++i) {
            heights.push_back(heightOf(i / Side));
            if (i / Side + 1 < Side && i % Side + 1 < Side)
                indices.insert(indices.end(), {i, i + 1, i + Side, i + 1, i + Side + 1, i + Side});
        }
    }

    std::multiset<std::array<std::uint32_t, 3>> triangles() const
    {
        std::multiset<std::array<std::uint32_t, 3>> found;
        for (std::size_t i = 0; i < indices.size(); i += 3)
            found.insert({indices[i], indices[i + 1], indices[i + 2]});
        return found;
    }

    float transformsPerVertex() const
    {
        return meshopt_analyzeVertexCache(indices.data(), indices.size(), heights.size(), 16, 0, 0).atvr;
    }

    std::vector<std::uint32_t> indices;
    std::vector<float> heights;
};

} // namespace

class DrawOrderTest : public QObject
{
    Q_OBJECT

private slots:
    void aWallIsDrawnInEightLayersFromTheTopDown()
    {
        Sheet wall([](std::uint32_t row) { return float(row); });
        const auto before = wall.triangles();
        orderTopDown(wall.indices, wall.heights);

        QCOMPARE(wall.triangles(), before);
        for (std::size_t i = 0; i < wall.indices.size(); ++i) {
            const std::size_t layer = 8 * i / wall.indices.size();
            const float top = 64 - 8 * float(layer);
            QCOMPARE_LE(wall.heights[wall.indices[i]], top);
            QCOMPARE_GE(wall.heights[wall.indices[i]], top - 8);
        }
        QCOMPARE_LT(wall.transformsPerVertex(), 1.4F);
    }

    void roughGroundIsNotCutIntoScraps()
    {
        QRandomGenerator random(3);
        Sheet ground([&](std::uint32_t) { return float(random.generateDouble()); });
        const auto before = ground.triangles();
        orderTopDown(ground.indices, ground.heights);

        QCOMPARE(ground.triangles(), before);
        QCOMPARE_LT(ground.transformsPerVertex(), 1.6F);
    }

    void fewerTrianglesThanLayersAllStay()
    {
        std::vector<std::uint32_t> indices{0, 1, 2, 3, 4, 5};
        orderTopDown(indices, std::array{0.0F, 0.0F, 0.0F, 1.0F, 1.0F, 1.0F});
        QCOMPARE(indices, (std::vector<std::uint32_t>{3, 4, 5, 0, 1, 2}));
    }
};

VIEWFIT_SUITE(DrawOrderTest, runHeadless);

#include "DrawOrderTest.moc"
