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
		let v44 = signature_[19u].z;
		let v45 = signature_[20u].x;
		let v46 = signature_[20u].z;
		let v47 = signature_[22u].x;
		let v48 = signature_[22u].z;
		let v49 = signature_[23u].x;
		let v50 = signature_[24u].z;
		let v51 = signature_[25u].x;
		let v52 = state_[v48];
		if (v6 < v52.x) {
			let v53 = signature_[16u].z;
			let v54 = v53 * 4u + v6;
			let v55 = neighbor_count_[v54];
			var v56 = u32();
			var v57 = f32();
			var v58 = f32();
			var v59 = f32();
			var v60 = false;
			var v61 = true;
			if ((v55 & 3221225472u) != 1073741824u) {
				let v62 = (v7 * 2f);
				let v63 = (1f / v62);
				let v64 = (v63 * 0.43478262f);
				let v65 = v45 + v6;
				let v66 = pressure_point_[v65];
				let v67 = bitcast<f32>(v66.x);
				let v68 = bitcast<f32>(v66.y);
				let v69 = bitcast<f32>(v66.z);
				let v70 = bitcast<f32>(v66.w);
				let v71 = (v70 * min(max(((v70 * 4f) + 3f), 0f), 1f));
				let v72 = v50 + v6;
				let v73 = motion_[v72];
				let v74 = bitcast<f32>(v73.x);
				let v75 = bitcast<f32>(v73.y);
				let v76 = bitcast<f32>(v73.z);
				let v77 = v36 + ((v73.w >> 24u) & 15u) * 6u;
				let v78 = v46 * 2u + v6;
				let v79 = density_state_[v78];
				let v80 = bitcast<f32>(v79.y);
				let v81 = max(bitcast<f32>(v79.x), 1f);
				let v82 = (signature_[22u].y == 0u);
				let v83 = select(0f, (1f / (v81 * v81)), v82);
				let v84 = select(0.07846711f, 0.05230768f, (v13 == 0u));
				let v85 = select((v55 & 1073741823u), 0u, (v55 == 4294967295u));
				let v86 = v39 + v6;
				let v87 = neighbors_[v86 * 4u];
				let v88 = neighbors_[v86 * 4u + 1u];
				let v89 = neighbors_[v86 * 4u + 2u];
				let v90 = neighbors_[v86 * 4u + 3u];
				let v91 = (v41 > 2097152u);
				var v92 = 0u;
				if v91 {
					let v93 = v39 + u32(i32(((v41 << 2u) * ((v40 + 5u) / 6u))) >> 2u);
					let v94 = v93 * 4u + v6;
					let v95 = neighbors_[v94];
					v92 = v95;
				}
				var v96 = 0f;
				var v97 = 0f;
				var v98 = 0f;
				var v99 = 0f;
				var v100 = 0f;
				var v101 = 0f;
				if (v85 != 0u) {
					let v102 = (((v40 + 5u) / 6u) << 2u);
					let v103 = (v62 * (v62 * 1e-06f));
					let v104 = (((v85 + 4294967295u) / 6u) + 1u);
					let v105 = v39 * 4u + v6;
					var v106 = v87;
					var v107 = v88;
					var v108 = v89;
					var v109 = v90;
					var v110 = 0u;
					var v111 = 1u;
					var v112 = v92;
					var v113 = 0f;
					var v114 = 0f;
					var v115 = 0f;
					var v116 = 0f;
					var v117 = 0f;
					var v118 = 0f;
					var v119 = f32();
					var v120 = f32();
					var v121 = f32();
					var v122 = f32();
					var v123 = f32();
					var v124 = f32();
					loop {
						let v125 = v106;
						let v126 = v107;
						let v127 = v108;
						let v128 = v109;
						let v129 = v110;
						let v130 = v111;
						let v131 = v112;
						let v132 = v113;
						let v133 = v114;
						let v134 = v115;
						let v135 = v116;
						let v136 = v117;
						let v137 = v118;
						let v138 = (v125 & 2097151u);
						let v139 = (rotate_in(v126, v125, 11u) & 2097151u);
						let v140 = (v126 >> 10u);
						let v141 = (v127 & 2097151u);
						let v142 = (rotate_in(v128, v127, 11u) & 2097151u);
						let v143 = (v128 >> 10u);
						var v144 = v138;
						var v145 = v139;
						var v146 = v140;
						var v147 = v141;
						var v148 = v142;
						var v149 = v143;
						if (v131 != 0u) {
							v144 = (((v131 << 21u) & 31457280u) | v138);
							v145 = (((v131 << 17u) & 31457280u) | v139);
							v146 = (((v131 << 13u) & 31457280u) | v140);
							v147 = (((v131 << 9u) & 31457280u) | v141);
							v148 = (((v131 << 5u) & 31457280u) | v142);
							v149 = (((v131 << 1u) & 31457280u) | v143);
						}
						let v150 = (v129 + 6u);
						var v151 = v125;
						var v152 = v126;
						var v153 = v127;
						var v154 = v128;
						var v155 = v131;
						if (v150 < v85) {
							let v156 = v86 + (v130 * v41);
							let v157 = neighbors_[v156 * 4u];
							let v158 = neighbors_[v156 * 4u + 1u];
							let v159 = neighbors_[v156 * 4u + 2u];
							let v160 = neighbors_[v156 * 4u + 3u];
							var v161 = 0u;
							if v91 {
								let v162 = v105 + ((v130 + v102) * v41);
								let v163 = neighbors_[v162];
								v161 = v163;
							}
							v151 = v157;
							v152 = v158;
							v153 = v159;
							v154 = v160;
							v155 = v161;
						}
						let v164 = v45 + v144;
						let v165 = pressure_point_[v164];
						let v166 = (bitcast<f32>(v165.x) - v67);
						let v167 = (bitcast<f32>(v165.y) - v68);
						let v168 = (bitcast<f32>(v165.z) - v69);
						let v169 = min(max((1f - (v64 * sqrt(((v166 * v166) + ((v167 * v167) + (v103 + (v168 * v168))))))), 0f), 1f);
						let v170 = (0.5f - v169);
						let v171 = ((v170 * ((v170 * ((v170 * ((v170 * ((v170 * ((v170 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v172 = ((v169 * v169) * v171);
						let v173 = (bitcast<f32>(v165.w) * v172);
						let v174 = v45 + v145;
						let v175 = pressure_point_[v174];
						let v176 = (bitcast<f32>(v175.x) - v67);
						let v177 = (bitcast<f32>(v175.y) - v68);
						let v178 = (bitcast<f32>(v175.z) - v69);
						let v179 = min(max((1f - (v64 * sqrt(((v176 * v176) + ((v177 * v177) + (v103 + (v178 * v178))))))), 0f), 1f);
						let v180 = (0.5f - v179);
						let v181 = ((v180 * ((v180 * ((v180 * ((v180 * ((v180 * ((v180 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v182 = ((v179 * v179) * v181);
						let v183 = (bitcast<f32>(v175.w) * v182);
						let v184 = v45 + v146;
						let v185 = pressure_point_[v184];
						let v186 = (bitcast<f32>(v185.x) - v67);
						let v187 = (bitcast<f32>(v185.y) - v68);
						let v188 = (bitcast<f32>(v185.z) - v69);
						let v189 = min(max((1f - (v64 * sqrt(((v186 * v186) + ((v187 * v187) + (v103 + (v188 * v188))))))), 0f), 1f);
						let v190 = (0.5f - v189);
						let v191 = ((v190 * ((v190 * ((v190 * ((v190 * ((v190 * ((v190 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v192 = ((v189 * v189) * v191);
						let v193 = (bitcast<f32>(v185.w) * v192);
						let v194 = v45 + v147;
						let v195 = pressure_point_[v194];
						let v196 = (bitcast<f32>(v195.x) - v67);
						let v197 = (bitcast<f32>(v195.y) - v68);
						let v198 = (bitcast<f32>(v195.z) - v69);
						let v199 = min(max((1f - (v64 * sqrt(((v196 * v196) + ((v197 * v197) + (v103 + (v198 * v198))))))), 0f), 1f);
						let v200 = (0.5f - v199);
						let v201 = ((v200 * ((v200 * ((v200 * ((v200 * ((v200 * ((v200 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v202 = ((v199 * v199) * v201);
						let v203 = (bitcast<f32>(v195.w) * v202);
						let v204 = v45 + v148;
						let v205 = pressure_point_[v204];
						let v206 = (bitcast<f32>(v205.x) - v67);
						let v207 = (bitcast<f32>(v205.y) - v68);
						let v208 = (bitcast<f32>(v205.z) - v69);
						let v209 = min(max((1f - (v64 * sqrt(((v206 * v206) + ((v207 * v207) + (v103 + (v208 * v208))))))), 0f), 1f);
						let v210 = (0.5f - v209);
						let v211 = ((v210 * ((v210 * ((v210 * ((v210 * ((v210 * ((v210 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v212 = ((v209 * v209) * v211);
						let v213 = (bitcast<f32>(v205.w) * v212);
						let v214 = v45 + v149;
						let v215 = pressure_point_[v214];
						let v216 = (bitcast<f32>(v215.x) - v67);
						let v217 = (bitcast<f32>(v215.y) - v68);
						let v218 = (bitcast<f32>(v215.z) - v69);
						let v219 = min(max((1f - (v64 * sqrt(((v216 * v216) + ((v217 * v217) + (v103 + (v218 * v218))))))), 0f), 1f);
						let v220 = (0.5f - v219);
						let v221 = ((v220 * ((v220 * ((v220 * ((v220 * ((v220 * ((v220 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v222 = ((v219 * v219) * v221);
						let v223 = ((((((v132 + (v166 * v172)) + (v176 * v182)) + (v186 * v192)) + (v196 * v202)) + (v206 * v212)) + (v216 * v222));
						let v224 = ((((((v133 + (v167 * v172)) + (v177 * v182)) + (v187 * v192)) + (v197 * v202)) + (v207 * v212)) + (v217 * v222));
						let v225 = ((((((v134 + (v168 * v172)) + (v178 * v182)) + (v188 * v192)) + (v198 * v202)) + (v208 * v212)) + (v218 * v222));
						let v226 = (bitcast<f32>(v215.w) * v222);
						let v227 = ((((((v135 + (v166 * v173)) + (v176 * v183)) + (v186 * v193)) + (v196 * v203)) + (v206 * v213)) + (v216 * v226));
						let v228 = ((((((v136 + (v167 * v173)) + (v177 * v183)) + (v187 * v193)) + (v197 * v203)) + (v207 * v213)) + (v217 * v226));
						let v229 = ((((((v137 + (v168 * v173)) + (v178 * v183)) + (v188 * v193)) + (v198 * v203)) + (v208 * v213)) + (v218 * v226));
						if (v130 == v104) {
							v119 = v223;
							v120 = v224;
							v121 = v225;
							v122 = v227;
							v123 = v228;
							v124 = v229;
							break;
						}
						else {
							v106 = v151;
							v107 = v152;
							v108 = v153;
							v109 = v154;
							v110 = v150;
							v111 = (v130 + 1u);
							v112 = v155;
							v113 = v223;
							v114 = v224;
							v115 = v225;
							v116 = v227;
							v117 = v228;
							v118 = v229;
							continue;
						}
					}
					v96 = v119;
					v97 = v120;
					v98 = v121;
					v99 = v122;
					v100 = v123;
					v101 = v124;
				}
				let v230 = (v63 * v84);
				let v231 = (v230 * v96);
				let v232 = (v230 * v97);
				let v233 = (v230 * v98);
				let v234 = ((v230 * v99) + (v71 * v231));
				let v235 = ((v230 * v100) + (v71 * v232));
				let v236 = ((v230 * v101) + (v71 * v233));
				let v237 = (min(v71, v80) - (abs((v71 - v80)) * 0.7f));
				var v238 = 0f;
				if ((v73.w & 1073741824u) != 0u) {
					v238 = min(max((min((v80 * (-1.5f)), 0.008f) - v80), 0f), min((min(((v7 * 4e+02f) * sqrt((((v10 * v10) + (v11 * v11)) + (v12 * v12)))), 101f) / (v42 * v42)), 0.07f));
				}
				let v239 = (v7 * 3.2f);
				let v240 = (v35 != 0u);
				var v241 = 0u;
				if v240 {
					let v242 = (v8 + v9);
					let v243 = (((v29 * v29) + (v30 * v30)) + (v31 * v31));
					var v244 = v22;
					var v245 = v21;
					var v246 = v20;
					var v247 = v19;
					var v248 = v18;
					var v249 = v17;
					var v250 = v14;
					var v251 = v15;
					var v252 = v16;
					if (!((abs(v242) * v243) < 1e-20f)) {
						let v253 = sqrt(v243);
						let v254 = (v253 * (-v242));
						let v255 = (1f / v253);
						let v256 = (v29 * v255);
						let v257 = (v30 * v255);
						let v258 = (v31 * v255);
						let v259 = (abs(v254) < 0.03f);
						var v260 = f32();
						var v261 = true;
						if (!v259) {
							v260 = sin(v254);
							v261 = false;
						}
						var v262 = v260;
						if v261 {
							v262 = (v254 * (1f - ((v254 * v254) / 6f)));
						}
						let v263 = select((1f - cos(v254)), (v254 * (v262 * 0.5f)), v259);
						let v264 = ((v16 * v257) - (v15 * v258));
						let v265 = ((v14 * v258) - (v16 * v256));
						let v266 = ((v15 * v256) - (v14 * v257));
						let v267 = ((v19 * v257) - (v18 * v258));
						let v268 = ((v17 * v258) - (v19 * v256));
						let v269 = ((v18 * v256) - (v17 * v257));
						let v270 = ((v22 * v257) - (v21 * v258));
						let v271 = ((v20 * v258) - (v22 * v256));
						let v272 = ((v21 * v256) - (v20 * v257));
						v244 = ((v22 + (v272 * v262)) + (((v256 * v271) - (v257 * v270)) * v263));
						v245 = ((v21 + (v271 * v262)) + (((v258 * v270) - (v256 * v272)) * v263));
						v246 = ((v20 + (v270 * v262)) + (((v257 * v272) - (v258 * v271)) * v263));
						v247 = ((v19 + (v269 * v262)) + (((v256 * v268) - (v257 * v267)) * v263));
						v248 = ((v18 + (v268 * v262)) + (((v258 * v267) - (v256 * v269)) * v263));
						v249 = ((v17 + (v267 * v262)) + (((v257 * v269) - (v258 * v268)) * v263));
						v250 = ((v14 + (v264 * v262)) + (((v257 * v266) - (v258 * v265)) * v263));
						v251 = ((v15 + (v265 * v262)) + (((v258 * v264) - (v256 * v266)) * v263));
						v252 = ((v16 + (v266 * v262)) + (((v256 * v265) - (v257 * v264)) * v263));
					}
					let v273 = (v67 - (v23 - (v242 * v26)));
					let v274 = (v68 - (v24 - (v242 * v27)));
					let v275 = (v69 - (v25 - (v242 * v28)));
					let v276 = ((v275 * v252) + ((v274 * v251) + (v273 * v250)));
					let v277 = (((v273 * v249) + (v274 * v248)) + (v275 * v247));
					let v278 = (((v273 * v246) + (v274 * v245)) + (v275 * v244));
					let v279 = (v32 - v239);
					let v280 = (v33 - v239);
					let v281 = (v34 - v239);
					var v282 = 0u;
					if (max(max((abs(v276) - v279), (abs(v277) - v280)), (abs(v278) - v281)) > 0f) {
						let v283 = (((select(0u, 2u, (v278 > v281)) | u32((v278 < (-v281)))) << 4u) | (((select(0u, 2u, (v277 > v280)) | u32((v277 < (-v280)))) << 2u) | (select(0u, 2u, (v276 > v279)) | u32((v276 < (-v279))))));
						v282 = v283;
					}
					v241 = v282;
				}
				let v284 = (v8 * v10);
				let v285 = (v8 * v11);
				let v286 = (v8 * v12);
				var v287 = f32();
				var v288 = f32();
				var v289 = f32();
				var v290 = true;
				if (v241 != 0u) {
					let v291 = (v8 + v9);
					let v292 = (((v29 * v29) + (v30 * v30)) + (v31 * v31));
					var v293 = v22;
					var v294 = v21;
					var v295 = v20;
					var v296 = v19;
					var v297 = v18;
					var v298 = v17;
					var v299 = v14;
					var v300 = v15;
					var v301 = v16;
					if (!((abs(v291) * v292) < 1e-20f)) {
						let v302 = sqrt(v292);
						let v303 = (v302 * (-v291));
						let v304 = (1f / v302);
						let v305 = (v29 * v304);
						let v306 = (v30 * v304);
						let v307 = (v31 * v304);
						let v308 = (abs(v303) < 0.03f);
						var v309 = f32();
						var v310 = true;
						if (!v308) {
							v309 = sin(v303);
							v310 = false;
						}
						var v311 = v309;
						if v310 {
							v311 = (v303 * (1f - ((v303 * v303) / 6f)));
						}
						let v312 = select((1f - cos(v303)), (v303 * (v311 * 0.5f)), v308);
						let v313 = ((v16 * v306) - (v15 * v307));
						let v314 = ((v14 * v307) - (v16 * v305));
						let v315 = ((v15 * v305) - (v14 * v306));
						let v316 = ((v19 * v306) - (v18 * v307));
						let v317 = ((v17 * v307) - (v19 * v305));
						let v318 = ((v18 * v305) - (v17 * v306));
						let v319 = ((v22 * v306) - (v21 * v307));
						let v320 = ((v20 * v307) - (v22 * v305));
						let v321 = ((v21 * v305) - (v20 * v306));
						v293 = ((v22 + (v321 * v311)) + (((v305 * v320) - (v306 * v319)) * v312));
						v294 = ((v21 + (v320 * v311)) + (((v307 * v319) - (v305 * v321)) * v312));
						v295 = ((v20 + (v319 * v311)) + (((v306 * v321) - (v307 * v320)) * v312));
						v296 = ((v19 + (v318 * v311)) + (((v305 * v317) - (v306 * v316)) * v312));
						v297 = ((v18 + (v317 * v311)) + (((v307 * v316) - (v305 * v318)) * v312));
						v298 = ((v17 + (v316 * v311)) + (((v306 * v318) - (v307 * v317)) * v312));
						v299 = ((v14 + (v313 * v311)) + (((v306 * v315) - (v307 * v314)) * v312));
						v300 = ((v15 + (v314 * v311)) + (((v307 * v313) - (v305 * v315)) * v312));
						v301 = ((v16 + (v315 * v311)) + (((v305 * v314) - (v306 * v313)) * v312));
					}
					let v322 = (v67 - (v23 - (v291 * v26)));
					let v323 = (v68 - (v24 - (v291 * v27)));
					let v324 = (v69 - (v25 - (v291 * v28)));
					let v325 = ((v324 * v301) + ((v323 * v300) + (v322 * v299)));
					let v326 = (((v322 * v298) + (v323 * v297)) + (v324 * v296));
					let v327 = (((v322 * v295) + (v323 * v294)) + (v324 * v293));
					var v328 = v241;
					var v329 = 0u;
					var v330 = u32();
					var v331 = u32();
					var v332 = bool();
					loop {
						let v333 = v328;
						let v334 = v329;
						let v335 = countTrailingZeros(v333);
						let v336 = select(0f, 1f, (v335 < 2u));
						let v337 = select(0f, 1f, ((v335 & 30u) == 2u));
						let v338 = select(0f, 1f, (v335 > 3u));
						let v339 = ((v335 & 1u) == 0u);
						let v340 = select((-v338), v338, v339);
						let v341 = select((-v337), v337, v339);
						let v342 = select((-v336), v336, v339);
						let v343 = (((v34 * v338) + ((v32 * v336) + (v33 * v337))) + ((v327 * v340) + ((v325 * v342) + (v326 * v341))));
						let v344 = ((v295 * v340) + ((v299 * v342) + (v298 * v341)));
						let v345 = ((v294 * v340) + ((v300 * v342) + (v297 * v341)));
						let v346 = ((v293 * v340) + ((v301 * v342) + (v296 * v341)));
						let v347 = (v334 != 0u);
						var v348 = 0u;
						if v347 {
							var v349 = v334;
							var v350 = u32();
							loop {
								let v351 = v349;
								let v352 = (v351 + 4294967295u);
								let v353 = v352 * 2u;
								let v354 = stack[v353 * 4u + 4u];
								var v355 = v351;
								var v356 = true;
								if (bitcast<f32>(v354) > v343) {
									if (v351 < 5u) {
										let v357 = v351 * 2u;
										let v358 = stack[v353 * 4u + 1u];
										let v359 = stack[v353 * 4u + 2u];
										let v360 = stack[v353 * 4u + 3u];
										let v361 = stack[v353 * 4u + 4u];
										let v362 = stack[v353 * 4u + 5u];
										let v363 = stack[v353 * 4u + 6u];
										let v364 = stack[v353 * 4u + 7u];
										let v365 = stack[v353 * 4u + 8u];
										stack[v357 * 4u + 1u] = v358;
										stack[v357 * 4u + 2u] = v359;
										stack[v357 * 4u + 3u] = v360;
										stack[v357 * 4u + 4u] = v361;
										stack[v357 * 4u + 5u] = v362;
										stack[v357 * 4u + 6u] = v363;
										stack[v357 * 4u + 7u] = v364;
										stack[v357 * 4u + 8u] = v365;
									}
									v355 = 0u;
									v356 = (v352 == 0u);
								}
								if v356 {
									v350 = v355;
									break;
								}
								else {
									v349 = v352;
									continue;
								}
							}
							v348 = v350;
						}
						if (v348 < 5u) {
							let v366 = v348 * 2u;
							stack[v366 * 4u + 1u] = bitcast<u32>(v344);
							stack[v366 * 4u + 2u] = bitcast<u32>(v345);
							stack[v366 * 4u + 3u] = bitcast<u32>(v346);
							stack[v366 * 4u + 4u] = bitcast<u32>(v343);
							stack[v366 * 4u + 5u] = 1065353216u;
							stack[v366 * 4u + 6u] = 4294967295u;
							stack[v366 * 4u + 7u] = 0u;
							stack[v366 * 4u + 8u] = 2137108966u;
						}
						let v367 = min(v334, 4u);
						let v368 = (v367 + 1u);
						let v369 = ((v333 + 4294967295u) & v333);
						if (v369 == 0u) {
							v330 = v367;
							v331 = v368;
							v332 = v347;
							break;
						}
						else {
							v328 = v369;
							v329 = v368;
							continue;
						}
					}
					stack[0u] = v331;
					if v332 {
						var v370 = 1u;
						loop {
							let v371 = v370;
							let v372 = v371 * 2u;
							let v373 = stack[v372 * 4u + 5u];
							let v374 = stack[v372 * 4u + 1u];
							let v375 = bitcast<f32>(v374);
							let v376 = stack[v372 * 4u + 2u];
							let v377 = bitcast<f32>(v376);
							let v378 = stack[v372 * 4u + 3u];
							let v379 = bitcast<f32>(v378);
							var v380 = bitcast<f32>(v373);
							var v381 = 0u;
							var v382 = f32();
							loop {
								let v383 = v380;
								let v384 = v381;
								let v385 = v384 * 2u;
								let v386 = stack[v385 * 4u + 1u];
								let v387 = stack[v385 * 4u + 2u];
								let v388 = stack[v385 * 4u + 3u];
								let v389 = (v383 * (1f - min(max((((((v375 * bitcast<f32>(v386)) + (v377 * bitcast<f32>(v387))) + (v379 * bitcast<f32>(v388))) + (-0.42f)) * 16.666666f), 0f), 1f)));
								let v390 = (v384 + 1u);
								if (v390 == v371) {
									v382 = v389;
									break;
								}
								else {
									v380 = v389;
									v381 = v390;
									continue;
								}
							}
							stack[v372 * 4u + 5u] = bitcast<u32>(v382);
							if (v371 == v330) {
								break;
							}
							else {
								v370 = (v371 + 1u);
								continue;
							}
						}
					}
					let v391 = bitcast<f32>(materials_[v77 + 1u].y);
					let v392 = bitcast<f32>(materials_[v77 + 1u].x);
					let v393 = bitcast<f32>(materials_[v77].x);
					let v394 = 0u * 0x01010101u;
					local1[0u] = v394;
					local1[1u] = v394;
					local1[2u] = v394;
					local1[3u] = v394;
					local1[4u] = v394;
					local1[5u] = v394;
					local1[6u] = v394;
					local1[7u] = v394;
					let v395 = 0u * 0x01010101u;
					local0[0u] = v395;
					local0[1u] = v395;
					local0[2u] = v395;
					local0[3u] = v395;
					local0[4u] = v395;
					local0[5u] = v395;
					local0[6u] = v395;
					local0[7u] = v395;
					let v396 = (v7 * 6.4f);
					let v397 = (v396 * v396);
					let v398 = (v7 * 4.6f);
					let v399 = (1f / v398);
					let v400 = ((v40 + 5u) / 6u);
					let v401 = v39 + u32(i32(((v41 << 2u) * v400)) >> 2u);
					let v402 = v401 * 4u + v6;
					let v403 = (v400 << 2u);
					let v404 = (v71 * 2f);
					let v405 = v39 * 4u + v6;
					var v406 = 0f;
					var v407 = 0f;
					var v408 = 0f;
					var v409 = 0f;
					var v410 = 1u;
					var v411 = 0f;
					var v412 = 0f;
					var v413 = f32();
					var v414 = f32();
					var v415 = f32();
					var v416 = f32();
					var v417 = f32();
					var v418 = f32();
					loop {
						let v419 = v406;
						let v420 = v407;
						let v421 = v408;
						let v422 = v409;
						let v423 = v410;
						let v424 = v411;
						let v425 = v412;
						let v426 = countTrailingZeros(v423);
						let v427 = (v423 != 0u);
						var v428 = 1f;
						var v429 = 0f;
						var v430 = 0f;
						var v431 = 0f;
						var v432 = 0f;
						var v433 = v426;
						if v427 {
							var v434 = v423;
							var v435 = v426;
							var v436 = 0f;
							var v437 = 0f;
							var v438 = 0f;
							var v439 = 0f;
							var v440 = 1f;
							var v441 = u32();
							var v442 = f32();
							var v443 = f32();
							var v444 = f32();
							var v445 = f32();
							var v446 = f32();
							loop {
								let v447 = v434;
								let v448 = v435;
								let v449 = v436;
								let v450 = v437;
								let v451 = v438;
								let v452 = v439;
								let v453 = v440;
								let v454 = countTrailingZeros(v447);
								let v455 = v454 * 2u;
								let v456 = stack[v455 * 4u + 1u];
								let v457 = bitcast<f32>(v456);
								let v458 = stack[v455 * 4u + 2u];
								let v459 = bitcast<f32>(v458);
								let v460 = stack[v455 * 4u + 3u];
								let v461 = bitcast<f32>(v460);
								let v462 = stack[v455 * 4u + 4u];
								let v463 = stack[v455 * 4u + 5u];
								let v464 = bitcast<f32>(v463);
								let v465 = stack[v455 * 4u + 6u];
								let v466 = stack[v455 * 4u + 8u];
								let v467 = bitcast<f32>(v466);
								let v468 = max(bitcast<f32>(v462), 0f);
								let v469 = (1u << v454);
								var v470 = v468;
								var v471 = v453;
								if (v469 != v423) {
									var v472 = (v469 ^ v423);
									var v473 = v468;
									var v474 = v453;
									var v475 = f32();
									var v476 = f32();
									loop {
										let v477 = v472;
										let v478 = v473;
										let v479 = v474;
										let v480 = countTrailingZeros(v477);
										let v481 = v480 * 2u;
										let v482 = stack[v481 * 4u + 1u];
										let v483 = stack[v481 * 4u + 2u];
										let v484 = stack[v481 * 4u + 3u];
										let v485 = stack[v481 * 4u + 4u];
										let v486 = max((-(((v457 * bitcast<f32>(v482)) + (v459 * bitcast<f32>(v483))) + (v461 * bitcast<f32>(v484)))), 0f);
										let v487 = (v478 + (max(bitcast<f32>(v485), 0f) * v486));
										let v488 = select(v479, (v479 * (v486 + 1f)), (v480 > v454));
										let v489 = ((v477 + 4294967295u) & v477);
										if (v489 == 0u) {
											v475 = v487;
											v476 = v488;
											break;
										}
										else {
											v472 = v489;
											v473 = v487;
											v474 = v488;
											continue;
										}
									}
									v470 = v475;
									v471 = v476;
								}
								let v490 = (v464 * v471);
								let v491 = (v470 * 4f);
								let v492 = (v452 + (v468 * v491));
								let v493 = (v451 + (v457 * v491));
								let v494 = (v450 + (v459 * v491));
								let v495 = (v449 + (v461 * v491));
								var v496 = true;
								if (v447 != v423) {
									let v497 = v448 * 2u;
									let v498 = stack[v497 * 4u + 8u];
									let v499 = bitcast<f32>(v498);
									var v500 = bool();
									var v501 = true;
									if (v467 == v499) {
										let v502 = stack[v497 * 4u + 6u];
										var v503 = bool();
										var v504 = true;
										if (v465 != v502) {
											v503 = (v465 < v502);
											v504 = false;
										}
										var v505 = v503;
										if v504 {
											let v506 = stack[v497 * 4u + 1u];
											let v507 = stack[v497 * 4u + 2u];
											let v508 = stack[v497 * 4u + 3u];
											v505 = (((((v457 - bitcast<f32>(v506)) * 0.31f) - (v459 - bitcast<f32>(v507))) + ((v461 - bitcast<f32>(v508)) * 0.57f)) > 0f);
										}
										v500 = v505;
										v501 = false;
									}
									var v509 = v500;
									if v501 {
										v509 = (v467 < v499);
									}
									v496 = v509;
								}
								var v510 = v448;
								if v496 {
									v510 = v454;
								}
								let v511 = ((v447 + 4294967295u) & v447);
								if (v511 == 0u) {
									v441 = v510;
									v442 = v490;
									v443 = v492;
									v444 = v493;
									v445 = v494;
									v446 = v495;
									break;
								}
								else {
									v434 = v511;
									v435 = v510;
									v436 = v495;
									v437 = v494;
									v438 = v493;
									v439 = v492;
									v440 = v490;
									continue;
								}
							}
							v428 = v442;
							v429 = v443;
							v430 = v444;
							v431 = v445;
							v432 = v446;
							v433 = v441;
						}
						var v512 = v424;
						var v513 = v425;
						var v514 = v422;
						var v515 = v421;
						var v516 = v420;
						var v517 = v419;
						if ((v428 > 0.01f) & (v429 < v397)) {
							let v518 = neighbor_count_[v54];
							let v519 = select((v518 & 1073741823u), 0u, (v518 == 4294967295u));
							let v520 = neighbors_[v86 * 4u];
							let v521 = neighbors_[v86 * 4u + 1u];
							let v522 = neighbors_[v86 * 4u + 2u];
							let v523 = neighbors_[v86 * 4u + 3u];
							var v524 = 0u;
							if v91 {
								let v525 = neighbors_[v402];
								v524 = v525;
							}
							var v526 = 0u;
							var v527 = 0f;
							var v528 = 0f;
							var v529 = 0f;
							var v530 = 0f;
							var v531 = 0f;
							var v532 = 0f;
							var v533 = 0f;
							var v534 = 0f;
							var v535 = 0f;
							var v536 = 0f;
							if (v519 != 0u) {
								let v537 = ((v519 + 4294967295u) / 6u);
								let v538 = (v537 + 1u);
								var v539 = v520;
								var v540 = v521;
								var v541 = v522;
								var v542 = v523;
								var v543 = 0u;
								var v544 = 1u;
								var v545 = v524;
								var v546 = 0f;
								var v547 = 0f;
								var v548 = 0f;
								var v549 = 0f;
								var v550 = 0f;
								var v551 = 0f;
								var v552 = 0f;
								var v553 = 0f;
								var v554 = 0f;
								var v555 = 0f;
								var v556 = f32();
								var v557 = f32();
								var v558 = f32();
								var v559 = f32();
								var v560 = f32();
								var v561 = f32();
								var v562 = f32();
								var v563 = f32();
								var v564 = f32();
								var v565 = f32();
								loop {
									let v566 = v539;
									let v567 = v540;
									let v568 = v541;
									let v569 = v542;
									let v570 = v543;
									let v571 = v544;
									let v572 = v545;
									let v573 = v546;
									let v574 = v547;
									let v575 = v548;
									let v576 = v549;
									let v577 = v550;
									let v578 = v551;
									let v579 = v552;
									let v580 = v553;
									let v581 = v554;
									let v582 = v555;
									let v583 = (v566 & 2097151u);
									let v584 = (rotate_in(v567, v566, 11u) & 2097151u);
									let v585 = (v567 >> 10u);
									let v586 = (v568 & 2097151u);
									let v587 = (rotate_in(v569, v568, 11u) & 2097151u);
									let v588 = (v569 >> 10u);
									var v589 = v583;
									var v590 = v584;
									var v591 = v585;
									var v592 = v586;
									var v593 = v587;
									var v594 = v588;
									if (v572 != 0u) {
										v589 = (((v572 << 21u) & 31457280u) | v583);
										v590 = (((v572 << 17u) & 31457280u) | v584);
										v591 = (((v572 << 13u) & 31457280u) | v585);
										v592 = (((v572 << 9u) & 31457280u) | v586);
										v593 = (((v572 << 5u) & 31457280u) | v587);
										v594 = (((v572 << 1u) & 31457280u) | v588);
									}
									let v595 = (v570 + 6u);
									var v596 = v566;
									var v597 = v567;
									var v598 = v568;
									var v599 = v569;
									var v600 = v572;
									if (v595 < v519) {
										let v601 = v86 + (v571 * v41);
										let v602 = neighbors_[v601 * 4u];
										let v603 = neighbors_[v601 * 4u + 1u];
										let v604 = neighbors_[v601 * 4u + 2u];
										let v605 = neighbors_[v601 * 4u + 3u];
										var v606 = 0u;
										if v91 {
											let v607 = v405 + ((v571 + v403) * v41);
											let v608 = neighbors_[v607];
											v606 = v608;
										}
										v596 = v602;
										v597 = v603;
										v598 = v604;
										v599 = v605;
										v600 = v606;
									}
									let v609 = v45 + v589;
									let v610 = pressure_point_[v609];
									let v611 = (bitcast<f32>(v610.x) - v67);
									let v612 = (bitcast<f32>(v610.y) - v68);
									let v613 = (bitcast<f32>(v610.z) - v69);
									let v614 = min(max((1f - (v399 * sqrt(max((v429 + (((v611 * (v430 + v611)) + (v612 * (v431 + v612))) + (v613 * (v432 + v613)))), 0f)))), 0f), 1f);
									let v615 = (0.5f - v614);
									let v616 = ((v615 * ((v615 * ((v615 * ((v615 * ((v615 * ((v615 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
									let v617 = ((v614 * v614) * v616);
									let v618 = ((v71 * v617) + (bitcast<f32>(v610.w) * v617));
									let v619 = v45 + v590;
									let v620 = pressure_point_[v619];
									let v621 = (bitcast<f32>(v620.x) - v67);
									let v622 = (bitcast<f32>(v620.y) - v68);
									let v623 = (bitcast<f32>(v620.z) - v69);
									let v624 = min(max((1f - (v399 * sqrt(max((v429 + (((v621 * (v430 + v621)) + (v622 * (v431 + v622))) + (v623 * (v432 + v623)))), 0f)))), 0f), 1f);
									let v625 = (0.5f - v624);
									let v626 = ((v625 * ((v625 * ((v625 * ((v625 * ((v625 * ((v625 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
									let v627 = ((v624 * v624) * v626);
									let v628 = ((v71 * v627) + (bitcast<f32>(v620.w) * v627));
									let v629 = v45 + v591;
									let v630 = pressure_point_[v629];
									let v631 = (bitcast<f32>(v630.x) - v67);
									let v632 = (bitcast<f32>(v630.y) - v68);
									let v633 = (bitcast<f32>(v630.z) - v69);
									let v634 = min(max((1f - (v399 * sqrt(max((v429 + (((v631 * (v430 + v631)) + (v632 * (v431 + v632))) + (v633 * (v432 + v633)))), 0f)))), 0f), 1f);
									let v635 = (0.5f - v634);
									let v636 = ((v635 * ((v635 * ((v635 * ((v635 * ((v635 * ((v635 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
									let v637 = ((v634 * v634) * v636);
									let v638 = ((v71 * v637) + (bitcast<f32>(v630.w) * v637));
									let v639 = v45 + v592;
									let v640 = pressure_point_[v639];
									let v641 = (bitcast<f32>(v640.x) - v67);
									let v642 = (bitcast<f32>(v640.y) - v68);
									let v643 = (bitcast<f32>(v640.z) - v69);
									let v644 = min(max((1f - (v399 * sqrt(max((v429 + (((v641 * (v430 + v641)) + (v642 * (v431 + v642))) + (v643 * (v432 + v643)))), 0f)))), 0f), 1f);
									let v645 = (0.5f - v644);
									let v646 = ((v645 * ((v645 * ((v645 * ((v645 * ((v645 * ((v645 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
									let v647 = ((v644 * v644) * v646);
									let v648 = ((v71 * v647) + (bitcast<f32>(v640.w) * v647));
									let v649 = v45 + v593;
									let v650 = pressure_point_[v649];
									let v651 = (bitcast<f32>(v650.x) - v67);
									let v652 = (bitcast<f32>(v650.y) - v68);
									let v653 = (bitcast<f32>(v650.z) - v69);
									let v654 = min(max((1f - (v399 * sqrt(max((v429 + (((v651 * (v430 + v651)) + (v652 * (v431 + v652))) + (v653 * (v432 + v653)))), 0f)))), 0f), 1f);
									let v655 = (0.5f - v654);
									let v656 = ((v655 * ((v655 * ((v655 * ((v655 * ((v655 * ((v655 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
									let v657 = ((v654 * v654) * v656);
									let v658 = ((v71 * v657) + (bitcast<f32>(v650.w) * v657));
									let v659 = v45 + v594;
									let v660 = pressure_point_[v659];
									let v661 = (bitcast<f32>(v660.x) - v67);
									let v662 = (bitcast<f32>(v660.y) - v68);
									let v663 = (bitcast<f32>(v660.z) - v69);
									let v664 = min(max((1f - (v399 * sqrt(max((v429 + (((v661 * (v430 + v661)) + (v662 * (v431 + v662))) + (v663 * (v432 + v663)))), 0f)))), 0f), 1f);
									let v665 = (0.5f - v664);
									let v666 = ((v665 * ((v665 * ((v665 * ((v665 * ((v665 * ((v665 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
									let v667 = ((v664 * v664) * v666);
									let v668 = ((((((v578 + v617) + v627) + v637) + v647) + v657) + v667);
									let v669 = ((((((v579 + (v611 * v617)) + (v621 * v627)) + (v631 * v637)) + (v641 * v647)) + (v651 * v657)) + (v661 * v667));
									let v670 = ((((((v580 + (v612 * v617)) + (v622 * v627)) + (v632 * v637)) + (v642 * v647)) + (v652 * v657)) + (v662 * v667));
									let v671 = ((((((v581 + (v613 * v617)) + (v623 * v627)) + (v633 * v637)) + (v643 * v647)) + (v653 * v657)) + (v663 * v667));
									let v672 = ((((((v582 + (v617 * 0f)) + (v627 * 0f)) + (v637 * 0f)) + (v647 * 0f)) + (v657 * 0f)) + (v667 * 0f));
									let v673 = ((v71 * v667) + (bitcast<f32>(v660.w) * v667));
									let v674 = ((((((v577 + v618) + v628) + v638) + v648) + v658) + v673);
									let v675 = ((((((v576 + (v611 * v618)) + (v621 * v628)) + (v631 * v638)) + (v641 * v648)) + (v651 * v658)) + (v661 * v673));
									let v676 = ((((((v575 + (v612 * v618)) + (v622 * v628)) + (v632 * v638)) + (v642 * v648)) + (v652 * v658)) + (v662 * v673));
									let v677 = ((((((v574 + (v613 * v618)) + (v623 * v628)) + (v633 * v638)) + (v643 * v648)) + (v653 * v658)) + (v663 * v673));
									let v678 = ((((((v573 + (v618 * 0f)) + (v628 * 0f)) + (v638 * 0f)) + (v648 * 0f)) + (v658 * 0f)) + (v673 * 0f));
									if (v571 == v538) {
										v556 = v668;
										v557 = v669;
										v558 = v670;
										v559 = v671;
										v560 = v672;
										v561 = v674;
										v562 = v675;
										v563 = v676;
										v564 = v677;
										v565 = v678;
										break;
									}
									else {
										v539 = v596;
										v540 = v597;
										v541 = v598;
										v542 = v599;
										v543 = v595;
										v544 = (v571 + 1u);
										v545 = v600;
										v546 = v678;
										v547 = v677;
										v548 = v676;
										v549 = v675;
										v550 = v674;
										v551 = v668;
										v552 = v669;
										v553 = v670;
										v554 = v671;
										v555 = v672;
										continue;
									}
								}
								v526 = ((v537 * 6u) + 6u);
								v527 = v565;
								v528 = v564;
								v529 = v563;
								v530 = v562;
								v531 = v561;
								v532 = v556;
								v533 = v557;
								v534 = v558;
								v535 = v559;
								v536 = v560;
							}
							let v679 = max((1f - (sqrt(v429) / v398)), 0f);
							let v680 = (0.5f - v679);
							let v681 = ((v680 * ((v680 * ((v680 * ((v680 * ((v680 * ((v680 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
							let v682 = (((v679 * v679) * v681) * (v393 * (1f - f32((v526 - v519)))));
							let v683 = (v531 + (v404 * v682));
							let v684 = (v424 + (v428 * v530));
							let v685 = (v422 + (v428 * v529));
							let v686 = (v421 + (v428 * v528));
							if v427 {
								let v687 = (v428 * 2f);
								var v688 = v423;
								loop {
									let v689 = v688;
									let v690 = countTrailingZeros(v689);
									let v691 = v690 * 2u;
									let v692 = stack[v691 * 4u + 1u];
									let v693 = bitcast<f32>(v692);
									let v694 = stack[v691 * 4u + 2u];
									let v695 = bitcast<f32>(v694);
									let v696 = stack[v691 * 4u + 3u];
									let v697 = bitcast<f32>(v696);
									let v698 = stack[v691 * 4u + 4u];
									let v699 = (v687 * (select(0f, v527, (v690 == v433)) + ((((v530 * v693) + (v529 * v695)) + (v528 * v697)) + (v683 * max(bitcast<f32>(v698), 0f)))));
									let v700 = local0[v690 + 3u];
									local0[v690 + 3u] = bitcast<u32>((bitcast<f32>(v700) + v699));
									let v701 = (1u << v690);
									if (v701 != v423) {
										var v702 = (v701 ^ v423);
										loop {
											let v703 = v702;
											let v704 = countTrailingZeros(v703);
											let v705 = v704 * 2u;
											let v706 = stack[v705 * 4u + 1u];
											let v707 = stack[v705 * 4u + 2u];
											let v708 = stack[v705 * 4u + 3u];
											let v709 = local0[v704 + 3u];
											local0[v704 + 3u] = bitcast<u32>((bitcast<f32>(v709) + (v699 * max((-(((v693 * bitcast<f32>(v706)) + (v695 * bitcast<f32>(v707))) + (v697 * bitcast<f32>(v708)))), 0f))));
											let v710 = ((v703 + 4294967295u) & v703);
											if (v710 == 0u) {
												break;
											}
											else {
												v702 = v710;
												continue;
											}
										}
									}
									let v711 = ((v689 + 4294967295u) & v689);
									if (v711 == 0u) {
										break;
									}
									else {
										v688 = v711;
										continue;
									}
								}
							}
							let v712 = (v532 + v682);
							let v713 = (v425 + (v428 * v533));
							let v714 = (v420 + (v428 * v534));
							let v715 = (v419 + (v428 * v535));
							if v427 {
								let v716 = (v428 * 2f);
								var v717 = v423;
								loop {
									let v718 = v717;
									let v719 = countTrailingZeros(v718);
									let v720 = v719 * 2u;
									let v721 = stack[v720 * 4u + 1u];
									let v722 = bitcast<f32>(v721);
									let v723 = stack[v720 * 4u + 2u];
									let v724 = bitcast<f32>(v723);
									let v725 = stack[v720 * 4u + 3u];
									let v726 = bitcast<f32>(v725);
									let v727 = stack[v720 * 4u + 4u];
									let v728 = (v716 * (select(0f, v536, (v719 == v433)) + ((((v533 * v722) + (v534 * v724)) + (v535 * v726)) + (v712 * max(bitcast<f32>(v727), 0f)))));
									let v729 = local1[v719 + 3u];
									local1[v719 + 3u] = bitcast<u32>((bitcast<f32>(v729) + v728));
									let v730 = (1u << v719);
									if (v730 != v423) {
										var v731 = (v730 ^ v423);
										loop {
											let v732 = v731;
											let v733 = countTrailingZeros(v732);
											let v734 = v733 * 2u;
											let v735 = stack[v734 * 4u + 1u];
											let v736 = stack[v734 * 4u + 2u];
											let v737 = stack[v734 * 4u + 3u];
											let v738 = local1[v733 + 3u];
											local1[v733 + 3u] = bitcast<u32>((bitcast<f32>(v738) + (v728 * max((-(((v722 * bitcast<f32>(v735)) + (v724 * bitcast<f32>(v736))) + (v726 * bitcast<f32>(v737)))), 0f))));
											let v739 = ((v732 + 4294967295u) & v732);
											if (v739 == 0u) {
												break;
											}
											else {
												v731 = v739;
												continue;
											}
										}
									}
									let v740 = ((v718 + 4294967295u) & v718);
									if (v740 == 0u) {
										break;
									}
									else {
										v717 = v740;
										continue;
									}
								}
							}
							v512 = v684;
							v513 = v713;
							v514 = v685;
							v515 = v686;
							v516 = v714;
							v517 = v715;
						}
						let v741 = (v423 + 1u);
						if ((v741 >> v331) != 0u) {
							v413 = v512;
							v414 = v513;
							v415 = v514;
							v416 = v515;
							v417 = v516;
							v418 = v517;
							break;
						}
						else {
							v406 = v517;
							v407 = v516;
							v408 = v515;
							v409 = v514;
							v410 = v741;
							v411 = v512;
							v412 = v513;
							continue;
						}
					}
					let v742 = ((v84 * 0.5f) / v7);
					local0[1u] = bitcast<u32>(v415);
					local0[2u] = bitcast<u32>(v416);
					local1[1u] = bitcast<u32>(v417);
					local1[2u] = bitcast<u32>(v418);
					local0[0u] = bitcast<u32>(v413);
					local1[0u] = bitcast<u32>(v414);
					var v743 = 0u;
					var v744 = ((-v236) - (v742 * v416));
					var v745 = ((-v235) - (v742 * v415));
					var v746 = ((-v234) - (v742 * v413));
					var v747 = (v233 + (v742 * v418));
					var v748 = (v232 + (v742 * v417));
					var v749 = (v231 + (v742 * v414));
					var v750 = f32();
					var v751 = f32();
					var v752 = f32();
					var v753 = f32();
					var v754 = f32();
					var v755 = f32();
					loop {
						let v756 = v743;
						let v757 = v744;
						let v758 = v745;
						let v759 = v746;
						let v760 = v747;
						let v761 = v748;
						let v762 = v749;
						let v763 = v756 * 2u;
						let v764 = stack[v763 * 4u + 1u];
						let v765 = bitcast<f32>(v764);
						let v766 = stack[v763 * 4u + 2u];
						let v767 = bitcast<f32>(v766);
						let v768 = stack[v763 * 4u + 3u];
						let v769 = bitcast<f32>(v768);
						let v770 = local0[v756 + 3u];
						let v771 = (v742 * bitcast<f32>(v770));
						let v772 = (v759 + (v765 * v771));
						let v773 = (v758 + (v767 * v771));
						let v774 = (v757 + (v769 * v771));
						let v775 = local1[v756 + 3u];
						let v776 = (v742 * bitcast<f32>(v775));
						let v777 = (v762 - (v765 * v776));
						let v778 = (v761 - (v767 * v776));
						let v779 = (v760 - (v769 * v776));
						if (v756 == v330) {
							v750 = v772;
							v751 = v773;
							v752 = v774;
							v753 = v777;
							v754 = v778;
							v755 = v779;
							break;
						}
						else {
							v743 = (v756 + 1u);
							v744 = v774;
							v745 = v773;
							v746 = v772;
							v747 = v779;
							v748 = v778;
							v749 = v777;
							continue;
						}
					}
					let v780 = (v83 * v391);
					let v781 = (v42 * v42);
					let v782 = ((v8 * v781) / (v62 * v392));
					let v783 = (v750 + (v404 * v753));
					let v784 = (v751 + (v404 * v754));
					let v785 = (v752 + (v404 * v755));
					var v786 = f32();
					var v787 = true;
					if (!(v238 > 0f)) {
						let v788 = (1f / v781);
						let v789 = (((v237 - (sqrt(((v785 * v785) + ((v783 * v783) + (v784 * v784)))) * 2f)) - (((v43 * 2f) * v788) / v62)) - (max((v237 - (((v62 * 12f) * sqrt((((v10 * v10) + (v11 * v11)) + (v12 * v12)))) * v788)), 0f) * 0.11f));
						v786 = ((min(max((2f - (sqrt(((v755 * v755) + ((v753 * v753) + (v754 * v754)))) * 6.6666665f)), 0f), 1f) * 0.95f) * max(v789, 0f));
						v787 = false;
					}
					var v790 = v786;
					if v787 {
						v790 = (min((0.4f / (sqrt(((v755 * v755) + ((v753 * v753) + (v754 * v754)))) + 1e-06f)), 1f) * (-v238));
					}
					let v791 = (v790 * 2f);
					let v792 = max(v790, 0f);
					let v793 = (abs(v71) + 1e-12f);
					let v794 = max(v237, 0f);
					let v795 = (v742 * 2f);
					let v796 = (v794 + 1e-12f);
					let v797 = (v794 * v782);
					let v798 = (v26 + ((v30 * v324) - (v31 * v323)));
					let v799 = (v27 + ((v31 * v322) - (v29 * v324)));
					let v800 = (v28 + ((v29 * v323) - (v30 * v322)));
					let v801 = (v74 - v798);
					let v802 = (v75 - v799);
					let v803 = (v76 - v800);
					let v804 = ((sqrt(((v803 * v803) + ((v801 * v801) + (v802 * v802)))) * 0.003f) + (v780 / v7));
					var v805 = 0u;
					var v806 = (v782 * (v752 + (v755 * v791)));
					var v807 = (v782 * (v751 + (v754 * v791)));
					var v808 = (v782 * (v750 + (v753 * v791)));
					var v809 = u32();
					var v810 = f32();
					var v811 = f32();
					var v812 = f32();
					loop {
						let v813 = v805;
						let v814 = v806;
						let v815 = v807;
						let v816 = v808;
						let v817 = v813 * 2u;
						let v818 = stack[v817 * 4u + 1u];
						let v819 = bitcast<f32>(v818);
						let v820 = stack[v817 * 4u + 2u];
						let v821 = bitcast<f32>(v820);
						let v822 = stack[v817 * 4u + 3u];
						let v823 = bitcast<f32>(v822);
						let v824 = stack[v817 * 4u + 4u];
						let v825 = stack[v817 * 4u + 5u];
						let v826 = bitcast<f32>(v825);
						let v827 = stack[v817 * 4u + 6u];
						let v828 = min(max(((1.25f - ((bitcast<f32>(v824) * 0.5f) / v7)) * 1.3333334f), 0f), 1f);
						let v829 = ((v792 * ((((v783 * v819) + (v784 * v821)) + (v785 * v823)) * (v782 * (v828 * ((v826 * 0.6666666f) * v828))))) / v793);
						let v830 = (v816 + (v819 * v829));
						let v831 = (v815 + (v821 * v829));
						let v832 = (v814 + (v823 * v829));
						let v833 = ((((v753 * v819) + (v754 * v821)) + (v755 * v823)) * ((v791 * v826) * v828));
						let v834 = local0[v813 + 3u];
						let v835 = ((v782 * ((v742 * bitcast<f32>(v834)) + v833)) + v829);
						let v836 = (v827 != 4294967295u);
						var v837 = (-1f);
						if v836 {
							let v838 = local1[v813 + 3u];
							let v839 = ((v833 / v796) + (v795 * bitcast<f32>(v838)));
							let v840 = (v797 * bitcast<f32>(materials_[v77 + 1u].x));
							let v841 = (v828 > 0.5f);
							let v842 = v37 + v827 * 27u;
							let v843 = colliders_[v842 + 24u];
							let v844 = bitcast<f32>(v843.z);
							if (!(v844 == 0f)) {
								let v845 = colliders_[v842 + 25u];
								if (!(bitcast<f32>(v845.y) > 0f)) {
									let v846 = (-v839);
									let v847 = (v819 * v846);
									let v848 = (v821 * v846);
									let v849 = (v823 * v846);
									let v850 = colliders_[v842 + 21u];
									let v851 = colliders_[v842 + 22u];
									let v852 = (v67 - bitcast<f32>(v850.w));
									let v853 = (v68 - bitcast<f32>(v851.x));
									let v854 = (v69 - bitcast<f32>(v851.y));
									let v855 = (1f / v844);
									let v856 = (v855 * ((v849 * v853) - (v848 * v854)));
									let v857 = (v855 * ((v847 * v854) - (v849 * v852)));
									let v858 = (v855 * ((v848 * v852) - (v847 * v853)));
									let v859 = v38 * 2u + v827 * 31u;
									let v860 = wide_from_float(min(max((v847 * 16777216f), (-1e+15f)), 1e+15f));
									let v861 = u32(atomicAdd(&impulse_sums_[v859 * 2u + 16u], i32(v860.x)));
									let v862 = (u32((v861 > (v860.x ^ 4294967295u))) + vec2u(v860.y >> 0u, 0u).x);
									if (v862 != 0u) {
										atomicAdd(&impulse_sums_[v859 * 2u + 17u], i32(v862));
									}
									let v863 = wide_from_float(min(max((v848 * 16777216f), (-1e+15f)), 1e+15f));
									let v864 = u32(atomicAdd(&impulse_sums_[v859 * 2u + 18u], i32(v863.x)));
									let v865 = (u32((v864 > (v863.x ^ 4294967295u))) + vec2u(v863.y >> 0u, 0u).x);
									if (v865 != 0u) {
										atomicAdd(&impulse_sums_[v859 * 2u + 19u], i32(v865));
									}
									let v866 = wide_from_float(min(max((v849 * 16777216f), (-1e+15f)), 1e+15f));
									let v867 = u32(atomicAdd(&impulse_sums_[v859 * 2u + 20u], i32(v866.x)));
									let v868 = (u32((v867 > (v866.x ^ 4294967295u))) + vec2u(v866.y >> 0u, 0u).x);
									if (v868 != 0u) {
										atomicAdd(&impulse_sums_[v859 * 2u + 21u], i32(v868));
									}
									let v869 = wide_from_float(min(max((v856 * 16777216f), (-1e+15f)), 1e+15f));
									let v870 = u32(atomicAdd(&impulse_sums_[v859 * 2u + 22u], i32(v869.x)));
									let v871 = (u32((v870 > (v869.x ^ 4294967295u))) + vec2u(v869.y >> 0u, 0u).x);
									if (v871 != 0u) {
										atomicAdd(&impulse_sums_[v859 * 2u + 23u], i32(v871));
									}
									let v872 = wide_from_float(min(max((v857 * 16777216f), (-1e+15f)), 1e+15f));
									let v873 = u32(atomicAdd(&impulse_sums_[v859 * 2u + 24u], i32(v872.x)));
									let v874 = (u32((v873 > (v872.x ^ 4294967295u))) + vec2u(v872.y >> 0u, 0u).x);
									if (v874 != 0u) {
										atomicAdd(&impulse_sums_[v859 * 2u + 25u], i32(v874));
									}
									let v875 = wide_from_float(min(max((v858 * 16777216f), (-1e+15f)), 1e+15f));
									let v876 = u32(atomicAdd(&impulse_sums_[v859 * 2u + 26u], i32(v875.x)));
									let v877 = (u32((v876 > (v875.x ^ 4294967295u))) + vec2u(v875.y >> 0u, 0u).x);
									if (v877 != 0u) {
										atomicAdd(&impulse_sums_[v859 * 2u + 27u], i32(v877));
									}
									let v878 = wide_from_float(min(max((v839 * 16777216f), (-1e+15f)), 1e+15f));
									let v879 = u32(atomicAdd(&impulse_sums_[v859 * 2u + 28u], i32(v878.x)));
									let v880 = (u32((v879 > (v878.x ^ 4294967295u))) + vec2u(v878.y >> 0u, 0u).x);
									if (v880 != 0u) {
										atomicAdd(&impulse_sums_[v859 * 2u + 29u], i32(v880));
									}
									let v881 = wide_from_float(min(max(((v839 * v840) * 16777216f), (-1e+15f)), 1e+15f));
									let v882 = u32(atomicAdd(&impulse_sums_[v859 * 2u + 30u], i32(v881.x)));
									let v883 = (u32((v882 > (v881.x ^ 4294967295u))) + vec2u(v881.y >> 0u, 0u).x);
									if (v883 != 0u) {
										atomicAdd(&impulse_sums_[v859 * 2u + 31u], i32(v883));
									}
									if v841 {
										atomicMax(&impulse_sums_[v859 * 2u + 54u], i32(bitcast<u32>((1f / max(v840, 1e-20f)))));
									}
								}
							}
							let v884 = colliders_[v842 + 24u];
							v837 = bitcast<f32>(v884.x);
						}
						let v885 = (((v801 * v819) + (v802 * v821)) + (v803 * v823));
						var v886 = f32();
						var v887 = f32();
						var v888 = f32();
						var v889 = true;
						if (!(v837 < 0f)) {
							let v890 = ((v801 - (v819 * v885)) * 0.3f);
							let v891 = ((v802 - (v821 * v885)) * 0.3f);
							let v892 = ((v803 - (v823 * v885)) * 0.3f);
							let v893 = (max(v835, 0f) * v837);
							let v894 = ((v892 * v892) + ((v890 * v890) + (v891 * v891)));
							var v895 = v892;
							var v896 = v891;
							var v897 = v890;
							if (v894 > (v893 * v893)) {
								let v898 = (v893 * inverseSqrt(v894));
								v895 = (v892 * v898);
								v896 = (v891 * v898);
								v897 = (v890 * v898);
							}
							v886 = v895;
							v887 = v896;
							v888 = v897;
							v889 = false;
						}
						var v899 = v888;
						var v900 = v887;
						var v901 = v886;
						if v889 {
							let v902 = min(((v8 * (v804 * (v826 * v828))) / v62), 0.3f);
							v899 = (v801 * v902);
							v900 = (v802 * v902);
							v901 = (v803 * v902);
						}
						var v903 = 0f;
						if v836 {
							let v904 = v37 + v827 * 27u;
							let v905 = colliders_[v904 + 24u];
							v903 = select(v828, 0f, (v905.w == 4294967295u));
						}
						let v906 = (v885 * (v903 * (-0.02f)));
						let v907 = ((v819 * v906) - v899);
						let v908 = ((v821 * v906) - v900);
						let v909 = ((v823 * v906) - v901);
						let v910 = (v830 + v907);
						let v911 = (v831 + v908);
						let v912 = (v832 + v909);
						let v913 = bitcast<f32>(materials_[v77 + 1u].x);
						let v914 = (v913 * ((v819 * v835) + v907));
						let v915 = (v913 * ((v821 * v835) + v908));
						let v916 = (v913 * ((v823 * v835) + v909));
						if v836 {
							let v917 = v37 + v827 * 27u;
							let v918 = colliders_[v917 + 24u];
							let v919 = bitcast<f32>(v918.z);
							if (!(v919 == 0f)) {
								if (!(((v916 * v916) + ((v914 * v914) + (v915 * v915))) == 0f)) {
									let v920 = colliders_[v917 + 21u];
									let v921 = colliders_[v917 + 22u];
									let v922 = (v67 - bitcast<f32>(v920.w));
									let v923 = (v68 - bitcast<f32>(v921.x));
									let v924 = (v69 - bitcast<f32>(v921.y));
									let v925 = (1f / v919);
									let v926 = (v925 * ((v915 * v924) - (v916 * v923)));
									let v927 = (v925 * ((v916 * v922) - (v914 * v924)));
									let v928 = (v925 * ((v914 * v923) - (v915 * v922)));
									let v929 = v38 * 2u + v827 * 31u;
									let v930 = wide_from_float(min(max((v914 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v931 = u32(atomicAdd(&impulse_sums_[v929 * 2u], i32(v930.x)));
									let v932 = (u32((v931 > (v930.x ^ 4294967295u))) + vec2u(v930.y >> 0u, 0u).x);
									if (v932 != 0u) {
										atomicAdd(&impulse_sums_[v929 * 2u + 1u], i32(v932));
									}
									let v933 = wide_from_float(min(max((v915 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v934 = u32(atomicAdd(&impulse_sums_[v929 * 2u + 2u], i32(v933.x)));
									let v935 = (u32((v934 > (v933.x ^ 4294967295u))) + vec2u(v933.y >> 0u, 0u).x);
									if (v935 != 0u) {
										atomicAdd(&impulse_sums_[v929 * 2u + 3u], i32(v935));
									}
									let v936 = wide_from_float(min(max((v916 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v937 = u32(atomicAdd(&impulse_sums_[v929 * 2u + 4u], i32(v936.x)));
									let v938 = (u32((v937 > (v936.x ^ 4294967295u))) + vec2u(v936.y >> 0u, 0u).x);
									if (v938 != 0u) {
										atomicAdd(&impulse_sums_[v929 * 2u + 5u], i32(v938));
									}
									let v939 = wide_from_float(min(max((v926 * 16777216f), (-1e+15f)), 1e+15f));
									let v940 = u32(atomicAdd(&impulse_sums_[v929 * 2u + 6u], i32(v939.x)));
									let v941 = (u32((v940 > (v939.x ^ 4294967295u))) + vec2u(v939.y >> 0u, 0u).x);
									if (v941 != 0u) {
										atomicAdd(&impulse_sums_[v929 * 2u + 7u], i32(v941));
									}
									let v942 = wide_from_float(min(max((v927 * 16777216f), (-1e+15f)), 1e+15f));
									let v943 = u32(atomicAdd(&impulse_sums_[v929 * 2u + 8u], i32(v942.x)));
									let v944 = (u32((v943 > (v942.x ^ 4294967295u))) + vec2u(v942.y >> 0u, 0u).x);
									if (v944 != 0u) {
										atomicAdd(&impulse_sums_[v929 * 2u + 9u], i32(v944));
									}
									let v945 = wide_from_float(min(max((v928 * 16777216f), (-1e+15f)), 1e+15f));
									let v946 = u32(atomicAdd(&impulse_sums_[v929 * 2u + 10u], i32(v945.x)));
									let v947 = (u32((v946 > (v945.x ^ 4294967295u))) + vec2u(v945.y >> 0u, 0u).x);
									if (v947 != 0u) {
										atomicAdd(&impulse_sums_[v929 * 2u + 11u], i32(v947));
									}
								}
							}
						}
						if (v903 > 0f) {
							let v948 = (v903 * bitcast<f32>(materials_[v77 + 1u].x));
							let v949 = v37 + v827 * 27u;
							let v950 = colliders_[v949 + 24u];
							if (v950.w != 4294967295u) {
								let v951 = (v67 - bitcast<f32>(u32()));
								let v952 = (v68 - bitcast<f32>(u32()));
								let v953 = (v69 - bitcast<f32>(u32()));
								let v954 = ((v823 * v952) - (v821 * v953));
								let v955 = ((v819 * v953) - (v823 * v951));
								let v956 = ((v821 * v951) - (v819 * v952));
								let v957 = ((v954 * (((bitcast<f32>(u32()) * v954) + (v955 * bitcast<f32>(u32()))) + (v956 * bitcast<f32>(u32())))) + (v955 * (((bitcast<f32>(u32()) * v954) + (v955 * bitcast<f32>(u32()))) + (v956 * bitcast<f32>(u32())))));
								let v958 = v38 * 2u + v827 * 31u;
								let v959 = max(((v948 * (bitcast<f32>(u32()) + (v957 + (v956 * (((v954 * bitcast<f32>(u32())) + (v955 * bitcast<f32>(u32()))) + (v956 * bitcast<f32>(u32()))))))) * 16777216f), (-1e+15f));
								let v960 = wide_from_float(min(v959, 1e+15f));
								let v961 = u32(atomicAdd(&impulse_sums_[v958 * 2u + 12u], i32(v960.x)));
								let v962 = (u32((v961 > (v960.x ^ 4294967295u))) + vec2u(v960.y >> 0u, 0u).x);
								if (v962 != 0u) {
									atomicAdd(&impulse_sums_[v958 * 2u + 13u], i32(v962));
								}
								let v963 = wide_from_float(min(max((v948 * 16777216f), (-1e+15f)), 1e+15f));
								let v964 = u32(atomicAdd(&impulse_sums_[v958 * 2u + 14u], i32(v963.x)));
								let v965 = (u32((v964 > (v963.x ^ 4294967295u))) + vec2u(v963.y >> 0u, 0u).x);
								if (v965 != 0u) {
									atomicAdd(&impulse_sums_[v958 * 2u + 15u], i32(v965));
								}
							}
						}
						let v966 = (v813 + 1u);
						let v967 = stack[0u];
						if (v966 >= v967) {
							v809 = v967;
							v810 = v910;
							v811 = v911;
							v812 = v912;
							break;
						}
						else {
							v805 = v966;
							v806 = v912;
							v807 = v911;
							v808 = v910;
							continue;
						}
					}
					let v968 = (v74 + (v284 + v810));
					let v969 = (v75 + (v285 + v811));
					let v970 = (v76 + (v286 + v812));
					var v971 = v968;
					var v972 = v969;
					var v973 = v970;
					if v82 {
						var v974 = v970;
						var v975 = v969;
						var v976 = v968;
						if ((bitcast<f32>(materials_[v77 + 1u].y) > 5e-06f) & (v809 != 0u)) {
							let v977 = (v7 * v62);
							var v978 = v809;
							var v979 = 0u;
							var v980 = v970;
							var v981 = v969;
							var v982 = v968;
							var v983 = f32();
							var v984 = f32();
							var v985 = f32();
							loop {
								let v986 = v978;
								let v987 = v979;
								let v988 = v980;
								let v989 = v981;
								let v990 = v982;
								let v991 = v987 * 2u;
								let v992 = stack[v991 * 4u + 1u];
								let v993 = bitcast<f32>(v992);
								let v994 = stack[v991 * 4u + 2u];
								let v995 = bitcast<f32>(v994);
								let v996 = stack[v991 * 4u + 3u];
								let v997 = bitcast<f32>(v996);
								let v998 = stack[v991 * 4u + 4u];
								let v999 = bitcast<f32>(v998);
								let v1000 = stack[v991 * 4u + 5u];
								let v1001 = bitcast<f32>(v1000);
								let v1002 = stack[v991 * 4u + 6u];
								let v1003 = ((((v990 - v798) * v993) + ((v989 - v799) * v995)) + ((v988 - v800) * v997));
								var v1004 = v986;
								var v1005 = v990;
								var v1006 = v989;
								var v1007 = v988;
								if (!((v1003 <= 0f) | (materials_[v77 + 4u].x != 0u))) {
									let v1008 = (v1002 == 4294967295u);
									let v1009 = (!v1008);
									var v1010 = v1008;
									if v1009 {
										let v1011 = v37 + v1002 * 27u;
										let v1012 = colliders_[v1011 + 24u];
										v1010 = (!(bitcast<f32>(v1012.x) >= 0f));
									}
									var v1013 = v988;
									var v1014 = v989;
									var v1015 = v990;
									var v1016 = v986;
									if v1010 {
										let v1017 = ((v8 * (((v1001 * min(max(((1.6f - (v999 / v62)) * 1.3333334f), 0f), 1f)) * 3e+01f) * bitcast<f32>(materials_[v77 + 1u].y))) / v977);
										let v1018 = (v1017 / (v1017 + 1f));
										let v1019 = (bitcast<f32>(materials_[v77 + 1u].x) * (v1018 * (-v1003)));
										let v1020 = (v993 * v1019);
										let v1021 = (v995 * v1019);
										let v1022 = (v997 * v1019);
										var v1023 = false;
										if v1009 {
											let v1024 = v37 + v1002 * 27u;
											let v1025 = colliders_[v1024 + 24u];
											let v1026 = bitcast<f32>(v1025.z);
											if (!(v1026 == 0f)) {
												if (!(((v1022 * v1022) + ((v1020 * v1020) + (v1021 * v1021))) == 0f)) {
													let v1027 = colliders_[v1024 + 21u];
													let v1028 = colliders_[v1024 + 22u];
													let v1029 = (v67 - bitcast<f32>(v1027.w));
													let v1030 = (v68 - bitcast<f32>(v1028.x));
													let v1031 = (v69 - bitcast<f32>(v1028.y));
													let v1032 = (1f / v1026);
													let v1033 = (v1032 * ((v1021 * v1031) - (v1022 * v1030)));
													let v1034 = (v1032 * ((v1022 * v1029) - (v1020 * v1031)));
													let v1035 = (v1032 * ((v1020 * v1030) - (v1021 * v1029)));
													let v1036 = v38 * 2u + v1002 * 31u;
													let v1037 = wide_from_float(min(max((v1020 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v1038 = u32(atomicAdd(&impulse_sums_[v1036 * 2u], i32(v1037.x)));
													let v1039 = (u32((v1038 > (v1037.x ^ 4294967295u))) + vec2u(v1037.y >> 0u, 0u).x);
													if (v1039 != 0u) {
														atomicAdd(&impulse_sums_[v1036 * 2u + 1u], i32(v1039));
													}
													let v1040 = wide_from_float(min(max((v1021 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v1041 = u32(atomicAdd(&impulse_sums_[v1036 * 2u + 2u], i32(v1040.x)));
													let v1042 = (u32((v1041 > (v1040.x ^ 4294967295u))) + vec2u(v1040.y >> 0u, 0u).x);
													if (v1042 != 0u) {
														atomicAdd(&impulse_sums_[v1036 * 2u + 3u], i32(v1042));
													}
													let v1043 = wide_from_float(min(max((v1022 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v1044 = u32(atomicAdd(&impulse_sums_[v1036 * 2u + 4u], i32(v1043.x)));
													let v1045 = (u32((v1044 > (v1043.x ^ 4294967295u))) + vec2u(v1043.y >> 0u, 0u).x);
													if (v1045 != 0u) {
														atomicAdd(&impulse_sums_[v1036 * 2u + 5u], i32(v1045));
													}
													let v1046 = wide_from_float(min(max((v1033 * 16777216f), (-1e+15f)), 1e+15f));
													let v1047 = u32(atomicAdd(&impulse_sums_[v1036 * 2u + 6u], i32(v1046.x)));
													let v1048 = (u32((v1047 > (v1046.x ^ 4294967295u))) + vec2u(v1046.y >> 0u, 0u).x);
													if (v1048 != 0u) {
														atomicAdd(&impulse_sums_[v1036 * 2u + 7u], i32(v1048));
													}
													let v1049 = wide_from_float(min(max((v1034 * 16777216f), (-1e+15f)), 1e+15f));
													let v1050 = u32(atomicAdd(&impulse_sums_[v1036 * 2u + 8u], i32(v1049.x)));
													let v1051 = (u32((v1050 > (v1049.x ^ 4294967295u))) + vec2u(v1049.y >> 0u, 0u).x);
													if (v1051 != 0u) {
														atomicAdd(&impulse_sums_[v1036 * 2u + 9u], i32(v1051));
													}
													let v1052 = wide_from_float(min(max((v1035 * 16777216f), (-1e+15f)), 1e+15f));
													let v1053 = u32(atomicAdd(&impulse_sums_[v1036 * 2u + 10u], i32(v1052.x)));
													let v1054 = (u32((v1053 > (v1052.x ^ 4294967295u))) + vec2u(v1052.y >> 0u, 0u).x);
													if (v1054 != 0u) {
														atomicAdd(&impulse_sums_[v1036 * 2u + 11u], i32(v1054));
													}
												}
											}
											let v1055 = colliders_[v1024 + 24u];
											v1023 = (v1055.w != 4294967295u);
										}
										if ((v1018 > 0.01f) & v1023) {
											let v1056 = (v1018 * bitcast<f32>(materials_[v77 + 1u].x));
											let v1057 = v37 + v1002 * 27u;
											let v1058 = colliders_[v1057 + 24u];
											if (v1058.w != 4294967295u) {
												let v1059 = (v67 - bitcast<f32>(u32()));
												let v1060 = (v68 - bitcast<f32>(u32()));
												let v1061 = (v69 - bitcast<f32>(u32()));
												let v1062 = ((v997 * v1060) - (v995 * v1061));
												let v1063 = ((v993 * v1061) - (v997 * v1059));
												let v1064 = ((v995 * v1059) - (v993 * v1060));
												let v1065 = ((v1062 * (((bitcast<f32>(u32()) * v1062) + (v1063 * bitcast<f32>(u32()))) + (v1064 * bitcast<f32>(u32())))) + (v1063 * (((bitcast<f32>(u32()) * v1062) + (v1063 * bitcast<f32>(u32()))) + (v1064 * bitcast<f32>(u32())))));
												let v1066 = v38 * 2u + v1002 * 31u;
												let v1067 = ((v1056 * (bitcast<f32>(u32()) + (v1065 + (v1064 * (((v1062 * bitcast<f32>(u32())) + (v1063 * bitcast<f32>(u32()))) + (v1064 * bitcast<f32>(u32()))))))) * 16777216f);
												let v1068 = wide_from_float(min(max(v1067, (-1e+15f)), 1e+15f));
												let v1069 = u32(atomicAdd(&impulse_sums_[v1066 * 2u + 12u], i32(v1068.x)));
												let v1070 = (u32((v1069 > (v1068.x ^ 4294967295u))) + vec2u(v1068.y >> 0u, 0u).x);
												if (v1070 != 0u) {
													atomicAdd(&impulse_sums_[v1066 * 2u + 13u], i32(v1070));
												}
												let v1071 = wide_from_float(min(max((v1056 * 16777216f), (-1e+15f)), 1e+15f));
												let v1072 = u32(atomicAdd(&impulse_sums_[v1066 * 2u + 14u], i32(v1071.x)));
												let v1073 = (u32((v1072 > (v1071.x ^ 4294967295u))) + vec2u(v1071.y >> 0u, 0u).x);
												if (v1073 != 0u) {
													atomicAdd(&impulse_sums_[v1066 * 2u + 15u], i32(v1073));
												}
											}
										}
										let v1074 = (v1003 * v1018);
										let v1075 = stack[0u];
										v1013 = (v988 - (v997 * v1074));
										v1014 = (v989 - (v995 * v1074));
										v1015 = (v990 - (v993 * v1074));
										v1016 = v1075;
									}
									v1004 = v1016;
									v1005 = v1015;
									v1006 = v1014;
									v1007 = v1013;
								}
								let v1076 = (v987 + 1u);
								if (v1076 >= v1004) {
									v983 = v1005;
									v984 = v1006;
									v985 = v1007;
									break;
								}
								else {
									v978 = v1004;
									v979 = v1076;
									v980 = v1007;
									v981 = v1006;
									v982 = v1005;
									continue;
								}
							}
							v974 = v985;
							v975 = v984;
							v976 = v983;
						}
						v971 = v976;
						v972 = v975;
						v973 = v974;
					}
					v287 = v973;
					v288 = v972;
					v289 = v971;
					v290 = false;
				}
				var v1077 = v287;
				var v1078 = v288;
				var v1079 = v289;
				if v290 {
					var v1080 = f32();
					var v1081 = f32();
					var v1082 = true;
					if (!(v238 > 0f)) {
						let v1083 = (v71 * 2f);
						let v1084 = ((v1083 * v233) - v236);
						let v1085 = ((v1083 * v232) - v235);
						let v1086 = ((v1083 * v231) - v234);
						let v1087 = (v42 * v42);
						let v1088 = (1f / v1087);
						let v1089 = (((v237 - (sqrt(((v1084 * v1084) + ((v1085 * v1085) + (v1086 * v1086)))) * 2f)) - (((v43 * 2f) * v1088) / v62)) - (max((v237 - (((v62 * 12f) * sqrt((((v10 * v10) + (v11 * v11)) + (v12 * v12)))) * v1088)), 0f) * 0.11f));
						v1080 = ((min(max((2f - (sqrt(((v233 * v233) + ((v232 * v232) + (v231 * v231)))) * 6.6666665f)), 0f), 1f) * 0.95f) * max(v1089, 0f));
						v1081 = v1087;
						v1082 = false;
					}
					var v1090 = v1081;
					var v1091 = v1080;
					if v1082 {
						v1090 = (v42 * v42);
						v1091 = (min((0.4f / (sqrt(((v233 * v233) + ((v232 * v232) + (v231 * v231)))) + 1e-06f)), 1f) * (-v238));
					}
					let v1092 = (v1091 * 2f);
					let v1093 = (v8 * (v63 * v1090));
					v1077 = (v76 + (v286 + (v1093 * ((v233 * v1092) - v236))));
					v1078 = (v75 + (v285 + (v1093 * ((v232 * v1092) - v235))));
					v1079 = (v74 + (v284 + (v1093 * ((v231 * v1092) - v234))));
				}
				var v1094 = v1077;
				var v1095 = v1078;
				var v1096 = v1079;
				if v82 {
					let v1097 = neighbor_count_[v54];
					var v1098 = v1079;
					var v1099 = v1078;
					var v1100 = v1077;
					if (v1097 == 4294967295u) {
						let v1101 = v49 + v6;
						let v1102 = point_[v1101];
						let v1103 = (v1102.w + 2654435769u);
						let v1104 = (((v1103 >> 16u) ^ v1103) * 2246822507u);
						let v1105 = (((v1104 >> 13u) ^ v1104) * 3266489909u);
						let v1106 = ((v1105 >> 16u) ^ v1105);
						let v1107 = ((v7 * 3e+01f) * 0.577f);
						let v1108 = (v1107 * ((f32((v1106 & 1023u)) + (-511.5f)) * 0.001953125f));
						let v1109 = (v1107 * ((f32(((v1106 >> 10u) & 1023u)) + (-511.5f)) * 0.001953125f));
						let v1110 = (v1107 * ((f32(((v1105 >> 20u) & 1023u)) + (-511.5f)) * 0.001953125f));
						let v1111 = min(max((1f - (((v1077 * v1110) + ((v1079 * v1108) + (v1078 * v1109))) / max(((v1110 * v1110) + ((v1108 * v1108) + (v1109 * v1109))), 1e-30f))), 0f), 1f);
						v1098 = (v1079 + (v1108 * v1111));
						v1099 = (v1078 + (v1109 * v1111));
						v1100 = (v1077 + (v1110 * v1111));
					}
					let v1112 = (v67 + (v8 * v1098));
					let v1113 = (v68 + (v8 * v1099));
					let v1114 = (v69 + (v8 * v1100));
					let v1115 = (v7 * 0.98f);
					var v1116 = v1114;
					var v1117 = v1113;
					var v1118 = v1112;
					var v1119 = v1100;
					var v1120 = v1099;
					var v1121 = v1098;
					if v240 {
						let v1122 = (((v29 * v29) + (v30 * v30)) + (v31 * v31));
						var v1123 = v22;
						var v1124 = v21;
						var v1125 = v20;
						var v1126 = v19;
						var v1127 = v18;
						var v1128 = v17;
						var v1129 = v14;
						var v1130 = v15;
						var v1131 = v16;
						if (!((abs(v9) * v1122) < 1e-20f)) {
							let v1132 = sqrt(v1122);
							let v1133 = (v1132 * (-v9));
							let v1134 = (1f / v1132);
							let v1135 = (v29 * v1134);
							let v1136 = (v30 * v1134);
							let v1137 = (v31 * v1134);
							let v1138 = (abs(v1133) < 0.03f);
							var v1139 = f32();
							var v1140 = true;
							if (!v1138) {
								v1139 = sin(v1133);
								v1140 = false;
							}
							var v1141 = v1139;
							if v1140 {
								v1141 = (v1133 * (1f - ((v1133 * v1133) / 6f)));
							}
							let v1142 = select((1f - cos(v1133)), (v1133 * (v1141 * 0.5f)), v1138);
							let v1143 = ((v16 * v1136) - (v15 * v1137));
							let v1144 = ((v14 * v1137) - (v16 * v1135));
							let v1145 = ((v15 * v1135) - (v14 * v1136));
							let v1146 = ((v19 * v1136) - (v18 * v1137));
							let v1147 = ((v17 * v1137) - (v19 * v1135));
							let v1148 = ((v18 * v1135) - (v17 * v1136));
							let v1149 = ((v22 * v1136) - (v21 * v1137));
							let v1150 = ((v20 * v1137) - (v22 * v1135));
							let v1151 = ((v21 * v1135) - (v20 * v1136));
							v1123 = ((v22 + (v1151 * v1141)) + (((v1135 * v1150) - (v1136 * v1149)) * v1142));
							v1124 = ((v21 + (v1150 * v1141)) + (((v1137 * v1149) - (v1135 * v1151)) * v1142));
							v1125 = ((v20 + (v1149 * v1141)) + (((v1136 * v1151) - (v1137 * v1150)) * v1142));
							v1126 = ((v19 + (v1148 * v1141)) + (((v1135 * v1147) - (v1136 * v1146)) * v1142));
							v1127 = ((v18 + (v1147 * v1141)) + (((v1137 * v1146) - (v1135 * v1148)) * v1142));
							v1128 = ((v17 + (v1146 * v1141)) + (((v1136 * v1148) - (v1137 * v1147)) * v1142));
							v1129 = ((v14 + (v1143 * v1141)) + (((v1136 * v1145) - (v1137 * v1144)) * v1142));
							v1130 = ((v15 + (v1144 * v1141)) + (((v1137 * v1143) - (v1135 * v1145)) * v1142));
							v1131 = ((v16 + (v1145 * v1141)) + (((v1135 * v1144) - (v1136 * v1143)) * v1142));
						}
						let v1152 = (v23 - (v9 * v26));
						let v1153 = (v24 - (v9 * v27));
						let v1154 = (v25 - (v9 * v28));
						let v1155 = (v1112 - v1152);
						let v1156 = (v1113 - v1153);
						let v1157 = (v1114 - v1154);
						let v1158 = ((v1157 * v1131) + ((v1156 * v1130) + (v1155 * v1129)));
						let v1159 = (((v1155 * v1128) + (v1156 * v1127)) + (v1157 * v1126));
						let v1160 = (((v1155 * v1125) + (v1156 * v1124)) + (v1157 * v1123));
						let v1161 = max((v32 - v1115), 0f);
						let v1162 = max((v33 - v1115), 0f);
						let v1163 = max((v34 - v1115), 0f);
						var v1164 = v1114;
						var v1165 = v1113;
						var v1166 = v1112;
						var v1167 = v1100;
						var v1168 = v1099;
						var v1169 = v1098;
						if (((!(abs(v1158) <= v1161)) | (!(abs(v1159) <= v1162))) | (!(abs(v1160) <= v1163))) {
							let v1170 = min(max(v1158, (-v1161)), v1161);
							let v1171 = min(max(v1159, (-v1162)), v1162);
							let v1172 = min(max(v1160, (-v1163)), v1163);
							let v1173 = (((v1129 * v1170) + (v1128 * v1171)) + (v1125 * v1172));
							let v1174 = (((v1130 * v1170) + (v1127 * v1171)) + (v1124 * v1172));
							let v1175 = (((v1131 * v1170) + (v1126 * v1171)) + (v1123 * v1172));
							let v1176 = (v26 + ((v30 * v1175) - (v31 * v1174)));
							let v1177 = (v27 + ((v31 * v1173) - (v29 * v1175)));
							let v1178 = (v28 + ((v29 * v1174) - (v30 * v1173)));
							let v1179 = (v1098 - v1176);
							let v1180 = (v1099 - v1177);
							let v1181 = (v1100 - v1178);
							let v1182 = (select((-0f), 1f, (v1170 == v1158)) * ((v1131 * v1181) + ((v1129 * v1179) + (v1130 * v1180))));
							let v1183 = (select((-0f), 1f, (v1171 == v1159)) * ((v1126 * v1181) + ((v1128 * v1179) + (v1127 * v1180))));
							let v1184 = (select((-0f), 1f, (v1172 == v1160)) * ((v1123 * v1181) + ((v1125 * v1179) + (v1124 * v1180))));
							v1164 = (v1154 + v1175);
							v1165 = (v1153 + v1174);
							v1166 = (v1152 + v1173);
							v1167 = (v1178 + ((v1123 * v1184) + ((v1131 * v1182) + (v1126 * v1183))));
							v1168 = (v1177 + ((v1124 * v1184) + ((v1130 * v1182) + (v1127 * v1183))));
							v1169 = (v1176 + ((v1125 * v1184) + ((v1129 * v1182) + (v1128 * v1183))));
						}
						v1116 = v1164;
						v1117 = v1165;
						v1118 = v1166;
						v1119 = v1167;
						v1120 = v1168;
						v1121 = v1169;
					}
					let v1185 = v49 + v6;
					point_[v1185].x = bitcast<u32>(v1118);
					point_[v1185].y = bitcast<u32>(v1117);
					point_[v1185].z = bitcast<u32>(v1116);
					v1094 = min(max(v1119, (-1e+15f)), 1e+15f);
					v1095 = min(max(v1120, (-1e+15f)), 1e+15f);
					v1096 = min(max(v1121, (-1e+15f)), 1e+15f);
				}
				v56 = v73.w;
				v57 = v1094;
				v58 = v1095;
				v59 = v1096;
				v60 = true;
				v61 = false;
			}
			var v1186 = v56;
			var v1187 = v57;
			var v1188 = v58;
			var v1189 = v59;
			var v1190 = v60;
			if v61 {
				var v1191 = u32();
				var v1192 = v60;
				if (v44 < 2u) {
					let v1193 = v50 + v6;
					let v1194 = motion_[v1193];
					v1191 = v1194.w;
					v1192 = true;
				}
				v1186 = v1191;
				v1187 = 0f;
				v1188 = 0f;
				v1189 = 0f;
				v1190 = v1192;
			}
			if v1190 {
				let v1195 = v51 + v6;
				motion_next_[v1195] = vec4u(bitcast<u32>(v1189), bitcast<u32>(v1188), bitcast<u32>(v1187), v1186);
			}
		}
	}
}
