#include "decode_cost.h"

#include "shader_variants.h"

#include "baked_shader.h"
#include "buffer_shader.h"
#include "headless_device.h"
#include "pipeline.h"
#include "random_asset.h"
#include "shader_compiler.h"
#include "side_textures.h"

#include <fmt/format.h>

#include <chrono>
#include <ctime>
#include <random>

namespace nntc {
namespace {

/// Between two mips, so that every sample is trilinear. The store depends on every output and all but never happens.
/// A negative number would let a compiler see from the clamps that it cannot.
constexpr std::string_view costShader = R"(#version 450
#ifdef COOPERATIVE
#extension GL_NV_cooperative_vector : require
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
#endif
layout(local_size_x = 16, local_size_y = 16) in;
layout(binding = 0) writeonly buffer Sink {{ vec3 sink; }};
layout(binding = 1) readonly buffer Weights {{ uint cooperativeWeights[]; }};
const float stride = 1.25 / {0};
#define dFdx(uv) vec2(stride, 0.0)
#define dFdy(uv) vec2(0.0, stride)
{1}
void main() {{
    vec2 uv = stride * vec2(gl_GlobalInvocationID.xy);
    {2}
    if (sum.x * sum.y * sum.z == 0.123456)
        sink = sum;
}})";

constexpr std::string_view plainLibrary = R"(
vec3 unpackNormal(vec4 texel) {
    vec2 xy = 2.0 * texel.xy - 1.0;
    return vec3(xy, sqrt(max(1.0 - dot(xy, xy), 0.0)));
})";

struct CostTexture {
    std::string name;
    bool isArray;
    std::shared_ptr<GpuTexture> texture;
};

/// What a timed shader reads.
struct CostInputs {
    std::vector<CostTexture> textures;
    std::shared_ptr<const GpuBuffer> constants;
    std::shared_ptr<const GpuBuffer> halfWeights;
    /// Of the largest texture.
    int width = 0;
};

bool runsOnCpu(const HeadlessDevice& device) {
    return device.handles().properties().deviceType == VK_PHYSICAL_DEVICE_TYPE_CPU;
}

/// The median milliseconds to shade every pixel once. For a software device they are summed over its threads.
double timeShader(HeadlessDevice& device, const CostInputs& inputs, std::string_view library, std::string_view body,
                  bool cooperative = false) {
    const RenderDevice& handles = device.handles();
    const int side = costSide(device);
    const auto sampler = createSampler(handles.device, {{true, true}});
    const GpuBuffer spare(handles, std::vector<std::byte>(16));
    std::vector bindings{
        bufferBinding(spare, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER),
        bufferBinding(inputs.halfWeights ? *inputs.halfWeights : spare, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER),
        bufferBinding(inputs.constants ? *inputs.constants : spare)};
    std::string declarations;
    for (const auto& [name, isArray, texture] : inputs.textures) {
        declarations += fmt::format("layout(binding = {}) uniform sampler2D{} {};\n", bindings.size(),
                                    isArray ? "Array" : "", name);
        bindings.push_back({VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, {sampledImage(*texture, sampler)}});
    }
    declarations += library;
    const BindingLayout layout(handles.device, bindings);
    const auto module =
        createShaderModule(handles.device, compileShader(fmt::format(costShader, inputs.width, declarations, body),
                                                         ShaderStage::Compute, {.cooperativeVectors = cooperative}));
    const VkComputePipelineCreateInfo info{.sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
                                           .stage = {VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO, nullptr, 0,
                                                     VK_SHADER_STAGE_COMPUTE_BIT, module.get(), "main"},
                                           .layout = layout.pipelineLayout()};
    VkPipeline made = VK_NULL_HANDLE;
    checkVulkan(vkCreateComputePipelines(handles.device, VK_NULL_HANDLE, 1, &info, nullptr, &made));
    const auto pipeline = ownObject(handles.device, made, vkDestroyPipeline);

    const auto timeOnce = [&] {
        KeepAlive keep;
        const std::clock_t start = std::clock();
        const double time = device.run([&](VkCommandBuffer commands) {
            for (const CostTexture& input : inputs.textures)
                input.texture->upload(commands, keep);
            vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, made);
            layout.bind(commands, VK_PIPELINE_BIND_POINT_COMPUTE, bindings, keep);
            vkCmdDispatch(commands, side / 16, side / 16, 1);
        });
        // Lavapipe's timestamps do not wait for a dispatch.
        return runsOnCpu(device) ? 1000.0 * double(std::clock() - start) / CLOCKS_PER_SEC : time;
    };
    // A GPU that has idled takes seconds of steady work to reach its clock.
    static std::chrono::steady_clock::time_point lastWork;
    const bool hasIdled = std::chrono::steady_clock::now() - lastWork > std::chrono::seconds(1);
    for (double busy = 0; hasIdled && !runsOnCpu(device) && busy < 2000;)
        busy += timeOnce();
    std::vector<double> times(runsOnCpu(device) ? 7 : 101);
    std::ranges::generate(times, timeOnce);
    lastWork = std::chrono::steady_clock::now();
    std::ranges::sort(times);
    return times[times.size() / 2];
}

