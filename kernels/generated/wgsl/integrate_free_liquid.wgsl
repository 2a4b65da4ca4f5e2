@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(20) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(26) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(30) var<storage, read_write> impulse_sums_: array<atomic<i32>>;
@group(0) @binding(32) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(33) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(40) var<storage, read> pressure_point_: array<vec4u>;
@group(0) @binding(41) var<storage, read> density_state_: array<vec2u>;
@group(0) @binding(45) var<storage, read> state_: array<vec4u>;
@group(0) @binding(46) var<storage, read_write> point_: array<vec4u>;
@group(0) @binding(49) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(50) var<storage, read_write> motion_next_: array<vec4u>;
fn wide_from_float(x: f32) -> vec2u {
	let size = trunc(abs(x));
	let high = floor(size * 0x1p-32f);
	return negate_if(vec2u(u32(size - high * 0x1p32f), u32(high)), x < 0.0);
}
fn negate_if(x: vec2u, negates: bool) -> vec2u {
	return select(x, wide_add(~x, vec2u(1u, 0u)), negates);
}
fn wide_add(a: vec2u, b: vec2u) -> vec2u {
	return a + b + vec2u(0u, u32(a.x > ~b.x));
}
fn rotate_in(high: u32, low: u32, count: u32) -> u32 {
	return (high << (count & 31u)) | ((low >> 1u) >> (~count & 31u));
}
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var local0: array<u32, 8>;
	var local1: array<u32, 8>;
	var stack: array<u32, 41>;
	let v1 = signature_[0u].x;
	let v2 = ((v1 + 4294967295u) >> 7u);
	var v3 = u32();
	var v4 = true;
	if ((signature_[0u].y & 1u) != 0u) {
		v3 = (v2 - block);
		v4 = false;
	}
	var v5 = v3;
	if v4 {
		v5 = block;
	}
	let v6 = ((v5 << 7u) + lane);
	if ((v5 <= v2) & (v6 < v1)) {
		let v7 = bitcast<f32>(signature_[0u].z);
		let v8 = bitcast<f32>(signature_[1u].x);
		let v9 = bitcast<f32>(signature_[1u].y);
		let v10 = bitcast<f32>(signature_[1u].w);
		let v11 = bitcast<f32>(signature_[2u].x);
		let v12 = bitcast<f32>(signature_[2u].y);
		let v13 = signature_[2u].z;
		let v14 = bitcast<f32>(signature_[2u].w);
		let v15 = bitcast<f32>(signature_[3u].x);
		let v16 = bitcast<f32>(signature_[3u].y);
		let v17 = bitcast<f32>(signature_[3u].z);
		let v18 = bitcast<f32>(signature_[3u].w);
		let v19 = bitcast<f32>(signature_[4u].x);
		let v20 = bitcast<f32>(signature_[4u].y);
		let v21 = bitcast<f32>(signature_[4u].z);
		let v22 = bitcast<f32>(signature_[4u].w);
		let v23 = bitcast<f32>(signature_[5u].x);
		let v24 = bitcast<f32>(signature_[5u].y);
		let v25 = bitcast<f32>(signature_[5u].z);
		let v26 = bitcast<f32>(signature_[5u].w);
		let v27 = bitcast<f32>(signature_[6u].x);
		let v28 = bitcast<f32>(signature_[6u].y);
		let v29 = bitcast<f32>(signature_[6u].z);
		let v30 = bitcast<f32>(signature_[6u].w);
		let v31 = bitcast<f32>(signature_[7u].x);
		let v32 = bitcast<f32>(signature_[7u].y);
		let v33 = bitcast<f32>(signature_[7u].z);
		let v34 = bitcast<f32>(signature_[7u].w);
		let v35 = signature_[8u].z;
		let v36 = signature_[10u].x;
		let v37 = signature_[13u].x;
		let v38 = signature_[15u].x;
		let v39 = signature_[16u].x;
		let v40 = signature_[17u].x;
		let v41 = signature_[17u].z;
		let v42 = bitcast<f32>(signature_[18u].x);
		let v43 = bitcast<f32>(signature_[18u].y);
		let v44 = bitcast<f32>(signature_[18u].w);
		let v45 = signature_[19u].z;
		let v46 = signature_[20u].x;
		let v47 = signature_[20u].z;
		let v48 = signature_[22u].x;
		let v49 = signature_[22u].z;
		let v50 = signature_[23u].x;
		let v51 = signature_[24u].z;
		let v52 = signature_[25u].x;
		let v53 = state_[v49];
		if (v6 < v53.x) {
			let v54 = signature_[16u].z;
			let v55 = v54 * 4u + v6;
			let v56 = neighbor_count_[v55];
			var v57 = u32();
			var v58 = f32();
			var v59 = f32();
			var v60 = f32();
			var v61 = false;
			var v62 = true;
			if ((v56 & 3221225472u) != 1073741824u) {
				let v63 = (v7 * 2f);
				let v64 = (1f / v63);
				let v65 = (v64 * 0.43478262f);
				let v66 = v46 + v6;
				let v67 = pressure_point_[v66];
				let v68 = bitcast<f32>(v67.x);
				let v69 = bitcast<f32>(v67.y);
				let v70 = bitcast<f32>(v67.z);
				let v71 = bitcast<f32>(v67.w);
				let v72 = (v71 * min(max(((v71 * 4f) + 3f), 0f), 1f));
				let v73 = v51 + v6;
				let v74 = motion_[v73];
				let v75 = bitcast<f32>(v74.x);
				let v76 = bitcast<f32>(v74.y);
				let v77 = bitcast<f32>(v74.z);
				let v78 = v36 + ((v74.w >> 24u) & 15u) * 6u;
				let v79 = v47 * 2u + v6;
				let v80 = density_state_[v79];
				let v81 = bitcast<f32>(v80.y);
				let v82 = max(bitcast<f32>(v80.x), 1f);
				let v83 = (1f / (v82 * v82));
				let v84 = (signature_[22u].y == 0u);
				let v85 = select(0f, v83, v84);
				let v86 = (v64 * v64);
				let v87 = (v13 == 0u);
				let v88 = (v86 * (v86 * (select(4.4444447f, 3.2258065f, v87) * v85)));
				let v89 = bitcast<f32>(materials_[v78 + 1u].y);
				let v90 = select(0.07846711f, 0.05230768f, v87);
				let v91 = ((v86 * v90) * max(((v63 * (v42 * 0.02f)) - (v89 * (v83 * 1e+01f))), 0f));
				let v92 = select((v56 & 1073741823u), 0u, (v56 == 4294967295u));
				let v93 = v39 + v6;
				let v94 = neighbors_[v93 * 4u];
				let v95 = neighbors_[v93 * 4u + 1u];
				let v96 = neighbors_[v93 * 4u + 2u];
				let v97 = neighbors_[v93 * 4u + 3u];
				let v98 = (v41 > 2097152u);
				var v99 = 0u;
				if v98 {
					let v100 = v39 + u32(i32(((v41 << 2u) * ((v40 + 5u) / 6u))) >> 2u);
					let v101 = v100 * 4u + v6;
					let v102 = neighbors_[v101];
					v99 = v102;
				}
				var v103 = 0f;
				var v104 = 0f;
				var v105 = 0f;
				var v106 = 0f;
				var v107 = 0f;
				var v108 = 0f;
				var v109 = 0f;
				var v110 = 0f;
				var v111 = 0f;
				if (v92 != 0u) {
					let v112 = (((v40 + 5u) / 6u) << 2u);
					let v113 = (v63 * (v63 * 1e-06f));
					let v114 = (v89 * v88);
					let v115 = (((v92 + 4294967295u) / 6u) + 1u);
					let v116 = v39 * 4u + v6;
					var v117 = v97;
					var v118 = v96;
					var v119 = v95;
					var v120 = v94;
					var v121 = 0u;
					var v122 = 1u;
					var v123 = v99;
					var v124 = 0f;
					var v125 = 0f;
					var v126 = 0f;
					var v127 = 0f;
					var v128 = 0f;
					var v129 = 0f;
					var v130 = 0f;
					var v131 = 0f;
					var v132 = 0f;
					var v133 = f32();
					var v134 = f32();
					var v135 = f32();
					var v136 = f32();
					var v137 = f32();
					var v138 = f32();
					var v139 = f32();
					var v140 = f32();
					var v141 = f32();
					loop {
						let v142 = v117;
						let v143 = v118;
						let v144 = v119;
						let v145 = v120;
						let v146 = v121;
						let v147 = v122;
						let v148 = v123;
						let v149 = v124;
						let v150 = v125;
						let v151 = v126;
						let v152 = v127;
						let v153 = v128;
						let v154 = v129;
						let v155 = v130;
						let v156 = v131;
						let v157 = v132;
						let v158 = (v145 & 2097151u);
						let v159 = (rotate_in(v144, v145, 11u) & 2097151u);
						let v160 = (v144 >> 10u);
						let v161 = (v143 & 2097151u);
						let v162 = (rotate_in(v142, v143, 11u) & 2097151u);
						let v163 = (v142 >> 10u);
						var v164 = v163;
						var v165 = v162;
						var v166 = v161;
						var v167 = v160;
						var v168 = v159;
						var v169 = v158;
						if (v148 != 0u) {
							v164 = (((v148 << 1u) & 31457280u) | v163);
							v165 = (((v148 << 5u) & 31457280u) | v162);
							v166 = (((v148 << 9u) & 31457280u) | v161);
							v167 = (((v148 << 13u) & 31457280u) | v160);
							v168 = (((v148 << 17u) & 31457280u) | v159);
							v169 = (((v148 << 21u) & 31457280u) | v158);
						}
						let v170 = (v146 + 6u);
						var v171 = v142;
						var v172 = v143;
						var v173 = v144;
						var v174 = v145;
						var v175 = v148;
						if (v170 < v92) {
							let v176 = v93 + (v147 * v41);
							let v177 = neighbors_[v176 * 4u];
							let v178 = neighbors_[v176 * 4u + 1u];
							let v179 = neighbors_[v176 * 4u + 2u];
							let v180 = neighbors_[v176 * 4u + 3u];
							var v181 = 0u;
							if v98 {
								let v182 = v116 + ((v147 + v112) * v41);
								let v183 = neighbors_[v182];
								v181 = v183;
							}
							v171 = v180;
							v172 = v179;
							v173 = v178;
							v174 = v177;
							v175 = v181;
						}
						let v184 = v46 + v169;
						let v185 = pressure_point_[v184];
						let v186 = bitcast<f32>(v185.w);
						let v187 = (bitcast<f32>(v185.x) - v68);
						let v188 = (bitcast<f32>(v185.y) - v69);
						let v189 = (bitcast<f32>(v185.z) - v70);
						let v190 = ((v187 * v187) + ((v188 * v188) + (v113 + (v189 * v189))));
						let v191 = min(max((1f - (v65 * sqrt(v190))), 0f), 1f);
						let v192 = (0.5f - v191);
						let v193 = ((v192 * ((v192 * ((v192 * ((v192 * ((v192 * ((v192 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v194 = ((v191 * v191) * v193);
						let v195 = (v186 * v194);
						let v196 = v51 + v169;
						let v197 = motion_[v196];
						let v198 = min(max((1f - ((v86 * v190) * 0.20661156f)), 0f), 1f);
						let v199 = (v198 * v198);
						let v200 = ((((v187 * (bitcast<f32>(v197.x) - v75)) + (v188 * (bitcast<f32>(v197.y) - v76))) + (v189 * (bitcast<f32>(v197.z) - v77))) * ((v114 * (v199 * v199)) + ((1f / v190) * ((v91 * (min(max((min(v186, v72) * (-2e+03f)), 0f), 7f) + 1f)) * v194))));
						let v201 = v46 + v168;
						let v202 = pressure_point_[v201];
						let v203 = bitcast<f32>(v202.w);
						let v204 = (bitcast<f32>(v202.x) - v68);
						let v205 = (bitcast<f32>(v202.y) - v69);
						let v206 = (bitcast<f32>(v202.z) - v70);
						let v207 = ((v204 * v204) + ((v205 * v205) + (v113 + (v206 * v206))));
						let v208 = min(max((1f - (v65 * sqrt(v207))), 0f), 1f);
						let v209 = (0.5f - v208);
						let v210 = ((v209 * ((v209 * ((v209 * ((v209 * ((v209 * ((v209 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v211 = ((v208 * v208) * v210);
						let v212 = (v203 * v211);
						let v213 = v51 + v168;
						let v214 = motion_[v213];
						let v215 = min(max((1f - ((v86 * v207) * 0.20661156f)), 0f), 1f);
						let v216 = (v215 * v215);
						let v217 = ((((v204 * (bitcast<f32>(v214.x) - v75)) + (v205 * (bitcast<f32>(v214.y) - v76))) + (v206 * (bitcast<f32>(v214.z) - v77))) * ((v114 * (v216 * v216)) + ((1f / v207) * ((v91 * (min(max((min(v203, v72) * (-2e+03f)), 0f), 7f) + 1f)) * v211))));
						let v218 = v46 + v167;
						let v219 = pressure_point_[v218];
						let v220 = bitcast<f32>(v219.w);
						let v221 = (bitcast<f32>(v219.x) - v68);
						let v222 = (bitcast<f32>(v219.y) - v69);
						let v223 = (bitcast<f32>(v219.z) - v70);
						let v224 = ((v221 * v221) + ((v222 * v222) + (v113 + (v223 * v223))));
						let v225 = min(max((1f - (v65 * sqrt(v224))), 0f), 1f);
						let v226 = (0.5f - v225);
						let v227 = ((v226 * ((v226 * ((v226 * ((v226 * ((v226 * ((v226 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v228 = ((v225 * v225) * v227);
						let v229 = (v220 * v228);
						let v230 = v51 + v167;
						let v231 = motion_[v230];
						let v232 = min(max((1f - ((v86 * v224) * 0.20661156f)), 0f), 1f);
						let v233 = (v232 * v232);
						let v234 = ((((v221 * (bitcast<f32>(v231.x) - v75)) + (v222 * (bitcast<f32>(v231.y) - v76))) + (v223 * (bitcast<f32>(v231.z) - v77))) * ((v114 * (v233 * v233)) + ((1f / v224) * ((v91 * (min(max((min(v220, v72) * (-2e+03f)), 0f), 7f) + 1f)) * v228))));
						let v235 = v46 + v166;
						let v236 = pressure_point_[v235];
						let v237 = bitcast<f32>(v236.w);
						let v238 = (bitcast<f32>(v236.x) - v68);
						let v239 = (bitcast<f32>(v236.y) - v69);
						let v240 = (bitcast<f32>(v236.z) - v70);
						let v241 = ((v238 * v238) + ((v239 * v239) + (v113 + (v240 * v240))));
						let v242 = min(max((1f - (v65 * sqrt(v241))), 0f), 1f);
						let v243 = (0.5f - v242);
						let v244 = ((v243 * ((v243 * ((v243 * ((v243 * ((v243 * ((v243 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v245 = ((v242 * v242) * v244);
						let v246 = (v237 * v245);
						let v247 = v51 + v166;
						let v248 = motion_[v247];
						let v249 = min(max((1f - ((v86 * v241) * 0.20661156f)), 0f), 1f);
						let v250 = (v249 * v249);
						let v251 = ((((v238 * (bitcast<f32>(v248.x) - v75)) + (v239 * (bitcast<f32>(v248.y) - v76))) + (v240 * (bitcast<f32>(v248.z) - v77))) * ((v114 * (v250 * v250)) + ((1f / v241) * ((v91 * (min(max((min(v237, v72) * (-2e+03f)), 0f), 7f) + 1f)) * v245))));
						let v252 = v46 + v165;
						let v253 = pressure_point_[v252];
						let v254 = bitcast<f32>(v253.w);
						let v255 = (bitcast<f32>(v253.x) - v68);
						let v256 = (bitcast<f32>(v253.y) - v69);
						let v257 = (bitcast<f32>(v253.z) - v70);
						let v258 = ((v255 * v255) + ((v256 * v256) + (v113 + (v257 * v257))));
						let v259 = min(max((1f - (v65 * sqrt(v258))), 0f), 1f);
						let v260 = (0.5f - v259);
						let v261 = ((v260 * ((v260 * ((v260 * ((v260 * ((v260 * ((v260 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v262 = ((v259 * v259) * v261);
						let v263 = (v254 * v262);
						let v264 = v51 + v165;
						let v265 = motion_[v264];
						let v266 = min(max((1f - ((v86 * v258) * 0.20661156f)), 0f), 1f);
						let v267 = (v266 * v266);
						let v268 = ((((v255 * (bitcast<f32>(v265.x) - v75)) + (v256 * (bitcast<f32>(v265.y) - v76))) + (v257 * (bitcast<f32>(v265.z) - v77))) * ((v114 * (v267 * v267)) + ((1f / v258) * ((v91 * (min(max((min(v254, v72) * (-2e+03f)), 0f), 7f) + 1f)) * v262))));
						let v269 = v46 + v164;
						let v270 = pressure_point_[v269];
						let v271 = bitcast<f32>(v270.w);
						let v272 = (bitcast<f32>(v270.x) - v68);
						let v273 = (bitcast<f32>(v270.y) - v69);
						let v274 = (bitcast<f32>(v270.z) - v70);
						let v275 = ((v272 * v272) + ((v273 * v273) + (v113 + (v274 * v274))));
						let v276 = min(max((1f - (v65 * sqrt(v275))), 0f), 1f);
						let v277 = (0.5f - v276);
						let v278 = ((v277 * ((v277 * ((v277 * ((v277 * ((v277 * ((v277 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v279 = ((v276 * v276) * v278);
						let v280 = ((((((v149 + (v187 * v194)) + (v204 * v211)) + (v221 * v228)) + (v238 * v245)) + (v255 * v262)) + (v272 * v279));
						let v281 = ((((((v150 + (v188 * v194)) + (v205 * v211)) + (v222 * v228)) + (v239 * v245)) + (v256 * v262)) + (v273 * v279));
						let v282 = ((((((v151 + (v189 * v194)) + (v206 * v211)) + (v223 * v228)) + (v240 * v245)) + (v257 * v262)) + (v274 * v279));
						let v283 = (v271 * v279);
						let v284 = ((((((v152 + (v187 * v195)) + (v204 * v212)) + (v221 * v229)) + (v238 * v246)) + (v255 * v263)) + (v272 * v283));
						let v285 = ((((((v153 + (v188 * v195)) + (v205 * v212)) + (v222 * v229)) + (v239 * v246)) + (v256 * v263)) + (v273 * v283));
						let v286 = ((((((v154 + (v189 * v195)) + (v206 * v212)) + (v223 * v229)) + (v240 * v246)) + (v257 * v263)) + (v274 * v283));
						let v287 = v51 + v164;
						let v288 = motion_[v287];
						let v289 = min(max((1f - ((v86 * v275) * 0.20661156f)), 0f), 1f);
						let v290 = (v289 * v289);
						let v291 = ((((v272 * (bitcast<f32>(v288.x) - v75)) + (v273 * (bitcast<f32>(v288.y) - v76))) + (v274 * (bitcast<f32>(v288.z) - v77))) * ((v114 * (v290 * v290)) + ((1f / v275) * ((v91 * (min(max((min(v271, v72) * (-2e+03f)), 0f), 7f) + 1f)) * v279))));
						let v292 = ((((((v155 + (v187 * v200)) + (v204 * v217)) + (v221 * v234)) + (v238 * v251)) + (v255 * v268)) + (v272 * v291));
						let v293 = ((((((v156 + (v188 * v200)) + (v205 * v217)) + (v222 * v234)) + (v239 * v251)) + (v256 * v268)) + (v273 * v291));
						let v294 = ((((((v157 + (v189 * v200)) + (v206 * v217)) + (v223 * v234)) + (v240 * v251)) + (v257 * v268)) + (v274 * v291));
						if (v147 == v115) {
							v133 = v280;
							v134 = v281;
							v135 = v282;
							v136 = v284;
							v137 = v285;
							v138 = v286;
							v139 = v292;
							v140 = v293;
							v141 = v294;
							break;
						}
						else {
							v117 = v171;
							v118 = v172;
							v119 = v173;
							v120 = v174;
							v121 = v170;
							v122 = (v147 + 1u);
							v123 = v175;
							v124 = v280;
							v125 = v281;
							v126 = v282;
							v127 = v284;
							v128 = v285;
							v129 = v286;
							v130 = v292;
							v131 = v293;
							v132 = v294;
							continue;
						}
					}
					v103 = v133;
					v104 = v134;
					v105 = v135;
					v106 = v136;
					v107 = v137;
					v108 = v138;
					v109 = v139;
					v110 = v140;
					v111 = v141;
				}
				let v295 = (v64 * v90);
				let v296 = (v295 * v103);
				let v297 = (v295 * v104);
				let v298 = (v295 * v105);
				let v299 = ((v295 * v106) + (v72 * v296));
				let v300 = ((v295 * v107) + (v72 * v297));
				let v301 = ((v295 * v108) + (v72 * v298));
				let v302 = (min(v72, v81) - (abs((v72 - v81)) * 0.7f));
				var v303 = 0f;
				if ((v74.w & 1073741824u) != 0u) {
					v303 = min(max((min((v81 * (-1.5f)), 0.008f) - v81), 0f), min((min(((v7 * 4e+02f) * sqrt((((v10 * v10) + (v11 * v11)) + (v12 * v12)))), 101f) / (v42 * v42)), 0.07f));
				}
				let v304 = (v7 * 3.2f);
				let v305 = (v35 != 0u);
				var v306 = 0u;
				if v305 {
					let v307 = (v8 + v9);
					let v308 = (((v29 * v29) + (v30 * v30)) + (v31 * v31));
					var v309 = v22;
					var v310 = v21;
					var v311 = v20;
					var v312 = v19;
					var v313 = v18;
					var v314 = v17;
					var v315 = v14;
					var v316 = v15;
					var v317 = v16;
					if (!((abs(v307) * v308) < 1e-20f)) {
						let v318 = sqrt(v308);
						let v319 = (v318 * (-v307));
						let v320 = (1f / v318);
						let v321 = (v29 * v320);
						let v322 = (v30 * v320);
						let v323 = (v31 * v320);
						let v324 = (abs(v319) < 0.03f);
						var v325 = f32();
						var v326 = true;
						if (!v324) {
							v325 = sin(v319);
							v326 = false;
						}
						var v327 = v325;
						if v326 {
							v327 = (v319 * (1f - ((v319 * v319) / 6f)));
						}
						let v328 = select((1f - cos(v319)), (v319 * (v327 * 0.5f)), v324);
						let v329 = ((v16 * v322) - (v15 * v323));
						let v330 = ((v14 * v323) - (v16 * v321));
						let v331 = ((v15 * v321) - (v14 * v322));
						let v332 = ((v19 * v322) - (v18 * v323));
						let v333 = ((v17 * v323) - (v19 * v321));
						let v334 = ((v18 * v321) - (v17 * v322));
						let v335 = ((v22 * v322) - (v21 * v323));
						let v336 = ((v20 * v323) - (v22 * v321));
						let v337 = ((v21 * v321) - (v20 * v322));
						v309 = ((v22 + (v337 * v327)) + (((v321 * v336) - (v322 * v335)) * v328));
						v310 = ((v21 + (v336 * v327)) + (((v323 * v335) - (v321 * v337)) * v328));
						v311 = ((v20 + (v335 * v327)) + (((v322 * v337) - (v323 * v336)) * v328));
						v312 = ((v19 + (v334 * v327)) + (((v321 * v333) - (v322 * v332)) * v328));
						v313 = ((v18 + (v333 * v327)) + (((v323 * v332) - (v321 * v334)) * v328));
						v314 = ((v17 + (v332 * v327)) + (((v322 * v334) - (v323 * v333)) * v328));
						v315 = ((v14 + (v329 * v327)) + (((v322 * v331) - (v323 * v330)) * v328));
						v316 = ((v15 + (v330 * v327)) + (((v323 * v329) - (v321 * v331)) * v328));
						v317 = ((v16 + (v331 * v327)) + (((v321 * v330) - (v322 * v329)) * v328));
					}
					let v338 = (v68 - (v23 - (v307 * v26)));
					let v339 = (v69 - (v24 - (v307 * v27)));
					let v340 = (v70 - (v25 - (v307 * v28)));
					let v341 = ((v340 * v317) + ((v339 * v316) + (v338 * v315)));
					let v342 = (((v338 * v314) + (v339 * v313)) + (v340 * v312));
					let v343 = (((v338 * v311) + (v339 * v310)) + (v340 * v309));
					let v344 = (v32 - v304);
					let v345 = (v33 - v304);
					let v346 = (v34 - v304);
					var v347 = 0u;
					if (max(max((abs(v341) - v344), (abs(v342) - v345)), (abs(v343) - v346)) > 0f) {
						let v348 = (((select(0u, 2u, (v343 > v346)) | u32((v343 < (-v346)))) << 4u) | (((select(0u, 2u, (v342 > v345)) | u32((v342 < (-v345)))) << 2u) | (select(0u, 2u, (v341 > v344)) | u32((v341 < (-v344))))));
						v347 = v348;
					}
					v306 = v347;
				}
				let v349 = (v8 * v44);
				let v350 = ((v8 * v10) + (v349 * v109));
				let v351 = ((v8 * v11) + (v349 * v110));
				let v352 = ((v8 * v12) + (v349 * v111));
				var v353 = f32();
				var v354 = f32();
				var v355 = f32();
				var v356 = true;
				if (v306 != 0u) {
					let v357 = (v8 + v9);
					let v358 = (((v29 * v29) + (v30 * v30)) + (v31 * v31));
					var v359 = v22;
					var v360 = v21;
					var v361 = v20;
					var v362 = v19;
					var v363 = v18;
					var v364 = v17;
					var v365 = v14;
					var v366 = v15;
					var v367 = v16;
					if (!((abs(v357) * v358) < 1e-20f)) {
						let v368 = sqrt(v358);
						let v369 = (v368 * (-v357));
						let v370 = (1f / v368);
						let v371 = (v29 * v370);
						let v372 = (v30 * v370);
						let v373 = (v31 * v370);
						let v374 = (abs(v369) < 0.03f);
						var v375 = f32();
						var v376 = true;
						if (!v374) {
							v375 = sin(v369);
							v376 = false;
						}
						var v377 = v375;
						if v376 {
							v377 = (v369 * (1f - ((v369 * v369) / 6f)));
						}
						let v378 = select((1f - cos(v369)), (v369 * (v377 * 0.5f)), v374);
						let v379 = ((v16 * v372) - (v15 * v373));
						let v380 = ((v14 * v373) - (v16 * v371));
						let v381 = ((v15 * v371) - (v14 * v372));
						let v382 = ((v19 * v372) - (v18 * v373));
						let v383 = ((v17 * v373) - (v19 * v371));
						let v384 = ((v18 * v371) - (v17 * v372));
						let v385 = ((v22 * v372) - (v21 * v373));
						let v386 = ((v20 * v373) - (v22 * v371));
						let v387 = ((v21 * v371) - (v20 * v372));
						v359 = ((v22 + (v387 * v377)) + (((v371 * v386) - (v372 * v385)) * v378));
						v360 = ((v21 + (v386 * v377)) + (((v373 * v385) - (v371 * v387)) * v378));
						v361 = ((v20 + (v385 * v377)) + (((v372 * v387) - (v373 * v386)) * v378));
						v362 = ((v19 + (v384 * v377)) + (((v371 * v383) - (v372 * v382)) * v378));
						v363 = ((v18 + (v383 * v377)) + (((v373 * v382) - (v371 * v384)) * v378));
						v364 = ((v17 + (v382 * v377)) + (((v372 * v384) - (v373 * v383)) * v378));
						v365 = ((v14 + (v379 * v377)) + (((v372 * v381) - (v373 * v380)) * v378));
						v366 = ((v15 + (v380 * v377)) + (((v373 * v379) - (v371 * v381)) * v378));
						v367 = ((v16 + (v381 * v377)) + (((v371 * v380) - (v372 * v379)) * v378));
					}
					let v388 = (v68 - (v23 - (v357 * v26)));
					let v389 = (v69 - (v24 - (v357 * v27)));
					let v390 = (v70 - (v25 - (v357 * v28)));
					let v391 = ((v390 * v367) + ((v389 * v366) + (v388 * v365)));
					let v392 = (((v388 * v364) + (v389 * v363)) + (v390 * v362));
					let v393 = (((v388 * v361) + (v389 * v360)) + (v390 * v359));
					var v394 = v306;
					var v395 = 0u;
					var v396 = u32();
					var v397 = u32();
					var v398 = bool();
					loop {
						let v399 = v394;
						let v400 = v395;
						let v401 = countTrailingZeros(v399);
						let v402 = select(0f, 1f, (v401 < 2u));
						let v403 = select(0f, 1f, ((v401 & 30u) == 2u));
						let v404 = select(0f, 1f, (v401 > 3u));
						let v405 = ((v401 & 1u) == 0u);
						let v406 = select((-v404), v404, v405);
						let v407 = select((-v403), v403, v405);
						let v408 = select((-v402), v402, v405);
						let v409 = (((v34 * v404) + ((v32 * v402) + (v33 * v403))) + ((v393 * v406) + ((v391 * v408) + (v392 * v407))));
						let v410 = ((v361 * v406) + ((v365 * v408) + (v364 * v407)));
						let v411 = ((v360 * v406) + ((v366 * v408) + (v363 * v407)));
						let v412 = ((v359 * v406) + ((v367 * v408) + (v362 * v407)));
						let v413 = (v400 != 0u);
						var v414 = 0u;
						if v413 {
							var v415 = v400;
							var v416 = u32();
							loop {
								let v417 = v415;
								let v418 = (v417 + 4294967295u);
								let v419 = v418 * 2u;
								let v420 = stack[v419 * 4u + 4u];
								var v421 = v417;
								var v422 = true;
								if (bitcast<f32>(v420) > v409) {
									if (v417 < 5u) {
										let v423 = v417 * 2u;
										let v424 = stack[v419 * 4u + 1u];
										let v425 = stack[v419 * 4u + 2u];
										let v426 = stack[v419 * 4u + 3u];
										let v427 = stack[v419 * 4u + 4u];
										let v428 = stack[v419 * 4u + 5u];
										let v429 = stack[v419 * 4u + 6u];
										let v430 = stack[v419 * 4u + 7u];
										let v431 = stack[v419 * 4u + 8u];
										stack[v423 * 4u + 1u] = v424;
										stack[v423 * 4u + 2u] = v425;
										stack[v423 * 4u + 3u] = v426;
										stack[v423 * 4u + 4u] = v427;
										stack[v423 * 4u + 5u] = v428;
										stack[v423 * 4u + 6u] = v429;
										stack[v423 * 4u + 7u] = v430;
										stack[v423 * 4u + 8u] = v431;
									}
									v421 = 0u;
									v422 = (v418 == 0u);
								}
								if v422 {
									v416 = v421;
									break;
								}
								else {
									v415 = v418;
									continue;
								}
							}
							v414 = v416;
						}
						if (v414 < 5u) {
							let v432 = v414 * 2u;
							stack[v432 * 4u + 1u] = bitcast<u32>(v410);
							stack[v432 * 4u + 2u] = bitcast<u32>(v411);
							stack[v432 * 4u + 3u] = bitcast<u32>(v412);
							stack[v432 * 4u + 4u] = bitcast<u32>(v409);
							stack[v432 * 4u + 5u] = 1065353216u;
							stack[v432 * 4u + 6u] = 4294967295u;
							stack[v432 * 4u + 7u] = 0u;
							stack[v432 * 4u + 8u] = 2137108966u;
						}
						let v433 = min(v400, 4u);
						let v434 = (v433 + 1u);
						let v435 = ((v399 + 4294967295u) & v399);
						if (v435 == 0u) {
							v396 = v433;
							v397 = v434;
							v398 = v413;
							break;
						}
						else {
							v394 = v435;
							v395 = v434;
							continue;
						}
					}
					stack[0u] = v397;
					if v398 {
						var v436 = 1u;
						loop {
							let v437 = v436;
							let v438 = v437 * 2u;
							let v439 = stack[v438 * 4u + 5u];
							let v440 = stack[v438 * 4u + 1u];
							let v441 = bitcast<f32>(v440);
							let v442 = stack[v438 * 4u + 2u];
							let v443 = bitcast<f32>(v442);
							let v444 = stack[v438 * 4u + 3u];
							let v445 = bitcast<f32>(v444);
							var v446 = bitcast<f32>(v439);
							var v447 = 0u;
							var v448 = f32();
							loop {
								let v449 = v446;
								let v450 = v447;
								let v451 = v450 * 2u;
								let v452 = stack[v451 * 4u + 1u];
								let v453 = stack[v451 * 4u + 2u];
								let v454 = stack[v451 * 4u + 3u];
								let v455 = (v449 * (1f - min(max((((((v441 * bitcast<f32>(v452)) + (v443 * bitcast<f32>(v453))) + (v445 * bitcast<f32>(v454))) + (-0.42f)) * 16.666666f), 0f), 1f)));
								let v456 = (v450 + 1u);
								if (v456 == v437) {
									v448 = v455;
									break;
								}
								else {
									v446 = v455;
									v447 = v456;
									continue;
								}
							}
							stack[v438 * 4u + 5u] = bitcast<u32>(v448);
							if (v437 == v396) {
								break;
							}
							else {
								v436 = (v437 + 1u);
								continue;
							}
						}
					}
					let v457 = bitcast<f32>(materials_[v78 + 1u].y);
					let v458 = bitcast<f32>(materials_[v78 + 1u].x);
					let v459 = bitcast<f32>(materials_[v78].x);
					let v460 = 0u * 0x01010101u;
					local1[0u] = v460;
					local1[1u] = v460;
					local1[2u] = v460;
					local1[3u] = v460;
					local1[4u] = v460;
					local1[5u] = v460;
					local1[6u] = v460;
					local1[7u] = v460;
					let v461 = 0u * 0x01010101u;
					local0[0u] = v461;
					local0[1u] = v461;
					local0[2u] = v461;
					local0[3u] = v461;
					local0[4u] = v461;
					local0[5u] = v461;
					local0[6u] = v461;
					local0[7u] = v461;
					let v462 = (v7 * 6.4f);
					let v463 = (v462 * v462);
					let v464 = (v7 * 4.6f);
					let v465 = (1f / v464);
					let v466 = ((v40 + 5u) / 6u);
					let v467 = v39 + u32(i32(((v41 << 2u) * v466)) >> 2u);
					let v468 = v467 * 4u + v6;
					let v469 = (v466 << 2u);
					let v470 = (v72 * 2f);
					let v471 = v39 * 4u + v6;
					var v472 = 0f;
					var v473 = 0f;
					var v474 = 0f;
					var v475 = 0f;
					var v476 = 1u;
					var v477 = 0f;
					var v478 = 0f;
					var v479 = f32();
					var v480 = f32();
					var v481 = f32();
					var v482 = f32();
					var v483 = f32();
					var v484 = f32();
					loop {
						let v485 = v472;
						let v486 = v473;
						let v487 = v474;
						let v488 = v475;
						let v489 = v476;
						let v490 = v477;
						let v491 = v478;
						let v492 = countTrailingZeros(v489);
						let v493 = (v489 != 0u);
						var v494 = 1f;
						var v495 = 0f;
						var v496 = 0f;
						var v497 = 0f;
						var v498 = 0f;
						var v499 = v492;
						if v493 {
							var v500 = v489;
							var v501 = v492;
							var v502 = 0f;
							var v503 = 0f;
							var v504 = 0f;
							var v505 = 0f;
							var v506 = 1f;
							var v507 = u32();
							var v508 = f32();
							var v509 = f32();
							var v510 = f32();
							var v511 = f32();
							var v512 = f32();
							loop {
								let v513 = v500;
								let v514 = v501;
								let v515 = v502;
								let v516 = v503;
								let v517 = v504;
								let v518 = v505;
								let v519 = v506;
								let v520 = countTrailingZeros(v513);
								let v521 = v520 * 2u;
								let v522 = stack[v521 * 4u + 1u];
								let v523 = bitcast<f32>(v522);
								let v524 = stack[v521 * 4u + 2u];
								let v525 = bitcast<f32>(v524);
								let v526 = stack[v521 * 4u + 3u];
								let v527 = bitcast<f32>(v526);
								let v528 = stack[v521 * 4u + 4u];
								let v529 = stack[v521 * 4u + 5u];
								let v530 = bitcast<f32>(v529);
								let v531 = stack[v521 * 4u + 6u];
								let v532 = stack[v521 * 4u + 8u];
								let v533 = bitcast<f32>(v532);
								let v534 = max(bitcast<f32>(v528), 0f);
								let v535 = (1u << v520);
								var v536 = v534;
								var v537 = v519;
								if (v535 != v489) {
									var v538 = (v535 ^ v489);
									var v539 = v534;
									var v540 = v519;
									var v541 = f32();
									var v542 = f32();
									loop {
										let v543 = v538;
										let v544 = v539;
										let v545 = v540;
										let v546 = countTrailingZeros(v543);
										let v547 = v546 * 2u;
										let v548 = stack[v547 * 4u + 1u];
										let v549 = stack[v547 * 4u + 2u];
										let v550 = stack[v547 * 4u + 3u];
										let v551 = stack[v547 * 4u + 4u];
										let v552 = max((-(((v523 * bitcast<f32>(v548)) + (v525 * bitcast<f32>(v549))) + (v527 * bitcast<f32>(v550)))), 0f);
										let v553 = (v544 + (max(bitcast<f32>(v551), 0f) * v552));
										let v554 = select(v545, (v545 * (v552 + 1f)), (v546 > v520));
										let v555 = ((v543 + 4294967295u) & v543);
										if (v555 == 0u) {
											v541 = v553;
											v542 = v554;
											break;
										}
										else {
											v538 = v555;
											v539 = v553;
											v540 = v554;
											continue;
										}
									}
									v536 = v541;
									v537 = v542;
								}
								let v556 = (v530 * v537);
								let v557 = (v536 * 4f);
								let v558 = (v518 + (v534 * v557));
								let v559 = (v517 + (v523 * v557));
								let v560 = (v516 + (v525 * v557));
								let v561 = (v515 + (v527 * v557));
								var v562 = true;
								if (v513 != v489) {
									let v563 = v514 * 2u;
									let v564 = stack[v563 * 4u + 8u];
									let v565 = bitcast<f32>(v564);
									var v566 = bool();
									var v567 = true;
									if (v533 == v565) {
										let v568 = stack[v563 * 4u + 6u];
										var v569 = bool();
										var v570 = true;
										if (v531 != v568) {
											v569 = (v531 < v568);
											v570 = false;
										}
										var v571 = v569;
										if v570 {
											let v572 = stack[v563 * 4u + 1u];
											let v573 = stack[v563 * 4u + 2u];
											let v574 = stack[v563 * 4u + 3u];
											v571 = (((((v523 - bitcast<f32>(v572)) * 0.31f) - (v525 - bitcast<f32>(v573))) + ((v527 - bitcast<f32>(v574)) * 0.57f)) > 0f);
										}
										v566 = v571;
										v567 = false;
									}
									var v575 = v566;
									if v567 {
										v575 = (v533 < v565);
									}
									v562 = v575;
								}
								var v576 = v514;
								if v562 {
									v576 = v520;
								}
								let v577 = ((v513 + 4294967295u) & v513);
								if (v577 == 0u) {
									v507 = v576;
									v508 = v556;
									v509 = v558;
									v510 = v559;
									v511 = v560;
									v512 = v561;
									break;
								}
								else {
									v500 = v577;
									v501 = v576;
									v502 = v561;
									v503 = v560;
									v504 = v559;
									v505 = v558;
									v506 = v556;
									continue;
								}
							}
							v494 = v508;
							v495 = v509;
							v496 = v510;
							v497 = v511;
							v498 = v512;
							v499 = v507;
						}
						var v578 = v490;
						var v579 = v491;
						var v580 = v488;
						var v581 = v487;
						var v582 = v486;
						var v583 = v485;
						if ((v494 > 0.01f) & (v495 < v463)) {
							let v584 = neighbor_count_[v55];
							let v585 = select((v584 & 1073741823u), 0u, (v584 == 4294967295u));
							let v586 = neighbors_[v93 * 4u];
							let v587 = neighbors_[v93 * 4u + 1u];
							let v588 = neighbors_[v93 * 4u + 2u];
							let v589 = neighbors_[v93 * 4u + 3u];
							var v590 = 0u;
							if v98 {
								let v591 = neighbors_[v468];
								v590 = v591;
							}
							var v592 = 0u;
							var v593 = 0f;
							var v594 = 0f;
							var v595 = 0f;
							var v596 = 0f;
							var v597 = 0f;
							var v598 = 0f;
							var v599 = 0f;
							var v600 = 0f;
							var v601 = 0f;
							var v602 = 0f;
							if (v585 != 0u) {
								let v603 = ((v585 + 4294967295u) / 6u);
								let v604 = (v603 + 1u);
								var v605 = v586;
								var v606 = v587;
								var v607 = v588;
								var v608 = v589;
								var v609 = 0u;
								var v610 = 1u;
								var v611 = v590;
								var v612 = 0f;
								var v613 = 0f;
								var v614 = 0f;
								var v615 = 0f;
								var v616 = 0f;
								var v617 = 0f;
								var v618 = 0f;
								var v619 = 0f;
								var v620 = 0f;
								var v621 = 0f;
								var v622 = f32();
								var v623 = f32();
								var v624 = f32();
								var v625 = f32();
								var v626 = f32();
								var v627 = f32();
								var v628 = f32();
								var v629 = f32();
								var v630 = f32();
								var v631 = f32();
								loop {
									let v632 = v605;
									let v633 = v606;
									let v634 = v607;
									let v635 = v608;
									let v636 = v609;
									let v637 = v610;
									let v638 = v611;
									let v639 = v612;
									let v640 = v613;
									let v641 = v614;
									let v642 = v615;
									let v643 = v616;
									let v644 = v617;
									let v645 = v618;
									let v646 = v619;
									let v647 = v620;
									let v648 = v621;
									let v649 = (v632 & 2097151u);
									let v650 = (rotate_in(v633, v632, 11u) & 2097151u);
									let v651 = (v633 >> 10u);
									let v652 = (v634 & 2097151u);
									let v653 = (rotate_in(v635, v634, 11u) & 2097151u);
									let v654 = (v635 >> 10u);
									var v655 = v649;
									var v656 = v650;
									var v657 = v651;
									var v658 = v652;
									var v659 = v653;
									var v660 = v654;
									if (v638 != 0u) {
										v655 = (((v638 << 21u) & 31457280u) | v649);
										v656 = (((v638 << 17u) & 31457280u) | v650);
										v657 = (((v638 << 13u) & 31457280u) | v651);
										v658 = (((v638 << 9u) & 31457280u) | v652);
										v659 = (((v638 << 5u) & 31457280u) | v653);
										v660 = (((v638 << 1u) & 31457280u) | v654);
									}
									let v661 = (v636 + 6u);
									var v662 = v632;
									var v663 = v633;
									var v664 = v634;
									var v665 = v635;
									var v666 = v638;
									if (v661 < v585) {
										let v667 = v93 + (v637 * v41);
										let v668 = neighbors_[v667 * 4u];
										let v669 = neighbors_[v667 * 4u + 1u];
										let v670 = neighbors_[v667 * 4u + 2u];
										let v671 = neighbors_[v667 * 4u + 3u];
										var v672 = 0u;
										if v98 {
											let v673 = v471 + ((v637 + v469) * v41);
											let v674 = neighbors_[v673];
											v672 = v674;
										}
										v662 = v668;
										v663 = v669;
										v664 = v670;
										v665 = v671;
										v666 = v672;
									}
									let v675 = v46 + v655;
									let v676 = pressure_point_[v675];
									let v677 = (bitcast<f32>(v676.x) - v68);
									let v678 = (bitcast<f32>(v676.y) - v69);
									let v679 = (bitcast<f32>(v676.z) - v70);
									let v680 = min(max((1f - (v465 * sqrt(max((v495 + (((v677 * (v496 + v677)) + (v678 * (v497 + v678))) + (v679 * (v498 + v679)))), 0f)))), 0f), 1f);
									let v681 = (0.5f - v680);
									let v682 = ((v681 * ((v681 * ((v681 * ((v681 * ((v681 * ((v681 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
									let v683 = ((v680 * v680) * v682);
									let v684 = ((v72 * v683) + (bitcast<f32>(v676.w) * v683));
									let v685 = v46 + v656;
									let v686 = pressure_point_[v685];
									let v687 = (bitcast<f32>(v686.x) - v68);
									let v688 = (bitcast<f32>(v686.y) - v69);
									let v689 = (bitcast<f32>(v686.z) - v70);
									let v690 = min(max((1f - (v465 * sqrt(max((v495 + (((v687 * (v496 + v687)) + (v688 * (v497 + v688))) + (v689 * (v498 + v689)))), 0f)))), 0f), 1f);
									let v691 = (0.5f - v690);
									let v692 = ((v691 * ((v691 * ((v691 * ((v691 * ((v691 * ((v691 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
									let v693 = ((v690 * v690) * v692);
									let v694 = ((v72 * v693) + (bitcast<f32>(v686.w) * v693));
									let v695 = v46 + v657;
									let v696 = pressure_point_[v695];
									let v697 = (bitcast<f32>(v696.x) - v68);
									let v698 = (bitcast<f32>(v696.y) - v69);
									let v699 = (bitcast<f32>(v696.z) - v70);
									let v700 = min(max((1f - (v465 * sqrt(max((v495 + (((v697 * (v496 + v697)) + (v698 * (v497 + v698))) + (v699 * (v498 + v699)))), 0f)))), 0f), 1f);
									let v701 = (0.5f - v700);
									let v702 = ((v701 * ((v701 * ((v701 * ((v701 * ((v701 * ((v701 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
									let v703 = ((v700 * v700) * v702);
									let v704 = ((v72 * v703) + (bitcast<f32>(v696.w) * v703));
									let v705 = v46 + v658;
									let v706 = pressure_point_[v705];
									let v707 = (bitcast<f32>(v706.x) - v68);
									let v708 = (bitcast<f32>(v706.y) - v69);
									let v709 = (bitcast<f32>(v706.z) - v70);
									let v710 = min(max((1f - (v465 * sqrt(max((v495 + (((v707 * (v496 + v707)) + (v708 * (v497 + v708))) + (v709 * (v498 + v709)))), 0f)))), 0f), 1f);
									let v711 = (0.5f - v710);
									let v712 = ((v711 * ((v711 * ((v711 * ((v711 * ((v711 * ((v711 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
									let v713 = ((v710 * v710) * v712);
									let v714 = ((v72 * v713) + (bitcast<f32>(v706.w) * v713));
									let v715 = v46 + v659;
									let v716 = pressure_point_[v715];
									let v717 = (bitcast<f32>(v716.x) - v68);
									let v718 = (bitcast<f32>(v716.y) - v69);
									let v719 = (bitcast<f32>(v716.z) - v70);
									let v720 = min(max((1f - (v465 * sqrt(max((v495 + (((v717 * (v496 + v717)) + (v718 * (v497 + v718))) + (v719 * (v498 + v719)))), 0f)))), 0f), 1f);
									let v721 = (0.5f - v720);
									let v722 = ((v721 * ((v721 * ((v721 * ((v721 * ((v721 * ((v721 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
									let v723 = ((v720 * v720) * v722);
									let v724 = ((v72 * v723) + (bitcast<f32>(v716.w) * v723));
									let v725 = v46 + v660;
									let v726 = pressure_point_[v725];
									let v727 = (bitcast<f32>(v726.x) - v68);
									let v728 = (bitcast<f32>(v726.y) - v69);
									let v729 = (bitcast<f32>(v726.z) - v70);
									let v730 = min(max((1f - (v465 * sqrt(max((v495 + (((v727 * (v496 + v727)) + (v728 * (v497 + v728))) + (v729 * (v498 + v729)))), 0f)))), 0f), 1f);
									let v731 = (0.5f - v730);
									let v732 = ((v731 * ((v731 * ((v731 * ((v731 * ((v731 * ((v731 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
									let v733 = ((v730 * v730) * v732);
									let v734 = ((((((v644 + v683) + v693) + v703) + v713) + v723) + v733);
									let v735 = ((((((v645 + (v677 * v683)) + (v687 * v693)) + (v697 * v703)) + (v707 * v713)) + (v717 * v723)) + (v727 * v733));
									let v736 = ((((((v646 + (v678 * v683)) + (v688 * v693)) + (v698 * v703)) + (v708 * v713)) + (v718 * v723)) + (v728 * v733));
									let v737 = ((((((v647 + (v679 * v683)) + (v689 * v693)) + (v699 * v703)) + (v709 * v713)) + (v719 * v723)) + (v729 * v733));
									let v738 = ((((((v648 + (v683 * 0f)) + (v693 * 0f)) + (v703 * 0f)) + (v713 * 0f)) + (v723 * 0f)) + (v733 * 0f));
									let v739 = ((v72 * v733) + (bitcast<f32>(v726.w) * v733));
									let v740 = ((((((v643 + v684) + v694) + v704) + v714) + v724) + v739);
									let v741 = ((((((v642 + (v677 * v684)) + (v687 * v694)) + (v697 * v704)) + (v707 * v714)) + (v717 * v724)) + (v727 * v739));
									let v742 = ((((((v641 + (v678 * v684)) + (v688 * v694)) + (v698 * v704)) + (v708 * v714)) + (v718 * v724)) + (v728 * v739));
									let v743 = ((((((v640 + (v679 * v684)) + (v689 * v694)) + (v699 * v704)) + (v709 * v714)) + (v719 * v724)) + (v729 * v739));
									let v744 = ((((((v639 + (v684 * 0f)) + (v694 * 0f)) + (v704 * 0f)) + (v714 * 0f)) + (v724 * 0f)) + (v739 * 0f));
									if (v637 == v604) {
										v622 = v734;
										v623 = v735;
										v624 = v736;
										v625 = v737;
										v626 = v738;
										v627 = v740;
										v628 = v741;
										v629 = v742;
										v630 = v743;
										v631 = v744;
										break;
									}
									else {
										v605 = v662;
										v606 = v663;
										v607 = v664;
										v608 = v665;
										v609 = v661;
										v610 = (v637 + 1u);
										v611 = v666;
										v612 = v744;
										v613 = v743;
										v614 = v742;
										v615 = v741;
										v616 = v740;
										v617 = v734;
										v618 = v735;
										v619 = v736;
										v620 = v737;
										v621 = v738;
										continue;
									}
								}
								v592 = ((v603 * 6u) + 6u);
								v593 = v631;
								v594 = v630;
								v595 = v629;
								v596 = v628;
								v597 = v627;
								v598 = v622;
								v599 = v623;
								v600 = v624;
								v601 = v625;
								v602 = v626;
							}
							let v745 = max((1f - (sqrt(v495) / v464)), 0f);
							let v746 = (0.5f - v745);
							let v747 = ((v746 * ((v746 * ((v746 * ((v746 * ((v746 * ((v746 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
							let v748 = (((v745 * v745) * v747) * (v459 * (1f - f32((v592 - v585)))));
							let v749 = (v597 + (v470 * v748));
							let v750 = (v490 + (v494 * v596));
							let v751 = (v488 + (v494 * v595));
							let v752 = (v487 + (v494 * v594));
							if v493 {
								let v753 = (v494 * 2f);
								var v754 = v489;
								loop {
									let v755 = v754;
									let v756 = countTrailingZeros(v755);
									let v757 = v756 * 2u;
									let v758 = stack[v757 * 4u + 1u];
									let v759 = bitcast<f32>(v758);
									let v760 = stack[v757 * 4u + 2u];
									let v761 = bitcast<f32>(v760);
									let v762 = stack[v757 * 4u + 3u];
									let v763 = bitcast<f32>(v762);
									let v764 = stack[v757 * 4u + 4u];
									let v765 = (v753 * (select(0f, v593, (v756 == v499)) + ((((v596 * v759) + (v595 * v761)) + (v594 * v763)) + (v749 * max(bitcast<f32>(v764), 0f)))));
									let v766 = local0[v756 + 3u];
									local0[v756 + 3u] = bitcast<u32>((bitcast<f32>(v766) + v765));
									let v767 = (1u << v756);
									if (v767 != v489) {
										var v768 = (v767 ^ v489);
										loop {
											let v769 = v768;
											let v770 = countTrailingZeros(v769);
											let v771 = v770 * 2u;
											let v772 = stack[v771 * 4u + 1u];
											let v773 = stack[v771 * 4u + 2u];
											let v774 = stack[v771 * 4u + 3u];
											let v775 = local0[v770 + 3u];
											local0[v770 + 3u] = bitcast<u32>((bitcast<f32>(v775) + (v765 * max((-(((v759 * bitcast<f32>(v772)) + (v761 * bitcast<f32>(v773))) + (v763 * bitcast<f32>(v774)))), 0f))));
											let v776 = ((v769 + 4294967295u) & v769);
											if (v776 == 0u) {
												break;
											}
											else {
												v768 = v776;
												continue;
											}
										}
									}
									let v777 = ((v755 + 4294967295u) & v755);
									if (v777 == 0u) {
										break;
									}
									else {
										v754 = v777;
										continue;
									}
								}
							}
							let v778 = (v598 + v748);
							let v779 = (v491 + (v494 * v599));
							let v780 = (v486 + (v494 * v600));
							let v781 = (v485 + (v494 * v601));
							if v493 {
								let v782 = (v494 * 2f);
								var v783 = v489;
								loop {
									let v784 = v783;
									let v785 = countTrailingZeros(v784);
									let v786 = v785 * 2u;
									let v787 = stack[v786 * 4u + 1u];
									let v788 = bitcast<f32>(v787);
									let v789 = stack[v786 * 4u + 2u];
									let v790 = bitcast<f32>(v789);
									let v791 = stack[v786 * 4u + 3u];
									let v792 = bitcast<f32>(v791);
									let v793 = stack[v786 * 4u + 4u];
									let v794 = (v782 * (select(0f, v602, (v785 == v499)) + ((((v599 * v788) + (v600 * v790)) + (v601 * v792)) + (v778 * max(bitcast<f32>(v793), 0f)))));
									let v795 = local1[v785 + 3u];
									local1[v785 + 3u] = bitcast<u32>((bitcast<f32>(v795) + v794));
									let v796 = (1u << v785);
									if (v796 != v489) {
										var v797 = (v796 ^ v489);
										loop {
											let v798 = v797;
											let v799 = countTrailingZeros(v798);
											let v800 = v799 * 2u;
											let v801 = stack[v800 * 4u + 1u];
											let v802 = stack[v800 * 4u + 2u];
											let v803 = stack[v800 * 4u + 3u];
											let v804 = local1[v799 + 3u];
											local1[v799 + 3u] = bitcast<u32>((bitcast<f32>(v804) + (v794 * max((-(((v788 * bitcast<f32>(v801)) + (v790 * bitcast<f32>(v802))) + (v792 * bitcast<f32>(v803)))), 0f))));
											let v805 = ((v798 + 4294967295u) & v798);
											if (v805 == 0u) {
												break;
											}
											else {
												v797 = v805;
												continue;
											}
										}
									}
									let v806 = ((v784 + 4294967295u) & v784);
									if (v806 == 0u) {
										break;
									}
									else {
										v783 = v806;
										continue;
									}
								}
							}
							v578 = v750;
							v579 = v779;
							v580 = v751;
							v581 = v752;
							v582 = v780;
							v583 = v781;
						}
						let v807 = (v489 + 1u);
						if ((v807 >> v397) != 0u) {
							v479 = v578;
							v480 = v579;
							v481 = v580;
							v482 = v581;
							v483 = v582;
							v484 = v583;
							break;
						}
						else {
							v472 = v583;
							v473 = v582;
							v474 = v581;
							v475 = v580;
							v476 = v807;
							v477 = v578;
							v478 = v579;
							continue;
						}
					}
					let v808 = ((v90 * 0.5f) / v7);
					local0[1u] = bitcast<u32>(v481);
					local0[2u] = bitcast<u32>(v482);
					local1[1u] = bitcast<u32>(v483);
					local1[2u] = bitcast<u32>(v484);
					local0[0u] = bitcast<u32>(v479);
					local1[0u] = bitcast<u32>(v480);
					var v809 = 0u;
					var v810 = ((-v301) - (v808 * v482));
					var v811 = ((-v300) - (v808 * v481));
					var v812 = ((-v299) - (v808 * v479));
					var v813 = (v298 + (v808 * v484));
					var v814 = (v297 + (v808 * v483));
					var v815 = (v296 + (v808 * v480));
					var v816 = f32();
					var v817 = f32();
					var v818 = f32();
					var v819 = f32();
					var v820 = f32();
					var v821 = f32();
					loop {
						let v822 = v809;
						let v823 = v810;
						let v824 = v811;
						let v825 = v812;
						let v826 = v813;
						let v827 = v814;
						let v828 = v815;
						let v829 = v822 * 2u;
						let v830 = stack[v829 * 4u + 1u];
						let v831 = bitcast<f32>(v830);
						let v832 = stack[v829 * 4u + 2u];
						let v833 = bitcast<f32>(v832);
						let v834 = stack[v829 * 4u + 3u];
						let v835 = bitcast<f32>(v834);
						let v836 = local0[v822 + 3u];
						let v837 = (v808 * bitcast<f32>(v836));
						let v838 = (v825 + (v831 * v837));
						let v839 = (v824 + (v833 * v837));
						let v840 = (v823 + (v835 * v837));
						let v841 = local1[v822 + 3u];
						let v842 = (v808 * bitcast<f32>(v841));
						let v843 = (v828 - (v831 * v842));
						let v844 = (v827 - (v833 * v842));
						let v845 = (v826 - (v835 * v842));
						if (v822 == v396) {
							v816 = v838;
							v817 = v839;
							v818 = v840;
							v819 = v843;
							v820 = v844;
							v821 = v845;
							break;
						}
						else {
							v809 = (v822 + 1u);
							v810 = v840;
							v811 = v839;
							v812 = v838;
							v813 = v845;
							v814 = v844;
							v815 = v843;
							continue;
						}
					}
					let v846 = (v85 * v457);
					let v847 = (v42 * v42);
					let v848 = ((v8 * v847) / (v63 * v458));
					let v849 = (v816 + (v470 * v819));
					let v850 = (v817 + (v470 * v820));
					let v851 = (v818 + (v470 * v821));
					var v852 = f32();
					var v853 = true;
					if (!(v303 > 0f)) {
						let v854 = (1f / v847);
						let v855 = (((v302 - (sqrt(((v851 * v851) + ((v849 * v849) + (v850 * v850)))) * 2f)) - (((v43 * 2f) * v854) / v63)) - (max((v302 - (((v63 * 12f) * sqrt((((v10 * v10) + (v11 * v11)) + (v12 * v12)))) * v854)), 0f) * 0.11f));
						v852 = ((min(max((2f - (sqrt(((v821 * v821) + ((v819 * v819) + (v820 * v820)))) * 6.6666665f)), 0f), 1f) * 0.95f) * max(v855, 0f));
						v853 = false;
					}
					var v856 = v852;
					if v853 {
						v856 = (min((0.4f / (sqrt(((v821 * v821) + ((v819 * v819) + (v820 * v820)))) + 1e-06f)), 1f) * (-v303));
					}
					let v857 = (v856 * 2f);
					let v858 = max(v856, 0f);
					let v859 = (abs(v72) + 1e-12f);
					let v860 = max(v302, 0f);
					let v861 = (v808 * 2f);
					let v862 = (v860 + 1e-12f);
					let v863 = (v860 * v848);
					let v864 = (v26 + ((v30 * v390) - (v31 * v389)));
					let v865 = (v27 + ((v31 * v388) - (v29 * v390)));
					let v866 = (v28 + ((v29 * v389) - (v30 * v388)));
					let v867 = (v75 - v864);
					let v868 = (v76 - v865);
					let v869 = (v77 - v866);
					let v870 = ((sqrt(((v869 * v869) + ((v867 * v867) + (v868 * v868)))) * 0.003f) + (v846 / v7));
					var v871 = 0u;
					var v872 = (v848 * (v818 + (v821 * v857)));
					var v873 = (v848 * (v817 + (v820 * v857)));
					var v874 = (v848 * (v816 + (v819 * v857)));
					var v875 = u32();
					var v876 = f32();
					var v877 = f32();
					var v878 = f32();
					loop {
						let v879 = v871;
						let v880 = v872;
						let v881 = v873;
						let v882 = v874;
						let v883 = v879 * 2u;
						let v884 = stack[v883 * 4u + 1u];
						let v885 = bitcast<f32>(v884);
						let v886 = stack[v883 * 4u + 2u];
						let v887 = bitcast<f32>(v886);
						let v888 = stack[v883 * 4u + 3u];
						let v889 = bitcast<f32>(v888);
						let v890 = stack[v883 * 4u + 4u];
						let v891 = stack[v883 * 4u + 5u];
						let v892 = bitcast<f32>(v891);
						let v893 = stack[v883 * 4u + 6u];
						let v894 = min(max(((1.25f - ((bitcast<f32>(v890) * 0.5f) / v7)) * 1.3333334f), 0f), 1f);
						let v895 = ((v858 * ((((v849 * v885) + (v850 * v887)) + (v851 * v889)) * (v848 * (v894 * ((v892 * 0.6666666f) * v894))))) / v859);
						let v896 = (v882 + (v885 * v895));
						let v897 = (v881 + (v887 * v895));
						let v898 = (v880 + (v889 * v895));
						let v899 = ((((v819 * v885) + (v820 * v887)) + (v821 * v889)) * ((v857 * v892) * v894));
						let v900 = local0[v879 + 3u];
						let v901 = ((v848 * ((v808 * bitcast<f32>(v900)) + v899)) + v895);
						let v902 = (v893 != 4294967295u);
						var v903 = (-1f);
						if v902 {
							let v904 = local1[v879 + 3u];
							let v905 = ((v899 / v862) + (v861 * bitcast<f32>(v904)));
							let v906 = (v863 * bitcast<f32>(materials_[v78 + 1u].x));
							let v907 = (v894 > 0.5f);
							let v908 = v37 + v893 * 27u;
							let v909 = colliders_[v908 + 24u];
							let v910 = bitcast<f32>(v909.z);
							if (!(v910 == 0f)) {
								let v911 = colliders_[v908 + 25u];
								if (!(bitcast<f32>(v911.y) > 0f)) {
									let v912 = (-v905);
									let v913 = (v885 * v912);
									let v914 = (v887 * v912);
									let v915 = (v889 * v912);
									let v916 = colliders_[v908 + 21u];
									let v917 = colliders_[v908 + 22u];
									let v918 = (v68 - bitcast<f32>(v916.w));
									let v919 = (v69 - bitcast<f32>(v917.x));
									let v920 = (v70 - bitcast<f32>(v917.y));
									let v921 = (1f / v910);
									let v922 = (v921 * ((v915 * v919) - (v914 * v920)));
									let v923 = (v921 * ((v913 * v920) - (v915 * v918)));
									let v924 = (v921 * ((v914 * v918) - (v913 * v919)));
									let v925 = v38 * 2u + v893 * 31u;
									let v926 = wide_from_float(min(max((v913 * 16777216f), (-1e+15f)), 1e+15f));
									let v927 = u32(atomicAdd(&impulse_sums_[v925 * 2u + 16u], i32(v926.x)));
									let v928 = (u32((v927 > (v926.x ^ 4294967295u))) + vec2u(v926.y >> 0u, 0u).x);
									if (v928 != 0u) {
										atomicAdd(&impulse_sums_[v925 * 2u + 17u], i32(v928));
									}
									let v929 = wide_from_float(min(max((v914 * 16777216f), (-1e+15f)), 1e+15f));
									let v930 = u32(atomicAdd(&impulse_sums_[v925 * 2u + 18u], i32(v929.x)));
									let v931 = (u32((v930 > (v929.x ^ 4294967295u))) + vec2u(v929.y >> 0u, 0u).x);
									if (v931 != 0u) {
										atomicAdd(&impulse_sums_[v925 * 2u + 19u], i32(v931));
									}
									let v932 = wide_from_float(min(max((v915 * 16777216f), (-1e+15f)), 1e+15f));
									let v933 = u32(atomicAdd(&impulse_sums_[v925 * 2u + 20u], i32(v932.x)));
									let v934 = (u32((v933 > (v932.x ^ 4294967295u))) + vec2u(v932.y >> 0u, 0u).x);
									if (v934 != 0u) {
										atomicAdd(&impulse_sums_[v925 * 2u + 21u], i32(v934));
									}
									let v935 = wide_from_float(min(max((v922 * 16777216f), (-1e+15f)), 1e+15f));
									let v936 = u32(atomicAdd(&impulse_sums_[v925 * 2u + 22u], i32(v935.x)));
									let v937 = (u32((v936 > (v935.x ^ 4294967295u))) + vec2u(v935.y >> 0u, 0u).x);
									if (v937 != 0u) {
										atomicAdd(&impulse_sums_[v925 * 2u + 23u], i32(v937));
									}
									let v938 = wide_from_float(min(max((v923 * 16777216f), (-1e+15f)), 1e+15f));
									let v939 = u32(atomicAdd(&impulse_sums_[v925 * 2u + 24u], i32(v938.x)));
									let v940 = (u32((v939 > (v938.x ^ 4294967295u))) + vec2u(v938.y >> 0u, 0u).x);
									if (v940 != 0u) {
										atomicAdd(&impulse_sums_[v925 * 2u + 25u], i32(v940));
									}
									let v941 = wide_from_float(min(max((v924 * 16777216f), (-1e+15f)), 1e+15f));
									let v942 = u32(atomicAdd(&impulse_sums_[v925 * 2u + 26u], i32(v941.x)));
									let v943 = (u32((v942 > (v941.x ^ 4294967295u))) + vec2u(v941.y >> 0u, 0u).x);
									if (v943 != 0u) {
										atomicAdd(&impulse_sums_[v925 * 2u + 27u], i32(v943));
									}
									let v944 = wide_from_float(min(max((v905 * 16777216f), (-1e+15f)), 1e+15f));
									let v945 = u32(atomicAdd(&impulse_sums_[v925 * 2u + 28u], i32(v944.x)));
									let v946 = (u32((v945 > (v944.x ^ 4294967295u))) + vec2u(v944.y >> 0u, 0u).x);
									if (v946 != 0u) {
										atomicAdd(&impulse_sums_[v925 * 2u + 29u], i32(v946));
									}
									let v947 = wide_from_float(min(max(((v905 * v906) * 16777216f), (-1e+15f)), 1e+15f));
									let v948 = u32(atomicAdd(&impulse_sums_[v925 * 2u + 30u], i32(v947.x)));
									let v949 = (u32((v948 > (v947.x ^ 4294967295u))) + vec2u(v947.y >> 0u, 0u).x);
									if (v949 != 0u) {
										atomicAdd(&impulse_sums_[v925 * 2u + 31u], i32(v949));
									}
									if v907 {
										atomicMax(&impulse_sums_[v925 * 2u + 54u], i32(bitcast<u32>((1f / max(v906, 1e-20f)))));
									}
								}
							}
							let v950 = colliders_[v908 + 24u];
							v903 = bitcast<f32>(v950.x);
						}
						let v951 = (((v867 * v885) + (v868 * v887)) + (v869 * v889));
						var v952 = f32();
						var v953 = f32();
						var v954 = f32();
						var v955 = true;
						if (!(v903 < 0f)) {
							let v956 = ((v867 - (v885 * v951)) * 0.3f);
							let v957 = ((v868 - (v887 * v951)) * 0.3f);
							let v958 = ((v869 - (v889 * v951)) * 0.3f);
							let v959 = (max(v901, 0f) * v903);
							let v960 = ((v958 * v958) + ((v956 * v956) + (v957 * v957)));
							var v961 = v958;
							var v962 = v957;
							var v963 = v956;
							if (v960 > (v959 * v959)) {
								let v964 = (v959 * inverseSqrt(v960));
								v961 = (v958 * v964);
								v962 = (v957 * v964);
								v963 = (v956 * v964);
							}
							v952 = v961;
							v953 = v962;
							v954 = v963;
							v955 = false;
						}
						var v965 = v954;
						var v966 = v953;
						var v967 = v952;
						if v955 {
							let v968 = min(((v8 * (v870 * (v892 * v894))) / v63), 0.3f);
							v965 = (v867 * v968);
							v966 = (v868 * v968);
							v967 = (v869 * v968);
						}
						var v969 = 0f;
						if v902 {
							let v970 = v37 + v893 * 27u;
							let v971 = colliders_[v970 + 24u];
							v969 = select(v894, 0f, (v971.w == 4294967295u));
						}
						let v972 = (v951 * (v969 * (-0.02f)));
						let v973 = ((v885 * v972) - v965);
						let v974 = ((v887 * v972) - v966);
						let v975 = ((v889 * v972) - v967);
						let v976 = (v896 + v973);
						let v977 = (v897 + v974);
						let v978 = (v898 + v975);
						let v979 = bitcast<f32>(materials_[v78 + 1u].x);
						let v980 = (v979 * ((v885 * v901) + v973));
						let v981 = (v979 * ((v887 * v901) + v974));
						let v982 = (v979 * ((v889 * v901) + v975));
						if v902 {
							let v983 = v37 + v893 * 27u;
							let v984 = colliders_[v983 + 24u];
							let v985 = bitcast<f32>(v984.z);
							if (!(v985 == 0f)) {
								if (!(((v982 * v982) + ((v980 * v980) + (v981 * v981))) == 0f)) {
									let v986 = colliders_[v983 + 21u];
									let v987 = colliders_[v983 + 22u];
									let v988 = (v68 - bitcast<f32>(v986.w));
									let v989 = (v69 - bitcast<f32>(v987.x));
									let v990 = (v70 - bitcast<f32>(v987.y));
									let v991 = (1f / v985);
									let v992 = (v991 * ((v981 * v990) - (v982 * v989)));
									let v993 = (v991 * ((v982 * v988) - (v980 * v990)));
									let v994 = (v991 * ((v980 * v989) - (v981 * v988)));
									let v995 = v38 * 2u + v893 * 31u;
									let v996 = wide_from_float(min(max((v980 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v997 = u32(atomicAdd(&impulse_sums_[v995 * 2u], i32(v996.x)));
									let v998 = (u32((v997 > (v996.x ^ 4294967295u))) + vec2u(v996.y >> 0u, 0u).x);
									if (v998 != 0u) {
										atomicAdd(&impulse_sums_[v995 * 2u + 1u], i32(v998));
									}
									let v999 = wide_from_float(min(max((v981 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v1000 = u32(atomicAdd(&impulse_sums_[v995 * 2u + 2u], i32(v999.x)));
									let v1001 = (u32((v1000 > (v999.x ^ 4294967295u))) + vec2u(v999.y >> 0u, 0u).x);
									if (v1001 != 0u) {
										atomicAdd(&impulse_sums_[v995 * 2u + 3u], i32(v1001));
									}
									let v1002 = wide_from_float(min(max((v982 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v1003 = u32(atomicAdd(&impulse_sums_[v995 * 2u + 4u], i32(v1002.x)));
									let v1004 = (u32((v1003 > (v1002.x ^ 4294967295u))) + vec2u(v1002.y >> 0u, 0u).x);
									if (v1004 != 0u) {
										atomicAdd(&impulse_sums_[v995 * 2u + 5u], i32(v1004));
									}
									let v1005 = wide_from_float(min(max((v992 * 16777216f), (-1e+15f)), 1e+15f));
									let v1006 = u32(atomicAdd(&impulse_sums_[v995 * 2u + 6u], i32(v1005.x)));
									let v1007 = (u32((v1006 > (v1005.x ^ 4294967295u))) + vec2u(v1005.y >> 0u, 0u).x);
									if (v1007 != 0u) {
										atomicAdd(&impulse_sums_[v995 * 2u + 7u], i32(v1007));
									}
									let v1008 = wide_from_float(min(max((v993 * 16777216f), (-1e+15f)), 1e+15f));
									let v1009 = u32(atomicAdd(&impulse_sums_[v995 * 2u + 8u], i32(v1008.x)));
									let v1010 = (u32((v1009 > (v1008.x ^ 4294967295u))) + vec2u(v1008.y >> 0u, 0u).x);
									if (v1010 != 0u) {
										atomicAdd(&impulse_sums_[v995 * 2u + 9u], i32(v1010));
									}
									let v1011 = wide_from_float(min(max((v994 * 16777216f), (-1e+15f)), 1e+15f));
									let v1012 = u32(atomicAdd(&impulse_sums_[v995 * 2u + 10u], i32(v1011.x)));
									let v1013 = (u32((v1012 > (v1011.x ^ 4294967295u))) + vec2u(v1011.y >> 0u, 0u).x);
									if (v1013 != 0u) {
										atomicAdd(&impulse_sums_[v995 * 2u + 11u], i32(v1013));
									}
								}
							}
						}
						if (v969 > 0f) {
							let v1014 = (v969 * bitcast<f32>(materials_[v78 + 1u].x));
							let v1015 = v37 + v893 * 27u;
							let v1016 = colliders_[v1015 + 24u];
							if (v1016.w != 4294967295u) {
								let v1017 = (v68 - bitcast<f32>(u32()));
								let v1018 = (v69 - bitcast<f32>(u32()));
								let v1019 = (v70 - bitcast<f32>(u32()));
								let v1020 = ((v889 * v1018) - (v887 * v1019));
								let v1021 = ((v885 * v1019) - (v889 * v1017));
								let v1022 = ((v887 * v1017) - (v885 * v1018));
								let v1023 = ((v1020 * (((bitcast<f32>(u32()) * v1020) + (v1021 * bitcast<f32>(u32()))) + (v1022 * bitcast<f32>(u32())))) + (v1021 * (((bitcast<f32>(u32()) * v1020) + (v1021 * bitcast<f32>(u32()))) + (v1022 * bitcast<f32>(u32())))));
								let v1024 = v38 * 2u + v893 * 31u;
								let v1025 = ((v1014 * (bitcast<f32>(u32()) + (v1023 + (v1022 * (((v1020 * bitcast<f32>(u32())) + (v1021 * bitcast<f32>(u32()))) + (v1022 * bitcast<f32>(u32()))))))) * 16777216f);
								let v1026 = wide_from_float(min(max(v1025, (-1e+15f)), 1e+15f));
								let v1027 = u32(atomicAdd(&impulse_sums_[v1024 * 2u + 12u], i32(v1026.x)));
								let v1028 = (u32((v1027 > (v1026.x ^ 4294967295u))) + vec2u(v1026.y >> 0u, 0u).x);
								if (v1028 != 0u) {
									atomicAdd(&impulse_sums_[v1024 * 2u + 13u], i32(v1028));
								}
								let v1029 = wide_from_float(min(max((v1014 * 16777216f), (-1e+15f)), 1e+15f));
								let v1030 = u32(atomicAdd(&impulse_sums_[v1024 * 2u + 14u], i32(v1029.x)));
								let v1031 = (u32((v1030 > (v1029.x ^ 4294967295u))) + vec2u(v1029.y >> 0u, 0u).x);
								if (v1031 != 0u) {
									atomicAdd(&impulse_sums_[v1024 * 2u + 15u], i32(v1031));
								}
							}
						}
						let v1032 = (v879 + 1u);
						let v1033 = stack[0u];
						if (v1032 >= v1033) {
							v875 = v1033;
							v876 = v976;
							v877 = v977;
							v878 = v978;
							break;
						}
						else {
							v871 = v1032;
							v872 = v978;
							v873 = v977;
							v874 = v976;
							continue;
						}
					}
					let v1034 = (v75 + (v350 + v876));
					let v1035 = (v76 + (v351 + v877));
					let v1036 = (v77 + (v352 + v878));
					var v1037 = v1034;
					var v1038 = v1035;
					var v1039 = v1036;
					if v84 {
						var v1040 = v1036;
						var v1041 = v1035;
						var v1042 = v1034;
						if ((bitcast<f32>(materials_[v78 + 1u].y) > 5e-06f) & (v875 != 0u)) {
							let v1043 = (v7 * v63);
							var v1044 = v875;
							var v1045 = 0u;
							var v1046 = v1036;
							var v1047 = v1035;
							var v1048 = v1034;
							var v1049 = f32();
							var v1050 = f32();
							var v1051 = f32();
							loop {
								let v1052 = v1044;
								let v1053 = v1045;
								let v1054 = v1046;
								let v1055 = v1047;
								let v1056 = v1048;
								let v1057 = v1053 * 2u;
								let v1058 = stack[v1057 * 4u + 1u];
								let v1059 = bitcast<f32>(v1058);
								let v1060 = stack[v1057 * 4u + 2u];
								let v1061 = bitcast<f32>(v1060);
								let v1062 = stack[v1057 * 4u + 3u];
								let v1063 = bitcast<f32>(v1062);
								let v1064 = stack[v1057 * 4u + 4u];
								let v1065 = bitcast<f32>(v1064);
								let v1066 = stack[v1057 * 4u + 5u];
								let v1067 = bitcast<f32>(v1066);
								let v1068 = stack[v1057 * 4u + 6u];
								let v1069 = ((((v1056 - v864) * v1059) + ((v1055 - v865) * v1061)) + ((v1054 - v866) * v1063));
								var v1070 = v1052;
								var v1071 = v1056;
								var v1072 = v1055;
								var v1073 = v1054;
								if (!((v1069 <= 0f) | (materials_[v78 + 4u].x != 0u))) {
									let v1074 = (v1068 == 4294967295u);
									let v1075 = (!v1074);
									var v1076 = v1074;
									if v1075 {
										let v1077 = v37 + v1068 * 27u;
										let v1078 = colliders_[v1077 + 24u];
										v1076 = (!(bitcast<f32>(v1078.x) >= 0f));
									}
									var v1079 = v1054;
									var v1080 = v1055;
									var v1081 = v1056;
									var v1082 = v1052;
									if v1076 {
										let v1083 = ((v8 * (((v1067 * min(max(((1.6f - (v1065 / v63)) * 1.3333334f), 0f), 1f)) * 3e+01f) * bitcast<f32>(materials_[v78 + 1u].y))) / v1043);
										let v1084 = (v1083 / (v1083 + 1f));
										let v1085 = (bitcast<f32>(materials_[v78 + 1u].x) * (v1084 * (-v1069)));
										let v1086 = (v1059 * v1085);
										let v1087 = (v1061 * v1085);
										let v1088 = (v1063 * v1085);
										var v1089 = false;
										if v1075 {
											let v1090 = v37 + v1068 * 27u;
											let v1091 = colliders_[v1090 + 24u];
											let v1092 = bitcast<f32>(v1091.z);
											if (!(v1092 == 0f)) {
												if (!(((v1088 * v1088) + ((v1086 * v1086) + (v1087 * v1087))) == 0f)) {
													let v1093 = colliders_[v1090 + 21u];
													let v1094 = colliders_[v1090 + 22u];
													let v1095 = (v68 - bitcast<f32>(v1093.w));
													let v1096 = (v69 - bitcast<f32>(v1094.x));
													let v1097 = (v70 - bitcast<f32>(v1094.y));
													let v1098 = (1f / v1092);
													let v1099 = (v1098 * ((v1087 * v1097) - (v1088 * v1096)));
													let v1100 = (v1098 * ((v1088 * v1095) - (v1086 * v1097)));
													let v1101 = (v1098 * ((v1086 * v1096) - (v1087 * v1095)));
													let v1102 = v38 * 2u + v1068 * 31u;
													let v1103 = wide_from_float(min(max((v1086 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v1104 = u32(atomicAdd(&impulse_sums_[v1102 * 2u], i32(v1103.x)));
													let v1105 = (u32((v1104 > (v1103.x ^ 4294967295u))) + vec2u(v1103.y >> 0u, 0u).x);
													if (v1105 != 0u) {
														atomicAdd(&impulse_sums_[v1102 * 2u + 1u], i32(v1105));
													}
													let v1106 = wide_from_float(min(max((v1087 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v1107 = u32(atomicAdd(&impulse_sums_[v1102 * 2u + 2u], i32(v1106.x)));
													let v1108 = (u32((v1107 > (v1106.x ^ 4294967295u))) + vec2u(v1106.y >> 0u, 0u).x);
													if (v1108 != 0u) {
														atomicAdd(&impulse_sums_[v1102 * 2u + 3u], i32(v1108));
													}
													let v1109 = wide_from_float(min(max((v1088 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v1110 = u32(atomicAdd(&impulse_sums_[v1102 * 2u + 4u], i32(v1109.x)));
													let v1111 = (u32((v1110 > (v1109.x ^ 4294967295u))) + vec2u(v1109.y >> 0u, 0u).x);
													if (v1111 != 0u) {
														atomicAdd(&impulse_sums_[v1102 * 2u + 5u], i32(v1111));
													}
													let v1112 = wide_from_float(min(max((v1099 * 16777216f), (-1e+15f)), 1e+15f));
													let v1113 = u32(atomicAdd(&impulse_sums_[v1102 * 2u + 6u], i32(v1112.x)));
													let v1114 = (u32((v1113 > (v1112.x ^ 4294967295u))) + vec2u(v1112.y >> 0u, 0u).x);
													if (v1114 != 0u) {
														atomicAdd(&impulse_sums_[v1102 * 2u + 7u], i32(v1114));
													}
													let v1115 = wide_from_float(min(max((v1100 * 16777216f), (-1e+15f)), 1e+15f));
													let v1116 = u32(atomicAdd(&impulse_sums_[v1102 * 2u + 8u], i32(v1115.x)));
													let v1117 = (u32((v1116 > (v1115.x ^ 4294967295u))) + vec2u(v1115.y >> 0u, 0u).x);
													if (v1117 != 0u) {
														atomicAdd(&impulse_sums_[v1102 * 2u + 9u], i32(v1117));
													}
													let v1118 = wide_from_float(min(max((v1101 * 16777216f), (-1e+15f)), 1e+15f));
													let v1119 = u32(atomicAdd(&impulse_sums_[v1102 * 2u + 10u], i32(v1118.x)));
													let v1120 = (u32((v1119 > (v1118.x ^ 4294967295u))) + vec2u(v1118.y >> 0u, 0u).x);
													if (v1120 != 0u) {
														atomicAdd(&impulse_sums_[v1102 * 2u + 11u], i32(v1120));
													}
												}
											}
											let v1121 = colliders_[v1090 + 24u];
											v1089 = (v1121.w != 4294967295u);
										}
										if ((v1084 > 0.01f) & v1089) {
											let v1122 = (v1084 * bitcast<f32>(materials_[v78 + 1u].x));
											let v1123 = v37 + v1068 * 27u;
											let v1124 = colliders_[v1123 + 24u];
											if (v1124.w != 4294967295u) {
												let v1125 = (v68 - bitcast<f32>(u32()));
												let v1126 = (v69 - bitcast<f32>(u32()));
												let v1127 = (v70 - bitcast<f32>(u32()));
												let v1128 = ((v1063 * v1126) - (v1061 * v1127));
												let v1129 = ((v1059 * v1127) - (v1063 * v1125));
												let v1130 = ((v1061 * v1125) - (v1059 * v1126));
												let v1131 = ((v1128 * (((bitcast<f32>(u32()) * v1128) + (v1129 * bitcast<f32>(u32()))) + (v1130 * bitcast<f32>(u32())))) + (v1129 * (((bitcast<f32>(u32()) * v1128) + (v1129 * bitcast<f32>(u32()))) + (v1130 * bitcast<f32>(u32())))));
												let v1132 = v38 * 2u + v1068 * 31u;
												let v1133 = ((v1122 * (bitcast<f32>(u32()) + (v1131 + (v1130 * (((v1128 * bitcast<f32>(u32())) + (v1129 * bitcast<f32>(u32()))) + (v1130 * bitcast<f32>(u32()))))))) * 16777216f);
												let v1134 = wide_from_float(min(max(v1133, (-1e+15f)), 1e+15f));
												let v1135 = u32(atomicAdd(&impulse_sums_[v1132 * 2u + 12u], i32(v1134.x)));
												let v1136 = (u32((v1135 > (v1134.x ^ 4294967295u))) + vec2u(v1134.y >> 0u, 0u).x);
												if (v1136 != 0u) {
													atomicAdd(&impulse_sums_[v1132 * 2u + 13u], i32(v1136));
												}
												let v1137 = wide_from_float(min(max((v1122 * 16777216f), (-1e+15f)), 1e+15f));
												let v1138 = u32(atomicAdd(&impulse_sums_[v1132 * 2u + 14u], i32(v1137.x)));
												let v1139 = (u32((v1138 > (v1137.x ^ 4294967295u))) + vec2u(v1137.y >> 0u, 0u).x);
												if (v1139 != 0u) {
													atomicAdd(&impulse_sums_[v1132 * 2u + 15u], i32(v1139));
												}
											}
										}
										let v1140 = (v1069 * v1084);
										let v1141 = stack[0u];
										v1079 = (v1054 - (v1063 * v1140));
										v1080 = (v1055 - (v1061 * v1140));
										v1081 = (v1056 - (v1059 * v1140));
										v1082 = v1141;
									}
									v1070 = v1082;
									v1071 = v1081;
									v1072 = v1080;
									v1073 = v1079;
								}
								let v1142 = (v1053 + 1u);
								if (v1142 >= v1070) {
									v1049 = v1071;
									v1050 = v1072;
									v1051 = v1073;
									break;
								}
								else {
									v1044 = v1070;
									v1045 = v1142;
									v1046 = v1073;
									v1047 = v1072;
									v1048 = v1071;
									continue;
								}
							}
							v1040 = v1051;
							v1041 = v1050;
							v1042 = v1049;
						}
						v1037 = v1042;
						v1038 = v1041;
						v1039 = v1040;
					}
					v353 = v1039;
					v354 = v1038;
					v355 = v1037;
					v356 = false;
				}
				var v1143 = v353;
				var v1144 = v354;
				var v1145 = v355;
				if v356 {
					var v1146 = f32();
					var v1147 = f32();
					var v1148 = true;
					if (!(v303 > 0f)) {
						let v1149 = (v72 * 2f);
						let v1150 = ((v1149 * v298) - v301);
						let v1151 = ((v1149 * v297) - v300);
						let v1152 = ((v1149 * v296) - v299);
						let v1153 = (v42 * v42);
						let v1154 = (1f / v1153);
						let v1155 = (((v302 - (sqrt(((v1150 * v1150) + ((v1151 * v1151) + (v1152 * v1152)))) * 2f)) - (((v43 * 2f) * v1154) / v63)) - (max((v302 - (((v63 * 12f) * sqrt((((v10 * v10) + (v11 * v11)) + (v12 * v12)))) * v1154)), 0f) * 0.11f));
						v1146 = ((min(max((2f - (sqrt(((v298 * v298) + ((v297 * v297) + (v296 * v296)))) * 6.6666665f)), 0f), 1f) * 0.95f) * max(v1155, 0f));
						v1147 = v1153;
						v1148 = false;
					}
					var v1156 = v1147;
					var v1157 = v1146;
					if v1148 {
						v1156 = (v42 * v42);
						v1157 = (min((0.4f / (sqrt(((v298 * v298) + ((v297 * v297) + (v296 * v296)))) + 1e-06f)), 1f) * (-v303));
					}
					let v1158 = (v1157 * 2f);
					let v1159 = (v8 * (v64 * v1156));
					v1143 = (v77 + (v352 + (v1159 * ((v298 * v1158) - v301))));
					v1144 = (v76 + (v351 + (v1159 * ((v297 * v1158) - v300))));
					v1145 = (v75 + (v350 + (v1159 * ((v296 * v1158) - v299))));
				}
				var v1160 = v1143;
				var v1161 = v1144;
				var v1162 = v1145;
				if v84 {
					let v1163 = neighbor_count_[v55];
					var v1164 = v1145;
					var v1165 = v1144;
					var v1166 = v1143;
					if (v1163 == 4294967295u) {
						let v1167 = v50 + v6;
						let v1168 = point_[v1167];
						let v1169 = (v1168.w + 2654435769u);
						let v1170 = (((v1169 >> 16u) ^ v1169) * 2246822507u);
						let v1171 = (((v1170 >> 13u) ^ v1170) * 3266489909u);
						let v1172 = ((v1171 >> 16u) ^ v1171);
						let v1173 = ((v7 * 3e+01f) * 0.577f);
						let v1174 = (v1173 * ((f32((v1172 & 1023u)) + (-511.5f)) * 0.001953125f));
						let v1175 = (v1173 * ((f32(((v1172 >> 10u) & 1023u)) + (-511.5f)) * 0.001953125f));
						let v1176 = (v1173 * ((f32(((v1171 >> 20u) & 1023u)) + (-511.5f)) * 0.001953125f));
						let v1177 = min(max((1f - (((v1143 * v1176) + ((v1145 * v1174) + (v1144 * v1175))) / max(((v1176 * v1176) + ((v1174 * v1174) + (v1175 * v1175))), 1e-30f))), 0f), 1f);
						v1164 = (v1145 + (v1174 * v1177));
						v1165 = (v1144 + (v1175 * v1177));
						v1166 = (v1143 + (v1176 * v1177));
					}
					let v1178 = (v68 + (v8 * v1164));
					let v1179 = (v69 + (v8 * v1165));
					let v1180 = (v70 + (v8 * v1166));
					let v1181 = (v7 * 0.98f);
					var v1182 = v1180;
					var v1183 = v1179;
					var v1184 = v1178;
					var v1185 = v1166;
					var v1186 = v1165;
					var v1187 = v1164;
					if v305 {
						let v1188 = (((v29 * v29) + (v30 * v30)) + (v31 * v31));
						var v1189 = v22;
						var v1190 = v21;
						var v1191 = v20;
						var v1192 = v19;
						var v1193 = v18;
						var v1194 = v17;
						var v1195 = v14;
						var v1196 = v15;
						var v1197 = v16;
						if (!((abs(v9) * v1188) < 1e-20f)) {
							let v1198 = sqrt(v1188);
							let v1199 = (v1198 * (-v9));
							let v1200 = (1f / v1198);
							let v1201 = (v29 * v1200);
							let v1202 = (v30 * v1200);
							let v1203 = (v31 * v1200);
							let v1204 = (abs(v1199) < 0.03f);
							var v1205 = f32();
							var v1206 = true;
							if (!v1204) {
								v1205 = sin(v1199);
								v1206 = false;
							}
							var v1207 = v1205;
							if v1206 {
								v1207 = (v1199 * (1f - ((v1199 * v1199) / 6f)));
							}
							let v1208 = select((1f - cos(v1199)), (v1199 * (v1207 * 0.5f)), v1204);
							let v1209 = ((v16 * v1202) - (v15 * v1203));
							let v1210 = ((v14 * v1203) - (v16 * v1201));
							let v1211 = ((v15 * v1201) - (v14 * v1202));
							let v1212 = ((v19 * v1202) - (v18 * v1203));
							let v1213 = ((v17 * v1203) - (v19 * v1201));
							let v1214 = ((v18 * v1201) - (v17 * v1202));
							let v1215 = ((v22 * v1202) - (v21 * v1203));
							let v1216 = ((v20 * v1203) - (v22 * v1201));
							let v1217 = ((v21 * v1201) - (v20 * v1202));
							v1189 = ((v22 + (v1217 * v1207)) + (((v1201 * v1216) - (v1202 * v1215)) * v1208));
							v1190 = ((v21 + (v1216 * v1207)) + (((v1203 * v1215) - (v1201 * v1217)) * v1208));
							v1191 = ((v20 + (v1215 * v1207)) + (((v1202 * v1217) - (v1203 * v1216)) * v1208));
							v1192 = ((v19 + (v1214 * v1207)) + (((v1201 * v1213) - (v1202 * v1212)) * v1208));
							v1193 = ((v18 + (v1213 * v1207)) + (((v1203 * v1212) - (v1201 * v1214)) * v1208));
							v1194 = ((v17 + (v1212 * v1207)) + (((v1202 * v1214) - (v1203 * v1213)) * v1208));
							v1195 = ((v14 + (v1209 * v1207)) + (((v1202 * v1211) - (v1203 * v1210)) * v1208));
							v1196 = ((v15 + (v1210 * v1207)) + (((v1203 * v1209) - (v1201 * v1211)) * v1208));
							v1197 = ((v16 + (v1211 * v1207)) + (((v1201 * v1210) - (v1202 * v1209)) * v1208));
						}
						let v1218 = (v23 - (v9 * v26));
						let v1219 = (v24 - (v9 * v27));
						let v1220 = (v25 - (v9 * v28));
						let v1221 = (v1178 - v1218);
						let v1222 = (v1179 - v1219);
						let v1223 = (v1180 - v1220);
						let v1224 = ((v1223 * v1197) + ((v1222 * v1196) + (v1221 * v1195)));
						let v1225 = (((v1221 * v1194) + (v1222 * v1193)) + (v1223 * v1192));
						let v1226 = (((v1221 * v1191) + (v1222 * v1190)) + (v1223 * v1189));
						let v1227 = max((v32 - v1181), 0f);
						let v1228 = max((v33 - v1181), 0f);
						let v1229 = max((v34 - v1181), 0f);
						var v1230 = v1180;
						var v1231 = v1179;
						var v1232 = v1178;
						var v1233 = v1166;
						var v1234 = v1165;
						var v1235 = v1164;
						if (((!(abs(v1224) <= v1227)) | (!(abs(v1225) <= v1228))) | (!(abs(v1226) <= v1229))) {
							let v1236 = min(max(v1224, (-v1227)), v1227);
							let v1237 = min(max(v1225, (-v1228)), v1228);
							let v1238 = min(max(v1226, (-v1229)), v1229);
							let v1239 = (((v1195 * v1236) + (v1194 * v1237)) + (v1191 * v1238));
							let v1240 = (((v1196 * v1236) + (v1193 * v1237)) + (v1190 * v1238));
							let v1241 = (((v1197 * v1236) + (v1192 * v1237)) + (v1189 * v1238));
							let v1242 = (v26 + ((v30 * v1241) - (v31 * v1240)));
							let v1243 = (v27 + ((v31 * v1239) - (v29 * v1241)));
							let v1244 = (v28 + ((v29 * v1240) - (v30 * v1239)));
							let v1245 = (v1164 - v1242);
							let v1246 = (v1165 - v1243);
							let v1247 = (v1166 - v1244);
							let v1248 = (select((-0f), 1f, (v1236 == v1224)) * ((v1197 * v1247) + ((v1195 * v1245) + (v1196 * v1246))));
							let v1249 = (select((-0f), 1f, (v1237 == v1225)) * ((v1192 * v1247) + ((v1194 * v1245) + (v1193 * v1246))));
							let v1250 = (select((-0f), 1f, (v1238 == v1226)) * ((v1189 * v1247) + ((v1191 * v1245) + (v1190 * v1246))));
							v1230 = (v1220 + v1241);
							v1231 = (v1219 + v1240);
							v1232 = (v1218 + v1239);
							v1233 = (v1244 + ((v1189 * v1250) + ((v1197 * v1248) + (v1192 * v1249))));
							v1234 = (v1243 + ((v1190 * v1250) + ((v1196 * v1248) + (v1193 * v1249))));
							v1235 = (v1242 + ((v1191 * v1250) + ((v1195 * v1248) + (v1194 * v1249))));
						}
						v1182 = v1230;
						v1183 = v1231;
						v1184 = v1232;
						v1185 = v1233;
						v1186 = v1234;
						v1187 = v1235;
					}
					let v1251 = v50 + v6;
					point_[v1251].x = bitcast<u32>(v1184);
					point_[v1251].y = bitcast<u32>(v1183);
					point_[v1251].z = bitcast<u32>(v1182);
					v1160 = min(max(v1185, (-1e+15f)), 1e+15f);
					v1161 = min(max(v1186, (-1e+15f)), 1e+15f);
					v1162 = min(max(v1187, (-1e+15f)), 1e+15f);
				}
				v57 = v74.w;
				v58 = v1160;
				v59 = v1161;
				v60 = v1162;
				v61 = true;
				v62 = false;
			}
			var v1252 = v57;
			var v1253 = v58;
			var v1254 = v59;
			var v1255 = v60;
			var v1256 = v61;
			if v62 {
				var v1257 = u32();
				var v1258 = v61;
				if (v45 < 2u) {
					let v1259 = v51 + v6;
					let v1260 = motion_[v1259];
					v1257 = v1260.w;
					v1258 = true;
				}
				v1252 = v1257;
				v1253 = 0f;
				v1254 = 0f;
				v1255 = 0f;
				v1256 = v1258;
			}
			if v1256 {
				let v1261 = v52 + v6;
				motion_next_[v1261] = vec4u(bitcast<u32>(v1255), bitcast<u32>(v1254), bitcast<u32>(v1253), v1252);
			}
		}
	}
}
