#include "formats/text/Table.h"

#include <QTest>
#include <nlohmann/json.hpp>

using namespace viewfit;
using Json = nlohmann::ordered_json;

class TableTest : public QObject
{
    Q_OBJECT

private slots:
    void alignsColumnsByCharacter()
    {
        const Json rows{{{"name", "é×é"}, {"n", 1.234567}}, {{"name", "longer"}, {"n", nullptr}}};
        QCOMPARE(toTable(rows), "name    n\né×é     1.2346\nlonger  -\n");
    }

    void listsAnObjectsFields()
    {
        const Json object{{"box", {{"min", {1, 2.5}}}}, {"clips", Json::array({"a", "b\033[2J"})}};
        QCOMPARE(toTable(object), "box.min  1, 2.5\nclips    a; b\uFFFD[2J\n");
    }

    void csvKeepsTextAsText()
    {
        const Json row{
            {"a", "=1+1"}, {"b", "say \"hi\", twice"}, {"c", -0.1234567}, {"d", nullptr}, {"e", {"@x"}}};
        QCOMPARE(toCsv(row), "a,b,c,d,e\n'=1+1,\"say \"\"hi\"\", twice\",-0.1234567,,'@x\n");
    }
};

QTEST_APPLESS_MAIN(TableTest)
#include "TableTest.moc"