/// Noise: BC5 for a normal map, BC4 for a grey one, and otherwise BC1.
CostInputs plainMaps(const RenderDevice& device, const Asset& asset) {
    std::minstd_rand random;
    const Size size = asset.fine.size();
    CostInputs inputs;
    inputs.width = size.width;
    for (const AssetMap& map : asset.maps) {
        const bool normal = isNormal(map.entry.role());
        // BC1's blocks are as large as BC4's.
        const TexelFormat format = normal ? TexelFormat::BC5 : TexelFormat::BC4;
        std::array<std::vector<std::uint8_t>, 2> mips;
        for (const int mip : {0, 1})
            std::generate_n(std::back_inserter(mips[mip]), mipBytes(format, size.atMip(mip)), std::ref(random));
        const VkFormat stored = normal || memberWidth(map) == 1 ? vulkanFormat(format) : VK_FORMAT_BC1_RGB_SRGB_BLOCK;
        inputs.textures.push_back({fmt::format("map{}", inputs.textures.size()), false,
                                   std::make_shared<GpuTexture>(device, stored, size, mips)});
    }
    return inputs;
}

CostInputs stagedInputs(HeadlessDevice& device, const std::shared_ptr<const Asset>& asset) {
    const auto staged = SideStager(device.handles()).stage(asset);
    CostInputs inputs{{}, staged->constants, staged->halfWeights, asset->fine.size().width};
    const std::vector<TextureSlot> slots = shaderTextures(asset->layout());
    for (std::size_t index = 0; index < slots.size(); ++index)
        if (std::ranges::count(inputs.textures, slots[index].name(), &CostTexture::name) == 0)
            inputs.textures.push_back({slots[index].name(), slots[index].isArray, staged->textures[index]});
    return inputs;
}

/// Defines `sum` from each map's value. Grey maps go to each component in turn.
std::string sumOfMaps(const Asset& asset, const std::function<std::string(std::size_t)>& valueOf) {
    std::string text = "\nvec3 sum = vec3(0);";
    for (std::size_t map = 0; map < asset.maps.size(); ++map)
        text += fmt::format("sum.{} += {};", memberWidth(asset.maps[map]) == 3 ? "xyz" : std::string(1, "xyz"[map % 3]),
                            valueOf(map));
    return text;
}

Asset fiveRandomMaps(const HeadlessDevice& device, const Layout& layout) {
    test::AssetShape shape{.size = {costSide(device), costSide(device)},
                           .c0 = layout.c0,
                           .c1 = layout.c1,
                           .taps = layout.taps,
                           .productTaps = layout.productTaps,
                           .coarse = layout.coarse};
    shape.maps.insert(shape.maps.end(), {test::roleMap("occlusion"), test::roleMap("height")});
    return test::randomAsset(shape);
}

