@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(19) var<uniform> materials_: array<vec4u, 80>;
@group(0) @binding(23) var<storage, read> collider_bvh_: array<vec4u>;
@group(0) @binding(25) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(27) var<storage, read> bodies_: array<vec2u>;
@group(0) @binding(29) var<storage, read_write> impulse_sums_: array<atomic<u32>>;
@group(0) @binding(31) var<storage, read> state_: array<vec4u>;
@group(0) @binding(34) var<storage, read> near_colliders_: array<u32>;
@group(0) @binding(35) var<storage, read> motion_before_: array<vec4u>;
@group(0) @binding(36) var<storage, read_write> point_: array<vec4u>;
@group(0) @binding(37) var<storage, read_write> motion_: array<vec4u>;
@group(0) @binding(38) var<storage, read_write> grain_: array<vec4u>;
@group(0) @binding(39) var<storage, read_write> nearby_: array<vec2u>;
@group(0) @binding(40) var<storage, read_write> contacts_: array<vec4u>;
@group(0) @binding(64) var<storage, read> pool_: array<u32>;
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
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var local0: array<u32, 8>;
	var stack: array<u32, 128>;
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
		let v7 = signature_[15u].z;
		let v8 = state_[v7 + 1u];
		if (v6 < v8.y) {
			let v9 = signature_[17u].x;
			let v10 = (signature_[8u].z == 0u);
			let v11 = (signature_[9u].x == 0u);
			let v12 = select(v11, true, v10);
			let v13 = (!v12);
			let v14 = signature_[18u].z;
			let v15 = signature_[9u].z;
			let v16 = signature_[19u].z;
			let v17 = (signature_[19u].w != 0u);
			let v18 = signature_[20u].x;
			let v19 = signature_[16u].x;
			let v20 = signature_[18u].x;
			let v21 = signature_[19u].x;
			let v22 = u32((signature_[16u].z != 0u));
			let v23 = bitcast<f32>(signature_[0u].z);
			let v24 = (v23 * 0.0078125f);
			let v25 = signature_[12u].z;
			let v26 = (v23 * 0.008f);
			let v27 = signature_[13u].z;
			let v28 = bitcast<f32>(signature_[1u].x);
			let v29 = signature_[14u].z;
			let v30 = (v23 * 0.004f);
			let v31 = (v23 * 8f);
			let v32 = bitcast<f32>(signature_[1u].z);
			let v33 = bitcast<f32>(signature_[1u].w);
			let v34 = bitcast<f32>(signature_[2u].x);
			let v35 = (((v32 * v32) + (v33 * v33)) + (v34 * v34));
			let v36 = ((v23 * (v35 * 2f)) + 1e-30f);
			let v37 = (v23 * 3.2f);
			let v38 = (signature_[8u].x != 0u);
			let v39 = bitcast<f32>(signature_[1u].y);
			let v40 = (v28 + v39);
			let v41 = bitcast<f32>(signature_[6u].x);
			let v42 = bitcast<f32>(signature_[6u].y);
			let v43 = bitcast<f32>(signature_[6u].z);
			let v44 = (((v41 * v41) + (v42 * v42)) + (v43 * v43));
			let v45 = (!((abs(v40) * v44) < 1e-20f));
			let v46 = sqrt(v44);
			let v47 = (v46 * (-v40));
			let v48 = (1f / v46);
			let v49 = (v41 * v48);
			let v50 = (v42 * v48);
			let v51 = (v43 * v48);
			let v52 = (abs(v47) < 0.03f);
			let v53 = bitcast<f32>(signature_[2u].y);
			let v54 = bitcast<f32>(signature_[2u].z);
			let v55 = bitcast<f32>(signature_[2u].w);
			let v56 = ((v55 * v50) - (v54 * v51));
			let v57 = ((v53 * v51) - (v55 * v49));
			let v58 = ((v54 * v49) - (v53 * v50));
			let v59 = ((v50 * v58) - (v51 * v57));
			let v60 = ((v51 * v56) - (v49 * v58));
			let v61 = ((v49 * v57) - (v50 * v56));
			let v62 = bitcast<f32>(signature_[3u].x);
			let v63 = bitcast<f32>(signature_[3u].y);
			let v64 = bitcast<f32>(signature_[3u].z);
			let v65 = ((v50 * v64) - (v51 * v63));
			let v66 = ((v62 * v51) - (v49 * v64));
			let v67 = ((v49 * v63) - (v62 * v50));
			let v68 = ((v50 * v67) - (v51 * v66));
			let v69 = ((v51 * v65) - (v49 * v67));
			let v70 = ((v49 * v66) - (v50 * v65));
			let v71 = bitcast<f32>(signature_[3u].w);
			let v72 = bitcast<f32>(signature_[4u].x);
			let v73 = bitcast<f32>(signature_[4u].y);
			let v74 = ((v50 * v73) - (v51 * v72));
			let v75 = ((v51 * v71) - (v49 * v73));
			let v76 = ((v49 * v72) - (v50 * v71));
			let v77 = ((v50 * v76) - (v51 * v75));
			let v78 = ((v51 * v74) - (v49 * v76));
			let v79 = ((v49 * v75) - (v50 * v74));
			let v80 = bitcast<f32>(signature_[4u].z);
			let v81 = bitcast<f32>(signature_[4u].w);
			let v82 = bitcast<f32>(signature_[5u].x);
			let v83 = bitcast<f32>(signature_[5u].y);
			let v84 = bitcast<f32>(signature_[5u].z);
			let v85 = bitcast<f32>(signature_[5u].w);
			let v86 = (v80 - (v40 * v83));
			let v87 = (v81 - (v40 * v84));
			let v88 = (v82 - (v40 * v85));
			let v89 = bitcast<f32>(signature_[6u].w);
			let v90 = bitcast<f32>(signature_[7u].x);
			let v91 = bitcast<f32>(signature_[7u].y);
			let v92 = (v89 - v37);
			let v93 = (v90 - v37);
			let v94 = (v91 - v37);
			let v95 = (-v92);
			let v96 = (-v93);
			let v97 = (-v94);
			let v98 = bitcast<f32>(signature_[7u].w);
			let v99 = (v98 < 0f);
			let v100 = sqrt(v35);
			let v101 = (v23 * (v100 * 0.010000001f));
			let v102 = signature_[17u].z;
			let v103 = (v23 * 2f);
			let v104 = (v23 * 0.1f);
			let v105 = (!((abs(v39) * v44) < 1e-20f));
			let v106 = (v46 * (-v39));
			let v107 = (abs(v106) < 0.03f);
			let v108 = (v80 - (v39 * v83));
			let v109 = (v81 - (v39 * v84));
			let v110 = (v82 - (v39 * v85));
			let v111 = (v23 * 0.25f);
			let v112 = (signature_[13u].x != 0u);
			let v113 = bitcast<f32>(signature_[10u].x);
			let v114 = bitcast<f32>(signature_[10u].y);
			let v115 = bitcast<f32>(signature_[10u].z);
			let v116 = bitcast<f32>(signature_[10u].w);
			let v117 = bitcast<f32>(signature_[11u].x);
			let v118 = bitcast<f32>(signature_[11u].y);
			let v119 = signature_[11u].z;
			let v120 = (!(v10 & v11));
			let v121 = (1f / v28);
			let v122 = (signature_[20u].z != 0u);
			let v123 = (0.5f / v23);
			let v124 = (v23 * 0.16f);
			let v125 = select(sin(v47), (v47 * (1f - ((v47 * v47) / 6f))), v52);
			let v126 = select((1f - cos(v47)), (v47 * (v125 * 0.5f)), v52);
			let v127 = ((v53 + (v56 * v125)) + (v59 * v126));
			let v128 = ((v54 + (v57 * v125)) + (v60 * v126));
			let v129 = ((v55 + (v58 * v125)) + (v61 * v126));
			let v130 = ((v62 + (v65 * v125)) + (v68 * v126));
			let v131 = ((v63 + (v66 * v125)) + (v69 * v126));
			let v132 = ((v64 + (v67 * v125)) + (v70 * v126));
			let v133 = ((v71 + (v125 * v74)) + (v126 * v77));
			let v134 = ((v72 + (v125 * v75)) + (v126 * v78));
			let v135 = ((v73 + (v125 * v76)) + (v126 * v79));
			let v136 = select(sin(v106), (v106 * (1f - ((v106 * v106) / 6f))), v107);
			let v137 = select((1f - cos(v106)), (v106 * (v136 * 0.5f)), v107);
			let v138 = ((v53 + (v56 * v136)) + (v59 * v137));
			let v139 = ((v54 + (v57 * v136)) + (v60 * v137));
			let v140 = ((v55 + (v58 * v136)) + (v61 * v137));
			let v141 = ((v62 + (v65 * v136)) + (v68 * v137));
			let v142 = ((v63 + (v66 * v136)) + (v69 * v137));
			let v143 = ((v64 + (v67 * v136)) + (v70 * v137));
			let v144 = ((v71 + (v136 * v74)) + (v137 * v77));
			let v145 = ((v72 + (v136 * v75)) + (v137 * v78));
			let v146 = ((v73 + (v136 * v76)) + (v137 * v79));
			let v147 = (!v10);
			let v148 = (v23 * select(3.2f, 2.5f, v10));
			var v149 = f32();
			var v150 = f32();
			var v151 = f32();
			var v152 = f32();
			var v153 = f32();
			var v154 = f32();
			var v155 = f32();
			var v156 = f32();
			var v157 = f32();
			var v158 = f32();
			var v159 = f32();
			var v160 = f32();
			var v161 = v6;
			loop {
				let v162 = v149;
				let v163 = v150;
				let v164 = v151;
				let v165 = v152;
				let v166 = v153;
				let v167 = v154;
				let v168 = v155;
				let v169 = v156;
				let v170 = v157;
				let v171 = v158;
				let v172 = v159;
				let v173 = v160;
				let v174 = v161;
				let v175 = v9 * 4u + v174;
				let v176 = near_colliders_[v175];
				var v177 = v12;
				if v13 {
					let v178 = v14 + v176;
					let v179 = motion_[v178];
					let v180 = v15 + ((v179.w >> 24u) & 15u) * 5u;
					v177 = (materials_[v180 + 4u].x == 1u);
				}
				var v181 = v173;
				var v182 = v172;
				var v183 = v171;
				var v184 = v170;
				var v185 = v169;
				var v186 = v168;
				var v187 = v167;
				var v188 = v166;
				var v189 = v165;
				var v190 = v164;
				var v191 = v163;
				var v192 = v162;
				if v177 {
					var v193 = 0u;
					var v194 = 0f;
					var v195 = 0u;
					var v196 = 0u;
					if v17 {
						let v197 = v16 * 2u + v176;
						let v198 = v18 + v176 * 2u;
						let v199 = nearby_[v197];
						v193 = v199.x;
						v194 = bitcast<f32>(v199.y);
						v195 = v19;
						v196 = v198;
					}
					let v200 = v14 + v176;
					let v201 = motion_[v200];
					let v202 = v15 + ((v201.w >> 24u) & 15u) * 5u;
					let v203 = v20 + v176;
					let v204 = point_[v203];
					let v205 = bitcast<f32>(v204.x);
					let v206 = bitcast<f32>(v204.y);
					let v207 = bitcast<f32>(v204.z);
					let v208 = bitcast<f32>(v201.x);
					let v209 = bitcast<f32>(v201.y);
					let v210 = bitcast<f32>(v201.z);
					let v211 = v21 + v176;
					let v212 = grain_[v211];
					let v213 = bitcast<f32>(v212.x);
					let v214 = bitcast<f32>(v212.y);
					let v215 = bitcast<f32>(v212.z);
					let v216 = (v212.w & 255u);
					let v217 = (v212.w & 65280u);
					let v218 = (v212.w & 16711680u);
					let v219 = ((v212.w >> 24u) & 255u);
					let v220 = ((((v219 >> 3u) & 255u) | v22) & 255u);
					let v221 = (v24 * f32(v216));
					let v222 = (v193 != 0u);
					var v223 = v210;
					var v224 = v209;
					var v225 = v208;
					if v222 {
						var v226 = 0u;
						var v227 = v210;
						var v228 = v209;
						var v229 = v208;
						var v230 = f32();
						var v231 = f32();
						var v232 = f32();
						loop {
							let v233 = v226;
							let v234 = v227;
							let v235 = v228;
							let v236 = v229;
							let v237 = v196 + (v233 * v195) * 2u;
							let v238 = contacts_[v237];
							let v239 = bitcast<f32>(v238.x);
							let v240 = bitcast<f32>(v238.y);
							let v241 = bitcast<f32>(v238.z);
							let v242 = bitcast<f32>(v238.w);
							let v243 = contacts_[v237 + 1u];
							let v244 = v25 + v243.w * 25u;
							let v245 = colliders_[v244 + 22u];
							var v246 = v234;
							var v247 = v235;
							var v248 = v236;
							if (v245.w != 4294967295u) {
								let v249 = ((v242 - v221) - v26);
								var v250 = v236;
								var v251 = v235;
								var v252 = v234;
								if (v249 <= 0f) {
									let v253 = v27 * 2u + v245.w * 77u;
									let v254 = bodies_[v253 + 71u];
									let v255 = bodies_[v253 + 72u];
									v250 = (v236 + ((bitcast<f32>(v254.y) * 2f) * 0.5f));
									v251 = (v235 + ((bitcast<f32>(v255.x) * 2f) * 0.5f));
									v252 = (v234 + ((bitcast<f32>(v255.y) * 2f) * 0.5f));
								}
								let v256 = colliders_[v244 + 20u];
								let v257 = colliders_[v244 + 21u];
								let v258 = bitcast<f32>(v257.y);
								let v259 = bitcast<f32>(v257.z);
								let v260 = bitcast<f32>(v257.w);
								let v261 = colliders_[v244 + 19u];
								let v262 = (v205 - bitcast<f32>(v261.w));
								let v263 = (v206 - bitcast<f32>(v256.x));
								let v264 = (v207 - bitcast<f32>(v256.y));
								let v265 = ((v241 * (v252 - (bitcast<f32>(v257.x) + ((v258 * v263) - (v259 * v262))))) + ((v239 * (v250 - (bitcast<f32>(v256.z) + ((v259 * v264) - (v260 * v263))))) + (v240 * (v251 - (bitcast<f32>(v256.w) + ((v260 * v262) - (v258 * v264)))))));
								if (!(v249 > (v28 * max((-v265), 0f)))) {
									let v266 = (bitcast<f32>(materials_[v202 + 1u].x) * 2f);
									let v267 = v27 * 2u + v245.w * 77u;
									let v268 = bodies_[v267 + 4u];
									let v269 = bodies_[v267 + 5u];
									let v270 = (v205 - bitcast<f32>(v268.y));
									let v271 = (v206 - bitcast<f32>(v269.x));
									let v272 = (v207 - bitcast<f32>(v269.y));
									let v273 = ((v241 * v271) - (v240 * v272));
									let v274 = ((v239 * v272) - (v241 * v270));
									let v275 = ((v240 * v270) - (v239 * v271));
									let v276 = bodies_[v267 + 66u];
									let v277 = bodies_[v267 + 67u];
									let v278 = bodies_[v267 + 68u];
									let v279 = bodies_[v267 + 69u];
									let v280 = bodies_[v267 + 70u];
									let v281 = ((v273 * (((bitcast<f32>(v276.y) * v273) + (v274 * bitcast<f32>(v278.x))) + (v275 * bitcast<f32>(v279.y)))) + (v274 * (((bitcast<f32>(v277.x) * v273) + (v274 * bitcast<f32>(v278.y))) + (v275 * bitcast<f32>(v280.x)))));
									let v282 = v29 * 2u + v243.w * 31u;
									let v283 = ((v266 * (bitcast<f32>(v276.x) + (v281 + (v275 * (((v273 * bitcast<f32>(v277.y)) + (v274 * bitcast<f32>(v279.x))) + (v275 * bitcast<f32>(v280.y))))))) * 16777216f);
									let v284 = wide_from_float(min(max(v283, (-1e+15f)), 1e+15f));
									let v285 = u32(atomicAdd(&impulse_sums_[v282 * 2u + 12u], u32(v284.x)));
									let v286 = (u32((v285 > (v284.x ^ 4294967295u))) + vec2u(v284.y >> 0u, 0u).x);
									if (v286 != 0u) {
										atomicAdd(&impulse_sums_[v282 * 2u + 13u], u32(v286));
									}
									let v287 = wide_from_float(min(max((v266 * 16777216f), (-1e+15f)), 1e+15f));
									let v288 = u32(atomicAdd(&impulse_sums_[v282 * 2u + 14u], u32(v287.x)));
									let v289 = (u32((v288 > (v287.x ^ 4294967295u))) + vec2u(v287.y >> 0u, 0u).x);
									if (v289 != 0u) {
										atomicAdd(&impulse_sums_[v282 * 2u + 15u], u32(v289));
									}
									let v290 = colliders_[v244 + 22u];
									if (v290.w != 4294967295u) {
										let v291 = (v242 / v23);
										let v292 = wide_from_float(min(max(((v291 * (v291 * v266)) * 16777216f), (-1e+15f)), 1e+15f));
										let v293 = u32(atomicAdd(&impulse_sums_[v282 * 2u + 52u], u32(v292.x)));
										let v294 = (u32((v293 > (v292.x ^ 4294967295u))) + vec2u(v292.y >> 0u, 0u).x);
										if (v294 != 0u) {
											atomicAdd(&impulse_sums_[v282 * 2u + 53u], u32(v294));
										}
									}
								}
								v246 = v252;
								v247 = v251;
								v248 = v250;
							}
							let v295 = (v233 + 1u);
							if (v295 == v193) {
								v230 = v246;
								v231 = v247;
								v232 = v248;
								break;
							}
							else {
								v226 = v295;
								v227 = v246;
								v228 = v247;
								v229 = v248;
								continue;
							}
						}
						v223 = v230;
						v224 = v231;
						v225 = v232;
					}
					let v296 = (v193 > 1u);
					let v297 = (v221 * 0.4f);
					let v298 = (1f / v297);
					let v299 = (v205 - v86);
					let v300 = (v206 - v87);
					let v301 = (v207 - v88);
					let v302 = (v83 + ((v42 * v301) - (v43 * v300)));
					let v303 = (v84 + ((v43 * v299) - (v41 * v301)));
					let v304 = (v85 + ((v41 * v300) - (v42 * v299)));
					var v305 = 0u;
					var v306 = (((v219 & 16u) & 255u) != 0u);
					var v307 = v220;
					var v308 = v215;
					var v309 = v214;
					var v310 = v213;
					var v311 = v223;
					var v312 = v224;
					var v313 = v225;
					var v314 = u32();
					var v315 = f32();
					var v316 = f32();
					var v317 = f32();
					var v318 = f32();
					var v319 = f32();
					var v320 = f32();
					var v321 = bool();
					loop {
						let v322 = v305;
						let v323 = v306;
						let v324 = v307;
						let v325 = v308;
						let v326 = v309;
						let v327 = v310;
						let v328 = v311;
						let v329 = v312;
						let v330 = v313;
						var v331 = v330;
						var v332 = v329;
						var v333 = v328;
						var v334 = v327;
						var v335 = v326;
						var v336 = v325;
						var v337 = v323;
						if v222 {
							var v338 = 0u;
							var v339 = v323;
							var v340 = v325;
							var v341 = v326;
							var v342 = v327;
							var v343 = v328;
							var v344 = v329;
							var v345 = v330;
							var v346 = bool();
							var v347 = f32();
							var v348 = f32();
							var v349 = f32();
							var v350 = f32();
							var v351 = f32();
							var v352 = f32();
							loop {
								let v353 = v338;
								let v354 = v339;
								let v355 = v340;
								let v356 = v341;
								let v357 = v342;
								let v358 = v343;
								let v359 = v344;
								let v360 = v345;
								let v361 = v196 + (v353 * v195) * 2u;
								let v362 = contacts_[v361];
								let v363 = bitcast<f32>(v362.x);
								let v364 = bitcast<f32>(v362.y);
								let v365 = bitcast<f32>(v362.z);
								let v366 = contacts_[v361 + 1u];
								let v367 = v25 + v366.w * 25u;
								let v368 = colliders_[v367 + 20u];
								let v369 = colliders_[v367 + 21u];
								let v370 = bitcast<f32>(v369.y);
								let v371 = bitcast<f32>(v369.z);
								let v372 = bitcast<f32>(v369.w);
								let v373 = colliders_[v367 + 19u];
								let v374 = (v205 - bitcast<f32>(v373.w));
								let v375 = (v206 - bitcast<f32>(v368.x));
								let v376 = (v207 - bitcast<f32>(v368.y));
								let v377 = (v360 - (bitcast<f32>(v368.z) + ((v371 * v376) - (v372 * v375))));
								let v378 = (v359 - (bitcast<f32>(v368.w) + ((v372 * v374) - (v370 * v376))));
								let v379 = (v358 - (bitcast<f32>(v369.x) + ((v370 * v375) - (v371 * v374))));
								let v380 = (bitcast<f32>(v362.w) - v221);
								let v381 = ((v365 * v379) + ((v363 * v377) + (v364 * v378)));
								let v382 = (min((select((-v380), (-0f), (abs(v380) < v30)) / v28), v31) - v381);
								var v383 = 0f;
								var v384 = 0f;
								var v385 = 0f;
								var v386 = v354;
								var v387 = v355;
								var v388 = v356;
								var v389 = v357;
								var v390 = v358;
								var v391 = v359;
								var v392 = v360;
								if (!(v382 <= 0f)) {
									let v393 = (-v381);
									let v394 = colliders_[v367 + 22u];
									let v395 = bitcast<f32>(v394.y);
									let v396 = bitcast<f32>(v394.x);
									let v397 = select(v382, max(v382, ((v395 + 1f) * v393)), ((v395 > 0f) & ((v28 * v393) > v30)));
									let v398 = (v377 - (v363 * v381));
									let v399 = (v378 - (v364 * v381));
									let v400 = (v379 - (v365 * v381));
									let v401 = (v221 * (v357 - v370));
									let v402 = (v221 * (v356 - v371));
									let v403 = (v221 * (v355 - v372));
									var v404 = v396;
									if (v396 < 0f) {
										let v405 = (max((-(((v32 * v363) + (v33 * v364)) + (v34 * v365))), 0f) * ((v400 * v400) + ((v398 * v398) + (v399 * v399))));
										v404 = ((((v405 * 2f) / (v36 + v405)) + 1f) * bitcast<f32>(materials_[v202 + 3u].x));
									}
									let v406 = bitcast<f32>(materials_[v202 + 3u].y);
									let v407 = (v401 * 0.4f);
									let v408 = (v402 * 0.4f);
									let v409 = (v403 * 0.4f);
									let v410 = (((v365 * v399) - (v364 * v400)) - v407);
									let v411 = (((v363 * v400) - (v365 * v398)) - v408);
									let v412 = (((v364 * v398) - (v363 * v399)) - v409);
									let v413 = (v397 * select(v406, v404, (v406 < 0f)));
									let v414 = ((v412 * v412) + ((v410 * v410) + (v411 * v411)));
									let v415 = (v413 * v413);
									var v416 = v410;
									var v417 = v411;
									var v418 = v412;
									if (v414 > v415) {
										let v419 = (v413 * inverseSqrt(v414));
										v416 = (v410 * v419);
										v417 = (v411 * v419);
										v418 = (v412 * v419);
									}
									let v420 = (v401 + (v416 * 2.5f));
									let v421 = (v402 + (v417 * 2.5f));
									let v422 = (v403 + (v418 * 2.5f));
									let v423 = ((v398 - ((v365 * v421) - (v364 * v422))) * (-0.2857143f));
									let v424 = ((v399 - ((v363 * v422) - (v365 * v420))) * (-0.2857143f));
									let v425 = ((v400 - ((v364 * v420) - (v363 * v421))) * (-0.2857143f));
									let v426 = (v397 * v404);
									let v427 = ((v425 * v425) + ((v423 * v423) + (v424 * v424)));
									var v428 = v423;
									var v429 = v424;
									var v430 = v425;
									if (v427 > (v426 * v426)) {
										let v431 = (v426 * inverseSqrt(v427));
										v428 = (v423 * v431);
										v429 = (v424 * v431);
										v430 = (v425 * v431);
									}
									let v432 = ((v364 * v430) - (v365 * v429));
									let v433 = ((v365 * v428) - (v363 * v430));
									let v434 = ((v363 * v429) - (v364 * v428));
									let v435 = (v432 - v407);
									let v436 = (v433 - v408);
									let v437 = (v434 - v409);
									let v438 = ((v437 * v437) + ((v435 * v435) + (v436 * v436)));
									var v439 = v435;
									var v440 = v436;
									var v441 = v437;
									if (v438 > v415) {
										let v442 = (v413 * inverseSqrt(v438));
										v439 = (v435 * v442);
										v440 = (v436 * v442);
										v441 = (v437 * v442);
									}
									let v443 = ((v363 * v397) + v428);
									let v444 = ((v364 * v397) + v429);
									let v445 = ((v365 * v397) + v430);
									v383 = v445;
									v384 = v444;
									v385 = v443;
									v386 = true;
									v387 = (v355 + (v298 * (v441 - v434)));
									v388 = (v356 + (v298 * (v440 - v433)));
									v389 = (v357 + (v298 * (v439 - v432)));
									v390 = (v358 + v445);
									v391 = (v359 + v444);
									v392 = (v360 + v443);
								}
								let v446 = bitcast<f32>(materials_[v202 + 1u].x);
								let v447 = (v385 * v446);
								let v448 = (v384 * v446);
								let v449 = (v383 * v446);
								let v450 = colliders_[v367 + 22u];
								let v451 = bitcast<f32>(v450.z);
								if (!(v451 == 0f)) {
									if (!(((v449 * v449) + ((v447 * v447) + (v448 * v448))) == 0f)) {
										let v452 = (1f / v451);
										let v453 = (v452 * ((v376 * v448) - (v375 * v449)));
										let v454 = (v452 * ((v374 * v449) - (v376 * v447)));
										let v455 = (v452 * ((v375 * v447) - (v374 * v448)));
										let v456 = v29 * 2u + v366.w * 31u;
										let v457 = wide_from_float(min(max((v447 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v458 = u32(atomicAdd(&impulse_sums_[v456 * 2u], u32(v457.x)));
										let v459 = (u32((v458 > (v457.x ^ 4294967295u))) + vec2u(v457.y >> 0u, 0u).x);
										if (v459 != 0u) {
											atomicAdd(&impulse_sums_[v456 * 2u + 1u], u32(v459));
										}
										let v460 = wide_from_float(min(max((v448 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v461 = u32(atomicAdd(&impulse_sums_[v456 * 2u + 2u], u32(v460.x)));
										let v462 = (u32((v461 > (v460.x ^ 4294967295u))) + vec2u(v460.y >> 0u, 0u).x);
										if (v462 != 0u) {
											atomicAdd(&impulse_sums_[v456 * 2u + 3u], u32(v462));
										}
										let v463 = wide_from_float(min(max((v449 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v464 = u32(atomicAdd(&impulse_sums_[v456 * 2u + 4u], u32(v463.x)));
										let v465 = (u32((v464 > (v463.x ^ 4294967295u))) + vec2u(v463.y >> 0u, 0u).x);
										if (v465 != 0u) {
											atomicAdd(&impulse_sums_[v456 * 2u + 5u], u32(v465));
										}
										let v466 = wide_from_float(min(max((v453 * 16777216f), (-1e+15f)), 1e+15f));
										let v467 = u32(atomicAdd(&impulse_sums_[v456 * 2u + 6u], u32(v466.x)));
										let v468 = (u32((v467 > (v466.x ^ 4294967295u))) + vec2u(v466.y >> 0u, 0u).x);
										if (v468 != 0u) {
											atomicAdd(&impulse_sums_[v456 * 2u + 7u], u32(v468));
										}
										let v469 = wide_from_float(min(max((v454 * 16777216f), (-1e+15f)), 1e+15f));
										let v470 = u32(atomicAdd(&impulse_sums_[v456 * 2u + 8u], u32(v469.x)));
										let v471 = (u32((v470 > (v469.x ^ 4294967295u))) + vec2u(v469.y >> 0u, 0u).x);
										if (v471 != 0u) {
											atomicAdd(&impulse_sums_[v456 * 2u + 9u], u32(v471));
										}
										let v472 = wide_from_float(min(max((v455 * 16777216f), (-1e+15f)), 1e+15f));
										let v473 = u32(atomicAdd(&impulse_sums_[v456 * 2u + 10u], u32(v472.x)));
										let v474 = (u32((v473 > (v472.x ^ 4294967295u))) + vec2u(v472.y >> 0u, 0u).x);
										if (v474 != 0u) {
											atomicAdd(&impulse_sums_[v456 * 2u + 11u], u32(v474));
										}
									}
								}
								let v475 = (v353 + 1u);
								if (v475 == v193) {
									v346 = v386;
									v347 = v387;
									v348 = v388;
									v349 = v389;
									v350 = v390;
									v351 = v391;
									v352 = v392;
									break;
								}
								else {
									v338 = v475;
									v339 = v386;
									v340 = v387;
									v341 = v388;
									v342 = v389;
									v343 = v390;
									v344 = v391;
									v345 = v392;
									continue;
								}
							}
							v331 = v352;
							v332 = v351;
							v333 = v350;
							v334 = v349;
							v335 = v348;
							v336 = v347;
							v337 = v346;
						}
						var v476 = 0f;
						var v477 = 0f;
						var v478 = 0f;
						var v479 = 0f;
						var v480 = 0f;
						var v481 = 0f;
						var v482 = 0f;
						var v483 = 0f;
						var v484 = 0f;
						var v485 = 0f;
						var v486 = 0f;
						var v487 = 0f;
						var v488 = 0f;
						var v489 = 0f;
						var v490 = 0f;
						var v491 = 0u;
						if v38 {
							var v492 = v55;
							var v493 = v54;
							var v494 = v53;
							var v495 = v62;
							var v496 = v63;
							var v497 = v64;
							var v498 = v71;
							var v499 = v72;
							var v500 = v73;
							if v45 {
								v492 = v129;
								v493 = v128;
								v494 = v127;
								v495 = v130;
								v496 = v131;
								v497 = v132;
								v498 = v133;
								v499 = v134;
								v500 = v135;
							}
							let v501 = ((v301 * v492) + ((v300 * v493) + (v299 * v494)));
							let v502 = (((v299 * v495) + (v300 * v496)) + (v301 * v497));
							let v503 = (((v299 * v498) + (v300 * v499)) + (v301 * v500));
							let v504 = (((select(0u, 2u, (v503 > v94)) | u32((v503 < v97))) << 4u) | (((select(0u, 2u, (v502 > v93)) | u32((v502 < v96))) << 2u) | (select(0u, 2u, (v501 > v92)) | u32((v501 < v95)))));
							v476 = v494;
							v477 = v493;
							v478 = v492;
							v479 = v495;
							v480 = v496;
							v481 = v497;
							v482 = v498;
							v483 = v499;
							v484 = v500;
							v485 = v501;
							v486 = v502;
							v487 = v503;
							v488 = v304;
							v489 = v303;
							v490 = v302;
							v491 = v504;
						}
						let v505 = (v491 != 0u);
						var v506 = v331;
						var v507 = v332;
						var v508 = v333;
						var v509 = v334;
						var v510 = v335;
						var v511 = v336;
						var v512 = v337;
						if v505 {
							var v513 = v491;
							var v514 = v337;
							var v515 = v336;
							var v516 = v335;
							var v517 = v334;
							var v518 = v333;
							var v519 = v332;
							var v520 = v331;
							var v521 = bool();
							var v522 = f32();
							var v523 = f32();
							var v524 = f32();
							var v525 = f32();
							var v526 = f32();
							var v527 = f32();
							loop {
								let v528 = v513;
								let v529 = v514;
								let v530 = v515;
								let v531 = v516;
								let v532 = v517;
								let v533 = v518;
								let v534 = v519;
								let v535 = v520;
								let v536 = countTrailingZeros(v528);
								let v537 = select(0f, 1f, (v536 < 2u));
								let v538 = select(0f, 1f, ((v536 & 30u) == 2u));
								let v539 = select(0f, 1f, (v536 > 3u));
								let v540 = ((v536 & 1u) == 0u);
								let v541 = select((-v539), v539, v540);
								let v542 = select((-v538), v538, v540);
								let v543 = select((-v537), v537, v540);
								let v544 = ((v482 * v541) + ((v476 * v543) + (v479 * v542)));
								let v545 = ((v483 * v541) + ((v477 * v543) + (v480 * v542)));
								let v546 = ((v484 * v541) + ((v478 * v543) + (v481 * v542)));
								let v547 = (v535 - v490);
								let v548 = (v534 - v489);
								let v549 = (v533 - v488);
								let v550 = ((((v91 * v539) + ((v89 * v537) + (v90 * v538))) + ((v487 * v541) + ((v485 * v543) + (v486 * v542)))) - v221);
								let v551 = ((v549 * v546) + ((v547 * v544) + (v548 * v545)));
								let v552 = (min((select((-v550), (-0f), (abs(v550) < v30)) / v28), v31) - v551);
								var v553 = v529;
								var v554 = v530;
								var v555 = v531;
								var v556 = v532;
								var v557 = v533;
								var v558 = v534;
								var v559 = v535;
								if (!(v552 <= 0f)) {
									let v560 = (v547 - (v544 * v551));
									let v561 = (v548 - (v545 * v551));
									let v562 = (v549 - (v546 * v551));
									let v563 = (v221 * (v532 - v41));
									let v564 = (v221 * (v531 - v42));
									let v565 = (v221 * (v530 - v43));
									var v566 = v98;
									if v99 {
										let v567 = (max((-((v34 * v546) + ((v32 * v544) + (v33 * v545)))), 0f) * ((v562 * v562) + ((v560 * v560) + (v561 * v561))));
										v566 = ((((v567 * 2f) / (v36 + v567)) + 1f) * bitcast<f32>(materials_[v202 + 3u].x));
									}
									let v568 = bitcast<f32>(materials_[v202 + 3u].y);
									let v569 = (v563 * 0.4f);
									let v570 = (v564 * 0.4f);
									let v571 = (v565 * 0.4f);
									let v572 = (((v546 * v561) - (v545 * v562)) - v569);
									let v573 = (((v544 * v562) - (v546 * v560)) - v570);
									let v574 = (((v545 * v560) - (v544 * v561)) - v571);
									let v575 = (v552 * select(v568, v566, (v568 < 0f)));
									let v576 = ((v574 * v574) + ((v573 * v573) + (v572 * v572)));
									let v577 = (v575 * v575);
									var v578 = v572;
									var v579 = v573;
									var v580 = v574;
									if (v576 > v577) {
										let v581 = (v575 * inverseSqrt(v576));
										v578 = (v572 * v581);
										v579 = (v573 * v581);
										v580 = (v574 * v581);
									}
									let v582 = (v563 + (v578 * 2.5f));
									let v583 = (v564 + (v579 * 2.5f));
									let v584 = (v565 + (v580 * 2.5f));
									let v585 = ((v560 - ((v546 * v583) - (v545 * v584))) * (-0.2857143f));
									let v586 = ((v561 - ((v544 * v584) - (v546 * v582))) * (-0.2857143f));
									let v587 = ((v562 - ((v545 * v582) - (v544 * v583))) * (-0.2857143f));
									let v588 = (v552 * v566);
									let v589 = ((v587 * v587) + ((v585 * v585) + (v586 * v586)));
									var v590 = v585;
									var v591 = v586;
									var v592 = v587;
									if (v589 > (v588 * v588)) {
										let v593 = (v588 * inverseSqrt(v589));
										v590 = (v585 * v593);
										v591 = (v586 * v593);
										v592 = (v587 * v593);
									}
									let v594 = ((v545 * v592) - (v546 * v591));
									let v595 = ((v546 * v590) - (v544 * v592));
									let v596 = ((v544 * v591) - (v545 * v590));
									let v597 = (v594 - v569);
									let v598 = (v595 - v570);
									let v599 = (v596 - v571);
									let v600 = ((v599 * v599) + ((v597 * v597) + (v598 * v598)));
									var v601 = v597;
									var v602 = v598;
									var v603 = v599;
									if (v600 > v577) {
										let v604 = (v575 * inverseSqrt(v600));
										v601 = (v597 * v604);
										v602 = (v598 * v604);
										v603 = (v599 * v604);
									}
									v553 = true;
									v554 = (v530 + (v298 * (v603 - v596)));
									v555 = (v531 + (v298 * (v602 - v595)));
									v556 = (v532 + (v298 * (v601 - v594)));
									v557 = (v533 + ((v546 * v552) + v592));
									v558 = (v534 + ((v545 * v552) + v591));
									v559 = (v535 + ((v544 * v552) + v590));
								}
								let v605 = ((v528 + 4294967295u) & v528);
								if (v605 == 0u) {
									v521 = v553;
									v522 = v554;
									v523 = v555;
									v524 = v556;
									v525 = v557;
									v526 = v558;
									v527 = v559;
									break;
								}
								else {
									v513 = v605;
									v514 = v553;
									v515 = v554;
									v516 = v555;
									v517 = v556;
									v518 = v557;
									v519 = v558;
									v520 = v559;
									continue;
								}
							}
							v506 = v527;
							v507 = v526;
							v508 = v525;
							v509 = v524;
							v510 = v523;
							v511 = v522;
							v512 = v521;
						}
						var v606 = v324;
						if v505 {
							v606 = ((v324 | u32(((((v490 * v490) + (v489 * v489)) + (v488 * v488)) > 0f))) & 255u);
						}
						if (!(v296 & (v322 < 2u))) {
							v314 = v606;
							v315 = v506;
							v316 = v507;
							v317 = v508;
							v318 = v509;
							v319 = v510;
							v320 = v511;
							v321 = v512;
							break;
						}
						else {
							v305 = (v322 + 1u);
							v306 = v512;
							v307 = v606;
							v308 = v511;
							v309 = v510;
							v310 = v509;
							v311 = v508;
							v312 = v507;
							v313 = v506;
							continue;
						}
					}
					let v607 = sqrt(((((v315 * v315) + (v316 * v316)) + (v317 * v317)) + ((v221 * v297) * (((v318 * v318) + (v319 * v319)) + (v320 * v320)))));
					let v608 = ((v212.w & 50331648u) == 0u);
					var v609 = 1f;
					if ((v321 & (((v219 & 4u) & 255u) == 0u)) & ((v607 * v607) <= v101)) {
						let v610 = (v28 * (v100 * select(0.028f, 0.02f, v608)));
						var v611 = 0f;
						if (v607 > (v610 * 1.25f)) {
							v611 = (1f - (v610 / v607));
						}
						v609 = v611;
					}
					let v612 = (v201.w < 3221225472u);
					let v613 = (!v612);
					var v614 = min(max((v315 * v609), (-1e+15f)), 1e+15f);
					var v615 = min(max((v316 * v609), (-1e+15f)), 1e+15f);
					var v616 = min(max((v317 * v609), (-1e+15f)), 1e+15f);
					var v617 = min(max((v318 * v609), (-1e+15f)), 1e+15f);
					var v618 = min(max((v319 * v609), (-1e+15f)), 1e+15f);
					var v619 = min(max((v320 * v609), (-1e+15f)), 1e+15f);
					var v620 = v216;
					var v621 = v217;
					var v622 = v218;
					var v623 = select(select(33554432u, 16777216u, select(v608, true, ((v314 & 1u) != 0u))), 0u, (v609 > 0f));
					if v613 {
						let v624 = v102 + v176;
						let v625 = motion_before_[v624];
						v614 = bitcast<f32>(v625.x);
						v615 = bitcast<f32>(v625.y);
						v616 = bitcast<f32>(v625.z);
						v617 = 0f;
						v618 = 0f;
						v619 = 0f;
						v620 = 0u;
						v621 = 0u;
						v622 = 0u;
						v623 = 0u;
					}
					let v626 = (v205 + (v28 * v614));
					let v627 = (v206 + (v28 * v615));
					let v628 = (v207 + (v28 * v616));
					let v629 = bitcast<f32>(materials_[v202 + 1u].x);
					let v630 = min(v193, 2u);
					let v631 = (v221 * 0.8f);
					var v632 = v626;
					var v633 = v627;
					var v634 = v628;
					var v635 = v614;
					var v636 = v615;
					var v637 = v616;
					if v222 {
						var v638 = 0u;
						var v639 = v616;
						var v640 = v615;
						var v641 = v614;
						var v642 = v628;
						var v643 = v627;
						var v644 = v626;
						var v645 = f32();
						var v646 = f32();
						var v647 = f32();
						var v648 = f32();
						var v649 = f32();
						var v650 = f32();
						loop {
							let v651 = v638;
							let v652 = v639;
							let v653 = v640;
							let v654 = v641;
							let v655 = v642;
							let v656 = v643;
							let v657 = v644;
							var v658 = 0u;
							var v659 = v652;
							var v660 = v653;
							var v661 = v654;
							var v662 = v655;
							var v663 = v656;
							var v664 = v657;
							var v665 = f32();
							var v666 = f32();
							var v667 = f32();
							var v668 = f32();
							var v669 = f32();
							var v670 = f32();
							loop {
								let v671 = v658;
								let v672 = v659;
								let v673 = v660;
								let v674 = v661;
								let v675 = v662;
								let v676 = v663;
								let v677 = v664;
								let v678 = v196 + (v671 * v195) * 2u;
								let v679 = contacts_[v678];
								let v680 = bitcast<f32>(v679.w);
								var v681 = v677;
								var v682 = v676;
								var v683 = v675;
								var v684 = v674;
								var v685 = v673;
								var v686 = v672;
								if (!((v680 < 0f) | (v680 > v103))) {
									let v687 = contacts_[v678 + 1u];
									let v688 = contacts_[v678];
									let v689 = bitcast<f32>(v688.z);
									let v690 = bitcast<f32>(v688.y);
									let v691 = bitcast<f32>(v688.x);
									let v692 = v25 + v687.w * 25u;
									let v693 = colliders_[v692 + 14u];
									let v694 = colliders_[v692 + 15u];
									let v695 = (((v691 * bitcast<f32>(v693.z)) + (v690 * bitcast<f32>(v693.w))) + (v689 * bitcast<f32>(v694.x)));
									let v696 = (((v691 * bitcast<f32>(v694.y)) + (v690 * bitcast<f32>(v694.z))) + (v689 * bitcast<f32>(v694.w)));
									let v697 = colliders_[v692 + 16u];
									let v698 = (((v691 * bitcast<f32>(v697.x)) + (v690 * bitcast<f32>(v697.y))) + (v689 * bitcast<f32>(v697.z)));
									let v699 = colliders_[v692 + 17u];
									let v700 = colliders_[v692 + 18u];
									let v701 = colliders_[v692 + 19u];
									let v702 = (((v695 * bitcast<f32>(v699.z)) + (v696 * bitcast<f32>(v700.y))) + (v698 * bitcast<f32>(v701.x)));
									let v703 = (((v695 * bitcast<f32>(v699.w)) + (v696 * bitcast<f32>(v700.z))) + (v698 * bitcast<f32>(v701.y)));
									let v704 = (((v695 * bitcast<f32>(v700.x)) + (v696 * bitcast<f32>(v700.w))) + (v698 * bitcast<f32>(v701.z)));
									let v705 = bitcast<f32>(v697.w);
									let v706 = bitcast<f32>(v699.x);
									let v707 = bitcast<f32>(v699.y);
									let v708 = (((((v677 - v205) * v702) + ((v676 - v206) * v703)) + ((v675 - v207) * v704)) + ((((v702 - v691) * (v205 - v705)) + ((v703 - v690) * (v206 - v706))) + ((v704 - v689) * (v207 - v707))));
									let v709 = bitcast<f32>(v701.w);
									let v710 = colliders_[v692 + 20u];
									let v711 = bitcast<f32>(v710.x);
									let v712 = bitcast<f32>(v710.y);
									let v713 = ((v631 - v680) - (v708 - (((v702 * (v709 - v705)) + (v703 * (v711 - v706))) + (v704 * (v712 - v707)))));
									var v714 = v672;
									var v715 = v673;
									var v716 = v674;
									var v717 = v675;
									var v718 = v676;
									var v719 = v677;
									if (!(v713 <= 0f)) {
										let v720 = (v677 + (v702 * v713));
										let v721 = (v676 + (v703 * v713));
										let v722 = (v675 + (v704 * v713));
										let v723 = colliders_[v692 + 20u];
										let v724 = colliders_[v692 + 21u];
										let v725 = bitcast<f32>(v724.y);
										let v726 = bitcast<f32>(v724.z);
										let v727 = bitcast<f32>(v724.w);
										let v728 = (v720 - v709);
										let v729 = (v721 - v711);
										let v730 = (v722 - v712);
										let v731 = (v674 - (bitcast<f32>(v723.z) + ((v730 * v726) - (v729 * v727))));
										let v732 = (v673 - (bitcast<f32>(v723.w) + ((v728 * v727) - (v730 * v725))));
										let v733 = (v672 - (bitcast<f32>(v724.x) + ((v729 * v725) - (v728 * v726))));
										let v734 = ((v704 * v733) + ((v702 * v731) + (v703 * v732)));
										var v735 = 0f;
										var v736 = 0f;
										var v737 = 0f;
										var v738 = v672;
										var v739 = v673;
										var v740 = v674;
										if (!(v734 >= 0f)) {
											let v741 = colliders_[v692 + 22u];
											let v742 = ((max(bitcast<f32>(v741.y), 0f) + 1f) * (-v734));
											let v743 = (v731 - (v702 * v734));
											let v744 = (v732 - (v703 * v734));
											let v745 = (v733 - (v704 * v734));
											let v746 = (max(bitcast<f32>(v741.x), 0f) * v742);
											let v747 = ((v745 * v745) + ((v743 * v743) + (v744 * v744)));
											var v748 = v743;
											var v749 = v744;
											var v750 = v745;
											if (v747 > (v746 * v746)) {
												let v751 = (v746 * inverseSqrt(v747));
												v748 = (v743 * v751);
												v749 = (v744 * v751);
												v750 = (v745 * v751);
											}
											let v752 = ((v702 * v742) - v748);
											let v753 = ((v703 * v742) - v749);
											let v754 = ((v704 * v742) - v750);
											let v755 = (v674 + v752);
											let v756 = (v673 + v753);
											let v757 = (v672 + v754);
											let v758 = (v629 * v752);
											let v759 = (v629 * v753);
											let v760 = (v629 * v754);
											let v761 = colliders_[v692 + 22u];
											let v762 = bitcast<f32>(v761.z);
											if (!(v762 == 0f)) {
												if (!((((v758 * v758) + (v759 * v759)) + (v760 * v760)) == 0f)) {
													let v763 = (1f / v762);
													let v764 = (v763 * ((v730 * v759) - (v729 * v760)));
													let v765 = (v763 * ((v728 * v760) - (v730 * v758)));
													let v766 = (v763 * ((v729 * v758) - (v728 * v759)));
													let v767 = v29 * 2u + v687.w * 31u;
													let v768 = wide_from_float(min(max((v758 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v769 = u32(atomicAdd(&impulse_sums_[v767 * 2u], u32(v768.x)));
													let v770 = (u32((v769 > (v768.x ^ 4294967295u))) + vec2u(v768.y >> 0u, 0u).x);
													if (v770 != 0u) {
														atomicAdd(&impulse_sums_[v767 * 2u + 1u], u32(v770));
													}
													let v771 = wide_from_float(min(max((v759 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v772 = u32(atomicAdd(&impulse_sums_[v767 * 2u + 2u], u32(v771.x)));
													let v773 = (u32((v772 > (v771.x ^ 4294967295u))) + vec2u(v771.y >> 0u, 0u).x);
													if (v773 != 0u) {
														atomicAdd(&impulse_sums_[v767 * 2u + 3u], u32(v773));
													}
													let v774 = wide_from_float(min(max((v760 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v775 = u32(atomicAdd(&impulse_sums_[v767 * 2u + 4u], u32(v774.x)));
													let v776 = (u32((v775 > (v774.x ^ 4294967295u))) + vec2u(v774.y >> 0u, 0u).x);
													if (v776 != 0u) {
														atomicAdd(&impulse_sums_[v767 * 2u + 5u], u32(v776));
													}
													let v777 = wide_from_float(min(max((v764 * 16777216f), (-1e+15f)), 1e+15f));
													let v778 = u32(atomicAdd(&impulse_sums_[v767 * 2u + 6u], u32(v777.x)));
													let v779 = (u32((v778 > (v777.x ^ 4294967295u))) + vec2u(v777.y >> 0u, 0u).x);
													if (v779 != 0u) {
														atomicAdd(&impulse_sums_[v767 * 2u + 7u], u32(v779));
													}
													let v780 = wide_from_float(min(max((v765 * 16777216f), (-1e+15f)), 1e+15f));
													let v781 = u32(atomicAdd(&impulse_sums_[v767 * 2u + 8u], u32(v780.x)));
													let v782 = (u32((v781 > (v780.x ^ 4294967295u))) + vec2u(v780.y >> 0u, 0u).x);
													if (v782 != 0u) {
														atomicAdd(&impulse_sums_[v767 * 2u + 9u], u32(v782));
													}
													let v783 = wide_from_float(min(max((v766 * 16777216f), (-1e+15f)), 1e+15f));
													let v784 = u32(atomicAdd(&impulse_sums_[v767 * 2u + 10u], u32(v783.x)));
													let v785 = (u32((v784 > (v783.x ^ 4294967295u))) + vec2u(v783.y >> 0u, 0u).x);
													if (v785 != 0u) {
														atomicAdd(&impulse_sums_[v767 * 2u + 11u], u32(v785));
													}
												}
											}
											v735 = v750;
											v736 = v749;
											v737 = v748;
											v738 = v757;
											v739 = v756;
											v740 = v755;
										}
										v714 = v738;
										v715 = v739;
										v716 = v740;
										v717 = (v722 - (v28 * v735));
										v718 = (v721 - (v28 * v736));
										v719 = (v720 - (v28 * v737));
									}
									v681 = v719;
									v682 = v718;
									v683 = v717;
									v684 = v716;
									v685 = v715;
									v686 = v714;
								}
								let v786 = (v671 + 1u);
								if (v786 == v193) {
									v665 = v681;
									v666 = v682;
									v667 = v683;
									v668 = v684;
									v669 = v685;
									v670 = v686;
									break;
								}
								else {
									v658 = v786;
									v659 = v686;
									v660 = v685;
									v661 = v684;
									v662 = v683;
									v663 = v682;
									v664 = v681;
									continue;
								}
							}
							let v787 = (v651 + 1u);
							if (v787 == v630) {
								v645 = v665;
								v646 = v666;
								v647 = v667;
								v648 = v668;
								v649 = v669;
								v650 = v670;
								break;
							}
							else {
								v638 = v787;
								v639 = v670;
								v640 = v669;
								v641 = v668;
								v642 = v667;
								v643 = v666;
								v644 = v665;
								continue;
							}
						}
						v632 = v645;
						v633 = v646;
						v634 = v647;
						v635 = v648;
						v636 = v649;
						v637 = v650;
					}
					let v788 = select(v104, v631, v612);
					var v789 = v637;
					var v790 = v636;
					var v791 = v635;
					var v792 = v634;
					var v793 = v633;
					var v794 = v632;
					if v38 {
						var v795 = v55;
						var v796 = v54;
						var v797 = v53;
						var v798 = v62;
						var v799 = v63;
						var v800 = v64;
						var v801 = v71;
						var v802 = v72;
						var v803 = v73;
						if v105 {
							v795 = v140;
							v796 = v139;
							v797 = v138;
							v798 = v141;
							v799 = v142;
							v800 = v143;
							v801 = v144;
							v802 = v145;
							v803 = v146;
						}
						let v804 = (v632 - v108);
						let v805 = (v633 - v109);
						let v806 = (v634 - v110);
						let v807 = ((v806 * v795) + ((v805 * v796) + (v804 * v797)));
						let v808 = (((v804 * v798) + (v805 * v799)) + (v806 * v800));
						let v809 = (((v804 * v801) + (v805 * v802)) + (v806 * v803));
						let v810 = max((v89 - v788), 0f);
						let v811 = max((v90 - v788), 0f);
						let v812 = max((v91 - v788), 0f);
						let v813 = min(max(v807, (-v810)), v810);
						let v814 = min(max(v808, (-v811)), v811);
						let v815 = min(max(v809, (-v812)), v812);
						let v816 = (v813 == v807);
						let v817 = (v814 == v808);
						let v818 = (v815 == v809);
						var v819 = v637;
						var v820 = v636;
						var v821 = v635;
						var v822 = v634;
						var v823 = v633;
						var v824 = v632;
						if (!((v816 & v817) & v818)) {
							let v825 = (((v797 * v813) + (v798 * v814)) + (v801 * v815));
							let v826 = (((v796 * v813) + (v799 * v814)) + (v802 * v815));
							let v827 = (((v795 * v813) + (v800 * v814)) + (v803 * v815));
							let v828 = (v83 + ((v42 * v827) - (v43 * v826)));
							let v829 = (v84 + ((v43 * v825) - (v41 * v827)));
							let v830 = (v85 + ((v41 * v826) - (v42 * v825)));
							let v831 = (v635 - v828);
							let v832 = (v636 - v829);
							let v833 = (v637 - v830);
							let v834 = (select((-0f), 1f, v816) * ((v795 * v833) + ((v797 * v831) + (v796 * v832))));
							let v835 = (select((-0f), 1f, v817) * ((v800 * v833) + ((v798 * v831) + (v799 * v832))));
							let v836 = (select((-0f), 1f, v818) * ((v803 * v833) + ((v801 * v831) + (v802 * v832))));
							v819 = (v830 + ((v803 * v836) + ((v795 * v834) + (v800 * v835))));
							v820 = (v829 + ((v802 * v836) + ((v796 * v834) + (v799 * v835))));
							v821 = (v828 + ((v801 * v836) + ((v797 * v834) + (v798 * v835))));
							v822 = (v110 + v827);
							v823 = (v109 + v826);
							v824 = (v108 + v825);
						}
						v789 = v819;
						v790 = v820;
						v791 = v821;
						v792 = v822;
						v793 = v823;
						v794 = v824;
					}
					let v837 = bitcast<f32>(materials_[v202 + 1u].x);
					let v838 = (v794 - v205);
					let v839 = (v793 - v206);
					let v840 = (v792 - v207);
					var v841 = v789;
					var v842 = v790;
					var v843 = v791;
					var v844 = v792;
					var v845 = v793;
					var v846 = v794;
					if (sqrt((((v838 * v838) + (v839 * v839)) + (v840 * v840))) > (v194 - v111)) {
						let v847 = (v23 * select(0.1f, 0.25f, v612));
						let v848 = (v847 * v847);
						let v849 = (v847 * 2f);
						let v850 = (v847 * 0.99f);
						var v851 = 0u;
						var v852 = v789;
						var v853 = v790;
						var v854 = v791;
						var v855 = v792;
						var v856 = v793;
						var v857 = v794;
						var v858 = 4294967295u;
						var v859 = u32();
						var v860 = f32();
						var v861 = f32();
						var v862 = f32();
						var v863 = f32();
						var v864 = f32();
						var v865 = f32();
						var v866 = u32();
						loop {
							let v867 = v851;
							let v868 = v852;
							let v869 = v853;
							let v870 = v854;
							let v871 = v855;
							let v872 = v856;
							let v873 = v857;
							let v874 = v858;
							let v875 = min(v205, v873);
							let v876 = min(v206, v872);
							let v877 = min(v207, v871);
							let v878 = max(v205, v873);
							let v879 = max(v206, v872);
							let v880 = max(v207, v871);
							var v881 = v873;
							var v882 = v872;
							var v883 = v871;
							var v884 = 4294967295u;
							var v885 = 0f;
							var v886 = 0f;
							var v887 = 0f;
							if v112 {
								let v888 = max(max((v113 - v878), ((v875 - v116) + 0f)), 0f);
								let v889 = max(max((v114 - v879), ((v876 - v117) + 0f)), 0f);
								let v890 = max(max((v115 - v880), ((v877 - v118) + 0f)), 0f);
								var v891 = 0f;
								var v892 = 0f;
								var v893 = 0f;
								var v894 = 4294967295u;
								var v895 = v871;
								var v896 = v872;
								var v897 = v873;
								if (!(((v890 * v890) + ((v889 * v889) + (v888 * v888))) >= v848)) {
									let v898 = collider_bvh_[v119];
									let v899 = collider_bvh_[v119 + 1u];
									let v900 = max(max((bitcast<f32>(v898.x) - v878), ((v875 - bitcast<f32>(v899.x)) + 0f)), 0f);
									let v901 = max(max((bitcast<f32>(v898.y) - v879), ((v876 - bitcast<f32>(v899.y)) + 0f)), 0f);
									let v902 = max(max((bitcast<f32>(v898.z) - v880), ((v877 - bitcast<f32>(v899.z)) + 0f)), 0f);
									let v903 = (v874 != 4294967295u);
									let v904 = v25 + v874 * 25u;
									let v905 = (v867 == 3u);
									let v906 = (!v905);
									var v907 = v873;
									var v908 = v872;
									var v909 = v871;
									var v910 = 4294967295u;
									var v911 = 1f;
									var v912 = 0f;
									var v913 = 0f;
									var v914 = 0f;
									var v915 = (((v900 * v900) + (v901 * v901)) + (v902 * v902));
									var v916 = (v899.w | (v898.w << 3u));
									var v917 = 0u;
									var v918 = f32();
									var v919 = f32();
									var v920 = f32();
									var v921 = u32();
									var v922 = f32();
									var v923 = f32();
									var v924 = f32();
									loop {
										let v925 = v907;
										let v926 = v908;
										let v927 = v909;
										let v928 = v910;
										let v929 = v911;
										let v930 = v912;
										let v931 = v913;
										let v932 = v914;
										let v933 = v915;
										let v934 = v916;
										let v935 = v917;
										let v936 = (v933 < v848);
										let v937 = (v934 & 7u);
										var v938 = v934;
										var v939 = v935;
										var v940 = v936;
										var v941 = v937;
										if (v936 & (v937 == 0u)) {
											var v942 = v935;
											var v943 = v934;
											var v944 = u32();
											var v945 = bool();
											var v946 = u32();
											var v947 = u32();
											loop {
												let v948 = v942;
												let v949 = v943;
												let v950 = v119 + (v949 >> 3u) * 2u;
												let v951 = collider_bvh_[v950];
												let v952 = collider_bvh_[v950 + 1u];
												let v953 = (v952.w | (v951.w << 3u));
												let v954 = max(max((bitcast<f32>(v951.x) - v878), ((v875 - bitcast<f32>(v952.x)) + 0f)), 0f);
												let v955 = max(max((bitcast<f32>(v951.y) - v879), ((v876 - bitcast<f32>(v952.y)) + 0f)), 0f);
												let v956 = max(max((bitcast<f32>(v951.z) - v880), ((v877 - bitcast<f32>(v952.z)) + 0f)), 0f);
												let v957 = (((v954 * v954) + (v955 * v955)) + (v956 * v956));
												let v958 = collider_bvh_[v950 + 2u];
												let v959 = collider_bvh_[v950 + 3u];
												let v960 = (v959.w | (v958.w << 3u));
												let v961 = max(max((bitcast<f32>(v958.x) - v878), ((v875 - bitcast<f32>(v959.x)) + 0f)), 0f);
												let v962 = max(max((bitcast<f32>(v958.y) - v879), ((v876 - bitcast<f32>(v959.y)) + 0f)), 0f);
												let v963 = max(max((bitcast<f32>(v958.z) - v880), ((v877 - bitcast<f32>(v959.z)) + 0f)), 0f);
												let v964 = (((v961 * v961) + (v962 * v962)) + (v963 * v963));
												let v965 = (v957 <= v964);
												let v966 = select(v957, v964, v965);
												let v967 = select(v960, v953, v965);
												let v968 = select(v964, v957, v965);
												var v969 = v948;
												if (v966 < v848) {
													stack[v948 * 2u + 64u] = select(v953, v960, v965);
													stack[v948 * 2u + 65u] = bitcast<u32>(v966);
													v969 = (v948 + 1u);
												}
												let v970 = (v968 < v848);
												let v971 = (v967 & 7u);
												if (!(v970 & (v971 == 0u))) {
													v944 = v969;
													v945 = v970;
													v946 = v971;
													v947 = v967;
													break;
												}
												else {
													v942 = v969;
													v943 = v967;
													continue;
												}
											}
											v938 = v947;
											v939 = v944;
											v940 = v945;
											v941 = v946;
										}
										var v972 = v932;
										var v973 = v931;
										var v974 = v930;
										var v975 = v929;
										var v976 = v928;
										var v977 = v927;
										var v978 = v926;
										var v979 = v925;
										if (v940 & (v941 != 0u)) {
											let v980 = (v938 >> 3u);
											var v981 = 0u;
											var v982 = v932;
											var v983 = v931;
											var v984 = v930;
											var v985 = v929;
											var v986 = v928;
											var v987 = v927;
											var v988 = v926;
											var v989 = v925;
											var v990 = f32();
											var v991 = f32();
											var v992 = f32();
											var v993 = u32();
											var v994 = f32();
											var v995 = f32();
											var v996 = f32();
											var v997 = f32();
											loop {
												let v998 = v981;
												let v999 = v982;
												let v1000 = v983;
												let v1001 = v984;
												let v1002 = v985;
												let v1003 = v986;
												let v1004 = v987;
												let v1005 = v988;
												let v1006 = v989;
												let v1007 = (v998 + v980);
												var v1008 = true;
												if v903 {
													var v1009 = false;
													if (v1007 != v874) {
														let v1010 = v25 + v1007 * 25u;
														let v1011 = colliders_[v1010 + 20u];
														let v1012 = bitcast<f32>(v1011.z);
														let v1013 = bitcast<f32>(v1011.w);
														let v1014 = colliders_[v1010 + 21u];
														let v1015 = bitcast<f32>(v1014.x);
														let v1016 = bitcast<f32>(v1014.y);
														let v1017 = bitcast<f32>(v1014.z);
														let v1018 = bitcast<f32>(v1014.w);
														let v1019 = colliders_[v1010 + 22u];
														var v1020 = 3e+38f;
														if (!((v1019.w == 4294967295u) & (((((v1012 * v1012) + (v1013 * v1013)) + (v1015 * v1015)) + (((v1016 * v1016) + (v1017 * v1017)) + (v1018 * v1018))) == 0f))) {
															let v1021 = colliders_[v1010 + 24u];
															let v1022 = bitcast<f32>(v1021.y);
															let v1023 = bitcast<f32>(v1021.z);
															let v1024 = bitcast<f32>(v1021.w);
															let v1025 = (((v1022 * v1022) + (v1023 * v1023)) + (v1024 * v1024));
															v1020 = select(1.5e+38f, sqrt(v1025), (v1025 > 0f));
														}
														let v1026 = colliders_[v904 + 20u];
														let v1027 = bitcast<f32>(v1026.z);
														let v1028 = bitcast<f32>(v1026.w);
														let v1029 = colliders_[v904 + 21u];
														let v1030 = bitcast<f32>(v1029.x);
														let v1031 = bitcast<f32>(v1029.y);
														let v1032 = bitcast<f32>(v1029.z);
														let v1033 = bitcast<f32>(v1029.w);
														let v1034 = colliders_[v904 + 22u];
														var v1035 = 3e+38f;
														if (!((v1034.w == 4294967295u) & (((((v1027 * v1027) + (v1028 * v1028)) + (v1030 * v1030)) + (((v1031 * v1031) + (v1032 * v1032)) + (v1033 * v1033))) == 0f))) {
															let v1036 = colliders_[v904 + 24u];
															let v1037 = bitcast<f32>(v1036.y);
															let v1038 = bitcast<f32>(v1036.z);
															let v1039 = bitcast<f32>(v1036.w);
															let v1040 = (((v1037 * v1037) + (v1038 * v1038)) + (v1039 * v1039));
															v1035 = select(1.5e+38f, sqrt(v1040), (v1040 > 0f));
														}
														v1009 = (!(v1020 < v1035));
													}
													v1008 = v1009;
												}
												var v1041 = v1006;
												var v1042 = v1005;
												var v1043 = v1004;
												var v1044 = v1003;
												var v1045 = v1002;
												var v1046 = v1001;
												var v1047 = v1000;
												var v1048 = v999;
												if v1008 {
													let v1049 = v25 + v1007 * 25u;
													var v1050 = v1049 + 23u;
													var v1051 = 1u;
													var v1052 = false;
													var v1053 = false;
													var v1054 = false;
													var v1055 = true;
													if v120 {
														let v1056 = colliders_[v1049 + 23u];
														var v1057 = false;
														var v1058 = false;
														var v1059 = true;
														if (!(bitcast<f32>(v1056.y) > 0f)) {
															v1057 = true;
															v1058 = v613;
															v1059 = false;
														}
														v1050 = v202 + 4u;
														v1051 = 2u;
														v1052 = v1057;
														v1053 = v1058;
														v1054 = v1059;
														v1055 = false;
													}
													var v1060 = v1054;
													if v1055 {
														v1060 = true;
													}
													var v1061 = bool();
													var v1062 = false;
													var v1063 = v1053;
													if v1060 {
														let v1064 = colliders_[v1050];
														let v1065 = (select(v1064.x, materials_[v1050].x, v1051 == 2u) == 0u);
														v1061 = v1065;
														v1062 = true;
														v1063 = (!(v612 | v1065));
													}
													var v1066 = v1061;
													var v1067 = v1052;
													var v1068 = v1062;
													if v1063 {
														let v1069 = colliders_[v1049 + 16u];
														let v1070 = colliders_[v1049 + 17u];
														let v1071 = (v205 - bitcast<f32>(v1069.w));
														let v1072 = (v206 - bitcast<f32>(v1070.x));
														let v1073 = (v207 - bitcast<f32>(v1070.y));
														let v1074 = colliders_[v1049 + 14u];
														let v1075 = colliders_[v1049 + 15u];
														let v1076 = (((v1071 * bitcast<f32>(v1074.z)) + (v1072 * bitcast<f32>(v1074.w))) + (v1073 * bitcast<f32>(v1075.x)));
														let v1077 = (((v1071 * bitcast<f32>(v1075.y)) + (v1072 * bitcast<f32>(v1075.z))) + (v1073 * bitcast<f32>(v1075.w)));
														let v1078 = (((v1071 * bitcast<f32>(v1069.x)) + (v1072 * bitcast<f32>(v1069.y))) + (v1073 * bitcast<f32>(v1069.z)));
														let v1079 = colliders_[v1049 + 19u];
														let v1080 = bitcast<f32>(v1079.w);
														let v1081 = colliders_[v1049 + 20u];
														let v1082 = bitcast<f32>(v1081.x);
														let v1083 = bitcast<f32>(v1081.y);
														let v1084 = bitcast<f32>(v1070.z);
														let v1085 = bitcast<f32>(v1070.w);
														let v1086 = colliders_[v1049 + 18u];
														let v1087 = bitcast<f32>(v1086.x);
														let v1088 = bitcast<f32>(v1086.y);
														let v1089 = bitcast<f32>(v1086.z);
														let v1090 = bitcast<f32>(v1086.w);
														let v1091 = bitcast<f32>(v1079.x);
														let v1092 = bitcast<f32>(v1079.y);
														let v1093 = bitcast<f32>(v1079.z);
														let v1094 = (v1080 + (((v1076 * v1084) + (v1077 * v1088)) + (v1078 * v1091)));
														let v1095 = (v1082 + (((v1076 * v1085) + (v1077 * v1089)) + (v1078 * v1092)));
														let v1096 = (v1083 + (((v1076 * v1087) + (v1077 * v1090)) + (v1078 * v1093)));
														let v1097 = colliders_[v1049 + 2u];
														var v1098 = bool();
														var v1099 = false;
														var v1100 = true;
														if (v1097.x != 5u) {
															let v1101 = (v1094 - v1080);
															let v1102 = (v1095 - v1082);
															let v1103 = (v1096 - v1083);
															let v1104 = (((v1084 * v1101) + (v1085 * v1102)) + (v1087 * v1103));
															let v1105 = (((v1088 * v1101) + (v1089 * v1102)) + (v1090 * v1103));
															let v1106 = (((v1091 * v1101) + (v1092 * v1102)) + (v1093 * v1103));
															let v1107 = colliders_[v1049 + 2u];
															let v1108 = bitcast<f32>(v1107.y);
															let v1109 = bitcast<f32>(v1107.z);
															let v1110 = bitcast<f32>(v1107.w);
															var v1111 = f32();
															var v1112 = false;
															var v1113 = true;
															if (i32(v1097.x) >= i32(2u)) {
																var v1114 = f32();
																var v1115 = false;
																var v1116 = true;
																if (i32(v1097.x) >= i32(3u)) {
																	var v1117 = f32();
																	var v1118 = true;
																	if (v1097.x == 3u) {
																		let v1119 = (v1105 - min(max(v1105, (v1108 - v1109)), (v1109 - v1108)));
																		v1117 = (sqrt(((v1106 * v1106) + ((v1104 * v1104) + (v1119 * v1119)))) - v1108);
																		v1118 = false;
																	}
																	v1114 = v1117;
																	v1115 = v1118;
																	v1116 = false;
																}
																var v1120 = v1114;
																if v1116 {
																	let v1121 = (abs(sqrt(((v1104 * v1104) + (v1106 * v1106)))) - v1108);
																	let v1122 = (abs(v1105) - v1109);
																	let v1123 = max(v1121, 0f);
																	let v1124 = max(v1122, 0f);
																	let v1125 = sqrt(((v1123 * v1123) + (v1124 * v1124)));
																	var v1126 = v1125;
																	if (!(v1125 > 1e-12f)) {
																		v1126 = select(v1122, select((-1e+30f), v1121, (v1121 >= (-1e+30f))), ((!(v1122 >= v1121)) | (!(v1122 >= (-1e+30f)))));
																	}
																	v1120 = v1126;
																}
																v1111 = v1120;
																v1112 = v1115;
																v1113 = false;
															}
															var v1127 = v1111;
															var v1128 = false;
															var v1129 = v1112;
															if v1113 {
																var v1130 = f32();
																var v1131 = true;
																if (i32(v1097.x) >= i32(1u)) {
																	let v1132 = (abs(v1104) - v1108);
																	let v1133 = (abs(v1105) - v1109);
																	let v1134 = (abs(v1106) - v1110);
																	let v1135 = max(v1132, 0f);
																	let v1136 = max(v1133, 0f);
																	let v1137 = max(v1134, 0f);
																	let v1138 = sqrt((((v1135 * v1135) + (v1136 * v1136)) + (v1137 * v1137)));
																	var v1139 = v1138;
																	if (!(v1138 > 1e-12f)) {
																		v1139 = select(v1133, select(v1134, v1132, (v1132 >= v1134)), select((!(v1133 >= v1134)), true, (!(v1133 >= v1132))));
																	}
																	v1130 = v1139;
																	v1131 = false;
																}
																var v1140 = false;
																var v1141 = v1112;
																if v1131 {
																	v1140 = true;
																	v1141 = (v1097.x != 0u);
																}
																v1127 = v1130;
																v1128 = v1140;
																v1129 = v1141;
															}
															var v1142 = v1127;
															var v1143 = v1128;
															if v1129 {
																v1142 = (((v1104 * v1108) + (v1105 * v1109)) + (v1106 * v1110));
																v1143 = false;
															}
															var v1144 = v1142;
															if v1143 {
																v1144 = (sqrt(((v1106 * v1106) + ((v1104 * v1104) + (v1105 * v1105)))) - v1108);
															}
															v1098 = (v1144 <= 0f);
															v1099 = true;
															v1100 = false;
														}
														var v1145 = v1098;
														var v1146 = false;
														var v1147 = v1099;
														if v1100 {
															let v1148 = colliders_[v1049 + 8u];
															let v1149 = (v1148.y == 0u);
															var v1150 = false;
															var v1151 = (!v1149);
															if v1149 {
																let v1152 = colliders_[v1049 + 13u];
																v1150 = true;
																v1151 = (v1152.w == 1u);
															}
															var v1153 = bool();
															var v1154 = v1150;
															var v1155 = v1099;
															if v1151 {
																var v1156 = v1007;
																var v1157 = 0f;
																var v1158 = f32();
																loop {
																	let v1159 = v1156;
																	let v1160 = v1157;
																	let v1161 = v25 + v1159 * 25u;
																	let v1162 = colliders_[v1161 + 19u];
																	let v1163 = colliders_[v1161 + 20u];
																	let v1164 = (v1094 - bitcast<f32>(v1162.w));
																	let v1165 = (v1095 - bitcast<f32>(v1163.x));
																	let v1166 = (v1096 - bitcast<f32>(v1163.y));
																	let v1167 = colliders_[v1161 + 17u];
																	let v1168 = bitcast<f32>(v1167.z);
																	let v1169 = bitcast<f32>(v1167.w);
																	let v1170 = colliders_[v1161 + 18u];
																	let v1171 = bitcast<f32>(v1170.x);
																	let v1172 = (((v1164 * v1168) + (v1165 * v1169)) + (v1166 * v1171));
																	let v1173 = bitcast<f32>(v1170.y);
																	let v1174 = bitcast<f32>(v1170.z);
																	let v1175 = bitcast<f32>(v1170.w);
																	let v1176 = (((v1164 * v1173) + (v1165 * v1174)) + (v1166 * v1175));
																	let v1177 = bitcast<f32>(v1162.x);
																	let v1178 = bitcast<f32>(v1162.y);
																	let v1179 = bitcast<f32>(v1162.z);
																	let v1180 = (((v1164 * v1177) + (v1165 * v1178)) + (v1166 * v1179));
																	let v1181 = colliders_[v1161 + 5u];
																	let v1182 = bitcast<f32>(v1181.y);
																	let v1183 = bitcast<f32>(v1181.z);
																	let v1184 = bitcast<f32>(v1181.w);
																	let v1185 = colliders_[v1161 + 6u];
																	let v1186 = bitcast<f32>(v1185.x);
																	let v1187 = bitcast<f32>(v1185.y);
																	let v1188 = bitcast<f32>(v1185.z);
																	let v1189 = bitcast<f32>(v1185.w);
																	let v1190 = colliders_[v1161 + 7u];
																	let v1191 = bitcast<f32>(v1190.x);
																	let v1192 = bitcast<f32>(v1190.y);
																	let v1193 = (((v1172 * v1182) + (v1176 * v1186)) + (v1180 * v1189));
																	let v1194 = (((v1172 * v1183) + (v1176 * v1187)) + (v1180 * v1191));
																	let v1195 = (((v1172 * v1184) + (v1176 * v1188)) + (v1180 * v1192));
																	let v1196 = (((v1168 * 0.1373f) + v1169) + (v1171 * 0.2718f));
																	let v1197 = (((v1173 * 0.1373f) + v1174) + (v1175 * 0.2718f));
																	let v1198 = (((v1177 * 0.1373f) + v1178) + (v1179 * 0.2718f));
																	let v1199 = (((v1196 * v1182) + (v1197 * v1186)) + (v1198 * v1189));
																	let v1200 = (((v1196 * v1183) + (v1197 * v1187)) + (v1198 * v1191));
																	let v1201 = (((v1196 * v1184) + (v1197 * v1188)) + (v1198 * v1192));
																	let v1202 = (select(1f, (-1f), (v1199 < 0f)) / max(abs(v1199), 1e-12f));
																	let v1203 = (select(1f, (-1f), (v1200 < 0f)) / max(abs(v1200), 1e-12f));
																	let v1204 = (select(1f, (-1f), (v1201 < 0f)) / max(abs(v1201), 1e-12f));
																	let v1205 = inverseSqrt(((((v1199 * v1199) + (v1200 * v1200)) + (v1201 * v1201)) + 1e-30f));
																	let v1206 = (v1199 * v1205);
																	let v1207 = (v1200 * v1205);
																	let v1208 = (v1205 * v1201);
																	let v1209 = (abs(v1208) < 0.7f);
																	let v1210 = select(1f, 0f, v1209);
																	let v1211 = select(0f, 1f, v1209);
																	let v1212 = ((v1207 * v1211) - (v1208 * 0f));
																	let v1213 = ((v1208 * v1210) - (v1206 * v1211));
																	let v1214 = ((v1206 * 0f) - (v1207 * v1210));
																	let v1215 = inverseSqrt((((v1214 * v1214) + ((v1212 * v1212) + (v1213 * v1213))) + 1e-30f));
																	let v1216 = (v1215 * v1212);
																	let v1217 = (v1215 * v1213);
																	let v1218 = (v1215 * v1214);
																	let v1219 = ((v1208 * v1217) - (v1207 * v1218));
																	let v1220 = ((v1206 * v1218) - (v1208 * v1216));
																	let v1221 = ((v1207 * v1216) - (v1206 * v1217));
																	let v1222 = colliders_[v1161];
																	let v1223 = pool_[v1222.x * 4u];
																	let v1224 = pool_[v1222.x * 4u + 1u];
																	let v1225 = pool_[v1222.x * 4u + 2u];
																	let v1226 = pool_[v1222.x * 4u + 3u];
																	let v1227 = pool_[v1222.x * 4u + 4u];
																	let v1228 = pool_[v1222.x * 4u + 5u];
																	let v1229 = pool_[v1222.x * 4u + 6u];
																	let v1230 = pool_[v1222.x * 4u + 7u];
																	let v1231 = (v1202 * (bitcast<f32>(v1223) - v1193));
																	let v1232 = (v1203 * (bitcast<f32>(v1224) - v1194));
																	let v1233 = (v1204 * (bitcast<f32>(v1225) - v1195));
																	let v1234 = (v1202 * (bitcast<f32>(v1227) - v1193));
																	let v1235 = (v1203 * (bitcast<f32>(v1228) - v1194));
																	let v1236 = (v1204 * (bitcast<f32>(v1229) - v1195));
																	var v1237 = 0u;
																	var v1238 = (max(max(min(v1231, v1234), min(v1232, v1235)), max(min(v1233, v1236), 0f)) - (min(min(max(v1231, v1234), max(v1232, v1235)), max(v1233, v1236)) * 1.0001f));
																	var v1239 = (v1230 | (v1226 << 3u));
																	var v1240 = 0u;
																	var v1241 = u32();
																	loop {
																		let v1242 = v1237;
																		let v1243 = v1238;
																		let v1244 = v1239;
																		let v1245 = v1240;
																		let v1246 = (v1243 < 1e-30f);
																		let v1247 = (v1244 & 7u);
																		var v1248 = v1244;
																		var v1249 = v1245;
																		var v1250 = v1246;
																		var v1251 = v1247;
																		if (v1246 & (v1247 == 0u)) {
																			var v1252 = v1245;
																			var v1253 = v1244;
																			var v1254 = u32();
																			var v1255 = bool();
																			var v1256 = u32();
																			var v1257 = u32();
																			loop {
																				let v1258 = v1252;
																				let v1259 = v1253;
																				let v1260 = v1222.x + (v1259 >> 3u) * 2u;
																				let v1261 = pool_[v1260 * 4u];
																				let v1262 = pool_[v1260 * 4u + 1u];
																				let v1263 = pool_[v1260 * 4u + 2u];
																				let v1264 = pool_[v1260 * 4u + 3u];
																				let v1265 = pool_[v1260 * 4u + 4u];
																				let v1266 = pool_[v1260 * 4u + 5u];
																				let v1267 = pool_[v1260 * 4u + 6u];
																				let v1268 = pool_[v1260 * 4u + 7u];
																				let v1269 = (v1268 | (v1264 << 3u));
																				let v1270 = (v1202 * (bitcast<f32>(v1261) - v1193));
																				let v1271 = (v1203 * (bitcast<f32>(v1262) - v1194));
																				let v1272 = (v1204 * (bitcast<f32>(v1263) - v1195));
																				let v1273 = (v1202 * (bitcast<f32>(v1265) - v1193));
																				let v1274 = (v1203 * (bitcast<f32>(v1266) - v1194));
																				let v1275 = (v1204 * (bitcast<f32>(v1267) - v1195));
																				let v1276 = (max(max(min(v1270, v1273), min(v1271, v1274)), max(min(v1272, v1275), 0f)) - (min(min(max(v1270, v1273), max(v1271, v1274)), max(v1272, v1275)) * 1.0001f));
																				let v1277 = pool_[v1260 * 4u + 8u];
																				let v1278 = pool_[v1260 * 4u + 9u];
																				let v1279 = pool_[v1260 * 4u + 10u];
																				let v1280 = pool_[v1260 * 4u + 11u];
																				let v1281 = pool_[v1260 * 4u + 12u];
																				let v1282 = pool_[v1260 * 4u + 13u];
																				let v1283 = pool_[v1260 * 4u + 14u];
																				let v1284 = pool_[v1260 * 4u + 15u];
																				let v1285 = (v1284 | (v1280 << 3u));
																				let v1286 = (v1202 * (bitcast<f32>(v1277) - v1193));
																				let v1287 = (v1203 * (bitcast<f32>(v1278) - v1194));
																				let v1288 = (v1204 * (bitcast<f32>(v1279) - v1195));
																				let v1289 = (v1202 * (bitcast<f32>(v1281) - v1193));
																				let v1290 = (v1203 * (bitcast<f32>(v1282) - v1194));
																				let v1291 = (v1204 * (bitcast<f32>(v1283) - v1195));
																				let v1292 = (max(max(min(v1286, v1289), min(v1287, v1290)), max(min(v1288, v1291), 0f)) - (min(min(max(v1286, v1289), max(v1287, v1290)), max(v1288, v1291)) * 1.0001f));
																				let v1293 = (v1276 <= v1292);
																				let v1294 = select(v1276, v1292, v1293);
																				let v1295 = select(v1285, v1269, v1293);
																				let v1296 = select(v1292, v1276, v1293);
																				var v1297 = v1258;
																				if (v1294 < 1e-30f) {
																					stack[v1258 * 2u] = select(v1269, v1285, v1293);
																					stack[v1258 * 2u + 1u] = bitcast<u32>(v1294);
																					v1297 = (v1258 + 1u);
																				}
																				let v1298 = (v1296 < 1e-30f);
																				let v1299 = (v1295 & 7u);
																				if (!(v1298 & (v1299 == 0u))) {
																					v1254 = v1297;
																					v1255 = v1298;
																					v1256 = v1299;
																					v1257 = v1295;
																					break;
																				}
																				else {
																					v1252 = v1297;
																					v1253 = v1295;
																					continue;
																				}
																			}
																			v1248 = v1257;
																			v1249 = v1254;
																			v1250 = v1255;
																			v1251 = v1256;
																		}
																		var v1300 = v1242;
																		if (v1250 & (v1251 != 0u)) {
																			let v1301 = (v1248 >> 3u);
																			let v1302 = colliders_[v1161];
																			var v1303 = 0u;
																			var v1304 = v1242;
																			var v1305 = u32();
																			loop {
																				let v1306 = v1303;
																				let v1307 = v1304;
																				let v1308 = v1302.z + u32(i32(((v1306 + v1301) * 48u)) >> 4u);
																				let v1309 = pool_[v1308 * 4u];
																				let v1310 = pool_[v1308 * 4u + 1u];
																				let v1311 = pool_[v1308 * 4u + 2u];
																				let v1312 = (bitcast<f32>(v1309) - v1193);
																				let v1313 = (bitcast<f32>(v1310) - v1194);
																				let v1314 = (bitcast<f32>(v1311) - v1195);
																				let v1315 = (((v1216 * v1312) + (v1217 * v1313)) + (v1218 * v1314));
																				let v1316 = (((v1206 * v1312) + (v1207 * v1313)) + (v1208 * v1314));
																				let v1317 = (((v1219 * v1312) + (v1220 * v1313)) + (v1221 * v1314));
																				let v1318 = pool_[v1308 * 4u + 4u];
																				let v1319 = pool_[v1308 * 4u + 5u];
																				let v1320 = pool_[v1308 * 4u + 6u];
																				let v1321 = (bitcast<f32>(v1318) - v1193);
																				let v1322 = (bitcast<f32>(v1319) - v1194);
																				let v1323 = (bitcast<f32>(v1320) - v1195);
																				let v1324 = (((v1216 * v1321) + (v1217 * v1322)) + (v1218 * v1323));
																				let v1325 = (((v1206 * v1321) + (v1207 * v1322)) + (v1208 * v1323));
																				let v1326 = (((v1219 * v1321) + (v1220 * v1322)) + (v1221 * v1323));
																				let v1327 = pool_[v1308 * 4u + 8u];
																				let v1328 = pool_[v1308 * 4u + 9u];
																				let v1329 = pool_[v1308 * 4u + 10u];
																				let v1330 = (bitcast<f32>(v1327) - v1193);
																				let v1331 = (bitcast<f32>(v1328) - v1194);
																				let v1332 = (bitcast<f32>(v1329) - v1195);
																				let v1333 = (((v1216 * v1330) + (v1217 * v1331)) + (v1218 * v1332));
																				let v1334 = (((v1206 * v1330) + (v1207 * v1331)) + (v1208 * v1332));
																				let v1335 = (((v1219 * v1330) + (v1220 * v1331)) + (v1221 * v1332));
																				var v1336 = true;
																				if (!(v1315 > v1324)) {
																					v1336 = ((v1315 == v1324) & (v1317 > v1326));
																				}
																				let v1337 = (v1336 != ((select(v1317, v1326, v1336) * select(v1324, v1315, v1336)) > (select(v1315, v1324, v1336) * select(v1326, v1317, v1336))));
																				var v1338 = true;
																				if (!(v1324 > v1333)) {
																					v1338 = ((v1324 == v1333) & (v1326 > v1335));
																				}
																				var v1339 = v1307;
																				if (!(v1337 != (v1338 != ((select(v1326, v1335, v1338) * select(v1333, v1324, v1338)) > (select(v1324, v1333, v1338) * select(v1335, v1326, v1338)))))) {
																					var v1340 = true;
																					if (!(v1333 > v1315)) {
																						v1340 = ((v1333 == v1315) & (v1335 > v1317));
																					}
																					var v1341 = v1307;
																					if (!(v1337 != (v1340 != ((select(v1335, v1317, v1340) * select(v1315, v1333, v1340)) > (select(v1333, v1315, v1340) * select(v1317, v1335, v1340)))))) {
																						let v1342 = (v1324 - v1315);
																						let v1343 = (v1325 - v1316);
																						let v1344 = (v1326 - v1317);
																						let v1345 = (v1333 - v1315);
																						let v1346 = (v1334 - v1316);
																						let v1347 = (v1335 - v1317);
																						let v1348 = ((!(((v1317 * ((v1342 * v1346) - (v1343 * v1345))) + ((v1315 * ((v1343 * v1347) - (v1344 * v1346))) + (v1316 * ((v1344 * v1345) - (v1342 * v1347))))) > 0f)) != v1337);
																						v1341 = (select(0u, select(4294967295u, 1u, v1337), v1348) + v1307);
																					}
																					v1339 = v1341;
																				}
																				let v1349 = (v1306 + 1u);
																				if (v1349 == v1251) {
																					v1305 = v1339;
																					break;
																				}
																				else {
																					v1303 = v1349;
																					v1304 = v1339;
																					continue;
																				}
																			}
																			v1300 = v1305;
																		}
																		var v1350 = u32();
																		var v1351 = u32();
																		var v1352 = f32();
																		var v1353 = true;
																		if (v1249 != 0u) {
																			let v1354 = (v1249 + 4294967295u);
																			let v1355 = stack[v1354 * 2u];
																			let v1356 = stack[v1354 * 2u + 1u];
																			v1350 = v1354;
																			v1351 = v1355;
																			v1352 = bitcast<f32>(v1356);
																			v1353 = false;
																		}
																		if v1353 {
																			v1241 = v1300;
																			break;
																		}
																		else {
																			v1237 = v1300;
																			v1238 = v1352;
																			v1239 = v1351;
																			v1240 = v1350;
																			continue;
																		}
																	}
																	let v1357 = (v1160 + f32(i32(v1241)));
																	let v1358 = colliders_[v1161 + 14u];
																	if (v1358.x == v1007) {
																		v1158 = v1357;
																		break;
																	}
																	else {
																		v1156 = v1358.x;
																		v1157 = v1357;
																		continue;
																	}
																}
																v1153 = (v1158 > 0.5f);
																v1154 = false;
																v1155 = true;
															}
															v1145 = v1153;
															v1146 = v1154;
															v1147 = v1155;
														}
														v1066 = v1145;
														v1067 = v1146;
														v1068 = v1147;
													}
													var v1359 = v1067;
													if v1068 {
														v1359 = (!v1066);
													}
													var v1360 = v999;
													var v1361 = v1000;
													var v1362 = v1001;
													var v1363 = v1002;
													var v1364 = v1003;
													var v1365 = v1004;
													var v1366 = v1005;
													var v1367 = v1006;
													if v1359 {
														var v1368 = v906;
														if v905 {
															let v1369 = colliders_[v1049 + 20u];
															let v1370 = bitcast<f32>(v1369.z);
															let v1371 = bitcast<f32>(v1369.w);
															let v1372 = colliders_[v1049 + 21u];
															let v1373 = bitcast<f32>(v1372.x);
															let v1374 = bitcast<f32>(v1372.y);
															let v1375 = bitcast<f32>(v1372.z);
															let v1376 = bitcast<f32>(v1372.w);
															let v1377 = colliders_[v1049 + 22u];
															let v1378 = ((v1377.w == 4294967295u) & (((((v1370 * v1370) + (v1371 * v1371)) + (v1373 * v1373)) + (((v1374 * v1374) + (v1375 * v1375)) + (v1376 * v1376))) == 0f));
															var v1379 = v1378;
															if (!v1378) {
																let v1380 = colliders_[v1049 + 24u];
																let v1381 = bitcast<f32>(v1380.y);
																let v1382 = bitcast<f32>(v1380.z);
																let v1383 = bitcast<f32>(v1380.w);
																let v1384 = (((v1381 * v1381) + (v1382 * v1382)) + (v1383 * v1383));
																v1379 = (!((!(v1384 > 0f)) | (sqrt(v1384) < 3e+38f)));
															}
															v1368 = v1379;
														}
														var v1385 = v999;
														var v1386 = v1000;
														var v1387 = v1001;
														var v1388 = v1002;
														var v1389 = v1003;
														var v1390 = v1004;
														var v1391 = v1005;
														var v1392 = v1006;
														if v1368 {
															let v1393 = colliders_[v1049 + 16u];
															let v1394 = colliders_[v1049 + 17u];
															let v1395 = (v205 - bitcast<f32>(v1393.w));
															let v1396 = (v206 - bitcast<f32>(v1394.x));
															let v1397 = (v207 - bitcast<f32>(v1394.y));
															let v1398 = colliders_[v1049 + 14u];
															let v1399 = colliders_[v1049 + 15u];
															let v1400 = (((v1395 * bitcast<f32>(v1398.z)) + (v1396 * bitcast<f32>(v1398.w))) + (v1397 * bitcast<f32>(v1399.x)));
															let v1401 = (((v1395 * bitcast<f32>(v1399.y)) + (v1396 * bitcast<f32>(v1399.z))) + (v1397 * bitcast<f32>(v1399.w)));
															let v1402 = (((v1395 * bitcast<f32>(v1393.x)) + (v1396 * bitcast<f32>(v1393.y))) + (v1397 * bitcast<f32>(v1393.z)));
															let v1403 = colliders_[v1049 + 19u];
															let v1404 = bitcast<f32>(v1403.w);
															let v1405 = colliders_[v1049 + 20u];
															let v1406 = bitcast<f32>(v1405.x);
															let v1407 = bitcast<f32>(v1405.y);
															let v1408 = (v873 - v1404);
															let v1409 = (v872 - v1406);
															let v1410 = (v871 - v1407);
															let v1411 = bitcast<f32>(v1394.z);
															let v1412 = bitcast<f32>(v1394.w);
															let v1413 = colliders_[v1049 + 18u];
															let v1414 = bitcast<f32>(v1413.x);
															let v1415 = bitcast<f32>(v1413.y);
															let v1416 = bitcast<f32>(v1413.z);
															let v1417 = bitcast<f32>(v1413.w);
															let v1418 = bitcast<f32>(v1403.x);
															let v1419 = bitcast<f32>(v1403.y);
															let v1420 = bitcast<f32>(v1403.z);
															let v1421 = ((((v1408 * v1411) + (v1409 * v1412)) + (v1410 * v1414)) - v1400);
															let v1422 = ((((v1408 * v1415) + (v1409 * v1416)) + (v1410 * v1417)) - v1401);
															let v1423 = ((((v1408 * v1418) + (v1409 * v1419)) + (v1410 * v1420)) - v1402);
															let v1424 = sqrt((((v1421 * v1421) + (v1422 * v1422)) + (v1423 * v1423)));
															let v1425 = colliders_[v1049 + 2u];
															let v1426 = (v1425.x != 5u);
															var v1427 = f32();
															var v1428 = f32();
															var v1429 = f32();
															var v1430 = f32();
															var v1431 = 0f;
															var v1432 = 0u;
															var v1433 = 0f;
															var v1434 = 0f;
															var v1435 = bool();
															var v1436 = f32();
															var v1437 = f32();
															var v1438 = f32();
															var v1439 = f32();
															var v1440 = f32();
															loop {
																let v1441 = v1427;
																let v1442 = v1428;
																let v1443 = v1429;
																let v1444 = v1430;
																let v1445 = v1431;
																let v1446 = v1432;
																let v1447 = v1433;
																let v1448 = v1434;
																let v1449 = (v1424 * (1f - v1448));
																let v1450 = (v1400 + (v1421 * v1448));
																let v1451 = (v1401 + (v1422 * v1448));
																let v1452 = (v1402 + (v1423 * v1448));
																let v1453 = (v849 + v1449);
																var v1454 = f32();
																var v1455 = f32();
																var v1456 = f32();
																var v1457 = f32();
																var v1458 = true;
																if v1426 {
																	let v1459 = colliders_[v1049 + 2u];
																	let v1460 = bitcast<f32>(v1459.y);
																	let v1461 = bitcast<f32>(v1459.z);
																	let v1462 = bitcast<f32>(v1459.w);
																	var v1463 = f32();
																	var v1464 = f32();
																	var v1465 = f32();
																	var v1466 = f32();
																	var v1467 = false;
																	var v1468 = true;
																	if (i32(v1425.x) >= i32(2u)) {
																		var v1469 = f32();
																		var v1470 = f32();
																		var v1471 = f32();
																		var v1472 = f32();
																		var v1473 = false;
																		var v1474 = true;
																		if (i32(v1425.x) >= i32(3u)) {
																			var v1475 = f32();
																			var v1476 = f32();
																			var v1477 = f32();
																			var v1478 = f32();
																			var v1479 = true;
																			if (v1425.x == 3u) {
																				let v1480 = (v1451 - min(max(v1451, (v1460 - v1461)), (v1461 - v1460)));
																				let v1481 = sqrt(((v1452 * v1452) + ((v1450 * v1450) + (v1480 * v1480))));
																				let v1482 = (v1481 > 1e-12f);
																				let v1483 = (1f / v1481);
																				v1475 = select(0f, (v1452 * v1483), v1482);
																				v1476 = select(1f, (v1480 * v1483), v1482);
																				v1477 = select(0f, (v1450 * v1483), v1482);
																				v1478 = (v1481 - v1460);
																				v1479 = false;
																			}
																			v1469 = v1475;
																			v1470 = v1476;
																			v1471 = v1477;
																			v1472 = v1478;
																			v1473 = v1479;
																			v1474 = false;
																		}
																		var v1484 = v1469;
																		var v1485 = v1470;
																		var v1486 = v1471;
																		var v1487 = v1472;
																		if v1474 {
																			let v1488 = sqrt(((v1450 * v1450) + (v1452 * v1452)));
																			var v1489 = 1f;
																			var v1490 = 0f;
																			if (v1488 > 1e-12f) {
																				v1489 = (v1450 / v1488);
																				v1490 = (v1452 / v1488);
																			}
																			let v1491 = select(1f, (-1f), (v1451 < 0f));
																			let v1492 = (abs(v1488) - v1460);
																			let v1493 = (abs(v1451) - v1461);
																			let v1494 = max(v1492, 0f);
																			let v1495 = max(v1493, 0f);
																			let v1496 = sqrt(((v1494 * v1494) + (v1495 * v1495)));
																			var v1497 = f32();
																			var v1498 = f32();
																			var v1499 = f32();
																			var v1500 = true;
																			if (!(v1496 > 1e-12f)) {
																				var v1501 = v1491;
																				var v1502 = 0f;
																				var v1503 = v1493;
																				if ((!(v1493 >= v1492)) | (!(v1493 >= (-1e+30f)))) {
																					let v1504 = (!(v1492 >= (-1e+30f)));
																					v1501 = 0f;
																					v1502 = select(1f, 0f, v1504);
																					v1503 = select(v1492, (-1e+30f), v1504);
																				}
																				v1497 = v1501;
																				v1498 = v1502;
																				v1499 = v1503;
																				v1500 = false;
																			}
																			var v1505 = v1499;
																			var v1506 = v1498;
																			var v1507 = v1497;
																			if v1500 {
																				let v1508 = (1f / v1496);
																				v1505 = v1496;
																				v1506 = (v1494 * v1508);
																				v1507 = ((v1491 * v1495) * v1508);
																			}
																			v1484 = ((v1490 * v1506) + 0f);
																			v1485 = ((v1506 * 0f) + v1507);
																			v1486 = ((v1489 * v1506) + 0f);
																			v1487 = v1505;
																		}
																		v1463 = v1484;
																		v1464 = v1485;
																		v1465 = v1486;
																		v1466 = v1487;
																		v1467 = v1473;
																		v1468 = false;
																	}
																	var v1509 = v1463;
																	var v1510 = v1464;
																	var v1511 = v1465;
																	var v1512 = v1466;
																	var v1513 = false;
																	var v1514 = v1467;
																	if v1468 {
																		var v1515 = f32();
																		var v1516 = f32();
																		var v1517 = f32();
																		var v1518 = f32();
																		var v1519 = true;
																		if (i32(v1425.x) >= i32(1u)) {
																			let v1520 = select(1f, (-1f), (v1450 < 0f));
																			let v1521 = select(1f, (-1f), (v1451 < 0f));
																			let v1522 = select(1f, (-1f), (v1452 < 0f));
																			let v1523 = (abs(v1450) - v1460);
																			let v1524 = (abs(v1451) - v1461);
																			let v1525 = (abs(v1452) - v1462);
																			let v1526 = max(v1523, 0f);
																			let v1527 = max(v1524, 0f);
																			let v1528 = max(v1525, 0f);
																			let v1529 = sqrt((((v1526 * v1526) + (v1527 * v1527)) + (v1528 * v1528)));
																			var v1530 = f32();
																			var v1531 = f32();
																			var v1532 = f32();
																			var v1533 = f32();
																			var v1534 = true;
																			if (!(v1529 > 1e-12f)) {
																				var v1535 = 0f;
																				var v1536 = v1521;
																				var v1537 = 0f;
																				var v1538 = v1524;
																				if select((!(v1524 >= v1525)), true, (!(v1524 >= v1523))) {
																					let v1539 = (!(v1523 >= v1525));
																					v1535 = select(0f, v1522, v1539);
																					v1536 = 0f;
																					v1537 = select(v1520, 0f, v1539);
																					v1538 = select(v1523, v1525, v1539);
																				}
																				v1530 = v1535;
																				v1531 = v1536;
																				v1532 = v1537;
																				v1533 = v1538;
																				v1534 = false;
																			}
																			var v1540 = v1530;
																			var v1541 = v1531;
																			var v1542 = v1532;
																			var v1543 = v1533;
																			if v1534 {
																				let v1544 = (1f / v1529);
																				v1540 = ((v1522 * v1528) * v1544);
																				v1541 = ((v1521 * v1527) * v1544);
																				v1542 = ((v1520 * v1526) * v1544);
																				v1543 = v1529;
																			}
																			v1515 = v1540;
																			v1516 = v1541;
																			v1517 = v1542;
																			v1518 = v1543;
																			v1519 = false;
																		}
																		var v1545 = false;
																		var v1546 = v1467;
																		if v1519 {
																			v1545 = true;
																			v1546 = (v1425.x != 0u);
																		}
																		v1509 = v1515;
																		v1510 = v1516;
																		v1511 = v1517;
																		v1512 = v1518;
																		v1513 = v1545;
																		v1514 = v1546;
																	}
																	var v1547 = v1509;
																	var v1548 = v1510;
																	var v1549 = v1511;
																	var v1550 = v1512;
																	var v1551 = v1513;
																	if v1514 {
																		v1547 = v1462;
																		v1548 = v1461;
																		v1549 = v1460;
																		v1550 = (((v1450 * v1460) + (v1451 * v1461)) + (v1452 * v1462));
																		v1551 = false;
																	}
																	var v1552 = v1547;
																	var v1553 = v1548;
																	var v1554 = v1549;
																	var v1555 = v1550;
																	if v1551 {
																		let v1556 = sqrt(((v1452 * v1452) + ((v1450 * v1450) + (v1451 * v1451))));
																		let v1557 = (v1556 > 1e-12f);
																		let v1558 = (1f / v1556);
																		v1552 = select(0f, (v1452 * v1558), v1557);
																		v1553 = select(1f, (v1451 * v1558), v1557);
																		v1554 = select(0f, (v1450 * v1558), v1557);
																		v1555 = (v1556 - v1460);
																	}
																	v1454 = v1552;
																	v1455 = v1553;
																	v1456 = v1554;
																	v1457 = v1555;
																	v1458 = false;
																}
																var v1559 = v1454;
																var v1560 = v1455;
																var v1561 = v1456;
																var v1562 = v1457;
																if v1458 {
																	let v1563 = colliders_[v1049 + 3u];
																	let v1564 = bitcast<f32>(v1563.x);
																	let v1565 = bitcast<f32>(v1563.y);
																	let v1566 = bitcast<f32>(v1563.z);
																	let v1567 = bitcast<f32>(v1563.w);
																	let v1568 = colliders_[v1049 + 4u];
																	let v1569 = bitcast<f32>(v1568.x);
																	let v1570 = bitcast<f32>(v1568.y);
																	let v1571 = bitcast<f32>(v1568.z);
																	let v1572 = bitcast<f32>(v1568.w);
																	let v1573 = colliders_[v1049 + 5u];
																	let v1574 = bitcast<f32>(v1573.x);
																	let v1575 = colliders_[v1049 + 7u];
																	let v1576 = bitcast<f32>(v1575.z);
																	let v1577 = bitcast<f32>(v1575.w);
																	let v1578 = colliders_[v1049 + 8u];
																	let v1579 = bitcast<f32>(v1578.x);
																	let v1580 = colliders_[v1049 + 6u];
																	let v1581 = ((v1452 * bitcast<f32>(v1580.w)) + ((v1451 * bitcast<f32>(v1580.x)) + (v1450 * bitcast<f32>(v1573.y))));
																	let v1582 = ((v1452 * bitcast<f32>(v1575.x)) + ((v1451 * bitcast<f32>(v1580.y)) + (v1450 * bitcast<f32>(v1573.z))));
																	let v1583 = ((v1452 * bitcast<f32>(v1575.y)) + ((v1451 * bitcast<f32>(v1580.z)) + (v1450 * bitcast<f32>(v1573.w))));
																	let v1584 = colliders_[v1049];
																	let v1585 = pool_[v1584.x * 4u];
																	let v1586 = pool_[v1584.x * 4u + 1u];
																	let v1587 = pool_[v1584.x * 4u + 2u];
																	let v1588 = pool_[v1584.x * 4u + 3u];
																	let v1589 = pool_[v1584.x * 4u + 4u];
																	let v1590 = pool_[v1584.x * 4u + 5u];
																	let v1591 = pool_[v1584.x * 4u + 6u];
																	let v1592 = pool_[v1584.x * 4u + 7u];
																	let v1593 = (v1576 * max(max((bitcast<f32>(v1585) - v1581), ((v1581 - bitcast<f32>(v1589)) + 0f)), 0f));
																	let v1594 = (v1577 * max(max((bitcast<f32>(v1586) - v1582), ((v1582 - bitcast<f32>(v1590)) + 0f)), 0f));
																	let v1595 = (v1579 * max(max((bitcast<f32>(v1587) - v1583), ((v1583 - bitcast<f32>(v1591)) + 0f)), 0f));
																	var v1596 = false;
																	var v1597 = (v1453 * v1453);
																	var v1598 = 0f;
																	var v1599 = 0f;
																	var v1600 = 0f;
																	var v1601 = false;
																	var v1602 = (((v1593 * v1593) + (v1594 * v1594)) + (v1595 * v1595));
																	var v1603 = (v1592 | (v1588 << 3u));
																	var v1604 = 3e+38f;
																	var v1605 = 0u;
																	var v1606 = bool();
																	var v1607 = f32();
																	var v1608 = f32();
																	var v1609 = f32();
																	var v1610 = f32();
																	var v1611 = bool();
																	var v1612 = f32();
																	loop {
																		let v1613 = v1596;
																		let v1614 = v1597;
																		let v1615 = v1598;
																		let v1616 = v1599;
																		let v1617 = v1600;
																		let v1618 = v1601;
																		let v1619 = v1602;
																		let v1620 = v1603;
																		let v1621 = v1604;
																		let v1622 = v1605;
																		let v1623 = (v1619 < v1614);
																		let v1624 = (v1620 & 7u);
																		var v1625 = v1619;
																		var v1626 = v1620;
																		var v1627 = v1621;
																		var v1628 = v1622;
																		var v1629 = v1623;
																		var v1630 = v1624;
																		if (v1623 & (v1624 == 0u)) {
																			var v1631 = v1622;
																			var v1632 = v1621;
																			var v1633 = v1620;
																			var v1634 = f32();
																			var v1635 = u32();
																			var v1636 = bool();
																			var v1637 = u32();
																			var v1638 = u32();
																			var v1639 = f32();
																			loop {
																				let v1640 = v1631;
																				let v1641 = v1632;
																				let v1642 = v1633;
																				let v1643 = v1584.x + (v1642 >> 3u) * 2u;
																				let v1644 = pool_[v1643 * 4u];
																				let v1645 = pool_[v1643 * 4u + 1u];
																				let v1646 = pool_[v1643 * 4u + 2u];
																				let v1647 = pool_[v1643 * 4u + 3u];
																				let v1648 = pool_[v1643 * 4u + 4u];
																				let v1649 = pool_[v1643 * 4u + 5u];
																				let v1650 = pool_[v1643 * 4u + 6u];
																				let v1651 = pool_[v1643 * 4u + 7u];
																				let v1652 = (v1651 | (v1647 << 3u));
																				let v1653 = (v1576 * max(max((bitcast<f32>(v1644) - v1581), ((v1581 - bitcast<f32>(v1648)) + 0f)), 0f));
																				let v1654 = (v1577 * max(max((bitcast<f32>(v1645) - v1582), ((v1582 - bitcast<f32>(v1649)) + 0f)), 0f));
																				let v1655 = (v1579 * max(max((bitcast<f32>(v1646) - v1583), ((v1583 - bitcast<f32>(v1650)) + 0f)), 0f));
																				let v1656 = (((v1653 * v1653) + (v1654 * v1654)) + (v1655 * v1655));
																				let v1657 = pool_[v1643 * 4u + 8u];
																				let v1658 = pool_[v1643 * 4u + 9u];
																				let v1659 = pool_[v1643 * 4u + 10u];
																				let v1660 = pool_[v1643 * 4u + 11u];
																				let v1661 = pool_[v1643 * 4u + 12u];
																				let v1662 = pool_[v1643 * 4u + 13u];
																				let v1663 = pool_[v1643 * 4u + 14u];
																				let v1664 = pool_[v1643 * 4u + 15u];
																				let v1665 = (v1664 | (v1660 << 3u));
																				let v1666 = (v1576 * max(max((bitcast<f32>(v1657) - v1581), ((v1581 - bitcast<f32>(v1661)) + 0f)), 0f));
																				let v1667 = (v1577 * max(max((bitcast<f32>(v1658) - v1582), ((v1582 - bitcast<f32>(v1662)) + 0f)), 0f));
																				let v1668 = (v1579 * max(max((bitcast<f32>(v1659) - v1583), ((v1583 - bitcast<f32>(v1663)) + 0f)), 0f));
																				let v1669 = (((v1666 * v1666) + (v1667 * v1667)) + (v1668 * v1668));
																				let v1670 = (v1656 <= v1669);
																				let v1671 = select(v1656, v1669, v1670);
																				let v1672 = select(v1665, v1652, v1670);
																				let v1673 = select(v1669, v1656, v1670);
																				var v1674 = f32();
																				var v1675 = true;
																				if (!(v1671 < v1614)) {
																					v1674 = min(v1671, v1641);
																					v1675 = false;
																				}
																				var v1676 = v1674;
																				var v1677 = v1640;
																				if v1675 {
																					stack[v1640 * 2u] = select(v1652, v1665, v1670);
																					stack[v1640 * 2u + 1u] = bitcast<u32>(v1671);
																					v1676 = v1641;
																					v1677 = (v1640 + 1u);
																				}
																				let v1678 = (v1673 < v1614);
																				let v1679 = (v1672 & 7u);
																				if (!(v1678 & (v1679 == 0u))) {
																					v1634 = v1676;
																					v1635 = v1677;
																					v1636 = v1678;
																					v1637 = v1679;
																					v1638 = v1672;
																					v1639 = v1673;
																					break;
																				}
																				else {
																					v1631 = v1677;
																					v1632 = v1676;
																					v1633 = v1672;
																					continue;
																				}
																			}
																			v1625 = v1639;
																			v1626 = v1638;
																			v1627 = v1634;
																			v1628 = v1635;
																			v1629 = v1636;
																			v1630 = v1637;
																		}
																		var v1680 = f32();
																		var v1681 = true;
																		if (!v1629) {
																			v1680 = min(v1625, v1627);
																			v1681 = false;
																		}
																		var v1682 = v1613;
																		var v1683 = v1614;
																		var v1684 = v1615;
																		var v1685 = v1616;
																		var v1686 = v1617;
																		var v1687 = v1618;
																		var v1688 = v1680;
																		if v1681 {
																			var v1689 = v1618;
																			var v1690 = v1617;
																			var v1691 = v1616;
																			var v1692 = v1615;
																			var v1693 = v1614;
																			var v1694 = v1613;
																			if (v1630 != 0u) {
																				let v1695 = (v1626 >> 3u);
																				let v1696 = colliders_[v1049];
																				var v1697 = 0u;
																				var v1698 = v1618;
																				var v1699 = v1617;
																				var v1700 = v1616;
																				var v1701 = v1615;
																				var v1702 = v1614;
																				var v1703 = f32();
																				var v1704 = f32();
																				var v1705 = f32();
																				var v1706 = f32();
																				var v1707 = bool();
																				loop {
																					let v1708 = v1697;
																					let v1709 = v1698;
																					let v1710 = v1699;
																					let v1711 = v1700;
																					let v1712 = v1701;
																					let v1713 = v1702;
																					let v1714 = v1696.z + u32(i32(((v1708 + v1695) * 48u)) >> 4u);
																					let v1715 = pool_[v1714 * 4u];
																					let v1716 = pool_[v1714 * 4u + 1u];
																					let v1717 = pool_[v1714 * 4u + 2u];
																					let v1718 = (bitcast<f32>(v1715) - v1581);
																					let v1719 = (bitcast<f32>(v1716) - v1582);
																					let v1720 = (bitcast<f32>(v1717) - v1583);
																					let v1721 = pool_[v1714 * 4u + 4u];
																					let v1722 = pool_[v1714 * 4u + 5u];
																					let v1723 = pool_[v1714 * 4u + 6u];
																					let v1724 = (bitcast<f32>(v1721) - v1581);
																					let v1725 = (bitcast<f32>(v1722) - v1582);
																					let v1726 = (bitcast<f32>(v1723) - v1583);
																					let v1727 = pool_[v1714 * 4u + 8u];
																					let v1728 = pool_[v1714 * 4u + 9u];
																					let v1729 = pool_[v1714 * 4u + 10u];
																					let v1730 = (bitcast<f32>(v1727) - v1581);
																					let v1731 = (bitcast<f32>(v1728) - v1582);
																					let v1732 = (bitcast<f32>(v1729) - v1583);
																					let v1733 = (v1576 * max(max(min(min(v1718, v1724), v1730), (0f - max(max(v1718, v1724), v1730))), 0f));
																					let v1734 = (v1577 * max(max(min(min(v1719, v1725), v1731), (0f - max(max(v1719, v1725), v1731))), 0f));
																					let v1735 = (v1579 * max(max(min(min(v1720, v1726), v1732), (0f - max(max(v1720, v1726), v1732))), 0f));
																					var v1736 = v1713;
																					var v1737 = v1712;
																					var v1738 = v1711;
																					var v1739 = v1710;
																					var v1740 = v1709;
																					if (!((((v1733 * v1733) + (v1734 * v1734)) + (v1735 * v1735)) >= v1713)) {
																						let v1741 = (((v1564 * v1718) + (v1567 * v1719)) + (v1571 * v1720));
																						let v1742 = (((v1565 * v1718) + (v1569 * v1719)) + (v1572 * v1720));
																						let v1743 = (((v1566 * v1718) + (v1570 * v1719)) + (v1574 * v1720));
																						let v1744 = (((v1564 * v1724) + (v1567 * v1725)) + (v1571 * v1726));
																						let v1745 = (((v1565 * v1724) + (v1569 * v1725)) + (v1572 * v1726));
																						let v1746 = (((v1566 * v1724) + (v1570 * v1725)) + (v1574 * v1726));
																						let v1747 = (((v1564 * v1730) + (v1567 * v1731)) + (v1571 * v1732));
																						let v1748 = (((v1565 * v1730) + (v1569 * v1731)) + (v1572 * v1732));
																						let v1749 = (((v1566 * v1730) + (v1570 * v1731)) + (v1574 * v1732));
																						let v1750 = (v1744 - v1741);
																						let v1751 = (v1745 - v1742);
																						let v1752 = (v1746 - v1743);
																						let v1753 = (v1747 - v1744);
																						let v1754 = (v1748 - v1745);
																						let v1755 = (v1749 - v1746);
																						let v1756 = (v1741 - v1747);
																						let v1757 = (v1742 - v1748);
																						let v1758 = (v1743 - v1749);
																						let v1759 = ((v1751 * v1755) - (v1752 * v1754));
																						let v1760 = ((v1752 * v1753) - (v1750 * v1755));
																						let v1761 = ((v1750 * v1754) - (v1751 * v1753));
																						let v1762 = inverseSqrt((((v1761 * v1761) + ((v1759 * v1759) + (v1760 * v1760))) + 1e-30f));
																						let v1763 = (v1759 * v1762);
																						let v1764 = (v1760 * v1762);
																						let v1765 = (v1761 * v1762);
																						let v1766 = ((v1743 * v1765) + ((v1741 * v1763) + (v1742 * v1764)));
																						let v1767 = (-v1766);
																						var v1768 = v1709;
																						var v1769 = v1710;
																						var v1770 = v1711;
																						var v1771 = v1712;
																						var v1772 = v1713;
																						if (!((v1766 * v1766) >= v1713)) {
																							let v1773 = ((((((v1741 * v1751) - (v1742 * v1750)) * v1765) + ((((v1742 * v1752) - (v1743 * v1751)) * v1763) + (((v1743 * v1750) - (v1741 * v1752)) * v1764))) > 0f) & (((((v1744 * v1754) - (v1745 * v1753)) * v1765) + ((((v1745 * v1755) - (v1746 * v1754)) * v1763) + (((v1746 * v1753) - (v1744 * v1755)) * v1764))) > 0f));
																							let v1774 = ((((((v1747 * v1757) - (v1748 * v1756)) * v1765) + ((((v1748 * v1758) - (v1749 * v1757)) * v1763) + (((v1749 * v1756) - (v1747 * v1758)) * v1764))) > 0f) & v1773);
																							var v1775 = f32();
																							var v1776 = f32();
																							var v1777 = f32();
																							var v1778 = false;
																							var v1779 = true;
																							if (!v1774) {
																								let v1780 = min(max(((-((v1743 * v1752) + ((v1741 * v1750) + (v1742 * v1751)))) / ((v1752 * v1752) + ((v1750 * v1750) + (v1751 * v1751)))), 0f), 1f);
																								let v1781 = (v1741 + (v1750 * v1780));
																								let v1782 = (v1742 + (v1751 * v1780));
																								let v1783 = (v1743 + (v1752 * v1780));
																								let v1784 = min(max(((-((v1746 * v1755) + ((v1744 * v1753) + (v1745 * v1754)))) / ((v1755 * v1755) + ((v1753 * v1753) + (v1754 * v1754)))), 0f), 1f);
																								let v1785 = (v1744 + (v1753 * v1784));
																								let v1786 = (v1745 + (v1754 * v1784));
																								let v1787 = (v1746 + (v1755 * v1784));
																								let v1788 = (((v1783 * v1783) + ((v1781 * v1781) + (v1782 * v1782))) < ((v1787 * v1787) + ((v1785 * v1785) + (v1786 * v1786))));
																								let v1789 = select(v1785, v1781, v1788);
																								let v1790 = select(v1786, v1782, v1788);
																								let v1791 = select(v1787, v1783, v1788);
																								let v1792 = min(max(((-((v1749 * v1758) + ((v1747 * v1756) + (v1748 * v1757)))) / ((v1758 * v1758) + ((v1756 * v1756) + (v1757 * v1757)))), 0f), 1f);
																								let v1793 = (v1747 + (v1756 * v1792));
																								let v1794 = (v1748 + (v1757 * v1792));
																								let v1795 = (v1749 + (v1758 * v1792));
																								let v1796 = (((v1791 * v1791) + ((v1789 * v1789) + (v1790 * v1790))) < ((v1795 * v1795) + ((v1793 * v1793) + (v1794 * v1794))));
																								let v1797 = select(v1793, v1789, v1796);
																								let v1798 = select(v1794, v1790, v1796);
																								let v1799 = select(v1795, v1791, v1796);
																								v1775 = (-v1799);
																								v1776 = (-v1798);
																								v1777 = (-v1797);
																								v1778 = (((v1799 * v1799) + ((v1797 * v1797) + (v1798 * v1798))) < v1713);
																								v1779 = false;
																							}
																							var v1800 = v1775;
																							var v1801 = v1776;
																							var v1802 = v1777;
																							var v1803 = v1778;
																							if v1779 {
																								v1800 = (v1765 * v1767);
																								v1801 = (v1764 * v1767);
																								v1802 = (v1763 * v1767);
																								v1803 = true;
																							}
																							var v1804 = v1709;
																							var v1805 = v1710;
																							var v1806 = v1711;
																							var v1807 = v1712;
																							var v1808 = v1713;
																							if v1803 {
																								let v1809 = (((v1802 * v1802) + (v1801 * v1801)) + (v1800 * v1800));
																								let v1810 = (v1809 > 1e-24f);
																								v1804 = true;
																								v1805 = select(v1765, v1800, v1810);
																								v1806 = select(v1764, v1801, v1810);
																								v1807 = select(v1763, v1802, v1810);
																								v1808 = v1809;
																							}
																							v1768 = v1804;
																							v1769 = v1805;
																							v1770 = v1806;
																							v1771 = v1807;
																							v1772 = v1808;
																						}
																						v1736 = v1772;
																						v1737 = v1771;
																						v1738 = v1770;
																						v1739 = v1769;
																						v1740 = v1768;
																					}
																					let v1811 = (v1708 + 1u);
																					if (v1811 == v1630) {
																						v1703 = v1736;
																						v1704 = v1737;
																						v1705 = v1738;
																						v1706 = v1739;
																						v1707 = v1740;
																						break;
																					}
																					else {
																						v1697 = v1811;
																						v1698 = v1740;
																						v1699 = v1739;
																						v1700 = v1738;
																						v1701 = v1737;
																						v1702 = v1736;
																						continue;
																					}
																				}
																				v1689 = v1707;
																				v1690 = v1706;
																				v1691 = v1705;
																				v1692 = v1704;
																				v1693 = v1703;
																				v1694 = true;
																			}
																			v1682 = v1694;
																			v1683 = v1693;
																			v1684 = v1692;
																			v1685 = v1691;
																			v1686 = v1690;
																			v1687 = v1689;
																			v1688 = v1627;
																		}
																		var v1812 = u32();
																		var v1813 = u32();
																		var v1814 = f32();
																		var v1815 = true;
																		if (v1628 != 0u) {
																			let v1816 = (v1628 + 4294967295u);
																			let v1817 = stack[v1816 * 2u];
																			let v1818 = stack[v1816 * 2u + 1u];
																			v1812 = v1816;
																			v1813 = v1817;
																			v1814 = bitcast<f32>(v1818);
																			v1815 = false;
																		}
																		if v1815 {
																			v1606 = v1682;
																			v1607 = v1683;
																			v1608 = v1684;
																			v1609 = v1685;
																			v1610 = v1686;
																			v1611 = v1687;
																			v1612 = v1688;
																			break;
																		}
																		else {
																			v1596 = v1682;
																			v1597 = v1683;
																			v1598 = v1684;
																			v1599 = v1685;
																			v1600 = v1686;
																			v1601 = v1687;
																			v1602 = v1814;
																			v1603 = v1813;
																			v1604 = v1688;
																			v1605 = v1812;
																			continue;
																		}
																	}
																	let v1819 = inverseSqrt(((((v1608 * v1608) + (v1609 * v1609)) + (v1610 * v1610)) + 1e-30f));
																	v1559 = (v1610 * v1819);
																	v1560 = (v1609 * v1819);
																	v1561 = (v1608 * v1819);
																	v1562 = select(select(max(sqrt(v1612), v1453), v1453, v1606), sqrt(v1607), v1611);
																}
																var v1820 = v1448;
																var v1821 = v1447;
																var v1822 = false;
																var v1823 = v1445;
																var v1824 = 1f;
																var v1825 = 0f;
																var v1826 = 0f;
																var v1827 = 0f;
																if (!((v1446 == 0u) & (v1562 <= 0f))) {
																	var v1828 = v1559;
																	var v1829 = v1560;
																	var v1830 = v1561;
																	var v1831 = v1445;
																	var v1832 = v1445;
																	var v1833 = false;
																	var v1834 = v1447;
																	var v1835 = v1448;
																	if (!(v1562 < min(v850, v1447))) {
																		let v1836 = (v1562 - v847);
																		var v1837 = 0f;
																		var v1838 = 0f;
																		var v1839 = 0f;
																		var v1840 = 1f;
																		var v1841 = v1445;
																		var v1842 = false;
																		var v1843 = v1448;
																		if (!(v1449 <= max(v1836, 0f))) {
																			v1837 = v1441;
																			v1838 = v1442;
																			v1839 = v1443;
																			v1840 = v1444;
																			v1841 = v1448;
																			v1842 = true;
																			v1843 = min((v1448 + (max(v1836, (v1562 * 0.5f)) / v1424)), 1f);
																		}
																		v1828 = v1837;
																		v1829 = v1838;
																		v1830 = v1839;
																		v1831 = v1840;
																		v1832 = v1841;
																		v1833 = v1842;
																		v1834 = v1562;
																		v1835 = v1843;
																	}
																	v1820 = v1835;
																	v1821 = v1834;
																	v1822 = v1833;
																	v1823 = v1832;
																	v1824 = v1831;
																	v1825 = v1830;
																	v1826 = v1829;
																	v1827 = v1828;
																}
																let v1844 = (v1446 + 1u);
																if (!(v1822 & (v1844 != 48u))) {
																	v1435 = v1822;
																	v1436 = v1823;
																	v1437 = v1824;
																	v1438 = v1825;
																	v1439 = v1826;
																	v1440 = v1827;
																	break;
																}
																else {
																	v1427 = v1827;
																	v1428 = v1826;
																	v1429 = v1825;
																	v1430 = v1824;
																	v1431 = v1823;
																	v1432 = v1844;
																	v1433 = v1821;
																	v1434 = v1820;
																	continue;
																}
															}
															var v1845 = v1437;
															var v1846 = v1438;
															var v1847 = v1439;
															var v1848 = v1440;
															if v1435 {
																v1845 = v1436;
																v1846 = 0f;
																v1847 = 0f;
																v1848 = 0f;
															}
															var v1849 = v999;
															var v1850 = v1000;
															var v1851 = v1001;
															var v1852 = v1002;
															var v1853 = v1003;
															var v1854 = v1004;
															var v1855 = v1005;
															var v1856 = v1006;
															if (!(v1845 >= v1002)) {
																let v1857 = (v1400 + (v1421 * v1845));
																let v1858 = (v1401 + (v1422 * v1845));
																let v1859 = (v1402 + (v1423 * v1845));
																v1849 = (((v1414 * v1846) + (v1417 * v1847)) + (v1420 * v1848));
																v1850 = (((v1412 * v1846) + (v1416 * v1847)) + (v1419 * v1848));
																v1851 = (((v1411 * v1846) + (v1415 * v1847)) + (v1418 * v1848));
																v1852 = v1845;
																v1853 = v1007;
																v1854 = (v1407 + ((v1420 * v1859) + ((v1414 * v1857) + (v1417 * v1858))));
																v1855 = (v1406 + ((v1419 * v1859) + ((v1412 * v1857) + (v1416 * v1858))));
																v1856 = (v1404 + ((v1418 * v1859) + ((v1411 * v1857) + (v1415 * v1858))));
															}
															v1385 = v1849;
															v1386 = v1850;
															v1387 = v1851;
															v1388 = v1852;
															v1389 = v1853;
															v1390 = v1854;
															v1391 = v1855;
															v1392 = v1856;
														}
														v1360 = v1385;
														v1361 = v1386;
														v1362 = v1387;
														v1363 = v1388;
														v1364 = v1389;
														v1365 = v1390;
														v1366 = v1391;
														v1367 = v1392;
													}
													v1041 = v1367;
													v1042 = v1366;
													v1043 = v1365;
													v1044 = v1364;
													v1045 = v1363;
													v1046 = v1362;
													v1047 = v1361;
													v1048 = v1360;
												}
												let v1860 = (v998 + 1u);
												if (v1860 == v941) {
													v990 = v1041;
													v991 = v1042;
													v992 = v1043;
													v993 = v1044;
													v994 = v1045;
													v995 = v1046;
													v996 = v1047;
													v997 = v1048;
													break;
												}
												else {
													v981 = v1860;
													v982 = v1048;
													v983 = v1047;
													v984 = v1046;
													v985 = v1045;
													v986 = v1044;
													v987 = v1043;
													v988 = v1042;
													v989 = v1041;
													continue;
												}
											}
											v972 = v997;
											v973 = v996;
											v974 = v995;
											v975 = v994;
											v976 = v993;
											v977 = v992;
											v978 = v991;
											v979 = v990;
										}
										var v1861 = u32();
										var v1862 = u32();
										var v1863 = f32();
										var v1864 = true;
										if (v939 != 0u) {
											let v1865 = (v939 + 4294967295u);
											let v1866 = stack[v1865 * 2u + 64u];
											let v1867 = stack[v1865 * 2u + 65u];
											v1861 = v1865;
											v1862 = v1866;
											v1863 = bitcast<f32>(v1867);
											v1864 = false;
										}
										if v1864 {
											v918 = v972;
											v919 = v973;
											v920 = v974;
											v921 = v976;
											v922 = v977;
											v923 = v978;
											v924 = v979;
											break;
										}
										else {
											v907 = v979;
											v908 = v978;
											v909 = v977;
											v910 = v976;
											v911 = v975;
											v912 = v974;
											v913 = v973;
											v914 = v972;
											v915 = v1863;
											v916 = v1862;
											v917 = v1861;
											continue;
										}
									}
									v891 = v918;
									v892 = v919;
									v893 = v920;
									v894 = v921;
									v895 = v922;
									v896 = v923;
									v897 = v924;
								}
								v881 = v897;
								v882 = v896;
								v883 = v895;
								v884 = v894;
								v885 = v893;
								v886 = v892;
								v887 = v891;
							}
							var v1868 = 2u;
							var v1869 = false;
							var v1870 = v868;
							var v1871 = v869;
							var v1872 = v870;
							var v1873 = v871;
							var v1874 = v872;
							var v1875 = v873;
							var v1876 = v874;
							if (v884 != 4294967295u) {
								let v1877 = v25 + v884 * 25u;
								let v1878 = colliders_[v1877 + 20u];
								let v1879 = colliders_[v1877 + 21u];
								let v1880 = bitcast<f32>(v1879.y);
								let v1881 = bitcast<f32>(v1879.z);
								let v1882 = bitcast<f32>(v1879.w);
								let v1883 = colliders_[v1877 + 19u];
								let v1884 = (v881 - bitcast<f32>(v1883.w));
								let v1885 = (v882 - bitcast<f32>(v1878.x));
								let v1886 = (v883 - bitcast<f32>(v1878.y));
								let v1887 = (v870 - (bitcast<f32>(v1878.z) + ((v1881 * v1886) - (v1882 * v1885))));
								let v1888 = (v869 - (bitcast<f32>(v1878.w) + ((v1882 * v1884) - (v1880 * v1886))));
								let v1889 = (v868 - (bitcast<f32>(v1879.x) + ((v1880 * v1885) - (v1881 * v1884))));
								let v1890 = ((v887 * v1889) + ((v885 * v1887) + (v886 * v1888)));
								var v1891 = v868;
								var v1892 = v869;
								var v1893 = v870;
								if (!(v1890 >= 0f)) {
									let v1894 = colliders_[v1877 + 22u];
									let v1895 = ((max(bitcast<f32>(v1894.y), 0f) + 1f) * (-v1890));
									let v1896 = (v1887 - (v885 * v1890));
									let v1897 = (v1888 - (v886 * v1890));
									let v1898 = (v1889 - (v887 * v1890));
									let v1899 = (max(bitcast<f32>(v1894.x), 0f) * v1895);
									let v1900 = ((v1898 * v1898) + ((v1896 * v1896) + (v1897 * v1897)));
									var v1901 = v1896;
									var v1902 = v1897;
									var v1903 = v1898;
									if (v1900 > (v1899 * v1899)) {
										let v1904 = (v1899 * inverseSqrt(v1900));
										v1901 = (v1896 * v1904);
										v1902 = (v1897 * v1904);
										v1903 = (v1898 * v1904);
									}
									let v1905 = ((v885 * v1895) - v1901);
									let v1906 = ((v886 * v1895) - v1902);
									let v1907 = ((v887 * v1895) - v1903);
									let v1908 = (v870 + v1905);
									let v1909 = (v869 + v1906);
									let v1910 = (v868 + v1907);
									let v1911 = (v837 * v1905);
									let v1912 = (v837 * v1906);
									let v1913 = (v837 * v1907);
									let v1914 = colliders_[v1877 + 22u];
									let v1915 = bitcast<f32>(v1914.z);
									if (!(v1915 == 0f)) {
										if (!((((v1911 * v1911) + (v1912 * v1912)) + (v1913 * v1913)) == 0f)) {
											let v1916 = (1f / v1915);
											let v1917 = (v1916 * ((v1886 * v1912) - (v1885 * v1913)));
											let v1918 = (v1916 * ((v1884 * v1913) - (v1886 * v1911)));
											let v1919 = (v1916 * ((v1885 * v1911) - (v1884 * v1912)));
											let v1920 = v29 * 2u + v884 * 31u;
											let v1921 = wide_from_float(min(max((v1911 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v1922 = u32(atomicAdd(&impulse_sums_[v1920 * 2u], u32(v1921.x)));
											let v1923 = (u32((v1922 > (v1921.x ^ 4294967295u))) + vec2u(v1921.y >> 0u, 0u).x);
											if (v1923 != 0u) {
												atomicAdd(&impulse_sums_[v1920 * 2u + 1u], u32(v1923));
											}
											let v1924 = wide_from_float(min(max((v1912 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v1925 = u32(atomicAdd(&impulse_sums_[v1920 * 2u + 2u], u32(v1924.x)));
											let v1926 = (u32((v1925 > (v1924.x ^ 4294967295u))) + vec2u(v1924.y >> 0u, 0u).x);
											if (v1926 != 0u) {
												atomicAdd(&impulse_sums_[v1920 * 2u + 3u], u32(v1926));
											}
											let v1927 = wide_from_float(min(max((v1913 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v1928 = u32(atomicAdd(&impulse_sums_[v1920 * 2u + 4u], u32(v1927.x)));
											let v1929 = (u32((v1928 > (v1927.x ^ 4294967295u))) + vec2u(v1927.y >> 0u, 0u).x);
											if (v1929 != 0u) {
												atomicAdd(&impulse_sums_[v1920 * 2u + 5u], u32(v1929));
											}
											let v1930 = wide_from_float(min(max((v1917 * 16777216f), (-1e+15f)), 1e+15f));
											let v1931 = u32(atomicAdd(&impulse_sums_[v1920 * 2u + 6u], u32(v1930.x)));
											let v1932 = (u32((v1931 > (v1930.x ^ 4294967295u))) + vec2u(v1930.y >> 0u, 0u).x);
											if (v1932 != 0u) {
												atomicAdd(&impulse_sums_[v1920 * 2u + 7u], u32(v1932));
											}
											let v1933 = wide_from_float(min(max((v1918 * 16777216f), (-1e+15f)), 1e+15f));
											let v1934 = u32(atomicAdd(&impulse_sums_[v1920 * 2u + 8u], u32(v1933.x)));
											let v1935 = (u32((v1934 > (v1933.x ^ 4294967295u))) + vec2u(v1933.y >> 0u, 0u).x);
											if (v1935 != 0u) {
												atomicAdd(&impulse_sums_[v1920 * 2u + 9u], u32(v1935));
											}
											let v1936 = wide_from_float(min(max((v1919 * 16777216f), (-1e+15f)), 1e+15f));
											let v1937 = u32(atomicAdd(&impulse_sums_[v1920 * 2u + 10u], u32(v1936.x)));
											let v1938 = (u32((v1937 > (v1936.x ^ 4294967295u))) + vec2u(v1936.y >> 0u, 0u).x);
											if (v1938 != 0u) {
												atomicAdd(&impulse_sums_[v1920 * 2u + 11u], u32(v1938));
											}
										}
									}
									v1891 = v1910;
									v1892 = v1909;
									v1893 = v1908;
								}
								let v1939 = colliders_[v1877 + 20u];
								let v1940 = bitcast<f32>(v1939.z);
								let v1941 = bitcast<f32>(v1939.w);
								let v1942 = colliders_[v1877 + 21u];
								let v1943 = bitcast<f32>(v1942.x);
								let v1944 = bitcast<f32>(v1942.y);
								let v1945 = bitcast<f32>(v1942.z);
								let v1946 = bitcast<f32>(v1942.w);
								let v1947 = colliders_[v1877 + 22u];
								var v1948 = 1u;
								var v1949 = false;
								var v1950 = v874;
								if (!((v1947.w == 4294967295u) & (((((v1940 * v1940) + (v1941 * v1941)) + (v1943 * v1943)) + (((v1944 * v1944) + (v1945 * v1945)) + (v1946 * v1946))) == 0f))) {
									let v1951 = colliders_[v1877 + 24u];
									let v1952 = bitcast<f32>(v1951.y);
									let v1953 = bitcast<f32>(v1951.z);
									let v1954 = bitcast<f32>(v1951.w);
									let v1955 = (((v1952 * v1952) + (v1953 * v1953)) + (v1954 * v1954));
									var v1956 = 1u;
									var v1957 = false;
									var v1958 = v874;
									if (!((v1955 > 0f) & (sqrt(v1955) == 3e+38f))) {
										v1956 = 0u;
										v1957 = true;
										v1958 = v884;
									}
									v1948 = v1956;
									v1949 = v1957;
									v1950 = v1958;
								}
								v1868 = v1948;
								v1869 = v1949;
								v1870 = v1891;
								v1871 = v1892;
								v1872 = v1893;
								v1873 = v883;
								v1874 = v882;
								v1875 = v881;
								v1876 = v1950;
							}
							var v1959 = u32();
							var v1960 = v1868;
							var v1961 = true;
							if v1869 {
								let v1962 = (v867 + 1u);
								v1959 = v1962;
								v1960 = 2u;
								v1961 = (v1962 == 4u);
							}
							if v1961 {
								v859 = v1960;
								v860 = v1870;
								v861 = v1871;
								v862 = v1872;
								v863 = v1873;
								v864 = v1874;
								v865 = v1875;
								v866 = v1876;
								break;
							}
							else {
								v851 = v1959;
								v852 = v1870;
								v853 = v1871;
								v854 = v1872;
								v855 = v1873;
								v856 = v1874;
								v857 = v1875;
								v858 = v1876;
								continue;
							}
						}
						var v1963 = v860;
						var v1964 = v861;
						var v1965 = v862;
						var v1966 = v863;
						var v1967 = v864;
						var v1968 = v865;
						if (!select((v866 == 4294967295u), true, (v859 != 2u))) {
							var v1969 = v860;
							var v1970 = v861;
							var v1971 = v862;
							var v1972 = v863;
							var v1973 = v864;
							var v1974 = v865;
							if v38 {
								var v1975 = v55;
								var v1976 = v54;
								var v1977 = v53;
								var v1978 = v62;
								var v1979 = v63;
								var v1980 = v64;
								var v1981 = v71;
								var v1982 = v72;
								var v1983 = v73;
								if v105 {
									v1975 = v140;
									v1976 = v139;
									v1977 = v138;
									v1978 = v141;
									v1979 = v142;
									v1980 = v143;
									v1981 = v144;
									v1982 = v145;
									v1983 = v146;
								}
								let v1984 = (v865 - v108);
								let v1985 = (v864 - v109);
								let v1986 = (v863 - v110);
								let v1987 = ((v1986 * v1975) + ((v1985 * v1976) + (v1984 * v1977)));
								let v1988 = (((v1984 * v1978) + (v1985 * v1979)) + (v1986 * v1980));
								let v1989 = (((v1984 * v1981) + (v1985 * v1982)) + (v1986 * v1983));
								let v1990 = max((v89 - v847), 0f);
								let v1991 = max((v90 - v847), 0f);
								let v1992 = max((v91 - v847), 0f);
								let v1993 = min(max(v1987, (-v1990)), v1990);
								let v1994 = min(max(v1988, (-v1991)), v1991);
								let v1995 = min(max(v1989, (-v1992)), v1992);
								let v1996 = (v1993 == v1987);
								let v1997 = (v1994 == v1988);
								let v1998 = (v1995 == v1989);
								var v1999 = v860;
								var v2000 = v861;
								var v2001 = v862;
								var v2002 = v863;
								var v2003 = v864;
								var v2004 = v865;
								if (!((v1996 & v1997) & v1998)) {
									let v2005 = (((v1977 * v1993) + (v1978 * v1994)) + (v1981 * v1995));
									let v2006 = (((v1976 * v1993) + (v1979 * v1994)) + (v1982 * v1995));
									let v2007 = (((v1975 * v1993) + (v1980 * v1994)) + (v1983 * v1995));
									let v2008 = (v83 + ((v42 * v2007) - (v43 * v2006)));
									let v2009 = (v84 + ((v43 * v2005) - (v41 * v2007)));
									let v2010 = (v85 + ((v41 * v2006) - (v42 * v2005)));
									let v2011 = (v862 - v2008);
									let v2012 = (v861 - v2009);
									let v2013 = (v860 - v2010);
									let v2014 = (select((-0f), 1f, v1996) * ((v1975 * v2013) + ((v1977 * v2011) + (v1976 * v2012))));
									let v2015 = (select((-0f), 1f, v1997) * ((v1980 * v2013) + ((v1978 * v2011) + (v1979 * v2012))));
									let v2016 = (select((-0f), 1f, v1998) * ((v1983 * v2013) + ((v1981 * v2011) + (v1982 * v2012))));
									v1999 = (v2010 + ((v1983 * v2016) + ((v1975 * v2014) + (v1980 * v2015))));
									v2000 = (v2009 + ((v1982 * v2016) + ((v1976 * v2014) + (v1979 * v2015))));
									v2001 = (v2008 + ((v1981 * v2016) + ((v1977 * v2014) + (v1978 * v2015))));
									v2002 = (v110 + v2007);
									v2003 = (v109 + v2006);
									v2004 = (v108 + v2005);
								}
								v1969 = v1999;
								v1970 = v2000;
								v1971 = v2001;
								v1972 = v2002;
								v1973 = v2003;
								v1974 = v2004;
							}
							v1963 = v1969;
							v1964 = v1970;
							v1965 = v1971;
							v1966 = v1972;
							v1967 = v1973;
							v1968 = v1974;
						}
						v841 = v1963;
						v842 = v1964;
						v843 = v1965;
						v844 = v1966;
						v845 = v1967;
						v846 = v1968;
					}
					let v2017 = (v631 * 1.1f);
					var v2018 = v843;
					var v2019 = v842;
					var v2020 = v841;
					if v222 {
						let v2021 = contacts_[v196];
						var v2022 = v841;
						var v2023 = v842;
						var v2024 = v843;
						if (!(bitcast<f32>(v2021.w) > v2017)) {
							var v2025 = 0f;
							var v2026 = 0f;
							var v2027 = 0f;
							var v2028 = 0f;
							var v2029 = 0f;
							var v2030 = 0f;
							var v2031 = 0f;
							var v2032 = 0f;
							var v2033 = 0f;
							var v2034 = 0f;
							var v2035 = 0f;
							var v2036 = 0f;
							var v2037 = 0u;
							if v38 {
								var v2038 = v55;
								var v2039 = v54;
								var v2040 = v53;
								var v2041 = v62;
								var v2042 = v63;
								var v2043 = v64;
								var v2044 = v71;
								var v2045 = v72;
								var v2046 = v73;
								if v45 {
									v2038 = v129;
									v2039 = v128;
									v2040 = v127;
									v2041 = v130;
									v2042 = v131;
									v2043 = v132;
									v2044 = v133;
									v2045 = v134;
									v2046 = v135;
								}
								let v2047 = ((v301 * v2038) + ((v300 * v2039) + (v299 * v2040)));
								let v2048 = (((v299 * v2041) + (v300 * v2042)) + (v301 * v2043));
								let v2049 = (((v299 * v2044) + (v300 * v2045)) + (v301 * v2046));
								let v2050 = (v89 - v2017);
								let v2051 = (v90 - v2017);
								let v2052 = (v91 - v2017);
								let v2053 = (((select(0u, 2u, (v2049 > v2052)) | u32((v2049 < (-v2052)))) << 4u) | (((select(0u, 2u, (v2048 > v2051)) | u32((v2048 < (-v2051)))) << 2u) | (select(0u, 2u, (v2047 > v2050)) | u32((v2047 < (-v2050))))));
								v2025 = v2040;
								v2026 = v2039;
								v2027 = v2038;
								v2028 = v2041;
								v2029 = v2042;
								v2030 = v2043;
								v2031 = v2044;
								v2032 = v2045;
								v2033 = v2046;
								v2034 = v2047;
								v2035 = v2048;
								v2036 = v2049;
								v2037 = v2053;
							}
							let v2054 = (v2037 != 0u);
							var v2055 = 0u;
							var v2056 = 4294967295u;
							var v2057 = u32();
							loop {
								let v2058 = v2055;
								let v2059 = v2056;
								let v2060 = v196 + (v2058 * v195) * 2u;
								let v2061 = contacts_[v2060];
								let v2062 = bitcast<f32>(v2061.x);
								let v2063 = bitcast<f32>(v2061.y);
								let v2064 = bitcast<f32>(v2061.z);
								let v2065 = bitcast<f32>(v2061.w);
								let v2066 = contacts_[v2060 + 1u];
								var v2067 = v2059;
								if v2054 {
									var v2068 = v2037;
									var v2069 = v2059;
									var v2070 = u32();
									loop {
										let v2071 = v2068;
										let v2072 = v2069;
										let v2073 = countTrailingZeros(v2071);
										let v2074 = select(0f, 1f, (v2073 < 2u));
										let v2075 = select(0f, 1f, ((v2073 & 30u) == 2u));
										let v2076 = select(0f, 1f, (v2073 > 3u));
										let v2077 = ((v2073 & 1u) == 0u);
										let v2078 = select((-v2076), v2076, v2077);
										let v2079 = select((-v2075), v2075, v2077);
										let v2080 = select((-v2074), v2074, v2077);
										let v2081 = ((v2064 * ((v2033 * v2078) + ((v2027 * v2080) + (v2030 * v2079)))) + ((v2062 * ((v2031 * v2078) + ((v2025 * v2080) + (v2028 * v2079)))) + (v2063 * ((v2032 * v2078) + ((v2026 * v2080) + (v2029 * v2079))))));
										let v2082 = select(v2072, v2066.w, ((v2081 < (-0.05f)) & (max(v2065, (((v91 * v2076) + ((v89 * v2074) + (v90 * v2075))) + ((v2036 * v2078) + ((v2034 * v2080) + (v2035 * v2079))))) < v2017)));
										let v2083 = ((v2071 + 4294967295u) & v2071);
										if (v2083 == 0u) {
											v2070 = v2082;
											break;
										}
										else {
											v2068 = v2083;
											v2069 = v2082;
											continue;
										}
									}
									v2067 = v2070;
								}
								var v2084 = 0u;
								var v2085 = v2067;
								var v2086 = u32();
								loop {
									let v2087 = v2084;
									let v2088 = v2085;
									let v2089 = v196 + (v2087 * v195) * 2u;
									let v2090 = contacts_[v2089];
									let v2091 = (((((v2062 * bitcast<f32>(v2090.x)) + (v2063 * bitcast<f32>(v2090.y))) + (v2064 * bitcast<f32>(v2090.z))) < (-0.05f)) & (max(v2065, bitcast<f32>(v2090.w)) < v2017));
									let v2092 = select(v2088, v2066.w, v2091);
									let v2093 = (v2087 + 1u);
									if (v2093 == v193) {
										v2086 = v2092;
										break;
									}
									else {
										v2084 = v2093;
										v2085 = v2092;
										continue;
									}
								}
								let v2094 = (v2058 + 1u);
								if (v2094 == v193) {
									v2057 = v2086;
									break;
								}
								else {
									v2055 = v2094;
									v2056 = v2086;
									continue;
								}
							}
							var v2095 = v841;
							var v2096 = v842;
							var v2097 = v843;
							if (v2057 != 4294967295u) {
								let v2098 = v25 + v2057 * 25u;
								let v2099 = colliders_[v2098 + 20u];
								let v2100 = colliders_[v2098 + 21u];
								let v2101 = bitcast<f32>(v2100.y);
								let v2102 = bitcast<f32>(v2100.z);
								let v2103 = bitcast<f32>(v2100.w);
								let v2104 = colliders_[v2098 + 19u];
								let v2105 = bitcast<f32>(v2104.w);
								let v2106 = bitcast<f32>(v2099.x);
								let v2107 = bitcast<f32>(v2099.y);
								let v2108 = (v205 - v2105);
								let v2109 = (v206 - v2106);
								let v2110 = (v207 - v2107);
								let v2111 = (bitcast<f32>(v2099.z) + ((v2102 * v2110) - (v2103 * v2109)));
								let v2112 = (bitcast<f32>(v2099.w) + ((v2103 * v2108) - (v2101 * v2110)));
								let v2113 = (bitcast<f32>(v2100.x) + ((v2101 * v2109) - (v2102 * v2108)));
								let v2114 = (v843 - v2111);
								let v2115 = (v842 - v2112);
								let v2116 = (v841 - v2113);
								let v2117 = (((((v121 * (v844 - v207)) - v2113) * v2116) + ((((v121 * (v846 - v205)) - v2111) * v2114) + (((v121 * (v845 - v206)) - v2112) * v2115))) / (((v2116 * v2116) + ((v2114 * v2114) + (v2115 * v2115))) + 1e-20f));
								let v2118 = (min(max(v2117, 0f), 1f) + (-1f));
								let v2119 = (v2114 * v2118);
								let v2120 = (v2115 * v2118);
								let v2121 = (v2116 * v2118);
								let v2122 = (v843 + v2119);
								let v2123 = (v842 + v2120);
								let v2124 = (v841 + v2121);
								let v2125 = (v837 * v2119);
								let v2126 = (v837 * v2120);
								let v2127 = (v837 * v2121);
								let v2128 = colliders_[v2098 + 22u];
								let v2129 = bitcast<f32>(v2128.z);
								if (!(v2129 == 0f)) {
									if (!(((v2127 * v2127) + ((v2125 * v2125) + (v2126 * v2126))) == 0f)) {
										let v2130 = (v846 - v2105);
										let v2131 = (v845 - v2106);
										let v2132 = (v844 - v2107);
										let v2133 = (1f / v2129);
										let v2134 = (v2133 * ((v2132 * v2126) - (v2131 * v2127)));
										let v2135 = (v2133 * ((v2130 * v2127) - (v2132 * v2125)));
										let v2136 = (v2133 * ((v2131 * v2125) - (v2130 * v2126)));
										let v2137 = v29 * 2u + v2057 * 31u;
										let v2138 = wide_from_float(min(max((v2125 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2139 = u32(atomicAdd(&impulse_sums_[v2137 * 2u], u32(v2138.x)));
										let v2140 = (u32((v2139 > (v2138.x ^ 4294967295u))) + vec2u(v2138.y >> 0u, 0u).x);
										if (v2140 != 0u) {
											atomicAdd(&impulse_sums_[v2137 * 2u + 1u], u32(v2140));
										}
										let v2141 = wide_from_float(min(max((v2126 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2142 = u32(atomicAdd(&impulse_sums_[v2137 * 2u + 2u], u32(v2141.x)));
										let v2143 = (u32((v2142 > (v2141.x ^ 4294967295u))) + vec2u(v2141.y >> 0u, 0u).x);
										if (v2143 != 0u) {
											atomicAdd(&impulse_sums_[v2137 * 2u + 3u], u32(v2143));
										}
										let v2144 = wide_from_float(min(max((v2127 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2145 = u32(atomicAdd(&impulse_sums_[v2137 * 2u + 4u], u32(v2144.x)));
										let v2146 = (u32((v2145 > (v2144.x ^ 4294967295u))) + vec2u(v2144.y >> 0u, 0u).x);
										if (v2146 != 0u) {
											atomicAdd(&impulse_sums_[v2137 * 2u + 5u], u32(v2146));
										}
										let v2147 = wide_from_float(min(max((v2134 * 16777216f), (-1e+15f)), 1e+15f));
										let v2148 = u32(atomicAdd(&impulse_sums_[v2137 * 2u + 6u], u32(v2147.x)));
										let v2149 = (u32((v2148 > (v2147.x ^ 4294967295u))) + vec2u(v2147.y >> 0u, 0u).x);
										if (v2149 != 0u) {
											atomicAdd(&impulse_sums_[v2137 * 2u + 7u], u32(v2149));
										}
										let v2150 = wide_from_float(min(max((v2135 * 16777216f), (-1e+15f)), 1e+15f));
										let v2151 = u32(atomicAdd(&impulse_sums_[v2137 * 2u + 8u], u32(v2150.x)));
										let v2152 = (u32((v2151 > (v2150.x ^ 4294967295u))) + vec2u(v2150.y >> 0u, 0u).x);
										if (v2152 != 0u) {
											atomicAdd(&impulse_sums_[v2137 * 2u + 9u], u32(v2152));
										}
										let v2153 = wide_from_float(min(max((v2136 * 16777216f), (-1e+15f)), 1e+15f));
										let v2154 = u32(atomicAdd(&impulse_sums_[v2137 * 2u + 10u], u32(v2153.x)));
										let v2155 = (u32((v2154 > (v2153.x ^ 4294967295u))) + vec2u(v2153.y >> 0u, 0u).x);
										if (v2155 != 0u) {
											atomicAdd(&impulse_sums_[v2137 * 2u + 11u], u32(v2155));
										}
									}
								}
								v2095 = v2124;
								v2096 = v2123;
								v2097 = v2122;
							}
							v2022 = v2095;
							v2023 = v2096;
							v2024 = v2097;
						}
						v2018 = v2024;
						v2019 = v2023;
						v2020 = v2022;
					}
					point_[v203].x = bitcast<u32>(v846);
					point_[v203].y = bitcast<u32>(v845);
					point_[v203].z = bitcast<u32>(v844);
					motion_[v200].x = bitcast<u32>(v2018);
					motion_[v200].y = bitcast<u32>(v2019);
					motion_[v200].z = bitcast<u32>(v2020);
					grain_[v211] = vec4u(bitcast<u32>(v617), bitcast<u32>(v618), bitcast<u32>(v619), (((v621 | v620) | v622) | v623));
					var v2156 = v173;
					var v2157 = v172;
					var v2158 = v171;
					var v2159 = v170;
					var v2160 = v169;
					var v2161 = v168;
					var v2162 = v167;
					var v2163 = v166;
					var v2164 = v165;
					var v2165 = v164;
					var v2166 = v163;
					var v2167 = v162;
					if v122 {
						let v2168 = state_[v7];
						var v2169 = v173;
						var v2170 = v172;
						var v2171 = v171;
						var v2172 = v170;
						var v2173 = v169;
						var v2174 = v168;
						var v2175 = v167;
						var v2176 = v166;
						var v2177 = v165;
						var v2178 = v164;
						var v2179 = v163;
						var v2180 = v162;
						if (v176 < v2168.x) {
							let v2181 = motion_[v200];
							var v2182 = f32();
							var v2183 = f32();
							var v2184 = f32();
							var v2185 = f32();
							var v2186 = f32();
							var v2187 = f32();
							var v2188 = f32();
							var v2189 = f32();
							var v2190 = f32();
							var v2191 = f32();
							var v2192 = f32();
							var v2193 = f32();
							var v2194 = true;
							if (v2181.w <= 3221225471u) {
								var v2195 = v148;
								var v2196 = v147;
								if v13 {
									let v2197 = v15 + ((v2181.w >> 24u) & 15u) * 5u;
									v2195 = v37;
									v2196 = (materials_[v2197 + 4u].x == 0u);
								}
								let v2198 = (!v2196);
								let v2199 = point_[v203];
								let v2200 = bitcast<f32>(v2199.x);
								let v2201 = bitcast<f32>(v2199.y);
								let v2202 = bitcast<f32>(v2199.z);
								let v2203 = (v2195 * v2195);
								let v2204 = max(max((v113 - v2200), ((v2200 - v116) + 0f)), 0f);
								let v2205 = max(max((v114 - v2201), ((v2201 - v117) + 0f)), 0f);
								let v2206 = max(max((v115 - v2202), ((v2202 - v118) + 0f)), 0f);
								let v2207 = (((v2204 * v2204) + (v2205 * v2205)) + (v2206 * v2206));
								let v2208 = (!(v2207 >= v2203));
								let v2209 = sqrt(v2207);
								let v2210 = select(0f, v23, v2196);
								let v2211 = select(0f, (0.23f / v2210), (v2210 > 0f));
								let v2212 = (!(v2211 == 0f));
								let v2213 = (v2210 * 2f);
								let v2214 = (v2211 > 0f);
								var v2215 = v162;
								var v2216 = v163;
								var v2217 = v164;
								var v2218 = v165;
								var v2219 = v166;
								var v2220 = v167;
								var v2221 = v168;
								var v2222 = v169;
								var v2223 = v170;
								var v2224 = v171;
								var v2225 = v172;
								var v2226 = v173;
								var v2227 = 0u;
								var v2228 = 3e+38f;
								var v2229 = 0u;
								var v2230 = v2195;
								var v2231 = 0u;
								var v2232 = f32();
								var v2233 = u32();
								var v2234 = f32();
								var v2235 = f32();
								var v2236 = f32();
								var v2237 = f32();
								var v2238 = f32();
								var v2239 = f32();
								var v2240 = f32();
								var v2241 = f32();
								var v2242 = f32();
								var v2243 = f32();
								var v2244 = f32();
								var v2245 = f32();
								var v2246 = f32();
								var v2247 = f32();
								loop {
									let v2248 = v2215;
									let v2249 = v2216;
									let v2250 = v2217;
									let v2251 = v2218;
									let v2252 = v2219;
									let v2253 = v2220;
									let v2254 = v2221;
									let v2255 = v2222;
									let v2256 = v2223;
									let v2257 = v2224;
									let v2258 = v2225;
									let v2259 = v2226;
									let v2260 = v2227;
									let v2261 = v2228;
									let v2262 = v2229;
									let v2263 = v2230;
									let v2264 = v2231;
									var v2265 = v2261;
									var v2266 = v2262;
									var v2267 = v2263;
									var v2268 = 0u;
									var v2269 = 3e+38f;
									if v112 {
										var v2270 = v2209;
										var v2271 = 0u;
										var v2272 = v2263;
										var v2273 = v2262;
										var v2274 = v2261;
										if v2208 {
											let v2275 = collider_bvh_[v119];
											let v2276 = collider_bvh_[v119 + 1u];
											let v2277 = max(max((bitcast<f32>(v2275.x) - v2200), ((v2200 - bitcast<f32>(v2276.x)) + 0f)), 0f);
											let v2278 = max(max((bitcast<f32>(v2275.y) - v2201), ((v2201 - bitcast<f32>(v2276.y)) + 0f)), 0f);
											let v2279 = max(max((bitcast<f32>(v2275.z) - v2202), ((v2202 - bitcast<f32>(v2276.z)) + 0f)), 0f);
											let v2280 = (v2264 == 0u);
											var v2281 = v2261;
											var v2282 = v2262;
											var v2283 = v2263;
											var v2284 = 0u;
											var v2285 = (((v2277 * v2277) + (v2278 * v2278)) + (v2279 * v2279));
											var v2286 = (v2276.w | (v2275.w << 3u));
											var v2287 = 3e+38f;
											var v2288 = 0u;
											var v2289 = f32();
											var v2290 = u32();
											var v2291 = f32();
											var v2292 = u32();
											var v2293 = f32();
											loop {
												let v2294 = v2281;
												let v2295 = v2282;
												let v2296 = v2283;
												let v2297 = v2284;
												let v2298 = v2285;
												let v2299 = v2286;
												let v2300 = v2287;
												let v2301 = v2288;
												let v2302 = (v2298 < v2203);
												let v2303 = (v2299 & 7u);
												var v2304 = v2298;
												var v2305 = v2299;
												var v2306 = v2300;
												var v2307 = v2301;
												var v2308 = v2302;
												var v2309 = v2303;
												if (v2302 & (v2303 == 0u)) {
													var v2310 = v2301;
													var v2311 = v2300;
													var v2312 = v2299;
													var v2313 = f32();
													var v2314 = u32();
													var v2315 = bool();
													var v2316 = u32();
													var v2317 = u32();
													var v2318 = f32();
													loop {
														let v2319 = v2310;
														let v2320 = v2311;
														let v2321 = v2312;
														let v2322 = v119 + (v2321 >> 3u) * 2u;
														let v2323 = collider_bvh_[v2322];
														let v2324 = collider_bvh_[v2322 + 1u];
														let v2325 = (v2324.w | (v2323.w << 3u));
														let v2326 = max(max((bitcast<f32>(v2323.x) - v2200), ((v2200 - bitcast<f32>(v2324.x)) + 0f)), 0f);
														let v2327 = max(max((bitcast<f32>(v2323.y) - v2201), ((v2201 - bitcast<f32>(v2324.y)) + 0f)), 0f);
														let v2328 = max(max((bitcast<f32>(v2323.z) - v2202), ((v2202 - bitcast<f32>(v2324.z)) + 0f)), 0f);
														let v2329 = (((v2326 * v2326) + (v2327 * v2327)) + (v2328 * v2328));
														let v2330 = collider_bvh_[v2322 + 2u];
														let v2331 = collider_bvh_[v2322 + 3u];
														let v2332 = (v2331.w | (v2330.w << 3u));
														let v2333 = max(max((bitcast<f32>(v2330.x) - v2200), ((v2200 - bitcast<f32>(v2331.x)) + 0f)), 0f);
														let v2334 = max(max((bitcast<f32>(v2330.y) - v2201), ((v2201 - bitcast<f32>(v2331.y)) + 0f)), 0f);
														let v2335 = max(max((bitcast<f32>(v2330.z) - v2202), ((v2202 - bitcast<f32>(v2331.z)) + 0f)), 0f);
														let v2336 = (((v2333 * v2333) + (v2334 * v2334)) + (v2335 * v2335));
														let v2337 = (v2329 <= v2336);
														let v2338 = select(v2329, v2336, v2337);
														let v2339 = select(v2332, v2325, v2337);
														let v2340 = select(v2336, v2329, v2337);
														var v2341 = f32();
														var v2342 = true;
														if (!(v2338 < v2203)) {
															v2341 = min(v2338, v2320);
															v2342 = false;
														}
														var v2343 = v2341;
														var v2344 = v2319;
														if v2342 {
															stack[v2319 * 2u] = select(v2325, v2332, v2337);
															stack[v2319 * 2u + 1u] = bitcast<u32>(v2338);
															v2343 = v2320;
															v2344 = (v2319 + 1u);
														}
														let v2345 = (v2340 < v2203);
														let v2346 = (v2339 & 7u);
														if (!(v2345 & (v2346 == 0u))) {
															v2313 = v2343;
															v2314 = v2344;
															v2315 = v2345;
															v2316 = v2346;
															v2317 = v2339;
															v2318 = v2340;
															break;
														}
														else {
															v2310 = v2344;
															v2311 = v2343;
															v2312 = v2339;
															continue;
														}
													}
													v2304 = v2318;
													v2305 = v2317;
													v2306 = v2313;
													v2307 = v2314;
													v2308 = v2315;
													v2309 = v2316;
												}
												var v2347 = f32();
												var v2348 = true;
												if (!v2308) {
													v2347 = min(v2304, v2306);
													v2348 = false;
												}
												var v2349 = v2294;
												var v2350 = v2295;
												var v2351 = v2296;
												var v2352 = v2297;
												var v2353 = v2347;
												if v2348 {
													var v2354 = v2297;
													var v2355 = v2296;
													var v2356 = v2295;
													var v2357 = v2294;
													if (v2309 != 0u) {
														let v2358 = (v2305 >> 3u);
														var v2359 = 0u;
														var v2360 = v2297;
														var v2361 = v2296;
														var v2362 = v2295;
														var v2363 = v2294;
														var v2364 = f32();
														var v2365 = u32();
														var v2366 = f32();
														var v2367 = u32();
														loop {
															let v2368 = v2359;
															let v2369 = v2360;
															let v2370 = v2361;
															let v2371 = v2362;
															let v2372 = v2363;
															let v2373 = (v2368 + v2358);
															let v2374 = v25 + v2373 * 25u;
															let v2375 = colliders_[v2374 + 2u];
															var v2376 = f32();
															var v2377 = u32();
															var v2378 = f32();
															var v2379 = true;
															if (v2375.x != 5u) {
																var v2380 = v2370;
																var v2381 = v2371;
																var v2382 = v2372;
																if v2280 {
																	let v2383 = colliders_[v2374 + 19u];
																	let v2384 = colliders_[v2374 + 20u];
																	let v2385 = (v2200 - bitcast<f32>(v2383.w));
																	let v2386 = (v2201 - bitcast<f32>(v2384.x));
																	let v2387 = (v2202 - bitcast<f32>(v2384.y));
																	let v2388 = colliders_[v2374 + 17u];
																	let v2389 = bitcast<f32>(v2388.z);
																	let v2390 = bitcast<f32>(v2388.w);
																	let v2391 = colliders_[v2374 + 18u];
																	let v2392 = bitcast<f32>(v2391.x);
																	let v2393 = (((v2385 * v2389) + (v2386 * v2390)) + (v2387 * v2392));
																	let v2394 = bitcast<f32>(v2391.y);
																	let v2395 = bitcast<f32>(v2391.z);
																	let v2396 = bitcast<f32>(v2391.w);
																	let v2397 = (((v2385 * v2394) + (v2386 * v2395)) + (v2387 * v2396));
																	let v2398 = bitcast<f32>(v2383.x);
																	let v2399 = bitcast<f32>(v2383.y);
																	let v2400 = bitcast<f32>(v2383.z);
																	let v2401 = (((v2385 * v2398) + (v2386 * v2399)) + (v2387 * v2400));
																	let v2402 = colliders_[v2374 + 2u];
																	let v2403 = bitcast<f32>(v2402.y);
																	let v2404 = bitcast<f32>(v2402.z);
																	let v2405 = bitcast<f32>(v2402.w);
																	var v2406 = f32();
																	var v2407 = f32();
																	var v2408 = f32();
																	var v2409 = f32();
																	var v2410 = false;
																	var v2411 = true;
																	if (i32(v2375.x) >= i32(2u)) {
																		var v2412 = f32();
																		var v2413 = f32();
																		var v2414 = f32();
																		var v2415 = f32();
																		var v2416 = false;
																		var v2417 = true;
																		if (i32(v2375.x) >= i32(3u)) {
																			var v2418 = f32();
																			var v2419 = f32();
																			var v2420 = f32();
																			var v2421 = f32();
																			var v2422 = true;
																			if (v2375.x == 3u) {
																				let v2423 = (v2397 - min(max(v2397, (v2403 - v2404)), (v2404 - v2403)));
																				let v2424 = sqrt(((v2401 * v2401) + ((v2393 * v2393) + (v2423 * v2423))));
																				let v2425 = (v2424 > 1e-12f);
																				let v2426 = (1f / v2424);
																				v2418 = select(0f, (v2401 * v2426), v2425);
																				v2419 = select(1f, (v2423 * v2426), v2425);
																				v2420 = select(0f, (v2393 * v2426), v2425);
																				v2421 = (v2424 - v2403);
																				v2422 = false;
																			}
																			v2412 = v2418;
																			v2413 = v2419;
																			v2414 = v2420;
																			v2415 = v2421;
																			v2416 = v2422;
																			v2417 = false;
																		}
																		var v2427 = v2412;
																		var v2428 = v2413;
																		var v2429 = v2414;
																		var v2430 = v2415;
																		if v2417 {
																			let v2431 = sqrt(((v2393 * v2393) + (v2401 * v2401)));
																			var v2432 = 1f;
																			var v2433 = 0f;
																			if (v2431 > 1e-12f) {
																				v2432 = (v2393 / v2431);
																				v2433 = (v2401 / v2431);
																			}
																			let v2434 = select(1f, (-1f), (v2397 < 0f));
																			let v2435 = (abs(v2431) - v2403);
																			let v2436 = (abs(v2397) - v2404);
																			let v2437 = max(v2435, 0f);
																			let v2438 = max(v2436, 0f);
																			let v2439 = sqrt(((v2438 * v2438) + (v2437 * v2437)));
																			var v2440 = f32();
																			var v2441 = f32();
																			var v2442 = f32();
																			var v2443 = true;
																			if (!(v2439 > 1e-12f)) {
																				var v2444 = v2434;
																				var v2445 = 0f;
																				var v2446 = v2436;
																				if ((!(v2436 >= (-1e+30f))) | (!(v2436 >= v2435))) {
																					let v2447 = (!(v2435 >= (-1e+30f)));
																					v2444 = 0f;
																					v2445 = select(1f, 0f, v2447);
																					v2446 = select(v2435, (-1e+30f), v2447);
																				}
																				v2440 = v2444;
																				v2441 = v2445;
																				v2442 = v2446;
																				v2443 = false;
																			}
																			var v2448 = v2442;
																			var v2449 = v2441;
																			var v2450 = v2440;
																			if v2443 {
																				let v2451 = (1f / v2439);
																				v2448 = v2439;
																				v2449 = (v2437 * v2451);
																				v2450 = ((v2434 * v2438) * v2451);
																			}
																			v2427 = ((v2433 * v2449) + 0f);
																			v2428 = ((v2449 * 0f) + v2450);
																			v2429 = ((v2432 * v2449) + 0f);
																			v2430 = v2448;
																		}
																		v2406 = v2427;
																		v2407 = v2428;
																		v2408 = v2429;
																		v2409 = v2430;
																		v2410 = v2416;
																		v2411 = false;
																	}
																	var v2452 = v2406;
																	var v2453 = v2407;
																	var v2454 = v2408;
																	var v2455 = v2409;
																	var v2456 = false;
																	var v2457 = v2410;
																	if v2411 {
																		var v2458 = f32();
																		var v2459 = f32();
																		var v2460 = f32();
																		var v2461 = f32();
																		var v2462 = true;
																		if (i32(v2375.x) >= i32(1u)) {
																			let v2463 = select(1f, (-1f), (v2393 < 0f));
																			let v2464 = select(1f, (-1f), (v2397 < 0f));
																			let v2465 = select(1f, (-1f), (v2401 < 0f));
																			let v2466 = (abs(v2393) - v2403);
																			let v2467 = (abs(v2397) - v2404);
																			let v2468 = (abs(v2401) - v2405);
																			let v2469 = max(v2466, 0f);
																			let v2470 = max(v2467, 0f);
																			let v2471 = max(v2468, 0f);
																			let v2472 = sqrt((((v2469 * v2469) + (v2470 * v2470)) + (v2471 * v2471)));
																			var v2473 = f32();
																			var v2474 = f32();
																			var v2475 = f32();
																			var v2476 = f32();
																			var v2477 = true;
																			if (!(v2472 > 1e-12f)) {
																				var v2478 = 0f;
																				var v2479 = v2464;
																				var v2480 = 0f;
																				var v2481 = v2467;
																				if select((!(v2467 >= v2468)), true, (!(v2467 >= v2466))) {
																					let v2482 = (!(v2466 >= v2468));
																					v2478 = select(0f, v2465, v2482);
																					v2479 = 0f;
																					v2480 = select(v2463, 0f, v2482);
																					v2481 = select(v2466, v2468, v2482);
																				}
																				v2473 = v2478;
																				v2474 = v2479;
																				v2475 = v2480;
																				v2476 = v2481;
																				v2477 = false;
																			}
																			var v2483 = v2473;
																			var v2484 = v2474;
																			var v2485 = v2475;
																			var v2486 = v2476;
																			if v2477 {
																				let v2487 = (1f / v2472);
																				v2483 = ((v2465 * v2471) * v2487);
																				v2484 = ((v2464 * v2470) * v2487);
																				v2485 = ((v2463 * v2469) * v2487);
																				v2486 = v2472;
																			}
																			v2458 = v2483;
																			v2459 = v2484;
																			v2460 = v2485;
																			v2461 = v2486;
																			v2462 = false;
																		}
																		var v2488 = false;
																		var v2489 = v2410;
																		if v2462 {
																			v2488 = true;
																			v2489 = (v2375.x != 0u);
																		}
																		v2452 = v2458;
																		v2453 = v2459;
																		v2454 = v2460;
																		v2455 = v2461;
																		v2456 = v2488;
																		v2457 = v2489;
																	}
																	var v2490 = v2452;
																	var v2491 = v2453;
																	var v2492 = v2454;
																	var v2493 = v2455;
																	var v2494 = v2456;
																	if v2457 {
																		v2490 = v2405;
																		v2491 = v2404;
																		v2492 = v2403;
																		v2493 = (((v2393 * v2403) + (v2397 * v2404)) + (v2401 * v2405));
																		v2494 = false;
																	}
																	var v2495 = v2493;
																	var v2496 = v2492;
																	var v2497 = v2491;
																	var v2498 = v2490;
																	if v2494 {
																		let v2499 = sqrt((((v2393 * v2393) + (v2397 * v2397)) + (v2401 * v2401)));
																		let v2500 = (v2499 > 1e-12f);
																		let v2501 = (1f / v2499);
																		v2495 = (v2499 - v2403);
																		v2496 = select(0f, (v2393 * v2501), v2500);
																		v2497 = select(1f, (v2397 * v2501), v2500);
																		v2498 = select(0f, (v2401 * v2501), v2500);
																	}
																	var v2502 = v2371;
																	if (v2495 < v2195) {
																		var v2503 = 0f;
																		var v2504 = 0f;
																		var v2505 = 0f;
																		if v2196 {
																			let v2506 = inverseSqrt(max(v2495, 1e-09f));
																			let v2507 = inverseSqrt(max((v2403 + v2495), 1e-09f));
																			var v2508 = false;
																			var v2509 = true;
																			if (i32(v2375.x) >= i32(4u)) {
																				v2508 = (v2375.x != 4u);
																				v2509 = false;
																			}
																			var v2510 = false;
																			var v2511 = v2508;
																			if v2509 {
																				v2510 = true;
																				v2511 = (v2375.x != 1u);
																			}
																			var v2512 = 0f;
																			var v2513 = 0f;
																			var v2514 = 0f;
																			var v2515 = v2510;
																			if v2511 {
																				let v2516 = (v2497 * 0f);
																				let v2517 = (v2516 - v2498);
																				let v2518 = ((v2498 * 0f) - (v2496 * 0f));
																				let v2519 = (v2496 - v2516);
																				let v2520 = inverseSqrt((((v2519 * v2519) + ((v2517 * v2517) + (v2518 * v2518))) + 1e-30f));
																				let v2521 = (v2517 * v2520);
																				let v2522 = (v2518 * v2520);
																				let v2523 = (v2519 * v2520);
																				var v2524 = f32();
																				var v2525 = f32();
																				var v2526 = f32();
																				var v2527 = true;
																				if (!((v2375.x != 0u) & (v2497 == 0f))) {
																					var v2528 = f32();
																					var v2529 = f32();
																					var v2530 = f32();
																					var v2531 = true;
																					if (v2375.x != 2u) {
																						v2528 = (v2498 * v2507);
																						v2529 = (v2497 * v2507);
																						v2530 = (v2496 * v2507);
																						v2531 = false;
																					}
																					var v2532 = v2528;
																					var v2533 = v2529;
																					var v2534 = v2530;
																					if v2531 {
																						v2532 = (v2506 * ((v2496 * v2522) - (v2497 * v2521)));
																						v2533 = (v2506 * ((v2498 * v2521) - (v2496 * v2523)));
																						v2534 = (v2506 * ((v2497 * v2523) - (v2498 * v2522)));
																					}
																					v2524 = v2532;
																					v2525 = v2533;
																					v2526 = v2534;
																					v2527 = false;
																				}
																				var v2535 = v2524;
																				var v2536 = v2525;
																				var v2537 = v2526;
																				if v2527 {
																					v2535 = (v2507 * v2523);
																					v2536 = (v2507 * v2522);
																					v2537 = (v2507 * v2521);
																				}
																				v2512 = v2535;
																				v2513 = v2536;
																				v2514 = v2537;
																				v2515 = false;
																			}
																			var v2538 = v2512;
																			var v2539 = v2513;
																			var v2540 = v2514;
																			if v2515 {
																				let v2541 = select(0f, 1f, (v2496 == 0f));
																				let v2542 = select(0f, 1f, (v2497 == 0f));
																				let v2543 = select(0f, 1f, (v2498 == 0f));
																				let v2544 = ((v2541 + v2542) + v2543);
																				var v2545 = f32();
																				var v2546 = f32();
																				var v2547 = f32();
																				var v2548 = true;
																				if (!(v2544 == 0f)) {
																					var v2549 = 0f;
																					var v2550 = 0f;
																					var v2551 = 0f;
																					if (v2544 == 1f) {
																						v2549 = (((v2496 * v2542) - (v2497 * v2541)) * v2506);
																						v2550 = (((v2498 * v2541) - (v2496 * v2543)) * v2506);
																						v2551 = (((v2497 * v2543) - (v2498 * v2542)) * v2506);
																					}
																					v2545 = v2549;
																					v2546 = v2550;
																					v2547 = v2551;
																					v2548 = false;
																				}
																				var v2552 = v2545;
																				var v2553 = v2546;
																				var v2554 = v2547;
																				if v2548 {
																					v2552 = (v2498 * v2506);
																					v2553 = (v2497 * v2506);
																					v2554 = (v2496 * v2506);
																				}
																				v2538 = v2552;
																				v2539 = v2553;
																				v2540 = v2554;
																			}
																			v2503 = v2538;
																			v2504 = v2539;
																			v2505 = v2540;
																		}
																		var v2555 = v2495;
																		var v2556 = true;
																		if v2196 {
																			let v2557 = colliders_[v2374 + 23u];
																			var v2558 = f32();
																			var v2559 = false;
																			if (!(bitcast<f32>(v2557.y) > 0f)) {
																				let v2560 = colliders_[v2374 + 24u];
																				let v2561 = (v123 * bitcast<f32>(v2560.y));
																				let v2562 = (v123 * bitcast<f32>(v2560.z));
																				let v2563 = (v123 * bitcast<f32>(v2560.w));
																				v2558 = (v2495 + (v103 * min(((((v2563 + (v2561 + v2562)) * 0.7853982f) / (((v2561 * v2563) + ((v2561 * v2562) + (v2562 * v2563))) + 1e-20f)) * 0.03f), 0.1f)));
																				v2559 = true;
																			}
																			v2555 = v2558;
																			v2556 = v2559;
																		}
																		var v2564 = v2371;
																		if v2556 {
																			let v2565 = (((v2389 * v2496) + (v2394 * v2497)) + (v2398 * v2498));
																			let v2566 = (((v2390 * v2496) + (v2395 * v2497)) + (v2399 * v2498));
																			let v2567 = (((v2392 * v2496) + (v2396 * v2497)) + (v2400 * v2498));
																			let v2568 = (((v2389 * v2505) + (v2394 * v2504)) + (v2398 * v2503));
																			let v2569 = (((v2390 * v2505) + (v2395 * v2504)) + (v2399 * v2503));
																			let v2570 = (((v2392 * v2505) + (v2396 * v2504)) + (v2400 * v2503));
																			var v2571 = 0u;
																			var v2572 = true;
																			if (v2371 != 0u) {
																				let v2573 = (((v2570 * v2570) + ((v2568 * v2568) + (v2569 * v2569))) == 0f);
																				let v2574 = (!v2573);
																				let v2575 = (v2565 * v2555);
																				let v2576 = (v2566 * v2555);
																				let v2577 = (v2567 * v2555);
																				var v2578 = 0u;
																				var v2579 = bool();
																				var v2580 = u32();
																				loop {
																					let v2581 = v2578;
																					let v2582 = v2581 * 2u;
																					let v2583 = stack[v2582 * 4u + 67u];
																					let v2584 = bitcast<f32>(v2583);
																					var v2585 = u32();
																					var v2586 = true;
																					var v2587 = v2581;
																					var v2588 = true;
																					if (v2584 <= v2555) {
																						let v2589 = stack[v2582 * 4u + 64u];
																						let v2590 = bitcast<f32>(v2589);
																						let v2591 = stack[v2582 * 4u + 65u];
																						let v2592 = bitcast<f32>(v2591);
																						let v2593 = stack[v2582 * 4u + 66u];
																						let v2594 = bitcast<f32>(v2593);
																						var v2595 = true;
																						var v2596 = false;
																						var v2597 = true;
																						if v2196 {
																							var v2598 = false;
																							var v2599 = false;
																							if (!((((v2565 * v2590) + (v2566 * v2592)) + (v2567 * v2594)) > 0.48f)) {
																								v2598 = v2573;
																								v2599 = v2574;
																							}
																							v2595 = false;
																							v2596 = v2598;
																							v2597 = v2599;
																						}
																						var v2600 = v2595;
																						var v2601 = v2596;
																						if v2597 {
																							v2600 = false;
																							v2601 = (!((v2584 - ((v2577 * v2594) + ((v2575 * v2590) + (v2576 * v2592)))) <= (abs(v2584) * 0.3f)));
																						}
																						var v2602 = u32();
																						var v2603 = v2600;
																						var v2604 = true;
																						if v2601 {
																							let v2605 = (v2581 + 1u);
																							v2602 = v2605;
																							v2603 = true;
																							v2604 = (v2605 == v2371);
																						}
																						v2585 = v2602;
																						v2586 = v2603;
																						v2587 = v2371;
																						v2588 = v2604;
																					}
																					if v2588 {
																						v2579 = v2586;
																						v2580 = v2587;
																						break;
																					}
																					else {
																						v2578 = v2585;
																						continue;
																					}
																				}
																				v2571 = v2580;
																				v2572 = v2579;
																			}
																			var v2606 = v2371;
																			if v2572 {
																				var v2607 = v2571;
																				var v2608 = v2373;
																				var v2609 = v2570;
																				var v2610 = v2569;
																				var v2611 = v2568;
																				var v2612 = v2555;
																				var v2613 = v2567;
																				var v2614 = v2566;
																				var v2615 = v2565;
																				if (v2571 < v2371) {
																					let v2616 = (abs(v2555) * 0.3f);
																					var v2617 = v2571;
																					var v2618 = v2571;
																					var v2619 = v2373;
																					var v2620 = v2570;
																					var v2621 = v2569;
																					var v2622 = v2568;
																					var v2623 = v2555;
																					var v2624 = v2567;
																					var v2625 = v2566;
																					var v2626 = v2565;
																					var v2627 = f32();
																					var v2628 = f32();
																					var v2629 = f32();
																					var v2630 = f32();
																					var v2631 = f32();
																					var v2632 = f32();
																					var v2633 = f32();
																					var v2634 = u32();
																					var v2635 = u32();
																					loop {
																						let v2636 = v2617;
																						let v2637 = v2618;
																						let v2638 = v2619;
																						let v2639 = v2620;
																						let v2640 = v2621;
																						let v2641 = v2622;
																						let v2642 = v2623;
																						let v2643 = v2624;
																						let v2644 = v2625;
																						let v2645 = v2626;
																						let v2646 = v2636 * 2u;
																						let v2647 = stack[v2646 * 4u + 64u];
																						let v2648 = bitcast<f32>(v2647);
																						let v2649 = stack[v2646 * 4u + 65u];
																						let v2650 = bitcast<f32>(v2649);
																						let v2651 = stack[v2646 * 4u + 66u];
																						let v2652 = bitcast<f32>(v2651);
																						let v2653 = stack[v2646 * 4u + 67u];
																						let v2654 = bitcast<f32>(v2653);
																						let v2655 = stack[v2646 * 4u + 68u];
																						let v2656 = bitcast<f32>(v2655);
																						let v2657 = stack[v2646 * 4u + 69u];
																						let v2658 = bitcast<f32>(v2657);
																						let v2659 = stack[v2646 * 4u + 70u];
																						let v2660 = bitcast<f32>(v2659);
																						let v2661 = stack[v2646 * 4u + 71u];
																						var v2662 = false;
																						var v2663 = true;
																						if v2196 {
																							var v2664 = false;
																							var v2665 = false;
																							if (!((((v2565 * v2648) + (v2566 * v2650)) + (v2567 * v2652)) > 0.48f)) {
																								let v2666 = ((((v2656 * v2656) + (v2658 * v2658)) + (v2660 * v2660)) == 0f);
																								v2664 = v2666;
																								v2665 = (!v2666);
																							}
																							v2662 = v2664;
																							v2663 = v2665;
																						}
																						var v2667 = v2662;
																						if v2663 {
																							v2667 = (!((v2555 - ((v2567 * (v2652 * v2654)) + ((v2565 * (v2648 * v2654)) + (v2566 * (v2650 * v2654))))) <= v2616));
																						}
																						var v2668 = v2645;
																						var v2669 = v2644;
																						var v2670 = v2643;
																						var v2671 = v2642;
																						var v2672 = v2641;
																						var v2673 = v2640;
																						var v2674 = v2639;
																						var v2675 = v2638;
																						var v2676 = v2637;
																						if v2667 {
																							let v2677 = v2637 * 2u;
																							stack[v2677 * 4u + 64u] = bitcast<u32>(v2645);
																							stack[v2677 * 4u + 65u] = bitcast<u32>(v2644);
																							stack[v2677 * 4u + 66u] = bitcast<u32>(v2643);
																							stack[v2677 * 4u + 67u] = bitcast<u32>(v2642);
																							stack[v2677 * 4u + 68u] = bitcast<u32>(v2641);
																							stack[v2677 * 4u + 69u] = bitcast<u32>(v2640);
																							stack[v2677 * 4u + 70u] = bitcast<u32>(v2639);
																							stack[v2677 * 4u + 71u] = v2638;
																							v2668 = v2648;
																							v2669 = v2650;
																							v2670 = v2652;
																							v2671 = v2654;
																							v2672 = v2656;
																							v2673 = v2658;
																							v2674 = v2660;
																							v2675 = v2661;
																							v2676 = (v2637 + 1u);
																						}
																						let v2678 = (v2636 + 1u);
																						if (v2678 == v2371) {
																							v2627 = v2668;
																							v2628 = v2669;
																							v2629 = v2670;
																							v2630 = v2671;
																							v2631 = v2672;
																							v2632 = v2673;
																							v2633 = v2674;
																							v2634 = v2675;
																							v2635 = v2676;
																							break;
																						}
																						else {
																							v2617 = v2678;
																							v2618 = v2676;
																							v2619 = v2675;
																							v2620 = v2674;
																							v2621 = v2673;
																							v2622 = v2672;
																							v2623 = v2671;
																							v2624 = v2670;
																							v2625 = v2669;
																							v2626 = v2668;
																							continue;
																						}
																					}
																					v2607 = v2635;
																					v2608 = v2634;
																					v2609 = v2633;
																					v2610 = v2632;
																					v2611 = v2631;
																					v2612 = v2630;
																					v2613 = v2629;
																					v2614 = v2628;
																					v2615 = v2627;
																				}
																				var v2679 = v2607;
																				if (v2607 < 4u) {
																					let v2680 = v2607 * 2u;
																					stack[v2680 * 4u + 64u] = bitcast<u32>(v2615);
																					stack[v2680 * 4u + 65u] = bitcast<u32>(v2614);
																					stack[v2680 * 4u + 66u] = bitcast<u32>(v2613);
																					stack[v2680 * 4u + 67u] = bitcast<u32>(v2612);
																					stack[v2680 * 4u + 68u] = bitcast<u32>(v2611);
																					stack[v2680 * 4u + 69u] = bitcast<u32>(v2610);
																					stack[v2680 * 4u + 70u] = bitcast<u32>(v2609);
																					stack[v2680 * 4u + 71u] = v2608;
																					v2679 = (v2607 + 1u);
																				}
																				v2606 = v2679;
																			}
																			v2564 = v2606;
																		}
																		v2502 = v2564;
																	}
																	let v2681 = colliders_[v2374 + 20u];
																	let v2682 = colliders_[v2374 + 21u];
																	let v2683 = bitcast<f32>(v2682.y);
																	let v2684 = bitcast<f32>(v2682.z);
																	let v2685 = bitcast<f32>(v2682.w);
																	let v2686 = colliders_[v2374 + 19u];
																	let v2687 = (v2200 - bitcast<f32>(v2686.w));
																	let v2688 = (v2201 - bitcast<f32>(v2681.x));
																	let v2689 = (v2202 - bitcast<f32>(v2681.y));
																	let v2690 = (bitcast<f32>(v2681.z) + ((v2684 * v2689) - (v2685 * v2688)));
																	let v2691 = (bitcast<f32>(v2681.w) + ((v2685 * v2687) - (v2683 * v2689)));
																	let v2692 = (bitcast<f32>(v2682.x) + ((v2683 * v2688) - (v2684 * v2687)));
																	let v2693 = (sqrt(((v2692 * v2692) + ((v2690 * v2690) + (v2691 * v2691)))) * 2f);
																	let v2694 = colliders_[v2374 + 22u];
																	let v2695 = (v2495 - (v28 * v2693));
																	v2380 = min(v2370, v2695);
																	v2381 = v2502;
																	v2382 = min(v2372, (v2695 - select(3e+38f, (v39 * v2693), (v2694.w == 4294967295u))));
																}
																v2376 = v2380;
																v2377 = v2381;
																v2378 = v2382;
																v2379 = false;
															}
															var v2696 = v2378;
															var v2697 = v2377;
															var v2698 = v2376;
															var v2699 = v2369;
															if v2379 {
																let v2700 = (v2369 + 1u);
																let v2701 = (v2369 - v2264);
																if (v2701 < 8u) {
																	local0[v2701] = v2373;
																}
																v2696 = v2372;
																v2697 = v2371;
																v2698 = v2370;
																v2699 = v2700;
															}
															let v2702 = (v2368 + 1u);
															if (v2702 == v2309) {
																v2364 = v2696;
																v2365 = v2697;
																v2366 = v2698;
																v2367 = v2699;
																break;
															}
															else {
																v2359 = v2702;
																v2360 = v2699;
																v2361 = v2698;
																v2362 = v2697;
																v2363 = v2696;
																continue;
															}
														}
														v2354 = v2367;
														v2355 = v2366;
														v2356 = v2365;
														v2357 = v2364;
													}
													v2349 = v2357;
													v2350 = v2356;
													v2351 = v2355;
													v2352 = v2354;
													v2353 = v2306;
												}
												var v2703 = u32();
												var v2704 = u32();
												var v2705 = f32();
												var v2706 = true;
												if (v2307 != 0u) {
													let v2707 = (v2307 + 4294967295u);
													let v2708 = stack[v2707 * 2u];
													let v2709 = stack[v2707 * 2u + 1u];
													v2703 = v2707;
													v2704 = v2708;
													v2705 = bitcast<f32>(v2709);
													v2706 = false;
												}
												if v2706 {
													v2289 = v2349;
													v2290 = v2350;
													v2291 = v2351;
													v2292 = v2352;
													v2293 = v2353;
													break;
												}
												else {
													v2281 = v2349;
													v2282 = v2350;
													v2283 = v2351;
													v2284 = v2352;
													v2285 = v2705;
													v2286 = v2704;
													v2287 = v2353;
													v2288 = v2703;
													continue;
												}
											}
											v2270 = sqrt(v2293);
											v2271 = v2292;
											v2272 = v2291;
											v2273 = v2290;
											v2274 = v2289;
										}
										v2265 = v2274;
										v2266 = v2273;
										v2267 = v2272;
										v2268 = v2271;
										v2269 = v2270;
									}
									var v2710 = v2267;
									var v2711 = v2266;
									var v2712 = v2265;
									var v2713 = v2259;
									var v2714 = v2258;
									var v2715 = v2257;
									var v2716 = v2256;
									var v2717 = v2255;
									var v2718 = v2254;
									var v2719 = v2253;
									var v2720 = v2252;
									var v2721 = v2251;
									var v2722 = v2250;
									var v2723 = v2249;
									var v2724 = v2248;
									if (v2268 != v2264) {
										let v2725 = min(max((v2268 + v2260), 1u), 8u);
										var v2726 = v2248;
										var v2727 = v2249;
										var v2728 = v2250;
										var v2729 = v2251;
										var v2730 = v2252;
										var v2731 = v2253;
										var v2732 = v2254;
										var v2733 = v2255;
										var v2734 = v2256;
										var v2735 = v2257;
										var v2736 = v2258;
										var v2737 = v2259;
										var v2738 = 0u;
										var v2739 = v2267;
										var v2740 = v2266;
										var v2741 = v2265;
										var v2742 = f32();
										var v2743 = f32();
										var v2744 = u32();
										var v2745 = f32();
										var v2746 = f32();
										var v2747 = f32();
										var v2748 = f32();
										var v2749 = f32();
										var v2750 = f32();
										var v2751 = f32();
										var v2752 = f32();
										var v2753 = f32();
										var v2754 = f32();
										var v2755 = f32();
										var v2756 = f32();
										loop {
											let v2757 = v2726;
											let v2758 = v2727;
											let v2759 = v2728;
											let v2760 = v2729;
											let v2761 = v2730;
											let v2762 = v2731;
											let v2763 = v2732;
											let v2764 = v2733;
											let v2765 = v2734;
											let v2766 = v2735;
											let v2767 = v2736;
											let v2768 = v2737;
											let v2769 = v2738;
											let v2770 = v2739;
											let v2771 = v2740;
											let v2772 = v2741;
											let v2773 = local0[v2769];
											let v2774 = v25 + v2773 * 25u;
											let v2775 = colliders_[v2774 + 19u];
											let v2776 = colliders_[v2774 + 20u];
											let v2777 = colliders_[v2774 + 17u];
											let v2778 = bitcast<f32>(v2777.z);
											let v2779 = bitcast<f32>(v2777.w);
											let v2780 = colliders_[v2774 + 18u];
											let v2781 = bitcast<f32>(v2780.x);
											let v2782 = bitcast<f32>(v2780.y);
											let v2783 = bitcast<f32>(v2780.z);
											let v2784 = bitcast<f32>(v2780.w);
											let v2785 = bitcast<f32>(v2775.x);
											let v2786 = bitcast<f32>(v2775.y);
											let v2787 = bitcast<f32>(v2775.z);
											let v2788 = colliders_[v2774 + 3u];
											let v2789 = bitcast<f32>(v2788.x);
											let v2790 = bitcast<f32>(v2788.y);
											let v2791 = bitcast<f32>(v2788.z);
											let v2792 = bitcast<f32>(v2788.w);
											let v2793 = colliders_[v2774 + 4u];
											let v2794 = bitcast<f32>(v2793.x);
											let v2795 = bitcast<f32>(v2793.y);
											let v2796 = bitcast<f32>(v2793.z);
											let v2797 = bitcast<f32>(v2793.w);
											let v2798 = colliders_[v2774 + 5u];
											let v2799 = bitcast<f32>(v2798.x);
											let v2800 = bitcast<f32>(v2798.y);
											let v2801 = bitcast<f32>(v2798.z);
											let v2802 = bitcast<f32>(v2798.w);
											let v2803 = colliders_[v2774 + 6u];
											let v2804 = bitcast<f32>(v2803.x);
											let v2805 = bitcast<f32>(v2803.y);
											let v2806 = bitcast<f32>(v2803.z);
											let v2807 = bitcast<f32>(v2803.w);
											let v2808 = colliders_[v2774 + 7u];
											let v2809 = bitcast<f32>(v2808.x);
											let v2810 = bitcast<f32>(v2808.y);
											let v2811 = bitcast<f32>(v2808.z);
											let v2812 = bitcast<f32>(v2808.w);
											let v2813 = colliders_[v2774 + 8u];
											let v2814 = bitcast<f32>(v2813.x);
											let v2815 = (v2200 - bitcast<f32>(v2775.w));
											let v2816 = (v2201 - bitcast<f32>(v2776.x));
											let v2817 = (v2202 - bitcast<f32>(v2776.y));
											let v2818 = (((v2815 * v2778) + (v2816 * v2779)) + (v2817 * v2781));
											let v2819 = (((v2815 * v2782) + (v2816 * v2783)) + (v2817 * v2784));
											let v2820 = (((v2815 * v2785) + (v2816 * v2786)) + (v2817 * v2787));
											let v2821 = (((v2818 * v2800) + (v2819 * v2804)) + (v2820 * v2807));
											let v2822 = (((v2818 * v2801) + (v2819 * v2805)) + (v2820 * v2809));
											let v2823 = (((v2818 * v2802) + (v2819 * v2806)) + (v2820 * v2810));
											let v2824 = colliders_[v2774];
											let v2825 = pool_[v2824.x * 4u];
											let v2826 = pool_[v2824.x * 4u + 1u];
											let v2827 = pool_[v2824.x * 4u + 2u];
											let v2828 = pool_[v2824.x * 4u + 3u];
											let v2829 = pool_[v2824.x * 4u + 4u];
											let v2830 = pool_[v2824.x * 4u + 5u];
											let v2831 = pool_[v2824.x * 4u + 6u];
											let v2832 = pool_[v2824.x * 4u + 7u];
											let v2833 = (v2811 * max(max((bitcast<f32>(v2825) - v2821), ((v2821 - bitcast<f32>(v2829)) + 0f)), 0f));
											let v2834 = (v2812 * max(max((bitcast<f32>(v2826) - v2822), ((v2822 - bitcast<f32>(v2830)) + 0f)), 0f));
											let v2835 = (v2814 * max(max((bitcast<f32>(v2827) - v2823), ((v2823 - bitcast<f32>(v2831)) + 0f)), 0f));
											let v2836 = (!((((v2796 * ((v2790 * v2795) - (v2791 * v2794))) + (((v2791 * v2792) - (v2789 * v2795)) * v2797)) + (((v2789 * v2794) - (v2790 * v2792)) * v2799)) > 0f));
											var v2837 = 0f;
											var v2838 = false;
											var v2839 = 0u;
											var v2840 = false;
											var v2841 = 0f;
											var v2842 = 0f;
											var v2843 = 0f;
											var v2844 = v2203;
											var v2845 = false;
											var v2846 = (((v2833 * v2833) + (v2834 * v2834)) + (v2835 * v2835));
											var v2847 = (v2832 | (v2828 << 3u));
											var v2848 = 3e+38f;
											var v2849 = 0u;
											var v2850 = f32();
											var v2851 = bool();
											var v2852 = u32();
											var v2853 = bool();
											var v2854 = f32();
											var v2855 = f32();
											var v2856 = f32();
											var v2857 = f32();
											var v2858 = bool();
											var v2859 = f32();
											var v2860 = bool();
											loop {
												let v2861 = v2837;
												let v2862 = v2838;
												let v2863 = v2839;
												let v2864 = v2840;
												let v2865 = v2841;
												let v2866 = v2842;
												let v2867 = v2843;
												let v2868 = v2844;
												let v2869 = v2845;
												let v2870 = v2846;
												let v2871 = v2847;
												let v2872 = v2848;
												let v2873 = v2849;
												let v2874 = (v2870 < v2868);
												let v2875 = (v2871 & 7u);
												var v2876 = v2870;
												var v2877 = v2871;
												var v2878 = v2872;
												var v2879 = v2873;
												var v2880 = v2874;
												var v2881 = v2875;
												if (v2874 & (v2875 == 0u)) {
													var v2882 = v2873;
													var v2883 = v2872;
													var v2884 = v2871;
													var v2885 = f32();
													var v2886 = u32();
													var v2887 = bool();
													var v2888 = u32();
													var v2889 = u32();
													var v2890 = f32();
													loop {
														let v2891 = v2882;
														let v2892 = v2883;
														let v2893 = v2884;
														let v2894 = v2824.x + (v2893 >> 3u) * 2u;
														let v2895 = pool_[v2894 * 4u];
														let v2896 = pool_[v2894 * 4u + 1u];
														let v2897 = pool_[v2894 * 4u + 2u];
														let v2898 = pool_[v2894 * 4u + 3u];
														let v2899 = pool_[v2894 * 4u + 4u];
														let v2900 = pool_[v2894 * 4u + 5u];
														let v2901 = pool_[v2894 * 4u + 6u];
														let v2902 = pool_[v2894 * 4u + 7u];
														let v2903 = (v2902 | (v2898 << 3u));
														let v2904 = (v2811 * max(max((bitcast<f32>(v2895) - v2821), ((v2821 - bitcast<f32>(v2899)) + 0f)), 0f));
														let v2905 = (v2812 * max(max((bitcast<f32>(v2896) - v2822), ((v2822 - bitcast<f32>(v2900)) + 0f)), 0f));
														let v2906 = (v2814 * max(max((bitcast<f32>(v2897) - v2823), ((v2823 - bitcast<f32>(v2901)) + 0f)), 0f));
														let v2907 = (((v2904 * v2904) + (v2905 * v2905)) + (v2906 * v2906));
														let v2908 = pool_[v2894 * 4u + 8u];
														let v2909 = pool_[v2894 * 4u + 9u];
														let v2910 = pool_[v2894 * 4u + 10u];
														let v2911 = pool_[v2894 * 4u + 11u];
														let v2912 = pool_[v2894 * 4u + 12u];
														let v2913 = pool_[v2894 * 4u + 13u];
														let v2914 = pool_[v2894 * 4u + 14u];
														let v2915 = pool_[v2894 * 4u + 15u];
														let v2916 = (v2915 | (v2911 << 3u));
														let v2917 = (v2811 * max(max((bitcast<f32>(v2908) - v2821), ((v2821 - bitcast<f32>(v2912)) + 0f)), 0f));
														let v2918 = (v2812 * max(max((bitcast<f32>(v2909) - v2822), ((v2822 - bitcast<f32>(v2913)) + 0f)), 0f));
														let v2919 = (v2814 * max(max((bitcast<f32>(v2910) - v2823), ((v2823 - bitcast<f32>(v2914)) + 0f)), 0f));
														let v2920 = (((v2917 * v2917) + (v2918 * v2918)) + (v2919 * v2919));
														let v2921 = (v2907 <= v2920);
														let v2922 = select(v2907, v2920, v2921);
														let v2923 = select(v2916, v2903, v2921);
														let v2924 = select(v2920, v2907, v2921);
														var v2925 = f32();
														var v2926 = true;
														if (!(v2922 < v2868)) {
															v2925 = min(v2922, v2892);
															v2926 = false;
														}
														var v2927 = v2925;
														var v2928 = v2891;
														if v2926 {
															stack[v2891 * 2u] = select(v2903, v2916, v2921);
															stack[v2891 * 2u + 1u] = bitcast<u32>(v2922);
															v2927 = v2892;
															v2928 = (v2891 + 1u);
														}
														let v2929 = (v2924 < v2868);
														let v2930 = (v2923 & 7u);
														if (!(v2929 & (v2930 == 0u))) {
															v2885 = v2927;
															v2886 = v2928;
															v2887 = v2929;
															v2888 = v2930;
															v2889 = v2923;
															v2890 = v2924;
															break;
														}
														else {
															v2882 = v2928;
															v2883 = v2927;
															v2884 = v2923;
															continue;
														}
													}
													v2876 = v2890;
													v2877 = v2889;
													v2878 = v2885;
													v2879 = v2886;
													v2880 = v2887;
													v2881 = v2888;
												}
												var v2931 = f32();
												var v2932 = true;
												if (!v2880) {
													v2931 = min(v2876, v2878);
													v2932 = false;
												}
												var v2933 = v2861;
												var v2934 = v2862;
												var v2935 = v2863;
												var v2936 = v2864;
												var v2937 = v2865;
												var v2938 = v2866;
												var v2939 = v2867;
												var v2940 = v2868;
												var v2941 = v2869;
												var v2942 = v2931;
												if v2932 {
													var v2943 = v2869;
													var v2944 = v2868;
													var v2945 = v2867;
													var v2946 = v2866;
													var v2947 = v2865;
													var v2948 = v2864;
													var v2949 = v2863;
													var v2950 = v2862;
													var v2951 = v2861;
													if (v2881 != 0u) {
														let v2952 = (v2877 >> 3u);
														let v2953 = colliders_[v2774];
														var v2954 = 0u;
														var v2955 = v2868;
														var v2956 = v2867;
														var v2957 = v2866;
														var v2958 = v2865;
														var v2959 = v2864;
														var v2960 = v2863;
														var v2961 = v2862;
														var v2962 = v2861;
														var v2963 = f32();
														var v2964 = bool();
														var v2965 = u32();
														var v2966 = bool();
														var v2967 = f32();
														var v2968 = f32();
														var v2969 = f32();
														var v2970 = f32();
														loop {
															let v2971 = v2954;
															let v2972 = v2955;
															let v2973 = v2956;
															let v2974 = v2957;
															let v2975 = v2958;
															let v2976 = v2959;
															let v2977 = v2960;
															let v2978 = v2961;
															let v2979 = v2962;
															let v2980 = (v2971 + v2952);
															let v2981 = v2953.z + u32(i32((v2980 * 48u)) >> 4u);
															let v2982 = pool_[v2981 * 4u];
															let v2983 = pool_[v2981 * 4u + 1u];
															let v2984 = pool_[v2981 * 4u + 2u];
															let v2985 = (bitcast<f32>(v2982) - v2821);
															let v2986 = (bitcast<f32>(v2983) - v2822);
															let v2987 = (bitcast<f32>(v2984) - v2823);
															let v2988 = pool_[v2981 * 4u + 4u];
															let v2989 = pool_[v2981 * 4u + 5u];
															let v2990 = pool_[v2981 * 4u + 6u];
															let v2991 = (bitcast<f32>(v2988) - v2821);
															let v2992 = (bitcast<f32>(v2989) - v2822);
															let v2993 = (bitcast<f32>(v2990) - v2823);
															let v2994 = pool_[v2981 * 4u + 8u];
															let v2995 = pool_[v2981 * 4u + 9u];
															let v2996 = pool_[v2981 * 4u + 10u];
															let v2997 = (bitcast<f32>(v2994) - v2821);
															let v2998 = (bitcast<f32>(v2995) - v2822);
															let v2999 = (bitcast<f32>(v2996) - v2823);
															let v3000 = (v2811 * max(max(min(min(v2985, v2991), v2997), (0f - max(max(v2985, v2991), v2997))), 0f));
															let v3001 = (v2812 * max(max(min(min(v2986, v2992), v2998), (0f - max(max(v2986, v2992), v2998))), 0f));
															let v3002 = (v2814 * max(max(min(min(v2987, v2993), v2999), (0f - max(max(v2987, v2993), v2999))), 0f));
															var v3003 = v2979;
															var v3004 = v2978;
															var v3005 = v2977;
															var v3006 = v2976;
															var v3007 = v2975;
															var v3008 = v2974;
															var v3009 = v2973;
															var v3010 = v2972;
															if (!((((v3000 * v3000) + (v3001 * v3001)) + (v3002 * v3002)) >= v2972)) {
																let v3011 = (((v2789 * v2985) + (v2792 * v2986)) + (v2796 * v2987));
																let v3012 = (((v2790 * v2985) + (v2794 * v2986)) + (v2797 * v2987));
																let v3013 = (((v2791 * v2985) + (v2795 * v2986)) + (v2799 * v2987));
																let v3014 = (((v2789 * v2991) + (v2792 * v2992)) + (v2796 * v2993));
																let v3015 = (((v2790 * v2991) + (v2794 * v2992)) + (v2797 * v2993));
																let v3016 = (((v2791 * v2991) + (v2795 * v2992)) + (v2799 * v2993));
																let v3017 = (((v2789 * v2997) + (v2792 * v2998)) + (v2796 * v2999));
																let v3018 = (((v2790 * v2997) + (v2794 * v2998)) + (v2797 * v2999));
																let v3019 = (((v2791 * v2997) + (v2795 * v2998)) + (v2799 * v2999));
																let v3020 = (v3014 - v3011);
																let v3021 = (v3015 - v3012);
																let v3022 = (v3016 - v3013);
																let v3023 = (v3017 - v3014);
																let v3024 = (v3018 - v3015);
																let v3025 = (v3019 - v3016);
																let v3026 = (v3011 - v3017);
																let v3027 = (v3012 - v3018);
																let v3028 = (v3013 - v3019);
																let v3029 = ((v3021 * v3025) - (v3022 * v3024));
																let v3030 = ((v3022 * v3023) - (v3020 * v3025));
																let v3031 = ((v3020 * v3024) - (v3021 * v3023));
																let v3032 = inverseSqrt((((v3031 * v3031) + ((v3029 * v3029) + (v3030 * v3030))) + 1e-30f));
																let v3033 = (v3029 * v3032);
																let v3034 = (v3030 * v3032);
																let v3035 = (v3031 * v3032);
																let v3036 = ((v3013 * v3035) + ((v3011 * v3033) + (v3012 * v3034)));
																let v3037 = (-v3036);
																var v3038 = v2972;
																var v3039 = v2973;
																var v3040 = v2974;
																var v3041 = v2975;
																var v3042 = v2976;
																var v3043 = v2977;
																var v3044 = v2978;
																var v3045 = v2979;
																if (!((v3036 * v3036) >= v2972)) {
																	let v3046 = ((((((v3011 * v3021) - (v3012 * v3020)) * v3035) + ((((v3012 * v3022) - (v3013 * v3021)) * v3033) + (((v3013 * v3020) - (v3011 * v3022)) * v3034))) > 0f) & (((((v3014 * v3024) - (v3015 * v3023)) * v3035) + ((((v3015 * v3025) - (v3016 * v3024)) * v3033) + (((v3016 * v3023) - (v3014 * v3025)) * v3034))) > 0f));
																	let v3047 = ((((((v3017 * v3027) - (v3018 * v3026)) * v3035) + ((((v3018 * v3028) - (v3019 * v3027)) * v3033) + (((v3019 * v3026) - (v3017 * v3028)) * v3034))) > 0f) & v3046);
																	var v3048 = f32();
																	var v3049 = f32();
																	var v3050 = f32();
																	var v3051 = false;
																	var v3052 = true;
																	if (!v3047) {
																		let v3053 = min(max(((-((v3013 * v3022) + ((v3011 * v3020) + (v3012 * v3021)))) / ((v3022 * v3022) + ((v3020 * v3020) + (v3021 * v3021)))), 0f), 1f);
																		let v3054 = (v3011 + (v3020 * v3053));
																		let v3055 = (v3012 + (v3021 * v3053));
																		let v3056 = (v3013 + (v3022 * v3053));
																		let v3057 = min(max(((-((v3016 * v3025) + ((v3014 * v3023) + (v3015 * v3024)))) / ((v3025 * v3025) + ((v3023 * v3023) + (v3024 * v3024)))), 0f), 1f);
																		let v3058 = (v3014 + (v3023 * v3057));
																		let v3059 = (v3015 + (v3024 * v3057));
																		let v3060 = (v3016 + (v3025 * v3057));
																		let v3061 = (((v3056 * v3056) + ((v3054 * v3054) + (v3055 * v3055))) < ((v3060 * v3060) + ((v3058 * v3058) + (v3059 * v3059))));
																		let v3062 = select(v3058, v3054, v3061);
																		let v3063 = select(v3059, v3055, v3061);
																		let v3064 = select(v3060, v3056, v3061);
																		let v3065 = min(max(((-((v3019 * v3028) + ((v3017 * v3026) + (v3018 * v3027)))) / ((v3028 * v3028) + ((v3026 * v3026) + (v3027 * v3027)))), 0f), 1f);
																		let v3066 = (v3017 + (v3026 * v3065));
																		let v3067 = (v3018 + (v3027 * v3065));
																		let v3068 = (v3019 + (v3028 * v3065));
																		let v3069 = (((v3064 * v3064) + ((v3062 * v3062) + (v3063 * v3063))) < ((v3068 * v3068) + ((v3066 * v3066) + (v3067 * v3067))));
																		let v3070 = select(v3066, v3062, v3069);
																		let v3071 = select(v3067, v3063, v3069);
																		let v3072 = select(v3068, v3064, v3069);
																		v3048 = (-v3072);
																		v3049 = (-v3071);
																		v3050 = (-v3070);
																		v3051 = (((v3072 * v3072) + ((v3070 * v3070) + (v3071 * v3071))) < v2972);
																		v3052 = false;
																	}
																	var v3073 = v3048;
																	var v3074 = v3049;
																	var v3075 = v3050;
																	var v3076 = v3051;
																	if v3052 {
																		v3073 = (v3035 * v3037);
																		v3074 = (v3034 * v3037);
																		v3075 = (v3033 * v3037);
																		v3076 = true;
																	}
																	var v3077 = v2972;
																	var v3078 = v2973;
																	var v3079 = v2974;
																	var v3080 = v2975;
																	var v3081 = v2976;
																	var v3082 = v2977;
																	var v3083 = v2978;
																	var v3084 = v2979;
																	if v3076 {
																		let v3085 = (((v3033 * v3075) + (v3034 * v3074)) + (v3035 * v3073));
																		let v3086 = (((v3075 * v3075) + (v3074 * v3074)) + (v3073 * v3073));
																		let v3087 = (v3086 > 1e-24f);
																		let v3088 = select(v3033, v3075, v3087);
																		let v3089 = select(v3034, v3074, v3087);
																		let v3090 = select(v3035, v3073, v3087);
																		let v3091 = (v3085 * v3085);
																		let v3092 = (v3091 < (v3086 * 0.9999f));
																		var v3093 = 0f;
																		if (v3091 > (v3086 * 0.9f)) {
																			let v3094 = v2981 + u32((v2836 != (!(v3085 > 0f))));
																			let v3095 = pool_[v3094 * 4u + 3u];
																			v3093 = bitcast<f32>(v3095);
																		}
																		v3077 = v3086;
																		v3078 = v3088;
																		v3079 = v3089;
																		v3080 = v3090;
																		v3081 = true;
																		v3082 = v2980;
																		v3083 = v3092;
																		v3084 = v3093;
																	}
																	v3038 = v3077;
																	v3039 = v3078;
																	v3040 = v3079;
																	v3041 = v3080;
																	v3042 = v3081;
																	v3043 = v3082;
																	v3044 = v3083;
																	v3045 = v3084;
																}
																v3003 = v3045;
																v3004 = v3044;
																v3005 = v3043;
																v3006 = v3042;
																v3007 = v3041;
																v3008 = v3040;
																v3009 = v3039;
																v3010 = v3038;
															}
															let v3096 = (v2971 + 1u);
															if (v3096 == v2881) {
																v2963 = v3003;
																v2964 = v3004;
																v2965 = v3005;
																v2966 = v3006;
																v2967 = v3007;
																v2968 = v3008;
																v2969 = v3009;
																v2970 = v3010;
																break;
															}
															else {
																v2954 = v3096;
																v2955 = v3010;
																v2956 = v3009;
																v2957 = v3008;
																v2958 = v3007;
																v2959 = v3006;
																v2960 = v3005;
																v2961 = v3004;
																v2962 = v3003;
																continue;
															}
														}
														v2943 = true;
														v2944 = v2970;
														v2945 = v2969;
														v2946 = v2968;
														v2947 = v2967;
														v2948 = v2966;
														v2949 = v2965;
														v2950 = v2964;
														v2951 = v2963;
													}
													v2933 = v2951;
													v2934 = v2950;
													v2935 = v2949;
													v2936 = v2948;
													v2937 = v2947;
													v2938 = v2946;
													v2939 = v2945;
													v2940 = v2944;
													v2941 = v2943;
													v2942 = v2878;
												}
												let v3097 = (!v2934);
												var v3098 = u32();
												var v3099 = u32();
												var v3100 = f32();
												var v3101 = true;
												if (v2879 != 0u) {
													let v3102 = (v2879 + 4294967295u);
													let v3103 = stack[v3102 * 2u];
													let v3104 = stack[v3102 * 2u + 1u];
													v3098 = v3102;
													v3099 = v3103;
													v3100 = bitcast<f32>(v3104);
													v3101 = false;
												}
												if v3101 {
													v2850 = v2933;
													v2851 = v2934;
													v2852 = v2935;
													v2853 = v2936;
													v2854 = v2937;
													v2855 = v2938;
													v2856 = v2939;
													v2857 = v2940;
													v2858 = v2941;
													v2859 = v2942;
													v2860 = v3097;
													break;
												}
												else {
													v2837 = v2933;
													v2838 = v2934;
													v2839 = v2935;
													v2840 = v2936;
													v2841 = v2937;
													v2842 = v2938;
													v2843 = v2939;
													v2844 = v2940;
													v2845 = v2941;
													v2846 = v3100;
													v2847 = v3099;
													v2848 = v2942;
													v2849 = v3098;
													continue;
												}
											}
											let v3105 = min(min(v2811, v2812), v2814);
											let v3106 = max(max((((v2789 * v2789) + (v2790 * v2790)) + (v2791 * v2791)), (((v2792 * v2792) + (v2794 * v2794)) + (v2795 * v2795))), (((v2796 * v2796) + (v2797 * v2797)) + (v2799 * v2799)));
											let v3107 = select(select(max(sqrt(v2859), v2195), v2195, v2858), sqrt(v2857), v2853);
											let v3108 = inverseSqrt((((v2854 * v2854) + ((v2855 * v2855) + (v2856 * v2856))) + 1e-30f));
											let v3109 = (v2856 * v3108);
											let v3110 = (v2855 * v3108);
											let v3111 = (v2854 * v3108);
											let v3112 = select(0f, (v3105 * v2850), ((v3105 * v3105) > (v3106 * 0.6f)));
											var v3113 = v2771;
											var v3114 = v2768;
											var v3115 = v2767;
											var v3116 = v2766;
											var v3117 = v2765;
											var v3118 = v2764;
											var v3119 = v2763;
											var v3120 = v2762;
											var v3121 = v2761;
											var v3122 = v2760;
											var v3123 = v2759;
											var v3124 = v2758;
											var v3125 = v2757;
											if (v3107 < v2195) {
												var v3126 = u32();
												var v3127 = f32();
												var v3128 = f32();
												var v3129 = f32();
												var v3130 = f32();
												var v3131 = f32();
												var v3132 = f32();
												var v3133 = f32();
												var v3134 = u32();
												var v3135 = u32();
												var v3136 = false;
												var v3137 = true;
												if v2198 {
													let v3138 = ((v2785 * v3111) + ((v2778 * v3109) + (v2782 * v3110)));
													let v3139 = ((v2786 * v3111) + ((v2779 * v3109) + (v2783 * v3110)));
													let v3140 = ((v2787 * v3111) + ((v2781 * v3109) + (v2784 * v3110)));
													let v3141 = (((v2778 * 0f) + (v2782 * 0f)) + (v2785 * 0f));
													let v3142 = (((v2779 * 0f) + (v2783 * 0f)) + (v2786 * 0f));
													let v3143 = (((v2781 * 0f) + (v2784 * 0f)) + (v2787 * 0f));
													var v3144 = 0u;
													var v3145 = true;
													if (v2771 != 0u) {
														let v3146 = (v3107 * v3138);
														let v3147 = (v3107 * v3139);
														let v3148 = (v3107 * v3140);
														var v3149 = 0u;
														var v3150 = bool();
														var v3151 = u32();
														loop {
															let v3152 = v3149;
															let v3153 = v3152 * 2u;
															let v3154 = stack[v3153 * 4u + 67u];
															let v3155 = bitcast<f32>(v3154);
															var v3156 = u32();
															var v3157 = true;
															var v3158 = v3152;
															var v3159 = true;
															if (v3155 <= v3107) {
																let v3160 = stack[v3153 * 4u + 64u];
																let v3161 = stack[v3153 * 4u + 65u];
																let v3162 = stack[v3153 * 4u + 66u];
																var v3163 = u32();
																var v3164 = false;
																var v3165 = true;
																if (!((v3155 - ((v3148 * bitcast<f32>(v3162)) + ((v3146 * bitcast<f32>(v3160)) + (v3147 * bitcast<f32>(v3161))))) <= (abs(v3155) * 0.3f))) {
																	let v3166 = (v3152 + 1u);
																	v3163 = v3166;
																	v3164 = true;
																	v3165 = (v3166 == v2771);
																}
																v3156 = v3163;
																v3157 = v3164;
																v3158 = v2771;
																v3159 = v3165;
															}
															if v3159 {
																v3150 = v3157;
																v3151 = v3158;
																break;
															}
															else {
																v3149 = v3156;
																continue;
															}
														}
														v3144 = v3151;
														v3145 = v3150;
													}
													var v3167 = u32();
													var v3168 = f32();
													var v3169 = f32();
													var v3170 = f32();
													var v3171 = f32();
													var v3172 = f32();
													var v3173 = f32();
													var v3174 = f32();
													var v3175 = u32();
													var v3176 = v2771;
													var v3177 = false;
													if v3145 {
														var v3178 = v3144;
														var v3179 = v2773;
														var v3180 = v3143;
														var v3181 = v3142;
														var v3182 = v3141;
														var v3183 = v3107;
														var v3184 = v3140;
														var v3185 = v3139;
														var v3186 = v3138;
														if (v3144 < v2771) {
															let v3187 = (abs(v3107) * 0.3f);
															var v3188 = v3144;
															var v3189 = v3144;
															var v3190 = v2773;
															var v3191 = v3143;
															var v3192 = v3142;
															var v3193 = v3141;
															var v3194 = v3107;
															var v3195 = v3140;
															var v3196 = v3139;
															var v3197 = v3138;
															var v3198 = f32();
															var v3199 = f32();
															var v3200 = f32();
															var v3201 = f32();
															var v3202 = f32();
															var v3203 = f32();
															var v3204 = f32();
															var v3205 = u32();
															var v3206 = u32();
															loop {
																let v3207 = v3188;
																let v3208 = v3189;
																let v3209 = v3190;
																let v3210 = v3191;
																let v3211 = v3192;
																let v3212 = v3193;
																let v3213 = v3194;
																let v3214 = v3195;
																let v3215 = v3196;
																let v3216 = v3197;
																let v3217 = v3207 * 2u;
																let v3218 = stack[v3217 * 4u + 64u];
																let v3219 = bitcast<f32>(v3218);
																let v3220 = stack[v3217 * 4u + 65u];
																let v3221 = bitcast<f32>(v3220);
																let v3222 = stack[v3217 * 4u + 66u];
																let v3223 = bitcast<f32>(v3222);
																let v3224 = stack[v3217 * 4u + 67u];
																let v3225 = bitcast<f32>(v3224);
																var v3226 = v3216;
																var v3227 = v3215;
																var v3228 = v3214;
																var v3229 = v3213;
																var v3230 = v3212;
																var v3231 = v3211;
																var v3232 = v3210;
																var v3233 = v3209;
																var v3234 = v3208;
																if (!((v3107 - ((v3140 * (v3223 * v3225)) + ((v3138 * (v3219 * v3225)) + (v3139 * (v3221 * v3225))))) <= v3187)) {
																	let v3235 = stack[v3217 * 4u + 71u];
																	let v3236 = stack[v3217 * 4u + 70u];
																	let v3237 = stack[v3217 * 4u + 69u];
																	let v3238 = stack[v3217 * 4u + 68u];
																	let v3239 = v3208 * 2u;
																	stack[v3239 * 4u + 64u] = bitcast<u32>(v3216);
																	stack[v3239 * 4u + 65u] = bitcast<u32>(v3215);
																	stack[v3239 * 4u + 66u] = bitcast<u32>(v3214);
																	stack[v3239 * 4u + 67u] = bitcast<u32>(v3213);
																	stack[v3239 * 4u + 68u] = bitcast<u32>(v3212);
																	stack[v3239 * 4u + 69u] = bitcast<u32>(v3211);
																	stack[v3239 * 4u + 70u] = bitcast<u32>(v3210);
																	stack[v3239 * 4u + 71u] = v3209;
																	v3226 = v3219;
																	v3227 = v3221;
																	v3228 = v3223;
																	v3229 = v3225;
																	v3230 = bitcast<f32>(v3238);
																	v3231 = bitcast<f32>(v3237);
																	v3232 = bitcast<f32>(v3236);
																	v3233 = v3235;
																	v3234 = (v3208 + 1u);
																}
																let v3240 = (v3207 + 1u);
																if (v3240 == v2771) {
																	v3198 = v3226;
																	v3199 = v3227;
																	v3200 = v3228;
																	v3201 = v3229;
																	v3202 = v3230;
																	v3203 = v3231;
																	v3204 = v3232;
																	v3205 = v3233;
																	v3206 = v3234;
																	break;
																}
																else {
																	v3188 = v3240;
																	v3189 = v3234;
																	v3190 = v3233;
																	v3191 = v3232;
																	v3192 = v3231;
																	v3193 = v3230;
																	v3194 = v3229;
																	v3195 = v3228;
																	v3196 = v3227;
																	v3197 = v3226;
																	continue;
																}
															}
															v3178 = v3206;
															v3179 = v3205;
															v3180 = v3204;
															v3181 = v3203;
															v3182 = v3202;
															v3183 = v3201;
															v3184 = v3200;
															v3185 = v3199;
															v3186 = v3198;
														}
														v3167 = v3179;
														v3168 = v3180;
														v3169 = v3181;
														v3170 = v3182;
														v3171 = v3183;
														v3172 = v3184;
														v3173 = v3185;
														v3174 = v3186;
														v3175 = v3178;
														v3176 = v3178;
														v3177 = (v3178 < 4u);
													}
													v3126 = v3167;
													v3127 = v3168;
													v3128 = v3169;
													v3129 = v3170;
													v3130 = v3171;
													v3131 = v3172;
													v3132 = v3173;
													v3133 = v3174;
													v3134 = v3175;
													v3135 = v3176;
													v3136 = v3177;
													v3137 = false;
												}
												var v3241 = v3126;
												var v3242 = v3127;
												var v3243 = v3128;
												var v3244 = v3129;
												var v3245 = v3130;
												var v3246 = v3131;
												var v3247 = v3132;
												var v3248 = v3133;
												var v3249 = v3134;
												var v3250 = v3135;
												var v3251 = v2762;
												var v3252 = v2761;
												var v3253 = v2760;
												var v3254 = v2759;
												var v3255 = v2758;
												var v3256 = v2757;
												var v3257 = v3136;
												if v3137 {
													let v3258 = colliders_[v2774 + 1u];
													let v3259 = (v2852 * 3u);
													let v3260 = v3258.x * 4u + v3259;
													let v3261 = pool_[v3260];
													let v3262 = pool_[v3260 + 1u];
													let v3263 = pool_[v3260 + 2u];
													let v3264 = ((v3262 | v3261) | v3263);
													var v3265 = v3111;
													var v3266 = v3110;
													var v3267 = v3109;
													var v3268 = v3107;
													var v3269 = v2762;
													var v3270 = v2761;
													var v3271 = v2760;
													var v3272 = v2759;
													var v3273 = v2758;
													var v3274 = v2757;
													if ((v3264 & 1073741823u) != 0u) {
														let v3275 = colliders_[v2774];
														let v3276 = (v2820 - (v3107 * v3111));
														let v3277 = (v2819 - (v3107 * v3110));
														let v3278 = (v2818 - (v3107 * v3109));
														let v3279 = v3275.z + v3259;
														let v3280 = pool_[v3279 * 4u];
														let v3281 = bitcast<f32>(v3280);
														let v3282 = pool_[v3279 * 4u + 1u];
														let v3283 = bitcast<f32>(v3282);
														let v3284 = pool_[v3279 * 4u + 2u];
														let v3285 = bitcast<f32>(v3284);
														let v3286 = ((((v2789 * v3281) + (v2792 * v3283)) + (v2796 * v3285)) - v3278);
														let v3287 = ((((v2790 * v3281) + (v2794 * v3283)) + (v2797 * v3285)) - v3277);
														let v3288 = ((((v2791 * v3281) + (v2795 * v3283)) + (v2799 * v3285)) - v3276);
														let v3289 = pool_[v3279 * 4u + 4u];
														let v3290 = bitcast<f32>(v3289);
														let v3291 = pool_[v3279 * 4u + 5u];
														let v3292 = bitcast<f32>(v3291);
														let v3293 = pool_[v3279 * 4u + 6u];
														let v3294 = bitcast<f32>(v3293);
														let v3295 = ((((v2789 * v3290) + (v2792 * v3292)) + (v2796 * v3294)) - v3278);
														let v3296 = ((((v2790 * v3290) + (v2794 * v3292)) + (v2797 * v3294)) - v3277);
														let v3297 = ((((v2791 * v3290) + (v2795 * v3292)) + (v2799 * v3294)) - v3276);
														let v3298 = pool_[v3279 * 4u + 8u];
														let v3299 = bitcast<f32>(v3298);
														let v3300 = pool_[v3279 * 4u + 9u];
														let v3301 = bitcast<f32>(v3300);
														let v3302 = pool_[v3279 * 4u + 10u];
														let v3303 = bitcast<f32>(v3302);
														let v3304 = ((((v2789 * v3299) + (v2792 * v3301)) + (v2796 * v3303)) - v3278);
														let v3305 = ((((v2790 * v3299) + (v2794 * v3301)) + (v2797 * v3303)) - v3277);
														let v3306 = ((((v2791 * v3299) + (v2795 * v3301)) + (v2799 * v3303)) - v3276);
														let v3307 = (v3295 - v3286);
														let v3308 = (v3296 - v3287);
														let v3309 = (v3297 - v3288);
														let v3310 = (v3304 - v3286);
														let v3311 = (v3305 - v3287);
														let v3312 = (v3306 - v3288);
														let v3313 = ((v3308 * v3312) - (v3309 * v3311));
														let v3314 = ((v3309 * v3310) - (v3307 * v3312));
														let v3315 = ((v3307 * v3311) - (v3308 * v3310));
														var v3316 = 1f;
														if v2851 {
															let v3317 = inverseSqrt((((v3315 * v3315) + ((v3313 * v3313) + (v3314 * v3314))) + 1e-30f));
															v3316 = ((v3111 * (v3315 * v3317)) + ((v3109 * (v3313 * v3317)) + (v3110 * (v3314 * v3317))));
														}
														var v3318 = v3109;
														var v3319 = v3110;
														var v3320 = v3111;
														if v2851 {
															let v3321 = inverseSqrt((((v3315 * v3315) + ((v3313 * v3313) + (v3314 * v3314))) + 1e-30f));
															let v3322 = select(1f, (-1f), (v3316 < 0f));
															v3318 = (v3322 * (v3313 * v3321));
															v3319 = (v3322 * (v3314 * v3321));
															v3320 = (v3322 * (v3315 * v3321));
														}
														let v3323 = (((v2789 * v3318) + (v2790 * v3319)) + (v2791 * v3320));
														let v3324 = (((v2792 * v3318) + (v2794 * v3319)) + (v2795 * v3320));
														let v3325 = (((v2796 * v3318) + (v2797 * v3319)) + (v2799 * v3320));
														let v3326 = (v3290 - v3281);
														let v3327 = (v3292 - v3283);
														let v3328 = (v3294 - v3285);
														let v3329 = (v3299 - v3281);
														let v3330 = (v3301 - v3283);
														let v3331 = (v3303 - v3285);
														let v3332 = sqrt(((v3325 * v3325) + ((v3323 * v3323) + (v3324 * v3324))));
														let v3333 = select(v3332, (-v3332), (((((v3326 * v3330) - (v3327 * v3329)) * v3325) + ((((v3327 * v3331) - (v3328 * v3330)) * v3323) + (((v3328 * v3329) - (v3326 * v3331)) * v3324))) < 0f));
														let v3334 = (v3333 * 0.001953125f);
														let v3335 = f32(i32(u32(i32((v3261 << 22u)) >> 22u)));
														let v3336 = f32(i32(u32(i32((v3261 << 12u)) >> 22u)));
														let v3337 = f32(i32(u32(i32((v3261 << 2u)) >> 22u)));
														let v3338 = (((v2802 * v3337) + ((v2800 * v3335) + (v2801 * v3336))) * v3334);
														let v3339 = (((v2806 * v3337) + ((v2804 * v3335) + (v2805 * v3336))) * v3334);
														let v3340 = (((v2810 * v3337) + ((v2807 * v3335) + (v2809 * v3336))) * v3334);
														var v3341 = v2757;
														var v3342 = v2758;
														var v3343 = v2759;
														var v3344 = v2760;
														var v3345 = v2761;
														var v3346 = v2762;
														var v3347 = false;
														var v3348 = v3109;
														var v3349 = v3110;
														var v3350 = v3111;
														if (!(((v3340 * v3340) + ((v3338 * v3338) + (v3339 * v3339))) > 0.09f)) {
															let v3351 = f32(i32(u32(i32((v3262 << 22u)) >> 22u)));
															let v3352 = f32(i32(u32(i32((v3262 << 12u)) >> 22u)));
															let v3353 = f32(i32(u32(i32((v3262 << 2u)) >> 22u)));
															let v3354 = (((v2802 * v3353) + ((v2800 * v3351) + (v2801 * v3352))) * v3334);
															let v3355 = (((v2806 * v3353) + ((v2804 * v3351) + (v2805 * v3352))) * v3334);
															let v3356 = (((v2810 * v3353) + ((v2807 * v3351) + (v2809 * v3352))) * v3334);
															var v3357 = v3111;
															var v3358 = v3110;
															var v3359 = v3109;
															var v3360 = false;
															var v3361 = v2762;
															var v3362 = v2761;
															var v3363 = v2760;
															if (!(((v3356 * v3356) + ((v3354 * v3354) + (v3355 * v3355))) > 0.09f)) {
																let v3364 = f32(i32(u32(i32((v3263 << 22u)) >> 22u)));
																let v3365 = f32(i32(u32(i32((v3263 << 12u)) >> 22u)));
																let v3366 = f32(i32(u32(i32((v3263 << 2u)) >> 22u)));
																let v3367 = (((v2802 * v3366) + ((v2800 * v3364) + (v2801 * v3365))) * v3334);
																let v3368 = (((v2806 * v3366) + ((v2804 * v3364) + (v2805 * v3365))) * v3334);
																let v3369 = (((v2810 * v3366) + ((v2807 * v3364) + (v2809 * v3365))) * v3334);
																var v3370 = v3111;
																var v3371 = v3110;
																var v3372 = v3109;
																var v3373 = false;
																if (!(((v3369 * v3369) + ((v3367 * v3367) + (v3368 * v3368))) > 0.09f)) {
																	v3373 = true;
																}
																v3357 = v3370;
																v3358 = v3371;
																v3359 = v3372;
																v3360 = v3373;
																v3361 = v3369;
																v3362 = v3368;
																v3363 = v3367;
															}
															v3341 = v3354;
															v3342 = v3355;
															v3343 = v3356;
															v3344 = v3363;
															v3345 = v3362;
															v3346 = v3361;
															v3347 = v3360;
															v3348 = v3359;
															v3349 = v3358;
															v3350 = v3357;
														}
														var v3374 = v3350;
														var v3375 = v3349;
														var v3376 = v3348;
														var v3377 = v3107;
														if v3347 {
															let v3378 = (1f / (((v3313 * v3318) + (v3314 * v3319)) + (v3315 * v3320)));
															let v3379 = (v3304 - v3295);
															let v3380 = (v3305 - v3296);
															let v3381 = (v3306 - v3297);
															let v3382 = (((v3381 * v3319) - (v3380 * v3320)) * v3378);
															let v3383 = (((v3379 * v3320) - (v3381 * v3318)) * v3378);
															let v3384 = (((v3380 * v3318) - (v3379 * v3319)) * v3378);
															let v3385 = ((v3297 * v3384) + ((v3295 * v3382) + (v3296 * v3383)));
															let v3386 = (((v3288 * v3340) + ((v3286 * v3338) + (v3287 * v3339))) * 0.5f);
															let v3387 = (v3286 - v3304);
															let v3388 = (v3287 - v3305);
															let v3389 = (v3288 - v3306);
															let v3390 = (((v3389 * v3319) - (v3388 * v3320)) * v3378);
															let v3391 = (((v3387 * v3320) - (v3389 * v3318)) * v3378);
															let v3392 = (((v3388 * v3318) - (v3387 * v3319)) * v3378);
															let v3393 = ((v3306 * v3392) + ((v3304 * v3390) + (v3305 * v3391)));
															let v3394 = ((((v3295 * v3341) + (v3296 * v3342)) + (v3297 * v3343)) * 0.5f);
															let v3395 = (((v3309 * v3319) - (v3308 * v3320)) * v3378);
															let v3396 = (((v3307 * v3320) - (v3309 * v3318)) * v3378);
															let v3397 = (((v3308 * v3318) - (v3307 * v3319)) * v3378);
															let v3398 = ((v3288 * v3397) + ((v3286 * v3395) + (v3287 * v3396)));
															let v3399 = ((((v3304 * v3344) + (v3305 * v3345)) + (v3306 * v3346)) * 0.5f);
															let v3400 = (((0f - (v3385 * v3386)) - (v3393 * v3394)) - (v3398 * v3399));
															var v3401 = v3111;
															var v3402 = v3110;
															var v3403 = v3109;
															var v3404 = v3107;
															if (!(v3400 >= 0f)) {
																let v3405 = (v3385 * (-0.5f));
																let v3406 = (v3393 * (-0.5f));
																let v3407 = (v3398 * (-0.5f));
																let v3408 = (((((v3384 * v3386) - (v3405 * v3340)) + 0f) + ((v3392 * v3394) - (v3406 * v3343))) + ((v3397 * v3399) - (v3407 * v3346)));
																let v3409 = (((((v3383 * v3386) - (v3405 * v3339)) + 0f) + ((v3391 * v3394) - (v3406 * v3342))) + ((v3396 * v3399) - (v3407 * v3345)));
																let v3410 = (((((v3382 * v3386) - (v3405 * v3338)) + 0f) + ((v3390 * v3394) - (v3406 * v3341))) + ((v3395 * v3399) - (v3407 * v3344)));
																let v3411 = min(max((((v3400 * 2f) / v124) + 2f), 0f), 1f);
																let v3412 = ((v3320 * v3408) + ((v3319 * v3409) + (v3318 * v3410)));
																let v3413 = (v3318 - (v3411 * (v3410 - (v3318 * v3412))));
																let v3414 = (v3319 - (v3411 * (v3409 - (v3319 * v3412))));
																let v3415 = (v3320 - (v3411 * (v3408 - (v3320 * v3412))));
																let v3416 = inverseSqrt((((v3415 * v3415) + ((v3413 * v3413) + (v3414 * v3414))) + 1e-30f));
																v3401 = (v3415 * v3416);
																v3402 = (v3414 * v3416);
																v3403 = (v3413 * v3416);
																v3404 = (v3107 + (abs(v3316) * min((-v3400), v124)));
															}
															v3374 = v3401;
															v3375 = v3402;
															v3376 = v3403;
															v3377 = v3404;
														}
														v3265 = v3374;
														v3266 = v3375;
														v3267 = v3376;
														v3268 = v3377;
														v3269 = v3346;
														v3270 = v3345;
														v3271 = v3344;
														v3272 = v3343;
														v3273 = v3342;
														v3274 = v3341;
													}
													var v3417 = u32();
													var v3418 = f32();
													var v3419 = f32();
													var v3420 = f32();
													var v3421 = f32();
													var v3422 = f32();
													var v3423 = f32();
													var v3424 = f32();
													var v3425 = u32();
													var v3426 = u32();
													var v3427 = v3136;
													var v3428 = true;
													if v2860 {
														let v3429 = colliders_[v2774];
														let v3430 = v3429.z + v3259;
														let v3431 = ((v2791 * v3111) + ((v2789 * v3109) + (v2790 * v3110)));
														let v3432 = ((v2795 * v3111) + ((v2792 * v3109) + (v2794 * v3110)));
														let v3433 = ((v2799 * v3111) + ((v2796 * v3109) + (v2797 * v3110)));
														let v3434 = pool_[v3430 * 4u];
														let v3435 = bitcast<f32>(v3434);
														let v3436 = pool_[v3430 * 4u + 1u];
														let v3437 = bitcast<f32>(v3436);
														let v3438 = pool_[v3430 * 4u + 2u];
														let v3439 = bitcast<f32>(v3438);
														let v3440 = pool_[v3430 * 4u + 4u];
														let v3441 = pool_[v3430 * 4u + 5u];
														let v3442 = pool_[v3430 * 4u + 6u];
														let v3443 = (bitcast<f32>(v3440) - v3435);
														let v3444 = (bitcast<f32>(v3441) - v3437);
														let v3445 = (bitcast<f32>(v3442) - v3439);
														let v3446 = pool_[v3430 * 4u + 8u];
														let v3447 = pool_[v3430 * 4u + 9u];
														let v3448 = pool_[v3430 * 4u + 10u];
														let v3449 = (bitcast<f32>(v3446) - v3435);
														let v3450 = (bitcast<f32>(v3447) - v3437);
														let v3451 = (bitcast<f32>(v3448) - v3439);
														let v3452 = (((v3433 * ((v3443 * v3450) - (v3444 * v3449))) + ((v3431 * ((v3444 * v3451) - (v3445 * v3450))) + (v3432 * ((v3445 * v3449) - (v3443 * v3451))))) < 0f);
														var v3453 = 0f;
														var v3454 = 0u;
														var v3455 = f32();
														loop {
															let v3456 = v3453;
															let v3457 = v3454;
															let v3458 = (v3457 + v3259);
															let v3459 = (v3457 + 1u);
															let v3460 = (v3459 == 3u);
															let v3461 = (select(v3459, 0u, v3460) + v3259);
															let v3462 = v3429.z + v3461;
															let v3463 = pool_[v3462 * 4u];
															let v3464 = pool_[v3462 * 4u + 1u];
															let v3465 = pool_[v3462 * 4u + 2u];
															let v3466 = v3429.z + v3458;
															let v3467 = pool_[v3466 * 4u];
															let v3468 = pool_[v3466 * 4u + 1u];
															let v3469 = pool_[v3466 * 4u + 2u];
															let v3470 = (bitcast<f32>(v3463) - bitcast<f32>(v3467));
															let v3471 = (bitcast<f32>(v3464) - bitcast<f32>(v3468));
															let v3472 = (bitcast<f32>(v3465) - bitcast<f32>(v3469));
															let v3473 = v3258.x * 4u + v3458;
															let v3474 = pool_[v3473];
															let v3475 = v3258.x * 4u + v3461;
															let v3476 = pool_[v3475];
															let v3477 = ((v3470 * f32(i32((u32(i32((v3474 << 22u)) >> 22u) - u32(i32((v3476 << 22u)) >> 22u))))) + (v3471 * f32(i32((u32(i32((v3474 << 12u)) >> 22u) - u32(i32((v3476 << 12u)) >> 22u))))));
															let v3478 = ((v3472 * f32(i32((u32(i32((v3474 << 2u)) >> 22u) - u32(i32((v3476 << 2u)) >> 22u))))) + v3477);
															let v3479 = max(v3456, (select(v3478, (-v3478), v3452) / ((((v3470 * v3470) + (v3471 * v3471)) + (v3472 * v3472)) * 512f)));
															if v3460 {
																v3455 = v3479;
																break;
															}
															else {
																v3453 = v3479;
																v3454 = v3459;
																continue;
															}
														}
														let v3480 = colliders_[v2774 + 23u];
														var v3481 = u32();
														var v3482 = f32();
														var v3483 = f32();
														var v3484 = f32();
														var v3485 = f32();
														var v3486 = f32();
														var v3487 = f32();
														var v3488 = f32();
														var v3489 = u32();
														var v3490 = v2771;
														var v3491 = v3136;
														if (!(bitcast<f32>(v3480.y) > 0f)) {
															let v3492 = (v3455 / sqrt(((v3433 * v3433) + ((v3431 * v3431) + (v3432 * v3432)))));
															let v3493 = select(0f, (-sqrt(v3492)), ((v103 * v3492) > 0.25f));
															let v3494 = (v3111 * v3493);
															let v3495 = (v3110 * v3493);
															let v3496 = (v3109 * v3493);
															let v3497 = colliders_[v2774 + 24u];
															let v3498 = (v123 * bitcast<f32>(v3497.y));
															let v3499 = (v123 * bitcast<f32>(v3497.z));
															let v3500 = (v123 * bitcast<f32>(v3497.w));
															let v3501 = (v3268 + (v103 * min((((((v3498 + v3499) + v3500) * 0.7853982f) / (((v3498 * v3500) + ((v3498 * v3499) + (v3499 * v3500))) + 1e-20f)) * 0.03f), 0.1f)));
															let v3502 = (((v2778 * v3267) + (v2782 * v3266)) + (v2785 * v3265));
															let v3503 = (((v2779 * v3267) + (v2783 * v3266)) + (v2786 * v3265));
															let v3504 = (((v2781 * v3267) + (v2784 * v3266)) + (v2787 * v3265));
															let v3505 = ((v2785 * v3494) + ((v2778 * v3496) + (v2782 * v3495)));
															let v3506 = ((v2786 * v3494) + ((v2779 * v3496) + (v2783 * v3495)));
															let v3507 = ((v2787 * v3494) + ((v2781 * v3496) + (v2784 * v3495)));
															var v3508 = 0u;
															var v3509 = true;
															if (v2771 != 0u) {
																let v3510 = (((v3507 * v3507) + ((v3505 * v3505) + (v3506 * v3506))) == 0f);
																let v3511 = (!v3510);
																let v3512 = (v3502 * v3501);
																let v3513 = (v3503 * v3501);
																let v3514 = (v3504 * v3501);
																var v3515 = 0u;
																var v3516 = bool();
																var v3517 = u32();
																loop {
																	let v3518 = v3515;
																	let v3519 = v3518 * 2u;
																	let v3520 = stack[v3519 * 4u + 67u];
																	let v3521 = bitcast<f32>(v3520);
																	var v3522 = u32();
																	var v3523 = true;
																	var v3524 = v3518;
																	var v3525 = true;
																	if (v3521 <= v3501) {
																		let v3526 = stack[v3519 * 4u + 64u];
																		let v3527 = bitcast<f32>(v3526);
																		let v3528 = stack[v3519 * 4u + 65u];
																		let v3529 = bitcast<f32>(v3528);
																		let v3530 = stack[v3519 * 4u + 66u];
																		let v3531 = bitcast<f32>(v3530);
																		var v3532 = u32();
																		var v3533 = false;
																		var v3534 = true;
																		if (!((((v3502 * v3527) + (v3503 * v3529)) + (v3504 * v3531)) > 0.48f)) {
																			var v3535 = v3510;
																			if v3511 {
																				v3535 = (!((v3521 - ((v3514 * v3531) + ((v3512 * v3527) + (v3513 * v3529)))) <= (abs(v3521) * 0.3f)));
																			}
																			var v3536 = u32();
																			var v3537 = false;
																			var v3538 = true;
																			if v3535 {
																				let v3539 = (v3518 + 1u);
																				v3536 = v3539;
																				v3537 = true;
																				v3538 = (v3539 == v2771);
																			}
																			v3532 = v3536;
																			v3533 = v3537;
																			v3534 = v3538;
																		}
																		v3522 = v3532;
																		v3523 = v3533;
																		v3524 = v2771;
																		v3525 = v3534;
																	}
																	if v3525 {
																		v3516 = v3523;
																		v3517 = v3524;
																		break;
																	}
																	else {
																		v3515 = v3522;
																		continue;
																	}
																}
																v3508 = v3517;
																v3509 = v3516;
															}
															var v3540 = u32();
															var v3541 = f32();
															var v3542 = f32();
															var v3543 = f32();
															var v3544 = f32();
															var v3545 = f32();
															var v3546 = f32();
															var v3547 = f32();
															var v3548 = u32();
															var v3549 = v2771;
															var v3550 = v3136;
															if v3509 {
																var v3551 = v3508;
																var v3552 = v2773;
																var v3553 = v3507;
																var v3554 = v3506;
																var v3555 = v3505;
																var v3556 = v3501;
																var v3557 = v3504;
																var v3558 = v3503;
																var v3559 = v3502;
																if (v3508 < v2771) {
																	let v3560 = (abs(v3501) * 0.3f);
																	var v3561 = v3508;
																	var v3562 = v3508;
																	var v3563 = v2773;
																	var v3564 = v3507;
																	var v3565 = v3506;
																	var v3566 = v3505;
																	var v3567 = v3501;
																	var v3568 = v3504;
																	var v3569 = v3503;
																	var v3570 = v3502;
																	var v3571 = f32();
																	var v3572 = f32();
																	var v3573 = f32();
																	var v3574 = f32();
																	var v3575 = f32();
																	var v3576 = f32();
																	var v3577 = f32();
																	var v3578 = u32();
																	var v3579 = u32();
																	loop {
																		let v3580 = v3561;
																		let v3581 = v3562;
																		let v3582 = v3563;
																		let v3583 = v3564;
																		let v3584 = v3565;
																		let v3585 = v3566;
																		let v3586 = v3567;
																		let v3587 = v3568;
																		let v3588 = v3569;
																		let v3589 = v3570;
																		let v3590 = v3580 * 2u;
																		let v3591 = stack[v3590 * 4u + 64u];
																		let v3592 = bitcast<f32>(v3591);
																		let v3593 = stack[v3590 * 4u + 65u];
																		let v3594 = bitcast<f32>(v3593);
																		let v3595 = stack[v3590 * 4u + 66u];
																		let v3596 = bitcast<f32>(v3595);
																		let v3597 = stack[v3590 * 4u + 67u];
																		let v3598 = bitcast<f32>(v3597);
																		let v3599 = stack[v3590 * 4u + 68u];
																		let v3600 = bitcast<f32>(v3599);
																		let v3601 = stack[v3590 * 4u + 69u];
																		let v3602 = bitcast<f32>(v3601);
																		let v3603 = stack[v3590 * 4u + 70u];
																		let v3604 = bitcast<f32>(v3603);
																		let v3605 = stack[v3590 * 4u + 71u];
																		var v3606 = v3589;
																		var v3607 = v3588;
																		var v3608 = v3587;
																		var v3609 = v3586;
																		var v3610 = v3585;
																		var v3611 = v3584;
																		var v3612 = v3583;
																		var v3613 = v3582;
																		var v3614 = v3581;
																		if (!((((v3502 * v3592) + (v3503 * v3594)) + (v3504 * v3596)) > 0.48f)) {
																			let v3615 = ((((v3600 * v3600) + (v3602 * v3602)) + (v3604 * v3604)) == 0f);
																			var v3616 = v3615;
																			if (!v3615) {
																				v3616 = (!((v3501 - ((v3504 * (v3596 * v3598)) + ((v3502 * (v3592 * v3598)) + (v3503 * (v3594 * v3598))))) <= v3560));
																			}
																			var v3617 = v3581;
																			var v3618 = v3582;
																			var v3619 = v3583;
																			var v3620 = v3584;
																			var v3621 = v3585;
																			var v3622 = v3586;
																			var v3623 = v3587;
																			var v3624 = v3588;
																			var v3625 = v3589;
																			if v3616 {
																				let v3626 = v3581 * 2u;
																				stack[v3626 * 4u + 64u] = bitcast<u32>(v3589);
																				stack[v3626 * 4u + 65u] = bitcast<u32>(v3588);
																				stack[v3626 * 4u + 66u] = bitcast<u32>(v3587);
																				stack[v3626 * 4u + 67u] = bitcast<u32>(v3586);
																				stack[v3626 * 4u + 68u] = bitcast<u32>(v3585);
																				stack[v3626 * 4u + 69u] = bitcast<u32>(v3584);
																				stack[v3626 * 4u + 70u] = bitcast<u32>(v3583);
																				stack[v3626 * 4u + 71u] = v3582;
																				v3617 = (v3581 + 1u);
																				v3618 = v3605;
																				v3619 = v3604;
																				v3620 = v3602;
																				v3621 = v3600;
																				v3622 = v3598;
																				v3623 = v3596;
																				v3624 = v3594;
																				v3625 = v3592;
																			}
																			v3606 = v3625;
																			v3607 = v3624;
																			v3608 = v3623;
																			v3609 = v3622;
																			v3610 = v3621;
																			v3611 = v3620;
																			v3612 = v3619;
																			v3613 = v3618;
																			v3614 = v3617;
																		}
																		let v3627 = (v3580 + 1u);
																		if (v3627 == v2771) {
																			v3571 = v3606;
																			v3572 = v3607;
																			v3573 = v3608;
																			v3574 = v3609;
																			v3575 = v3610;
																			v3576 = v3611;
																			v3577 = v3612;
																			v3578 = v3613;
																			v3579 = v3614;
																			break;
																		}
																		else {
																			v3561 = v3627;
																			v3562 = v3614;
																			v3563 = v3613;
																			v3564 = v3612;
																			v3565 = v3611;
																			v3566 = v3610;
																			v3567 = v3609;
																			v3568 = v3608;
																			v3569 = v3607;
																			v3570 = v3606;
																			continue;
																		}
																	}
																	v3551 = v3579;
																	v3552 = v3578;
																	v3553 = v3577;
																	v3554 = v3576;
																	v3555 = v3575;
																	v3556 = v3574;
																	v3557 = v3573;
																	v3558 = v3572;
																	v3559 = v3571;
																}
																v3540 = v3552;
																v3541 = v3553;
																v3542 = v3554;
																v3543 = v3555;
																v3544 = v3556;
																v3545 = v3557;
																v3546 = v3558;
																v3547 = v3559;
																v3548 = v3551;
																v3549 = v3551;
																v3550 = (v3551 < 4u);
															}
															v3481 = v3540;
															v3482 = v3541;
															v3483 = v3542;
															v3484 = v3543;
															v3485 = v3544;
															v3486 = v3545;
															v3487 = v3546;
															v3488 = v3547;
															v3489 = v3548;
															v3490 = v3549;
															v3491 = v3550;
														}
														v3417 = v3481;
														v3418 = v3482;
														v3419 = v3483;
														v3420 = v3484;
														v3421 = v3485;
														v3422 = v3486;
														v3423 = v3487;
														v3424 = v3488;
														v3425 = v3489;
														v3426 = v3490;
														v3427 = v3491;
														v3428 = false;
													}
													var v3628 = v3417;
													var v3629 = v3418;
													var v3630 = v3419;
													var v3631 = v3420;
													var v3632 = v3421;
													var v3633 = v3422;
													var v3634 = v3423;
													var v3635 = v3424;
													var v3636 = v3425;
													var v3637 = v3426;
													var v3638 = v3427;
													if v3428 {
														let v3639 = colliders_[v2774];
														var v3640 = f32();
														var v3641 = f32();
														var v3642 = f32();
														var v3643 = f32();
														var v3644 = f32();
														var v3645 = f32();
														var v3646 = f32();
														var v3647 = f32();
														var v3648 = f32();
														var v3649 = f32();
														var v3650 = true;
														if ((v3264 & 1073741824u) != 0u) {
															let v3651 = (v3107 * v3109);
															let v3652 = (v3107 * v3110);
															let v3653 = (v3107 * v3111);
															let v3654 = (v2820 - v3653);
															let v3655 = (v2819 - v3652);
															let v3656 = (v2818 - v3651);
															let v3657 = v3639.z + v3259;
															let v3658 = pool_[v3657 * 4u];
															let v3659 = bitcast<f32>(v3658);
															let v3660 = pool_[v3657 * 4u + 1u];
															let v3661 = bitcast<f32>(v3660);
															let v3662 = pool_[v3657 * 4u + 2u];
															let v3663 = bitcast<f32>(v3662);
															let v3664 = ((((v2789 * v3659) + (v2792 * v3661)) + (v2796 * v3663)) - v3656);
															let v3665 = ((((v2790 * v3659) + (v2794 * v3661)) + (v2797 * v3663)) - v3655);
															let v3666 = ((((v2791 * v3659) + (v2795 * v3661)) + (v2799 * v3663)) - v3654);
															let v3667 = pool_[v3657 * 4u + 4u];
															let v3668 = bitcast<f32>(v3667);
															let v3669 = pool_[v3657 * 4u + 5u];
															let v3670 = bitcast<f32>(v3669);
															let v3671 = pool_[v3657 * 4u + 6u];
															let v3672 = bitcast<f32>(v3671);
															let v3673 = ((((v2789 * v3668) + (v2792 * v3670)) + (v2796 * v3672)) - v3656);
															let v3674 = ((((v2790 * v3668) + (v2794 * v3670)) + (v2797 * v3672)) - v3655);
															let v3675 = ((((v2791 * v3668) + (v2795 * v3670)) + (v2799 * v3672)) - v3654);
															let v3676 = pool_[v3657 * 4u + 8u];
															let v3677 = bitcast<f32>(v3676);
															let v3678 = pool_[v3657 * 4u + 9u];
															let v3679 = bitcast<f32>(v3678);
															let v3680 = pool_[v3657 * 4u + 10u];
															let v3681 = bitcast<f32>(v3680);
															let v3682 = ((((v2789 * v3677) + (v2792 * v3679)) + (v2796 * v3681)) - v3656);
															let v3683 = ((((v2790 * v3677) + (v2794 * v3679)) + (v2797 * v3681)) - v3655);
															let v3684 = ((((v2791 * v3677) + (v2795 * v3679)) + (v2799 * v3681)) - v3654);
															let v3685 = (v3107 * 0.01f);
															var v3686 = v3666;
															var v3687 = v3665;
															var v3688 = v3664;
															if (i32(v3261) <= i32(4294967295u)) {
																let v3689 = (v3673 - v3664);
																let v3690 = (v3674 - v3665);
																let v3691 = (v3675 - v3666);
																let v3692 = inverseSqrt((((v3691 * v3691) + ((v3689 * v3689) + (v3690 * v3690))) + 1e-30f));
																let v3693 = (v3689 * v3692);
																let v3694 = (v3690 * v3692);
																let v3695 = (v3691 * v3692);
																v3686 = ((v3664 * v3694) - (v3665 * v3693));
																v3687 = ((v3666 * v3693) - (v3664 * v3695));
																v3688 = ((v3665 * v3695) - (v3666 * v3694));
															}
															var v3696 = 0u;
															if ((v3261 & 1073741824u) != 0u) {
																v3696 = u32((sqrt(((v3686 * v3686) + ((v3687 * v3687) + (v3688 * v3688)))) < v3685));
															}
															var v3697 = v3675;
															var v3698 = v3674;
															var v3699 = v3673;
															if (i32(v3262) <= i32(4294967295u)) {
																let v3700 = (v3682 - v3673);
																let v3701 = (v3683 - v3674);
																let v3702 = (v3684 - v3675);
																let v3703 = inverseSqrt((((v3702 * v3702) + ((v3700 * v3700) + (v3701 * v3701))) + 1e-30f));
																let v3704 = (v3700 * v3703);
																let v3705 = (v3701 * v3703);
																let v3706 = (v3702 * v3703);
																v3697 = ((v3673 * v3705) - (v3674 * v3704));
																v3698 = ((v3675 * v3704) - (v3673 * v3706));
																v3699 = ((v3674 * v3706) - (v3675 * v3705));
															}
															var v3707 = v3696;
															if ((v3262 & 1073741824u) != 0u) {
																v3707 = (v3696 | u32((sqrt(((v3697 * v3697) + ((v3698 * v3698) + (v3699 * v3699)))) < v3685)));
															}
															var v3708 = v3684;
															var v3709 = v3683;
															var v3710 = v3682;
															if (i32(v3263) <= i32(4294967295u)) {
																let v3711 = (v3664 - v3682);
																let v3712 = (v3665 - v3683);
																let v3713 = (v3666 - v3684);
																let v3714 = inverseSqrt((((v3713 * v3713) + ((v3711 * v3711) + (v3712 * v3712))) + 1e-30f));
																let v3715 = (v3711 * v3714);
																let v3716 = (v3712 * v3714);
																let v3717 = (v3713 * v3714);
																v3708 = ((v3682 * v3716) - (v3683 * v3715));
																v3709 = ((v3684 * v3715) - (v3682 * v3717));
																v3710 = ((v3683 * v3717) - (v3684 * v3716));
															}
															var v3718 = v3707;
															if ((v3263 & 1073741824u) != 0u) {
																v3718 = (v3707 | u32((sqrt(((v3708 * v3708) + ((v3709 * v3709) + (v3710 * v3710)))) < v3685)));
															}
															var v3719 = v3111;
															var v3720 = v3110;
															var v3721 = v3109;
															var v3722 = v3107;
															if (v3718 != 0u) {
																let v3723 = (v3673 - v3664);
																let v3724 = (v3674 - v3665);
																let v3725 = (v3675 - v3666);
																let v3726 = (v3682 - v3664);
																let v3727 = (v3683 - v3665);
																let v3728 = (v3684 - v3666);
																let v3729 = ((v3724 * v3728) - (v3725 * v3727));
																let v3730 = ((v3725 * v3726) - (v3723 * v3728));
																let v3731 = ((v3723 * v3727) - (v3724 * v3726));
																let v3732 = inverseSqrt((((v3731 * v3731) + ((v3729 * v3729) + (v3730 * v3730))) + 1e-30f));
																let v3733 = (v3729 * v3732);
																let v3734 = (v3730 * v3732);
																let v3735 = (v3731 * v3732);
																let v3736 = ((v3653 * v3735) + ((v3651 * v3733) + (v3652 * v3734)));
																let v3737 = (v3651 - (v3733 * v3736));
																let v3738 = (v3652 - (v3734 * v3736));
																let v3739 = (v3653 - (v3735 * v3736));
																let v3740 = (v3651 + (v3737 * 2f));
																let v3741 = (v3652 + (v3738 * 2f));
																let v3742 = (v3653 + (v3739 * 2f));
																let v3743 = (v3651 + (v3737 * 8f));
																let v3744 = (v3652 + (v3738 * 8f));
																let v3745 = (v3653 + (v3739 * 8f));
																let v3746 = inverseSqrt((((v3745 * v3745) + ((v3743 * v3743) + (v3744 * v3744))) + 1e-30f));
																v3719 = (v3746 * v3745);
																v3720 = (v3746 * v3744);
																v3721 = (v3746 * v3743);
																v3722 = sqrt(((v3742 * v3742) + ((v3740 * v3740) + (v3741 * v3741))));
															}
															v3640 = v3719;
															v3641 = v3720;
															v3642 = v3721;
															v3643 = v3722;
															v3644 = v3668;
															v3645 = v3670;
															v3646 = v3672;
															v3647 = v3659;
															v3648 = v3661;
															v3649 = v3663;
															v3650 = false;
														}
														var v3747 = v3649;
														var v3748 = v3648;
														var v3749 = v3647;
														var v3750 = v3646;
														var v3751 = v3645;
														var v3752 = v3644;
														var v3753 = v3643;
														var v3754 = v3642;
														var v3755 = v3641;
														var v3756 = v3640;
														if v3650 {
															let v3757 = v3639.z + v3259;
															let v3758 = pool_[v3757 * 4u + 4u];
															let v3759 = pool_[v3757 * 4u + 5u];
															let v3760 = pool_[v3757 * 4u + 6u];
															let v3761 = pool_[v3757 * 4u];
															let v3762 = pool_[v3757 * 4u + 1u];
															let v3763 = pool_[v3757 * 4u + 2u];
															v3747 = bitcast<f32>(v3763);
															v3748 = bitcast<f32>(v3762);
															v3749 = bitcast<f32>(v3761);
															v3750 = bitcast<f32>(v3760);
															v3751 = bitcast<f32>(v3759);
															v3752 = bitcast<f32>(v3758);
															v3753 = v3107;
															v3754 = v3109;
															v3755 = v3110;
															v3756 = v3111;
														}
														let v3764 = v3639.z + v3259;
														let v3765 = (v3752 - v3749);
														let v3766 = (v3751 - v3748);
														let v3767 = (v3750 - v3747);
														let v3768 = (((v2789 * v3765) + (v2792 * v3766)) + (v2796 * v3767));
														let v3769 = (((v2790 * v3765) + (v2794 * v3766)) + (v2797 * v3767));
														let v3770 = (((v2791 * v3765) + (v2795 * v3766)) + (v2799 * v3767));
														let v3771 = inverseSqrt((((v3770 * v3770) + ((v3768 * v3768) + (v3769 * v3769))) + 1e-30f));
														let v3772 = (v3771 * v3768);
														let v3773 = (v3771 * v3769);
														let v3774 = (v3771 * v3770);
														var v3775 = v3109;
														var v3776 = v3110;
														var v3777 = v3111;
														if (abs(((v3111 * v3774) + ((v3109 * v3772) + (v3110 * v3773)))) < 0.001f) {
															v3775 = ((v3110 * v3774) - (v3111 * v3773));
															v3776 = ((v3111 * v3772) - (v3109 * v3774));
															v3777 = ((v3109 * v3773) - (v3110 * v3772));
														}
														let v3778 = pool_[v3764 * 4u + 8u];
														let v3779 = bitcast<f32>(v3778);
														let v3780 = pool_[v3764 * 4u + 9u];
														let v3781 = bitcast<f32>(v3780);
														let v3782 = pool_[v3764 * 4u + 10u];
														let v3783 = bitcast<f32>(v3782);
														let v3784 = (v3779 - v3752);
														let v3785 = (v3781 - v3751);
														let v3786 = (v3783 - v3750);
														let v3787 = (((v2789 * v3784) + (v2792 * v3785)) + (v2796 * v3786));
														let v3788 = (((v2790 * v3784) + (v2794 * v3785)) + (v2797 * v3786));
														let v3789 = (((v2791 * v3784) + (v2795 * v3785)) + (v2799 * v3786));
														let v3790 = inverseSqrt((((v3789 * v3789) + ((v3787 * v3787) + (v3788 * v3788))) + 1e-30f));
														let v3791 = (v3790 * v3787);
														let v3792 = (v3790 * v3788);
														let v3793 = (v3790 * v3789);
														var v3794 = v3775;
														var v3795 = v3776;
														var v3796 = v3777;
														if (abs(((v3111 * v3793) + ((v3109 * v3791) + (v3110 * v3792)))) < 0.001f) {
															v3794 = ((v3110 * v3793) - (v3111 * v3792));
															v3795 = ((v3111 * v3791) - (v3109 * v3793));
															v3796 = ((v3109 * v3792) - (v3110 * v3791));
														}
														let v3797 = (v3749 - v3779);
														let v3798 = (v3748 - v3781);
														let v3799 = (v3747 - v3783);
														let v3800 = (((v2789 * v3797) + (v2792 * v3798)) + (v2796 * v3799));
														let v3801 = (((v2790 * v3797) + (v2794 * v3798)) + (v2797 * v3799));
														let v3802 = (((v2791 * v3797) + (v2795 * v3798)) + (v2799 * v3799));
														let v3803 = inverseSqrt((((v3802 * v3802) + ((v3800 * v3800) + (v3801 * v3801))) + 1e-30f));
														let v3804 = (v3800 * v3803);
														let v3805 = (v3801 * v3803);
														let v3806 = (v3802 * v3803);
														var v3807 = v3794;
														var v3808 = v3795;
														var v3809 = v3796;
														if (abs(((v3111 * v3806) + ((v3109 * v3804) + (v3110 * v3805)))) < 0.001f) {
															v3807 = ((v3110 * v3806) - (v3111 * v3805));
															v3808 = ((v3111 * v3804) - (v3109 * v3806));
															v3809 = ((v3109 * v3805) - (v3110 * v3804));
														}
														let v3810 = inverseSqrt(max(v3107, 1e-09f));
														let v3811 = colliders_[v2774 + 23u];
														var v3812 = u32();
														var v3813 = f32();
														var v3814 = f32();
														var v3815 = f32();
														var v3816 = f32();
														var v3817 = f32();
														var v3818 = f32();
														var v3819 = f32();
														var v3820 = u32();
														var v3821 = v2771;
														var v3822 = v3427;
														if (!(bitcast<f32>(v3811.y) > 0f)) {
															let v3823 = (v3809 * v3810);
															let v3824 = (v3808 * v3810);
															let v3825 = (v3807 * v3810);
															let v3826 = colliders_[v2774 + 24u];
															let v3827 = (v123 * bitcast<f32>(v3826.y));
															let v3828 = (v123 * bitcast<f32>(v3826.z));
															let v3829 = (v123 * bitcast<f32>(v3826.w));
															let v3830 = (((v3268 - v3107) + v3753) + (v103 * min((((((v3827 + v3828) + v3829) * 0.7853982f) / (((v3827 * v3829) + ((v3827 * v3828) + (v3828 * v3829))) + 1e-20f)) * 0.03f), 0.1f)));
															let v3831 = (((v2778 * v3754) + (v2782 * v3755)) + (v2785 * v3756));
															let v3832 = (((v2779 * v3754) + (v2783 * v3755)) + (v2786 * v3756));
															let v3833 = (((v2781 * v3754) + (v2784 * v3755)) + (v2787 * v3756));
															let v3834 = ((v2785 * v3823) + ((v2778 * v3825) + (v2782 * v3824)));
															let v3835 = ((v2786 * v3823) + ((v2779 * v3825) + (v2783 * v3824)));
															let v3836 = ((v2787 * v3823) + ((v2781 * v3825) + (v2784 * v3824)));
															var v3837 = 0u;
															var v3838 = true;
															if (v2771 != 0u) {
																let v3839 = (((v3836 * v3836) + ((v3834 * v3834) + (v3835 * v3835))) == 0f);
																let v3840 = (!v3839);
																let v3841 = (v3831 * v3830);
																let v3842 = (v3832 * v3830);
																let v3843 = (v3833 * v3830);
																var v3844 = 0u;
																var v3845 = bool();
																var v3846 = u32();
																loop {
																	let v3847 = v3844;
																	let v3848 = v3847 * 2u;
																	let v3849 = stack[v3848 * 4u + 67u];
																	let v3850 = bitcast<f32>(v3849);
																	var v3851 = u32();
																	var v3852 = true;
																	var v3853 = v3847;
																	var v3854 = true;
																	if (v3850 <= v3830) {
																		let v3855 = stack[v3848 * 4u + 64u];
																		let v3856 = bitcast<f32>(v3855);
																		let v3857 = stack[v3848 * 4u + 65u];
																		let v3858 = bitcast<f32>(v3857);
																		let v3859 = stack[v3848 * 4u + 66u];
																		let v3860 = bitcast<f32>(v3859);
																		var v3861 = u32();
																		var v3862 = false;
																		var v3863 = true;
																		if (!((((v3831 * v3856) + (v3832 * v3858)) + (v3833 * v3860)) > 0.48f)) {
																			var v3864 = v3839;
																			if v3840 {
																				v3864 = (!((v3850 - ((v3843 * v3860) + ((v3841 * v3856) + (v3842 * v3858)))) <= (abs(v3850) * 0.3f)));
																			}
																			var v3865 = u32();
																			var v3866 = false;
																			var v3867 = true;
																			if v3864 {
																				let v3868 = (v3847 + 1u);
																				v3865 = v3868;
																				v3866 = true;
																				v3867 = (v3868 == v2771);
																			}
																			v3861 = v3865;
																			v3862 = v3866;
																			v3863 = v3867;
																		}
																		v3851 = v3861;
																		v3852 = v3862;
																		v3853 = v2771;
																		v3854 = v3863;
																	}
																	if v3854 {
																		v3845 = v3852;
																		v3846 = v3853;
																		break;
																	}
																	else {
																		v3844 = v3851;
																		continue;
																	}
																}
																v3837 = v3846;
																v3838 = v3845;
															}
															var v3869 = u32();
															var v3870 = f32();
															var v3871 = f32();
															var v3872 = f32();
															var v3873 = f32();
															var v3874 = f32();
															var v3875 = f32();
															var v3876 = f32();
															var v3877 = u32();
															var v3878 = v2771;
															var v3879 = v3427;
															if v3838 {
																var v3880 = v3837;
																var v3881 = v2773;
																var v3882 = v3836;
																var v3883 = v3835;
																var v3884 = v3834;
																var v3885 = v3830;
																var v3886 = v3833;
																var v3887 = v3832;
																var v3888 = v3831;
																if (v3837 < v2771) {
																	let v3889 = (abs(v3830) * 0.3f);
																	var v3890 = v3837;
																	var v3891 = v3837;
																	var v3892 = v2773;
																	var v3893 = v3836;
																	var v3894 = v3835;
																	var v3895 = v3834;
																	var v3896 = v3830;
																	var v3897 = v3833;
																	var v3898 = v3832;
																	var v3899 = v3831;
																	var v3900 = f32();
																	var v3901 = f32();
																	var v3902 = f32();
																	var v3903 = f32();
																	var v3904 = f32();
																	var v3905 = f32();
																	var v3906 = f32();
																	var v3907 = u32();
																	var v3908 = u32();
																	loop {
																		let v3909 = v3890;
																		let v3910 = v3891;
																		let v3911 = v3892;
																		let v3912 = v3893;
																		let v3913 = v3894;
																		let v3914 = v3895;
																		let v3915 = v3896;
																		let v3916 = v3897;
																		let v3917 = v3898;
																		let v3918 = v3899;
																		let v3919 = v3909 * 2u;
																		let v3920 = stack[v3919 * 4u + 64u];
																		let v3921 = bitcast<f32>(v3920);
																		let v3922 = stack[v3919 * 4u + 65u];
																		let v3923 = bitcast<f32>(v3922);
																		let v3924 = stack[v3919 * 4u + 66u];
																		let v3925 = bitcast<f32>(v3924);
																		let v3926 = stack[v3919 * 4u + 67u];
																		let v3927 = bitcast<f32>(v3926);
																		let v3928 = stack[v3919 * 4u + 68u];
																		let v3929 = bitcast<f32>(v3928);
																		let v3930 = stack[v3919 * 4u + 69u];
																		let v3931 = bitcast<f32>(v3930);
																		let v3932 = stack[v3919 * 4u + 70u];
																		let v3933 = bitcast<f32>(v3932);
																		let v3934 = stack[v3919 * 4u + 71u];
																		var v3935 = v3918;
																		var v3936 = v3917;
																		var v3937 = v3916;
																		var v3938 = v3915;
																		var v3939 = v3914;
																		var v3940 = v3913;
																		var v3941 = v3912;
																		var v3942 = v3911;
																		var v3943 = v3910;
																		if (!((((v3831 * v3921) + (v3832 * v3923)) + (v3833 * v3925)) > 0.48f)) {
																			let v3944 = ((((v3929 * v3929) + (v3931 * v3931)) + (v3933 * v3933)) == 0f);
																			var v3945 = v3944;
																			if (!v3944) {
																				v3945 = (!((v3830 - ((v3833 * (v3925 * v3927)) + ((v3831 * (v3921 * v3927)) + (v3832 * (v3923 * v3927))))) <= v3889));
																			}
																			var v3946 = v3910;
																			var v3947 = v3911;
																			var v3948 = v3912;
																			var v3949 = v3913;
																			var v3950 = v3914;
																			var v3951 = v3915;
																			var v3952 = v3916;
																			var v3953 = v3917;
																			var v3954 = v3918;
																			if v3945 {
																				let v3955 = v3910 * 2u;
																				stack[v3955 * 4u + 64u] = bitcast<u32>(v3918);
																				stack[v3955 * 4u + 65u] = bitcast<u32>(v3917);
																				stack[v3955 * 4u + 66u] = bitcast<u32>(v3916);
																				stack[v3955 * 4u + 67u] = bitcast<u32>(v3915);
																				stack[v3955 * 4u + 68u] = bitcast<u32>(v3914);
																				stack[v3955 * 4u + 69u] = bitcast<u32>(v3913);
																				stack[v3955 * 4u + 70u] = bitcast<u32>(v3912);
																				stack[v3955 * 4u + 71u] = v3911;
																				v3946 = (v3910 + 1u);
																				v3947 = v3934;
																				v3948 = v3933;
																				v3949 = v3931;
																				v3950 = v3929;
																				v3951 = v3927;
																				v3952 = v3925;
																				v3953 = v3923;
																				v3954 = v3921;
																			}
																			v3935 = v3954;
																			v3936 = v3953;
																			v3937 = v3952;
																			v3938 = v3951;
																			v3939 = v3950;
																			v3940 = v3949;
																			v3941 = v3948;
																			v3942 = v3947;
																			v3943 = v3946;
																		}
																		let v3956 = (v3909 + 1u);
																		if (v3956 == v2771) {
																			v3900 = v3935;
																			v3901 = v3936;
																			v3902 = v3937;
																			v3903 = v3938;
																			v3904 = v3939;
																			v3905 = v3940;
																			v3906 = v3941;
																			v3907 = v3942;
																			v3908 = v3943;
																			break;
																		}
																		else {
																			v3890 = v3956;
																			v3891 = v3943;
																			v3892 = v3942;
																			v3893 = v3941;
																			v3894 = v3940;
																			v3895 = v3939;
																			v3896 = v3938;
																			v3897 = v3937;
																			v3898 = v3936;
																			v3899 = v3935;
																			continue;
																		}
																	}
																	v3880 = v3908;
																	v3881 = v3907;
																	v3882 = v3906;
																	v3883 = v3905;
																	v3884 = v3904;
																	v3885 = v3903;
																	v3886 = v3902;
																	v3887 = v3901;
																	v3888 = v3900;
																}
																v3869 = v3881;
																v3870 = v3882;
																v3871 = v3883;
																v3872 = v3884;
																v3873 = v3885;
																v3874 = v3886;
																v3875 = v3887;
																v3876 = v3888;
																v3877 = v3880;
																v3878 = v3880;
																v3879 = (v3880 < 4u);
															}
															v3812 = v3869;
															v3813 = v3870;
															v3814 = v3871;
															v3815 = v3872;
															v3816 = v3873;
															v3817 = v3874;
															v3818 = v3875;
															v3819 = v3876;
															v3820 = v3877;
															v3821 = v3878;
															v3822 = v3879;
														}
														v3628 = v3812;
														v3629 = v3813;
														v3630 = v3814;
														v3631 = v3815;
														v3632 = v3816;
														v3633 = v3817;
														v3634 = v3818;
														v3635 = v3819;
														v3636 = v3820;
														v3637 = v3821;
														v3638 = v3822;
													}
													v3241 = v3628;
													v3242 = v3629;
													v3243 = v3630;
													v3244 = v3631;
													v3245 = v3632;
													v3246 = v3633;
													v3247 = v3634;
													v3248 = v3635;
													v3249 = v3636;
													v3250 = v3637;
													v3251 = v3269;
													v3252 = v3270;
													v3253 = v3271;
													v3254 = v3272;
													v3255 = v3273;
													v3256 = v3274;
													v3257 = v3638;
												}
												var v3957 = v3250;
												if v3257 {
													let v3958 = v3249 * 2u;
													stack[v3958 * 4u + 64u] = bitcast<u32>(v3248);
													stack[v3958 * 4u + 65u] = bitcast<u32>(v3247);
													stack[v3958 * 4u + 66u] = bitcast<u32>(v3246);
													stack[v3958 * 4u + 67u] = bitcast<u32>(v3245);
													stack[v3958 * 4u + 68u] = bitcast<u32>(v3244);
													stack[v3958 * 4u + 69u] = bitcast<u32>(v3243);
													stack[v3958 * 4u + 70u] = bitcast<u32>(v3242);
													stack[v3958 * 4u + 71u] = v3241;
													v3957 = (v3249 + 1u);
												}
												var v3959 = v3957;
												var v3960 = v2768;
												var v3961 = v2767;
												var v3962 = v2766;
												var v3963 = v2765;
												var v3964 = v2764;
												var v3965 = v2763;
												if (!(v3112 > (v2195 + v3107))) {
													let v3966 = (v2852 * 3u);
													let v3967 = (v3107 * (-0.7f));
													let v3968 = (abs(v3107) * 0.3f);
													let v3969 = (v3107 * v3109);
													let v3970 = (v3107 * v3110);
													let v3971 = (v3107 * v3111);
													var v3972 = v2763;
													var v3973 = v2764;
													var v3974 = v2765;
													var v3975 = v2766;
													var v3976 = v2767;
													var v3977 = v3111;
													var v3978 = v3110;
													var v3979 = v3109;
													var v3980 = v3107;
													var v3981 = v3111;
													var v3982 = v3110;
													var v3983 = v3109;
													var v3984 = v3107;
													var v3985 = v2768;
													var v3986 = 1u;
													var v3987 = v3957;
													var v3988 = u32();
													var v3989 = f32();
													var v3990 = f32();
													var v3991 = f32();
													var v3992 = f32();
													var v3993 = f32();
													var v3994 = f32();
													loop {
														let v3995 = v3972;
														let v3996 = v3973;
														let v3997 = v3974;
														let v3998 = v3975;
														let v3999 = v3976;
														let v4000 = v3977;
														let v4001 = v3978;
														let v4002 = v3979;
														let v4003 = v3980;
														let v4004 = v3981;
														let v4005 = v3982;
														let v4006 = v3983;
														let v4007 = v3984;
														let v4008 = v3985;
														let v4009 = v3986;
														let v4010 = v3987;
														let v4011 = colliders_[v2774 + 3u];
														let v4012 = bitcast<f32>(v4011.x);
														let v4013 = bitcast<f32>(v4011.y);
														let v4014 = bitcast<f32>(v4011.z);
														let v4015 = bitcast<f32>(v4011.w);
														let v4016 = colliders_[v2774 + 4u];
														let v4017 = bitcast<f32>(v4016.x);
														let v4018 = bitcast<f32>(v4016.y);
														let v4019 = bitcast<f32>(v4016.z);
														let v4020 = bitcast<f32>(v4016.w);
														let v4021 = colliders_[v2774 + 5u];
														let v4022 = bitcast<f32>(v4021.x);
														let v4023 = bitcast<f32>(v4021.y);
														let v4024 = bitcast<f32>(v4021.z);
														let v4025 = bitcast<f32>(v4021.w);
														let v4026 = colliders_[v2774 + 6u];
														let v4027 = bitcast<f32>(v4026.x);
														let v4028 = bitcast<f32>(v4026.y);
														let v4029 = bitcast<f32>(v4026.z);
														let v4030 = bitcast<f32>(v4026.w);
														let v4031 = colliders_[v2774 + 7u];
														let v4032 = bitcast<f32>(v4031.x);
														let v4033 = bitcast<f32>(v4031.y);
														let v4034 = bitcast<f32>(v4031.z);
														let v4035 = bitcast<f32>(v4031.w);
														let v4036 = colliders_[v2774 + 8u];
														let v4037 = bitcast<f32>(v4036.x);
														let v4038 = (((v3109 * v4012) + (v3110 * v4013)) + (v3111 * v4014));
														let v4039 = (((v3109 * v4015) + (v3110 * v4017)) + (v3111 * v4018));
														let v4040 = (((v3109 * v4019) + (v3110 * v4020)) + (v3111 * v4022));
														let v4041 = (((v4006 * v4012) + (v4005 * v4013)) + (v4004 * v4014));
														let v4042 = (((v4006 * v4015) + (v4005 * v4017)) + (v4004 * v4018));
														let v4043 = (((v4006 * v4019) + (v4005 * v4020)) + (v4004 * v4022));
														let v4044 = (((v4002 * v4012) + (v4001 * v4013)) + (v4000 * v4014));
														let v4045 = (((v4002 * v4015) + (v4001 * v4017)) + (v4000 * v4018));
														let v4046 = (((v4002 * v4019) + (v4001 * v4020)) + (v4000 * v4022));
														let v4047 = (((v2818 * v4023) + (v2819 * v4027)) + (v2820 * v4030));
														let v4048 = (((v2818 * v4024) + (v2819 * v4028)) + (v2820 * v4032));
														let v4049 = (((v2818 * v4025) + (v2819 * v4029)) + (v2820 * v4033));
														let v4050 = colliders_[v2774];
														let v4051 = pool_[v4050.x * 4u];
														let v4052 = bitcast<f32>(v4051);
														let v4053 = pool_[v4050.x * 4u + 1u];
														let v4054 = bitcast<f32>(v4053);
														let v4055 = pool_[v4050.x * 4u + 2u];
														let v4056 = bitcast<f32>(v4055);
														let v4057 = pool_[v4050.x * 4u + 3u];
														let v4058 = pool_[v4050.x * 4u + 4u];
														let v4059 = bitcast<f32>(v4058);
														let v4060 = pool_[v4050.x * 4u + 5u];
														let v4061 = bitcast<f32>(v4060);
														let v4062 = pool_[v4050.x * 4u + 6u];
														let v4063 = bitcast<f32>(v4062);
														let v4064 = pool_[v4050.x * 4u + 7u];
														let v4065 = (v4064 | (v4057 << 3u));
														let v4066 = (v4052 - v4047);
														let v4067 = (v4054 - v4048);
														let v4068 = (v4056 - v4049);
														let v4069 = (v4059 - v4047);
														let v4070 = (v4061 - v4048);
														let v4071 = (v4063 - v4049);
														var v4072 = 3e+38f;
														if (!(((max((v4038 * v4066), (v4038 * v4069)) + max((v4039 * v4067), (v4039 * v4070))) + max((v4040 * v4068), (v4040 * v4071))) <= v3967)) {
															let v4073 = (v4009 > 1u);
															var v4074 = (!v4073);
															if v4073 {
																v4074 = (!(((max((v4041 * v4066), (v4041 * v4069)) + max((v4042 * v4067), (v4042 * v4070))) + max((v4043 * v4068), (v4043 * v4071))) <= (v4007 * (-0.7f))));
															}
															var v4075 = 3e+38f;
															if v4074 {
																let v4076 = (v4009 > 2u);
																var v4077 = (!v4076);
																if v4076 {
																	v4077 = (!(((max((v4044 * v4066), (v4044 * v4069)) + max((v4045 * v4067), (v4045 * v4070))) + max((v4046 * v4068), (v4046 * v4071))) <= (v4003 * (-0.7f))));
																}
																var v4078 = 3e+38f;
																if v4077 {
																	let v4079 = (v4034 * max(max(v4066, ((v4047 - v4059) + 0f)), 0f));
																	let v4080 = (v4035 * max(max(v4067, ((v4048 - v4061) + 0f)), 0f));
																	let v4081 = (v4037 * max(max(v4068, ((v4049 - v4063) + 0f)), 0f));
																	v4078 = (((v4079 * v4079) + (v4080 * v4080)) + (v4081 * v4081));
																}
																v4075 = v4078;
															}
															v4072 = v4075;
														}
														let v4082 = (!((((v4019 * ((v4013 * v4018) - (v4014 * v4017))) + (((v4014 * v4015) - (v4012 * v4018)) * v4020)) + (((v4012 * v4017) - (v4013 * v4015)) * v4022)) > 0f));
														let v4083 = (v4009 > 1u);
														let v4084 = (!v4083);
														let v4085 = (v4007 * (-0.7f));
														let v4086 = (v4009 > 2u);
														let v4087 = (!v4086);
														let v4088 = (v4003 * (-0.7f));
														let v4089 = (abs(v4007) * 0.3f);
														let v4090 = (abs(v4003) * 0.3f);
														let v4091 = (v4006 * v4007);
														let v4092 = (v4005 * v4007);
														let v4093 = (v4004 * v4007);
														let v4094 = (v4002 * v4003);
														let v4095 = (v4001 * v4003);
														let v4096 = (v4000 * v4003);
														var v4097 = false;
														var v4098 = 0u;
														var v4099 = false;
														var v4100 = 0f;
														var v4101 = 0f;
														var v4102 = 0f;
														var v4103 = v2203;
														var v4104 = false;
														var v4105 = v4072;
														var v4106 = v4065;
														var v4107 = 3e+38f;
														var v4108 = 0u;
														var v4109 = bool();
														var v4110 = u32();
														var v4111 = bool();
														var v4112 = f32();
														var v4113 = f32();
														var v4114 = f32();
														var v4115 = f32();
														var v4116 = bool();
														var v4117 = f32();
														var v4118 = bool();
														loop {
															let v4119 = v4097;
															let v4120 = v4098;
															let v4121 = v4099;
															let v4122 = v4100;
															let v4123 = v4101;
															let v4124 = v4102;
															let v4125 = v4103;
															let v4126 = v4104;
															let v4127 = v4105;
															let v4128 = v4106;
															let v4129 = v4107;
															let v4130 = v4108;
															let v4131 = (v4127 < v4125);
															let v4132 = (v4128 & 7u);
															var v4133 = v4127;
															var v4134 = v4128;
															var v4135 = v4129;
															var v4136 = v4130;
															var v4137 = v4131;
															var v4138 = v4132;
															if (v4131 & (v4132 == 0u)) {
																var v4139 = v4130;
																var v4140 = v4129;
																var v4141 = v4128;
																var v4142 = f32();
																var v4143 = u32();
																var v4144 = bool();
																var v4145 = u32();
																var v4146 = u32();
																var v4147 = f32();
																loop {
																	let v4148 = v4139;
																	let v4149 = v4140;
																	let v4150 = v4141;
																	let v4151 = v4050.x + (v4150 >> 3u) * 2u;
																	let v4152 = pool_[v4151 * 4u];
																	let v4153 = pool_[v4151 * 4u + 1u];
																	let v4154 = pool_[v4151 * 4u + 2u];
																	let v4155 = pool_[v4151 * 4u + 3u];
																	let v4156 = pool_[v4151 * 4u + 4u];
																	let v4157 = bitcast<f32>(v4156);
																	let v4158 = pool_[v4151 * 4u + 5u];
																	let v4159 = bitcast<f32>(v4158);
																	let v4160 = pool_[v4151 * 4u + 6u];
																	let v4161 = bitcast<f32>(v4160);
																	let v4162 = pool_[v4151 * 4u + 7u];
																	let v4163 = (v4162 | (v4155 << 3u));
																	let v4164 = (bitcast<f32>(v4152) - v4047);
																	let v4165 = (bitcast<f32>(v4153) - v4048);
																	let v4166 = (bitcast<f32>(v4154) - v4049);
																	let v4167 = (v4157 - v4047);
																	let v4168 = (v4159 - v4048);
																	let v4169 = (v4161 - v4049);
																	var v4170 = 3e+38f;
																	if (!(((max((v4038 * v4164), (v4038 * v4167)) + max((v4039 * v4165), (v4039 * v4168))) + max((v4040 * v4166), (v4040 * v4169))) <= v3967)) {
																		var v4171 = v4084;
																		if v4083 {
																			v4171 = (!(((max((v4041 * v4164), (v4041 * v4167)) + max((v4042 * v4165), (v4042 * v4168))) + max((v4043 * v4166), (v4043 * v4169))) <= v4085));
																		}
																		var v4172 = 3e+38f;
																		if v4171 {
																			var v4173 = v4087;
																			if v4086 {
																				v4173 = (!(((max((v4044 * v4164), (v4044 * v4167)) + max((v4045 * v4165), (v4045 * v4168))) + max((v4046 * v4166), (v4046 * v4169))) <= v4088));
																			}
																			var v4174 = 3e+38f;
																			if v4173 {
																				let v4175 = (v4034 * max(max(v4164, ((v4047 - v4157) + 0f)), 0f));
																				let v4176 = (v4035 * max(max(v4165, ((v4048 - v4159) + 0f)), 0f));
																				let v4177 = (v4037 * max(max(v4166, ((v4049 - v4161) + 0f)), 0f));
																				v4174 = (((v4175 * v4175) + (v4176 * v4176)) + (v4177 * v4177));
																			}
																			v4172 = v4174;
																		}
																		v4170 = v4172;
																	}
																	let v4178 = pool_[v4151 * 4u + 8u];
																	let v4179 = pool_[v4151 * 4u + 9u];
																	let v4180 = pool_[v4151 * 4u + 10u];
																	let v4181 = pool_[v4151 * 4u + 11u];
																	let v4182 = pool_[v4151 * 4u + 12u];
																	let v4183 = bitcast<f32>(v4182);
																	let v4184 = pool_[v4151 * 4u + 13u];
																	let v4185 = bitcast<f32>(v4184);
																	let v4186 = pool_[v4151 * 4u + 14u];
																	let v4187 = bitcast<f32>(v4186);
																	let v4188 = pool_[v4151 * 4u + 15u];
																	let v4189 = (v4188 | (v4181 << 3u));
																	let v4190 = (bitcast<f32>(v4178) - v4047);
																	let v4191 = (bitcast<f32>(v4179) - v4048);
																	let v4192 = (bitcast<f32>(v4180) - v4049);
																	let v4193 = (v4183 - v4047);
																	let v4194 = (v4185 - v4048);
																	let v4195 = (v4187 - v4049);
																	var v4196 = 3e+38f;
																	if (!(((max((v4038 * v4190), (v4038 * v4193)) + max((v4039 * v4191), (v4039 * v4194))) + max((v4040 * v4192), (v4040 * v4195))) <= v3967)) {
																		var v4197 = v4084;
																		if v4083 {
																			v4197 = (!(((max((v4041 * v4190), (v4041 * v4193)) + max((v4042 * v4191), (v4042 * v4194))) + max((v4043 * v4192), (v4043 * v4195))) <= v4085));
																		}
																		var v4198 = 3e+38f;
																		if v4197 {
																			var v4199 = v4087;
																			if v4086 {
																				v4199 = (!(((max((v4044 * v4190), (v4044 * v4193)) + max((v4045 * v4191), (v4045 * v4194))) + max((v4046 * v4192), (v4046 * v4195))) <= v4088));
																			}
																			var v4200 = 3e+38f;
																			if v4199 {
																				let v4201 = (v4034 * max(max(v4190, ((v4047 - v4183) + 0f)), 0f));
																				let v4202 = (v4035 * max(max(v4191, ((v4048 - v4185) + 0f)), 0f));
																				let v4203 = (v4037 * max(max(v4192, ((v4049 - v4187) + 0f)), 0f));
																				v4200 = (((v4201 * v4201) + (v4202 * v4202)) + (v4203 * v4203));
																			}
																			v4198 = v4200;
																		}
																		v4196 = v4198;
																	}
																	let v4204 = (v4170 <= v4196);
																	let v4205 = select(v4170, v4196, v4204);
																	let v4206 = select(v4189, v4163, v4204);
																	let v4207 = select(v4196, v4170, v4204);
																	var v4208 = f32();
																	var v4209 = true;
																	if (!(v4205 < v4125)) {
																		v4208 = min(v4205, v4149);
																		v4209 = false;
																	}
																	var v4210 = v4208;
																	var v4211 = v4148;
																	if v4209 {
																		stack[v4148 * 2u] = select(v4163, v4189, v4204);
																		stack[v4148 * 2u + 1u] = bitcast<u32>(v4205);
																		v4210 = v4149;
																		v4211 = (v4148 + 1u);
																	}
																	let v4212 = (v4207 < v4125);
																	let v4213 = (v4206 & 7u);
																	if (!(v4212 & (v4213 == 0u))) {
																		v4142 = v4210;
																		v4143 = v4211;
																		v4144 = v4212;
																		v4145 = v4213;
																		v4146 = v4206;
																		v4147 = v4207;
																		break;
																	}
																	else {
																		v4139 = v4211;
																		v4140 = v4210;
																		v4141 = v4206;
																		continue;
																	}
																}
																v4133 = v4147;
																v4134 = v4146;
																v4135 = v4142;
																v4136 = v4143;
																v4137 = v4144;
																v4138 = v4145;
															}
															var v4214 = f32();
															var v4215 = true;
															if (!v4137) {
																v4214 = min(v4133, v4135);
																v4215 = false;
															}
															var v4216 = v4119;
															var v4217 = v4120;
															var v4218 = v4121;
															var v4219 = v4122;
															var v4220 = v4123;
															var v4221 = v4124;
															var v4222 = v4125;
															var v4223 = v4126;
															var v4224 = v4214;
															if v4215 {
																var v4225 = v4126;
																var v4226 = v4125;
																var v4227 = v4124;
																var v4228 = v4123;
																var v4229 = v4122;
																var v4230 = v4121;
																var v4231 = v4120;
																var v4232 = v4119;
																if (v4138 != 0u) {
																	let v4233 = (v4134 >> 3u);
																	let v4234 = colliders_[v2774];
																	var v4235 = 0u;
																	var v4236 = v4125;
																	var v4237 = v4124;
																	var v4238 = v4123;
																	var v4239 = v4122;
																	var v4240 = v4121;
																	var v4241 = v4120;
																	var v4242 = v4119;
																	var v4243 = bool();
																	var v4244 = u32();
																	var v4245 = bool();
																	var v4246 = f32();
																	var v4247 = f32();
																	var v4248 = f32();
																	var v4249 = f32();
																	loop {
																		let v4250 = v4235;
																		let v4251 = v4236;
																		let v4252 = v4237;
																		let v4253 = v4238;
																		let v4254 = v4239;
																		let v4255 = v4240;
																		let v4256 = v4241;
																		let v4257 = v4242;
																		let v4258 = (v4250 + v4233);
																		let v4259 = (v4258 * 3u);
																		let v4260 = v4234.z + v4259;
																		let v4261 = pool_[v4260 * 4u];
																		let v4262 = pool_[v4260 * 4u + 1u];
																		let v4263 = pool_[v4260 * 4u + 2u];
																		let v4264 = (bitcast<f32>(v4261) - v4047);
																		let v4265 = (bitcast<f32>(v4262) - v4048);
																		let v4266 = (bitcast<f32>(v4263) - v4049);
																		let v4267 = pool_[v4260 * 4u + 4u];
																		let v4268 = pool_[v4260 * 4u + 5u];
																		let v4269 = pool_[v4260 * 4u + 6u];
																		let v4270 = (bitcast<f32>(v4267) - v4047);
																		let v4271 = (bitcast<f32>(v4268) - v4048);
																		let v4272 = (bitcast<f32>(v4269) - v4049);
																		let v4273 = pool_[v4260 * 4u + 8u];
																		let v4274 = pool_[v4260 * 4u + 9u];
																		let v4275 = pool_[v4260 * 4u + 10u];
																		let v4276 = (bitcast<f32>(v4273) - v4047);
																		let v4277 = (bitcast<f32>(v4274) - v4048);
																		let v4278 = (bitcast<f32>(v4275) - v4049);
																		let v4279 = max(max((((v4038 * v4264) + (v4039 * v4265)) + (v4040 * v4266)), (((v4038 * v4270) + (v4039 * v4271)) + (v4040 * v4272))), (((v4038 * v4276) + (v4039 * v4277)) + (v4040 * v4278)));
																		var v4280 = v4257;
																		var v4281 = v4256;
																		var v4282 = v4255;
																		var v4283 = v4254;
																		var v4284 = v4253;
																		var v4285 = v4252;
																		var v4286 = v4251;
																		if (!(v4279 <= v3967)) {
																			var v4287 = v4084;
																			if v4083 {
																				let v4288 = max(max((((v4041 * v4264) + (v4042 * v4265)) + (v4043 * v4266)), (((v4041 * v4270) + (v4042 * v4271)) + (v4043 * v4272))), (((v4041 * v4276) + (v4042 * v4277)) + (v4043 * v4278)));
																				v4287 = (!(v4288 <= v4085));
																			}
																			var v4289 = v4251;
																			var v4290 = v4252;
																			var v4291 = v4253;
																			var v4292 = v4254;
																			var v4293 = v4255;
																			var v4294 = v4256;
																			var v4295 = v4257;
																			if v4287 {
																				var v4296 = v4087;
																				if v4086 {
																					let v4297 = max(max((((v4044 * v4264) + (v4045 * v4265)) + (v4046 * v4266)), (((v4044 * v4270) + (v4045 * v4271)) + (v4046 * v4272))), (((v4044 * v4276) + (v4045 * v4277)) + (v4046 * v4278)));
																					v4296 = (!(v4297 <= v4088));
																				}
																				var v4298 = v4251;
																				var v4299 = v4252;
																				var v4300 = v4253;
																				var v4301 = v4254;
																				var v4302 = v4255;
																				var v4303 = v4256;
																				var v4304 = v4257;
																				if v4296 {
																					let v4305 = (v4034 * max(max(min(min(v4264, v4270), v4276), (0f - max(max(v4264, v4270), v4276))), 0f));
																					let v4306 = (v4035 * max(max(min(min(v4265, v4271), v4277), (0f - max(max(v4265, v4271), v4277))), 0f));
																					let v4307 = (v4037 * max(max(min(min(v4266, v4272), v4278), (0f - max(max(v4266, v4272), v4278))), 0f));
																					var v4308 = v4251;
																					var v4309 = v4252;
																					var v4310 = v4253;
																					var v4311 = v4254;
																					var v4312 = v4255;
																					var v4313 = v4256;
																					var v4314 = v4257;
																					if (!((((v4305 * v4305) + (v4306 * v4306)) + (v4307 * v4307)) >= v4251)) {
																						let v4315 = (((v4012 * v4264) + (v4015 * v4265)) + (v4019 * v4266));
																						let v4316 = (((v4013 * v4264) + (v4017 * v4265)) + (v4020 * v4266));
																						let v4317 = (((v4014 * v4264) + (v4018 * v4265)) + (v4022 * v4266));
																						let v4318 = (((v4012 * v4270) + (v4015 * v4271)) + (v4019 * v4272));
																						let v4319 = (((v4013 * v4270) + (v4017 * v4271)) + (v4020 * v4272));
																						let v4320 = (((v4014 * v4270) + (v4018 * v4271)) + (v4022 * v4272));
																						let v4321 = (((v4012 * v4276) + (v4015 * v4277)) + (v4019 * v4278));
																						let v4322 = (((v4013 * v4276) + (v4017 * v4277)) + (v4020 * v4278));
																						let v4323 = (((v4014 * v4276) + (v4018 * v4277)) + (v4022 * v4278));
																						let v4324 = (v4318 - v4315);
																						let v4325 = (v4319 - v4316);
																						let v4326 = (v4320 - v4317);
																						let v4327 = (v4321 - v4318);
																						let v4328 = (v4322 - v4319);
																						let v4329 = (v4323 - v4320);
																						let v4330 = (v4315 - v4321);
																						let v4331 = (v4316 - v4322);
																						let v4332 = (v4317 - v4323);
																						let v4333 = ((v4325 * v4329) - (v4326 * v4328));
																						let v4334 = ((v4326 * v4327) - (v4324 * v4329));
																						let v4335 = ((v4324 * v4328) - (v4325 * v4327));
																						let v4336 = inverseSqrt((((v4335 * v4335) + ((v4333 * v4333) + (v4334 * v4334))) + 1e-30f));
																						let v4337 = (v4333 * v4336);
																						let v4338 = (v4334 * v4336);
																						let v4339 = (v4335 * v4336);
																						let v4340 = ((v4317 * v4339) + ((v4315 * v4337) + (v4316 * v4338)));
																						let v4341 = (-v4340);
																						var v4342 = v4251;
																						var v4343 = v4252;
																						var v4344 = v4253;
																						var v4345 = v4254;
																						var v4346 = v4255;
																						var v4347 = v4256;
																						var v4348 = v4257;
																						if (!((v4340 * v4340) >= v4251)) {
																							let v4349 = ((((((v4315 * v4325) - (v4316 * v4324)) * v4339) + ((((v4316 * v4326) - (v4317 * v4325)) * v4337) + (((v4317 * v4324) - (v4315 * v4326)) * v4338))) > 0f) & (((((v4318 * v4328) - (v4319 * v4327)) * v4339) + ((((v4319 * v4329) - (v4320 * v4328)) * v4337) + (((v4320 * v4327) - (v4318 * v4329)) * v4338))) > 0f));
																							let v4350 = ((((((v4321 * v4331) - (v4322 * v4330)) * v4339) + ((((v4322 * v4332) - (v4323 * v4331)) * v4337) + (((v4323 * v4330) - (v4321 * v4332)) * v4338))) > 0f) & v4349);
																							var v4351 = f32();
																							var v4352 = f32();
																							var v4353 = f32();
																							var v4354 = false;
																							var v4355 = true;
																							if (!v4350) {
																								let v4356 = min(max(((-((v4317 * v4326) + ((v4315 * v4324) + (v4316 * v4325)))) / ((v4326 * v4326) + ((v4324 * v4324) + (v4325 * v4325)))), 0f), 1f);
																								let v4357 = (v4315 + (v4324 * v4356));
																								let v4358 = (v4316 + (v4325 * v4356));
																								let v4359 = (v4317 + (v4326 * v4356));
																								let v4360 = min(max(((-((v4320 * v4329) + ((v4318 * v4327) + (v4319 * v4328)))) / ((v4329 * v4329) + ((v4327 * v4327) + (v4328 * v4328)))), 0f), 1f);
																								let v4361 = (v4318 + (v4327 * v4360));
																								let v4362 = (v4319 + (v4328 * v4360));
																								let v4363 = (v4320 + (v4329 * v4360));
																								let v4364 = (((v4359 * v4359) + ((v4357 * v4357) + (v4358 * v4358))) < ((v4363 * v4363) + ((v4361 * v4361) + (v4362 * v4362))));
																								let v4365 = select(v4361, v4357, v4364);
																								let v4366 = select(v4362, v4358, v4364);
																								let v4367 = select(v4363, v4359, v4364);
																								let v4368 = min(max(((-((v4323 * v4332) + ((v4321 * v4330) + (v4322 * v4331)))) / ((v4332 * v4332) + ((v4330 * v4330) + (v4331 * v4331)))), 0f), 1f);
																								let v4369 = (v4321 + (v4330 * v4368));
																								let v4370 = (v4322 + (v4331 * v4368));
																								let v4371 = (v4323 + (v4332 * v4368));
																								let v4372 = (((v4367 * v4367) + ((v4365 * v4365) + (v4366 * v4366))) < ((v4371 * v4371) + ((v4369 * v4369) + (v4370 * v4370))));
																								let v4373 = select(v4369, v4365, v4372);
																								let v4374 = select(v4370, v4366, v4372);
																								let v4375 = select(v4371, v4367, v4372);
																								v4351 = (-v4375);
																								v4352 = (-v4374);
																								v4353 = (-v4373);
																								v4354 = (((v4375 * v4375) + ((v4373 * v4373) + (v4374 * v4374))) < v4251);
																								v4355 = false;
																							}
																							var v4376 = v4351;
																							var v4377 = v4352;
																							var v4378 = v4353;
																							var v4379 = v4354;
																							if v4355 {
																								v4376 = (v4339 * v4341);
																								v4377 = (v4338 * v4341);
																								v4378 = (v4337 * v4341);
																								v4379 = true;
																							}
																							var v4380 = v4251;
																							var v4381 = v4252;
																							var v4382 = v4253;
																							var v4383 = v4254;
																							var v4384 = v4255;
																							var v4385 = v4256;
																							var v4386 = v4257;
																							if v4379 {
																								var v4387 = v4251;
																								var v4388 = v4252;
																								var v4389 = v4253;
																								var v4390 = v4254;
																								var v4391 = v4255;
																								var v4392 = v4256;
																								var v4393 = v4257;
																								if (!((v3107 - (((v3109 * v4378) + (v3110 * v4377)) + (v3111 * v4376))) <= v3968)) {
																									var v4394 = v4084;
																									if v4083 {
																										v4394 = (!((v4007 - (((v4006 * v4378) + (v4005 * v4377)) + (v4004 * v4376))) <= v4089));
																									}
																									var v4395 = v4251;
																									var v4396 = v4252;
																									var v4397 = v4253;
																									var v4398 = v4254;
																									var v4399 = v4255;
																									var v4400 = v4256;
																									var v4401 = v4257;
																									if v4394 {
																										var v4402 = v4087;
																										if v4086 {
																											v4402 = (!((v4003 - (((v4002 * v4378) + (v4001 * v4377)) + (v4000 * v4376))) <= v4090));
																										}
																										var v4403 = v4251;
																										var v4404 = v4252;
																										var v4405 = v4253;
																										var v4406 = v4254;
																										var v4407 = v4255;
																										var v4408 = v4256;
																										var v4409 = v4257;
																										if v4402 {
																											let v4410 = (((v4337 * v4378) + (v4338 * v4377)) + (v4339 * v4376));
																											var v4411 = 0f;
																											if v2214 {
																												let v4412 = (v4082 != (v4410 > 0f));
																												let v4413 = colliders_[v2774 + 1u];
																												var v4414 = 0f;
																												var v4415 = 0u;
																												var v4416 = f32();
																												loop {
																													let v4417 = v4414;
																													let v4418 = v4415;
																													let v4419 = (v4418 + v4259);
																													let v4420 = (v4418 + 1u);
																													let v4421 = (v4420 == 3u);
																													let v4422 = (select(v4420, 0u, v4421) + v4259);
																													let v4423 = v4234.z + v4422;
																													let v4424 = pool_[v4423 * 4u];
																													let v4425 = pool_[v4423 * 4u + 1u];
																													let v4426 = pool_[v4423 * 4u + 2u];
																													let v4427 = v4234.z + v4419;
																													let v4428 = pool_[v4427 * 4u];
																													let v4429 = pool_[v4427 * 4u + 1u];
																													let v4430 = pool_[v4427 * 4u + 2u];
																													let v4431 = (bitcast<f32>(v4424) - bitcast<f32>(v4428));
																													let v4432 = (bitcast<f32>(v4425) - bitcast<f32>(v4429));
																													let v4433 = (bitcast<f32>(v4426) - bitcast<f32>(v4430));
																													let v4434 = v4413.x * 4u + v4419;
																													let v4435 = pool_[v4434];
																													let v4436 = v4413.x * 4u + v4422;
																													let v4437 = pool_[v4436];
																													let v4438 = ((v4431 * f32(i32((u32(i32((v4435 << 22u)) >> 22u) - u32(i32((v4437 << 22u)) >> 22u))))) + (v4432 * f32(i32((u32(i32((v4435 << 12u)) >> 22u) - u32(i32((v4437 << 12u)) >> 22u))))));
																													let v4439 = ((v4433 * f32(i32((u32(i32((v4435 << 2u)) >> 22u) - u32(i32((v4437 << 2u)) >> 22u))))) + v4438);
																													let v4440 = max(v4417, (select((-v4439), v4439, v4412) / ((((v4431 * v4431) + (v4432 * v4432)) + (v4433 * v4433)) * 512f)));
																													if v4421 {
																														v4416 = v4440;
																														break;
																													}
																													else {
																														v4414 = v4440;
																														v4415 = v4420;
																														continue;
																													}
																												}
																												v4411 = v4416;
																											}
																											let v4441 = ((v4014 * v4339) + ((v4012 * v4337) + (v4013 * v4338)));
																											let v4442 = ((v4018 * v4339) + ((v4015 * v4337) + (v4017 * v4338)));
																											let v4443 = ((v4022 * v4339) + ((v4019 * v4337) + (v4020 * v4338)));
																											let v4444 = (v4410 < 0f);
																											let v4445 = abs(v4410);
																											let v4446 = select(0f, (v4411 * 2f), (!(v4411 <= (v2211 * sqrt(((v4443 * v4443) + ((v4441 * v4441) + (v4442 * v4442))))))));
																											let v4447 = ((v3111 * v4339) + ((v3109 * v4337) + (v3110 * v4338)));
																											let v4448 = select(v4447, (-v4447), v4444);
																											var v4449 = v4251;
																											var v4450 = v4252;
																											var v4451 = v4253;
																											var v4452 = v4254;
																											var v4453 = v4255;
																											var v4454 = v4256;
																											var v4455 = v4257;
																											if ((!(v4445 >= v3107)) | (!(v4448 > 0.85f))) {
																												let v4456 = (v3969 - v4378);
																												let v4457 = (v3970 - v4377);
																												let v4458 = (v3971 - v4376);
																												let v4459 = ((((v4025 * v4456) + (v4029 * v4457)) + (v4033 * v4458)) * v4446);
																												let v4460 = ((((v4024 * v4456) + (v4028 * v4457)) + (v4032 * v4458)) * v4446);
																												let v4461 = ((((v4023 * v4456) + (v4027 * v4457)) + (v4030 * v4458)) * v4446);
																												var v4462 = v4251;
																												var v4463 = v4252;
																												var v4464 = v4253;
																												var v4465 = v4254;
																												var v4466 = v4255;
																												var v4467 = v4256;
																												var v4468 = v4257;
																												if (!((2f - (v4448 * 2f)) < ((v4459 * v4459) + ((v4461 * v4461) + (v4460 * v4460))))) {
																													var v4469 = true;
																													if v4083 {
																														let v4470 = ((v4004 * v4339) + ((v4006 * v4337) + (v4005 * v4338)));
																														let v4471 = select(v4470, (-v4470), v4444);
																														var v4472 = false;
																														if select((!(v4445 >= v4007)), true, (!(v4471 > 0.85f))) {
																															let v4473 = (v4091 - v4378);
																															let v4474 = (v4092 - v4377);
																															let v4475 = (v4093 - v4376);
																															let v4476 = ((((v4025 * v4473) + (v4029 * v4474)) + (v4033 * v4475)) * v4446);
																															let v4477 = ((((v4024 * v4473) + (v4028 * v4474)) + (v4032 * v4475)) * v4446);
																															let v4478 = ((((v4023 * v4473) + (v4027 * v4474)) + (v4030 * v4475)) * v4446);
																															v4472 = (!((2f - (v4471 * 2f)) < ((v4476 * v4476) + ((v4478 * v4478) + (v4477 * v4477)))));
																														}
																														v4469 = v4472;
																													}
																													var v4479 = v4251;
																													var v4480 = v4252;
																													var v4481 = v4253;
																													var v4482 = v4254;
																													var v4483 = v4255;
																													var v4484 = v4256;
																													var v4485 = v4257;
																													if v4469 {
																														var v4486 = true;
																														if v4086 {
																															let v4487 = ((v4000 * v4339) + ((v4002 * v4337) + (v4001 * v4338)));
																															let v4488 = select(v4487, (-v4487), v4444);
																															var v4489 = false;
																															if ((!(v4445 >= v4003)) | (!(v4488 > 0.85f))) {
																																let v4490 = (v4094 - v4378);
																																let v4491 = (v4095 - v4377);
																																let v4492 = (v4096 - v4376);
																																let v4493 = ((((v4025 * v4490) + (v4029 * v4491)) + (v4033 * v4492)) * v4446);
																																let v4494 = ((((v4024 * v4490) + (v4028 * v4491)) + (v4032 * v4492)) * v4446);
																																let v4495 = ((((v4023 * v4490) + (v4027 * v4491)) + (v4030 * v4492)) * v4446);
																																v4489 = (!((2f - (v4488 * 2f)) < ((v4493 * v4493) + ((v4495 * v4495) + (v4494 * v4494)))));
																															}
																															v4486 = v4489;
																														}
																														var v4496 = v4251;
																														var v4497 = v4252;
																														var v4498 = v4253;
																														var v4499 = v4254;
																														var v4500 = v4255;
																														var v4501 = v4256;
																														var v4502 = v4257;
																														if v4486 {
																															let v4503 = (((v4378 * v4378) + (v4377 * v4377)) + (v4376 * v4376));
																															let v4504 = (v4503 > 1e-24f);
																															v4496 = v4503;
																															v4497 = select(v4337, v4378, v4504);
																															v4498 = select(v4338, v4377, v4504);
																															v4499 = select(v4339, v4376, v4504);
																															v4500 = true;
																															v4501 = v4258;
																															v4502 = ((v4410 * v4410) < (v4503 * 0.9999f));
																														}
																														v4479 = v4496;
																														v4480 = v4497;
																														v4481 = v4498;
																														v4482 = v4499;
																														v4483 = v4500;
																														v4484 = v4501;
																														v4485 = v4502;
																													}
																													v4462 = v4479;
																													v4463 = v4480;
																													v4464 = v4481;
																													v4465 = v4482;
																													v4466 = v4483;
																													v4467 = v4484;
																													v4468 = v4485;
																												}
																												v4449 = v4462;
																												v4450 = v4463;
																												v4451 = v4464;
																												v4452 = v4465;
																												v4453 = v4466;
																												v4454 = v4467;
																												v4455 = v4468;
																											}
																											v4403 = v4449;
																											v4404 = v4450;
																											v4405 = v4451;
																											v4406 = v4452;
																											v4407 = v4453;
																											v4408 = v4454;
																											v4409 = v4455;
																										}
																										v4395 = v4403;
																										v4396 = v4404;
																										v4397 = v4405;
																										v4398 = v4406;
																										v4399 = v4407;
																										v4400 = v4408;
																										v4401 = v4409;
																									}
																									v4387 = v4395;
																									v4388 = v4396;
																									v4389 = v4397;
																									v4390 = v4398;
																									v4391 = v4399;
																									v4392 = v4400;
																									v4393 = v4401;
																								}
																								v4380 = v4387;
																								v4381 = v4388;
																								v4382 = v4389;
																								v4383 = v4390;
																								v4384 = v4391;
																								v4385 = v4392;
																								v4386 = v4393;
																							}
																							v4342 = v4380;
																							v4343 = v4381;
																							v4344 = v4382;
																							v4345 = v4383;
																							v4346 = v4384;
																							v4347 = v4385;
																							v4348 = v4386;
																						}
																						v4308 = v4342;
																						v4309 = v4343;
																						v4310 = v4344;
																						v4311 = v4345;
																						v4312 = v4346;
																						v4313 = v4347;
																						v4314 = v4348;
																					}
																					v4298 = v4308;
																					v4299 = v4309;
																					v4300 = v4310;
																					v4301 = v4311;
																					v4302 = v4312;
																					v4303 = v4313;
																					v4304 = v4314;
																				}
																				v4289 = v4298;
																				v4290 = v4299;
																				v4291 = v4300;
																				v4292 = v4301;
																				v4293 = v4302;
																				v4294 = v4303;
																				v4295 = v4304;
																			}
																			v4280 = v4295;
																			v4281 = v4294;
																			v4282 = v4293;
																			v4283 = v4292;
																			v4284 = v4291;
																			v4285 = v4290;
																			v4286 = v4289;
																		}
																		let v4505 = (v4250 + 1u);
																		if (v4505 == v4138) {
																			v4243 = v4280;
																			v4244 = v4281;
																			v4245 = v4282;
																			v4246 = v4283;
																			v4247 = v4284;
																			v4248 = v4285;
																			v4249 = v4286;
																			break;
																		}
																		else {
																			v4235 = v4505;
																			v4236 = v4286;
																			v4237 = v4285;
																			v4238 = v4284;
																			v4239 = v4283;
																			v4240 = v4282;
																			v4241 = v4281;
																			v4242 = v4280;
																			continue;
																		}
																	}
																	v4225 = true;
																	v4226 = v4249;
																	v4227 = v4248;
																	v4228 = v4247;
																	v4229 = v4246;
																	v4230 = v4245;
																	v4231 = v4244;
																	v4232 = v4243;
																}
																v4216 = v4232;
																v4217 = v4231;
																v4218 = v4230;
																v4219 = v4229;
																v4220 = v4228;
																v4221 = v4227;
																v4222 = v4226;
																v4223 = v4225;
																v4224 = v4135;
															}
															let v4506 = (!v4216);
															var v4507 = u32();
															var v4508 = u32();
															var v4509 = f32();
															var v4510 = true;
															if (v4136 != 0u) {
																let v4511 = (v4136 + 4294967295u);
																let v4512 = stack[v4511 * 2u];
																let v4513 = stack[v4511 * 2u + 1u];
																v4507 = v4511;
																v4508 = v4512;
																v4509 = bitcast<f32>(v4513);
																v4510 = false;
															}
															if v4510 {
																v4109 = v4216;
																v4110 = v4217;
																v4111 = v4218;
																v4112 = v4219;
																v4113 = v4220;
																v4114 = v4221;
																v4115 = v4222;
																v4116 = v4223;
																v4117 = v4224;
																v4118 = v4506;
																break;
															}
															else {
																v4097 = v4216;
																v4098 = v4217;
																v4099 = v4218;
																v4100 = v4219;
																v4101 = v4220;
																v4102 = v4221;
																v4103 = v4222;
																v4104 = v4223;
																v4105 = v4509;
																v4106 = v4508;
																v4107 = v4224;
																v4108 = v4507;
																continue;
															}
														}
														let v4514 = select(select(max(sqrt(v4117), v2195), v2195, v4116), sqrt(v4115), v4111);
														let v4515 = inverseSqrt((((v4112 * v4112) + ((v4113 * v4113) + (v4114 * v4114))) + 1e-30f));
														let v4516 = (v4114 * v4515);
														let v4517 = (v4113 * v4515);
														let v4518 = (v4112 * v4515);
														var v4519 = v4010;
														var v4520 = u32();
														var v4521 = v4008;
														var v4522 = f32();
														var v4523 = f32();
														var v4524 = f32();
														var v4525 = f32();
														var v4526 = v3999;
														var v4527 = v3998;
														var v4528 = v3997;
														var v4529 = v3996;
														var v4530 = v3995;
														var v4531 = true;
														if (v4514 < v2195) {
															var v4532 = true;
															if (v2212 & v4109) {
																let v4533 = colliders_[v2774];
																let v4534 = v4533.z + v3966;
																let v4535 = pool_[v4534 * 4u];
																let v4536 = bitcast<f32>(v4535);
																let v4537 = pool_[v4534 * 4u + 1u];
																let v4538 = bitcast<f32>(v4537);
																let v4539 = pool_[v4534 * 4u + 2u];
																let v4540 = bitcast<f32>(v4539);
																let v4541 = pool_[v4534 * 4u + 4u];
																let v4542 = pool_[v4534 * 4u + 5u];
																let v4543 = pool_[v4534 * 4u + 6u];
																let v4544 = (bitcast<f32>(v4541) - v4536);
																let v4545 = (bitcast<f32>(v4542) - v4538);
																let v4546 = (bitcast<f32>(v4543) - v4540);
																let v4547 = pool_[v4534 * 4u + 8u];
																let v4548 = pool_[v4534 * 4u + 9u];
																let v4549 = pool_[v4534 * 4u + 10u];
																let v4550 = (bitcast<f32>(v4547) - v4536);
																let v4551 = (bitcast<f32>(v4548) - v4538);
																let v4552 = (bitcast<f32>(v4549) - v4540);
																let v4553 = (((v4040 * ((v4544 * v4551) - (v4545 * v4550))) + ((v4038 * ((v4545 * v4552) - (v4546 * v4551))) + (v4039 * ((v4546 * v4550) - (v4544 * v4552))))) < 0f);
																let v4554 = colliders_[v2774 + 1u];
																var v4555 = 0f;
																var v4556 = 0u;
																var v4557 = f32();
																loop {
																	let v4558 = v4555;
																	let v4559 = v4556;
																	let v4560 = (v4559 + v3966);
																	let v4561 = (v4559 + 1u);
																	let v4562 = (v4561 == 3u);
																	let v4563 = (select(v4561, 0u, v4562) + v3966);
																	let v4564 = v4533.z + v4563;
																	let v4565 = pool_[v4564 * 4u];
																	let v4566 = pool_[v4564 * 4u + 1u];
																	let v4567 = pool_[v4564 * 4u + 2u];
																	let v4568 = v4533.z + v4560;
																	let v4569 = pool_[v4568 * 4u];
																	let v4570 = pool_[v4568 * 4u + 1u];
																	let v4571 = pool_[v4568 * 4u + 2u];
																	let v4572 = (bitcast<f32>(v4565) - bitcast<f32>(v4569));
																	let v4573 = (bitcast<f32>(v4566) - bitcast<f32>(v4570));
																	let v4574 = (bitcast<f32>(v4567) - bitcast<f32>(v4571));
																	let v4575 = v4554.x * 4u + v4560;
																	let v4576 = pool_[v4575];
																	let v4577 = v4554.x * 4u + v4563;
																	let v4578 = pool_[v4577];
																	let v4579 = ((v4572 * f32(i32((u32(i32((v4576 << 22u)) >> 22u) - u32(i32((v4578 << 22u)) >> 22u))))) + (v4573 * f32(i32((u32(i32((v4576 << 12u)) >> 22u) - u32(i32((v4578 << 12u)) >> 22u))))));
																	let v4580 = ((v4574 * f32(i32((u32(i32((v4576 << 2u)) >> 22u) - u32(i32((v4578 << 2u)) >> 22u))))) + v4579);
																	let v4581 = max(v4558, (select(v4580, (-v4580), v4553) / ((((v4572 * v4572) + (v4573 * v4573)) + (v4574 * v4574)) * 512f)));
																	if v4562 {
																		v4557 = v4581;
																		break;
																	}
																	else {
																		v4555 = v4581;
																		v4556 = v4561;
																		continue;
																	}
																}
																let v4582 = (v4557 / sqrt((((v4038 * v4038) + (v4039 * v4039)) + (v4040 * v4040))));
																let v4583 = select(0f, (-sqrt(v4582)), ((v2213 * v4582) > 0.25f));
																let v4584 = (v3109 * v4583);
																let v4585 = (v3110 * v4583);
																let v4586 = (v3111 * v4583);
																var v4587 = true;
																if (!(((v4586 * v4586) + ((v4584 * v4584) + (v4585 * v4585))) > 0f)) {
																	let v4588 = (v4514 * 0.25f);
																	let v4589 = (v4514 - v4588);
																	let v4590 = (v2818 - (v4589 * v4516));
																	let v4591 = (v2819 - (v4589 * v4517));
																	let v4592 = (v2820 - (v4589 * v4518));
																	let v4593 = (v4588 * 0.95f);
																	let v4594 = ((v4030 * v4592) + ((v4023 * v4590) + (v4027 * v4591)));
																	let v4595 = ((v4032 * v4592) + ((v4024 * v4590) + (v4028 * v4591)));
																	let v4596 = ((v4033 * v4592) + ((v4025 * v4590) + (v4029 * v4591)));
																	let v4597 = (v4037 * max(max((v4056 - v4596), ((v4596 - v4063) + 0f)), 0f));
																	let v4598 = (v4034 * max(max((v4052 - v4594), ((v4594 - v4059) + 0f)), 0f));
																	let v4599 = (v4035 * max(max((v4054 - v4595), ((v4595 - v4061) + 0f)), 0f));
																	var v4600 = false;
																	var v4601 = (v4593 * v4593);
																	var v4602 = false;
																	var v4603 = ((v4597 * v4597) + ((v4598 * v4598) + (v4599 * v4599)));
																	var v4604 = v4065;
																	var v4605 = 3e+38f;
																	var v4606 = 0u;
																	var v4607 = bool();
																	var v4608 = f32();
																	var v4609 = bool();
																	var v4610 = f32();
																	loop {
																		let v4611 = v4600;
																		let v4612 = v4601;
																		let v4613 = v4602;
																		let v4614 = v4603;
																		let v4615 = v4604;
																		let v4616 = v4605;
																		let v4617 = v4606;
																		let v4618 = (v4614 < v4612);
																		let v4619 = (v4615 & 7u);
																		var v4620 = v4614;
																		var v4621 = v4615;
																		var v4622 = v4616;
																		var v4623 = v4617;
																		var v4624 = v4618;
																		var v4625 = v4619;
																		if (v4618 & (v4619 == 0u)) {
																			var v4626 = v4617;
																			var v4627 = v4616;
																			var v4628 = v4615;
																			var v4629 = f32();
																			var v4630 = u32();
																			var v4631 = bool();
																			var v4632 = u32();
																			var v4633 = u32();
																			var v4634 = f32();
																			loop {
																				let v4635 = v4626;
																				let v4636 = v4627;
																				let v4637 = v4628;
																				let v4638 = v4050.x + (v4637 >> 3u) * 2u;
																				let v4639 = pool_[v4638 * 4u];
																				let v4640 = pool_[v4638 * 4u + 1u];
																				let v4641 = pool_[v4638 * 4u + 2u];
																				let v4642 = pool_[v4638 * 4u + 3u];
																				let v4643 = pool_[v4638 * 4u + 4u];
																				let v4644 = pool_[v4638 * 4u + 5u];
																				let v4645 = pool_[v4638 * 4u + 6u];
																				let v4646 = pool_[v4638 * 4u + 7u];
																				let v4647 = (v4646 | (v4642 << 3u));
																				let v4648 = (v4034 * max(max((bitcast<f32>(v4639) - v4594), ((v4594 - bitcast<f32>(v4643)) + 0f)), 0f));
																				let v4649 = (v4035 * max(max((bitcast<f32>(v4640) - v4595), ((v4595 - bitcast<f32>(v4644)) + 0f)), 0f));
																				let v4650 = (v4037 * max(max((bitcast<f32>(v4641) - v4596), ((v4596 - bitcast<f32>(v4645)) + 0f)), 0f));
																				let v4651 = (((v4648 * v4648) + (v4649 * v4649)) + (v4650 * v4650));
																				let v4652 = pool_[v4638 * 4u + 8u];
																				let v4653 = pool_[v4638 * 4u + 9u];
																				let v4654 = pool_[v4638 * 4u + 10u];
																				let v4655 = pool_[v4638 * 4u + 11u];
																				let v4656 = pool_[v4638 * 4u + 12u];
																				let v4657 = pool_[v4638 * 4u + 13u];
																				let v4658 = pool_[v4638 * 4u + 14u];
																				let v4659 = pool_[v4638 * 4u + 15u];
																				let v4660 = (v4659 | (v4655 << 3u));
																				let v4661 = (v4034 * max(max((bitcast<f32>(v4652) - v4594), ((v4594 - bitcast<f32>(v4656)) + 0f)), 0f));
																				let v4662 = (v4035 * max(max((bitcast<f32>(v4653) - v4595), ((v4595 - bitcast<f32>(v4657)) + 0f)), 0f));
																				let v4663 = (v4037 * max(max((bitcast<f32>(v4654) - v4596), ((v4596 - bitcast<f32>(v4658)) + 0f)), 0f));
																				let v4664 = (((v4661 * v4661) + (v4662 * v4662)) + (v4663 * v4663));
																				let v4665 = (v4651 <= v4664);
																				let v4666 = select(v4651, v4664, v4665);
																				let v4667 = select(v4660, v4647, v4665);
																				let v4668 = select(v4664, v4651, v4665);
																				var v4669 = f32();
																				var v4670 = true;
																				if (!(v4666 < v4612)) {
																					v4669 = min(v4666, v4636);
																					v4670 = false;
																				}
																				var v4671 = v4669;
																				var v4672 = v4635;
																				if v4670 {
																					stack[v4635 * 2u] = select(v4647, v4660, v4665);
																					stack[v4635 * 2u + 1u] = bitcast<u32>(v4666);
																					v4671 = v4636;
																					v4672 = (v4635 + 1u);
																				}
																				let v4673 = (v4668 < v4612);
																				let v4674 = (v4667 & 7u);
																				if (!(v4673 & (v4674 == 0u))) {
																					v4629 = v4671;
																					v4630 = v4672;
																					v4631 = v4673;
																					v4632 = v4674;
																					v4633 = v4667;
																					v4634 = v4668;
																					break;
																				}
																				else {
																					v4626 = v4672;
																					v4627 = v4671;
																					v4628 = v4667;
																					continue;
																				}
																			}
																			v4620 = v4634;
																			v4621 = v4633;
																			v4622 = v4629;
																			v4623 = v4630;
																			v4624 = v4631;
																			v4625 = v4632;
																		}
																		var v4675 = f32();
																		var v4676 = true;
																		if (!v4624) {
																			v4675 = min(v4620, v4622);
																			v4676 = false;
																		}
																		var v4677 = v4611;
																		var v4678 = v4612;
																		var v4679 = v4613;
																		var v4680 = v4675;
																		if v4676 {
																			var v4681 = v4613;
																			var v4682 = v4612;
																			var v4683 = v4611;
																			if (v4625 != 0u) {
																				let v4684 = (v4621 >> 3u);
																				var v4685 = 0u;
																				var v4686 = v4612;
																				var v4687 = v4611;
																				var v4688 = bool();
																				var v4689 = f32();
																				loop {
																					let v4690 = v4685;
																					let v4691 = v4686;
																					let v4692 = v4687;
																					let v4693 = v4533.z + u32(i32(((v4690 + v4684) * 48u)) >> 4u);
																					let v4694 = pool_[v4693 * 4u];
																					let v4695 = pool_[v4693 * 4u + 1u];
																					let v4696 = pool_[v4693 * 4u + 2u];
																					let v4697 = (bitcast<f32>(v4694) - v4594);
																					let v4698 = (bitcast<f32>(v4695) - v4595);
																					let v4699 = (bitcast<f32>(v4696) - v4596);
																					let v4700 = pool_[v4693 * 4u + 4u];
																					let v4701 = pool_[v4693 * 4u + 5u];
																					let v4702 = pool_[v4693 * 4u + 6u];
																					let v4703 = (bitcast<f32>(v4700) - v4594);
																					let v4704 = (bitcast<f32>(v4701) - v4595);
																					let v4705 = (bitcast<f32>(v4702) - v4596);
																					let v4706 = pool_[v4693 * 4u + 8u];
																					let v4707 = pool_[v4693 * 4u + 9u];
																					let v4708 = pool_[v4693 * 4u + 10u];
																					let v4709 = (bitcast<f32>(v4706) - v4594);
																					let v4710 = (bitcast<f32>(v4707) - v4595);
																					let v4711 = (bitcast<f32>(v4708) - v4596);
																					let v4712 = (v4034 * max(max(min(min(v4697, v4703), v4709), (0f - max(max(v4697, v4703), v4709))), 0f));
																					let v4713 = (v4035 * max(max(min(min(v4698, v4704), v4710), (0f - max(max(v4698, v4704), v4710))), 0f));
																					let v4714 = (v4037 * max(max(min(min(v4699, v4705), v4711), (0f - max(max(v4699, v4705), v4711))), 0f));
																					var v4715 = v4692;
																					var v4716 = v4691;
																					if (!((((v4712 * v4712) + (v4713 * v4713)) + (v4714 * v4714)) >= v4691)) {
																						let v4717 = (((v4012 * v4697) + (v4015 * v4698)) + (v4019 * v4699));
																						let v4718 = (((v4013 * v4697) + (v4017 * v4698)) + (v4020 * v4699));
																						let v4719 = (((v4014 * v4697) + (v4018 * v4698)) + (v4022 * v4699));
																						let v4720 = (((v4012 * v4703) + (v4015 * v4704)) + (v4019 * v4705));
																						let v4721 = (((v4013 * v4703) + (v4017 * v4704)) + (v4020 * v4705));
																						let v4722 = (((v4014 * v4703) + (v4018 * v4704)) + (v4022 * v4705));
																						let v4723 = (((v4012 * v4709) + (v4015 * v4710)) + (v4019 * v4711));
																						let v4724 = (((v4013 * v4709) + (v4017 * v4710)) + (v4020 * v4711));
																						let v4725 = (((v4014 * v4709) + (v4018 * v4710)) + (v4022 * v4711));
																						let v4726 = (v4720 - v4717);
																						let v4727 = (v4721 - v4718);
																						let v4728 = (v4722 - v4719);
																						let v4729 = (v4723 - v4720);
																						let v4730 = (v4724 - v4721);
																						let v4731 = (v4725 - v4722);
																						let v4732 = (v4717 - v4723);
																						let v4733 = (v4718 - v4724);
																						let v4734 = (v4719 - v4725);
																						let v4735 = ((v4727 * v4731) - (v4728 * v4730));
																						let v4736 = ((v4728 * v4729) - (v4726 * v4731));
																						let v4737 = ((v4726 * v4730) - (v4727 * v4729));
																						let v4738 = inverseSqrt((((v4737 * v4737) + ((v4735 * v4735) + (v4736 * v4736))) + 1e-30f));
																						let v4739 = (v4735 * v4738);
																						let v4740 = (v4736 * v4738);
																						let v4741 = (v4737 * v4738);
																						let v4742 = ((v4719 * v4741) + ((v4717 * v4739) + (v4718 * v4740)));
																						let v4743 = (-v4742);
																						var v4744 = v4691;
																						var v4745 = v4692;
																						if (!((v4742 * v4742) >= v4691)) {
																							let v4746 = ((((((v4717 * v4727) - (v4718 * v4726)) * v4741) + ((((v4718 * v4728) - (v4719 * v4727)) * v4739) + (((v4719 * v4726) - (v4717 * v4728)) * v4740))) > 0f) & (((((v4720 * v4730) - (v4721 * v4729)) * v4741) + ((((v4721 * v4731) - (v4722 * v4730)) * v4739) + (((v4722 * v4729) - (v4720 * v4731)) * v4740))) > 0f));
																							let v4747 = ((((((v4723 * v4733) - (v4724 * v4732)) * v4741) + ((((v4724 * v4734) - (v4725 * v4733)) * v4739) + (((v4725 * v4732) - (v4723 * v4734)) * v4740))) > 0f) & v4746);
																							var v4748 = f32();
																							var v4749 = f32();
																							var v4750 = f32();
																							var v4751 = false;
																							var v4752 = true;
																							if (!v4747) {
																								let v4753 = min(max(((-((v4719 * v4728) + ((v4717 * v4726) + (v4718 * v4727)))) / ((v4728 * v4728) + ((v4726 * v4726) + (v4727 * v4727)))), 0f), 1f);
																								let v4754 = (v4717 + (v4726 * v4753));
																								let v4755 = (v4718 + (v4727 * v4753));
																								let v4756 = (v4719 + (v4728 * v4753));
																								let v4757 = min(max(((-((v4722 * v4731) + ((v4720 * v4729) + (v4721 * v4730)))) / ((v4731 * v4731) + ((v4729 * v4729) + (v4730 * v4730)))), 0f), 1f);
																								let v4758 = (v4720 + (v4729 * v4757));
																								let v4759 = (v4721 + (v4730 * v4757));
																								let v4760 = (v4722 + (v4731 * v4757));
																								let v4761 = (((v4756 * v4756) + ((v4754 * v4754) + (v4755 * v4755))) < ((v4760 * v4760) + ((v4758 * v4758) + (v4759 * v4759))));
																								let v4762 = select(v4758, v4754, v4761);
																								let v4763 = select(v4759, v4755, v4761);
																								let v4764 = select(v4760, v4756, v4761);
																								let v4765 = min(max(((-((v4725 * v4734) + ((v4723 * v4732) + (v4724 * v4733)))) / ((v4734 * v4734) + ((v4732 * v4732) + (v4733 * v4733)))), 0f), 1f);
																								let v4766 = (v4723 + (v4732 * v4765));
																								let v4767 = (v4724 + (v4733 * v4765));
																								let v4768 = (v4725 + (v4734 * v4765));
																								let v4769 = (((v4764 * v4764) + ((v4762 * v4762) + (v4763 * v4763))) < ((v4768 * v4768) + ((v4766 * v4766) + (v4767 * v4767))));
																								let v4770 = select(v4766, v4762, v4769);
																								let v4771 = select(v4767, v4763, v4769);
																								let v4772 = select(v4768, v4764, v4769);
																								v4748 = (-v4772);
																								v4749 = (-v4771);
																								v4750 = (-v4770);
																								v4751 = (((v4772 * v4772) + ((v4770 * v4770) + (v4771 * v4771))) < v4691);
																								v4752 = false;
																							}
																							var v4773 = v4748;
																							var v4774 = v4749;
																							var v4775 = v4750;
																							var v4776 = v4751;
																							if v4752 {
																								v4773 = (v4741 * v4743);
																								v4774 = (v4740 * v4743);
																								v4775 = (v4739 * v4743);
																								v4776 = true;
																							}
																							var v4777 = v4691;
																							var v4778 = v4692;
																							if v4776 {
																								v4777 = (((v4775 * v4775) + (v4774 * v4774)) + (v4773 * v4773));
																								v4778 = true;
																							}
																							v4744 = v4777;
																							v4745 = v4778;
																						}
																						v4715 = v4745;
																						v4716 = v4744;
																					}
																					let v4779 = (v4690 + 1u);
																					if (v4779 == v4625) {
																						v4688 = v4715;
																						v4689 = v4716;
																						break;
																					}
																					else {
																						v4685 = v4779;
																						v4686 = v4716;
																						v4687 = v4715;
																						continue;
																					}
																				}
																				v4681 = true;
																				v4682 = v4689;
																				v4683 = v4688;
																			}
																			v4677 = v4683;
																			v4678 = v4682;
																			v4679 = v4681;
																			v4680 = v4622;
																		}
																		var v4780 = u32();
																		var v4781 = u32();
																		var v4782 = f32();
																		var v4783 = true;
																		if (v4623 != 0u) {
																			let v4784 = (v4623 + 4294967295u);
																			let v4785 = stack[v4784 * 2u];
																			let v4786 = stack[v4784 * 2u + 1u];
																			v4780 = v4784;
																			v4781 = v4785;
																			v4782 = bitcast<f32>(v4786);
																			v4783 = false;
																		}
																		if v4783 {
																			v4607 = v4677;
																			v4608 = v4678;
																			v4609 = v4679;
																			v4610 = v4680;
																			break;
																		}
																		else {
																			v4600 = v4677;
																			v4601 = v4678;
																			v4602 = v4679;
																			v4603 = v4782;
																			v4604 = v4781;
																			v4605 = v4680;
																			v4606 = v4780;
																			continue;
																		}
																	}
																	v4587 = (!(select(select(max(sqrt(v4610), v4593), v4593, v4609), sqrt(v4608), v4607) < v4593));
																}
																v4532 = v4587;
															}
															var v4787 = v3995;
															var v4788 = v3996;
															var v4789 = v3997;
															var v4790 = v3998;
															var v4791 = v3999;
															var v4792 = v4008;
															var v4793 = v4010;
															if v4532 {
																var v4794 = u32();
																var v4795 = u32();
																var v4796 = f32();
																var v4797 = f32();
																var v4798 = f32();
																var v4799 = f32();
																var v4800 = f32();
																var v4801 = f32();
																var v4802 = f32();
																var v4803 = u32();
																var v4804 = false;
																var v4805 = true;
																if v2198 {
																	let v4806 = colliders_[v2774 + 17u];
																	let v4807 = bitcast<f32>(v4806.z);
																	let v4808 = bitcast<f32>(v4806.w);
																	let v4809 = colliders_[v2774 + 18u];
																	let v4810 = bitcast<f32>(v4809.x);
																	let v4811 = bitcast<f32>(v4809.y);
																	let v4812 = bitcast<f32>(v4809.z);
																	let v4813 = bitcast<f32>(v4809.w);
																	let v4814 = colliders_[v2774 + 19u];
																	let v4815 = bitcast<f32>(v4814.x);
																	let v4816 = bitcast<f32>(v4814.y);
																	let v4817 = bitcast<f32>(v4814.z);
																	let v4818 = (((v4516 * v4807) + (v4517 * v4811)) + (v4518 * v4815));
																	let v4819 = (((v4516 * v4808) + (v4517 * v4812)) + (v4518 * v4816));
																	let v4820 = (((v4516 * v4810) + (v4517 * v4813)) + (v4518 * v4817));
																	let v4821 = (((v4807 * 0f) + (v4811 * 0f)) + (v4815 * 0f));
																	let v4822 = (((v4808 * 0f) + (v4812 * 0f)) + (v4816 * 0f));
																	let v4823 = (((v4810 * 0f) + (v4813 * 0f)) + (v4817 * 0f));
																	var v4824 = 0u;
																	var v4825 = true;
																	if (v4010 != 0u) {
																		let v4826 = (v4514 * v4818);
																		let v4827 = (v4514 * v4819);
																		let v4828 = (v4514 * v4820);
																		var v4829 = 0u;
																		var v4830 = bool();
																		var v4831 = u32();
																		loop {
																			let v4832 = v4829;
																			let v4833 = v4832 * 2u;
																			let v4834 = stack[v4833 * 4u + 67u];
																			let v4835 = bitcast<f32>(v4834);
																			var v4836 = u32();
																			var v4837 = true;
																			var v4838 = v4832;
																			var v4839 = true;
																			if (v4835 <= v4514) {
																				let v4840 = stack[v4833 * 4u + 64u];
																				let v4841 = stack[v4833 * 4u + 65u];
																				let v4842 = stack[v4833 * 4u + 66u];
																				var v4843 = u32();
																				var v4844 = false;
																				var v4845 = true;
																				if (!((v4835 - ((v4828 * bitcast<f32>(v4842)) + ((v4826 * bitcast<f32>(v4840)) + (v4827 * bitcast<f32>(v4841))))) <= (abs(v4835) * 0.3f))) {
																					let v4846 = (v4832 + 1u);
																					v4843 = v4846;
																					v4844 = true;
																					v4845 = (v4846 == v4010);
																				}
																				v4836 = v4843;
																				v4837 = v4844;
																				v4838 = v4010;
																				v4839 = v4845;
																			}
																			if v4839 {
																				v4830 = v4837;
																				v4831 = v4838;
																				break;
																			}
																			else {
																				v4829 = v4836;
																				continue;
																			}
																		}
																		v4824 = v4831;
																		v4825 = v4830;
																	}
																	var v4847 = v4010;
																	var v4848 = u32();
																	var v4849 = f32();
																	var v4850 = f32();
																	var v4851 = f32();
																	var v4852 = f32();
																	var v4853 = f32();
																	var v4854 = f32();
																	var v4855 = f32();
																	var v4856 = u32();
																	var v4857 = false;
																	if v4825 {
																		var v4858 = v4824;
																		var v4859 = v2773;
																		var v4860 = v4823;
																		var v4861 = v4822;
																		var v4862 = v4821;
																		var v4863 = v4514;
																		var v4864 = v4820;
																		var v4865 = v4819;
																		var v4866 = v4818;
																		if (v4824 < v4010) {
																			let v4867 = (abs(v4514) * 0.3f);
																			var v4868 = v4824;
																			var v4869 = v4824;
																			var v4870 = v2773;
																			var v4871 = v4823;
																			var v4872 = v4822;
																			var v4873 = v4821;
																			var v4874 = v4514;
																			var v4875 = v4820;
																			var v4876 = v4819;
																			var v4877 = v4818;
																			var v4878 = f32();
																			var v4879 = f32();
																			var v4880 = f32();
																			var v4881 = f32();
																			var v4882 = f32();
																			var v4883 = f32();
																			var v4884 = f32();
																			var v4885 = u32();
																			var v4886 = u32();
																			loop {
																				let v4887 = v4868;
																				let v4888 = v4869;
																				let v4889 = v4870;
																				let v4890 = v4871;
																				let v4891 = v4872;
																				let v4892 = v4873;
																				let v4893 = v4874;
																				let v4894 = v4875;
																				let v4895 = v4876;
																				let v4896 = v4877;
																				let v4897 = v4887 * 2u;
																				let v4898 = stack[v4897 * 4u + 64u];
																				let v4899 = bitcast<f32>(v4898);
																				let v4900 = stack[v4897 * 4u + 65u];
																				let v4901 = bitcast<f32>(v4900);
																				let v4902 = stack[v4897 * 4u + 66u];
																				let v4903 = bitcast<f32>(v4902);
																				let v4904 = stack[v4897 * 4u + 67u];
																				let v4905 = bitcast<f32>(v4904);
																				var v4906 = v4896;
																				var v4907 = v4895;
																				var v4908 = v4894;
																				var v4909 = v4893;
																				var v4910 = v4892;
																				var v4911 = v4891;
																				var v4912 = v4890;
																				var v4913 = v4889;
																				var v4914 = v4888;
																				if (!((v4514 - ((v4820 * (v4903 * v4905)) + ((v4818 * (v4899 * v4905)) + (v4819 * (v4901 * v4905))))) <= v4867)) {
																					let v4915 = stack[v4897 * 4u + 71u];
																					let v4916 = stack[v4897 * 4u + 70u];
																					let v4917 = stack[v4897 * 4u + 69u];
																					let v4918 = stack[v4897 * 4u + 68u];
																					let v4919 = v4888 * 2u;
																					stack[v4919 * 4u + 64u] = bitcast<u32>(v4896);
																					stack[v4919 * 4u + 65u] = bitcast<u32>(v4895);
																					stack[v4919 * 4u + 66u] = bitcast<u32>(v4894);
																					stack[v4919 * 4u + 67u] = bitcast<u32>(v4893);
																					stack[v4919 * 4u + 68u] = bitcast<u32>(v4892);
																					stack[v4919 * 4u + 69u] = bitcast<u32>(v4891);
																					stack[v4919 * 4u + 70u] = bitcast<u32>(v4890);
																					stack[v4919 * 4u + 71u] = v4889;
																					v4906 = v4899;
																					v4907 = v4901;
																					v4908 = v4903;
																					v4909 = v4905;
																					v4910 = bitcast<f32>(v4918);
																					v4911 = bitcast<f32>(v4917);
																					v4912 = bitcast<f32>(v4916);
																					v4913 = v4915;
																					v4914 = (v4888 + 1u);
																				}
																				let v4920 = (v4887 + 1u);
																				if (v4920 == v4010) {
																					v4878 = v4906;
																					v4879 = v4907;
																					v4880 = v4908;
																					v4881 = v4909;
																					v4882 = v4910;
																					v4883 = v4911;
																					v4884 = v4912;
																					v4885 = v4913;
																					v4886 = v4914;
																					break;
																				}
																				else {
																					v4868 = v4920;
																					v4869 = v4914;
																					v4870 = v4913;
																					v4871 = v4912;
																					v4872 = v4911;
																					v4873 = v4910;
																					v4874 = v4909;
																					v4875 = v4908;
																					v4876 = v4907;
																					v4877 = v4906;
																					continue;
																				}
																			}
																			v4858 = v4886;
																			v4859 = v4885;
																			v4860 = v4884;
																			v4861 = v4883;
																			v4862 = v4882;
																			v4863 = v4881;
																			v4864 = v4880;
																			v4865 = v4879;
																			v4866 = v4878;
																		}
																		v4847 = v4858;
																		v4848 = v4859;
																		v4849 = v4860;
																		v4850 = v4861;
																		v4851 = v4862;
																		v4852 = v4863;
																		v4853 = v4864;
																		v4854 = v4865;
																		v4855 = v4866;
																		v4856 = v4858;
																		v4857 = (v4858 < 4u);
																	}
																	v4794 = v4847;
																	v4795 = v4848;
																	v4796 = v4849;
																	v4797 = v4850;
																	v4798 = v4851;
																	v4799 = v4852;
																	v4800 = v4853;
																	v4801 = v4854;
																	v4802 = v4855;
																	v4803 = v4856;
																	v4804 = v4857;
																	v4805 = false;
																}
																var v4921 = v4794;
																var v4922 = v4008;
																var v4923 = v3999;
																var v4924 = v3998;
																var v4925 = v3997;
																var v4926 = v3996;
																var v4927 = v3995;
																var v4928 = v4795;
																var v4929 = v4796;
																var v4930 = v4797;
																var v4931 = v4798;
																var v4932 = v4799;
																var v4933 = v4800;
																var v4934 = v4801;
																var v4935 = v4802;
																var v4936 = v4803;
																var v4937 = v4804;
																if v4805 {
																	let v4938 = colliders_[v2774 + 1u];
																	let v4939 = (v4110 * 3u);
																	let v4940 = v4938.x * 4u + v4939;
																	let v4941 = pool_[v4940];
																	let v4942 = pool_[v4940 + 1u];
																	let v4943 = pool_[v4940 + 2u];
																	let v4944 = ((v4942 | v4941) | v4943);
																	var v4945 = v4518;
																	var v4946 = v4517;
																	var v4947 = v4516;
																	var v4948 = v4514;
																	var v4949 = v4008;
																	var v4950 = v3999;
																	var v4951 = v3998;
																	var v4952 = v3997;
																	var v4953 = v3996;
																	var v4954 = v3995;
																	if ((v4944 & 1073741823u) != 0u) {
																		let v4955 = colliders_[v2774];
																		let v4956 = (v2820 - (v4514 * v4518));
																		let v4957 = (v2819 - (v4514 * v4517));
																		let v4958 = (v2818 - (v4514 * v4516));
																		let v4959 = v4955.z + v4939;
																		let v4960 = pool_[v4959 * 4u];
																		let v4961 = bitcast<f32>(v4960);
																		let v4962 = pool_[v4959 * 4u + 1u];
																		let v4963 = bitcast<f32>(v4962);
																		let v4964 = pool_[v4959 * 4u + 2u];
																		let v4965 = bitcast<f32>(v4964);
																		let v4966 = ((((v4012 * v4961) + (v4015 * v4963)) + (v4019 * v4965)) - v4958);
																		let v4967 = ((((v4013 * v4961) + (v4017 * v4963)) + (v4020 * v4965)) - v4957);
																		let v4968 = ((((v4014 * v4961) + (v4018 * v4963)) + (v4022 * v4965)) - v4956);
																		let v4969 = pool_[v4959 * 4u + 4u];
																		let v4970 = bitcast<f32>(v4969);
																		let v4971 = pool_[v4959 * 4u + 5u];
																		let v4972 = bitcast<f32>(v4971);
																		let v4973 = pool_[v4959 * 4u + 6u];
																		let v4974 = bitcast<f32>(v4973);
																		let v4975 = ((((v4012 * v4970) + (v4015 * v4972)) + (v4019 * v4974)) - v4958);
																		let v4976 = ((((v4013 * v4970) + (v4017 * v4972)) + (v4020 * v4974)) - v4957);
																		let v4977 = ((((v4014 * v4970) + (v4018 * v4972)) + (v4022 * v4974)) - v4956);
																		let v4978 = pool_[v4959 * 4u + 8u];
																		let v4979 = bitcast<f32>(v4978);
																		let v4980 = pool_[v4959 * 4u + 9u];
																		let v4981 = bitcast<f32>(v4980);
																		let v4982 = pool_[v4959 * 4u + 10u];
																		let v4983 = bitcast<f32>(v4982);
																		let v4984 = ((((v4012 * v4979) + (v4015 * v4981)) + (v4019 * v4983)) - v4958);
																		let v4985 = ((((v4013 * v4979) + (v4017 * v4981)) + (v4020 * v4983)) - v4957);
																		let v4986 = ((((v4014 * v4979) + (v4018 * v4981)) + (v4022 * v4983)) - v4956);
																		let v4987 = (v4975 - v4966);
																		let v4988 = (v4976 - v4967);
																		let v4989 = (v4977 - v4968);
																		let v4990 = (v4984 - v4966);
																		let v4991 = (v4985 - v4967);
																		let v4992 = (v4986 - v4968);
																		let v4993 = ((v4988 * v4992) - (v4989 * v4991));
																		let v4994 = ((v4989 * v4990) - (v4987 * v4992));
																		let v4995 = ((v4987 * v4991) - (v4988 * v4990));
																		var v4996 = 1f;
																		if v4109 {
																			let v4997 = inverseSqrt((((v4995 * v4995) + ((v4993 * v4993) + (v4994 * v4994))) + 1e-30f));
																			v4996 = ((v4518 * (v4995 * v4997)) + ((v4516 * (v4993 * v4997)) + (v4517 * (v4994 * v4997))));
																		}
																		var v4998 = v4516;
																		var v4999 = v4517;
																		var v5000 = v4518;
																		if v4109 {
																			let v5001 = inverseSqrt((((v4995 * v4995) + ((v4993 * v4993) + (v4994 * v4994))) + 1e-30f));
																			let v5002 = select(1f, (-1f), (v4996 < 0f));
																			v4998 = (v5002 * (v4993 * v5001));
																			v4999 = (v5002 * (v4994 * v5001));
																			v5000 = (v5002 * (v4995 * v5001));
																		}
																		let v5003 = (((v4012 * v4998) + (v4013 * v4999)) + (v4014 * v5000));
																		let v5004 = (((v4015 * v4998) + (v4017 * v4999)) + (v4018 * v5000));
																		let v5005 = (((v4019 * v4998) + (v4020 * v4999)) + (v4022 * v5000));
																		let v5006 = (v4970 - v4961);
																		let v5007 = (v4972 - v4963);
																		let v5008 = (v4974 - v4965);
																		let v5009 = (v4979 - v4961);
																		let v5010 = (v4981 - v4963);
																		let v5011 = (v4983 - v4965);
																		let v5012 = sqrt(((v5005 * v5005) + ((v5003 * v5003) + (v5004 * v5004))));
																		let v5013 = select(v5012, (-v5012), (((((v5006 * v5010) - (v5007 * v5009)) * v5005) + ((((v5007 * v5011) - (v5008 * v5010)) * v5003) + (((v5008 * v5009) - (v5006 * v5011)) * v5004))) < 0f));
																		let v5014 = (v5013 * 0.001953125f);
																		let v5015 = f32(i32(u32(i32((v4941 << 22u)) >> 22u)));
																		let v5016 = f32(i32(u32(i32((v4941 << 12u)) >> 22u)));
																		let v5017 = f32(i32(u32(i32((v4941 << 2u)) >> 22u)));
																		let v5018 = (((v4025 * v5017) + ((v4023 * v5015) + (v4024 * v5016))) * v5014);
																		let v5019 = (((v4029 * v5017) + ((v4027 * v5015) + (v4028 * v5016))) * v5014);
																		let v5020 = (((v4033 * v5017) + ((v4030 * v5015) + (v4032 * v5016))) * v5014);
																		var v5021 = v3995;
																		var v5022 = v3996;
																		var v5023 = v3997;
																		var v5024 = v3998;
																		var v5025 = v3999;
																		var v5026 = v4008;
																		var v5027 = false;
																		if (!(((v5020 * v5020) + ((v5018 * v5018) + (v5019 * v5019))) > 0.09f)) {
																			let v5028 = f32(i32(u32(i32((v4942 << 22u)) >> 22u)));
																			let v5029 = f32(i32(u32(i32((v4942 << 12u)) >> 22u)));
																			let v5030 = f32(i32(u32(i32((v4942 << 2u)) >> 22u)));
																			let v5031 = (((v4025 * v5030) + ((v4023 * v5028) + (v4024 * v5029))) * v5014);
																			let v5032 = (((v4029 * v5030) + ((v4027 * v5028) + (v4028 * v5029))) * v5014);
																			let v5033 = (((v4033 * v5030) + ((v4030 * v5028) + (v4032 * v5029))) * v5014);
																			var v5034 = false;
																			var v5035 = v4008;
																			var v5036 = v3999;
																			var v5037 = v3998;
																			if (!(((v5033 * v5033) + ((v5031 * v5031) + (v5032 * v5032))) > 0.09f)) {
																				let v5038 = f32(i32(u32(i32((v4943 << 22u)) >> 22u)));
																				let v5039 = f32(i32(u32(i32((v4943 << 12u)) >> 22u)));
																				let v5040 = f32(i32(u32(i32((v4943 << 2u)) >> 22u)));
																				let v5041 = (((v4025 * v5040) + ((v4023 * v5038) + (v4024 * v5039))) * v5014);
																				let v5042 = (((v4029 * v5040) + ((v4027 * v5038) + (v4028 * v5039))) * v5014);
																				let v5043 = (((v4033 * v5040) + ((v4030 * v5038) + (v4032 * v5039))) * v5014);
																				var v5044 = false;
																				if (!(((v5043 * v5043) + ((v5041 * v5041) + (v5042 * v5042))) > 0.09f)) {
																					v5044 = true;
																				}
																				v5034 = v5044;
																				v5035 = v5043;
																				v5036 = v5042;
																				v5037 = v5041;
																			}
																			v5021 = v5031;
																			v5022 = v5032;
																			v5023 = v5033;
																			v5024 = v5037;
																			v5025 = v5036;
																			v5026 = v5035;
																			v5027 = v5034;
																		}
																		var v5045 = v4518;
																		var v5046 = v4517;
																		var v5047 = v4516;
																		var v5048 = v4514;
																		if v5027 {
																			let v5049 = (1f / (((v4993 * v4998) + (v4994 * v4999)) + (v4995 * v5000)));
																			let v5050 = (v4984 - v4975);
																			let v5051 = (v4985 - v4976);
																			let v5052 = (v4986 - v4977);
																			let v5053 = (((v5052 * v4999) - (v5051 * v5000)) * v5049);
																			let v5054 = (((v5050 * v5000) - (v5052 * v4998)) * v5049);
																			let v5055 = (((v5051 * v4998) - (v5050 * v4999)) * v5049);
																			let v5056 = ((v4977 * v5055) + ((v4975 * v5053) + (v4976 * v5054)));
																			let v5057 = (((v4968 * v5020) + ((v4966 * v5018) + (v4967 * v5019))) * 0.5f);
																			let v5058 = (v4966 - v4984);
																			let v5059 = (v4967 - v4985);
																			let v5060 = (v4968 - v4986);
																			let v5061 = (((v5060 * v4999) - (v5059 * v5000)) * v5049);
																			let v5062 = (((v5058 * v5000) - (v5060 * v4998)) * v5049);
																			let v5063 = (((v5059 * v4998) - (v5058 * v4999)) * v5049);
																			let v5064 = ((v4986 * v5063) + ((v4984 * v5061) + (v4985 * v5062)));
																			let v5065 = ((((v4975 * v5021) + (v4976 * v5022)) + (v4977 * v5023)) * 0.5f);
																			let v5066 = (((v4989 * v4999) - (v4988 * v5000)) * v5049);
																			let v5067 = (((v4987 * v5000) - (v4989 * v4998)) * v5049);
																			let v5068 = (((v4988 * v4998) - (v4987 * v4999)) * v5049);
																			let v5069 = ((v4968 * v5068) + ((v4966 * v5066) + (v4967 * v5067)));
																			let v5070 = ((((v4984 * v5024) + (v4985 * v5025)) + (v4986 * v5026)) * 0.5f);
																			let v5071 = (((0f - (v5056 * v5057)) - (v5064 * v5065)) - (v5069 * v5070));
																			var v5072 = v4518;
																			var v5073 = v4517;
																			var v5074 = v4516;
																			var v5075 = v4514;
																			if (!(v5071 >= 0f)) {
																				let v5076 = (v5056 * (-0.5f));
																				let v5077 = (v5064 * (-0.5f));
																				let v5078 = (v5069 * (-0.5f));
																				let v5079 = (((((v5055 * v5057) - (v5076 * v5020)) + 0f) + ((v5063 * v5065) - (v5077 * v5023))) + ((v5068 * v5070) - (v5078 * v5026)));
																				let v5080 = (((((v5054 * v5057) - (v5076 * v5019)) + 0f) + ((v5062 * v5065) - (v5077 * v5022))) + ((v5067 * v5070) - (v5078 * v5025)));
																				let v5081 = (((((v5053 * v5057) - (v5076 * v5018)) + 0f) + ((v5061 * v5065) - (v5077 * v5021))) + ((v5066 * v5070) - (v5078 * v5024)));
																				let v5082 = min(max((((v5071 * 2f) / v124) + 2f), 0f), 1f);
																				let v5083 = ((v5000 * v5079) + ((v4999 * v5080) + (v4998 * v5081)));
																				let v5084 = (v4998 - (v5082 * (v5081 - (v4998 * v5083))));
																				let v5085 = (v4999 - (v5082 * (v5080 - (v4999 * v5083))));
																				let v5086 = (v5000 - (v5082 * (v5079 - (v5000 * v5083))));
																				let v5087 = inverseSqrt((((v5086 * v5086) + ((v5084 * v5084) + (v5085 * v5085))) + 1e-30f));
																				v5072 = (v5086 * v5087);
																				v5073 = (v5085 * v5087);
																				v5074 = (v5084 * v5087);
																				v5075 = (v4514 + (abs(v4996) * min((-v5071), v124)));
																			}
																			v5045 = v5072;
																			v5046 = v5073;
																			v5047 = v5074;
																			v5048 = v5075;
																		}
																		v4945 = v5045;
																		v4946 = v5046;
																		v4947 = v5047;
																		v4948 = v5048;
																		v4949 = v5026;
																		v4950 = v5025;
																		v4951 = v5024;
																		v4952 = v5023;
																		v4953 = v5022;
																		v4954 = v5021;
																	}
																	var v5088 = u32();
																	var v5089 = u32();
																	var v5090 = f32();
																	var v5091 = f32();
																	var v5092 = f32();
																	var v5093 = f32();
																	var v5094 = f32();
																	var v5095 = f32();
																	var v5096 = f32();
																	var v5097 = u32();
																	var v5098 = v4804;
																	var v5099 = true;
																	if v4118 {
																		let v5100 = colliders_[v2774];
																		let v5101 = v5100.z + v4939;
																		let v5102 = ((v4014 * v4518) + ((v4012 * v4516) + (v4013 * v4517)));
																		let v5103 = ((v4018 * v4518) + ((v4015 * v4516) + (v4017 * v4517)));
																		let v5104 = ((v4022 * v4518) + ((v4019 * v4516) + (v4020 * v4517)));
																		let v5105 = pool_[v5101 * 4u];
																		let v5106 = bitcast<f32>(v5105);
																		let v5107 = pool_[v5101 * 4u + 1u];
																		let v5108 = bitcast<f32>(v5107);
																		let v5109 = pool_[v5101 * 4u + 2u];
																		let v5110 = bitcast<f32>(v5109);
																		let v5111 = pool_[v5101 * 4u + 4u];
																		let v5112 = pool_[v5101 * 4u + 5u];
																		let v5113 = pool_[v5101 * 4u + 6u];
																		let v5114 = (bitcast<f32>(v5111) - v5106);
																		let v5115 = (bitcast<f32>(v5112) - v5108);
																		let v5116 = (bitcast<f32>(v5113) - v5110);
																		let v5117 = pool_[v5101 * 4u + 8u];
																		let v5118 = pool_[v5101 * 4u + 9u];
																		let v5119 = pool_[v5101 * 4u + 10u];
																		let v5120 = (bitcast<f32>(v5117) - v5106);
																		let v5121 = (bitcast<f32>(v5118) - v5108);
																		let v5122 = (bitcast<f32>(v5119) - v5110);
																		let v5123 = (((v5104 * ((v5114 * v5121) - (v5115 * v5120))) + ((v5102 * ((v5115 * v5122) - (v5116 * v5121))) + (v5103 * ((v5116 * v5120) - (v5114 * v5122))))) < 0f);
																		var v5124 = 0f;
																		var v5125 = 0u;
																		var v5126 = f32();
																		loop {
																			let v5127 = v5124;
																			let v5128 = v5125;
																			let v5129 = (v5128 + v4939);
																			let v5130 = (v5128 + 1u);
																			let v5131 = (v5130 == 3u);
																			let v5132 = (select(v5130, 0u, v5131) + v4939);
																			let v5133 = v5100.z + v5132;
																			let v5134 = pool_[v5133 * 4u];
																			let v5135 = pool_[v5133 * 4u + 1u];
																			let v5136 = pool_[v5133 * 4u + 2u];
																			let v5137 = v5100.z + v5129;
																			let v5138 = pool_[v5137 * 4u];
																			let v5139 = pool_[v5137 * 4u + 1u];
																			let v5140 = pool_[v5137 * 4u + 2u];
																			let v5141 = (bitcast<f32>(v5134) - bitcast<f32>(v5138));
																			let v5142 = (bitcast<f32>(v5135) - bitcast<f32>(v5139));
																			let v5143 = (bitcast<f32>(v5136) - bitcast<f32>(v5140));
																			let v5144 = v4938.x * 4u + v5129;
																			let v5145 = pool_[v5144];
																			let v5146 = v4938.x * 4u + v5132;
																			let v5147 = pool_[v5146];
																			let v5148 = ((v5141 * f32(i32((u32(i32((v5145 << 22u)) >> 22u) - u32(i32((v5147 << 22u)) >> 22u))))) + (v5142 * f32(i32((u32(i32((v5145 << 12u)) >> 22u) - u32(i32((v5147 << 12u)) >> 22u))))));
																			let v5149 = ((v5143 * f32(i32((u32(i32((v5145 << 2u)) >> 22u) - u32(i32((v5147 << 2u)) >> 22u))))) + v5148);
																			let v5150 = max(v5127, (select(v5149, (-v5149), v5123) / ((((v5141 * v5141) + (v5142 * v5142)) + (v5143 * v5143)) * 512f)));
																			if v5131 {
																				v5126 = v5150;
																				break;
																			}
																			else {
																				v5124 = v5150;
																				v5125 = v5130;
																				continue;
																			}
																		}
																		let v5151 = colliders_[v2774 + 23u];
																		var v5152 = v4010;
																		var v5153 = u32();
																		var v5154 = f32();
																		var v5155 = f32();
																		var v5156 = f32();
																		var v5157 = f32();
																		var v5158 = f32();
																		var v5159 = f32();
																		var v5160 = f32();
																		var v5161 = u32();
																		var v5162 = v4804;
																		if (!(bitcast<f32>(v5151.y) > 0f)) {
																			let v5163 = (v5126 / sqrt(((v5104 * v5104) + ((v5102 * v5102) + (v5103 * v5103)))));
																			let v5164 = select(0f, (-sqrt(v5163)), ((v103 * v5163) > 0.25f));
																			let v5165 = (v4518 * v5164);
																			let v5166 = (v4517 * v5164);
																			let v5167 = (v4516 * v5164);
																			let v5168 = colliders_[v2774 + 24u];
																			let v5169 = (v123 * bitcast<f32>(v5168.y));
																			let v5170 = (v123 * bitcast<f32>(v5168.z));
																			let v5171 = (v123 * bitcast<f32>(v5168.w));
																			let v5172 = (v4948 + (v103 * min((((((v5169 + v5170) + v5171) * 0.7853982f) / (((v5169 * v5171) + ((v5169 * v5170) + (v5170 * v5171))) + 1e-20f)) * 0.03f), 0.1f)));
																			let v5173 = colliders_[v2774 + 17u];
																			let v5174 = bitcast<f32>(v5173.z);
																			let v5175 = bitcast<f32>(v5173.w);
																			let v5176 = colliders_[v2774 + 18u];
																			let v5177 = bitcast<f32>(v5176.x);
																			let v5178 = bitcast<f32>(v5176.y);
																			let v5179 = bitcast<f32>(v5176.z);
																			let v5180 = bitcast<f32>(v5176.w);
																			let v5181 = colliders_[v2774 + 19u];
																			let v5182 = bitcast<f32>(v5181.x);
																			let v5183 = bitcast<f32>(v5181.y);
																			let v5184 = bitcast<f32>(v5181.z);
																			let v5185 = (((v4947 * v5174) + (v4946 * v5178)) + (v4945 * v5182));
																			let v5186 = (((v4947 * v5175) + (v4946 * v5179)) + (v4945 * v5183));
																			let v5187 = (((v4947 * v5177) + (v4946 * v5180)) + (v4945 * v5184));
																			let v5188 = (((v5167 * v5174) + (v5166 * v5178)) + (v5165 * v5182));
																			let v5189 = (((v5167 * v5175) + (v5166 * v5179)) + (v5165 * v5183));
																			let v5190 = (((v5167 * v5177) + (v5166 * v5180)) + (v5165 * v5184));
																			var v5191 = 0u;
																			var v5192 = true;
																			if (v4010 != 0u) {
																				let v5193 = ((((v5188 * v5188) + (v5189 * v5189)) + (v5190 * v5190)) == 0f);
																				let v5194 = (!v5193);
																				let v5195 = (v5185 * v5172);
																				let v5196 = (v5186 * v5172);
																				let v5197 = (v5172 * v5187);
																				var v5198 = 0u;
																				var v5199 = bool();
																				var v5200 = u32();
																				loop {
																					let v5201 = v5198;
																					let v5202 = v5201 * 2u;
																					let v5203 = stack[v5202 * 4u + 67u];
																					let v5204 = bitcast<f32>(v5203);
																					var v5205 = u32();
																					var v5206 = true;
																					var v5207 = v5201;
																					var v5208 = true;
																					if (v5204 <= v5172) {
																						let v5209 = stack[v5202 * 4u + 64u];
																						let v5210 = bitcast<f32>(v5209);
																						let v5211 = stack[v5202 * 4u + 65u];
																						let v5212 = bitcast<f32>(v5211);
																						let v5213 = stack[v5202 * 4u + 66u];
																						let v5214 = bitcast<f32>(v5213);
																						var v5215 = u32();
																						var v5216 = false;
																						var v5217 = true;
																						if (!((((v5185 * v5210) + (v5186 * v5212)) + (v5187 * v5214)) > 0.48f)) {
																							var v5218 = v5193;
																							if v5194 {
																								v5218 = (!((v5204 - ((v5197 * v5214) + ((v5195 * v5210) + (v5196 * v5212)))) <= (abs(v5204) * 0.3f)));
																							}
																							var v5219 = u32();
																							var v5220 = false;
																							var v5221 = true;
																							if v5218 {
																								let v5222 = (v5201 + 1u);
																								v5219 = v5222;
																								v5220 = true;
																								v5221 = (v5222 == v4010);
																							}
																							v5215 = v5219;
																							v5216 = v5220;
																							v5217 = v5221;
																						}
																						v5205 = v5215;
																						v5206 = v5216;
																						v5207 = v4010;
																						v5208 = v5217;
																					}
																					if v5208 {
																						v5199 = v5206;
																						v5200 = v5207;
																						break;
																					}
																					else {
																						v5198 = v5205;
																						continue;
																					}
																				}
																				v5191 = v5200;
																				v5192 = v5199;
																			}
																			var v5223 = v4010;
																			var v5224 = u32();
																			var v5225 = f32();
																			var v5226 = f32();
																			var v5227 = f32();
																			var v5228 = f32();
																			var v5229 = f32();
																			var v5230 = f32();
																			var v5231 = f32();
																			var v5232 = u32();
																			var v5233 = v4804;
																			if v5192 {
																				var v5234 = v5191;
																				var v5235 = v2773;
																				var v5236 = v5190;
																				var v5237 = v5189;
																				var v5238 = v5188;
																				var v5239 = v5172;
																				var v5240 = v5187;
																				var v5241 = v5186;
																				var v5242 = v5185;
																				if (v5191 < v4010) {
																					let v5243 = (abs(v5172) * 0.3f);
																					var v5244 = v5191;
																					var v5245 = v5191;
																					var v5246 = v2773;
																					var v5247 = v5190;
																					var v5248 = v5189;
																					var v5249 = v5188;
																					var v5250 = v5172;
																					var v5251 = v5187;
																					var v5252 = v5186;
																					var v5253 = v5185;
																					var v5254 = f32();
																					var v5255 = f32();
																					var v5256 = f32();
																					var v5257 = f32();
																					var v5258 = f32();
																					var v5259 = f32();
																					var v5260 = f32();
																					var v5261 = u32();
																					var v5262 = u32();
																					loop {
																						let v5263 = v5244;
																						let v5264 = v5245;
																						let v5265 = v5246;
																						let v5266 = v5247;
																						let v5267 = v5248;
																						let v5268 = v5249;
																						let v5269 = v5250;
																						let v5270 = v5251;
																						let v5271 = v5252;
																						let v5272 = v5253;
																						let v5273 = v5263 * 2u;
																						let v5274 = stack[v5273 * 4u + 64u];
																						let v5275 = bitcast<f32>(v5274);
																						let v5276 = stack[v5273 * 4u + 65u];
																						let v5277 = bitcast<f32>(v5276);
																						let v5278 = stack[v5273 * 4u + 66u];
																						let v5279 = bitcast<f32>(v5278);
																						let v5280 = stack[v5273 * 4u + 67u];
																						let v5281 = bitcast<f32>(v5280);
																						let v5282 = stack[v5273 * 4u + 68u];
																						let v5283 = bitcast<f32>(v5282);
																						let v5284 = stack[v5273 * 4u + 69u];
																						let v5285 = bitcast<f32>(v5284);
																						let v5286 = stack[v5273 * 4u + 70u];
																						let v5287 = bitcast<f32>(v5286);
																						let v5288 = stack[v5273 * 4u + 71u];
																						var v5289 = v5272;
																						var v5290 = v5271;
																						var v5291 = v5270;
																						var v5292 = v5269;
																						var v5293 = v5268;
																						var v5294 = v5267;
																						var v5295 = v5266;
																						var v5296 = v5265;
																						var v5297 = v5264;
																						if (!((((v5185 * v5275) + (v5186 * v5277)) + (v5187 * v5279)) > 0.48f)) {
																							let v5298 = ((((v5283 * v5283) + (v5285 * v5285)) + (v5287 * v5287)) == 0f);
																							var v5299 = v5298;
																							if (!v5298) {
																								v5299 = (!((v5172 - ((v5187 * (v5279 * v5281)) + ((v5185 * (v5275 * v5281)) + (v5186 * (v5277 * v5281))))) <= v5243));
																							}
																							var v5300 = v5264;
																							var v5301 = v5265;
																							var v5302 = v5266;
																							var v5303 = v5267;
																							var v5304 = v5268;
																							var v5305 = v5269;
																							var v5306 = v5270;
																							var v5307 = v5271;
																							var v5308 = v5272;
																							if v5299 {
																								let v5309 = v5264 * 2u;
																								stack[v5309 * 4u + 64u] = bitcast<u32>(v5272);
																								stack[v5309 * 4u + 65u] = bitcast<u32>(v5271);
																								stack[v5309 * 4u + 66u] = bitcast<u32>(v5270);
																								stack[v5309 * 4u + 67u] = bitcast<u32>(v5269);
																								stack[v5309 * 4u + 68u] = bitcast<u32>(v5268);
																								stack[v5309 * 4u + 69u] = bitcast<u32>(v5267);
																								stack[v5309 * 4u + 70u] = bitcast<u32>(v5266);
																								stack[v5309 * 4u + 71u] = v5265;
																								v5300 = (v5264 + 1u);
																								v5301 = v5288;
																								v5302 = v5287;
																								v5303 = v5285;
																								v5304 = v5283;
																								v5305 = v5281;
																								v5306 = v5279;
																								v5307 = v5277;
																								v5308 = v5275;
																							}
																							v5289 = v5308;
																							v5290 = v5307;
																							v5291 = v5306;
																							v5292 = v5305;
																							v5293 = v5304;
																							v5294 = v5303;
																							v5295 = v5302;
																							v5296 = v5301;
																							v5297 = v5300;
																						}
																						let v5310 = (v5263 + 1u);
																						if (v5310 == v4010) {
																							v5254 = v5289;
																							v5255 = v5290;
																							v5256 = v5291;
																							v5257 = v5292;
																							v5258 = v5293;
																							v5259 = v5294;
																							v5260 = v5295;
																							v5261 = v5296;
																							v5262 = v5297;
																							break;
																						}
																						else {
																							v5244 = v5310;
																							v5245 = v5297;
																							v5246 = v5296;
																							v5247 = v5295;
																							v5248 = v5294;
																							v5249 = v5293;
																							v5250 = v5292;
																							v5251 = v5291;
																							v5252 = v5290;
																							v5253 = v5289;
																							continue;
																						}
																					}
																					v5234 = v5262;
																					v5235 = v5261;
																					v5236 = v5260;
																					v5237 = v5259;
																					v5238 = v5258;
																					v5239 = v5257;
																					v5240 = v5256;
																					v5241 = v5255;
																					v5242 = v5254;
																				}
																				v5223 = v5234;
																				v5224 = v5235;
																				v5225 = v5236;
																				v5226 = v5237;
																				v5227 = v5238;
																				v5228 = v5239;
																				v5229 = v5240;
																				v5230 = v5241;
																				v5231 = v5242;
																				v5232 = v5234;
																				v5233 = (v5234 < 4u);
																			}
																			v5152 = v5223;
																			v5153 = v5224;
																			v5154 = v5225;
																			v5155 = v5226;
																			v5156 = v5227;
																			v5157 = v5228;
																			v5158 = v5229;
																			v5159 = v5230;
																			v5160 = v5231;
																			v5161 = v5232;
																			v5162 = v5233;
																		}
																		v5088 = v5152;
																		v5089 = v5153;
																		v5090 = v5154;
																		v5091 = v5155;
																		v5092 = v5156;
																		v5093 = v5157;
																		v5094 = v5158;
																		v5095 = v5159;
																		v5096 = v5160;
																		v5097 = v5161;
																		v5098 = v5162;
																		v5099 = false;
																	}
																	var v5311 = v5088;
																	var v5312 = v5089;
																	var v5313 = v5090;
																	var v5314 = v5091;
																	var v5315 = v5092;
																	var v5316 = v5093;
																	var v5317 = v5094;
																	var v5318 = v5095;
																	var v5319 = v5096;
																	var v5320 = v5097;
																	var v5321 = v5098;
																	if v5099 {
																		let v5322 = colliders_[v2774];
																		var v5323 = f32();
																		var v5324 = f32();
																		var v5325 = f32();
																		var v5326 = f32();
																		var v5327 = f32();
																		var v5328 = f32();
																		var v5329 = f32();
																		var v5330 = f32();
																		var v5331 = f32();
																		var v5332 = f32();
																		var v5333 = true;
																		if ((v4944 & 1073741824u) != 0u) {
																			let v5334 = (v4514 * v4516);
																			let v5335 = (v4514 * v4517);
																			let v5336 = (v4514 * v4518);
																			let v5337 = (v2820 - v5336);
																			let v5338 = (v2819 - v5335);
																			let v5339 = (v2818 - v5334);
																			let v5340 = v5322.z + v4939;
																			let v5341 = pool_[v5340 * 4u];
																			let v5342 = bitcast<f32>(v5341);
																			let v5343 = pool_[v5340 * 4u + 1u];
																			let v5344 = bitcast<f32>(v5343);
																			let v5345 = pool_[v5340 * 4u + 2u];
																			let v5346 = bitcast<f32>(v5345);
																			let v5347 = ((((v4012 * v5342) + (v4015 * v5344)) + (v4019 * v5346)) - v5339);
																			let v5348 = ((((v4013 * v5342) + (v4017 * v5344)) + (v4020 * v5346)) - v5338);
																			let v5349 = ((((v4014 * v5342) + (v4018 * v5344)) + (v4022 * v5346)) - v5337);
																			let v5350 = pool_[v5340 * 4u + 4u];
																			let v5351 = bitcast<f32>(v5350);
																			let v5352 = pool_[v5340 * 4u + 5u];
																			let v5353 = bitcast<f32>(v5352);
																			let v5354 = pool_[v5340 * 4u + 6u];
																			let v5355 = bitcast<f32>(v5354);
																			let v5356 = ((((v4012 * v5351) + (v4015 * v5353)) + (v4019 * v5355)) - v5339);
																			let v5357 = ((((v4013 * v5351) + (v4017 * v5353)) + (v4020 * v5355)) - v5338);
																			let v5358 = ((((v4014 * v5351) + (v4018 * v5353)) + (v4022 * v5355)) - v5337);
																			let v5359 = pool_[v5340 * 4u + 8u];
																			let v5360 = bitcast<f32>(v5359);
																			let v5361 = pool_[v5340 * 4u + 9u];
																			let v5362 = bitcast<f32>(v5361);
																			let v5363 = pool_[v5340 * 4u + 10u];
																			let v5364 = bitcast<f32>(v5363);
																			let v5365 = ((((v4012 * v5360) + (v4015 * v5362)) + (v4019 * v5364)) - v5339);
																			let v5366 = ((((v4013 * v5360) + (v4017 * v5362)) + (v4020 * v5364)) - v5338);
																			let v5367 = ((((v4014 * v5360) + (v4018 * v5362)) + (v4022 * v5364)) - v5337);
																			let v5368 = (v4514 * 0.01f);
																			var v5369 = v5349;
																			var v5370 = v5348;
																			var v5371 = v5347;
																			if (i32(v4941) <= i32(4294967295u)) {
																				let v5372 = (v5356 - v5347);
																				let v5373 = (v5357 - v5348);
																				let v5374 = (v5358 - v5349);
																				let v5375 = inverseSqrt((((v5374 * v5374) + ((v5372 * v5372) + (v5373 * v5373))) + 1e-30f));
																				let v5376 = (v5372 * v5375);
																				let v5377 = (v5373 * v5375);
																				let v5378 = (v5374 * v5375);
																				v5369 = ((v5347 * v5377) - (v5348 * v5376));
																				v5370 = ((v5349 * v5376) - (v5347 * v5378));
																				v5371 = ((v5348 * v5378) - (v5349 * v5377));
																			}
																			var v5379 = 0u;
																			if ((v4941 & 1073741824u) != 0u) {
																				v5379 = u32((sqrt(((v5369 * v5369) + ((v5370 * v5370) + (v5371 * v5371)))) < v5368));
																			}
																			var v5380 = v5358;
																			var v5381 = v5357;
																			var v5382 = v5356;
																			if (i32(v4942) <= i32(4294967295u)) {
																				let v5383 = (v5365 - v5356);
																				let v5384 = (v5366 - v5357);
																				let v5385 = (v5367 - v5358);
																				let v5386 = inverseSqrt((((v5385 * v5385) + ((v5383 * v5383) + (v5384 * v5384))) + 1e-30f));
																				let v5387 = (v5383 * v5386);
																				let v5388 = (v5384 * v5386);
																				let v5389 = (v5385 * v5386);
																				v5380 = ((v5356 * v5388) - (v5357 * v5387));
																				v5381 = ((v5358 * v5387) - (v5356 * v5389));
																				v5382 = ((v5357 * v5389) - (v5358 * v5388));
																			}
																			var v5390 = v5379;
																			if ((v4942 & 1073741824u) != 0u) {
																				v5390 = (v5379 | u32((sqrt(((v5380 * v5380) + ((v5381 * v5381) + (v5382 * v5382)))) < v5368)));
																			}
																			var v5391 = v5367;
																			var v5392 = v5366;
																			var v5393 = v5365;
																			if (i32(v4943) <= i32(4294967295u)) {
																				let v5394 = (v5347 - v5365);
																				let v5395 = (v5348 - v5366);
																				let v5396 = (v5349 - v5367);
																				let v5397 = inverseSqrt((((v5396 * v5396) + ((v5394 * v5394) + (v5395 * v5395))) + 1e-30f));
																				let v5398 = (v5394 * v5397);
																				let v5399 = (v5395 * v5397);
																				let v5400 = (v5396 * v5397);
																				v5391 = ((v5365 * v5399) - (v5366 * v5398));
																				v5392 = ((v5367 * v5398) - (v5365 * v5400));
																				v5393 = ((v5366 * v5400) - (v5367 * v5399));
																			}
																			var v5401 = v5390;
																			if ((v4943 & 1073741824u) != 0u) {
																				v5401 = (v5390 | u32((sqrt(((v5391 * v5391) + ((v5392 * v5392) + (v5393 * v5393)))) < v5368)));
																			}
																			var v5402 = v4518;
																			var v5403 = v4517;
																			var v5404 = v4516;
																			var v5405 = v4514;
																			if (v5401 != 0u) {
																				let v5406 = (v5356 - v5347);
																				let v5407 = (v5357 - v5348);
																				let v5408 = (v5358 - v5349);
																				let v5409 = (v5365 - v5347);
																				let v5410 = (v5366 - v5348);
																				let v5411 = (v5367 - v5349);
																				let v5412 = ((v5407 * v5411) - (v5408 * v5410));
																				let v5413 = ((v5408 * v5409) - (v5406 * v5411));
																				let v5414 = ((v5406 * v5410) - (v5407 * v5409));
																				let v5415 = inverseSqrt((((v5414 * v5414) + ((v5412 * v5412) + (v5413 * v5413))) + 1e-30f));
																				let v5416 = (v5412 * v5415);
																				let v5417 = (v5413 * v5415);
																				let v5418 = (v5414 * v5415);
																				let v5419 = ((v5336 * v5418) + ((v5334 * v5416) + (v5335 * v5417)));
																				let v5420 = (v5334 - (v5416 * v5419));
																				let v5421 = (v5335 - (v5417 * v5419));
																				let v5422 = (v5336 - (v5418 * v5419));
																				let v5423 = (v5334 + (v5420 * 2f));
																				let v5424 = (v5335 + (v5421 * 2f));
																				let v5425 = (v5336 + (v5422 * 2f));
																				let v5426 = (v5334 + (v5420 * 8f));
																				let v5427 = (v5335 + (v5421 * 8f));
																				let v5428 = (v5336 + (v5422 * 8f));
																				let v5429 = inverseSqrt((((v5428 * v5428) + ((v5426 * v5426) + (v5427 * v5427))) + 1e-30f));
																				v5402 = (v5429 * v5428);
																				v5403 = (v5429 * v5427);
																				v5404 = (v5429 * v5426);
																				v5405 = sqrt(((v5425 * v5425) + ((v5423 * v5423) + (v5424 * v5424))));
																			}
																			v5323 = v5402;
																			v5324 = v5403;
																			v5325 = v5404;
																			v5326 = v5405;
																			v5327 = v5351;
																			v5328 = v5353;
																			v5329 = v5355;
																			v5330 = v5342;
																			v5331 = v5344;
																			v5332 = v5346;
																			v5333 = false;
																		}
																		var v5430 = v5332;
																		var v5431 = v5331;
																		var v5432 = v5330;
																		var v5433 = v5329;
																		var v5434 = v5328;
																		var v5435 = v5327;
																		var v5436 = v5326;
																		var v5437 = v5325;
																		var v5438 = v5324;
																		var v5439 = v5323;
																		if v5333 {
																			let v5440 = v5322.z + v4939;
																			let v5441 = pool_[v5440 * 4u + 4u];
																			let v5442 = pool_[v5440 * 4u + 5u];
																			let v5443 = pool_[v5440 * 4u + 6u];
																			let v5444 = pool_[v5440 * 4u];
																			let v5445 = pool_[v5440 * 4u + 1u];
																			let v5446 = pool_[v5440 * 4u + 2u];
																			v5430 = bitcast<f32>(v5446);
																			v5431 = bitcast<f32>(v5445);
																			v5432 = bitcast<f32>(v5444);
																			v5433 = bitcast<f32>(v5443);
																			v5434 = bitcast<f32>(v5442);
																			v5435 = bitcast<f32>(v5441);
																			v5436 = v4514;
																			v5437 = v4516;
																			v5438 = v4517;
																			v5439 = v4518;
																		}
																		let v5447 = v5322.z + v4939;
																		let v5448 = (v5435 - v5432);
																		let v5449 = (v5434 - v5431);
																		let v5450 = (v5433 - v5430);
																		let v5451 = (((v4012 * v5448) + (v4015 * v5449)) + (v4019 * v5450));
																		let v5452 = (((v4013 * v5448) + (v4017 * v5449)) + (v4020 * v5450));
																		let v5453 = (((v4014 * v5448) + (v4018 * v5449)) + (v4022 * v5450));
																		let v5454 = inverseSqrt((((v5453 * v5453) + ((v5451 * v5451) + (v5452 * v5452))) + 1e-30f));
																		let v5455 = (v5454 * v5451);
																		let v5456 = (v5454 * v5452);
																		let v5457 = (v5454 * v5453);
																		var v5458 = v4516;
																		var v5459 = v4517;
																		var v5460 = v4518;
																		if (abs(((v4518 * v5457) + ((v4516 * v5455) + (v4517 * v5456)))) < 0.001f) {
																			v5458 = ((v4517 * v5457) - (v4518 * v5456));
																			v5459 = ((v4518 * v5455) - (v4516 * v5457));
																			v5460 = ((v4516 * v5456) - (v4517 * v5455));
																		}
																		let v5461 = pool_[v5447 * 4u + 8u];
																		let v5462 = bitcast<f32>(v5461);
																		let v5463 = pool_[v5447 * 4u + 9u];
																		let v5464 = bitcast<f32>(v5463);
																		let v5465 = pool_[v5447 * 4u + 10u];
																		let v5466 = bitcast<f32>(v5465);
																		let v5467 = (v5462 - v5435);
																		let v5468 = (v5464 - v5434);
																		let v5469 = (v5466 - v5433);
																		let v5470 = (((v4012 * v5467) + (v4015 * v5468)) + (v4019 * v5469));
																		let v5471 = (((v4013 * v5467) + (v4017 * v5468)) + (v4020 * v5469));
																		let v5472 = (((v4014 * v5467) + (v4018 * v5468)) + (v4022 * v5469));
																		let v5473 = inverseSqrt((((v5472 * v5472) + ((v5470 * v5470) + (v5471 * v5471))) + 1e-30f));
																		let v5474 = (v5473 * v5470);
																		let v5475 = (v5473 * v5471);
																		let v5476 = (v5473 * v5472);
																		var v5477 = v5458;
																		var v5478 = v5459;
																		var v5479 = v5460;
																		if (abs(((v4518 * v5476) + ((v4516 * v5474) + (v4517 * v5475)))) < 0.001f) {
																			v5477 = ((v4517 * v5476) - (v4518 * v5475));
																			v5478 = ((v4518 * v5474) - (v4516 * v5476));
																			v5479 = ((v4516 * v5475) - (v4517 * v5474));
																		}
																		let v5480 = (v5432 - v5462);
																		let v5481 = (v5431 - v5464);
																		let v5482 = (v5430 - v5466);
																		let v5483 = (((v4012 * v5480) + (v4015 * v5481)) + (v4019 * v5482));
																		let v5484 = (((v4013 * v5480) + (v4017 * v5481)) + (v4020 * v5482));
																		let v5485 = (((v4014 * v5480) + (v4018 * v5481)) + (v4022 * v5482));
																		let v5486 = inverseSqrt((((v5485 * v5485) + ((v5483 * v5483) + (v5484 * v5484))) + 1e-30f));
																		let v5487 = (v5483 * v5486);
																		let v5488 = (v5484 * v5486);
																		let v5489 = (v5485 * v5486);
																		var v5490 = v5477;
																		var v5491 = v5478;
																		var v5492 = v5479;
																		if (abs(((v4518 * v5489) + ((v4516 * v5487) + (v4517 * v5488)))) < 0.001f) {
																			v5490 = ((v4517 * v5489) - (v4518 * v5488));
																			v5491 = ((v4518 * v5487) - (v4516 * v5489));
																			v5492 = ((v4516 * v5488) - (v4517 * v5487));
																		}
																		let v5493 = inverseSqrt(max(v4514, 1e-09f));
																		let v5494 = colliders_[v2774 + 23u];
																		var v5495 = v4010;
																		var v5496 = u32();
																		var v5497 = f32();
																		var v5498 = f32();
																		var v5499 = f32();
																		var v5500 = f32();
																		var v5501 = f32();
																		var v5502 = f32();
																		var v5503 = f32();
																		var v5504 = u32();
																		var v5505 = v5098;
																		if (!(bitcast<f32>(v5494.y) > 0f)) {
																			let v5506 = (v5492 * v5493);
																			let v5507 = (v5491 * v5493);
																			let v5508 = (v5490 * v5493);
																			let v5509 = colliders_[v2774 + 24u];
																			let v5510 = (v123 * bitcast<f32>(v5509.y));
																			let v5511 = (v123 * bitcast<f32>(v5509.z));
																			let v5512 = (v123 * bitcast<f32>(v5509.w));
																			let v5513 = (((v4948 - v4514) + v5436) + (v103 * min((((((v5510 + v5511) + v5512) * 0.7853982f) / (((v5510 * v5512) + ((v5510 * v5511) + (v5511 * v5512))) + 1e-20f)) * 0.03f), 0.1f)));
																			let v5514 = colliders_[v2774 + 17u];
																			let v5515 = bitcast<f32>(v5514.z);
																			let v5516 = bitcast<f32>(v5514.w);
																			let v5517 = colliders_[v2774 + 18u];
																			let v5518 = bitcast<f32>(v5517.x);
																			let v5519 = bitcast<f32>(v5517.y);
																			let v5520 = bitcast<f32>(v5517.z);
																			let v5521 = bitcast<f32>(v5517.w);
																			let v5522 = colliders_[v2774 + 19u];
																			let v5523 = bitcast<f32>(v5522.x);
																			let v5524 = bitcast<f32>(v5522.y);
																			let v5525 = bitcast<f32>(v5522.z);
																			let v5526 = (((v5437 * v5515) + (v5438 * v5519)) + (v5439 * v5523));
																			let v5527 = (((v5437 * v5516) + (v5438 * v5520)) + (v5439 * v5524));
																			let v5528 = (((v5437 * v5518) + (v5438 * v5521)) + (v5439 * v5525));
																			let v5529 = (((v5508 * v5515) + (v5507 * v5519)) + (v5506 * v5523));
																			let v5530 = (((v5508 * v5516) + (v5507 * v5520)) + (v5506 * v5524));
																			let v5531 = (((v5508 * v5518) + (v5507 * v5521)) + (v5506 * v5525));
																			var v5532 = 0u;
																			var v5533 = true;
																			if (v4010 != 0u) {
																				let v5534 = ((((v5529 * v5529) + (v5530 * v5530)) + (v5531 * v5531)) == 0f);
																				let v5535 = (!v5534);
																				let v5536 = (v5526 * v5513);
																				let v5537 = (v5527 * v5513);
																				let v5538 = (v5513 * v5528);
																				var v5539 = 0u;
																				var v5540 = bool();
																				var v5541 = u32();
																				loop {
																					let v5542 = v5539;
																					let v5543 = v5542 * 2u;
																					let v5544 = stack[v5543 * 4u + 67u];
																					let v5545 = bitcast<f32>(v5544);
																					var v5546 = u32();
																					var v5547 = true;
																					var v5548 = v5542;
																					var v5549 = true;
																					if (v5545 <= v5513) {
																						let v5550 = stack[v5543 * 4u + 64u];
																						let v5551 = bitcast<f32>(v5550);
																						let v5552 = stack[v5543 * 4u + 65u];
																						let v5553 = bitcast<f32>(v5552);
																						let v5554 = stack[v5543 * 4u + 66u];
																						let v5555 = bitcast<f32>(v5554);
																						var v5556 = u32();
																						var v5557 = false;
																						var v5558 = true;
																						if (!((((v5526 * v5551) + (v5527 * v5553)) + (v5528 * v5555)) > 0.48f)) {
																							var v5559 = v5534;
																							if v5535 {
																								v5559 = (!((v5545 - ((v5538 * v5555) + ((v5536 * v5551) + (v5537 * v5553)))) <= (abs(v5545) * 0.3f)));
																							}
																							var v5560 = u32();
																							var v5561 = false;
																							var v5562 = true;
																							if v5559 {
																								let v5563 = (v5542 + 1u);
																								v5560 = v5563;
																								v5561 = true;
																								v5562 = (v5563 == v4010);
																							}
																							v5556 = v5560;
																							v5557 = v5561;
																							v5558 = v5562;
																						}
																						v5546 = v5556;
																						v5547 = v5557;
																						v5548 = v4010;
																						v5549 = v5558;
																					}
																					if v5549 {
																						v5540 = v5547;
																						v5541 = v5548;
																						break;
																					}
																					else {
																						v5539 = v5546;
																						continue;
																					}
																				}
																				v5532 = v5541;
																				v5533 = v5540;
																			}
																			var v5564 = v4010;
																			var v5565 = u32();
																			var v5566 = f32();
																			var v5567 = f32();
																			var v5568 = f32();
																			var v5569 = f32();
																			var v5570 = f32();
																			var v5571 = f32();
																			var v5572 = f32();
																			var v5573 = u32();
																			var v5574 = v5098;
																			if v5533 {
																				var v5575 = v5532;
																				var v5576 = v2773;
																				var v5577 = v5531;
																				var v5578 = v5530;
																				var v5579 = v5529;
																				var v5580 = v5513;
																				var v5581 = v5528;
																				var v5582 = v5527;
																				var v5583 = v5526;
																				if (v5532 < v4010) {
																					let v5584 = (abs(v5513) * 0.3f);
																					var v5585 = v5532;
																					var v5586 = v5532;
																					var v5587 = v2773;
																					var v5588 = v5531;
																					var v5589 = v5530;
																					var v5590 = v5529;
																					var v5591 = v5513;
																					var v5592 = v5528;
																					var v5593 = v5527;
																					var v5594 = v5526;
																					var v5595 = f32();
																					var v5596 = f32();
																					var v5597 = f32();
																					var v5598 = f32();
																					var v5599 = f32();
																					var v5600 = f32();
																					var v5601 = f32();
																					var v5602 = u32();
																					var v5603 = u32();
																					loop {
																						let v5604 = v5585;
																						let v5605 = v5586;
																						let v5606 = v5587;
																						let v5607 = v5588;
																						let v5608 = v5589;
																						let v5609 = v5590;
																						let v5610 = v5591;
																						let v5611 = v5592;
																						let v5612 = v5593;
																						let v5613 = v5594;
																						let v5614 = v5604 * 2u;
																						let v5615 = stack[v5614 * 4u + 64u];
																						let v5616 = bitcast<f32>(v5615);
																						let v5617 = stack[v5614 * 4u + 65u];
																						let v5618 = bitcast<f32>(v5617);
																						let v5619 = stack[v5614 * 4u + 66u];
																						let v5620 = bitcast<f32>(v5619);
																						let v5621 = stack[v5614 * 4u + 67u];
																						let v5622 = bitcast<f32>(v5621);
																						let v5623 = stack[v5614 * 4u + 68u];
																						let v5624 = bitcast<f32>(v5623);
																						let v5625 = stack[v5614 * 4u + 69u];
																						let v5626 = bitcast<f32>(v5625);
																						let v5627 = stack[v5614 * 4u + 70u];
																						let v5628 = bitcast<f32>(v5627);
																						let v5629 = stack[v5614 * 4u + 71u];
																						var v5630 = v5613;
																						var v5631 = v5612;
																						var v5632 = v5611;
																						var v5633 = v5610;
																						var v5634 = v5609;
																						var v5635 = v5608;
																						var v5636 = v5607;
																						var v5637 = v5606;
																						var v5638 = v5605;
																						if (!((((v5526 * v5616) + (v5527 * v5618)) + (v5528 * v5620)) > 0.48f)) {
																							let v5639 = ((((v5624 * v5624) + (v5626 * v5626)) + (v5628 * v5628)) == 0f);
																							var v5640 = v5639;
																							if (!v5639) {
																								v5640 = (!((v5513 - ((v5528 * (v5620 * v5622)) + ((v5526 * (v5616 * v5622)) + (v5527 * (v5618 * v5622))))) <= v5584));
																							}
																							var v5641 = v5605;
																							var v5642 = v5606;
																							var v5643 = v5607;
																							var v5644 = v5608;
																							var v5645 = v5609;
																							var v5646 = v5610;
																							var v5647 = v5611;
																							var v5648 = v5612;
																							var v5649 = v5613;
																							if v5640 {
																								let v5650 = v5605 * 2u;
																								stack[v5650 * 4u + 64u] = bitcast<u32>(v5613);
																								stack[v5650 * 4u + 65u] = bitcast<u32>(v5612);
																								stack[v5650 * 4u + 66u] = bitcast<u32>(v5611);
																								stack[v5650 * 4u + 67u] = bitcast<u32>(v5610);
																								stack[v5650 * 4u + 68u] = bitcast<u32>(v5609);
																								stack[v5650 * 4u + 69u] = bitcast<u32>(v5608);
																								stack[v5650 * 4u + 70u] = bitcast<u32>(v5607);
																								stack[v5650 * 4u + 71u] = v5606;
																								v5641 = (v5605 + 1u);
																								v5642 = v5629;
																								v5643 = v5628;
																								v5644 = v5626;
																								v5645 = v5624;
																								v5646 = v5622;
																								v5647 = v5620;
																								v5648 = v5618;
																								v5649 = v5616;
																							}
																							v5630 = v5649;
																							v5631 = v5648;
																							v5632 = v5647;
																							v5633 = v5646;
																							v5634 = v5645;
																							v5635 = v5644;
																							v5636 = v5643;
																							v5637 = v5642;
																							v5638 = v5641;
																						}
																						let v5651 = (v5604 + 1u);
																						if (v5651 == v4010) {
																							v5595 = v5630;
																							v5596 = v5631;
																							v5597 = v5632;
																							v5598 = v5633;
																							v5599 = v5634;
																							v5600 = v5635;
																							v5601 = v5636;
																							v5602 = v5637;
																							v5603 = v5638;
																							break;
																						}
																						else {
																							v5585 = v5651;
																							v5586 = v5638;
																							v5587 = v5637;
																							v5588 = v5636;
																							v5589 = v5635;
																							v5590 = v5634;
																							v5591 = v5633;
																							v5592 = v5632;
																							v5593 = v5631;
																							v5594 = v5630;
																							continue;
																						}
																					}
																					v5575 = v5603;
																					v5576 = v5602;
																					v5577 = v5601;
																					v5578 = v5600;
																					v5579 = v5599;
																					v5580 = v5598;
																					v5581 = v5597;
																					v5582 = v5596;
																					v5583 = v5595;
																				}
																				v5564 = v5575;
																				v5565 = v5576;
																				v5566 = v5577;
																				v5567 = v5578;
																				v5568 = v5579;
																				v5569 = v5580;
																				v5570 = v5581;
																				v5571 = v5582;
																				v5572 = v5583;
																				v5573 = v5575;
																				v5574 = (v5575 < 4u);
																			}
																			v5495 = v5564;
																			v5496 = v5565;
																			v5497 = v5566;
																			v5498 = v5567;
																			v5499 = v5568;
																			v5500 = v5569;
																			v5501 = v5570;
																			v5502 = v5571;
																			v5503 = v5572;
																			v5504 = v5573;
																			v5505 = v5574;
																		}
																		v5311 = v5495;
																		v5312 = v5496;
																		v5313 = v5497;
																		v5314 = v5498;
																		v5315 = v5499;
																		v5316 = v5500;
																		v5317 = v5501;
																		v5318 = v5502;
																		v5319 = v5503;
																		v5320 = v5504;
																		v5321 = v5505;
																	}
																	v4921 = v5311;
																	v4922 = v4949;
																	v4923 = v4950;
																	v4924 = v4951;
																	v4925 = v4952;
																	v4926 = v4953;
																	v4927 = v4954;
																	v4928 = v5312;
																	v4929 = v5313;
																	v4930 = v5314;
																	v4931 = v5315;
																	v4932 = v5316;
																	v4933 = v5317;
																	v4934 = v5318;
																	v4935 = v5319;
																	v4936 = v5320;
																	v4937 = v5321;
																}
																var v5652 = v4921;
																if v4937 {
																	let v5653 = v4936 * 2u;
																	stack[v5653 * 4u + 64u] = bitcast<u32>(v4935);
																	stack[v5653 * 4u + 65u] = bitcast<u32>(v4934);
																	stack[v5653 * 4u + 66u] = bitcast<u32>(v4933);
																	stack[v5653 * 4u + 67u] = bitcast<u32>(v4932);
																	stack[v5653 * 4u + 68u] = bitcast<u32>(v4931);
																	stack[v5653 * 4u + 69u] = bitcast<u32>(v4930);
																	stack[v5653 * 4u + 70u] = bitcast<u32>(v4929);
																	stack[v5653 * 4u + 71u] = v4928;
																	v5652 = (v4936 + 1u);
																}
																v4787 = v4927;
																v4788 = v4926;
																v4789 = v4925;
																v4790 = v4924;
																v4791 = v4923;
																v4792 = v4922;
																v4793 = v5652;
															}
															var v5654 = v4004;
															var v5655 = v4005;
															var v5656 = v4006;
															var v5657 = v4007;
															if (v4009 == 1u) {
																v5654 = v4518;
																v5655 = v4517;
																v5656 = v4516;
																v5657 = v4514;
															}
															let v5658 = (v4009 + 1u);
															v4519 = v4793;
															v4520 = v5658;
															v4521 = v4792;
															v4522 = v5657;
															v4523 = v5656;
															v4524 = v5655;
															v4525 = v5654;
															v4526 = v4791;
															v4527 = v4790;
															v4528 = v4789;
															v4529 = v4788;
															v4530 = v4787;
															v4531 = (v5658 == 4u);
														}
														if v4531 {
															v3988 = v4519;
															v3989 = v4521;
															v3990 = v4526;
															v3991 = v4527;
															v3992 = v4528;
															v3993 = v4529;
															v3994 = v4530;
															break;
														}
														else {
															v3972 = v4530;
															v3973 = v4529;
															v3974 = v4528;
															v3975 = v4527;
															v3976 = v4526;
															v3977 = v4518;
															v3978 = v4517;
															v3979 = v4516;
															v3980 = v4514;
															v3981 = v4525;
															v3982 = v4524;
															v3983 = v4523;
															v3984 = v4522;
															v3985 = v4521;
															v3986 = v4520;
															v3987 = v4519;
															continue;
														}
													}
													v3959 = v3988;
													v3960 = v3989;
													v3961 = v3990;
													v3962 = v3991;
													v3963 = v3992;
													v3964 = v3993;
													v3965 = v3994;
												}
												v3113 = v3959;
												v3114 = v3960;
												v3115 = v3961;
												v3116 = v3962;
												v3117 = v3963;
												v3118 = v3964;
												v3119 = v3965;
												v3120 = v3251;
												v3121 = v3252;
												v3122 = v3253;
												v3123 = v3254;
												v3124 = v3255;
												v3125 = v3256;
											}
											let v5659 = colliders_[v2774 + 20u];
											let v5660 = colliders_[v2774 + 21u];
											let v5661 = bitcast<f32>(v5660.y);
											let v5662 = bitcast<f32>(v5660.z);
											let v5663 = bitcast<f32>(v5660.w);
											let v5664 = colliders_[v2774 + 19u];
											let v5665 = (v2200 - bitcast<f32>(v5664.w));
											let v5666 = (v2201 - bitcast<f32>(v5659.x));
											let v5667 = (v2202 - bitcast<f32>(v5659.y));
											let v5668 = (bitcast<f32>(v5659.z) + ((v5662 * v5667) - (v5663 * v5666)));
											let v5669 = (bitcast<f32>(v5659.w) + ((v5663 * v5665) - (v5661 * v5667)));
											let v5670 = (bitcast<f32>(v5660.x) + ((v5661 * v5666) - (v5662 * v5665)));
											let v5671 = (sqrt(((v5670 * v5670) + ((v5668 * v5668) + (v5669 * v5669)))) * 2f);
											let v5672 = colliders_[v2774 + 22u];
											let v5673 = (v3107 - (v28 * v5671));
											let v5674 = min(v2770, v5673);
											let v5675 = min(v2772, (v5673 - select(3e+38f, (v39 * v5671), (v5672.w == 4294967295u))));
											let v5676 = (v2769 + 1u);
											if (v5676 == v2725) {
												v2742 = v5674;
												v2743 = v5675;
												v2744 = v3113;
												v2745 = v3114;
												v2746 = v3115;
												v2747 = v3116;
												v2748 = v3117;
												v2749 = v3118;
												v2750 = v3119;
												v2751 = v3120;
												v2752 = v3121;
												v2753 = v3122;
												v2754 = v3123;
												v2755 = v3124;
												v2756 = v3125;
												break;
											}
											else {
												v2726 = v3125;
												v2727 = v3124;
												v2728 = v3123;
												v2729 = v3122;
												v2730 = v3121;
												v2731 = v3120;
												v2732 = v3119;
												v2733 = v3118;
												v2734 = v3117;
												v2735 = v3116;
												v2736 = v3115;
												v2737 = v3114;
												v2738 = v5676;
												v2739 = v5674;
												v2740 = v3113;
												v2741 = v5675;
												continue;
											}
										}
										v2710 = v2742;
										v2711 = v2744;
										v2712 = v2743;
										v2713 = v2745;
										v2714 = v2746;
										v2715 = v2747;
										v2716 = v2748;
										v2717 = v2749;
										v2718 = v2750;
										v2719 = v2751;
										v2720 = v2752;
										v2721 = v2753;
										v2722 = v2754;
										v2723 = v2755;
										v2724 = v2756;
									}
									let v5677 = (v2264 + 8u);
									if (v2268 <= v5677) {
										v2232 = v2710;
										v2233 = v2711;
										v2234 = v2712;
										v2235 = v2713;
										v2236 = v2714;
										v2237 = v2715;
										v2238 = v2716;
										v2239 = v2717;
										v2240 = v2718;
										v2241 = v2719;
										v2242 = v2720;
										v2243 = v2721;
										v2244 = v2722;
										v2245 = v2723;
										v2246 = v2724;
										v2247 = v2269;
										break;
									}
									else {
										v2215 = v2724;
										v2216 = v2723;
										v2217 = v2722;
										v2218 = v2721;
										v2219 = v2720;
										v2220 = v2719;
										v2221 = v2718;
										v2222 = v2717;
										v2223 = v2716;
										v2224 = v2715;
										v2225 = v2714;
										v2226 = v2713;
										v2227 = (v2260 + 4294967288u);
										v2228 = v2712;
										v2229 = v2711;
										v2230 = v2710;
										v2231 = v5677;
										continue;
									}
								}
								let v5678 = select(v2232, min(v2234, v2247), (v2234 > v2195));
								if (v2233 != 0u) {
									let v5679 = (v2233 & 1u);
									var v5680 = 0u;
									var v5681 = true;
									if (v2233 != 1u) {
										let v5682 = (v2233 & 4294967294u);
										let v5683 = v18 + v176 * 2u;
										var v5684 = 0u;
										loop {
											let v5685 = v5684;
											let v5686 = v5685 * 2u;
											let v5687 = v5683 + (v5685 * v19) * 2u;
											let v5688 = stack[v5686 * 4u + 64u];
											let v5689 = stack[v5686 * 4u + 65u];
											let v5690 = stack[v5686 * 4u + 66u];
											let v5691 = stack[v5686 * 4u + 67u];
											let v5692 = stack[v5686 * 4u + 68u];
											let v5693 = stack[v5686 * 4u + 69u];
											let v5694 = stack[v5686 * 4u + 70u];
											let v5695 = stack[v5686 * 4u + 71u];
											contacts_[v5687] = vec4u(v5688, v5689, v5690, v5691);
											let v5696 = (v5685 | 1u);
											let v5697 = v5696 * 2u;
											let v5698 = v5683 + (v5696 * v19) * 2u;
											let v5699 = stack[v5697 * 4u + 64u];
											let v5700 = stack[v5697 * 4u + 65u];
											let v5701 = stack[v5697 * 4u + 66u];
											let v5702 = stack[v5697 * 4u + 67u];
											let v5703 = stack[v5697 * 4u + 68u];
											let v5704 = stack[v5697 * 4u + 69u];
											let v5705 = stack[v5697 * 4u + 70u];
											let v5706 = stack[v5697 * 4u + 71u];
											contacts_[v5687 + 1u] = vec4u(v5692, v5693, v5694, v5695);
											contacts_[v5698] = vec4u(v5699, v5700, v5701, v5702);
											let v5707 = (v5685 + 2u);
											contacts_[v5698 + 1u] = vec4u(v5703, v5704, v5705, v5706);
											if (v5707 == v5682) {
												break;
											}
											else {
												v5684 = v5707;
												continue;
											}
										}
										v5680 = v5682;
										v5681 = (v5679 != 0u);
									}
									if v5681 {
										let v5708 = v5680 * 2u;
										let v5709 = v18 + (v5680 * v19) * 2u;
										let v5710 = v5709 + v176 * 2u;
										let v5711 = stack[v5708 * 4u + 64u];
										let v5712 = stack[v5708 * 4u + 65u];
										let v5713 = stack[v5708 * 4u + 66u];
										let v5714 = stack[v5708 * 4u + 67u];
										let v5715 = stack[v5708 * 4u + 68u];
										let v5716 = stack[v5708 * 4u + 69u];
										let v5717 = stack[v5708 * 4u + 70u];
										let v5718 = stack[v5708 * 4u + 71u];
										contacts_[v5710] = vec4u(v5711, v5712, v5713, v5714);
										contacts_[v5710 + 1u] = vec4u(v5715, v5716, v5717, v5718);
									}
								}
								let v5719 = v16 * 2u + v176;
								nearby_[v5719] = vec2u(v2233, bitcast<u32>(v5678));
								v2182 = v2235;
								v2183 = v2236;
								v2184 = v2237;
								v2185 = v2238;
								v2186 = v2239;
								v2187 = v2240;
								v2188 = v2241;
								v2189 = v2242;
								v2190 = v2243;
								v2191 = v2244;
								v2192 = v2245;
								v2193 = v2246;
								v2194 = false;
							}
							var v5720 = v2182;
							var v5721 = v2183;
							var v5722 = v2184;
							var v5723 = v2185;
							var v5724 = v2186;
							var v5725 = v2187;
							var v5726 = v2188;
							var v5727 = v2189;
							var v5728 = v2190;
							var v5729 = v2191;
							var v5730 = v2192;
							var v5731 = v2193;
							if v2194 {
								let v5732 = v16 * 2u + v176;
								nearby_[v5732] = vec2u(0u, 4284592614u);
								v5720 = v173;
								v5721 = v172;
								v5722 = v171;
								v5723 = v170;
								v5724 = v169;
								v5725 = v168;
								v5726 = v167;
								v5727 = v166;
								v5728 = v165;
								v5729 = v164;
								v5730 = v163;
								v5731 = v162;
							}
							v2169 = v5720;
							v2170 = v5721;
							v2171 = v5722;
							v2172 = v5723;
							v2173 = v5724;
							v2174 = v5725;
							v2175 = v5726;
							v2176 = v5727;
							v2177 = v5728;
							v2178 = v5729;
							v2179 = v5730;
							v2180 = v5731;
						}
						v2156 = v2169;
						v2157 = v2170;
						v2158 = v2171;
						v2159 = v2172;
						v2160 = v2173;
						v2161 = v2174;
						v2162 = v2175;
						v2163 = v2176;
						v2164 = v2177;
						v2165 = v2178;
						v2166 = v2179;
						v2167 = v2180;
					}
					v181 = v2156;
					v182 = v2157;
					v183 = v2158;
					v184 = v2159;
					v185 = v2160;
					v186 = v2161;
					v187 = v2162;
					v188 = v2163;
					v189 = v2164;
					v190 = v2165;
					v191 = v2166;
					v192 = v2167;
				}
				let v5733 = (v174 + v1);
				let v5734 = state_[v7 + 1u];
				if (v5733 >= v5734.y) {
					break;
				}
				else {
					v149 = v192;
					v150 = v191;
					v151 = v190;
					v152 = v189;
					v153 = v188;
					v154 = v187;
					v155 = v186;
					v156 = v185;
					v157 = v184;
					v158 = v183;
					v159 = v182;
					v160 = v181;
					v161 = v5733;
					continue;
				}
			}
		}
	}
}
