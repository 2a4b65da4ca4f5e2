@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(20) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(26) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(28) var<storage, read> bodies_: array<vec2u>;
@group(0) @binding(30) var<storage, read_write> impulse_sums_: array<atomic<i32>>;
@group(0) @binding(32) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(33) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(40) var<storage, read> pressure_point_: array<vec4u>;
@group(0) @binding(41) var<storage, read> density_state_: array<vec2u>;
@group(0) @binding(42) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(43) var<storage, read> nearest_walls_: array<vec4u>;
@group(0) @binding(45) var<storage, read_write> state_: array<atomic<u32>>;
@group(0) @binding(46) var<storage, read_write> point_: array<vec4u>;
@group(0) @binding(47) var<storage, read_write> nearby_: array<vec2u>;
@group(0) @binding(48) var<storage, read_write> near_colliders_: array<u32>;
@group(0) @binding(49) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(50) var<storage, read_write> motion_next_: array<vec4u>;
@group(0) @binding(64) var<storage, read> pool_: array<vec4u>;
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
	var stack: array<u32, 143>;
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
		let v7 = signature_[25u].z;
		var v8 = u32();
		var v9 = u32();
		var v10 = true;
		if (v7 != 0u) {
			var v11 = u32();
			var v12 = u32();
			var v13 = true;
			if (v6 >= v7) {
				let v14 = (v6 - v7);
				let v15 = signature_[22u].z;
				let v16 = u32(atomicLoad(&state_[v15 * 4u]));
				var v17 = 4294967295u;
				if (v14 < v16) {
					let v18 = signature_[21u].z;
					let v19 = v18 + v14;
					let v20 = nearest_walls_[v19];
					let v21 = bitcast<f32>(v20.x);
					let v22 = bitcast<f32>(v20.y);
					let v23 = bitcast<f32>(v20.z);
					v17 = select(4294967295u, v14, ((((v21 * v21) + (v22 * v22)) + (v23 * v23)) == 0f));
				}
				v11 = v17;
				v12 = v15;
				v13 = false;
			}
			var v24 = v11;
			var v25 = v12;
			if v13 {
				let v26 = signature_[22u].z;
				let v27 = u32(atomicLoad(&state_[v26 * 4u + 8u]));
				var v28 = 4294967295u;
				if (v6 < v27) {
					let v29 = signature_[24u].x;
					let v30 = v29 * 4u + signature_[17u].z;
					let v31 = v30 + v6;
					let v32 = near_colliders_[v31];
					v28 = v32;
				}
				v24 = v28;
				v25 = v26;
			}
			v8 = v24;
			v9 = v25;
			v10 = false;
		}
		var v33 = v9;
		var v34 = v8;
		if v10 {
			let v35 = signature_[22u].z;
			v33 = v35;
			v34 = v6;
		}
		let v36 = u32(atomicLoad(&state_[v33 * 4u]));
		if (v34 < v36) {
			let v37 = signature_[16u].z;
			let v38 = v37 * 4u + v34;
			let v39 = neighbor_count_[v38];
			var v40 = u32();
			var v41 = f32();
			var v42 = f32();
			var v43 = f32();
			var v44 = false;
			var v45 = true;
			if ((v39 & 3221225472u) != 1073741824u) {
				let v46 = bitcast<f32>(signature_[0u].z);
				let v47 = (v46 * 2f);
				let v48 = (1f / v47);
				let v49 = (v48 * 0.43478262f);
				let v50 = bitcast<f32>(signature_[18u].x);
				let v51 = signature_[20u].x;
				let v52 = v51 + v34;
				let v53 = pressure_point_[v52];
				let v54 = bitcast<f32>(v53.x);
				let v55 = bitcast<f32>(v53.y);
				let v56 = bitcast<f32>(v53.z);
				let v57 = bitcast<f32>(v53.w);
				let v58 = (v57 * min(max(((v57 * 4f) + 3f), 0f), 1f));
				let v59 = signature_[24u].z;
				let v60 = v59 + v34;
				let v61 = motion_[v60];
				let v62 = bitcast<f32>(v61.x);
				let v63 = bitcast<f32>(v61.y);
				let v64 = bitcast<f32>(v61.z);
				let v65 = signature_[10u].x;
				let v66 = v65 + ((v61.w >> 24u) & 15u) * 6u;
				let v67 = signature_[20u].z;
				let v68 = v67 * 2u + v34;
				let v69 = density_state_[v68];
				let v70 = bitcast<f32>(v69.y);
				let v71 = max(bitcast<f32>(v69.x), 1f);
				let v72 = (1f / (v71 * v71));
				let v73 = signature_[22u].x;
				let v74 = (signature_[22u].y == 0u);
				let v75 = select(0f, v72, v74);
				let v76 = (v48 * v48);
				let v77 = (signature_[2u].z == 0u);
				let v78 = (v76 * (v76 * (v75 * select(4.4444447f, 3.2258065f, v77))));
				let v79 = (v47 * (v50 * 0.02f));
				let v80 = (v72 * 1e+01f);
				let v81 = select(0.07846711f, 0.05230768f, v77);
				let v82 = (v76 * v81);
				let v83 = select((v39 & 1073741823u), 0u, (v39 == 4294967295u));
				let v84 = signature_[16u].x;
				let v85 = v84 + v34;
				let v86 = neighbors_[v85 * 4u];
				let v87 = neighbors_[v85 * 4u + 1u];
				let v88 = neighbors_[v85 * 4u + 2u];
				let v89 = neighbors_[v85 * 4u + 3u];
				let v90 = signature_[17u].z;
				let v91 = (v90 > 2097152u);
				var v92 = 0u;
				if v91 {
					let v93 = v84 + u32(i32(((v90 << 2u) * ((signature_[17u].x + 5u) / 6u))) >> 2u);
					let v94 = v93 * 4u + v34;
					let v95 = neighbors_[v94];
					v92 = v95;
				}
				var v96 = 0f;
				var v97 = 0f;
				var v98 = 0f;
				var v99 = 0f;
				var v100 = 0f;
				var v101 = 0f;
				var v102 = 0f;
				var v103 = 0f;
				var v104 = 0f;
				var v105 = 0f;
				if (v83 != 0u) {
					let v106 = (((signature_[17u].x + 5u) / 6u) << 2u);
					let v107 = (v47 * (v47 * 1e-06f));
					let v108 = (bitcast<f32>(materials_[v66].y) + 1e-20f);
					let v109 = ((v46 * 0.1f) / bitcast<f32>(signature_[1u].x));
					let v110 = (v48 * select(0.011473591f, 0.0073862663f, v77));
					let v111 = (((v83 + 4294967295u) / 6u) + 1u);
					let v112 = v84 * 4u + v34;
					var v113 = v89;
					var v114 = v88;
					var v115 = v87;
					var v116 = v86;
					var v117 = 0u;
					var v118 = 1u;
					var v119 = v92;
					var v120 = 0f;
					var v121 = 0f;
					var v122 = 0f;
					var v123 = 0f;
					var v124 = 0f;
					var v125 = 0f;
					var v126 = 0f;
					var v127 = 0f;
					var v128 = 0f;
					var v129 = 0f;
					var v130 = f32();
					var v131 = f32();
					var v132 = f32();
					var v133 = f32();
					var v134 = f32();
					var v135 = f32();
					var v136 = f32();
					var v137 = f32();
					var v138 = f32();
					var v139 = f32();
					loop {
						let v140 = v113;
						let v141 = v114;
						let v142 = v115;
						let v143 = v116;
						let v144 = v117;
						let v145 = v118;
						let v146 = v119;
						let v147 = v120;
						let v148 = v121;
						let v149 = v122;
						let v150 = v123;
						let v151 = v124;
						let v152 = v125;
						let v153 = v126;
						let v154 = v127;
						let v155 = v128;
						let v156 = v129;
						let v157 = (v143 & 2097151u);
						let v158 = (rotate_in(v142, v143, 11u) & 2097151u);
						let v159 = (v142 >> 10u);
						let v160 = (v141 & 2097151u);
						let v161 = (rotate_in(v140, v141, 11u) & 2097151u);
						let v162 = (v140 >> 10u);
						var v163 = v162;
						var v164 = v161;
						var v165 = v160;
						var v166 = v159;
						var v167 = v158;
						var v168 = v157;
						if (v146 != 0u) {
							v163 = (((v146 << 1u) & 31457280u) | v162);
							v164 = (((v146 << 5u) & 31457280u) | v161);
							v165 = (((v146 << 9u) & 31457280u) | v160);
							v166 = (((v146 << 13u) & 31457280u) | v159);
							v167 = (((v146 << 17u) & 31457280u) | v158);
							v168 = (((v146 << 21u) & 31457280u) | v157);
						}
						let v169 = (v144 + 6u);
						var v170 = v140;
						var v171 = v141;
						var v172 = v142;
						var v173 = v143;
						var v174 = v146;
						if (v169 < v83) {
							let v175 = v85 + (v145 * v90);
							let v176 = neighbors_[v175 * 4u];
							let v177 = neighbors_[v175 * 4u + 1u];
							let v178 = neighbors_[v175 * 4u + 2u];
							let v179 = neighbors_[v175 * 4u + 3u];
							var v180 = 0u;
							if v91 {
								let v181 = v112 + ((v145 + v106) * v90);
								let v182 = neighbors_[v181];
								v180 = v182;
							}
							v170 = v179;
							v171 = v178;
							v172 = v177;
							v173 = v176;
							v174 = v180;
						}
						let v183 = v51 + v168;
						let v184 = pressure_point_[v183];
						let v185 = bitcast<f32>(v184.w);
						let v186 = (bitcast<f32>(v184.x) - v54);
						let v187 = (bitcast<f32>(v184.y) - v55);
						let v188 = (bitcast<f32>(v184.z) - v56);
						let v189 = ((v186 * v186) + ((v187 * v187) + (v107 + (v188 * v188))));
						let v190 = min(max((1f - (v49 * sqrt(v189))), 0f), 1f);
						let v191 = (0.5f - v190);
						let v192 = ((v191 * ((v191 * ((v191 * ((v191 * ((v191 * ((v191 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v193 = ((v190 * v190) * v192);
						let v194 = v59 + v168;
						let v195 = motion_[v194];
						let v196 = v65 + ((v195.w >> 24u) & 15u) * 6u;
						let v197 = (bitcast<f32>(materials_[v196].x) * v193);
						let v198 = (v185 * min(max(((v185 * 4f) + 3f), 0f), 1f));
						let v199 = (v198 * v193);
						let v200 = (bitcast<f32>(v195.x) - v62);
						let v201 = (bitcast<f32>(v195.y) - v63);
						let v202 = (bitcast<f32>(v195.z) - v64);
						let v203 = (2f / (v108 + bitcast<f32>(materials_[v196].y)));
						let v204 = min(v185, v57);
						let v205 = ((v204 * min(max(((v204 * 4f) + 3f), 0f), 1f)) - v204);
						let v206 = (v110 * (min(sqrt((((v200 * v200) + (v201 * v201)) + (v202 * v202))), v109) * (v205 * v193)));
						let v207 = min(max((1f - ((v76 * v189) * 0.20661156f)), 0f), 1f);
						let v208 = (v207 * v207);
						let v209 = (((v78 * v203) * (v208 * v208)) + ((1f / v189) * (((min(max((min(v198, v58) * (-2e+03f)), 0f), 7f) + 1f) * (max((1f - (v205 * 1e+06f)), 0f) * (v82 * max((v79 - (v80 * v203)), 0f)))) * v193)));
						let v210 = ((((v186 * v200) + (v187 * v201)) + (v188 * v202)) * v209);
						let v211 = v51 + v167;
						let v212 = pressure_point_[v211];
						let v213 = bitcast<f32>(v212.w);
						let v214 = (bitcast<f32>(v212.x) - v54);
						let v215 = (bitcast<f32>(v212.y) - v55);
						let v216 = (bitcast<f32>(v212.z) - v56);
						let v217 = ((v214 * v214) + ((v215 * v215) + (v107 + (v216 * v216))));
						let v218 = min(max((1f - (v49 * sqrt(v217))), 0f), 1f);
						let v219 = (0.5f - v218);
						let v220 = ((v219 * ((v219 * ((v219 * ((v219 * ((v219 * ((v219 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v221 = ((v218 * v218) * v220);
						let v222 = v59 + v167;
						let v223 = motion_[v222];
						let v224 = v65 + ((v223.w >> 24u) & 15u) * 6u;
						let v225 = (bitcast<f32>(materials_[v224].x) * v221);
						let v226 = (v213 * min(max(((v213 * 4f) + 3f), 0f), 1f));
						let v227 = (v226 * v221);
						let v228 = (bitcast<f32>(v223.x) - v62);
						let v229 = (bitcast<f32>(v223.y) - v63);
						let v230 = (bitcast<f32>(v223.z) - v64);
						let v231 = (2f / (v108 + bitcast<f32>(materials_[v224].y)));
						let v232 = min(v213, v57);
						let v233 = ((v232 * min(max(((v232 * 4f) + 3f), 0f), 1f)) - v232);
						let v234 = (v110 * (min(sqrt((((v228 * v228) + (v229 * v229)) + (v230 * v230))), v109) * (v233 * v221)));
						let v235 = min(max((1f - ((v76 * v217) * 0.20661156f)), 0f), 1f);
						let v236 = (v235 * v235);
						let v237 = (((v78 * v231) * (v236 * v236)) + ((1f / v217) * (((min(max((min(v226, v58) * (-2e+03f)), 0f), 7f) + 1f) * (max((1f - (v233 * 1e+06f)), 0f) * (v82 * max((v79 - (v80 * v231)), 0f)))) * v221)));
						let v238 = ((((v214 * v228) + (v215 * v229)) + (v216 * v230)) * v237);
						let v239 = v51 + v166;
						let v240 = pressure_point_[v239];
						let v241 = bitcast<f32>(v240.w);
						let v242 = (bitcast<f32>(v240.x) - v54);
						let v243 = (bitcast<f32>(v240.y) - v55);
						let v244 = (bitcast<f32>(v240.z) - v56);
						let v245 = ((v242 * v242) + ((v243 * v243) + (v107 + (v244 * v244))));
						let v246 = min(max((1f - (v49 * sqrt(v245))), 0f), 1f);
						let v247 = (0.5f - v246);
						let v248 = ((v247 * ((v247 * ((v247 * ((v247 * ((v247 * ((v247 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v249 = ((v246 * v246) * v248);
						let v250 = v59 + v166;
						let v251 = motion_[v250];
						let v252 = v65 + ((v251.w >> 24u) & 15u) * 6u;
						let v253 = (bitcast<f32>(materials_[v252].x) * v249);
						let v254 = (v241 * min(max(((v241 * 4f) + 3f), 0f), 1f));
						let v255 = (v254 * v249);
						let v256 = (bitcast<f32>(v251.x) - v62);
						let v257 = (bitcast<f32>(v251.y) - v63);
						let v258 = (bitcast<f32>(v251.z) - v64);
						let v259 = (2f / (v108 + bitcast<f32>(materials_[v252].y)));
						let v260 = min(v241, v57);
						let v261 = ((v260 * min(max(((v260 * 4f) + 3f), 0f), 1f)) - v260);
						let v262 = (v110 * (min(sqrt((((v256 * v256) + (v257 * v257)) + (v258 * v258))), v109) * (v261 * v249)));
						let v263 = min(max((1f - ((v76 * v245) * 0.20661156f)), 0f), 1f);
						let v264 = (v263 * v263);
						let v265 = (((v78 * v259) * (v264 * v264)) + ((1f / v245) * (((min(max((min(v254, v58) * (-2e+03f)), 0f), 7f) + 1f) * (max((1f - (v261 * 1e+06f)), 0f) * (v82 * max((v79 - (v80 * v259)), 0f)))) * v249)));
						let v266 = ((((v242 * v256) + (v243 * v257)) + (v244 * v258)) * v265);
						let v267 = v51 + v165;
						let v268 = pressure_point_[v267];
						let v269 = bitcast<f32>(v268.w);
						let v270 = (bitcast<f32>(v268.x) - v54);
						let v271 = (bitcast<f32>(v268.y) - v55);
						let v272 = (bitcast<f32>(v268.z) - v56);
						let v273 = ((v270 * v270) + ((v271 * v271) + (v107 + (v272 * v272))));
						let v274 = min(max((1f - (v49 * sqrt(v273))), 0f), 1f);
						let v275 = (0.5f - v274);
						let v276 = ((v275 * ((v275 * ((v275 * ((v275 * ((v275 * ((v275 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v277 = ((v274 * v274) * v276);
						let v278 = v59 + v165;
						let v279 = motion_[v278];
						let v280 = v65 + ((v279.w >> 24u) & 15u) * 6u;
						let v281 = (bitcast<f32>(materials_[v280].x) * v277);
						let v282 = (v269 * min(max(((v269 * 4f) + 3f), 0f), 1f));
						let v283 = (v282 * v277);
						let v284 = (bitcast<f32>(v279.x) - v62);
						let v285 = (bitcast<f32>(v279.y) - v63);
						let v286 = (bitcast<f32>(v279.z) - v64);
						let v287 = (2f / (v108 + bitcast<f32>(materials_[v280].y)));
						let v288 = min(v269, v57);
						let v289 = ((v288 * min(max(((v288 * 4f) + 3f), 0f), 1f)) - v288);
						let v290 = (v110 * (min(sqrt((((v284 * v284) + (v285 * v285)) + (v286 * v286))), v109) * (v289 * v277)));
						let v291 = min(max((1f - ((v76 * v273) * 0.20661156f)), 0f), 1f);
						let v292 = (v291 * v291);
						let v293 = (((v78 * v287) * (v292 * v292)) + ((1f / v273) * (((min(max((min(v282, v58) * (-2e+03f)), 0f), 7f) + 1f) * (max((1f - (v289 * 1e+06f)), 0f) * (v82 * max((v79 - (v80 * v287)), 0f)))) * v277)));
						let v294 = ((((v270 * v284) + (v271 * v285)) + (v272 * v286)) * v293);
						let v295 = v51 + v164;
						let v296 = pressure_point_[v295];
						let v297 = bitcast<f32>(v296.w);
						let v298 = (bitcast<f32>(v296.x) - v54);
						let v299 = (bitcast<f32>(v296.y) - v55);
						let v300 = (bitcast<f32>(v296.z) - v56);
						let v301 = ((v298 * v298) + ((v299 * v299) + (v107 + (v300 * v300))));
						let v302 = min(max((1f - (v49 * sqrt(v301))), 0f), 1f);
						let v303 = (0.5f - v302);
						let v304 = ((v303 * ((v303 * ((v303 * ((v303 * ((v303 * ((v303 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v305 = ((v302 * v302) * v304);
						let v306 = v59 + v164;
						let v307 = motion_[v306];
						let v308 = v65 + ((v307.w >> 24u) & 15u) * 6u;
						let v309 = (bitcast<f32>(materials_[v308].x) * v305);
						let v310 = (v297 * min(max(((v297 * 4f) + 3f), 0f), 1f));
						let v311 = (v310 * v305);
						let v312 = (((((v153 + (min((v198 - v185), 1f) * v193)) + (min((v226 - v213), 1f) * v221)) + (min((v254 - v241), 1f) * v249)) + (min((v282 - v269), 1f) * v277)) + (min((v310 - v297), 1f) * v305));
						let v313 = (bitcast<f32>(v307.x) - v62);
						let v314 = (bitcast<f32>(v307.y) - v63);
						let v315 = (bitcast<f32>(v307.z) - v64);
						let v316 = (2f / (v108 + bitcast<f32>(materials_[v308].y)));
						let v317 = min(v297, v57);
						let v318 = ((v317 * min(max(((v317 * 4f) + 3f), 0f), 1f)) - v317);
						let v319 = (v110 * (min(sqrt((((v313 * v313) + (v314 * v314)) + (v315 * v315))), v109) * (v318 * v305)));
						let v320 = (((((((((v154 + (v200 * v206)) + (v186 * v210)) + (v228 * v234)) + (v214 * v238)) + (v256 * v262)) + (v242 * v266)) + (v284 * v290)) + (v270 * v294)) + (v313 * v319));
						let v321 = (((((((((v155 + (v201 * v206)) + (v187 * v210)) + (v229 * v234)) + (v215 * v238)) + (v257 * v262)) + (v243 * v266)) + (v285 * v290)) + (v271 * v294)) + (v314 * v319));
						let v322 = (((((((((v156 + (v202 * v206)) + (v188 * v210)) + (v230 * v234)) + (v216 * v238)) + (v258 * v262)) + (v244 * v266)) + (v286 * v290)) + (v272 * v294)) + (v315 * v319));
						let v323 = min(max((1f - ((v76 * v301) * 0.20661156f)), 0f), 1f);
						let v324 = (v323 * v323);
						let v325 = (((v78 * v316) * (v324 * v324)) + ((1f / v301) * (((min(max((min(v310, v58) * (-2e+03f)), 0f), 7f) + 1f) * (max((1f - (v318 * 1e+06f)), 0f) * (v82 * max((v79 - (v80 * v316)), 0f)))) * v305)));
						let v326 = ((((v298 * v313) + (v299 * v314)) + (v300 * v315)) * v325);
						let v327 = v51 + v163;
						let v328 = pressure_point_[v327];
						let v329 = bitcast<f32>(v328.w);
						let v330 = (bitcast<f32>(v328.x) - v54);
						let v331 = (bitcast<f32>(v328.y) - v55);
						let v332 = (bitcast<f32>(v328.z) - v56);
						let v333 = ((v330 * v330) + ((v331 * v331) + (v107 + (v332 * v332))));
						let v334 = min(max((1f - (v49 * sqrt(v333))), 0f), 1f);
						let v335 = (0.5f - v334);
						let v336 = ((v335 * ((v335 * ((v335 * ((v335 * ((v335 * ((v335 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v337 = ((v334 * v334) * v336);
						let v338 = v59 + v163;
						let v339 = motion_[v338];
						let v340 = v65 + ((v339.w >> 24u) & 15u) * 6u;
						let v341 = (bitcast<f32>(materials_[v340].x) * v337);
						let v342 = ((((((v147 + (v186 * v197)) + (v214 * v225)) + (v242 * v253)) + (v270 * v281)) + (v298 * v309)) + (v330 * v341));
						let v343 = ((((((v148 + (v187 * v197)) + (v215 * v225)) + (v243 * v253)) + (v271 * v281)) + (v299 * v309)) + (v331 * v341));
						let v344 = ((((((v149 + (v188 * v197)) + (v216 * v225)) + (v244 * v253)) + (v272 * v281)) + (v300 * v309)) + (v332 * v341));
						let v345 = (v329 * min(max(((v329 * 4f) + 3f), 0f), 1f));
						let v346 = (v345 * v337);
						let v347 = ((((((v150 + (v186 * v199)) + (v214 * v227)) + (v242 * v255)) + (v270 * v283)) + (v298 * v311)) + (v330 * v346));
						let v348 = ((((((v151 + (v187 * v199)) + (v215 * v227)) + (v243 * v255)) + (v271 * v283)) + (v299 * v311)) + (v331 * v346));
						let v349 = ((((((v152 + (v188 * v199)) + (v216 * v227)) + (v244 * v255)) + (v272 * v283)) + (v300 * v311)) + (v332 * v346));
						let v350 = (v312 + (min((v345 - v329), 1f) * v337));
						let v351 = (bitcast<f32>(v339.x) - v62);
						let v352 = (bitcast<f32>(v339.y) - v63);
						let v353 = (bitcast<f32>(v339.z) - v64);
						let v354 = (2f / (v108 + bitcast<f32>(materials_[v340].y)));
						let v355 = min(v329, v57);
						let v356 = ((v355 * min(max(((v355 * 4f) + 3f), 0f), 1f)) - v355);
						let v357 = (v110 * (min(sqrt((((v351 * v351) + (v352 * v352)) + (v353 * v353))), v109) * (v356 * v337)));
						let v358 = min(max((1f - ((v76 * v333) * 0.20661156f)), 0f), 1f);
						let v359 = (v358 * v358);
						let v360 = (((v78 * v354) * (v359 * v359)) + ((1f / v333) * (((min(max((min(v345, v58) * (-2e+03f)), 0f), 7f) + 1f) * (max((1f - (v356 * 1e+06f)), 0f) * (v82 * max((v79 - (v80 * v354)), 0f)))) * v337)));
						let v361 = ((((v330 * v351) + (v331 * v352)) + (v332 * v353)) * v360);
						let v362 = (((v320 + (v298 * v326)) + (v351 * v357)) + (v330 * v361));
						let v363 = (((v321 + (v299 * v326)) + (v352 * v357)) + (v331 * v361));
						let v364 = (((v322 + (v300 * v326)) + (v353 * v357)) + (v332 * v361));
						if (v145 == v111) {
							v130 = v342;
							v131 = v343;
							v132 = v344;
							v133 = v347;
							v134 = v348;
							v135 = v349;
							v136 = v350;
							v137 = v362;
							v138 = v363;
							v139 = v364;
							break;
						}
						else {
							v113 = v170;
							v114 = v171;
							v115 = v172;
							v116 = v173;
							v117 = v169;
							v118 = (v145 + 1u);
							v119 = v174;
							v120 = v342;
							v121 = v343;
							v122 = v344;
							v123 = v347;
							v124 = v348;
							v125 = v349;
							v126 = v350;
							v127 = v362;
							v128 = v363;
							v129 = v364;
							continue;
						}
					}
					v96 = v130;
					v97 = v131;
					v98 = v132;
					v99 = v133;
					v100 = v134;
					v101 = v135;
					v102 = v136;
					v103 = v137;
					v104 = v138;
					v105 = v139;
				}
				let v365 = (1f / bitcast<f32>(materials_[v66 + 1u].x));
				let v366 = (v48 * v81);
				let v367 = (v366 * v96);
				let v368 = (v366 * v97);
				let v369 = (v366 * v98);
				let v370 = (v366 * bitcast<f32>(materials_[v66].x));
				let v371 = ((v58 * v367) + (v99 * v370));
				let v372 = ((v58 * v368) + (v100 * v370));
				let v373 = ((v58 * v369) + (v101 * v370));
				let v374 = (min(v58, v70) - (abs((v58 - v70)) * 0.7f));
				var v375 = 0f;
				if ((v61.w & 1073741824u) != 0u) {
					let v376 = bitcast<f32>(signature_[1u].w);
					let v377 = bitcast<f32>(signature_[2u].x);
					let v378 = bitcast<f32>(signature_[2u].y);
					let v379 = min(max((min((v70 * (-1.5f)), 0.008f) - v70), 0f), min((min(((v46 * 4e+02f) * sqrt((((v376 * v376) + (v377 * v377)) + (v378 * v378)))), 101f) / (v50 * v50)), 0.07f));
					v375 = v379;
				}
				let v380 = (v374 * min(max((2f - (select(0.09739087f, 0.06269657f, v77) * v102)), 0f), 1f));
				let v381 = (materials_[v66 + 4u].x != 0u);
				let v382 = (!v381);
				let v383 = (v46 * 3.2f);
				let v384 = (signature_[8u].z != 0u);
				var v385 = 0u;
				if v384 {
					let v386 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
					let v387 = bitcast<f32>(signature_[6u].z);
					let v388 = bitcast<f32>(signature_[6u].w);
					let v389 = bitcast<f32>(signature_[7u].x);
					let v390 = (((v387 * v387) + (v388 * v388)) + (v389 * v389));
					var v391 = f32();
					var v392 = f32();
					var v393 = f32();
					var v394 = f32();
					var v395 = f32();
					var v396 = f32();
					var v397 = f32();
					var v398 = f32();
					var v399 = f32();
					var v400 = true;
					if (!((abs(v386) * v390) < 1e-20f)) {
						let v401 = sqrt(v390);
						let v402 = (v401 * (-v386));
						let v403 = (1f / v401);
						let v404 = (v387 * v403);
						let v405 = (v388 * v403);
						let v406 = (v389 * v403);
						let v407 = (abs(v402) < 0.03f);
						var v408 = f32();
						var v409 = true;
						if (!v407) {
							v408 = sin(v402);
							v409 = false;
						}
						var v410 = v408;
						if v409 {
							v410 = (v402 * (1f - ((v402 * v402) / 6f)));
						}
						let v411 = select((1f - cos(v402)), (v402 * (v410 * 0.5f)), v407);
						let v412 = bitcast<f32>(signature_[2u].w);
						let v413 = bitcast<f32>(signature_[3u].x);
						let v414 = bitcast<f32>(signature_[3u].y);
						let v415 = ((v405 * v414) - (v406 * v413));
						let v416 = ((v406 * v412) - (v404 * v414));
						let v417 = ((v404 * v413) - (v405 * v412));
						let v418 = bitcast<f32>(signature_[3u].z);
						let v419 = bitcast<f32>(signature_[3u].w);
						let v420 = bitcast<f32>(signature_[4u].x);
						let v421 = ((v405 * v420) - (v406 * v419));
						let v422 = ((v406 * v418) - (v404 * v420));
						let v423 = ((v404 * v419) - (v405 * v418));
						let v424 = bitcast<f32>(signature_[4u].y);
						let v425 = bitcast<f32>(signature_[4u].z);
						let v426 = bitcast<f32>(signature_[4u].w);
						let v427 = ((v405 * v426) - (v406 * v425));
						let v428 = ((v406 * v424) - (v404 * v426));
						let v429 = ((v404 * v425) - (v405 * v424));
						v391 = ((v426 + (v410 * v429)) + (v411 * ((v404 * v428) - (v405 * v427))));
						v392 = ((v425 + (v410 * v428)) + (v411 * ((v406 * v427) - (v404 * v429))));
						v393 = ((v424 + (v410 * v427)) + (v411 * ((v405 * v429) - (v406 * v428))));
						v394 = ((v420 + (v410 * v423)) + (v411 * ((v404 * v422) - (v405 * v421))));
						v395 = ((v419 + (v410 * v422)) + (v411 * ((v406 * v421) - (v404 * v423))));
						v396 = ((v418 + (v410 * v421)) + (v411 * ((v405 * v423) - (v406 * v422))));
						v397 = ((v412 + (v410 * v415)) + (v411 * ((v405 * v417) - (v406 * v416))));
						v398 = ((v413 + (v410 * v416)) + (v411 * ((v406 * v415) - (v404 * v417))));
						v399 = ((v414 + (v410 * v417)) + (v411 * ((v404 * v416) - (v405 * v415))));
						v400 = false;
					}
					var v430 = v399;
					var v431 = v398;
					var v432 = v397;
					var v433 = v396;
					var v434 = v395;
					var v435 = v394;
					var v436 = v393;
					var v437 = v392;
					var v438 = v391;
					if v400 {
						v430 = bitcast<f32>(signature_[3u].y);
						v431 = bitcast<f32>(signature_[3u].x);
						v432 = bitcast<f32>(signature_[2u].w);
						v433 = bitcast<f32>(signature_[3u].z);
						v434 = bitcast<f32>(signature_[3u].w);
						v435 = bitcast<f32>(signature_[4u].x);
						v436 = bitcast<f32>(signature_[4u].y);
						v437 = bitcast<f32>(signature_[4u].z);
						v438 = bitcast<f32>(signature_[4u].w);
					}
					let v439 = (v54 - (bitcast<f32>(signature_[5u].x) - (v386 * bitcast<f32>(signature_[5u].w))));
					let v440 = (v55 - (bitcast<f32>(signature_[5u].y) - (v386 * bitcast<f32>(signature_[6u].x))));
					let v441 = (v56 - (bitcast<f32>(signature_[5u].z) - (v386 * bitcast<f32>(signature_[6u].y))));
					let v442 = (((v432 * v439) + (v431 * v440)) + (v430 * v441));
					let v443 = (((v433 * v439) + (v434 * v440)) + (v435 * v441));
					let v444 = (((v436 * v439) + (v437 * v440)) + (v438 * v441));
					let v445 = (bitcast<f32>(signature_[7u].y) - v383);
					let v446 = (bitcast<f32>(signature_[7u].z) - v383);
					let v447 = (bitcast<f32>(signature_[7u].w) - v383);
					var v448 = 0u;
					if (max(max((abs(v442) - v445), (abs(v443) - v446)), (abs(v444) - v447)) > 0f) {
						let v449 = ((((select(0u, 2u, (v443 > v446)) | u32((v443 < (-v446)))) << 2u) | (select(0u, 2u, (v442 > v445)) | u32((v442 < (-v445))))) | ((select(0u, 2u, (v444 > v447)) | u32((v444 < (-v447)))) << 4u));
						v448 = v449;
					}
					v385 = v448;
				}
				let v450 = signature_[23u].z;
				let v451 = (signature_[23u].w != 0u);
				var v452 = 0u;
				var v453 = 0u;
				var v454 = 0u;
				if v451 {
					let v455 = v450 * 2u + v34;
					let v456 = signature_[21u].x;
					let v457 = v456 + v34 * 2u;
					let v458 = nearby_[v455];
					v452 = v458.x;
					v453 = v90;
					v454 = v457;
				}
				var v459 = f32();
				var v460 = f32();
				var v461 = f32();
				var v462 = f32();
				var v463 = true;
				if v382 {
					let v464 = bitcast<f32>(signature_[1u].x);
					v459 = (bitcast<f32>(signature_[2u].y) * v464);
					v460 = (bitcast<f32>(signature_[2u].x) * v464);
					v461 = (bitcast<f32>(signature_[1u].w) * v464);
					v462 = v464;
					v463 = false;
				}
				var v465 = v462;
				var v466 = v461;
				var v467 = v460;
				var v468 = v459;
				if v463 {
					v465 = bitcast<f32>(signature_[1u].x);
					v466 = 0f;
					v467 = 0f;
					v468 = 0f;
				}
				let v469 = (v365 * (bitcast<f32>(signature_[18u].w) * v465));
				let v470 = (v466 + (v103 * v469));
				let v471 = (v467 + (v104 * v469));
				let v472 = (v468 + (v105 * v469));
				var v473 = f32();
				var v474 = f32();
				var v475 = f32();
				var v476 = true;
				if ((v452 | v385) != 0u) {
					var v477 = 0u;
					if (v385 != 0u) {
						let v478 = (v465 + bitcast<f32>(signature_[1u].y));
						let v479 = bitcast<f32>(signature_[6u].z);
						let v480 = bitcast<f32>(signature_[6u].w);
						let v481 = bitcast<f32>(signature_[7u].x);
						let v482 = (((v479 * v479) + (v480 * v480)) + (v481 * v481));
						var v483 = f32();
						var v484 = f32();
						var v485 = f32();
						var v486 = f32();
						var v487 = f32();
						var v488 = f32();
						var v489 = f32();
						var v490 = f32();
						var v491 = f32();
						var v492 = true;
						if (!((abs(v478) * v482) < 1e-20f)) {
							let v493 = sqrt(v482);
							let v494 = (v493 * (-v478));
							let v495 = (1f / v493);
							let v496 = (v479 * v495);
							let v497 = (v480 * v495);
							let v498 = (v481 * v495);
							let v499 = (abs(v494) < 0.03f);
							var v500 = f32();
							var v501 = true;
							if (!v499) {
								v500 = sin(v494);
								v501 = false;
							}
							var v502 = v500;
							if v501 {
								v502 = (v494 * (1f - ((v494 * v494) / 6f)));
							}
							let v503 = select((1f - cos(v494)), (v494 * (v502 * 0.5f)), v499);
							let v504 = bitcast<f32>(signature_[2u].w);
							let v505 = bitcast<f32>(signature_[3u].x);
							let v506 = bitcast<f32>(signature_[3u].y);
							let v507 = ((v497 * v506) - (v498 * v505));
							let v508 = ((v498 * v504) - (v496 * v506));
							let v509 = ((v496 * v505) - (v497 * v504));
							let v510 = bitcast<f32>(signature_[3u].z);
							let v511 = bitcast<f32>(signature_[3u].w);
							let v512 = bitcast<f32>(signature_[4u].x);
							let v513 = ((v497 * v512) - (v498 * v511));
							let v514 = ((v498 * v510) - (v496 * v512));
							let v515 = ((v496 * v511) - (v497 * v510));
							let v516 = bitcast<f32>(signature_[4u].y);
							let v517 = bitcast<f32>(signature_[4u].z);
							let v518 = bitcast<f32>(signature_[4u].w);
							let v519 = ((v497 * v518) - (v498 * v517));
							let v520 = ((v498 * v516) - (v496 * v518));
							let v521 = ((v496 * v517) - (v497 * v516));
							v483 = ((v518 + (v502 * v521)) + (v503 * ((v496 * v520) - (v497 * v519))));
							v484 = ((v517 + (v502 * v520)) + (v503 * ((v498 * v519) - (v496 * v521))));
							v485 = ((v516 + (v502 * v519)) + (v503 * ((v497 * v521) - (v498 * v520))));
							v486 = ((v512 + (v502 * v515)) + (v503 * ((v496 * v514) - (v497 * v513))));
							v487 = ((v511 + (v502 * v514)) + (v503 * ((v498 * v513) - (v496 * v515))));
							v488 = ((v510 + (v502 * v513)) + (v503 * ((v497 * v515) - (v498 * v514))));
							v489 = ((v504 + (v502 * v507)) + (v503 * ((v497 * v509) - (v498 * v508))));
							v490 = ((v505 + (v502 * v508)) + (v503 * ((v498 * v507) - (v496 * v509))));
							v491 = ((v506 + (v502 * v509)) + (v503 * ((v496 * v508) - (v497 * v507))));
							v492 = false;
						}
						var v522 = v491;
						var v523 = v490;
						var v524 = v489;
						var v525 = v488;
						var v526 = v487;
						var v527 = v486;
						var v528 = v485;
						var v529 = v484;
						var v530 = v483;
						if v492 {
							v522 = bitcast<f32>(signature_[3u].y);
							v523 = bitcast<f32>(signature_[3u].x);
							v524 = bitcast<f32>(signature_[2u].w);
							v525 = bitcast<f32>(signature_[3u].z);
							v526 = bitcast<f32>(signature_[3u].w);
							v527 = bitcast<f32>(signature_[4u].x);
							v528 = bitcast<f32>(signature_[4u].y);
							v529 = bitcast<f32>(signature_[4u].z);
							v530 = bitcast<f32>(signature_[4u].w);
						}
						let v531 = (v54 - (bitcast<f32>(signature_[5u].x) - (v478 * bitcast<f32>(signature_[5u].w))));
						let v532 = (v55 - (bitcast<f32>(signature_[5u].y) - (v478 * bitcast<f32>(signature_[6u].x))));
						let v533 = (v56 - (bitcast<f32>(signature_[5u].z) - (v478 * bitcast<f32>(signature_[6u].y))));
						let v534 = (((v524 * v531) + (v523 * v532)) + (v522 * v533));
						let v535 = (((v525 * v531) + (v526 * v532)) + (v527 * v533));
						let v536 = (((v528 * v531) + (v529 * v532)) + (v530 * v533));
						let v537 = bitcast<f32>(signature_[7u].y);
						let v538 = bitcast<f32>(signature_[7u].z);
						let v539 = bitcast<f32>(signature_[7u].w);
						var v540 = v385;
						var v541 = 0u;
						var v542 = u32();
						loop {
							let v543 = v540;
							let v544 = v541;
							let v545 = countTrailingZeros(v543);
							let v546 = select(0f, 1f, (v545 < 2u));
							let v547 = select(0f, 1f, ((v545 & 30u) == 2u));
							let v548 = select(0f, 1f, (v545 > 3u));
							let v549 = ((v545 & 1u) == 0u);
							let v550 = select((-v548), v548, v549);
							let v551 = select((-v547), v547, v549);
							let v552 = select((-v546), v546, v549);
							let v553 = (((v539 * v548) + ((v537 * v546) + (v538 * v547))) + ((v536 * v550) + ((v534 * v552) + (v535 * v551))));
							let v554 = ((v528 * v550) + ((v524 * v552) + (v525 * v551)));
							let v555 = ((v529 * v550) + ((v523 * v552) + (v526 * v551)));
							let v556 = ((v530 * v550) + ((v522 * v552) + (v527 * v551)));
							var v557 = 0u;
							if (v544 != 0u) {
								var v558 = v544;
								var v559 = u32();
								loop {
									let v560 = v558;
									let v561 = (v560 + 4294967295u);
									let v562 = v561 * 2u;
									let v563 = stack[v562 * 4u + 106u];
									var v564 = v560;
									var v565 = true;
									if (bitcast<f32>(v563) > v553) {
										if (v560 < 5u) {
											let v566 = v560 * 2u;
											let v567 = stack[v562 * 4u + 103u];
											let v568 = stack[v562 * 4u + 104u];
											let v569 = stack[v562 * 4u + 105u];
											let v570 = stack[v562 * 4u + 106u];
											let v571 = stack[v562 * 4u + 107u];
											let v572 = stack[v562 * 4u + 108u];
											let v573 = stack[v562 * 4u + 109u];
											let v574 = stack[v562 * 4u + 110u];
											stack[v566 * 4u + 103u] = v567;
											stack[v566 * 4u + 104u] = v568;
											stack[v566 * 4u + 105u] = v569;
											stack[v566 * 4u + 106u] = v570;
											stack[v566 * 4u + 107u] = v571;
											stack[v566 * 4u + 108u] = v572;
											stack[v566 * 4u + 109u] = v573;
											stack[v566 * 4u + 110u] = v574;
										}
										v564 = 0u;
										v565 = (v561 == 0u);
									}
									if v565 {
										v559 = v564;
										break;
									}
									else {
										v558 = v561;
										continue;
									}
								}
								v557 = v559;
							}
							if (v557 < 5u) {
								let v575 = v557 * 2u;
								stack[v575 * 4u + 103u] = bitcast<u32>(v554);
								stack[v575 * 4u + 104u] = bitcast<u32>(v555);
								stack[v575 * 4u + 105u] = bitcast<u32>(v556);
								stack[v575 * 4u + 106u] = bitcast<u32>(v553);
								stack[v575 * 4u + 107u] = 1065353216u;
								stack[v575 * 4u + 108u] = 4294967295u;
								stack[v575 * 4u + 109u] = 0u;
								stack[v575 * 4u + 110u] = 2137108966u;
							}
							let v576 = (min(v544, 4u) + 1u);
							let v577 = ((v543 + 4294967295u) & v543);
							if (v577 == 0u) {
								v542 = v576;
								break;
							}
							else {
								v540 = v577;
								v541 = v576;
								continue;
							}
						}
						v477 = v542;
					}
					let v578 = (v452 == 0u);
					var v579 = v477;
					if (!v578) {
						let v580 = (v452 != 1u);
						let v581 = signature_[13u].x;
						var v582 = 0u;
						var v583 = v477;
						var v584 = u32();
						loop {
							let v585 = v582;
							let v586 = v583;
							let v587 = v454 + (v585 * v453) * 2u;
							let v588 = contacts_[v587];
							let v589 = bitcast<f32>(v588.x);
							let v590 = bitcast<f32>(v588.y);
							let v591 = bitcast<f32>(v588.z);
							let v592 = bitcast<f32>(v588.w);
							let v593 = contacts_[v587 + 1u];
							let v594 = bitcast<f32>(v593.x);
							let v595 = bitcast<f32>(v593.y);
							let v596 = bitcast<f32>(v593.z);
							let v597 = (v593.w & 4095u);
							var v598 = 0f;
							if v580 {
								let v599 = v581 + v597 * 27u;
								let v600 = colliders_[v599 + 26u];
								v598 = ((bitcast<f32>(v600.y) + bitcast<f32>(v600.z)) + bitcast<f32>(v600.w));
							}
							let v601 = (v593.w >> 12u);
							let v602 = (((v594 * v594) + (v595 * v595)) + (v596 * v596));
							let v603 = (v602 > 0f);
							let v604 = (((v589 * v594) + (v590 * v595)) + (v591 * v596));
							let v605 = ((v604 < 0f) & ((v604 * v604) > (v602 * 0.85f)));
							let v606 = select(3e+38f, v598, (v598 > 0f));
							var v607 = 0u;
							if (v586 != 0u) {
								var v608 = v586;
								var v609 = u32();
								loop {
									let v610 = v608;
									let v611 = (v610 + 4294967295u);
									let v612 = v611 * 2u;
									let v613 = stack[v612 * 4u + 106u];
									var v614 = v610;
									var v615 = true;
									if (bitcast<f32>(v613) > v592) {
										if (v610 < 5u) {
											let v616 = v610 * 2u;
											let v617 = stack[v612 * 4u + 103u];
											let v618 = stack[v612 * 4u + 104u];
											let v619 = stack[v612 * 4u + 105u];
											let v620 = stack[v612 * 4u + 106u];
											let v621 = stack[v612 * 4u + 107u];
											let v622 = stack[v612 * 4u + 108u];
											let v623 = stack[v612 * 4u + 109u];
											let v624 = stack[v612 * 4u + 110u];
											stack[v616 * 4u + 103u] = v617;
											stack[v616 * 4u + 104u] = v618;
											stack[v616 * 4u + 105u] = v619;
											stack[v616 * 4u + 106u] = v620;
											stack[v616 * 4u + 107u] = v621;
											stack[v616 * 4u + 108u] = v622;
											stack[v616 * 4u + 109u] = v623;
											stack[v616 * 4u + 110u] = v624;
										}
										v614 = 0u;
										v615 = (v611 == 0u);
									}
									if v615 {
										v609 = v614;
										break;
									}
									else {
										v608 = v611;
										continue;
									}
								}
								v607 = v609;
							}
							if (v607 < 5u) {
								let v625 = v607 * 2u;
								stack[v625 * 4u + 103u] = bitcast<u32>(v589);
								stack[v625 * 4u + 104u] = bitcast<u32>(v590);
								stack[v625 * 4u + 105u] = bitcast<u32>(v591);
								stack[v625 * 4u + 106u] = bitcast<u32>(v592);
								stack[v625 * 4u + 107u] = 1065353216u;
								stack[v625 * 4u + 108u] = v597;
								stack[v625 * 4u + 109u] = ((select(0u, 1048576u, v603) | v601) | select(0u, 2097152u, v605));
								stack[v625 * 4u + 110u] = bitcast<u32>(v606);
							}
							let v626 = (min(v586, 4u) + 1u);
							let v627 = (v585 + 1u);
							if (v627 == v452) {
								v584 = v626;
								break;
							}
							else {
								v582 = v627;
								v583 = v626;
								continue;
							}
						}
						v579 = v584;
					}
					stack[102u] = v579;
					let v628 = (v579 > 1u);
					if ((v452 != 0u) & v628) {
						var v629 = 0u;
						loop {
							let v630 = v629;
							let v631 = v630 * 2u;
							let v632 = stack[v631 * 4u + 106u];
							stack[v630 * 4u] = bitcast<u32>(bitcast<f32>(v632));
							let v633 = stack[v631 * 4u + 103u];
							let v634 = stack[v631 * 4u + 104u];
							let v635 = stack[v631 * 4u + 105u];
							stack[v630 * 4u + 1u] = v633;
							stack[v630 * 4u + 2u] = v634;
							stack[v630 * 4u + 3u] = v635;
							let v636 = (v630 + 1u);
							if (v636 == v579) {
								break;
							}
							else {
								v629 = v636;
								continue;
							}
						}
						let v637 = stack[0u];
						let v638 = bitcast<f32>(v637);
						var v639 = 0u;
						loop {
							let v640 = v639;
							let v641 = stack[v640 * 4u];
							let v642 = stack[v640 * 4u + 1u];
							let v643 = bitcast<f32>(v642);
							let v644 = stack[v640 * 4u + 2u];
							let v645 = bitcast<f32>(v644);
							let v646 = stack[v640 * 4u + 3u];
							let v647 = bitcast<f32>(v646);
							var v648 = v647;
							var v649 = v645;
							var v650 = v643;
							var v651 = bitcast<f32>(v641);
							var v652 = 0u;
							var v653 = f32();
							var v654 = f32();
							var v655 = f32();
							var v656 = f32();
							loop {
								let v657 = v648;
								let v658 = v649;
								let v659 = v650;
								let v660 = v651;
								let v661 = v652;
								let v662 = stack[v661 * 4u + 1u];
								let v663 = bitcast<f32>(v662);
								let v664 = stack[v661 * 4u + 2u];
								let v665 = bitcast<f32>(v664);
								let v666 = stack[v661 * 4u + 3u];
								let v667 = bitcast<f32>(v666);
								let v668 = min(max((((((v643 * v663) + (v645 * v665)) + (v647 * v667)) + (-0.42f)) * 16.666666f), 0f), 1f);
								var v669 = v660;
								var v670 = v659;
								var v671 = v658;
								var v672 = v657;
								if (!((v661 == v640) | (v668 == 0f))) {
									let v673 = stack[v661 * 4u];
									let v674 = bitcast<f32>(v673);
									let v675 = (max((v638 * (1f - (((v659 * v663) + (v658 * v665)) + (v657 * v667)))), 0f) + 1e-09f);
									let v676 = min(max(((((v660 - v674) * 0.5f) / v675) + 0.5f), 0f), 1f);
									let v677 = (v668 * v676);
									let v678 = (v659 + ((v663 - v659) * v677));
									let v679 = (v658 + ((v665 - v658) * v677));
									let v680 = (v657 + ((v667 - v657) * v677));
									let v681 = inverseSqrt((((v680 * v680) + ((v678 * v678) + (v679 * v679))) + 1e-30f));
									v669 = (v660 + (v677 * ((v674 - v660) - (v675 * (1f - v676)))));
									v670 = (v681 * v678);
									v671 = (v681 * v679);
									v672 = (v681 * v680);
								}
								let v682 = (v661 + 1u);
								if (v682 == v579) {
									v653 = v669;
									v654 = v670;
									v655 = v671;
									v656 = v672;
									break;
								}
								else {
									v648 = v672;
									v649 = v671;
									v650 = v670;
									v651 = v669;
									v652 = v682;
									continue;
								}
							}
							let v683 = v640 * 2u;
							stack[v683 * 4u + 106u] = bitcast<u32>(v653);
							stack[v683 * 4u + 103u] = bitcast<u32>(v654);
							stack[v683 * 4u + 104u] = bitcast<u32>(v655);
							stack[v683 * 4u + 105u] = bitcast<u32>(v656);
							let v684 = (v640 + 1u);
							if (v684 == v579) {
								break;
							}
							else {
								v639 = v684;
								continue;
							}
						}
					}
					if v628 {
						var v685 = 1u;
						loop {
							let v686 = v685;
							let v687 = v686 * 2u;
							let v688 = stack[v687 * 4u + 107u];
							let v689 = stack[v687 * 4u + 103u];
							let v690 = bitcast<f32>(v689);
							let v691 = stack[v687 * 4u + 104u];
							let v692 = bitcast<f32>(v691);
							let v693 = stack[v687 * 4u + 105u];
							let v694 = bitcast<f32>(v693);
							var v695 = bitcast<f32>(v688);
							var v696 = 0u;
							var v697 = f32();
							loop {
								let v698 = v695;
								let v699 = v696;
								let v700 = v699 * 2u;
								let v701 = stack[v700 * 4u + 103u];
								let v702 = stack[v700 * 4u + 104u];
								let v703 = stack[v700 * 4u + 105u];
								let v704 = (v698 * (1f - min(max((((((v690 * bitcast<f32>(v701)) + (v692 * bitcast<f32>(v702))) + (v694 * bitcast<f32>(v703))) + (-0.42f)) * 16.666666f), 0f), 1f)));
								let v705 = (v699 + 1u);
								if (v705 == v686) {
									v697 = v704;
									break;
								}
								else {
									v695 = v704;
									v696 = v705;
									continue;
								}
							}
							stack[v687 * 4u + 107u] = bitcast<u32>(v697);
							let v706 = (v686 + 1u);
							if (v706 == v579) {
								break;
							}
							else {
								v685 = v706;
								continue;
							}
						}
					}
					let v707 = (v75 * bitcast<f32>(materials_[v66 + 1u].y));
					let v708 = ((v81 * 0.5f) / v46);
					let v709 = (v50 * v50);
					let v710 = ((v709 * v465) / (v47 * bitcast<f32>(materials_[v66 + 1u].x)));
					let v711 = motion_[v60];
					var v712 = v369;
					var v713 = v368;
					var v714 = v367;
					var v715 = v373;
					var v716 = v372;
					var v717 = v371;
					var v718 = v579;
					if ((v711.w & 268435456u) != 0u) {
						var v719 = 0u;
						var v720 = 0u;
						var v721 = 0u;
						if v451 {
							let v722 = v450 * 2u + v34;
							let v723 = signature_[21u].x;
							let v724 = v723 + v34 * 2u;
							let v725 = nearby_[v722];
							v719 = v725.x;
							v720 = v90;
							v721 = v724;
						}
						let v726 = (v46 * 4.6f);
						let v727 = neighbor_count_[v38];
						let v728 = (v727 & 1073741823u);
						var v729 = v369;
						var v730 = v368;
						var v731 = v367;
						var v732 = v373;
						var v733 = v372;
						var v734 = v371;
						var v735 = v579;
						if ((v727 != 4294967295u) & (v728 != 0u)) {
							let v736 = (v719 != 0u);
							let v737 = (((signature_[17u].x + 5u) / 6u) << 2u);
							let v738 = signature_[21u].x;
							let v739 = signature_[13u].x;
							let v740 = signature_[15u].x;
							let v741 = v84 * 4u + v34;
							var v742 = 0u;
							var v743 = 0u;
							var v744 = 0u;
							var v745 = 0u;
							var v746 = 0u;
							var v747 = 0u;
							var v748 = 0u;
							var v749 = v369;
							var v750 = v368;
							var v751 = v367;
							var v752 = v373;
							var v753 = v372;
							var v754 = v371;
							var v755 = f32();
							var v756 = f32();
							var v757 = f32();
							var v758 = f32();
							var v759 = f32();
							var v760 = f32();
							loop {
								let v761 = v742;
								let v762 = v743;
								let v763 = v744;
								let v764 = v745;
								let v765 = v746;
								let v766 = v747;
								let v767 = v748;
								let v768 = v749;
								let v769 = v750;
								let v770 = v751;
								let v771 = v752;
								let v772 = v753;
								let v773 = v754;
								let v774 = (v767 / 6u);
								var v775 = v766;
								var v776 = v765;
								var v777 = v764;
								var v778 = v763;
								var v779 = v762;
								var v780 = v761;
								if ((v774 * 4294967290u) == (0u - v767)) {
									let v781 = v85 + (v774 * v90);
									let v782 = neighbors_[v781 * 4u];
									let v783 = neighbors_[v781 * 4u + 1u];
									let v784 = neighbors_[v781 * 4u + 2u];
									let v785 = neighbors_[v781 * 4u + 3u];
									var v786 = 0u;
									if v91 {
										let v787 = v741 + ((v774 + v737) * v90);
										let v788 = neighbors_[v787];
										v786 = v788;
									}
									let v789 = (v782 & 2097151u);
									let v790 = (rotate_in(v783, v782, 11u) & 2097151u);
									let v791 = (v783 >> 10u);
									let v792 = (v784 & 2097151u);
									let v793 = (rotate_in(v785, v784, 11u) & 2097151u);
									let v794 = (v785 >> 10u);
									var v795 = v789;
									var v796 = v790;
									var v797 = v791;
									var v798 = v792;
									var v799 = v793;
									var v800 = v794;
									if (v786 != 0u) {
										v795 = (((v786 << 21u) & 31457280u) | v789);
										v796 = (((v786 << 17u) & 31457280u) | v790);
										v797 = (((v786 << 13u) & 31457280u) | v791);
										v798 = (((v786 << 9u) & 31457280u) | v792);
										v799 = (((v786 << 5u) & 31457280u) | v793);
										v800 = (((v786 << 1u) & 31457280u) | v794);
									}
									v775 = v795;
									v776 = v796;
									v777 = v797;
									v778 = v798;
									v779 = v799;
									v780 = v800;
								}
								let v801 = v51 + v775;
								let v802 = pressure_point_[v801];
								let v803 = (bitcast<f32>(v802.x) - v54);
								let v804 = (bitcast<f32>(v802.y) - v55);
								let v805 = (bitcast<f32>(v802.z) - v56);
								var v806 = 0u;
								var v807 = 0u;
								var v808 = 0u;
								if v451 {
									let v809 = v450 * 2u + v775;
									let v810 = v738 + v775 * 2u;
									let v811 = nearby_[v809];
									v806 = v811.x;
									v807 = v90;
									v808 = v810;
								}
								var v812 = 1f;
								var v813 = 0f;
								var v814 = 0f;
								var v815 = 0f;
								var v816 = 0f;
								var v817 = 0f;
								var v818 = 0f;
								var v819 = 0u;
								var v820 = 0f;
								var v821 = 0f;
								var v822 = 0f;
								if v736 {
									let v823 = (v806 != 0u);
									var v824 = 0u;
									var v825 = 1f;
									var v826 = 0f;
									var v827 = 0f;
									var v828 = 0f;
									var v829 = 0f;
									var v830 = 0f;
									var v831 = 0f;
									var v832 = 0u;
									var v833 = 0f;
									var v834 = 0f;
									var v835 = 0f;
									var v836 = f32();
									var v837 = f32();
									var v838 = f32();
									var v839 = u32();
									var v840 = f32();
									var v841 = f32();
									var v842 = f32();
									var v843 = f32();
									var v844 = f32();
									var v845 = f32();
									var v846 = f32();
									loop {
										let v847 = v824;
										let v848 = v825;
										let v849 = v826;
										let v850 = v827;
										let v851 = v828;
										let v852 = v829;
										let v853 = v830;
										let v854 = v831;
										let v855 = v832;
										let v856 = v833;
										let v857 = v834;
										let v858 = v835;
										let v859 = v721 + (v847 * v720) * 2u;
										let v860 = contacts_[v859];
										let v861 = bitcast<f32>(v860.x);
										let v862 = bitcast<f32>(v860.y);
										let v863 = bitcast<f32>(v860.z);
										let v864 = bitcast<f32>(v860.w);
										let v865 = contacts_[v859 + 1u];
										let v866 = bitcast<f32>(v865.x);
										let v867 = bitcast<f32>(v865.y);
										let v868 = bitcast<f32>(v865.z);
										var v869 = v858;
										var v870 = v857;
										var v871 = v856;
										var v872 = v855;
										var v873 = v854;
										var v874 = v853;
										var v875 = v852;
										var v876 = v851;
										var v877 = v850;
										var v878 = v849;
										var v879 = v848;
										if v823 {
											var v880 = 0u;
											var v881 = v848;
											var v882 = v849;
											var v883 = v850;
											var v884 = v851;
											var v885 = v852;
											var v886 = v853;
											var v887 = v854;
											var v888 = v855;
											var v889 = v856;
											var v890 = v857;
											var v891 = v858;
											var v892 = f32();
											var v893 = f32();
											var v894 = f32();
											var v895 = u32();
											var v896 = f32();
											var v897 = f32();
											var v898 = f32();
											var v899 = f32();
											var v900 = f32();
											var v901 = f32();
											var v902 = f32();
											loop {
												let v903 = v880;
												let v904 = v881;
												let v905 = v882;
												let v906 = v883;
												let v907 = v884;
												let v908 = v885;
												let v909 = v886;
												let v910 = v887;
												let v911 = v888;
												let v912 = v889;
												let v913 = v890;
												let v914 = v891;
												let v915 = v808 + (v903 * v807) * 2u;
												let v916 = contacts_[v915];
												let v917 = bitcast<f32>(v916.x);
												let v918 = bitcast<f32>(v916.y);
												let v919 = bitcast<f32>(v916.z);
												let v920 = bitcast<f32>(v916.w);
												let v921 = (((v861 * v917) + (v862 * v918)) + (v863 * v919));
												var v922 = v914;
												var v923 = v913;
												var v924 = v912;
												var v925 = v911;
												var v926 = v910;
												var v927 = v909;
												var v928 = v908;
												var v929 = v907;
												var v930 = v906;
												var v931 = v905;
												var v932 = v904;
												if ((!(((v864 + v920) + (((v803 * (v861 - v917)) + (v804 * (v862 - v918))) + (v805 * (v863 - v919)))) >= 0f)) & (!(min(v864, v920) <= 0f))) {
													let v933 = contacts_[v915 + 1u];
													var v934 = v904;
													var v935 = v905;
													var v936 = v906;
													var v937 = v907;
													var v938 = v908;
													var v939 = v909;
													var v940 = v910;
													var v941 = v911;
													var v942 = v912;
													var v943 = v913;
													var v944 = v914;
													if ((((v933.w ^ v865.w) & 4095u) == 0u) & (v921 < v904)) {
														v934 = v921;
														v935 = v861;
														v936 = v862;
														v937 = v863;
														v938 = v866;
														v939 = v867;
														v940 = v868;
														v941 = v865.w;
														v942 = v917;
														v943 = v918;
														v944 = v919;
													}
													v922 = v944;
													v923 = v943;
													v924 = v942;
													v925 = v941;
													v926 = v940;
													v927 = v939;
													v928 = v938;
													v929 = v937;
													v930 = v936;
													v931 = v935;
													v932 = v934;
												}
												let v945 = (v903 + 1u);
												if (v945 == v806) {
													v892 = v922;
													v893 = v923;
													v894 = v924;
													v895 = v925;
													v896 = v926;
													v897 = v927;
													v898 = v928;
													v899 = v929;
													v900 = v930;
													v901 = v931;
													v902 = v932;
													break;
												}
												else {
													v880 = v945;
													v881 = v932;
													v882 = v931;
													v883 = v930;
													v884 = v929;
													v885 = v928;
													v886 = v927;
													v887 = v926;
													v888 = v925;
													v889 = v924;
													v890 = v923;
													v891 = v922;
													continue;
												}
											}
											v869 = v892;
											v870 = v893;
											v871 = v894;
											v872 = v895;
											v873 = v896;
											v874 = v897;
											v875 = v898;
											v876 = v899;
											v877 = v900;
											v878 = v901;
											v879 = v902;
										}
										let v946 = (v847 + 1u);
										if (v946 == v719) {
											v836 = v869;
											v837 = v870;
											v838 = v871;
											v839 = v872;
											v840 = v873;
											v841 = v874;
											v842 = v875;
											v843 = v876;
											v844 = v877;
											v845 = v878;
											v846 = v879;
											break;
										}
										else {
											v824 = v946;
											v825 = v879;
											v826 = v878;
											v827 = v877;
											v828 = v876;
											v829 = v875;
											v830 = v874;
											v831 = v873;
											v832 = v872;
											v833 = v871;
											v834 = v870;
											v835 = v869;
											continue;
										}
									}
									v812 = v846;
									v813 = v845;
									v814 = v844;
									v815 = v843;
									v816 = v842;
									v817 = v841;
									v818 = v840;
									v819 = (v839 & 4095u);
									v820 = v838;
									v821 = v837;
									v822 = v836;
								}
								var v947 = v773;
								var v948 = v772;
								var v949 = v771;
								var v950 = v770;
								var v951 = v769;
								var v952 = v768;
								if (!(v812 >= (-0.05f))) {
									let v953 = min(max((((-0.05f) - v812) * 1.6666667f), 0f), 1f);
									let v954 = max((1f - (sqrt((((v803 * v803) + (v804 * v804)) + (v805 * v805))) / v726)), 0f);
									let v955 = (v820 - (v813 * v812));
									let v956 = (v821 - (v814 * v812));
									let v957 = (v822 - (v815 * v812));
									let v958 = ((v818 * v815) + ((v817 * v814) + (v816 * v813)));
									let v959 = ((v818 * v957) + ((v816 * v955) + (v817 * v956)));
									let v960 = (v958 * v958);
									let v961 = (0.5f - v954);
									let v962 = (v954 * v954);
									let v963 = ((v961 * ((v961 * ((v961 * ((v961 * ((v961 * ((v961 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
									let v964 = ((v961 * ((v961 * ((v961 * ((v961 * ((v961 * ((v961 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
									let v965 = ((v962 * v964) * ((v953 * v953) * (-(3f - (v953 * 2f)))));
									let v966 = (v726 * (v726 * (((v954 * v962) * ((v961 * v963) + 1.4623327f)) * (((v953 * 6f) * (1f - v953)) * 1.6666667f))));
									let v967 = (((v955 * v960) + (v816 * v959)) * v966);
									let v968 = (((v956 * v960) + (v817 * v959)) * v966);
									let v969 = (((v957 * v960) + (v818 * v959)) * v966);
									let v970 = v59 + v775;
									let v971 = motion_[v970];
									let v972 = v65 + ((v971.w >> 24u) & 15u) * 6u;
									let v973 = bitcast<f32>(materials_[v972].x);
									let v974 = pressure_point_[v801];
									let v975 = bitcast<f32>(v974.w);
									let v976 = (v708 * ((v58 * v973) + (bitcast<f32>(materials_[v66].x) * (v975 * min(max(((v975 * 4f) + 3f), 0f), 1f)))));
									let v977 = ((v803 * v965) + v967);
									let v978 = ((v804 * v965) + v968);
									let v979 = ((v805 * v965) + v969);
									let v980 = (v773 + (v977 * v976));
									let v981 = (v772 + (v978 * v976));
									let v982 = (v771 + (v979 * v976));
									let v983 = (v708 * v973);
									let v984 = (v770 + (v977 * v983));
									let v985 = (v769 + (v978 * v983));
									let v986 = (v768 + (v979 * v983));
									let v987 = (bitcast<f32>(materials_[v66 + 1u].x) * (v710 * (-v976)));
									let v988 = (v967 * v987);
									let v989 = (v968 * v987);
									let v990 = (v969 * v987);
									let v991 = v739 + v819 * 27u;
									let v992 = colliders_[v991 + 24u];
									let v993 = bitcast<f32>(v992.z);
									if (!(v993 == 0f)) {
										if (!(((v990 * v990) + ((v988 * v988) + (v989 * v989))) == 0f)) {
											let v994 = colliders_[v991 + 21u];
											let v995 = colliders_[v991 + 22u];
											let v996 = (v54 - bitcast<f32>(v994.w));
											let v997 = (v55 - bitcast<f32>(v995.x));
											let v998 = (v56 - bitcast<f32>(v995.y));
											let v999 = (1f / v993);
											let v1000 = (v999 * ((v989 * v998) - (v990 * v997)));
											let v1001 = (v999 * ((v990 * v996) - (v988 * v998)));
											let v1002 = (v999 * ((v988 * v997) - (v989 * v996)));
											let v1003 = v740 * 2u + v819 * 31u;
											let v1004 = wide_from_float(min(max((v988 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v1005 = u32(atomicAdd(&impulse_sums_[v1003 * 2u], i32(v1004.x)));
											let v1006 = (u32((v1005 > (v1004.x ^ 4294967295u))) + vec2u(v1004.y >> 0u, 0u).x);
											if (v1006 != 0u) {
												atomicAdd(&impulse_sums_[v1003 * 2u + 1u], i32(v1006));
											}
											let v1007 = wide_from_float(min(max((v989 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v1008 = u32(atomicAdd(&impulse_sums_[v1003 * 2u + 2u], i32(v1007.x)));
											let v1009 = (u32((v1008 > (v1007.x ^ 4294967295u))) + vec2u(v1007.y >> 0u, 0u).x);
											if (v1009 != 0u) {
												atomicAdd(&impulse_sums_[v1003 * 2u + 3u], i32(v1009));
											}
											let v1010 = wide_from_float(min(max((v990 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v1011 = u32(atomicAdd(&impulse_sums_[v1003 * 2u + 4u], i32(v1010.x)));
											let v1012 = (u32((v1011 > (v1010.x ^ 4294967295u))) + vec2u(v1010.y >> 0u, 0u).x);
											if (v1012 != 0u) {
												atomicAdd(&impulse_sums_[v1003 * 2u + 5u], i32(v1012));
											}
											let v1013 = wide_from_float(min(max((v1000 * 16777216f), (-1e+15f)), 1e+15f));
											let v1014 = u32(atomicAdd(&impulse_sums_[v1003 * 2u + 6u], i32(v1013.x)));
											let v1015 = (u32((v1014 > (v1013.x ^ 4294967295u))) + vec2u(v1013.y >> 0u, 0u).x);
											if (v1015 != 0u) {
												atomicAdd(&impulse_sums_[v1003 * 2u + 7u], i32(v1015));
											}
											let v1016 = wide_from_float(min(max((v1001 * 16777216f), (-1e+15f)), 1e+15f));
											let v1017 = u32(atomicAdd(&impulse_sums_[v1003 * 2u + 8u], i32(v1016.x)));
											let v1018 = (u32((v1017 > (v1016.x ^ 4294967295u))) + vec2u(v1016.y >> 0u, 0u).x);
											if (v1018 != 0u) {
												atomicAdd(&impulse_sums_[v1003 * 2u + 9u], i32(v1018));
											}
											let v1019 = wide_from_float(min(max((v1002 * 16777216f), (-1e+15f)), 1e+15f));
											let v1020 = u32(atomicAdd(&impulse_sums_[v1003 * 2u + 10u], i32(v1019.x)));
											let v1021 = (u32((v1020 > (v1019.x ^ 4294967295u))) + vec2u(v1019.y >> 0u, 0u).x);
											if (v1021 != 0u) {
												atomicAdd(&impulse_sums_[v1003 * 2u + 11u], i32(v1021));
											}
										}
									}
									v947 = v980;
									v948 = v981;
									v949 = v982;
									v950 = v984;
									v951 = v985;
									v952 = v986;
								}
								let v1022 = (v767 + 1u);
								if (v1022 == v728) {
									v755 = v947;
									v756 = v948;
									v757 = v949;
									v758 = v950;
									v759 = v951;
									v760 = v952;
									break;
								}
								else {
									v742 = v34;
									v743 = v780;
									v744 = v779;
									v745 = v778;
									v746 = v777;
									v747 = v776;
									v748 = v1022;
									v749 = v952;
									v750 = v951;
									v751 = v950;
									v752 = v949;
									v753 = v948;
									v754 = v947;
									continue;
								}
							}
							let v1023 = stack[102u];
							v729 = v760;
							v730 = v759;
							v731 = v758;
							v732 = v757;
							v733 = v756;
							v734 = v755;
							v735 = v1023;
						}
						v712 = v729;
						v713 = v730;
						v714 = v731;
						v715 = v732;
						v716 = v733;
						v717 = v734;
						v718 = v735;
					}
					let v1024 = bitcast<f32>(materials_[v66].x);
					let v1025 = 0u * 0x01010101u;
					local1[0u] = v1025;
					local1[1u] = v1025;
					local1[2u] = v1025;
					local1[3u] = v1025;
					local1[4u] = v1025;
					local1[5u] = v1025;
					local1[6u] = v1025;
					local1[7u] = v1025;
					let v1026 = 0u * 0x01010101u;
					local0[0u] = v1026;
					local0[1u] = v1026;
					local0[2u] = v1026;
					local0[3u] = v1026;
					local0[4u] = v1026;
					local0[5u] = v1026;
					local0[6u] = v1026;
					local0[7u] = v1026;
					let v1027 = (v718 != 0u);
					var v1028 = 0f;
					var v1029 = 0f;
					var v1030 = 0f;
					var v1031 = 0f;
					var v1032 = 0f;
					var v1033 = 0f;
					if v1027 {
						let v1034 = (v46 * 6.4f);
						let v1035 = (v1034 * v1034);
						let v1036 = (v46 * 4.6f);
						let v1037 = (1f / v1036);
						let v1038 = (signature_[13u].z != 0u);
						let v1039 = ((signature_[17u].x + 5u) / 6u);
						let v1040 = v84 + u32(i32(((v90 << 2u) * v1039)) >> 2u);
						let v1041 = v1040 * 4u + v34;
						let v1042 = (v1039 << 2u);
						let v1043 = signature_[21u].z;
						let v1044 = v1043 + v90;
						let v1045 = (v58 * 2f);
						let v1046 = v84 * 4u + v34;
						var v1047 = 0f;
						var v1048 = 0f;
						var v1049 = 0f;
						var v1050 = 0f;
						var v1051 = 1u;
						var v1052 = 0f;
						var v1053 = 0f;
						var v1054 = f32();
						var v1055 = f32();
						var v1056 = f32();
						var v1057 = f32();
						var v1058 = f32();
						var v1059 = f32();
						loop {
							let v1060 = v1047;
							let v1061 = v1048;
							let v1062 = v1049;
							let v1063 = v1050;
							let v1064 = v1051;
							let v1065 = v1052;
							let v1066 = v1053;
							let v1067 = countTrailingZeros(v1064);
							let v1068 = (v1064 != 0u);
							var v1069 = 1f;
							var v1070 = 0f;
							var v1071 = 0f;
							var v1072 = 0f;
							var v1073 = 0f;
							var v1074 = v1067;
							var v1075 = 0f;
							if v1068 {
								var v1076 = v1064;
								var v1077 = 0f;
								var v1078 = v1067;
								var v1079 = 0f;
								var v1080 = 0f;
								var v1081 = 0f;
								var v1082 = 0f;
								var v1083 = 1f;
								var v1084 = u32();
								var v1085 = f32();
								var v1086 = f32();
								var v1087 = f32();
								var v1088 = f32();
								var v1089 = f32();
								var v1090 = f32();
								loop {
									let v1091 = v1076;
									let v1092 = v1077;
									let v1093 = v1078;
									let v1094 = v1079;
									let v1095 = v1080;
									let v1096 = v1081;
									let v1097 = v1082;
									let v1098 = v1083;
									let v1099 = countTrailingZeros(v1091);
									let v1100 = v1099 * 2u;
									let v1101 = stack[v1100 * 4u + 103u];
									let v1102 = bitcast<f32>(v1101);
									let v1103 = stack[v1100 * 4u + 104u];
									let v1104 = bitcast<f32>(v1103);
									let v1105 = stack[v1100 * 4u + 105u];
									let v1106 = bitcast<f32>(v1105);
									let v1107 = stack[v1100 * 4u + 106u];
									let v1108 = stack[v1100 * 4u + 107u];
									let v1109 = bitcast<f32>(v1108);
									let v1110 = stack[v1100 * 4u + 108u];
									let v1111 = stack[v1100 * 4u + 110u];
									let v1112 = bitcast<f32>(v1111);
									let v1113 = max(bitcast<f32>(v1107), 0f);
									let v1114 = (1u << v1099);
									var v1115 = v1113;
									var v1116 = v1098;
									if (v1114 != v1064) {
										var v1117 = (v1114 ^ v1064);
										var v1118 = v1113;
										var v1119 = v1098;
										var v1120 = f32();
										var v1121 = f32();
										loop {
											let v1122 = v1117;
											let v1123 = v1118;
											let v1124 = v1119;
											let v1125 = countTrailingZeros(v1122);
											let v1126 = v1125 * 2u;
											let v1127 = stack[v1126 * 4u + 103u];
											let v1128 = stack[v1126 * 4u + 104u];
											let v1129 = stack[v1126 * 4u + 105u];
											let v1130 = stack[v1126 * 4u + 106u];
											let v1131 = max((-(((v1102 * bitcast<f32>(v1127)) + (v1104 * bitcast<f32>(v1128))) + (v1106 * bitcast<f32>(v1129)))), 0f);
											let v1132 = (v1123 + (max(bitcast<f32>(v1130), 0f) * v1131));
											let v1133 = select(v1124, (v1124 * (v1131 + 1f)), (v1125 > v1099));
											let v1134 = ((v1122 + 4294967295u) & v1122);
											if (v1134 == 0u) {
												v1120 = v1132;
												v1121 = v1133;
												break;
											}
											else {
												v1117 = v1134;
												v1118 = v1132;
												v1119 = v1133;
												continue;
											}
										}
										v1115 = v1120;
										v1116 = v1121;
									}
									let v1135 = (v1109 * v1116);
									let v1136 = (v1115 * 4f);
									let v1137 = (v1097 + (v1113 * v1136));
									let v1138 = (v1096 + (v1102 * v1136));
									let v1139 = (v1095 + (v1104 * v1136));
									let v1140 = (v1094 + (v1106 * v1136));
									var v1141 = true;
									if (v1091 != v1064) {
										let v1142 = v1093 * 2u;
										let v1143 = stack[v1142 * 4u + 110u];
										let v1144 = bitcast<f32>(v1143);
										var v1145 = bool();
										var v1146 = true;
										if (v1112 == v1144) {
											let v1147 = stack[v1142 * 4u + 108u];
											var v1148 = bool();
											var v1149 = true;
											if (v1110 != v1147) {
												v1148 = (v1110 < v1147);
												v1149 = false;
											}
											var v1150 = v1148;
											if v1149 {
												let v1151 = stack[v1142 * 4u + 103u];
												let v1152 = stack[v1142 * 4u + 104u];
												let v1153 = stack[v1142 * 4u + 105u];
												v1150 = (((((v1102 - bitcast<f32>(v1151)) * 0.31f) - (v1104 - bitcast<f32>(v1152))) + ((v1106 - bitcast<f32>(v1153)) * 0.57f)) > 0f);
											}
											v1145 = v1150;
											v1146 = false;
										}
										var v1154 = v1145;
										if v1146 {
											v1154 = (v1112 < v1144);
										}
										v1141 = v1154;
									}
									var v1155 = v1093;
									var v1156 = v1092;
									if v1141 {
										v1155 = v1099;
										v1156 = v1136;
									}
									let v1157 = ((v1091 + 4294967295u) & v1091);
									if (v1157 == 0u) {
										v1084 = v1155;
										v1085 = v1156;
										v1086 = v1135;
										v1087 = v1137;
										v1088 = v1138;
										v1089 = v1139;
										v1090 = v1140;
										break;
									}
									else {
										v1076 = v1157;
										v1077 = v1156;
										v1078 = v1155;
										v1079 = v1140;
										v1080 = v1139;
										v1081 = v1138;
										v1082 = v1137;
										v1083 = v1135;
										continue;
									}
								}
								v1069 = v1086;
								v1070 = v1087;
								v1071 = v1088;
								v1072 = v1089;
								v1073 = v1090;
								v1074 = v1084;
								v1075 = v1085;
							}
							var v1158 = v1065;
							var v1159 = v1066;
							var v1160 = v1063;
							var v1161 = v1062;
							var v1162 = v1061;
							var v1163 = v1060;
							if ((v1069 > 0.01f) & (v1070 < v1035)) {
								let v1164 = v1074 * 2u;
								let v1165 = stack[v1164 * 4u + 103u];
								let v1166 = bitcast<f32>(v1165);
								let v1167 = stack[v1164 * 4u + 104u];
								let v1168 = bitcast<f32>(v1167);
								let v1169 = stack[v1164 * 4u + 105u];
								let v1170 = bitcast<f32>(v1169);
								let v1171 = stack[v1164 * 4u + 106u];
								let v1172 = bitcast<f32>(v1171);
								var v1173 = u32();
								var v1174 = f32();
								var v1175 = f32();
								var v1176 = f32();
								var v1177 = f32();
								var v1178 = f32();
								var v1179 = f32();
								var v1180 = f32();
								var v1181 = f32();
								var v1182 = f32();
								var v1183 = f32();
								var v1184 = true;
								if v1038 {
									let v1185 = stack[v1164 * 4u + 109u];
									let v1186 = ((v1185 & 2097152u) == 0u);
									let v1187 = (!v1186);
									let v1188 = select(2f, 0.87f, v1186);
									let v1189 = neighbor_count_[v38];
									let v1190 = select((v1189 & 1073741823u), 0u, (v1189 == 4294967295u));
									let v1191 = neighbors_[v85 * 4u];
									let v1192 = neighbors_[v85 * 4u + 1u];
									let v1193 = neighbors_[v85 * 4u + 2u];
									let v1194 = neighbors_[v85 * 4u + 3u];
									var v1195 = 0u;
									if v91 {
										let v1196 = neighbors_[v1041];
										v1195 = v1196;
									}
									var v1197 = 0u;
									var v1198 = 0u;
									var v1199 = 0f;
									var v1200 = 0f;
									var v1201 = 0f;
									var v1202 = 0f;
									var v1203 = 0f;
									var v1204 = 0f;
									var v1205 = 0f;
									var v1206 = 0f;
									var v1207 = 0f;
									var v1208 = 0f;
									if (v1190 != 0u) {
										let v1209 = ((v1190 + 4294967295u) / 6u);
										let v1210 = (v1209 + 1u);
										var v1211 = v1191;
										var v1212 = v1192;
										var v1213 = v1193;
										var v1214 = v1194;
										var v1215 = 0u;
										var v1216 = 1u;
										var v1217 = v1195;
										var v1218 = 0u;
										var v1219 = 0f;
										var v1220 = 0f;
										var v1221 = 0f;
										var v1222 = 0f;
										var v1223 = 0f;
										var v1224 = 0f;
										var v1225 = 0f;
										var v1226 = 0f;
										var v1227 = 0f;
										var v1228 = 0f;
										var v1229 = u32();
										var v1230 = f32();
										var v1231 = f32();
										var v1232 = f32();
										var v1233 = f32();
										var v1234 = f32();
										var v1235 = f32();
										var v1236 = f32();
										var v1237 = f32();
										var v1238 = f32();
										var v1239 = f32();
										loop {
											let v1240 = v1211;
											let v1241 = v1212;
											let v1242 = v1213;
											let v1243 = v1214;
											let v1244 = v1215;
											let v1245 = v1216;
											let v1246 = v1217;
											let v1247 = v1218;
											let v1248 = v1219;
											let v1249 = v1220;
											let v1250 = v1221;
											let v1251 = v1222;
											let v1252 = v1223;
											let v1253 = v1224;
											let v1254 = v1225;
											let v1255 = v1226;
											let v1256 = v1227;
											let v1257 = v1228;
											let v1258 = (v1240 & 2097151u);
											let v1259 = (rotate_in(v1241, v1240, 11u) & 2097151u);
											let v1260 = (v1241 >> 10u);
											let v1261 = (v1242 & 2097151u);
											let v1262 = (rotate_in(v1243, v1242, 11u) & 2097151u);
											let v1263 = (v1243 >> 10u);
											var v1264 = v1258;
											var v1265 = v1259;
											var v1266 = v1260;
											var v1267 = v1261;
											var v1268 = v1262;
											var v1269 = v1263;
											if (v1246 != 0u) {
												v1264 = (((v1246 << 21u) & 31457280u) | v1258);
												v1265 = (((v1246 << 17u) & 31457280u) | v1259);
												v1266 = (((v1246 << 13u) & 31457280u) | v1260);
												v1267 = (((v1246 << 9u) & 31457280u) | v1261);
												v1268 = (((v1246 << 5u) & 31457280u) | v1262);
												v1269 = (((v1246 << 1u) & 31457280u) | v1263);
											}
											let v1270 = (v1244 + 6u);
											var v1271 = v1240;
											var v1272 = v1241;
											var v1273 = v1242;
											var v1274 = v1243;
											var v1275 = v1246;
											if (v1270 < v1190) {
												let v1276 = v85 + (v1245 * v90);
												let v1277 = neighbors_[v1276 * 4u];
												let v1278 = neighbors_[v1276 * 4u + 1u];
												let v1279 = neighbors_[v1276 * 4u + 2u];
												let v1280 = neighbors_[v1276 * 4u + 3u];
												var v1281 = 0u;
												if v91 {
													let v1282 = v1046 + ((v1245 + v1042) * v90);
													let v1283 = neighbors_[v1282];
													v1281 = v1283;
												}
												v1271 = v1277;
												v1272 = v1278;
												v1273 = v1279;
												v1274 = v1280;
												v1275 = v1281;
											}
											let v1284 = v51 + v1264;
											let v1285 = pressure_point_[v1284];
											let v1286 = bitcast<f32>(v1285.w);
											let v1287 = (bitcast<f32>(v1285.x) - v54);
											let v1288 = (bitcast<f32>(v1285.y) - v55);
											let v1289 = (bitcast<f32>(v1285.z) - v56);
											let v1290 = v1043 + v1264;
											let v1291 = nearest_walls_[v1290];
											let v1292 = bitcast<f32>(v1291.x);
											let v1293 = bitcast<f32>(v1291.y);
											let v1294 = bitcast<f32>(v1291.z);
											let v1295 = bitcast<f32>(v1291.w);
											let v1296 = (((v1166 * v1287) + (v1168 * v1288)) + (v1170 * v1289));
											let v1297 = select(0f, 1f, ((((v1166 * v1292) + (v1168 * v1293)) + (v1170 * v1294)) > v1188));
											let v1298 = max(v1297, select(0f, 1f, ((((v1292 * v1292) + (v1293 * v1293)) + (v1294 * v1294)) < 0.5f)));
											var v1299 = v1247;
											if (v1298 < 1f) {
												stack[v1247] = v1264;
												v1299 = (v1247 + 1u);
											}
											let v1300 = (v1295 - (v1172 + v1296));
											let v1301 = max(v1300, (v1300 * v1297));
											let v1302 = min(max((1f - (v1037 * sqrt(max(((v1070 + (((v1287 * (v1071 + v1287)) + (v1288 * (v1072 + v1288))) + (v1289 * (v1073 + v1289)))) + (v1075 * v1301)), 0f)))), 0f), 1f);
											let v1303 = (0.5f - v1302);
											let v1304 = ((v1303 * ((v1303 * ((v1303 * ((v1303 * ((v1303 * ((v1303 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1305 = (v1298 * ((v1302 * v1302) * v1304));
											let v1306 = v59 + v1264;
											let v1307 = motion_[v1306];
											let v1308 = v65 + ((v1307.w >> 24u) & 15u) * 6u;
											let v1309 = (v1305 * bitcast<f32>(materials_[v1308].x));
											let v1310 = (v1255 + v1309);
											let v1311 = (v1256 + (v1287 * v1309));
											let v1312 = (v1257 + (v1288 * v1309));
											let v1313 = (v1249 + (v1289 * v1309));
											let v1314 = (v1248 + (v1301 * v1309));
											let v1315 = (((v1024 * (v1286 * min(max(((v1286 * 4f) + 3f), 0f), 1f))) * v1305) + (v58 * v1309));
											let v1316 = (v1254 + v1315);
											let v1317 = (v1253 + (v1287 * v1315));
											let v1318 = (v1252 + (v1288 * v1315));
											let v1319 = (v1251 + (v1289 * v1315));
											let v1320 = (v1250 + (v1301 * v1315));
											let v1321 = v51 + v1265;
											let v1322 = pressure_point_[v1321];
											let v1323 = bitcast<f32>(v1322.w);
											let v1324 = (bitcast<f32>(v1322.x) - v54);
											let v1325 = (bitcast<f32>(v1322.y) - v55);
											let v1326 = (bitcast<f32>(v1322.z) - v56);
											let v1327 = v1043 + v1265;
											let v1328 = nearest_walls_[v1327];
											let v1329 = bitcast<f32>(v1328.x);
											let v1330 = bitcast<f32>(v1328.y);
											let v1331 = bitcast<f32>(v1328.z);
											let v1332 = bitcast<f32>(v1328.w);
											let v1333 = (((v1166 * v1324) + (v1168 * v1325)) + (v1170 * v1326));
											let v1334 = select(0f, 1f, ((((v1166 * v1329) + (v1168 * v1330)) + (v1170 * v1331)) > v1188));
											let v1335 = max(v1334, select(0f, 1f, ((((v1329 * v1329) + (v1330 * v1330)) + (v1331 * v1331)) < 0.5f)));
											var v1336 = v1299;
											if (v1335 < 1f) {
												stack[v1299] = v1265;
												v1336 = (v1299 + 1u);
											}
											let v1337 = (v1332 - (v1172 + v1333));
											let v1338 = max(v1337, (v1337 * v1334));
											let v1339 = min(max((1f - (v1037 * sqrt(max(((v1070 + (((v1324 * (v1071 + v1324)) + (v1325 * (v1072 + v1325))) + (v1326 * (v1073 + v1326)))) + (v1075 * v1338)), 0f)))), 0f), 1f);
											let v1340 = (0.5f - v1339);
											let v1341 = ((v1340 * ((v1340 * ((v1340 * ((v1340 * ((v1340 * ((v1340 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1342 = (v1335 * ((v1339 * v1339) * v1341));
											let v1343 = v59 + v1265;
											let v1344 = motion_[v1343];
											let v1345 = v65 + ((v1344.w >> 24u) & 15u) * 6u;
											let v1346 = (v1342 * bitcast<f32>(materials_[v1345].x));
											let v1347 = (v1310 + v1346);
											let v1348 = (v1311 + (v1324 * v1346));
											let v1349 = (v1312 + (v1325 * v1346));
											let v1350 = (v1313 + (v1326 * v1346));
											let v1351 = (v1314 + (v1338 * v1346));
											let v1352 = (((v1024 * (v1323 * min(max(((v1323 * 4f) + 3f), 0f), 1f))) * v1342) + (v58 * v1346));
											let v1353 = (v1316 + v1352);
											let v1354 = (v1317 + (v1324 * v1352));
											let v1355 = (v1318 + (v1325 * v1352));
											let v1356 = (v1319 + (v1326 * v1352));
											let v1357 = (v1320 + (v1338 * v1352));
											let v1358 = v51 + v1266;
											let v1359 = pressure_point_[v1358];
											let v1360 = bitcast<f32>(v1359.w);
											let v1361 = (bitcast<f32>(v1359.x) - v54);
											let v1362 = (bitcast<f32>(v1359.y) - v55);
											let v1363 = (bitcast<f32>(v1359.z) - v56);
											let v1364 = v1043 + v1266;
											let v1365 = nearest_walls_[v1364];
											let v1366 = bitcast<f32>(v1365.x);
											let v1367 = bitcast<f32>(v1365.y);
											let v1368 = bitcast<f32>(v1365.z);
											let v1369 = bitcast<f32>(v1365.w);
											let v1370 = (((v1166 * v1361) + (v1168 * v1362)) + (v1170 * v1363));
											let v1371 = select(0f, 1f, ((((v1166 * v1366) + (v1168 * v1367)) + (v1170 * v1368)) > v1188));
											let v1372 = max(v1371, select(0f, 1f, ((((v1366 * v1366) + (v1367 * v1367)) + (v1368 * v1368)) < 0.5f)));
											var v1373 = v1336;
											if (v1372 < 1f) {
												stack[v1336] = v1266;
												v1373 = (v1336 + 1u);
											}
											let v1374 = (v1369 - (v1172 + v1370));
											let v1375 = max(v1374, (v1374 * v1371));
											let v1376 = min(max((1f - (v1037 * sqrt(max(((v1070 + (((v1361 * (v1071 + v1361)) + (v1362 * (v1072 + v1362))) + (v1363 * (v1073 + v1363)))) + (v1075 * v1375)), 0f)))), 0f), 1f);
											let v1377 = (0.5f - v1376);
											let v1378 = ((v1377 * ((v1377 * ((v1377 * ((v1377 * ((v1377 * ((v1377 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1379 = (v1372 * ((v1376 * v1376) * v1378));
											let v1380 = v59 + v1266;
											let v1381 = motion_[v1380];
											let v1382 = v65 + ((v1381.w >> 24u) & 15u) * 6u;
											let v1383 = (v1379 * bitcast<f32>(materials_[v1382].x));
											let v1384 = (v1347 + v1383);
											let v1385 = (v1348 + (v1361 * v1383));
											let v1386 = (v1349 + (v1362 * v1383));
											let v1387 = (v1350 + (v1363 * v1383));
											let v1388 = (v1351 + (v1375 * v1383));
											let v1389 = (((v1024 * (v1360 * min(max(((v1360 * 4f) + 3f), 0f), 1f))) * v1379) + (v58 * v1383));
											let v1390 = (v1353 + v1389);
											let v1391 = (v1354 + (v1361 * v1389));
											let v1392 = (v1355 + (v1362 * v1389));
											let v1393 = (v1356 + (v1363 * v1389));
											let v1394 = (v1357 + (v1375 * v1389));
											let v1395 = v51 + v1267;
											let v1396 = pressure_point_[v1395];
											let v1397 = bitcast<f32>(v1396.w);
											let v1398 = (bitcast<f32>(v1396.x) - v54);
											let v1399 = (bitcast<f32>(v1396.y) - v55);
											let v1400 = (bitcast<f32>(v1396.z) - v56);
											let v1401 = v1043 + v1267;
											let v1402 = nearest_walls_[v1401];
											let v1403 = bitcast<f32>(v1402.x);
											let v1404 = bitcast<f32>(v1402.y);
											let v1405 = bitcast<f32>(v1402.z);
											let v1406 = bitcast<f32>(v1402.w);
											let v1407 = (((v1166 * v1398) + (v1168 * v1399)) + (v1170 * v1400));
											let v1408 = select(0f, 1f, ((((v1166 * v1403) + (v1168 * v1404)) + (v1170 * v1405)) > v1188));
											let v1409 = max(v1408, select(0f, 1f, ((((v1403 * v1403) + (v1404 * v1404)) + (v1405 * v1405)) < 0.5f)));
											var v1410 = v1373;
											if (v1409 < 1f) {
												stack[v1373] = v1267;
												v1410 = (v1373 + 1u);
											}
											let v1411 = (v1406 - (v1172 + v1407));
											let v1412 = max(v1411, (v1411 * v1408));
											let v1413 = min(max((1f - (v1037 * sqrt(max(((v1070 + (((v1398 * (v1071 + v1398)) + (v1399 * (v1072 + v1399))) + (v1400 * (v1073 + v1400)))) + (v1075 * v1412)), 0f)))), 0f), 1f);
											let v1414 = (0.5f - v1413);
											let v1415 = ((v1414 * ((v1414 * ((v1414 * ((v1414 * ((v1414 * ((v1414 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1416 = (v1409 * ((v1413 * v1413) * v1415));
											let v1417 = v59 + v1267;
											let v1418 = motion_[v1417];
											let v1419 = v65 + ((v1418.w >> 24u) & 15u) * 6u;
											let v1420 = (v1416 * bitcast<f32>(materials_[v1419].x));
											let v1421 = (v1384 + v1420);
											let v1422 = (v1385 + (v1398 * v1420));
											let v1423 = (v1386 + (v1399 * v1420));
											let v1424 = (v1387 + (v1400 * v1420));
											let v1425 = (v1388 + (v1412 * v1420));
											let v1426 = (((v1024 * (v1397 * min(max(((v1397 * 4f) + 3f), 0f), 1f))) * v1416) + (v58 * v1420));
											let v1427 = (v1390 + v1426);
											let v1428 = (v1391 + (v1398 * v1426));
											let v1429 = (v1392 + (v1399 * v1426));
											let v1430 = (v1393 + (v1400 * v1426));
											let v1431 = (v1394 + (v1412 * v1426));
											let v1432 = v51 + v1268;
											let v1433 = pressure_point_[v1432];
											let v1434 = bitcast<f32>(v1433.w);
											let v1435 = (bitcast<f32>(v1433.x) - v54);
											let v1436 = (bitcast<f32>(v1433.y) - v55);
											let v1437 = (bitcast<f32>(v1433.z) - v56);
											let v1438 = v1043 + v1268;
											let v1439 = nearest_walls_[v1438];
											let v1440 = bitcast<f32>(v1439.x);
											let v1441 = bitcast<f32>(v1439.y);
											let v1442 = bitcast<f32>(v1439.z);
											let v1443 = bitcast<f32>(v1439.w);
											let v1444 = (((v1166 * v1435) + (v1168 * v1436)) + (v1170 * v1437));
											let v1445 = select(0f, 1f, ((((v1166 * v1440) + (v1168 * v1441)) + (v1170 * v1442)) > v1188));
											let v1446 = max(v1445, select(0f, 1f, ((((v1440 * v1440) + (v1441 * v1441)) + (v1442 * v1442)) < 0.5f)));
											var v1447 = v1410;
											if (v1446 < 1f) {
												stack[v1410] = v1268;
												v1447 = (v1410 + 1u);
											}
											let v1448 = (v1443 - (v1172 + v1444));
											let v1449 = max(v1448, (v1448 * v1445));
											let v1450 = min(max((1f - (v1037 * sqrt(max(((v1070 + (((v1435 * (v1071 + v1435)) + (v1436 * (v1072 + v1436))) + (v1437 * (v1073 + v1437)))) + (v1075 * v1449)), 0f)))), 0f), 1f);
											let v1451 = (0.5f - v1450);
											let v1452 = ((v1451 * ((v1451 * ((v1451 * ((v1451 * ((v1451 * ((v1451 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1453 = (v1446 * ((v1450 * v1450) * v1452));
											let v1454 = v59 + v1268;
											let v1455 = motion_[v1454];
											let v1456 = v65 + ((v1455.w >> 24u) & 15u) * 6u;
											let v1457 = (v1453 * bitcast<f32>(materials_[v1456].x));
											let v1458 = (v1421 + v1457);
											let v1459 = (v1422 + (v1435 * v1457));
											let v1460 = (v1423 + (v1436 * v1457));
											let v1461 = (v1424 + (v1437 * v1457));
											let v1462 = (v1425 + (v1449 * v1457));
											let v1463 = (((v1024 * (v1434 * min(max(((v1434 * 4f) + 3f), 0f), 1f))) * v1453) + (v58 * v1457));
											let v1464 = (v1427 + v1463);
											let v1465 = (v1428 + (v1435 * v1463));
											let v1466 = (v1429 + (v1436 * v1463));
											let v1467 = (v1430 + (v1437 * v1463));
											let v1468 = (v1431 + (v1449 * v1463));
											let v1469 = v51 + v1269;
											let v1470 = pressure_point_[v1469];
											let v1471 = bitcast<f32>(v1470.w);
											let v1472 = (bitcast<f32>(v1470.x) - v54);
											let v1473 = (bitcast<f32>(v1470.y) - v55);
											let v1474 = (bitcast<f32>(v1470.z) - v56);
											let v1475 = v1043 + v1269;
											let v1476 = nearest_walls_[v1475];
											let v1477 = bitcast<f32>(v1476.x);
											let v1478 = bitcast<f32>(v1476.y);
											let v1479 = bitcast<f32>(v1476.z);
											let v1480 = bitcast<f32>(v1476.w);
											let v1481 = (((v1166 * v1472) + (v1168 * v1473)) + (v1170 * v1474));
											let v1482 = select(0f, 1f, ((((v1166 * v1477) + (v1168 * v1478)) + (v1170 * v1479)) > v1188));
											let v1483 = max(v1482, select(0f, 1f, ((((v1477 * v1477) + (v1478 * v1478)) + (v1479 * v1479)) < 0.5f)));
											var v1484 = v1447;
											if (v1483 < 1f) {
												stack[v1447] = v1269;
												v1484 = (v1447 + 1u);
											}
											let v1485 = (v1480 - (v1172 + v1481));
											let v1486 = max(v1485, (v1485 * v1482));
											let v1487 = min(max((1f - (v1037 * sqrt(max(((v1070 + (((v1472 * (v1071 + v1472)) + (v1473 * (v1072 + v1473))) + (v1474 * (v1073 + v1474)))) + (v1075 * v1486)), 0f)))), 0f), 1f);
											let v1488 = (0.5f - v1487);
											let v1489 = ((v1488 * ((v1488 * ((v1488 * ((v1488 * ((v1488 * ((v1488 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1490 = (v1483 * ((v1487 * v1487) * v1489));
											let v1491 = v59 + v1269;
											let v1492 = motion_[v1491];
											let v1493 = v65 + ((v1492.w >> 24u) & 15u) * 6u;
											let v1494 = (v1490 * bitcast<f32>(materials_[v1493].x));
											let v1495 = (v1458 + v1494);
											let v1496 = (v1459 + (v1472 * v1494));
											let v1497 = (v1460 + (v1473 * v1494));
											let v1498 = (v1461 + (v1474 * v1494));
											let v1499 = (v1462 + (v1486 * v1494));
											let v1500 = (((v1024 * (v1471 * min(max(((v1471 * 4f) + 3f), 0f), 1f))) * v1490) + (v58 * v1494));
											let v1501 = (v1464 + v1500);
											let v1502 = (v1465 + (v1472 * v1500));
											let v1503 = (v1466 + (v1473 * v1500));
											let v1504 = (v1467 + (v1474 * v1500));
											let v1505 = (v1468 + (v1486 * v1500));
											if (v1245 == v1210) {
												v1229 = v1484;
												v1230 = v1495;
												v1231 = v1496;
												v1232 = v1497;
												v1233 = v1498;
												v1234 = v1499;
												v1235 = v1501;
												v1236 = v1502;
												v1237 = v1503;
												v1238 = v1504;
												v1239 = v1505;
												break;
											}
											else {
												v1211 = v1271;
												v1212 = v1272;
												v1213 = v1273;
												v1214 = v1274;
												v1215 = v1270;
												v1216 = (v1245 + 1u);
												v1217 = v1275;
												v1218 = v1484;
												v1219 = v1499;
												v1220 = v1498;
												v1221 = v1505;
												v1222 = v1504;
												v1223 = v1503;
												v1224 = v1502;
												v1225 = v1501;
												v1226 = v1495;
												v1227 = v1496;
												v1228 = v1497;
												continue;
											}
										}
										v1197 = ((v1209 * 6u) + 6u);
										v1198 = v1229;
										v1199 = v1234;
										v1200 = v1233;
										v1201 = v1239;
										v1202 = v1238;
										v1203 = v1237;
										v1204 = v1236;
										v1205 = v1235;
										v1206 = v1230;
										v1207 = v1231;
										v1208 = v1232;
									}
									let v1506 = (v1197 - v1190);
									var v1507 = v1199;
									var v1508 = v1200;
									var v1509 = v1201;
									var v1510 = v1202;
									var v1511 = v1203;
									var v1512 = v1204;
									var v1513 = v1205;
									var v1514 = v1206;
									var v1515 = v1207;
									var v1516 = v1208;
									if (v1198 != 0u) {
										let v1517 = (v1064 == 1u);
										var v1518 = 0u;
										var v1519 = v1199;
										var v1520 = v1200;
										var v1521 = v1201;
										var v1522 = v1202;
										var v1523 = v1203;
										var v1524 = v1204;
										var v1525 = v1205;
										var v1526 = v1206;
										var v1527 = v1207;
										var v1528 = v1208;
										var v1529 = f32();
										var v1530 = f32();
										var v1531 = f32();
										var v1532 = f32();
										var v1533 = f32();
										var v1534 = f32();
										var v1535 = f32();
										var v1536 = f32();
										var v1537 = f32();
										var v1538 = f32();
										loop {
											let v1539 = v1518;
											let v1540 = v1519;
											let v1541 = v1520;
											let v1542 = v1521;
											let v1543 = v1522;
											let v1544 = v1523;
											let v1545 = v1524;
											let v1546 = v1525;
											let v1547 = v1526;
											let v1548 = v1527;
											let v1549 = v1528;
											let v1550 = stack[v1539];
											let v1551 = v51 + v1550;
											let v1552 = pressure_point_[v1551];
											let v1553 = bitcast<f32>(v1552.w);
											let v1554 = (bitcast<f32>(v1552.x) - v54);
											let v1555 = (bitcast<f32>(v1552.y) - v55);
											let v1556 = (bitcast<f32>(v1552.z) - v56);
											let v1557 = v1043 + v1550;
											let v1558 = nearest_walls_[v1557];
											let v1559 = bitcast<f32>(v1558.x);
											let v1560 = bitcast<f32>(v1558.y);
											let v1561 = bitcast<f32>(v1558.z);
											let v1562 = bitcast<f32>(v1558.w);
											let v1563 = v1044 + v1550;
											let v1564 = nearest_walls_[v1563];
											let v1565 = bitcast<f32>(v1564.x);
											let v1566 = bitcast<f32>(v1564.y);
											let v1567 = bitcast<f32>(v1564.z);
											let v1568 = bitcast<f32>(v1564.w);
											let v1569 = (((v1166 * v1559) + (v1168 * v1560)) + (v1170 * v1561));
											var v1570 = v1569;
											if v1187 {
												v1570 = max(v1569, select((-1f), 1f, (((((v1559 * v1559) + (v1560 * v1560)) + (v1561 * v1561)) + (-1.01f)) > 0f)));
											}
											let v1571 = (v1562 - (v1172 + (((v1166 * v1554) + (v1168 * v1555)) + (v1170 * v1556))));
											let v1572 = (((v1166 * v1565) + (v1168 * v1566)) + (v1170 * v1567));
											var v1573 = v1572;
											if v1187 {
												v1573 = max(v1572, select((-1f), 1f, (((((v1565 * v1565) + (v1566 * v1566)) + (v1567 * v1567)) + (-1.01f)) > 0f)));
											}
											let v1574 = max(v1570, v1573);
											let v1575 = select(0f, 1f, ((v1574 + (-0.48f)) > 0f));
											let v1576 = (v1571 + (((v1568 - v1562) * select(0f, 1f, (v1574 > v1570))) * v1575));
											let v1577 = max(v1576, (v1575 * v1576));
											var v1578 = v1549;
											var v1579 = v1548;
											var v1580 = v1547;
											var v1581 = v1546;
											var v1582 = v1545;
											var v1583 = v1544;
											var v1584 = v1543;
											var v1585 = v1542;
											var v1586 = v1541;
											var v1587 = v1540;
											var v1588 = 0f;
											if v1517 {
												let v1589 = (min(max(((v1570 + (-0.42f)) * 16.666666f), 0f), 1f) * select(0f, 1f, (v1577 > v1571)));
												var v1590 = v1540;
												var v1591 = v1541;
												var v1592 = v1542;
												var v1593 = v1543;
												var v1594 = v1544;
												var v1595 = v1545;
												var v1596 = v1546;
												var v1597 = v1547;
												var v1598 = v1548;
												var v1599 = v1549;
												if (v1589 > 0f) {
													let v1600 = min(max((1f - (v1037 * sqrt(max(((v1070 + (((v1554 * (v1071 + v1554)) + (v1555 * (v1072 + v1555))) + (v1556 * (v1073 + v1556)))) + (v1075 * v1571)), 0f)))), 0f), 1f);
													let v1601 = (0.5f - v1600);
													let v1602 = ((v1601 * ((v1601 * ((v1601 * ((v1601 * ((v1601 * ((v1601 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
													let v1603 = (((v1600 * v1600) * v1602) * v1589);
													let v1604 = v59 + v1550;
													let v1605 = motion_[v1604];
													let v1606 = v65 + ((v1605.w >> 24u) & 15u) * 6u;
													let v1607 = (v1603 * bitcast<f32>(materials_[v1606].x));
													let v1608 = (((v1024 * (v1553 * min(max(((v1553 * 4f) + 3f), 0f), 1f))) * v1603) + (v58 * v1607));
													v1590 = (v1540 + (v1571 * v1607));
													v1591 = (v1541 + (v1556 * v1607));
													v1592 = (v1542 + (v1571 * v1608));
													v1593 = (v1543 + (v1556 * v1608));
													v1594 = (v1544 + (v1555 * v1608));
													v1595 = (v1545 + (v1554 * v1608));
													v1596 = (v1546 + v1608);
													v1597 = (v1547 + v1607);
													v1598 = (v1548 + (v1554 * v1607));
													v1599 = (v1549 + (v1555 * v1607));
												}
												v1578 = v1599;
												v1579 = v1598;
												v1580 = v1597;
												v1581 = v1596;
												v1582 = v1595;
												v1583 = v1594;
												v1584 = v1593;
												v1585 = v1592;
												v1586 = v1591;
												v1587 = v1590;
												v1588 = v1589;
											}
											let v1609 = min(max((1f - (v1037 * sqrt(max(((v1070 + (((v1554 * (v1071 + v1554)) + (v1555 * (v1072 + v1555))) + (v1556 * (v1073 + v1556)))) + (v1075 * v1577)), 0f)))), 0f), 1f);
											let v1610 = (0.5f - v1609);
											let v1611 = ((v1610 * ((v1610 * ((v1610 * ((v1610 * ((v1610 * ((v1610 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1612 = (((v1609 * v1609) * v1611) * (1f - v1588));
											let v1613 = v59 + v1550;
											let v1614 = motion_[v1613];
											let v1615 = v65 + ((v1614.w >> 24u) & 15u) * 6u;
											let v1616 = (v1612 * bitcast<f32>(materials_[v1615].x));
											let v1617 = (v1580 + v1616);
											let v1618 = (v1579 + (v1554 * v1616));
											let v1619 = (v1578 + (v1555 * v1616));
											let v1620 = (v1586 + (v1556 * v1616));
											let v1621 = (v1587 + (v1577 * v1616));
											let v1622 = (((v1024 * (v1553 * min(max(((v1553 * 4f) + 3f), 0f), 1f))) * v1612) + (v58 * v1616));
											let v1623 = (v1581 + v1622);
											let v1624 = (v1582 + (v1554 * v1622));
											let v1625 = (v1583 + (v1555 * v1622));
											let v1626 = (v1584 + (v1556 * v1622));
											let v1627 = (v1585 + (v1577 * v1622));
											let v1628 = (v1539 + 1u);
											if (v1628 == v1198) {
												v1529 = v1617;
												v1530 = v1618;
												v1531 = v1619;
												v1532 = v1620;
												v1533 = v1621;
												v1534 = v1623;
												v1535 = v1624;
												v1536 = v1625;
												v1537 = v1626;
												v1538 = v1627;
												break;
											}
											else {
												v1518 = v1628;
												v1519 = v1621;
												v1520 = v1620;
												v1521 = v1627;
												v1522 = v1626;
												v1523 = v1625;
												v1524 = v1624;
												v1525 = v1623;
												v1526 = v1617;
												v1527 = v1618;
												v1528 = v1619;
												continue;
											}
										}
										v1507 = v1533;
										v1508 = v1532;
										v1509 = v1538;
										v1510 = v1537;
										v1511 = v1536;
										v1512 = v1535;
										v1513 = v1534;
										v1514 = v1529;
										v1515 = v1530;
										v1516 = v1531;
									}
									v1173 = v1506;
									v1174 = v1507;
									v1175 = v1508;
									v1176 = v1509;
									v1177 = v1510;
									v1178 = v1511;
									v1179 = v1512;
									v1180 = v1513;
									v1181 = v1514;
									v1182 = v1515;
									v1183 = v1516;
									v1184 = false;
								}
								var v1629 = v1173;
								var v1630 = v1174;
								var v1631 = v1175;
								var v1632 = v1176;
								var v1633 = v1177;
								var v1634 = v1178;
								var v1635 = v1179;
								var v1636 = v1180;
								var v1637 = v1181;
								var v1638 = v1182;
								var v1639 = v1183;
								if v1184 {
									let v1640 = neighbor_count_[v38];
									let v1641 = select((v1640 & 1073741823u), 0u, (v1640 == 4294967295u));
									let v1642 = neighbors_[v85 * 4u];
									let v1643 = neighbors_[v85 * 4u + 1u];
									let v1644 = neighbors_[v85 * 4u + 2u];
									let v1645 = neighbors_[v85 * 4u + 3u];
									var v1646 = 0u;
									if v91 {
										let v1647 = neighbors_[v1041];
										v1646 = v1647;
									}
									var v1648 = 0u;
									var v1649 = 0f;
									var v1650 = 0f;
									var v1651 = 0f;
									var v1652 = 0f;
									var v1653 = 0f;
									var v1654 = 0f;
									var v1655 = 0f;
									var v1656 = 0f;
									var v1657 = 0f;
									var v1658 = 0f;
									if (v1641 != 0u) {
										let v1659 = ((v1641 + 4294967295u) / 6u);
										let v1660 = (v1659 + 1u);
										var v1661 = v1642;
										var v1662 = v1643;
										var v1663 = v1644;
										var v1664 = v1645;
										var v1665 = 0u;
										var v1666 = 1u;
										var v1667 = v1646;
										var v1668 = 0f;
										var v1669 = 0f;
										var v1670 = 0f;
										var v1671 = 0f;
										var v1672 = 0f;
										var v1673 = 0f;
										var v1674 = 0f;
										var v1675 = 0f;
										var v1676 = 0f;
										var v1677 = 0f;
										var v1678 = f32();
										var v1679 = f32();
										var v1680 = f32();
										var v1681 = f32();
										var v1682 = f32();
										var v1683 = f32();
										var v1684 = f32();
										var v1685 = f32();
										var v1686 = f32();
										var v1687 = f32();
										loop {
											let v1688 = v1661;
											let v1689 = v1662;
											let v1690 = v1663;
											let v1691 = v1664;
											let v1692 = v1665;
											let v1693 = v1666;
											let v1694 = v1667;
											let v1695 = v1668;
											let v1696 = v1669;
											let v1697 = v1670;
											let v1698 = v1671;
											let v1699 = v1672;
											let v1700 = v1673;
											let v1701 = v1674;
											let v1702 = v1675;
											let v1703 = v1676;
											let v1704 = v1677;
											let v1705 = (v1688 & 2097151u);
											let v1706 = (rotate_in(v1689, v1688, 11u) & 2097151u);
											let v1707 = (v1689 >> 10u);
											let v1708 = (v1690 & 2097151u);
											let v1709 = (rotate_in(v1691, v1690, 11u) & 2097151u);
											let v1710 = (v1691 >> 10u);
											var v1711 = v1705;
											var v1712 = v1706;
											var v1713 = v1707;
											var v1714 = v1708;
											var v1715 = v1709;
											var v1716 = v1710;
											if (v1694 != 0u) {
												v1711 = (((v1694 << 21u) & 31457280u) | v1705);
												v1712 = (((v1694 << 17u) & 31457280u) | v1706);
												v1713 = (((v1694 << 13u) & 31457280u) | v1707);
												v1714 = (((v1694 << 9u) & 31457280u) | v1708);
												v1715 = (((v1694 << 5u) & 31457280u) | v1709);
												v1716 = (((v1694 << 1u) & 31457280u) | v1710);
											}
											let v1717 = (v1692 + 6u);
											var v1718 = v1688;
											var v1719 = v1689;
											var v1720 = v1690;
											var v1721 = v1691;
											var v1722 = v1694;
											if (v1717 < v1641) {
												let v1723 = v85 + (v1693 * v90);
												let v1724 = neighbors_[v1723 * 4u];
												let v1725 = neighbors_[v1723 * 4u + 1u];
												let v1726 = neighbors_[v1723 * 4u + 2u];
												let v1727 = neighbors_[v1723 * 4u + 3u];
												var v1728 = 0u;
												if v91 {
													let v1729 = v1046 + ((v1693 + v1042) * v90);
													let v1730 = neighbors_[v1729];
													v1728 = v1730;
												}
												v1718 = v1724;
												v1719 = v1725;
												v1720 = v1726;
												v1721 = v1727;
												v1722 = v1728;
											}
											let v1731 = v51 + v1711;
											let v1732 = pressure_point_[v1731];
											let v1733 = bitcast<f32>(v1732.w);
											let v1734 = (bitcast<f32>(v1732.x) - v54);
											let v1735 = (bitcast<f32>(v1732.y) - v55);
											let v1736 = (bitcast<f32>(v1732.z) - v56);
											let v1737 = min(max((1f - (v1037 * sqrt(max((v1070 + (((v1734 * (v1071 + v1734)) + (v1735 * (v1072 + v1735))) + (v1736 * (v1073 + v1736)))), 0f)))), 0f), 1f);
											let v1738 = (0.5f - v1737);
											let v1739 = ((v1738 * ((v1738 * ((v1738 * ((v1738 * ((v1738 * ((v1738 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1740 = ((v1737 * v1737) * v1739);
											let v1741 = v59 + v1711;
											let v1742 = motion_[v1741];
											let v1743 = v65 + ((v1742.w >> 24u) & 15u) * 6u;
											let v1744 = (bitcast<f32>(materials_[v1743].x) * v1740);
											let v1745 = (((v1024 * (v1733 * min(max(((v1733 * 4f) + 3f), 0f), 1f))) * v1740) + (v58 * v1744));
											let v1746 = v51 + v1712;
											let v1747 = pressure_point_[v1746];
											let v1748 = bitcast<f32>(v1747.w);
											let v1749 = (bitcast<f32>(v1747.x) - v54);
											let v1750 = (bitcast<f32>(v1747.y) - v55);
											let v1751 = (bitcast<f32>(v1747.z) - v56);
											let v1752 = min(max((1f - (v1037 * sqrt(max((v1070 + (((v1749 * (v1071 + v1749)) + (v1750 * (v1072 + v1750))) + (v1751 * (v1073 + v1751)))), 0f)))), 0f), 1f);
											let v1753 = (0.5f - v1752);
											let v1754 = ((v1753 * ((v1753 * ((v1753 * ((v1753 * ((v1753 * ((v1753 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1755 = ((v1752 * v1752) * v1754);
											let v1756 = v59 + v1712;
											let v1757 = motion_[v1756];
											let v1758 = v65 + ((v1757.w >> 24u) & 15u) * 6u;
											let v1759 = (bitcast<f32>(materials_[v1758].x) * v1755);
											let v1760 = (((v1024 * (v1748 * min(max(((v1748 * 4f) + 3f), 0f), 1f))) * v1755) + (v58 * v1759));
											let v1761 = v51 + v1713;
											let v1762 = pressure_point_[v1761];
											let v1763 = bitcast<f32>(v1762.w);
											let v1764 = (bitcast<f32>(v1762.x) - v54);
											let v1765 = (bitcast<f32>(v1762.y) - v55);
											let v1766 = (bitcast<f32>(v1762.z) - v56);
											let v1767 = min(max((1f - (v1037 * sqrt(max((v1070 + (((v1764 * (v1071 + v1764)) + (v1765 * (v1072 + v1765))) + (v1766 * (v1073 + v1766)))), 0f)))), 0f), 1f);
											let v1768 = (0.5f - v1767);
											let v1769 = ((v1768 * ((v1768 * ((v1768 * ((v1768 * ((v1768 * ((v1768 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1770 = ((v1767 * v1767) * v1769);
											let v1771 = v59 + v1713;
											let v1772 = motion_[v1771];
											let v1773 = v65 + ((v1772.w >> 24u) & 15u) * 6u;
											let v1774 = (bitcast<f32>(materials_[v1773].x) * v1770);
											let v1775 = (((v1024 * (v1763 * min(max(((v1763 * 4f) + 3f), 0f), 1f))) * v1770) + (v58 * v1774));
											let v1776 = v51 + v1714;
											let v1777 = pressure_point_[v1776];
											let v1778 = bitcast<f32>(v1777.w);
											let v1779 = (bitcast<f32>(v1777.x) - v54);
											let v1780 = (bitcast<f32>(v1777.y) - v55);
											let v1781 = (bitcast<f32>(v1777.z) - v56);
											let v1782 = min(max((1f - (v1037 * sqrt(max((v1070 + (((v1779 * (v1071 + v1779)) + (v1780 * (v1072 + v1780))) + (v1781 * (v1073 + v1781)))), 0f)))), 0f), 1f);
											let v1783 = (0.5f - v1782);
											let v1784 = ((v1783 * ((v1783 * ((v1783 * ((v1783 * ((v1783 * ((v1783 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1785 = ((v1782 * v1782) * v1784);
											let v1786 = v59 + v1714;
											let v1787 = motion_[v1786];
											let v1788 = v65 + ((v1787.w >> 24u) & 15u) * 6u;
											let v1789 = (bitcast<f32>(materials_[v1788].x) * v1785);
											let v1790 = (((v1024 * (v1778 * min(max(((v1778 * 4f) + 3f), 0f), 1f))) * v1785) + (v58 * v1789));
											let v1791 = v51 + v1715;
											let v1792 = pressure_point_[v1791];
											let v1793 = bitcast<f32>(v1792.w);
											let v1794 = (bitcast<f32>(v1792.x) - v54);
											let v1795 = (bitcast<f32>(v1792.y) - v55);
											let v1796 = (bitcast<f32>(v1792.z) - v56);
											let v1797 = min(max((1f - (v1037 * sqrt(max((v1070 + (((v1794 * (v1071 + v1794)) + (v1795 * (v1072 + v1795))) + (v1796 * (v1073 + v1796)))), 0f)))), 0f), 1f);
											let v1798 = (0.5f - v1797);
											let v1799 = ((v1798 * ((v1798 * ((v1798 * ((v1798 * ((v1798 * ((v1798 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1800 = ((v1797 * v1797) * v1799);
											let v1801 = v59 + v1715;
											let v1802 = motion_[v1801];
											let v1803 = v65 + ((v1802.w >> 24u) & 15u) * 6u;
											let v1804 = (bitcast<f32>(materials_[v1803].x) * v1800);
											let v1805 = (((v1024 * (v1793 * min(max(((v1793 * 4f) + 3f), 0f), 1f))) * v1800) + (v58 * v1804));
											let v1806 = v51 + v1716;
											let v1807 = pressure_point_[v1806];
											let v1808 = bitcast<f32>(v1807.w);
											let v1809 = (bitcast<f32>(v1807.x) - v54);
											let v1810 = (bitcast<f32>(v1807.y) - v55);
											let v1811 = (bitcast<f32>(v1807.z) - v56);
											let v1812 = min(max((1f - (v1037 * sqrt(max((v1070 + (((v1809 * (v1071 + v1809)) + (v1810 * (v1072 + v1810))) + (v1811 * (v1073 + v1811)))), 0f)))), 0f), 1f);
											let v1813 = (0.5f - v1812);
											let v1814 = ((v1813 * ((v1813 * ((v1813 * ((v1813 * ((v1813 * ((v1813 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1815 = ((v1812 * v1812) * v1814);
											let v1816 = v59 + v1716;
											let v1817 = motion_[v1816];
											let v1818 = v65 + ((v1817.w >> 24u) & 15u) * 6u;
											let v1819 = (bitcast<f32>(materials_[v1818].x) * v1815);
											let v1820 = ((((((v1702 + v1744) + v1759) + v1774) + v1789) + v1804) + v1819);
											let v1821 = ((((((v1703 + (v1734 * v1744)) + (v1749 * v1759)) + (v1764 * v1774)) + (v1779 * v1789)) + (v1794 * v1804)) + (v1809 * v1819));
											let v1822 = ((((((v1704 + (v1735 * v1744)) + (v1750 * v1759)) + (v1765 * v1774)) + (v1780 * v1789)) + (v1795 * v1804)) + (v1810 * v1819));
											let v1823 = ((((((v1696 + (v1736 * v1744)) + (v1751 * v1759)) + (v1766 * v1774)) + (v1781 * v1789)) + (v1796 * v1804)) + (v1811 * v1819));
											let v1824 = ((((((v1695 + (v1744 * 0f)) + (v1759 * 0f)) + (v1774 * 0f)) + (v1789 * 0f)) + (v1804 * 0f)) + (v1819 * 0f));
											let v1825 = (((v1024 * (v1808 * min(max(((v1808 * 4f) + 3f), 0f), 1f))) * v1815) + (v58 * v1819));
											let v1826 = ((((((v1701 + v1745) + v1760) + v1775) + v1790) + v1805) + v1825);
											let v1827 = ((((((v1700 + (v1734 * v1745)) + (v1749 * v1760)) + (v1764 * v1775)) + (v1779 * v1790)) + (v1794 * v1805)) + (v1809 * v1825));
											let v1828 = ((((((v1699 + (v1735 * v1745)) + (v1750 * v1760)) + (v1765 * v1775)) + (v1780 * v1790)) + (v1795 * v1805)) + (v1810 * v1825));
											let v1829 = ((((((v1698 + (v1736 * v1745)) + (v1751 * v1760)) + (v1766 * v1775)) + (v1781 * v1790)) + (v1796 * v1805)) + (v1811 * v1825));
											let v1830 = ((((((v1697 + (v1745 * 0f)) + (v1760 * 0f)) + (v1775 * 0f)) + (v1790 * 0f)) + (v1805 * 0f)) + (v1825 * 0f));
											if (v1693 == v1660) {
												v1678 = v1820;
												v1679 = v1821;
												v1680 = v1822;
												v1681 = v1823;
												v1682 = v1824;
												v1683 = v1826;
												v1684 = v1827;
												v1685 = v1828;
												v1686 = v1829;
												v1687 = v1830;
												break;
											}
											else {
												v1661 = v1718;
												v1662 = v1719;
												v1663 = v1720;
												v1664 = v1721;
												v1665 = v1717;
												v1666 = (v1693 + 1u);
												v1667 = v1722;
												v1668 = v1824;
												v1669 = v1823;
												v1670 = v1830;
												v1671 = v1829;
												v1672 = v1828;
												v1673 = v1827;
												v1674 = v1826;
												v1675 = v1820;
												v1676 = v1821;
												v1677 = v1822;
												continue;
											}
										}
										v1648 = ((v1659 * 6u) + 6u);
										v1649 = v1682;
										v1650 = v1681;
										v1651 = v1687;
										v1652 = v1686;
										v1653 = v1685;
										v1654 = v1684;
										v1655 = v1683;
										v1656 = v1678;
										v1657 = v1679;
										v1658 = v1680;
									}
									v1629 = (v1648 - v1641);
									v1630 = v1649;
									v1631 = v1650;
									v1632 = v1651;
									v1633 = v1652;
									v1634 = v1653;
									v1635 = v1654;
									v1636 = v1655;
									v1637 = v1656;
									v1638 = v1657;
									v1639 = v1658;
								}
								let v1831 = max((1f - (sqrt(v1070) / v1036)), 0f);
								let v1832 = (0.5f - v1831);
								let v1833 = ((v1832 * ((v1832 * ((v1832 * ((v1832 * ((v1832 * ((v1832 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
								let v1834 = (((v1831 * v1831) * v1833) * (v1024 * (1f - f32(v1629))));
								let v1835 = (v1636 + (v1045 * v1834));
								let v1836 = (v1065 + (v1069 * v1635));
								let v1837 = (v1063 + (v1069 * v1634));
								let v1838 = (v1062 + (v1069 * v1633));
								if v1068 {
									let v1839 = (v1069 * 2f);
									var v1840 = v1064;
									loop {
										let v1841 = v1840;
										let v1842 = countTrailingZeros(v1841);
										let v1843 = v1842 * 2u;
										let v1844 = stack[v1843 * 4u + 103u];
										let v1845 = bitcast<f32>(v1844);
										let v1846 = stack[v1843 * 4u + 104u];
										let v1847 = bitcast<f32>(v1846);
										let v1848 = stack[v1843 * 4u + 105u];
										let v1849 = bitcast<f32>(v1848);
										let v1850 = stack[v1843 * 4u + 106u];
										let v1851 = (v1839 * (select(0f, v1632, (v1842 == v1074)) + ((((v1635 * v1845) + (v1634 * v1847)) + (v1633 * v1849)) + (v1835 * max(bitcast<f32>(v1850), 0f)))));
										let v1852 = local0[v1842 + 3u];
										local0[v1842 + 3u] = bitcast<u32>((bitcast<f32>(v1852) + v1851));
										let v1853 = (1u << v1842);
										if (v1853 != v1064) {
											var v1854 = (v1853 ^ v1064);
											loop {
												let v1855 = v1854;
												let v1856 = countTrailingZeros(v1855);
												let v1857 = v1856 * 2u;
												let v1858 = stack[v1857 * 4u + 103u];
												let v1859 = stack[v1857 * 4u + 104u];
												let v1860 = stack[v1857 * 4u + 105u];
												let v1861 = local0[v1856 + 3u];
												local0[v1856 + 3u] = bitcast<u32>((bitcast<f32>(v1861) + (v1851 * max((-(((v1845 * bitcast<f32>(v1858)) + (v1847 * bitcast<f32>(v1859))) + (v1849 * bitcast<f32>(v1860)))), 0f))));
												let v1862 = ((v1855 + 4294967295u) & v1855);
												if (v1862 == 0u) {
													break;
												}
												else {
													v1854 = v1862;
													continue;
												}
											}
										}
										let v1863 = ((v1841 + 4294967295u) & v1841);
										if (v1863 == 0u) {
											break;
										}
										else {
											v1840 = v1863;
											continue;
										}
									}
								}
								let v1864 = (v1637 + v1834);
								let v1865 = (v1066 + (v1069 * v1638));
								let v1866 = (v1061 + (v1069 * v1639));
								let v1867 = (v1060 + (v1069 * v1631));
								if v1068 {
									let v1868 = (v1069 * 2f);
									var v1869 = v1064;
									loop {
										let v1870 = v1869;
										let v1871 = countTrailingZeros(v1870);
										let v1872 = v1871 * 2u;
										let v1873 = stack[v1872 * 4u + 103u];
										let v1874 = bitcast<f32>(v1873);
										let v1875 = stack[v1872 * 4u + 104u];
										let v1876 = bitcast<f32>(v1875);
										let v1877 = stack[v1872 * 4u + 105u];
										let v1878 = bitcast<f32>(v1877);
										let v1879 = stack[v1872 * 4u + 106u];
										let v1880 = (v1868 * (select(0f, v1630, (v1871 == v1074)) + ((((v1638 * v1874) + (v1639 * v1876)) + (v1631 * v1878)) + (v1864 * max(bitcast<f32>(v1879), 0f)))));
										let v1881 = local1[v1871 + 3u];
										local1[v1871 + 3u] = bitcast<u32>((bitcast<f32>(v1881) + v1880));
										let v1882 = (1u << v1871);
										if (v1882 != v1064) {
											var v1883 = (v1882 ^ v1064);
											loop {
												let v1884 = v1883;
												let v1885 = countTrailingZeros(v1884);
												let v1886 = v1885 * 2u;
												let v1887 = stack[v1886 * 4u + 103u];
												let v1888 = stack[v1886 * 4u + 104u];
												let v1889 = stack[v1886 * 4u + 105u];
												let v1890 = local1[v1885 + 3u];
												local1[v1885 + 3u] = bitcast<u32>((bitcast<f32>(v1890) + (v1880 * max((-(((v1874 * bitcast<f32>(v1887)) + (v1876 * bitcast<f32>(v1888))) + (v1878 * bitcast<f32>(v1889)))), 0f))));
												let v1891 = ((v1884 + 4294967295u) & v1884);
												if (v1891 == 0u) {
													break;
												}
												else {
													v1883 = v1891;
													continue;
												}
											}
										}
										let v1892 = ((v1870 + 4294967295u) & v1870);
										if (v1892 == 0u) {
											break;
										}
										else {
											v1869 = v1892;
											continue;
										}
									}
								}
								v1158 = v1836;
								v1159 = v1865;
								v1160 = v1837;
								v1161 = v1838;
								v1162 = v1866;
								v1163 = v1867;
							}
							let v1893 = (v1064 + 1u);
							if ((v1893 >> v718) != 0u) {
								v1054 = v1158;
								v1055 = v1159;
								v1056 = v1160;
								v1057 = v1161;
								v1058 = v1162;
								v1059 = v1163;
								break;
							}
							else {
								v1047 = v1163;
								v1048 = v1162;
								v1049 = v1161;
								v1050 = v1160;
								v1051 = v1893;
								v1052 = v1158;
								v1053 = v1159;
								continue;
							}
						}
						local0[1u] = bitcast<u32>(v1056);
						local0[2u] = bitcast<u32>(v1057);
						local1[1u] = bitcast<u32>(v1058);
						local1[2u] = bitcast<u32>(v1059);
						v1028 = v1054;
						v1029 = v1055;
						v1030 = v1056;
						v1031 = v1057;
						v1032 = v1058;
						v1033 = v1059;
					}
					local0[0u] = bitcast<u32>(v1028);
					local1[0u] = bitcast<u32>(v1029);
					let v1894 = ((-v717) - (v708 * v1028));
					let v1895 = ((-v716) - (v708 * v1030));
					let v1896 = ((-v715) - (v708 * v1031));
					let v1897 = (v714 + (v708 * v1029));
					let v1898 = (v713 + (v708 * v1032));
					let v1899 = (v712 + (v708 * v1033));
					var v1900 = v1896;
					var v1901 = v1895;
					var v1902 = v1894;
					var v1903 = v1899;
					var v1904 = v1898;
					var v1905 = v1897;
					if v1027 {
						var v1906 = 0u;
						var v1907 = v1896;
						var v1908 = v1895;
						var v1909 = v1894;
						var v1910 = v1899;
						var v1911 = v1898;
						var v1912 = v1897;
						var v1913 = f32();
						var v1914 = f32();
						var v1915 = f32();
						var v1916 = f32();
						var v1917 = f32();
						var v1918 = f32();
						loop {
							let v1919 = v1906;
							let v1920 = v1907;
							let v1921 = v1908;
							let v1922 = v1909;
							let v1923 = v1910;
							let v1924 = v1911;
							let v1925 = v1912;
							let v1926 = v1919 * 2u;
							let v1927 = stack[v1926 * 4u + 103u];
							let v1928 = bitcast<f32>(v1927);
							let v1929 = stack[v1926 * 4u + 104u];
							let v1930 = bitcast<f32>(v1929);
							let v1931 = stack[v1926 * 4u + 105u];
							let v1932 = bitcast<f32>(v1931);
							let v1933 = local0[v1919 + 3u];
							let v1934 = (v708 * bitcast<f32>(v1933));
							let v1935 = (v1922 + (v1928 * v1934));
							let v1936 = (v1921 + (v1930 * v1934));
							let v1937 = (v1920 + (v1932 * v1934));
							let v1938 = local1[v1919 + 3u];
							let v1939 = (v708 * bitcast<f32>(v1938));
							let v1940 = (v1925 - (v1928 * v1939));
							let v1941 = (v1924 - (v1930 * v1939));
							let v1942 = (v1923 - (v1932 * v1939));
							let v1943 = (v1919 + 1u);
							if (v1943 == v718) {
								v1913 = v1935;
								v1914 = v1936;
								v1915 = v1937;
								v1916 = v1940;
								v1917 = v1941;
								v1918 = v1942;
								break;
							}
							else {
								v1906 = v1943;
								v1907 = v1937;
								v1908 = v1936;
								v1909 = v1935;
								v1910 = v1942;
								v1911 = v1941;
								v1912 = v1940;
								continue;
							}
						}
						v1900 = v1915;
						v1901 = v1914;
						v1902 = v1913;
						v1903 = v1918;
						v1904 = v1917;
						v1905 = v1916;
					}
					let v1944 = (v58 * 2f);
					let v1945 = ((v1944 * v1905) + v1902);
					let v1946 = ((v1944 * v1904) + v1901);
					let v1947 = ((v1944 * v1903) + v1900);
					var v1948 = f32();
					var v1949 = true;
					if (!(v375 > 0f)) {
						let v1950 = (1f / v709);
						let v1951 = bitcast<f32>(signature_[1u].w);
						let v1952 = bitcast<f32>(signature_[2u].x);
						let v1953 = bitcast<f32>(signature_[2u].y);
						let v1954 = (((v380 - (sqrt((((v1945 * v1945) + (v1946 * v1946)) + (v1947 * v1947))) * 2f)) - ((v1950 * (bitcast<f32>(signature_[18u].y) * 2f)) / v47)) - (max((v380 - (v1950 * ((v47 * 12f) * sqrt((((v1951 * v1951) + (v1952 * v1952)) + (v1953 * v1953)))))), 0f) * 0.11f));
						v1948 = ((min(max((2f - (sqrt((((v1905 * v1905) + (v1904 * v1904)) + (v1903 * v1903))) * 6.6666665f)), 0f), 1f) * 0.95f) * max(v1954, 0f));
						v1949 = false;
					}
					var v1955 = v1948;
					if v1949 {
						v1955 = (min((0.4f / (sqrt((((v1905 * v1905) + (v1904 * v1904)) + (v1903 * v1903))) + 1e-06f)), 1f) * (-v375));
					}
					let v1956 = (v1955 * 2f);
					let v1957 = (v710 * (v1902 + (v1905 * v1956)));
					let v1958 = (v710 * (v1901 + (v1904 * v1956)));
					let v1959 = (v710 * (v1900 + (v1903 * v1956)));
					var v1960 = v1959;
					var v1961 = v1958;
					var v1962 = v1957;
					if v1027 {
						let v1963 = max(v1955, 0f);
						let v1964 = (abs(v58) + 1e-12f);
						let v1965 = max(v380, 0f);
						let v1966 = (v708 * 2f);
						let v1967 = (v1965 + 1e-12f);
						let v1968 = (v1965 * v710);
						let v1969 = signature_[13u].x;
						let v1970 = signature_[15u].x;
						let v1971 = (signature_[14u].z != 0u);
						let v1972 = (0.5f / v46);
						let v1973 = (signature_[13u].y == 0u);
						let v1974 = (0.32f / v1972);
						let v1975 = (v1972 * select(1f, 0.5f, v77));
						let v1976 = select(0.5f, 0.6666667f, v77);
						let v1977 = (signature_[13u].z == 0u);
						let v1978 = (v465 + bitcast<f32>(signature_[1u].y));
						let v1979 = bitcast<f32>(signature_[6u].z);
						let v1980 = bitcast<f32>(signature_[6u].w);
						let v1981 = bitcast<f32>(signature_[7u].x);
						let v1982 = bitcast<f32>(signature_[5u].w);
						let v1983 = bitcast<f32>(signature_[6u].x);
						let v1984 = bitcast<f32>(signature_[6u].y);
						let v1985 = (v54 - (bitcast<f32>(signature_[5u].x) - (v1978 * v1982)));
						let v1986 = (v55 - (bitcast<f32>(signature_[5u].y) - (v1978 * v1983)));
						let v1987 = (v56 - (bitcast<f32>(signature_[5u].z) - (v1978 * v1984)));
						let v1988 = (v1982 + ((v1980 * v1987) - (v1981 * v1986)));
						let v1989 = (v1983 + ((v1981 * v1985) - (v1979 * v1987)));
						let v1990 = (v1984 + ((v1979 * v1986) - (v1980 * v1985)));
						let v1991 = (v707 / v46);
						let v1992 = signature_[14u].x;
						var v1993 = 0u;
						var v1994 = v1959;
						var v1995 = v1958;
						var v1996 = v1957;
						var v1997 = f32();
						var v1998 = f32();
						var v1999 = f32();
						loop {
							let v2000 = v1993;
							let v2001 = v1994;
							let v2002 = v1995;
							let v2003 = v1996;
							let v2004 = v2000 * 2u;
							let v2005 = stack[v2004 * 4u + 103u];
							let v2006 = bitcast<f32>(v2005);
							let v2007 = stack[v2004 * 4u + 104u];
							let v2008 = bitcast<f32>(v2007);
							let v2009 = stack[v2004 * 4u + 105u];
							let v2010 = bitcast<f32>(v2009);
							let v2011 = stack[v2004 * 4u + 106u];
							let v2012 = bitcast<f32>(v2011);
							let v2013 = stack[v2004 * 4u + 107u];
							let v2014 = bitcast<f32>(v2013);
							let v2015 = stack[v2004 * 4u + 108u];
							let v2016 = stack[v2004 * 4u + 109u];
							let v2017 = min(max(((1.25f - ((v2012 * 0.5f) / v46)) * 1.3333334f), 0f), 1f);
							let v2018 = ((v1963 * ((((v1945 * v2006) + (v1946 * v2008)) + (v1947 * v2010)) * (v710 * (v2017 * ((v2014 * 0.6666666f) * v2017))))) / v1964);
							let v2019 = (v2003 + (v2006 * v2018));
							let v2020 = (v2002 + (v2008 * v2018));
							let v2021 = (v2001 + (v2010 * v2018));
							let v2022 = ((((v1905 * v2006) + (v1904 * v2008)) + (v1903 * v2010)) * ((v1956 * v2014) * v2017));
							let v2023 = local0[v2000 + 3u];
							let v2024 = ((v710 * ((v708 * bitcast<f32>(v2023)) + v2022)) + v2018);
							if ((v2015 != 4294967295u) & (materials_[v66 + 4u].x == 0u)) {
								let v2025 = local1[v2000 + 3u];
								let v2026 = ((v2022 / v1967) + (v1966 * bitcast<f32>(v2025)));
								let v2027 = (v1968 * bitcast<f32>(materials_[v66 + 1u].x));
								let v2028 = (v2017 > 0.5f);
								let v2029 = v1969 + v2015 * 27u;
								let v2030 = colliders_[v2029 + 24u];
								let v2031 = bitcast<f32>(v2030.z);
								if (!(v2031 == 0f)) {
									let v2032 = colliders_[v2029 + 25u];
									if (!(bitcast<f32>(v2032.y) > 0f)) {
										let v2033 = (-v2026);
										let v2034 = (v2006 * v2033);
										let v2035 = (v2008 * v2033);
										let v2036 = (v2010 * v2033);
										let v2037 = colliders_[v2029 + 21u];
										let v2038 = colliders_[v2029 + 22u];
										let v2039 = (v54 - bitcast<f32>(v2037.w));
										let v2040 = (v55 - bitcast<f32>(v2038.x));
										let v2041 = (v56 - bitcast<f32>(v2038.y));
										let v2042 = (1f / v2031);
										let v2043 = (v2042 * ((v2036 * v2040) - (v2035 * v2041)));
										let v2044 = (v2042 * ((v2034 * v2041) - (v2036 * v2039)));
										let v2045 = (v2042 * ((v2035 * v2039) - (v2034 * v2040)));
										let v2046 = v1970 * 2u + v2015 * 31u;
										let v2047 = wide_from_float(min(max((v2034 * 16777216f), (-1e+15f)), 1e+15f));
										let v2048 = u32(atomicAdd(&impulse_sums_[v2046 * 2u + 16u], i32(v2047.x)));
										let v2049 = (u32((v2048 > (v2047.x ^ 4294967295u))) + vec2u(v2047.y >> 0u, 0u).x);
										if (v2049 != 0u) {
											atomicAdd(&impulse_sums_[v2046 * 2u + 17u], i32(v2049));
										}
										let v2050 = wide_from_float(min(max((v2035 * 16777216f), (-1e+15f)), 1e+15f));
										let v2051 = u32(atomicAdd(&impulse_sums_[v2046 * 2u + 18u], i32(v2050.x)));
										let v2052 = (u32((v2051 > (v2050.x ^ 4294967295u))) + vec2u(v2050.y >> 0u, 0u).x);
										if (v2052 != 0u) {
											atomicAdd(&impulse_sums_[v2046 * 2u + 19u], i32(v2052));
										}
										let v2053 = wide_from_float(min(max((v2036 * 16777216f), (-1e+15f)), 1e+15f));
										let v2054 = u32(atomicAdd(&impulse_sums_[v2046 * 2u + 20u], i32(v2053.x)));
										let v2055 = (u32((v2054 > (v2053.x ^ 4294967295u))) + vec2u(v2053.y >> 0u, 0u).x);
										if (v2055 != 0u) {
											atomicAdd(&impulse_sums_[v2046 * 2u + 21u], i32(v2055));
										}
										let v2056 = wide_from_float(min(max((v2043 * 16777216f), (-1e+15f)), 1e+15f));
										let v2057 = u32(atomicAdd(&impulse_sums_[v2046 * 2u + 22u], i32(v2056.x)));
										let v2058 = (u32((v2057 > (v2056.x ^ 4294967295u))) + vec2u(v2056.y >> 0u, 0u).x);
										if (v2058 != 0u) {
											atomicAdd(&impulse_sums_[v2046 * 2u + 23u], i32(v2058));
										}
										let v2059 = wide_from_float(min(max((v2044 * 16777216f), (-1e+15f)), 1e+15f));
										let v2060 = u32(atomicAdd(&impulse_sums_[v2046 * 2u + 24u], i32(v2059.x)));
										let v2061 = (u32((v2060 > (v2059.x ^ 4294967295u))) + vec2u(v2059.y >> 0u, 0u).x);
										if (v2061 != 0u) {
											atomicAdd(&impulse_sums_[v2046 * 2u + 25u], i32(v2061));
										}
										let v2062 = wide_from_float(min(max((v2045 * 16777216f), (-1e+15f)), 1e+15f));
										let v2063 = u32(atomicAdd(&impulse_sums_[v2046 * 2u + 26u], i32(v2062.x)));
										let v2064 = (u32((v2063 > (v2062.x ^ 4294967295u))) + vec2u(v2062.y >> 0u, 0u).x);
										if (v2064 != 0u) {
											atomicAdd(&impulse_sums_[v2046 * 2u + 27u], i32(v2064));
										}
										let v2065 = wide_from_float(min(max((v2026 * 16777216f), (-1e+15f)), 1e+15f));
										let v2066 = u32(atomicAdd(&impulse_sums_[v2046 * 2u + 28u], i32(v2065.x)));
										let v2067 = (u32((v2066 > (v2065.x ^ 4294967295u))) + vec2u(v2065.y >> 0u, 0u).x);
										if (v2067 != 0u) {
											atomicAdd(&impulse_sums_[v2046 * 2u + 29u], i32(v2067));
										}
										let v2068 = wide_from_float(min(max(((v2026 * v2027) * 16777216f), (-1e+15f)), 1e+15f));
										let v2069 = u32(atomicAdd(&impulse_sums_[v2046 * 2u + 30u], i32(v2068.x)));
										let v2070 = (u32((v2069 > (v2068.x ^ 4294967295u))) + vec2u(v2068.y >> 0u, 0u).x);
										if (v2070 != 0u) {
											atomicAdd(&impulse_sums_[v2046 * 2u + 31u], i32(v2070));
										}
										if v2028 {
											atomicMax(&impulse_sums_[v2046 * 2u + 54u], i32(bitcast<u32>((1f / max(v2027, 1e-20f)))));
										}
									}
								}
							}
							var v2071 = true;
							if (materials_[v66 + 4u].x != 0u) {
								let v2072 = (v2024 * bitcast<f32>(materials_[v66 + 1u].x));
								let v2073 = (v2006 * v2072);
								let v2074 = (v2008 * v2072);
								let v2075 = (v2010 * v2072);
								if (v2015 != 4294967295u) {
									let v2076 = v1969 + v2015 * 27u;
									let v2077 = colliders_[v2076 + 24u];
									let v2078 = bitcast<f32>(v2077.z);
									if (!(v2078 == 0f)) {
										if (!(((v2075 * v2075) + ((v2073 * v2073) + (v2074 * v2074))) == 0f)) {
											let v2079 = colliders_[v2076 + 21u];
											let v2080 = colliders_[v2076 + 22u];
											let v2081 = (v54 - bitcast<f32>(v2079.w));
											let v2082 = (v55 - bitcast<f32>(v2080.x));
											let v2083 = (v56 - bitcast<f32>(v2080.y));
											let v2084 = (1f / v2078);
											let v2085 = (v2084 * ((v2074 * v2083) - (v2075 * v2082)));
											let v2086 = (v2084 * ((v2075 * v2081) - (v2073 * v2083)));
											let v2087 = (v2084 * ((v2073 * v2082) - (v2074 * v2081)));
											let v2088 = v1970 * 2u + v2015 * 31u;
											let v2089 = wide_from_float(min(max((v2073 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v2090 = u32(atomicAdd(&impulse_sums_[v2088 * 2u], i32(v2089.x)));
											let v2091 = (u32((v2090 > (v2089.x ^ 4294967295u))) + vec2u(v2089.y >> 0u, 0u).x);
											if (v2091 != 0u) {
												atomicAdd(&impulse_sums_[v2088 * 2u + 1u], i32(v2091));
											}
											let v2092 = wide_from_float(min(max((v2074 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v2093 = u32(atomicAdd(&impulse_sums_[v2088 * 2u + 2u], i32(v2092.x)));
											let v2094 = (u32((v2093 > (v2092.x ^ 4294967295u))) + vec2u(v2092.y >> 0u, 0u).x);
											if (v2094 != 0u) {
												atomicAdd(&impulse_sums_[v2088 * 2u + 3u], i32(v2094));
											}
											let v2095 = wide_from_float(min(max((v2075 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v2096 = u32(atomicAdd(&impulse_sums_[v2088 * 2u + 4u], i32(v2095.x)));
											let v2097 = (u32((v2096 > (v2095.x ^ 4294967295u))) + vec2u(v2095.y >> 0u, 0u).x);
											if (v2097 != 0u) {
												atomicAdd(&impulse_sums_[v2088 * 2u + 5u], i32(v2097));
											}
											let v2098 = wide_from_float(min(max((v2085 * 16777216f), (-1e+15f)), 1e+15f));
											let v2099 = u32(atomicAdd(&impulse_sums_[v2088 * 2u + 6u], i32(v2098.x)));
											let v2100 = (u32((v2099 > (v2098.x ^ 4294967295u))) + vec2u(v2098.y >> 0u, 0u).x);
											if (v2100 != 0u) {
												atomicAdd(&impulse_sums_[v2088 * 2u + 7u], i32(v2100));
											}
											let v2101 = wide_from_float(min(max((v2086 * 16777216f), (-1e+15f)), 1e+15f));
											let v2102 = u32(atomicAdd(&impulse_sums_[v2088 * 2u + 8u], i32(v2101.x)));
											let v2103 = (u32((v2102 > (v2101.x ^ 4294967295u))) + vec2u(v2101.y >> 0u, 0u).x);
											if (v2103 != 0u) {
												atomicAdd(&impulse_sums_[v2088 * 2u + 9u], i32(v2103));
											}
											let v2104 = wide_from_float(min(max((v2087 * 16777216f), (-1e+15f)), 1e+15f));
											let v2105 = u32(atomicAdd(&impulse_sums_[v2088 * 2u + 10u], i32(v2104.x)));
											let v2106 = (u32((v2105 > (v2104.x ^ 4294967295u))) + vec2u(v2104.y >> 0u, 0u).x);
											if (v2106 != 0u) {
												atomicAdd(&impulse_sums_[v2088 * 2u + 11u], i32(v2106));
											}
										}
									}
								}
								v2071 = false;
							}
							var v2107 = v2021;
							var v2108 = v2020;
							var v2109 = v2019;
							if v2071 {
								let v2110 = stack[102u];
								if (v1971 & (v2110 > 1u)) {
									let v2111 = (max(v2024, 0f) * bitcast<f32>(materials_[v66 + 1u].x));
									let v2112 = (v2015 == 4294967295u);
									let v2113 = (!v2112);
									let v2114 = v1969 + v2015 * 27u;
									let v2115 = select(v1973, true, v2112);
									let v2116 = (!v2115);
									let v2117 = v1970 * 2u + v2015 * 31u;
									var v2118 = 0u;
									loop {
										let v2119 = v2118;
										let v2120 = v2119 * 2u;
										let v2121 = stack[v2120 * 4u + 103u];
										let v2122 = bitcast<f32>(v2121);
										let v2123 = stack[v2120 * 4u + 104u];
										let v2124 = bitcast<f32>(v2123);
										let v2125 = stack[v2120 * 4u + 105u];
										let v2126 = bitcast<f32>(v2125);
										let v2127 = stack[v2120 * 4u + 106u];
										let v2128 = bitcast<f32>(v2127);
										let v2129 = stack[v2120 * 4u + 107u];
										let v2130 = bitcast<f32>(v2129);
										let v2131 = stack[v2120 * 4u + 108u];
										if (v2131 != 4294967295u) {
											let v2132 = v1969 + v2131 * 27u;
											let v2133 = colliders_[v2132 + 24u];
											if (v2133.w != 4294967295u) {
												var v2134 = v2115;
												if v2116 {
													let v2135 = colliders_[v2114 + 24u];
													var v2136 = true;
													if (v2135.w != 4294967295u) {
														var v2137 = false;
														if (v2135.w != v2133.w) {
															let v2138 = colliders_[v2114 + 24u];
															let v2139 = colliders_[v2132 + 24u];
															v2137 = (!(bitcast<f32>(v2138.z) <= bitcast<f32>(v2139.z)));
														}
														v2136 = v2137;
													}
													v2134 = v2136;
												}
												if v2134 {
													let v2140 = (((v2006 * v2122) + (v2008 * v2124)) + (v2010 * v2126));
													let v2141 = colliders_[v2132 + 25u];
													let v2142 = bitcast<f32>(v2141.z);
													let v2143 = bitcast<f32>(v2141.w);
													let v2144 = colliders_[v2132 + 26u];
													let v2145 = bitcast<f32>(v2144.x);
													let v2146 = colliders_[v2132 + 21u];
													let v2147 = colliders_[v2132 + 22u];
													let v2148 = colliders_[v2132 + 19u];
													let v2149 = colliders_[v2132 + 20u];
													let v2150 = (bitcast<f32>(v2146.w) + (((v2142 * bitcast<f32>(v2148.z)) + (v2143 * bitcast<f32>(v2149.y))) + (v2145 * bitcast<f32>(v2146.x))));
													let v2151 = (bitcast<f32>(v2147.x) + (((v2142 * bitcast<f32>(v2148.w)) + (v2143 * bitcast<f32>(v2149.z))) + (v2145 * bitcast<f32>(v2146.y))));
													let v2152 = (bitcast<f32>(v2147.y) + (((v2142 * bitcast<f32>(v2149.x)) + (v2143 * bitcast<f32>(v2149.w))) + (v2145 * bitcast<f32>(v2146.z))));
													let v2153 = (v1974 + v2128);
													let v2154 = ((v54 - (v2122 * v2153)) - v2150);
													let v2155 = ((v55 - (v2124 * v2153)) - v2151);
													let v2156 = ((v56 - (v2126 * v2153)) - v2152);
													let v2157 = (min(max(((1.25f - ((v2128 * 0.5f) / v46)) * 1.3333334f), 0f), 1f) * (v2130 * (v1975 * ((((v2122 - (v2006 * v2140)) * v2154) + ((v2124 - (v2008 * v2140)) * v2155)) + ((v2126 - (v2010 * v2140)) * v2156)))));
													let v2158 = (min(max(((1.2f - ((v1972 * (v2012 - (v2128 * v2140))) + select((min(v2140, 0f) * 0.8f), 0f, v77))) * 2.4999998f), 0f), 1f) * v2157);
													if (!(v2158 == 0f)) {
														let v2159 = (v2017 * (v2014 * v2158));
														let v2160 = v1970 * 2u + v2131 * 31u;
														let v2161 = wide_from_float(min(max(((v2006 * v2159) * 16777216f), (-1e+15f)), 1e+15f));
														let v2162 = u32(atomicAdd(&impulse_sums_[v2160 * 2u + 44u], i32(v2161.x)));
														let v2163 = (u32((v2162 > (v2161.x ^ 4294967295u))) + vec2u(v2161.y >> 0u, 0u).x);
														if (v2163 != 0u) {
															atomicAdd(&impulse_sums_[v2160 * 2u + 45u], i32(v2163));
														}
														let v2164 = wide_from_float(min(max(((v2008 * v2159) * 16777216f), (-1e+15f)), 1e+15f));
														let v2165 = u32(atomicAdd(&impulse_sums_[v2160 * 2u + 46u], i32(v2164.x)));
														let v2166 = (u32((v2165 > (v2164.x ^ 4294967295u))) + vec2u(v2164.y >> 0u, 0u).x);
														if (v2166 != 0u) {
															atomicAdd(&impulse_sums_[v2160 * 2u + 47u], i32(v2166));
														}
														let v2167 = wide_from_float(min(max(((v2010 * v2159) * 16777216f), (-1e+15f)), 1e+15f));
														let v2168 = u32(atomicAdd(&impulse_sums_[v2160 * 2u + 48u], i32(v2167.x)));
														let v2169 = (u32((v2168 > (v2167.x ^ 4294967295u))) + vec2u(v2167.y >> 0u, 0u).x);
														if (v2169 != 0u) {
															atomicAdd(&impulse_sums_[v2160 * 2u + 49u], i32(v2169));
														}
														let v2170 = wide_from_float(min(max((v2159 * 16777216f), (-1e+15f)), 1e+15f));
														let v2171 = u32(atomicAdd(&impulse_sums_[v2160 * 2u + 50u], i32(v2170.x)));
														let v2172 = (u32((v2171 > (v2170.x ^ 4294967295u))) + vec2u(v2170.y >> 0u, 0u).x);
														if (v2172 != 0u) {
															atomicAdd(&impulse_sums_[v2160 * 2u + 51u], i32(v2172));
														}
														let v2173 = (v2150 + (v1976 * v2154));
														let v2174 = (v2151 + (v1976 * v2155));
														let v2175 = (v2152 + (v1976 * v2156));
														let v2176 = (v2111 * v2158);
														let v2177 = (v2006 * v2176);
														let v2178 = (v2008 * v2176);
														let v2179 = (v2010 * v2176);
														let v2180 = colliders_[v2132 + 21u];
														let v2181 = colliders_[v2132 + 22u];
														let v2182 = (v2173 - bitcast<f32>(v2180.w));
														let v2183 = (v2174 - bitcast<f32>(v2181.x));
														let v2184 = (v2175 - bitcast<f32>(v2181.y));
														let v2185 = colliders_[v2132 + 24u];
														let v2186 = (1f / bitcast<f32>(v2185.z));
														let v2187 = (v2186 * ((v2179 * v2183) - (v2178 * v2184)));
														let v2188 = (v2186 * ((v2177 * v2184) - (v2179 * v2182)));
														let v2189 = (v2186 * ((v2178 * v2182) - (v2177 * v2183)));
														let v2190 = wide_from_float(min(max((v2177 * 16777216f), (-1e+15f)), 1e+15f));
														let v2191 = u32(atomicAdd(&impulse_sums_[v2160 * 2u + 32u], i32(v2190.x)));
														let v2192 = (u32((v2191 > (v2190.x ^ 4294967295u))) + vec2u(v2190.y >> 0u, 0u).x);
														if (v2192 != 0u) {
															atomicAdd(&impulse_sums_[v2160 * 2u + 33u], i32(v2192));
														}
														let v2193 = wide_from_float(min(max((v2178 * 16777216f), (-1e+15f)), 1e+15f));
														let v2194 = u32(atomicAdd(&impulse_sums_[v2160 * 2u + 34u], i32(v2193.x)));
														let v2195 = (u32((v2194 > (v2193.x ^ 4294967295u))) + vec2u(v2193.y >> 0u, 0u).x);
														if (v2195 != 0u) {
															atomicAdd(&impulse_sums_[v2160 * 2u + 35u], i32(v2195));
														}
														let v2196 = wide_from_float(min(max((v2179 * 16777216f), (-1e+15f)), 1e+15f));
														let v2197 = u32(atomicAdd(&impulse_sums_[v2160 * 2u + 36u], i32(v2196.x)));
														let v2198 = (u32((v2197 > (v2196.x ^ 4294967295u))) + vec2u(v2196.y >> 0u, 0u).x);
														if (v2198 != 0u) {
															atomicAdd(&impulse_sums_[v2160 * 2u + 37u], i32(v2198));
														}
														let v2199 = wide_from_float(min(max((v2187 * 16777216f), (-1e+15f)), 1e+15f));
														let v2200 = u32(atomicAdd(&impulse_sums_[v2160 * 2u + 38u], i32(v2199.x)));
														let v2201 = (u32((v2200 > (v2199.x ^ 4294967295u))) + vec2u(v2199.y >> 0u, 0u).x);
														if (v2201 != 0u) {
															atomicAdd(&impulse_sums_[v2160 * 2u + 39u], i32(v2201));
														}
														let v2202 = wide_from_float(min(max((v2188 * 16777216f), (-1e+15f)), 1e+15f));
														let v2203 = u32(atomicAdd(&impulse_sums_[v2160 * 2u + 40u], i32(v2202.x)));
														let v2204 = (u32((v2203 > (v2202.x ^ 4294967295u))) + vec2u(v2202.y >> 0u, 0u).x);
														if (v2204 != 0u) {
															atomicAdd(&impulse_sums_[v2160 * 2u + 41u], i32(v2204));
														}
														let v2205 = wide_from_float(min(max((v2189 * 16777216f), (-1e+15f)), 1e+15f));
														let v2206 = u32(atomicAdd(&impulse_sums_[v2160 * 2u + 42u], i32(v2205.x)));
														let v2207 = (u32((v2206 > (v2205.x ^ 4294967295u))) + vec2u(v2205.y >> 0u, 0u).x);
														if (v2207 != 0u) {
															atomicAdd(&impulse_sums_[v2160 * 2u + 43u], i32(v2207));
														}
														let v2208 = u32(atomicLoad(&impulse_sums_[v2160 * 2u + 55u]));
														let v2209 = (1f - bitcast<f32>(v2208));
														let v2210 = (v2177 * v2209);
														let v2211 = (v2178 * v2209);
														let v2212 = (v2179 * v2209);
														if v2113 {
															let v2213 = colliders_[v2114 + 24u];
															let v2214 = bitcast<f32>(v2213.z);
															if (!(v2214 == 0f)) {
																if (!(((v2212 * v2212) + ((v2210 * v2210) + (v2211 * v2211))) == 0f)) {
																	let v2215 = colliders_[v2114 + 21u];
																	let v2216 = colliders_[v2114 + 22u];
																	let v2217 = (v2173 - bitcast<f32>(v2215.w));
																	let v2218 = (v2174 - bitcast<f32>(v2216.x));
																	let v2219 = (v2175 - bitcast<f32>(v2216.y));
																	let v2220 = (1f / v2214);
																	let v2221 = (v2220 * ((v2211 * v2219) - (v2212 * v2218)));
																	let v2222 = (v2220 * ((v2212 * v2217) - (v2210 * v2219)));
																	let v2223 = (v2220 * ((v2210 * v2218) - (v2211 * v2217)));
																	let v2224 = wide_from_float(min(max((v2210 * (-16777216f)), (-1e+15f)), 1e+15f));
																	let v2225 = u32(atomicAdd(&impulse_sums_[v2117 * 2u], i32(v2224.x)));
																	let v2226 = (u32((v2225 > (v2224.x ^ 4294967295u))) + vec2u(v2224.y >> 0u, 0u).x);
																	if (v2226 != 0u) {
																		atomicAdd(&impulse_sums_[v2117 * 2u + 1u], i32(v2226));
																	}
																	let v2227 = wide_from_float(min(max((v2211 * (-16777216f)), (-1e+15f)), 1e+15f));
																	let v2228 = u32(atomicAdd(&impulse_sums_[v2117 * 2u + 2u], i32(v2227.x)));
																	let v2229 = (u32((v2228 > (v2227.x ^ 4294967295u))) + vec2u(v2227.y >> 0u, 0u).x);
																	if (v2229 != 0u) {
																		atomicAdd(&impulse_sums_[v2117 * 2u + 3u], i32(v2229));
																	}
																	let v2230 = wide_from_float(min(max((v2212 * (-16777216f)), (-1e+15f)), 1e+15f));
																	let v2231 = u32(atomicAdd(&impulse_sums_[v2117 * 2u + 4u], i32(v2230.x)));
																	let v2232 = (u32((v2231 > (v2230.x ^ 4294967295u))) + vec2u(v2230.y >> 0u, 0u).x);
																	if (v2232 != 0u) {
																		atomicAdd(&impulse_sums_[v2117 * 2u + 5u], i32(v2232));
																	}
																	let v2233 = wide_from_float(min(max((v2221 * 16777216f), (-1e+15f)), 1e+15f));
																	let v2234 = u32(atomicAdd(&impulse_sums_[v2117 * 2u + 6u], i32(v2233.x)));
																	let v2235 = (u32((v2234 > (v2233.x ^ 4294967295u))) + vec2u(v2233.y >> 0u, 0u).x);
																	if (v2235 != 0u) {
																		atomicAdd(&impulse_sums_[v2117 * 2u + 7u], i32(v2235));
																	}
																	let v2236 = wide_from_float(min(max((v2222 * 16777216f), (-1e+15f)), 1e+15f));
																	let v2237 = u32(atomicAdd(&impulse_sums_[v2117 * 2u + 8u], i32(v2236.x)));
																	let v2238 = (u32((v2237 > (v2236.x ^ 4294967295u))) + vec2u(v2236.y >> 0u, 0u).x);
																	if (v2238 != 0u) {
																		atomicAdd(&impulse_sums_[v2117 * 2u + 9u], i32(v2238));
																	}
																	let v2239 = wide_from_float(min(max((v2223 * 16777216f), (-1e+15f)), 1e+15f));
																	let v2240 = u32(atomicAdd(&impulse_sums_[v2117 * 2u + 10u], i32(v2239.x)));
																	let v2241 = (u32((v2240 > (v2239.x ^ 4294967295u))) + vec2u(v2239.y >> 0u, 0u).x);
																	if (v2241 != 0u) {
																		atomicAdd(&impulse_sums_[v2117 * 2u + 11u], i32(v2241));
																	}
																}
															}
														}
													}
												}
											}
										}
										let v2242 = (v2119 + 1u);
										let v2243 = stack[102u];
										if (v2242 >= v2243) {
											break;
										}
										else {
											v2118 = v2242;
											continue;
										}
									}
								}
								let v2244 = (v2015 == 4294967295u);
								let v2245 = (!v2244);
								var v2246 = v1990;
								var v2247 = v1989;
								var v2248 = v1988;
								if (!select(v2244, true, v1977)) {
									let v2249 = v1969 + (v2015 & 4095u) * 27u;
									let v2250 = colliders_[v2249 + 22u];
									let v2251 = colliders_[v2249 + 23u];
									let v2252 = bitcast<f32>(v2251.y);
									let v2253 = bitcast<f32>(v2251.z);
									let v2254 = bitcast<f32>(v2251.w);
									let v2255 = colliders_[v2249 + 21u];
									let v2256 = (v54 - bitcast<f32>(v2255.w));
									let v2257 = (v55 - bitcast<f32>(v2250.x));
									let v2258 = (v56 - bitcast<f32>(v2250.y));
									let v2259 = (bitcast<f32>(v2250.z) + ((v2253 * v2258) - (v2254 * v2257)));
									let v2260 = (bitcast<f32>(v2250.w) + ((v2254 * v2256) - (v2252 * v2258)));
									let v2261 = (bitcast<f32>(v2251.x) + ((v2252 * v2257) - (v2253 * v2256)));
									let v2262 = colliders_[v2249 + 2u];
									var v2263 = 0f;
									var v2264 = 0f;
									var v2265 = 0f;
									if (!(bitcast<f32>(v2262.z) == 0f)) {
										let v2266 = colliders_[v2249 + 19u];
										let v2267 = bitcast<f32>(v2266.z);
										let v2268 = bitcast<f32>(v2266.w);
										let v2269 = colliders_[v2249 + 20u];
										let v2270 = bitcast<f32>(v2269.x);
										let v2271 = (((v2256 * v2267) + (v2257 * v2268)) + (v2258 * v2270));
										let v2272 = bitcast<f32>(v2269.y);
										let v2273 = bitcast<f32>(v2269.z);
										let v2274 = bitcast<f32>(v2269.w);
										let v2275 = (((v2256 * v2272) + (v2257 * v2273)) + (v2258 * v2274));
										let v2276 = colliders_[v2249 + 21u];
										let v2277 = bitcast<f32>(v2276.x);
										let v2278 = bitcast<f32>(v2276.y);
										let v2279 = bitcast<f32>(v2276.z);
										let v2280 = (((v2256 * v2277) + (v2257 * v2278)) + (v2258 * v2279));
										let v2281 = colliders_[v2249 + 2u];
										let v2282 = bitcast<f32>(v2281.w);
										let v2283 = colliders_[v2249];
										let v2284 = ((((v2016 << 12u) | v2015) >> 12u) * 3u);
										let v2285 = v2283.z + v2284;
										let v2286 = pool_[v2285];
										let v2287 = bitcast<f32>(v2286.x);
										let v2288 = bitcast<f32>(v2286.y);
										let v2289 = bitcast<f32>(v2286.z);
										let v2290 = pool_[v2285 + 1u];
										let v2291 = bitcast<f32>(v2290.x);
										let v2292 = bitcast<f32>(v2290.y);
										let v2293 = bitcast<f32>(v2290.z);
										let v2294 = pool_[v2285 + 2u];
										let v2295 = bitcast<f32>(v2294.x);
										let v2296 = bitcast<f32>(v2294.y);
										let v2297 = bitcast<f32>(v2294.z);
										var v2298 = v2287;
										var v2299 = v2288;
										var v2300 = v2289;
										var v2301 = v2291;
										var v2302 = v2292;
										var v2303 = v2293;
										var v2304 = v2295;
										var v2305 = v2296;
										var v2306 = v2297;
										if (!(v2282 == 0f)) {
											let v2307 = colliders_[v2249 + 2u];
											let v2308 = v2307.x + v2284;
											let v2309 = pool_[v2308];
											let v2310 = pool_[v2308 + 1u];
											let v2311 = pool_[v2308 + 2u];
											v2298 = (v2287 - (v2282 * bitcast<f32>(v2309.x)));
											v2299 = (v2288 - (v2282 * bitcast<f32>(v2309.y)));
											v2300 = (v2289 - (v2282 * bitcast<f32>(v2309.z)));
											v2301 = (v2291 - (v2282 * bitcast<f32>(v2310.x)));
											v2302 = (v2292 - (v2282 * bitcast<f32>(v2310.y)));
											v2303 = (v2293 - (v2282 * bitcast<f32>(v2310.z)));
											v2304 = (v2295 - (v2282 * bitcast<f32>(v2311.x)));
											v2305 = (v2296 - (v2282 * bitcast<f32>(v2311.y)));
											v2306 = (v2297 - (v2282 * bitcast<f32>(v2311.z)));
										}
										let v2312 = colliders_[v2249 + 7u];
										let v2313 = colliders_[v2249 + 8u];
										let v2314 = colliders_[v2249 + 9u];
										let v2315 = (((v2271 * bitcast<f32>(v2312.y)) + (v2275 * bitcast<f32>(v2313.x))) + (v2280 * bitcast<f32>(v2313.w)));
										let v2316 = (((v2271 * bitcast<f32>(v2312.z)) + (v2275 * bitcast<f32>(v2313.y))) + (v2280 * bitcast<f32>(v2314.x)));
										let v2317 = (((v2271 * bitcast<f32>(v2312.w)) + (v2275 * bitcast<f32>(v2313.z))) + (v2280 * bitcast<f32>(v2314.y)));
										let v2318 = (v2301 - v2298);
										let v2319 = (v2302 - v2299);
										let v2320 = (v2303 - v2300);
										let v2321 = (v2304 - v2298);
										let v2322 = (v2305 - v2299);
										let v2323 = (v2306 - v2300);
										let v2324 = ((v2319 * v2323) - (v2320 * v2322));
										let v2325 = ((v2320 * v2321) - (v2318 * v2323));
										let v2326 = ((v2318 * v2322) - (v2319 * v2321));
										let v2327 = (v2298 - v2315);
										let v2328 = (v2299 - v2316);
										let v2329 = (v2300 - v2317);
										let v2330 = (v2301 - v2315);
										let v2331 = (v2302 - v2316);
										let v2332 = (v2303 - v2317);
										let v2333 = (v2304 - v2315);
										let v2334 = (v2305 - v2316);
										let v2335 = (v2306 - v2317);
										let v2336 = max(((v2326 * ((v2330 * v2334) - (v2333 * v2331))) + ((v2324 * ((v2331 * v2335) - (v2334 * v2332))) + (v2325 * ((v2333 * v2332) - (v2330 * v2335))))), 1e-30f);
										let v2337 = max(((v2326 * ((v2333 * v2328) - (v2327 * v2334))) + ((v2324 * ((v2334 * v2329) - (v2328 * v2335))) + (v2325 * ((v2327 * v2335) - (v2333 * v2329))))), 1e-30f);
										let v2338 = max(((v2326 * ((v2327 * v2331) - (v2330 * v2328))) + ((v2324 * ((v2328 * v2332) - (v2331 * v2329))) + (v2325 * ((v2330 * v2329) - (v2327 * v2332))))), 1e-30f);
										let v2339 = (1f / (v2338 + (v2336 + v2337)));
										let v2340 = (v2336 * v2339);
										let v2341 = (v2337 * v2339);
										let v2342 = (v2338 * v2339);
										let v2343 = colliders_[v2249 + 2u];
										let v2344 = v2343.x + v2284;
										let v2345 = pool_[v2344];
										let v2346 = pool_[v2344 + 1u];
										let v2347 = pool_[v2344 + 2u];
										let v2348 = ((bitcast<f32>(v2347.x) * v2342) + ((bitcast<f32>(v2345.x) * v2340) + (bitcast<f32>(v2346.x) * v2341)));
										let v2349 = ((bitcast<f32>(v2347.y) * v2342) + ((bitcast<f32>(v2345.y) * v2340) + (bitcast<f32>(v2346.y) * v2341)));
										let v2350 = ((bitcast<f32>(v2347.z) * v2342) + ((bitcast<f32>(v2345.z) * v2340) + (bitcast<f32>(v2346.z) * v2341)));
										let v2351 = colliders_[v2249 + 5u];
										let v2352 = colliders_[v2249 + 6u];
										let v2353 = (((bitcast<f32>(v2351.x) * v2348) + (bitcast<f32>(v2351.w) * v2349)) + (v2350 * bitcast<f32>(v2352.z)));
										let v2354 = (((bitcast<f32>(v2351.y) * v2348) + (bitcast<f32>(v2352.x) * v2349)) + (v2350 * bitcast<f32>(v2352.w)));
										let v2355 = (((bitcast<f32>(v2351.z) * v2348) + (bitcast<f32>(v2352.y) * v2349)) + (v2350 * bitcast<f32>(v2312.x)));
										v2263 = (((v2270 * v2353) + (v2274 * v2354)) + (v2279 * v2355));
										v2264 = (((v2268 * v2353) + (v2273 * v2354)) + (v2278 * v2355));
										v2265 = (((v2267 * v2353) + (v2272 * v2354)) + (v2277 * v2355));
									}
									v2246 = (v2261 + v2263);
									v2247 = (v2260 + v2264);
									v2248 = (v2259 + v2265);
								}
								let v2356 = (v62 - v2248);
								let v2357 = (v63 - v2247);
								let v2358 = (v64 - v2246);
								var v2359 = (-1f);
								if v2245 {
									let v2360 = v1969 + v2015 * 27u;
									let v2361 = colliders_[v2360 + 24u];
									v2359 = bitcast<f32>(v2361.x);
								}
								let v2362 = (((v2006 * v2356) + (v2008 * v2357)) + (v2010 * v2358));
								var v2363 = f32();
								var v2364 = f32();
								var v2365 = f32();
								var v2366 = true;
								if (!(v2359 < 0f)) {
									let v2367 = ((v2356 - (v2006 * v2362)) * 0.3f);
									let v2368 = ((v2357 - (v2008 * v2362)) * 0.3f);
									let v2369 = ((v2358 - (v2010 * v2362)) * 0.3f);
									let v2370 = (max(v2024, 0f) * v2359);
									let v2371 = ((v2369 * v2369) + ((v2367 * v2367) + (v2368 * v2368)));
									var v2372 = v2369;
									var v2373 = v2368;
									var v2374 = v2367;
									if (v2371 > (v2370 * v2370)) {
										let v2375 = (v2370 * inverseSqrt(v2371));
										v2372 = (v2369 * v2375);
										v2373 = (v2368 * v2375);
										v2374 = (v2367 * v2375);
									}
									v2363 = v2372;
									v2364 = v2373;
									v2365 = v2374;
									v2366 = false;
								}
								var v2376 = v2365;
								var v2377 = v2364;
								var v2378 = v2363;
								if v2366 {
									let v2379 = min(((v465 * ((v2014 * v2017) * (v1991 + (sqrt((((v2356 * v2356) + (v2357 * v2357)) + (v2358 * v2358))) * 0.003f)))) / v47), 0.3f);
									v2376 = (v2356 * v2379);
									v2377 = (v2357 * v2379);
									v2378 = (v2358 * v2379);
								}
								var v2380 = 0f;
								if v2245 {
									let v2381 = v1969 + v2015 * 27u;
									let v2382 = colliders_[v2381 + 24u];
									v2380 = select(v2017, 0f, (v2382.w == 4294967295u));
								}
								let v2383 = (v2362 * (v2380 * (-0.02f)));
								let v2384 = ((v2006 * v2383) - v2376);
								let v2385 = ((v2008 * v2383) - v2377);
								let v2386 = ((v2010 * v2383) - v2378);
								let v2387 = (v2019 + v2384);
								let v2388 = (v2020 + v2385);
								let v2389 = (v2021 + v2386);
								let v2390 = bitcast<f32>(materials_[v66 + 1u].x);
								let v2391 = (v2390 * ((v2006 * v2024) + v2384));
								let v2392 = (v2390 * ((v2008 * v2024) + v2385));
								let v2393 = (v2390 * ((v2010 * v2024) + v2386));
								if v2245 {
									let v2394 = v1969 + v2015 * 27u;
									let v2395 = colliders_[v2394 + 24u];
									let v2396 = bitcast<f32>(v2395.z);
									if (!(v2396 == 0f)) {
										if (!(((v2393 * v2393) + ((v2391 * v2391) + (v2392 * v2392))) == 0f)) {
											let v2397 = colliders_[v2394 + 21u];
											let v2398 = colliders_[v2394 + 22u];
											let v2399 = (v54 - bitcast<f32>(v2397.w));
											let v2400 = (v55 - bitcast<f32>(v2398.x));
											let v2401 = (v56 - bitcast<f32>(v2398.y));
											let v2402 = (1f / v2396);
											let v2403 = (v2402 * ((v2392 * v2401) - (v2393 * v2400)));
											let v2404 = (v2402 * ((v2393 * v2399) - (v2391 * v2401)));
											let v2405 = (v2402 * ((v2391 * v2400) - (v2392 * v2399)));
											let v2406 = v1970 * 2u + v2015 * 31u;
											let v2407 = wide_from_float(min(max((v2391 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v2408 = u32(atomicAdd(&impulse_sums_[v2406 * 2u], i32(v2407.x)));
											let v2409 = (u32((v2408 > (v2407.x ^ 4294967295u))) + vec2u(v2407.y >> 0u, 0u).x);
											if (v2409 != 0u) {
												atomicAdd(&impulse_sums_[v2406 * 2u + 1u], i32(v2409));
											}
											let v2410 = wide_from_float(min(max((v2392 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v2411 = u32(atomicAdd(&impulse_sums_[v2406 * 2u + 2u], i32(v2410.x)));
											let v2412 = (u32((v2411 > (v2410.x ^ 4294967295u))) + vec2u(v2410.y >> 0u, 0u).x);
											if (v2412 != 0u) {
												atomicAdd(&impulse_sums_[v2406 * 2u + 3u], i32(v2412));
											}
											let v2413 = wide_from_float(min(max((v2393 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v2414 = u32(atomicAdd(&impulse_sums_[v2406 * 2u + 4u], i32(v2413.x)));
											let v2415 = (u32((v2414 > (v2413.x ^ 4294967295u))) + vec2u(v2413.y >> 0u, 0u).x);
											if (v2415 != 0u) {
												atomicAdd(&impulse_sums_[v2406 * 2u + 5u], i32(v2415));
											}
											let v2416 = wide_from_float(min(max((v2403 * 16777216f), (-1e+15f)), 1e+15f));
											let v2417 = u32(atomicAdd(&impulse_sums_[v2406 * 2u + 6u], i32(v2416.x)));
											let v2418 = (u32((v2417 > (v2416.x ^ 4294967295u))) + vec2u(v2416.y >> 0u, 0u).x);
											if (v2418 != 0u) {
												atomicAdd(&impulse_sums_[v2406 * 2u + 7u], i32(v2418));
											}
											let v2419 = wide_from_float(min(max((v2404 * 16777216f), (-1e+15f)), 1e+15f));
											let v2420 = u32(atomicAdd(&impulse_sums_[v2406 * 2u + 8u], i32(v2419.x)));
											let v2421 = (u32((v2420 > (v2419.x ^ 4294967295u))) + vec2u(v2419.y >> 0u, 0u).x);
											if (v2421 != 0u) {
												atomicAdd(&impulse_sums_[v2406 * 2u + 9u], i32(v2421));
											}
											let v2422 = wide_from_float(min(max((v2405 * 16777216f), (-1e+15f)), 1e+15f));
											let v2423 = u32(atomicAdd(&impulse_sums_[v2406 * 2u + 10u], i32(v2422.x)));
											let v2424 = (u32((v2423 > (v2422.x ^ 4294967295u))) + vec2u(v2422.y >> 0u, 0u).x);
											if (v2424 != 0u) {
												atomicAdd(&impulse_sums_[v2406 * 2u + 11u], i32(v2424));
											}
										}
									}
								}
								if (v2380 > 0f) {
									let v2425 = (v2380 * bitcast<f32>(materials_[v66 + 1u].x));
									let v2426 = v1969 + v2015 * 27u;
									let v2427 = colliders_[v2426 + 24u];
									if (v2427.w != 4294967295u) {
										let v2428 = v1992 * 2u + v2427.w * 77u;
										let v2429 = bodies_[v2428 + 4u];
										let v2430 = bodies_[v2428 + 5u];
										let v2431 = (v54 - bitcast<f32>(v2429.y));
										let v2432 = (v55 - bitcast<f32>(v2430.x));
										let v2433 = (v56 - bitcast<f32>(v2430.y));
										let v2434 = ((v2010 * v2432) - (v2008 * v2433));
										let v2435 = ((v2006 * v2433) - (v2010 * v2431));
										let v2436 = ((v2008 * v2431) - (v2006 * v2432));
										let v2437 = bodies_[v2428 + 66u];
										let v2438 = bodies_[v2428 + 67u];
										let v2439 = bodies_[v2428 + 68u];
										let v2440 = bodies_[v2428 + 69u];
										let v2441 = bodies_[v2428 + 70u];
										let v2442 = ((v2434 * (((bitcast<f32>(v2437.y) * v2434) + (v2435 * bitcast<f32>(v2439.x))) + (v2436 * bitcast<f32>(v2440.y)))) + (v2435 * (((bitcast<f32>(v2438.x) * v2434) + (v2435 * bitcast<f32>(v2439.y))) + (v2436 * bitcast<f32>(v2441.x)))));
										let v2443 = v1970 * 2u + v2015 * 31u;
										let v2444 = ((v2425 * (bitcast<f32>(v2437.x) + (v2442 + (v2436 * (((v2434 * bitcast<f32>(v2438.y)) + (v2435 * bitcast<f32>(v2440.x))) + (v2436 * bitcast<f32>(v2441.y))))))) * 16777216f);
										let v2445 = wide_from_float(min(max(v2444, (-1e+15f)), 1e+15f));
										let v2446 = u32(atomicAdd(&impulse_sums_[v2443 * 2u + 12u], i32(v2445.x)));
										let v2447 = (u32((v2446 > (v2445.x ^ 4294967295u))) + vec2u(v2445.y >> 0u, 0u).x);
										if (v2447 != 0u) {
											atomicAdd(&impulse_sums_[v2443 * 2u + 13u], i32(v2447));
										}
										let v2448 = wide_from_float(min(max((v2425 * 16777216f), (-1e+15f)), 1e+15f));
										let v2449 = u32(atomicAdd(&impulse_sums_[v2443 * 2u + 14u], i32(v2448.x)));
										let v2450 = (u32((v2449 > (v2448.x ^ 4294967295u))) + vec2u(v2448.y >> 0u, 0u).x);
										if (v2450 != 0u) {
											atomicAdd(&impulse_sums_[v2443 * 2u + 15u], i32(v2450));
										}
									}
								}
								v2107 = v2389;
								v2108 = v2388;
								v2109 = v2387;
							}
							let v2451 = (v2000 + 1u);
							let v2452 = stack[102u];
							if (v2451 >= v2452) {
								v1997 = v2107;
								v1998 = v2108;
								v1999 = v2109;
								break;
							}
							else {
								v1993 = v2451;
								v1994 = v2107;
								v1995 = v2108;
								v1996 = v2109;
								continue;
							}
						}
						v1960 = v1997;
						v1961 = v1998;
						v1962 = v1999;
					}
					let v2453 = (v62 + (v470 + v1962));
					let v2454 = (v63 + (v471 + v1961));
					let v2455 = (v64 + (v472 + v1960));
					var v2456 = v2455;
					var v2457 = v2454;
					var v2458 = v2453;
					if (!select(v381, true, v578)) {
						let v2459 = contacts_[v454 + 1u];
						let v2460 = bitcast<f32>(v2459.x);
						let v2461 = bitcast<f32>(v2459.y);
						let v2462 = bitcast<f32>(v2459.z);
						let v2463 = contacts_[v454];
						let v2464 = (((v2460 * bitcast<f32>(v2463.x)) + (v2461 * bitcast<f32>(v2463.y))) + (v2462 * bitcast<f32>(v2463.z)));
						var v2465 = v2453;
						var v2466 = v2454;
						var v2467 = v2455;
						if (v2464 < 0f) {
							let v2468 = (((v2460 * v2460) + (v2461 * v2461)) + (v2462 * v2462));
							var v2469 = v2455;
							var v2470 = v2454;
							var v2471 = v2453;
							if ((v2464 * v2464) > (v2468 * 0.85f)) {
								let v2472 = bitcast<f32>(materials_[v66 + 1u].x);
								let v2473 = (min(max((((v47 * v2468) + (-0.85f)) * 3f), 0f), 1f) * 0.4f);
								let v2474 = contacts_[v454 + 1u];
								let v2475 = (v2474.w & 4095u);
								let v2476 = signature_[13u].x;
								let v2477 = v2476 + v2475 * 27u;
								let v2478 = colliders_[v2477 + 22u];
								let v2479 = colliders_[v2477 + 23u];
								let v2480 = bitcast<f32>(v2479.y);
								let v2481 = bitcast<f32>(v2479.z);
								let v2482 = bitcast<f32>(v2479.w);
								let v2483 = colliders_[v2477 + 21u];
								let v2484 = (v54 - bitcast<f32>(v2483.w));
								let v2485 = (v55 - bitcast<f32>(v2478.x));
								let v2486 = (v56 - bitcast<f32>(v2478.y));
								let v2487 = (bitcast<f32>(v2478.z) + ((v2481 * v2486) - (v2482 * v2485)));
								let v2488 = (bitcast<f32>(v2478.w) + ((v2482 * v2484) - (v2480 * v2486)));
								let v2489 = (bitcast<f32>(v2479.x) + ((v2480 * v2485) - (v2481 * v2484)));
								let v2490 = colliders_[v2477 + 2u];
								var v2491 = 0f;
								var v2492 = 0f;
								var v2493 = 0f;
								if (!(bitcast<f32>(v2490.z) == 0f)) {
									let v2494 = colliders_[v2477 + 19u];
									let v2495 = bitcast<f32>(v2494.z);
									let v2496 = bitcast<f32>(v2494.w);
									let v2497 = colliders_[v2477 + 20u];
									let v2498 = bitcast<f32>(v2497.x);
									let v2499 = (((v2484 * v2495) + (v2485 * v2496)) + (v2486 * v2498));
									let v2500 = bitcast<f32>(v2497.y);
									let v2501 = bitcast<f32>(v2497.z);
									let v2502 = bitcast<f32>(v2497.w);
									let v2503 = (((v2484 * v2500) + (v2485 * v2501)) + (v2486 * v2502));
									let v2504 = colliders_[v2477 + 21u];
									let v2505 = bitcast<f32>(v2504.x);
									let v2506 = bitcast<f32>(v2504.y);
									let v2507 = bitcast<f32>(v2504.z);
									let v2508 = (((v2484 * v2505) + (v2485 * v2506)) + (v2486 * v2507));
									let v2509 = colliders_[v2477 + 2u];
									let v2510 = bitcast<f32>(v2509.w);
									let v2511 = colliders_[v2477];
									let v2512 = ((v2474.w >> 12u) * 3u);
									let v2513 = v2511.z + v2512;
									let v2514 = pool_[v2513];
									let v2515 = bitcast<f32>(v2514.x);
									let v2516 = bitcast<f32>(v2514.y);
									let v2517 = bitcast<f32>(v2514.z);
									let v2518 = pool_[v2513 + 1u];
									let v2519 = bitcast<f32>(v2518.x);
									let v2520 = bitcast<f32>(v2518.y);
									let v2521 = bitcast<f32>(v2518.z);
									let v2522 = pool_[v2513 + 2u];
									let v2523 = bitcast<f32>(v2522.x);
									let v2524 = bitcast<f32>(v2522.y);
									let v2525 = bitcast<f32>(v2522.z);
									var v2526 = v2515;
									var v2527 = v2516;
									var v2528 = v2517;
									var v2529 = v2519;
									var v2530 = v2520;
									var v2531 = v2521;
									var v2532 = v2523;
									var v2533 = v2524;
									var v2534 = v2525;
									if (!(v2510 == 0f)) {
										let v2535 = colliders_[v2477 + 2u];
										let v2536 = v2535.x + v2512;
										let v2537 = pool_[v2536];
										let v2538 = pool_[v2536 + 1u];
										let v2539 = pool_[v2536 + 2u];
										v2526 = (v2515 - (v2510 * bitcast<f32>(v2537.x)));
										v2527 = (v2516 - (v2510 * bitcast<f32>(v2537.y)));
										v2528 = (v2517 - (v2510 * bitcast<f32>(v2537.z)));
										v2529 = (v2519 - (v2510 * bitcast<f32>(v2538.x)));
										v2530 = (v2520 - (v2510 * bitcast<f32>(v2538.y)));
										v2531 = (v2521 - (v2510 * bitcast<f32>(v2538.z)));
										v2532 = (v2523 - (v2510 * bitcast<f32>(v2539.x)));
										v2533 = (v2524 - (v2510 * bitcast<f32>(v2539.y)));
										v2534 = (v2525 - (v2510 * bitcast<f32>(v2539.z)));
									}
									let v2540 = colliders_[v2477 + 7u];
									let v2541 = colliders_[v2477 + 8u];
									let v2542 = colliders_[v2477 + 9u];
									let v2543 = (((v2499 * bitcast<f32>(v2540.y)) + (v2503 * bitcast<f32>(v2541.x))) + (v2508 * bitcast<f32>(v2541.w)));
									let v2544 = (((v2499 * bitcast<f32>(v2540.z)) + (v2503 * bitcast<f32>(v2541.y))) + (v2508 * bitcast<f32>(v2542.x)));
									let v2545 = (((v2499 * bitcast<f32>(v2540.w)) + (v2503 * bitcast<f32>(v2541.z))) + (v2508 * bitcast<f32>(v2542.y)));
									let v2546 = (v2529 - v2526);
									let v2547 = (v2530 - v2527);
									let v2548 = (v2531 - v2528);
									let v2549 = (v2532 - v2526);
									let v2550 = (v2533 - v2527);
									let v2551 = (v2534 - v2528);
									let v2552 = ((v2547 * v2551) - (v2548 * v2550));
									let v2553 = ((v2548 * v2549) - (v2546 * v2551));
									let v2554 = ((v2546 * v2550) - (v2547 * v2549));
									let v2555 = (v2526 - v2543);
									let v2556 = (v2527 - v2544);
									let v2557 = (v2528 - v2545);
									let v2558 = (v2529 - v2543);
									let v2559 = (v2530 - v2544);
									let v2560 = (v2531 - v2545);
									let v2561 = (v2532 - v2543);
									let v2562 = (v2533 - v2544);
									let v2563 = (v2534 - v2545);
									let v2564 = max(((v2554 * ((v2558 * v2562) - (v2561 * v2559))) + ((v2552 * ((v2559 * v2563) - (v2562 * v2560))) + (v2553 * ((v2561 * v2560) - (v2558 * v2563))))), 1e-30f);
									let v2565 = max(((v2554 * ((v2561 * v2556) - (v2555 * v2562))) + ((v2552 * ((v2562 * v2557) - (v2556 * v2563))) + (v2553 * ((v2555 * v2563) - (v2561 * v2557))))), 1e-30f);
									let v2566 = max(((v2554 * ((v2555 * v2559) - (v2558 * v2556))) + ((v2552 * ((v2556 * v2560) - (v2559 * v2557))) + (v2553 * ((v2558 * v2557) - (v2555 * v2560))))), 1e-30f);
									let v2567 = (1f / (v2566 + (v2564 + v2565)));
									let v2568 = (v2564 * v2567);
									let v2569 = (v2565 * v2567);
									let v2570 = (v2566 * v2567);
									let v2571 = colliders_[v2477 + 2u];
									let v2572 = v2571.x + v2512;
									let v2573 = pool_[v2572];
									let v2574 = pool_[v2572 + 1u];
									let v2575 = pool_[v2572 + 2u];
									let v2576 = ((bitcast<f32>(v2575.x) * v2570) + ((bitcast<f32>(v2573.x) * v2568) + (bitcast<f32>(v2574.x) * v2569)));
									let v2577 = ((bitcast<f32>(v2575.y) * v2570) + ((bitcast<f32>(v2573.y) * v2568) + (bitcast<f32>(v2574.y) * v2569)));
									let v2578 = ((bitcast<f32>(v2575.z) * v2570) + ((bitcast<f32>(v2573.z) * v2568) + (bitcast<f32>(v2574.z) * v2569)));
									let v2579 = colliders_[v2477 + 5u];
									let v2580 = colliders_[v2477 + 6u];
									let v2581 = (((bitcast<f32>(v2579.x) * v2576) + (bitcast<f32>(v2579.w) * v2577)) + (v2578 * bitcast<f32>(v2580.z)));
									let v2582 = (((bitcast<f32>(v2579.y) * v2576) + (bitcast<f32>(v2580.x) * v2577)) + (v2578 * bitcast<f32>(v2580.w)));
									let v2583 = (((bitcast<f32>(v2579.z) * v2576) + (bitcast<f32>(v2580.y) * v2577)) + (v2578 * bitcast<f32>(v2540.x)));
									v2491 = (((v2498 * v2581) + (v2502 * v2582)) + (v2507 * v2583));
									v2492 = (((v2496 * v2581) + (v2501 * v2582)) + (v2506 * v2583));
									v2493 = (((v2495 * v2581) + (v2500 * v2582)) + (v2505 * v2583));
								}
								let v2584 = (v2473 * ((v2487 + v2493) - v2453));
								let v2585 = (v2473 * ((v2488 + v2492) - v2454));
								let v2586 = (v2473 * ((v2489 + v2491) - v2455));
								let v2587 = (v2472 * v2584);
								let v2588 = (v2472 * v2585);
								let v2589 = (v2472 * v2586);
								let v2590 = colliders_[v2477 + 24u];
								let v2591 = bitcast<f32>(v2590.z);
								if (!(v2591 == 0f)) {
									if (!((((v2587 * v2587) + (v2588 * v2588)) + (v2589 * v2589)) == 0f)) {
										let v2592 = (1f / v2591);
										let v2593 = (v2592 * ((v2486 * v2588) - (v2485 * v2589)));
										let v2594 = (v2592 * ((v2484 * v2589) - (v2486 * v2587)));
										let v2595 = (v2592 * ((v2485 * v2587) - (v2484 * v2588)));
										let v2596 = signature_[15u].x;
										let v2597 = v2596 * 2u + v2475 * 31u;
										let v2598 = wide_from_float(min(max((v2587 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2599 = u32(atomicAdd(&impulse_sums_[v2597 * 2u], i32(v2598.x)));
										let v2600 = (u32((v2599 > (v2598.x ^ 4294967295u))) + vec2u(v2598.y >> 0u, 0u).x);
										if (v2600 != 0u) {
											atomicAdd(&impulse_sums_[v2597 * 2u + 1u], i32(v2600));
										}
										let v2601 = wide_from_float(min(max((v2588 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2602 = u32(atomicAdd(&impulse_sums_[v2597 * 2u + 2u], i32(v2601.x)));
										let v2603 = (u32((v2602 > (v2601.x ^ 4294967295u))) + vec2u(v2601.y >> 0u, 0u).x);
										if (v2603 != 0u) {
											atomicAdd(&impulse_sums_[v2597 * 2u + 3u], i32(v2603));
										}
										let v2604 = wide_from_float(min(max((v2589 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2605 = u32(atomicAdd(&impulse_sums_[v2597 * 2u + 4u], i32(v2604.x)));
										let v2606 = (u32((v2605 > (v2604.x ^ 4294967295u))) + vec2u(v2604.y >> 0u, 0u).x);
										if (v2606 != 0u) {
											atomicAdd(&impulse_sums_[v2597 * 2u + 5u], i32(v2606));
										}
										let v2607 = wide_from_float(min(max((v2593 * 16777216f), (-1e+15f)), 1e+15f));
										let v2608 = u32(atomicAdd(&impulse_sums_[v2597 * 2u + 6u], i32(v2607.x)));
										let v2609 = (u32((v2608 > (v2607.x ^ 4294967295u))) + vec2u(v2607.y >> 0u, 0u).x);
										if (v2609 != 0u) {
											atomicAdd(&impulse_sums_[v2597 * 2u + 7u], i32(v2609));
										}
										let v2610 = wide_from_float(min(max((v2594 * 16777216f), (-1e+15f)), 1e+15f));
										let v2611 = u32(atomicAdd(&impulse_sums_[v2597 * 2u + 8u], i32(v2610.x)));
										let v2612 = (u32((v2611 > (v2610.x ^ 4294967295u))) + vec2u(v2610.y >> 0u, 0u).x);
										if (v2612 != 0u) {
											atomicAdd(&impulse_sums_[v2597 * 2u + 9u], i32(v2612));
										}
										let v2613 = wide_from_float(min(max((v2595 * 16777216f), (-1e+15f)), 1e+15f));
										let v2614 = u32(atomicAdd(&impulse_sums_[v2597 * 2u + 10u], i32(v2613.x)));
										let v2615 = (u32((v2614 > (v2613.x ^ 4294967295u))) + vec2u(v2613.y >> 0u, 0u).x);
										if (v2615 != 0u) {
											atomicAdd(&impulse_sums_[v2597 * 2u + 11u], i32(v2615));
										}
									}
								}
								v2469 = (v2455 + v2586);
								v2470 = (v2454 + v2585);
								v2471 = (v2453 + v2584);
							}
							v2465 = v2471;
							v2466 = v2470;
							v2467 = v2469;
						}
						let v2616 = stack[102u];
						var v2617 = v2467;
						var v2618 = v2466;
						var v2619 = v2465;
						if (v2616 > 1u) {
							let v2620 = (v46 * 2.4f);
							let v2621 = stack[109u];
							let v2622 = ((v2621 & 2097152u) != 0u);
							var v2623 = 1u;
							var v2624 = false;
							var v2625 = bool();
							loop {
								let v2626 = v2623;
								let v2627 = v2624;
								let v2628 = v2626 * 2u;
								let v2629 = stack[v2628 * 4u + 103u];
								let v2630 = bitcast<f32>(v2629);
								let v2631 = stack[v2628 * 4u + 104u];
								let v2632 = bitcast<f32>(v2631);
								let v2633 = stack[v2628 * 4u + 105u];
								let v2634 = bitcast<f32>(v2633);
								let v2635 = stack[v2628 * 4u + 109u];
								let v2636 = ((v2635 & 2097152u) == 0u);
								let v2637 = stack[v2628 * 4u + 108u];
								let v2638 = ((v2635 & 1048576u) != 0u);
								var v2639 = 0u;
								var v2640 = v2627;
								var v2641 = bool();
								loop {
									let v2642 = v2639;
									let v2643 = v2640;
									let v2644 = v2642 * 2u;
									let v2645 = stack[v2644 * 4u + 103u];
									let v2646 = stack[v2644 * 4u + 104u];
									let v2647 = stack[v2644 * 4u + 105u];
									let v2648 = (((v2630 * bitcast<f32>(v2645)) + (v2632 * bitcast<f32>(v2646))) + (v2634 * bitcast<f32>(v2647)));
									var v2649 = true;
									if (v2648 <= (-0.999f)) {
										let v2650 = stack[v2628 * 4u + 106u];
										let v2651 = stack[v2644 * 4u + 106u];
										v2649 = (!((bitcast<f32>(v2650) + bitcast<f32>(v2651)) > v2620));
									}
									var v2652 = true;
									if v2636 {
										let v2653 = stack[v2644 * 4u + 109u];
										v2652 = select(v2622, true, ((v2653 & 2097152u) != 0u));
									}
									let v2654 = stack[v2644 * 4u + 108u];
									var v2655 = false;
									if (!((v2637 == v2654) & v2652)) {
										let v2656 = ((v2648 > 0.95f) & (v2637 != v2654));
										var v2657 = (!v2656);
										if (!select(v2638, true, v2656)) {
											let v2658 = stack[v2644 * 4u + 109u];
											v2657 = select(((abs(v2648) > 0.1f) & v2649), true, ((v2658 & 1048576u) != 0u));
										}
										v2655 = v2657;
									}
									let v2659 = (v2643 | v2655);
									let v2660 = (v2642 + 1u);
									if (v2660 == v2626) {
										v2641 = v2659;
										break;
									}
									else {
										v2639 = v2660;
										v2640 = v2659;
										continue;
									}
								}
								let v2661 = (v2626 + 1u);
								if (v2661 == v2616) {
									v2625 = v2641;
									break;
								}
								else {
									v2623 = v2661;
									v2624 = v2641;
									continue;
								}
							}
							var v2662 = v2467;
							var v2663 = v2466;
							var v2664 = v2465;
							if v2625 {
								let v2665 = bitcast<f32>(materials_[v66 + 1u].x);
								let v2666 = (signature_[13u].z == 0u);
								var v2667 = f32();
								var v2668 = f32();
								var v2669 = f32();
								var v2670 = f32();
								var v2671 = f32();
								var v2672 = f32();
								var v2673 = v2666;
								if (!v2666) {
									let v2674 = stack[108u];
									var v2675 = f32();
									var v2676 = f32();
									var v2677 = f32();
									var v2678 = f32();
									var v2679 = f32();
									var v2680 = f32();
									var v2681 = true;
									if (v2674 != 4294967295u) {
										let v2682 = signature_[13u].x;
										let v2683 = v2682 + (v2674 & 4095u) * 27u;
										let v2684 = colliders_[v2683 + 22u];
										let v2685 = colliders_[v2683 + 23u];
										let v2686 = bitcast<f32>(v2685.y);
										let v2687 = bitcast<f32>(v2685.z);
										let v2688 = bitcast<f32>(v2685.w);
										let v2689 = colliders_[v2683 + 21u];
										let v2690 = (v54 - bitcast<f32>(v2689.w));
										let v2691 = (v55 - bitcast<f32>(v2684.x));
										let v2692 = (v56 - bitcast<f32>(v2684.y));
										let v2693 = (bitcast<f32>(v2684.z) + ((v2687 * v2692) - (v2688 * v2691)));
										let v2694 = (bitcast<f32>(v2684.w) + ((v2688 * v2690) - (v2686 * v2692)));
										let v2695 = (bitcast<f32>(v2685.x) + ((v2686 * v2691) - (v2687 * v2690)));
										let v2696 = colliders_[v2683 + 2u];
										var v2697 = 0f;
										var v2698 = 0f;
										var v2699 = 0f;
										if (!(bitcast<f32>(v2696.z) == 0f)) {
											let v2700 = colliders_[v2683 + 19u];
											let v2701 = bitcast<f32>(v2700.z);
											let v2702 = bitcast<f32>(v2700.w);
											let v2703 = colliders_[v2683 + 20u];
											let v2704 = bitcast<f32>(v2703.x);
											let v2705 = (((v2690 * v2701) + (v2691 * v2702)) + (v2692 * v2704));
											let v2706 = bitcast<f32>(v2703.y);
											let v2707 = bitcast<f32>(v2703.z);
											let v2708 = bitcast<f32>(v2703.w);
											let v2709 = (((v2690 * v2706) + (v2691 * v2707)) + (v2692 * v2708));
											let v2710 = colliders_[v2683 + 21u];
											let v2711 = bitcast<f32>(v2710.x);
											let v2712 = bitcast<f32>(v2710.y);
											let v2713 = bitcast<f32>(v2710.z);
											let v2714 = (((v2690 * v2711) + (v2691 * v2712)) + (v2692 * v2713));
											let v2715 = colliders_[v2683 + 2u];
											let v2716 = bitcast<f32>(v2715.w);
											let v2717 = colliders_[v2683];
											let v2718 = (((v2674 | (v2621 << 12u)) >> 12u) * 3u);
											let v2719 = v2717.z + v2718;
											let v2720 = pool_[v2719];
											let v2721 = bitcast<f32>(v2720.x);
											let v2722 = bitcast<f32>(v2720.y);
											let v2723 = bitcast<f32>(v2720.z);
											let v2724 = pool_[v2719 + 1u];
											let v2725 = bitcast<f32>(v2724.x);
											let v2726 = bitcast<f32>(v2724.y);
											let v2727 = bitcast<f32>(v2724.z);
											let v2728 = pool_[v2719 + 2u];
											let v2729 = bitcast<f32>(v2728.x);
											let v2730 = bitcast<f32>(v2728.y);
											let v2731 = bitcast<f32>(v2728.z);
											var v2732 = v2721;
											var v2733 = v2722;
											var v2734 = v2723;
											var v2735 = v2725;
											var v2736 = v2726;
											var v2737 = v2727;
											var v2738 = v2729;
											var v2739 = v2730;
											var v2740 = v2731;
											if (!(v2716 == 0f)) {
												let v2741 = colliders_[v2683 + 2u];
												let v2742 = v2741.x + v2718;
												let v2743 = pool_[v2742];
												let v2744 = pool_[v2742 + 1u];
												let v2745 = pool_[v2742 + 2u];
												v2732 = (v2721 - (v2716 * bitcast<f32>(v2743.x)));
												v2733 = (v2722 - (v2716 * bitcast<f32>(v2743.y)));
												v2734 = (v2723 - (v2716 * bitcast<f32>(v2743.z)));
												v2735 = (v2725 - (v2716 * bitcast<f32>(v2744.x)));
												v2736 = (v2726 - (v2716 * bitcast<f32>(v2744.y)));
												v2737 = (v2727 - (v2716 * bitcast<f32>(v2744.z)));
												v2738 = (v2729 - (v2716 * bitcast<f32>(v2745.x)));
												v2739 = (v2730 - (v2716 * bitcast<f32>(v2745.y)));
												v2740 = (v2731 - (v2716 * bitcast<f32>(v2745.z)));
											}
											let v2746 = colliders_[v2683 + 7u];
											let v2747 = colliders_[v2683 + 8u];
											let v2748 = colliders_[v2683 + 9u];
											let v2749 = (((v2705 * bitcast<f32>(v2746.y)) + (v2709 * bitcast<f32>(v2747.x))) + (v2714 * bitcast<f32>(v2747.w)));
											let v2750 = (((v2705 * bitcast<f32>(v2746.z)) + (v2709 * bitcast<f32>(v2747.y))) + (v2714 * bitcast<f32>(v2748.x)));
											let v2751 = (((v2705 * bitcast<f32>(v2746.w)) + (v2709 * bitcast<f32>(v2747.z))) + (v2714 * bitcast<f32>(v2748.y)));
											let v2752 = (v2735 - v2732);
											let v2753 = (v2736 - v2733);
											let v2754 = (v2737 - v2734);
											let v2755 = (v2738 - v2732);
											let v2756 = (v2739 - v2733);
											let v2757 = (v2740 - v2734);
											let v2758 = ((v2753 * v2757) - (v2754 * v2756));
											let v2759 = ((v2754 * v2755) - (v2752 * v2757));
											let v2760 = ((v2752 * v2756) - (v2753 * v2755));
											let v2761 = (v2732 - v2749);
											let v2762 = (v2733 - v2750);
											let v2763 = (v2734 - v2751);
											let v2764 = (v2735 - v2749);
											let v2765 = (v2736 - v2750);
											let v2766 = (v2737 - v2751);
											let v2767 = (v2738 - v2749);
											let v2768 = (v2739 - v2750);
											let v2769 = (v2740 - v2751);
											let v2770 = max(((v2760 * ((v2764 * v2768) - (v2767 * v2765))) + ((v2758 * ((v2765 * v2769) - (v2768 * v2766))) + (v2759 * ((v2767 * v2766) - (v2764 * v2769))))), 1e-30f);
											let v2771 = max(((v2760 * ((v2767 * v2762) - (v2761 * v2768))) + ((v2758 * ((v2768 * v2763) - (v2762 * v2769))) + (v2759 * ((v2761 * v2769) - (v2767 * v2763))))), 1e-30f);
											let v2772 = max(((v2760 * ((v2761 * v2765) - (v2764 * v2762))) + ((v2758 * ((v2762 * v2766) - (v2765 * v2763))) + (v2759 * ((v2764 * v2763) - (v2761 * v2766))))), 1e-30f);
											let v2773 = (1f / (v2772 + (v2770 + v2771)));
											let v2774 = (v2770 * v2773);
											let v2775 = (v2771 * v2773);
											let v2776 = (v2772 * v2773);
											let v2777 = colliders_[v2683 + 2u];
											let v2778 = v2777.x + v2718;
											let v2779 = pool_[v2778];
											let v2780 = pool_[v2778 + 1u];
											let v2781 = pool_[v2778 + 2u];
											let v2782 = ((bitcast<f32>(v2781.x) * v2776) + ((bitcast<f32>(v2779.x) * v2774) + (bitcast<f32>(v2780.x) * v2775)));
											let v2783 = ((bitcast<f32>(v2781.y) * v2776) + ((bitcast<f32>(v2779.y) * v2774) + (bitcast<f32>(v2780.y) * v2775)));
											let v2784 = ((bitcast<f32>(v2781.z) * v2776) + ((bitcast<f32>(v2779.z) * v2774) + (bitcast<f32>(v2780.z) * v2775)));
											let v2785 = colliders_[v2683 + 5u];
											let v2786 = colliders_[v2683 + 6u];
											let v2787 = (((bitcast<f32>(v2785.x) * v2782) + (bitcast<f32>(v2785.w) * v2783)) + (v2784 * bitcast<f32>(v2786.z)));
											let v2788 = (((bitcast<f32>(v2785.y) * v2782) + (bitcast<f32>(v2786.x) * v2783)) + (v2784 * bitcast<f32>(v2786.w)));
											let v2789 = (((bitcast<f32>(v2785.z) * v2782) + (bitcast<f32>(v2786.y) * v2783)) + (v2784 * bitcast<f32>(v2746.x)));
											v2697 = (((v2704 * v2787) + (v2708 * v2788)) + (v2713 * v2789));
											v2698 = (((v2702 * v2787) + (v2707 * v2788)) + (v2712 * v2789));
											v2699 = (((v2701 * v2787) + (v2706 * v2788)) + (v2711 * v2789));
										}
										let v2790 = bitcast<f32>(signature_[6u].z);
										let v2791 = bitcast<f32>(signature_[6u].w);
										let v2792 = bitcast<f32>(signature_[7u].x);
										let v2793 = bitcast<f32>(signature_[5u].w);
										let v2794 = bitcast<f32>(signature_[6u].x);
										let v2795 = bitcast<f32>(signature_[6u].y);
										let v2796 = (v465 + bitcast<f32>(signature_[1u].y));
										let v2797 = (v54 - (bitcast<f32>(signature_[5u].x) - (v2796 * v2793)));
										let v2798 = (v55 - (bitcast<f32>(signature_[5u].y) - (v2796 * v2794)));
										let v2799 = (v56 - (bitcast<f32>(signature_[5u].z) - (v2796 * v2795)));
										v2675 = (v2695 + v2697);
										v2676 = (v2694 + v2698);
										v2677 = (v2693 + v2699);
										v2678 = (v2793 + ((v2791 * v2799) - (v2792 * v2798)));
										v2679 = (v2794 + ((v2792 * v2797) - (v2790 * v2799)));
										v2680 = (v2795 + ((v2790 * v2798) - (v2791 * v2797)));
										v2681 = false;
									}
									v2667 = v2675;
									v2668 = v2676;
									v2669 = v2677;
									v2670 = v2678;
									v2671 = v2679;
									v2672 = v2680;
									v2673 = v2681;
								}
								var v2800 = v2672;
								var v2801 = v2671;
								var v2802 = v2670;
								var v2803 = v2669;
								var v2804 = v2668;
								var v2805 = v2667;
								if v2673 {
									let v2806 = (v465 + bitcast<f32>(signature_[1u].y));
									let v2807 = bitcast<f32>(signature_[6u].z);
									let v2808 = bitcast<f32>(signature_[6u].w);
									let v2809 = bitcast<f32>(signature_[7u].x);
									let v2810 = bitcast<f32>(signature_[5u].w);
									let v2811 = bitcast<f32>(signature_[6u].x);
									let v2812 = bitcast<f32>(signature_[6u].y);
									let v2813 = (v54 - (bitcast<f32>(signature_[5u].x) - (v2806 * v2810)));
									let v2814 = (v55 - (bitcast<f32>(signature_[5u].y) - (v2806 * v2811)));
									let v2815 = (v56 - (bitcast<f32>(signature_[5u].z) - (v2806 * v2812)));
									let v2816 = (v2810 + ((v2808 * v2815) - (v2809 * v2814)));
									let v2817 = (v2811 + ((v2809 * v2813) - (v2807 * v2815)));
									let v2818 = (v2812 + ((v2807 * v2814) - (v2808 * v2813)));
									v2800 = v2818;
									v2801 = v2817;
									v2802 = v2816;
									v2803 = v2816;
									v2804 = v2817;
									v2805 = v2818;
								}
								let v2819 = (v2465 - v2803);
								let v2820 = (v2466 - v2804);
								let v2821 = (v2467 - v2805);
								let v2822 = signature_[13u].x;
								let v2823 = stack[103u];
								let v2824 = bitcast<f32>(v2823);
								let v2825 = stack[104u];
								let v2826 = bitcast<f32>(v2825);
								let v2827 = stack[105u];
								let v2828 = bitcast<f32>(v2827);
								let v2829 = stack[108u];
								let v2830 = (v2829 == 4294967295u);
								let v2831 = v2822 + v2829 * 27u;
								var v2832 = 0u;
								var v2833 = sqrt((((v2819 * v2819) + (v2820 * v2820)) + (v2821 * v2821)));
								var v2834 = f32();
								loop {
									let v2835 = v2832;
									let v2836 = v2833;
									let v2837 = v2835 * 2u;
									let v2838 = stack[v2837 * 4u + 103u];
									let v2839 = bitcast<f32>(v2838);
									let v2840 = stack[v2837 * 4u + 104u];
									let v2841 = bitcast<f32>(v2840);
									let v2842 = stack[v2837 * 4u + 105u];
									let v2843 = bitcast<f32>(v2842);
									let v2844 = stack[v2837 * 4u + 108u];
									let v2845 = (v2844 == 4294967295u);
									let v2846 = (!v2845);
									var v2847 = v2800;
									var v2848 = v2801;
									var v2849 = v2802;
									if (!select(v2845, true, v2666)) {
										let v2850 = v2822 + (v2844 & 4095u) * 27u;
										let v2851 = colliders_[v2850 + 22u];
										let v2852 = colliders_[v2850 + 23u];
										let v2853 = bitcast<f32>(v2852.y);
										let v2854 = bitcast<f32>(v2852.z);
										let v2855 = bitcast<f32>(v2852.w);
										let v2856 = colliders_[v2850 + 21u];
										let v2857 = (v54 - bitcast<f32>(v2856.w));
										let v2858 = (v55 - bitcast<f32>(v2851.x));
										let v2859 = (v56 - bitcast<f32>(v2851.y));
										let v2860 = (bitcast<f32>(v2851.z) + ((v2854 * v2859) - (v2855 * v2858)));
										let v2861 = (bitcast<f32>(v2851.w) + ((v2855 * v2857) - (v2853 * v2859)));
										let v2862 = (bitcast<f32>(v2852.x) + ((v2853 * v2858) - (v2854 * v2857)));
										let v2863 = colliders_[v2850 + 2u];
										var v2864 = 0f;
										var v2865 = 0f;
										var v2866 = 0f;
										if (!(bitcast<f32>(v2863.z) == 0f)) {
											let v2867 = stack[v2837 * 4u + 109u];
											let v2868 = colliders_[v2850 + 19u];
											let v2869 = bitcast<f32>(v2868.z);
											let v2870 = bitcast<f32>(v2868.w);
											let v2871 = colliders_[v2850 + 20u];
											let v2872 = bitcast<f32>(v2871.x);
											let v2873 = (((v2857 * v2869) + (v2858 * v2870)) + (v2859 * v2872));
											let v2874 = bitcast<f32>(v2871.y);
											let v2875 = bitcast<f32>(v2871.z);
											let v2876 = bitcast<f32>(v2871.w);
											let v2877 = (((v2857 * v2874) + (v2858 * v2875)) + (v2859 * v2876));
											let v2878 = colliders_[v2850 + 21u];
											let v2879 = bitcast<f32>(v2878.x);
											let v2880 = bitcast<f32>(v2878.y);
											let v2881 = bitcast<f32>(v2878.z);
											let v2882 = (((v2857 * v2879) + (v2858 * v2880)) + (v2859 * v2881));
											let v2883 = colliders_[v2850 + 2u];
											let v2884 = bitcast<f32>(v2883.w);
											let v2885 = colliders_[v2850];
											let v2886 = ((((v2867 << 12u) | v2844) >> 12u) * 3u);
											let v2887 = v2885.z + v2886;
											let v2888 = pool_[v2887];
											let v2889 = bitcast<f32>(v2888.x);
											let v2890 = bitcast<f32>(v2888.y);
											let v2891 = bitcast<f32>(v2888.z);
											let v2892 = pool_[v2887 + 1u];
											let v2893 = bitcast<f32>(v2892.x);
											let v2894 = bitcast<f32>(v2892.y);
											let v2895 = bitcast<f32>(v2892.z);
											let v2896 = pool_[v2887 + 2u];
											let v2897 = bitcast<f32>(v2896.x);
											let v2898 = bitcast<f32>(v2896.y);
											let v2899 = bitcast<f32>(v2896.z);
											var v2900 = v2889;
											var v2901 = v2890;
											var v2902 = v2891;
											var v2903 = v2893;
											var v2904 = v2894;
											var v2905 = v2895;
											var v2906 = v2897;
											var v2907 = v2898;
											var v2908 = v2899;
											if (!(v2884 == 0f)) {
												let v2909 = colliders_[v2850 + 2u];
												let v2910 = v2909.x + v2886;
												let v2911 = pool_[v2910];
												let v2912 = pool_[v2910 + 1u];
												let v2913 = pool_[v2910 + 2u];
												v2900 = (v2889 - (v2884 * bitcast<f32>(v2911.x)));
												v2901 = (v2890 - (v2884 * bitcast<f32>(v2911.y)));
												v2902 = (v2891 - (v2884 * bitcast<f32>(v2911.z)));
												v2903 = (v2893 - (v2884 * bitcast<f32>(v2912.x)));
												v2904 = (v2894 - (v2884 * bitcast<f32>(v2912.y)));
												v2905 = (v2895 - (v2884 * bitcast<f32>(v2912.z)));
												v2906 = (v2897 - (v2884 * bitcast<f32>(v2913.x)));
												v2907 = (v2898 - (v2884 * bitcast<f32>(v2913.y)));
												v2908 = (v2899 - (v2884 * bitcast<f32>(v2913.z)));
											}
											let v2914 = colliders_[v2850 + 7u];
											let v2915 = colliders_[v2850 + 8u];
											let v2916 = colliders_[v2850 + 9u];
											let v2917 = (((v2873 * bitcast<f32>(v2914.y)) + (v2877 * bitcast<f32>(v2915.x))) + (v2882 * bitcast<f32>(v2915.w)));
											let v2918 = (((v2873 * bitcast<f32>(v2914.z)) + (v2877 * bitcast<f32>(v2915.y))) + (v2882 * bitcast<f32>(v2916.x)));
											let v2919 = (((v2873 * bitcast<f32>(v2914.w)) + (v2877 * bitcast<f32>(v2915.z))) + (v2882 * bitcast<f32>(v2916.y)));
											let v2920 = (v2903 - v2900);
											let v2921 = (v2904 - v2901);
											let v2922 = (v2905 - v2902);
											let v2923 = (v2906 - v2900);
											let v2924 = (v2907 - v2901);
											let v2925 = (v2908 - v2902);
											let v2926 = ((v2921 * v2925) - (v2922 * v2924));
											let v2927 = ((v2922 * v2923) - (v2920 * v2925));
											let v2928 = ((v2920 * v2924) - (v2921 * v2923));
											let v2929 = (v2900 - v2917);
											let v2930 = (v2901 - v2918);
											let v2931 = (v2902 - v2919);
											let v2932 = (v2903 - v2917);
											let v2933 = (v2904 - v2918);
											let v2934 = (v2905 - v2919);
											let v2935 = (v2906 - v2917);
											let v2936 = (v2907 - v2918);
											let v2937 = (v2908 - v2919);
											let v2938 = max(((v2928 * ((v2932 * v2936) - (v2935 * v2933))) + ((v2926 * ((v2933 * v2937) - (v2936 * v2934))) + (v2927 * ((v2935 * v2934) - (v2932 * v2937))))), 1e-30f);
											let v2939 = max(((v2928 * ((v2935 * v2930) - (v2929 * v2936))) + ((v2926 * ((v2936 * v2931) - (v2930 * v2937))) + (v2927 * ((v2929 * v2937) - (v2935 * v2931))))), 1e-30f);
											let v2940 = max(((v2928 * ((v2929 * v2933) - (v2932 * v2930))) + ((v2926 * ((v2930 * v2934) - (v2933 * v2931))) + (v2927 * ((v2932 * v2931) - (v2929 * v2934))))), 1e-30f);
											let v2941 = (1f / (v2940 + (v2938 + v2939)));
											let v2942 = (v2938 * v2941);
											let v2943 = (v2939 * v2941);
											let v2944 = (v2940 * v2941);
											let v2945 = colliders_[v2850 + 2u];
											let v2946 = v2945.x + v2886;
											let v2947 = pool_[v2946];
											let v2948 = pool_[v2946 + 1u];
											let v2949 = pool_[v2946 + 2u];
											let v2950 = ((bitcast<f32>(v2949.x) * v2944) + ((bitcast<f32>(v2947.x) * v2942) + (bitcast<f32>(v2948.x) * v2943)));
											let v2951 = ((bitcast<f32>(v2949.y) * v2944) + ((bitcast<f32>(v2947.y) * v2942) + (bitcast<f32>(v2948.y) * v2943)));
											let v2952 = ((bitcast<f32>(v2949.z) * v2944) + ((bitcast<f32>(v2947.z) * v2942) + (bitcast<f32>(v2948.z) * v2943)));
											let v2953 = colliders_[v2850 + 5u];
											let v2954 = colliders_[v2850 + 6u];
											let v2955 = (((bitcast<f32>(v2953.x) * v2950) + (bitcast<f32>(v2953.w) * v2951)) + (v2952 * bitcast<f32>(v2954.z)));
											let v2956 = (((bitcast<f32>(v2953.y) * v2950) + (bitcast<f32>(v2954.x) * v2951)) + (v2952 * bitcast<f32>(v2954.w)));
											let v2957 = (((bitcast<f32>(v2953.z) * v2950) + (bitcast<f32>(v2954.y) * v2951)) + (v2952 * bitcast<f32>(v2914.x)));
											v2864 = (((v2872 * v2955) + (v2876 * v2956)) + (v2881 * v2957));
											v2865 = (((v2870 * v2955) + (v2875 * v2956)) + (v2880 * v2957));
											v2866 = (((v2869 * v2955) + (v2874 * v2956)) + (v2879 * v2957));
										}
										v2847 = (v2862 + v2864);
										v2848 = (v2861 + v2865);
										v2849 = (v2860 + v2866);
									}
									let v2958 = (v2849 - v2803);
									let v2959 = (v2848 - v2804);
									let v2960 = (v2847 - v2805);
									let v2961 = ((((v2839 - v2824) * v2958) + ((v2841 - v2826) * v2959)) + ((v2843 - v2828) * v2960));
									var v2962 = 4e+01f;
									if v2846 {
										let v2963 = v2822 + v2844 * 27u;
										let v2964 = colliders_[v2963 + 24u];
										var v2965 = 4e+01f;
										if (!select(v2830, true, (v2964.w == 4294967295u))) {
											let v2966 = colliders_[v2831 + 24u];
											v2965 = select(3f, 4e+01f, (v2966.w == 4294967295u));
										}
										v2962 = v2965;
									}
									let v2967 = max(max(((v2961 * 0.5f) * 2e+02f), (sqrt((((v2958 * v2958) + (v2959 * v2959)) + (v2960 * v2960))) * v2962)), v2836);
									let v2968 = (v2835 + 1u);
									if (v2968 == v2616) {
										v2834 = v2967;
										break;
									}
									else {
										v2832 = v2968;
										v2833 = v2967;
										continue;
									}
								}
								let v2969 = ((v50 * 0.6f) * sqrt((abs(v58) / v2665)));
								var v2970 = v2467;
								var v2971 = v2466;
								var v2972 = v2465;
								if (!(v2834 >= v2969)) {
									let v2973 = (((1f - (v2834 / v2969)) * 0.5f) / f32(v2616));
									let v2974 = (v2665 * v2973);
									let v2975 = wide_from_float(min(max((v2974 * 16777216f), (-1e+15f)), 1e+15f));
									let v2976 = (v2975.x ^ 4294967295u);
									let v2977 = vec2u(v2975.y >> 0u, 0u).x;
									let v2978 = signature_[15u].x;
									let v2979 = signature_[14u].x;
									var v2980 = 0u;
									var v2981 = v2467;
									var v2982 = v2466;
									var v2983 = v2465;
									var v2984 = f32();
									var v2985 = f32();
									var v2986 = f32();
									loop {
										let v2987 = v2980;
										let v2988 = v2981;
										let v2989 = v2982;
										let v2990 = v2983;
										let v2991 = v2987 * 2u;
										let v2992 = stack[v2991 * 4u + 108u];
										let v2993 = (v2992 == 4294967295u);
										let v2994 = (!v2993);
										var v2995 = v2800;
										var v2996 = v2801;
										var v2997 = v2802;
										if (!select(v2993, true, v2666)) {
											let v2998 = v2822 + (v2992 & 4095u) * 27u;
											let v2999 = colliders_[v2998 + 22u];
											let v3000 = colliders_[v2998 + 23u];
											let v3001 = bitcast<f32>(v3000.y);
											let v3002 = bitcast<f32>(v3000.z);
											let v3003 = bitcast<f32>(v3000.w);
											let v3004 = colliders_[v2998 + 21u];
											let v3005 = (v54 - bitcast<f32>(v3004.w));
											let v3006 = (v55 - bitcast<f32>(v2999.x));
											let v3007 = (v56 - bitcast<f32>(v2999.y));
											let v3008 = (bitcast<f32>(v2999.z) + ((v3002 * v3007) - (v3003 * v3006)));
											let v3009 = (bitcast<f32>(v2999.w) + ((v3003 * v3005) - (v3001 * v3007)));
											let v3010 = (bitcast<f32>(v3000.x) + ((v3001 * v3006) - (v3002 * v3005)));
											let v3011 = colliders_[v2998 + 2u];
											var v3012 = 0f;
											var v3013 = 0f;
											var v3014 = 0f;
											if (!(bitcast<f32>(v3011.z) == 0f)) {
												let v3015 = stack[v2991 * 4u + 109u];
												let v3016 = colliders_[v2998 + 19u];
												let v3017 = bitcast<f32>(v3016.z);
												let v3018 = bitcast<f32>(v3016.w);
												let v3019 = colliders_[v2998 + 20u];
												let v3020 = bitcast<f32>(v3019.x);
												let v3021 = (((v3005 * v3017) + (v3006 * v3018)) + (v3007 * v3020));
												let v3022 = bitcast<f32>(v3019.y);
												let v3023 = bitcast<f32>(v3019.z);
												let v3024 = bitcast<f32>(v3019.w);
												let v3025 = (((v3005 * v3022) + (v3006 * v3023)) + (v3007 * v3024));
												let v3026 = colliders_[v2998 + 21u];
												let v3027 = bitcast<f32>(v3026.x);
												let v3028 = bitcast<f32>(v3026.y);
												let v3029 = bitcast<f32>(v3026.z);
												let v3030 = (((v3005 * v3027) + (v3006 * v3028)) + (v3007 * v3029));
												let v3031 = colliders_[v2998 + 2u];
												let v3032 = bitcast<f32>(v3031.w);
												let v3033 = colliders_[v2998];
												let v3034 = ((((v3015 << 12u) | v2992) >> 12u) * 3u);
												let v3035 = v3033.z + v3034;
												let v3036 = pool_[v3035];
												let v3037 = bitcast<f32>(v3036.x);
												let v3038 = bitcast<f32>(v3036.y);
												let v3039 = bitcast<f32>(v3036.z);
												let v3040 = pool_[v3035 + 1u];
												let v3041 = bitcast<f32>(v3040.x);
												let v3042 = bitcast<f32>(v3040.y);
												let v3043 = bitcast<f32>(v3040.z);
												let v3044 = pool_[v3035 + 2u];
												let v3045 = bitcast<f32>(v3044.x);
												let v3046 = bitcast<f32>(v3044.y);
												let v3047 = bitcast<f32>(v3044.z);
												var v3048 = v3037;
												var v3049 = v3038;
												var v3050 = v3039;
												var v3051 = v3041;
												var v3052 = v3042;
												var v3053 = v3043;
												var v3054 = v3045;
												var v3055 = v3046;
												var v3056 = v3047;
												if (!(v3032 == 0f)) {
													let v3057 = colliders_[v2998 + 2u];
													let v3058 = v3057.x + v3034;
													let v3059 = pool_[v3058];
													let v3060 = pool_[v3058 + 1u];
													let v3061 = pool_[v3058 + 2u];
													v3048 = (v3037 - (v3032 * bitcast<f32>(v3059.x)));
													v3049 = (v3038 - (v3032 * bitcast<f32>(v3059.y)));
													v3050 = (v3039 - (v3032 * bitcast<f32>(v3059.z)));
													v3051 = (v3041 - (v3032 * bitcast<f32>(v3060.x)));
													v3052 = (v3042 - (v3032 * bitcast<f32>(v3060.y)));
													v3053 = (v3043 - (v3032 * bitcast<f32>(v3060.z)));
													v3054 = (v3045 - (v3032 * bitcast<f32>(v3061.x)));
													v3055 = (v3046 - (v3032 * bitcast<f32>(v3061.y)));
													v3056 = (v3047 - (v3032 * bitcast<f32>(v3061.z)));
												}
												let v3062 = colliders_[v2998 + 7u];
												let v3063 = colliders_[v2998 + 8u];
												let v3064 = colliders_[v2998 + 9u];
												let v3065 = (((v3021 * bitcast<f32>(v3062.y)) + (v3025 * bitcast<f32>(v3063.x))) + (v3030 * bitcast<f32>(v3063.w)));
												let v3066 = (((v3021 * bitcast<f32>(v3062.z)) + (v3025 * bitcast<f32>(v3063.y))) + (v3030 * bitcast<f32>(v3064.x)));
												let v3067 = (((v3021 * bitcast<f32>(v3062.w)) + (v3025 * bitcast<f32>(v3063.z))) + (v3030 * bitcast<f32>(v3064.y)));
												let v3068 = (v3051 - v3048);
												let v3069 = (v3052 - v3049);
												let v3070 = (v3053 - v3050);
												let v3071 = (v3054 - v3048);
												let v3072 = (v3055 - v3049);
												let v3073 = (v3056 - v3050);
												let v3074 = ((v3069 * v3073) - (v3070 * v3072));
												let v3075 = ((v3070 * v3071) - (v3068 * v3073));
												let v3076 = ((v3068 * v3072) - (v3069 * v3071));
												let v3077 = (v3048 - v3065);
												let v3078 = (v3049 - v3066);
												let v3079 = (v3050 - v3067);
												let v3080 = (v3051 - v3065);
												let v3081 = (v3052 - v3066);
												let v3082 = (v3053 - v3067);
												let v3083 = (v3054 - v3065);
												let v3084 = (v3055 - v3066);
												let v3085 = (v3056 - v3067);
												let v3086 = max(((v3076 * ((v3080 * v3084) - (v3083 * v3081))) + ((v3074 * ((v3081 * v3085) - (v3084 * v3082))) + (v3075 * ((v3083 * v3082) - (v3080 * v3085))))), 1e-30f);
												let v3087 = max(((v3076 * ((v3083 * v3078) - (v3077 * v3084))) + ((v3074 * ((v3084 * v3079) - (v3078 * v3085))) + (v3075 * ((v3077 * v3085) - (v3083 * v3079))))), 1e-30f);
												let v3088 = max(((v3076 * ((v3077 * v3081) - (v3080 * v3078))) + ((v3074 * ((v3078 * v3082) - (v3081 * v3079))) + (v3075 * ((v3080 * v3079) - (v3077 * v3082))))), 1e-30f);
												let v3089 = (1f / (v3088 + (v3086 + v3087)));
												let v3090 = (v3086 * v3089);
												let v3091 = (v3087 * v3089);
												let v3092 = (v3088 * v3089);
												let v3093 = colliders_[v2998 + 2u];
												let v3094 = v3093.x + v3034;
												let v3095 = pool_[v3094];
												let v3096 = pool_[v3094 + 1u];
												let v3097 = pool_[v3094 + 2u];
												let v3098 = ((bitcast<f32>(v3097.x) * v3092) + ((bitcast<f32>(v3095.x) * v3090) + (bitcast<f32>(v3096.x) * v3091)));
												let v3099 = ((bitcast<f32>(v3097.y) * v3092) + ((bitcast<f32>(v3095.y) * v3090) + (bitcast<f32>(v3096.y) * v3091)));
												let v3100 = ((bitcast<f32>(v3097.z) * v3092) + ((bitcast<f32>(v3095.z) * v3090) + (bitcast<f32>(v3096.z) * v3091)));
												let v3101 = colliders_[v2998 + 5u];
												let v3102 = colliders_[v2998 + 6u];
												let v3103 = (((bitcast<f32>(v3101.x) * v3098) + (bitcast<f32>(v3101.w) * v3099)) + (v3100 * bitcast<f32>(v3102.z)));
												let v3104 = (((bitcast<f32>(v3101.y) * v3098) + (bitcast<f32>(v3102.x) * v3099)) + (v3100 * bitcast<f32>(v3102.w)));
												let v3105 = (((bitcast<f32>(v3101.z) * v3098) + (bitcast<f32>(v3102.y) * v3099)) + (v3100 * bitcast<f32>(v3062.x)));
												v3012 = (((v3020 * v3103) + (v3024 * v3104)) + (v3029 * v3105));
												v3013 = (((v3018 * v3103) + (v3023 * v3104)) + (v3028 * v3105));
												v3014 = (((v3017 * v3103) + (v3022 * v3104)) + (v3027 * v3105));
											}
											v2995 = (v3010 + v3012);
											v2996 = (v3009 + v3013);
											v2997 = (v3008 + v3014);
										}
										let v3106 = (v2973 * (v2997 - v2465));
										let v3107 = (v2973 * (v2996 - v2466));
										let v3108 = (v2973 * (v2995 - v2467));
										let v3109 = (v2990 + v3106);
										let v3110 = (v2989 + v3107);
										let v3111 = (v2988 + v3108);
										let v3112 = (v2665 * v3106);
										let v3113 = (v2665 * v3107);
										let v3114 = (v2665 * v3108);
										if v2994 {
											let v3115 = v2822 + v2992 * 27u;
											let v3116 = colliders_[v3115 + 24u];
											let v3117 = bitcast<f32>(v3116.z);
											if (!(v3117 == 0f)) {
												if (!((((v3112 * v3112) + (v3113 * v3113)) + (v3114 * v3114)) == 0f)) {
													let v3118 = colliders_[v3115 + 21u];
													let v3119 = colliders_[v3115 + 22u];
													let v3120 = (v54 - bitcast<f32>(v3118.w));
													let v3121 = (v55 - bitcast<f32>(v3119.x));
													let v3122 = (v56 - bitcast<f32>(v3119.y));
													let v3123 = (1f / v3117);
													let v3124 = (v3123 * ((v3113 * v3122) - (v3114 * v3121)));
													let v3125 = (v3123 * ((v3114 * v3120) - (v3112 * v3122)));
													let v3126 = (v3123 * ((v3112 * v3121) - (v3113 * v3120)));
													let v3127 = v2978 * 2u + v2992 * 31u;
													let v3128 = wide_from_float(min(max((v3112 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v3129 = u32(atomicAdd(&impulse_sums_[v3127 * 2u], i32(v3128.x)));
													let v3130 = (u32((v3129 > (v3128.x ^ 4294967295u))) + vec2u(v3128.y >> 0u, 0u).x);
													if (v3130 != 0u) {
														atomicAdd(&impulse_sums_[v3127 * 2u + 1u], i32(v3130));
													}
													let v3131 = wide_from_float(min(max((v3113 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v3132 = u32(atomicAdd(&impulse_sums_[v3127 * 2u + 2u], i32(v3131.x)));
													let v3133 = (u32((v3132 > (v3131.x ^ 4294967295u))) + vec2u(v3131.y >> 0u, 0u).x);
													if (v3133 != 0u) {
														atomicAdd(&impulse_sums_[v3127 * 2u + 3u], i32(v3133));
													}
													let v3134 = wide_from_float(min(max((v3114 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v3135 = u32(atomicAdd(&impulse_sums_[v3127 * 2u + 4u], i32(v3134.x)));
													let v3136 = (u32((v3135 > (v3134.x ^ 4294967295u))) + vec2u(v3134.y >> 0u, 0u).x);
													if (v3136 != 0u) {
														atomicAdd(&impulse_sums_[v3127 * 2u + 5u], i32(v3136));
													}
													let v3137 = wide_from_float(min(max((v3124 * 16777216f), (-1e+15f)), 1e+15f));
													let v3138 = u32(atomicAdd(&impulse_sums_[v3127 * 2u + 6u], i32(v3137.x)));
													let v3139 = (u32((v3138 > (v3137.x ^ 4294967295u))) + vec2u(v3137.y >> 0u, 0u).x);
													if (v3139 != 0u) {
														atomicAdd(&impulse_sums_[v3127 * 2u + 7u], i32(v3139));
													}
													let v3140 = wide_from_float(min(max((v3125 * 16777216f), (-1e+15f)), 1e+15f));
													let v3141 = u32(atomicAdd(&impulse_sums_[v3127 * 2u + 8u], i32(v3140.x)));
													let v3142 = (u32((v3141 > (v3140.x ^ 4294967295u))) + vec2u(v3140.y >> 0u, 0u).x);
													if (v3142 != 0u) {
														atomicAdd(&impulse_sums_[v3127 * 2u + 9u], i32(v3142));
													}
													let v3143 = wide_from_float(min(max((v3126 * 16777216f), (-1e+15f)), 1e+15f));
													let v3144 = u32(atomicAdd(&impulse_sums_[v3127 * 2u + 10u], i32(v3143.x)));
													let v3145 = (u32((v3144 > (v3143.x ^ 4294967295u))) + vec2u(v3143.y >> 0u, 0u).x);
													if (v3145 != 0u) {
														atomicAdd(&impulse_sums_[v3127 * 2u + 11u], i32(v3145));
													}
												}
											}
											let v3146 = colliders_[v3115 + 24u];
											if (v3146.w != 4294967295u) {
												let v3147 = v2979 * 2u + v3146.w * 77u;
												let v3148 = bodies_[v3147 + 4u];
												let v3149 = bodies_[v3147 + 5u];
												let v3150 = (v54 - bitcast<f32>(v3148.y));
												let v3151 = (v55 - bitcast<f32>(v3149.x));
												let v3152 = (v56 - bitcast<f32>(v3149.y));
												let v3153 = bodies_[v3147 + 66u];
												let v3154 = (v3151 * 0f);
												let v3155 = (v3152 * 0f);
												let v3156 = (v3154 - v3155);
												let v3157 = (v3150 * 0f);
												let v3158 = (v3152 - v3157);
												let v3159 = (v3157 - v3151);
												let v3160 = bitcast<f32>(v3153.y);
												let v3161 = bodies_[v3147 + 67u];
												let v3162 = bitcast<f32>(v3161.x);
												let v3163 = bitcast<f32>(v3161.y);
												let v3164 = bodies_[v3147 + 68u];
												let v3165 = bitcast<f32>(v3164.x);
												let v3166 = bitcast<f32>(v3164.y);
												let v3167 = bodies_[v3147 + 69u];
												let v3168 = bitcast<f32>(v3167.x);
												let v3169 = bitcast<f32>(v3167.y);
												let v3170 = bodies_[v3147 + 70u];
												let v3171 = bitcast<f32>(v3170.x);
												let v3172 = bitcast<f32>(v3170.y);
												let v3173 = (((v3156 * (((v3160 * v3156) + (v3158 * v3165)) + (v3159 * v3169))) + (v3158 * (((v3162 * v3156) + (v3158 * v3166)) + (v3159 * v3171)))) + (v3159 * (((v3156 * v3163) + (v3158 * v3168)) + (v3159 * v3172))));
												let v3174 = (v3154 - v3152);
												let v3175 = (v3155 - v3157);
												let v3176 = (v3150 - v3154);
												let v3177 = (((v3174 * (((v3160 * v3174) + (v3175 * v3165)) + (v3176 * v3169))) + (v3175 * (((v3174 * v3162) + (v3175 * v3166)) + (v3176 * v3171)))) + (v3176 * (((v3174 * v3163) + (v3175 * v3168)) + (v3176 * v3172))));
												let v3178 = (v3151 - v3155);
												let v3179 = (v3155 - v3150);
												let v3180 = (v3157 - v3154);
												let v3181 = (((v3178 * (((v3160 * v3178) + (v3179 * v3165)) + (v3180 * v3169))) + (v3179 * (((v3162 * v3178) + (v3179 * v3166)) + (v3180 * v3171)))) + (v3180 * (((v3178 * v3163) + (v3179 * v3168)) + (v3180 * v3172))));
												let v3182 = v2978 * 2u + v2992 * 31u;
												let v3183 = wide_from_float(min(max(((v2974 * (bitcast<f32>(v3153.x) + ((v3181 + (v3173 + v3177)) * 0.33333334f))) * 16777216f), (-1e+15f)), 1e+15f));
												let v3184 = u32(atomicAdd(&impulse_sums_[v3182 * 2u + 12u], i32(v3183.x)));
												let v3185 = (u32((v3184 > (v3183.x ^ 4294967295u))) + vec2u(v3183.y >> 0u, 0u).x);
												if (v3185 != 0u) {
													atomicAdd(&impulse_sums_[v3182 * 2u + 13u], i32(v3185));
												}
												let v3186 = u32(atomicAdd(&impulse_sums_[v3182 * 2u + 14u], i32(v2975.x)));
												let v3187 = (u32((v3186 > v2976)) + v2977);
												if (v3187 != 0u) {
													atomicAdd(&impulse_sums_[v3182 * 2u + 15u], i32(v3187));
												}
											}
										}
										let v3188 = (v2987 + 1u);
										let v3189 = stack[102u];
										if (v3188 >= v3189) {
											v2984 = v3109;
											v2985 = v3110;
											v2986 = v3111;
											break;
										}
										else {
											v2980 = v3188;
											v2981 = v3111;
											v2982 = v3110;
											v2983 = v3109;
											continue;
										}
									}
									v2970 = v2986;
									v2971 = v2985;
									v2972 = v2984;
								}
								v2662 = v2970;
								v2663 = v2971;
								v2664 = v2972;
							}
							v2617 = v2662;
							v2618 = v2663;
							v2619 = v2664;
						}
						v2456 = v2617;
						v2457 = v2618;
						v2458 = v2619;
					}
					var v3190 = v2458;
					var v3191 = v2457;
					var v3192 = v2456;
					if v74 {
						let v3193 = stack[102u];
						var v3194 = v2456;
						var v3195 = v2457;
						var v3196 = v2458;
						if ((bitcast<f32>(materials_[v66 + 1u].y) > 5e-06f) & (v3193 != 0u)) {
							let v3197 = (signature_[13u].z == 0u);
							let v3198 = signature_[13u].x;
							let v3199 = (v465 + bitcast<f32>(signature_[1u].y));
							let v3200 = bitcast<f32>(signature_[6u].z);
							let v3201 = bitcast<f32>(signature_[6u].w);
							let v3202 = bitcast<f32>(signature_[7u].x);
							let v3203 = bitcast<f32>(signature_[5u].w);
							let v3204 = bitcast<f32>(signature_[6u].x);
							let v3205 = bitcast<f32>(signature_[6u].y);
							let v3206 = (v54 - (bitcast<f32>(signature_[5u].x) - (v3199 * v3203)));
							let v3207 = (v55 - (bitcast<f32>(signature_[5u].y) - (v3199 * v3204)));
							let v3208 = (v56 - (bitcast<f32>(signature_[5u].z) - (v3199 * v3205)));
							let v3209 = (v3203 + ((v3201 * v3208) - (v3202 * v3207)));
							let v3210 = (v3204 + ((v3202 * v3206) - (v3200 * v3208)));
							let v3211 = (v3205 + ((v3200 * v3207) - (v3201 * v3206)));
							let v3212 = (v46 * v47);
							let v3213 = signature_[15u].x;
							let v3214 = signature_[14u].x;
							var v3215 = 0u;
							var v3216 = v2456;
							var v3217 = v2457;
							var v3218 = v2458;
							var v3219 = f32();
							var v3220 = f32();
							var v3221 = f32();
							loop {
								let v3222 = v3215;
								let v3223 = v3216;
								let v3224 = v3217;
								let v3225 = v3218;
								let v3226 = v3222 * 2u;
								let v3227 = stack[v3226 * 4u + 103u];
								let v3228 = bitcast<f32>(v3227);
								let v3229 = stack[v3226 * 4u + 104u];
								let v3230 = bitcast<f32>(v3229);
								let v3231 = stack[v3226 * 4u + 105u];
								let v3232 = bitcast<f32>(v3231);
								let v3233 = stack[v3226 * 4u + 106u];
								let v3234 = bitcast<f32>(v3233);
								let v3235 = stack[v3226 * 4u + 107u];
								let v3236 = bitcast<f32>(v3235);
								let v3237 = stack[v3226 * 4u + 108u];
								let v3238 = (v3237 == 4294967295u);
								let v3239 = (!v3238);
								var v3240 = v3211;
								var v3241 = v3210;
								var v3242 = v3209;
								if (!select(v3238, true, v3197)) {
									let v3243 = v3198 + (v3237 & 4095u) * 27u;
									let v3244 = colliders_[v3243 + 22u];
									let v3245 = colliders_[v3243 + 23u];
									let v3246 = bitcast<f32>(v3245.y);
									let v3247 = bitcast<f32>(v3245.z);
									let v3248 = bitcast<f32>(v3245.w);
									let v3249 = colliders_[v3243 + 21u];
									let v3250 = (v54 - bitcast<f32>(v3249.w));
									let v3251 = (v55 - bitcast<f32>(v3244.x));
									let v3252 = (v56 - bitcast<f32>(v3244.y));
									let v3253 = (bitcast<f32>(v3244.z) + ((v3247 * v3252) - (v3248 * v3251)));
									let v3254 = (bitcast<f32>(v3244.w) + ((v3248 * v3250) - (v3246 * v3252)));
									let v3255 = (bitcast<f32>(v3245.x) + ((v3246 * v3251) - (v3247 * v3250)));
									let v3256 = colliders_[v3243 + 2u];
									var v3257 = 0f;
									var v3258 = 0f;
									var v3259 = 0f;
									if (!(bitcast<f32>(v3256.z) == 0f)) {
										let v3260 = stack[v3226 * 4u + 109u];
										let v3261 = colliders_[v3243 + 19u];
										let v3262 = bitcast<f32>(v3261.z);
										let v3263 = bitcast<f32>(v3261.w);
										let v3264 = colliders_[v3243 + 20u];
										let v3265 = bitcast<f32>(v3264.x);
										let v3266 = (((v3250 * v3262) + (v3251 * v3263)) + (v3252 * v3265));
										let v3267 = bitcast<f32>(v3264.y);
										let v3268 = bitcast<f32>(v3264.z);
										let v3269 = bitcast<f32>(v3264.w);
										let v3270 = (((v3250 * v3267) + (v3251 * v3268)) + (v3252 * v3269));
										let v3271 = colliders_[v3243 + 21u];
										let v3272 = bitcast<f32>(v3271.x);
										let v3273 = bitcast<f32>(v3271.y);
										let v3274 = bitcast<f32>(v3271.z);
										let v3275 = (((v3250 * v3272) + (v3251 * v3273)) + (v3252 * v3274));
										let v3276 = colliders_[v3243 + 2u];
										let v3277 = bitcast<f32>(v3276.w);
										let v3278 = colliders_[v3243];
										let v3279 = ((((v3260 << 12u) | v3237) >> 12u) * 3u);
										let v3280 = v3278.z + v3279;
										let v3281 = pool_[v3280];
										let v3282 = bitcast<f32>(v3281.x);
										let v3283 = bitcast<f32>(v3281.y);
										let v3284 = bitcast<f32>(v3281.z);
										let v3285 = pool_[v3280 + 1u];
										let v3286 = bitcast<f32>(v3285.x);
										let v3287 = bitcast<f32>(v3285.y);
										let v3288 = bitcast<f32>(v3285.z);
										let v3289 = pool_[v3280 + 2u];
										let v3290 = bitcast<f32>(v3289.x);
										let v3291 = bitcast<f32>(v3289.y);
										let v3292 = bitcast<f32>(v3289.z);
										var v3293 = v3282;
										var v3294 = v3283;
										var v3295 = v3284;
										var v3296 = v3286;
										var v3297 = v3287;
										var v3298 = v3288;
										var v3299 = v3290;
										var v3300 = v3291;
										var v3301 = v3292;
										if (!(v3277 == 0f)) {
											let v3302 = colliders_[v3243 + 2u];
											let v3303 = v3302.x + v3279;
											let v3304 = pool_[v3303];
											let v3305 = pool_[v3303 + 1u];
											let v3306 = pool_[v3303 + 2u];
											v3293 = (v3282 - (v3277 * bitcast<f32>(v3304.x)));
											v3294 = (v3283 - (v3277 * bitcast<f32>(v3304.y)));
											v3295 = (v3284 - (v3277 * bitcast<f32>(v3304.z)));
											v3296 = (v3286 - (v3277 * bitcast<f32>(v3305.x)));
											v3297 = (v3287 - (v3277 * bitcast<f32>(v3305.y)));
											v3298 = (v3288 - (v3277 * bitcast<f32>(v3305.z)));
											v3299 = (v3290 - (v3277 * bitcast<f32>(v3306.x)));
											v3300 = (v3291 - (v3277 * bitcast<f32>(v3306.y)));
											v3301 = (v3292 - (v3277 * bitcast<f32>(v3306.z)));
										}
										let v3307 = colliders_[v3243 + 7u];
										let v3308 = colliders_[v3243 + 8u];
										let v3309 = colliders_[v3243 + 9u];
										let v3310 = (((v3266 * bitcast<f32>(v3307.y)) + (v3270 * bitcast<f32>(v3308.x))) + (v3275 * bitcast<f32>(v3308.w)));
										let v3311 = (((v3266 * bitcast<f32>(v3307.z)) + (v3270 * bitcast<f32>(v3308.y))) + (v3275 * bitcast<f32>(v3309.x)));
										let v3312 = (((v3266 * bitcast<f32>(v3307.w)) + (v3270 * bitcast<f32>(v3308.z))) + (v3275 * bitcast<f32>(v3309.y)));
										let v3313 = (v3296 - v3293);
										let v3314 = (v3297 - v3294);
										let v3315 = (v3298 - v3295);
										let v3316 = (v3299 - v3293);
										let v3317 = (v3300 - v3294);
										let v3318 = (v3301 - v3295);
										let v3319 = ((v3314 * v3318) - (v3315 * v3317));
										let v3320 = ((v3315 * v3316) - (v3313 * v3318));
										let v3321 = ((v3313 * v3317) - (v3314 * v3316));
										let v3322 = (v3293 - v3310);
										let v3323 = (v3294 - v3311);
										let v3324 = (v3295 - v3312);
										let v3325 = (v3296 - v3310);
										let v3326 = (v3297 - v3311);
										let v3327 = (v3298 - v3312);
										let v3328 = (v3299 - v3310);
										let v3329 = (v3300 - v3311);
										let v3330 = (v3301 - v3312);
										let v3331 = max(((v3321 * ((v3325 * v3329) - (v3328 * v3326))) + ((v3319 * ((v3326 * v3330) - (v3329 * v3327))) + (v3320 * ((v3328 * v3327) - (v3325 * v3330))))), 1e-30f);
										let v3332 = max(((v3321 * ((v3328 * v3323) - (v3322 * v3329))) + ((v3319 * ((v3329 * v3324) - (v3323 * v3330))) + (v3320 * ((v3322 * v3330) - (v3328 * v3324))))), 1e-30f);
										let v3333 = max(((v3321 * ((v3322 * v3326) - (v3325 * v3323))) + ((v3319 * ((v3323 * v3327) - (v3326 * v3324))) + (v3320 * ((v3325 * v3324) - (v3322 * v3327))))), 1e-30f);
										let v3334 = (1f / (v3333 + (v3331 + v3332)));
										let v3335 = (v3331 * v3334);
										let v3336 = (v3332 * v3334);
										let v3337 = (v3333 * v3334);
										let v3338 = colliders_[v3243 + 2u];
										let v3339 = v3338.x + v3279;
										let v3340 = pool_[v3339];
										let v3341 = pool_[v3339 + 1u];
										let v3342 = pool_[v3339 + 2u];
										let v3343 = ((bitcast<f32>(v3342.x) * v3337) + ((bitcast<f32>(v3340.x) * v3335) + (bitcast<f32>(v3341.x) * v3336)));
										let v3344 = ((bitcast<f32>(v3342.y) * v3337) + ((bitcast<f32>(v3340.y) * v3335) + (bitcast<f32>(v3341.y) * v3336)));
										let v3345 = ((bitcast<f32>(v3342.z) * v3337) + ((bitcast<f32>(v3340.z) * v3335) + (bitcast<f32>(v3341.z) * v3336)));
										let v3346 = colliders_[v3243 + 5u];
										let v3347 = colliders_[v3243 + 6u];
										let v3348 = (((bitcast<f32>(v3346.x) * v3343) + (bitcast<f32>(v3346.w) * v3344)) + (v3345 * bitcast<f32>(v3347.z)));
										let v3349 = (((bitcast<f32>(v3346.y) * v3343) + (bitcast<f32>(v3347.x) * v3344)) + (v3345 * bitcast<f32>(v3347.w)));
										let v3350 = (((bitcast<f32>(v3346.z) * v3343) + (bitcast<f32>(v3347.y) * v3344)) + (v3345 * bitcast<f32>(v3307.x)));
										v3257 = (((v3265 * v3348) + (v3269 * v3349)) + (v3274 * v3350));
										v3258 = (((v3263 * v3348) + (v3268 * v3349)) + (v3273 * v3350));
										v3259 = (((v3262 * v3348) + (v3267 * v3349)) + (v3272 * v3350));
									}
									v3240 = (v3255 + v3257);
									v3241 = (v3254 + v3258);
									v3242 = (v3253 + v3259);
								}
								let v3351 = (((v3228 * (v3225 - v3242)) + (v3230 * (v3224 - v3241))) + (v3232 * (v3223 - v3240)));
								var v3352 = v3225;
								var v3353 = v3224;
								var v3354 = v3223;
								if (!((materials_[v66 + 4u].x != 0u) | (v3351 <= 0f))) {
									var v3355 = v3238;
									if v3239 {
										let v3356 = v3198 + v3237 * 27u;
										let v3357 = colliders_[v3356 + 24u];
										v3355 = (!(bitcast<f32>(v3357.x) >= 0f));
									}
									var v3358 = v3223;
									var v3359 = v3224;
									var v3360 = v3225;
									if v3355 {
										let v3361 = ((v465 * (((v3236 * min(max(((1.6f - (v3234 / v47)) * 1.3333334f), 0f), 1f)) * 3e+01f) * bitcast<f32>(materials_[v66 + 1u].y))) / v3212);
										let v3362 = (v3361 / (v3361 + 1f));
										let v3363 = (bitcast<f32>(materials_[v66 + 1u].x) * (v3362 * (-v3351)));
										let v3364 = (v3228 * v3363);
										let v3365 = (v3230 * v3363);
										let v3366 = (v3232 * v3363);
										var v3367 = false;
										if v3239 {
											let v3368 = v3198 + v3237 * 27u;
											let v3369 = colliders_[v3368 + 24u];
											let v3370 = bitcast<f32>(v3369.z);
											if (!(v3370 == 0f)) {
												if (!(((v3366 * v3366) + ((v3364 * v3364) + (v3365 * v3365))) == 0f)) {
													let v3371 = colliders_[v3368 + 21u];
													let v3372 = colliders_[v3368 + 22u];
													let v3373 = (v54 - bitcast<f32>(v3371.w));
													let v3374 = (v55 - bitcast<f32>(v3372.x));
													let v3375 = (v56 - bitcast<f32>(v3372.y));
													let v3376 = (1f / v3370);
													let v3377 = (v3376 * ((v3365 * v3375) - (v3366 * v3374)));
													let v3378 = (v3376 * ((v3366 * v3373) - (v3364 * v3375)));
													let v3379 = (v3376 * ((v3364 * v3374) - (v3365 * v3373)));
													let v3380 = v3213 * 2u + v3237 * 31u;
													let v3381 = wide_from_float(min(max((v3364 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v3382 = u32(atomicAdd(&impulse_sums_[v3380 * 2u], i32(v3381.x)));
													let v3383 = (u32((v3382 > (v3381.x ^ 4294967295u))) + vec2u(v3381.y >> 0u, 0u).x);
													if (v3383 != 0u) {
														atomicAdd(&impulse_sums_[v3380 * 2u + 1u], i32(v3383));
													}
													let v3384 = wide_from_float(min(max((v3365 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v3385 = u32(atomicAdd(&impulse_sums_[v3380 * 2u + 2u], i32(v3384.x)));
													let v3386 = (u32((v3385 > (v3384.x ^ 4294967295u))) + vec2u(v3384.y >> 0u, 0u).x);
													if (v3386 != 0u) {
														atomicAdd(&impulse_sums_[v3380 * 2u + 3u], i32(v3386));
													}
													let v3387 = wide_from_float(min(max((v3366 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v3388 = u32(atomicAdd(&impulse_sums_[v3380 * 2u + 4u], i32(v3387.x)));
													let v3389 = (u32((v3388 > (v3387.x ^ 4294967295u))) + vec2u(v3387.y >> 0u, 0u).x);
													if (v3389 != 0u) {
														atomicAdd(&impulse_sums_[v3380 * 2u + 5u], i32(v3389));
													}
													let v3390 = wide_from_float(min(max((v3377 * 16777216f), (-1e+15f)), 1e+15f));
													let v3391 = u32(atomicAdd(&impulse_sums_[v3380 * 2u + 6u], i32(v3390.x)));
													let v3392 = (u32((v3391 > (v3390.x ^ 4294967295u))) + vec2u(v3390.y >> 0u, 0u).x);
													if (v3392 != 0u) {
														atomicAdd(&impulse_sums_[v3380 * 2u + 7u], i32(v3392));
													}
													let v3393 = wide_from_float(min(max((v3378 * 16777216f), (-1e+15f)), 1e+15f));
													let v3394 = u32(atomicAdd(&impulse_sums_[v3380 * 2u + 8u], i32(v3393.x)));
													let v3395 = (u32((v3394 > (v3393.x ^ 4294967295u))) + vec2u(v3393.y >> 0u, 0u).x);
													if (v3395 != 0u) {
														atomicAdd(&impulse_sums_[v3380 * 2u + 9u], i32(v3395));
													}
													let v3396 = wide_from_float(min(max((v3379 * 16777216f), (-1e+15f)), 1e+15f));
													let v3397 = u32(atomicAdd(&impulse_sums_[v3380 * 2u + 10u], i32(v3396.x)));
													let v3398 = (u32((v3397 > (v3396.x ^ 4294967295u))) + vec2u(v3396.y >> 0u, 0u).x);
													if (v3398 != 0u) {
														atomicAdd(&impulse_sums_[v3380 * 2u + 11u], i32(v3398));
													}
												}
											}
											let v3399 = colliders_[v3368 + 24u];
											v3367 = (v3399.w != 4294967295u);
										}
										if ((v3362 > 0.01f) & v3367) {
											let v3400 = (v3362 * bitcast<f32>(materials_[v66 + 1u].x));
											let v3401 = v3198 + v3237 * 27u;
											let v3402 = colliders_[v3401 + 24u];
											if (v3402.w != 4294967295u) {
												let v3403 = v3214 * 2u + v3402.w * 77u;
												let v3404 = bodies_[v3403 + 4u];
												let v3405 = bodies_[v3403 + 5u];
												let v3406 = (v54 - bitcast<f32>(v3404.y));
												let v3407 = (v55 - bitcast<f32>(v3405.x));
												let v3408 = (v56 - bitcast<f32>(v3405.y));
												let v3409 = ((v3232 * v3407) - (v3230 * v3408));
												let v3410 = ((v3228 * v3408) - (v3232 * v3406));
												let v3411 = ((v3230 * v3406) - (v3228 * v3407));
												let v3412 = bodies_[v3403 + 66u];
												let v3413 = bodies_[v3403 + 67u];
												let v3414 = bodies_[v3403 + 68u];
												let v3415 = bodies_[v3403 + 69u];
												let v3416 = bodies_[v3403 + 70u];
												let v3417 = ((v3409 * (((bitcast<f32>(v3412.y) * v3409) + (v3410 * bitcast<f32>(v3414.x))) + (v3411 * bitcast<f32>(v3415.y)))) + (v3410 * (((bitcast<f32>(v3413.x) * v3409) + (v3410 * bitcast<f32>(v3414.y))) + (v3411 * bitcast<f32>(v3416.x)))));
												let v3418 = v3213 * 2u + v3237 * 31u;
												let v3419 = ((v3400 * (bitcast<f32>(v3412.x) + (v3417 + (v3411 * (((v3409 * bitcast<f32>(v3413.y)) + (v3410 * bitcast<f32>(v3415.x))) + (v3411 * bitcast<f32>(v3416.y))))))) * 16777216f);
												let v3420 = wide_from_float(min(max(v3419, (-1e+15f)), 1e+15f));
												let v3421 = u32(atomicAdd(&impulse_sums_[v3418 * 2u + 12u], i32(v3420.x)));
												let v3422 = (u32((v3421 > (v3420.x ^ 4294967295u))) + vec2u(v3420.y >> 0u, 0u).x);
												if (v3422 != 0u) {
													atomicAdd(&impulse_sums_[v3418 * 2u + 13u], i32(v3422));
												}
												let v3423 = wide_from_float(min(max((v3400 * 16777216f), (-1e+15f)), 1e+15f));
												let v3424 = u32(atomicAdd(&impulse_sums_[v3418 * 2u + 14u], i32(v3423.x)));
												let v3425 = (u32((v3424 > (v3423.x ^ 4294967295u))) + vec2u(v3423.y >> 0u, 0u).x);
												if (v3425 != 0u) {
													atomicAdd(&impulse_sums_[v3418 * 2u + 15u], i32(v3425));
												}
											}
										}
										let v3426 = (v3351 * v3362);
										v3358 = (v3223 - (v3232 * v3426));
										v3359 = (v3224 - (v3230 * v3426));
										v3360 = (v3225 - (v3228 * v3426));
									}
									v3352 = v3360;
									v3353 = v3359;
									v3354 = v3358;
								}
								let v3427 = (v3222 + 1u);
								let v3428 = stack[102u];
								if (v3427 >= v3428) {
									v3219 = v3352;
									v3220 = v3353;
									v3221 = v3354;
									break;
								}
								else {
									v3215 = v3427;
									v3216 = v3354;
									v3217 = v3353;
									v3218 = v3352;
									continue;
								}
							}
							v3194 = v3221;
							v3195 = v3220;
							v3196 = v3219;
						}
						v3190 = v3196;
						v3191 = v3195;
						v3192 = v3194;
					}
					v473 = v3192;
					v474 = v3191;
					v475 = v3190;
					v476 = false;
				}
				var v3429 = v473;
				var v3430 = v474;
				var v3431 = v475;
				if v476 {
					var v3432 = f32();
					var v3433 = f32();
					var v3434 = true;
					if (!(v375 > 0f)) {
						let v3435 = (v58 * 2f);
						let v3436 = ((v3435 * v369) - v373);
						let v3437 = ((v3435 * v368) - v372);
						let v3438 = ((v3435 * v367) - v371);
						let v3439 = (v50 * v50);
						let v3440 = (1f / v3439);
						let v3441 = bitcast<f32>(signature_[1u].w);
						let v3442 = bitcast<f32>(signature_[2u].x);
						let v3443 = bitcast<f32>(signature_[2u].y);
						let v3444 = (((v380 - (sqrt(((v3436 * v3436) + ((v3438 * v3438) + (v3437 * v3437)))) * 2f)) - ((v3440 * (bitcast<f32>(signature_[18u].y) * 2f)) / v47)) - (max((v380 - (v3440 * ((v47 * 12f) * sqrt((((v3441 * v3441) + (v3442 * v3442)) + (v3443 * v3443)))))), 0f) * 0.11f));
						v3432 = ((min(max((2f - (sqrt(((v369 * v369) + ((v368 * v368) + (v367 * v367)))) * 6.6666665f)), 0f), 1f) * 0.95f) * max(v3444, 0f));
						v3433 = v3439;
						v3434 = false;
					}
					var v3445 = v3433;
					var v3446 = v3432;
					if v3434 {
						v3445 = (v50 * v50);
						v3446 = (min((0.4f / (sqrt(((v369 * v369) + ((v368 * v368) + (v367 * v367)))) + 1e-06f)), 1f) * (-v375));
					}
					let v3447 = (v3446 * 2f);
					let v3448 = (v365 * ((v3445 * v48) * v465));
					v3429 = (v64 + (v472 + (v3448 * ((v369 * v3447) - v373))));
					v3430 = (v63 + (v471 + (v3448 * ((v368 * v3447) - v372))));
					v3431 = (v62 + (v470 + (v3448 * ((v367 * v3447) - v371))));
				}
				var v3449 = v3429;
				var v3450 = v3430;
				var v3451 = v3431;
				if (!select(v381, true, (signature_[22u].y != 0u))) {
					let v3452 = neighbor_count_[v38];
					var v3453 = v3431;
					var v3454 = v3430;
					var v3455 = v3429;
					if (v3452 == 4294967295u) {
						let v3456 = signature_[23u].x;
						let v3457 = v3456 + v34;
						let v3458 = point_[v3457];
						let v3459 = (v3458.w + 2654435769u);
						let v3460 = (((v3459 >> 16u) ^ v3459) * 2246822507u);
						let v3461 = (((v3460 >> 13u) ^ v3460) * 3266489909u);
						let v3462 = ((v3461 >> 16u) ^ v3461);
						let v3463 = ((v46 * 3e+01f) * 0.577f);
						let v3464 = (v3463 * ((f32((v3462 & 1023u)) + (-511.5f)) * 0.001953125f));
						let v3465 = (v3463 * ((f32(((v3462 >> 10u) & 1023u)) + (-511.5f)) * 0.001953125f));
						let v3466 = (v3463 * ((f32(((v3461 >> 20u) & 1023u)) + (-511.5f)) * 0.001953125f));
						let v3467 = min(max((1f - (((v3429 * v3466) + ((v3431 * v3464) + (v3430 * v3465))) / max(((v3466 * v3466) + ((v3464 * v3464) + (v3465 * v3465))), 1e-30f))), 0f), 1f);
						v3453 = (v3431 + (v3464 * v3467));
						v3454 = (v3430 + (v3465 * v3467));
						v3455 = (v3429 + (v3466 * v3467));
					}
					let v3468 = (v54 + (v465 * v3453));
					let v3469 = (v55 + (v465 * v3454));
					let v3470 = (v56 + (v465 * v3455));
					let v3471 = bitcast<f32>(signature_[1u].y);
					let v3472 = (v46 * 0.98f);
					var v3473 = v3470;
					var v3474 = v3469;
					var v3475 = v3468;
					var v3476 = v3455;
					var v3477 = v3454;
					var v3478 = v3453;
					if v384 {
						let v3479 = bitcast<f32>(signature_[6u].z);
						let v3480 = bitcast<f32>(signature_[6u].w);
						let v3481 = bitcast<f32>(signature_[7u].x);
						let v3482 = (((v3479 * v3479) + (v3480 * v3480)) + (v3481 * v3481));
						var v3483 = f32();
						var v3484 = f32();
						var v3485 = f32();
						var v3486 = f32();
						var v3487 = f32();
						var v3488 = f32();
						var v3489 = f32();
						var v3490 = f32();
						var v3491 = f32();
						var v3492 = true;
						if (!((abs(v3471) * v3482) < 1e-20f)) {
							let v3493 = sqrt(v3482);
							let v3494 = (v3493 * (-v3471));
							let v3495 = (1f / v3493);
							let v3496 = (v3479 * v3495);
							let v3497 = (v3480 * v3495);
							let v3498 = (v3481 * v3495);
							let v3499 = (abs(v3494) < 0.03f);
							var v3500 = f32();
							var v3501 = true;
							if (!v3499) {
								v3500 = sin(v3494);
								v3501 = false;
							}
							var v3502 = v3500;
							if v3501 {
								v3502 = (v3494 * (1f - ((v3494 * v3494) / 6f)));
							}
							let v3503 = select((1f - cos(v3494)), (v3494 * (v3502 * 0.5f)), v3499);
							let v3504 = bitcast<f32>(signature_[2u].w);
							let v3505 = bitcast<f32>(signature_[3u].x);
							let v3506 = bitcast<f32>(signature_[3u].y);
							let v3507 = ((v3497 * v3506) - (v3498 * v3505));
							let v3508 = ((v3498 * v3504) - (v3496 * v3506));
							let v3509 = ((v3496 * v3505) - (v3497 * v3504));
							let v3510 = bitcast<f32>(signature_[3u].z);
							let v3511 = bitcast<f32>(signature_[3u].w);
							let v3512 = bitcast<f32>(signature_[4u].x);
							let v3513 = ((v3497 * v3512) - (v3498 * v3511));
							let v3514 = ((v3498 * v3510) - (v3496 * v3512));
							let v3515 = ((v3496 * v3511) - (v3497 * v3510));
							let v3516 = bitcast<f32>(signature_[4u].y);
							let v3517 = bitcast<f32>(signature_[4u].z);
							let v3518 = bitcast<f32>(signature_[4u].w);
							let v3519 = ((v3497 * v3518) - (v3498 * v3517));
							let v3520 = ((v3498 * v3516) - (v3496 * v3518));
							let v3521 = ((v3496 * v3517) - (v3497 * v3516));
							v3483 = ((v3518 + (v3502 * v3521)) + (v3503 * ((v3496 * v3520) - (v3497 * v3519))));
							v3484 = ((v3517 + (v3502 * v3520)) + (v3503 * ((v3498 * v3519) - (v3496 * v3521))));
							v3485 = ((v3516 + (v3502 * v3519)) + (v3503 * ((v3497 * v3521) - (v3498 * v3520))));
							v3486 = ((v3512 + (v3502 * v3515)) + (v3503 * ((v3496 * v3514) - (v3497 * v3513))));
							v3487 = ((v3511 + (v3502 * v3514)) + (v3503 * ((v3498 * v3513) - (v3496 * v3515))));
							v3488 = ((v3510 + (v3502 * v3513)) + (v3503 * ((v3497 * v3515) - (v3498 * v3514))));
							v3489 = ((v3504 + (v3502 * v3507)) + (v3503 * ((v3497 * v3509) - (v3498 * v3508))));
							v3490 = ((v3505 + (v3502 * v3508)) + (v3503 * ((v3498 * v3507) - (v3496 * v3509))));
							v3491 = ((v3506 + (v3502 * v3509)) + (v3503 * ((v3496 * v3508) - (v3497 * v3507))));
							v3492 = false;
						}
						var v3522 = v3491;
						var v3523 = v3490;
						var v3524 = v3489;
						var v3525 = v3488;
						var v3526 = v3487;
						var v3527 = v3486;
						var v3528 = v3485;
						var v3529 = v3484;
						var v3530 = v3483;
						if v3492 {
							v3522 = bitcast<f32>(signature_[3u].y);
							v3523 = bitcast<f32>(signature_[3u].x);
							v3524 = bitcast<f32>(signature_[2u].w);
							v3525 = bitcast<f32>(signature_[3u].z);
							v3526 = bitcast<f32>(signature_[3u].w);
							v3527 = bitcast<f32>(signature_[4u].x);
							v3528 = bitcast<f32>(signature_[4u].y);
							v3529 = bitcast<f32>(signature_[4u].z);
							v3530 = bitcast<f32>(signature_[4u].w);
						}
						let v3531 = bitcast<f32>(signature_[5u].w);
						let v3532 = bitcast<f32>(signature_[6u].x);
						let v3533 = bitcast<f32>(signature_[6u].y);
						let v3534 = (bitcast<f32>(signature_[5u].x) - (v3471 * v3531));
						let v3535 = (bitcast<f32>(signature_[5u].y) - (v3471 * v3532));
						let v3536 = (bitcast<f32>(signature_[5u].z) - (v3471 * v3533));
						let v3537 = (v3468 - v3534);
						let v3538 = (v3469 - v3535);
						let v3539 = (v3470 - v3536);
						let v3540 = (((v3524 * v3537) + (v3523 * v3538)) + (v3522 * v3539));
						let v3541 = (((v3525 * v3537) + (v3526 * v3538)) + (v3527 * v3539));
						let v3542 = (((v3528 * v3537) + (v3529 * v3538)) + (v3530 * v3539));
						let v3543 = max((bitcast<f32>(signature_[7u].y) - v3472), 0f);
						let v3544 = max((bitcast<f32>(signature_[7u].z) - v3472), 0f);
						let v3545 = max((bitcast<f32>(signature_[7u].w) - v3472), 0f);
						var v3546 = v3470;
						var v3547 = v3469;
						var v3548 = v3468;
						var v3549 = v3455;
						var v3550 = v3454;
						var v3551 = v3453;
						if ((!(abs(v3542) <= v3545)) | ((!(abs(v3540) <= v3543)) | (!(abs(v3541) <= v3544)))) {
							let v3552 = min(max(v3540, (-v3543)), v3543);
							let v3553 = min(max(v3541, (-v3544)), v3544);
							let v3554 = min(max(v3542, (-v3545)), v3545);
							let v3555 = ((v3528 * v3554) + ((v3524 * v3552) + (v3525 * v3553)));
							let v3556 = ((v3529 * v3554) + ((v3523 * v3552) + (v3526 * v3553)));
							let v3557 = ((v3530 * v3554) + ((v3522 * v3552) + (v3527 * v3553)));
							let v3558 = (v3531 + ((v3480 * v3557) - (v3481 * v3556)));
							let v3559 = (v3532 + ((v3481 * v3555) - (v3479 * v3557)));
							let v3560 = (v3533 + ((v3479 * v3556) - (v3480 * v3555)));
							let v3561 = (v3453 - v3558);
							let v3562 = (v3454 - v3559);
							let v3563 = (v3455 - v3560);
							let v3564 = (select((-0f), 1f, (v3552 == v3540)) * ((v3522 * v3563) + ((v3524 * v3561) + (v3523 * v3562))));
							let v3565 = (select((-0f), 1f, (v3553 == v3541)) * ((v3527 * v3563) + ((v3525 * v3561) + (v3526 * v3562))));
							let v3566 = (select((-0f), 1f, (v3554 == v3542)) * ((v3530 * v3563) + ((v3528 * v3561) + (v3529 * v3562))));
							v3546 = (v3536 + v3557);
							v3547 = (v3535 + v3556);
							v3548 = (v3534 + v3555);
							v3549 = (v3560 + ((v3530 * v3566) + ((v3522 * v3564) + (v3527 * v3565))));
							v3550 = (v3559 + ((v3529 * v3566) + ((v3523 * v3564) + (v3526 * v3565))));
							v3551 = (v3558 + ((v3528 * v3566) + ((v3524 * v3564) + (v3525 * v3565))));
						}
						v3473 = v3546;
						v3474 = v3547;
						v3475 = v3548;
						v3476 = v3549;
						v3477 = v3550;
						v3478 = v3551;
					}
					var v3567 = true;
					if v451 {
						let v3568 = (v3475 - v54);
						let v3569 = (v3474 - v55);
						let v3570 = (v3473 - v56);
						let v3571 = v450 * 2u + v34;
						let v3572 = nearby_[v3571];
						let v3573 = (bitcast<f32>(v3572.y) - sqrt((((v3568 * v3568) + (v3569 * v3569)) + (v3570 * v3570))));
						var v3574 = true;
						if (!(v3573 > (v46 * select(3.2f, 2.5f, (signature_[9u].x == 0u))))) {
							let v3575 = signature_[24u].x;
							let v3576 = u32(atomicAdd(&state_[v33 * 4u + 5u], u32(1u)));
							let v3577 = v3575 * 4u + v3576;
							near_colliders_[v3577] = v34;
							v3574 = false;
						}
						var v3578 = false;
						if v3574 {
							nearby_[v3571].y = bitcast<u32>(v3573);
							v3578 = true;
						}
						v3567 = v3578;
					}
					var v3579 = v3453;
					var v3580 = v3454;
					var v3581 = v3455;
					if v3567 {
						let v3582 = signature_[23u].x;
						let v3583 = v3582 + v34;
						point_[v3583].x = bitcast<u32>(v3475);
						point_[v3583].y = bitcast<u32>(v3474);
						point_[v3583].z = bitcast<u32>(v3473);
						v3579 = v3478;
						v3580 = v3477;
						v3581 = v3476;
					}
					v3449 = min(max(v3581, (-1e+15f)), 1e+15f);
					v3450 = min(max(v3580, (-1e+15f)), 1e+15f);
					v3451 = min(max(v3579, (-1e+15f)), 1e+15f);
				}
				v40 = v61.w;
				v41 = v3449;
				v42 = v3450;
				v43 = v3451;
				v44 = true;
				v45 = false;
			}
			var v3584 = v40;
			var v3585 = v41;
			var v3586 = v42;
			var v3587 = v43;
			var v3588 = v44;
			if v45 {
				var v3589 = u32();
				var v3590 = v44;
				if (signature_[19u].z < 2u) {
					let v3591 = signature_[24u].z;
					let v3592 = v3591 + v34;
					let v3593 = motion_[v3592];
					v3589 = v3593.w;
					v3590 = true;
				}
				v3584 = v3589;
				v3585 = 0f;
				v3586 = 0f;
				v3587 = 0f;
				v3588 = v3590;
			}
			if v3588 {
				let v3594 = signature_[25u].x;
				let v3595 = v3594 + v34;
				motion_next_[v3595] = vec4u(bitcast<u32>(v3587), bitcast<u32>(v3586), bitcast<u32>(v3585), v3584);
			}
		}
	}
}