void printLayoutCosts(HeadlessDevice& device, std::string_view name, const Layout& layout) {
    const auto asset = std::make_shared<const Asset>(fiveRandomMaps(device, layout));
    const CostInputs inputs = stagedInputs(device, asset);
    std::vector<std::string> arguments;
    for (const TextureSlot& slot : shaderTextures(layout))
        arguments.push_back(slot.name());

    // Every map takes halves and no weight is dropped, whatever the noise is.
    BakedDecoder halved = bakedDecoder(*asset);
    halved.halves.flip();
    fmt::print("{}\tsamples {}", name, layout.samples());
    printBakedCosts(device, asset, halved);

    const std::string library = fmt::format("layout(binding = 2) uniform Constants {{ vec4 constants[{}]; }};\n{}\n"
                                            "vec4 nntcConstant(int index) {{ return constants[index]; }}\n",
                                            ConstantsPlan(layout).vectors, bufferShader(layout, ShaderLanguage::Glsl));
    // `stored` gives map N.
    const auto body = [&](std::string_view prepare, std::string_view stored) {
        return fmt::format(
            "NntcLatents latents = nntcSample({}, uv); {}\n#define STORED(N) {}\n"
            "vec3 sum = nntcSrgbToLinear(STORED(0)) + STORED(1) + vec3(STORED(2).r, STORED(3).r, STORED(4).r);",
            fmt::join(arguments, ", "), prepare, stored);
    };
    fmt::print("\tbuffer-fed {:.3f}", timeShader(device, inputs, library, body("", "nntcStored(latents, N)")));
    if (inputs.halfWeights)
        fmt::print("\tcooperative {:.3f}",
                   timeShader(device, inputs, library + cooperativeShader(),
                              body("nntcCooperativeDecode(latents);", "nntcCooperativeMap(N)"), true));
    fmt::print("\n");
    std::fflush(stdout);
}

} // namespace

int costSide(const HeadlessDevice& device) {
    return runsOnCpu(device) ? 512 : 4096;
}

double plainCost(HeadlessDevice& device, const Asset& asset) {
    const auto valueOf = [&](std::size_t index) {
        const AssetMap& map = asset.maps[index];
        const std::string texel = fmt::format("textureGrad(map{}, uv, dFdx(uv), dFdy(uv))", index);
        return isNormal(map.entry.role()) ? "unpackNormal(" + texel + ')'
                                          : texel + (memberWidth(map) == 3 ? ".rgb" : ".r");
    };
    return timeShader(device, plainMaps(device.handles(), asset), plainLibrary, sumOfMaps(asset, valueOf));
}

void printBakedCosts(HeadlessDevice& device, const std::shared_ptr<const Asset>& asset, const BakedDecoder& tuned) {
    const CostInputs inputs = stagedInputs(device, asset);
    const std::vector<ShaderVariant> variants = shaderVariants(*asset, tuned);
    const std::string sum =
        sumOfMaps(*asset, [&](std::size_t map) { return "maps." + variants[0].shader.members[map]; });
    for (const auto& [label, shader] : variants)
        fmt::print("\t{} {:.3f}", label,
                   timeShader(device, inputs, shader.source, decodeStatement(*asset, shader, "uv") + sum));
    const int map = mapForAPass(*asset);
    const BakedShader& shader = variants[1].shader;
    fmt::print("\t{} alone {:.3f}", shader.members[map],
               timeShader(device, inputs, shader.source,
                          passStatement(*asset, shader, map, "uv") +
                              fmt::format("vec3 sum = vec3(maps.{});", shader.members[map])));
}

void printDecodeCosts() {
    std::optional<HeadlessDevice> device;
    try {
        device.emplace(OffscreenOptions{.cooperativeVectors = true});
    } catch (const Error& error) {
        fmt::print("# {}\n", error.what());
        device.emplace();
    }
    const int side = costSide(*device);
    fmt::print("# ms for {0}x{0} pixels on {1}\n", side, device->name());
    const Asset plain = fiveRandomMaps(*device, Layout{1, 4});
    fmt::print("plain BC\t{:.3f}\n", plainCost(*device, plain));
    for (const auto& [name, layout] : namedLayouts())
        printLayoutCosts(*device, name, layout);
    for (const Layout& layout : {Layout{1, 4}, Layout{2, 8}, Layout{4, 8}})
        printLayoutCosts(*device, fmt::format("C0 {}, C1 {} in bytes", layout.c0, layout.c1), layout);
    fmt::print("plain BC again\t{:.3f}\n", plainCost(*device, plain));
}

} // namespace nntc
