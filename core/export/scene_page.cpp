#include "scene_page.h"

#include "error.h"
#include "file_set.h"
#include "page_scripts.h"
#include "source_text.h"
#include "text.h"
#include "web_files.h"

#include <nlohmann/json.hpp>

namespace nntc {
namespace {

nlohmann::json memoryJson(const PageMemory& memory) {
    return {{"nntc", memory.bytes}, {"rgba8", memory.rgba8Bytes}, {"plainBc", memory.plainBcBytes}};
}

nlohmann::json figuresJson(const PageFigures& figures) {
    nlohmann::json rows = nlohmann::json::array();
    for (const PageRow& row : figures.rows)
        rows.push_back({{"name", row.name},
                        {"layout", row.layout},
                        {"size", {row.size.width, row.size.height}},
                        {"memory", memoryJson(row.memory)},
                        {"psnr", row.psnr ? nlohmann::json(*row.psnr) : nlohmann::json()}});
    return {{"rows", rows},
            {"memory", memoryJson(figures.total)},
            {"download", {{"nntc", figures.downloadBytes}, {"input", figures.inputDownloadBytes}}}};
}

nlohmann::json embeddedScene(std::span<const ExportedFile> scene) {
    std::size_t bytes = 0;
    for (const ExportedFile& file : scene)
        bytes += file.bytes.size();
    nlohmann::json files = nlohmann::json::object();
    if (bytes <= largestEmbeddedBytes)
        for (const ExportedFile& file : scene) {
            const std::u8string path = file.path.generic_u8string();
            files[std::string(path.begin(), path.end())] = dataUrl("application/octet-stream", asText(file.bytes));
        }
    return files;
}

} // namespace

ExportedFile scenePage(std::span<const ExportedFile> scene, const PageFigures& figures) {
    NNTC_REQUIRE(!scene.empty());
    const std::filesystem::path& path = scene.front().path;
    const nlohmann::json embedded{{"scene", utf8(path.filename())},
                                  {"files", embeddedScene(scene)},
                                  {"figures", figuresJson(figures)},
                                  {"modules", embeddedModules("scene_view.js")}};
    const std::string scripts = jsonScript(R"(type="application/json" id="embedded")", embedded) + "<script src=\"" +
                                dataUrl("text/javascript", webFiles().at("web/scene_page.js")) + "\"></script>";
    const std::string page(webFiles().at("web/scene.html"));
    return {pathFromUtf8(utf8(path.stem()) + "_web") / "index.html",
            toBytes(replaceAll(page, R"(<script src="scene_page.js"></script>)", scripts))};
}

} // namespace nntc
