@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(20) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(24) var<storage, read> collider_bvh_: array<vec4u>;
@group(0) @binding(26) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(28) var<storage, read> bodies_: array<vec2u>;
@group(0) @binding(30) var<storage, read_write> impulse_sums_: array<atomic<u32>>;
@group(0) @binding(32) var<storage, read> state_: array<vec4u>;
@group(0) @binding(35) var<storage, read> near_colliders_: array<u32>;
@group(0) @binding(36) var<storage, read> motion_before_: array<vec4u>;
@group(0) @binding(37) var<storage, read_write> point_: array<vec4u>;
@group(0) @binding(38) var<storage, read_write> motion_: array<vec4u>;
@group(0) @binding(39) var<storage, read_write> grain_: array<vec4u>;
@group(0) @binding(40) var<storage, read_write> nearby_: array<vec2u>;
@group(0) @binding(41) var<storage, read_write> contacts_: array<vec4u>;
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
	var local1: array<u32, 3>;
	var local2: array<u32, 3>;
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
		let v7 = signature_[16u].x;
		let v8 = state_[v7 + 1u];
		if (v6 < v8.y) {
			let v9 = signature_[17u].z;
			let v10 = (signature_[9u].x == 0u);
			let v11 = (!v10);
			let v12 = (signature_[9u].z == 0u);
			let v13 = select(v12, true, v10);
			let v14 = (!v13);
			let v15 = signature_[19u].x;
			let v16 = signature_[10u].x;
			let v17 = signature_[20u].x;
			let v18 = (signature_[20u].y != 0u);
			let v19 = signature_[20u].z;
			let v20 = signature_[16u].z;
			let v21 = signature_[18u].z;
			let v22 = signature_[19u].z;
			let v23 = u32((signature_[17u].x != 0u));
			let v24 = bitcast<f32>(signature_[0u].z);
			let v25 = (v24 * 0.0078125f);
			let v26 = signature_[13u].x;
			let v27 = (v24 * 0.008f);
			let v28 = signature_[14u].x;
			let v29 = bitcast<f32>(signature_[1u].x);
			let v30 = signature_[15u].x;
			let v31 = (v24 * 0.004f);
			let v32 = (v31 * 0.5f);
			let v33 = (v24 * 8f);
			let v34 = bitcast<f32>(signature_[1u].w);
			let v35 = bitcast<f32>(signature_[2u].x);
			let v36 = bitcast<f32>(signature_[2u].y);
			let v37 = (((v34 * v34) + (v35 * v35)) + (v36 * v36));
			let v38 = ((v24 * (v37 * 2f)) + 1e-30f);
			let v39 = (v24 * 3.2f);
			let v40 = (signature_[8u].z != 0u);
			let v41 = bitcast<f32>(signature_[1u].y);
			let v42 = (v29 + v41);
			let v43 = bitcast<f32>(signature_[6u].z);
			let v44 = bitcast<f32>(signature_[6u].w);
			let v45 = bitcast<f32>(signature_[7u].x);
			let v46 = (((v43 * v43) + (v44 * v44)) + (v45 * v45));
			let v47 = (!((abs(v42) * v46) < 1e-20f));
			let v48 = sqrt(v46);
			let v49 = (v48 * (-v42));
			let v50 = (1f / v48);
			let v51 = (v43 * v50);
			let v52 = (v44 * v50);
			let v53 = (v45 * v50);
			let v54 = (abs(v49) < 0.03f);
			let v55 = bitcast<f32>(signature_[2u].w);
			let v56 = bitcast<f32>(signature_[3u].x);
			let v57 = bitcast<f32>(signature_[3u].y);
			let v58 = ((v57 * v52) - (v56 * v53));
			let v59 = ((v55 * v53) - (v57 * v51));
			let v60 = ((v56 * v51) - (v55 * v52));
			let v61 = ((v52 * v60) - (v53 * v59));
			let v62 = ((v53 * v58) - (v51 * v60));
			let v63 = ((v51 * v59) - (v52 * v58));
			let v64 = bitcast<f32>(signature_[3u].z);
			let v65 = bitcast<f32>(signature_[3u].w);
			let v66 = bitcast<f32>(signature_[4u].x);
			let v67 = ((v52 * v66) - (v53 * v65));
			let v68 = ((v64 * v53) - (v51 * v66));
			let v69 = ((v51 * v65) - (v64 * v52));
			let v70 = ((v52 * v69) - (v53 * v68));
			let v71 = ((v53 * v67) - (v51 * v69));
			let v72 = ((v51 * v68) - (v52 * v67));
			let v73 = bitcast<f32>(signature_[4u].y);
			let v74 = bitcast<f32>(signature_[4u].z);
			let v75 = bitcast<f32>(signature_[4u].w);
			let v76 = ((v52 * v75) - (v53 * v74));
			let v77 = ((v53 * v73) - (v51 * v75));
			let v78 = ((v51 * v74) - (v52 * v73));
			let v79 = ((v52 * v78) - (v53 * v77));
			let v80 = ((v53 * v76) - (v51 * v78));
			let v81 = ((v51 * v77) - (v52 * v76));
			let v82 = bitcast<f32>(signature_[5u].x);
			let v83 = bitcast<f32>(signature_[5u].y);
			let v84 = bitcast<f32>(signature_[5u].z);
			let v85 = bitcast<f32>(signature_[5u].w);
			let v86 = bitcast<f32>(signature_[6u].x);
			let v87 = bitcast<f32>(signature_[6u].y);
			let v88 = (v82 - (v42 * v85));
			let v89 = (v83 - (v42 * v86));
			let v90 = (v84 - (v42 * v87));
			let v91 = bitcast<f32>(signature_[7u].y);
			let v92 = bitcast<f32>(signature_[7u].z);
			let v93 = bitcast<f32>(signature_[7u].w);
			let v94 = (v91 - v39);
			let v95 = (v92 - v39);
			let v96 = (v93 - v39);
			let v97 = (-v94);
			let v98 = (-v95);
			let v99 = (-v96);
			let v100 = bitcast<f32>(signature_[8u].y);
			let v101 = (v100 < 0f);
			let v102 = sqrt(v37);
			let v103 = (v24 * (v102 * 0.010000001f));
			let v104 = signature_[18u].x;
			let v105 = (v24 * 2f);
			let v106 = (v24 * 0.1f);
			let v107 = (!((abs(v41) * v46) < 1e-20f));
			let v108 = (v48 * (-v41));
			let v109 = (abs(v108) < 0.03f);
			let v110 = (v82 - (v41 * v85));
			let v111 = (v83 - (v41 * v86));
			let v112 = (v84 - (v41 * v87));
			let v113 = (v24 * 0.25f);
			let v114 = (signature_[13u].z != 0u);
			let v115 = bitcast<f32>(signature_[10u].z);
			let v116 = bitcast<f32>(signature_[10u].w);
			let v117 = bitcast<f32>(signature_[11u].x);
			let v118 = bitcast<f32>(signature_[11u].y);
			let v119 = bitcast<f32>(signature_[11u].z);
			let v120 = bitcast<f32>(signature_[11u].w);
			let v121 = signature_[12u].x;
			let v122 = (!(v10 & v12));
			let v123 = (v29 > 0f);
			let v124 = select(sin(v49), (v49 * (1f - ((v49 * v49) / 6f))), v54);
			let v125 = select((1f - cos(v49)), (v49 * (v124 * 0.5f)), v54);
			let v126 = ((v55 + (v58 * v124)) + (v61 * v125));
			let v127 = ((v56 + (v59 * v124)) + (v62 * v125));
			let v128 = ((v57 + (v60 * v124)) + (v63 * v125));
			let v129 = ((v64 + (v67 * v124)) + (v70 * v125));
			let v130 = ((v65 + (v68 * v124)) + (v71 * v125));
			let v131 = ((v66 + (v69 * v124)) + (v72 * v125));
			let v132 = ((v73 + (v124 * v76)) + (v125 * v79));
			let v133 = ((v74 + (v124 * v77)) + (v125 * v80));
			let v134 = ((v75 + (v124 * v78)) + (v125 * v81));
			let v135 = (1f / v29);
			let v136 = (signature_[21u].x != 0u);
			let v137 = (0.5f / v24);
			let v138 = (signature_[2u].z == 0u);
			let v139 = (signature_[14u].z == 0u);
			let v140 = bitcast<f32>(signature_[1u].z);
			let v141 = (v24 * 0.16f);
			let v142 = (v24 * 1.5f);
			let v143 = (0.23f / v24);
			let v144 = (v24 * 0.3f);
			let v145 = (v24 * 0.5f);
			let v146 = (v29 * 16f);
			let v147 = select(sin(v108), (v108 * (1f - ((v108 * v108) / 6f))), v109);
			let v148 = select((1f - cos(v108)), (v108 * (v147 * 0.5f)), v109);
			let v149 = ((v55 + (v58 * v147)) + (v61 * v148));
			let v150 = ((v56 + (v59 * v147)) + (v62 * v148));
			let v151 = ((v57 + (v60 * v147)) + (v63 * v148));
			let v152 = ((v64 + (v67 * v147)) + (v70 * v148));
			let v153 = ((v65 + (v68 * v147)) + (v71 * v148));
			let v154 = ((v66 + (v69 * v147)) + (v72 * v148));
			let v155 = ((v73 + (v147 * v76)) + (v148 * v79));
			let v156 = ((v74 + (v147 * v77)) + (v148 * v80));
			let v157 = ((v75 + (v147 * v78)) + (v148 * v81));
			var v158 = v6;
			loop {
				let v159 = v158;
				let v160 = v9 * 4u + v159;
				let v161 = near_colliders_[v160];
				var v162 = v13;
				if v14 {
					let v163 = v15 + v161;
					let v164 = motion_[v163];
					let v165 = v16 + ((v164.w >> 24u) & 15u) * 6u;
					v162 = (materials_[v165 + 4u].x == 1u);
				}
				if v162 {
					var v166 = 0f;
					var v167 = 0u;
					var v168 = 0f;
					var v169 = 0u;
					var v170 = 0u;
					var v171 = 0u;
					if v18 {
						let v172 = v19 + v161 * 2u;
						let v173 = v17 * 2u + v161;
						let v174 = nearby_[v173];
						let v175 = vec2u(v174.x, v174.y);
						v166 = (f32((v175.x >> 16u)) * 1.5259022e-05f);
						v167 = ((v175.x >> 4u) & 4095u);
						v168 = bitcast<f32>(vec2u(v175.y >> 0u, 0u).x);
						v169 = (v175.x & 15u);
						v170 = v20;
						v171 = v172;
					}
					let v176 = v15 + v161;
					let v177 = motion_[v176];
					let v178 = v16 + ((v177.w >> 24u) & 15u) * 6u;
					let v179 = v21 + v161;
					let v180 = point_[v179];
					let v181 = bitcast<f32>(v180.x);
					let v182 = bitcast<f32>(v180.y);
					let v183 = bitcast<f32>(v180.z);
					let v184 = bitcast<f32>(v177.x);
					let v185 = bitcast<f32>(v177.y);
					let v186 = bitcast<f32>(v177.z);
					let v187 = v22 + v161;
					let v188 = grain_[v187];
					let v189 = bitcast<f32>(v188.x);
					let v190 = bitcast<f32>(v188.y);
					let v191 = bitcast<f32>(v188.z);
					let v192 = (v188.w & 255u);
					let v193 = (v188.w & 65280u);
					let v194 = (v188.w & 16711680u);
					let v195 = ((v188.w >> 24u) & 255u);
					let v196 = ((((v195 >> 3u) & 255u) | v23) & 255u);
					let v197 = (v25 * f32(v192));
					let v198 = (v169 != 0u);
					var v199 = 0u;
					var v200 = v186;
					var v201 = v185;
					var v202 = v184;
					if v198 {
						var v203 = 0u;
						var v204 = 0u;
						var v205 = v186;
						var v206 = v185;
						var v207 = v184;
						var v208 = u32();
						var v209 = f32();
						var v210 = f32();
						var v211 = f32();
						loop {
							let v212 = v203;
							let v213 = v204;
							let v214 = v205;
							let v215 = v206;
							let v216 = v207;
							let v217 = v171 + (v212 * v170) * 2u;
							let v218 = contacts_[v217];
							let v219 = bitcast<f32>(v218.x);
							let v220 = bitcast<f32>(v218.y);
							let v221 = bitcast<f32>(v218.z);
							let v222 = bitcast<f32>(v218.w);
							let v223 = contacts_[v217 + 1u];
							let v224 = (v223.w & 4095u);
							let v225 = v26 + v224 * 27u;
							let v226 = colliders_[v225 + 24u];
							var v227 = v213;
							var v228 = v214;
							var v229 = v215;
							var v230 = v216;
							if (v226.w != 4294967295u) {
								let v231 = ((v222 - v197) - v27);
								var v232 = v216;
								var v233 = v215;
								var v234 = v214;
								if (v231 <= 0f) {
									let v235 = v28 * 2u + v226.w * 77u;
									let v236 = bodies_[v235 + 71u];
									let v237 = bodies_[v235 + 72u];
									v232 = (v216 + ((bitcast<f32>(v236.y) * 2f) * 0.5f));
									v233 = (v215 + ((bitcast<f32>(v237.x) * 2f) * 0.5f));
									v234 = (v214 + ((bitcast<f32>(v237.y) * 2f) * 0.5f));
								}
								let v238 = colliders_[v225 + 22u];
								let v239 = colliders_[v225 + 23u];
								let v240 = bitcast<f32>(v239.y);
								let v241 = bitcast<f32>(v239.z);
								let v242 = bitcast<f32>(v239.w);
								let v243 = colliders_[v225 + 21u];
								let v244 = (v181 - bitcast<f32>(v243.w));
								let v245 = (v182 - bitcast<f32>(v238.x));
								let v246 = (v183 - bitcast<f32>(v238.y));
								let v247 = (bitcast<f32>(v238.z) + ((v241 * v246) - (v242 * v245)));
								let v248 = (bitcast<f32>(v238.w) + ((v242 * v244) - (v240 * v246)));
								let v249 = (bitcast<f32>(v239.x) + ((v240 * v245) - (v241 * v244)));
								let v250 = colliders_[v225 + 2u];
								var v251 = 0f;
								var v252 = 0f;
								var v253 = 0f;
								if (!(bitcast<f32>(v250.z) == 0f)) {
									let v254 = colliders_[v225 + 19u];
									let v255 = bitcast<f32>(v254.z);
									let v256 = bitcast<f32>(v254.w);
									let v257 = colliders_[v225 + 20u];
									let v258 = bitcast<f32>(v257.x);
									let v259 = (((v244 * v255) + (v245 * v256)) + (v246 * v258));
									let v260 = bitcast<f32>(v257.y);
									let v261 = bitcast<f32>(v257.z);
									let v262 = bitcast<f32>(v257.w);
									let v263 = (((v244 * v260) + (v245 * v261)) + (v246 * v262));
									let v264 = colliders_[v225 + 21u];
									let v265 = bitcast<f32>(v264.x);
									let v266 = bitcast<f32>(v264.y);
									let v267 = bitcast<f32>(v264.z);
									let v268 = (((v244 * v265) + (v245 * v266)) + (v246 * v267));
									let v269 = colliders_[v225 + 2u];
									let v270 = bitcast<f32>(v269.w);
									let v271 = colliders_[v225];
									let v272 = ((v223.w >> 12u) * 3u);
									let v273 = v271.z + v272;
									let v274 = pool_[v273 * 4u];
									let v275 = bitcast<f32>(v274);
									let v276 = pool_[v273 * 4u + 1u];
									let v277 = bitcast<f32>(v276);
									let v278 = pool_[v273 * 4u + 2u];
									let v279 = bitcast<f32>(v278);
									let v280 = pool_[v273 * 4u + 4u];
									let v281 = bitcast<f32>(v280);
									let v282 = pool_[v273 * 4u + 5u];
									let v283 = bitcast<f32>(v282);
									let v284 = pool_[v273 * 4u + 6u];
									let v285 = bitcast<f32>(v284);
									let v286 = pool_[v273 * 4u + 8u];
									let v287 = bitcast<f32>(v286);
									let v288 = pool_[v273 * 4u + 9u];
									let v289 = bitcast<f32>(v288);
									let v290 = pool_[v273 * 4u + 10u];
									let v291 = bitcast<f32>(v290);
									var v292 = v275;
									var v293 = v277;
									var v294 = v279;
									var v295 = v281;
									var v296 = v283;
									var v297 = v285;
									var v298 = v287;
									var v299 = v289;
									var v300 = v291;
									if (!(v270 == 0f)) {
										let v301 = colliders_[v225 + 2u];
										let v302 = v301.x + v272;
										let v303 = pool_[v302 * 4u];
										let v304 = pool_[v302 * 4u + 1u];
										let v305 = pool_[v302 * 4u + 2u];
										let v306 = pool_[v302 * 4u + 4u];
										let v307 = pool_[v302 * 4u + 5u];
										let v308 = pool_[v302 * 4u + 6u];
										let v309 = pool_[v302 * 4u + 8u];
										let v310 = pool_[v302 * 4u + 9u];
										let v311 = pool_[v302 * 4u + 10u];
										v292 = (v275 - (v270 * bitcast<f32>(v303)));
										v293 = (v277 - (v270 * bitcast<f32>(v304)));
										v294 = (v279 - (v270 * bitcast<f32>(v305)));
										v295 = (v281 - (v270 * bitcast<f32>(v306)));
										v296 = (v283 - (v270 * bitcast<f32>(v307)));
										v297 = (v285 - (v270 * bitcast<f32>(v308)));
										v298 = (v287 - (v270 * bitcast<f32>(v309)));
										v299 = (v289 - (v270 * bitcast<f32>(v310)));
										v300 = (v291 - (v270 * bitcast<f32>(v311)));
									}
									let v312 = colliders_[v225 + 7u];
									let v313 = colliders_[v225 + 8u];
									let v314 = colliders_[v225 + 9u];
									let v315 = (((v259 * bitcast<f32>(v312.y)) + (v263 * bitcast<f32>(v313.x))) + (v268 * bitcast<f32>(v313.w)));
									let v316 = (((v259 * bitcast<f32>(v312.z)) + (v263 * bitcast<f32>(v313.y))) + (v268 * bitcast<f32>(v314.x)));
									let v317 = (((v259 * bitcast<f32>(v312.w)) + (v263 * bitcast<f32>(v313.z))) + (v268 * bitcast<f32>(v314.y)));
									let v318 = (v295 - v292);
									let v319 = (v296 - v293);
									let v320 = (v297 - v294);
									let v321 = (v298 - v292);
									let v322 = (v299 - v293);
									let v323 = (v300 - v294);
									let v324 = ((v319 * v323) - (v320 * v322));
									let v325 = ((v320 * v321) - (v318 * v323));
									let v326 = ((v318 * v322) - (v319 * v321));
									let v327 = (v292 - v315);
									let v328 = (v293 - v316);
									let v329 = (v294 - v317);
									let v330 = (v295 - v315);
									let v331 = (v296 - v316);
									let v332 = (v297 - v317);
									let v333 = (v298 - v315);
									let v334 = (v299 - v316);
									let v335 = (v300 - v317);
									let v336 = max(((v326 * ((v330 * v334) - (v333 * v331))) + ((v324 * ((v331 * v335) - (v334 * v332))) + (v325 * ((v333 * v332) - (v330 * v335))))), 1e-30f);
									let v337 = max(((v326 * ((v333 * v328) - (v327 * v334))) + ((v324 * ((v334 * v329) - (v328 * v335))) + (v325 * ((v327 * v335) - (v333 * v329))))), 1e-30f);
									let v338 = max(((v326 * ((v327 * v331) - (v330 * v328))) + ((v324 * ((v328 * v332) - (v331 * v329))) + (v325 * ((v330 * v329) - (v327 * v332))))), 1e-30f);
									let v339 = (1f / (v338 + (v336 + v337)));
									let v340 = (v336 * v339);
									let v341 = (v337 * v339);
									let v342 = (v338 * v339);
									let v343 = colliders_[v225 + 2u];
									let v344 = v343.x + v272;
									let v345 = pool_[v344 * 4u];
									let v346 = pool_[v344 * 4u + 1u];
									let v347 = pool_[v344 * 4u + 2u];
									let v348 = pool_[v344 * 4u + 4u];
									let v349 = pool_[v344 * 4u + 5u];
									let v350 = pool_[v344 * 4u + 6u];
									let v351 = pool_[v344 * 4u + 8u];
									let v352 = pool_[v344 * 4u + 9u];
									let v353 = pool_[v344 * 4u + 10u];
									let v354 = ((bitcast<f32>(v351) * v342) + ((bitcast<f32>(v345) * v340) + (bitcast<f32>(v348) * v341)));
									let v355 = ((bitcast<f32>(v352) * v342) + ((bitcast<f32>(v346) * v340) + (bitcast<f32>(v349) * v341)));
									let v356 = ((bitcast<f32>(v353) * v342) + ((bitcast<f32>(v347) * v340) + (bitcast<f32>(v350) * v341)));
									let v357 = colliders_[v225 + 5u];
									let v358 = colliders_[v225 + 6u];
									let v359 = (((bitcast<f32>(v357.x) * v354) + (bitcast<f32>(v357.w) * v355)) + (v356 * bitcast<f32>(v358.z)));
									let v360 = (((bitcast<f32>(v357.y) * v354) + (bitcast<f32>(v358.x) * v355)) + (v356 * bitcast<f32>(v358.w)));
									let v361 = (((bitcast<f32>(v357.z) * v354) + (bitcast<f32>(v358.y) * v355)) + (v356 * bitcast<f32>(v312.x)));
									v251 = (((v258 * v359) + (v262 * v360)) + (v267 * v361));
									v252 = (((v256 * v359) + (v261 * v360)) + (v266 * v361));
									v253 = (((v255 * v359) + (v260 * v360)) + (v265 * v361));
								}
								if (!(v231 > (v29 * max((-(((v219 * (v232 - (v247 + v253))) + (v220 * (v233 - (v248 + v252)))) + (v221 * (v234 - (v249 + v251))))), 0f)))) {
									let v362 = (bitcast<f32>(materials_[v178 + 1u].x) * 2f);
									let v363 = v28 * 2u + v226.w * 77u;
									let v364 = bodies_[v363 + 4u];
									let v365 = bodies_[v363 + 5u];
									let v366 = (v181 - bitcast<f32>(v364.y));
									let v367 = (v182 - bitcast<f32>(v365.x));
									let v368 = (v183 - bitcast<f32>(v365.y));
									let v369 = ((v221 * v367) - (v220 * v368));
									let v370 = ((v219 * v368) - (v221 * v366));
									let v371 = ((v220 * v366) - (v219 * v367));
									let v372 = bodies_[v363 + 66u];
									let v373 = bodies_[v363 + 67u];
									let v374 = bodies_[v363 + 68u];
									let v375 = bodies_[v363 + 69u];
									let v376 = bodies_[v363 + 70u];
									let v377 = ((v369 * (((bitcast<f32>(v372.y) * v369) + (v370 * bitcast<f32>(v374.x))) + (v371 * bitcast<f32>(v375.y)))) + (v370 * (((bitcast<f32>(v373.x) * v369) + (v370 * bitcast<f32>(v374.y))) + (v371 * bitcast<f32>(v376.x)))));
									let v378 = v30 * 2u + v224 * 31u;
									let v379 = ((v362 * (bitcast<f32>(v372.x) + (v377 + (v371 * (((v369 * bitcast<f32>(v373.y)) + (v370 * bitcast<f32>(v375.x))) + (v371 * bitcast<f32>(v376.y))))))) * 16777216f);
									let v380 = wide_from_float(min(max(v379, (-1e+15f)), 1e+15f));
									let v381 = u32(atomicAdd(&impulse_sums_[v378 * 2u + 12u], u32(v380.x)));
									let v382 = (u32((v381 > (v380.x ^ 4294967295u))) + vec2u(v380.y >> 0u, 0u).x);
									if (v382 != 0u) {
										atomicAdd(&impulse_sums_[v378 * 2u + 13u], u32(v382));
									}
									let v383 = wide_from_float(min(max((v362 * 16777216f), (-1e+15f)), 1e+15f));
									let v384 = u32(atomicAdd(&impulse_sums_[v378 * 2u + 14u], u32(v383.x)));
									let v385 = (u32((v384 > (v383.x ^ 4294967295u))) + vec2u(v383.y >> 0u, 0u).x);
									if (v385 != 0u) {
										atomicAdd(&impulse_sums_[v378 * 2u + 15u], u32(v385));
									}
									let v386 = colliders_[v225 + 24u];
									if (v386.w != 4294967295u) {
										let v387 = (v222 / v24);
										let v388 = wide_from_float(min(max(((v387 * (v387 * v362)) * 16777216f), (-1e+15f)), 1e+15f));
										let v389 = u32(atomicAdd(&impulse_sums_[v378 * 2u + 52u], u32(v388.x)));
										let v390 = (u32((v389 > (v388.x ^ 4294967295u))) + vec2u(v388.y >> 0u, 0u).x);
										if (v390 != 0u) {
											atomicAdd(&impulse_sums_[v378 * 2u + 53u], u32(v390));
										}
									}
								}
								v227 = 1u;
								v228 = v234;
								v229 = v233;
								v230 = v232;
							}
							let v391 = (v212 + 1u);
							if (v391 == v169) {
								v208 = v227;
								v209 = v228;
								v210 = v229;
								v211 = v230;
								break;
							}
							else {
								v203 = v391;
								v204 = v227;
								v205 = v228;
								v206 = v229;
								v207 = v230;
								continue;
							}
						}
						v199 = v208;
						v200 = v209;
						v201 = v210;
						v202 = v211;
					}
					let v392 = ((v199 & 1u) != 0u);
					let v393 = (!(v166 == 0f));
					let v394 = (-v166);
					let v395 = select(4u, 2u, (v169 < 2u));
					let v396 = (v197 * 0.4f);
					let v397 = (1f / v396);
					let v398 = v26 + v167 * 27u;
					let v399 = v30 * 2u + v167 * 31u;
					let v400 = (v181 - v88);
					let v401 = (v182 - v89);
					let v402 = (v183 - v90);
					let v403 = (v85 + ((v44 * v402) - (v45 * v401)));
					let v404 = (v86 + ((v45 * v400) - (v43 * v402)));
					let v405 = (v87 + ((v43 * v401) - (v44 * v400)));
					let v406 = u32((((v405 * v405) + ((v403 * v403) + (v404 * v404))) > 0f));
					var v407 = ((v199 ^ 1u) & 255u);
					var v408 = (((v195 & 16u) & 255u) != 0u);
					var v409 = v196;
					var v410 = v191;
					var v411 = v190;
					var v412 = v189;
					var v413 = v200;
					var v414 = v201;
					var v415 = v202;
					var v416 = bool();
					var v417 = u32();
					var v418 = f32();
					var v419 = f32();
					var v420 = f32();
					var v421 = f32();
					var v422 = f32();
					var v423 = f32();
					loop {
						let v424 = v407;
						let v425 = v408;
						let v426 = v409;
						let v427 = v410;
						let v428 = v411;
						let v429 = v412;
						let v430 = v413;
						let v431 = v414;
						let v432 = v415;
						var v433 = v425;
						var v434 = v427;
						var v435 = v428;
						var v436 = v429;
						var v437 = v430;
						var v438 = v431;
						var v439 = v432;
						if v198 {
							let v440 = (v424 == 0u);
							let v441 = (!v440);
							let v442 = (v424 <= 1u);
							var v443 = 0u;
							var v444 = v425;
							var v445 = v427;
							var v446 = v428;
							var v447 = v429;
							var v448 = v430;
							var v449 = v431;
							var v450 = v432;
							var v451 = bool();
							var v452 = f32();
							var v453 = f32();
							var v454 = f32();
							var v455 = f32();
							var v456 = f32();
							var v457 = f32();
							loop {
								let v458 = v443;
								let v459 = v444;
								let v460 = v445;
								let v461 = v446;
								let v462 = v447;
								let v463 = v448;
								let v464 = v449;
								let v465 = v450;
								let v466 = v171 + (v458 * v170) * 2u;
								let v467 = contacts_[v466];
								let v468 = bitcast<f32>(v467.x);
								let v469 = bitcast<f32>(v467.y);
								let v470 = bitcast<f32>(v467.z);
								let v471 = bitcast<f32>(v467.w);
								let v472 = contacts_[v466 + 1u];
								let v473 = (v472.w & 4095u);
								let v474 = v26 + v473 * 27u;
								var v475 = v441;
								if v440 {
									let v476 = colliders_[v474 + 24u];
									v475 = (v476.w == 4294967295u);
								}
								var v477 = v459;
								var v478 = v460;
								var v479 = v461;
								var v480 = v462;
								var v481 = v463;
								var v482 = v464;
								var v483 = v465;
								if v475 {
									let v484 = colliders_[v474 + 22u];
									let v485 = colliders_[v474 + 23u];
									let v486 = bitcast<f32>(v485.y);
									let v487 = bitcast<f32>(v485.z);
									let v488 = bitcast<f32>(v485.w);
									let v489 = colliders_[v474 + 21u];
									let v490 = (v181 - bitcast<f32>(v489.w));
									let v491 = (v182 - bitcast<f32>(v484.x));
									let v492 = (v183 - bitcast<f32>(v484.y));
									let v493 = (bitcast<f32>(v484.z) + ((v487 * v492) - (v488 * v491)));
									let v494 = (bitcast<f32>(v484.w) + ((v488 * v490) - (v486 * v492)));
									let v495 = (bitcast<f32>(v485.x) + ((v486 * v491) - (v487 * v490)));
									let v496 = colliders_[v474 + 2u];
									var v497 = 0f;
									var v498 = 0f;
									var v499 = 0f;
									if (!(bitcast<f32>(v496.z) == 0f)) {
										let v500 = colliders_[v474 + 19u];
										let v501 = bitcast<f32>(v500.z);
										let v502 = bitcast<f32>(v500.w);
										let v503 = colliders_[v474 + 20u];
										let v504 = bitcast<f32>(v503.x);
										let v505 = (((v490 * v501) + (v491 * v502)) + (v492 * v504));
										let v506 = bitcast<f32>(v503.y);
										let v507 = bitcast<f32>(v503.z);
										let v508 = bitcast<f32>(v503.w);
										let v509 = (((v490 * v506) + (v491 * v507)) + (v492 * v508));
										let v510 = colliders_[v474 + 21u];
										let v511 = bitcast<f32>(v510.x);
										let v512 = bitcast<f32>(v510.y);
										let v513 = bitcast<f32>(v510.z);
										let v514 = (((v490 * v511) + (v491 * v512)) + (v492 * v513));
										let v515 = colliders_[v474 + 2u];
										let v516 = bitcast<f32>(v515.w);
										let v517 = colliders_[v474];
										let v518 = ((v472.w >> 12u) * 3u);
										let v519 = v517.z + v518;
										let v520 = pool_[v519 * 4u];
										let v521 = bitcast<f32>(v520);
										let v522 = pool_[v519 * 4u + 1u];
										let v523 = bitcast<f32>(v522);
										let v524 = pool_[v519 * 4u + 2u];
										let v525 = bitcast<f32>(v524);
										let v526 = pool_[v519 * 4u + 4u];
										let v527 = bitcast<f32>(v526);
										let v528 = pool_[v519 * 4u + 5u];
										let v529 = bitcast<f32>(v528);
										let v530 = pool_[v519 * 4u + 6u];
										let v531 = bitcast<f32>(v530);
										let v532 = pool_[v519 * 4u + 8u];
										let v533 = bitcast<f32>(v532);
										let v534 = pool_[v519 * 4u + 9u];
										let v535 = bitcast<f32>(v534);
										let v536 = pool_[v519 * 4u + 10u];
										let v537 = bitcast<f32>(v536);
										var v538 = v521;
										var v539 = v523;
										var v540 = v525;
										var v541 = v527;
										var v542 = v529;
										var v543 = v531;
										var v544 = v533;
										var v545 = v535;
										var v546 = v537;
										if (!(v516 == 0f)) {
											let v547 = colliders_[v474 + 2u];
											let v548 = v547.x + v518;
											let v549 = pool_[v548 * 4u];
											let v550 = pool_[v548 * 4u + 1u];
											let v551 = pool_[v548 * 4u + 2u];
											let v552 = pool_[v548 * 4u + 4u];
											let v553 = pool_[v548 * 4u + 5u];
											let v554 = pool_[v548 * 4u + 6u];
											let v555 = pool_[v548 * 4u + 8u];
											let v556 = pool_[v548 * 4u + 9u];
											let v557 = pool_[v548 * 4u + 10u];
											v538 = (v521 - (v516 * bitcast<f32>(v549)));
											v539 = (v523 - (v516 * bitcast<f32>(v550)));
											v540 = (v525 - (v516 * bitcast<f32>(v551)));
											v541 = (v527 - (v516 * bitcast<f32>(v552)));
											v542 = (v529 - (v516 * bitcast<f32>(v553)));
											v543 = (v531 - (v516 * bitcast<f32>(v554)));
											v544 = (v533 - (v516 * bitcast<f32>(v555)));
											v545 = (v535 - (v516 * bitcast<f32>(v556)));
											v546 = (v537 - (v516 * bitcast<f32>(v557)));
										}
										let v558 = colliders_[v474 + 7u];
										let v559 = colliders_[v474 + 8u];
										let v560 = colliders_[v474 + 9u];
										let v561 = (((v505 * bitcast<f32>(v558.y)) + (v509 * bitcast<f32>(v559.x))) + (v514 * bitcast<f32>(v559.w)));
										let v562 = (((v505 * bitcast<f32>(v558.z)) + (v509 * bitcast<f32>(v559.y))) + (v514 * bitcast<f32>(v560.x)));
										let v563 = (((v505 * bitcast<f32>(v558.w)) + (v509 * bitcast<f32>(v559.z))) + (v514 * bitcast<f32>(v560.y)));
										let v564 = (v541 - v538);
										let v565 = (v542 - v539);
										let v566 = (v543 - v540);
										let v567 = (v544 - v538);
										let v568 = (v545 - v539);
										let v569 = (v546 - v540);
										let v570 = ((v565 * v569) - (v566 * v568));
										let v571 = ((v566 * v567) - (v564 * v569));
										let v572 = ((v564 * v568) - (v565 * v567));
										let v573 = (v538 - v561);
										let v574 = (v539 - v562);
										let v575 = (v540 - v563);
										let v576 = (v541 - v561);
										let v577 = (v542 - v562);
										let v578 = (v543 - v563);
										let v579 = (v544 - v561);
										let v580 = (v545 - v562);
										let v581 = (v546 - v563);
										let v582 = max(((v572 * ((v576 * v580) - (v579 * v577))) + ((v570 * ((v577 * v581) - (v580 * v578))) + (v571 * ((v579 * v578) - (v576 * v581))))), 1e-30f);
										let v583 = max(((v572 * ((v579 * v574) - (v573 * v580))) + ((v570 * ((v580 * v575) - (v574 * v581))) + (v571 * ((v573 * v581) - (v579 * v575))))), 1e-30f);
										let v584 = max(((v572 * ((v573 * v577) - (v576 * v574))) + ((v570 * ((v574 * v578) - (v577 * v575))) + (v571 * ((v576 * v575) - (v573 * v578))))), 1e-30f);
										let v585 = (1f / (v584 + (v582 + v583)));
										let v586 = (v582 * v585);
										let v587 = (v583 * v585);
										let v588 = (v584 * v585);
										let v589 = colliders_[v474 + 2u];
										let v590 = v589.x + v518;
										let v591 = pool_[v590 * 4u];
										let v592 = pool_[v590 * 4u + 1u];
										let v593 = pool_[v590 * 4u + 2u];
										let v594 = pool_[v590 * 4u + 4u];
										let v595 = pool_[v590 * 4u + 5u];
										let v596 = pool_[v590 * 4u + 6u];
										let v597 = pool_[v590 * 4u + 8u];
										let v598 = pool_[v590 * 4u + 9u];
										let v599 = pool_[v590 * 4u + 10u];
										let v600 = ((bitcast<f32>(v597) * v588) + ((bitcast<f32>(v591) * v586) + (bitcast<f32>(v594) * v587)));
										let v601 = ((bitcast<f32>(v598) * v588) + ((bitcast<f32>(v592) * v586) + (bitcast<f32>(v595) * v587)));
										let v602 = ((bitcast<f32>(v599) * v588) + ((bitcast<f32>(v593) * v586) + (bitcast<f32>(v596) * v587)));
										let v603 = colliders_[v474 + 5u];
										let v604 = colliders_[v474 + 6u];
										let v605 = (((bitcast<f32>(v603.x) * v600) + (bitcast<f32>(v603.w) * v601)) + (v602 * bitcast<f32>(v604.z)));
										let v606 = (((bitcast<f32>(v603.y) * v600) + (bitcast<f32>(v604.x) * v601)) + (v602 * bitcast<f32>(v604.w)));
										let v607 = (((bitcast<f32>(v603.z) * v600) + (bitcast<f32>(v604.y) * v601)) + (v602 * bitcast<f32>(v558.x)));
										v497 = (((v504 * v605) + (v508 * v606)) + (v513 * v607));
										v498 = (((v502 * v605) + (v507 * v606)) + (v512 * v607));
										v499 = (((v501 * v605) + (v506 * v606)) + (v511 * v607));
									}
									let v608 = (v465 - (v493 + v499));
									let v609 = (v464 - (v494 + v498));
									let v610 = (v463 - (v495 + v497));
									let v611 = (v471 - v197);
									let v612 = (((v468 * v608) + (v469 * v609)) + (v470 * v610));
									let v613 = select(v611, 0f, (abs(v611) < v31));
									let v614 = (min(((-select(v613, ((v32 + v613) * 0.1f), (v392 & (v613 < 0f)))) / v29), v33) - v612);
									var v615 = 0f;
									var v616 = 0f;
									var v617 = 0f;
									var v618 = v459;
									var v619 = v460;
									var v620 = v461;
									var v621 = v462;
									var v622 = v463;
									var v623 = v464;
									var v624 = v465;
									if (!(v614 <= 0f)) {
										let v625 = (-v612);
										let v626 = colliders_[v474 + 24u];
										let v627 = bitcast<f32>(v626.y);
										let v628 = bitcast<f32>(v626.x);
										let v629 = select(v614, max(v614, ((v627 + 1f) * v625)), ((v627 > 0f) & ((v29 * v625) > v31)));
										let v630 = (v608 - (v468 * v612));
										let v631 = (v609 - (v469 * v612));
										let v632 = (v610 - (v470 * v612));
										let v633 = (v197 * (v462 - v486));
										let v634 = (v197 * (v461 - v487));
										let v635 = (v197 * (v460 - v488));
										var v636 = v628;
										if (v628 < 0f) {
											let v637 = (max((-(((v34 * v468) + (v35 * v469)) + (v36 * v470))), 0f) * ((v632 * v632) + ((v630 * v630) + (v631 * v631))));
											v636 = ((((v637 * 2f) / (v38 + v637)) + 1f) * bitcast<f32>(materials_[v178 + 3u].x));
										}
										let v638 = bitcast<f32>(materials_[v178 + 3u].y);
										let v639 = (v633 * 0.4f);
										let v640 = (v634 * 0.4f);
										let v641 = (v635 * 0.4f);
										let v642 = (((v470 * v631) - (v469 * v632)) - v639);
										let v643 = (((v468 * v632) - (v470 * v630)) - v640);
										let v644 = (((v469 * v630) - (v468 * v631)) - v641);
										let v645 = (v629 * select(v638, v636, (v638 < 0f)));
										let v646 = ((v644 * v644) + ((v642 * v642) + (v643 * v643)));
										let v647 = (v645 * v645);
										var v648 = v642;
										var v649 = v643;
										var v650 = v644;
										if (v646 > v647) {
											let v651 = (v645 * inverseSqrt(v646));
											v648 = (v642 * v651);
											v649 = (v643 * v651);
											v650 = (v644 * v651);
										}
										let v652 = (v633 + (v648 * 2.5f));
										let v653 = (v634 + (v649 * 2.5f));
										let v654 = (v635 + (v650 * 2.5f));
										let v655 = ((v630 - ((v470 * v653) - (v469 * v654))) * (-0.2857143f));
										let v656 = ((v631 - ((v468 * v654) - (v470 * v652))) * (-0.2857143f));
										let v657 = ((v632 - ((v469 * v652) - (v468 * v653))) * (-0.2857143f));
										let v658 = (v629 * v636);
										let v659 = ((v657 * v657) + ((v655 * v655) + (v656 * v656)));
										var v660 = v655;
										var v661 = v656;
										var v662 = v657;
										if (v659 > (v658 * v658)) {
											let v663 = (v658 * inverseSqrt(v659));
											v660 = (v655 * v663);
											v661 = (v656 * v663);
											v662 = (v657 * v663);
										}
										let v664 = ((v469 * v662) - (v470 * v661));
										let v665 = ((v470 * v660) - (v468 * v662));
										let v666 = ((v468 * v661) - (v469 * v660));
										let v667 = (v664 - v639);
										let v668 = (v665 - v640);
										let v669 = (v666 - v641);
										let v670 = ((v669 * v669) + ((v667 * v667) + (v668 * v668)));
										var v671 = v667;
										var v672 = v668;
										var v673 = v669;
										if (v670 > v647) {
											let v674 = (v645 * inverseSqrt(v670));
											v671 = (v667 * v674);
											v672 = (v668 * v674);
											v673 = (v669 * v674);
										}
										let v675 = ((v468 * v629) + v660);
										let v676 = ((v469 * v629) + v661);
										let v677 = ((v470 * v629) + v662);
										v615 = v677;
										v616 = v676;
										v617 = v675;
										v618 = true;
										v619 = (v460 + (v397 * (v673 - v666)));
										v620 = (v461 + (v397 * (v672 - v665)));
										v621 = (v462 + (v397 * (v671 - v664)));
										v622 = (v463 + v677);
										v623 = (v464 + v676);
										v624 = (v465 + v675);
									}
									let v678 = bitcast<f32>(materials_[v178 + 1u].x);
									if v393 {
										let v679 = contacts_[v171 + 1u];
										if (v679.w == v472.w) {
											let v680 = (v678 * v394);
											let v681 = (v617 * v680);
											let v682 = (v616 * v680);
											let v683 = (v615 * v680);
											let v684 = colliders_[v474 + 24u];
											let v685 = bitcast<f32>(v684.z);
											if (!(v685 == 0f)) {
												if (!(((v683 * v683) + ((v681 * v681) + (v682 * v682))) == 0f)) {
													let v686 = (1f / v685);
													let v687 = (((v492 * v682) - (v491 * v683)) * v686);
													let v688 = (((v490 * v683) - (v492 * v681)) * v686);
													let v689 = (((v491 * v681) - (v490 * v682)) * v686);
													let v690 = v30 * 2u + v473 * 31u;
													let v691 = wide_from_float(min(max((v681 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v692 = u32(atomicAdd(&impulse_sums_[v690 * 2u], u32(v691.x)));
													let v693 = (u32((v692 > (v691.x ^ 4294967295u))) + vec2u(v691.y >> 0u, 0u).x);
													if (v693 != 0u) {
														atomicAdd(&impulse_sums_[v690 * 2u + 1u], u32(v693));
													}
													let v694 = wide_from_float(min(max((v682 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v695 = u32(atomicAdd(&impulse_sums_[v690 * 2u + 2u], u32(v694.x)));
													let v696 = (u32((v695 > (v694.x ^ 4294967295u))) + vec2u(v694.y >> 0u, 0u).x);
													if (v696 != 0u) {
														atomicAdd(&impulse_sums_[v690 * 2u + 3u], u32(v696));
													}
													let v697 = wide_from_float(min(max((v683 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v698 = u32(atomicAdd(&impulse_sums_[v690 * 2u + 4u], u32(v697.x)));
													let v699 = (u32((v698 > (v697.x ^ 4294967295u))) + vec2u(v697.y >> 0u, 0u).x);
													if (v699 != 0u) {
														atomicAdd(&impulse_sums_[v690 * 2u + 5u], u32(v699));
													}
													let v700 = wide_from_float(min(max((v687 * 16777216f), (-1e+15f)), 1e+15f));
													let v701 = u32(atomicAdd(&impulse_sums_[v690 * 2u + 6u], u32(v700.x)));
													let v702 = (u32((v701 > (v700.x ^ 4294967295u))) + vec2u(v700.y >> 0u, 0u).x);
													if (v702 != 0u) {
														atomicAdd(&impulse_sums_[v690 * 2u + 7u], u32(v702));
													}
													let v703 = wide_from_float(min(max((v688 * 16777216f), (-1e+15f)), 1e+15f));
													let v704 = u32(atomicAdd(&impulse_sums_[v690 * 2u + 8u], u32(v703.x)));
													let v705 = (u32((v704 > (v703.x ^ 4294967295u))) + vec2u(v703.y >> 0u, 0u).x);
													if (v705 != 0u) {
														atomicAdd(&impulse_sums_[v690 * 2u + 9u], u32(v705));
													}
													let v706 = wide_from_float(min(max((v689 * 16777216f), (-1e+15f)), 1e+15f));
													let v707 = u32(atomicAdd(&impulse_sums_[v690 * 2u + 10u], u32(v706.x)));
													let v708 = (u32((v707 > (v706.x ^ 4294967295u))) + vec2u(v706.y >> 0u, 0u).x);
													if (v708 != 0u) {
														atomicAdd(&impulse_sums_[v690 * 2u + 11u], u32(v708));
													}
												}
											}
											let v709 = (v166 * v617);
											let v710 = (v166 * v616);
											let v711 = (v166 * v615);
											let v712 = (((v709 * v709) + (v710 * v710)) + (v711 * v711));
											if (!(v712 == 0f)) {
												let v713 = (v709 * v678);
												let v714 = (v710 * v678);
												let v715 = (v711 * v678);
												let v716 = colliders_[v398 + 24u];
												let v717 = bitcast<f32>(v716.z);
												if (!(v717 == 0f)) {
													if (!(((v715 * v715) + ((v713 * v713) + (v714 * v714))) == 0f)) {
														let v718 = colliders_[v398 + 21u];
														let v719 = colliders_[v398 + 22u];
														let v720 = (v181 - bitcast<f32>(v718.w));
														let v721 = (v182 - bitcast<f32>(v719.x));
														let v722 = (v183 - bitcast<f32>(v719.y));
														let v723 = (1f / v717);
														let v724 = (v723 * ((v714 * v722) - (v715 * v721)));
														let v725 = (v723 * ((v715 * v720) - (v713 * v722)));
														let v726 = (v723 * ((v713 * v721) - (v714 * v720)));
														let v727 = wide_from_float(min(max((v713 * (-16777216f)), (-1e+15f)), 1e+15f));
														let v728 = u32(atomicAdd(&impulse_sums_[v399 * 2u], u32(v727.x)));
														let v729 = (u32((v728 > (v727.x ^ 4294967295u))) + vec2u(v727.y >> 0u, 0u).x);
														if (v729 != 0u) {
															atomicAdd(&impulse_sums_[v399 * 2u + 1u], u32(v729));
														}
														let v730 = wide_from_float(min(max((v714 * (-16777216f)), (-1e+15f)), 1e+15f));
														let v731 = u32(atomicAdd(&impulse_sums_[v399 * 2u + 2u], u32(v730.x)));
														let v732 = (u32((v731 > (v730.x ^ 4294967295u))) + vec2u(v730.y >> 0u, 0u).x);
														if (v732 != 0u) {
															atomicAdd(&impulse_sums_[v399 * 2u + 3u], u32(v732));
														}
														let v733 = wide_from_float(min(max((v715 * (-16777216f)), (-1e+15f)), 1e+15f));
														let v734 = u32(atomicAdd(&impulse_sums_[v399 * 2u + 4u], u32(v733.x)));
														let v735 = (u32((v734 > (v733.x ^ 4294967295u))) + vec2u(v733.y >> 0u, 0u).x);
														if (v735 != 0u) {
															atomicAdd(&impulse_sums_[v399 * 2u + 5u], u32(v735));
														}
														let v736 = wide_from_float(min(max((v724 * 16777216f), (-1e+15f)), 1e+15f));
														let v737 = u32(atomicAdd(&impulse_sums_[v399 * 2u + 6u], u32(v736.x)));
														let v738 = (u32((v737 > (v736.x ^ 4294967295u))) + vec2u(v736.y >> 0u, 0u).x);
														if (v738 != 0u) {
															atomicAdd(&impulse_sums_[v399 * 2u + 7u], u32(v738));
														}
														let v739 = wide_from_float(min(max((v725 * 16777216f), (-1e+15f)), 1e+15f));
														let v740 = u32(atomicAdd(&impulse_sums_[v399 * 2u + 8u], u32(v739.x)));
														let v741 = (u32((v740 > (v739.x ^ 4294967295u))) + vec2u(v739.y >> 0u, 0u).x);
														if (v741 != 0u) {
															atomicAdd(&impulse_sums_[v399 * 2u + 9u], u32(v741));
														}
														let v742 = wide_from_float(min(max((v726 * 16777216f), (-1e+15f)), 1e+15f));
														let v743 = u32(atomicAdd(&impulse_sums_[v399 * 2u + 10u], u32(v742.x)));
														let v744 = (u32((v743 > (v742.x ^ 4294967295u))) + vec2u(v742.y >> 0u, 0u).x);
														if (v744 != 0u) {
															atomicAdd(&impulse_sums_[v399 * 2u + 11u], u32(v744));
														}
													}
												}
												let v745 = inverseSqrt((v712 + 1e-30f));
												let v746 = colliders_[v398 + 24u];
												if (v746.w != 4294967295u) {
													let v747 = (v711 * v745);
													let v748 = (v710 * v745);
													let v749 = (v709 * v745);
													let v750 = v28 * 2u + v746.w * 77u;
													let v751 = bodies_[v750 + 4u];
													let v752 = bodies_[v750 + 5u];
													let v753 = (v181 - bitcast<f32>(v751.y));
													let v754 = (v182 - bitcast<f32>(v752.x));
													let v755 = (v183 - bitcast<f32>(v752.y));
													let v756 = ((v747 * v754) - (v748 * v755));
													let v757 = ((v749 * v755) - (v747 * v753));
													let v758 = ((v748 * v753) - (v749 * v754));
													let v759 = bodies_[v750 + 66u];
													let v760 = bodies_[v750 + 67u];
													let v761 = bodies_[v750 + 68u];
													let v762 = bodies_[v750 + 69u];
													let v763 = bodies_[v750 + 70u];
													let v764 = ((v756 * (((bitcast<f32>(v759.y) * v756) + (v757 * bitcast<f32>(v761.x))) + (v758 * bitcast<f32>(v762.y)))) + (v757 * (((bitcast<f32>(v760.x) * v756) + (v757 * bitcast<f32>(v761.y))) + (v758 * bitcast<f32>(v763.x)))));
													let v765 = ((v678 * (bitcast<f32>(v759.x) + (v764 + (v758 * (((v756 * bitcast<f32>(v760.y)) + (v757 * bitcast<f32>(v762.x))) + (v758 * bitcast<f32>(v763.y))))))) * 16777216f);
													let v766 = wide_from_float(min(max(v765, (-1e+15f)), 1e+15f));
													let v767 = u32(atomicAdd(&impulse_sums_[v399 * 2u + 12u], u32(v766.x)));
													let v768 = (u32((v767 > (v766.x ^ 4294967295u))) + vec2u(v766.y >> 0u, 0u).x);
													if (v768 != 0u) {
														atomicAdd(&impulse_sums_[v399 * 2u + 13u], u32(v768));
													}
												}
											}
										}
									}
									let v769 = bitcast<f32>(materials_[v178 + 1u].x);
									var v770 = true;
									if v442 {
										let v771 = (v617 * v769);
										let v772 = (v616 * v769);
										let v773 = (v615 * v769);
										let v774 = colliders_[v474 + 24u];
										let v775 = bitcast<f32>(v774.z);
										if (!(v775 == 0f)) {
											if (!(((v773 * v773) + ((v771 * v771) + (v772 * v772))) == 0f)) {
												let v776 = colliders_[v474 + 21u];
												let v777 = colliders_[v474 + 22u];
												let v778 = (v181 - bitcast<f32>(v776.w));
												let v779 = (v182 - bitcast<f32>(v777.x));
												let v780 = (v183 - bitcast<f32>(v777.y));
												let v781 = (1f / v775);
												let v782 = (v781 * ((v772 * v780) - (v773 * v779)));
												let v783 = (v781 * ((v773 * v778) - (v771 * v780)));
												let v784 = (v781 * ((v771 * v779) - (v772 * v778)));
												let v785 = v30 * 2u + v473 * 31u;
												let v786 = wide_from_float(min(max((v771 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v787 = u32(atomicAdd(&impulse_sums_[v785 * 2u], u32(v786.x)));
												let v788 = (u32((v787 > (v786.x ^ 4294967295u))) + vec2u(v786.y >> 0u, 0u).x);
												if (v788 != 0u) {
													atomicAdd(&impulse_sums_[v785 * 2u + 1u], u32(v788));
												}
												let v789 = wide_from_float(min(max((v772 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v790 = u32(atomicAdd(&impulse_sums_[v785 * 2u + 2u], u32(v789.x)));
												let v791 = (u32((v790 > (v789.x ^ 4294967295u))) + vec2u(v789.y >> 0u, 0u).x);
												if (v791 != 0u) {
													atomicAdd(&impulse_sums_[v785 * 2u + 3u], u32(v791));
												}
												let v792 = wide_from_float(min(max((v773 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v793 = u32(atomicAdd(&impulse_sums_[v785 * 2u + 4u], u32(v792.x)));
												let v794 = (u32((v793 > (v792.x ^ 4294967295u))) + vec2u(v792.y >> 0u, 0u).x);
												if (v794 != 0u) {
													atomicAdd(&impulse_sums_[v785 * 2u + 5u], u32(v794));
												}
												let v795 = wide_from_float(min(max((v782 * 16777216f), (-1e+15f)), 1e+15f));
												let v796 = u32(atomicAdd(&impulse_sums_[v785 * 2u + 6u], u32(v795.x)));
												let v797 = (u32((v796 > (v795.x ^ 4294967295u))) + vec2u(v795.y >> 0u, 0u).x);
												if (v797 != 0u) {
													atomicAdd(&impulse_sums_[v785 * 2u + 7u], u32(v797));
												}
												let v798 = wide_from_float(min(max((v783 * 16777216f), (-1e+15f)), 1e+15f));
												let v799 = u32(atomicAdd(&impulse_sums_[v785 * 2u + 8u], u32(v798.x)));
												let v800 = (u32((v799 > (v798.x ^ 4294967295u))) + vec2u(v798.y >> 0u, 0u).x);
												if (v800 != 0u) {
													atomicAdd(&impulse_sums_[v785 * 2u + 9u], u32(v800));
												}
												let v801 = wide_from_float(min(max((v784 * 16777216f), (-1e+15f)), 1e+15f));
												let v802 = u32(atomicAdd(&impulse_sums_[v785 * 2u + 10u], u32(v801.x)));
												let v803 = (u32((v802 > (v801.x ^ 4294967295u))) + vec2u(v801.y >> 0u, 0u).x);
												if (v803 != 0u) {
													atomicAdd(&impulse_sums_[v785 * 2u + 11u], u32(v803));
												}
											}
										}
										v770 = false;
									}
									if v770 {
										let v804 = (((v617 * v617) + (v616 * v616)) + (v615 * v615));
										if (!(v804 == 0f)) {
											let v805 = (v617 * v769);
											let v806 = (v616 * v769);
											let v807 = (v615 * v769);
											let v808 = colliders_[v474 + 24u];
											let v809 = bitcast<f32>(v808.z);
											if (!(v809 == 0f)) {
												if (!(((v807 * v807) + ((v805 * v805) + (v806 * v806))) == 0f)) {
													let v810 = colliders_[v474 + 21u];
													let v811 = colliders_[v474 + 22u];
													let v812 = (v181 - bitcast<f32>(v810.w));
													let v813 = (v182 - bitcast<f32>(v811.x));
													let v814 = (v183 - bitcast<f32>(v811.y));
													let v815 = (1f / v809);
													let v816 = (v815 * ((v806 * v814) - (v807 * v813)));
													let v817 = (v815 * ((v807 * v812) - (v805 * v814)));
													let v818 = (v815 * ((v805 * v813) - (v806 * v812)));
													let v819 = v30 * 2u + v473 * 31u;
													let v820 = wide_from_float(min(max((v805 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v821 = u32(atomicAdd(&impulse_sums_[v819 * 2u], u32(v820.x)));
													let v822 = (u32((v821 > (v820.x ^ 4294967295u))) + vec2u(v820.y >> 0u, 0u).x);
													if (v822 != 0u) {
														atomicAdd(&impulse_sums_[v819 * 2u + 1u], u32(v822));
													}
													let v823 = wide_from_float(min(max((v806 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v824 = u32(atomicAdd(&impulse_sums_[v819 * 2u + 2u], u32(v823.x)));
													let v825 = (u32((v824 > (v823.x ^ 4294967295u))) + vec2u(v823.y >> 0u, 0u).x);
													if (v825 != 0u) {
														atomicAdd(&impulse_sums_[v819 * 2u + 3u], u32(v825));
													}
													let v826 = wide_from_float(min(max((v807 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v827 = u32(atomicAdd(&impulse_sums_[v819 * 2u + 4u], u32(v826.x)));
													let v828 = (u32((v827 > (v826.x ^ 4294967295u))) + vec2u(v826.y >> 0u, 0u).x);
													if (v828 != 0u) {
														atomicAdd(&impulse_sums_[v819 * 2u + 5u], u32(v828));
													}
													let v829 = wide_from_float(min(max((v816 * 16777216f), (-1e+15f)), 1e+15f));
													let v830 = u32(atomicAdd(&impulse_sums_[v819 * 2u + 6u], u32(v829.x)));
													let v831 = (u32((v830 > (v829.x ^ 4294967295u))) + vec2u(v829.y >> 0u, 0u).x);
													if (v831 != 0u) {
														atomicAdd(&impulse_sums_[v819 * 2u + 7u], u32(v831));
													}
													let v832 = wide_from_float(min(max((v817 * 16777216f), (-1e+15f)), 1e+15f));
													let v833 = u32(atomicAdd(&impulse_sums_[v819 * 2u + 8u], u32(v832.x)));
													let v834 = (u32((v833 > (v832.x ^ 4294967295u))) + vec2u(v832.y >> 0u, 0u).x);
													if (v834 != 0u) {
														atomicAdd(&impulse_sums_[v819 * 2u + 9u], u32(v834));
													}
													let v835 = wide_from_float(min(max((v818 * 16777216f), (-1e+15f)), 1e+15f));
													let v836 = u32(atomicAdd(&impulse_sums_[v819 * 2u + 10u], u32(v835.x)));
													let v837 = (u32((v836 > (v835.x ^ 4294967295u))) + vec2u(v835.y >> 0u, 0u).x);
													if (v837 != 0u) {
														atomicAdd(&impulse_sums_[v819 * 2u + 11u], u32(v837));
													}
												}
											}
											let v838 = inverseSqrt((v804 + 1e-30f));
											let v839 = colliders_[v474 + 24u];
											if (v839.w != 4294967295u) {
												let v840 = (v615 * v838);
												let v841 = (v616 * v838);
												let v842 = (v617 * v838);
												let v843 = v28 * 2u + v839.w * 77u;
												let v844 = bodies_[v843 + 4u];
												let v845 = bodies_[v843 + 5u];
												let v846 = (v181 - bitcast<f32>(v844.y));
												let v847 = (v182 - bitcast<f32>(v845.x));
												let v848 = (v183 - bitcast<f32>(v845.y));
												let v849 = ((v840 * v847) - (v841 * v848));
												let v850 = ((v842 * v848) - (v840 * v846));
												let v851 = ((v841 * v846) - (v842 * v847));
												let v852 = bodies_[v843 + 66u];
												let v853 = bodies_[v843 + 67u];
												let v854 = bodies_[v843 + 68u];
												let v855 = bodies_[v843 + 69u];
												let v856 = bodies_[v843 + 70u];
												let v857 = ((v849 * (((bitcast<f32>(v852.y) * v849) + (v850 * bitcast<f32>(v854.x))) + (v851 * bitcast<f32>(v855.y)))) + (v850 * (((bitcast<f32>(v853.x) * v849) + (v850 * bitcast<f32>(v854.y))) + (v851 * bitcast<f32>(v856.x)))));
												let v858 = v30 * 2u + v473 * 31u;
												let v859 = ((v769 * (bitcast<f32>(v852.x) + (v857 + (v851 * (((v849 * bitcast<f32>(v853.y)) + (v850 * bitcast<f32>(v855.x))) + (v851 * bitcast<f32>(v856.y))))))) * 16777216f);
												let v860 = wide_from_float(min(max(v859, (-1e+15f)), 1e+15f));
												let v861 = u32(atomicAdd(&impulse_sums_[v858 * 2u + 12u], u32(v860.x)));
												let v862 = (u32((v861 > (v860.x ^ 4294967295u))) + vec2u(v860.y >> 0u, 0u).x);
												if (v862 != 0u) {
													atomicAdd(&impulse_sums_[v858 * 2u + 13u], u32(v862));
												}
											}
										}
									}
									v477 = v618;
									v478 = v619;
									v479 = v620;
									v480 = v621;
									v481 = v622;
									v482 = v623;
									v483 = v624;
								}
								let v863 = (v458 + 1u);
								if (v863 == v169) {
									v451 = v477;
									v452 = v478;
									v453 = v479;
									v454 = v480;
									v455 = v481;
									v456 = v482;
									v457 = v483;
									break;
								}
								else {
									v443 = v863;
									v444 = v477;
									v445 = v478;
									v446 = v479;
									v447 = v480;
									v448 = v481;
									v449 = v482;
									v450 = v483;
									continue;
								}
							}
							v433 = v451;
							v434 = v452;
							v435 = v453;
							v436 = v454;
							v437 = v455;
							v438 = v456;
							v439 = v457;
						}
						var v864 = 0u;
						if v40 {
							var v865 = v57;
							var v866 = v56;
							var v867 = v55;
							var v868 = v64;
							var v869 = v65;
							var v870 = v66;
							var v871 = v73;
							var v872 = v74;
							var v873 = v75;
							if v47 {
								v865 = v128;
								v866 = v127;
								v867 = v126;
								v868 = v129;
								v869 = v130;
								v870 = v131;
								v871 = v132;
								v872 = v133;
								v873 = v134;
							}
							let v874 = ((v402 * v865) + ((v401 * v866) + (v400 * v867)));
							let v875 = (((v400 * v868) + (v401 * v869)) + (v402 * v870));
							let v876 = (((v400 * v871) + (v401 * v872)) + (v402 * v873));
							var v877 = 0u;
							if (max(max((abs(v874) - v94), (abs(v875) - v95)), (abs(v876) - v96)) > 0f) {
								let v878 = (((select(0u, 2u, (v876 > v96)) | u32((v876 < v99))) << 4u) | (((select(0u, 2u, (v875 > v95)) | u32((v875 < v98))) << 2u) | (select(0u, 2u, (v874 > v94)) | u32((v874 < v97)))));
								v877 = v878;
							}
							v864 = v877;
						}
						var v879 = v433;
						var v880 = v426;
						var v881 = v434;
						var v882 = v435;
						var v883 = v436;
						var v884 = v437;
						var v885 = v438;
						var v886 = v439;
						if (v864 != 0u) {
							var v887 = v57;
							var v888 = v56;
							var v889 = v55;
							var v890 = v64;
							var v891 = v65;
							var v892 = v66;
							var v893 = v73;
							var v894 = v74;
							var v895 = v75;
							if v47 {
								v887 = v128;
								v888 = v127;
								v889 = v126;
								v890 = v129;
								v891 = v130;
								v892 = v131;
								v893 = v132;
								v894 = v133;
								v895 = v134;
							}
							let v896 = ((v402 * v887) + ((v401 * v888) + (v400 * v889)));
							let v897 = (((v400 * v890) + (v401 * v891)) + (v402 * v892));
							let v898 = (((v400 * v893) + (v401 * v894)) + (v402 * v895));
							var v899 = v864;
							var v900 = v433;
							var v901 = v434;
							var v902 = v435;
							var v903 = v436;
							var v904 = v437;
							var v905 = v438;
							var v906 = v439;
							var v907 = bool();
							var v908 = f32();
							var v909 = f32();
							var v910 = f32();
							var v911 = f32();
							var v912 = f32();
							var v913 = f32();
							loop {
								let v914 = v899;
								let v915 = v900;
								let v916 = v901;
								let v917 = v902;
								let v918 = v903;
								let v919 = v904;
								let v920 = v905;
								let v921 = v906;
								let v922 = countTrailingZeros(v914);
								let v923 = select(0f, 1f, (v922 < 2u));
								let v924 = select(0f, 1f, ((v922 & 30u) == 2u));
								let v925 = select(0f, 1f, (v922 > 3u));
								let v926 = ((v922 & 1u) == 0u);
								let v927 = select((-v925), v925, v926);
								let v928 = select((-v924), v924, v926);
								let v929 = select((-v923), v923, v926);
								let v930 = ((v893 * v927) + ((v889 * v929) + (v890 * v928)));
								let v931 = ((v894 * v927) + ((v888 * v929) + (v891 * v928)));
								let v932 = ((v895 * v927) + ((v887 * v929) + (v892 * v928)));
								let v933 = (v921 - v403);
								let v934 = (v920 - v404);
								let v935 = (v919 - v405);
								let v936 = ((((v93 * v925) + ((v91 * v923) + (v92 * v924))) + ((v898 * v927) + ((v896 * v929) + (v897 * v928)))) - v197);
								let v937 = ((v935 * v932) + ((v933 * v930) + (v934 * v931)));
								let v938 = select(v936, 0f, (abs(v936) < v31));
								let v939 = (min(((-select(v938, ((v32 + v938) * 0.1f), (v392 & (v938 < 0f)))) / v29), v33) - v937);
								var v940 = v915;
								var v941 = v916;
								var v942 = v917;
								var v943 = v918;
								var v944 = v919;
								var v945 = v920;
								var v946 = v921;
								if (!(v939 <= 0f)) {
									let v947 = (v933 - (v930 * v937));
									let v948 = (v934 - (v931 * v937));
									let v949 = (v935 - (v932 * v937));
									let v950 = (v197 * (v918 - v43));
									let v951 = (v197 * (v917 - v44));
									let v952 = (v197 * (v916 - v45));
									var v953 = v100;
									if v101 {
										let v954 = (max((-((v36 * v932) + ((v34 * v930) + (v35 * v931)))), 0f) * ((v949 * v949) + ((v947 * v947) + (v948 * v948))));
										v953 = ((((v954 * 2f) / (v38 + v954)) + 1f) * bitcast<f32>(materials_[v178 + 3u].x));
									}
									let v955 = bitcast<f32>(materials_[v178 + 3u].y);
									let v956 = (v950 * 0.4f);
									let v957 = (v951 * 0.4f);
									let v958 = (v952 * 0.4f);
									let v959 = (((v932 * v948) - (v931 * v949)) - v956);
									let v960 = (((v930 * v949) - (v932 * v947)) - v957);
									let v961 = (((v931 * v947) - (v930 * v948)) - v958);
									let v962 = (v939 * select(v955, v953, (v955 < 0f)));
									let v963 = ((v961 * v961) + ((v960 * v960) + (v959 * v959)));
									let v964 = (v962 * v962);
									var v965 = v959;
									var v966 = v960;
									var v967 = v961;
									if (v963 > v964) {
										let v968 = (v962 * inverseSqrt(v963));
										v965 = (v959 * v968);
										v966 = (v960 * v968);
										v967 = (v961 * v968);
									}
									let v969 = (v950 + (v965 * 2.5f));
									let v970 = (v951 + (v966 * 2.5f));
									let v971 = (v952 + (v967 * 2.5f));
									let v972 = ((v947 - ((v932 * v970) - (v931 * v971))) * (-0.2857143f));
									let v973 = ((v948 - ((v930 * v971) - (v932 * v969))) * (-0.2857143f));
									let v974 = ((v949 - ((v931 * v969) - (v930 * v970))) * (-0.2857143f));
									let v975 = (v939 * v953);
									let v976 = ((v974 * v974) + ((v972 * v972) + (v973 * v973)));
									var v977 = v972;
									var v978 = v973;
									var v979 = v974;
									if (v976 > (v975 * v975)) {
										let v980 = (v975 * inverseSqrt(v976));
										v977 = (v972 * v980);
										v978 = (v973 * v980);
										v979 = (v974 * v980);
									}
									let v981 = ((v931 * v979) - (v932 * v978));
									let v982 = ((v932 * v977) - (v930 * v979));
									let v983 = ((v930 * v978) - (v931 * v977));
									let v984 = (v981 - v956);
									let v985 = (v982 - v957);
									let v986 = (v983 - v958);
									let v987 = ((v986 * v986) + ((v984 * v984) + (v985 * v985)));
									var v988 = v984;
									var v989 = v985;
									var v990 = v986;
									if (v987 > v964) {
										let v991 = (v962 * inverseSqrt(v987));
										v988 = (v984 * v991);
										v989 = (v985 * v991);
										v990 = (v986 * v991);
									}
									v940 = true;
									v941 = (v916 + (v397 * (v990 - v983)));
									v942 = (v917 + (v397 * (v989 - v982)));
									v943 = (v918 + (v397 * (v988 - v981)));
									v944 = (v919 + ((v932 * v939) + v979));
									v945 = (v920 + ((v931 * v939) + v978));
									v946 = (v921 + ((v930 * v939) + v977));
								}
								let v992 = ((v914 + 4294967295u) & v914);
								if (v992 == 0u) {
									v907 = v940;
									v908 = v941;
									v909 = v942;
									v910 = v943;
									v911 = v944;
									v912 = v945;
									v913 = v946;
									break;
								}
								else {
									v899 = v992;
									v900 = v940;
									v901 = v941;
									v902 = v942;
									v903 = v943;
									v904 = v944;
									v905 = v945;
									v906 = v946;
									continue;
								}
							}
							v879 = v907;
							v880 = ((v426 | v406) & 255u);
							v881 = v908;
							v882 = v909;
							v883 = v910;
							v884 = v911;
							v885 = v912;
							v886 = v913;
						}
						let v993 = (v424 + 1u);
						if (v993 == v395) {
							v416 = v879;
							v417 = v880;
							v418 = v881;
							v419 = v882;
							v420 = v883;
							v421 = v884;
							v422 = v885;
							v423 = v886;
							break;
						}
						else {
							v407 = v993;
							v408 = v879;
							v409 = v880;
							v410 = v881;
							v411 = v882;
							v412 = v883;
							v413 = v884;
							v414 = v885;
							v415 = v886;
							continue;
						}
					}
					let v994 = ((v417 & 1u) != 0u);
					let v995 = sqrt(((((v423 * v423) + (v422 * v422)) + (v421 * v421)) + ((v197 * v396) * (((v420 * v420) + (v419 * v419)) + (v418 * v418)))));
					let v996 = ((v188.w & 50331648u) == 0u);
					var v997 = 1f;
					if ((v416 & (((v195 & 4u) & 255u) == 0u)) & ((v995 * v995) <= v103)) {
						let v998 = (v29 * (v102 * select(0.028f, 0.02f, v996)));
						var v999 = 0f;
						if (v995 > (v998 * 1.25f)) {
							v999 = (1f - (v998 / v995));
						}
						v997 = v999;
					}
					let v1000 = (v177.w > 3221225471u);
					var v1001 = min(max((v423 * v997), (-1e+15f)), 1e+15f);
					var v1002 = min(max((v422 * v997), (-1e+15f)), 1e+15f);
					var v1003 = min(max((v421 * v997), (-1e+15f)), 1e+15f);
					var v1004 = min(max((v420 * v997), (-1e+15f)), 1e+15f);
					var v1005 = min(max((v419 * v997), (-1e+15f)), 1e+15f);
					var v1006 = min(max((v418 * v997), (-1e+15f)), 1e+15f);
					var v1007 = v192;
					var v1008 = v193;
					var v1009 = v194;
					var v1010 = select(select(33554432u, 16777216u, select(v996, true, v994)), 0u, (v997 > 0f));
					if v1000 {
						let v1011 = v104 + v161;
						let v1012 = motion_before_[v1011];
						v1001 = bitcast<f32>(v1012.x);
						v1002 = bitcast<f32>(v1012.y);
						v1003 = bitcast<f32>(v1012.z);
						v1004 = 0f;
						v1005 = 0f;
						v1006 = 0f;
						v1007 = 0u;
						v1008 = 0u;
						v1009 = 0u;
						v1010 = 0u;
					}
					let v1013 = (v181 + (v29 * v1001));
					let v1014 = (v182 + (v29 * v1002));
					let v1015 = (v183 + (v29 * v1003));
					let v1016 = bitcast<f32>(materials_[v178 + 1u].x);
					let v1017 = min(v169, 2u);
					var v1018 = f32();
					var v1019 = f32();
					var v1020 = f32();
					var v1021 = f32();
					var v1022 = f32();
					var v1023 = f32();
					var v1024 = f32();
					var v1025 = true;
					if v198 {
						let v1026 = (v197 * 0.8f);
						var v1027 = 0u;
						var v1028 = v1003;
						var v1029 = v1002;
						var v1030 = v1001;
						var v1031 = v1015;
						var v1032 = v1014;
						var v1033 = v1013;
						var v1034 = f32();
						var v1035 = f32();
						var v1036 = f32();
						var v1037 = f32();
						var v1038 = f32();
						var v1039 = f32();
						loop {
							let v1040 = v1027;
							let v1041 = v1028;
							let v1042 = v1029;
							let v1043 = v1030;
							let v1044 = v1031;
							let v1045 = v1032;
							let v1046 = v1033;
							var v1047 = 0u;
							var v1048 = v1041;
							var v1049 = v1042;
							var v1050 = v1043;
							var v1051 = v1044;
							var v1052 = v1045;
							var v1053 = v1046;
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
								let v1067 = v171 + (v1060 * v170) * 2u;
								let v1068 = contacts_[v1067];
								let v1069 = bitcast<f32>(v1068.x);
								let v1070 = bitcast<f32>(v1068.y);
								let v1071 = bitcast<f32>(v1068.z);
								let v1072 = bitcast<f32>(v1068.w);
								let v1073 = contacts_[v1067 + 1u];
								var v1074 = v1066;
								var v1075 = v1065;
								var v1076 = v1064;
								var v1077 = v1063;
								var v1078 = v1062;
								var v1079 = v1061;
								if (!(v1072 > v105)) {
									let v1080 = contacts_[v1067 + 1u];
									let v1081 = bitcast<f32>(v1080.z);
									let v1082 = bitcast<f32>(v1080.y);
									let v1083 = bitcast<f32>(v1080.x);
									let v1084 = (((v1081 * v1081) + ((v1082 * v1082) + (v1083 * v1083))) > 0f);
									var v1085 = false;
									var v1086 = (!v1084);
									if v1084 {
										let v1087 = contacts_[v171];
										v1085 = true;
										v1086 = (!(v1072 > bitcast<f32>(v1087.w)));
									}
									var v1088 = false;
									var v1089 = v1085;
									if v1086 {
										v1088 = (!(v1072 < 0f));
										v1089 = false;
									}
									var v1090 = v1088;
									if v1089 {
										let v1091 = contacts_[v171];
										v1090 = (!((v1072 < 0f) | ((((v1069 * bitcast<f32>(v1091.x)) + (v1070 * bitcast<f32>(v1091.y))) + (v1071 * bitcast<f32>(v1091.z))) > 0.48f)));
									}
									var v1092 = v1061;
									var v1093 = v1062;
									var v1094 = v1063;
									var v1095 = v1064;
									var v1096 = v1065;
									var v1097 = v1066;
									if v1090 {
										let v1098 = (v1073.w & 4095u);
										let v1099 = v26 + v1098 * 27u;
										let v1100 = colliders_[v1099 + 16u];
										let v1101 = colliders_[v1099 + 17u];
										let v1102 = (((v1069 * bitcast<f32>(v1100.z)) + (v1070 * bitcast<f32>(v1100.w))) + (v1071 * bitcast<f32>(v1101.x)));
										let v1103 = (((v1069 * bitcast<f32>(v1101.y)) + (v1070 * bitcast<f32>(v1101.z))) + (v1071 * bitcast<f32>(v1101.w)));
										let v1104 = colliders_[v1099 + 18u];
										let v1105 = (((v1069 * bitcast<f32>(v1104.x)) + (v1070 * bitcast<f32>(v1104.y))) + (v1071 * bitcast<f32>(v1104.z)));
										let v1106 = colliders_[v1099 + 19u];
										let v1107 = bitcast<f32>(v1106.z);
										let v1108 = bitcast<f32>(v1106.w);
										let v1109 = colliders_[v1099 + 20u];
										let v1110 = bitcast<f32>(v1109.x);
										let v1111 = bitcast<f32>(v1109.y);
										let v1112 = bitcast<f32>(v1109.z);
										let v1113 = bitcast<f32>(v1109.w);
										let v1114 = colliders_[v1099 + 21u];
										let v1115 = bitcast<f32>(v1114.x);
										let v1116 = bitcast<f32>(v1114.y);
										let v1117 = bitcast<f32>(v1114.z);
										let v1118 = (((v1102 * v1107) + (v1103 * v1111)) + (v1105 * v1115));
										let v1119 = (((v1102 * v1108) + (v1103 * v1112)) + (v1105 * v1116));
										let v1120 = (((v1102 * v1110) + (v1103 * v1113)) + (v1105 * v1117));
										let v1121 = colliders_[v1099 + 2u];
										let v1122 = (!(bitcast<f32>(v1121.z) == 0f));
										var v1123 = 0f;
										var v1124 = 0f;
										var v1125 = 0f;
										if v1122 {
											let v1126 = colliders_[v1099 + 21u];
											let v1127 = colliders_[v1099 + 22u];
											let v1128 = (v1066 - bitcast<f32>(v1126.w));
											let v1129 = (v1065 - bitcast<f32>(v1127.x));
											let v1130 = (v1064 - bitcast<f32>(v1127.y));
											let v1131 = (((v1107 * v1128) + (v1108 * v1129)) + (v1110 * v1130));
											let v1132 = (((v1111 * v1128) + (v1112 * v1129)) + (v1113 * v1130));
											let v1133 = (((v1115 * v1128) + (v1116 * v1129)) + (v1117 * v1130));
											let v1134 = colliders_[v1099 + 2u];
											let v1135 = bitcast<f32>(v1134.w);
											let v1136 = colliders_[v1099];
											let v1137 = ((v1073.w >> 12u) * 3u);
											let v1138 = v1136.z + v1137;
											let v1139 = pool_[v1138 * 4u];
											let v1140 = bitcast<f32>(v1139);
											let v1141 = pool_[v1138 * 4u + 1u];
											let v1142 = bitcast<f32>(v1141);
											let v1143 = pool_[v1138 * 4u + 2u];
											let v1144 = bitcast<f32>(v1143);
											let v1145 = pool_[v1138 * 4u + 4u];
											let v1146 = bitcast<f32>(v1145);
											let v1147 = pool_[v1138 * 4u + 5u];
											let v1148 = bitcast<f32>(v1147);
											let v1149 = pool_[v1138 * 4u + 6u];
											let v1150 = bitcast<f32>(v1149);
											let v1151 = pool_[v1138 * 4u + 8u];
											let v1152 = bitcast<f32>(v1151);
											let v1153 = pool_[v1138 * 4u + 9u];
											let v1154 = bitcast<f32>(v1153);
											let v1155 = pool_[v1138 * 4u + 10u];
											let v1156 = bitcast<f32>(v1155);
											var v1157 = v1140;
											var v1158 = v1142;
											var v1159 = v1144;
											var v1160 = v1146;
											var v1161 = v1148;
											var v1162 = v1150;
											var v1163 = v1152;
											var v1164 = v1154;
											var v1165 = v1156;
											if (!(v1135 == 0f)) {
												let v1166 = colliders_[v1099 + 2u];
												let v1167 = v1166.x + v1137;
												let v1168 = pool_[v1167 * 4u];
												let v1169 = pool_[v1167 * 4u + 1u];
												let v1170 = pool_[v1167 * 4u + 2u];
												let v1171 = pool_[v1167 * 4u + 4u];
												let v1172 = pool_[v1167 * 4u + 5u];
												let v1173 = pool_[v1167 * 4u + 6u];
												let v1174 = pool_[v1167 * 4u + 8u];
												let v1175 = pool_[v1167 * 4u + 9u];
												let v1176 = pool_[v1167 * 4u + 10u];
												v1157 = (v1140 - (v1135 * bitcast<f32>(v1168)));
												v1158 = (v1142 - (v1135 * bitcast<f32>(v1169)));
												v1159 = (v1144 - (v1135 * bitcast<f32>(v1170)));
												v1160 = (v1146 - (v1135 * bitcast<f32>(v1171)));
												v1161 = (v1148 - (v1135 * bitcast<f32>(v1172)));
												v1162 = (v1150 - (v1135 * bitcast<f32>(v1173)));
												v1163 = (v1152 - (v1135 * bitcast<f32>(v1174)));
												v1164 = (v1154 - (v1135 * bitcast<f32>(v1175)));
												v1165 = (v1156 - (v1135 * bitcast<f32>(v1176)));
											}
											let v1177 = colliders_[v1099 + 7u];
											let v1178 = colliders_[v1099 + 8u];
											let v1179 = colliders_[v1099 + 9u];
											let v1180 = (((v1131 * bitcast<f32>(v1177.y)) + (v1132 * bitcast<f32>(v1178.x))) + (v1133 * bitcast<f32>(v1178.w)));
											let v1181 = (((v1131 * bitcast<f32>(v1177.z)) + (v1132 * bitcast<f32>(v1178.y))) + (v1133 * bitcast<f32>(v1179.x)));
											let v1182 = (((v1131 * bitcast<f32>(v1177.w)) + (v1132 * bitcast<f32>(v1178.z))) + (v1133 * bitcast<f32>(v1179.y)));
											let v1183 = (v1160 - v1157);
											let v1184 = (v1161 - v1158);
											let v1185 = (v1162 - v1159);
											let v1186 = (v1163 - v1157);
											let v1187 = (v1164 - v1158);
											let v1188 = (v1165 - v1159);
											let v1189 = ((v1184 * v1188) - (v1185 * v1187));
											let v1190 = ((v1185 * v1186) - (v1183 * v1188));
											let v1191 = ((v1183 * v1187) - (v1184 * v1186));
											let v1192 = (v1157 - v1180);
											let v1193 = (v1158 - v1181);
											let v1194 = (v1159 - v1182);
											let v1195 = (v1160 - v1180);
											let v1196 = (v1161 - v1181);
											let v1197 = (v1162 - v1182);
											let v1198 = (v1163 - v1180);
											let v1199 = (v1164 - v1181);
											let v1200 = (v1165 - v1182);
											let v1201 = max(((v1191 * ((v1195 * v1199) - (v1198 * v1196))) + ((v1189 * ((v1196 * v1200) - (v1199 * v1197))) + (v1190 * ((v1198 * v1197) - (v1195 * v1200))))), 1e-30f);
											let v1202 = max(((v1191 * ((v1198 * v1193) - (v1192 * v1199))) + ((v1189 * ((v1199 * v1194) - (v1193 * v1200))) + (v1190 * ((v1192 * v1200) - (v1198 * v1194))))), 1e-30f);
											let v1203 = max(((v1191 * ((v1192 * v1196) - (v1195 * v1193))) + ((v1189 * ((v1193 * v1197) - (v1196 * v1194))) + (v1190 * ((v1195 * v1194) - (v1192 * v1197))))), 1e-30f);
											let v1204 = (1f / (v1203 + (v1201 + v1202)));
											let v1205 = (v1201 * v1204);
											let v1206 = (v1202 * v1204);
											let v1207 = (v1203 * v1204);
											let v1208 = colliders_[v1099 + 2u];
											let v1209 = v1208.x + v1137;
											let v1210 = pool_[v1209 * 4u];
											let v1211 = pool_[v1209 * 4u + 1u];
											let v1212 = pool_[v1209 * 4u + 2u];
											let v1213 = pool_[v1209 * 4u + 4u];
											let v1214 = pool_[v1209 * 4u + 5u];
											let v1215 = pool_[v1209 * 4u + 6u];
											let v1216 = pool_[v1209 * 4u + 8u];
											let v1217 = pool_[v1209 * 4u + 9u];
											let v1218 = pool_[v1209 * 4u + 10u];
											let v1219 = ((bitcast<f32>(v1216) * v1207) + ((bitcast<f32>(v1210) * v1205) + (bitcast<f32>(v1213) * v1206)));
											let v1220 = ((bitcast<f32>(v1217) * v1207) + ((bitcast<f32>(v1211) * v1205) + (bitcast<f32>(v1214) * v1206)));
											let v1221 = ((bitcast<f32>(v1218) * v1207) + ((bitcast<f32>(v1212) * v1205) + (bitcast<f32>(v1215) * v1206)));
											let v1222 = colliders_[v1099 + 5u];
											let v1223 = colliders_[v1099 + 6u];
											let v1224 = (((bitcast<f32>(v1222.x) * v1219) + (bitcast<f32>(v1222.w) * v1220)) + (v1221 * bitcast<f32>(v1223.z)));
											let v1225 = (((bitcast<f32>(v1222.y) * v1219) + (bitcast<f32>(v1223.x) * v1220)) + (v1221 * bitcast<f32>(v1223.w)));
											let v1226 = (((bitcast<f32>(v1222.z) * v1219) + (bitcast<f32>(v1223.y) * v1220)) + (v1221 * bitcast<f32>(v1177.x)));
											v1123 = (((v1110 * v1224) + (v1113 * v1225)) + (v1117 * v1226));
											v1124 = (((v1108 * v1224) + (v1112 * v1225)) + (v1116 * v1226));
											v1125 = (((v1107 * v1224) + (v1111 * v1225)) + (v1115 * v1226));
										}
										let v1227 = colliders_[v1099 + 18u];
										let v1228 = bitcast<f32>(v1227.w);
										let v1229 = colliders_[v1099 + 19u];
										let v1230 = bitcast<f32>(v1229.x);
										let v1231 = bitcast<f32>(v1229.y);
										let v1232 = (((v1120 * ((v1064 - v183) - (v29 * v1123))) + ((v1118 * ((v1066 - v181) - (v29 * v1125))) + (v1119 * ((v1065 - v182) - (v29 * v1124))))) + ((((v1118 - v1069) * (v181 - v1228)) + ((v1119 - v1070) * (v182 - v1230))) + ((v1120 - v1071) * (v183 - v1231))));
										let v1233 = colliders_[v1099 + 21u];
										let v1234 = bitcast<f32>(v1233.w);
										let v1235 = colliders_[v1099 + 22u];
										let v1236 = bitcast<f32>(v1235.x);
										let v1237 = bitcast<f32>(v1235.y);
										let v1238 = ((v1026 - v1072) - (v1232 - (((v1118 * (v1234 - v1228)) + (v1119 * (v1236 - v1230))) + (v1120 * (v1237 - v1231)))));
										var v1239 = v1061;
										var v1240 = v1062;
										var v1241 = v1063;
										var v1242 = v1064;
										var v1243 = v1065;
										var v1244 = v1066;
										if (!(v1238 <= 0f)) {
											let v1245 = (v1066 + (v1118 * v1238));
											let v1246 = (v1065 + (v1119 * v1238));
											let v1247 = (v1064 + (v1120 * v1238));
											let v1248 = colliders_[v1099 + 22u];
											let v1249 = colliders_[v1099 + 23u];
											let v1250 = bitcast<f32>(v1249.y);
											let v1251 = bitcast<f32>(v1249.z);
											let v1252 = bitcast<f32>(v1249.w);
											let v1253 = (v1245 - v1234);
											let v1254 = (v1246 - v1236);
											let v1255 = (v1247 - v1237);
											let v1256 = (bitcast<f32>(v1248.z) + ((v1255 * v1251) - (v1254 * v1252)));
											let v1257 = (bitcast<f32>(v1248.w) + ((v1253 * v1252) - (v1255 * v1250)));
											let v1258 = (bitcast<f32>(v1249.x) + ((v1254 * v1250) - (v1253 * v1251)));
											var v1259 = 0f;
											var v1260 = 0f;
											var v1261 = 0f;
											if v1122 {
												let v1262 = ((v1110 * v1255) + ((v1107 * v1253) + (v1108 * v1254)));
												let v1263 = ((v1113 * v1255) + ((v1111 * v1253) + (v1112 * v1254)));
												let v1264 = ((v1117 * v1255) + ((v1115 * v1253) + (v1116 * v1254)));
												let v1265 = colliders_[v1099 + 2u];
												let v1266 = bitcast<f32>(v1265.w);
												let v1267 = colliders_[v1099];
												let v1268 = ((v1073.w >> 12u) * 3u);
												let v1269 = v1267.z + v1268;
												let v1270 = pool_[v1269 * 4u];
												let v1271 = bitcast<f32>(v1270);
												let v1272 = pool_[v1269 * 4u + 1u];
												let v1273 = bitcast<f32>(v1272);
												let v1274 = pool_[v1269 * 4u + 2u];
												let v1275 = bitcast<f32>(v1274);
												let v1276 = pool_[v1269 * 4u + 4u];
												let v1277 = bitcast<f32>(v1276);
												let v1278 = pool_[v1269 * 4u + 5u];
												let v1279 = bitcast<f32>(v1278);
												let v1280 = pool_[v1269 * 4u + 6u];
												let v1281 = bitcast<f32>(v1280);
												let v1282 = pool_[v1269 * 4u + 8u];
												let v1283 = bitcast<f32>(v1282);
												let v1284 = pool_[v1269 * 4u + 9u];
												let v1285 = bitcast<f32>(v1284);
												let v1286 = pool_[v1269 * 4u + 10u];
												let v1287 = bitcast<f32>(v1286);
												var v1288 = v1271;
												var v1289 = v1273;
												var v1290 = v1275;
												var v1291 = v1277;
												var v1292 = v1279;
												var v1293 = v1281;
												var v1294 = v1283;
												var v1295 = v1285;
												var v1296 = v1287;
												if (!(v1266 == 0f)) {
													let v1297 = colliders_[v1099 + 2u];
													let v1298 = v1297.x + v1268;
													let v1299 = pool_[v1298 * 4u];
													let v1300 = pool_[v1298 * 4u + 1u];
													let v1301 = pool_[v1298 * 4u + 2u];
													let v1302 = pool_[v1298 * 4u + 4u];
													let v1303 = pool_[v1298 * 4u + 5u];
													let v1304 = pool_[v1298 * 4u + 6u];
													let v1305 = pool_[v1298 * 4u + 8u];
													let v1306 = pool_[v1298 * 4u + 9u];
													let v1307 = pool_[v1298 * 4u + 10u];
													v1288 = (v1271 - (v1266 * bitcast<f32>(v1299)));
													v1289 = (v1273 - (v1266 * bitcast<f32>(v1300)));
													v1290 = (v1275 - (v1266 * bitcast<f32>(v1301)));
													v1291 = (v1277 - (v1266 * bitcast<f32>(v1302)));
													v1292 = (v1279 - (v1266 * bitcast<f32>(v1303)));
													v1293 = (v1281 - (v1266 * bitcast<f32>(v1304)));
													v1294 = (v1283 - (v1266 * bitcast<f32>(v1305)));
													v1295 = (v1285 - (v1266 * bitcast<f32>(v1306)));
													v1296 = (v1287 - (v1266 * bitcast<f32>(v1307)));
												}
												let v1308 = colliders_[v1099 + 7u];
												let v1309 = colliders_[v1099 + 8u];
												let v1310 = colliders_[v1099 + 9u];
												let v1311 = (((v1262 * bitcast<f32>(v1308.y)) + (v1263 * bitcast<f32>(v1309.x))) + (v1264 * bitcast<f32>(v1309.w)));
												let v1312 = (((v1262 * bitcast<f32>(v1308.z)) + (v1263 * bitcast<f32>(v1309.y))) + (v1264 * bitcast<f32>(v1310.x)));
												let v1313 = (((v1262 * bitcast<f32>(v1308.w)) + (v1263 * bitcast<f32>(v1309.z))) + (v1264 * bitcast<f32>(v1310.y)));
												let v1314 = (v1291 - v1288);
												let v1315 = (v1292 - v1289);
												let v1316 = (v1293 - v1290);
												let v1317 = (v1294 - v1288);
												let v1318 = (v1295 - v1289);
												let v1319 = (v1296 - v1290);
												let v1320 = ((v1315 * v1319) - (v1316 * v1318));
												let v1321 = ((v1316 * v1317) - (v1314 * v1319));
												let v1322 = ((v1314 * v1318) - (v1315 * v1317));
												let v1323 = (v1288 - v1311);
												let v1324 = (v1289 - v1312);
												let v1325 = (v1290 - v1313);
												let v1326 = (v1291 - v1311);
												let v1327 = (v1292 - v1312);
												let v1328 = (v1293 - v1313);
												let v1329 = (v1294 - v1311);
												let v1330 = (v1295 - v1312);
												let v1331 = (v1296 - v1313);
												let v1332 = max(((v1322 * ((v1326 * v1330) - (v1329 * v1327))) + ((v1320 * ((v1327 * v1331) - (v1330 * v1328))) + (v1321 * ((v1329 * v1328) - (v1326 * v1331))))), 1e-30f);
												let v1333 = max(((v1322 * ((v1329 * v1324) - (v1323 * v1330))) + ((v1320 * ((v1330 * v1325) - (v1324 * v1331))) + (v1321 * ((v1323 * v1331) - (v1329 * v1325))))), 1e-30f);
												let v1334 = max(((v1322 * ((v1323 * v1327) - (v1326 * v1324))) + ((v1320 * ((v1324 * v1328) - (v1327 * v1325))) + (v1321 * ((v1326 * v1325) - (v1323 * v1328))))), 1e-30f);
												let v1335 = (1f / (v1334 + (v1332 + v1333)));
												let v1336 = (v1332 * v1335);
												let v1337 = (v1333 * v1335);
												let v1338 = (v1334 * v1335);
												let v1339 = colliders_[v1099 + 2u];
												let v1340 = v1339.x + v1268;
												let v1341 = pool_[v1340 * 4u];
												let v1342 = pool_[v1340 * 4u + 1u];
												let v1343 = pool_[v1340 * 4u + 2u];
												let v1344 = pool_[v1340 * 4u + 4u];
												let v1345 = pool_[v1340 * 4u + 5u];
												let v1346 = pool_[v1340 * 4u + 6u];
												let v1347 = pool_[v1340 * 4u + 8u];
												let v1348 = pool_[v1340 * 4u + 9u];
												let v1349 = pool_[v1340 * 4u + 10u];
												let v1350 = ((bitcast<f32>(v1347) * v1338) + ((bitcast<f32>(v1341) * v1336) + (bitcast<f32>(v1344) * v1337)));
												let v1351 = ((bitcast<f32>(v1348) * v1338) + ((bitcast<f32>(v1342) * v1336) + (bitcast<f32>(v1345) * v1337)));
												let v1352 = ((bitcast<f32>(v1349) * v1338) + ((bitcast<f32>(v1343) * v1336) + (bitcast<f32>(v1346) * v1337)));
												let v1353 = colliders_[v1099 + 5u];
												let v1354 = colliders_[v1099 + 6u];
												let v1355 = (((bitcast<f32>(v1353.x) * v1350) + (bitcast<f32>(v1353.w) * v1351)) + (v1352 * bitcast<f32>(v1354.z)));
												let v1356 = (((bitcast<f32>(v1353.y) * v1350) + (bitcast<f32>(v1354.x) * v1351)) + (v1352 * bitcast<f32>(v1354.w)));
												let v1357 = (((bitcast<f32>(v1353.z) * v1350) + (bitcast<f32>(v1354.y) * v1351)) + (v1352 * bitcast<f32>(v1308.x)));
												v1259 = (((v1110 * v1355) + (v1113 * v1356)) + (v1117 * v1357));
												v1260 = (((v1108 * v1355) + (v1112 * v1356)) + (v1116 * v1357));
												v1261 = (((v1107 * v1355) + (v1111 * v1356)) + (v1115 * v1357));
											}
											let v1358 = (v1063 - (v1256 + v1261));
											let v1359 = (v1062 - (v1257 + v1260));
											let v1360 = (v1061 - (v1258 + v1259));
											let v1361 = (((v1118 * v1358) + (v1119 * v1359)) + (v1120 * v1360));
											var v1362 = 0f;
											var v1363 = 0f;
											var v1364 = 0f;
											var v1365 = v1061;
											var v1366 = v1062;
											var v1367 = v1063;
											if (!(v1361 >= 0f)) {
												let v1368 = colliders_[v1099 + 24u];
												let v1369 = ((max(bitcast<f32>(v1368.y), 0f) + 1f) * (-v1361));
												let v1370 = (v1358 - (v1118 * v1361));
												let v1371 = (v1359 - (v1119 * v1361));
												let v1372 = (v1360 - (v1120 * v1361));
												let v1373 = (max(bitcast<f32>(v1368.x), 0f) * v1369);
												let v1374 = ((v1372 * v1372) + ((v1370 * v1370) + (v1371 * v1371)));
												var v1375 = v1370;
												var v1376 = v1371;
												var v1377 = v1372;
												if (v1374 > (v1373 * v1373)) {
													let v1378 = (v1373 * inverseSqrt(v1374));
													v1375 = (v1370 * v1378);
													v1376 = (v1371 * v1378);
													v1377 = (v1372 * v1378);
												}
												let v1379 = ((v1118 * v1369) - v1375);
												let v1380 = ((v1119 * v1369) - v1376);
												let v1381 = ((v1120 * v1369) - v1377);
												let v1382 = (v1063 + v1379);
												let v1383 = (v1062 + v1380);
												let v1384 = (v1061 + v1381);
												let v1385 = (((v1379 * v1379) + (v1380 * v1380)) + (v1381 * v1381));
												if (!(v1385 == 0f)) {
													let v1386 = (v1016 * v1379);
													let v1387 = (v1016 * v1380);
													let v1388 = (v1016 * v1381);
													let v1389 = colliders_[v1099 + 24u];
													let v1390 = bitcast<f32>(v1389.z);
													if (!(v1390 == 0f)) {
														if (!((((v1386 * v1386) + (v1387 * v1387)) + (v1388 * v1388)) == 0f)) {
															let v1391 = (1f / v1390);
															let v1392 = (((v1255 * v1387) - (v1254 * v1388)) * v1391);
															let v1393 = (((v1253 * v1388) - (v1255 * v1386)) * v1391);
															let v1394 = (((v1254 * v1386) - (v1253 * v1387)) * v1391);
															let v1395 = v30 * 2u + v1098 * 31u;
															let v1396 = wide_from_float(min(max((v1386 * (-16777216f)), (-1e+15f)), 1e+15f));
															let v1397 = u32(atomicAdd(&impulse_sums_[v1395 * 2u], u32(v1396.x)));
															let v1398 = (u32((v1397 > (v1396.x ^ 4294967295u))) + vec2u(v1396.y >> 0u, 0u).x);
															if (v1398 != 0u) {
																atomicAdd(&impulse_sums_[v1395 * 2u + 1u], u32(v1398));
															}
															let v1399 = wide_from_float(min(max((v1387 * (-16777216f)), (-1e+15f)), 1e+15f));
															let v1400 = u32(atomicAdd(&impulse_sums_[v1395 * 2u + 2u], u32(v1399.x)));
															let v1401 = (u32((v1400 > (v1399.x ^ 4294967295u))) + vec2u(v1399.y >> 0u, 0u).x);
															if (v1401 != 0u) {
																atomicAdd(&impulse_sums_[v1395 * 2u + 3u], u32(v1401));
															}
															let v1402 = wide_from_float(min(max((v1388 * (-16777216f)), (-1e+15f)), 1e+15f));
															let v1403 = u32(atomicAdd(&impulse_sums_[v1395 * 2u + 4u], u32(v1402.x)));
															let v1404 = (u32((v1403 > (v1402.x ^ 4294967295u))) + vec2u(v1402.y >> 0u, 0u).x);
															if (v1404 != 0u) {
																atomicAdd(&impulse_sums_[v1395 * 2u + 5u], u32(v1404));
															}
															let v1405 = wide_from_float(min(max((v1392 * 16777216f), (-1e+15f)), 1e+15f));
															let v1406 = u32(atomicAdd(&impulse_sums_[v1395 * 2u + 6u], u32(v1405.x)));
															let v1407 = (u32((v1406 > (v1405.x ^ 4294967295u))) + vec2u(v1405.y >> 0u, 0u).x);
															if (v1407 != 0u) {
																atomicAdd(&impulse_sums_[v1395 * 2u + 7u], u32(v1407));
															}
															let v1408 = wide_from_float(min(max((v1393 * 16777216f), (-1e+15f)), 1e+15f));
															let v1409 = u32(atomicAdd(&impulse_sums_[v1395 * 2u + 8u], u32(v1408.x)));
															let v1410 = (u32((v1409 > (v1408.x ^ 4294967295u))) + vec2u(v1408.y >> 0u, 0u).x);
															if (v1410 != 0u) {
																atomicAdd(&impulse_sums_[v1395 * 2u + 9u], u32(v1410));
															}
															let v1411 = wide_from_float(min(max((v1394 * 16777216f), (-1e+15f)), 1e+15f));
															let v1412 = u32(atomicAdd(&impulse_sums_[v1395 * 2u + 10u], u32(v1411.x)));
															let v1413 = (u32((v1412 > (v1411.x ^ 4294967295u))) + vec2u(v1411.y >> 0u, 0u).x);
															if (v1413 != 0u) {
																atomicAdd(&impulse_sums_[v1395 * 2u + 11u], u32(v1413));
															}
														}
													}
													let v1414 = inverseSqrt((v1385 + 1e-30f));
													let v1415 = colliders_[v1099 + 24u];
													if (v1415.w != 4294967295u) {
														let v1416 = (v1381 * v1414);
														let v1417 = (v1380 * v1414);
														let v1418 = (v1379 * v1414);
														let v1419 = v28 * 2u + v1415.w * 77u;
														let v1420 = bodies_[v1419 + 4u];
														let v1421 = bodies_[v1419 + 5u];
														let v1422 = (v1245 - bitcast<f32>(v1420.y));
														let v1423 = (v1246 - bitcast<f32>(v1421.x));
														let v1424 = (v1247 - bitcast<f32>(v1421.y));
														let v1425 = ((v1416 * v1423) - (v1417 * v1424));
														let v1426 = ((v1418 * v1424) - (v1416 * v1422));
														let v1427 = ((v1417 * v1422) - (v1418 * v1423));
														let v1428 = bodies_[v1419 + 66u];
														let v1429 = bodies_[v1419 + 67u];
														let v1430 = bodies_[v1419 + 68u];
														let v1431 = bodies_[v1419 + 69u];
														let v1432 = bodies_[v1419 + 70u];
														let v1433 = ((v1425 * (((bitcast<f32>(v1428.y) * v1425) + (v1426 * bitcast<f32>(v1430.x))) + (v1427 * bitcast<f32>(v1431.y)))) + (v1426 * (((bitcast<f32>(v1429.x) * v1425) + (v1426 * bitcast<f32>(v1430.y))) + (v1427 * bitcast<f32>(v1432.x)))));
														let v1434 = v30 * 2u + v1098 * 31u;
														let v1435 = ((v1016 * (bitcast<f32>(v1428.x) + (v1433 + (v1427 * (((v1425 * bitcast<f32>(v1429.y)) + (v1426 * bitcast<f32>(v1431.x))) + (v1427 * bitcast<f32>(v1432.y))))))) * 16777216f);
														let v1436 = wide_from_float(min(max(v1435, (-1e+15f)), 1e+15f));
														let v1437 = u32(atomicAdd(&impulse_sums_[v1434 * 2u + 12u], u32(v1436.x)));
														let v1438 = (u32((v1437 > (v1436.x ^ 4294967295u))) + vec2u(v1436.y >> 0u, 0u).x);
														if (v1438 != 0u) {
															atomicAdd(&impulse_sums_[v1434 * 2u + 13u], u32(v1438));
														}
													}
												}
												v1362 = v1377;
												v1363 = v1376;
												v1364 = v1375;
												v1365 = v1384;
												v1366 = v1383;
												v1367 = v1382;
											}
											v1239 = v1365;
											v1240 = v1366;
											v1241 = v1367;
											v1242 = (v1247 - (v29 * v1362));
											v1243 = (v1246 - (v29 * v1363));
											v1244 = (v1245 - (v29 * v1364));
										}
										v1092 = v1239;
										v1093 = v1240;
										v1094 = v1241;
										v1095 = v1242;
										v1096 = v1243;
										v1097 = v1244;
									}
									v1074 = v1097;
									v1075 = v1096;
									v1076 = v1095;
									v1077 = v1094;
									v1078 = v1093;
									v1079 = v1092;
								}
								let v1439 = (v1060 + 1u);
								if (v1439 == v169) {
									v1054 = v1074;
									v1055 = v1075;
									v1056 = v1076;
									v1057 = v1077;
									v1058 = v1078;
									v1059 = v1079;
									break;
								}
								else {
									v1047 = v1439;
									v1048 = v1079;
									v1049 = v1078;
									v1050 = v1077;
									v1051 = v1076;
									v1052 = v1075;
									v1053 = v1074;
									continue;
								}
							}
							let v1440 = (v1040 + 1u);
							if (v1440 == v1017) {
								v1034 = v1054;
								v1035 = v1055;
								v1036 = v1056;
								v1037 = v1057;
								v1038 = v1058;
								v1039 = v1059;
								break;
							}
							else {
								v1027 = v1440;
								v1028 = v1059;
								v1029 = v1058;
								v1030 = v1057;
								v1031 = v1056;
								v1032 = v1055;
								v1033 = v1054;
								continue;
							}
						}
						v1018 = v1039;
						v1019 = v1038;
						v1020 = v1037;
						v1021 = v1036;
						v1022 = v1035;
						v1023 = v1034;
						v1024 = v1026;
						v1025 = false;
					}
					var v1441 = v1024;
					var v1442 = v1023;
					var v1443 = v1022;
					var v1444 = v1021;
					var v1445 = v1020;
					var v1446 = v1019;
					var v1447 = v1018;
					if v1025 {
						v1441 = (v197 * 0.8f);
						v1442 = v1013;
						v1443 = v1014;
						v1444 = v1015;
						v1445 = v1001;
						v1446 = v1002;
						v1447 = v1003;
					}
					let v1448 = select(v1441, v106, v1000);
					var v1449 = v1447;
					var v1450 = v1446;
					var v1451 = v1445;
					var v1452 = v1444;
					var v1453 = v1443;
					var v1454 = v1442;
					if v40 {
						var v1455 = v57;
						var v1456 = v56;
						var v1457 = v55;
						var v1458 = v64;
						var v1459 = v65;
						var v1460 = v66;
						var v1461 = v73;
						var v1462 = v74;
						var v1463 = v75;
						if v107 {
							v1455 = v151;
							v1456 = v150;
							v1457 = v149;
							v1458 = v152;
							v1459 = v153;
							v1460 = v154;
							v1461 = v155;
							v1462 = v156;
							v1463 = v157;
						}
						let v1464 = (v1442 - v110);
						let v1465 = (v1443 - v111);
						let v1466 = (v1444 - v112);
						let v1467 = ((v1466 * v1455) + ((v1465 * v1456) + (v1464 * v1457)));
						let v1468 = (((v1464 * v1458) + (v1465 * v1459)) + (v1466 * v1460));
						let v1469 = (((v1464 * v1461) + (v1465 * v1462)) + (v1466 * v1463));
						let v1470 = max((v91 - v1448), 0f);
						let v1471 = max((v92 - v1448), 0f);
						let v1472 = max((v93 - v1448), 0f);
						var v1473 = v1447;
						var v1474 = v1446;
						var v1475 = v1445;
						var v1476 = v1444;
						var v1477 = v1443;
						var v1478 = v1442;
						if (((!(abs(v1467) <= v1470)) | (!(abs(v1468) <= v1471))) | (!(abs(v1469) <= v1472))) {
							let v1479 = min(max(v1467, (-v1470)), v1470);
							let v1480 = min(max(v1468, (-v1471)), v1471);
							let v1481 = min(max(v1469, (-v1472)), v1472);
							let v1482 = (((v1457 * v1479) + (v1458 * v1480)) + (v1461 * v1481));
							let v1483 = (((v1456 * v1479) + (v1459 * v1480)) + (v1462 * v1481));
							let v1484 = (((v1455 * v1479) + (v1460 * v1480)) + (v1463 * v1481));
							let v1485 = (v85 + ((v44 * v1484) - (v45 * v1483)));
							let v1486 = (v86 + ((v45 * v1482) - (v43 * v1484)));
							let v1487 = (v87 + ((v43 * v1483) - (v44 * v1482)));
							let v1488 = (v1445 - v1485);
							let v1489 = (v1446 - v1486);
							let v1490 = (v1447 - v1487);
							let v1491 = (select((-0f), 1f, (v1479 == v1467)) * ((v1455 * v1490) + ((v1457 * v1488) + (v1456 * v1489))));
							let v1492 = (select((-0f), 1f, (v1480 == v1468)) * ((v1460 * v1490) + ((v1458 * v1488) + (v1459 * v1489))));
							let v1493 = (select((-0f), 1f, (v1481 == v1469)) * ((v1463 * v1490) + ((v1461 * v1488) + (v1462 * v1489))));
							v1473 = (v1487 + ((v1463 * v1493) + ((v1455 * v1491) + (v1460 * v1492))));
							v1474 = (v1486 + ((v1462 * v1493) + ((v1456 * v1491) + (v1459 * v1492))));
							v1475 = (v1485 + ((v1461 * v1493) + ((v1457 * v1491) + (v1458 * v1492))));
							v1476 = (v112 + v1484);
							v1477 = (v111 + v1483);
							v1478 = (v110 + v1482);
						}
						v1449 = v1473;
						v1450 = v1474;
						v1451 = v1475;
						v1452 = v1476;
						v1453 = v1477;
						v1454 = v1478;
					}
					let v1494 = bitcast<f32>(materials_[v178 + 1u].x);
					let v1495 = (v1454 - v181);
					let v1496 = (v1453 - v182);
					let v1497 = (v1452 - v183);
					var v1498 = v1449;
					var v1499 = v1450;
					var v1500 = v1451;
					var v1501 = v1452;
					var v1502 = v1453;
					var v1503 = v1454;
					if (sqrt((((v1495 * v1495) + (v1496 * v1496)) + (v1497 * v1497))) > (v168 - v113)) {
						let v1504 = (v24 * select(0.25f, 0.1f, v1000));
						let v1505 = (v1504 * v1504);
						let v1506 = (v1504 * 2f);
						let v1507 = (v1504 * 0.99f);
						var v1508 = 0u;
						var v1509 = v1449;
						var v1510 = v1450;
						var v1511 = v1451;
						var v1512 = v1452;
						var v1513 = v1453;
						var v1514 = v1454;
						var v1515 = 4294967295u;
						var v1516 = u32();
						var v1517 = f32();
						var v1518 = f32();
						var v1519 = f32();
						var v1520 = f32();
						var v1521 = f32();
						var v1522 = f32();
						var v1523 = u32();
						loop {
							let v1524 = v1508;
							let v1525 = v1509;
							let v1526 = v1510;
							let v1527 = v1511;
							let v1528 = v1512;
							let v1529 = v1513;
							let v1530 = v1514;
							let v1531 = v1515;
							let v1532 = min(v181, v1530);
							let v1533 = min(v182, v1529);
							let v1534 = min(v183, v1528);
							let v1535 = max(v181, v1530);
							let v1536 = max(v182, v1529);
							let v1537 = max(v183, v1528);
							var v1538 = 4294967295u;
							var v1539 = 0f;
							var v1540 = 0f;
							var v1541 = 0f;
							var v1542 = v1530;
							var v1543 = v1529;
							var v1544 = v1528;
							var v1545 = 3145725u;
							if v114 {
								let v1546 = max(max((v115 - v1535), ((v1532 - v118) + 0f)), 0f);
								let v1547 = max(max((v116 - v1536), ((v1533 - v119) + 0f)), 0f);
								let v1548 = max(max((v117 - v1537), ((v1534 - v120) + 0f)), 0f);
								var v1549 = 3145725u;
								var v1550 = v1528;
								var v1551 = v1529;
								var v1552 = v1530;
								var v1553 = 0f;
								var v1554 = 0f;
								var v1555 = 0f;
								var v1556 = 4294967295u;
								if (!(((v1548 * v1548) + ((v1547 * v1547) + (v1546 * v1546))) >= v1505)) {
									let v1557 = collider_bvh_[v121];
									let v1558 = collider_bvh_[v121 + 1u];
									let v1559 = max(max((bitcast<f32>(v1557.x) - v1535), ((v1532 - bitcast<f32>(v1558.x)) + 0f)), 0f);
									let v1560 = max(max((bitcast<f32>(v1557.y) - v1536), ((v1533 - bitcast<f32>(v1558.y)) + 0f)), 0f);
									let v1561 = max(max((bitcast<f32>(v1557.z) - v1537), ((v1534 - bitcast<f32>(v1558.z)) + 0f)), 0f);
									let v1562 = (v1531 != 4294967295u);
									let v1563 = v26 + v1531 * 27u;
									let v1564 = (v1524 != 3u);
									var v1565 = 4294967295u;
									var v1566 = 1f;
									var v1567 = 0f;
									var v1568 = 0f;
									var v1569 = 0f;
									var v1570 = v1530;
									var v1571 = v1529;
									var v1572 = v1528;
									var v1573 = 0u;
									var v1574 = (((v1559 * v1559) + (v1560 * v1560)) + (v1561 * v1561));
									var v1575 = (v1558.w | (v1557.w << 3u));
									var v1576 = 0u;
									var v1577 = u32();
									var v1578 = f32();
									var v1579 = f32();
									var v1580 = f32();
									var v1581 = f32();
									var v1582 = f32();
									var v1583 = f32();
									var v1584 = u32();
									loop {
										let v1585 = v1565;
										let v1586 = v1566;
										let v1587 = v1567;
										let v1588 = v1568;
										let v1589 = v1569;
										let v1590 = v1570;
										let v1591 = v1571;
										let v1592 = v1572;
										let v1593 = v1573;
										let v1594 = v1574;
										let v1595 = v1575;
										let v1596 = v1576;
										let v1597 = (v1594 < v1505);
										let v1598 = (v1595 & 7u);
										var v1599 = v1595;
										var v1600 = v1596;
										var v1601 = v1597;
										var v1602 = v1598;
										if (v1597 & (v1598 == 0u)) {
											var v1603 = v1596;
											var v1604 = v1595;
											var v1605 = u32();
											var v1606 = bool();
											var v1607 = u32();
											var v1608 = u32();
											loop {
												let v1609 = v1603;
												let v1610 = v1604;
												let v1611 = v121 + (v1610 >> 3u) * 2u;
												let v1612 = collider_bvh_[v1611];
												let v1613 = collider_bvh_[v1611 + 1u];
												let v1614 = (v1613.w | (v1612.w << 3u));
												let v1615 = max(max((bitcast<f32>(v1612.x) - v1535), ((v1532 - bitcast<f32>(v1613.x)) + 0f)), 0f);
												let v1616 = max(max((bitcast<f32>(v1612.y) - v1536), ((v1533 - bitcast<f32>(v1613.y)) + 0f)), 0f);
												let v1617 = max(max((bitcast<f32>(v1612.z) - v1537), ((v1534 - bitcast<f32>(v1613.z)) + 0f)), 0f);
												let v1618 = (((v1615 * v1615) + (v1616 * v1616)) + (v1617 * v1617));
												let v1619 = collider_bvh_[v1611 + 2u];
												let v1620 = collider_bvh_[v1611 + 3u];
												let v1621 = (v1620.w | (v1619.w << 3u));
												let v1622 = max(max((bitcast<f32>(v1619.x) - v1535), ((v1532 - bitcast<f32>(v1620.x)) + 0f)), 0f);
												let v1623 = max(max((bitcast<f32>(v1619.y) - v1536), ((v1533 - bitcast<f32>(v1620.y)) + 0f)), 0f);
												let v1624 = max(max((bitcast<f32>(v1619.z) - v1537), ((v1534 - bitcast<f32>(v1620.z)) + 0f)), 0f);
												let v1625 = (((v1622 * v1622) + (v1623 * v1623)) + (v1624 * v1624));
												let v1626 = (v1618 <= v1625);
												let v1627 = select(v1618, v1625, v1626);
												let v1628 = select(v1621, v1614, v1626);
												let v1629 = select(v1625, v1618, v1626);
												var v1630 = v1609;
												if (v1627 < v1505) {
													stack[v1609 * 2u + 64u] = select(v1614, v1621, v1626);
													stack[v1609 * 2u + 65u] = bitcast<u32>(v1627);
													v1630 = (v1609 + 1u);
												}
												let v1631 = (v1629 < v1505);
												let v1632 = (v1628 & 7u);
												if (!(v1631 & (v1632 == 0u))) {
													v1605 = v1630;
													v1606 = v1631;
													v1607 = v1632;
													v1608 = v1628;
													break;
												}
												else {
													v1603 = v1630;
													v1604 = v1628;
													continue;
												}
											}
											v1599 = v1608;
											v1600 = v1605;
											v1601 = v1606;
											v1602 = v1607;
										}
										var v1633 = v1593;
										var v1634 = v1592;
										var v1635 = v1591;
										var v1636 = v1590;
										var v1637 = v1589;
										var v1638 = v1588;
										var v1639 = v1587;
										var v1640 = v1586;
										var v1641 = v1585;
										if (v1601 & (v1602 != 0u)) {
											let v1642 = (v1599 >> 3u);
											var v1643 = 0u;
											var v1644 = v1593;
											var v1645 = v1592;
											var v1646 = v1591;
											var v1647 = v1590;
											var v1648 = v1589;
											var v1649 = v1588;
											var v1650 = v1587;
											var v1651 = v1586;
											var v1652 = v1585;
											var v1653 = u32();
											var v1654 = f32();
											var v1655 = f32();
											var v1656 = f32();
											var v1657 = f32();
											var v1658 = f32();
											var v1659 = f32();
											var v1660 = f32();
											var v1661 = u32();
											loop {
												let v1662 = v1643;
												let v1663 = v1644;
												let v1664 = v1645;
												let v1665 = v1646;
												let v1666 = v1647;
												let v1667 = v1648;
												let v1668 = v1649;
												let v1669 = v1650;
												let v1670 = v1651;
												let v1671 = v1652;
												let v1672 = (v1662 + v1642);
												var v1673 = true;
												if v1562 {
													var v1674 = false;
													if (v1672 != v1531) {
														let v1675 = v26 + v1672 * 27u;
														let v1676 = colliders_[v1675 + 22u];
														let v1677 = bitcast<f32>(v1676.z);
														let v1678 = bitcast<f32>(v1676.w);
														let v1679 = colliders_[v1675 + 23u];
														let v1680 = bitcast<f32>(v1679.x);
														let v1681 = bitcast<f32>(v1679.y);
														let v1682 = bitcast<f32>(v1679.z);
														let v1683 = bitcast<f32>(v1679.w);
														let v1684 = colliders_[v1675 + 2u];
														let v1685 = colliders_[v1675 + 24u];
														let v1686 = ((v1685.w == 4294967295u) & ((bitcast<f32>(v1684.z) + ((((v1677 * v1677) + (v1678 * v1678)) + (v1680 * v1680)) + (((v1681 * v1681) + (v1682 * v1682)) + (v1683 * v1683)))) == 0f));
														var v1687 = 3e+38f;
														if (!v1686) {
															let v1688 = colliders_[v1675 + 26u];
															let v1689 = bitcast<f32>(v1688.y);
															let v1690 = bitcast<f32>(v1688.z);
															let v1691 = bitcast<f32>(v1688.w);
															let v1692 = (((v1689 * v1689) + (v1690 * v1690)) + (v1691 * v1691));
															v1687 = select(1.5e+38f, sqrt(v1692), (v1692 > 0f));
														}
														let v1693 = colliders_[v1563 + 22u];
														let v1694 = bitcast<f32>(v1693.z);
														let v1695 = bitcast<f32>(v1693.w);
														let v1696 = colliders_[v1563 + 23u];
														let v1697 = bitcast<f32>(v1696.x);
														let v1698 = bitcast<f32>(v1696.y);
														let v1699 = bitcast<f32>(v1696.z);
														let v1700 = bitcast<f32>(v1696.w);
														let v1701 = colliders_[v1563 + 2u];
														let v1702 = colliders_[v1563 + 24u];
														let v1703 = ((v1702.w == 4294967295u) & ((bitcast<f32>(v1701.z) + ((((v1694 * v1694) + (v1695 * v1695)) + (v1697 * v1697)) + (((v1698 * v1698) + (v1699 * v1699)) + (v1700 * v1700)))) == 0f));
														var v1704 = 3e+38f;
														if (!v1703) {
															let v1705 = colliders_[v1563 + 26u];
															let v1706 = bitcast<f32>(v1705.y);
															let v1707 = bitcast<f32>(v1705.z);
															let v1708 = bitcast<f32>(v1705.w);
															let v1709 = (((v1706 * v1706) + (v1707 * v1707)) + (v1708 * v1708));
															v1704 = select(1.5e+38f, sqrt(v1709), (v1709 > 0f));
														}
														v1674 = (!(v1687 < v1704));
													}
													v1673 = v1674;
												}
												var v1710 = v1671;
												var v1711 = v1670;
												var v1712 = v1669;
												var v1713 = v1668;
												var v1714 = v1667;
												var v1715 = v1666;
												var v1716 = v1665;
												var v1717 = v1664;
												var v1718 = v1663;
												if v1673 {
													let v1719 = v26 + v1672 * 27u;
													var v1720 = bool();
													var v1721 = bool();
													var v1722 = false;
													var v1723 = false;
													var v1724 = false;
													var v1725 = true;
													if v122 {
														let v1726 = colliders_[v1719 + 25u];
														var v1727 = false;
														var v1728 = false;
														var v1729 = true;
														if (!(bitcast<f32>(v1726.y) > 0f)) {
															v1727 = true;
															v1728 = v1000;
															v1729 = false;
														}
														var v1730 = bool();
														var v1731 = bool();
														var v1732 = false;
														if v1729 {
															let v1733 = select((materials_[v178 + 4u].w == 2u), true, (materials_[v178 + 4u].x != 0u));
															v1730 = v1733;
															v1731 = v1733;
															v1732 = true;
														}
														v1720 = v1730;
														v1721 = v1731;
														v1722 = v1727;
														v1723 = v1728;
														v1724 = v1732;
														v1725 = false;
													}
													var v1734 = v1720;
													var v1735 = v1721;
													var v1736 = v1724;
													if v1725 {
														let v1737 = colliders_[v1719 + 25u];
														let v1738 = (v1737.x != 0u);
														v1734 = v1738;
														v1735 = v1738;
														v1736 = true;
													}
													var v1739 = v1734;
													var v1740 = false;
													var v1741 = v1723;
													if v1736 {
														v1739 = v1735;
														v1740 = true;
														v1741 = (v1000 & v1735);
													}
													var v1742 = v1739;
													var v1743 = v1722;
													var v1744 = v1740;
													if v1741 {
														let v1745 = colliders_[v1719 + 18u];
														let v1746 = colliders_[v1719 + 19u];
														let v1747 = (v181 - bitcast<f32>(v1745.w));
														let v1748 = (v182 - bitcast<f32>(v1746.x));
														let v1749 = (v183 - bitcast<f32>(v1746.y));
														let v1750 = colliders_[v1719 + 16u];
														let v1751 = colliders_[v1719 + 17u];
														let v1752 = (((v1747 * bitcast<f32>(v1750.z)) + (v1748 * bitcast<f32>(v1750.w))) + (v1749 * bitcast<f32>(v1751.x)));
														let v1753 = (((v1747 * bitcast<f32>(v1751.y)) + (v1748 * bitcast<f32>(v1751.z))) + (v1749 * bitcast<f32>(v1751.w)));
														let v1754 = (((v1747 * bitcast<f32>(v1745.x)) + (v1748 * bitcast<f32>(v1745.y))) + (v1749 * bitcast<f32>(v1745.z)));
														let v1755 = colliders_[v1719 + 21u];
														let v1756 = bitcast<f32>(v1755.w);
														let v1757 = colliders_[v1719 + 22u];
														let v1758 = bitcast<f32>(v1757.x);
														let v1759 = bitcast<f32>(v1757.y);
														let v1760 = bitcast<f32>(v1746.z);
														let v1761 = bitcast<f32>(v1746.w);
														let v1762 = colliders_[v1719 + 20u];
														let v1763 = bitcast<f32>(v1762.x);
														let v1764 = bitcast<f32>(v1762.y);
														let v1765 = bitcast<f32>(v1762.z);
														let v1766 = bitcast<f32>(v1762.w);
														let v1767 = bitcast<f32>(v1755.x);
														let v1768 = bitcast<f32>(v1755.y);
														let v1769 = bitcast<f32>(v1755.z);
														let v1770 = (v1756 + (((v1752 * v1760) + (v1753 * v1764)) + (v1754 * v1767)));
														let v1771 = (v1758 + (((v1752 * v1761) + (v1753 * v1765)) + (v1754 * v1768)));
														let v1772 = (v1759 + (((v1752 * v1763) + (v1753 * v1766)) + (v1754 * v1769)));
														let v1773 = colliders_[v1719 + 4u];
														var v1774 = bool();
														var v1775 = true;
														if (v1773.x != 5u) {
															let v1776 = (v1770 - v1756);
															let v1777 = (v1771 - v1758);
															let v1778 = (v1772 - v1759);
															let v1779 = (((v1760 * v1776) + (v1761 * v1777)) + (v1763 * v1778));
															let v1780 = (((v1764 * v1776) + (v1765 * v1777)) + (v1766 * v1778));
															let v1781 = (((v1767 * v1776) + (v1768 * v1777)) + (v1769 * v1778));
															let v1782 = colliders_[v1719 + 4u];
															let v1783 = bitcast<f32>(v1782.y);
															let v1784 = bitcast<f32>(v1782.z);
															let v1785 = bitcast<f32>(v1782.w);
															var v1786 = f32();
															var v1787 = false;
															var v1788 = true;
															if (i32(v1773.x) >= i32(2u)) {
																var v1789 = f32();
																var v1790 = false;
																var v1791 = true;
																if (i32(v1773.x) >= i32(3u)) {
																	var v1792 = f32();
																	var v1793 = true;
																	if (v1773.x == 3u) {
																		let v1794 = (v1780 - min(max(v1780, (v1783 - v1784)), (v1784 - v1783)));
																		v1792 = (sqrt(((v1781 * v1781) + ((v1779 * v1779) + (v1794 * v1794)))) - v1783);
																		v1793 = false;
																	}
																	v1789 = v1792;
																	v1790 = v1793;
																	v1791 = false;
																}
																var v1795 = v1789;
																if v1791 {
																	let v1796 = (abs(sqrt(((v1779 * v1779) + (v1781 * v1781)))) - v1783);
																	let v1797 = (abs(v1780) - v1784);
																	let v1798 = max(v1796, 0f);
																	let v1799 = max(v1797, 0f);
																	let v1800 = sqrt(((v1798 * v1798) + (v1799 * v1799)));
																	var v1801 = v1800;
																	if (!(v1800 > 1e-12f)) {
																		v1801 = select(v1797, select((-1e+30f), v1796, (v1796 >= (-1e+30f))), ((!(v1797 >= v1796)) | (!(v1797 >= (-1e+30f)))));
																	}
																	v1795 = v1801;
																}
																v1786 = v1795;
																v1787 = v1790;
																v1788 = false;
															}
															var v1802 = v1786;
															var v1803 = false;
															var v1804 = v1787;
															if v1788 {
																var v1805 = f32();
																var v1806 = true;
																if (i32(v1773.x) >= i32(1u)) {
																	let v1807 = (abs(v1779) - v1783);
																	let v1808 = (abs(v1780) - v1784);
																	let v1809 = (abs(v1781) - v1785);
																	let v1810 = max(v1807, 0f);
																	let v1811 = max(v1808, 0f);
																	let v1812 = max(v1809, 0f);
																	let v1813 = sqrt((((v1810 * v1810) + (v1811 * v1811)) + (v1812 * v1812)));
																	var v1814 = v1813;
																	if (!(v1813 > 1e-12f)) {
																		v1814 = select(v1808, select(v1809, v1807, (v1807 >= v1809)), select((!(v1808 >= v1809)), true, (!(v1808 >= v1807))));
																	}
																	v1805 = v1814;
																	v1806 = false;
																}
																var v1815 = false;
																var v1816 = v1787;
																if v1806 {
																	v1815 = true;
																	v1816 = (v1773.x != 0u);
																}
																v1802 = v1805;
																v1803 = v1815;
																v1804 = v1816;
															}
															var v1817 = v1802;
															var v1818 = v1803;
															if v1804 {
																v1817 = (((v1779 * v1783) + (v1780 * v1784)) + (v1781 * v1785));
																v1818 = false;
															}
															var v1819 = v1817;
															if v1818 {
																v1819 = (sqrt(((v1781 * v1781) + ((v1779 * v1779) + (v1780 * v1780)))) - v1783);
															}
															v1774 = (v1819 <= 0f);
															v1775 = false;
														}
														var v1820 = v1774;
														if v1775 {
															let v1821 = colliders_[v1719 + 10u];
															let v1822 = (v1821.y == 0u);
															var v1823 = (!v1822);
															if v1822 {
																let v1824 = colliders_[v1719 + 15u];
																v1823 = (v1824.w == 1u);
															}
															var v1825 = false;
															if v1823 {
																var v1826 = v1672;
																var v1827 = 0f;
																var v1828 = f32();
																loop {
																	let v1829 = v1826;
																	let v1830 = v1827;
																	let v1831 = v26 + v1829 * 27u;
																	let v1832 = colliders_[v1831 + 21u];
																	let v1833 = colliders_[v1831 + 22u];
																	let v1834 = (v1770 - bitcast<f32>(v1832.w));
																	let v1835 = (v1771 - bitcast<f32>(v1833.x));
																	let v1836 = (v1772 - bitcast<f32>(v1833.y));
																	let v1837 = colliders_[v1831 + 19u];
																	let v1838 = bitcast<f32>(v1837.z);
																	let v1839 = bitcast<f32>(v1837.w);
																	let v1840 = colliders_[v1831 + 20u];
																	let v1841 = bitcast<f32>(v1840.x);
																	let v1842 = (((v1834 * v1838) + (v1835 * v1839)) + (v1836 * v1841));
																	let v1843 = bitcast<f32>(v1840.y);
																	let v1844 = bitcast<f32>(v1840.z);
																	let v1845 = bitcast<f32>(v1840.w);
																	let v1846 = (((v1834 * v1843) + (v1835 * v1844)) + (v1836 * v1845));
																	let v1847 = bitcast<f32>(v1832.x);
																	let v1848 = bitcast<f32>(v1832.y);
																	let v1849 = bitcast<f32>(v1832.z);
																	let v1850 = (((v1834 * v1847) + (v1835 * v1848)) + (v1836 * v1849));
																	let v1851 = colliders_[v1831 + 7u];
																	let v1852 = bitcast<f32>(v1851.y);
																	let v1853 = bitcast<f32>(v1851.z);
																	let v1854 = bitcast<f32>(v1851.w);
																	let v1855 = colliders_[v1831 + 8u];
																	let v1856 = bitcast<f32>(v1855.x);
																	let v1857 = bitcast<f32>(v1855.y);
																	let v1858 = bitcast<f32>(v1855.z);
																	let v1859 = bitcast<f32>(v1855.w);
																	let v1860 = colliders_[v1831 + 9u];
																	let v1861 = bitcast<f32>(v1860.x);
																	let v1862 = bitcast<f32>(v1860.y);
																	let v1863 = (((v1842 * v1852) + (v1846 * v1856)) + (v1850 * v1859));
																	let v1864 = (((v1842 * v1853) + (v1846 * v1857)) + (v1850 * v1861));
																	let v1865 = (((v1842 * v1854) + (v1846 * v1858)) + (v1850 * v1862));
																	let v1866 = (((v1838 * 0.1373f) + v1839) + (v1841 * 0.2718f));
																	let v1867 = (((v1843 * 0.1373f) + v1844) + (v1845 * 0.2718f));
																	let v1868 = (((v1847 * 0.1373f) + v1848) + (v1849 * 0.2718f));
																	let v1869 = (((v1866 * v1852) + (v1867 * v1856)) + (v1868 * v1859));
																	let v1870 = (((v1866 * v1853) + (v1867 * v1857)) + (v1868 * v1861));
																	let v1871 = (((v1866 * v1854) + (v1867 * v1858)) + (v1868 * v1862));
																	let v1872 = colliders_[v1831 + 2u];
																	let v1873 = select(0f, (v29 + bitcast<f32>(v1872.w)), (bitcast<f32>(v1872.z) > 0f));
																	let v1874 = (select(1f, (-1f), (v1869 < 0f)) / max(abs(v1869), 1e-12f));
																	let v1875 = (select(1f, (-1f), (v1870 < 0f)) / max(abs(v1870), 1e-12f));
																	let v1876 = (select(1f, (-1f), (v1871 < 0f)) / max(abs(v1871), 1e-12f));
																	let v1877 = inverseSqrt(((((v1869 * v1869) + (v1870 * v1870)) + (v1871 * v1871)) + 1e-30f));
																	let v1878 = (v1869 * v1877);
																	let v1879 = (v1870 * v1877);
																	let v1880 = (v1871 * v1877);
																	let v1881 = (abs(v1880) < 0.7f);
																	let v1882 = select(1f, 0f, v1881);
																	let v1883 = select(0f, 1f, v1881);
																	let v1884 = ((v1879 * v1883) - (v1880 * 0f));
																	let v1885 = ((v1880 * v1882) - (v1878 * v1883));
																	let v1886 = ((v1878 * 0f) - (v1879 * v1882));
																	let v1887 = inverseSqrt((((v1886 * v1886) + ((v1884 * v1884) + (v1885 * v1885))) + 1e-30f));
																	let v1888 = (v1887 * v1884);
																	let v1889 = (v1887 * v1885);
																	let v1890 = (v1887 * v1886);
																	let v1891 = ((v1880 * v1889) - (v1879 * v1890));
																	let v1892 = ((v1878 * v1890) - (v1880 * v1888));
																	let v1893 = ((v1879 * v1888) - (v1878 * v1889));
																	let v1894 = colliders_[v1831 + 3u];
																	let v1895 = colliders_[v1831];
																	let v1896 = v1895.x + (v1894.x * u32(min(max((v1873 * bitcast<f32>(v1894.y)), 0f), 7f))) * 2u;
																	let v1897 = pool_[v1896 * 4u];
																	let v1898 = pool_[v1896 * 4u + 1u];
																	let v1899 = pool_[v1896 * 4u + 2u];
																	let v1900 = pool_[v1896 * 4u + 3u];
																	let v1901 = pool_[v1896 * 4u + 4u];
																	let v1902 = pool_[v1896 * 4u + 5u];
																	let v1903 = pool_[v1896 * 4u + 6u];
																	let v1904 = pool_[v1896 * 4u + 7u];
																	let v1905 = (v1874 * (bitcast<f32>(v1897) - v1863));
																	let v1906 = (v1875 * (bitcast<f32>(v1898) - v1864));
																	let v1907 = (v1876 * (bitcast<f32>(v1899) - v1865));
																	let v1908 = (v1874 * (bitcast<f32>(v1901) - v1863));
																	let v1909 = (v1875 * (bitcast<f32>(v1902) - v1864));
																	let v1910 = (v1876 * (bitcast<f32>(v1903) - v1865));
																	let v1911 = max(max(min(v1905, v1908), min(v1906, v1909)), max(min(v1907, v1910), 0f));
																	let v1912 = (!(v1873 == 0f));
																	var v1913 = 0u;
																	var v1914 = select(3e+38f, v1911, (v1911 <= (min(min(max(v1905, v1908), max(v1906, v1909)), max(v1907, v1910)) * 1.0001f)));
																	var v1915 = (v1904 | (v1900 << 3u));
																	var v1916 = 0u;
																	var v1917 = u32();
																	loop {
																		let v1918 = v1913;
																		let v1919 = v1914;
																		let v1920 = v1915;
																		let v1921 = v1916;
																		let v1922 = (v1919 < 3e+38f);
																		let v1923 = (v1920 & 7u);
																		var v1924 = v1920;
																		var v1925 = v1921;
																		var v1926 = v1922;
																		var v1927 = v1923;
																		if (v1922 & (v1923 == 0u)) {
																			var v1928 = v1921;
																			var v1929 = v1920;
																			var v1930 = u32();
																			var v1931 = bool();
																			var v1932 = u32();
																			var v1933 = u32();
																			loop {
																				let v1934 = v1928;
																				let v1935 = v1929;
																				let v1936 = v1896 + (v1935 >> 3u) * 2u;
																				let v1937 = pool_[v1936 * 4u];
																				let v1938 = pool_[v1936 * 4u + 1u];
																				let v1939 = pool_[v1936 * 4u + 2u];
																				let v1940 = pool_[v1936 * 4u + 3u];
																				let v1941 = pool_[v1936 * 4u + 4u];
																				let v1942 = pool_[v1936 * 4u + 5u];
																				let v1943 = pool_[v1936 * 4u + 6u];
																				let v1944 = pool_[v1936 * 4u + 7u];
																				let v1945 = (v1944 | (v1940 << 3u));
																				let v1946 = (v1874 * (bitcast<f32>(v1937) - v1863));
																				let v1947 = (v1875 * (bitcast<f32>(v1938) - v1864));
																				let v1948 = (v1876 * (bitcast<f32>(v1939) - v1865));
																				let v1949 = (v1874 * (bitcast<f32>(v1941) - v1863));
																				let v1950 = (v1875 * (bitcast<f32>(v1942) - v1864));
																				let v1951 = (v1876 * (bitcast<f32>(v1943) - v1865));
																				let v1952 = max(max(min(v1946, v1949), min(v1947, v1950)), max(min(v1948, v1951), 0f));
																				let v1953 = select(3e+38f, v1952, (v1952 <= (min(min(max(v1946, v1949), max(v1947, v1950)), max(v1948, v1951)) * 1.0001f)));
																				let v1954 = pool_[v1936 * 4u + 8u];
																				let v1955 = pool_[v1936 * 4u + 9u];
																				let v1956 = pool_[v1936 * 4u + 10u];
																				let v1957 = pool_[v1936 * 4u + 11u];
																				let v1958 = pool_[v1936 * 4u + 12u];
																				let v1959 = pool_[v1936 * 4u + 13u];
																				let v1960 = pool_[v1936 * 4u + 14u];
																				let v1961 = pool_[v1936 * 4u + 15u];
																				let v1962 = (v1961 | (v1957 << 3u));
																				let v1963 = (v1874 * (bitcast<f32>(v1954) - v1863));
																				let v1964 = (v1875 * (bitcast<f32>(v1955) - v1864));
																				let v1965 = (v1876 * (bitcast<f32>(v1956) - v1865));
																				let v1966 = (v1874 * (bitcast<f32>(v1958) - v1863));
																				let v1967 = (v1875 * (bitcast<f32>(v1959) - v1864));
																				let v1968 = (v1876 * (bitcast<f32>(v1960) - v1865));
																				let v1969 = max(max(min(v1963, v1966), min(v1964, v1967)), max(min(v1965, v1968), 0f));
																				let v1970 = select(3e+38f, v1969, (v1969 <= (min(min(max(v1963, v1966), max(v1964, v1967)), max(v1965, v1968)) * 1.0001f)));
																				let v1971 = (v1953 <= v1970);
																				let v1972 = select(v1953, v1970, v1971);
																				let v1973 = select(v1962, v1945, v1971);
																				let v1974 = select(v1970, v1953, v1971);
																				var v1975 = v1934;
																				if (v1972 < 3e+38f) {
																					stack[v1934 * 2u] = select(v1945, v1962, v1971);
																					stack[v1934 * 2u + 1u] = bitcast<u32>(v1972);
																					v1975 = (v1934 + 1u);
																				}
																				let v1976 = (v1974 < 3e+38f);
																				let v1977 = (v1973 & 7u);
																				if (!(v1976 & (v1977 == 0u))) {
																					v1930 = v1975;
																					v1931 = v1976;
																					v1932 = v1977;
																					v1933 = v1973;
																					break;
																				}
																				else {
																					v1928 = v1975;
																					v1929 = v1973;
																					continue;
																				}
																			}
																			v1924 = v1933;
																			v1925 = v1930;
																			v1926 = v1931;
																			v1927 = v1932;
																		}
																		var v1978 = v1918;
																		if (v1926 & (v1927 != 0u)) {
																			let v1979 = (v1924 >> 3u);
																			let v1980 = colliders_[v1831];
																			var v1981 = 0u;
																			var v1982 = v1918;
																			var v1983 = u32();
																			loop {
																				let v1984 = v1981;
																				let v1985 = v1982;
																				let v1986 = ((v1984 + v1979) * 3u);
																				let v1987 = v1980.z + v1986;
																				let v1988 = pool_[v1987 * 4u];
																				let v1989 = bitcast<f32>(v1988);
																				let v1990 = pool_[v1987 * 4u + 1u];
																				let v1991 = bitcast<f32>(v1990);
																				let v1992 = pool_[v1987 * 4u + 2u];
																				let v1993 = bitcast<f32>(v1992);
																				let v1994 = pool_[v1987 * 4u + 4u];
																				let v1995 = bitcast<f32>(v1994);
																				let v1996 = pool_[v1987 * 4u + 5u];
																				let v1997 = bitcast<f32>(v1996);
																				let v1998 = pool_[v1987 * 4u + 6u];
																				let v1999 = bitcast<f32>(v1998);
																				let v2000 = pool_[v1987 * 4u + 8u];
																				let v2001 = bitcast<f32>(v2000);
																				let v2002 = pool_[v1987 * 4u + 9u];
																				let v2003 = bitcast<f32>(v2002);
																				let v2004 = pool_[v1987 * 4u + 10u];
																				let v2005 = bitcast<f32>(v2004);
																				var v2006 = v1989;
																				var v2007 = v1991;
																				var v2008 = v1993;
																				var v2009 = v1995;
																				var v2010 = v1997;
																				var v2011 = v1999;
																				var v2012 = v2001;
																				var v2013 = v2003;
																				var v2014 = v2005;
																				if v1912 {
																					let v2015 = colliders_[v1831 + 2u];
																					let v2016 = v2015.x + v1986;
																					let v2017 = pool_[v2016 * 4u];
																					let v2018 = pool_[v2016 * 4u + 1u];
																					let v2019 = pool_[v2016 * 4u + 2u];
																					let v2020 = pool_[v2016 * 4u + 4u];
																					let v2021 = pool_[v2016 * 4u + 5u];
																					let v2022 = pool_[v2016 * 4u + 6u];
																					let v2023 = pool_[v2016 * 4u + 8u];
																					let v2024 = pool_[v2016 * 4u + 9u];
																					let v2025 = pool_[v2016 * 4u + 10u];
																					v2006 = (v1989 - (v1873 * bitcast<f32>(v2017)));
																					v2007 = (v1991 - (v1873 * bitcast<f32>(v2018)));
																					v2008 = (v1993 - (v1873 * bitcast<f32>(v2019)));
																					v2009 = (v1995 - (v1873 * bitcast<f32>(v2020)));
																					v2010 = (v1997 - (v1873 * bitcast<f32>(v2021)));
																					v2011 = (v1999 - (v1873 * bitcast<f32>(v2022)));
																					v2012 = (v2001 - (v1873 * bitcast<f32>(v2023)));
																					v2013 = (v2003 - (v1873 * bitcast<f32>(v2024)));
																					v2014 = (v2005 - (v1873 * bitcast<f32>(v2025)));
																				}
																				let v2026 = (v2006 - v1863);
																				let v2027 = (v2007 - v1864);
																				let v2028 = (v2008 - v1865);
																				let v2029 = (((v1888 * v2026) + (v1889 * v2027)) + (v1890 * v2028));
																				let v2030 = (((v1878 * v2026) + (v1879 * v2027)) + (v1880 * v2028));
																				let v2031 = (((v1891 * v2026) + (v1892 * v2027)) + (v1893 * v2028));
																				let v2032 = (v2009 - v1863);
																				let v2033 = (v2010 - v1864);
																				let v2034 = (v2011 - v1865);
																				let v2035 = (((v1888 * v2032) + (v1889 * v2033)) + (v1890 * v2034));
																				let v2036 = (((v1878 * v2032) + (v1879 * v2033)) + (v1880 * v2034));
																				let v2037 = (((v1891 * v2032) + (v1892 * v2033)) + (v1893 * v2034));
																				let v2038 = (v2012 - v1863);
																				let v2039 = (v2013 - v1864);
																				let v2040 = (v2014 - v1865);
																				let v2041 = (((v1888 * v2038) + (v1889 * v2039)) + (v1890 * v2040));
																				let v2042 = (((v1878 * v2038) + (v1879 * v2039)) + (v1880 * v2040));
																				let v2043 = (((v1891 * v2038) + (v1892 * v2039)) + (v1893 * v2040));
																				var v2044 = true;
																				if (!(v2029 > v2035)) {
																					v2044 = ((v2029 == v2035) & (v2031 > v2037));
																				}
																				let v2045 = (v2044 != ((select(v2031, v2037, v2044) * select(v2035, v2029, v2044)) > (select(v2029, v2035, v2044) * select(v2037, v2031, v2044))));
																				var v2046 = true;
																				if (!(v2035 > v2041)) {
																					v2046 = ((v2035 == v2041) & (v2037 > v2043));
																				}
																				var v2047 = v1985;
																				if (!(v2045 != (v2046 != ((select(v2037, v2043, v2046) * select(v2041, v2035, v2046)) > (select(v2035, v2041, v2046) * select(v2043, v2037, v2046)))))) {
																					var v2048 = true;
																					if (!(v2041 > v2029)) {
																						v2048 = ((v2041 == v2029) & (v2043 > v2031));
																					}
																					var v2049 = v1985;
																					if (!(v2045 != (v2048 != ((select(v2043, v2031, v2048) * select(v2029, v2041, v2048)) > (select(v2041, v2029, v2048) * select(v2031, v2043, v2048)))))) {
																						let v2050 = (v2035 - v2029);
																						let v2051 = (v2036 - v2030);
																						let v2052 = (v2037 - v2031);
																						let v2053 = (v2041 - v2029);
																						let v2054 = (v2042 - v2030);
																						let v2055 = (v2043 - v2031);
																						let v2056 = ((!(((v2031 * ((v2050 * v2054) - (v2051 * v2053))) + ((v2029 * ((v2051 * v2055) - (v2052 * v2054))) + (v2030 * ((v2052 * v2053) - (v2050 * v2055))))) > 0f)) != v2045);
																						v2049 = (select(0u, select(4294967295u, 1u, v2045), v2056) + v1985);
																					}
																					v2047 = v2049;
																				}
																				let v2057 = (v1984 + 1u);
																				if (v2057 == v1927) {
																					v1983 = v2047;
																					break;
																				}
																				else {
																					v1981 = v2057;
																					v1982 = v2047;
																					continue;
																				}
																			}
																			v1978 = v1983;
																		}
																		var v2058 = u32();
																		var v2059 = u32();
																		var v2060 = f32();
																		var v2061 = true;
																		if (v1925 != 0u) {
																			let v2062 = (v1925 + 4294967295u);
																			let v2063 = stack[v2062 * 2u];
																			let v2064 = stack[v2062 * 2u + 1u];
																			v2058 = v2062;
																			v2059 = v2063;
																			v2060 = bitcast<f32>(v2064);
																			v2061 = false;
																		}
																		if v2061 {
																			v1917 = v1978;
																			break;
																		}
																		else {
																			v1913 = v1978;
																			v1914 = v2060;
																			v1915 = v2059;
																			v1916 = v2058;
																			continue;
																		}
																	}
																	let v2065 = (v1830 + f32(i32(v1917)));
																	let v2066 = colliders_[v1831 + 16u];
																	if (v2066.x == v1672) {
																		v1828 = v2065;
																		break;
																	}
																	else {
																		v1826 = v2066.x;
																		v1827 = v2065;
																		continue;
																	}
																}
																v1825 = (v1828 > 0.5f);
															}
															v1820 = v1825;
														}
														v1742 = (!v1820);
														v1743 = false;
														v1744 = true;
													}
													var v2067 = v1743;
													if v1744 {
														v2067 = v1742;
													}
													var v2068 = v1663;
													var v2069 = v1664;
													var v2070 = v1665;
													var v2071 = v1666;
													var v2072 = v1667;
													var v2073 = v1668;
													var v2074 = v1669;
													var v2075 = v1670;
													var v2076 = v1671;
													if v2067 {
														var v2077 = f32();
														var v2078 = false;
														var v2079 = true;
														if v1564 {
															let v2080 = colliders_[v1719 + 2u];
															v2077 = bitcast<f32>(v2080.z);
															v2078 = true;
															v2079 = false;
														}
														var v2081 = v2077;
														var v2082 = v2078;
														if v2079 {
															let v2083 = colliders_[v1719 + 22u];
															let v2084 = bitcast<f32>(v2083.z);
															let v2085 = bitcast<f32>(v2083.w);
															let v2086 = colliders_[v1719 + 23u];
															let v2087 = bitcast<f32>(v2086.x);
															let v2088 = bitcast<f32>(v2086.y);
															let v2089 = bitcast<f32>(v2086.z);
															let v2090 = bitcast<f32>(v2086.w);
															let v2091 = colliders_[v1719 + 2u];
															let v2092 = bitcast<f32>(v2091.z);
															let v2093 = colliders_[v1719 + 24u];
															let v2094 = ((v2093.w == 4294967295u) & ((v2092 + ((((v2084 * v2084) + (v2085 * v2085)) + (v2087 * v2087)) + (((v2088 * v2088) + (v2089 * v2089)) + (v2090 * v2090)))) == 0f));
															var v2095 = v2094;
															if (!v2094) {
																let v2096 = colliders_[v1719 + 26u];
																let v2097 = bitcast<f32>(v2096.y);
																let v2098 = bitcast<f32>(v2096.z);
																let v2099 = bitcast<f32>(v2096.w);
																let v2100 = (((v2097 * v2097) + (v2098 * v2098)) + (v2099 * v2099));
																v2095 = (!((!(v2100 > 0f)) | (sqrt(v2100) < 3e+38f)));
															}
															v2081 = v2092;
															v2082 = v2095;
														}
														var v2101 = v1663;
														var v2102 = v1664;
														var v2103 = v1665;
														var v2104 = v1666;
														var v2105 = v1667;
														var v2106 = v1668;
														var v2107 = v1669;
														var v2108 = v1670;
														var v2109 = v1671;
														if v2082 {
															let v2110 = colliders_[v1719 + 18u];
															let v2111 = colliders_[v1719 + 19u];
															let v2112 = (v181 - bitcast<f32>(v2110.w));
															let v2113 = (v182 - bitcast<f32>(v2111.x));
															let v2114 = (v183 - bitcast<f32>(v2111.y));
															let v2115 = colliders_[v1719 + 16u];
															let v2116 = colliders_[v1719 + 17u];
															let v2117 = (((v2112 * bitcast<f32>(v2115.z)) + (v2113 * bitcast<f32>(v2115.w))) + (v2114 * bitcast<f32>(v2116.x)));
															let v2118 = (((v2112 * bitcast<f32>(v2116.y)) + (v2113 * bitcast<f32>(v2116.z))) + (v2114 * bitcast<f32>(v2116.w)));
															let v2119 = (((v2112 * bitcast<f32>(v2110.x)) + (v2113 * bitcast<f32>(v2110.y))) + (v2114 * bitcast<f32>(v2110.z)));
															let v2120 = colliders_[v1719 + 21u];
															let v2121 = bitcast<f32>(v2120.w);
															let v2122 = colliders_[v1719 + 22u];
															let v2123 = bitcast<f32>(v2122.x);
															let v2124 = bitcast<f32>(v2122.y);
															let v2125 = (v1530 - v2121);
															let v2126 = (v1529 - v2123);
															let v2127 = (v1528 - v2124);
															let v2128 = bitcast<f32>(v2111.z);
															let v2129 = bitcast<f32>(v2111.w);
															let v2130 = colliders_[v1719 + 20u];
															let v2131 = bitcast<f32>(v2130.x);
															let v2132 = (((v2125 * v2128) + (v2126 * v2129)) + (v2127 * v2131));
															let v2133 = bitcast<f32>(v2130.y);
															let v2134 = bitcast<f32>(v2130.z);
															let v2135 = bitcast<f32>(v2130.w);
															let v2136 = (((v2125 * v2133) + (v2126 * v2134)) + (v2127 * v2135));
															let v2137 = bitcast<f32>(v2120.x);
															let v2138 = bitcast<f32>(v2120.y);
															let v2139 = bitcast<f32>(v2120.z);
															let v2140 = (((v2125 * v2137) + (v2126 * v2138)) + (v2127 * v2139));
															let v2141 = select(0f, (v29 * v2081), v123);
															let v2142 = (v2132 - v2117);
															let v2143 = (v2136 - v2118);
															let v2144 = (v2140 - v2119);
															let v2145 = (v2141 + sqrt((((v2142 * v2142) + (v2143 * v2143)) + (v2144 * v2144))));
															let v2146 = colliders_[v1719 + 4u];
															let v2147 = (v2146.x != 5u);
															let v2148 = (v2081 > 0f);
															var v2149 = 0u;
															var v2150 = 0f;
															var v2151 = 0f;
															var v2152 = 0f;
															var v2153 = f32();
															var v2154 = f32();
															var v2155 = f32();
															var v2156 = f32();
															var v2157 = bool();
															var v2158 = f32();
															var v2159 = f32();
															var v2160 = f32();
															var v2161 = f32();
															var v2162 = f32();
															var v2163 = u32();
															var v2164 = f32();
															var v2165 = f32();
															var v2166 = f32();
															var v2167 = f32();
															loop {
																let v2168 = v2149;
																let v2169 = v2150;
																let v2170 = v2151;
																let v2171 = v2152;
																let v2172 = v2153;
																let v2173 = v2154;
																let v2174 = v2155;
																let v2175 = (1f - v2170);
																let v2176 = (v2145 * v2175);
																let v2177 = (v2117 + (v2142 * v2170));
																let v2178 = (v2118 + (v2143 * v2170));
																let v2179 = (v2119 + (v2144 * v2170));
																let v2180 = (v1506 + v2176);
																var v2181 = f32();
																var v2182 = f32();
																var v2183 = f32();
																var v2184 = f32();
																var v2185 = true;
																if v2147 {
																	let v2186 = colliders_[v1719 + 4u];
																	let v2187 = bitcast<f32>(v2186.y);
																	let v2188 = bitcast<f32>(v2186.z);
																	let v2189 = bitcast<f32>(v2186.w);
																	var v2190 = f32();
																	var v2191 = f32();
																	var v2192 = f32();
																	var v2193 = f32();
																	var v2194 = false;
																	var v2195 = true;
																	if (i32(v2146.x) >= i32(2u)) {
																		var v2196 = f32();
																		var v2197 = f32();
																		var v2198 = f32();
																		var v2199 = f32();
																		var v2200 = false;
																		var v2201 = true;
																		if (i32(v2146.x) >= i32(3u)) {
																			var v2202 = f32();
																			var v2203 = f32();
																			var v2204 = f32();
																			var v2205 = f32();
																			var v2206 = true;
																			if (v2146.x == 3u) {
																				let v2207 = (v2178 - min(max(v2178, (v2187 - v2188)), (v2188 - v2187)));
																				let v2208 = sqrt(((v2179 * v2179) + ((v2177 * v2177) + (v2207 * v2207))));
																				let v2209 = (v2208 > 1e-12f);
																				let v2210 = (1f / v2208);
																				v2202 = select(0f, (v2179 * v2210), v2209);
																				v2203 = select(1f, (v2207 * v2210), v2209);
																				v2204 = select(0f, (v2177 * v2210), v2209);
																				v2205 = (v2208 - v2187);
																				v2206 = false;
																			}
																			v2196 = v2202;
																			v2197 = v2203;
																			v2198 = v2204;
																			v2199 = v2205;
																			v2200 = v2206;
																			v2201 = false;
																		}
																		var v2211 = v2196;
																		var v2212 = v2197;
																		var v2213 = v2198;
																		var v2214 = v2199;
																		if v2201 {
																			let v2215 = sqrt(((v2177 * v2177) + (v2179 * v2179)));
																			var v2216 = 1f;
																			var v2217 = 0f;
																			if (v2215 > 1e-12f) {
																				v2216 = (v2177 / v2215);
																				v2217 = (v2179 / v2215);
																			}
																			let v2218 = select(1f, (-1f), (v2178 < 0f));
																			let v2219 = (abs(v2215) - v2187);
																			let v2220 = (abs(v2178) - v2188);
																			let v2221 = max(v2219, 0f);
																			let v2222 = max(v2220, 0f);
																			let v2223 = sqrt(((v2221 * v2221) + (v2222 * v2222)));
																			var v2224 = f32();
																			var v2225 = f32();
																			var v2226 = f32();
																			var v2227 = true;
																			if (!(v2223 > 1e-12f)) {
																				var v2228 = v2218;
																				var v2229 = 0f;
																				var v2230 = v2220;
																				if ((!(v2220 >= v2219)) | (!(v2220 >= (-1e+30f)))) {
																					let v2231 = (!(v2219 >= (-1e+30f)));
																					v2228 = 0f;
																					v2229 = select(1f, 0f, v2231);
																					v2230 = select(v2219, (-1e+30f), v2231);
																				}
																				v2224 = v2228;
																				v2225 = v2229;
																				v2226 = v2230;
																				v2227 = false;
																			}
																			var v2232 = v2226;
																			var v2233 = v2225;
																			var v2234 = v2224;
																			if v2227 {
																				let v2235 = (1f / v2223);
																				v2232 = v2223;
																				v2233 = (v2221 * v2235);
																				v2234 = ((v2218 * v2222) * v2235);
																			}
																			v2211 = ((v2217 * v2233) + 0f);
																			v2212 = ((v2233 * 0f) + v2234);
																			v2213 = ((v2216 * v2233) + 0f);
																			v2214 = v2232;
																		}
																		v2190 = v2211;
																		v2191 = v2212;
																		v2192 = v2213;
																		v2193 = v2214;
																		v2194 = v2200;
																		v2195 = false;
																	}
																	var v2236 = v2190;
																	var v2237 = v2191;
																	var v2238 = v2192;
																	var v2239 = v2193;
																	var v2240 = false;
																	var v2241 = v2194;
																	if v2195 {
																		var v2242 = f32();
																		var v2243 = f32();
																		var v2244 = f32();
																		var v2245 = f32();
																		var v2246 = true;
																		if (i32(v2146.x) >= i32(1u)) {
																			let v2247 = select(1f, (-1f), (v2177 < 0f));
																			let v2248 = select(1f, (-1f), (v2178 < 0f));
																			let v2249 = select(1f, (-1f), (v2179 < 0f));
																			let v2250 = (abs(v2177) - v2187);
																			let v2251 = (abs(v2178) - v2188);
																			let v2252 = (abs(v2179) - v2189);
																			let v2253 = max(v2250, 0f);
																			let v2254 = max(v2251, 0f);
																			let v2255 = max(v2252, 0f);
																			let v2256 = sqrt((((v2253 * v2253) + (v2254 * v2254)) + (v2255 * v2255)));
																			var v2257 = f32();
																			var v2258 = f32();
																			var v2259 = f32();
																			var v2260 = f32();
																			var v2261 = true;
																			if (!(v2256 > 1e-12f)) {
																				var v2262 = 0f;
																				var v2263 = v2248;
																				var v2264 = 0f;
																				var v2265 = v2251;
																				if select((!(v2251 >= v2252)), true, (!(v2251 >= v2250))) {
																					let v2266 = (!(v2250 >= v2252));
																					v2262 = select(0f, v2249, v2266);
																					v2263 = 0f;
																					v2264 = select(v2247, 0f, v2266);
																					v2265 = select(v2250, v2252, v2266);
																				}
																				v2257 = v2262;
																				v2258 = v2263;
																				v2259 = v2264;
																				v2260 = v2265;
																				v2261 = false;
																			}
																			var v2267 = v2257;
																			var v2268 = v2258;
																			var v2269 = v2259;
																			var v2270 = v2260;
																			if v2261 {
																				let v2271 = (1f / v2256);
																				v2267 = ((v2249 * v2255) * v2271);
																				v2268 = ((v2248 * v2254) * v2271);
																				v2269 = ((v2247 * v2253) * v2271);
																				v2270 = v2256;
																			}
																			v2242 = v2267;
																			v2243 = v2268;
																			v2244 = v2269;
																			v2245 = v2270;
																			v2246 = false;
																		}
																		var v2272 = false;
																		var v2273 = v2194;
																		if v2246 {
																			v2272 = true;
																			v2273 = (v2146.x != 0u);
																		}
																		v2236 = v2242;
																		v2237 = v2243;
																		v2238 = v2244;
																		v2239 = v2245;
																		v2240 = v2272;
																		v2241 = v2273;
																	}
																	var v2274 = v2236;
																	var v2275 = v2237;
																	var v2276 = v2238;
																	var v2277 = v2239;
																	var v2278 = v2240;
																	if v2241 {
																		v2274 = v2189;
																		v2275 = v2188;
																		v2276 = v2187;
																		v2277 = (((v2177 * v2187) + (v2178 * v2188)) + (v2179 * v2189));
																		v2278 = false;
																	}
																	var v2279 = v2274;
																	var v2280 = v2275;
																	var v2281 = v2276;
																	var v2282 = v2277;
																	if v2278 {
																		let v2283 = sqrt(((v2179 * v2179) + ((v2177 * v2177) + (v2178 * v2178))));
																		let v2284 = (v2283 > 1e-12f);
																		let v2285 = (1f / v2283);
																		v2279 = select(0f, (v2179 * v2285), v2284);
																		v2280 = select(1f, (v2178 * v2285), v2284);
																		v2281 = select(0f, (v2177 * v2285), v2284);
																		v2282 = (v2283 - v2187);
																	}
																	v2181 = v2279;
																	v2182 = v2280;
																	v2183 = v2281;
																	v2184 = v2282;
																	v2185 = false;
																}
																var v2286 = 0u;
																var v2287 = v2181;
																var v2288 = v2182;
																var v2289 = v2183;
																var v2290 = v2184;
																if v2185 {
																	let v2291 = colliders_[v1719 + 5u];
																	let v2292 = bitcast<f32>(v2291.x);
																	let v2293 = bitcast<f32>(v2291.y);
																	let v2294 = bitcast<f32>(v2291.z);
																	let v2295 = bitcast<f32>(v2291.w);
																	let v2296 = colliders_[v1719 + 6u];
																	let v2297 = bitcast<f32>(v2296.x);
																	let v2298 = bitcast<f32>(v2296.y);
																	let v2299 = bitcast<f32>(v2296.z);
																	let v2300 = bitcast<f32>(v2296.w);
																	let v2301 = colliders_[v1719 + 7u];
																	let v2302 = bitcast<f32>(v2301.x);
																	let v2303 = colliders_[v1719 + 9u];
																	let v2304 = bitcast<f32>(v2303.z);
																	let v2305 = bitcast<f32>(v2303.w);
																	let v2306 = colliders_[v1719 + 10u];
																	let v2307 = bitcast<f32>(v2306.x);
																	let v2308 = colliders_[v1719 + 8u];
																	let v2309 = colliders_[v1719 + 2u];
																	let v2310 = select(0f, (select(0f, (v29 * v2175), v123) + bitcast<f32>(v2309.w)), v2148);
																	let v2311 = ((v2179 * bitcast<f32>(v2308.w)) + ((v2178 * bitcast<f32>(v2308.x)) + (v2177 * bitcast<f32>(v2301.y))));
																	let v2312 = ((v2179 * bitcast<f32>(v2303.x)) + ((v2178 * bitcast<f32>(v2308.y)) + (v2177 * bitcast<f32>(v2301.z))));
																	let v2313 = ((v2179 * bitcast<f32>(v2303.y)) + ((v2178 * bitcast<f32>(v2308.z)) + (v2177 * bitcast<f32>(v2301.w))));
																	let v2314 = colliders_[v1719 + 3u];
																	let v2315 = colliders_[v1719];
																	let v2316 = v2315.x + (v2314.x * u32(min(max((bitcast<f32>(v2314.y) * v2310), 0f), 7f))) * 2u;
																	let v2317 = pool_[v2316 * 4u];
																	let v2318 = pool_[v2316 * 4u + 1u];
																	let v2319 = pool_[v2316 * 4u + 2u];
																	let v2320 = pool_[v2316 * 4u + 3u];
																	let v2321 = pool_[v2316 * 4u + 4u];
																	let v2322 = pool_[v2316 * 4u + 5u];
																	let v2323 = pool_[v2316 * 4u + 6u];
																	let v2324 = pool_[v2316 * 4u + 7u];
																	let v2325 = (v2304 * max(max((bitcast<f32>(v2317) - v2311), ((v2311 - bitcast<f32>(v2321)) + 0f)), 0f));
																	let v2326 = (v2305 * max(max((bitcast<f32>(v2318) - v2312), ((v2312 - bitcast<f32>(v2322)) + 0f)), 0f));
																	let v2327 = (v2307 * max(max((bitcast<f32>(v2319) - v2313), ((v2313 - bitcast<f32>(v2323)) + 0f)), 0f));
																	let v2328 = (!(v2310 == 0f));
																	var v2329 = 0u;
																	var v2330 = false;
																	var v2331 = 0f;
																	var v2332 = 0f;
																	var v2333 = 0f;
																	var v2334 = (v2180 * v2180);
																	var v2335 = false;
																	var v2336 = (((v2325 * v2325) + (v2326 * v2326)) + (v2327 * v2327));
																	var v2337 = (v2324 | (v2320 << 3u));
																	var v2338 = 3e+38f;
																	var v2339 = 0u;
																	var v2340 = u32();
																	var v2341 = bool();
																	var v2342 = f32();
																	var v2343 = f32();
																	var v2344 = f32();
																	var v2345 = f32();
																	var v2346 = bool();
																	var v2347 = f32();
																	loop {
																		let v2348 = v2329;
																		let v2349 = v2330;
																		let v2350 = v2331;
																		let v2351 = v2332;
																		let v2352 = v2333;
																		let v2353 = v2334;
																		let v2354 = v2335;
																		let v2355 = v2336;
																		let v2356 = v2337;
																		let v2357 = v2338;
																		let v2358 = v2339;
																		let v2359 = (v2355 < v2353);
																		let v2360 = (v2356 & 7u);
																		var v2361 = v2355;
																		var v2362 = v2356;
																		var v2363 = v2357;
																		var v2364 = v2358;
																		var v2365 = v2359;
																		var v2366 = v2360;
																		if (v2359 & (v2360 == 0u)) {
																			var v2367 = v2358;
																			var v2368 = v2357;
																			var v2369 = v2356;
																			var v2370 = f32();
																			var v2371 = u32();
																			var v2372 = bool();
																			var v2373 = u32();
																			var v2374 = u32();
																			var v2375 = f32();
																			loop {
																				let v2376 = v2367;
																				let v2377 = v2368;
																				let v2378 = v2369;
																				let v2379 = v2316 + (v2378 >> 3u) * 2u;
																				let v2380 = pool_[v2379 * 4u];
																				let v2381 = pool_[v2379 * 4u + 1u];
																				let v2382 = pool_[v2379 * 4u + 2u];
																				let v2383 = pool_[v2379 * 4u + 3u];
																				let v2384 = pool_[v2379 * 4u + 4u];
																				let v2385 = pool_[v2379 * 4u + 5u];
																				let v2386 = pool_[v2379 * 4u + 6u];
																				let v2387 = pool_[v2379 * 4u + 7u];
																				let v2388 = (v2387 | (v2383 << 3u));
																				let v2389 = (v2304 * max(max((bitcast<f32>(v2380) - v2311), ((v2311 - bitcast<f32>(v2384)) + 0f)), 0f));
																				let v2390 = (v2305 * max(max((bitcast<f32>(v2381) - v2312), ((v2312 - bitcast<f32>(v2385)) + 0f)), 0f));
																				let v2391 = (v2307 * max(max((bitcast<f32>(v2382) - v2313), ((v2313 - bitcast<f32>(v2386)) + 0f)), 0f));
																				let v2392 = (((v2389 * v2389) + (v2390 * v2390)) + (v2391 * v2391));
																				let v2393 = pool_[v2379 * 4u + 8u];
																				let v2394 = pool_[v2379 * 4u + 9u];
																				let v2395 = pool_[v2379 * 4u + 10u];
																				let v2396 = pool_[v2379 * 4u + 11u];
																				let v2397 = pool_[v2379 * 4u + 12u];
																				let v2398 = pool_[v2379 * 4u + 13u];
																				let v2399 = pool_[v2379 * 4u + 14u];
																				let v2400 = pool_[v2379 * 4u + 15u];
																				let v2401 = (v2400 | (v2396 << 3u));
																				let v2402 = (v2304 * max(max((bitcast<f32>(v2393) - v2311), ((v2311 - bitcast<f32>(v2397)) + 0f)), 0f));
																				let v2403 = (v2305 * max(max((bitcast<f32>(v2394) - v2312), ((v2312 - bitcast<f32>(v2398)) + 0f)), 0f));
																				let v2404 = (v2307 * max(max((bitcast<f32>(v2395) - v2313), ((v2313 - bitcast<f32>(v2399)) + 0f)), 0f));
																				let v2405 = (((v2402 * v2402) + (v2403 * v2403)) + (v2404 * v2404));
																				let v2406 = (v2392 <= v2405);
																				let v2407 = select(v2392, v2405, v2406);
																				let v2408 = select(v2401, v2388, v2406);
																				let v2409 = select(v2405, v2392, v2406);
																				var v2410 = f32();
																				var v2411 = true;
																				if (!(v2407 < v2353)) {
																					v2410 = min(v2407, v2377);
																					v2411 = false;
																				}
																				var v2412 = v2410;
																				var v2413 = v2376;
																				if v2411 {
																					stack[v2376 * 2u] = select(v2388, v2401, v2406);
																					stack[v2376 * 2u + 1u] = bitcast<u32>(v2407);
																					v2412 = v2377;
																					v2413 = (v2376 + 1u);
																				}
																				let v2414 = (v2409 < v2353);
																				let v2415 = (v2408 & 7u);
																				if (!(v2414 & (v2415 == 0u))) {
																					v2370 = v2412;
																					v2371 = v2413;
																					v2372 = v2414;
																					v2373 = v2415;
																					v2374 = v2408;
																					v2375 = v2409;
																					break;
																				}
																				else {
																					v2367 = v2413;
																					v2368 = v2412;
																					v2369 = v2408;
																					continue;
																				}
																			}
																			v2361 = v2375;
																			v2362 = v2374;
																			v2363 = v2370;
																			v2364 = v2371;
																			v2365 = v2372;
																			v2366 = v2373;
																		}
																		var v2416 = f32();
																		var v2417 = true;
																		if (!v2365) {
																			v2416 = min(v2361, v2363);
																			v2417 = false;
																		}
																		var v2418 = v2348;
																		var v2419 = v2349;
																		var v2420 = v2350;
																		var v2421 = v2351;
																		var v2422 = v2352;
																		var v2423 = v2353;
																		var v2424 = v2354;
																		var v2425 = v2416;
																		if v2417 {
																			var v2426 = v2354;
																			var v2427 = v2353;
																			var v2428 = v2352;
																			var v2429 = v2351;
																			var v2430 = v2350;
																			var v2431 = v2349;
																			var v2432 = v2348;
																			if (v2366 != 0u) {
																				let v2433 = (v2362 >> 3u);
																				let v2434 = colliders_[v1719];
																				var v2435 = 0u;
																				var v2436 = v2353;
																				var v2437 = v2352;
																				var v2438 = v2351;
																				var v2439 = v2350;
																				var v2440 = v2349;
																				var v2441 = v2348;
																				var v2442 = u32();
																				var v2443 = bool();
																				var v2444 = f32();
																				var v2445 = f32();
																				var v2446 = f32();
																				var v2447 = f32();
																				loop {
																					let v2448 = v2435;
																					let v2449 = v2436;
																					let v2450 = v2437;
																					let v2451 = v2438;
																					let v2452 = v2439;
																					let v2453 = v2440;
																					let v2454 = v2441;
																					let v2455 = (v2448 + v2433);
																					let v2456 = (v2455 * 3u);
																					let v2457 = v2434.z + v2456;
																					let v2458 = pool_[v2457 * 4u];
																					let v2459 = bitcast<f32>(v2458);
																					let v2460 = pool_[v2457 * 4u + 1u];
																					let v2461 = bitcast<f32>(v2460);
																					let v2462 = pool_[v2457 * 4u + 2u];
																					let v2463 = bitcast<f32>(v2462);
																					let v2464 = pool_[v2457 * 4u + 4u];
																					let v2465 = bitcast<f32>(v2464);
																					let v2466 = pool_[v2457 * 4u + 5u];
																					let v2467 = bitcast<f32>(v2466);
																					let v2468 = pool_[v2457 * 4u + 6u];
																					let v2469 = bitcast<f32>(v2468);
																					let v2470 = pool_[v2457 * 4u + 8u];
																					let v2471 = bitcast<f32>(v2470);
																					let v2472 = pool_[v2457 * 4u + 9u];
																					let v2473 = bitcast<f32>(v2472);
																					let v2474 = pool_[v2457 * 4u + 10u];
																					let v2475 = bitcast<f32>(v2474);
																					var v2476 = v2459;
																					var v2477 = v2461;
																					var v2478 = v2463;
																					var v2479 = v2465;
																					var v2480 = v2467;
																					var v2481 = v2469;
																					var v2482 = v2471;
																					var v2483 = v2473;
																					var v2484 = v2475;
																					if v2328 {
																						let v2485 = colliders_[v1719 + 2u];
																						let v2486 = v2485.x + v2456;
																						let v2487 = pool_[v2486 * 4u];
																						let v2488 = pool_[v2486 * 4u + 1u];
																						let v2489 = pool_[v2486 * 4u + 2u];
																						let v2490 = pool_[v2486 * 4u + 4u];
																						let v2491 = pool_[v2486 * 4u + 5u];
																						let v2492 = pool_[v2486 * 4u + 6u];
																						let v2493 = pool_[v2486 * 4u + 8u];
																						let v2494 = pool_[v2486 * 4u + 9u];
																						let v2495 = pool_[v2486 * 4u + 10u];
																						v2476 = (v2459 - (v2310 * bitcast<f32>(v2487)));
																						v2477 = (v2461 - (v2310 * bitcast<f32>(v2488)));
																						v2478 = (v2463 - (v2310 * bitcast<f32>(v2489)));
																						v2479 = (v2465 - (v2310 * bitcast<f32>(v2490)));
																						v2480 = (v2467 - (v2310 * bitcast<f32>(v2491)));
																						v2481 = (v2469 - (v2310 * bitcast<f32>(v2492)));
																						v2482 = (v2471 - (v2310 * bitcast<f32>(v2493)));
																						v2483 = (v2473 - (v2310 * bitcast<f32>(v2494)));
																						v2484 = (v2475 - (v2310 * bitcast<f32>(v2495)));
																					}
																					let v2496 = (v2476 - v2311);
																					let v2497 = (v2477 - v2312);
																					let v2498 = (v2478 - v2313);
																					let v2499 = (v2479 - v2311);
																					let v2500 = (v2480 - v2312);
																					let v2501 = (v2481 - v2313);
																					let v2502 = (v2482 - v2311);
																					let v2503 = (v2483 - v2312);
																					let v2504 = (v2484 - v2313);
																					let v2505 = (v2304 * max(max(min(min(v2496, v2499), v2502), (0f - max(max(v2496, v2499), v2502))), 0f));
																					let v2506 = (v2305 * max(max(min(min(v2497, v2500), v2503), (0f - max(max(v2497, v2500), v2503))), 0f));
																					let v2507 = (v2307 * max(max(min(min(v2498, v2501), v2504), (0f - max(max(v2498, v2501), v2504))), 0f));
																					var v2508 = v2454;
																					var v2509 = v2453;
																					var v2510 = v2452;
																					var v2511 = v2451;
																					var v2512 = v2450;
																					var v2513 = v2449;
																					if (!((((v2505 * v2505) + (v2506 * v2506)) + (v2507 * v2507)) >= v2449)) {
																						let v2514 = (((v2292 * v2496) + (v2295 * v2497)) + (v2299 * v2498));
																						let v2515 = (((v2293 * v2496) + (v2297 * v2497)) + (v2300 * v2498));
																						let v2516 = (((v2294 * v2496) + (v2298 * v2497)) + (v2302 * v2498));
																						let v2517 = (((v2292 * v2499) + (v2295 * v2500)) + (v2299 * v2501));
																						let v2518 = (((v2293 * v2499) + (v2297 * v2500)) + (v2300 * v2501));
																						let v2519 = (((v2294 * v2499) + (v2298 * v2500)) + (v2302 * v2501));
																						let v2520 = (((v2292 * v2502) + (v2295 * v2503)) + (v2299 * v2504));
																						let v2521 = (((v2293 * v2502) + (v2297 * v2503)) + (v2300 * v2504));
																						let v2522 = (((v2294 * v2502) + (v2298 * v2503)) + (v2302 * v2504));
																						let v2523 = (v2517 - v2514);
																						let v2524 = (v2518 - v2515);
																						let v2525 = (v2519 - v2516);
																						let v2526 = (v2520 - v2517);
																						let v2527 = (v2521 - v2518);
																						let v2528 = (v2522 - v2519);
																						let v2529 = (v2514 - v2520);
																						let v2530 = (v2515 - v2521);
																						let v2531 = (v2516 - v2522);
																						let v2532 = ((v2524 * v2528) - (v2525 * v2527));
																						let v2533 = ((v2525 * v2526) - (v2523 * v2528));
																						let v2534 = ((v2523 * v2527) - (v2524 * v2526));
																						let v2535 = inverseSqrt((((v2534 * v2534) + ((v2532 * v2532) + (v2533 * v2533))) + 1e-30f));
																						let v2536 = (v2532 * v2535);
																						let v2537 = (v2533 * v2535);
																						let v2538 = (v2534 * v2535);
																						let v2539 = ((v2516 * v2538) + ((v2514 * v2536) + (v2515 * v2537)));
																						let v2540 = (-v2539);
																						var v2541 = v2449;
																						var v2542 = v2450;
																						var v2543 = v2451;
																						var v2544 = v2452;
																						var v2545 = v2453;
																						var v2546 = v2454;
																						if (!((v2539 * v2539) >= v2449)) {
																							let v2547 = ((((((v2514 * v2524) - (v2515 * v2523)) * v2538) + ((((v2515 * v2525) - (v2516 * v2524)) * v2536) + (((v2516 * v2523) - (v2514 * v2525)) * v2537))) > 0f) & (((((v2517 * v2527) - (v2518 * v2526)) * v2538) + ((((v2518 * v2528) - (v2519 * v2527)) * v2536) + (((v2519 * v2526) - (v2517 * v2528)) * v2537))) > 0f));
																							let v2548 = ((((((v2520 * v2530) - (v2521 * v2529)) * v2538) + ((((v2521 * v2531) - (v2522 * v2530)) * v2536) + (((v2522 * v2529) - (v2520 * v2531)) * v2537))) > 0f) & v2547);
																							var v2549 = f32();
																							var v2550 = f32();
																							var v2551 = f32();
																							var v2552 = false;
																							var v2553 = true;
																							if (!v2548) {
																								let v2554 = min(max(((-((v2516 * v2525) + ((v2514 * v2523) + (v2515 * v2524)))) / (((v2525 * v2525) + ((v2523 * v2523) + (v2524 * v2524))) + 1e-36f)), 0f), 1f);
																								let v2555 = (v2514 + (v2523 * v2554));
																								let v2556 = (v2515 + (v2524 * v2554));
																								let v2557 = (v2516 + (v2525 * v2554));
																								let v2558 = min(max(((-((v2519 * v2528) + ((v2517 * v2526) + (v2518 * v2527)))) / (((v2528 * v2528) + ((v2526 * v2526) + (v2527 * v2527))) + 1e-36f)), 0f), 1f);
																								let v2559 = (v2517 + (v2526 * v2558));
																								let v2560 = (v2518 + (v2527 * v2558));
																								let v2561 = (v2519 + (v2528 * v2558));
																								let v2562 = (((v2557 * v2557) + ((v2555 * v2555) + (v2556 * v2556))) < ((v2561 * v2561) + ((v2559 * v2559) + (v2560 * v2560))));
																								let v2563 = select(v2559, v2555, v2562);
																								let v2564 = select(v2560, v2556, v2562);
																								let v2565 = select(v2561, v2557, v2562);
																								let v2566 = min(max(((-((v2522 * v2531) + ((v2520 * v2529) + (v2521 * v2530)))) / (((v2531 * v2531) + ((v2529 * v2529) + (v2530 * v2530))) + 1e-36f)), 0f), 1f);
																								let v2567 = (v2520 + (v2529 * v2566));
																								let v2568 = (v2521 + (v2530 * v2566));
																								let v2569 = (v2522 + (v2531 * v2566));
																								let v2570 = (((v2565 * v2565) + ((v2563 * v2563) + (v2564 * v2564))) < ((v2569 * v2569) + ((v2567 * v2567) + (v2568 * v2568))));
																								let v2571 = select(v2567, v2563, v2570);
																								let v2572 = select(v2568, v2564, v2570);
																								let v2573 = select(v2569, v2565, v2570);
																								v2549 = (-v2573);
																								v2550 = (-v2572);
																								v2551 = (-v2571);
																								v2552 = (((v2573 * v2573) + ((v2571 * v2571) + (v2572 * v2572))) < v2449);
																								v2553 = false;
																							}
																							var v2574 = v2549;
																							var v2575 = v2550;
																							var v2576 = v2551;
																							var v2577 = v2552;
																							if v2553 {
																								v2574 = (v2538 * v2540);
																								v2575 = (v2537 * v2540);
																								v2576 = (v2536 * v2540);
																								v2577 = true;
																							}
																							var v2578 = v2449;
																							var v2579 = v2450;
																							var v2580 = v2451;
																							var v2581 = v2452;
																							var v2582 = v2453;
																							var v2583 = v2454;
																							if v2577 {
																								let v2584 = (((v2576 * v2576) + (v2575 * v2575)) + (v2574 * v2574));
																								let v2585 = (v2584 > 1e-24f);
																								v2578 = v2584;
																								v2579 = select(v2536, v2576, v2585);
																								v2580 = select(v2537, v2575, v2585);
																								v2581 = select(v2538, v2574, v2585);
																								v2582 = true;
																								v2583 = v2455;
																							}
																							v2541 = v2578;
																							v2542 = v2579;
																							v2543 = v2580;
																							v2544 = v2581;
																							v2545 = v2582;
																							v2546 = v2583;
																						}
																						v2508 = v2546;
																						v2509 = v2545;
																						v2510 = v2544;
																						v2511 = v2543;
																						v2512 = v2542;
																						v2513 = v2541;
																					}
																					let v2586 = (v2448 + 1u);
																					if (v2586 == v2366) {
																						v2442 = v2508;
																						v2443 = v2509;
																						v2444 = v2510;
																						v2445 = v2511;
																						v2446 = v2512;
																						v2447 = v2513;
																						break;
																					}
																					else {
																						v2435 = v2586;
																						v2436 = v2513;
																						v2437 = v2512;
																						v2438 = v2511;
																						v2439 = v2510;
																						v2440 = v2509;
																						v2441 = v2508;
																						continue;
																					}
																				}
																				v2426 = true;
																				v2427 = v2447;
																				v2428 = v2446;
																				v2429 = v2445;
																				v2430 = v2444;
																				v2431 = v2443;
																				v2432 = v2442;
																			}
																			v2418 = v2432;
																			v2419 = v2431;
																			v2420 = v2430;
																			v2421 = v2429;
																			v2422 = v2428;
																			v2423 = v2427;
																			v2424 = v2426;
																			v2425 = v2363;
																		}
																		var v2587 = u32();
																		var v2588 = u32();
																		var v2589 = f32();
																		var v2590 = true;
																		if (v2364 != 0u) {
																			let v2591 = (v2364 + 4294967295u);
																			let v2592 = stack[v2591 * 2u];
																			let v2593 = stack[v2591 * 2u + 1u];
																			v2587 = v2591;
																			v2588 = v2592;
																			v2589 = bitcast<f32>(v2593);
																			v2590 = false;
																		}
																		if v2590 {
																			v2340 = v2418;
																			v2341 = v2419;
																			v2342 = v2420;
																			v2343 = v2421;
																			v2344 = v2422;
																			v2345 = v2423;
																			v2346 = v2424;
																			v2347 = v2425;
																			break;
																		}
																		else {
																			v2329 = v2418;
																			v2330 = v2419;
																			v2331 = v2420;
																			v2332 = v2421;
																			v2333 = v2422;
																			v2334 = v2423;
																			v2335 = v2424;
																			v2336 = v2589;
																			v2337 = v2588;
																			v2338 = v2425;
																			v2339 = v2587;
																			continue;
																		}
																	}
																	let v2594 = inverseSqrt((((v2342 * v2342) + ((v2343 * v2343) + (v2344 * v2344))) + 1e-30f));
																	v2286 = v2340;
																	v2287 = (v2342 * v2594);
																	v2288 = (v2343 * v2594);
																	v2289 = (v2344 * v2594);
																	v2290 = select(select(max(sqrt(v2347), v2180), v2180, v2346), sqrt(v2345), v2341);
																}
																var v2595 = v2169;
																var v2596 = false;
																var v2597 = false;
																var v2598 = v2170;
																var v2599 = v2171;
																var v2600 = v2132;
																var v2601 = v2136;
																var v2602 = v2140;
																if (!((v2168 == 0u) & (v2290 <= 0f))) {
																	var v2603 = v2174;
																	var v2604 = v2173;
																	var v2605 = v2172;
																	var v2606 = v2171;
																	var v2607 = v2170;
																	var v2608 = true;
																	var v2609 = false;
																	var v2610 = v2169;
																	if (!(v2290 < min(v1507, v2169))) {
																		let v2611 = (v2290 - v1504);
																		var v2612 = v2140;
																		var v2613 = v2136;
																		var v2614 = v2132;
																		var v2615 = v2171;
																		var v2616 = v2170;
																		var v2617 = false;
																		var v2618 = false;
																		if (!(v2176 <= max(v2611, 0f))) {
																			var v2619 = v2170;
																			var v2620 = true;
																			var v2621 = false;
																			if (v2168 != 47u) {
																				v2619 = min((v2170 + (max(v2611, (v2290 * 0.5f)) / v2145)), 1f);
																				v2620 = false;
																				v2621 = true;
																			}
																			v2612 = v2174;
																			v2613 = v2173;
																			v2614 = v2172;
																			v2615 = v2170;
																			v2616 = v2619;
																			v2617 = v2620;
																			v2618 = v2621;
																		}
																		v2603 = v2612;
																		v2604 = v2613;
																		v2605 = v2614;
																		v2606 = v2615;
																		v2607 = v2616;
																		v2608 = v2617;
																		v2609 = v2618;
																		v2610 = v2290;
																	}
																	v2595 = v2610;
																	v2596 = v2609;
																	v2597 = v2608;
																	v2598 = v2607;
																	v2599 = v2606;
																	v2600 = v2605;
																	v2601 = v2604;
																	v2602 = v2603;
																}
																if (!v2596) {
																	v2156 = v2595;
																	v2157 = v2597;
																	v2158 = v2598;
																	v2159 = v2599;
																	v2160 = v2600;
																	v2161 = v2601;
																	v2162 = v2602;
																	v2163 = v2286;
																	v2164 = v2287;
																	v2165 = v2288;
																	v2166 = v2289;
																	v2167 = v2290;
																	break;
																}
																else {
																	v2149 = (v2168 + 1u);
																	v2150 = v2595;
																	v2151 = v2598;
																	v2152 = v2599;
																	v2153 = v2600;
																	v2154 = v2601;
																	v2155 = v2602;
																	continue;
																}
															}
															var v2622 = 1f;
															var v2623 = 0f;
															var v2624 = 0f;
															var v2625 = 0f;
															var v2626 = v2160;
															var v2627 = v2161;
															var v2628 = v2162;
															var v2629 = 0u;
															if v2157 {
																var v2630 = f32();
																var v2631 = f32();
																var v2632 = f32();
																var v2633 = f32();
																var v2634 = f32();
																var v2635 = f32();
																var v2636 = true;
																if (!(v2141 == 0f)) {
																	let v2637 = (v29 * (1f - v2158));
																	let v2638 = ((v2117 + (v2142 * v2158)) - (v2167 * v2166));
																	let v2639 = ((v2118 + (v2143 * v2158)) - (v2167 * v2165));
																	let v2640 = ((v2119 + (v2144 * v2158)) - (v2167 * v2164));
																	let v2641 = colliders_[v1719 + 2u];
																	let v2642 = bitcast<f32>(v2641.w);
																	let v2643 = (v2637 + v2642);
																	let v2644 = colliders_[v1719];
																	let v2645 = (v2163 * 3u);
																	let v2646 = v2644.z + v2645;
																	let v2647 = pool_[v2646 * 4u];
																	let v2648 = bitcast<f32>(v2647);
																	let v2649 = pool_[v2646 * 4u + 1u];
																	let v2650 = bitcast<f32>(v2649);
																	let v2651 = pool_[v2646 * 4u + 2u];
																	let v2652 = bitcast<f32>(v2651);
																	let v2653 = pool_[v2646 * 4u + 4u];
																	let v2654 = bitcast<f32>(v2653);
																	let v2655 = pool_[v2646 * 4u + 5u];
																	let v2656 = bitcast<f32>(v2655);
																	let v2657 = pool_[v2646 * 4u + 6u];
																	let v2658 = bitcast<f32>(v2657);
																	let v2659 = pool_[v2646 * 4u + 8u];
																	let v2660 = bitcast<f32>(v2659);
																	let v2661 = pool_[v2646 * 4u + 9u];
																	let v2662 = bitcast<f32>(v2661);
																	let v2663 = pool_[v2646 * 4u + 10u];
																	let v2664 = bitcast<f32>(v2663);
																	let v2665 = (!(v2643 == 0f));
																	var v2666 = v2648;
																	var v2667 = v2650;
																	var v2668 = v2652;
																	var v2669 = v2654;
																	var v2670 = v2656;
																	var v2671 = v2658;
																	var v2672 = v2660;
																	var v2673 = v2662;
																	var v2674 = v2664;
																	if v2665 {
																		let v2675 = colliders_[v1719 + 2u];
																		let v2676 = v2675.x + v2645;
																		let v2677 = pool_[v2676 * 4u];
																		let v2678 = pool_[v2676 * 4u + 1u];
																		let v2679 = pool_[v2676 * 4u + 2u];
																		let v2680 = pool_[v2676 * 4u + 4u];
																		let v2681 = pool_[v2676 * 4u + 5u];
																		let v2682 = pool_[v2676 * 4u + 6u];
																		let v2683 = pool_[v2676 * 4u + 8u];
																		let v2684 = pool_[v2676 * 4u + 9u];
																		let v2685 = pool_[v2676 * 4u + 10u];
																		v2666 = (v2648 - (v2643 * bitcast<f32>(v2677)));
																		v2667 = (v2650 - (v2643 * bitcast<f32>(v2678)));
																		v2668 = (v2652 - (v2643 * bitcast<f32>(v2679)));
																		v2669 = (v2654 - (v2643 * bitcast<f32>(v2680)));
																		v2670 = (v2656 - (v2643 * bitcast<f32>(v2681)));
																		v2671 = (v2658 - (v2643 * bitcast<f32>(v2682)));
																		v2672 = (v2660 - (v2643 * bitcast<f32>(v2683)));
																		v2673 = (v2662 - (v2643 * bitcast<f32>(v2684)));
																		v2674 = (v2664 - (v2643 * bitcast<f32>(v2685)));
																	}
																	let v2686 = colliders_[v1719 + 7u];
																	let v2687 = bitcast<f32>(v2686.y);
																	let v2688 = bitcast<f32>(v2686.z);
																	let v2689 = bitcast<f32>(v2686.w);
																	let v2690 = colliders_[v1719 + 8u];
																	let v2691 = bitcast<f32>(v2690.x);
																	let v2692 = bitcast<f32>(v2690.y);
																	let v2693 = bitcast<f32>(v2690.z);
																	let v2694 = bitcast<f32>(v2690.w);
																	let v2695 = colliders_[v1719 + 9u];
																	let v2696 = bitcast<f32>(v2695.x);
																	let v2697 = bitcast<f32>(v2695.y);
																	let v2698 = (((v2638 * v2687) + (v2639 * v2691)) + (v2640 * v2694));
																	let v2699 = (((v2638 * v2688) + (v2639 * v2692)) + (v2640 * v2696));
																	let v2700 = (((v2638 * v2689) + (v2639 * v2693)) + (v2640 * v2697));
																	let v2701 = (v2669 - v2666);
																	let v2702 = (v2670 - v2667);
																	let v2703 = (v2671 - v2668);
																	let v2704 = (v2672 - v2666);
																	let v2705 = (v2673 - v2667);
																	let v2706 = (v2674 - v2668);
																	let v2707 = ((v2702 * v2706) - (v2703 * v2705));
																	let v2708 = ((v2703 * v2704) - (v2701 * v2706));
																	let v2709 = ((v2701 * v2705) - (v2702 * v2704));
																	let v2710 = (v2666 - v2698);
																	let v2711 = (v2667 - v2699);
																	let v2712 = (v2668 - v2700);
																	let v2713 = (v2669 - v2698);
																	let v2714 = (v2670 - v2699);
																	let v2715 = (v2671 - v2700);
																	let v2716 = (v2672 - v2698);
																	let v2717 = (v2673 - v2699);
																	let v2718 = (v2674 - v2700);
																	let v2719 = max(((v2709 * ((v2713 * v2717) - (v2716 * v2714))) + ((v2707 * ((v2714 * v2718) - (v2717 * v2715))) + (v2708 * ((v2716 * v2715) - (v2713 * v2718))))), 1e-30f);
																	let v2720 = max(((v2709 * ((v2716 * v2711) - (v2710 * v2717))) + ((v2707 * ((v2717 * v2712) - (v2711 * v2718))) + (v2708 * ((v2710 * v2718) - (v2716 * v2712))))), 1e-30f);
																	let v2721 = max(((v2709 * ((v2710 * v2714) - (v2713 * v2711))) + ((v2707 * ((v2711 * v2715) - (v2714 * v2712))) + (v2708 * ((v2713 * v2712) - (v2710 * v2715))))), 1e-30f);
																	let v2722 = (1f / (v2721 + (v2719 + v2720)));
																	let v2723 = (v2719 * v2722);
																	let v2724 = (v2720 * v2722);
																	let v2725 = (v2721 * v2722);
																	let v2726 = colliders_[v1719 + 2u];
																	let v2727 = v2726.x + v2645;
																	let v2728 = pool_[v2727 * 4u];
																	let v2729 = bitcast<f32>(v2728);
																	let v2730 = pool_[v2727 * 4u + 1u];
																	let v2731 = bitcast<f32>(v2730);
																	let v2732 = pool_[v2727 * 4u + 2u];
																	let v2733 = bitcast<f32>(v2732);
																	let v2734 = pool_[v2727 * 4u + 4u];
																	let v2735 = bitcast<f32>(v2734);
																	let v2736 = pool_[v2727 * 4u + 5u];
																	let v2737 = bitcast<f32>(v2736);
																	let v2738 = pool_[v2727 * 4u + 6u];
																	let v2739 = bitcast<f32>(v2738);
																	let v2740 = pool_[v2727 * 4u + 8u];
																	let v2741 = bitcast<f32>(v2740);
																	let v2742 = pool_[v2727 * 4u + 9u];
																	let v2743 = bitcast<f32>(v2742);
																	let v2744 = pool_[v2727 * 4u + 10u];
																	let v2745 = bitcast<f32>(v2744);
																	let v2746 = ((v2741 * v2725) + ((v2729 * v2723) + (v2735 * v2724)));
																	let v2747 = ((v2743 * v2725) + ((v2731 * v2723) + (v2737 * v2724)));
																	let v2748 = ((v2745 * v2725) + ((v2733 * v2723) + (v2739 * v2724)));
																	let v2749 = colliders_[v1719 + 5u];
																	let v2750 = colliders_[v1719 + 6u];
																	let v2751 = (v2638 + (v2637 * (((bitcast<f32>(v2749.x) * v2746) + (bitcast<f32>(v2749.w) * v2747)) + (v2748 * bitcast<f32>(v2750.z)))));
																	let v2752 = (v2639 + (v2637 * (((bitcast<f32>(v2749.y) * v2746) + (bitcast<f32>(v2750.x) * v2747)) + (v2748 * bitcast<f32>(v2750.w)))));
																	let v2753 = (v2640 + (v2637 * (((bitcast<f32>(v2749.z) * v2746) + (bitcast<f32>(v2750.y) * v2747)) + (v2748 * bitcast<f32>(v2686.x)))));
																	var v2754 = v2648;
																	var v2755 = v2650;
																	var v2756 = v2652;
																	var v2757 = v2654;
																	var v2758 = v2656;
																	var v2759 = v2658;
																	var v2760 = v2660;
																	var v2761 = v2662;
																	var v2762 = v2664;
																	if v2665 {
																		v2754 = (v2648 - (v2643 * v2729));
																		v2755 = (v2650 - (v2643 * v2731));
																		v2756 = (v2652 - (v2643 * v2733));
																		v2757 = (v2654 - (v2643 * v2735));
																		v2758 = (v2656 - (v2643 * v2737));
																		v2759 = (v2658 - (v2643 * v2739));
																		v2760 = (v2660 - (v2643 * v2741));
																		v2761 = (v2662 - (v2643 * v2743));
																		v2762 = (v2664 - (v2643 * v2745));
																	}
																	let v2763 = (v2757 - v2754);
																	let v2764 = (v2758 - v2755);
																	let v2765 = (v2759 - v2756);
																	let v2766 = (v2760 - v2754);
																	let v2767 = (v2761 - v2755);
																	let v2768 = (v2762 - v2756);
																	let v2769 = ((v2764 * v2768) - (v2765 * v2767));
																	let v2770 = ((v2765 * v2766) - (v2763 * v2768));
																	let v2771 = ((v2763 * v2767) - (v2764 * v2766));
																	let v2772 = ((v2689 * v2771) + ((v2687 * v2769) + (v2688 * v2770)));
																	let v2773 = ((v2693 * v2771) + ((v2691 * v2769) + (v2692 * v2770)));
																	let v2774 = ((v2697 * v2771) + ((v2694 * v2769) + (v2696 * v2770)));
																	let v2775 = inverseSqrt((((v2774 * v2774) + ((v2772 * v2772) + (v2773 * v2773))) + 1e-30f));
																	let v2776 = (v2775 * v2772);
																	let v2777 = (v2775 * v2773);
																	let v2778 = (v2775 * v2774);
																	var v2779 = v2648;
																	var v2780 = v2650;
																	var v2781 = v2652;
																	var v2782 = v2654;
																	var v2783 = v2656;
																	var v2784 = v2658;
																	var v2785 = v2660;
																	var v2786 = v2662;
																	var v2787 = v2664;
																	if (!(v2642 == 0f)) {
																		v2779 = (v2648 - (v2642 * v2729));
																		v2780 = (v2650 - (v2642 * v2731));
																		v2781 = (v2652 - (v2642 * v2733));
																		v2782 = (v2654 - (v2642 * v2735));
																		v2783 = (v2656 - (v2642 * v2737));
																		v2784 = (v2658 - (v2642 * v2739));
																		v2785 = (v2660 - (v2642 * v2741));
																		v2786 = (v2662 - (v2642 * v2743));
																		v2787 = (v2664 - (v2642 * v2745));
																	}
																	let v2788 = (v2782 - v2779);
																	let v2789 = (v2783 - v2780);
																	let v2790 = (v2784 - v2781);
																	let v2791 = (v2785 - v2779);
																	let v2792 = (v2786 - v2780);
																	let v2793 = (v2787 - v2781);
																	let v2794 = ((v2789 * v2793) - (v2790 * v2792));
																	let v2795 = ((v2790 * v2791) - (v2788 * v2793));
																	let v2796 = ((v2788 * v2792) - (v2789 * v2791));
																	let v2797 = ((v2689 * v2796) + ((v2687 * v2794) + (v2688 * v2795)));
																	let v2798 = ((v2693 * v2796) + ((v2691 * v2794) + (v2692 * v2795)));
																	let v2799 = ((v2697 * v2796) + ((v2694 * v2794) + (v2696 * v2795)));
																	let v2800 = inverseSqrt((((v2799 * v2799) + ((v2797 * v2797) + (v2798 * v2798))) + 1e-30f));
																	let v2801 = (v2800 * v2797);
																	let v2802 = (v2800 * v2798);
																	let v2803 = (v2800 * v2799);
																	let v2804 = ((v2777 * v2803) - (v2778 * v2802));
																	let v2805 = ((v2778 * v2801) - (v2776 * v2803));
																	let v2806 = ((v2776 * v2802) - (v2777 * v2801));
																	let v2807 = ((v2164 * v2805) - (v2165 * v2806));
																	let v2808 = ((v2166 * v2806) - (v2164 * v2804));
																	let v2809 = ((v2165 * v2804) - (v2166 * v2805));
																	let v2810 = (1f / max((((v2778 * v2803) + ((v2776 * v2801) + (v2777 * v2802))) + 1f), 0.001f));
																	let v2811 = ((v2166 + v2807) + (((v2805 * v2809) - (v2806 * v2808)) * v2810));
																	let v2812 = ((v2165 + v2808) + (((v2806 * v2807) - (v2804 * v2809)) * v2810));
																	let v2813 = ((v2164 + v2809) + (((v2804 * v2808) - (v2805 * v2807)) * v2810));
																	let v2814 = inverseSqrt((((v2813 * v2813) + ((v2811 * v2811) + (v2812 * v2812))) + 1e-30f));
																	let v2815 = (v2814 * v2811);
																	let v2816 = (v2814 * v2812);
																	let v2817 = (v2814 * v2813);
																	let v2818 = max(min(v1504, v2156), v2167);
																	v2630 = (v2753 + (v2818 * v2817));
																	v2631 = (v2752 + (v2818 * v2816));
																	v2632 = (v2751 + (v2818 * v2815));
																	v2633 = v2817;
																	v2634 = v2816;
																	v2635 = v2815;
																	v2636 = false;
																}
																var v2819 = v2630;
																var v2820 = v2631;
																var v2821 = v2632;
																var v2822 = v2633;
																var v2823 = v2634;
																var v2824 = v2635;
																if v2636 {
																	let v2825 = (v2167 < v2156);
																	v2819 = (v2119 + (v2144 * v2159));
																	v2820 = (v2118 + (v2143 * v2159));
																	v2821 = (v2117 + (v2142 * v2159));
																	v2822 = select(0f, v2164, v2825);
																	v2823 = select(0f, v2165, v2825);
																	v2824 = select(0f, v2166, v2825);
																}
																v2622 = v2159;
																v2623 = v2824;
																v2624 = v2823;
																v2625 = v2822;
																v2626 = v2821;
																v2627 = v2820;
																v2628 = v2819;
																v2629 = v2163;
															}
															var v2826 = v1663;
															var v2827 = v1664;
															var v2828 = v1665;
															var v2829 = v1666;
															var v2830 = v1667;
															var v2831 = v1668;
															var v2832 = v1669;
															var v2833 = v1670;
															var v2834 = v1671;
															if (!(v2622 >= v1670)) {
																v2826 = v2629;
																v2827 = (v2124 + (((v2131 * v2626) + (v2135 * v2627)) + (v2139 * v2628)));
																v2828 = (v2123 + (((v2129 * v2626) + (v2134 * v2627)) + (v2138 * v2628)));
																v2829 = (v2121 + (((v2128 * v2626) + (v2133 * v2627)) + (v2137 * v2628)));
																v2830 = (((v2131 * v2623) + (v2135 * v2624)) + (v2139 * v2625));
																v2831 = (((v2129 * v2623) + (v2134 * v2624)) + (v2138 * v2625));
																v2832 = (((v2128 * v2623) + (v2133 * v2624)) + (v2137 * v2625));
																v2833 = v2622;
																v2834 = v1672;
															}
															v2101 = v2826;
															v2102 = v2827;
															v2103 = v2828;
															v2104 = v2829;
															v2105 = v2830;
															v2106 = v2831;
															v2107 = v2832;
															v2108 = v2833;
															v2109 = v2834;
														}
														v2068 = v2101;
														v2069 = v2102;
														v2070 = v2103;
														v2071 = v2104;
														v2072 = v2105;
														v2073 = v2106;
														v2074 = v2107;
														v2075 = v2108;
														v2076 = v2109;
													}
													v1710 = v2076;
													v1711 = v2075;
													v1712 = v2074;
													v1713 = v2073;
													v1714 = v2072;
													v1715 = v2071;
													v1716 = v2070;
													v1717 = v2069;
													v1718 = v2068;
												}
												let v2835 = (v1662 + 1u);
												if (v2835 == v1602) {
													v1653 = v1710;
													v1654 = v1711;
													v1655 = v1712;
													v1656 = v1713;
													v1657 = v1714;
													v1658 = v1715;
													v1659 = v1716;
													v1660 = v1717;
													v1661 = v1718;
													break;
												}
												else {
													v1643 = v2835;
													v1644 = v1718;
													v1645 = v1717;
													v1646 = v1716;
													v1647 = v1715;
													v1648 = v1714;
													v1649 = v1713;
													v1650 = v1712;
													v1651 = v1711;
													v1652 = v1710;
													continue;
												}
											}
											v1633 = v1661;
											v1634 = v1660;
											v1635 = v1659;
											v1636 = v1658;
											v1637 = v1657;
											v1638 = v1656;
											v1639 = v1655;
											v1640 = v1654;
											v1641 = v1653;
										}
										var v2836 = u32();
										var v2837 = u32();
										var v2838 = f32();
										var v2839 = true;
										if (v1600 != 0u) {
											let v2840 = (v1600 + 4294967295u);
											let v2841 = stack[v2840 * 2u + 64u];
											let v2842 = stack[v2840 * 2u + 65u];
											v2836 = v2840;
											v2837 = v2841;
											v2838 = bitcast<f32>(v2842);
											v2839 = false;
										}
										if v2839 {
											v1577 = v1633;
											v1578 = v1634;
											v1579 = v1635;
											v1580 = v1636;
											v1581 = v1637;
											v1582 = v1638;
											v1583 = v1639;
											v1584 = v1641;
											break;
										}
										else {
											v1565 = v1641;
											v1566 = v1640;
											v1567 = v1639;
											v1568 = v1638;
											v1569 = v1637;
											v1570 = v1636;
											v1571 = v1635;
											v1572 = v1634;
											v1573 = v1633;
											v1574 = v2838;
											v1575 = v2837;
											v1576 = v2836;
											continue;
										}
									}
									v1549 = ((((v1577 << 12u) | v1584) >> 12u) * 3u);
									v1550 = v1578;
									v1551 = v1579;
									v1552 = v1580;
									v1553 = v1581;
									v1554 = v1582;
									v1555 = v1583;
									v1556 = v1584;
								}
								v1538 = v1556;
								v1539 = v1555;
								v1540 = v1554;
								v1541 = v1553;
								v1542 = v1552;
								v1543 = v1551;
								v1544 = v1550;
								v1545 = v1549;
							}
							var v2843 = 2u;
							var v2844 = false;
							var v2845 = v1525;
							var v2846 = v1526;
							var v2847 = v1527;
							var v2848 = v1528;
							var v2849 = v1529;
							var v2850 = v1530;
							var v2851 = v1531;
							if (v1538 != 4294967295u) {
								let v2852 = (v1538 & 4095u);
								let v2853 = v26 + v2852 * 27u;
								let v2854 = colliders_[v2853 + 22u];
								let v2855 = colliders_[v2853 + 23u];
								let v2856 = bitcast<f32>(v2855.y);
								let v2857 = bitcast<f32>(v2855.z);
								let v2858 = bitcast<f32>(v2855.w);
								let v2859 = colliders_[v2853 + 21u];
								let v2860 = (v1542 - bitcast<f32>(v2859.w));
								let v2861 = (v1543 - bitcast<f32>(v2854.x));
								let v2862 = (v1544 - bitcast<f32>(v2854.y));
								let v2863 = (bitcast<f32>(v2854.z) + ((v2857 * v2862) - (v2858 * v2861)));
								let v2864 = (bitcast<f32>(v2854.w) + ((v2858 * v2860) - (v2856 * v2862)));
								let v2865 = (bitcast<f32>(v2855.x) + ((v2856 * v2861) - (v2857 * v2860)));
								let v2866 = colliders_[v2853 + 2u];
								var v2867 = 0f;
								var v2868 = 0f;
								var v2869 = 0f;
								if (!(bitcast<f32>(v2866.z) == 0f)) {
									let v2870 = colliders_[v2853 + 19u];
									let v2871 = bitcast<f32>(v2870.z);
									let v2872 = bitcast<f32>(v2870.w);
									let v2873 = colliders_[v2853 + 20u];
									let v2874 = bitcast<f32>(v2873.x);
									let v2875 = (((v2860 * v2871) + (v2861 * v2872)) + (v2862 * v2874));
									let v2876 = bitcast<f32>(v2873.y);
									let v2877 = bitcast<f32>(v2873.z);
									let v2878 = bitcast<f32>(v2873.w);
									let v2879 = (((v2860 * v2876) + (v2861 * v2877)) + (v2862 * v2878));
									let v2880 = colliders_[v2853 + 21u];
									let v2881 = bitcast<f32>(v2880.x);
									let v2882 = bitcast<f32>(v2880.y);
									let v2883 = bitcast<f32>(v2880.z);
									let v2884 = (((v2860 * v2881) + (v2861 * v2882)) + (v2862 * v2883));
									let v2885 = colliders_[v2853 + 2u];
									let v2886 = bitcast<f32>(v2885.w);
									let v2887 = colliders_[v2853];
									let v2888 = v2887.z + v1545;
									let v2889 = pool_[v2888 * 4u];
									let v2890 = bitcast<f32>(v2889);
									let v2891 = pool_[v2888 * 4u + 1u];
									let v2892 = bitcast<f32>(v2891);
									let v2893 = pool_[v2888 * 4u + 2u];
									let v2894 = bitcast<f32>(v2893);
									let v2895 = pool_[v2888 * 4u + 4u];
									let v2896 = bitcast<f32>(v2895);
									let v2897 = pool_[v2888 * 4u + 5u];
									let v2898 = bitcast<f32>(v2897);
									let v2899 = pool_[v2888 * 4u + 6u];
									let v2900 = bitcast<f32>(v2899);
									let v2901 = pool_[v2888 * 4u + 8u];
									let v2902 = bitcast<f32>(v2901);
									let v2903 = pool_[v2888 * 4u + 9u];
									let v2904 = bitcast<f32>(v2903);
									let v2905 = pool_[v2888 * 4u + 10u];
									let v2906 = bitcast<f32>(v2905);
									var v2907 = v2890;
									var v2908 = v2892;
									var v2909 = v2894;
									var v2910 = v2896;
									var v2911 = v2898;
									var v2912 = v2900;
									var v2913 = v2902;
									var v2914 = v2904;
									var v2915 = v2906;
									if (!(v2886 == 0f)) {
										let v2916 = colliders_[v2853 + 2u];
										let v2917 = v2916.x + v1545;
										let v2918 = pool_[v2917 * 4u];
										let v2919 = pool_[v2917 * 4u + 1u];
										let v2920 = pool_[v2917 * 4u + 2u];
										let v2921 = pool_[v2917 * 4u + 4u];
										let v2922 = pool_[v2917 * 4u + 5u];
										let v2923 = pool_[v2917 * 4u + 6u];
										let v2924 = pool_[v2917 * 4u + 8u];
										let v2925 = pool_[v2917 * 4u + 9u];
										let v2926 = pool_[v2917 * 4u + 10u];
										v2907 = (v2890 - (v2886 * bitcast<f32>(v2918)));
										v2908 = (v2892 - (v2886 * bitcast<f32>(v2919)));
										v2909 = (v2894 - (v2886 * bitcast<f32>(v2920)));
										v2910 = (v2896 - (v2886 * bitcast<f32>(v2921)));
										v2911 = (v2898 - (v2886 * bitcast<f32>(v2922)));
										v2912 = (v2900 - (v2886 * bitcast<f32>(v2923)));
										v2913 = (v2902 - (v2886 * bitcast<f32>(v2924)));
										v2914 = (v2904 - (v2886 * bitcast<f32>(v2925)));
										v2915 = (v2906 - (v2886 * bitcast<f32>(v2926)));
									}
									let v2927 = colliders_[v2853 + 7u];
									let v2928 = colliders_[v2853 + 8u];
									let v2929 = colliders_[v2853 + 9u];
									let v2930 = (((v2875 * bitcast<f32>(v2927.y)) + (v2879 * bitcast<f32>(v2928.x))) + (v2884 * bitcast<f32>(v2928.w)));
									let v2931 = (((v2875 * bitcast<f32>(v2927.z)) + (v2879 * bitcast<f32>(v2928.y))) + (v2884 * bitcast<f32>(v2929.x)));
									let v2932 = (((v2875 * bitcast<f32>(v2927.w)) + (v2879 * bitcast<f32>(v2928.z))) + (v2884 * bitcast<f32>(v2929.y)));
									let v2933 = (v2910 - v2907);
									let v2934 = (v2911 - v2908);
									let v2935 = (v2912 - v2909);
									let v2936 = (v2913 - v2907);
									let v2937 = (v2914 - v2908);
									let v2938 = (v2915 - v2909);
									let v2939 = ((v2934 * v2938) - (v2935 * v2937));
									let v2940 = ((v2935 * v2936) - (v2933 * v2938));
									let v2941 = ((v2933 * v2937) - (v2934 * v2936));
									let v2942 = (v2907 - v2930);
									let v2943 = (v2908 - v2931);
									let v2944 = (v2909 - v2932);
									let v2945 = (v2910 - v2930);
									let v2946 = (v2911 - v2931);
									let v2947 = (v2912 - v2932);
									let v2948 = (v2913 - v2930);
									let v2949 = (v2914 - v2931);
									let v2950 = (v2915 - v2932);
									let v2951 = max(((v2941 * ((v2945 * v2949) - (v2948 * v2946))) + ((v2939 * ((v2946 * v2950) - (v2949 * v2947))) + (v2940 * ((v2948 * v2947) - (v2945 * v2950))))), 1e-30f);
									let v2952 = max(((v2941 * ((v2948 * v2943) - (v2942 * v2949))) + ((v2939 * ((v2949 * v2944) - (v2943 * v2950))) + (v2940 * ((v2942 * v2950) - (v2948 * v2944))))), 1e-30f);
									let v2953 = max(((v2941 * ((v2942 * v2946) - (v2945 * v2943))) + ((v2939 * ((v2943 * v2947) - (v2946 * v2944))) + (v2940 * ((v2945 * v2944) - (v2942 * v2947))))), 1e-30f);
									let v2954 = (1f / (v2953 + (v2951 + v2952)));
									let v2955 = (v2951 * v2954);
									let v2956 = (v2952 * v2954);
									let v2957 = (v2953 * v2954);
									let v2958 = colliders_[v2853 + 2u];
									let v2959 = v2958.x + v1545;
									let v2960 = pool_[v2959 * 4u];
									let v2961 = pool_[v2959 * 4u + 1u];
									let v2962 = pool_[v2959 * 4u + 2u];
									let v2963 = pool_[v2959 * 4u + 4u];
									let v2964 = pool_[v2959 * 4u + 5u];
									let v2965 = pool_[v2959 * 4u + 6u];
									let v2966 = pool_[v2959 * 4u + 8u];
									let v2967 = pool_[v2959 * 4u + 9u];
									let v2968 = pool_[v2959 * 4u + 10u];
									let v2969 = ((bitcast<f32>(v2966) * v2957) + ((bitcast<f32>(v2960) * v2955) + (bitcast<f32>(v2963) * v2956)));
									let v2970 = ((bitcast<f32>(v2967) * v2957) + ((bitcast<f32>(v2961) * v2955) + (bitcast<f32>(v2964) * v2956)));
									let v2971 = ((bitcast<f32>(v2968) * v2957) + ((bitcast<f32>(v2962) * v2955) + (bitcast<f32>(v2965) * v2956)));
									let v2972 = colliders_[v2853 + 5u];
									let v2973 = colliders_[v2853 + 6u];
									let v2974 = (((bitcast<f32>(v2972.x) * v2969) + (bitcast<f32>(v2972.w) * v2970)) + (v2971 * bitcast<f32>(v2973.z)));
									let v2975 = (((bitcast<f32>(v2972.y) * v2969) + (bitcast<f32>(v2973.x) * v2970)) + (v2971 * bitcast<f32>(v2973.w)));
									let v2976 = (((bitcast<f32>(v2972.z) * v2969) + (bitcast<f32>(v2973.y) * v2970)) + (v2971 * bitcast<f32>(v2927.x)));
									v2867 = (((v2874 * v2974) + (v2878 * v2975)) + (v2883 * v2976));
									v2868 = (((v2872 * v2974) + (v2877 * v2975)) + (v2882 * v2976));
									v2869 = (((v2871 * v2974) + (v2876 * v2975)) + (v2881 * v2976));
								}
								let v2977 = (v1527 - (v2863 + v2869));
								let v2978 = (v1526 - (v2864 + v2868));
								let v2979 = (v1525 - (v2865 + v2867));
								let v2980 = (((v1539 * v2977) + (v1540 * v2978)) + (v1541 * v2979));
								var v2981 = v1525;
								var v2982 = v1526;
								var v2983 = v1527;
								if (!(v2980 >= 0f)) {
									let v2984 = colliders_[v2853 + 24u];
									let v2985 = ((max(bitcast<f32>(v2984.y), 0f) + 1f) * (-v2980));
									let v2986 = (v2977 - (v1539 * v2980));
									let v2987 = (v2978 - (v1540 * v2980));
									let v2988 = (v2979 - (v1541 * v2980));
									let v2989 = (max(bitcast<f32>(v2984.x), 0f) * v2985);
									let v2990 = ((v2988 * v2988) + ((v2986 * v2986) + (v2987 * v2987)));
									var v2991 = v2986;
									var v2992 = v2987;
									var v2993 = v2988;
									if (v2990 > (v2989 * v2989)) {
										let v2994 = (v2989 * inverseSqrt(v2990));
										v2991 = (v2986 * v2994);
										v2992 = (v2987 * v2994);
										v2993 = (v2988 * v2994);
									}
									let v2995 = ((v1539 * v2985) - v2991);
									let v2996 = ((v1540 * v2985) - v2992);
									let v2997 = ((v1541 * v2985) - v2993);
									let v2998 = (v1527 + v2995);
									let v2999 = (v1526 + v2996);
									let v3000 = (v1525 + v2997);
									let v3001 = (((v2995 * v2995) + (v2996 * v2996)) + (v2997 * v2997));
									if (!(v3001 == 0f)) {
										let v3002 = (v1494 * v2995);
										let v3003 = (v1494 * v2996);
										let v3004 = (v1494 * v2997);
										let v3005 = colliders_[v2853 + 24u];
										let v3006 = bitcast<f32>(v3005.z);
										if (!(v3006 == 0f)) {
											if (!((((v3002 * v3002) + (v3003 * v3003)) + (v3004 * v3004)) == 0f)) {
												let v3007 = (1f / v3006);
												let v3008 = (((v2862 * v3003) - (v2861 * v3004)) * v3007);
												let v3009 = (((v2860 * v3004) - (v2862 * v3002)) * v3007);
												let v3010 = (((v2861 * v3002) - (v2860 * v3003)) * v3007);
												let v3011 = v30 * 2u + v2852 * 31u;
												let v3012 = wide_from_float(min(max((v3002 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v3013 = u32(atomicAdd(&impulse_sums_[v3011 * 2u], u32(v3012.x)));
												let v3014 = (u32((v3013 > (v3012.x ^ 4294967295u))) + vec2u(v3012.y >> 0u, 0u).x);
												if (v3014 != 0u) {
													atomicAdd(&impulse_sums_[v3011 * 2u + 1u], u32(v3014));
												}
												let v3015 = wide_from_float(min(max((v3003 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v3016 = u32(atomicAdd(&impulse_sums_[v3011 * 2u + 2u], u32(v3015.x)));
												let v3017 = (u32((v3016 > (v3015.x ^ 4294967295u))) + vec2u(v3015.y >> 0u, 0u).x);
												if (v3017 != 0u) {
													atomicAdd(&impulse_sums_[v3011 * 2u + 3u], u32(v3017));
												}
												let v3018 = wide_from_float(min(max((v3004 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v3019 = u32(atomicAdd(&impulse_sums_[v3011 * 2u + 4u], u32(v3018.x)));
												let v3020 = (u32((v3019 > (v3018.x ^ 4294967295u))) + vec2u(v3018.y >> 0u, 0u).x);
												if (v3020 != 0u) {
													atomicAdd(&impulse_sums_[v3011 * 2u + 5u], u32(v3020));
												}
												let v3021 = wide_from_float(min(max((v3008 * 16777216f), (-1e+15f)), 1e+15f));
												let v3022 = u32(atomicAdd(&impulse_sums_[v3011 * 2u + 6u], u32(v3021.x)));
												let v3023 = (u32((v3022 > (v3021.x ^ 4294967295u))) + vec2u(v3021.y >> 0u, 0u).x);
												if (v3023 != 0u) {
													atomicAdd(&impulse_sums_[v3011 * 2u + 7u], u32(v3023));
												}
												let v3024 = wide_from_float(min(max((v3009 * 16777216f), (-1e+15f)), 1e+15f));
												let v3025 = u32(atomicAdd(&impulse_sums_[v3011 * 2u + 8u], u32(v3024.x)));
												let v3026 = (u32((v3025 > (v3024.x ^ 4294967295u))) + vec2u(v3024.y >> 0u, 0u).x);
												if (v3026 != 0u) {
													atomicAdd(&impulse_sums_[v3011 * 2u + 9u], u32(v3026));
												}
												let v3027 = wide_from_float(min(max((v3010 * 16777216f), (-1e+15f)), 1e+15f));
												let v3028 = u32(atomicAdd(&impulse_sums_[v3011 * 2u + 10u], u32(v3027.x)));
												let v3029 = (u32((v3028 > (v3027.x ^ 4294967295u))) + vec2u(v3027.y >> 0u, 0u).x);
												if (v3029 != 0u) {
													atomicAdd(&impulse_sums_[v3011 * 2u + 11u], u32(v3029));
												}
											}
										}
										let v3030 = inverseSqrt((v3001 + 1e-30f));
										let v3031 = colliders_[v2853 + 24u];
										if (v3031.w != 4294967295u) {
											let v3032 = (v2997 * v3030);
											let v3033 = (v2996 * v3030);
											let v3034 = (v2995 * v3030);
											let v3035 = v28 * 2u + v3031.w * 77u;
											let v3036 = bodies_[v3035 + 4u];
											let v3037 = bodies_[v3035 + 5u];
											let v3038 = (v1542 - bitcast<f32>(v3036.y));
											let v3039 = (v1543 - bitcast<f32>(v3037.x));
											let v3040 = (v1544 - bitcast<f32>(v3037.y));
											let v3041 = ((v3032 * v3039) - (v3033 * v3040));
											let v3042 = ((v3034 * v3040) - (v3032 * v3038));
											let v3043 = ((v3033 * v3038) - (v3034 * v3039));
											let v3044 = bodies_[v3035 + 66u];
											let v3045 = bodies_[v3035 + 67u];
											let v3046 = bodies_[v3035 + 68u];
											let v3047 = bodies_[v3035 + 69u];
											let v3048 = bodies_[v3035 + 70u];
											let v3049 = ((v3041 * (((bitcast<f32>(v3044.y) * v3041) + (v3042 * bitcast<f32>(v3046.x))) + (v3043 * bitcast<f32>(v3047.y)))) + (v3042 * (((bitcast<f32>(v3045.x) * v3041) + (v3042 * bitcast<f32>(v3046.y))) + (v3043 * bitcast<f32>(v3048.x)))));
											let v3050 = v30 * 2u + v2852 * 31u;
											let v3051 = ((v1494 * (bitcast<f32>(v3044.x) + (v3049 + (v3043 * (((v3041 * bitcast<f32>(v3045.y)) + (v3042 * bitcast<f32>(v3047.x))) + (v3043 * bitcast<f32>(v3048.y))))))) * 16777216f);
											let v3052 = wide_from_float(min(max(v3051, (-1e+15f)), 1e+15f));
											let v3053 = u32(atomicAdd(&impulse_sums_[v3050 * 2u + 12u], u32(v3052.x)));
											let v3054 = (u32((v3053 > (v3052.x ^ 4294967295u))) + vec2u(v3052.y >> 0u, 0u).x);
											if (v3054 != 0u) {
												atomicAdd(&impulse_sums_[v3050 * 2u + 13u], u32(v3054));
											}
										}
									}
									v2981 = v3000;
									v2982 = v2999;
									v2983 = v2998;
								}
								let v3055 = v26 + v1538 * 27u;
								let v3056 = colliders_[v3055 + 22u];
								let v3057 = bitcast<f32>(v3056.z);
								let v3058 = bitcast<f32>(v3056.w);
								let v3059 = colliders_[v3055 + 23u];
								let v3060 = bitcast<f32>(v3059.x);
								let v3061 = bitcast<f32>(v3059.y);
								let v3062 = bitcast<f32>(v3059.z);
								let v3063 = bitcast<f32>(v3059.w);
								let v3064 = colliders_[v3055 + 2u];
								let v3065 = colliders_[v3055 + 24u];
								let v3066 = ((v3065.w == 4294967295u) & ((bitcast<f32>(v3064.z) + ((((v3057 * v3057) + (v3058 * v3058)) + (v3060 * v3060)) + (((v3061 * v3061) + (v3062 * v3062)) + (v3063 * v3063)))) == 0f));
								var v3067 = 1u;
								var v3068 = false;
								var v3069 = v1531;
								if (!v3066) {
									let v3070 = colliders_[v3055 + 26u];
									let v3071 = bitcast<f32>(v3070.y);
									let v3072 = bitcast<f32>(v3070.z);
									let v3073 = bitcast<f32>(v3070.w);
									let v3074 = (((v3071 * v3071) + (v3072 * v3072)) + (v3073 * v3073));
									var v3075 = 1u;
									var v3076 = false;
									var v3077 = v1531;
									if (!((v3074 > 0f) & (sqrt(v3074) == 3e+38f))) {
										v3075 = 0u;
										v3076 = true;
										v3077 = v1538;
									}
									v3067 = v3075;
									v3068 = v3076;
									v3069 = v3077;
								}
								v2843 = v3067;
								v2844 = v3068;
								v2845 = v2981;
								v2846 = v2982;
								v2847 = v2983;
								v2848 = v1544;
								v2849 = v1543;
								v2850 = v1542;
								v2851 = v3069;
							}
							var v3078 = u32();
							var v3079 = v2843;
							var v3080 = true;
							if v2844 {
								let v3081 = (v1524 + 1u);
								v3078 = v3081;
								v3079 = 2u;
								v3080 = (v3081 == 4u);
							}
							if v3080 {
								v1516 = v3079;
								v1517 = v2845;
								v1518 = v2846;
								v1519 = v2847;
								v1520 = v2848;
								v1521 = v2849;
								v1522 = v2850;
								v1523 = v2851;
								break;
							}
							else {
								v1508 = v3078;
								v1509 = v2845;
								v1510 = v2846;
								v1511 = v2847;
								v1512 = v2848;
								v1513 = v2849;
								v1514 = v2850;
								v1515 = v2851;
								continue;
							}
						}
						var v3082 = v1517;
						var v3083 = v1518;
						var v3084 = v1519;
						var v3085 = v1520;
						var v3086 = v1521;
						var v3087 = v1522;
						if (!select((v1523 == 4294967295u), true, (v1516 != 2u))) {
							var v3088 = v1517;
							var v3089 = v1518;
							var v3090 = v1519;
							var v3091 = v1520;
							var v3092 = v1521;
							var v3093 = v1522;
							if v40 {
								var v3094 = v57;
								var v3095 = v56;
								var v3096 = v55;
								var v3097 = v64;
								var v3098 = v65;
								var v3099 = v66;
								var v3100 = v73;
								var v3101 = v74;
								var v3102 = v75;
								if v107 {
									v3094 = v151;
									v3095 = v150;
									v3096 = v149;
									v3097 = v152;
									v3098 = v153;
									v3099 = v154;
									v3100 = v155;
									v3101 = v156;
									v3102 = v157;
								}
								let v3103 = (v1522 - v110);
								let v3104 = (v1521 - v111);
								let v3105 = (v1520 - v112);
								let v3106 = ((v3105 * v3094) + ((v3104 * v3095) + (v3103 * v3096)));
								let v3107 = (((v3103 * v3097) + (v3104 * v3098)) + (v3105 * v3099));
								let v3108 = (((v3103 * v3100) + (v3104 * v3101)) + (v3105 * v3102));
								let v3109 = max((v91 - v1504), 0f);
								let v3110 = max((v92 - v1504), 0f);
								let v3111 = max((v93 - v1504), 0f);
								var v3112 = v1517;
								var v3113 = v1518;
								var v3114 = v1519;
								var v3115 = v1520;
								var v3116 = v1521;
								var v3117 = v1522;
								if (((!(abs(v3106) <= v3109)) | (!(abs(v3107) <= v3110))) | (!(abs(v3108) <= v3111))) {
									let v3118 = min(max(v3106, (-v3109)), v3109);
									let v3119 = min(max(v3107, (-v3110)), v3110);
									let v3120 = min(max(v3108, (-v3111)), v3111);
									let v3121 = (((v3096 * v3118) + (v3097 * v3119)) + (v3100 * v3120));
									let v3122 = (((v3095 * v3118) + (v3098 * v3119)) + (v3101 * v3120));
									let v3123 = (((v3094 * v3118) + (v3099 * v3119)) + (v3102 * v3120));
									let v3124 = (v85 + ((v44 * v3123) - (v45 * v3122)));
									let v3125 = (v86 + ((v45 * v3121) - (v43 * v3123)));
									let v3126 = (v87 + ((v43 * v3122) - (v44 * v3121)));
									let v3127 = (v1519 - v3124);
									let v3128 = (v1518 - v3125);
									let v3129 = (v1517 - v3126);
									let v3130 = (select((-0f), 1f, (v3118 == v3106)) * ((v3094 * v3129) + ((v3096 * v3127) + (v3095 * v3128))));
									let v3131 = (select((-0f), 1f, (v3119 == v3107)) * ((v3099 * v3129) + ((v3097 * v3127) + (v3098 * v3128))));
									let v3132 = (select((-0f), 1f, (v3120 == v3108)) * ((v3102 * v3129) + ((v3100 * v3127) + (v3101 * v3128))));
									v3112 = (v3126 + ((v3102 * v3132) + ((v3094 * v3130) + (v3099 * v3131))));
									v3113 = (v3125 + ((v3101 * v3132) + ((v3095 * v3130) + (v3098 * v3131))));
									v3114 = (v3124 + ((v3100 * v3132) + ((v3096 * v3130) + (v3097 * v3131))));
									v3115 = (v112 + v3123);
									v3116 = (v111 + v3122);
									v3117 = (v110 + v3121);
								}
								v3088 = v3112;
								v3089 = v3113;
								v3090 = v3114;
								v3091 = v3115;
								v3092 = v3116;
								v3093 = v3117;
							}
							v3082 = v3088;
							v3083 = v3089;
							v3084 = v3090;
							v3085 = v3091;
							v3086 = v3092;
							v3087 = v3093;
						}
						v1498 = v3082;
						v1499 = v3083;
						v1500 = v3084;
						v1501 = v3085;
						v1502 = v3086;
						v1503 = v3087;
					}
					let v3133 = (v1441 * 1.1f);
					var v3134 = v1500;
					var v3135 = v1499;
					var v3136 = v1498;
					if v198 {
						let v3137 = contacts_[v171];
						var v3138 = v1498;
						var v3139 = v1499;
						var v3140 = v1500;
						if (!(bitcast<f32>(v3137.w) > v3133)) {
							var v3141 = 0u;
							if v40 {
								var v3142 = v57;
								var v3143 = v56;
								var v3144 = v55;
								var v3145 = v64;
								var v3146 = v65;
								var v3147 = v66;
								var v3148 = v73;
								var v3149 = v74;
								var v3150 = v75;
								if v47 {
									v3142 = v128;
									v3143 = v127;
									v3144 = v126;
									v3145 = v129;
									v3146 = v130;
									v3147 = v131;
									v3148 = v132;
									v3149 = v133;
									v3150 = v134;
								}
								let v3151 = ((v402 * v3142) + ((v401 * v3143) + (v400 * v3144)));
								let v3152 = (((v400 * v3145) + (v401 * v3146)) + (v402 * v3147));
								let v3153 = (((v400 * v3148) + (v401 * v3149)) + (v402 * v3150));
								let v3154 = (v91 - v3133);
								let v3155 = (v92 - v3133);
								let v3156 = (v93 - v3133);
								var v3157 = 0u;
								if (max(max((abs(v3151) - v3154), (abs(v3152) - v3155)), (abs(v3153) - v3156)) > 0f) {
									let v3158 = (((select(0u, 2u, (v3153 > v3156)) | u32((v3153 < (-v3156)))) << 4u) | (((select(0u, 2u, (v3152 > v3155)) | u32((v3152 < (-v3155)))) << 2u) | (select(0u, 2u, (v3151 > v3154)) | u32((v3151 < (-v3154))))));
									v3157 = v3158;
								}
								v3141 = v3157;
							}
							let v3159 = (v3141 != 0u);
							var v3160 = 0u;
							var v3161 = false;
							var v3162 = 0u;
							var v3163 = u32();
							var v3164 = bool();
							loop {
								let v3165 = v3160;
								let v3166 = v3161;
								let v3167 = v3162;
								let v3168 = v171 + (v3165 * v170) * 2u;
								let v3169 = contacts_[v3168];
								let v3170 = bitcast<f32>(v3169.x);
								let v3171 = bitcast<f32>(v3169.y);
								let v3172 = bitcast<f32>(v3169.z);
								let v3173 = bitcast<f32>(v3169.w);
								let v3174 = contacts_[v3168 + 1u];
								var v3175 = v3167;
								var v3176 = v3166;
								if v3159 {
									var v3177 = v57;
									var v3178 = v56;
									var v3179 = v55;
									var v3180 = v64;
									var v3181 = v65;
									var v3182 = v66;
									var v3183 = v73;
									var v3184 = v74;
									var v3185 = v75;
									if v47 {
										v3177 = v128;
										v3178 = v127;
										v3179 = v126;
										v3180 = v129;
										v3181 = v130;
										v3182 = v131;
										v3183 = v132;
										v3184 = v133;
										v3185 = v134;
									}
									let v3186 = ((v402 * v3177) + ((v401 * v3178) + (v400 * v3179)));
									let v3187 = (((v400 * v3180) + (v401 * v3181)) + (v402 * v3182));
									let v3188 = (((v400 * v3183) + (v401 * v3184)) + (v402 * v3185));
									var v3189 = v3141;
									var v3190 = v3166;
									var v3191 = v3167;
									var v3192 = u32();
									var v3193 = bool();
									loop {
										let v3194 = v3189;
										let v3195 = v3190;
										let v3196 = v3191;
										let v3197 = countTrailingZeros(v3194);
										let v3198 = select(0f, 1f, (v3197 < 2u));
										let v3199 = select(0f, 1f, ((v3197 & 30u) == 2u));
										let v3200 = select(0f, 1f, (v3197 > 3u));
										let v3201 = ((v3197 & 1u) == 0u);
										let v3202 = select((-v3200), v3200, v3201);
										let v3203 = select((-v3199), v3199, v3201);
										let v3204 = select((-v3198), v3198, v3201);
										let v3205 = ((v3172 * ((v3185 * v3202) + ((v3177 * v3204) + (v3182 * v3203)))) + ((v3170 * ((v3183 * v3202) + ((v3179 * v3204) + (v3180 * v3203)))) + (v3171 * ((v3184 * v3202) + ((v3178 * v3204) + (v3181 * v3203))))));
										let v3206 = ((v3205 < (-0.05f)) & (max(v3173, (((v93 * v3200) + ((v91 * v3198) + (v92 * v3199))) + ((v3188 * v3202) + ((v3186 * v3204) + (v3187 * v3203))))) < v3133));
										let v3207 = select(v3196, v3174.w, v3206);
										let v3208 = select(v3195, true, v3206);
										let v3209 = ((v3194 + 4294967295u) & v3194);
										if (v3209 == 0u) {
											v3192 = v3207;
											v3193 = v3208;
											break;
										}
										else {
											v3189 = v3209;
											v3190 = v3208;
											v3191 = v3207;
											continue;
										}
									}
									v3175 = v3192;
									v3176 = v3193;
								}
								var v3210 = 0u;
								var v3211 = v3176;
								var v3212 = v3175;
								var v3213 = u32();
								var v3214 = bool();
								loop {
									let v3215 = v3210;
									let v3216 = v3211;
									let v3217 = v3212;
									let v3218 = v171 + (v3215 * v170) * 2u;
									let v3219 = contacts_[v3218];
									let v3220 = (((((v3170 * bitcast<f32>(v3219.x)) + (v3171 * bitcast<f32>(v3219.y))) + (v3172 * bitcast<f32>(v3219.z))) < (-0.05f)) & (max(v3173, bitcast<f32>(v3219.w)) < v3133));
									let v3221 = select(v3217, v3174.w, v3220);
									let v3222 = select(v3216, true, v3220);
									let v3223 = (v3215 + 1u);
									if (v3223 == v169) {
										v3213 = v3221;
										v3214 = v3222;
										break;
									}
									else {
										v3210 = v3223;
										v3211 = v3222;
										v3212 = v3221;
										continue;
									}
								}
								let v3224 = (v3165 + 1u);
								if (v3224 == v169) {
									v3163 = v3213;
									v3164 = v3214;
									break;
								}
								else {
									v3160 = v3224;
									v3161 = v3214;
									v3162 = v3213;
									continue;
								}
							}
							var v3225 = v1498;
							var v3226 = v1499;
							var v3227 = v1500;
							if v3164 {
								let v3228 = (v3163 & 4095u);
								let v3229 = v26 + v3228 * 27u;
								let v3230 = colliders_[v3229 + 22u];
								let v3231 = colliders_[v3229 + 23u];
								let v3232 = bitcast<f32>(v3231.y);
								let v3233 = bitcast<f32>(v3231.z);
								let v3234 = bitcast<f32>(v3231.w);
								let v3235 = colliders_[v3229 + 21u];
								let v3236 = bitcast<f32>(v3235.w);
								let v3237 = bitcast<f32>(v3230.x);
								let v3238 = bitcast<f32>(v3230.y);
								let v3239 = (v181 - v3236);
								let v3240 = (v182 - v3237);
								let v3241 = (v183 - v3238);
								let v3242 = (bitcast<f32>(v3230.z) + ((v3233 * v3241) - (v3234 * v3240)));
								let v3243 = (bitcast<f32>(v3230.w) + ((v3234 * v3239) - (v3232 * v3241)));
								let v3244 = (bitcast<f32>(v3231.x) + ((v3232 * v3240) - (v3233 * v3239)));
								let v3245 = colliders_[v3229 + 2u];
								var v3246 = 0f;
								var v3247 = 0f;
								var v3248 = 0f;
								if (!(bitcast<f32>(v3245.z) == 0f)) {
									let v3249 = colliders_[v3229 + 19u];
									let v3250 = bitcast<f32>(v3249.z);
									let v3251 = bitcast<f32>(v3249.w);
									let v3252 = colliders_[v3229 + 20u];
									let v3253 = bitcast<f32>(v3252.x);
									let v3254 = (((v3239 * v3250) + (v3240 * v3251)) + (v3241 * v3253));
									let v3255 = bitcast<f32>(v3252.y);
									let v3256 = bitcast<f32>(v3252.z);
									let v3257 = bitcast<f32>(v3252.w);
									let v3258 = (((v3239 * v3255) + (v3240 * v3256)) + (v3241 * v3257));
									let v3259 = colliders_[v3229 + 21u];
									let v3260 = bitcast<f32>(v3259.x);
									let v3261 = bitcast<f32>(v3259.y);
									let v3262 = bitcast<f32>(v3259.z);
									let v3263 = (((v3239 * v3260) + (v3240 * v3261)) + (v3241 * v3262));
									let v3264 = colliders_[v3229 + 2u];
									let v3265 = bitcast<f32>(v3264.w);
									let v3266 = colliders_[v3229];
									let v3267 = ((v3163 >> 12u) * 3u);
									let v3268 = v3266.z + v3267;
									let v3269 = pool_[v3268 * 4u];
									let v3270 = bitcast<f32>(v3269);
									let v3271 = pool_[v3268 * 4u + 1u];
									let v3272 = bitcast<f32>(v3271);
									let v3273 = pool_[v3268 * 4u + 2u];
									let v3274 = bitcast<f32>(v3273);
									let v3275 = pool_[v3268 * 4u + 4u];
									let v3276 = bitcast<f32>(v3275);
									let v3277 = pool_[v3268 * 4u + 5u];
									let v3278 = bitcast<f32>(v3277);
									let v3279 = pool_[v3268 * 4u + 6u];
									let v3280 = bitcast<f32>(v3279);
									let v3281 = pool_[v3268 * 4u + 8u];
									let v3282 = bitcast<f32>(v3281);
									let v3283 = pool_[v3268 * 4u + 9u];
									let v3284 = bitcast<f32>(v3283);
									let v3285 = pool_[v3268 * 4u + 10u];
									let v3286 = bitcast<f32>(v3285);
									var v3287 = v3270;
									var v3288 = v3272;
									var v3289 = v3274;
									var v3290 = v3276;
									var v3291 = v3278;
									var v3292 = v3280;
									var v3293 = v3282;
									var v3294 = v3284;
									var v3295 = v3286;
									if (!(v3265 == 0f)) {
										let v3296 = colliders_[v3229 + 2u];
										let v3297 = v3296.x + v3267;
										let v3298 = pool_[v3297 * 4u];
										let v3299 = pool_[v3297 * 4u + 1u];
										let v3300 = pool_[v3297 * 4u + 2u];
										let v3301 = pool_[v3297 * 4u + 4u];
										let v3302 = pool_[v3297 * 4u + 5u];
										let v3303 = pool_[v3297 * 4u + 6u];
										let v3304 = pool_[v3297 * 4u + 8u];
										let v3305 = pool_[v3297 * 4u + 9u];
										let v3306 = pool_[v3297 * 4u + 10u];
										v3287 = (v3270 - (v3265 * bitcast<f32>(v3298)));
										v3288 = (v3272 - (v3265 * bitcast<f32>(v3299)));
										v3289 = (v3274 - (v3265 * bitcast<f32>(v3300)));
										v3290 = (v3276 - (v3265 * bitcast<f32>(v3301)));
										v3291 = (v3278 - (v3265 * bitcast<f32>(v3302)));
										v3292 = (v3280 - (v3265 * bitcast<f32>(v3303)));
										v3293 = (v3282 - (v3265 * bitcast<f32>(v3304)));
										v3294 = (v3284 - (v3265 * bitcast<f32>(v3305)));
										v3295 = (v3286 - (v3265 * bitcast<f32>(v3306)));
									}
									let v3307 = colliders_[v3229 + 7u];
									let v3308 = colliders_[v3229 + 8u];
									let v3309 = colliders_[v3229 + 9u];
									let v3310 = (((v3254 * bitcast<f32>(v3307.y)) + (v3258 * bitcast<f32>(v3308.x))) + (v3263 * bitcast<f32>(v3308.w)));
									let v3311 = (((v3254 * bitcast<f32>(v3307.z)) + (v3258 * bitcast<f32>(v3308.y))) + (v3263 * bitcast<f32>(v3309.x)));
									let v3312 = (((v3254 * bitcast<f32>(v3307.w)) + (v3258 * bitcast<f32>(v3308.z))) + (v3263 * bitcast<f32>(v3309.y)));
									let v3313 = (v3290 - v3287);
									let v3314 = (v3291 - v3288);
									let v3315 = (v3292 - v3289);
									let v3316 = (v3293 - v3287);
									let v3317 = (v3294 - v3288);
									let v3318 = (v3295 - v3289);
									let v3319 = ((v3314 * v3318) - (v3315 * v3317));
									let v3320 = ((v3315 * v3316) - (v3313 * v3318));
									let v3321 = ((v3313 * v3317) - (v3314 * v3316));
									let v3322 = (v3287 - v3310);
									let v3323 = (v3288 - v3311);
									let v3324 = (v3289 - v3312);
									let v3325 = (v3290 - v3310);
									let v3326 = (v3291 - v3311);
									let v3327 = (v3292 - v3312);
									let v3328 = (v3293 - v3310);
									let v3329 = (v3294 - v3311);
									let v3330 = (v3295 - v3312);
									let v3331 = max(((v3321 * ((v3325 * v3329) - (v3328 * v3326))) + ((v3319 * ((v3326 * v3330) - (v3329 * v3327))) + (v3320 * ((v3328 * v3327) - (v3325 * v3330))))), 1e-30f);
									let v3332 = max(((v3321 * ((v3328 * v3323) - (v3322 * v3329))) + ((v3319 * ((v3329 * v3324) - (v3323 * v3330))) + (v3320 * ((v3322 * v3330) - (v3328 * v3324))))), 1e-30f);
									let v3333 = max(((v3321 * ((v3322 * v3326) - (v3325 * v3323))) + ((v3319 * ((v3323 * v3327) - (v3326 * v3324))) + (v3320 * ((v3325 * v3324) - (v3322 * v3327))))), 1e-30f);
									let v3334 = (1f / (v3333 + (v3331 + v3332)));
									let v3335 = (v3331 * v3334);
									let v3336 = (v3332 * v3334);
									let v3337 = (v3333 * v3334);
									let v3338 = colliders_[v3229 + 2u];
									let v3339 = v3338.x + v3267;
									let v3340 = pool_[v3339 * 4u];
									let v3341 = pool_[v3339 * 4u + 1u];
									let v3342 = pool_[v3339 * 4u + 2u];
									let v3343 = pool_[v3339 * 4u + 4u];
									let v3344 = pool_[v3339 * 4u + 5u];
									let v3345 = pool_[v3339 * 4u + 6u];
									let v3346 = pool_[v3339 * 4u + 8u];
									let v3347 = pool_[v3339 * 4u + 9u];
									let v3348 = pool_[v3339 * 4u + 10u];
									let v3349 = ((bitcast<f32>(v3346) * v3337) + ((bitcast<f32>(v3340) * v3335) + (bitcast<f32>(v3343) * v3336)));
									let v3350 = ((bitcast<f32>(v3347) * v3337) + ((bitcast<f32>(v3341) * v3335) + (bitcast<f32>(v3344) * v3336)));
									let v3351 = ((bitcast<f32>(v3348) * v3337) + ((bitcast<f32>(v3342) * v3335) + (bitcast<f32>(v3345) * v3336)));
									let v3352 = colliders_[v3229 + 5u];
									let v3353 = colliders_[v3229 + 6u];
									let v3354 = (((bitcast<f32>(v3352.x) * v3349) + (bitcast<f32>(v3352.w) * v3350)) + (v3351 * bitcast<f32>(v3353.z)));
									let v3355 = (((bitcast<f32>(v3352.y) * v3349) + (bitcast<f32>(v3353.x) * v3350)) + (v3351 * bitcast<f32>(v3353.w)));
									let v3356 = (((bitcast<f32>(v3352.z) * v3349) + (bitcast<f32>(v3353.y) * v3350)) + (v3351 * bitcast<f32>(v3307.x)));
									v3246 = (((v3253 * v3354) + (v3257 * v3355)) + (v3262 * v3356));
									v3247 = (((v3251 * v3354) + (v3256 * v3355)) + (v3261 * v3356));
									v3248 = (((v3250 * v3354) + (v3255 * v3355)) + (v3260 * v3356));
								}
								let v3357 = (v3242 + v3248);
								let v3358 = (v3243 + v3247);
								let v3359 = (v3244 + v3246);
								let v3360 = (v1500 - v3357);
								let v3361 = (v1499 - v3358);
								let v3362 = (v1498 - v3359);
								let v3363 = (((v3362 * ((v135 * (v1501 - v183)) - v3359)) + ((v3360 * ((v135 * (v1503 - v181)) - v3357)) + (v3361 * ((v135 * (v1502 - v182)) - v3358)))) / ((((v3360 * v3360) + (v3361 * v3361)) + (v3362 * v3362)) + 1e-20f));
								let v3364 = (min(max(v3363, 0f), 1f) + (-1f));
								let v3365 = (v3360 * v3364);
								let v3366 = (v3361 * v3364);
								let v3367 = (v3362 * v3364);
								let v3368 = (v1500 + v3365);
								let v3369 = (v1499 + v3366);
								let v3370 = (v1498 + v3367);
								let v3371 = ((v3367 * v3367) + ((v3365 * v3365) + (v3366 * v3366)));
								if (!(v3371 == 0f)) {
									let v3372 = (v1494 * v3365);
									let v3373 = (v1494 * v3366);
									let v3374 = (v1494 * v3367);
									let v3375 = colliders_[v3229 + 24u];
									let v3376 = bitcast<f32>(v3375.z);
									if (!(v3376 == 0f)) {
										if (!(((v3374 * v3374) + ((v3372 * v3372) + (v3373 * v3373))) == 0f)) {
											let v3377 = (v1503 - v3236);
											let v3378 = (v1502 - v3237);
											let v3379 = (v1501 - v3238);
											let v3380 = (1f / v3376);
											let v3381 = (((v3379 * v3373) - (v3378 * v3374)) * v3380);
											let v3382 = (((v3377 * v3374) - (v3379 * v3372)) * v3380);
											let v3383 = (((v3378 * v3372) - (v3377 * v3373)) * v3380);
											let v3384 = v30 * 2u + v3228 * 31u;
											let v3385 = wide_from_float(min(max((v3372 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v3386 = u32(atomicAdd(&impulse_sums_[v3384 * 2u], u32(v3385.x)));
											let v3387 = (u32((v3386 > (v3385.x ^ 4294967295u))) + vec2u(v3385.y >> 0u, 0u).x);
											if (v3387 != 0u) {
												atomicAdd(&impulse_sums_[v3384 * 2u + 1u], u32(v3387));
											}
											let v3388 = wide_from_float(min(max((v3373 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v3389 = u32(atomicAdd(&impulse_sums_[v3384 * 2u + 2u], u32(v3388.x)));
											let v3390 = (u32((v3389 > (v3388.x ^ 4294967295u))) + vec2u(v3388.y >> 0u, 0u).x);
											if (v3390 != 0u) {
												atomicAdd(&impulse_sums_[v3384 * 2u + 3u], u32(v3390));
											}
											let v3391 = wide_from_float(min(max((v3374 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v3392 = u32(atomicAdd(&impulse_sums_[v3384 * 2u + 4u], u32(v3391.x)));
											let v3393 = (u32((v3392 > (v3391.x ^ 4294967295u))) + vec2u(v3391.y >> 0u, 0u).x);
											if (v3393 != 0u) {
												atomicAdd(&impulse_sums_[v3384 * 2u + 5u], u32(v3393));
											}
											let v3394 = wide_from_float(min(max((v3381 * 16777216f), (-1e+15f)), 1e+15f));
											let v3395 = u32(atomicAdd(&impulse_sums_[v3384 * 2u + 6u], u32(v3394.x)));
											let v3396 = (u32((v3395 > (v3394.x ^ 4294967295u))) + vec2u(v3394.y >> 0u, 0u).x);
											if (v3396 != 0u) {
												atomicAdd(&impulse_sums_[v3384 * 2u + 7u], u32(v3396));
											}
											let v3397 = wide_from_float(min(max((v3382 * 16777216f), (-1e+15f)), 1e+15f));
											let v3398 = u32(atomicAdd(&impulse_sums_[v3384 * 2u + 8u], u32(v3397.x)));
											let v3399 = (u32((v3398 > (v3397.x ^ 4294967295u))) + vec2u(v3397.y >> 0u, 0u).x);
											if (v3399 != 0u) {
												atomicAdd(&impulse_sums_[v3384 * 2u + 9u], u32(v3399));
											}
											let v3400 = wide_from_float(min(max((v3383 * 16777216f), (-1e+15f)), 1e+15f));
											let v3401 = u32(atomicAdd(&impulse_sums_[v3384 * 2u + 10u], u32(v3400.x)));
											let v3402 = (u32((v3401 > (v3400.x ^ 4294967295u))) + vec2u(v3400.y >> 0u, 0u).x);
											if (v3402 != 0u) {
												atomicAdd(&impulse_sums_[v3384 * 2u + 11u], u32(v3402));
											}
										}
									}
									let v3403 = inverseSqrt((v3371 + 1e-30f));
									let v3404 = colliders_[v3229 + 24u];
									if (v3404.w != 4294967295u) {
										let v3405 = (v3367 * v3403);
										let v3406 = (v3366 * v3403);
										let v3407 = (v3365 * v3403);
										let v3408 = v28 * 2u + v3404.w * 77u;
										let v3409 = bodies_[v3408 + 4u];
										let v3410 = bodies_[v3408 + 5u];
										let v3411 = (v1503 - bitcast<f32>(v3409.y));
										let v3412 = (v1502 - bitcast<f32>(v3410.x));
										let v3413 = (v1501 - bitcast<f32>(v3410.y));
										let v3414 = ((v3405 * v3412) - (v3406 * v3413));
										let v3415 = ((v3407 * v3413) - (v3405 * v3411));
										let v3416 = ((v3406 * v3411) - (v3407 * v3412));
										let v3417 = bodies_[v3408 + 66u];
										let v3418 = bodies_[v3408 + 67u];
										let v3419 = bodies_[v3408 + 68u];
										let v3420 = bodies_[v3408 + 69u];
										let v3421 = bodies_[v3408 + 70u];
										let v3422 = ((v3414 * (((bitcast<f32>(v3417.y) * v3414) + (v3415 * bitcast<f32>(v3419.x))) + (v3416 * bitcast<f32>(v3420.y)))) + (v3415 * (((bitcast<f32>(v3418.x) * v3414) + (v3415 * bitcast<f32>(v3419.y))) + (v3416 * bitcast<f32>(v3421.x)))));
										let v3423 = v30 * 2u + v3228 * 31u;
										let v3424 = ((v1494 * (bitcast<f32>(v3417.x) + (v3422 + (v3416 * (((v3414 * bitcast<f32>(v3418.y)) + (v3415 * bitcast<f32>(v3420.x))) + (v3416 * bitcast<f32>(v3421.y))))))) * 16777216f);
										let v3425 = wide_from_float(min(max(v3424, (-1e+15f)), 1e+15f));
										let v3426 = u32(atomicAdd(&impulse_sums_[v3423 * 2u + 12u], u32(v3425.x)));
										let v3427 = (u32((v3426 > (v3425.x ^ 4294967295u))) + vec2u(v3425.y >> 0u, 0u).x);
										if (v3427 != 0u) {
											atomicAdd(&impulse_sums_[v3423 * 2u + 13u], u32(v3427));
										}
									}
								}
								v3225 = v3370;
								v3226 = v3369;
								v3227 = v3368;
							}
							v3138 = v3225;
							v3139 = v3226;
							v3140 = v3227;
						}
						v3134 = v3140;
						v3135 = v3139;
						v3136 = v3138;
					}
					point_[v179].x = bitcast<u32>(v1503);
					point_[v179].y = bitcast<u32>(v1502);
					point_[v179].z = bitcast<u32>(v1501);
					motion_[v176].x = bitcast<u32>(v3134);
					motion_[v176].y = bitcast<u32>(v3135);
					motion_[v176].z = bitcast<u32>(v3136);
					grain_[v187] = vec4u(bitcast<u32>(v1004), bitcast<u32>(v1005), bitcast<u32>(v1006), (((v1008 | v1007) | v1009) | v1010));
					if v136 {
						let v3428 = state_[v7];
						if (v161 < v3428.x) {
							let v3429 = motion_[v176];
							var v3430 = true;
							if (v3429.w <= 3221225471u) {
								var v3431 = 2.5f;
								var v3432 = false;
								if v11 {
									let v3433 = v16 + ((v3429.w >> 24u) & 15u) * 6u;
									v3431 = 3.2f;
									v3432 = ((materials_[v3433 + 4u].x == 0u) & (materials_[v3433 + 4u].w != 2u));
								}
								let v3434 = (!v3432);
								let v3435 = point_[v179];
								let v3436 = bitcast<f32>(v3435.x);
								let v3437 = bitcast<f32>(v3435.y);
								let v3438 = bitcast<f32>(v3435.z);
								let v3439 = (v24 * v3431);
								let v3440 = (v3439 * v3439);
								let v3441 = max(max((v115 - v3436), ((v3436 - v118) + 0f)), 0f);
								let v3442 = max(max((v116 - v3437), ((v3437 - v119) + 0f)), 0f);
								let v3443 = max(max((v117 - v3438), ((v3438 - v120) + 0f)), 0f);
								let v3444 = (((v3441 * v3441) + (v3442 * v3442)) + (v3443 * v3443));
								let v3445 = (!(v3444 >= v3440));
								let v3446 = sqrt(v3444);
								var v3447 = 0u;
								var v3448 = 3e+38f;
								var v3449 = 3e+38f;
								var v3450 = 0f;
								var v3451 = 0f;
								var v3452 = 0f;
								var v3453 = 0u;
								var v3454 = 0u;
								var v3455 = v3439;
								var v3456 = 0u;
								var v3457 = f32();
								var v3458 = u32();
								var v3459 = u32();
								var v3460 = f32();
								var v3461 = f32();
								var v3462 = f32();
								var v3463 = f32();
								var v3464 = f32();
								var v3465 = f32();
								loop {
									let v3466 = v3447;
									let v3467 = v3448;
									let v3468 = v3449;
									let v3469 = v3450;
									let v3470 = v3451;
									let v3471 = v3452;
									let v3472 = v3453;
									let v3473 = v3454;
									let v3474 = v3455;
									let v3475 = v3456;
									var v3476 = v3467;
									var v3477 = v3468;
									var v3478 = v3469;
									var v3479 = v3470;
									var v3480 = v3471;
									var v3481 = v3472;
									var v3482 = v3473;
									var v3483 = v3474;
									var v3484 = 0u;
									var v3485 = 3e+38f;
									if v114 {
										var v3486 = v3446;
										var v3487 = 0u;
										var v3488 = v3474;
										var v3489 = v3473;
										var v3490 = v3472;
										var v3491 = v3471;
										var v3492 = v3470;
										var v3493 = v3469;
										var v3494 = v3468;
										var v3495 = v3467;
										if v3445 {
											let v3496 = collider_bvh_[v121];
											let v3497 = collider_bvh_[v121 + 1u];
											let v3498 = max(max((bitcast<f32>(v3496.x) - v3436), ((v3436 - bitcast<f32>(v3497.x)) + 0f)), 0f);
											let v3499 = max(max((bitcast<f32>(v3496.y) - v3437), ((v3437 - bitcast<f32>(v3497.y)) + 0f)), 0f);
											let v3500 = max(max((bitcast<f32>(v3496.z) - v3438), ((v3438 - bitcast<f32>(v3497.z)) + 0f)), 0f);
											let v3501 = (v3475 == 0u);
											var v3502 = v3467;
											var v3503 = v3468;
											var v3504 = v3469;
											var v3505 = v3470;
											var v3506 = v3471;
											var v3507 = v3472;
											var v3508 = v3473;
											var v3509 = v3474;
											var v3510 = 0u;
											var v3511 = (((v3498 * v3498) + (v3499 * v3499)) + (v3500 * v3500));
											var v3512 = (v3497.w | (v3496.w << 3u));
											var v3513 = 3e+38f;
											var v3514 = 0u;
											var v3515 = f32();
											var v3516 = f32();
											var v3517 = f32();
											var v3518 = f32();
											var v3519 = f32();
											var v3520 = u32();
											var v3521 = u32();
											var v3522 = f32();
											var v3523 = u32();
											var v3524 = f32();
											loop {
												let v3525 = v3502;
												let v3526 = v3503;
												let v3527 = v3504;
												let v3528 = v3505;
												let v3529 = v3506;
												let v3530 = v3507;
												let v3531 = v3508;
												let v3532 = v3509;
												let v3533 = v3510;
												let v3534 = v3511;
												let v3535 = v3512;
												let v3536 = v3513;
												let v3537 = v3514;
												let v3538 = (v3534 < v3440);
												let v3539 = (v3535 & 7u);
												var v3540 = v3534;
												var v3541 = v3535;
												var v3542 = v3536;
												var v3543 = v3537;
												var v3544 = v3538;
												var v3545 = v3539;
												if (v3538 & (v3539 == 0u)) {
													var v3546 = v3537;
													var v3547 = v3536;
													var v3548 = v3535;
													var v3549 = f32();
													var v3550 = u32();
													var v3551 = bool();
													var v3552 = u32();
													var v3553 = u32();
													var v3554 = f32();
													loop {
														let v3555 = v3546;
														let v3556 = v3547;
														let v3557 = v3548;
														let v3558 = v121 + (v3557 >> 3u) * 2u;
														let v3559 = collider_bvh_[v3558];
														let v3560 = collider_bvh_[v3558 + 1u];
														let v3561 = (v3560.w | (v3559.w << 3u));
														let v3562 = max(max((bitcast<f32>(v3559.x) - v3436), ((v3436 - bitcast<f32>(v3560.x)) + 0f)), 0f);
														let v3563 = max(max((bitcast<f32>(v3559.y) - v3437), ((v3437 - bitcast<f32>(v3560.y)) + 0f)), 0f);
														let v3564 = max(max((bitcast<f32>(v3559.z) - v3438), ((v3438 - bitcast<f32>(v3560.z)) + 0f)), 0f);
														let v3565 = (((v3562 * v3562) + (v3563 * v3563)) + (v3564 * v3564));
														let v3566 = collider_bvh_[v3558 + 2u];
														let v3567 = collider_bvh_[v3558 + 3u];
														let v3568 = (v3567.w | (v3566.w << 3u));
														let v3569 = max(max((bitcast<f32>(v3566.x) - v3436), ((v3436 - bitcast<f32>(v3567.x)) + 0f)), 0f);
														let v3570 = max(max((bitcast<f32>(v3566.y) - v3437), ((v3437 - bitcast<f32>(v3567.y)) + 0f)), 0f);
														let v3571 = max(max((bitcast<f32>(v3566.z) - v3438), ((v3438 - bitcast<f32>(v3567.z)) + 0f)), 0f);
														let v3572 = (((v3569 * v3569) + (v3570 * v3570)) + (v3571 * v3571));
														let v3573 = (v3565 <= v3572);
														let v3574 = select(v3565, v3572, v3573);
														let v3575 = select(v3568, v3561, v3573);
														let v3576 = select(v3572, v3565, v3573);
														var v3577 = f32();
														var v3578 = true;
														if (!(v3574 < v3440)) {
															v3577 = min(v3574, v3556);
															v3578 = false;
														}
														var v3579 = v3577;
														var v3580 = v3555;
														if v3578 {
															stack[v3555 * 2u] = select(v3561, v3568, v3573);
															stack[v3555 * 2u + 1u] = bitcast<u32>(v3574);
															v3579 = v3556;
															v3580 = (v3555 + 1u);
														}
														let v3581 = (v3576 < v3440);
														let v3582 = (v3575 & 7u);
														if (!(v3581 & (v3582 == 0u))) {
															v3549 = v3579;
															v3550 = v3580;
															v3551 = v3581;
															v3552 = v3582;
															v3553 = v3575;
															v3554 = v3576;
															break;
														}
														else {
															v3546 = v3580;
															v3547 = v3579;
															v3548 = v3575;
															continue;
														}
													}
													v3540 = v3554;
													v3541 = v3553;
													v3542 = v3549;
													v3543 = v3550;
													v3544 = v3551;
													v3545 = v3552;
												}
												var v3583 = f32();
												var v3584 = true;
												if (!v3544) {
													v3583 = min(v3540, v3542);
													v3584 = false;
												}
												var v3585 = v3525;
												var v3586 = v3526;
												var v3587 = v3527;
												var v3588 = v3528;
												var v3589 = v3529;
												var v3590 = v3530;
												var v3591 = v3531;
												var v3592 = v3532;
												var v3593 = v3533;
												var v3594 = v3583;
												if v3584 {
													var v3595 = v3533;
													var v3596 = v3532;
													var v3597 = v3531;
													var v3598 = v3530;
													var v3599 = v3529;
													var v3600 = v3528;
													var v3601 = v3527;
													var v3602 = v3526;
													var v3603 = v3525;
													if (v3545 != 0u) {
														let v3604 = (v3541 >> 3u);
														var v3605 = 0u;
														var v3606 = v3533;
														var v3607 = v3532;
														var v3608 = v3531;
														var v3609 = v3530;
														var v3610 = v3529;
														var v3611 = v3528;
														var v3612 = v3527;
														var v3613 = v3526;
														var v3614 = v3525;
														var v3615 = f32();
														var v3616 = f32();
														var v3617 = f32();
														var v3618 = f32();
														var v3619 = f32();
														var v3620 = u32();
														var v3621 = u32();
														var v3622 = f32();
														var v3623 = u32();
														loop {
															let v3624 = v3605;
															let v3625 = v3606;
															let v3626 = v3607;
															let v3627 = v3608;
															let v3628 = v3609;
															let v3629 = v3610;
															let v3630 = v3611;
															let v3631 = v3612;
															let v3632 = v3613;
															let v3633 = v3614;
															let v3634 = (v3624 + v3604);
															let v3635 = v26 + v3634 * 27u;
															let v3636 = colliders_[v3635 + 4u];
															var v3637 = f32();
															var v3638 = u32();
															var v3639 = u32();
															var v3640 = f32();
															var v3641 = f32();
															var v3642 = f32();
															var v3643 = f32();
															var v3644 = f32();
															var v3645 = true;
															if (v3636.x != 5u) {
																var v3646 = v3626;
																var v3647 = v3627;
																var v3648 = v3628;
																var v3649 = v3629;
																var v3650 = v3630;
																var v3651 = v3631;
																var v3652 = v3632;
																var v3653 = v3633;
																if v3501 {
																	let v3654 = colliders_[v3635 + 21u];
																	let v3655 = colliders_[v3635 + 22u];
																	let v3656 = (v3436 - bitcast<f32>(v3654.w));
																	let v3657 = (v3437 - bitcast<f32>(v3655.x));
																	let v3658 = (v3438 - bitcast<f32>(v3655.y));
																	let v3659 = colliders_[v3635 + 19u];
																	let v3660 = bitcast<f32>(v3659.z);
																	let v3661 = bitcast<f32>(v3659.w);
																	let v3662 = colliders_[v3635 + 20u];
																	let v3663 = bitcast<f32>(v3662.x);
																	let v3664 = (((v3656 * v3660) + (v3657 * v3661)) + (v3658 * v3663));
																	let v3665 = bitcast<f32>(v3662.y);
																	let v3666 = bitcast<f32>(v3662.z);
																	let v3667 = bitcast<f32>(v3662.w);
																	let v3668 = (((v3656 * v3665) + (v3657 * v3666)) + (v3658 * v3667));
																	let v3669 = bitcast<f32>(v3654.x);
																	let v3670 = bitcast<f32>(v3654.y);
																	let v3671 = bitcast<f32>(v3654.z);
																	let v3672 = (((v3656 * v3669) + (v3657 * v3670)) + (v3658 * v3671));
																	let v3673 = colliders_[v3635 + 4u];
																	let v3674 = bitcast<f32>(v3673.y);
																	let v3675 = bitcast<f32>(v3673.z);
																	let v3676 = bitcast<f32>(v3673.w);
																	var v3677 = f32();
																	var v3678 = f32();
																	var v3679 = f32();
																	var v3680 = f32();
																	var v3681 = false;
																	var v3682 = true;
																	if (i32(v3636.x) >= i32(2u)) {
																		var v3683 = f32();
																		var v3684 = f32();
																		var v3685 = f32();
																		var v3686 = f32();
																		var v3687 = false;
																		var v3688 = true;
																		if (i32(v3636.x) >= i32(3u)) {
																			var v3689 = f32();
																			var v3690 = f32();
																			var v3691 = f32();
																			var v3692 = f32();
																			var v3693 = true;
																			if (v3636.x == 3u) {
																				let v3694 = (v3668 - min(max(v3668, (v3674 - v3675)), (v3675 - v3674)));
																				let v3695 = sqrt(((v3672 * v3672) + ((v3664 * v3664) + (v3694 * v3694))));
																				let v3696 = (v3695 > 1e-12f);
																				let v3697 = (1f / v3695);
																				v3689 = select(0f, (v3672 * v3697), v3696);
																				v3690 = select(1f, (v3694 * v3697), v3696);
																				v3691 = select(0f, (v3664 * v3697), v3696);
																				v3692 = (v3695 - v3674);
																				v3693 = false;
																			}
																			v3683 = v3689;
																			v3684 = v3690;
																			v3685 = v3691;
																			v3686 = v3692;
																			v3687 = v3693;
																			v3688 = false;
																		}
																		var v3698 = v3683;
																		var v3699 = v3684;
																		var v3700 = v3685;
																		var v3701 = v3686;
																		if v3688 {
																			let v3702 = sqrt(((v3664 * v3664) + (v3672 * v3672)));
																			var v3703 = 1f;
																			var v3704 = 0f;
																			if (v3702 > 1e-12f) {
																				v3703 = (v3664 / v3702);
																				v3704 = (v3672 / v3702);
																			}
																			let v3705 = select(1f, (-1f), (v3668 < 0f));
																			let v3706 = (abs(v3702) - v3674);
																			let v3707 = (abs(v3668) - v3675);
																			let v3708 = max(v3706, 0f);
																			let v3709 = max(v3707, 0f);
																			let v3710 = sqrt(((v3709 * v3709) + (v3708 * v3708)));
																			var v3711 = f32();
																			var v3712 = f32();
																			var v3713 = f32();
																			var v3714 = true;
																			if (!(v3710 > 1e-12f)) {
																				var v3715 = v3705;
																				var v3716 = 0f;
																				var v3717 = v3707;
																				if ((!(v3707 >= (-1e+30f))) | (!(v3707 >= v3706))) {
																					let v3718 = (!(v3706 >= (-1e+30f)));
																					v3715 = 0f;
																					v3716 = select(1f, 0f, v3718);
																					v3717 = select(v3706, (-1e+30f), v3718);
																				}
																				v3711 = v3715;
																				v3712 = v3716;
																				v3713 = v3717;
																				v3714 = false;
																			}
																			var v3719 = v3713;
																			var v3720 = v3712;
																			var v3721 = v3711;
																			if v3714 {
																				let v3722 = (1f / v3710);
																				v3719 = v3710;
																				v3720 = (v3708 * v3722);
																				v3721 = ((v3705 * v3709) * v3722);
																			}
																			v3698 = ((v3704 * v3720) + 0f);
																			v3699 = ((v3720 * 0f) + v3721);
																			v3700 = ((v3703 * v3720) + 0f);
																			v3701 = v3719;
																		}
																		v3677 = v3698;
																		v3678 = v3699;
																		v3679 = v3700;
																		v3680 = v3701;
																		v3681 = v3687;
																		v3682 = false;
																	}
																	var v3723 = v3677;
																	var v3724 = v3678;
																	var v3725 = v3679;
																	var v3726 = v3680;
																	var v3727 = false;
																	var v3728 = v3681;
																	if v3682 {
																		var v3729 = f32();
																		var v3730 = f32();
																		var v3731 = f32();
																		var v3732 = f32();
																		var v3733 = true;
																		if (i32(v3636.x) >= i32(1u)) {
																			let v3734 = select(1f, (-1f), (v3664 < 0f));
																			let v3735 = select(1f, (-1f), (v3668 < 0f));
																			let v3736 = select(1f, (-1f), (v3672 < 0f));
																			let v3737 = (abs(v3664) - v3674);
																			let v3738 = (abs(v3668) - v3675);
																			let v3739 = (abs(v3672) - v3676);
																			let v3740 = max(v3737, 0f);
																			let v3741 = max(v3738, 0f);
																			let v3742 = max(v3739, 0f);
																			let v3743 = sqrt((((v3740 * v3740) + (v3741 * v3741)) + (v3742 * v3742)));
																			var v3744 = f32();
																			var v3745 = f32();
																			var v3746 = f32();
																			var v3747 = f32();
																			var v3748 = true;
																			if (!(v3743 > 1e-12f)) {
																				var v3749 = 0f;
																				var v3750 = v3735;
																				var v3751 = 0f;
																				var v3752 = v3738;
																				if select((!(v3738 >= v3739)), true, (!(v3738 >= v3737))) {
																					let v3753 = (!(v3737 >= v3739));
																					v3749 = select(0f, v3736, v3753);
																					v3750 = 0f;
																					v3751 = select(v3734, 0f, v3753);
																					v3752 = select(v3737, v3739, v3753);
																				}
																				v3744 = v3749;
																				v3745 = v3750;
																				v3746 = v3751;
																				v3747 = v3752;
																				v3748 = false;
																			}
																			var v3754 = v3744;
																			var v3755 = v3745;
																			var v3756 = v3746;
																			var v3757 = v3747;
																			if v3748 {
																				let v3758 = (1f / v3743);
																				v3754 = ((v3736 * v3742) * v3758);
																				v3755 = ((v3735 * v3741) * v3758);
																				v3756 = ((v3734 * v3740) * v3758);
																				v3757 = v3743;
																			}
																			v3729 = v3754;
																			v3730 = v3755;
																			v3731 = v3756;
																			v3732 = v3757;
																			v3733 = false;
																		}
																		var v3759 = false;
																		var v3760 = v3681;
																		if v3733 {
																			v3759 = true;
																			v3760 = (v3636.x != 0u);
																		}
																		v3723 = v3729;
																		v3724 = v3730;
																		v3725 = v3731;
																		v3726 = v3732;
																		v3727 = v3759;
																		v3728 = v3760;
																	}
																	var v3761 = v3723;
																	var v3762 = v3724;
																	var v3763 = v3725;
																	var v3764 = v3726;
																	var v3765 = v3727;
																	if v3728 {
																		v3761 = v3676;
																		v3762 = v3675;
																		v3763 = v3674;
																		v3764 = (((v3664 * v3674) + (v3668 * v3675)) + (v3672 * v3676));
																		v3765 = false;
																	}
																	var v3766 = v3764;
																	var v3767 = v3763;
																	var v3768 = v3762;
																	var v3769 = v3761;
																	if v3765 {
																		let v3770 = sqrt((((v3664 * v3664) + (v3668 * v3668)) + (v3672 * v3672)));
																		let v3771 = (v3770 > 1e-12f);
																		let v3772 = (1f / v3770);
																		v3766 = (v3770 - v3674);
																		v3767 = select(0f, (v3664 * v3772), v3771);
																		v3768 = select(1f, (v3668 * v3772), v3771);
																		v3769 = select(0f, (v3672 * v3772), v3771);
																	}
																	var v3773 = v3627;
																	var v3774 = v3628;
																	var v3775 = v3629;
																	var v3776 = v3630;
																	var v3777 = v3631;
																	var v3778 = v3632;
																	if (v3766 < v3439) {
																		var v3779 = 0f;
																		var v3780 = 0f;
																		var v3781 = 0f;
																		if v3432 {
																			let v3782 = inverseSqrt(max(v3766, 1e-09f));
																			let v3783 = inverseSqrt(max((v3674 + v3766), 1e-09f));
																			var v3784 = false;
																			var v3785 = true;
																			if (i32(v3636.x) >= i32(4u)) {
																				v3784 = (v3636.x != 4u);
																				v3785 = false;
																			}
																			var v3786 = false;
																			var v3787 = v3784;
																			if v3785 {
																				v3786 = true;
																				v3787 = (v3636.x != 1u);
																			}
																			var v3788 = 0f;
																			var v3789 = 0f;
																			var v3790 = 0f;
																			var v3791 = v3786;
																			if v3787 {
																				let v3792 = (v3768 * 0f);
																				let v3793 = (v3792 - v3769);
																				let v3794 = ((v3769 * 0f) - (v3767 * 0f));
																				let v3795 = (v3767 - v3792);
																				let v3796 = inverseSqrt((((v3795 * v3795) + ((v3793 * v3793) + (v3794 * v3794))) + 1e-30f));
																				let v3797 = (v3793 * v3796);
																				let v3798 = (v3794 * v3796);
																				let v3799 = (v3795 * v3796);
																				var v3800 = f32();
																				var v3801 = f32();
																				var v3802 = f32();
																				var v3803 = true;
																				if (!((v3636.x != 0u) & (v3768 == 0f))) {
																					var v3804 = f32();
																					var v3805 = f32();
																					var v3806 = f32();
																					var v3807 = true;
																					if (v3636.x != 2u) {
																						v3804 = (v3769 * v3783);
																						v3805 = (v3768 * v3783);
																						v3806 = (v3767 * v3783);
																						v3807 = false;
																					}
																					var v3808 = v3804;
																					var v3809 = v3805;
																					var v3810 = v3806;
																					if v3807 {
																						v3808 = (v3782 * ((v3767 * v3798) - (v3768 * v3797)));
																						v3809 = (v3782 * ((v3769 * v3797) - (v3767 * v3799)));
																						v3810 = (v3782 * ((v3768 * v3799) - (v3769 * v3798)));
																					}
																					v3800 = v3808;
																					v3801 = v3809;
																					v3802 = v3810;
																					v3803 = false;
																				}
																				var v3811 = v3800;
																				var v3812 = v3801;
																				var v3813 = v3802;
																				if v3803 {
																					v3811 = (v3783 * v3799);
																					v3812 = (v3783 * v3798);
																					v3813 = (v3783 * v3797);
																				}
																				v3788 = v3811;
																				v3789 = v3812;
																				v3790 = v3813;
																				v3791 = false;
																			}
																			var v3814 = v3788;
																			var v3815 = v3789;
																			var v3816 = v3790;
																			if v3791 {
																				let v3817 = select(0f, 1f, (v3767 == 0f));
																				let v3818 = select(0f, 1f, (v3768 == 0f));
																				let v3819 = select(0f, 1f, (v3769 == 0f));
																				let v3820 = ((v3817 + v3818) + v3819);
																				var v3821 = f32();
																				var v3822 = f32();
																				var v3823 = f32();
																				var v3824 = true;
																				if (!(v3820 == 0f)) {
																					var v3825 = 0f;
																					var v3826 = 0f;
																					var v3827 = 0f;
																					if (v3820 == 1f) {
																						v3825 = (((v3767 * v3818) - (v3768 * v3817)) * v3782);
																						v3826 = (((v3769 * v3817) - (v3767 * v3819)) * v3782);
																						v3827 = (((v3768 * v3819) - (v3769 * v3818)) * v3782);
																					}
																					v3821 = v3825;
																					v3822 = v3826;
																					v3823 = v3827;
																					v3824 = false;
																				}
																				var v3828 = v3821;
																				var v3829 = v3822;
																				var v3830 = v3823;
																				if v3824 {
																					v3828 = (v3769 * v3782);
																					v3829 = (v3768 * v3782);
																					v3830 = (v3767 * v3782);
																				}
																				v3814 = v3828;
																				v3815 = v3829;
																				v3816 = v3830;
																			}
																			v3779 = v3814;
																			v3780 = v3815;
																			v3781 = v3816;
																		}
																		var v3831 = v3766;
																		var v3832 = true;
																		if v3432 {
																			let v3833 = colliders_[v3635 + 25u];
																			var v3834 = f32();
																			var v3835 = false;
																			if (!(bitcast<f32>(v3833.y) > 0f)) {
																				let v3836 = colliders_[v3635 + 26u];
																				let v3837 = (v137 * bitcast<f32>(v3836.y));
																				let v3838 = (v137 * bitcast<f32>(v3836.z));
																				let v3839 = (v137 * bitcast<f32>(v3836.w));
																				let v3840 = select((v3839 * 1e+06f), v3839, v138);
																				v3834 = (v3766 + (v105 * min((((((v3837 + v3838) + v3840) * 0.7853982f) / (((v3837 * v3840) + ((v3837 * v3838) + (v3838 * v3840))) + 1e-20f)) * 0.03f), 0.1f)));
																				v3835 = true;
																			}
																			v3831 = v3834;
																			v3832 = v3835;
																		}
																		var v3841 = v3627;
																		var v3842 = v3628;
																		var v3843 = v3629;
																		var v3844 = v3630;
																		var v3845 = v3631;
																		var v3846 = v3632;
																		if v3832 {
																			let v3847 = (((v3660 * v3767) + (v3665 * v3768)) + (v3669 * v3769));
																			let v3848 = (((v3661 * v3767) + (v3666 * v3768)) + (v3670 * v3769));
																			let v3849 = (((v3663 * v3767) + (v3667 * v3768)) + (v3671 * v3769));
																			let v3850 = (((v3660 * v3781) + (v3665 * v3780)) + (v3669 * v3779));
																			let v3851 = (((v3661 * v3781) + (v3666 * v3780)) + (v3670 * v3779));
																			let v3852 = (((v3663 * v3781) + (v3667 * v3780)) + (v3671 * v3779));
																			let v3853 = (v3627 == 0u);
																			let v3854 = (!v3853);
																			var v3855 = v3632;
																			var v3856 = v3631;
																			var v3857 = v3630;
																			var v3858 = v3629;
																			var v3859 = v3628;
																			if (!select(v3853, true, v139)) {
																				let v3860 = stack[71u];
																				let v3861 = v26 + (v3860 & 4095u) * 27u;
																				let v3862 = colliders_[v3861 + 24u];
																				let v3863 = v26 + (v3634 & 4095u) * 27u;
																				let v3864 = colliders_[v3863 + 24u];
																				var v3865 = v3628;
																				var v3866 = v3629;
																				var v3867 = v3630;
																				var v3868 = v3631;
																				var v3869 = v3632;
																				if (v3862.w != v3864.w) {
																					let v3870 = stack[67u];
																					let v3871 = bitcast<f32>(v3870);
																					var v3872 = u32();
																					var v3873 = f32();
																					var v3874 = f32();
																					var v3875 = f32();
																					var v3876 = f32();
																					var v3877 = true;
																					if (!(v3831 < v3871)) {
																						var v3878 = v3628;
																						var v3879 = v3629;
																						var v3880 = v3630;
																						var v3881 = v3631;
																						var v3882 = v3632;
																						if (v3831 < v3632) {
																							v3878 = v3634;
																							v3879 = v3849;
																							v3880 = v3848;
																							v3881 = v3847;
																							v3882 = v3831;
																						}
																						v3872 = v3878;
																						v3873 = v3879;
																						v3874 = v3880;
																						v3875 = v3881;
																						v3876 = v3882;
																						v3877 = false;
																					}
																					var v3883 = v3872;
																					var v3884 = v3873;
																					var v3885 = v3874;
																					var v3886 = v3875;
																					var v3887 = v3876;
																					if v3877 {
																						let v3888 = stack[64u];
																						let v3889 = stack[65u];
																						let v3890 = stack[66u];
																						v3883 = v3860;
																						v3884 = bitcast<f32>(v3890);
																						v3885 = bitcast<f32>(v3889);
																						v3886 = bitcast<f32>(v3888);
																						v3887 = v3871;
																					}
																					v3865 = v3883;
																					v3866 = v3884;
																					v3867 = v3885;
																					v3868 = v3886;
																					v3869 = v3887;
																				}
																				v3855 = v3869;
																				v3856 = v3868;
																				v3857 = v3867;
																				v3858 = v3866;
																				v3859 = v3865;
																			}
																			var v3891 = 0u;
																			var v3892 = true;
																			if v3854 {
																				let v3893 = (v3847 * v3831);
																				let v3894 = (v3848 * v3831);
																				let v3895 = (v3849 * v3831);
																				let v3896 = (!(v3432 & (((v3852 * v3852) + ((v3850 * v3850) + (v3851 * v3851))) == 0f)));
																				var v3897 = 0u;
																				var v3898 = bool();
																				var v3899 = u32();
																				loop {
																					let v3900 = v3897;
																					let v3901 = v3900 * 2u;
																					let v3902 = stack[v3901 * 4u + 67u];
																					let v3903 = bitcast<f32>(v3902);
																					var v3904 = u32();
																					var v3905 = true;
																					var v3906 = v3900;
																					var v3907 = true;
																					if (v3903 <= v3831) {
																						let v3908 = stack[v3901 * 4u + 64u];
																						let v3909 = bitcast<f32>(v3908);
																						let v3910 = stack[v3901 * 4u + 65u];
																						let v3911 = bitcast<f32>(v3910);
																						let v3912 = stack[v3901 * 4u + 66u];
																						let v3913 = bitcast<f32>(v3912);
																						let v3914 = (((v3847 * v3909) + (v3848 * v3911)) + (v3849 * v3913));
																						let v3915 = (v3432 & (v3914 > 0.42f));
																						var v3916 = false;
																						var v3917 = (!v3915);
																						if v3915 {
																							v3916 = true;
																							v3917 = (!((v3831 - v3903) < (v3903 * (1f - v3914))));
																						}
																						var v3918 = true;
																						var v3919 = v3916;
																						if v3917 {
																							var v3920 = bool();
																							var v3921 = false;
																							var v3922 = true;
																							if v3896 {
																								var v3923 = bool();
																								var v3924 = false;
																								if (!(v3432 & (v3914 > 0.48f))) {
																									v3923 = ((v3903 - ((v3895 * v3913) + ((v3893 * v3909) + (v3894 * v3911)))) <= (abs(v3903) * 0.3f));
																									v3924 = true;
																								}
																								v3920 = v3923;
																								v3921 = v3924;
																								v3922 = false;
																							}
																							var v3925 = v3920;
																							var v3926 = v3921;
																							if v3922 {
																								v3925 = (v3914 > 0.95f);
																								v3926 = true;
																							}
																							var v3927 = v3922;
																							var v3928 = false;
																							if v3926 {
																								v3927 = false;
																								v3928 = (!v3925);
																							}
																							v3918 = v3927;
																							v3919 = v3928;
																						}
																						var v3929 = u32();
																						var v3930 = v3918;
																						var v3931 = true;
																						if v3919 {
																							let v3932 = (v3900 + 1u);
																							v3929 = v3932;
																							v3930 = true;
																							v3931 = (v3932 == v3627);
																						}
																						v3904 = v3929;
																						v3905 = v3930;
																						v3906 = v3627;
																						v3907 = v3931;
																					}
																					if v3907 {
																						v3898 = v3905;
																						v3899 = v3906;
																						break;
																					}
																					else {
																						v3897 = v3904;
																						continue;
																					}
																				}
																				v3891 = v3899;
																				v3892 = v3898;
																			}
																			var v3933 = v3627;
																			if v3892 {
																				var v3934 = v3891;
																				var v3935 = v3634;
																				var v3936 = v3852;
																				var v3937 = v3851;
																				var v3938 = v3850;
																				var v3939 = v3831;
																				var v3940 = v3849;
																				var v3941 = v3848;
																				var v3942 = v3847;
																				if (v3891 < v3627) {
																					let v3943 = (abs(v3831) * 0.3f);
																					var v3944 = v3891;
																					var v3945 = v3891;
																					var v3946 = v3634;
																					var v3947 = v3852;
																					var v3948 = v3851;
																					var v3949 = v3850;
																					var v3950 = v3831;
																					var v3951 = v3849;
																					var v3952 = v3848;
																					var v3953 = v3847;
																					var v3954 = f32();
																					var v3955 = f32();
																					var v3956 = f32();
																					var v3957 = f32();
																					var v3958 = f32();
																					var v3959 = f32();
																					var v3960 = f32();
																					var v3961 = u32();
																					var v3962 = u32();
																					loop {
																						let v3963 = v3944;
																						let v3964 = v3945;
																						let v3965 = v3946;
																						let v3966 = v3947;
																						let v3967 = v3948;
																						let v3968 = v3949;
																						let v3969 = v3950;
																						let v3970 = v3951;
																						let v3971 = v3952;
																						let v3972 = v3953;
																						let v3973 = v3963 * 2u;
																						let v3974 = stack[v3973 * 4u + 64u];
																						let v3975 = bitcast<f32>(v3974);
																						let v3976 = stack[v3973 * 4u + 65u];
																						let v3977 = bitcast<f32>(v3976);
																						let v3978 = stack[v3973 * 4u + 66u];
																						let v3979 = bitcast<f32>(v3978);
																						let v3980 = stack[v3973 * 4u + 67u];
																						let v3981 = bitcast<f32>(v3980);
																						let v3982 = stack[v3973 * 4u + 68u];
																						let v3983 = bitcast<f32>(v3982);
																						let v3984 = stack[v3973 * 4u + 69u];
																						let v3985 = bitcast<f32>(v3984);
																						let v3986 = stack[v3973 * 4u + 70u];
																						let v3987 = bitcast<f32>(v3986);
																						let v3988 = stack[v3973 * 4u + 71u];
																						let v3989 = (((v3847 * v3975) + (v3848 * v3977)) + (v3849 * v3979));
																						let v3990 = (v3432 & (v3989 > 0.42f));
																						var v3991 = false;
																						var v3992 = (!v3990);
																						if v3990 {
																							v3991 = true;
																							v3992 = (!((v3981 - v3831) < (v3831 * (1f - v3989))));
																						}
																						var v3993 = v3991;
																						if v3992 {
																							var v3994 = false;
																							var v3995 = v3434;
																							if v3432 {
																								v3994 = true;
																								v3995 = (!((((v3983 * v3983) + (v3985 * v3985)) + (v3987 * v3987)) == 0f));
																							}
																							var v3996 = bool();
																							var v3997 = false;
																							var v3998 = v3994;
																							if v3995 {
																								var v3999 = bool();
																								var v4000 = false;
																								if (!(v3432 & (v3989 > 0.48f))) {
																									v3999 = ((v3831 - ((v3849 * (v3979 * v3981)) + ((v3847 * (v3975 * v3981)) + (v3848 * (v3977 * v3981))))) <= v3943);
																									v4000 = true;
																								}
																								v3996 = v3999;
																								v3997 = v4000;
																								v3998 = false;
																							}
																							var v4001 = v3996;
																							var v4002 = v3997;
																							if v3998 {
																								v4001 = (v3989 > 0.95f);
																								v4002 = true;
																							}
																							var v4003 = false;
																							if v4002 {
																								v4003 = (!v4001);
																							}
																							v3993 = v4003;
																						}
																						var v4004 = v3972;
																						var v4005 = v3971;
																						var v4006 = v3970;
																						var v4007 = v3969;
																						var v4008 = v3968;
																						var v4009 = v3967;
																						var v4010 = v3966;
																						var v4011 = v3965;
																						var v4012 = v3964;
																						if v3993 {
																							let v4013 = v3964 * 2u;
																							stack[v4013 * 4u + 64u] = bitcast<u32>(v3972);
																							stack[v4013 * 4u + 65u] = bitcast<u32>(v3971);
																							stack[v4013 * 4u + 66u] = bitcast<u32>(v3970);
																							stack[v4013 * 4u + 67u] = bitcast<u32>(v3969);
																							stack[v4013 * 4u + 68u] = bitcast<u32>(v3968);
																							stack[v4013 * 4u + 69u] = bitcast<u32>(v3967);
																							stack[v4013 * 4u + 70u] = bitcast<u32>(v3966);
																							stack[v4013 * 4u + 71u] = v3965;
																							v4004 = v3975;
																							v4005 = v3977;
																							v4006 = v3979;
																							v4007 = v3981;
																							v4008 = v3983;
																							v4009 = v3985;
																							v4010 = v3987;
																							v4011 = v3988;
																							v4012 = (v3964 + 1u);
																						}
																						let v4014 = (v3963 + 1u);
																						if (v4014 == v3627) {
																							v3954 = v4004;
																							v3955 = v4005;
																							v3956 = v4006;
																							v3957 = v4007;
																							v3958 = v4008;
																							v3959 = v4009;
																							v3960 = v4010;
																							v3961 = v4011;
																							v3962 = v4012;
																							break;
																						}
																						else {
																							v3944 = v4014;
																							v3945 = v4012;
																							v3946 = v4011;
																							v3947 = v4010;
																							v3948 = v4009;
																							v3949 = v4008;
																							v3950 = v4007;
																							v3951 = v4006;
																							v3952 = v4005;
																							v3953 = v4004;
																							continue;
																						}
																					}
																					v3934 = v3962;
																					v3935 = v3961;
																					v3936 = v3960;
																					v3937 = v3959;
																					v3938 = v3958;
																					v3939 = v3957;
																					v3940 = v3956;
																					v3941 = v3955;
																					v3942 = v3954;
																				}
																				var v4015 = v3934;
																				if (v3934 < 4u) {
																					let v4016 = v3934 * 2u;
																					stack[v4016 * 4u + 64u] = bitcast<u32>(v3942);
																					stack[v4016 * 4u + 65u] = bitcast<u32>(v3941);
																					stack[v4016 * 4u + 66u] = bitcast<u32>(v3940);
																					stack[v4016 * 4u + 67u] = bitcast<u32>(v3939);
																					stack[v4016 * 4u + 68u] = bitcast<u32>(v3938);
																					stack[v4016 * 4u + 69u] = bitcast<u32>(v3937);
																					stack[v4016 * 4u + 70u] = bitcast<u32>(v3936);
																					stack[v4016 * 4u + 71u] = v3935;
																					v4015 = (v3934 + 1u);
																				}
																				v3933 = v4015;
																			}
																			v3841 = v3933;
																			v3842 = v3859;
																			v3843 = v3858;
																			v3844 = v3857;
																			v3845 = v3856;
																			v3846 = v3855;
																		}
																		v3773 = v3841;
																		v3774 = v3842;
																		v3775 = v3843;
																		v3776 = v3844;
																		v3777 = v3845;
																		v3778 = v3846;
																	}
																	let v4017 = colliders_[v3635 + 22u];
																	let v4018 = colliders_[v3635 + 23u];
																	let v4019 = bitcast<f32>(v4018.y);
																	let v4020 = bitcast<f32>(v4018.z);
																	let v4021 = bitcast<f32>(v4018.w);
																	let v4022 = colliders_[v3635 + 21u];
																	let v4023 = (v3436 - bitcast<f32>(v4022.w));
																	let v4024 = (v3437 - bitcast<f32>(v4017.x));
																	let v4025 = (v3438 - bitcast<f32>(v4017.y));
																	let v4026 = (bitcast<f32>(v4017.z) + ((v4020 * v4025) - (v4021 * v4024)));
																	let v4027 = (bitcast<f32>(v4017.w) + ((v4021 * v4023) - (v4019 * v4025)));
																	let v4028 = (bitcast<f32>(v4018.x) + ((v4019 * v4024) - (v4020 * v4023)));
																	let v4029 = colliders_[v3635 + 2u];
																	let v4030 = (bitcast<f32>(v4029.z) + (sqrt(((v4028 * v4028) + ((v4026 * v4026) + (v4027 * v4027)))) * 2f));
																	let v4031 = colliders_[v3635 + 24u];
																	let v4032 = (v3766 - (v29 * v4030));
																	v3646 = min(v3626, v4032);
																	v3647 = v3773;
																	v3648 = v3774;
																	v3649 = v3775;
																	v3650 = v3776;
																	v3651 = v3777;
																	v3652 = v3778;
																	v3653 = min(v3633, (v4032 - select(3e+38f, (v140 * v4030), (v4031.w == 4294967295u))));
																}
																v3637 = v3646;
																v3638 = v3647;
																v3639 = v3648;
																v3640 = v3649;
																v3641 = v3650;
																v3642 = v3651;
																v3643 = v3652;
																v3644 = v3653;
																v3645 = false;
															}
															var v4033 = v3644;
															var v4034 = v3643;
															var v4035 = v3642;
															var v4036 = v3641;
															var v4037 = v3640;
															var v4038 = v3639;
															var v4039 = v3638;
															var v4040 = v3637;
															var v4041 = v3625;
															if v3645 {
																let v4042 = (v3625 + 1u);
																let v4043 = (v3625 - v3475);
																if (v4043 < 8u) {
																	local0[v4043] = v3634;
																}
																v4033 = v3633;
																v4034 = v3632;
																v4035 = v3631;
																v4036 = v3630;
																v4037 = v3629;
																v4038 = v3628;
																v4039 = v3627;
																v4040 = v3626;
																v4041 = v4042;
															}
															let v4044 = (v3624 + 1u);
															if (v4044 == v3545) {
																v3615 = v4033;
																v3616 = v4034;
																v3617 = v4035;
																v3618 = v4036;
																v3619 = v4037;
																v3620 = v4038;
																v3621 = v4039;
																v3622 = v4040;
																v3623 = v4041;
																break;
															}
															else {
																v3605 = v4044;
																v3606 = v4041;
																v3607 = v4040;
																v3608 = v4039;
																v3609 = v4038;
																v3610 = v4037;
																v3611 = v4036;
																v3612 = v4035;
																v3613 = v4034;
																v3614 = v4033;
																continue;
															}
														}
														v3595 = v3623;
														v3596 = v3622;
														v3597 = v3621;
														v3598 = v3620;
														v3599 = v3619;
														v3600 = v3618;
														v3601 = v3617;
														v3602 = v3616;
														v3603 = v3615;
													}
													v3585 = v3603;
													v3586 = v3602;
													v3587 = v3601;
													v3588 = v3600;
													v3589 = v3599;
													v3590 = v3598;
													v3591 = v3597;
													v3592 = v3596;
													v3593 = v3595;
													v3594 = v3542;
												}
												var v4045 = u32();
												var v4046 = u32();
												var v4047 = f32();
												var v4048 = true;
												if (v3543 != 0u) {
													let v4049 = (v3543 + 4294967295u);
													let v4050 = stack[v4049 * 2u];
													let v4051 = stack[v4049 * 2u + 1u];
													v4045 = v4049;
													v4046 = v4050;
													v4047 = bitcast<f32>(v4051);
													v4048 = false;
												}
												if v4048 {
													v3515 = v3585;
													v3516 = v3586;
													v3517 = v3587;
													v3518 = v3588;
													v3519 = v3589;
													v3520 = v3590;
													v3521 = v3591;
													v3522 = v3592;
													v3523 = v3593;
													v3524 = v3594;
													break;
												}
												else {
													v3502 = v3585;
													v3503 = v3586;
													v3504 = v3587;
													v3505 = v3588;
													v3506 = v3589;
													v3507 = v3590;
													v3508 = v3591;
													v3509 = v3592;
													v3510 = v3593;
													v3511 = v4047;
													v3512 = v4046;
													v3513 = v3594;
													v3514 = v4045;
													continue;
												}
											}
											v3486 = sqrt(v3524);
											v3487 = v3523;
											v3488 = v3522;
											v3489 = v3521;
											v3490 = v3520;
											v3491 = v3519;
											v3492 = v3518;
											v3493 = v3517;
											v3494 = v3516;
											v3495 = v3515;
										}
										v3476 = v3495;
										v3477 = v3494;
										v3478 = v3493;
										v3479 = v3492;
										v3480 = v3491;
										v3481 = v3490;
										v3482 = v3489;
										v3483 = v3488;
										v3484 = v3487;
										v3485 = v3486;
									}
									var v4052 = v3483;
									var v4053 = v3482;
									var v4054 = v3481;
									var v4055 = v3480;
									var v4056 = v3479;
									var v4057 = v3478;
									var v4058 = v3477;
									var v4059 = v3476;
									if (v3484 != v3475) {
										let v4060 = min(max((v3484 + v3466), 1u), 8u);
										var v4061 = 0u;
										var v4062 = v3483;
										var v4063 = v3482;
										var v4064 = v3481;
										var v4065 = v3480;
										var v4066 = v3479;
										var v4067 = v3478;
										var v4068 = v3477;
										var v4069 = v3476;
										var v4070 = f32();
										var v4071 = f32();
										var v4072 = u32();
										var v4073 = u32();
										var v4074 = f32();
										var v4075 = f32();
										var v4076 = f32();
										var v4077 = f32();
										loop {
											let v4078 = v4061;
											let v4079 = v4062;
											let v4080 = v4063;
											let v4081 = v4064;
											let v4082 = v4065;
											let v4083 = v4066;
											let v4084 = v4067;
											let v4085 = v4068;
											let v4086 = v4069;
											let v4087 = local0[v4078];
											let v4088 = v26 + v4087 * 27u;
											let v4089 = colliders_[v4088 + 21u];
											let v4090 = colliders_[v4088 + 22u];
											let v4091 = colliders_[v4088 + 19u];
											let v4092 = bitcast<f32>(v4091.z);
											let v4093 = bitcast<f32>(v4091.w);
											let v4094 = colliders_[v4088 + 20u];
											let v4095 = bitcast<f32>(v4094.x);
											let v4096 = bitcast<f32>(v4094.y);
											let v4097 = bitcast<f32>(v4094.z);
											let v4098 = bitcast<f32>(v4094.w);
											let v4099 = bitcast<f32>(v4089.x);
											let v4100 = bitcast<f32>(v4089.y);
											let v4101 = bitcast<f32>(v4089.z);
											let v4102 = colliders_[v4088 + 5u];
											let v4103 = bitcast<f32>(v4102.x);
											let v4104 = bitcast<f32>(v4102.y);
											let v4105 = bitcast<f32>(v4102.z);
											let v4106 = bitcast<f32>(v4102.w);
											let v4107 = colliders_[v4088 + 6u];
											let v4108 = bitcast<f32>(v4107.x);
											let v4109 = bitcast<f32>(v4107.y);
											let v4110 = bitcast<f32>(v4107.z);
											let v4111 = bitcast<f32>(v4107.w);
											let v4112 = colliders_[v4088 + 7u];
											let v4113 = bitcast<f32>(v4112.x);
											let v4114 = colliders_[v4088 + 2u];
											let v4115 = bitcast<f32>(v4112.y);
											let v4116 = bitcast<f32>(v4112.z);
											let v4117 = bitcast<f32>(v4112.w);
											let v4118 = colliders_[v4088 + 8u];
											let v4119 = bitcast<f32>(v4118.x);
											let v4120 = bitcast<f32>(v4118.y);
											let v4121 = bitcast<f32>(v4118.z);
											let v4122 = bitcast<f32>(v4118.w);
											let v4123 = colliders_[v4088 + 9u];
											let v4124 = bitcast<f32>(v4123.x);
											let v4125 = bitcast<f32>(v4123.y);
											let v4126 = bitcast<f32>(v4123.z);
											let v4127 = bitcast<f32>(v4123.w);
											let v4128 = colliders_[v4088 + 10u];
											let v4129 = bitcast<f32>(v4128.x);
											let v4130 = (v3436 - bitcast<f32>(v4089.w));
											let v4131 = (v3437 - bitcast<f32>(v4090.x));
											let v4132 = (v3438 - bitcast<f32>(v4090.y));
											let v4133 = (((v4130 * v4092) + (v4131 * v4093)) + (v4132 * v4095));
											let v4134 = (((v4130 * v4096) + (v4131 * v4097)) + (v4132 * v4098));
											let v4135 = (((v4130 * v4099) + (v4131 * v4100)) + (v4132 * v4101));
											let v4136 = select(0f, (bitcast<f32>(v4114.w) + 0f), (bitcast<f32>(v4114.z) > 0f));
											let v4137 = (((v4133 * v4115) + (v4134 * v4119)) + (v4135 * v4122));
											let v4138 = (((v4133 * v4116) + (v4134 * v4120)) + (v4135 * v4124));
											let v4139 = (((v4133 * v4117) + (v4134 * v4121)) + (v4135 * v4125));
											let v4140 = colliders_[v4088 + 3u];
											let v4141 = colliders_[v4088];
											let v4142 = v4141.x + (v4140.x * u32(min(max((bitcast<f32>(v4140.y) * v4136), 0f), 7f))) * 2u;
											let v4143 = pool_[v4142 * 4u];
											let v4144 = pool_[v4142 * 4u + 1u];
											let v4145 = pool_[v4142 * 4u + 2u];
											let v4146 = pool_[v4142 * 4u + 3u];
											let v4147 = pool_[v4142 * 4u + 4u];
											let v4148 = pool_[v4142 * 4u + 5u];
											let v4149 = pool_[v4142 * 4u + 6u];
											let v4150 = pool_[v4142 * 4u + 7u];
											let v4151 = (v4126 * max(max((bitcast<f32>(v4143) - v4137), ((v4137 - bitcast<f32>(v4147)) + 0f)), 0f));
											let v4152 = (v4127 * max(max((bitcast<f32>(v4144) - v4138), ((v4138 - bitcast<f32>(v4148)) + 0f)), 0f));
											let v4153 = (v4129 * max(max((bitcast<f32>(v4145) - v4139), ((v4139 - bitcast<f32>(v4149)) + 0f)), 0f));
											let v4154 = (!(v4136 == 0f));
											let v4155 = (!((((v4110 * ((v4104 * v4109) - (v4105 * v4108))) + (((v4105 * v4106) - (v4103 * v4109)) * v4111)) + (((v4103 * v4108) - (v4104 * v4106)) * v4113)) > 0f));
											var v4156 = 0f;
											var v4157 = false;
											var v4158 = 0u;
											var v4159 = false;
											var v4160 = 0f;
											var v4161 = 0f;
											var v4162 = 0f;
											var v4163 = v3440;
											var v4164 = false;
											var v4165 = (((v4151 * v4151) + (v4152 * v4152)) + (v4153 * v4153));
											var v4166 = (v4150 | (v4146 << 3u));
											var v4167 = 3e+38f;
											var v4168 = 0u;
											var v4169 = f32();
											var v4170 = bool();
											var v4171 = u32();
											var v4172 = bool();
											var v4173 = f32();
											var v4174 = f32();
											var v4175 = f32();
											var v4176 = f32();
											var v4177 = bool();
											var v4178 = f32();
											var v4179 = bool();
											loop {
												let v4180 = v4156;
												let v4181 = v4157;
												let v4182 = v4158;
												let v4183 = v4159;
												let v4184 = v4160;
												let v4185 = v4161;
												let v4186 = v4162;
												let v4187 = v4163;
												let v4188 = v4164;
												let v4189 = v4165;
												let v4190 = v4166;
												let v4191 = v4167;
												let v4192 = v4168;
												let v4193 = (v4189 < v4187);
												let v4194 = (v4190 & 7u);
												var v4195 = v4189;
												var v4196 = v4190;
												var v4197 = v4191;
												var v4198 = v4192;
												var v4199 = v4193;
												var v4200 = v4194;
												if (v4193 & (v4194 == 0u)) {
													var v4201 = v4192;
													var v4202 = v4191;
													var v4203 = v4190;
													var v4204 = f32();
													var v4205 = u32();
													var v4206 = bool();
													var v4207 = u32();
													var v4208 = u32();
													var v4209 = f32();
													loop {
														let v4210 = v4201;
														let v4211 = v4202;
														let v4212 = v4203;
														let v4213 = v4142 + (v4212 >> 3u) * 2u;
														let v4214 = pool_[v4213 * 4u];
														let v4215 = pool_[v4213 * 4u + 1u];
														let v4216 = pool_[v4213 * 4u + 2u];
														let v4217 = pool_[v4213 * 4u + 3u];
														let v4218 = pool_[v4213 * 4u + 4u];
														let v4219 = pool_[v4213 * 4u + 5u];
														let v4220 = pool_[v4213 * 4u + 6u];
														let v4221 = pool_[v4213 * 4u + 7u];
														let v4222 = (v4221 | (v4217 << 3u));
														let v4223 = (v4126 * max(max((bitcast<f32>(v4214) - v4137), ((v4137 - bitcast<f32>(v4218)) + 0f)), 0f));
														let v4224 = (v4127 * max(max((bitcast<f32>(v4215) - v4138), ((v4138 - bitcast<f32>(v4219)) + 0f)), 0f));
														let v4225 = (v4129 * max(max((bitcast<f32>(v4216) - v4139), ((v4139 - bitcast<f32>(v4220)) + 0f)), 0f));
														let v4226 = (((v4223 * v4223) + (v4224 * v4224)) + (v4225 * v4225));
														let v4227 = pool_[v4213 * 4u + 8u];
														let v4228 = pool_[v4213 * 4u + 9u];
														let v4229 = pool_[v4213 * 4u + 10u];
														let v4230 = pool_[v4213 * 4u + 11u];
														let v4231 = pool_[v4213 * 4u + 12u];
														let v4232 = pool_[v4213 * 4u + 13u];
														let v4233 = pool_[v4213 * 4u + 14u];
														let v4234 = pool_[v4213 * 4u + 15u];
														let v4235 = (v4234 | (v4230 << 3u));
														let v4236 = (v4126 * max(max((bitcast<f32>(v4227) - v4137), ((v4137 - bitcast<f32>(v4231)) + 0f)), 0f));
														let v4237 = (v4127 * max(max((bitcast<f32>(v4228) - v4138), ((v4138 - bitcast<f32>(v4232)) + 0f)), 0f));
														let v4238 = (v4129 * max(max((bitcast<f32>(v4229) - v4139), ((v4139 - bitcast<f32>(v4233)) + 0f)), 0f));
														let v4239 = (((v4236 * v4236) + (v4237 * v4237)) + (v4238 * v4238));
														let v4240 = (v4226 <= v4239);
														let v4241 = select(v4226, v4239, v4240);
														let v4242 = select(v4235, v4222, v4240);
														let v4243 = select(v4239, v4226, v4240);
														var v4244 = f32();
														var v4245 = true;
														if (!(v4241 < v4187)) {
															v4244 = min(v4241, v4211);
															v4245 = false;
														}
														var v4246 = v4244;
														var v4247 = v4210;
														if v4245 {
															stack[v4210 * 2u] = select(v4222, v4235, v4240);
															stack[v4210 * 2u + 1u] = bitcast<u32>(v4241);
															v4246 = v4211;
															v4247 = (v4210 + 1u);
														}
														let v4248 = (v4243 < v4187);
														let v4249 = (v4242 & 7u);
														if (!(v4248 & (v4249 == 0u))) {
															v4204 = v4246;
															v4205 = v4247;
															v4206 = v4248;
															v4207 = v4249;
															v4208 = v4242;
															v4209 = v4243;
															break;
														}
														else {
															v4201 = v4247;
															v4202 = v4246;
															v4203 = v4242;
															continue;
														}
													}
													v4195 = v4209;
													v4196 = v4208;
													v4197 = v4204;
													v4198 = v4205;
													v4199 = v4206;
													v4200 = v4207;
												}
												var v4250 = f32();
												var v4251 = true;
												if (!v4199) {
													v4250 = min(v4195, v4197);
													v4251 = false;
												}
												var v4252 = v4180;
												var v4253 = v4181;
												var v4254 = v4182;
												var v4255 = v4183;
												var v4256 = v4184;
												var v4257 = v4185;
												var v4258 = v4186;
												var v4259 = v4187;
												var v4260 = v4188;
												var v4261 = v4250;
												if v4251 {
													var v4262 = v4188;
													var v4263 = v4187;
													var v4264 = v4186;
													var v4265 = v4185;
													var v4266 = v4184;
													var v4267 = v4183;
													var v4268 = v4182;
													var v4269 = v4181;
													var v4270 = v4180;
													if (v4200 != 0u) {
														let v4271 = (v4196 >> 3u);
														let v4272 = colliders_[v4088];
														var v4273 = 0u;
														var v4274 = v4187;
														var v4275 = v4186;
														var v4276 = v4185;
														var v4277 = v4184;
														var v4278 = v4183;
														var v4279 = v4182;
														var v4280 = v4181;
														var v4281 = v4180;
														var v4282 = f32();
														var v4283 = bool();
														var v4284 = u32();
														var v4285 = bool();
														var v4286 = f32();
														var v4287 = f32();
														var v4288 = f32();
														var v4289 = f32();
														loop {
															let v4290 = v4273;
															let v4291 = v4274;
															let v4292 = v4275;
															let v4293 = v4276;
															let v4294 = v4277;
															let v4295 = v4278;
															let v4296 = v4279;
															let v4297 = v4280;
															let v4298 = v4281;
															let v4299 = (v4290 + v4271);
															let v4300 = (v4299 * 3u);
															let v4301 = v4272.z + v4300;
															let v4302 = pool_[v4301 * 4u];
															let v4303 = bitcast<f32>(v4302);
															let v4304 = pool_[v4301 * 4u + 1u];
															let v4305 = bitcast<f32>(v4304);
															let v4306 = pool_[v4301 * 4u + 2u];
															let v4307 = bitcast<f32>(v4306);
															let v4308 = pool_[v4301 * 4u + 4u];
															let v4309 = bitcast<f32>(v4308);
															let v4310 = pool_[v4301 * 4u + 5u];
															let v4311 = bitcast<f32>(v4310);
															let v4312 = pool_[v4301 * 4u + 6u];
															let v4313 = bitcast<f32>(v4312);
															let v4314 = pool_[v4301 * 4u + 8u];
															let v4315 = bitcast<f32>(v4314);
															let v4316 = pool_[v4301 * 4u + 9u];
															let v4317 = bitcast<f32>(v4316);
															let v4318 = pool_[v4301 * 4u + 10u];
															let v4319 = bitcast<f32>(v4318);
															var v4320 = v4303;
															var v4321 = v4305;
															var v4322 = v4307;
															var v4323 = v4309;
															var v4324 = v4311;
															var v4325 = v4313;
															var v4326 = v4315;
															var v4327 = v4317;
															var v4328 = v4319;
															if v4154 {
																let v4329 = colliders_[v4088 + 2u];
																let v4330 = v4329.x + v4300;
																let v4331 = pool_[v4330 * 4u];
																let v4332 = pool_[v4330 * 4u + 1u];
																let v4333 = pool_[v4330 * 4u + 2u];
																let v4334 = pool_[v4330 * 4u + 4u];
																let v4335 = pool_[v4330 * 4u + 5u];
																let v4336 = pool_[v4330 * 4u + 6u];
																let v4337 = pool_[v4330 * 4u + 8u];
																let v4338 = pool_[v4330 * 4u + 9u];
																let v4339 = pool_[v4330 * 4u + 10u];
																v4320 = (v4303 - (v4136 * bitcast<f32>(v4331)));
																v4321 = (v4305 - (v4136 * bitcast<f32>(v4332)));
																v4322 = (v4307 - (v4136 * bitcast<f32>(v4333)));
																v4323 = (v4309 - (v4136 * bitcast<f32>(v4334)));
																v4324 = (v4311 - (v4136 * bitcast<f32>(v4335)));
																v4325 = (v4313 - (v4136 * bitcast<f32>(v4336)));
																v4326 = (v4315 - (v4136 * bitcast<f32>(v4337)));
																v4327 = (v4317 - (v4136 * bitcast<f32>(v4338)));
																v4328 = (v4319 - (v4136 * bitcast<f32>(v4339)));
															}
															let v4340 = (v4320 - v4137);
															let v4341 = (v4321 - v4138);
															let v4342 = (v4322 - v4139);
															let v4343 = (v4323 - v4137);
															let v4344 = (v4324 - v4138);
															let v4345 = (v4325 - v4139);
															let v4346 = (v4326 - v4137);
															let v4347 = (v4327 - v4138);
															let v4348 = (v4328 - v4139);
															let v4349 = (v4126 * max(max(min(min(v4340, v4343), v4346), (0f - max(max(v4340, v4343), v4346))), 0f));
															let v4350 = (v4127 * max(max(min(min(v4341, v4344), v4347), (0f - max(max(v4341, v4344), v4347))), 0f));
															let v4351 = (v4129 * max(max(min(min(v4342, v4345), v4348), (0f - max(max(v4342, v4345), v4348))), 0f));
															var v4352 = v4298;
															var v4353 = v4297;
															var v4354 = v4296;
															var v4355 = v4295;
															var v4356 = v4294;
															var v4357 = v4293;
															var v4358 = v4292;
															var v4359 = v4291;
															if (!((((v4349 * v4349) + (v4350 * v4350)) + (v4351 * v4351)) >= v4291)) {
																let v4360 = (((v4103 * v4340) + (v4106 * v4341)) + (v4110 * v4342));
																let v4361 = (((v4104 * v4340) + (v4108 * v4341)) + (v4111 * v4342));
																let v4362 = (((v4105 * v4340) + (v4109 * v4341)) + (v4113 * v4342));
																let v4363 = (((v4103 * v4343) + (v4106 * v4344)) + (v4110 * v4345));
																let v4364 = (((v4104 * v4343) + (v4108 * v4344)) + (v4111 * v4345));
																let v4365 = (((v4105 * v4343) + (v4109 * v4344)) + (v4113 * v4345));
																let v4366 = (((v4103 * v4346) + (v4106 * v4347)) + (v4110 * v4348));
																let v4367 = (((v4104 * v4346) + (v4108 * v4347)) + (v4111 * v4348));
																let v4368 = (((v4105 * v4346) + (v4109 * v4347)) + (v4113 * v4348));
																let v4369 = (v4363 - v4360);
																let v4370 = (v4364 - v4361);
																let v4371 = (v4365 - v4362);
																let v4372 = (v4366 - v4363);
																let v4373 = (v4367 - v4364);
																let v4374 = (v4368 - v4365);
																let v4375 = (v4360 - v4366);
																let v4376 = (v4361 - v4367);
																let v4377 = (v4362 - v4368);
																let v4378 = ((v4370 * v4374) - (v4371 * v4373));
																let v4379 = ((v4371 * v4372) - (v4369 * v4374));
																let v4380 = ((v4369 * v4373) - (v4370 * v4372));
																let v4381 = inverseSqrt((((v4380 * v4380) + ((v4378 * v4378) + (v4379 * v4379))) + 1e-30f));
																let v4382 = (v4378 * v4381);
																let v4383 = (v4379 * v4381);
																let v4384 = (v4380 * v4381);
																let v4385 = ((v4362 * v4384) + ((v4360 * v4382) + (v4361 * v4383)));
																let v4386 = (-v4385);
																var v4387 = v4291;
																var v4388 = v4292;
																var v4389 = v4293;
																var v4390 = v4294;
																var v4391 = v4295;
																var v4392 = v4296;
																var v4393 = v4297;
																var v4394 = v4298;
																if (!((v4385 * v4385) >= v4291)) {
																	let v4395 = ((((((v4360 * v4370) - (v4361 * v4369)) * v4384) + ((((v4361 * v4371) - (v4362 * v4370)) * v4382) + (((v4362 * v4369) - (v4360 * v4371)) * v4383))) > 0f) & (((((v4363 * v4373) - (v4364 * v4372)) * v4384) + ((((v4364 * v4374) - (v4365 * v4373)) * v4382) + (((v4365 * v4372) - (v4363 * v4374)) * v4383))) > 0f));
																	let v4396 = ((((((v4366 * v4376) - (v4367 * v4375)) * v4384) + ((((v4367 * v4377) - (v4368 * v4376)) * v4382) + (((v4368 * v4375) - (v4366 * v4377)) * v4383))) > 0f) & v4395);
																	var v4397 = f32();
																	var v4398 = f32();
																	var v4399 = f32();
																	var v4400 = false;
																	var v4401 = true;
																	if (!v4396) {
																		let v4402 = min(max(((-((v4362 * v4371) + ((v4360 * v4369) + (v4361 * v4370)))) / (((v4371 * v4371) + ((v4369 * v4369) + (v4370 * v4370))) + 1e-36f)), 0f), 1f);
																		let v4403 = (v4360 + (v4369 * v4402));
																		let v4404 = (v4361 + (v4370 * v4402));
																		let v4405 = (v4362 + (v4371 * v4402));
																		let v4406 = min(max(((-((v4365 * v4374) + ((v4363 * v4372) + (v4364 * v4373)))) / (((v4374 * v4374) + ((v4372 * v4372) + (v4373 * v4373))) + 1e-36f)), 0f), 1f);
																		let v4407 = (v4363 + (v4372 * v4406));
																		let v4408 = (v4364 + (v4373 * v4406));
																		let v4409 = (v4365 + (v4374 * v4406));
																		let v4410 = (((v4405 * v4405) + ((v4403 * v4403) + (v4404 * v4404))) < ((v4409 * v4409) + ((v4407 * v4407) + (v4408 * v4408))));
																		let v4411 = select(v4407, v4403, v4410);
																		let v4412 = select(v4408, v4404, v4410);
																		let v4413 = select(v4409, v4405, v4410);
																		let v4414 = min(max(((-((v4368 * v4377) + ((v4366 * v4375) + (v4367 * v4376)))) / (((v4377 * v4377) + ((v4375 * v4375) + (v4376 * v4376))) + 1e-36f)), 0f), 1f);
																		let v4415 = (v4366 + (v4375 * v4414));
																		let v4416 = (v4367 + (v4376 * v4414));
																		let v4417 = (v4368 + (v4377 * v4414));
																		let v4418 = (((v4413 * v4413) + ((v4411 * v4411) + (v4412 * v4412))) < ((v4417 * v4417) + ((v4415 * v4415) + (v4416 * v4416))));
																		let v4419 = select(v4415, v4411, v4418);
																		let v4420 = select(v4416, v4412, v4418);
																		let v4421 = select(v4417, v4413, v4418);
																		v4397 = (-v4421);
																		v4398 = (-v4420);
																		v4399 = (-v4419);
																		v4400 = (((v4421 * v4421) + ((v4419 * v4419) + (v4420 * v4420))) < v4291);
																		v4401 = false;
																	}
																	var v4422 = v4397;
																	var v4423 = v4398;
																	var v4424 = v4399;
																	var v4425 = v4400;
																	if v4401 {
																		v4422 = (v4384 * v4386);
																		v4423 = (v4383 * v4386);
																		v4424 = (v4382 * v4386);
																		v4425 = true;
																	}
																	var v4426 = v4291;
																	var v4427 = v4292;
																	var v4428 = v4293;
																	var v4429 = v4294;
																	var v4430 = v4295;
																	var v4431 = v4296;
																	var v4432 = v4297;
																	var v4433 = v4298;
																	if v4425 {
																		let v4434 = (((v4382 * v4424) + (v4383 * v4423)) + (v4384 * v4422));
																		let v4435 = (((v4424 * v4424) + (v4423 * v4423)) + (v4422 * v4422));
																		let v4436 = (v4435 > 1e-24f);
																		let v4437 = select(v4382, v4424, v4436);
																		let v4438 = select(v4383, v4423, v4436);
																		let v4439 = select(v4384, v4422, v4436);
																		let v4440 = (v4434 * v4434);
																		let v4441 = (v4440 < (v4435 * 0.9999f));
																		var v4442 = 0f;
																		if (v4440 > (v4435 * 0.9f)) {
																			let v4443 = v4301 + u32((v4155 != (!(v4434 > 0f))));
																			let v4444 = pool_[v4443 * 4u + 3u];
																			v4442 = bitcast<f32>(v4444);
																		}
																		v4426 = v4435;
																		v4427 = v4437;
																		v4428 = v4438;
																		v4429 = v4439;
																		v4430 = true;
																		v4431 = v4299;
																		v4432 = v4441;
																		v4433 = v4442;
																	}
																	v4387 = v4426;
																	v4388 = v4427;
																	v4389 = v4428;
																	v4390 = v4429;
																	v4391 = v4430;
																	v4392 = v4431;
																	v4393 = v4432;
																	v4394 = v4433;
																}
																v4352 = v4394;
																v4353 = v4393;
																v4354 = v4392;
																v4355 = v4391;
																v4356 = v4390;
																v4357 = v4389;
																v4358 = v4388;
																v4359 = v4387;
															}
															let v4445 = (v4290 + 1u);
															if (v4445 == v4200) {
																v4282 = v4352;
																v4283 = v4353;
																v4284 = v4354;
																v4285 = v4355;
																v4286 = v4356;
																v4287 = v4357;
																v4288 = v4358;
																v4289 = v4359;
																break;
															}
															else {
																v4273 = v4445;
																v4274 = v4359;
																v4275 = v4358;
																v4276 = v4357;
																v4277 = v4356;
																v4278 = v4355;
																v4279 = v4354;
																v4280 = v4353;
																v4281 = v4352;
																continue;
															}
														}
														v4262 = true;
														v4263 = v4289;
														v4264 = v4288;
														v4265 = v4287;
														v4266 = v4286;
														v4267 = v4285;
														v4268 = v4284;
														v4269 = v4283;
														v4270 = v4282;
													}
													v4252 = v4270;
													v4253 = v4269;
													v4254 = v4268;
													v4255 = v4267;
													v4256 = v4266;
													v4257 = v4265;
													v4258 = v4264;
													v4259 = v4263;
													v4260 = v4262;
													v4261 = v4197;
												}
												let v4446 = (!v4253);
												var v4447 = u32();
												var v4448 = u32();
												var v4449 = f32();
												var v4450 = true;
												if (v4198 != 0u) {
													let v4451 = (v4198 + 4294967295u);
													let v4452 = stack[v4451 * 2u];
													let v4453 = stack[v4451 * 2u + 1u];
													v4447 = v4451;
													v4448 = v4452;
													v4449 = bitcast<f32>(v4453);
													v4450 = false;
												}
												if v4450 {
													v4169 = v4252;
													v4170 = v4253;
													v4171 = v4254;
													v4172 = v4255;
													v4173 = v4256;
													v4174 = v4257;
													v4175 = v4258;
													v4176 = v4259;
													v4177 = v4260;
													v4178 = v4261;
													v4179 = v4446;
													break;
												}
												else {
													v4156 = v4252;
													v4157 = v4253;
													v4158 = v4254;
													v4159 = v4255;
													v4160 = v4256;
													v4161 = v4257;
													v4162 = v4258;
													v4163 = v4259;
													v4164 = v4260;
													v4165 = v4449;
													v4166 = v4448;
													v4167 = v4261;
													v4168 = v4447;
													continue;
												}
											}
											let v4454 = select(select(max(sqrt(v4178), v3439), v3439, v4177), sqrt(v4176), v4172);
											let v4455 = inverseSqrt((((v4173 * v4173) + ((v4174 * v4174) + (v4175 * v4175))) + 1e-30f));
											let v4456 = (v4175 * v4455);
											let v4457 = (v4174 * v4455);
											let v4458 = (v4173 * v4455);
											let v4459 = min(min(v4126, v4127), v4129);
											let v4460 = max(max((((v4103 * v4103) + (v4104 * v4104)) + (v4105 * v4105)), (((v4106 * v4106) + (v4108 * v4108)) + (v4109 * v4109))), (((v4110 * v4110) + (v4111 * v4111)) + (v4113 * v4113)));
											let v4461 = select(0f, v4459, ((v4459 * v4459) > (v4460 * 0.6f)));
											let v4462 = (v4461 * v4169);
											var v4463 = v4080;
											var v4464 = v4081;
											var v4465 = v4082;
											var v4466 = v4083;
											var v4467 = v4084;
											var v4468 = v4085;
											if (v4454 < v3439) {
												var v4469 = u32();
												var v4470 = f32();
												var v4471 = f32();
												var v4472 = f32();
												var v4473 = f32();
												var v4474 = f32();
												var v4475 = f32();
												var v4476 = f32();
												var v4477 = u32();
												var v4478 = u32();
												var v4479 = u32();
												var v4480 = f32();
												var v4481 = f32();
												var v4482 = f32();
												var v4483 = f32();
												var v4484 = false;
												var v4485 = true;
												if v3434 {
													let v4486 = ((v4099 * v4458) + ((v4092 * v4456) + (v4096 * v4457)));
													let v4487 = ((v4100 * v4458) + ((v4093 * v4456) + (v4097 * v4457)));
													let v4488 = ((v4101 * v4458) + ((v4095 * v4456) + (v4098 * v4457)));
													let v4489 = (((v4092 * 0f) + (v4096 * 0f)) + (v4099 * 0f));
													let v4490 = (((v4093 * 0f) + (v4097 * 0f)) + (v4100 * 0f));
													let v4491 = (((v4095 * 0f) + (v4098 * 0f)) + (v4101 * 0f));
													let v4492 = ((v4171 << 12u) | v4087);
													let v4493 = (v4080 == 0u);
													let v4494 = (!v4493);
													var v4495 = v4085;
													var v4496 = v4084;
													var v4497 = v4083;
													var v4498 = v4082;
													var v4499 = v4081;
													if (!select(v4493, true, v139)) {
														let v4500 = stack[71u];
														let v4501 = v26 + (v4500 & 4095u) * 27u;
														let v4502 = colliders_[v4501 + 24u];
														let v4503 = v26 + (v4087 & 4095u) * 27u;
														let v4504 = colliders_[v4503 + 24u];
														var v4505 = v4081;
														var v4506 = v4082;
														var v4507 = v4083;
														var v4508 = v4084;
														var v4509 = v4085;
														if (v4502.w != v4504.w) {
															let v4510 = stack[67u];
															let v4511 = bitcast<f32>(v4510);
															var v4512 = u32();
															var v4513 = f32();
															var v4514 = f32();
															var v4515 = f32();
															var v4516 = f32();
															var v4517 = true;
															if (!(v4454 < v4511)) {
																var v4518 = v4081;
																var v4519 = v4082;
																var v4520 = v4083;
																var v4521 = v4084;
																var v4522 = v4085;
																if (v4454 < v4085) {
																	v4518 = v4492;
																	v4519 = v4488;
																	v4520 = v4487;
																	v4521 = v4486;
																	v4522 = v4454;
																}
																v4512 = v4518;
																v4513 = v4519;
																v4514 = v4520;
																v4515 = v4521;
																v4516 = v4522;
																v4517 = false;
															}
															var v4523 = v4512;
															var v4524 = v4513;
															var v4525 = v4514;
															var v4526 = v4515;
															var v4527 = v4516;
															if v4517 {
																let v4528 = stack[64u];
																let v4529 = stack[65u];
																let v4530 = stack[66u];
																v4523 = v4500;
																v4524 = bitcast<f32>(v4530);
																v4525 = bitcast<f32>(v4529);
																v4526 = bitcast<f32>(v4528);
																v4527 = v4511;
															}
															v4505 = v4523;
															v4506 = v4524;
															v4507 = v4525;
															v4508 = v4526;
															v4509 = v4527;
														}
														v4495 = v4509;
														v4496 = v4508;
														v4497 = v4507;
														v4498 = v4506;
														v4499 = v4505;
													}
													var v4531 = 0u;
													var v4532 = true;
													if v4494 {
														let v4533 = (v4454 * v4486);
														let v4534 = (v4454 * v4487);
														let v4535 = (v4454 * v4488);
														var v4536 = 0u;
														var v4537 = bool();
														var v4538 = u32();
														loop {
															let v4539 = v4536;
															let v4540 = v4539 * 2u;
															let v4541 = stack[v4540 * 4u + 67u];
															let v4542 = bitcast<f32>(v4541);
															var v4543 = u32();
															var v4544 = true;
															var v4545 = v4539;
															var v4546 = true;
															if (v4542 <= v4454) {
																let v4547 = stack[v4540 * 4u + 64u];
																let v4548 = stack[v4540 * 4u + 65u];
																let v4549 = stack[v4540 * 4u + 66u];
																var v4550 = u32();
																var v4551 = false;
																var v4552 = true;
																if (!((v4542 - ((v4535 * bitcast<f32>(v4549)) + ((v4533 * bitcast<f32>(v4547)) + (v4534 * bitcast<f32>(v4548))))) <= (abs(v4542) * 0.3f))) {
																	let v4553 = (v4539 + 1u);
																	v4550 = v4553;
																	v4551 = true;
																	v4552 = (v4553 == v4080);
																}
																v4543 = v4550;
																v4544 = v4551;
																v4545 = v4080;
																v4546 = v4552;
															}
															if v4546 {
																v4537 = v4544;
																v4538 = v4545;
																break;
															}
															else {
																v4536 = v4543;
																continue;
															}
														}
														v4531 = v4538;
														v4532 = v4537;
													}
													var v4554 = u32();
													var v4555 = f32();
													var v4556 = f32();
													var v4557 = f32();
													var v4558 = f32();
													var v4559 = f32();
													var v4560 = f32();
													var v4561 = f32();
													var v4562 = u32();
													var v4563 = v4080;
													var v4564 = false;
													if v4532 {
														var v4565 = v4531;
														var v4566 = v4492;
														var v4567 = v4491;
														var v4568 = v4490;
														var v4569 = v4489;
														var v4570 = v4454;
														var v4571 = v4488;
														var v4572 = v4487;
														var v4573 = v4486;
														if (v4531 < v4080) {
															let v4574 = (abs(v4454) * 0.3f);
															var v4575 = v4531;
															var v4576 = v4531;
															var v4577 = v4492;
															var v4578 = v4491;
															var v4579 = v4490;
															var v4580 = v4489;
															var v4581 = v4454;
															var v4582 = v4488;
															var v4583 = v4487;
															var v4584 = v4486;
															var v4585 = f32();
															var v4586 = f32();
															var v4587 = f32();
															var v4588 = f32();
															var v4589 = f32();
															var v4590 = f32();
															var v4591 = f32();
															var v4592 = u32();
															var v4593 = u32();
															loop {
																let v4594 = v4575;
																let v4595 = v4576;
																let v4596 = v4577;
																let v4597 = v4578;
																let v4598 = v4579;
																let v4599 = v4580;
																let v4600 = v4581;
																let v4601 = v4582;
																let v4602 = v4583;
																let v4603 = v4584;
																let v4604 = v4594 * 2u;
																let v4605 = stack[v4604 * 4u + 64u];
																let v4606 = bitcast<f32>(v4605);
																let v4607 = stack[v4604 * 4u + 65u];
																let v4608 = bitcast<f32>(v4607);
																let v4609 = stack[v4604 * 4u + 66u];
																let v4610 = bitcast<f32>(v4609);
																let v4611 = stack[v4604 * 4u + 67u];
																let v4612 = bitcast<f32>(v4611);
																var v4613 = v4603;
																var v4614 = v4602;
																var v4615 = v4601;
																var v4616 = v4600;
																var v4617 = v4599;
																var v4618 = v4598;
																var v4619 = v4597;
																var v4620 = v4596;
																var v4621 = v4595;
																if (!((v4454 - ((v4488 * (v4610 * v4612)) + ((v4486 * (v4606 * v4612)) + (v4487 * (v4608 * v4612))))) <= v4574)) {
																	let v4622 = stack[v4604 * 4u + 71u];
																	let v4623 = stack[v4604 * 4u + 70u];
																	let v4624 = stack[v4604 * 4u + 69u];
																	let v4625 = stack[v4604 * 4u + 68u];
																	let v4626 = v4595 * 2u;
																	stack[v4626 * 4u + 64u] = bitcast<u32>(v4603);
																	stack[v4626 * 4u + 65u] = bitcast<u32>(v4602);
																	stack[v4626 * 4u + 66u] = bitcast<u32>(v4601);
																	stack[v4626 * 4u + 67u] = bitcast<u32>(v4600);
																	stack[v4626 * 4u + 68u] = bitcast<u32>(v4599);
																	stack[v4626 * 4u + 69u] = bitcast<u32>(v4598);
																	stack[v4626 * 4u + 70u] = bitcast<u32>(v4597);
																	stack[v4626 * 4u + 71u] = v4596;
																	v4613 = v4606;
																	v4614 = v4608;
																	v4615 = v4610;
																	v4616 = v4612;
																	v4617 = bitcast<f32>(v4625);
																	v4618 = bitcast<f32>(v4624);
																	v4619 = bitcast<f32>(v4623);
																	v4620 = v4622;
																	v4621 = (v4595 + 1u);
																}
																let v4627 = (v4594 + 1u);
																if (v4627 == v4080) {
																	v4585 = v4613;
																	v4586 = v4614;
																	v4587 = v4615;
																	v4588 = v4616;
																	v4589 = v4617;
																	v4590 = v4618;
																	v4591 = v4619;
																	v4592 = v4620;
																	v4593 = v4621;
																	break;
																}
																else {
																	v4575 = v4627;
																	v4576 = v4621;
																	v4577 = v4620;
																	v4578 = v4619;
																	v4579 = v4618;
																	v4580 = v4617;
																	v4581 = v4616;
																	v4582 = v4615;
																	v4583 = v4614;
																	v4584 = v4613;
																	continue;
																}
															}
															v4565 = v4593;
															v4566 = v4592;
															v4567 = v4591;
															v4568 = v4590;
															v4569 = v4589;
															v4570 = v4588;
															v4571 = v4587;
															v4572 = v4586;
															v4573 = v4585;
														}
														v4554 = v4566;
														v4555 = v4567;
														v4556 = v4568;
														v4557 = v4569;
														v4558 = v4570;
														v4559 = v4571;
														v4560 = v4572;
														v4561 = v4573;
														v4562 = v4565;
														v4563 = v4565;
														v4564 = (v4565 < 4u);
													}
													v4469 = v4554;
													v4470 = v4555;
													v4471 = v4556;
													v4472 = v4557;
													v4473 = v4558;
													v4474 = v4559;
													v4475 = v4560;
													v4476 = v4561;
													v4477 = v4562;
													v4478 = v4563;
													v4479 = v4499;
													v4480 = v4498;
													v4481 = v4497;
													v4482 = v4496;
													v4483 = v4495;
													v4484 = v4564;
													v4485 = false;
												}
												var v4628 = v4469;
												var v4629 = v4470;
												var v4630 = v4471;
												var v4631 = v4472;
												var v4632 = v4473;
												var v4633 = v4474;
												var v4634 = v4475;
												var v4635 = v4476;
												var v4636 = v4477;
												var v4637 = v4478;
												var v4638 = v4479;
												var v4639 = v4480;
												var v4640 = v4481;
												var v4641 = v4482;
												var v4642 = v4483;
												var v4643 = v4484;
												if v4485 {
													let v4644 = colliders_[v4088 + 1u];
													let v4645 = (v4171 * 3u);
													let v4646 = v4644.x * 4u + v4645;
													let v4647 = pool_[v4646];
													let v4648 = pool_[v4646 + 1u];
													let v4649 = pool_[v4646 + 2u];
													let v4650 = ((v4648 | v4647) | v4649);
													var v4651 = v4458;
													var v4652 = v4457;
													var v4653 = v4456;
													var v4654 = v4454;
													if ((v4650 & 1073741823u) != 0u) {
														let v4655 = colliders_[v4088];
														let v4656 = (v4135 - (v4454 * v4458));
														let v4657 = (v4134 - (v4454 * v4457));
														let v4658 = (v4133 - (v4454 * v4456));
														let v4659 = v4655.z + v4645;
														let v4660 = pool_[v4659 * 4u];
														let v4661 = bitcast<f32>(v4660);
														let v4662 = pool_[v4659 * 4u + 1u];
														let v4663 = bitcast<f32>(v4662);
														let v4664 = pool_[v4659 * 4u + 2u];
														let v4665 = bitcast<f32>(v4664);
														let v4666 = ((((v4103 * v4661) + (v4106 * v4663)) + (v4110 * v4665)) - v4658);
														let v4667 = ((((v4104 * v4661) + (v4108 * v4663)) + (v4111 * v4665)) - v4657);
														let v4668 = ((((v4105 * v4661) + (v4109 * v4663)) + (v4113 * v4665)) - v4656);
														stack[0u] = bitcast<u32>(v4666);
														stack[1u] = bitcast<u32>(v4667);
														stack[2u] = bitcast<u32>(v4668);
														let v4669 = pool_[v4659 * 4u + 4u];
														let v4670 = bitcast<f32>(v4669);
														let v4671 = pool_[v4659 * 4u + 5u];
														let v4672 = bitcast<f32>(v4671);
														let v4673 = pool_[v4659 * 4u + 6u];
														let v4674 = bitcast<f32>(v4673);
														let v4675 = ((((v4103 * v4670) + (v4106 * v4672)) + (v4110 * v4674)) - v4658);
														let v4676 = ((((v4104 * v4670) + (v4108 * v4672)) + (v4111 * v4674)) - v4657);
														let v4677 = ((((v4105 * v4670) + (v4109 * v4672)) + (v4113 * v4674)) - v4656);
														stack[3u] = bitcast<u32>(v4675);
														stack[4u] = bitcast<u32>(v4676);
														stack[5u] = bitcast<u32>(v4677);
														let v4678 = pool_[v4659 * 4u + 8u];
														let v4679 = bitcast<f32>(v4678);
														let v4680 = pool_[v4659 * 4u + 9u];
														let v4681 = bitcast<f32>(v4680);
														let v4682 = pool_[v4659 * 4u + 10u];
														let v4683 = bitcast<f32>(v4682);
														let v4684 = ((((v4103 * v4679) + (v4106 * v4681)) + (v4110 * v4683)) - v4658);
														let v4685 = ((((v4104 * v4679) + (v4108 * v4681)) + (v4111 * v4683)) - v4657);
														let v4686 = ((((v4105 * v4679) + (v4109 * v4681)) + (v4113 * v4683)) - v4656);
														stack[6u] = bitcast<u32>(v4684);
														stack[7u] = bitcast<u32>(v4685);
														stack[8u] = bitcast<u32>(v4686);
														let v4687 = (v4675 - v4666);
														let v4688 = (v4676 - v4667);
														let v4689 = (v4677 - v4668);
														let v4690 = (v4684 - v4666);
														let v4691 = (v4685 - v4667);
														let v4692 = (v4686 - v4668);
														let v4693 = ((v4688 * v4692) - (v4689 * v4691));
														let v4694 = ((v4689 * v4690) - (v4687 * v4692));
														let v4695 = ((v4687 * v4691) - (v4688 * v4690));
														var v4696 = 1f;
														if v4170 {
															let v4697 = inverseSqrt((((v4695 * v4695) + ((v4693 * v4693) + (v4694 * v4694))) + 1e-30f));
															v4696 = ((v4458 * (v4695 * v4697)) + ((v4456 * (v4693 * v4697)) + (v4457 * (v4694 * v4697))));
														}
														var v4698 = v4456;
														var v4699 = v4457;
														var v4700 = v4458;
														if v4170 {
															let v4701 = inverseSqrt((((v4695 * v4695) + ((v4693 * v4693) + (v4694 * v4694))) + 1e-30f));
															let v4702 = select(1f, (-1f), (v4696 < 0f));
															v4698 = (v4702 * (v4693 * v4701));
															v4699 = (v4702 * (v4694 * v4701));
															v4700 = (v4702 * (v4695 * v4701));
														}
														let v4703 = (((v4103 * v4698) + (v4104 * v4699)) + (v4105 * v4700));
														let v4704 = (((v4106 * v4698) + (v4108 * v4699)) + (v4109 * v4700));
														let v4705 = (((v4110 * v4698) + (v4111 * v4699)) + (v4113 * v4700));
														let v4706 = (v4670 - v4661);
														let v4707 = (v4672 - v4663);
														let v4708 = (v4674 - v4665);
														let v4709 = (v4679 - v4661);
														let v4710 = (v4681 - v4663);
														let v4711 = (v4683 - v4665);
														let v4712 = sqrt(((v4705 * v4705) + ((v4703 * v4703) + (v4704 * v4704))));
														let v4713 = select(v4712, (-v4712), (((((v4706 * v4710) - (v4707 * v4709)) * v4705) + ((((v4707 * v4711) - (v4708 * v4710)) * v4703) + (((v4708 * v4709) - (v4706 * v4711)) * v4704))) < 0f));
														let v4714 = (v4713 * 0.001953125f);
														let v4715 = (!(v4461 == 0f));
														let v4716 = (1f / (((v4693 * v4698) + (v4694 * v4699)) + (v4695 * v4700)));
														var v4717 = 0u;
														var v4718 = f32();
														var v4719 = f32();
														var v4720 = f32();
														var v4721 = f32();
														var v4722 = f32();
														var v4723 = f32();
														var v4724 = f32();
														var v4725 = f32();
														var v4726 = u32();
														loop {
															let v4727 = v4717;
															let v4728 = v4718;
															let v4729 = v4719;
															let v4730 = v4720;
															let v4731 = v4721;
															var v4732 = u32();
															var v4733 = v4731;
															var v4734 = v4730;
															var v4735 = v4729;
															var v4736 = v4728;
															var v4737 = true;
															if (v4727 != 3u) {
																let v4738 = (v4727 + 1u);
																let v4739 = v4646 + v4727;
																let v4740 = pool_[v4739];
																let v4741 = f32(i32(u32(i32((v4740 << 22u)) >> 22u)));
																let v4742 = f32(i32(u32(i32((v4740 << 12u)) >> 22u)));
																let v4743 = f32(i32(u32(i32((v4740 << 2u)) >> 22u)));
																let v4744 = (v4714 * ((v4117 * v4743) + ((v4115 * v4741) + (v4116 * v4742))));
																let v4745 = (v4714 * ((v4121 * v4743) + ((v4119 * v4741) + (v4120 * v4742))));
																let v4746 = (v4714 * ((v4125 * v4743) + ((v4122 * v4741) + (v4124 * v4742))));
																let v4747 = v4727 * 3u;
																stack[v4747 + 9u] = bitcast<u32>(v4744);
																stack[v4747 + 10u] = bitcast<u32>(v4745);
																stack[v4747 + 11u] = bitcast<u32>(v4746);
																let v4748 = (v4715 | (!(((v4746 * v4746) + ((v4744 * v4744) + (v4745 * v4745))) > 0.09f)));
																let v4749 = (!v4748);
																var v4750 = v4454;
																var v4751 = v4456;
																var v4752 = v4457;
																var v4753 = v4458;
																if v4748 {
																	let v4754 = ((v4727 + 2u) % 3u) * 3u;
																	let v4755 = stack[v4754];
																	let v4756 = stack[v4754 + 1u];
																	let v4757 = stack[v4754 + 2u];
																	let v4758 = select(v4738, 0u, (v4738 == 3u)) * 3u;
																	let v4759 = stack[v4758];
																	let v4760 = bitcast<f32>(v4759);
																	let v4761 = stack[v4758 + 1u];
																	let v4762 = bitcast<f32>(v4761);
																	let v4763 = stack[v4758 + 2u];
																	let v4764 = bitcast<f32>(v4763);
																	let v4765 = (bitcast<f32>(v4755) - v4760);
																	let v4766 = (bitcast<f32>(v4756) - v4762);
																	let v4767 = (bitcast<f32>(v4757) - v4764);
																	let v4768 = (v4716 * ((v4699 * v4767) - (v4700 * v4766)));
																	let v4769 = (v4716 * ((v4700 * v4765) - (v4698 * v4767)));
																	let v4770 = (v4716 * ((v4698 * v4766) - (v4699 * v4765)));
																	let v4771 = v4727 * 3u;
																	stack[v4771 + 18u] = bitcast<u32>(v4768);
																	stack[v4771 + 19u] = bitcast<u32>(v4769);
																	stack[v4771 + 20u] = bitcast<u32>(v4770);
																	local2[v4727] = bitcast<u32>((-((v4764 * v4770) + ((v4760 * v4768) + (v4762 * v4769)))));
																	v4750 = v4728;
																	v4751 = v4729;
																	v4752 = v4730;
																	v4753 = v4731;
																}
																v4732 = v4738;
																v4733 = v4753;
																v4734 = v4752;
																v4735 = v4751;
																v4736 = v4750;
																v4737 = v4749;
															}
															if v4737 {
																v4722 = v4733;
																v4723 = v4734;
																v4724 = v4735;
																v4725 = v4736;
																v4726 = v4727;
																break;
															}
															else {
																v4717 = v4732;
																v4718 = v4736;
																v4719 = v4735;
																v4720 = v4734;
																v4721 = v4733;
																continue;
															}
														}
														var v4772 = v4722;
														var v4773 = v4723;
														var v4774 = v4724;
														var v4775 = v4725;
														if (v4726 > 2u) {
															var v4776 = 0u;
															var v4777 = 0f;
															var v4778 = 0f;
															var v4779 = 0f;
															var v4780 = 0f;
															var v4781 = f32();
															var v4782 = f32();
															var v4783 = f32();
															var v4784 = f32();
															loop {
																let v4785 = v4776;
																let v4786 = v4777;
																let v4787 = v4778;
																let v4788 = v4779;
																let v4789 = v4780;
																let v4790 = (v4785 + 1u);
																let v4791 = (v4790 == 3u);
																let v4792 = select(v4790, 0u, v4791);
																let v4793 = v4785 * 3u;
																let v4794 = stack[v4793];
																let v4795 = stack[v4793 + 1u];
																let v4796 = stack[v4793 + 2u];
																let v4797 = v4792 * 3u;
																let v4798 = stack[v4797];
																let v4799 = stack[v4797 + 1u];
																let v4800 = stack[v4797 + 2u];
																let v4801 = (bitcast<f32>(v4794) - bitcast<f32>(v4798));
																let v4802 = (bitcast<f32>(v4795) - bitcast<f32>(v4799));
																let v4803 = (bitcast<f32>(v4796) - bitcast<f32>(v4800));
																let v4804 = v4785 * 3u;
																let v4805 = stack[v4804 + 9u];
																let v4806 = stack[v4804 + 10u];
																let v4807 = stack[v4804 + 11u];
																let v4808 = v4792 * 3u;
																let v4809 = stack[v4808 + 9u];
																let v4810 = stack[v4808 + 10u];
																let v4811 = stack[v4808 + 11u];
																let v4812 = (((v4801 * (bitcast<f32>(v4805) - bitcast<f32>(v4809))) + (v4802 * (bitcast<f32>(v4806) - bitcast<f32>(v4810)))) + (v4803 * (bitcast<f32>(v4807) - bitcast<f32>(v4811))));
																let v4813 = ((v4812 * 0.5f) * min(max((4f - ((abs(v4812) * 4f) / (sqrt((((v4801 * v4801) + (v4802 * v4802)) + (v4803 * v4803))) * 0.7f))), 0f), 1f));
																let v4814 = local2[v4785];
																let v4815 = bitcast<f32>(v4814);
																let v4816 = local2[v4792];
																let v4817 = bitcast<f32>(v4816);
																let v4818 = (v4786 + ((v4815 * v4817) * v4813));
																let v4819 = v4785 * 3u;
																let v4820 = stack[v4819 + 18u];
																let v4821 = stack[v4819 + 19u];
																let v4822 = stack[v4819 + 20u];
																let v4823 = v4792 * 3u;
																let v4824 = stack[v4823 + 18u];
																let v4825 = stack[v4823 + 19u];
																let v4826 = stack[v4823 + 20u];
																let v4827 = (v4787 + (((v4817 * bitcast<f32>(v4820)) + (v4815 * bitcast<f32>(v4824))) * v4813));
																let v4828 = (v4788 + (((v4817 * bitcast<f32>(v4821)) + (v4815 * bitcast<f32>(v4825))) * v4813));
																let v4829 = (v4789 + (((v4817 * bitcast<f32>(v4822)) + (v4815 * bitcast<f32>(v4826))) * v4813));
																if v4791 {
																	v4781 = v4818;
																	v4782 = v4827;
																	v4783 = v4828;
																	v4784 = v4829;
																	break;
																}
																else {
																	v4776 = v4790;
																	v4777 = v4818;
																	v4778 = v4827;
																	v4779 = v4828;
																	v4780 = v4829;
																	continue;
																}
															}
															var v4830 = v4458;
															var v4831 = v4457;
															var v4832 = v4456;
															var v4833 = v4454;
															if (!(v4781 >= 0f)) {
																let v4834 = min(max((((v4781 * 2f) / v141) + 2f), 0f), 1f);
																let v4835 = ((v4700 * v4784) + ((v4699 * v4783) + (v4698 * v4782)));
																let v4836 = (v4698 - ((v4782 - (v4698 * v4835)) * v4834));
																let v4837 = (v4699 - ((v4783 - (v4699 * v4835)) * v4834));
																let v4838 = (v4700 - ((v4784 - (v4700 * v4835)) * v4834));
																let v4839 = inverseSqrt((((v4838 * v4838) + ((v4836 * v4836) + (v4837 * v4837))) + 1e-30f));
																v4830 = (v4838 * v4839);
																v4831 = (v4837 * v4839);
																v4832 = (v4836 * v4839);
																v4833 = (v4454 + (abs(v4696) * min((-v4781), v141)));
															}
															v4772 = v4830;
															v4773 = v4831;
															v4774 = v4832;
															v4775 = v4833;
														}
														v4651 = v4772;
														v4652 = v4773;
														v4653 = v4774;
														v4654 = v4775;
													}
													var v4840 = u32();
													var v4841 = f32();
													var v4842 = f32();
													var v4843 = f32();
													var v4844 = f32();
													var v4845 = f32();
													var v4846 = f32();
													var v4847 = f32();
													var v4848 = u32();
													var v4849 = u32();
													var v4850 = u32();
													var v4851 = f32();
													var v4852 = f32();
													var v4853 = f32();
													var v4854 = f32();
													var v4855 = v4484;
													var v4856 = true;
													if v4179 {
														let v4857 = colliders_[v4088];
														let v4858 = v4857.z + v4645;
														let v4859 = ((v4105 * v4458) + ((v4103 * v4456) + (v4104 * v4457)));
														let v4860 = ((v4109 * v4458) + ((v4106 * v4456) + (v4108 * v4457)));
														let v4861 = ((v4113 * v4458) + ((v4110 * v4456) + (v4111 * v4457)));
														let v4862 = pool_[v4858 * 4u];
														let v4863 = bitcast<f32>(v4862);
														let v4864 = pool_[v4858 * 4u + 1u];
														let v4865 = bitcast<f32>(v4864);
														let v4866 = pool_[v4858 * 4u + 2u];
														let v4867 = bitcast<f32>(v4866);
														let v4868 = pool_[v4858 * 4u + 4u];
														let v4869 = pool_[v4858 * 4u + 5u];
														let v4870 = pool_[v4858 * 4u + 6u];
														let v4871 = (bitcast<f32>(v4868) - v4863);
														let v4872 = (bitcast<f32>(v4869) - v4865);
														let v4873 = (bitcast<f32>(v4870) - v4867);
														let v4874 = pool_[v4858 * 4u + 8u];
														let v4875 = pool_[v4858 * 4u + 9u];
														let v4876 = pool_[v4858 * 4u + 10u];
														let v4877 = (bitcast<f32>(v4874) - v4863);
														let v4878 = (bitcast<f32>(v4875) - v4865);
														let v4879 = (bitcast<f32>(v4876) - v4867);
														let v4880 = (((v4861 * ((v4871 * v4878) - (v4872 * v4877))) + ((v4859 * ((v4872 * v4879) - (v4873 * v4878))) + (v4860 * ((v4873 * v4877) - (v4871 * v4879))))) < 0f);
														var v4881 = 0f;
														var v4882 = 0u;
														var v4883 = f32();
														loop {
															let v4884 = v4881;
															let v4885 = v4882;
															let v4886 = (v4885 + v4645);
															let v4887 = (v4885 + 1u);
															let v4888 = (v4887 == 3u);
															let v4889 = (select(v4887, 0u, v4888) + v4645);
															let v4890 = v4857.z + v4889;
															let v4891 = pool_[v4890 * 4u];
															let v4892 = pool_[v4890 * 4u + 1u];
															let v4893 = pool_[v4890 * 4u + 2u];
															let v4894 = v4857.z + v4886;
															let v4895 = pool_[v4894 * 4u];
															let v4896 = pool_[v4894 * 4u + 1u];
															let v4897 = pool_[v4894 * 4u + 2u];
															let v4898 = (bitcast<f32>(v4891) - bitcast<f32>(v4895));
															let v4899 = (bitcast<f32>(v4892) - bitcast<f32>(v4896));
															let v4900 = (bitcast<f32>(v4893) - bitcast<f32>(v4897));
															let v4901 = v4644.x * 4u + v4886;
															let v4902 = pool_[v4901];
															let v4903 = v4644.x * 4u + v4889;
															let v4904 = pool_[v4903];
															let v4905 = ((v4898 * f32(i32((u32(i32((v4902 << 22u)) >> 22u) - u32(i32((v4904 << 22u)) >> 22u))))) + (v4899 * f32(i32((u32(i32((v4902 << 12u)) >> 22u) - u32(i32((v4904 << 12u)) >> 22u))))));
															let v4906 = ((v4900 * f32(i32((u32(i32((v4902 << 2u)) >> 22u) - u32(i32((v4904 << 2u)) >> 22u))))) + v4905);
															let v4907 = max(v4884, (select(v4906, (-v4906), v4880) / (((((v4898 * v4898) + (v4899 * v4899)) + (v4900 * v4900)) * 512f) + 1e-36f)));
															if v4888 {
																v4883 = v4907;
																break;
															}
															else {
																v4881 = v4907;
																v4882 = v4887;
																continue;
															}
														}
														let v4908 = colliders_[v4088 + 25u];
														var v4909 = u32();
														var v4910 = f32();
														var v4911 = f32();
														var v4912 = f32();
														var v4913 = f32();
														var v4914 = f32();
														var v4915 = f32();
														var v4916 = f32();
														var v4917 = u32();
														var v4918 = v4080;
														var v4919 = v4081;
														var v4920 = v4082;
														var v4921 = v4083;
														var v4922 = v4084;
														var v4923 = v4085;
														var v4924 = v4484;
														if (!(bitcast<f32>(v4908.y) > 0f)) {
															let v4925 = (v4883 / sqrt(((v4861 * v4861) + ((v4859 * v4859) + (v4860 * v4860)))));
															let v4926 = select(0f, (-sqrt(v4925)), ((v105 * v4925) > 0.25f));
															let v4927 = (v4458 * v4926);
															let v4928 = (v4457 * v4926);
															let v4929 = (v4456 * v4926);
															let v4930 = colliders_[v4088 + 26u];
															let v4931 = (v137 * bitcast<f32>(v4930.y));
															let v4932 = (v137 * bitcast<f32>(v4930.z));
															let v4933 = (v137 * bitcast<f32>(v4930.w));
															let v4934 = select((v4933 * 1e+06f), v4933, v138);
															let v4935 = (v4654 + (v105 * min((((((v4931 + v4932) + v4934) * 0.7853982f) / (((v4931 * v4934) + ((v4931 * v4932) + (v4932 * v4934))) + 1e-20f)) * 0.03f), 0.1f)));
															let v4936 = (((v4092 * v4653) + (v4096 * v4652)) + (v4099 * v4651));
															let v4937 = (((v4093 * v4653) + (v4097 * v4652)) + (v4100 * v4651));
															let v4938 = (((v4095 * v4653) + (v4098 * v4652)) + (v4101 * v4651));
															let v4939 = ((v4099 * v4927) + ((v4092 * v4929) + (v4096 * v4928)));
															let v4940 = ((v4100 * v4927) + ((v4093 * v4929) + (v4097 * v4928)));
															let v4941 = ((v4101 * v4927) + ((v4095 * v4929) + (v4098 * v4928)));
															let v4942 = ((v4171 << 12u) | v4087);
															let v4943 = (v4080 == 0u);
															let v4944 = (!v4943);
															var v4945 = v4085;
															var v4946 = v4084;
															var v4947 = v4083;
															var v4948 = v4082;
															var v4949 = v4081;
															if (!select(v4943, true, v139)) {
																let v4950 = stack[71u];
																let v4951 = v26 + (v4950 & 4095u) * 27u;
																let v4952 = colliders_[v4951 + 24u];
																let v4953 = v26 + (v4087 & 4095u) * 27u;
																let v4954 = colliders_[v4953 + 24u];
																var v4955 = v4081;
																var v4956 = v4082;
																var v4957 = v4083;
																var v4958 = v4084;
																var v4959 = v4085;
																if (v4952.w != v4954.w) {
																	let v4960 = stack[67u];
																	let v4961 = bitcast<f32>(v4960);
																	var v4962 = u32();
																	var v4963 = f32();
																	var v4964 = f32();
																	var v4965 = f32();
																	var v4966 = f32();
																	var v4967 = true;
																	if (!(v4935 < v4961)) {
																		var v4968 = v4081;
																		var v4969 = v4082;
																		var v4970 = v4083;
																		var v4971 = v4084;
																		var v4972 = v4085;
																		if (v4935 < v4085) {
																			v4968 = v4942;
																			v4969 = v4938;
																			v4970 = v4937;
																			v4971 = v4936;
																			v4972 = v4935;
																		}
																		v4962 = v4968;
																		v4963 = v4969;
																		v4964 = v4970;
																		v4965 = v4971;
																		v4966 = v4972;
																		v4967 = false;
																	}
																	var v4973 = v4962;
																	var v4974 = v4963;
																	var v4975 = v4964;
																	var v4976 = v4965;
																	var v4977 = v4966;
																	if v4967 {
																		let v4978 = stack[64u];
																		let v4979 = stack[65u];
																		let v4980 = stack[66u];
																		v4973 = v4950;
																		v4974 = bitcast<f32>(v4980);
																		v4975 = bitcast<f32>(v4979);
																		v4976 = bitcast<f32>(v4978);
																		v4977 = v4961;
																	}
																	v4955 = v4973;
																	v4956 = v4974;
																	v4957 = v4975;
																	v4958 = v4976;
																	v4959 = v4977;
																}
																v4945 = v4959;
																v4946 = v4958;
																v4947 = v4957;
																v4948 = v4956;
																v4949 = v4955;
															}
															var v4981 = 0u;
															var v4982 = true;
															if v4944 {
																let v4983 = (!(((v4941 * v4941) + ((v4939 * v4939) + (v4940 * v4940))) == 0f));
																let v4984 = (v4936 * v4935);
																let v4985 = (v4937 * v4935);
																let v4986 = (v4938 * v4935);
																var v4987 = 0u;
																var v4988 = bool();
																var v4989 = u32();
																loop {
																	let v4990 = v4987;
																	let v4991 = v4990 * 2u;
																	let v4992 = stack[v4991 * 4u + 67u];
																	let v4993 = bitcast<f32>(v4992);
																	var v4994 = u32();
																	var v4995 = true;
																	var v4996 = v4990;
																	var v4997 = true;
																	if (v4993 <= v4935) {
																		let v4998 = stack[v4991 * 4u + 64u];
																		let v4999 = bitcast<f32>(v4998);
																		let v5000 = stack[v4991 * 4u + 65u];
																		let v5001 = bitcast<f32>(v5000);
																		let v5002 = stack[v4991 * 4u + 66u];
																		let v5003 = bitcast<f32>(v5002);
																		let v5004 = (((v4936 * v4999) + (v4937 * v5001)) + (v4938 * v5003));
																		let v5005 = (v5004 > 0.42f);
																		var v5006 = false;
																		var v5007 = (!v5005);
																		if v5005 {
																			v5006 = true;
																			v5007 = (!((v4935 - v4993) < (v4993 * (1f - v5004))));
																		}
																		var v5008 = true;
																		var v5009 = v5006;
																		if v5007 {
																			var v5010 = bool();
																			var v5011 = false;
																			var v5012 = true;
																			if v4983 {
																				var v5013 = bool();
																				var v5014 = false;
																				if (!(v5004 > 0.48f)) {
																					v5013 = ((v4993 - ((v4986 * v5003) + ((v4984 * v4999) + (v4985 * v5001)))) <= (abs(v4993) * 0.3f));
																					v5014 = true;
																				}
																				v5010 = v5013;
																				v5011 = v5014;
																				v5012 = false;
																			}
																			var v5015 = v5010;
																			var v5016 = v5011;
																			if v5012 {
																				v5015 = (v5004 > 0.95f);
																				v5016 = true;
																			}
																			var v5017 = v5012;
																			var v5018 = false;
																			if v5016 {
																				v5017 = false;
																				v5018 = (!v5015);
																			}
																			v5008 = v5017;
																			v5009 = v5018;
																		}
																		var v5019 = u32();
																		var v5020 = v5008;
																		var v5021 = true;
																		if v5009 {
																			let v5022 = (v4990 + 1u);
																			v5019 = v5022;
																			v5020 = true;
																			v5021 = (v5022 == v4080);
																		}
																		v4994 = v5019;
																		v4995 = v5020;
																		v4996 = v4080;
																		v4997 = v5021;
																	}
																	if v4997 {
																		v4988 = v4995;
																		v4989 = v4996;
																		break;
																	}
																	else {
																		v4987 = v4994;
																		continue;
																	}
																}
																v4981 = v4989;
																v4982 = v4988;
															}
															var v5023 = u32();
															var v5024 = f32();
															var v5025 = f32();
															var v5026 = f32();
															var v5027 = f32();
															var v5028 = f32();
															var v5029 = f32();
															var v5030 = f32();
															var v5031 = u32();
															var v5032 = v4080;
															var v5033 = v4484;
															if v4982 {
																var v5034 = v4981;
																var v5035 = v4942;
																var v5036 = v4941;
																var v5037 = v4940;
																var v5038 = v4939;
																var v5039 = v4935;
																var v5040 = v4938;
																var v5041 = v4937;
																var v5042 = v4936;
																if (v4981 < v4080) {
																	let v5043 = (abs(v4935) * 0.3f);
																	var v5044 = v4981;
																	var v5045 = v4981;
																	var v5046 = v4942;
																	var v5047 = v4941;
																	var v5048 = v4940;
																	var v5049 = v4939;
																	var v5050 = v4935;
																	var v5051 = v4938;
																	var v5052 = v4937;
																	var v5053 = v4936;
																	var v5054 = f32();
																	var v5055 = f32();
																	var v5056 = f32();
																	var v5057 = f32();
																	var v5058 = f32();
																	var v5059 = f32();
																	var v5060 = f32();
																	var v5061 = u32();
																	var v5062 = u32();
																	loop {
																		let v5063 = v5044;
																		let v5064 = v5045;
																		let v5065 = v5046;
																		let v5066 = v5047;
																		let v5067 = v5048;
																		let v5068 = v5049;
																		let v5069 = v5050;
																		let v5070 = v5051;
																		let v5071 = v5052;
																		let v5072 = v5053;
																		let v5073 = v5063 * 2u;
																		let v5074 = stack[v5073 * 4u + 64u];
																		let v5075 = bitcast<f32>(v5074);
																		let v5076 = stack[v5073 * 4u + 65u];
																		let v5077 = bitcast<f32>(v5076);
																		let v5078 = stack[v5073 * 4u + 66u];
																		let v5079 = bitcast<f32>(v5078);
																		let v5080 = stack[v5073 * 4u + 67u];
																		let v5081 = bitcast<f32>(v5080);
																		let v5082 = stack[v5073 * 4u + 68u];
																		let v5083 = bitcast<f32>(v5082);
																		let v5084 = stack[v5073 * 4u + 69u];
																		let v5085 = bitcast<f32>(v5084);
																		let v5086 = stack[v5073 * 4u + 70u];
																		let v5087 = bitcast<f32>(v5086);
																		let v5088 = stack[v5073 * 4u + 71u];
																		let v5089 = (((v4936 * v5075) + (v4937 * v5077)) + (v4938 * v5079));
																		let v5090 = (v5089 > 0.42f);
																		var v5091 = false;
																		var v5092 = (!v5090);
																		if v5090 {
																			v5091 = true;
																			v5092 = (!((v5081 - v4935) < (v4935 * (1f - v5089))));
																		}
																		var v5093 = v5091;
																		if v5092 {
																			var v5094 = bool();
																			var v5095 = false;
																			var v5096 = true;
																			if (!((((v5083 * v5083) + (v5085 * v5085)) + (v5087 * v5087)) == 0f)) {
																				var v5097 = bool();
																				var v5098 = false;
																				if (!(v5089 > 0.48f)) {
																					v5097 = ((v4935 - ((v4938 * (v5079 * v5081)) + ((v4936 * (v5075 * v5081)) + (v4937 * (v5077 * v5081))))) <= v5043);
																					v5098 = true;
																				}
																				v5094 = v5097;
																				v5095 = v5098;
																				v5096 = false;
																			}
																			var v5099 = v5094;
																			var v5100 = v5095;
																			if v5096 {
																				v5099 = (v5089 > 0.95f);
																				v5100 = true;
																			}
																			var v5101 = false;
																			if v5100 {
																				v5101 = (!v5099);
																			}
																			v5093 = v5101;
																		}
																		var v5102 = v5072;
																		var v5103 = v5071;
																		var v5104 = v5070;
																		var v5105 = v5069;
																		var v5106 = v5068;
																		var v5107 = v5067;
																		var v5108 = v5066;
																		var v5109 = v5065;
																		var v5110 = v5064;
																		if v5093 {
																			let v5111 = v5064 * 2u;
																			stack[v5111 * 4u + 64u] = bitcast<u32>(v5072);
																			stack[v5111 * 4u + 65u] = bitcast<u32>(v5071);
																			stack[v5111 * 4u + 66u] = bitcast<u32>(v5070);
																			stack[v5111 * 4u + 67u] = bitcast<u32>(v5069);
																			stack[v5111 * 4u + 68u] = bitcast<u32>(v5068);
																			stack[v5111 * 4u + 69u] = bitcast<u32>(v5067);
																			stack[v5111 * 4u + 70u] = bitcast<u32>(v5066);
																			stack[v5111 * 4u + 71u] = v5065;
																			v5102 = v5075;
																			v5103 = v5077;
																			v5104 = v5079;
																			v5105 = v5081;
																			v5106 = v5083;
																			v5107 = v5085;
																			v5108 = v5087;
																			v5109 = v5088;
																			v5110 = (v5064 + 1u);
																		}
																		let v5112 = (v5063 + 1u);
																		if (v5112 == v4080) {
																			v5054 = v5102;
																			v5055 = v5103;
																			v5056 = v5104;
																			v5057 = v5105;
																			v5058 = v5106;
																			v5059 = v5107;
																			v5060 = v5108;
																			v5061 = v5109;
																			v5062 = v5110;
																			break;
																		}
																		else {
																			v5044 = v5112;
																			v5045 = v5110;
																			v5046 = v5109;
																			v5047 = v5108;
																			v5048 = v5107;
																			v5049 = v5106;
																			v5050 = v5105;
																			v5051 = v5104;
																			v5052 = v5103;
																			v5053 = v5102;
																			continue;
																		}
																	}
																	v5034 = v5062;
																	v5035 = v5061;
																	v5036 = v5060;
																	v5037 = v5059;
																	v5038 = v5058;
																	v5039 = v5057;
																	v5040 = v5056;
																	v5041 = v5055;
																	v5042 = v5054;
																}
																v5023 = v5035;
																v5024 = v5036;
																v5025 = v5037;
																v5026 = v5038;
																v5027 = v5039;
																v5028 = v5040;
																v5029 = v5041;
																v5030 = v5042;
																v5031 = v5034;
																v5032 = v5034;
																v5033 = (v5034 < 4u);
															}
															v4909 = v5023;
															v4910 = v5024;
															v4911 = v5025;
															v4912 = v5026;
															v4913 = v5027;
															v4914 = v5028;
															v4915 = v5029;
															v4916 = v5030;
															v4917 = v5031;
															v4918 = v5032;
															v4919 = v4949;
															v4920 = v4948;
															v4921 = v4947;
															v4922 = v4946;
															v4923 = v4945;
															v4924 = v5033;
														}
														v4840 = v4909;
														v4841 = v4910;
														v4842 = v4911;
														v4843 = v4912;
														v4844 = v4913;
														v4845 = v4914;
														v4846 = v4915;
														v4847 = v4916;
														v4848 = v4917;
														v4849 = v4918;
														v4850 = v4919;
														v4851 = v4920;
														v4852 = v4921;
														v4853 = v4922;
														v4854 = v4923;
														v4855 = v4924;
														v4856 = false;
													}
													var v5113 = v4840;
													var v5114 = v4841;
													var v5115 = v4842;
													var v5116 = v4843;
													var v5117 = v4844;
													var v5118 = v4845;
													var v5119 = v4846;
													var v5120 = v4847;
													var v5121 = v4848;
													var v5122 = v4849;
													var v5123 = v4850;
													var v5124 = v4851;
													var v5125 = v4852;
													var v5126 = v4853;
													var v5127 = v4854;
													var v5128 = v4855;
													if v4856 {
														let v5129 = colliders_[v4088];
														var v5130 = f32();
														var v5131 = f32();
														var v5132 = f32();
														var v5133 = f32();
														var v5134 = f32();
														var v5135 = f32();
														var v5136 = f32();
														var v5137 = f32();
														var v5138 = f32();
														var v5139 = f32();
														var v5140 = f32();
														var v5141 = f32();
														var v5142 = f32();
														var v5143 = true;
														if ((v4650 & 1073741824u) != 0u) {
															let v5144 = (v4454 * v4456);
															let v5145 = (v4454 * v4457);
															let v5146 = (v4454 * v4458);
															let v5147 = v5129.z + v4645;
															let v5148 = pool_[v5147 * 4u];
															let v5149 = bitcast<f32>(v5148);
															let v5150 = pool_[v5147 * 4u + 1u];
															let v5151 = bitcast<f32>(v5150);
															let v5152 = pool_[v5147 * 4u + 2u];
															let v5153 = bitcast<f32>(v5152);
															let v5154 = pool_[v5147 * 4u + 4u];
															let v5155 = bitcast<f32>(v5154);
															let v5156 = pool_[v5147 * 4u + 5u];
															let v5157 = bitcast<f32>(v5156);
															let v5158 = pool_[v5147 * 4u + 6u];
															let v5159 = bitcast<f32>(v5158);
															let v5160 = pool_[v5147 * 4u + 8u];
															let v5161 = bitcast<f32>(v5160);
															let v5162 = pool_[v5147 * 4u + 9u];
															let v5163 = bitcast<f32>(v5162);
															let v5164 = pool_[v5147 * 4u + 10u];
															let v5165 = bitcast<f32>(v5164);
															var v5166 = v5149;
															var v5167 = v5151;
															var v5168 = v5153;
															var v5169 = v5155;
															var v5170 = v5157;
															var v5171 = v5159;
															var v5172 = v5161;
															var v5173 = v5163;
															var v5174 = v5165;
															if v4154 {
																let v5175 = colliders_[v4088 + 2u];
																let v5176 = v5175.x + v4645;
																let v5177 = pool_[v5176 * 4u];
																let v5178 = pool_[v5176 * 4u + 1u];
																let v5179 = pool_[v5176 * 4u + 2u];
																let v5180 = pool_[v5176 * 4u + 4u];
																let v5181 = pool_[v5176 * 4u + 5u];
																let v5182 = pool_[v5176 * 4u + 6u];
																let v5183 = pool_[v5176 * 4u + 8u];
																let v5184 = pool_[v5176 * 4u + 9u];
																let v5185 = pool_[v5176 * 4u + 10u];
																v5166 = (v5149 - (v4136 * bitcast<f32>(v5177)));
																v5167 = (v5151 - (v4136 * bitcast<f32>(v5178)));
																v5168 = (v5153 - (v4136 * bitcast<f32>(v5179)));
																v5169 = (v5155 - (v4136 * bitcast<f32>(v5180)));
																v5170 = (v5157 - (v4136 * bitcast<f32>(v5181)));
																v5171 = (v5159 - (v4136 * bitcast<f32>(v5182)));
																v5172 = (v5161 - (v4136 * bitcast<f32>(v5183)));
																v5173 = (v5163 - (v4136 * bitcast<f32>(v5184)));
																v5174 = (v5165 - (v4136 * bitcast<f32>(v5185)));
															}
															let v5186 = (v4135 - v5146);
															let v5187 = (v4134 - v5145);
															let v5188 = (v4133 - v5144);
															let v5189 = ((((v4103 * v5166) + (v4106 * v5167)) + (v4110 * v5168)) - v5188);
															let v5190 = ((((v4104 * v5166) + (v4108 * v5167)) + (v4111 * v5168)) - v5187);
															let v5191 = ((((v4105 * v5166) + (v4109 * v5167)) + (v4113 * v5168)) - v5186);
															let v5192 = ((((v4103 * v5169) + (v4106 * v5170)) + (v4110 * v5171)) - v5188);
															let v5193 = ((((v4104 * v5169) + (v4108 * v5170)) + (v4111 * v5171)) - v5187);
															let v5194 = ((((v4105 * v5169) + (v4109 * v5170)) + (v4113 * v5171)) - v5186);
															let v5195 = ((((v4103 * v5172) + (v4106 * v5173)) + (v4110 * v5174)) - v5188);
															let v5196 = ((((v4104 * v5172) + (v4108 * v5173)) + (v4111 * v5174)) - v5187);
															let v5197 = ((((v4105 * v5172) + (v4109 * v5173)) + (v4113 * v5174)) - v5186);
															let v5198 = (v4454 * 0.01f);
															var v5199 = v5191;
															var v5200 = v5190;
															var v5201 = v5189;
															if (i32(v4647) <= i32(4294967295u)) {
																let v5202 = (v5192 - v5189);
																let v5203 = (v5193 - v5190);
																let v5204 = (v5194 - v5191);
																let v5205 = inverseSqrt((((v5204 * v5204) + ((v5202 * v5202) + (v5203 * v5203))) + 1e-30f));
																let v5206 = (v5202 * v5205);
																let v5207 = (v5203 * v5205);
																let v5208 = (v5204 * v5205);
																v5199 = ((v5189 * v5207) - (v5190 * v5206));
																v5200 = ((v5191 * v5206) - (v5189 * v5208));
																v5201 = ((v5190 * v5208) - (v5191 * v5207));
															}
															var v5209 = 0u;
															if ((v4647 & 1073741824u) != 0u) {
																v5209 = u32((sqrt(((v5199 * v5199) + ((v5200 * v5200) + (v5201 * v5201)))) < v5198));
															}
															var v5210 = v5194;
															var v5211 = v5193;
															var v5212 = v5192;
															if (i32(v4648) <= i32(4294967295u)) {
																let v5213 = (v5195 - v5192);
																let v5214 = (v5196 - v5193);
																let v5215 = (v5197 - v5194);
																let v5216 = inverseSqrt((((v5215 * v5215) + ((v5213 * v5213) + (v5214 * v5214))) + 1e-30f));
																let v5217 = (v5213 * v5216);
																let v5218 = (v5214 * v5216);
																let v5219 = (v5215 * v5216);
																v5210 = ((v5192 * v5218) - (v5193 * v5217));
																v5211 = ((v5194 * v5217) - (v5192 * v5219));
																v5212 = ((v5193 * v5219) - (v5194 * v5218));
															}
															var v5220 = v5209;
															if ((v4648 & 1073741824u) != 0u) {
																v5220 = (v5209 | u32((sqrt(((v5210 * v5210) + ((v5211 * v5211) + (v5212 * v5212)))) < v5198)));
															}
															var v5221 = v5197;
															var v5222 = v5196;
															var v5223 = v5195;
															if (i32(v4649) <= i32(4294967295u)) {
																let v5224 = (v5189 - v5195);
																let v5225 = (v5190 - v5196);
																let v5226 = (v5191 - v5197);
																let v5227 = inverseSqrt((((v5226 * v5226) + ((v5224 * v5224) + (v5225 * v5225))) + 1e-30f));
																let v5228 = (v5224 * v5227);
																let v5229 = (v5225 * v5227);
																let v5230 = (v5226 * v5227);
																v5221 = ((v5195 * v5229) - (v5196 * v5228));
																v5222 = ((v5197 * v5228) - (v5195 * v5230));
																v5223 = ((v5196 * v5230) - (v5197 * v5229));
															}
															var v5231 = v5220;
															if ((v4649 & 1073741824u) != 0u) {
																v5231 = (v5220 | u32((sqrt(((v5221 * v5221) + ((v5222 * v5222) + (v5223 * v5223)))) < v5198)));
															}
															var v5232 = v4458;
															var v5233 = v4457;
															var v5234 = v4456;
															var v5235 = v4454;
															if (v5231 != 0u) {
																let v5236 = (v5192 - v5189);
																let v5237 = (v5193 - v5190);
																let v5238 = (v5194 - v5191);
																let v5239 = (v5195 - v5189);
																let v5240 = (v5196 - v5190);
																let v5241 = (v5197 - v5191);
																let v5242 = ((v5237 * v5241) - (v5238 * v5240));
																let v5243 = ((v5238 * v5239) - (v5236 * v5241));
																let v5244 = ((v5236 * v5240) - (v5237 * v5239));
																let v5245 = inverseSqrt((((v5244 * v5244) + ((v5242 * v5242) + (v5243 * v5243))) + 1e-30f));
																let v5246 = (v5242 * v5245);
																let v5247 = (v5243 * v5245);
																let v5248 = (v5244 * v5245);
																let v5249 = ((v5146 * v5248) + ((v5144 * v5246) + (v5145 * v5247)));
																let v5250 = (v5144 - (v5246 * v5249));
																let v5251 = (v5145 - (v5247 * v5249));
																let v5252 = (v5146 - (v5248 * v5249));
																let v5253 = (v5144 + (v5250 * 2f));
																let v5254 = (v5145 + (v5251 * 2f));
																let v5255 = (v5146 + (v5252 * 2f));
																let v5256 = (v5144 + (v5250 * 8f));
																let v5257 = (v5145 + (v5251 * 8f));
																let v5258 = (v5146 + (v5252 * 8f));
																let v5259 = inverseSqrt((((v5258 * v5258) + ((v5256 * v5256) + (v5257 * v5257))) + 1e-30f));
																v5232 = (v5259 * v5258);
																v5233 = (v5259 * v5257);
																v5234 = (v5259 * v5256);
																v5235 = sqrt(((v5255 * v5255) + ((v5253 * v5253) + (v5254 * v5254))));
															}
															v5130 = v5232;
															v5131 = v5233;
															v5132 = v5234;
															v5133 = v5235;
															v5134 = v5149;
															v5135 = v5151;
															v5136 = v5153;
															v5137 = v5155;
															v5138 = v5157;
															v5139 = v5159;
															v5140 = v5161;
															v5141 = v5163;
															v5142 = v5165;
															v5143 = false;
														}
														var v5260 = v5142;
														var v5261 = v5141;
														var v5262 = v5140;
														var v5263 = v5139;
														var v5264 = v5138;
														var v5265 = v5137;
														var v5266 = v5136;
														var v5267 = v5135;
														var v5268 = v5134;
														var v5269 = v5133;
														var v5270 = v5132;
														var v5271 = v5131;
														var v5272 = v5130;
														if v5143 {
															let v5273 = v5129.z + v4645;
															let v5274 = pool_[v5273 * 4u];
															let v5275 = pool_[v5273 * 4u + 1u];
															let v5276 = pool_[v5273 * 4u + 2u];
															let v5277 = pool_[v5273 * 4u + 4u];
															let v5278 = pool_[v5273 * 4u + 5u];
															let v5279 = pool_[v5273 * 4u + 6u];
															let v5280 = pool_[v5273 * 4u + 8u];
															let v5281 = pool_[v5273 * 4u + 9u];
															let v5282 = pool_[v5273 * 4u + 10u];
															v5260 = bitcast<f32>(v5282);
															v5261 = bitcast<f32>(v5281);
															v5262 = bitcast<f32>(v5280);
															v5263 = bitcast<f32>(v5279);
															v5264 = bitcast<f32>(v5278);
															v5265 = bitcast<f32>(v5277);
															v5266 = bitcast<f32>(v5276);
															v5267 = bitcast<f32>(v5275);
															v5268 = bitcast<f32>(v5274);
															v5269 = v4454;
															v5270 = v4456;
															v5271 = v4457;
															v5272 = v4458;
														}
														let v5283 = ((v4654 - v4454) + v5269);
														var v5284 = v5268;
														var v5285 = v5267;
														var v5286 = v5266;
														var v5287 = v5265;
														var v5288 = v5264;
														var v5289 = v5263;
														var v5290 = v5262;
														var v5291 = v5261;
														var v5292 = v5260;
														if v4154 {
															let v5293 = colliders_[v4088 + 2u];
															let v5294 = v5293.x + v4645;
															let v5295 = pool_[v5294 * 4u];
															let v5296 = pool_[v5294 * 4u + 1u];
															let v5297 = pool_[v5294 * 4u + 2u];
															let v5298 = pool_[v5294 * 4u + 4u];
															let v5299 = pool_[v5294 * 4u + 5u];
															let v5300 = pool_[v5294 * 4u + 6u];
															let v5301 = pool_[v5294 * 4u + 8u];
															let v5302 = pool_[v5294 * 4u + 9u];
															let v5303 = pool_[v5294 * 4u + 10u];
															v5284 = (v5268 - (v4136 * bitcast<f32>(v5295)));
															v5285 = (v5267 - (v4136 * bitcast<f32>(v5296)));
															v5286 = (v5266 - (v4136 * bitcast<f32>(v5297)));
															v5287 = (v5265 - (v4136 * bitcast<f32>(v5298)));
															v5288 = (v5264 - (v4136 * bitcast<f32>(v5299)));
															v5289 = (v5263 - (v4136 * bitcast<f32>(v5300)));
															v5290 = (v5262 - (v4136 * bitcast<f32>(v5301)));
															v5291 = (v5261 - (v4136 * bitcast<f32>(v5302)));
															v5292 = (v5260 - (v4136 * bitcast<f32>(v5303)));
														}
														let v5304 = (v5287 - v5284);
														let v5305 = (v5288 - v5285);
														let v5306 = (v5289 - v5286);
														let v5307 = (v5290 - v5287);
														let v5308 = (v5291 - v5288);
														let v5309 = (v5292 - v5289);
														let v5310 = (v5284 - v5290);
														let v5311 = (v5285 - v5291);
														let v5312 = (v5286 - v5292);
														let v5313 = (((v4103 * v5304) + (v4106 * v5305)) + (v4110 * v5306));
														let v5314 = (((v4104 * v5304) + (v4108 * v5305)) + (v4111 * v5306));
														let v5315 = (((v4105 * v5304) + (v4109 * v5305)) + (v4113 * v5306));
														let v5316 = inverseSqrt((((v5315 * v5315) + ((v5313 * v5313) + (v5314 * v5314))) + 1e-30f));
														let v5317 = (v5316 * v5313);
														let v5318 = (v5316 * v5314);
														let v5319 = (v5316 * v5315);
														var v5320 = v4456;
														var v5321 = v4457;
														var v5322 = v4458;
														if (abs(((v4458 * v5319) + ((v4456 * v5317) + (v4457 * v5318)))) < 0.001f) {
															v5320 = ((v4457 * v5319) - (v4458 * v5318));
															v5321 = ((v4458 * v5317) - (v4456 * v5319));
															v5322 = ((v4456 * v5318) - (v4457 * v5317));
														}
														let v5323 = (((v4103 * v5307) + (v4106 * v5308)) + (v4110 * v5309));
														let v5324 = (((v4104 * v5307) + (v4108 * v5308)) + (v4111 * v5309));
														let v5325 = (((v4105 * v5307) + (v4109 * v5308)) + (v4113 * v5309));
														let v5326 = inverseSqrt((((v5325 * v5325) + ((v5323 * v5323) + (v5324 * v5324))) + 1e-30f));
														let v5327 = (v5326 * v5323);
														let v5328 = (v5326 * v5324);
														let v5329 = (v5326 * v5325);
														var v5330 = v5320;
														var v5331 = v5321;
														var v5332 = v5322;
														if (abs(((v4458 * v5329) + ((v4456 * v5327) + (v4457 * v5328)))) < 0.001f) {
															v5330 = ((v4457 * v5329) - (v4458 * v5328));
															v5331 = ((v4458 * v5327) - (v4456 * v5329));
															v5332 = ((v4456 * v5328) - (v4457 * v5327));
														}
														let v5333 = (((v4103 * v5310) + (v4106 * v5311)) + (v4110 * v5312));
														let v5334 = (((v4104 * v5310) + (v4108 * v5311)) + (v4111 * v5312));
														let v5335 = (((v4105 * v5310) + (v4109 * v5311)) + (v4113 * v5312));
														let v5336 = inverseSqrt((((v5335 * v5335) + ((v5333 * v5333) + (v5334 * v5334))) + 1e-30f));
														let v5337 = (v5336 * v5333);
														let v5338 = (v5336 * v5334);
														let v5339 = (v5336 * v5335);
														var v5340 = v5330;
														var v5341 = v5331;
														var v5342 = v5332;
														if (abs(((v4458 * v5339) + ((v4456 * v5337) + (v4457 * v5338)))) < 0.001f) {
															v5340 = ((v4457 * v5339) - (v4458 * v5338));
															v5341 = ((v4458 * v5337) - (v4456 * v5339));
															v5342 = ((v4456 * v5338) - (v4457 * v5337));
														}
														let v5343 = inverseSqrt(max(v4454, 1e-09f));
														let v5344 = colliders_[v4088 + 25u];
														var v5345 = u32();
														var v5346 = f32();
														var v5347 = f32();
														var v5348 = f32();
														var v5349 = f32();
														var v5350 = f32();
														var v5351 = f32();
														var v5352 = f32();
														var v5353 = u32();
														var v5354 = v4080;
														var v5355 = v4081;
														var v5356 = v4082;
														var v5357 = v4083;
														var v5358 = v4084;
														var v5359 = v4085;
														var v5360 = v4855;
														if (!(bitcast<f32>(v5344.y) > 0f)) {
															let v5361 = (v5342 * v5343);
															let v5362 = (v5341 * v5343);
															let v5363 = (v5340 * v5343);
															let v5364 = colliders_[v4088 + 26u];
															let v5365 = (v137 * bitcast<f32>(v5364.y));
															let v5366 = (v137 * bitcast<f32>(v5364.z));
															let v5367 = (v137 * bitcast<f32>(v5364.w));
															let v5368 = select((v5367 * 1e+06f), v5367, v138);
															let v5369 = (v5283 + (v105 * min((((((v5365 + v5366) + v5368) * 0.7853982f) / (((v5365 * v5368) + ((v5365 * v5366) + (v5366 * v5368))) + 1e-20f)) * 0.03f), 0.1f)));
															let v5370 = (((v4092 * v5270) + (v4096 * v5271)) + (v4099 * v5272));
															let v5371 = (((v4093 * v5270) + (v4097 * v5271)) + (v4100 * v5272));
															let v5372 = (((v4095 * v5270) + (v4098 * v5271)) + (v4101 * v5272));
															let v5373 = ((v4099 * v5361) + ((v4092 * v5363) + (v4096 * v5362)));
															let v5374 = ((v4100 * v5361) + ((v4093 * v5363) + (v4097 * v5362)));
															let v5375 = ((v4101 * v5361) + ((v4095 * v5363) + (v4098 * v5362)));
															let v5376 = ((v4171 << 12u) | v4087);
															let v5377 = (v4080 == 0u);
															let v5378 = (!v5377);
															var v5379 = v4085;
															var v5380 = v4084;
															var v5381 = v4083;
															var v5382 = v4082;
															var v5383 = v4081;
															if (!select(v5377, true, v139)) {
																let v5384 = stack[71u];
																let v5385 = v26 + (v5384 & 4095u) * 27u;
																let v5386 = colliders_[v5385 + 24u];
																let v5387 = v26 + (v4087 & 4095u) * 27u;
																let v5388 = colliders_[v5387 + 24u];
																var v5389 = v4081;
																var v5390 = v4082;
																var v5391 = v4083;
																var v5392 = v4084;
																var v5393 = v4085;
																if (v5386.w != v5388.w) {
																	let v5394 = stack[67u];
																	let v5395 = bitcast<f32>(v5394);
																	var v5396 = u32();
																	var v5397 = f32();
																	var v5398 = f32();
																	var v5399 = f32();
																	var v5400 = f32();
																	var v5401 = true;
																	if (!(v5369 < v5395)) {
																		var v5402 = v4081;
																		var v5403 = v4082;
																		var v5404 = v4083;
																		var v5405 = v4084;
																		var v5406 = v4085;
																		if (v5369 < v4085) {
																			v5402 = v5376;
																			v5403 = v5372;
																			v5404 = v5371;
																			v5405 = v5370;
																			v5406 = v5369;
																		}
																		v5396 = v5402;
																		v5397 = v5403;
																		v5398 = v5404;
																		v5399 = v5405;
																		v5400 = v5406;
																		v5401 = false;
																	}
																	var v5407 = v5396;
																	var v5408 = v5397;
																	var v5409 = v5398;
																	var v5410 = v5399;
																	var v5411 = v5400;
																	if v5401 {
																		let v5412 = stack[64u];
																		let v5413 = stack[65u];
																		let v5414 = stack[66u];
																		v5407 = v5384;
																		v5408 = bitcast<f32>(v5414);
																		v5409 = bitcast<f32>(v5413);
																		v5410 = bitcast<f32>(v5412);
																		v5411 = v5395;
																	}
																	v5389 = v5407;
																	v5390 = v5408;
																	v5391 = v5409;
																	v5392 = v5410;
																	v5393 = v5411;
																}
																v5379 = v5393;
																v5380 = v5392;
																v5381 = v5391;
																v5382 = v5390;
																v5383 = v5389;
															}
															var v5415 = 0u;
															var v5416 = true;
															if v5378 {
																let v5417 = (!(((v5375 * v5375) + ((v5373 * v5373) + (v5374 * v5374))) == 0f));
																let v5418 = (v5370 * v5369);
																let v5419 = (v5371 * v5369);
																let v5420 = (v5372 * v5369);
																var v5421 = 0u;
																var v5422 = bool();
																var v5423 = u32();
																loop {
																	let v5424 = v5421;
																	let v5425 = v5424 * 2u;
																	let v5426 = stack[v5425 * 4u + 67u];
																	let v5427 = bitcast<f32>(v5426);
																	var v5428 = u32();
																	var v5429 = true;
																	var v5430 = v5424;
																	var v5431 = true;
																	if (v5427 <= v5369) {
																		let v5432 = stack[v5425 * 4u + 64u];
																		let v5433 = bitcast<f32>(v5432);
																		let v5434 = stack[v5425 * 4u + 65u];
																		let v5435 = bitcast<f32>(v5434);
																		let v5436 = stack[v5425 * 4u + 66u];
																		let v5437 = bitcast<f32>(v5436);
																		let v5438 = (((v5370 * v5433) + (v5371 * v5435)) + (v5372 * v5437));
																		let v5439 = (v5438 > 0.42f);
																		var v5440 = false;
																		var v5441 = (!v5439);
																		if v5439 {
																			v5440 = true;
																			v5441 = (!((v5369 - v5427) < (v5427 * (1f - v5438))));
																		}
																		var v5442 = true;
																		var v5443 = v5440;
																		if v5441 {
																			var v5444 = bool();
																			var v5445 = false;
																			var v5446 = true;
																			if v5417 {
																				var v5447 = bool();
																				var v5448 = false;
																				if (!(v5438 > 0.48f)) {
																					v5447 = ((v5427 - ((v5420 * v5437) + ((v5418 * v5433) + (v5419 * v5435)))) <= (abs(v5427) * 0.3f));
																					v5448 = true;
																				}
																				v5444 = v5447;
																				v5445 = v5448;
																				v5446 = false;
																			}
																			var v5449 = v5444;
																			var v5450 = v5445;
																			if v5446 {
																				v5449 = (v5438 > 0.95f);
																				v5450 = true;
																			}
																			var v5451 = v5446;
																			var v5452 = false;
																			if v5450 {
																				v5451 = false;
																				v5452 = (!v5449);
																			}
																			v5442 = v5451;
																			v5443 = v5452;
																		}
																		var v5453 = u32();
																		var v5454 = v5442;
																		var v5455 = true;
																		if v5443 {
																			let v5456 = (v5424 + 1u);
																			v5453 = v5456;
																			v5454 = true;
																			v5455 = (v5456 == v4080);
																		}
																		v5428 = v5453;
																		v5429 = v5454;
																		v5430 = v4080;
																		v5431 = v5455;
																	}
																	if v5431 {
																		v5422 = v5429;
																		v5423 = v5430;
																		break;
																	}
																	else {
																		v5421 = v5428;
																		continue;
																	}
																}
																v5415 = v5423;
																v5416 = v5422;
															}
															var v5457 = u32();
															var v5458 = f32();
															var v5459 = f32();
															var v5460 = f32();
															var v5461 = f32();
															var v5462 = f32();
															var v5463 = f32();
															var v5464 = f32();
															var v5465 = u32();
															var v5466 = v4080;
															var v5467 = v4855;
															if v5416 {
																var v5468 = v5415;
																var v5469 = v5376;
																var v5470 = v5375;
																var v5471 = v5374;
																var v5472 = v5373;
																var v5473 = v5369;
																var v5474 = v5372;
																var v5475 = v5371;
																var v5476 = v5370;
																if (v5415 < v4080) {
																	let v5477 = (abs(v5369) * 0.3f);
																	var v5478 = v5415;
																	var v5479 = v5415;
																	var v5480 = v5376;
																	var v5481 = v5375;
																	var v5482 = v5374;
																	var v5483 = v5373;
																	var v5484 = v5369;
																	var v5485 = v5372;
																	var v5486 = v5371;
																	var v5487 = v5370;
																	var v5488 = f32();
																	var v5489 = f32();
																	var v5490 = f32();
																	var v5491 = f32();
																	var v5492 = f32();
																	var v5493 = f32();
																	var v5494 = f32();
																	var v5495 = u32();
																	var v5496 = u32();
																	loop {
																		let v5497 = v5478;
																		let v5498 = v5479;
																		let v5499 = v5480;
																		let v5500 = v5481;
																		let v5501 = v5482;
																		let v5502 = v5483;
																		let v5503 = v5484;
																		let v5504 = v5485;
																		let v5505 = v5486;
																		let v5506 = v5487;
																		let v5507 = v5497 * 2u;
																		let v5508 = stack[v5507 * 4u + 64u];
																		let v5509 = bitcast<f32>(v5508);
																		let v5510 = stack[v5507 * 4u + 65u];
																		let v5511 = bitcast<f32>(v5510);
																		let v5512 = stack[v5507 * 4u + 66u];
																		let v5513 = bitcast<f32>(v5512);
																		let v5514 = stack[v5507 * 4u + 67u];
																		let v5515 = bitcast<f32>(v5514);
																		let v5516 = stack[v5507 * 4u + 68u];
																		let v5517 = bitcast<f32>(v5516);
																		let v5518 = stack[v5507 * 4u + 69u];
																		let v5519 = bitcast<f32>(v5518);
																		let v5520 = stack[v5507 * 4u + 70u];
																		let v5521 = bitcast<f32>(v5520);
																		let v5522 = stack[v5507 * 4u + 71u];
																		let v5523 = (((v5370 * v5509) + (v5371 * v5511)) + (v5372 * v5513));
																		let v5524 = (v5523 > 0.42f);
																		var v5525 = false;
																		var v5526 = (!v5524);
																		if v5524 {
																			v5525 = true;
																			v5526 = (!((v5515 - v5369) < (v5369 * (1f - v5523))));
																		}
																		var v5527 = v5525;
																		if v5526 {
																			var v5528 = bool();
																			var v5529 = false;
																			var v5530 = true;
																			if (!((((v5517 * v5517) + (v5519 * v5519)) + (v5521 * v5521)) == 0f)) {
																				var v5531 = bool();
																				var v5532 = false;
																				if (!(v5523 > 0.48f)) {
																					v5531 = ((v5369 - ((v5372 * (v5513 * v5515)) + ((v5370 * (v5509 * v5515)) + (v5371 * (v5511 * v5515))))) <= v5477);
																					v5532 = true;
																				}
																				v5528 = v5531;
																				v5529 = v5532;
																				v5530 = false;
																			}
																			var v5533 = v5528;
																			var v5534 = v5529;
																			if v5530 {
																				v5533 = (v5523 > 0.95f);
																				v5534 = true;
																			}
																			var v5535 = false;
																			if v5534 {
																				v5535 = (!v5533);
																			}
																			v5527 = v5535;
																		}
																		var v5536 = v5506;
																		var v5537 = v5505;
																		var v5538 = v5504;
																		var v5539 = v5503;
																		var v5540 = v5502;
																		var v5541 = v5501;
																		var v5542 = v5500;
																		var v5543 = v5499;
																		var v5544 = v5498;
																		if v5527 {
																			let v5545 = v5498 * 2u;
																			stack[v5545 * 4u + 64u] = bitcast<u32>(v5506);
																			stack[v5545 * 4u + 65u] = bitcast<u32>(v5505);
																			stack[v5545 * 4u + 66u] = bitcast<u32>(v5504);
																			stack[v5545 * 4u + 67u] = bitcast<u32>(v5503);
																			stack[v5545 * 4u + 68u] = bitcast<u32>(v5502);
																			stack[v5545 * 4u + 69u] = bitcast<u32>(v5501);
																			stack[v5545 * 4u + 70u] = bitcast<u32>(v5500);
																			stack[v5545 * 4u + 71u] = v5499;
																			v5536 = v5509;
																			v5537 = v5511;
																			v5538 = v5513;
																			v5539 = v5515;
																			v5540 = v5517;
																			v5541 = v5519;
																			v5542 = v5521;
																			v5543 = v5522;
																			v5544 = (v5498 + 1u);
																		}
																		let v5546 = (v5497 + 1u);
																		if (v5546 == v4080) {
																			v5488 = v5536;
																			v5489 = v5537;
																			v5490 = v5538;
																			v5491 = v5539;
																			v5492 = v5540;
																			v5493 = v5541;
																			v5494 = v5542;
																			v5495 = v5543;
																			v5496 = v5544;
																			break;
																		}
																		else {
																			v5478 = v5546;
																			v5479 = v5544;
																			v5480 = v5543;
																			v5481 = v5542;
																			v5482 = v5541;
																			v5483 = v5540;
																			v5484 = v5539;
																			v5485 = v5538;
																			v5486 = v5537;
																			v5487 = v5536;
																			continue;
																		}
																	}
																	v5468 = v5496;
																	v5469 = v5495;
																	v5470 = v5494;
																	v5471 = v5493;
																	v5472 = v5492;
																	v5473 = v5491;
																	v5474 = v5490;
																	v5475 = v5489;
																	v5476 = v5488;
																}
																v5457 = v5469;
																v5458 = v5470;
																v5459 = v5471;
																v5460 = v5472;
																v5461 = v5473;
																v5462 = v5474;
																v5463 = v5475;
																v5464 = v5476;
																v5465 = v5468;
																v5466 = v5468;
																v5467 = (v5468 < 4u);
															}
															v5345 = v5457;
															v5346 = v5458;
															v5347 = v5459;
															v5348 = v5460;
															v5349 = v5461;
															v5350 = v5462;
															v5351 = v5463;
															v5352 = v5464;
															v5353 = v5465;
															v5354 = v5466;
															v5355 = v5383;
															v5356 = v5382;
															v5357 = v5381;
															v5358 = v5380;
															v5359 = v5379;
															v5360 = v5467;
														}
														v5113 = v5345;
														v5114 = v5346;
														v5115 = v5347;
														v5116 = v5348;
														v5117 = v5349;
														v5118 = v5350;
														v5119 = v5351;
														v5120 = v5352;
														v5121 = v5353;
														v5122 = v5354;
														v5123 = v5355;
														v5124 = v5356;
														v5125 = v5357;
														v5126 = v5358;
														v5127 = v5359;
														v5128 = v5360;
													}
													v4628 = v5113;
													v4629 = v5114;
													v4630 = v5115;
													v4631 = v5116;
													v4632 = v5117;
													v4633 = v5118;
													v4634 = v5119;
													v4635 = v5120;
													v4636 = v5121;
													v4637 = v5122;
													v4638 = v5123;
													v4639 = v5124;
													v4640 = v5125;
													v4641 = v5126;
													v4642 = v5127;
													v4643 = v5128;
												}
												var v5547 = v4637;
												if v4643 {
													let v5548 = v4636 * 2u;
													stack[v5548 * 4u + 64u] = bitcast<u32>(v4635);
													stack[v5548 * 4u + 65u] = bitcast<u32>(v4634);
													stack[v5548 * 4u + 66u] = bitcast<u32>(v4633);
													stack[v5548 * 4u + 67u] = bitcast<u32>(v4632);
													stack[v5548 * 4u + 68u] = bitcast<u32>(v4631);
													stack[v5548 * 4u + 69u] = bitcast<u32>(v4630);
													stack[v5548 * 4u + 70u] = bitcast<u32>(v4629);
													stack[v5548 * 4u + 71u] = v4628;
													v5547 = (v4636 + 1u);
												}
												let v5549 = colliders_[v4088 + 3u];
												let v5550 = bitcast<f32>(v5549.z);
												let v5551 = max((v5550 * 2f), v142);
												let v5552 = ((!(v5550 > 0f)) | (!(v5551 < v3439)));
												let v5553 = select(v5551, v3439, v5552);
												var v5554 = v5547;
												var v5555 = v4638;
												var v5556 = v4639;
												var v5557 = v4640;
												var v5558 = v4641;
												var v5559 = v4642;
												if (!select((v4462 > (v4454 + v5553)), true, (v4454 >= v5553))) {
													let v5560 = select(0f, v143, (v3432 & v5552));
													let v5561 = (v5560 > 0f);
													var v5562 = false;
													if v5561 {
														let v5563 = colliders_[v4088];
														let v5564 = (v4171 * 3u);
														let v5565 = v5563.z + v5564;
														let v5566 = colliders_[v4088 + 5u];
														let v5567 = (((v4456 * bitcast<f32>(v5566.x)) + (v4457 * bitcast<f32>(v5566.y))) + (v4458 * bitcast<f32>(v5566.z)));
														let v5568 = colliders_[v4088 + 6u];
														let v5569 = (((v4456 * bitcast<f32>(v5566.w)) + (v4457 * bitcast<f32>(v5568.x))) + (v4458 * bitcast<f32>(v5568.y)));
														let v5570 = colliders_[v4088 + 7u];
														let v5571 = (((v4456 * bitcast<f32>(v5568.z)) + (v4457 * bitcast<f32>(v5568.w))) + (v4458 * bitcast<f32>(v5570.x)));
														let v5572 = pool_[v5565 * 4u];
														let v5573 = bitcast<f32>(v5572);
														let v5574 = pool_[v5565 * 4u + 1u];
														let v5575 = bitcast<f32>(v5574);
														let v5576 = pool_[v5565 * 4u + 2u];
														let v5577 = bitcast<f32>(v5576);
														let v5578 = pool_[v5565 * 4u + 4u];
														let v5579 = pool_[v5565 * 4u + 5u];
														let v5580 = pool_[v5565 * 4u + 6u];
														let v5581 = (bitcast<f32>(v5578) - v5573);
														let v5582 = (bitcast<f32>(v5579) - v5575);
														let v5583 = (bitcast<f32>(v5580) - v5577);
														let v5584 = pool_[v5565 * 4u + 8u];
														let v5585 = pool_[v5565 * 4u + 9u];
														let v5586 = pool_[v5565 * 4u + 10u];
														let v5587 = (bitcast<f32>(v5584) - v5573);
														let v5588 = (bitcast<f32>(v5585) - v5575);
														let v5589 = (bitcast<f32>(v5586) - v5577);
														let v5590 = (((v5571 * ((v5581 * v5588) - (v5582 * v5587))) + ((v5567 * ((v5582 * v5589) - (v5583 * v5588))) + (v5569 * ((v5583 * v5587) - (v5581 * v5589))))) < 0f);
														let v5591 = colliders_[v4088 + 1u];
														var v5592 = 0f;
														var v5593 = 0u;
														var v5594 = f32();
														loop {
															let v5595 = v5592;
															let v5596 = v5593;
															let v5597 = (v5596 + v5564);
															let v5598 = (v5596 + 1u);
															let v5599 = (v5598 == 3u);
															let v5600 = (select(v5598, 0u, v5599) + v5564);
															let v5601 = v5563.z + v5600;
															let v5602 = pool_[v5601 * 4u];
															let v5603 = pool_[v5601 * 4u + 1u];
															let v5604 = pool_[v5601 * 4u + 2u];
															let v5605 = v5563.z + v5597;
															let v5606 = pool_[v5605 * 4u];
															let v5607 = pool_[v5605 * 4u + 1u];
															let v5608 = pool_[v5605 * 4u + 2u];
															let v5609 = (bitcast<f32>(v5602) - bitcast<f32>(v5606));
															let v5610 = (bitcast<f32>(v5603) - bitcast<f32>(v5607));
															let v5611 = (bitcast<f32>(v5604) - bitcast<f32>(v5608));
															let v5612 = v5591.x * 4u + v5597;
															let v5613 = pool_[v5612];
															let v5614 = v5591.x * 4u + v5600;
															let v5615 = pool_[v5614];
															let v5616 = ((v5609 * f32(i32((u32(i32((v5613 << 22u)) >> 22u) - u32(i32((v5615 << 22u)) >> 22u))))) + (v5610 * f32(i32((u32(i32((v5613 << 12u)) >> 22u) - u32(i32((v5615 << 12u)) >> 22u))))));
															let v5617 = ((v5611 * f32(i32((u32(i32((v5613 << 2u)) >> 22u) - u32(i32((v5615 << 2u)) >> 22u))))) + v5616);
															let v5618 = max(v5595, (select(v5617, (-v5617), v5590) / (((((v5609 * v5609) + (v5610 * v5610)) + (v5611 * v5611)) * 512f) + 1e-36f)));
															if v5599 {
																v5594 = v5618;
																break;
															}
															else {
																v5592 = v5618;
																v5593 = v5598;
																continue;
															}
														}
														let v5619 = (v5594 / sqrt((((v5567 * v5567) + (v5569 * v5569)) + (v5571 * v5571))));
														let v5620 = select(0f, (-sqrt(v5619)), ((v105 * v5619) > 0.25f));
														let v5621 = (v4456 * v5620);
														let v5622 = (v4457 * v5620);
														let v5623 = (v4458 * v5620);
														v5562 = (!(((v5623 * v5623) + ((v5621 * v5621) + (v5622 * v5622))) > 0f));
													}
													let v5624 = (v5553 * v5553);
													let v5625 = select(0.3f, 0.050000012f, v5562);
													let v5626 = select(0.85f, 0.95f, v5562);
													let v5627 = (v5625 + (-1f));
													let v5628 = (v4454 * v5627);
													let v5629 = (abs(v4454) * v5625);
													let v5630 = (v4454 * v4456);
													let v5631 = (v4454 * v4457);
													let v5632 = (v4454 * v4458);
													let v5633 = v26 + (v4087 & 4095u) * 27u;
													var v5634 = v4458;
													var v5635 = v4457;
													var v5636 = v4456;
													var v5637 = v4454;
													var v5638 = v4458;
													var v5639 = v4457;
													var v5640 = v4456;
													var v5641 = v4454;
													var v5642 = 1u;
													var v5643 = v5547;
													var v5644 = v4638;
													var v5645 = v4639;
													var v5646 = v4640;
													var v5647 = v4641;
													var v5648 = v4642;
													var v5649 = f32();
													var v5650 = f32();
													var v5651 = f32();
													var v5652 = f32();
													var v5653 = u32();
													var v5654 = u32();
													loop {
														let v5655 = v5634;
														let v5656 = v5635;
														let v5657 = v5636;
														let v5658 = v5637;
														let v5659 = v5638;
														let v5660 = v5639;
														let v5661 = v5640;
														let v5662 = v5641;
														let v5663 = v5642;
														let v5664 = v5643;
														let v5665 = v5644;
														let v5666 = v5645;
														let v5667 = v5646;
														let v5668 = v5647;
														let v5669 = v5648;
														let v5670 = colliders_[v4088 + 5u];
														let v5671 = bitcast<f32>(v5670.x);
														let v5672 = bitcast<f32>(v5670.y);
														let v5673 = bitcast<f32>(v5670.z);
														let v5674 = bitcast<f32>(v5670.w);
														let v5675 = colliders_[v4088 + 6u];
														let v5676 = bitcast<f32>(v5675.x);
														let v5677 = bitcast<f32>(v5675.y);
														let v5678 = bitcast<f32>(v5675.z);
														let v5679 = bitcast<f32>(v5675.w);
														let v5680 = colliders_[v4088 + 7u];
														let v5681 = bitcast<f32>(v5680.x);
														let v5682 = bitcast<f32>(v5680.y);
														let v5683 = bitcast<f32>(v5680.z);
														let v5684 = bitcast<f32>(v5680.w);
														let v5685 = colliders_[v4088 + 8u];
														let v5686 = bitcast<f32>(v5685.x);
														let v5687 = bitcast<f32>(v5685.y);
														let v5688 = bitcast<f32>(v5685.z);
														let v5689 = bitcast<f32>(v5685.w);
														let v5690 = colliders_[v4088 + 9u];
														let v5691 = bitcast<f32>(v5690.x);
														let v5692 = bitcast<f32>(v5690.y);
														let v5693 = bitcast<f32>(v5690.z);
														let v5694 = bitcast<f32>(v5690.w);
														let v5695 = colliders_[v4088 + 10u];
														let v5696 = bitcast<f32>(v5695.x);
														let v5697 = colliders_[v4088 + 2u];
														let v5698 = (((v4456 * v5671) + (v4457 * v5672)) + (v4458 * v5673));
														let v5699 = (((v4456 * v5674) + (v4457 * v5676)) + (v4458 * v5677));
														let v5700 = (((v4456 * v5678) + (v4457 * v5679)) + (v4458 * v5681));
														let v5701 = (((v5661 * v5671) + (v5660 * v5672)) + (v5659 * v5673));
														let v5702 = (((v5661 * v5674) + (v5660 * v5676)) + (v5659 * v5677));
														let v5703 = (((v5661 * v5678) + (v5660 * v5679)) + (v5659 * v5681));
														let v5704 = (((v5657 * v5671) + (v5656 * v5672)) + (v5655 * v5673));
														let v5705 = (((v5657 * v5674) + (v5656 * v5676)) + (v5655 * v5677));
														let v5706 = (((v5657 * v5678) + (v5656 * v5679)) + (v5655 * v5681));
														let v5707 = select(0f, (bitcast<f32>(v5697.w) + 0f), (bitcast<f32>(v5697.z) > 0f));
														let v5708 = (((v4133 * v5682) + (v4134 * v5686)) + (v4135 * v5689));
														let v5709 = (((v4133 * v5683) + (v4134 * v5687)) + (v4135 * v5691));
														let v5710 = (((v4133 * v5684) + (v4134 * v5688)) + (v4135 * v5692));
														let v5711 = colliders_[v4088 + 3u];
														let v5712 = colliders_[v4088];
														let v5713 = v5712.x + (v5711.x * u32(min(max((bitcast<f32>(v5711.y) * v5707), 0f), 7f))) * 2u;
														let v5714 = pool_[v5713 * 4u];
														let v5715 = bitcast<f32>(v5714);
														let v5716 = pool_[v5713 * 4u + 1u];
														let v5717 = bitcast<f32>(v5716);
														let v5718 = pool_[v5713 * 4u + 2u];
														let v5719 = bitcast<f32>(v5718);
														let v5720 = pool_[v5713 * 4u + 3u];
														let v5721 = pool_[v5713 * 4u + 4u];
														let v5722 = bitcast<f32>(v5721);
														let v5723 = pool_[v5713 * 4u + 5u];
														let v5724 = bitcast<f32>(v5723);
														let v5725 = pool_[v5713 * 4u + 6u];
														let v5726 = bitcast<f32>(v5725);
														let v5727 = pool_[v5713 * 4u + 7u];
														let v5728 = (v5727 | (v5720 << 3u));
														let v5729 = (v5715 - v5708);
														let v5730 = (v5717 - v5709);
														let v5731 = (v5719 - v5710);
														let v5732 = (v5722 - v5708);
														let v5733 = (v5724 - v5709);
														let v5734 = (v5726 - v5710);
														var v5735 = 3e+38f;
														if (!(((max((v5698 * v5729), (v5698 * v5732)) + max((v5699 * v5730), (v5699 * v5733))) + max((v5700 * v5731), (v5700 * v5734))) <= v5628)) {
															let v5736 = (v5663 > 1u);
															var v5737 = (!v5736);
															if v5736 {
																v5737 = (!(((max((v5701 * v5729), (v5701 * v5732)) + max((v5702 * v5730), (v5702 * v5733))) + max((v5703 * v5731), (v5703 * v5734))) <= (v5627 * v5662)));
															}
															var v5738 = 3e+38f;
															if v5737 {
																let v5739 = (v5663 > 2u);
																var v5740 = (!v5739);
																if v5739 {
																	v5740 = (!(((max((v5704 * v5729), (v5704 * v5732)) + max((v5705 * v5730), (v5705 * v5733))) + max((v5706 * v5731), (v5706 * v5734))) <= (v5627 * v5658)));
																}
																var v5741 = 3e+38f;
																if v5740 {
																	let v5742 = (v5693 * max(max(v5729, ((v5708 - v5722) + 0f)), 0f));
																	let v5743 = (v5694 * max(max(v5730, ((v5709 - v5724) + 0f)), 0f));
																	let v5744 = (v5696 * max(max(v5731, ((v5710 - v5726) + 0f)), 0f));
																	v5741 = (((v5742 * v5742) + (v5743 * v5743)) + (v5744 * v5744));
																}
																v5738 = v5741;
															}
															v5735 = v5738;
														}
														let v5745 = (!(v5707 == 0f));
														let v5746 = (!((((v5678 * ((v5672 * v5677) - (v5673 * v5676))) + (((v5673 * v5674) - (v5671 * v5677)) * v5679)) + (((v5671 * v5676) - (v5672 * v5674)) * v5681)) > 0f));
														let v5747 = (v5663 > 1u);
														let v5748 = (!v5747);
														let v5749 = (v5627 * v5662);
														let v5750 = (v5663 > 2u);
														let v5751 = (!v5750);
														let v5752 = (v5627 * v5658);
														let v5753 = (v5625 * abs(v5662));
														let v5754 = (v5625 * abs(v5658));
														let v5755 = (v5661 * v5662);
														let v5756 = (v5660 * v5662);
														let v5757 = (v5659 * v5662);
														let v5758 = (v5657 * v5658);
														let v5759 = (v5656 * v5658);
														let v5760 = (v5655 * v5658);
														var v5761 = false;
														var v5762 = 0u;
														var v5763 = false;
														var v5764 = 0f;
														var v5765 = 0f;
														var v5766 = 0f;
														var v5767 = v5624;
														var v5768 = false;
														var v5769 = v5735;
														var v5770 = v5728;
														var v5771 = 3e+38f;
														var v5772 = 0u;
														var v5773 = bool();
														var v5774 = u32();
														var v5775 = bool();
														var v5776 = f32();
														var v5777 = f32();
														var v5778 = f32();
														var v5779 = f32();
														var v5780 = bool();
														var v5781 = f32();
														var v5782 = bool();
														loop {
															let v5783 = v5761;
															let v5784 = v5762;
															let v5785 = v5763;
															let v5786 = v5764;
															let v5787 = v5765;
															let v5788 = v5766;
															let v5789 = v5767;
															let v5790 = v5768;
															let v5791 = v5769;
															let v5792 = v5770;
															let v5793 = v5771;
															let v5794 = v5772;
															let v5795 = (v5791 < v5789);
															let v5796 = (v5792 & 7u);
															var v5797 = v5791;
															var v5798 = v5792;
															var v5799 = v5793;
															var v5800 = v5794;
															var v5801 = v5795;
															var v5802 = v5796;
															if (v5795 & (v5796 == 0u)) {
																var v5803 = v5794;
																var v5804 = v5793;
																var v5805 = v5792;
																var v5806 = f32();
																var v5807 = u32();
																var v5808 = bool();
																var v5809 = u32();
																var v5810 = u32();
																var v5811 = f32();
																loop {
																	let v5812 = v5803;
																	let v5813 = v5804;
																	let v5814 = v5805;
																	let v5815 = v5713 + (v5814 >> 3u) * 2u;
																	let v5816 = pool_[v5815 * 4u];
																	let v5817 = pool_[v5815 * 4u + 1u];
																	let v5818 = pool_[v5815 * 4u + 2u];
																	let v5819 = pool_[v5815 * 4u + 3u];
																	let v5820 = pool_[v5815 * 4u + 4u];
																	let v5821 = bitcast<f32>(v5820);
																	let v5822 = pool_[v5815 * 4u + 5u];
																	let v5823 = bitcast<f32>(v5822);
																	let v5824 = pool_[v5815 * 4u + 6u];
																	let v5825 = bitcast<f32>(v5824);
																	let v5826 = pool_[v5815 * 4u + 7u];
																	let v5827 = (v5826 | (v5819 << 3u));
																	let v5828 = (bitcast<f32>(v5816) - v5708);
																	let v5829 = (bitcast<f32>(v5817) - v5709);
																	let v5830 = (bitcast<f32>(v5818) - v5710);
																	let v5831 = (v5821 - v5708);
																	let v5832 = (v5823 - v5709);
																	let v5833 = (v5825 - v5710);
																	var v5834 = 3e+38f;
																	if (!(((max((v5698 * v5828), (v5698 * v5831)) + max((v5699 * v5829), (v5699 * v5832))) + max((v5700 * v5830), (v5700 * v5833))) <= v5628)) {
																		var v5835 = v5748;
																		if v5747 {
																			v5835 = (!(((max((v5701 * v5828), (v5701 * v5831)) + max((v5702 * v5829), (v5702 * v5832))) + max((v5703 * v5830), (v5703 * v5833))) <= v5749));
																		}
																		var v5836 = 3e+38f;
																		if v5835 {
																			var v5837 = v5751;
																			if v5750 {
																				v5837 = (!(((max((v5704 * v5828), (v5704 * v5831)) + max((v5705 * v5829), (v5705 * v5832))) + max((v5706 * v5830), (v5706 * v5833))) <= v5752));
																			}
																			var v5838 = 3e+38f;
																			if v5837 {
																				let v5839 = (v5693 * max(max(v5828, ((v5708 - v5821) + 0f)), 0f));
																				let v5840 = (v5694 * max(max(v5829, ((v5709 - v5823) + 0f)), 0f));
																				let v5841 = (v5696 * max(max(v5830, ((v5710 - v5825) + 0f)), 0f));
																				v5838 = (((v5839 * v5839) + (v5840 * v5840)) + (v5841 * v5841));
																			}
																			v5836 = v5838;
																		}
																		v5834 = v5836;
																	}
																	let v5842 = pool_[v5815 * 4u + 8u];
																	let v5843 = pool_[v5815 * 4u + 9u];
																	let v5844 = pool_[v5815 * 4u + 10u];
																	let v5845 = pool_[v5815 * 4u + 11u];
																	let v5846 = pool_[v5815 * 4u + 12u];
																	let v5847 = bitcast<f32>(v5846);
																	let v5848 = pool_[v5815 * 4u + 13u];
																	let v5849 = bitcast<f32>(v5848);
																	let v5850 = pool_[v5815 * 4u + 14u];
																	let v5851 = bitcast<f32>(v5850);
																	let v5852 = pool_[v5815 * 4u + 15u];
																	let v5853 = (v5852 | (v5845 << 3u));
																	let v5854 = (bitcast<f32>(v5842) - v5708);
																	let v5855 = (bitcast<f32>(v5843) - v5709);
																	let v5856 = (bitcast<f32>(v5844) - v5710);
																	let v5857 = (v5847 - v5708);
																	let v5858 = (v5849 - v5709);
																	let v5859 = (v5851 - v5710);
																	var v5860 = 3e+38f;
																	if (!(((max((v5698 * v5854), (v5698 * v5857)) + max((v5699 * v5855), (v5699 * v5858))) + max((v5700 * v5856), (v5700 * v5859))) <= v5628)) {
																		var v5861 = v5748;
																		if v5747 {
																			v5861 = (!(((max((v5701 * v5854), (v5701 * v5857)) + max((v5702 * v5855), (v5702 * v5858))) + max((v5703 * v5856), (v5703 * v5859))) <= v5749));
																		}
																		var v5862 = 3e+38f;
																		if v5861 {
																			var v5863 = v5751;
																			if v5750 {
																				v5863 = (!(((max((v5704 * v5854), (v5704 * v5857)) + max((v5705 * v5855), (v5705 * v5858))) + max((v5706 * v5856), (v5706 * v5859))) <= v5752));
																			}
																			var v5864 = 3e+38f;
																			if v5863 {
																				let v5865 = (v5693 * max(max(v5854, ((v5708 - v5847) + 0f)), 0f));
																				let v5866 = (v5694 * max(max(v5855, ((v5709 - v5849) + 0f)), 0f));
																				let v5867 = (v5696 * max(max(v5856, ((v5710 - v5851) + 0f)), 0f));
																				v5864 = (((v5865 * v5865) + (v5866 * v5866)) + (v5867 * v5867));
																			}
																			v5862 = v5864;
																		}
																		v5860 = v5862;
																	}
																	let v5868 = (v5834 <= v5860);
																	let v5869 = select(v5834, v5860, v5868);
																	let v5870 = select(v5853, v5827, v5868);
																	let v5871 = select(v5860, v5834, v5868);
																	var v5872 = f32();
																	var v5873 = true;
																	if (!(v5869 < v5789)) {
																		v5872 = min(v5869, v5813);
																		v5873 = false;
																	}
																	var v5874 = v5872;
																	var v5875 = v5812;
																	if v5873 {
																		stack[v5812 * 2u] = select(v5827, v5853, v5868);
																		stack[v5812 * 2u + 1u] = bitcast<u32>(v5869);
																		v5874 = v5813;
																		v5875 = (v5812 + 1u);
																	}
																	let v5876 = (v5871 < v5789);
																	let v5877 = (v5870 & 7u);
																	if (!(v5876 & (v5877 == 0u))) {
																		v5806 = v5874;
																		v5807 = v5875;
																		v5808 = v5876;
																		v5809 = v5877;
																		v5810 = v5870;
																		v5811 = v5871;
																		break;
																	}
																	else {
																		v5803 = v5875;
																		v5804 = v5874;
																		v5805 = v5870;
																		continue;
																	}
																}
																v5797 = v5811;
																v5798 = v5810;
																v5799 = v5806;
																v5800 = v5807;
																v5801 = v5808;
																v5802 = v5809;
															}
															var v5878 = f32();
															var v5879 = true;
															if (!v5801) {
																v5878 = min(v5797, v5799);
																v5879 = false;
															}
															var v5880 = v5783;
															var v5881 = v5784;
															var v5882 = v5785;
															var v5883 = v5786;
															var v5884 = v5787;
															var v5885 = v5788;
															var v5886 = v5789;
															var v5887 = v5790;
															var v5888 = v5878;
															if v5879 {
																var v5889 = v5790;
																var v5890 = v5789;
																var v5891 = v5788;
																var v5892 = v5787;
																var v5893 = v5786;
																var v5894 = v5785;
																var v5895 = v5784;
																var v5896 = v5783;
																if (v5802 != 0u) {
																	let v5897 = (v5798 >> 3u);
																	let v5898 = colliders_[v4088];
																	var v5899 = 0u;
																	var v5900 = v5789;
																	var v5901 = v5788;
																	var v5902 = v5787;
																	var v5903 = v5786;
																	var v5904 = v5785;
																	var v5905 = v5784;
																	var v5906 = v5783;
																	var v5907 = bool();
																	var v5908 = u32();
																	var v5909 = bool();
																	var v5910 = f32();
																	var v5911 = f32();
																	var v5912 = f32();
																	var v5913 = f32();
																	loop {
																		let v5914 = v5899;
																		let v5915 = v5900;
																		let v5916 = v5901;
																		let v5917 = v5902;
																		let v5918 = v5903;
																		let v5919 = v5904;
																		let v5920 = v5905;
																		let v5921 = v5906;
																		let v5922 = (v5914 + v5897);
																		let v5923 = (v5922 * 3u);
																		let v5924 = v5898.z + v5923;
																		let v5925 = pool_[v5924 * 4u];
																		let v5926 = bitcast<f32>(v5925);
																		let v5927 = pool_[v5924 * 4u + 1u];
																		let v5928 = bitcast<f32>(v5927);
																		let v5929 = pool_[v5924 * 4u + 2u];
																		let v5930 = bitcast<f32>(v5929);
																		let v5931 = pool_[v5924 * 4u + 4u];
																		let v5932 = bitcast<f32>(v5931);
																		let v5933 = pool_[v5924 * 4u + 5u];
																		let v5934 = bitcast<f32>(v5933);
																		let v5935 = pool_[v5924 * 4u + 6u];
																		let v5936 = bitcast<f32>(v5935);
																		let v5937 = pool_[v5924 * 4u + 8u];
																		let v5938 = bitcast<f32>(v5937);
																		let v5939 = pool_[v5924 * 4u + 9u];
																		let v5940 = bitcast<f32>(v5939);
																		let v5941 = pool_[v5924 * 4u + 10u];
																		let v5942 = bitcast<f32>(v5941);
																		var v5943 = v5926;
																		var v5944 = v5928;
																		var v5945 = v5930;
																		var v5946 = v5932;
																		var v5947 = v5934;
																		var v5948 = v5936;
																		var v5949 = v5938;
																		var v5950 = v5940;
																		var v5951 = v5942;
																		if v5745 {
																			let v5952 = colliders_[v4088 + 2u];
																			let v5953 = v5952.x + v5923;
																			let v5954 = pool_[v5953 * 4u];
																			let v5955 = pool_[v5953 * 4u + 1u];
																			let v5956 = pool_[v5953 * 4u + 2u];
																			let v5957 = pool_[v5953 * 4u + 4u];
																			let v5958 = pool_[v5953 * 4u + 5u];
																			let v5959 = pool_[v5953 * 4u + 6u];
																			let v5960 = pool_[v5953 * 4u + 8u];
																			let v5961 = pool_[v5953 * 4u + 9u];
																			let v5962 = pool_[v5953 * 4u + 10u];
																			v5943 = (v5926 - (v5707 * bitcast<f32>(v5954)));
																			v5944 = (v5928 - (v5707 * bitcast<f32>(v5955)));
																			v5945 = (v5930 - (v5707 * bitcast<f32>(v5956)));
																			v5946 = (v5932 - (v5707 * bitcast<f32>(v5957)));
																			v5947 = (v5934 - (v5707 * bitcast<f32>(v5958)));
																			v5948 = (v5936 - (v5707 * bitcast<f32>(v5959)));
																			v5949 = (v5938 - (v5707 * bitcast<f32>(v5960)));
																			v5950 = (v5940 - (v5707 * bitcast<f32>(v5961)));
																			v5951 = (v5942 - (v5707 * bitcast<f32>(v5962)));
																		}
																		let v5963 = (v5943 - v5708);
																		let v5964 = (v5944 - v5709);
																		let v5965 = (v5945 - v5710);
																		let v5966 = (v5946 - v5708);
																		let v5967 = (v5947 - v5709);
																		let v5968 = (v5948 - v5710);
																		let v5969 = (v5949 - v5708);
																		let v5970 = (v5950 - v5709);
																		let v5971 = (v5951 - v5710);
																		let v5972 = max(max((((v5698 * v5963) + (v5699 * v5964)) + (v5700 * v5965)), (((v5698 * v5966) + (v5699 * v5967)) + (v5700 * v5968))), (((v5698 * v5969) + (v5699 * v5970)) + (v5700 * v5971)));
																		var v5973 = v5921;
																		var v5974 = v5920;
																		var v5975 = v5919;
																		var v5976 = v5918;
																		var v5977 = v5917;
																		var v5978 = v5916;
																		var v5979 = v5915;
																		if (!(v5972 <= v5628)) {
																			var v5980 = v5748;
																			if v5747 {
																				let v5981 = max(max((((v5701 * v5963) + (v5702 * v5964)) + (v5703 * v5965)), (((v5701 * v5966) + (v5702 * v5967)) + (v5703 * v5968))), (((v5701 * v5969) + (v5702 * v5970)) + (v5703 * v5971)));
																				v5980 = (!(v5981 <= v5749));
																			}
																			var v5982 = v5915;
																			var v5983 = v5916;
																			var v5984 = v5917;
																			var v5985 = v5918;
																			var v5986 = v5919;
																			var v5987 = v5920;
																			var v5988 = v5921;
																			if v5980 {
																				var v5989 = v5751;
																				if v5750 {
																					let v5990 = max(max((((v5704 * v5963) + (v5705 * v5964)) + (v5706 * v5965)), (((v5704 * v5966) + (v5705 * v5967)) + (v5706 * v5968))), (((v5704 * v5969) + (v5705 * v5970)) + (v5706 * v5971)));
																					v5989 = (!(v5990 <= v5752));
																				}
																				var v5991 = v5915;
																				var v5992 = v5916;
																				var v5993 = v5917;
																				var v5994 = v5918;
																				var v5995 = v5919;
																				var v5996 = v5920;
																				var v5997 = v5921;
																				if v5989 {
																					let v5998 = (v5693 * max(max(min(min(v5963, v5966), v5969), (0f - max(max(v5963, v5966), v5969))), 0f));
																					let v5999 = (v5694 * max(max(min(min(v5964, v5967), v5970), (0f - max(max(v5964, v5967), v5970))), 0f));
																					let v6000 = (v5696 * max(max(min(min(v5965, v5968), v5971), (0f - max(max(v5965, v5968), v5971))), 0f));
																					var v6001 = v5915;
																					var v6002 = v5916;
																					var v6003 = v5917;
																					var v6004 = v5918;
																					var v6005 = v5919;
																					var v6006 = v5920;
																					var v6007 = v5921;
																					if (!((((v5998 * v5998) + (v5999 * v5999)) + (v6000 * v6000)) >= v5915)) {
																						let v6008 = (((v5671 * v5963) + (v5674 * v5964)) + (v5678 * v5965));
																						let v6009 = (((v5672 * v5963) + (v5676 * v5964)) + (v5679 * v5965));
																						let v6010 = (((v5673 * v5963) + (v5677 * v5964)) + (v5681 * v5965));
																						let v6011 = (((v5671 * v5966) + (v5674 * v5967)) + (v5678 * v5968));
																						let v6012 = (((v5672 * v5966) + (v5676 * v5967)) + (v5679 * v5968));
																						let v6013 = (((v5673 * v5966) + (v5677 * v5967)) + (v5681 * v5968));
																						let v6014 = (((v5671 * v5969) + (v5674 * v5970)) + (v5678 * v5971));
																						let v6015 = (((v5672 * v5969) + (v5676 * v5970)) + (v5679 * v5971));
																						let v6016 = (((v5673 * v5969) + (v5677 * v5970)) + (v5681 * v5971));
																						let v6017 = (v6011 - v6008);
																						let v6018 = (v6012 - v6009);
																						let v6019 = (v6013 - v6010);
																						let v6020 = (v6014 - v6011);
																						let v6021 = (v6015 - v6012);
																						let v6022 = (v6016 - v6013);
																						let v6023 = (v6008 - v6014);
																						let v6024 = (v6009 - v6015);
																						let v6025 = (v6010 - v6016);
																						let v6026 = ((v6018 * v6022) - (v6019 * v6021));
																						let v6027 = ((v6019 * v6020) - (v6017 * v6022));
																						let v6028 = ((v6017 * v6021) - (v6018 * v6020));
																						let v6029 = inverseSqrt((((v6028 * v6028) + ((v6026 * v6026) + (v6027 * v6027))) + 1e-30f));
																						let v6030 = (v6026 * v6029);
																						let v6031 = (v6027 * v6029);
																						let v6032 = (v6028 * v6029);
																						let v6033 = ((v6010 * v6032) + ((v6008 * v6030) + (v6009 * v6031)));
																						let v6034 = (-v6033);
																						var v6035 = v5915;
																						var v6036 = v5916;
																						var v6037 = v5917;
																						var v6038 = v5918;
																						var v6039 = v5919;
																						var v6040 = v5920;
																						var v6041 = v5921;
																						if (!((v6033 * v6033) >= v5915)) {
																							let v6042 = ((((((v6008 * v6018) - (v6009 * v6017)) * v6032) + ((((v6009 * v6019) - (v6010 * v6018)) * v6030) + (((v6010 * v6017) - (v6008 * v6019)) * v6031))) > 0f) & (((((v6011 * v6021) - (v6012 * v6020)) * v6032) + ((((v6012 * v6022) - (v6013 * v6021)) * v6030) + (((v6013 * v6020) - (v6011 * v6022)) * v6031))) > 0f));
																							let v6043 = ((((((v6014 * v6024) - (v6015 * v6023)) * v6032) + ((((v6015 * v6025) - (v6016 * v6024)) * v6030) + (((v6016 * v6023) - (v6014 * v6025)) * v6031))) > 0f) & v6042);
																							var v6044 = f32();
																							var v6045 = f32();
																							var v6046 = f32();
																							var v6047 = false;
																							var v6048 = true;
																							if (!v6043) {
																								let v6049 = min(max(((-((v6010 * v6019) + ((v6008 * v6017) + (v6009 * v6018)))) / (((v6019 * v6019) + ((v6017 * v6017) + (v6018 * v6018))) + 1e-36f)), 0f), 1f);
																								let v6050 = (v6008 + (v6017 * v6049));
																								let v6051 = (v6009 + (v6018 * v6049));
																								let v6052 = (v6010 + (v6019 * v6049));
																								let v6053 = min(max(((-((v6013 * v6022) + ((v6011 * v6020) + (v6012 * v6021)))) / (((v6022 * v6022) + ((v6020 * v6020) + (v6021 * v6021))) + 1e-36f)), 0f), 1f);
																								let v6054 = (v6011 + (v6020 * v6053));
																								let v6055 = (v6012 + (v6021 * v6053));
																								let v6056 = (v6013 + (v6022 * v6053));
																								let v6057 = (((v6052 * v6052) + ((v6050 * v6050) + (v6051 * v6051))) < ((v6056 * v6056) + ((v6054 * v6054) + (v6055 * v6055))));
																								let v6058 = select(v6054, v6050, v6057);
																								let v6059 = select(v6055, v6051, v6057);
																								let v6060 = select(v6056, v6052, v6057);
																								let v6061 = min(max(((-((v6016 * v6025) + ((v6014 * v6023) + (v6015 * v6024)))) / (((v6025 * v6025) + ((v6023 * v6023) + (v6024 * v6024))) + 1e-36f)), 0f), 1f);
																								let v6062 = (v6014 + (v6023 * v6061));
																								let v6063 = (v6015 + (v6024 * v6061));
																								let v6064 = (v6016 + (v6025 * v6061));
																								let v6065 = (((v6060 * v6060) + ((v6058 * v6058) + (v6059 * v6059))) < ((v6064 * v6064) + ((v6062 * v6062) + (v6063 * v6063))));
																								let v6066 = select(v6062, v6058, v6065);
																								let v6067 = select(v6063, v6059, v6065);
																								let v6068 = select(v6064, v6060, v6065);
																								v6044 = (-v6068);
																								v6045 = (-v6067);
																								v6046 = (-v6066);
																								v6047 = (((v6068 * v6068) + ((v6066 * v6066) + (v6067 * v6067))) < v5915);
																								v6048 = false;
																							}
																							var v6069 = v6044;
																							var v6070 = v6045;
																							var v6071 = v6046;
																							var v6072 = v6047;
																							if v6048 {
																								v6069 = (v6032 * v6034);
																								v6070 = (v6031 * v6034);
																								v6071 = (v6030 * v6034);
																								v6072 = true;
																							}
																							var v6073 = v5915;
																							var v6074 = v5916;
																							var v6075 = v5917;
																							var v6076 = v5918;
																							var v6077 = v5919;
																							var v6078 = v5920;
																							var v6079 = v5921;
																							if v6072 {
																								var v6080 = v5915;
																								var v6081 = v5916;
																								var v6082 = v5917;
																								var v6083 = v5918;
																								var v6084 = v5919;
																								var v6085 = v5920;
																								var v6086 = v5921;
																								if (!((v4454 - (((v4456 * v6071) + (v4457 * v6070)) + (v4458 * v6069))) <= v5629)) {
																									var v6087 = v5748;
																									if v5747 {
																										v6087 = (!((v5662 - (((v5661 * v6071) + (v5660 * v6070)) + (v5659 * v6069))) <= v5753));
																									}
																									var v6088 = v5915;
																									var v6089 = v5916;
																									var v6090 = v5917;
																									var v6091 = v5918;
																									var v6092 = v5919;
																									var v6093 = v5920;
																									var v6094 = v5921;
																									if v6087 {
																										var v6095 = v5751;
																										if v5750 {
																											v6095 = (!((v5658 - (((v5657 * v6071) + (v5656 * v6070)) + (v5655 * v6069))) <= v5754));
																										}
																										var v6096 = v5915;
																										var v6097 = v5916;
																										var v6098 = v5917;
																										var v6099 = v5918;
																										var v6100 = v5919;
																										var v6101 = v5920;
																										var v6102 = v5921;
																										if v6095 {
																											let v6103 = (((v6030 * v6071) + (v6031 * v6070)) + (v6032 * v6069));
																											var v6104 = 0f;
																											if v5561 {
																												let v6105 = (v5746 != (v6103 > 0f));
																												let v6106 = colliders_[v4088 + 1u];
																												var v6107 = 0f;
																												var v6108 = 0u;
																												var v6109 = f32();
																												loop {
																													let v6110 = v6107;
																													let v6111 = v6108;
																													let v6112 = (v6111 + v5923);
																													let v6113 = (v6111 + 1u);
																													let v6114 = (v6113 == 3u);
																													let v6115 = (select(v6113, 0u, v6114) + v5923);
																													let v6116 = v5898.z + v6115;
																													let v6117 = pool_[v6116 * 4u];
																													let v6118 = pool_[v6116 * 4u + 1u];
																													let v6119 = pool_[v6116 * 4u + 2u];
																													let v6120 = v5898.z + v6112;
																													let v6121 = pool_[v6120 * 4u];
																													let v6122 = pool_[v6120 * 4u + 1u];
																													let v6123 = pool_[v6120 * 4u + 2u];
																													let v6124 = (bitcast<f32>(v6117) - bitcast<f32>(v6121));
																													let v6125 = (bitcast<f32>(v6118) - bitcast<f32>(v6122));
																													let v6126 = (bitcast<f32>(v6119) - bitcast<f32>(v6123));
																													let v6127 = v6106.x * 4u + v6112;
																													let v6128 = pool_[v6127];
																													let v6129 = v6106.x * 4u + v6115;
																													let v6130 = pool_[v6129];
																													let v6131 = ((v6124 * f32(i32((u32(i32((v6128 << 22u)) >> 22u) - u32(i32((v6130 << 22u)) >> 22u))))) + (v6125 * f32(i32((u32(i32((v6128 << 12u)) >> 22u) - u32(i32((v6130 << 12u)) >> 22u))))));
																													let v6132 = ((v6126 * f32(i32((u32(i32((v6128 << 2u)) >> 22u) - u32(i32((v6130 << 2u)) >> 22u))))) + v6131);
																													let v6133 = max(v6110, (select((-v6132), v6132, v6105) / (((((v6124 * v6124) + (v6125 * v6125)) + (v6126 * v6126)) * 512f) + 1e-36f)));
																													if v6114 {
																														v6109 = v6133;
																														break;
																													}
																													else {
																														v6107 = v6133;
																														v6108 = v6113;
																														continue;
																													}
																												}
																												v6104 = v6109;
																											}
																											let v6134 = ((v5673 * v6032) + ((v5671 * v6030) + (v5672 * v6031)));
																											let v6135 = ((v5677 * v6032) + ((v5674 * v6030) + (v5676 * v6031)));
																											let v6136 = ((v5681 * v6032) + ((v5678 * v6030) + (v5679 * v6031)));
																											let v6137 = (v6103 < 0f);
																											let v6138 = abs(v6103);
																											let v6139 = select(0f, (v6104 * 2f), (!(v6104 <= (v5560 * sqrt(((v6136 * v6136) + ((v6134 * v6134) + (v6135 * v6135))))))));
																											let v6140 = ((v4458 * v6032) + ((v4456 * v6030) + (v4457 * v6031)));
																											let v6141 = select(v6140, (-v6140), v6137);
																											var v6142 = v5915;
																											var v6143 = v5916;
																											var v6144 = v5917;
																											var v6145 = v5918;
																											var v6146 = v5919;
																											var v6147 = v5920;
																											var v6148 = v5921;
																											if select((!(v6138 >= v4454)), true, (!(v6141 > v5626))) {
																												let v6149 = (v5630 - v6071);
																												let v6150 = (v5631 - v6070);
																												let v6151 = (v5632 - v6069);
																												let v6152 = ((((v5684 * v6149) + (v5688 * v6150)) + (v5692 * v6151)) * v6139);
																												let v6153 = ((((v5683 * v6149) + (v5687 * v6150)) + (v5691 * v6151)) * v6139);
																												let v6154 = ((((v5682 * v6149) + (v5686 * v6150)) + (v5689 * v6151)) * v6139);
																												var v6155 = v5915;
																												var v6156 = v5916;
																												var v6157 = v5917;
																												var v6158 = v5918;
																												var v6159 = v5919;
																												var v6160 = v5920;
																												var v6161 = v5921;
																												if (!((2f - (v6141 * 2f)) < ((v6152 * v6152) + ((v6154 * v6154) + (v6153 * v6153))))) {
																													var v6162 = true;
																													if v5747 {
																														let v6163 = ((v5659 * v6032) + ((v5661 * v6030) + (v5660 * v6031)));
																														let v6164 = select(v6163, (-v6163), v6137);
																														var v6165 = false;
																														if select((!(v6138 >= v5662)), true, (!(v6164 > v5626))) {
																															let v6166 = (v5755 - v6071);
																															let v6167 = (v5756 - v6070);
																															let v6168 = (v5757 - v6069);
																															let v6169 = ((((v5684 * v6166) + (v5688 * v6167)) + (v5692 * v6168)) * v6139);
																															let v6170 = ((((v5683 * v6166) + (v5687 * v6167)) + (v5691 * v6168)) * v6139);
																															let v6171 = ((((v5682 * v6166) + (v5686 * v6167)) + (v5689 * v6168)) * v6139);
																															v6165 = (!((2f - (v6164 * 2f)) < ((v6169 * v6169) + ((v6171 * v6171) + (v6170 * v6170)))));
																														}
																														v6162 = v6165;
																													}
																													var v6172 = v5915;
																													var v6173 = v5916;
																													var v6174 = v5917;
																													var v6175 = v5918;
																													var v6176 = v5919;
																													var v6177 = v5920;
																													var v6178 = v5921;
																													if v6162 {
																														var v6179 = true;
																														if v5750 {
																															let v6180 = ((v5655 * v6032) + ((v5657 * v6030) + (v5656 * v6031)));
																															let v6181 = select(v6180, (-v6180), v6137);
																															var v6182 = false;
																															if select((!(v6138 >= v5658)), true, (!(v6181 > v5626))) {
																																let v6183 = (v5758 - v6071);
																																let v6184 = (v5759 - v6070);
																																let v6185 = (v5760 - v6069);
																																let v6186 = ((((v5684 * v6183) + (v5688 * v6184)) + (v5692 * v6185)) * v6139);
																																let v6187 = ((((v5683 * v6183) + (v5687 * v6184)) + (v5691 * v6185)) * v6139);
																																let v6188 = ((((v5682 * v6183) + (v5686 * v6184)) + (v5689 * v6185)) * v6139);
																																v6182 = (!((2f - (v6181 * 2f)) < ((v6186 * v6186) + ((v6188 * v6188) + (v6187 * v6187)))));
																															}
																															v6179 = v6182;
																														}
																														var v6189 = v5915;
																														var v6190 = v5916;
																														var v6191 = v5917;
																														var v6192 = v5918;
																														var v6193 = v5919;
																														var v6194 = v5920;
																														var v6195 = v5921;
																														if v6179 {
																															let v6196 = (((v6071 * v6071) + (v6070 * v6070)) + (v6069 * v6069));
																															let v6197 = (v6196 > 1e-24f);
																															v6189 = v6196;
																															v6190 = select(v6030, v6071, v6197);
																															v6191 = select(v6031, v6070, v6197);
																															v6192 = select(v6032, v6069, v6197);
																															v6193 = true;
																															v6194 = v5922;
																															v6195 = ((v6103 * v6103) < (v6196 * 0.9999f));
																														}
																														v6172 = v6189;
																														v6173 = v6190;
																														v6174 = v6191;
																														v6175 = v6192;
																														v6176 = v6193;
																														v6177 = v6194;
																														v6178 = v6195;
																													}
																													v6155 = v6172;
																													v6156 = v6173;
																													v6157 = v6174;
																													v6158 = v6175;
																													v6159 = v6176;
																													v6160 = v6177;
																													v6161 = v6178;
																												}
																												v6142 = v6155;
																												v6143 = v6156;
																												v6144 = v6157;
																												v6145 = v6158;
																												v6146 = v6159;
																												v6147 = v6160;
																												v6148 = v6161;
																											}
																											v6096 = v6142;
																											v6097 = v6143;
																											v6098 = v6144;
																											v6099 = v6145;
																											v6100 = v6146;
																											v6101 = v6147;
																											v6102 = v6148;
																										}
																										v6088 = v6096;
																										v6089 = v6097;
																										v6090 = v6098;
																										v6091 = v6099;
																										v6092 = v6100;
																										v6093 = v6101;
																										v6094 = v6102;
																									}
																									v6080 = v6088;
																									v6081 = v6089;
																									v6082 = v6090;
																									v6083 = v6091;
																									v6084 = v6092;
																									v6085 = v6093;
																									v6086 = v6094;
																								}
																								v6073 = v6080;
																								v6074 = v6081;
																								v6075 = v6082;
																								v6076 = v6083;
																								v6077 = v6084;
																								v6078 = v6085;
																								v6079 = v6086;
																							}
																							v6035 = v6073;
																							v6036 = v6074;
																							v6037 = v6075;
																							v6038 = v6076;
																							v6039 = v6077;
																							v6040 = v6078;
																							v6041 = v6079;
																						}
																						v6001 = v6035;
																						v6002 = v6036;
																						v6003 = v6037;
																						v6004 = v6038;
																						v6005 = v6039;
																						v6006 = v6040;
																						v6007 = v6041;
																					}
																					v5991 = v6001;
																					v5992 = v6002;
																					v5993 = v6003;
																					v5994 = v6004;
																					v5995 = v6005;
																					v5996 = v6006;
																					v5997 = v6007;
																				}
																				v5982 = v5991;
																				v5983 = v5992;
																				v5984 = v5993;
																				v5985 = v5994;
																				v5986 = v5995;
																				v5987 = v5996;
																				v5988 = v5997;
																			}
																			v5973 = v5988;
																			v5974 = v5987;
																			v5975 = v5986;
																			v5976 = v5985;
																			v5977 = v5984;
																			v5978 = v5983;
																			v5979 = v5982;
																		}
																		let v6198 = (v5914 + 1u);
																		if (v6198 == v5802) {
																			v5907 = v5973;
																			v5908 = v5974;
																			v5909 = v5975;
																			v5910 = v5976;
																			v5911 = v5977;
																			v5912 = v5978;
																			v5913 = v5979;
																			break;
																		}
																		else {
																			v5899 = v6198;
																			v5900 = v5979;
																			v5901 = v5978;
																			v5902 = v5977;
																			v5903 = v5976;
																			v5904 = v5975;
																			v5905 = v5974;
																			v5906 = v5973;
																			continue;
																		}
																	}
																	v5889 = true;
																	v5890 = v5913;
																	v5891 = v5912;
																	v5892 = v5911;
																	v5893 = v5910;
																	v5894 = v5909;
																	v5895 = v5908;
																	v5896 = v5907;
																}
																v5880 = v5896;
																v5881 = v5895;
																v5882 = v5894;
																v5883 = v5893;
																v5884 = v5892;
																v5885 = v5891;
																v5886 = v5890;
																v5887 = v5889;
																v5888 = v5799;
															}
															let v6199 = (!v5880);
															var v6200 = u32();
															var v6201 = u32();
															var v6202 = f32();
															var v6203 = true;
															if (v5800 != 0u) {
																let v6204 = (v5800 + 4294967295u);
																let v6205 = stack[v6204 * 2u];
																let v6206 = stack[v6204 * 2u + 1u];
																v6200 = v6204;
																v6201 = v6205;
																v6202 = bitcast<f32>(v6206);
																v6203 = false;
															}
															if v6203 {
																v5773 = v5880;
																v5774 = v5881;
																v5775 = v5882;
																v5776 = v5883;
																v5777 = v5884;
																v5778 = v5885;
																v5779 = v5886;
																v5780 = v5887;
																v5781 = v5888;
																v5782 = v6199;
																break;
															}
															else {
																v5761 = v5880;
																v5762 = v5881;
																v5763 = v5882;
																v5764 = v5883;
																v5765 = v5884;
																v5766 = v5885;
																v5767 = v5886;
																v5768 = v5887;
																v5769 = v6202;
																v5770 = v6201;
																v5771 = v5888;
																v5772 = v6200;
																continue;
															}
														}
														let v6207 = select(select(max(sqrt(v5781), v5553), v5553, v5780), sqrt(v5779), v5775);
														let v6208 = inverseSqrt((((v5776 * v5776) + ((v5777 * v5777) + (v5778 * v5778))) + 1e-30f));
														let v6209 = (v5778 * v6208);
														let v6210 = (v5777 * v6208);
														let v6211 = (v5776 * v6208);
														var v6212 = v5669;
														var v6213 = v5668;
														var v6214 = v5667;
														var v6215 = v5666;
														var v6216 = v5665;
														var v6217 = v5664;
														var v6218 = u32();
														var v6219 = f32();
														var v6220 = f32();
														var v6221 = f32();
														var v6222 = f32();
														var v6223 = true;
														if (v6207 < v5553) {
															var v6224 = true;
															if (v5562 & v5773) {
																let v6225 = (v6207 * 0.25f);
																let v6226 = (v6207 - v6225);
																let v6227 = (v4133 - (v6226 * v6209));
																let v6228 = (v4134 - (v6226 * v6210));
																let v6229 = (v4135 - (v6226 * v6211));
																let v6230 = (v6225 * 0.95f);
																let v6231 = ((v5689 * v6229) + ((v5682 * v6227) + (v5686 * v6228)));
																let v6232 = ((v5691 * v6229) + ((v5683 * v6227) + (v5687 * v6228)));
																let v6233 = ((v5692 * v6229) + ((v5684 * v6227) + (v5688 * v6228)));
																let v6234 = (v5693 * max(max((v5715 - v6231), ((v6231 - v5722) + 0f)), 0f));
																let v6235 = (v5694 * max(max((v5717 - v6232), ((v6232 - v5724) + 0f)), 0f));
																let v6236 = (v5696 * max(max((v5719 - v6233), ((v6233 - v5726) + 0f)), 0f));
																var v6237 = false;
																var v6238 = (v6230 * v6230);
																var v6239 = false;
																var v6240 = ((v6236 * v6236) + ((v6234 * v6234) + (v6235 * v6235)));
																var v6241 = v5728;
																var v6242 = 3e+38f;
																var v6243 = 0u;
																var v6244 = bool();
																var v6245 = f32();
																var v6246 = bool();
																var v6247 = f32();
																loop {
																	let v6248 = v6237;
																	let v6249 = v6238;
																	let v6250 = v6239;
																	let v6251 = v6240;
																	let v6252 = v6241;
																	let v6253 = v6242;
																	let v6254 = v6243;
																	let v6255 = (v6251 < v6249);
																	let v6256 = (v6252 & 7u);
																	var v6257 = v6251;
																	var v6258 = v6252;
																	var v6259 = v6253;
																	var v6260 = v6254;
																	var v6261 = v6255;
																	var v6262 = v6256;
																	if (v6255 & (v6256 == 0u)) {
																		var v6263 = v6254;
																		var v6264 = v6253;
																		var v6265 = v6252;
																		var v6266 = f32();
																		var v6267 = u32();
																		var v6268 = bool();
																		var v6269 = u32();
																		var v6270 = u32();
																		var v6271 = f32();
																		loop {
																			let v6272 = v6263;
																			let v6273 = v6264;
																			let v6274 = v6265;
																			let v6275 = v5713 + (v6274 >> 3u) * 2u;
																			let v6276 = pool_[v6275 * 4u];
																			let v6277 = pool_[v6275 * 4u + 1u];
																			let v6278 = pool_[v6275 * 4u + 2u];
																			let v6279 = pool_[v6275 * 4u + 3u];
																			let v6280 = pool_[v6275 * 4u + 4u];
																			let v6281 = pool_[v6275 * 4u + 5u];
																			let v6282 = pool_[v6275 * 4u + 6u];
																			let v6283 = pool_[v6275 * 4u + 7u];
																			let v6284 = (v6283 | (v6279 << 3u));
																			let v6285 = (v5693 * max(max((bitcast<f32>(v6276) - v6231), ((v6231 - bitcast<f32>(v6280)) + 0f)), 0f));
																			let v6286 = (v5694 * max(max((bitcast<f32>(v6277) - v6232), ((v6232 - bitcast<f32>(v6281)) + 0f)), 0f));
																			let v6287 = (v5696 * max(max((bitcast<f32>(v6278) - v6233), ((v6233 - bitcast<f32>(v6282)) + 0f)), 0f));
																			let v6288 = (((v6285 * v6285) + (v6286 * v6286)) + (v6287 * v6287));
																			let v6289 = pool_[v6275 * 4u + 8u];
																			let v6290 = pool_[v6275 * 4u + 9u];
																			let v6291 = pool_[v6275 * 4u + 10u];
																			let v6292 = pool_[v6275 * 4u + 11u];
																			let v6293 = pool_[v6275 * 4u + 12u];
																			let v6294 = pool_[v6275 * 4u + 13u];
																			let v6295 = pool_[v6275 * 4u + 14u];
																			let v6296 = pool_[v6275 * 4u + 15u];
																			let v6297 = (v6296 | (v6292 << 3u));
																			let v6298 = (v5693 * max(max((bitcast<f32>(v6289) - v6231), ((v6231 - bitcast<f32>(v6293)) + 0f)), 0f));
																			let v6299 = (v5694 * max(max((bitcast<f32>(v6290) - v6232), ((v6232 - bitcast<f32>(v6294)) + 0f)), 0f));
																			let v6300 = (v5696 * max(max((bitcast<f32>(v6291) - v6233), ((v6233 - bitcast<f32>(v6295)) + 0f)), 0f));
																			let v6301 = (((v6298 * v6298) + (v6299 * v6299)) + (v6300 * v6300));
																			let v6302 = (v6288 <= v6301);
																			let v6303 = select(v6288, v6301, v6302);
																			let v6304 = select(v6297, v6284, v6302);
																			let v6305 = select(v6301, v6288, v6302);
																			var v6306 = f32();
																			var v6307 = true;
																			if (!(v6303 < v6249)) {
																				v6306 = min(v6303, v6273);
																				v6307 = false;
																			}
																			var v6308 = v6306;
																			var v6309 = v6272;
																			if v6307 {
																				stack[v6272 * 2u] = select(v6284, v6297, v6302);
																				stack[v6272 * 2u + 1u] = bitcast<u32>(v6303);
																				v6308 = v6273;
																				v6309 = (v6272 + 1u);
																			}
																			let v6310 = (v6305 < v6249);
																			let v6311 = (v6304 & 7u);
																			if (!(v6310 & (v6311 == 0u))) {
																				v6266 = v6308;
																				v6267 = v6309;
																				v6268 = v6310;
																				v6269 = v6311;
																				v6270 = v6304;
																				v6271 = v6305;
																				break;
																			}
																			else {
																				v6263 = v6309;
																				v6264 = v6308;
																				v6265 = v6304;
																				continue;
																			}
																		}
																		v6257 = v6271;
																		v6258 = v6270;
																		v6259 = v6266;
																		v6260 = v6267;
																		v6261 = v6268;
																		v6262 = v6269;
																	}
																	var v6312 = f32();
																	var v6313 = true;
																	if (!v6261) {
																		v6312 = min(v6257, v6259);
																		v6313 = false;
																	}
																	var v6314 = v6248;
																	var v6315 = v6249;
																	var v6316 = v6250;
																	var v6317 = v6312;
																	if v6313 {
																		var v6318 = v6250;
																		var v6319 = v6249;
																		var v6320 = v6248;
																		if (v6262 != 0u) {
																			let v6321 = (v6258 >> 3u);
																			let v6322 = colliders_[v4088];
																			var v6323 = 0u;
																			var v6324 = v6249;
																			var v6325 = v6248;
																			var v6326 = bool();
																			var v6327 = f32();
																			loop {
																				let v6328 = v6323;
																				let v6329 = v6324;
																				let v6330 = v6325;
																				let v6331 = ((v6328 + v6321) * 3u);
																				let v6332 = v6322.z + v6331;
																				let v6333 = pool_[v6332 * 4u];
																				let v6334 = bitcast<f32>(v6333);
																				let v6335 = pool_[v6332 * 4u + 1u];
																				let v6336 = bitcast<f32>(v6335);
																				let v6337 = pool_[v6332 * 4u + 2u];
																				let v6338 = bitcast<f32>(v6337);
																				let v6339 = pool_[v6332 * 4u + 4u];
																				let v6340 = bitcast<f32>(v6339);
																				let v6341 = pool_[v6332 * 4u + 5u];
																				let v6342 = bitcast<f32>(v6341);
																				let v6343 = pool_[v6332 * 4u + 6u];
																				let v6344 = bitcast<f32>(v6343);
																				let v6345 = pool_[v6332 * 4u + 8u];
																				let v6346 = bitcast<f32>(v6345);
																				let v6347 = pool_[v6332 * 4u + 9u];
																				let v6348 = bitcast<f32>(v6347);
																				let v6349 = pool_[v6332 * 4u + 10u];
																				let v6350 = bitcast<f32>(v6349);
																				var v6351 = v6334;
																				var v6352 = v6336;
																				var v6353 = v6338;
																				var v6354 = v6340;
																				var v6355 = v6342;
																				var v6356 = v6344;
																				var v6357 = v6346;
																				var v6358 = v6348;
																				var v6359 = v6350;
																				if v5745 {
																					let v6360 = colliders_[v4088 + 2u];
																					let v6361 = v6360.x + v6331;
																					let v6362 = pool_[v6361 * 4u];
																					let v6363 = pool_[v6361 * 4u + 1u];
																					let v6364 = pool_[v6361 * 4u + 2u];
																					let v6365 = pool_[v6361 * 4u + 4u];
																					let v6366 = pool_[v6361 * 4u + 5u];
																					let v6367 = pool_[v6361 * 4u + 6u];
																					let v6368 = pool_[v6361 * 4u + 8u];
																					let v6369 = pool_[v6361 * 4u + 9u];
																					let v6370 = pool_[v6361 * 4u + 10u];
																					v6351 = (v6334 - (v5707 * bitcast<f32>(v6362)));
																					v6352 = (v6336 - (v5707 * bitcast<f32>(v6363)));
																					v6353 = (v6338 - (v5707 * bitcast<f32>(v6364)));
																					v6354 = (v6340 - (v5707 * bitcast<f32>(v6365)));
																					v6355 = (v6342 - (v5707 * bitcast<f32>(v6366)));
																					v6356 = (v6344 - (v5707 * bitcast<f32>(v6367)));
																					v6357 = (v6346 - (v5707 * bitcast<f32>(v6368)));
																					v6358 = (v6348 - (v5707 * bitcast<f32>(v6369)));
																					v6359 = (v6350 - (v5707 * bitcast<f32>(v6370)));
																				}
																				let v6371 = (v6351 - v6231);
																				let v6372 = (v6352 - v6232);
																				let v6373 = (v6353 - v6233);
																				let v6374 = (v6354 - v6231);
																				let v6375 = (v6355 - v6232);
																				let v6376 = (v6356 - v6233);
																				let v6377 = (v6357 - v6231);
																				let v6378 = (v6358 - v6232);
																				let v6379 = (v6359 - v6233);
																				let v6380 = (v5693 * max(max(min(min(v6371, v6374), v6377), (0f - max(max(v6371, v6374), v6377))), 0f));
																				let v6381 = (v5694 * max(max(min(min(v6372, v6375), v6378), (0f - max(max(v6372, v6375), v6378))), 0f));
																				let v6382 = (v5696 * max(max(min(min(v6373, v6376), v6379), (0f - max(max(v6373, v6376), v6379))), 0f));
																				var v6383 = v6330;
																				var v6384 = v6329;
																				if (!((((v6380 * v6380) + (v6381 * v6381)) + (v6382 * v6382)) >= v6329)) {
																					let v6385 = (((v5671 * v6371) + (v5674 * v6372)) + (v5678 * v6373));
																					let v6386 = (((v5672 * v6371) + (v5676 * v6372)) + (v5679 * v6373));
																					let v6387 = (((v5673 * v6371) + (v5677 * v6372)) + (v5681 * v6373));
																					let v6388 = (((v5671 * v6374) + (v5674 * v6375)) + (v5678 * v6376));
																					let v6389 = (((v5672 * v6374) + (v5676 * v6375)) + (v5679 * v6376));
																					let v6390 = (((v5673 * v6374) + (v5677 * v6375)) + (v5681 * v6376));
																					let v6391 = (((v5671 * v6377) + (v5674 * v6378)) + (v5678 * v6379));
																					let v6392 = (((v5672 * v6377) + (v5676 * v6378)) + (v5679 * v6379));
																					let v6393 = (((v5673 * v6377) + (v5677 * v6378)) + (v5681 * v6379));
																					let v6394 = (v6388 - v6385);
																					let v6395 = (v6389 - v6386);
																					let v6396 = (v6390 - v6387);
																					let v6397 = (v6391 - v6388);
																					let v6398 = (v6392 - v6389);
																					let v6399 = (v6393 - v6390);
																					let v6400 = (v6385 - v6391);
																					let v6401 = (v6386 - v6392);
																					let v6402 = (v6387 - v6393);
																					let v6403 = ((v6395 * v6399) - (v6396 * v6398));
																					let v6404 = ((v6396 * v6397) - (v6394 * v6399));
																					let v6405 = ((v6394 * v6398) - (v6395 * v6397));
																					let v6406 = inverseSqrt((((v6405 * v6405) + ((v6403 * v6403) + (v6404 * v6404))) + 1e-30f));
																					let v6407 = (v6403 * v6406);
																					let v6408 = (v6404 * v6406);
																					let v6409 = (v6405 * v6406);
																					let v6410 = ((v6387 * v6409) + ((v6385 * v6407) + (v6386 * v6408)));
																					let v6411 = (-v6410);
																					var v6412 = v6329;
																					var v6413 = v6330;
																					if (!((v6410 * v6410) >= v6329)) {
																						let v6414 = ((((((v6385 * v6395) - (v6386 * v6394)) * v6409) + ((((v6386 * v6396) - (v6387 * v6395)) * v6407) + (((v6387 * v6394) - (v6385 * v6396)) * v6408))) > 0f) & (((((v6388 * v6398) - (v6389 * v6397)) * v6409) + ((((v6389 * v6399) - (v6390 * v6398)) * v6407) + (((v6390 * v6397) - (v6388 * v6399)) * v6408))) > 0f));
																						let v6415 = ((((((v6391 * v6401) - (v6392 * v6400)) * v6409) + ((((v6392 * v6402) - (v6393 * v6401)) * v6407) + (((v6393 * v6400) - (v6391 * v6402)) * v6408))) > 0f) & v6414);
																						var v6416 = f32();
																						var v6417 = f32();
																						var v6418 = f32();
																						var v6419 = false;
																						var v6420 = true;
																						if (!v6415) {
																							let v6421 = min(max(((-((v6387 * v6396) + ((v6385 * v6394) + (v6386 * v6395)))) / (((v6396 * v6396) + ((v6394 * v6394) + (v6395 * v6395))) + 1e-36f)), 0f), 1f);
																							let v6422 = (v6385 + (v6394 * v6421));
																							let v6423 = (v6386 + (v6395 * v6421));
																							let v6424 = (v6387 + (v6396 * v6421));
																							let v6425 = min(max(((-((v6390 * v6399) + ((v6388 * v6397) + (v6389 * v6398)))) / (((v6399 * v6399) + ((v6397 * v6397) + (v6398 * v6398))) + 1e-36f)), 0f), 1f);
																							let v6426 = (v6388 + (v6397 * v6425));
																							let v6427 = (v6389 + (v6398 * v6425));
																							let v6428 = (v6390 + (v6399 * v6425));
																							let v6429 = (((v6424 * v6424) + ((v6422 * v6422) + (v6423 * v6423))) < ((v6428 * v6428) + ((v6426 * v6426) + (v6427 * v6427))));
																							let v6430 = select(v6426, v6422, v6429);
																							let v6431 = select(v6427, v6423, v6429);
																							let v6432 = select(v6428, v6424, v6429);
																							let v6433 = min(max(((-((v6393 * v6402) + ((v6391 * v6400) + (v6392 * v6401)))) / (((v6402 * v6402) + ((v6400 * v6400) + (v6401 * v6401))) + 1e-36f)), 0f), 1f);
																							let v6434 = (v6391 + (v6400 * v6433));
																							let v6435 = (v6392 + (v6401 * v6433));
																							let v6436 = (v6393 + (v6402 * v6433));
																							let v6437 = (((v6432 * v6432) + ((v6430 * v6430) + (v6431 * v6431))) < ((v6436 * v6436) + ((v6434 * v6434) + (v6435 * v6435))));
																							let v6438 = select(v6434, v6430, v6437);
																							let v6439 = select(v6435, v6431, v6437);
																							let v6440 = select(v6436, v6432, v6437);
																							v6416 = (-v6440);
																							v6417 = (-v6439);
																							v6418 = (-v6438);
																							v6419 = (((v6440 * v6440) + ((v6438 * v6438) + (v6439 * v6439))) < v6329);
																							v6420 = false;
																						}
																						var v6441 = v6416;
																						var v6442 = v6417;
																						var v6443 = v6418;
																						var v6444 = v6419;
																						if v6420 {
																							v6441 = (v6409 * v6411);
																							v6442 = (v6408 * v6411);
																							v6443 = (v6407 * v6411);
																							v6444 = true;
																						}
																						var v6445 = v6329;
																						var v6446 = v6330;
																						if v6444 {
																							v6445 = (((v6443 * v6443) + (v6442 * v6442)) + (v6441 * v6441));
																							v6446 = true;
																						}
																						v6412 = v6445;
																						v6413 = v6446;
																					}
																					v6383 = v6413;
																					v6384 = v6412;
																				}
																				let v6447 = (v6328 + 1u);
																				if (v6447 == v6262) {
																					v6326 = v6383;
																					v6327 = v6384;
																					break;
																				}
																				else {
																					v6323 = v6447;
																					v6324 = v6384;
																					v6325 = v6383;
																					continue;
																				}
																			}
																			v6318 = true;
																			v6319 = v6327;
																			v6320 = v6326;
																		}
																		v6314 = v6320;
																		v6315 = v6319;
																		v6316 = v6318;
																		v6317 = v6259;
																	}
																	var v6448 = u32();
																	var v6449 = u32();
																	var v6450 = f32();
																	var v6451 = true;
																	if (v6260 != 0u) {
																		let v6452 = (v6260 + 4294967295u);
																		let v6453 = stack[v6452 * 2u];
																		let v6454 = stack[v6452 * 2u + 1u];
																		v6448 = v6452;
																		v6449 = v6453;
																		v6450 = bitcast<f32>(v6454);
																		v6451 = false;
																	}
																	if v6451 {
																		v6244 = v6314;
																		v6245 = v6315;
																		v6246 = v6316;
																		v6247 = v6317;
																		break;
																	}
																	else {
																		v6237 = v6314;
																		v6238 = v6315;
																		v6239 = v6316;
																		v6240 = v6450;
																		v6241 = v6449;
																		v6242 = v6317;
																		v6243 = v6448;
																		continue;
																	}
																}
																v6224 = (!(select(select(max(sqrt(v6247), v6230), v6230, v6246), sqrt(v6245), v6244) < v6230));
															}
															var v6455 = v5669;
															var v6456 = v5668;
															var v6457 = v5667;
															var v6458 = v5666;
															var v6459 = v5665;
															var v6460 = v5664;
															if v6224 {
																var v6461 = u32();
																var v6462 = u32();
																var v6463 = f32();
																var v6464 = f32();
																var v6465 = f32();
																var v6466 = f32();
																var v6467 = u32();
																var v6468 = f32();
																var v6469 = f32();
																var v6470 = f32();
																var v6471 = f32();
																var v6472 = f32();
																var v6473 = f32();
																var v6474 = f32();
																var v6475 = u32();
																var v6476 = false;
																var v6477 = true;
																if v3434 {
																	let v6478 = colliders_[v4088 + 19u];
																	let v6479 = bitcast<f32>(v6478.z);
																	let v6480 = bitcast<f32>(v6478.w);
																	let v6481 = colliders_[v4088 + 20u];
																	let v6482 = bitcast<f32>(v6481.x);
																	let v6483 = bitcast<f32>(v6481.y);
																	let v6484 = bitcast<f32>(v6481.z);
																	let v6485 = bitcast<f32>(v6481.w);
																	let v6486 = colliders_[v4088 + 21u];
																	let v6487 = bitcast<f32>(v6486.x);
																	let v6488 = bitcast<f32>(v6486.y);
																	let v6489 = bitcast<f32>(v6486.z);
																	let v6490 = (((v6209 * v6479) + (v6210 * v6483)) + (v6211 * v6487));
																	let v6491 = (((v6209 * v6480) + (v6210 * v6484)) + (v6211 * v6488));
																	let v6492 = (((v6209 * v6482) + (v6210 * v6485)) + (v6211 * v6489));
																	let v6493 = (((v6479 * 0f) + (v6483 * 0f)) + (v6487 * 0f));
																	let v6494 = (((v6480 * 0f) + (v6484 * 0f)) + (v6488 * 0f));
																	let v6495 = (((v6482 * 0f) + (v6485 * 0f)) + (v6489 * 0f));
																	let v6496 = ((v5774 << 12u) | v4087);
																	let v6497 = (v5664 == 0u);
																	let v6498 = (!v6497);
																	var v6499 = v5669;
																	var v6500 = v5668;
																	var v6501 = v5667;
																	var v6502 = v5666;
																	var v6503 = v5665;
																	if (!select(v6497, true, v139)) {
																		let v6504 = stack[71u];
																		let v6505 = v26 + (v6504 & 4095u) * 27u;
																		let v6506 = colliders_[v6505 + 24u];
																		let v6507 = colliders_[v5633 + 24u];
																		var v6508 = v5665;
																		var v6509 = v5666;
																		var v6510 = v5667;
																		var v6511 = v5668;
																		var v6512 = v5669;
																		if (v6506.w != v6507.w) {
																			let v6513 = stack[67u];
																			let v6514 = bitcast<f32>(v6513);
																			var v6515 = u32();
																			var v6516 = f32();
																			var v6517 = f32();
																			var v6518 = f32();
																			var v6519 = f32();
																			var v6520 = true;
																			if (!(v6207 < v6514)) {
																				var v6521 = v5665;
																				var v6522 = v5666;
																				var v6523 = v5667;
																				var v6524 = v5668;
																				var v6525 = v5669;
																				if (v6207 < v5669) {
																					v6521 = v6496;
																					v6522 = v6492;
																					v6523 = v6491;
																					v6524 = v6490;
																					v6525 = v6207;
																				}
																				v6515 = v6521;
																				v6516 = v6522;
																				v6517 = v6523;
																				v6518 = v6524;
																				v6519 = v6525;
																				v6520 = false;
																			}
																			var v6526 = v6515;
																			var v6527 = v6516;
																			var v6528 = v6517;
																			var v6529 = v6518;
																			var v6530 = v6519;
																			if v6520 {
																				let v6531 = stack[64u];
																				let v6532 = stack[65u];
																				let v6533 = stack[66u];
																				v6526 = v6504;
																				v6527 = bitcast<f32>(v6533);
																				v6528 = bitcast<f32>(v6532);
																				v6529 = bitcast<f32>(v6531);
																				v6530 = v6514;
																			}
																			v6508 = v6526;
																			v6509 = v6527;
																			v6510 = v6528;
																			v6511 = v6529;
																			v6512 = v6530;
																		}
																		v6499 = v6512;
																		v6500 = v6511;
																		v6501 = v6510;
																		v6502 = v6509;
																		v6503 = v6508;
																	}
																	var v6534 = 0u;
																	var v6535 = true;
																	if v6498 {
																		let v6536 = (v6207 * v6490);
																		let v6537 = (v6207 * v6491);
																		let v6538 = (v6207 * v6492);
																		var v6539 = 0u;
																		var v6540 = bool();
																		var v6541 = u32();
																		loop {
																			let v6542 = v6539;
																			let v6543 = v6542 * 2u;
																			let v6544 = stack[v6543 * 4u + 67u];
																			let v6545 = bitcast<f32>(v6544);
																			var v6546 = u32();
																			var v6547 = true;
																			var v6548 = v6542;
																			var v6549 = true;
																			if (v6545 <= v6207) {
																				let v6550 = stack[v6543 * 4u + 64u];
																				let v6551 = stack[v6543 * 4u + 65u];
																				let v6552 = stack[v6543 * 4u + 66u];
																				var v6553 = u32();
																				var v6554 = false;
																				var v6555 = true;
																				if (!((v6545 - ((v6538 * bitcast<f32>(v6552)) + ((v6536 * bitcast<f32>(v6550)) + (v6537 * bitcast<f32>(v6551))))) <= (abs(v6545) * 0.3f))) {
																					let v6556 = (v6542 + 1u);
																					v6553 = v6556;
																					v6554 = true;
																					v6555 = (v6556 == v5664);
																				}
																				v6546 = v6553;
																				v6547 = v6554;
																				v6548 = v5664;
																				v6549 = v6555;
																			}
																			if v6549 {
																				v6540 = v6547;
																				v6541 = v6548;
																				break;
																			}
																			else {
																				v6539 = v6546;
																				continue;
																			}
																		}
																		v6534 = v6541;
																		v6535 = v6540;
																	}
																	var v6557 = v5664;
																	var v6558 = u32();
																	var v6559 = f32();
																	var v6560 = f32();
																	var v6561 = f32();
																	var v6562 = f32();
																	var v6563 = f32();
																	var v6564 = f32();
																	var v6565 = f32();
																	var v6566 = u32();
																	var v6567 = false;
																	if v6535 {
																		var v6568 = v6534;
																		var v6569 = v6496;
																		var v6570 = v6495;
																		var v6571 = v6494;
																		var v6572 = v6493;
																		var v6573 = v6207;
																		var v6574 = v6492;
																		var v6575 = v6491;
																		var v6576 = v6490;
																		if (v6534 < v5664) {
																			let v6577 = (abs(v6207) * 0.3f);
																			var v6578 = v6534;
																			var v6579 = v6534;
																			var v6580 = v6496;
																			var v6581 = v6495;
																			var v6582 = v6494;
																			var v6583 = v6493;
																			var v6584 = v6207;
																			var v6585 = v6492;
																			var v6586 = v6491;
																			var v6587 = v6490;
																			var v6588 = f32();
																			var v6589 = f32();
																			var v6590 = f32();
																			var v6591 = f32();
																			var v6592 = f32();
																			var v6593 = f32();
																			var v6594 = f32();
																			var v6595 = u32();
																			var v6596 = u32();
																			loop {
																				let v6597 = v6578;
																				let v6598 = v6579;
																				let v6599 = v6580;
																				let v6600 = v6581;
																				let v6601 = v6582;
																				let v6602 = v6583;
																				let v6603 = v6584;
																				let v6604 = v6585;
																				let v6605 = v6586;
																				let v6606 = v6587;
																				let v6607 = v6597 * 2u;
																				let v6608 = stack[v6607 * 4u + 64u];
																				let v6609 = bitcast<f32>(v6608);
																				let v6610 = stack[v6607 * 4u + 65u];
																				let v6611 = bitcast<f32>(v6610);
																				let v6612 = stack[v6607 * 4u + 66u];
																				let v6613 = bitcast<f32>(v6612);
																				let v6614 = stack[v6607 * 4u + 67u];
																				let v6615 = bitcast<f32>(v6614);
																				var v6616 = v6606;
																				var v6617 = v6605;
																				var v6618 = v6604;
																				var v6619 = v6603;
																				var v6620 = v6602;
																				var v6621 = v6601;
																				var v6622 = v6600;
																				var v6623 = v6599;
																				var v6624 = v6598;
																				if (!((v6207 - ((v6492 * (v6613 * v6615)) + ((v6490 * (v6609 * v6615)) + (v6491 * (v6611 * v6615))))) <= v6577)) {
																					let v6625 = stack[v6607 * 4u + 71u];
																					let v6626 = stack[v6607 * 4u + 70u];
																					let v6627 = stack[v6607 * 4u + 69u];
																					let v6628 = stack[v6607 * 4u + 68u];
																					let v6629 = v6598 * 2u;
																					stack[v6629 * 4u + 64u] = bitcast<u32>(v6606);
																					stack[v6629 * 4u + 65u] = bitcast<u32>(v6605);
																					stack[v6629 * 4u + 66u] = bitcast<u32>(v6604);
																					stack[v6629 * 4u + 67u] = bitcast<u32>(v6603);
																					stack[v6629 * 4u + 68u] = bitcast<u32>(v6602);
																					stack[v6629 * 4u + 69u] = bitcast<u32>(v6601);
																					stack[v6629 * 4u + 70u] = bitcast<u32>(v6600);
																					stack[v6629 * 4u + 71u] = v6599;
																					v6616 = v6609;
																					v6617 = v6611;
																					v6618 = v6613;
																					v6619 = v6615;
																					v6620 = bitcast<f32>(v6628);
																					v6621 = bitcast<f32>(v6627);
																					v6622 = bitcast<f32>(v6626);
																					v6623 = v6625;
																					v6624 = (v6598 + 1u);
																				}
																				let v6630 = (v6597 + 1u);
																				if (v6630 == v5664) {
																					v6588 = v6616;
																					v6589 = v6617;
																					v6590 = v6618;
																					v6591 = v6619;
																					v6592 = v6620;
																					v6593 = v6621;
																					v6594 = v6622;
																					v6595 = v6623;
																					v6596 = v6624;
																					break;
																				}
																				else {
																					v6578 = v6630;
																					v6579 = v6624;
																					v6580 = v6623;
																					v6581 = v6622;
																					v6582 = v6621;
																					v6583 = v6620;
																					v6584 = v6619;
																					v6585 = v6618;
																					v6586 = v6617;
																					v6587 = v6616;
																					continue;
																				}
																			}
																			v6568 = v6596;
																			v6569 = v6595;
																			v6570 = v6594;
																			v6571 = v6593;
																			v6572 = v6592;
																			v6573 = v6591;
																			v6574 = v6590;
																			v6575 = v6589;
																			v6576 = v6588;
																		}
																		v6557 = v6568;
																		v6558 = v6569;
																		v6559 = v6570;
																		v6560 = v6571;
																		v6561 = v6572;
																		v6562 = v6573;
																		v6563 = v6574;
																		v6564 = v6575;
																		v6565 = v6576;
																		v6566 = v6568;
																		v6567 = (v6568 < 4u);
																	}
																	v6461 = v6557;
																	v6462 = v6503;
																	v6463 = v6502;
																	v6464 = v6501;
																	v6465 = v6500;
																	v6466 = v6499;
																	v6467 = v6558;
																	v6468 = v6559;
																	v6469 = v6560;
																	v6470 = v6561;
																	v6471 = v6562;
																	v6472 = v6563;
																	v6473 = v6564;
																	v6474 = v6565;
																	v6475 = v6566;
																	v6476 = v6567;
																	v6477 = false;
																}
																var v6631 = v6461;
																var v6632 = v6462;
																var v6633 = v6463;
																var v6634 = v6464;
																var v6635 = v6465;
																var v6636 = v6466;
																var v6637 = v6467;
																var v6638 = v6468;
																var v6639 = v6469;
																var v6640 = v6470;
																var v6641 = v6471;
																var v6642 = v6472;
																var v6643 = v6473;
																var v6644 = v6474;
																var v6645 = v6475;
																var v6646 = v6476;
																if v6477 {
																	let v6647 = colliders_[v4088 + 1u];
																	let v6648 = (v5774 * 3u);
																	let v6649 = v6647.x * 4u + v6648;
																	let v6650 = pool_[v6649];
																	let v6651 = pool_[v6649 + 1u];
																	let v6652 = pool_[v6649 + 2u];
																	let v6653 = ((v6651 | v6650) | v6652);
																	var v6654 = v6211;
																	var v6655 = v6210;
																	var v6656 = v6209;
																	var v6657 = v6207;
																	if ((v6653 & 1073741823u) != 0u) {
																		let v6658 = colliders_[v4088];
																		let v6659 = (v4135 - (v6207 * v6211));
																		let v6660 = (v4134 - (v6207 * v6210));
																		let v6661 = (v4133 - (v6207 * v6209));
																		let v6662 = v6658.z + v6648;
																		let v6663 = pool_[v6662 * 4u];
																		let v6664 = bitcast<f32>(v6663);
																		let v6665 = pool_[v6662 * 4u + 1u];
																		let v6666 = bitcast<f32>(v6665);
																		let v6667 = pool_[v6662 * 4u + 2u];
																		let v6668 = bitcast<f32>(v6667);
																		let v6669 = ((((v5671 * v6664) + (v5674 * v6666)) + (v5678 * v6668)) - v6661);
																		let v6670 = ((((v5672 * v6664) + (v5676 * v6666)) + (v5679 * v6668)) - v6660);
																		let v6671 = ((((v5673 * v6664) + (v5677 * v6666)) + (v5681 * v6668)) - v6659);
																		stack[0u] = bitcast<u32>(v6669);
																		stack[1u] = bitcast<u32>(v6670);
																		stack[2u] = bitcast<u32>(v6671);
																		let v6672 = pool_[v6662 * 4u + 4u];
																		let v6673 = bitcast<f32>(v6672);
																		let v6674 = pool_[v6662 * 4u + 5u];
																		let v6675 = bitcast<f32>(v6674);
																		let v6676 = pool_[v6662 * 4u + 6u];
																		let v6677 = bitcast<f32>(v6676);
																		let v6678 = ((((v5671 * v6673) + (v5674 * v6675)) + (v5678 * v6677)) - v6661);
																		let v6679 = ((((v5672 * v6673) + (v5676 * v6675)) + (v5679 * v6677)) - v6660);
																		let v6680 = ((((v5673 * v6673) + (v5677 * v6675)) + (v5681 * v6677)) - v6659);
																		stack[3u] = bitcast<u32>(v6678);
																		stack[4u] = bitcast<u32>(v6679);
																		stack[5u] = bitcast<u32>(v6680);
																		let v6681 = pool_[v6662 * 4u + 8u];
																		let v6682 = bitcast<f32>(v6681);
																		let v6683 = pool_[v6662 * 4u + 9u];
																		let v6684 = bitcast<f32>(v6683);
																		let v6685 = pool_[v6662 * 4u + 10u];
																		let v6686 = bitcast<f32>(v6685);
																		let v6687 = ((((v5671 * v6682) + (v5674 * v6684)) + (v5678 * v6686)) - v6661);
																		let v6688 = ((((v5672 * v6682) + (v5676 * v6684)) + (v5679 * v6686)) - v6660);
																		let v6689 = ((((v5673 * v6682) + (v5677 * v6684)) + (v5681 * v6686)) - v6659);
																		stack[6u] = bitcast<u32>(v6687);
																		stack[7u] = bitcast<u32>(v6688);
																		stack[8u] = bitcast<u32>(v6689);
																		let v6690 = (v6678 - v6669);
																		let v6691 = (v6679 - v6670);
																		let v6692 = (v6680 - v6671);
																		let v6693 = (v6687 - v6669);
																		let v6694 = (v6688 - v6670);
																		let v6695 = (v6689 - v6671);
																		let v6696 = ((v6691 * v6695) - (v6692 * v6694));
																		let v6697 = ((v6692 * v6693) - (v6690 * v6695));
																		let v6698 = ((v6690 * v6694) - (v6691 * v6693));
																		var v6699 = 1f;
																		if v5773 {
																			let v6700 = inverseSqrt((((v6698 * v6698) + ((v6696 * v6696) + (v6697 * v6697))) + 1e-30f));
																			v6699 = ((v6211 * (v6698 * v6700)) + ((v6209 * (v6696 * v6700)) + (v6210 * (v6697 * v6700))));
																		}
																		var v6701 = v6209;
																		var v6702 = v6210;
																		var v6703 = v6211;
																		if v5773 {
																			let v6704 = inverseSqrt((((v6698 * v6698) + ((v6696 * v6696) + (v6697 * v6697))) + 1e-30f));
																			let v6705 = select(1f, (-1f), (v6699 < 0f));
																			v6701 = (v6705 * (v6696 * v6704));
																			v6702 = (v6705 * (v6697 * v6704));
																			v6703 = (v6705 * (v6698 * v6704));
																		}
																		let v6706 = (((v5671 * v6701) + (v5672 * v6702)) + (v5673 * v6703));
																		let v6707 = (((v5674 * v6701) + (v5676 * v6702)) + (v5677 * v6703));
																		let v6708 = (((v5678 * v6701) + (v5679 * v6702)) + (v5681 * v6703));
																		let v6709 = (v6673 - v6664);
																		let v6710 = (v6675 - v6666);
																		let v6711 = (v6677 - v6668);
																		let v6712 = (v6682 - v6664);
																		let v6713 = (v6684 - v6666);
																		let v6714 = (v6686 - v6668);
																		let v6715 = sqrt(((v6708 * v6708) + ((v6706 * v6706) + (v6707 * v6707))));
																		let v6716 = select(v6715, (-v6715), (((((v6709 * v6713) - (v6710 * v6712)) * v6708) + ((((v6710 * v6714) - (v6711 * v6713)) * v6706) + (((v6711 * v6712) - (v6709 * v6714)) * v6707))) < 0f));
																		let v6717 = (v6716 * 0.001953125f);
																		let v6718 = (1f / (((v6696 * v6701) + (v6697 * v6702)) + (v6698 * v6703)));
																		let v6719 = min(min(v5693, v5694), v5696);
																		let v6720 = max(max((((v5671 * v5671) + (v5672 * v5672)) + (v5673 * v5673)), (((v5674 * v5674) + (v5676 * v5676)) + (v5677 * v5677))), (((v5678 * v5678) + (v5679 * v5679)) + (v5681 * v5681)));
																		let v6721 = ((!(v6719 == 0f)) & ((v6719 * v6719) > (v6720 * 0.6f)));
																		var v6722 = 0u;
																		var v6723 = f32();
																		var v6724 = f32();
																		var v6725 = f32();
																		var v6726 = f32();
																		var v6727 = f32();
																		var v6728 = f32();
																		var v6729 = f32();
																		var v6730 = f32();
																		var v6731 = u32();
																		loop {
																			let v6732 = v6722;
																			let v6733 = v6723;
																			let v6734 = v6724;
																			let v6735 = v6725;
																			let v6736 = v6726;
																			var v6737 = u32();
																			var v6738 = v6736;
																			var v6739 = v6735;
																			var v6740 = v6734;
																			var v6741 = v6733;
																			var v6742 = true;
																			if (v6732 != 3u) {
																				let v6743 = (v6732 + 1u);
																				let v6744 = v6649 + v6732;
																				let v6745 = pool_[v6744];
																				let v6746 = f32(i32(u32(i32((v6745 << 22u)) >> 22u)));
																				let v6747 = f32(i32(u32(i32((v6745 << 12u)) >> 22u)));
																				let v6748 = f32(i32(u32(i32((v6745 << 2u)) >> 22u)));
																				let v6749 = (v6717 * ((v5684 * v6748) + ((v5682 * v6746) + (v5683 * v6747))));
																				let v6750 = (v6717 * ((v5688 * v6748) + ((v5686 * v6746) + (v5687 * v6747))));
																				let v6751 = (v6717 * ((v5692 * v6748) + ((v5689 * v6746) + (v5691 * v6747))));
																				let v6752 = v6732 * 3u;
																				stack[v6752 + 9u] = bitcast<u32>(v6749);
																				stack[v6752 + 10u] = bitcast<u32>(v6750);
																				stack[v6752 + 11u] = bitcast<u32>(v6751);
																				let v6753 = select(v6721, true, (!(((v6751 * v6751) + ((v6749 * v6749) + (v6750 * v6750))) > 0.09f)));
																				let v6754 = (!v6753);
																				var v6755 = v6207;
																				var v6756 = v6209;
																				var v6757 = v6210;
																				var v6758 = v6211;
																				if v6753 {
																					let v6759 = ((v6732 + 2u) % 3u) * 3u;
																					let v6760 = stack[v6759];
																					let v6761 = stack[v6759 + 1u];
																					let v6762 = stack[v6759 + 2u];
																					let v6763 = select(v6743, 0u, (v6743 == 3u)) * 3u;
																					let v6764 = stack[v6763];
																					let v6765 = bitcast<f32>(v6764);
																					let v6766 = stack[v6763 + 1u];
																					let v6767 = bitcast<f32>(v6766);
																					let v6768 = stack[v6763 + 2u];
																					let v6769 = bitcast<f32>(v6768);
																					let v6770 = (bitcast<f32>(v6760) - v6765);
																					let v6771 = (bitcast<f32>(v6761) - v6767);
																					let v6772 = (bitcast<f32>(v6762) - v6769);
																					let v6773 = (v6718 * ((v6702 * v6772) - (v6703 * v6771)));
																					let v6774 = (v6718 * ((v6703 * v6770) - (v6701 * v6772)));
																					let v6775 = (v6718 * ((v6701 * v6771) - (v6702 * v6770)));
																					let v6776 = v6732 * 3u;
																					stack[v6776 + 18u] = bitcast<u32>(v6773);
																					stack[v6776 + 19u] = bitcast<u32>(v6774);
																					stack[v6776 + 20u] = bitcast<u32>(v6775);
																					local1[v6732] = bitcast<u32>((-((v6769 * v6775) + ((v6765 * v6773) + (v6767 * v6774)))));
																					v6755 = v6733;
																					v6756 = v6734;
																					v6757 = v6735;
																					v6758 = v6736;
																				}
																				v6737 = v6743;
																				v6738 = v6758;
																				v6739 = v6757;
																				v6740 = v6756;
																				v6741 = v6755;
																				v6742 = v6754;
																			}
																			if v6742 {
																				v6727 = v6738;
																				v6728 = v6739;
																				v6729 = v6740;
																				v6730 = v6741;
																				v6731 = v6732;
																				break;
																			}
																			else {
																				v6722 = v6737;
																				v6723 = v6741;
																				v6724 = v6740;
																				v6725 = v6739;
																				v6726 = v6738;
																				continue;
																			}
																		}
																		var v6777 = v6727;
																		var v6778 = v6728;
																		var v6779 = v6729;
																		var v6780 = v6730;
																		if (v6731 > 2u) {
																			var v6781 = 0u;
																			var v6782 = 0f;
																			var v6783 = 0f;
																			var v6784 = 0f;
																			var v6785 = 0f;
																			var v6786 = f32();
																			var v6787 = f32();
																			var v6788 = f32();
																			var v6789 = f32();
																			loop {
																				let v6790 = v6781;
																				let v6791 = v6782;
																				let v6792 = v6783;
																				let v6793 = v6784;
																				let v6794 = v6785;
																				let v6795 = (v6790 + 1u);
																				let v6796 = (v6795 == 3u);
																				let v6797 = select(v6795, 0u, v6796);
																				let v6798 = v6790 * 3u;
																				let v6799 = stack[v6798];
																				let v6800 = stack[v6798 + 1u];
																				let v6801 = stack[v6798 + 2u];
																				let v6802 = v6797 * 3u;
																				let v6803 = stack[v6802];
																				let v6804 = stack[v6802 + 1u];
																				let v6805 = stack[v6802 + 2u];
																				let v6806 = (bitcast<f32>(v6799) - bitcast<f32>(v6803));
																				let v6807 = (bitcast<f32>(v6800) - bitcast<f32>(v6804));
																				let v6808 = (bitcast<f32>(v6801) - bitcast<f32>(v6805));
																				let v6809 = v6790 * 3u;
																				let v6810 = stack[v6809 + 9u];
																				let v6811 = stack[v6809 + 10u];
																				let v6812 = stack[v6809 + 11u];
																				let v6813 = v6797 * 3u;
																				let v6814 = stack[v6813 + 9u];
																				let v6815 = stack[v6813 + 10u];
																				let v6816 = stack[v6813 + 11u];
																				let v6817 = (((v6806 * (bitcast<f32>(v6810) - bitcast<f32>(v6814))) + (v6807 * (bitcast<f32>(v6811) - bitcast<f32>(v6815)))) + (v6808 * (bitcast<f32>(v6812) - bitcast<f32>(v6816))));
																				let v6818 = ((v6817 * 0.5f) * min(max((4f - ((abs(v6817) * 4f) / (sqrt((((v6806 * v6806) + (v6807 * v6807)) + (v6808 * v6808))) * 0.7f))), 0f), 1f));
																				let v6819 = local1[v6790];
																				let v6820 = bitcast<f32>(v6819);
																				let v6821 = local1[v6797];
																				let v6822 = bitcast<f32>(v6821);
																				let v6823 = (v6791 + ((v6820 * v6822) * v6818));
																				let v6824 = v6790 * 3u;
																				let v6825 = stack[v6824 + 18u];
																				let v6826 = stack[v6824 + 19u];
																				let v6827 = stack[v6824 + 20u];
																				let v6828 = v6797 * 3u;
																				let v6829 = stack[v6828 + 18u];
																				let v6830 = stack[v6828 + 19u];
																				let v6831 = stack[v6828 + 20u];
																				let v6832 = (v6792 + (((v6822 * bitcast<f32>(v6825)) + (v6820 * bitcast<f32>(v6829))) * v6818));
																				let v6833 = (v6793 + (((v6822 * bitcast<f32>(v6826)) + (v6820 * bitcast<f32>(v6830))) * v6818));
																				let v6834 = (v6794 + (((v6822 * bitcast<f32>(v6827)) + (v6820 * bitcast<f32>(v6831))) * v6818));
																				if v6796 {
																					v6786 = v6823;
																					v6787 = v6832;
																					v6788 = v6833;
																					v6789 = v6834;
																					break;
																				}
																				else {
																					v6781 = v6795;
																					v6782 = v6823;
																					v6783 = v6832;
																					v6784 = v6833;
																					v6785 = v6834;
																					continue;
																				}
																			}
																			var v6835 = v6211;
																			var v6836 = v6210;
																			var v6837 = v6209;
																			var v6838 = v6207;
																			if (!(v6786 >= 0f)) {
																				let v6839 = min(max((((v6786 * 2f) / v141) + 2f), 0f), 1f);
																				let v6840 = ((v6703 * v6789) + ((v6702 * v6788) + (v6701 * v6787)));
																				let v6841 = (v6701 - ((v6787 - (v6701 * v6840)) * v6839));
																				let v6842 = (v6702 - ((v6788 - (v6702 * v6840)) * v6839));
																				let v6843 = (v6703 - ((v6789 - (v6703 * v6840)) * v6839));
																				let v6844 = inverseSqrt((((v6843 * v6843) + ((v6841 * v6841) + (v6842 * v6842))) + 1e-30f));
																				v6835 = (v6843 * v6844);
																				v6836 = (v6842 * v6844);
																				v6837 = (v6841 * v6844);
																				v6838 = (v6207 + (abs(v6699) * min((-v6786), v141)));
																			}
																			v6777 = v6835;
																			v6778 = v6836;
																			v6779 = v6837;
																			v6780 = v6838;
																		}
																		v6654 = v6777;
																		v6655 = v6778;
																		v6656 = v6779;
																		v6657 = v6780;
																	}
																	var v6845 = u32();
																	var v6846 = u32();
																	var v6847 = f32();
																	var v6848 = f32();
																	var v6849 = f32();
																	var v6850 = f32();
																	var v6851 = u32();
																	var v6852 = f32();
																	var v6853 = f32();
																	var v6854 = f32();
																	var v6855 = f32();
																	var v6856 = f32();
																	var v6857 = f32();
																	var v6858 = f32();
																	var v6859 = u32();
																	var v6860 = v6476;
																	var v6861 = true;
																	if v5782 {
																		let v6862 = colliders_[v4088];
																		let v6863 = v6862.z + v6648;
																		let v6864 = ((v5673 * v6211) + ((v5671 * v6209) + (v5672 * v6210)));
																		let v6865 = ((v5677 * v6211) + ((v5674 * v6209) + (v5676 * v6210)));
																		let v6866 = ((v5681 * v6211) + ((v5678 * v6209) + (v5679 * v6210)));
																		let v6867 = pool_[v6863 * 4u];
																		let v6868 = bitcast<f32>(v6867);
																		let v6869 = pool_[v6863 * 4u + 1u];
																		let v6870 = bitcast<f32>(v6869);
																		let v6871 = pool_[v6863 * 4u + 2u];
																		let v6872 = bitcast<f32>(v6871);
																		let v6873 = pool_[v6863 * 4u + 4u];
																		let v6874 = pool_[v6863 * 4u + 5u];
																		let v6875 = pool_[v6863 * 4u + 6u];
																		let v6876 = (bitcast<f32>(v6873) - v6868);
																		let v6877 = (bitcast<f32>(v6874) - v6870);
																		let v6878 = (bitcast<f32>(v6875) - v6872);
																		let v6879 = pool_[v6863 * 4u + 8u];
																		let v6880 = pool_[v6863 * 4u + 9u];
																		let v6881 = pool_[v6863 * 4u + 10u];
																		let v6882 = (bitcast<f32>(v6879) - v6868);
																		let v6883 = (bitcast<f32>(v6880) - v6870);
																		let v6884 = (bitcast<f32>(v6881) - v6872);
																		let v6885 = (((v6866 * ((v6876 * v6883) - (v6877 * v6882))) + ((v6864 * ((v6877 * v6884) - (v6878 * v6883))) + (v6865 * ((v6878 * v6882) - (v6876 * v6884))))) < 0f);
																		var v6886 = 0f;
																		var v6887 = 0u;
																		var v6888 = f32();
																		loop {
																			let v6889 = v6886;
																			let v6890 = v6887;
																			let v6891 = (v6890 + v6648);
																			let v6892 = (v6890 + 1u);
																			let v6893 = (v6892 == 3u);
																			let v6894 = (select(v6892, 0u, v6893) + v6648);
																			let v6895 = v6862.z + v6894;
																			let v6896 = pool_[v6895 * 4u];
																			let v6897 = pool_[v6895 * 4u + 1u];
																			let v6898 = pool_[v6895 * 4u + 2u];
																			let v6899 = v6862.z + v6891;
																			let v6900 = pool_[v6899 * 4u];
																			let v6901 = pool_[v6899 * 4u + 1u];
																			let v6902 = pool_[v6899 * 4u + 2u];
																			let v6903 = (bitcast<f32>(v6896) - bitcast<f32>(v6900));
																			let v6904 = (bitcast<f32>(v6897) - bitcast<f32>(v6901));
																			let v6905 = (bitcast<f32>(v6898) - bitcast<f32>(v6902));
																			let v6906 = v6647.x * 4u + v6891;
																			let v6907 = pool_[v6906];
																			let v6908 = v6647.x * 4u + v6894;
																			let v6909 = pool_[v6908];
																			let v6910 = ((v6903 * f32(i32((u32(i32((v6907 << 22u)) >> 22u) - u32(i32((v6909 << 22u)) >> 22u))))) + (v6904 * f32(i32((u32(i32((v6907 << 12u)) >> 22u) - u32(i32((v6909 << 12u)) >> 22u))))));
																			let v6911 = ((v6905 * f32(i32((u32(i32((v6907 << 2u)) >> 22u) - u32(i32((v6909 << 2u)) >> 22u))))) + v6910);
																			let v6912 = max(v6889, (select(v6911, (-v6911), v6885) / (((((v6903 * v6903) + (v6904 * v6904)) + (v6905 * v6905)) * 512f) + 1e-36f)));
																			if v6893 {
																				v6888 = v6912;
																				break;
																			}
																			else {
																				v6886 = v6912;
																				v6887 = v6892;
																				continue;
																			}
																		}
																		let v6913 = colliders_[v4088 + 25u];
																		var v6914 = v5664;
																		var v6915 = v5665;
																		var v6916 = v5666;
																		var v6917 = v5667;
																		var v6918 = v5668;
																		var v6919 = v5669;
																		var v6920 = u32();
																		var v6921 = f32();
																		var v6922 = f32();
																		var v6923 = f32();
																		var v6924 = f32();
																		var v6925 = f32();
																		var v6926 = f32();
																		var v6927 = f32();
																		var v6928 = u32();
																		var v6929 = v6476;
																		if (!(bitcast<f32>(v6913.y) > 0f)) {
																			let v6930 = (v6888 / sqrt(((v6866 * v6866) + ((v6864 * v6864) + (v6865 * v6865)))));
																			let v6931 = select(0f, (-sqrt(v6930)), ((v105 * v6930) > 0.25f));
																			let v6932 = (v6211 * v6931);
																			let v6933 = (v6210 * v6931);
																			let v6934 = (v6209 * v6931);
																			let v6935 = colliders_[v4088 + 26u];
																			let v6936 = (v137 * bitcast<f32>(v6935.y));
																			let v6937 = (v137 * bitcast<f32>(v6935.z));
																			let v6938 = (v137 * bitcast<f32>(v6935.w));
																			let v6939 = select((v6938 * 1e+06f), v6938, v138);
																			let v6940 = (v6657 + (v105 * min((((((v6936 + v6937) + v6939) * 0.7853982f) / (((v6936 * v6939) + ((v6936 * v6937) + (v6937 * v6939))) + 1e-20f)) * 0.03f), 0.1f)));
																			let v6941 = colliders_[v4088 + 19u];
																			let v6942 = bitcast<f32>(v6941.z);
																			let v6943 = bitcast<f32>(v6941.w);
																			let v6944 = colliders_[v4088 + 20u];
																			let v6945 = bitcast<f32>(v6944.x);
																			let v6946 = bitcast<f32>(v6944.y);
																			let v6947 = bitcast<f32>(v6944.z);
																			let v6948 = bitcast<f32>(v6944.w);
																			let v6949 = colliders_[v4088 + 21u];
																			let v6950 = bitcast<f32>(v6949.x);
																			let v6951 = bitcast<f32>(v6949.y);
																			let v6952 = bitcast<f32>(v6949.z);
																			let v6953 = (((v6656 * v6942) + (v6655 * v6946)) + (v6654 * v6950));
																			let v6954 = (((v6656 * v6943) + (v6655 * v6947)) + (v6654 * v6951));
																			let v6955 = (((v6656 * v6945) + (v6655 * v6948)) + (v6654 * v6952));
																			let v6956 = (((v6934 * v6942) + (v6933 * v6946)) + (v6932 * v6950));
																			let v6957 = (((v6934 * v6943) + (v6933 * v6947)) + (v6932 * v6951));
																			let v6958 = (((v6934 * v6945) + (v6933 * v6948)) + (v6932 * v6952));
																			let v6959 = ((v5774 << 12u) | v4087);
																			let v6960 = (v5664 == 0u);
																			let v6961 = (!v6960);
																			var v6962 = v5669;
																			var v6963 = v5668;
																			var v6964 = v5667;
																			var v6965 = v5666;
																			var v6966 = v5665;
																			if (!select(v6960, true, v139)) {
																				let v6967 = stack[71u];
																				let v6968 = v26 + (v6967 & 4095u) * 27u;
																				let v6969 = colliders_[v6968 + 24u];
																				let v6970 = colliders_[v5633 + 24u];
																				var v6971 = v5665;
																				var v6972 = v5666;
																				var v6973 = v5667;
																				var v6974 = v5668;
																				var v6975 = v5669;
																				if (v6969.w != v6970.w) {
																					let v6976 = stack[67u];
																					let v6977 = bitcast<f32>(v6976);
																					var v6978 = u32();
																					var v6979 = f32();
																					var v6980 = f32();
																					var v6981 = f32();
																					var v6982 = f32();
																					var v6983 = true;
																					if (!(v6940 < v6977)) {
																						var v6984 = v5665;
																						var v6985 = v5666;
																						var v6986 = v5667;
																						var v6987 = v5668;
																						var v6988 = v5669;
																						if (v6940 < v5669) {
																							v6984 = v6959;
																							v6985 = v6955;
																							v6986 = v6954;
																							v6987 = v6953;
																							v6988 = v6940;
																						}
																						v6978 = v6984;
																						v6979 = v6985;
																						v6980 = v6986;
																						v6981 = v6987;
																						v6982 = v6988;
																						v6983 = false;
																					}
																					var v6989 = v6978;
																					var v6990 = v6979;
																					var v6991 = v6980;
																					var v6992 = v6981;
																					var v6993 = v6982;
																					if v6983 {
																						let v6994 = stack[64u];
																						let v6995 = stack[65u];
																						let v6996 = stack[66u];
																						v6989 = v6967;
																						v6990 = bitcast<f32>(v6996);
																						v6991 = bitcast<f32>(v6995);
																						v6992 = bitcast<f32>(v6994);
																						v6993 = v6977;
																					}
																					v6971 = v6989;
																					v6972 = v6990;
																					v6973 = v6991;
																					v6974 = v6992;
																					v6975 = v6993;
																				}
																				v6962 = v6975;
																				v6963 = v6974;
																				v6964 = v6973;
																				v6965 = v6972;
																				v6966 = v6971;
																			}
																			var v6997 = 0u;
																			var v6998 = true;
																			if v6961 {
																				let v6999 = (!((((v6956 * v6956) + (v6957 * v6957)) + (v6958 * v6958)) == 0f));
																				let v7000 = (v6953 * v6940);
																				let v7001 = (v6954 * v6940);
																				let v7002 = (v6955 * v6940);
																				var v7003 = 0u;
																				var v7004 = bool();
																				var v7005 = u32();
																				loop {
																					let v7006 = v7003;
																					let v7007 = v7006 * 2u;
																					let v7008 = stack[v7007 * 4u + 67u];
																					let v7009 = bitcast<f32>(v7008);
																					var v7010 = u32();
																					var v7011 = true;
																					var v7012 = v7006;
																					var v7013 = true;
																					if (v7009 <= v6940) {
																						let v7014 = stack[v7007 * 4u + 64u];
																						let v7015 = bitcast<f32>(v7014);
																						let v7016 = stack[v7007 * 4u + 65u];
																						let v7017 = bitcast<f32>(v7016);
																						let v7018 = stack[v7007 * 4u + 66u];
																						let v7019 = bitcast<f32>(v7018);
																						let v7020 = (((v6953 * v7015) + (v6954 * v7017)) + (v6955 * v7019));
																						let v7021 = (v7020 > 0.42f);
																						var v7022 = false;
																						var v7023 = (!v7021);
																						if v7021 {
																							v7022 = true;
																							v7023 = (!((v6940 - v7009) < (v7009 * (1f - v7020))));
																						}
																						var v7024 = true;
																						var v7025 = v7022;
																						if v7023 {
																							var v7026 = bool();
																							var v7027 = false;
																							var v7028 = true;
																							if v6999 {
																								var v7029 = bool();
																								var v7030 = false;
																								if (!(v7020 > 0.48f)) {
																									v7029 = ((v7009 - ((v7002 * v7019) + ((v7000 * v7015) + (v7001 * v7017)))) <= (abs(v7009) * 0.3f));
																									v7030 = true;
																								}
																								v7026 = v7029;
																								v7027 = v7030;
																								v7028 = false;
																							}
																							var v7031 = v7026;
																							var v7032 = v7027;
																							if v7028 {
																								v7031 = (v7020 > 0.95f);
																								v7032 = true;
																							}
																							var v7033 = v7028;
																							var v7034 = false;
																							if v7032 {
																								v7033 = false;
																								v7034 = (!v7031);
																							}
																							v7024 = v7033;
																							v7025 = v7034;
																						}
																						var v7035 = u32();
																						var v7036 = v7024;
																						var v7037 = true;
																						if v7025 {
																							let v7038 = (v7006 + 1u);
																							v7035 = v7038;
																							v7036 = true;
																							v7037 = (v7038 == v5664);
																						}
																						v7010 = v7035;
																						v7011 = v7036;
																						v7012 = v5664;
																						v7013 = v7037;
																					}
																					if v7013 {
																						v7004 = v7011;
																						v7005 = v7012;
																						break;
																					}
																					else {
																						v7003 = v7010;
																						continue;
																					}
																				}
																				v6997 = v7005;
																				v6998 = v7004;
																			}
																			var v7039 = v5664;
																			var v7040 = u32();
																			var v7041 = f32();
																			var v7042 = f32();
																			var v7043 = f32();
																			var v7044 = f32();
																			var v7045 = f32();
																			var v7046 = f32();
																			var v7047 = f32();
																			var v7048 = u32();
																			var v7049 = v6476;
																			if v6998 {
																				var v7050 = v6997;
																				var v7051 = v6959;
																				var v7052 = v6958;
																				var v7053 = v6957;
																				var v7054 = v6956;
																				var v7055 = v6940;
																				var v7056 = v6955;
																				var v7057 = v6954;
																				var v7058 = v6953;
																				if (v6997 < v5664) {
																					let v7059 = (abs(v6940) * 0.3f);
																					var v7060 = v6997;
																					var v7061 = v6997;
																					var v7062 = v6959;
																					var v7063 = v6958;
																					var v7064 = v6957;
																					var v7065 = v6956;
																					var v7066 = v6940;
																					var v7067 = v6955;
																					var v7068 = v6954;
																					var v7069 = v6953;
																					var v7070 = f32();
																					var v7071 = f32();
																					var v7072 = f32();
																					var v7073 = f32();
																					var v7074 = f32();
																					var v7075 = f32();
																					var v7076 = f32();
																					var v7077 = u32();
																					var v7078 = u32();
																					loop {
																						let v7079 = v7060;
																						let v7080 = v7061;
																						let v7081 = v7062;
																						let v7082 = v7063;
																						let v7083 = v7064;
																						let v7084 = v7065;
																						let v7085 = v7066;
																						let v7086 = v7067;
																						let v7087 = v7068;
																						let v7088 = v7069;
																						let v7089 = v7079 * 2u;
																						let v7090 = stack[v7089 * 4u + 64u];
																						let v7091 = bitcast<f32>(v7090);
																						let v7092 = stack[v7089 * 4u + 65u];
																						let v7093 = bitcast<f32>(v7092);
																						let v7094 = stack[v7089 * 4u + 66u];
																						let v7095 = bitcast<f32>(v7094);
																						let v7096 = stack[v7089 * 4u + 67u];
																						let v7097 = bitcast<f32>(v7096);
																						let v7098 = stack[v7089 * 4u + 68u];
																						let v7099 = bitcast<f32>(v7098);
																						let v7100 = stack[v7089 * 4u + 69u];
																						let v7101 = bitcast<f32>(v7100);
																						let v7102 = stack[v7089 * 4u + 70u];
																						let v7103 = bitcast<f32>(v7102);
																						let v7104 = stack[v7089 * 4u + 71u];
																						let v7105 = (((v6953 * v7091) + (v6954 * v7093)) + (v6955 * v7095));
																						let v7106 = (v7105 > 0.42f);
																						var v7107 = false;
																						var v7108 = (!v7106);
																						if v7106 {
																							v7107 = true;
																							v7108 = (!((v7097 - v6940) < (v6940 * (1f - v7105))));
																						}
																						var v7109 = v7107;
																						if v7108 {
																							var v7110 = bool();
																							var v7111 = false;
																							var v7112 = true;
																							if (!((((v7099 * v7099) + (v7101 * v7101)) + (v7103 * v7103)) == 0f)) {
																								var v7113 = bool();
																								var v7114 = false;
																								if (!(v7105 > 0.48f)) {
																									v7113 = ((v6940 - ((v6955 * (v7095 * v7097)) + ((v6953 * (v7091 * v7097)) + (v6954 * (v7093 * v7097))))) <= v7059);
																									v7114 = true;
																								}
																								v7110 = v7113;
																								v7111 = v7114;
																								v7112 = false;
																							}
																							var v7115 = v7110;
																							var v7116 = v7111;
																							if v7112 {
																								v7115 = (v7105 > 0.95f);
																								v7116 = true;
																							}
																							var v7117 = false;
																							if v7116 {
																								v7117 = (!v7115);
																							}
																							v7109 = v7117;
																						}
																						var v7118 = v7088;
																						var v7119 = v7087;
																						var v7120 = v7086;
																						var v7121 = v7085;
																						var v7122 = v7084;
																						var v7123 = v7083;
																						var v7124 = v7082;
																						var v7125 = v7081;
																						var v7126 = v7080;
																						if v7109 {
																							let v7127 = v7080 * 2u;
																							stack[v7127 * 4u + 64u] = bitcast<u32>(v7088);
																							stack[v7127 * 4u + 65u] = bitcast<u32>(v7087);
																							stack[v7127 * 4u + 66u] = bitcast<u32>(v7086);
																							stack[v7127 * 4u + 67u] = bitcast<u32>(v7085);
																							stack[v7127 * 4u + 68u] = bitcast<u32>(v7084);
																							stack[v7127 * 4u + 69u] = bitcast<u32>(v7083);
																							stack[v7127 * 4u + 70u] = bitcast<u32>(v7082);
																							stack[v7127 * 4u + 71u] = v7081;
																							v7118 = v7091;
																							v7119 = v7093;
																							v7120 = v7095;
																							v7121 = v7097;
																							v7122 = v7099;
																							v7123 = v7101;
																							v7124 = v7103;
																							v7125 = v7104;
																							v7126 = (v7080 + 1u);
																						}
																						let v7128 = (v7079 + 1u);
																						if (v7128 == v5664) {
																							v7070 = v7118;
																							v7071 = v7119;
																							v7072 = v7120;
																							v7073 = v7121;
																							v7074 = v7122;
																							v7075 = v7123;
																							v7076 = v7124;
																							v7077 = v7125;
																							v7078 = v7126;
																							break;
																						}
																						else {
																							v7060 = v7128;
																							v7061 = v7126;
																							v7062 = v7125;
																							v7063 = v7124;
																							v7064 = v7123;
																							v7065 = v7122;
																							v7066 = v7121;
																							v7067 = v7120;
																							v7068 = v7119;
																							v7069 = v7118;
																							continue;
																						}
																					}
																					v7050 = v7078;
																					v7051 = v7077;
																					v7052 = v7076;
																					v7053 = v7075;
																					v7054 = v7074;
																					v7055 = v7073;
																					v7056 = v7072;
																					v7057 = v7071;
																					v7058 = v7070;
																				}
																				v7039 = v7050;
																				v7040 = v7051;
																				v7041 = v7052;
																				v7042 = v7053;
																				v7043 = v7054;
																				v7044 = v7055;
																				v7045 = v7056;
																				v7046 = v7057;
																				v7047 = v7058;
																				v7048 = v7050;
																				v7049 = (v7050 < 4u);
																			}
																			v6914 = v7039;
																			v6915 = v6966;
																			v6916 = v6965;
																			v6917 = v6964;
																			v6918 = v6963;
																			v6919 = v6962;
																			v6920 = v7040;
																			v6921 = v7041;
																			v6922 = v7042;
																			v6923 = v7043;
																			v6924 = v7044;
																			v6925 = v7045;
																			v6926 = v7046;
																			v6927 = v7047;
																			v6928 = v7048;
																			v6929 = v7049;
																		}
																		v6845 = v6914;
																		v6846 = v6915;
																		v6847 = v6916;
																		v6848 = v6917;
																		v6849 = v6918;
																		v6850 = v6919;
																		v6851 = v6920;
																		v6852 = v6921;
																		v6853 = v6922;
																		v6854 = v6923;
																		v6855 = v6924;
																		v6856 = v6925;
																		v6857 = v6926;
																		v6858 = v6927;
																		v6859 = v6928;
																		v6860 = v6929;
																		v6861 = false;
																	}
																	var v7129 = v6845;
																	var v7130 = v6846;
																	var v7131 = v6847;
																	var v7132 = v6848;
																	var v7133 = v6849;
																	var v7134 = v6850;
																	var v7135 = v6851;
																	var v7136 = v6852;
																	var v7137 = v6853;
																	var v7138 = v6854;
																	var v7139 = v6855;
																	var v7140 = v6856;
																	var v7141 = v6857;
																	var v7142 = v6858;
																	var v7143 = v6859;
																	var v7144 = v6860;
																	if v6861 {
																		let v7145 = colliders_[v4088];
																		var v7146 = f32();
																		var v7147 = f32();
																		var v7148 = f32();
																		var v7149 = f32();
																		var v7150 = f32();
																		var v7151 = f32();
																		var v7152 = f32();
																		var v7153 = f32();
																		var v7154 = f32();
																		var v7155 = f32();
																		var v7156 = f32();
																		var v7157 = f32();
																		var v7158 = f32();
																		var v7159 = true;
																		if ((v6653 & 1073741824u) != 0u) {
																			let v7160 = (v6207 * v6209);
																			let v7161 = (v6207 * v6210);
																			let v7162 = (v6207 * v6211);
																			let v7163 = v7145.z + v6648;
																			let v7164 = pool_[v7163 * 4u];
																			let v7165 = bitcast<f32>(v7164);
																			let v7166 = pool_[v7163 * 4u + 1u];
																			let v7167 = bitcast<f32>(v7166);
																			let v7168 = pool_[v7163 * 4u + 2u];
																			let v7169 = bitcast<f32>(v7168);
																			let v7170 = pool_[v7163 * 4u + 4u];
																			let v7171 = bitcast<f32>(v7170);
																			let v7172 = pool_[v7163 * 4u + 5u];
																			let v7173 = bitcast<f32>(v7172);
																			let v7174 = pool_[v7163 * 4u + 6u];
																			let v7175 = bitcast<f32>(v7174);
																			let v7176 = pool_[v7163 * 4u + 8u];
																			let v7177 = bitcast<f32>(v7176);
																			let v7178 = pool_[v7163 * 4u + 9u];
																			let v7179 = bitcast<f32>(v7178);
																			let v7180 = pool_[v7163 * 4u + 10u];
																			let v7181 = bitcast<f32>(v7180);
																			var v7182 = v7165;
																			var v7183 = v7167;
																			var v7184 = v7169;
																			var v7185 = v7171;
																			var v7186 = v7173;
																			var v7187 = v7175;
																			var v7188 = v7177;
																			var v7189 = v7179;
																			var v7190 = v7181;
																			if v5745 {
																				let v7191 = colliders_[v4088 + 2u];
																				let v7192 = v7191.x + v6648;
																				let v7193 = pool_[v7192 * 4u];
																				let v7194 = pool_[v7192 * 4u + 1u];
																				let v7195 = pool_[v7192 * 4u + 2u];
																				let v7196 = pool_[v7192 * 4u + 4u];
																				let v7197 = pool_[v7192 * 4u + 5u];
																				let v7198 = pool_[v7192 * 4u + 6u];
																				let v7199 = pool_[v7192 * 4u + 8u];
																				let v7200 = pool_[v7192 * 4u + 9u];
																				let v7201 = pool_[v7192 * 4u + 10u];
																				v7182 = (v7165 - (v5707 * bitcast<f32>(v7193)));
																				v7183 = (v7167 - (v5707 * bitcast<f32>(v7194)));
																				v7184 = (v7169 - (v5707 * bitcast<f32>(v7195)));
																				v7185 = (v7171 - (v5707 * bitcast<f32>(v7196)));
																				v7186 = (v7173 - (v5707 * bitcast<f32>(v7197)));
																				v7187 = (v7175 - (v5707 * bitcast<f32>(v7198)));
																				v7188 = (v7177 - (v5707 * bitcast<f32>(v7199)));
																				v7189 = (v7179 - (v5707 * bitcast<f32>(v7200)));
																				v7190 = (v7181 - (v5707 * bitcast<f32>(v7201)));
																			}
																			let v7202 = (v4135 - v7162);
																			let v7203 = (v4134 - v7161);
																			let v7204 = (v4133 - v7160);
																			let v7205 = ((((v5671 * v7182) + (v5674 * v7183)) + (v5678 * v7184)) - v7204);
																			let v7206 = ((((v5672 * v7182) + (v5676 * v7183)) + (v5679 * v7184)) - v7203);
																			let v7207 = ((((v5673 * v7182) + (v5677 * v7183)) + (v5681 * v7184)) - v7202);
																			let v7208 = ((((v5671 * v7185) + (v5674 * v7186)) + (v5678 * v7187)) - v7204);
																			let v7209 = ((((v5672 * v7185) + (v5676 * v7186)) + (v5679 * v7187)) - v7203);
																			let v7210 = ((((v5673 * v7185) + (v5677 * v7186)) + (v5681 * v7187)) - v7202);
																			let v7211 = ((((v5671 * v7188) + (v5674 * v7189)) + (v5678 * v7190)) - v7204);
																			let v7212 = ((((v5672 * v7188) + (v5676 * v7189)) + (v5679 * v7190)) - v7203);
																			let v7213 = ((((v5673 * v7188) + (v5677 * v7189)) + (v5681 * v7190)) - v7202);
																			let v7214 = (v6207 * 0.01f);
																			var v7215 = v7207;
																			var v7216 = v7206;
																			var v7217 = v7205;
																			if (i32(v6650) <= i32(4294967295u)) {
																				let v7218 = (v7208 - v7205);
																				let v7219 = (v7209 - v7206);
																				let v7220 = (v7210 - v7207);
																				let v7221 = inverseSqrt((((v7220 * v7220) + ((v7218 * v7218) + (v7219 * v7219))) + 1e-30f));
																				let v7222 = (v7218 * v7221);
																				let v7223 = (v7219 * v7221);
																				let v7224 = (v7220 * v7221);
																				v7215 = ((v7205 * v7223) - (v7206 * v7222));
																				v7216 = ((v7207 * v7222) - (v7205 * v7224));
																				v7217 = ((v7206 * v7224) - (v7207 * v7223));
																			}
																			var v7225 = 0u;
																			if ((v6650 & 1073741824u) != 0u) {
																				v7225 = u32((sqrt(((v7215 * v7215) + ((v7216 * v7216) + (v7217 * v7217)))) < v7214));
																			}
																			var v7226 = v7210;
																			var v7227 = v7209;
																			var v7228 = v7208;
																			if (i32(v6651) <= i32(4294967295u)) {
																				let v7229 = (v7211 - v7208);
																				let v7230 = (v7212 - v7209);
																				let v7231 = (v7213 - v7210);
																				let v7232 = inverseSqrt((((v7231 * v7231) + ((v7229 * v7229) + (v7230 * v7230))) + 1e-30f));
																				let v7233 = (v7229 * v7232);
																				let v7234 = (v7230 * v7232);
																				let v7235 = (v7231 * v7232);
																				v7226 = ((v7208 * v7234) - (v7209 * v7233));
																				v7227 = ((v7210 * v7233) - (v7208 * v7235));
																				v7228 = ((v7209 * v7235) - (v7210 * v7234));
																			}
																			var v7236 = v7225;
																			if ((v6651 & 1073741824u) != 0u) {
																				v7236 = (v7225 | u32((sqrt(((v7226 * v7226) + ((v7227 * v7227) + (v7228 * v7228)))) < v7214)));
																			}
																			var v7237 = v7213;
																			var v7238 = v7212;
																			var v7239 = v7211;
																			if (i32(v6652) <= i32(4294967295u)) {
																				let v7240 = (v7205 - v7211);
																				let v7241 = (v7206 - v7212);
																				let v7242 = (v7207 - v7213);
																				let v7243 = inverseSqrt((((v7242 * v7242) + ((v7240 * v7240) + (v7241 * v7241))) + 1e-30f));
																				let v7244 = (v7240 * v7243);
																				let v7245 = (v7241 * v7243);
																				let v7246 = (v7242 * v7243);
																				v7237 = ((v7211 * v7245) - (v7212 * v7244));
																				v7238 = ((v7213 * v7244) - (v7211 * v7246));
																				v7239 = ((v7212 * v7246) - (v7213 * v7245));
																			}
																			var v7247 = v7236;
																			if ((v6652 & 1073741824u) != 0u) {
																				v7247 = (v7236 | u32((sqrt(((v7237 * v7237) + ((v7238 * v7238) + (v7239 * v7239)))) < v7214)));
																			}
																			var v7248 = v6211;
																			var v7249 = v6210;
																			var v7250 = v6209;
																			var v7251 = v6207;
																			if (v7247 != 0u) {
																				let v7252 = (v7208 - v7205);
																				let v7253 = (v7209 - v7206);
																				let v7254 = (v7210 - v7207);
																				let v7255 = (v7211 - v7205);
																				let v7256 = (v7212 - v7206);
																				let v7257 = (v7213 - v7207);
																				let v7258 = ((v7253 * v7257) - (v7254 * v7256));
																				let v7259 = ((v7254 * v7255) - (v7252 * v7257));
																				let v7260 = ((v7252 * v7256) - (v7253 * v7255));
																				let v7261 = inverseSqrt((((v7260 * v7260) + ((v7258 * v7258) + (v7259 * v7259))) + 1e-30f));
																				let v7262 = (v7258 * v7261);
																				let v7263 = (v7259 * v7261);
																				let v7264 = (v7260 * v7261);
																				let v7265 = ((v7162 * v7264) + ((v7160 * v7262) + (v7161 * v7263)));
																				let v7266 = (v7160 - (v7262 * v7265));
																				let v7267 = (v7161 - (v7263 * v7265));
																				let v7268 = (v7162 - (v7264 * v7265));
																				let v7269 = (v7160 + (v7266 * 2f));
																				let v7270 = (v7161 + (v7267 * 2f));
																				let v7271 = (v7162 + (v7268 * 2f));
																				let v7272 = (v7160 + (v7266 * 8f));
																				let v7273 = (v7161 + (v7267 * 8f));
																				let v7274 = (v7162 + (v7268 * 8f));
																				let v7275 = inverseSqrt((((v7274 * v7274) + ((v7272 * v7272) + (v7273 * v7273))) + 1e-30f));
																				v7248 = (v7275 * v7274);
																				v7249 = (v7275 * v7273);
																				v7250 = (v7275 * v7272);
																				v7251 = sqrt(((v7271 * v7271) + ((v7269 * v7269) + (v7270 * v7270))));
																			}
																			v7146 = v7248;
																			v7147 = v7249;
																			v7148 = v7250;
																			v7149 = v7251;
																			v7150 = v7165;
																			v7151 = v7167;
																			v7152 = v7169;
																			v7153 = v7171;
																			v7154 = v7173;
																			v7155 = v7175;
																			v7156 = v7177;
																			v7157 = v7179;
																			v7158 = v7181;
																			v7159 = false;
																		}
																		var v7276 = v7158;
																		var v7277 = v7157;
																		var v7278 = v7156;
																		var v7279 = v7155;
																		var v7280 = v7154;
																		var v7281 = v7153;
																		var v7282 = v7152;
																		var v7283 = v7151;
																		var v7284 = v7150;
																		var v7285 = v7149;
																		var v7286 = v7148;
																		var v7287 = v7147;
																		var v7288 = v7146;
																		if v7159 {
																			let v7289 = v7145.z + v6648;
																			let v7290 = pool_[v7289 * 4u];
																			let v7291 = pool_[v7289 * 4u + 1u];
																			let v7292 = pool_[v7289 * 4u + 2u];
																			let v7293 = pool_[v7289 * 4u + 4u];
																			let v7294 = pool_[v7289 * 4u + 5u];
																			let v7295 = pool_[v7289 * 4u + 6u];
																			let v7296 = pool_[v7289 * 4u + 8u];
																			let v7297 = pool_[v7289 * 4u + 9u];
																			let v7298 = pool_[v7289 * 4u + 10u];
																			v7276 = bitcast<f32>(v7298);
																			v7277 = bitcast<f32>(v7297);
																			v7278 = bitcast<f32>(v7296);
																			v7279 = bitcast<f32>(v7295);
																			v7280 = bitcast<f32>(v7294);
																			v7281 = bitcast<f32>(v7293);
																			v7282 = bitcast<f32>(v7292);
																			v7283 = bitcast<f32>(v7291);
																			v7284 = bitcast<f32>(v7290);
																			v7285 = v6207;
																			v7286 = v6209;
																			v7287 = v6210;
																			v7288 = v6211;
																		}
																		let v7299 = ((v6657 - v6207) + v7285);
																		var v7300 = v7284;
																		var v7301 = v7283;
																		var v7302 = v7282;
																		var v7303 = v7281;
																		var v7304 = v7280;
																		var v7305 = v7279;
																		var v7306 = v7278;
																		var v7307 = v7277;
																		var v7308 = v7276;
																		if v5745 {
																			let v7309 = colliders_[v4088 + 2u];
																			let v7310 = v7309.x + v6648;
																			let v7311 = pool_[v7310 * 4u];
																			let v7312 = pool_[v7310 * 4u + 1u];
																			let v7313 = pool_[v7310 * 4u + 2u];
																			let v7314 = pool_[v7310 * 4u + 4u];
																			let v7315 = pool_[v7310 * 4u + 5u];
																			let v7316 = pool_[v7310 * 4u + 6u];
																			let v7317 = pool_[v7310 * 4u + 8u];
																			let v7318 = pool_[v7310 * 4u + 9u];
																			let v7319 = pool_[v7310 * 4u + 10u];
																			v7300 = (v7284 - (v5707 * bitcast<f32>(v7311)));
																			v7301 = (v7283 - (v5707 * bitcast<f32>(v7312)));
																			v7302 = (v7282 - (v5707 * bitcast<f32>(v7313)));
																			v7303 = (v7281 - (v5707 * bitcast<f32>(v7314)));
																			v7304 = (v7280 - (v5707 * bitcast<f32>(v7315)));
																			v7305 = (v7279 - (v5707 * bitcast<f32>(v7316)));
																			v7306 = (v7278 - (v5707 * bitcast<f32>(v7317)));
																			v7307 = (v7277 - (v5707 * bitcast<f32>(v7318)));
																			v7308 = (v7276 - (v5707 * bitcast<f32>(v7319)));
																		}
																		let v7320 = (v7303 - v7300);
																		let v7321 = (v7304 - v7301);
																		let v7322 = (v7305 - v7302);
																		let v7323 = (v7306 - v7303);
																		let v7324 = (v7307 - v7304);
																		let v7325 = (v7308 - v7305);
																		let v7326 = (v7300 - v7306);
																		let v7327 = (v7301 - v7307);
																		let v7328 = (v7302 - v7308);
																		let v7329 = (((v5671 * v7320) + (v5674 * v7321)) + (v5678 * v7322));
																		let v7330 = (((v5672 * v7320) + (v5676 * v7321)) + (v5679 * v7322));
																		let v7331 = (((v5673 * v7320) + (v5677 * v7321)) + (v5681 * v7322));
																		let v7332 = inverseSqrt((((v7331 * v7331) + ((v7329 * v7329) + (v7330 * v7330))) + 1e-30f));
																		let v7333 = (v7332 * v7329);
																		let v7334 = (v7332 * v7330);
																		let v7335 = (v7332 * v7331);
																		var v7336 = v6209;
																		var v7337 = v6210;
																		var v7338 = v6211;
																		if (abs(((v6211 * v7335) + ((v6209 * v7333) + (v6210 * v7334)))) < 0.001f) {
																			v7336 = ((v6210 * v7335) - (v6211 * v7334));
																			v7337 = ((v6211 * v7333) - (v6209 * v7335));
																			v7338 = ((v6209 * v7334) - (v6210 * v7333));
																		}
																		let v7339 = (((v5671 * v7323) + (v5674 * v7324)) + (v5678 * v7325));
																		let v7340 = (((v5672 * v7323) + (v5676 * v7324)) + (v5679 * v7325));
																		let v7341 = (((v5673 * v7323) + (v5677 * v7324)) + (v5681 * v7325));
																		let v7342 = inverseSqrt((((v7341 * v7341) + ((v7339 * v7339) + (v7340 * v7340))) + 1e-30f));
																		let v7343 = (v7342 * v7339);
																		let v7344 = (v7342 * v7340);
																		let v7345 = (v7342 * v7341);
																		var v7346 = v7336;
																		var v7347 = v7337;
																		var v7348 = v7338;
																		if (abs(((v6211 * v7345) + ((v6209 * v7343) + (v6210 * v7344)))) < 0.001f) {
																			v7346 = ((v6210 * v7345) - (v6211 * v7344));
																			v7347 = ((v6211 * v7343) - (v6209 * v7345));
																			v7348 = ((v6209 * v7344) - (v6210 * v7343));
																		}
																		let v7349 = (((v5671 * v7326) + (v5674 * v7327)) + (v5678 * v7328));
																		let v7350 = (((v5672 * v7326) + (v5676 * v7327)) + (v5679 * v7328));
																		let v7351 = (((v5673 * v7326) + (v5677 * v7327)) + (v5681 * v7328));
																		let v7352 = inverseSqrt((((v7351 * v7351) + ((v7349 * v7349) + (v7350 * v7350))) + 1e-30f));
																		let v7353 = (v7352 * v7349);
																		let v7354 = (v7352 * v7350);
																		let v7355 = (v7352 * v7351);
																		var v7356 = v7346;
																		var v7357 = v7347;
																		var v7358 = v7348;
																		if (abs(((v6211 * v7355) + ((v6209 * v7353) + (v6210 * v7354)))) < 0.001f) {
																			v7356 = ((v6210 * v7355) - (v6211 * v7354));
																			v7357 = ((v6211 * v7353) - (v6209 * v7355));
																			v7358 = ((v6209 * v7354) - (v6210 * v7353));
																		}
																		let v7359 = inverseSqrt(max(v6207, 1e-09f));
																		let v7360 = colliders_[v4088 + 25u];
																		var v7361 = v5664;
																		var v7362 = v5665;
																		var v7363 = v5666;
																		var v7364 = v5667;
																		var v7365 = v5668;
																		var v7366 = v5669;
																		var v7367 = u32();
																		var v7368 = f32();
																		var v7369 = f32();
																		var v7370 = f32();
																		var v7371 = f32();
																		var v7372 = f32();
																		var v7373 = f32();
																		var v7374 = f32();
																		var v7375 = u32();
																		var v7376 = v6860;
																		if (!(bitcast<f32>(v7360.y) > 0f)) {
																			let v7377 = (v7358 * v7359);
																			let v7378 = (v7357 * v7359);
																			let v7379 = (v7356 * v7359);
																			let v7380 = colliders_[v4088 + 26u];
																			let v7381 = (v137 * bitcast<f32>(v7380.y));
																			let v7382 = (v137 * bitcast<f32>(v7380.z));
																			let v7383 = (v137 * bitcast<f32>(v7380.w));
																			let v7384 = select((v7383 * 1e+06f), v7383, v138);
																			let v7385 = (v7299 + (v105 * min((((((v7381 + v7382) + v7384) * 0.7853982f) / (((v7381 * v7384) + ((v7381 * v7382) + (v7382 * v7384))) + 1e-20f)) * 0.03f), 0.1f)));
																			let v7386 = colliders_[v4088 + 19u];
																			let v7387 = bitcast<f32>(v7386.z);
																			let v7388 = bitcast<f32>(v7386.w);
																			let v7389 = colliders_[v4088 + 20u];
																			let v7390 = bitcast<f32>(v7389.x);
																			let v7391 = bitcast<f32>(v7389.y);
																			let v7392 = bitcast<f32>(v7389.z);
																			let v7393 = bitcast<f32>(v7389.w);
																			let v7394 = colliders_[v4088 + 21u];
																			let v7395 = bitcast<f32>(v7394.x);
																			let v7396 = bitcast<f32>(v7394.y);
																			let v7397 = bitcast<f32>(v7394.z);
																			let v7398 = (((v7286 * v7387) + (v7287 * v7391)) + (v7288 * v7395));
																			let v7399 = (((v7286 * v7388) + (v7287 * v7392)) + (v7288 * v7396));
																			let v7400 = (((v7286 * v7390) + (v7287 * v7393)) + (v7288 * v7397));
																			let v7401 = (((v7379 * v7387) + (v7378 * v7391)) + (v7377 * v7395));
																			let v7402 = (((v7379 * v7388) + (v7378 * v7392)) + (v7377 * v7396));
																			let v7403 = (((v7379 * v7390) + (v7378 * v7393)) + (v7377 * v7397));
																			let v7404 = ((v5774 << 12u) | v4087);
																			let v7405 = (v5664 == 0u);
																			let v7406 = (!v7405);
																			var v7407 = v5669;
																			var v7408 = v5668;
																			var v7409 = v5667;
																			var v7410 = v5666;
																			var v7411 = v5665;
																			if (!select(v7405, true, v139)) {
																				let v7412 = stack[71u];
																				let v7413 = v26 + (v7412 & 4095u) * 27u;
																				let v7414 = colliders_[v7413 + 24u];
																				let v7415 = colliders_[v5633 + 24u];
																				var v7416 = v5665;
																				var v7417 = v5666;
																				var v7418 = v5667;
																				var v7419 = v5668;
																				var v7420 = v5669;
																				if (v7414.w != v7415.w) {
																					let v7421 = stack[67u];
																					let v7422 = bitcast<f32>(v7421);
																					var v7423 = u32();
																					var v7424 = f32();
																					var v7425 = f32();
																					var v7426 = f32();
																					var v7427 = f32();
																					var v7428 = true;
																					if (!(v7385 < v7422)) {
																						var v7429 = v5665;
																						var v7430 = v5666;
																						var v7431 = v5667;
																						var v7432 = v5668;
																						var v7433 = v5669;
																						if (v7385 < v5669) {
																							v7429 = v7404;
																							v7430 = v7400;
																							v7431 = v7399;
																							v7432 = v7398;
																							v7433 = v7385;
																						}
																						v7423 = v7429;
																						v7424 = v7430;
																						v7425 = v7431;
																						v7426 = v7432;
																						v7427 = v7433;
																						v7428 = false;
																					}
																					var v7434 = v7423;
																					var v7435 = v7424;
																					var v7436 = v7425;
																					var v7437 = v7426;
																					var v7438 = v7427;
																					if v7428 {
																						let v7439 = stack[64u];
																						let v7440 = stack[65u];
																						let v7441 = stack[66u];
																						v7434 = v7412;
																						v7435 = bitcast<f32>(v7441);
																						v7436 = bitcast<f32>(v7440);
																						v7437 = bitcast<f32>(v7439);
																						v7438 = v7422;
																					}
																					v7416 = v7434;
																					v7417 = v7435;
																					v7418 = v7436;
																					v7419 = v7437;
																					v7420 = v7438;
																				}
																				v7407 = v7420;
																				v7408 = v7419;
																				v7409 = v7418;
																				v7410 = v7417;
																				v7411 = v7416;
																			}
																			var v7442 = 0u;
																			var v7443 = true;
																			if v7406 {
																				let v7444 = (!((((v7401 * v7401) + (v7402 * v7402)) + (v7403 * v7403)) == 0f));
																				let v7445 = (v7398 * v7385);
																				let v7446 = (v7399 * v7385);
																				let v7447 = (v7400 * v7385);
																				var v7448 = 0u;
																				var v7449 = bool();
																				var v7450 = u32();
																				loop {
																					let v7451 = v7448;
																					let v7452 = v7451 * 2u;
																					let v7453 = stack[v7452 * 4u + 67u];
																					let v7454 = bitcast<f32>(v7453);
																					var v7455 = u32();
																					var v7456 = true;
																					var v7457 = v7451;
																					var v7458 = true;
																					if (v7454 <= v7385) {
																						let v7459 = stack[v7452 * 4u + 64u];
																						let v7460 = bitcast<f32>(v7459);
																						let v7461 = stack[v7452 * 4u + 65u];
																						let v7462 = bitcast<f32>(v7461);
																						let v7463 = stack[v7452 * 4u + 66u];
																						let v7464 = bitcast<f32>(v7463);
																						let v7465 = (((v7398 * v7460) + (v7399 * v7462)) + (v7400 * v7464));
																						let v7466 = (v7465 > 0.42f);
																						var v7467 = false;
																						var v7468 = (!v7466);
																						if v7466 {
																							v7467 = true;
																							v7468 = (!((v7385 - v7454) < (v7454 * (1f - v7465))));
																						}
																						var v7469 = true;
																						var v7470 = v7467;
																						if v7468 {
																							var v7471 = bool();
																							var v7472 = false;
																							var v7473 = true;
																							if v7444 {
																								var v7474 = bool();
																								var v7475 = false;
																								if (!(v7465 > 0.48f)) {
																									v7474 = ((v7454 - ((v7447 * v7464) + ((v7445 * v7460) + (v7446 * v7462)))) <= (abs(v7454) * 0.3f));
																									v7475 = true;
																								}
																								v7471 = v7474;
																								v7472 = v7475;
																								v7473 = false;
																							}
																							var v7476 = v7471;
																							var v7477 = v7472;
																							if v7473 {
																								v7476 = (v7465 > 0.95f);
																								v7477 = true;
																							}
																							var v7478 = v7473;
																							var v7479 = false;
																							if v7477 {
																								v7478 = false;
																								v7479 = (!v7476);
																							}
																							v7469 = v7478;
																							v7470 = v7479;
																						}
																						var v7480 = u32();
																						var v7481 = v7469;
																						var v7482 = true;
																						if v7470 {
																							let v7483 = (v7451 + 1u);
																							v7480 = v7483;
																							v7481 = true;
																							v7482 = (v7483 == v5664);
																						}
																						v7455 = v7480;
																						v7456 = v7481;
																						v7457 = v5664;
																						v7458 = v7482;
																					}
																					if v7458 {
																						v7449 = v7456;
																						v7450 = v7457;
																						break;
																					}
																					else {
																						v7448 = v7455;
																						continue;
																					}
																				}
																				v7442 = v7450;
																				v7443 = v7449;
																			}
																			var v7484 = v5664;
																			var v7485 = u32();
																			var v7486 = f32();
																			var v7487 = f32();
																			var v7488 = f32();
																			var v7489 = f32();
																			var v7490 = f32();
																			var v7491 = f32();
																			var v7492 = f32();
																			var v7493 = u32();
																			var v7494 = v6860;
																			if v7443 {
																				var v7495 = v7442;
																				var v7496 = v7404;
																				var v7497 = v7403;
																				var v7498 = v7402;
																				var v7499 = v7401;
																				var v7500 = v7385;
																				var v7501 = v7400;
																				var v7502 = v7399;
																				var v7503 = v7398;
																				if (v7442 < v5664) {
																					let v7504 = (abs(v7385) * 0.3f);
																					var v7505 = v7442;
																					var v7506 = v7442;
																					var v7507 = v7404;
																					var v7508 = v7403;
																					var v7509 = v7402;
																					var v7510 = v7401;
																					var v7511 = v7385;
																					var v7512 = v7400;
																					var v7513 = v7399;
																					var v7514 = v7398;
																					var v7515 = f32();
																					var v7516 = f32();
																					var v7517 = f32();
																					var v7518 = f32();
																					var v7519 = f32();
																					var v7520 = f32();
																					var v7521 = f32();
																					var v7522 = u32();
																					var v7523 = u32();
																					loop {
																						let v7524 = v7505;
																						let v7525 = v7506;
																						let v7526 = v7507;
																						let v7527 = v7508;
																						let v7528 = v7509;
																						let v7529 = v7510;
																						let v7530 = v7511;
																						let v7531 = v7512;
																						let v7532 = v7513;
																						let v7533 = v7514;
																						let v7534 = v7524 * 2u;
																						let v7535 = stack[v7534 * 4u + 64u];
																						let v7536 = bitcast<f32>(v7535);
																						let v7537 = stack[v7534 * 4u + 65u];
																						let v7538 = bitcast<f32>(v7537);
																						let v7539 = stack[v7534 * 4u + 66u];
																						let v7540 = bitcast<f32>(v7539);
																						let v7541 = stack[v7534 * 4u + 67u];
																						let v7542 = bitcast<f32>(v7541);
																						let v7543 = stack[v7534 * 4u + 68u];
																						let v7544 = bitcast<f32>(v7543);
																						let v7545 = stack[v7534 * 4u + 69u];
																						let v7546 = bitcast<f32>(v7545);
																						let v7547 = stack[v7534 * 4u + 70u];
																						let v7548 = bitcast<f32>(v7547);
																						let v7549 = stack[v7534 * 4u + 71u];
																						let v7550 = (((v7398 * v7536) + (v7399 * v7538)) + (v7400 * v7540));
																						let v7551 = (v7550 > 0.42f);
																						var v7552 = false;
																						var v7553 = (!v7551);
																						if v7551 {
																							v7552 = true;
																							v7553 = (!((v7542 - v7385) < (v7385 * (1f - v7550))));
																						}
																						var v7554 = v7552;
																						if v7553 {
																							var v7555 = bool();
																							var v7556 = false;
																							var v7557 = true;
																							if (!((((v7544 * v7544) + (v7546 * v7546)) + (v7548 * v7548)) == 0f)) {
																								var v7558 = bool();
																								var v7559 = false;
																								if (!(v7550 > 0.48f)) {
																									v7558 = ((v7385 - ((v7400 * (v7540 * v7542)) + ((v7398 * (v7536 * v7542)) + (v7399 * (v7538 * v7542))))) <= v7504);
																									v7559 = true;
																								}
																								v7555 = v7558;
																								v7556 = v7559;
																								v7557 = false;
																							}
																							var v7560 = v7555;
																							var v7561 = v7556;
																							if v7557 {
																								v7560 = (v7550 > 0.95f);
																								v7561 = true;
																							}
																							var v7562 = false;
																							if v7561 {
																								v7562 = (!v7560);
																							}
																							v7554 = v7562;
																						}
																						var v7563 = v7533;
																						var v7564 = v7532;
																						var v7565 = v7531;
																						var v7566 = v7530;
																						var v7567 = v7529;
																						var v7568 = v7528;
																						var v7569 = v7527;
																						var v7570 = v7526;
																						var v7571 = v7525;
																						if v7554 {
																							let v7572 = v7525 * 2u;
																							stack[v7572 * 4u + 64u] = bitcast<u32>(v7533);
																							stack[v7572 * 4u + 65u] = bitcast<u32>(v7532);
																							stack[v7572 * 4u + 66u] = bitcast<u32>(v7531);
																							stack[v7572 * 4u + 67u] = bitcast<u32>(v7530);
																							stack[v7572 * 4u + 68u] = bitcast<u32>(v7529);
																							stack[v7572 * 4u + 69u] = bitcast<u32>(v7528);
																							stack[v7572 * 4u + 70u] = bitcast<u32>(v7527);
																							stack[v7572 * 4u + 71u] = v7526;
																							v7563 = v7536;
																							v7564 = v7538;
																							v7565 = v7540;
																							v7566 = v7542;
																							v7567 = v7544;
																							v7568 = v7546;
																							v7569 = v7548;
																							v7570 = v7549;
																							v7571 = (v7525 + 1u);
																						}
																						let v7573 = (v7524 + 1u);
																						if (v7573 == v5664) {
																							v7515 = v7563;
																							v7516 = v7564;
																							v7517 = v7565;
																							v7518 = v7566;
																							v7519 = v7567;
																							v7520 = v7568;
																							v7521 = v7569;
																							v7522 = v7570;
																							v7523 = v7571;
																							break;
																						}
																						else {
																							v7505 = v7573;
																							v7506 = v7571;
																							v7507 = v7570;
																							v7508 = v7569;
																							v7509 = v7568;
																							v7510 = v7567;
																							v7511 = v7566;
																							v7512 = v7565;
																							v7513 = v7564;
																							v7514 = v7563;
																							continue;
																						}
																					}
																					v7495 = v7523;
																					v7496 = v7522;
																					v7497 = v7521;
																					v7498 = v7520;
																					v7499 = v7519;
																					v7500 = v7518;
																					v7501 = v7517;
																					v7502 = v7516;
																					v7503 = v7515;
																				}
																				v7484 = v7495;
																				v7485 = v7496;
																				v7486 = v7497;
																				v7487 = v7498;
																				v7488 = v7499;
																				v7489 = v7500;
																				v7490 = v7501;
																				v7491 = v7502;
																				v7492 = v7503;
																				v7493 = v7495;
																				v7494 = (v7495 < 4u);
																			}
																			v7361 = v7484;
																			v7362 = v7411;
																			v7363 = v7410;
																			v7364 = v7409;
																			v7365 = v7408;
																			v7366 = v7407;
																			v7367 = v7485;
																			v7368 = v7486;
																			v7369 = v7487;
																			v7370 = v7488;
																			v7371 = v7489;
																			v7372 = v7490;
																			v7373 = v7491;
																			v7374 = v7492;
																			v7375 = v7493;
																			v7376 = v7494;
																		}
																		v7129 = v7361;
																		v7130 = v7362;
																		v7131 = v7363;
																		v7132 = v7364;
																		v7133 = v7365;
																		v7134 = v7366;
																		v7135 = v7367;
																		v7136 = v7368;
																		v7137 = v7369;
																		v7138 = v7370;
																		v7139 = v7371;
																		v7140 = v7372;
																		v7141 = v7373;
																		v7142 = v7374;
																		v7143 = v7375;
																		v7144 = v7376;
																	}
																	v6631 = v7129;
																	v6632 = v7130;
																	v6633 = v7131;
																	v6634 = v7132;
																	v6635 = v7133;
																	v6636 = v7134;
																	v6637 = v7135;
																	v6638 = v7136;
																	v6639 = v7137;
																	v6640 = v7138;
																	v6641 = v7139;
																	v6642 = v7140;
																	v6643 = v7141;
																	v6644 = v7142;
																	v6645 = v7143;
																	v6646 = v7144;
																}
																var v7574 = v6631;
																if v6646 {
																	let v7575 = v6645 * 2u;
																	stack[v7575 * 4u + 64u] = bitcast<u32>(v6644);
																	stack[v7575 * 4u + 65u] = bitcast<u32>(v6643);
																	stack[v7575 * 4u + 66u] = bitcast<u32>(v6642);
																	stack[v7575 * 4u + 67u] = bitcast<u32>(v6641);
																	stack[v7575 * 4u + 68u] = bitcast<u32>(v6640);
																	stack[v7575 * 4u + 69u] = bitcast<u32>(v6639);
																	stack[v7575 * 4u + 70u] = bitcast<u32>(v6638);
																	stack[v7575 * 4u + 71u] = v6637;
																	v7574 = (v6645 + 1u);
																}
																v6455 = v6636;
																v6456 = v6635;
																v6457 = v6634;
																v6458 = v6633;
																v6459 = v6632;
																v6460 = v7574;
															}
															var v7576 = v5659;
															var v7577 = v5660;
															var v7578 = v5661;
															var v7579 = v5662;
															if (v5663 == 1u) {
																v7576 = v6211;
																v7577 = v6210;
																v7578 = v6209;
																v7579 = v6207;
															}
															let v7580 = (v5663 + 1u);
															v6212 = v6455;
															v6213 = v6456;
															v6214 = v6457;
															v6215 = v6458;
															v6216 = v6459;
															v6217 = v6460;
															v6218 = v7580;
															v6219 = v7579;
															v6220 = v7578;
															v6221 = v7577;
															v6222 = v7576;
															v6223 = (v7580 == 4u);
														}
														if v6223 {
															v5649 = v6212;
															v5650 = v6213;
															v5651 = v6214;
															v5652 = v6215;
															v5653 = v6216;
															v5654 = v6217;
															break;
														}
														else {
															v5634 = v6211;
															v5635 = v6210;
															v5636 = v6209;
															v5637 = v6207;
															v5638 = v6222;
															v5639 = v6221;
															v5640 = v6220;
															v5641 = v6219;
															v5642 = v6218;
															v5643 = v6217;
															v5644 = v6216;
															v5645 = v6215;
															v5646 = v6214;
															v5647 = v6213;
															v5648 = v6212;
															continue;
														}
													}
													v5554 = v5654;
													v5555 = v5653;
													v5556 = v5652;
													v5557 = v5651;
													v5558 = v5650;
													v5559 = v5649;
												}
												v4463 = v5554;
												v4464 = v5555;
												v4465 = v5556;
												v4466 = v5557;
												v4467 = v5558;
												v4468 = v5559;
											}
											let v7581 = colliders_[v4088 + 22u];
											let v7582 = colliders_[v4088 + 23u];
											let v7583 = bitcast<f32>(v7582.y);
											let v7584 = bitcast<f32>(v7582.z);
											let v7585 = bitcast<f32>(v7582.w);
											let v7586 = colliders_[v4088 + 21u];
											let v7587 = (v3436 - bitcast<f32>(v7586.w));
											let v7588 = (v3437 - bitcast<f32>(v7581.x));
											let v7589 = (v3438 - bitcast<f32>(v7581.y));
											let v7590 = (bitcast<f32>(v7581.z) + ((v7584 * v7589) - (v7585 * v7588)));
											let v7591 = (bitcast<f32>(v7581.w) + ((v7585 * v7587) - (v7583 * v7589)));
											let v7592 = (bitcast<f32>(v7582.x) + ((v7583 * v7588) - (v7584 * v7587)));
											let v7593 = colliders_[v4088 + 2u];
											let v7594 = (bitcast<f32>(v7593.z) + (sqrt(((v7592 * v7592) + ((v7590 * v7590) + (v7591 * v7591)))) * 2f));
											let v7595 = colliders_[v4088 + 24u];
											let v7596 = (v4454 - (v29 * v7594));
											let v7597 = min(v4079, v7596);
											let v7598 = min(v4086, (v7596 - select(3e+38f, (v140 * v7594), (v7595.w == 4294967295u))));
											let v7599 = (v4078 + 1u);
											if (v7599 == v4060) {
												v4070 = v7597;
												v4071 = v7598;
												v4072 = v4463;
												v4073 = v4464;
												v4074 = v4465;
												v4075 = v4466;
												v4076 = v4467;
												v4077 = v4468;
												break;
											}
											else {
												v4061 = v7599;
												v4062 = v7597;
												v4063 = v4463;
												v4064 = v4464;
												v4065 = v4465;
												v4066 = v4466;
												v4067 = v4467;
												v4068 = v4468;
												v4069 = v7598;
												continue;
											}
										}
										v4052 = v4070;
										v4053 = v4072;
										v4054 = v4073;
										v4055 = v4074;
										v4056 = v4075;
										v4057 = v4076;
										v4058 = v4077;
										v4059 = v4071;
									}
									let v7600 = (v3475 + 8u);
									if (v3484 <= v7600) {
										v3457 = v4052;
										v3458 = v4053;
										v3459 = v4054;
										v3460 = v4055;
										v3461 = v4056;
										v3462 = v4057;
										v3463 = v4058;
										v3464 = v4059;
										v3465 = v3485;
										break;
									}
									else {
										v3447 = (v3466 + 4294967288u);
										v3448 = v4059;
										v3449 = v4058;
										v3450 = v4057;
										v3451 = v4056;
										v3452 = v4055;
										v3453 = v4054;
										v3454 = v4053;
										v3455 = v4052;
										v3456 = v7600;
										continue;
									}
								}
								let v7601 = select(v3457, min(v3464, v3465), (v3464 > v3439));
								var v7602 = v3458;
								if (v3463 < 3e+38f) {
									let v7603 = stack[67u];
									let v7604 = (v3463 - bitcast<f32>(v7603));
									let v7605 = stack[64u];
									let v7606 = bitcast<f32>(v7605);
									let v7607 = stack[65u];
									let v7608 = bitcast<f32>(v7607);
									let v7609 = stack[66u];
									let v7610 = bitcast<f32>(v7609);
									let v7611 = min(max((((((v3462 * v7606) + (v3461 * v7608)) + (v3460 * v7610)) + (-0.7f)) * 5.0000005f), 0f), 1f);
									let v7612 = (v145 + v3463);
									let v7613 = (v3436 - (v7612 * v7606));
									let v7614 = (v3437 - (v7612 * v7608));
									let v7615 = (v3438 - (v7612 * v7610));
									var v7616 = v3458;
									if (!((v7604 >= v144) | (v7611 == 0f))) {
										let v7617 = stack[71u];
										let v7618 = (v7617 & 4095u);
										let v7619 = v26 + v7618 * 27u;
										let v7620 = colliders_[v7619 + 4u];
										var v7621 = bool();
										var v7622 = false;
										var v7623 = true;
										if (v7620.x != 5u) {
											let v7624 = colliders_[v7619 + 21u];
											let v7625 = colliders_[v7619 + 22u];
											let v7626 = (v7613 - bitcast<f32>(v7624.w));
											let v7627 = (v7614 - bitcast<f32>(v7625.x));
											let v7628 = (v7615 - bitcast<f32>(v7625.y));
											let v7629 = colliders_[v7619 + 19u];
											let v7630 = colliders_[v7619 + 20u];
											let v7631 = (((v7626 * bitcast<f32>(v7629.z)) + (v7627 * bitcast<f32>(v7629.w))) + (v7628 * bitcast<f32>(v7630.x)));
											let v7632 = (((v7626 * bitcast<f32>(v7630.y)) + (v7627 * bitcast<f32>(v7630.z))) + (v7628 * bitcast<f32>(v7630.w)));
											let v7633 = (((v7626 * bitcast<f32>(v7624.x)) + (v7627 * bitcast<f32>(v7624.y))) + (v7628 * bitcast<f32>(v7624.z)));
											let v7634 = colliders_[v7619 + 4u];
											let v7635 = bitcast<f32>(v7634.y);
											let v7636 = bitcast<f32>(v7634.z);
											let v7637 = bitcast<f32>(v7634.w);
											var v7638 = f32();
											var v7639 = false;
											var v7640 = true;
											if (i32(v7620.x) >= i32(2u)) {
												var v7641 = f32();
												var v7642 = false;
												var v7643 = true;
												if (i32(v7620.x) >= i32(3u)) {
													var v7644 = f32();
													var v7645 = true;
													if (v7620.x == 3u) {
														let v7646 = (v7632 - min(max(v7632, (v7635 - v7636)), (v7636 - v7635)));
														v7644 = (sqrt(((v7633 * v7633) + ((v7631 * v7631) + (v7646 * v7646)))) - v7635);
														v7645 = false;
													}
													v7641 = v7644;
													v7642 = v7645;
													v7643 = false;
												}
												var v7647 = v7641;
												if v7643 {
													let v7648 = (abs(sqrt(((v7631 * v7631) + (v7633 * v7633)))) - v7635);
													let v7649 = (abs(v7632) - v7636);
													let v7650 = max(v7648, 0f);
													let v7651 = max(v7649, 0f);
													let v7652 = sqrt(((v7651 * v7651) + (v7650 * v7650)));
													var v7653 = v7652;
													if (!(v7652 > 1e-12f)) {
														v7653 = select(v7649, select((-1e+30f), v7648, (v7648 >= (-1e+30f))), ((!(v7649 >= (-1e+30f))) | (!(v7649 >= v7648))));
													}
													v7647 = v7653;
												}
												v7638 = v7647;
												v7639 = v7642;
												v7640 = false;
											}
											var v7654 = v7638;
											var v7655 = false;
											var v7656 = v7639;
											if v7640 {
												var v7657 = f32();
												var v7658 = true;
												if (i32(v7620.x) >= i32(1u)) {
													let v7659 = (abs(v7631) - v7635);
													let v7660 = (abs(v7632) - v7636);
													let v7661 = (abs(v7633) - v7637);
													let v7662 = max(v7659, 0f);
													let v7663 = max(v7660, 0f);
													let v7664 = max(v7661, 0f);
													let v7665 = sqrt((((v7662 * v7662) + (v7663 * v7663)) + (v7664 * v7664)));
													var v7666 = v7665;
													if (!(v7665 > 1e-12f)) {
														v7666 = select(v7660, select(v7661, v7659, (v7659 >= v7661)), select((!(v7660 >= v7661)), true, (!(v7660 >= v7659))));
													}
													v7657 = v7666;
													v7658 = false;
												}
												var v7667 = false;
												var v7668 = v7639;
												if v7658 {
													v7667 = true;
													v7668 = (v7620.x != 0u);
												}
												v7654 = v7657;
												v7655 = v7667;
												v7656 = v7668;
											}
											var v7669 = v7654;
											var v7670 = v7655;
											if v7656 {
												v7669 = (((v7631 * v7635) + (v7632 * v7636)) + (v7633 * v7637));
												v7670 = false;
											}
											var v7671 = v7669;
											if v7670 {
												v7671 = (sqrt((((v7631 * v7631) + (v7632 * v7632)) + (v7633 * v7633))) - v7635);
											}
											v7621 = (v7671 <= 0f);
											v7622 = true;
											v7623 = false;
										}
										var v7672 = v7621;
										var v7673 = v7622;
										if v7623 {
											let v7674 = colliders_[v7619 + 10u];
											let v7675 = (v7674.y == 0u);
											var v7676 = (!v7675);
											if v7675 {
												let v7677 = colliders_[v7619 + 15u];
												v7676 = (v7677.w == 1u);
											}
											var v7678 = bool();
											var v7679 = v7622;
											if v7676 {
												var v7680 = v7618;
												var v7681 = 0f;
												var v7682 = f32();
												loop {
													let v7683 = v7680;
													let v7684 = v7681;
													let v7685 = v26 + v7683 * 27u;
													let v7686 = colliders_[v7685 + 21u];
													let v7687 = colliders_[v7685 + 22u];
													let v7688 = (v7613 - bitcast<f32>(v7686.w));
													let v7689 = (v7614 - bitcast<f32>(v7687.x));
													let v7690 = (v7615 - bitcast<f32>(v7687.y));
													let v7691 = colliders_[v7685 + 19u];
													let v7692 = bitcast<f32>(v7691.z);
													let v7693 = bitcast<f32>(v7691.w);
													let v7694 = colliders_[v7685 + 20u];
													let v7695 = bitcast<f32>(v7694.x);
													let v7696 = (((v7688 * v7692) + (v7689 * v7693)) + (v7690 * v7695));
													let v7697 = bitcast<f32>(v7694.y);
													let v7698 = bitcast<f32>(v7694.z);
													let v7699 = bitcast<f32>(v7694.w);
													let v7700 = (((v7688 * v7697) + (v7689 * v7698)) + (v7690 * v7699));
													let v7701 = bitcast<f32>(v7686.x);
													let v7702 = bitcast<f32>(v7686.y);
													let v7703 = bitcast<f32>(v7686.z);
													let v7704 = (((v7688 * v7701) + (v7689 * v7702)) + (v7690 * v7703));
													let v7705 = colliders_[v7685 + 7u];
													let v7706 = bitcast<f32>(v7705.y);
													let v7707 = bitcast<f32>(v7705.z);
													let v7708 = bitcast<f32>(v7705.w);
													let v7709 = colliders_[v7685 + 8u];
													let v7710 = bitcast<f32>(v7709.x);
													let v7711 = bitcast<f32>(v7709.y);
													let v7712 = bitcast<f32>(v7709.z);
													let v7713 = bitcast<f32>(v7709.w);
													let v7714 = colliders_[v7685 + 9u];
													let v7715 = bitcast<f32>(v7714.x);
													let v7716 = bitcast<f32>(v7714.y);
													let v7717 = (((v7696 * v7706) + (v7700 * v7710)) + (v7704 * v7713));
													let v7718 = (((v7696 * v7707) + (v7700 * v7711)) + (v7704 * v7715));
													let v7719 = (((v7696 * v7708) + (v7700 * v7712)) + (v7704 * v7716));
													let v7720 = (((v7692 * 0.1373f) + v7693) + (v7695 * 0.2718f));
													let v7721 = (((v7697 * 0.1373f) + v7698) + (v7699 * 0.2718f));
													let v7722 = (((v7701 * 0.1373f) + v7702) + (v7703 * 0.2718f));
													let v7723 = (((v7720 * v7706) + (v7721 * v7710)) + (v7722 * v7713));
													let v7724 = (((v7720 * v7707) + (v7721 * v7711)) + (v7722 * v7715));
													let v7725 = (((v7720 * v7708) + (v7721 * v7712)) + (v7722 * v7716));
													let v7726 = colliders_[v7685 + 2u];
													let v7727 = select(0f, (bitcast<f32>(v7726.w) + 0f), (bitcast<f32>(v7726.z) > 0f));
													let v7728 = (select(1f, (-1f), (v7723 < 0f)) / max(abs(v7723), 1e-12f));
													let v7729 = (select(1f, (-1f), (v7724 < 0f)) / max(abs(v7724), 1e-12f));
													let v7730 = (select(1f, (-1f), (v7725 < 0f)) / max(abs(v7725), 1e-12f));
													let v7731 = inverseSqrt(((((v7723 * v7723) + (v7724 * v7724)) + (v7725 * v7725)) + 1e-30f));
													let v7732 = (v7723 * v7731);
													let v7733 = (v7724 * v7731);
													let v7734 = (v7725 * v7731);
													let v7735 = (abs(v7734) < 0.7f);
													let v7736 = select(1f, 0f, v7735);
													let v7737 = select(0f, 1f, v7735);
													let v7738 = ((v7733 * v7737) - (v7734 * 0f));
													let v7739 = ((v7734 * v7736) - (v7732 * v7737));
													let v7740 = ((v7732 * 0f) - (v7733 * v7736));
													let v7741 = inverseSqrt((((v7740 * v7740) + ((v7738 * v7738) + (v7739 * v7739))) + 1e-30f));
													let v7742 = (v7741 * v7738);
													let v7743 = (v7741 * v7739);
													let v7744 = (v7741 * v7740);
													let v7745 = ((v7734 * v7743) - (v7733 * v7744));
													let v7746 = ((v7732 * v7744) - (v7734 * v7742));
													let v7747 = ((v7733 * v7742) - (v7732 * v7743));
													let v7748 = colliders_[v7685 + 3u];
													let v7749 = colliders_[v7685];
													let v7750 = v7749.x + (v7748.x * u32(min(max((v7727 * bitcast<f32>(v7748.y)), 0f), 7f))) * 2u;
													let v7751 = pool_[v7750 * 4u];
													let v7752 = pool_[v7750 * 4u + 1u];
													let v7753 = pool_[v7750 * 4u + 2u];
													let v7754 = pool_[v7750 * 4u + 3u];
													let v7755 = pool_[v7750 * 4u + 4u];
													let v7756 = pool_[v7750 * 4u + 5u];
													let v7757 = pool_[v7750 * 4u + 6u];
													let v7758 = pool_[v7750 * 4u + 7u];
													let v7759 = (v7728 * (bitcast<f32>(v7751) - v7717));
													let v7760 = (v7729 * (bitcast<f32>(v7752) - v7718));
													let v7761 = (v7730 * (bitcast<f32>(v7753) - v7719));
													let v7762 = (v7728 * (bitcast<f32>(v7755) - v7717));
													let v7763 = (v7729 * (bitcast<f32>(v7756) - v7718));
													let v7764 = (v7730 * (bitcast<f32>(v7757) - v7719));
													let v7765 = max(max(min(v7759, v7762), min(v7760, v7763)), max(min(v7761, v7764), 0f));
													let v7766 = (!(v7727 == 0f));
													var v7767 = 0u;
													var v7768 = select(3e+38f, v7765, (v7765 <= (min(min(max(v7759, v7762), max(v7760, v7763)), max(v7761, v7764)) * 1.0001f)));
													var v7769 = (v7758 | (v7754 << 3u));
													var v7770 = 0u;
													var v7771 = u32();
													loop {
														let v7772 = v7767;
														let v7773 = v7768;
														let v7774 = v7769;
														let v7775 = v7770;
														let v7776 = (v7773 < 3e+38f);
														let v7777 = (v7774 & 7u);
														var v7778 = v7774;
														var v7779 = v7775;
														var v7780 = v7776;
														var v7781 = v7777;
														if (v7776 & (v7777 == 0u)) {
															var v7782 = v7775;
															var v7783 = v7774;
															var v7784 = u32();
															var v7785 = bool();
															var v7786 = u32();
															var v7787 = u32();
															loop {
																let v7788 = v7782;
																let v7789 = v7783;
																let v7790 = v7750 + (v7789 >> 3u) * 2u;
																let v7791 = pool_[v7790 * 4u];
																let v7792 = pool_[v7790 * 4u + 1u];
																let v7793 = pool_[v7790 * 4u + 2u];
																let v7794 = pool_[v7790 * 4u + 3u];
																let v7795 = pool_[v7790 * 4u + 4u];
																let v7796 = pool_[v7790 * 4u + 5u];
																let v7797 = pool_[v7790 * 4u + 6u];
																let v7798 = pool_[v7790 * 4u + 7u];
																let v7799 = (v7798 | (v7794 << 3u));
																let v7800 = (v7728 * (bitcast<f32>(v7791) - v7717));
																let v7801 = (v7729 * (bitcast<f32>(v7792) - v7718));
																let v7802 = (v7730 * (bitcast<f32>(v7793) - v7719));
																let v7803 = (v7728 * (bitcast<f32>(v7795) - v7717));
																let v7804 = (v7729 * (bitcast<f32>(v7796) - v7718));
																let v7805 = (v7730 * (bitcast<f32>(v7797) - v7719));
																let v7806 = max(max(min(v7800, v7803), min(v7801, v7804)), max(min(v7802, v7805), 0f));
																let v7807 = select(3e+38f, v7806, (v7806 <= (min(min(max(v7800, v7803), max(v7801, v7804)), max(v7802, v7805)) * 1.0001f)));
																let v7808 = pool_[v7790 * 4u + 8u];
																let v7809 = pool_[v7790 * 4u + 9u];
																let v7810 = pool_[v7790 * 4u + 10u];
																let v7811 = pool_[v7790 * 4u + 11u];
																let v7812 = pool_[v7790 * 4u + 12u];
																let v7813 = pool_[v7790 * 4u + 13u];
																let v7814 = pool_[v7790 * 4u + 14u];
																let v7815 = pool_[v7790 * 4u + 15u];
																let v7816 = (v7815 | (v7811 << 3u));
																let v7817 = (v7728 * (bitcast<f32>(v7808) - v7717));
																let v7818 = (v7729 * (bitcast<f32>(v7809) - v7718));
																let v7819 = (v7730 * (bitcast<f32>(v7810) - v7719));
																let v7820 = (v7728 * (bitcast<f32>(v7812) - v7717));
																let v7821 = (v7729 * (bitcast<f32>(v7813) - v7718));
																let v7822 = (v7730 * (bitcast<f32>(v7814) - v7719));
																let v7823 = max(max(min(v7817, v7820), min(v7818, v7821)), max(min(v7819, v7822), 0f));
																let v7824 = select(3e+38f, v7823, (v7823 <= (min(min(max(v7817, v7820), max(v7818, v7821)), max(v7819, v7822)) * 1.0001f)));
																let v7825 = (v7807 <= v7824);
																let v7826 = select(v7807, v7824, v7825);
																let v7827 = select(v7816, v7799, v7825);
																let v7828 = select(v7824, v7807, v7825);
																var v7829 = v7788;
																if (v7826 < 3e+38f) {
																	stack[v7788 * 2u] = select(v7799, v7816, v7825);
																	stack[v7788 * 2u + 1u] = bitcast<u32>(v7826);
																	v7829 = (v7788 + 1u);
																}
																let v7830 = (v7828 < 3e+38f);
																let v7831 = (v7827 & 7u);
																if (!(v7830 & (v7831 == 0u))) {
																	v7784 = v7829;
																	v7785 = v7830;
																	v7786 = v7831;
																	v7787 = v7827;
																	break;
																}
																else {
																	v7782 = v7829;
																	v7783 = v7827;
																	continue;
																}
															}
															v7778 = v7787;
															v7779 = v7784;
															v7780 = v7785;
															v7781 = v7786;
														}
														var v7832 = v7772;
														if (v7780 & (v7781 != 0u)) {
															let v7833 = (v7778 >> 3u);
															let v7834 = colliders_[v7685];
															var v7835 = 0u;
															var v7836 = v7772;
															var v7837 = u32();
															loop {
																let v7838 = v7835;
																let v7839 = v7836;
																let v7840 = ((v7838 + v7833) * 3u);
																let v7841 = v7834.z + v7840;
																let v7842 = pool_[v7841 * 4u];
																let v7843 = bitcast<f32>(v7842);
																let v7844 = pool_[v7841 * 4u + 1u];
																let v7845 = bitcast<f32>(v7844);
																let v7846 = pool_[v7841 * 4u + 2u];
																let v7847 = bitcast<f32>(v7846);
																let v7848 = pool_[v7841 * 4u + 4u];
																let v7849 = bitcast<f32>(v7848);
																let v7850 = pool_[v7841 * 4u + 5u];
																let v7851 = bitcast<f32>(v7850);
																let v7852 = pool_[v7841 * 4u + 6u];
																let v7853 = bitcast<f32>(v7852);
																let v7854 = pool_[v7841 * 4u + 8u];
																let v7855 = bitcast<f32>(v7854);
																let v7856 = pool_[v7841 * 4u + 9u];
																let v7857 = bitcast<f32>(v7856);
																let v7858 = pool_[v7841 * 4u + 10u];
																let v7859 = bitcast<f32>(v7858);
																var v7860 = v7843;
																var v7861 = v7845;
																var v7862 = v7847;
																var v7863 = v7849;
																var v7864 = v7851;
																var v7865 = v7853;
																var v7866 = v7855;
																var v7867 = v7857;
																var v7868 = v7859;
																if v7766 {
																	let v7869 = colliders_[v7685 + 2u];
																	let v7870 = v7869.x + v7840;
																	let v7871 = pool_[v7870 * 4u];
																	let v7872 = pool_[v7870 * 4u + 1u];
																	let v7873 = pool_[v7870 * 4u + 2u];
																	let v7874 = pool_[v7870 * 4u + 4u];
																	let v7875 = pool_[v7870 * 4u + 5u];
																	let v7876 = pool_[v7870 * 4u + 6u];
																	let v7877 = pool_[v7870 * 4u + 8u];
																	let v7878 = pool_[v7870 * 4u + 9u];
																	let v7879 = pool_[v7870 * 4u + 10u];
																	v7860 = (v7843 - (v7727 * bitcast<f32>(v7871)));
																	v7861 = (v7845 - (v7727 * bitcast<f32>(v7872)));
																	v7862 = (v7847 - (v7727 * bitcast<f32>(v7873)));
																	v7863 = (v7849 - (v7727 * bitcast<f32>(v7874)));
																	v7864 = (v7851 - (v7727 * bitcast<f32>(v7875)));
																	v7865 = (v7853 - (v7727 * bitcast<f32>(v7876)));
																	v7866 = (v7855 - (v7727 * bitcast<f32>(v7877)));
																	v7867 = (v7857 - (v7727 * bitcast<f32>(v7878)));
																	v7868 = (v7859 - (v7727 * bitcast<f32>(v7879)));
																}
																let v7880 = (v7860 - v7717);
																let v7881 = (v7861 - v7718);
																let v7882 = (v7862 - v7719);
																let v7883 = (((v7742 * v7880) + (v7743 * v7881)) + (v7744 * v7882));
																let v7884 = (((v7732 * v7880) + (v7733 * v7881)) + (v7734 * v7882));
																let v7885 = (((v7745 * v7880) + (v7746 * v7881)) + (v7747 * v7882));
																let v7886 = (v7863 - v7717);
																let v7887 = (v7864 - v7718);
																let v7888 = (v7865 - v7719);
																let v7889 = (((v7742 * v7886) + (v7743 * v7887)) + (v7744 * v7888));
																let v7890 = (((v7732 * v7886) + (v7733 * v7887)) + (v7734 * v7888));
																let v7891 = (((v7745 * v7886) + (v7746 * v7887)) + (v7747 * v7888));
																let v7892 = (v7866 - v7717);
																let v7893 = (v7867 - v7718);
																let v7894 = (v7868 - v7719);
																let v7895 = (((v7742 * v7892) + (v7743 * v7893)) + (v7744 * v7894));
																let v7896 = (((v7732 * v7892) + (v7733 * v7893)) + (v7734 * v7894));
																let v7897 = (((v7745 * v7892) + (v7746 * v7893)) + (v7747 * v7894));
																var v7898 = true;
																if (!(v7883 > v7889)) {
																	v7898 = ((v7883 == v7889) & (v7885 > v7891));
																}
																let v7899 = (v7898 != ((select(v7885, v7891, v7898) * select(v7889, v7883, v7898)) > (select(v7883, v7889, v7898) * select(v7891, v7885, v7898))));
																var v7900 = true;
																if (!(v7889 > v7895)) {
																	v7900 = ((v7889 == v7895) & (v7891 > v7897));
																}
																var v7901 = v7839;
																if (!(v7899 != (v7900 != ((select(v7891, v7897, v7900) * select(v7895, v7889, v7900)) > (select(v7889, v7895, v7900) * select(v7897, v7891, v7900)))))) {
																	var v7902 = true;
																	if (!(v7895 > v7883)) {
																		v7902 = ((v7895 == v7883) & (v7897 > v7885));
																	}
																	var v7903 = v7839;
																	if (!(v7899 != (v7902 != ((select(v7897, v7885, v7902) * select(v7883, v7895, v7902)) > (select(v7895, v7883, v7902) * select(v7885, v7897, v7902)))))) {
																		let v7904 = (v7889 - v7883);
																		let v7905 = (v7890 - v7884);
																		let v7906 = (v7891 - v7885);
																		let v7907 = (v7895 - v7883);
																		let v7908 = (v7896 - v7884);
																		let v7909 = (v7897 - v7885);
																		let v7910 = ((!(((v7885 * ((v7904 * v7908) - (v7905 * v7907))) + ((v7883 * ((v7905 * v7909) - (v7906 * v7908))) + (v7884 * ((v7906 * v7907) - (v7904 * v7909))))) > 0f)) != v7899);
																		v7903 = (select(0u, select(4294967295u, 1u, v7899), v7910) + v7839);
																	}
																	v7901 = v7903;
																}
																let v7911 = (v7838 + 1u);
																if (v7911 == v7781) {
																	v7837 = v7901;
																	break;
																}
																else {
																	v7835 = v7911;
																	v7836 = v7901;
																	continue;
																}
															}
															v7832 = v7837;
														}
														var v7912 = u32();
														var v7913 = u32();
														var v7914 = f32();
														var v7915 = true;
														if (v7779 != 0u) {
															let v7916 = (v7779 + 4294967295u);
															let v7917 = stack[v7916 * 2u];
															let v7918 = stack[v7916 * 2u + 1u];
															v7912 = v7916;
															v7913 = v7917;
															v7914 = bitcast<f32>(v7918);
															v7915 = false;
														}
														if v7915 {
															v7771 = v7832;
															break;
														}
														else {
															v7767 = v7832;
															v7768 = v7914;
															v7769 = v7913;
															v7770 = v7912;
															continue;
														}
													}
													let v7919 = (v7684 + f32(i32(v7771)));
													let v7920 = colliders_[v7685 + 16u];
													if (v7920.x == v7618) {
														v7682 = v7919;
														break;
													}
													else {
														v7680 = v7920.x;
														v7681 = v7919;
														continue;
													}
												}
												v7678 = (v7682 > 0.5f);
												v7679 = true;
											}
											v7672 = v7678;
											v7673 = v7679;
										}
										var v7921 = v3458;
										if v7673 {
											var v7922 = v3458;
											if v7672 {
												let v7923 = (v3459 & 4095u);
												let v7924 = v26 + v7923 * 27u;
												let v7925 = colliders_[v7924 + 22u];
												let v7926 = colliders_[v7924 + 23u];
												let v7927 = bitcast<f32>(v7926.y);
												let v7928 = bitcast<f32>(v7926.z);
												let v7929 = bitcast<f32>(v7926.w);
												let v7930 = colliders_[v7924 + 21u];
												let v7931 = (v3436 - bitcast<f32>(v7930.w));
												let v7932 = (v3437 - bitcast<f32>(v7925.x));
												let v7933 = (v3438 - bitcast<f32>(v7925.y));
												let v7934 = (bitcast<f32>(v7925.z) + ((v7928 * v7933) - (v7929 * v7932)));
												let v7935 = (bitcast<f32>(v7925.w) + ((v7929 * v7931) - (v7927 * v7933)));
												let v7936 = (bitcast<f32>(v7926.x) + ((v7927 * v7932) - (v7928 * v7931)));
												let v7937 = colliders_[v7924 + 2u];
												var v7938 = 0f;
												var v7939 = 0f;
												var v7940 = 0f;
												if (!(bitcast<f32>(v7937.z) == 0f)) {
													let v7941 = colliders_[v7924 + 19u];
													let v7942 = bitcast<f32>(v7941.z);
													let v7943 = bitcast<f32>(v7941.w);
													let v7944 = colliders_[v7924 + 20u];
													let v7945 = bitcast<f32>(v7944.x);
													let v7946 = (((v7931 * v7942) + (v7932 * v7943)) + (v7933 * v7945));
													let v7947 = bitcast<f32>(v7944.y);
													let v7948 = bitcast<f32>(v7944.z);
													let v7949 = bitcast<f32>(v7944.w);
													let v7950 = (((v7931 * v7947) + (v7932 * v7948)) + (v7933 * v7949));
													let v7951 = colliders_[v7924 + 21u];
													let v7952 = bitcast<f32>(v7951.x);
													let v7953 = bitcast<f32>(v7951.y);
													let v7954 = bitcast<f32>(v7951.z);
													let v7955 = (((v7931 * v7952) + (v7932 * v7953)) + (v7933 * v7954));
													let v7956 = colliders_[v7924 + 2u];
													let v7957 = bitcast<f32>(v7956.w);
													let v7958 = colliders_[v7924];
													let v7959 = ((v3459 >> 12u) * 3u);
													let v7960 = v7958.z + v7959;
													let v7961 = pool_[v7960 * 4u];
													let v7962 = bitcast<f32>(v7961);
													let v7963 = pool_[v7960 * 4u + 1u];
													let v7964 = bitcast<f32>(v7963);
													let v7965 = pool_[v7960 * 4u + 2u];
													let v7966 = bitcast<f32>(v7965);
													let v7967 = pool_[v7960 * 4u + 4u];
													let v7968 = bitcast<f32>(v7967);
													let v7969 = pool_[v7960 * 4u + 5u];
													let v7970 = bitcast<f32>(v7969);
													let v7971 = pool_[v7960 * 4u + 6u];
													let v7972 = bitcast<f32>(v7971);
													let v7973 = pool_[v7960 * 4u + 8u];
													let v7974 = bitcast<f32>(v7973);
													let v7975 = pool_[v7960 * 4u + 9u];
													let v7976 = bitcast<f32>(v7975);
													let v7977 = pool_[v7960 * 4u + 10u];
													let v7978 = bitcast<f32>(v7977);
													var v7979 = v7962;
													var v7980 = v7964;
													var v7981 = v7966;
													var v7982 = v7968;
													var v7983 = v7970;
													var v7984 = v7972;
													var v7985 = v7974;
													var v7986 = v7976;
													var v7987 = v7978;
													if (!(v7957 == 0f)) {
														let v7988 = colliders_[v7924 + 2u];
														let v7989 = v7988.x + v7959;
														let v7990 = pool_[v7989 * 4u];
														let v7991 = pool_[v7989 * 4u + 1u];
														let v7992 = pool_[v7989 * 4u + 2u];
														let v7993 = pool_[v7989 * 4u + 4u];
														let v7994 = pool_[v7989 * 4u + 5u];
														let v7995 = pool_[v7989 * 4u + 6u];
														let v7996 = pool_[v7989 * 4u + 8u];
														let v7997 = pool_[v7989 * 4u + 9u];
														let v7998 = pool_[v7989 * 4u + 10u];
														v7979 = (v7962 - (v7957 * bitcast<f32>(v7990)));
														v7980 = (v7964 - (v7957 * bitcast<f32>(v7991)));
														v7981 = (v7966 - (v7957 * bitcast<f32>(v7992)));
														v7982 = (v7968 - (v7957 * bitcast<f32>(v7993)));
														v7983 = (v7970 - (v7957 * bitcast<f32>(v7994)));
														v7984 = (v7972 - (v7957 * bitcast<f32>(v7995)));
														v7985 = (v7974 - (v7957 * bitcast<f32>(v7996)));
														v7986 = (v7976 - (v7957 * bitcast<f32>(v7997)));
														v7987 = (v7978 - (v7957 * bitcast<f32>(v7998)));
													}
													let v7999 = colliders_[v7924 + 7u];
													let v8000 = colliders_[v7924 + 8u];
													let v8001 = colliders_[v7924 + 9u];
													let v8002 = (((v7946 * bitcast<f32>(v7999.y)) + (v7950 * bitcast<f32>(v8000.x))) + (v7955 * bitcast<f32>(v8000.w)));
													let v8003 = (((v7946 * bitcast<f32>(v7999.z)) + (v7950 * bitcast<f32>(v8000.y))) + (v7955 * bitcast<f32>(v8001.x)));
													let v8004 = (((v7946 * bitcast<f32>(v7999.w)) + (v7950 * bitcast<f32>(v8000.z))) + (v7955 * bitcast<f32>(v8001.y)));
													let v8005 = (v7982 - v7979);
													let v8006 = (v7983 - v7980);
													let v8007 = (v7984 - v7981);
													let v8008 = (v7985 - v7979);
													let v8009 = (v7986 - v7980);
													let v8010 = (v7987 - v7981);
													let v8011 = ((v8006 * v8010) - (v8007 * v8009));
													let v8012 = ((v8007 * v8008) - (v8005 * v8010));
													let v8013 = ((v8005 * v8009) - (v8006 * v8008));
													let v8014 = (v7979 - v8002);
													let v8015 = (v7980 - v8003);
													let v8016 = (v7981 - v8004);
													let v8017 = (v7982 - v8002);
													let v8018 = (v7983 - v8003);
													let v8019 = (v7984 - v8004);
													let v8020 = (v7985 - v8002);
													let v8021 = (v7986 - v8003);
													let v8022 = (v7987 - v8004);
													let v8023 = max(((v8013 * ((v8017 * v8021) - (v8020 * v8018))) + ((v8011 * ((v8018 * v8022) - (v8021 * v8019))) + (v8012 * ((v8020 * v8019) - (v8017 * v8022))))), 1e-30f);
													let v8024 = max(((v8013 * ((v8020 * v8015) - (v8014 * v8021))) + ((v8011 * ((v8021 * v8016) - (v8015 * v8022))) + (v8012 * ((v8014 * v8022) - (v8020 * v8016))))), 1e-30f);
													let v8025 = max(((v8013 * ((v8014 * v8018) - (v8017 * v8015))) + ((v8011 * ((v8015 * v8019) - (v8018 * v8016))) + (v8012 * ((v8017 * v8016) - (v8014 * v8019))))), 1e-30f);
													let v8026 = (1f / (v8025 + (v8023 + v8024)));
													let v8027 = (v8023 * v8026);
													let v8028 = (v8024 * v8026);
													let v8029 = (v8025 * v8026);
													let v8030 = colliders_[v7924 + 2u];
													let v8031 = v8030.x + v7959;
													let v8032 = pool_[v8031 * 4u];
													let v8033 = pool_[v8031 * 4u + 1u];
													let v8034 = pool_[v8031 * 4u + 2u];
													let v8035 = pool_[v8031 * 4u + 4u];
													let v8036 = pool_[v8031 * 4u + 5u];
													let v8037 = pool_[v8031 * 4u + 6u];
													let v8038 = pool_[v8031 * 4u + 8u];
													let v8039 = pool_[v8031 * 4u + 9u];
													let v8040 = pool_[v8031 * 4u + 10u];
													let v8041 = ((bitcast<f32>(v8038) * v8029) + ((bitcast<f32>(v8032) * v8027) + (bitcast<f32>(v8035) * v8028)));
													let v8042 = ((bitcast<f32>(v8039) * v8029) + ((bitcast<f32>(v8033) * v8027) + (bitcast<f32>(v8036) * v8028)));
													let v8043 = ((bitcast<f32>(v8040) * v8029) + ((bitcast<f32>(v8034) * v8027) + (bitcast<f32>(v8037) * v8028)));
													let v8044 = colliders_[v7924 + 5u];
													let v8045 = colliders_[v7924 + 6u];
													let v8046 = (((bitcast<f32>(v8044.x) * v8041) + (bitcast<f32>(v8044.w) * v8042)) + (v8043 * bitcast<f32>(v8045.z)));
													let v8047 = (((bitcast<f32>(v8044.y) * v8041) + (bitcast<f32>(v8045.x) * v8042)) + (v8043 * bitcast<f32>(v8045.w)));
													let v8048 = (((bitcast<f32>(v8044.z) * v8041) + (bitcast<f32>(v8045.y) * v8042)) + (v8043 * bitcast<f32>(v7999.x)));
													v7938 = (((v7945 * v8046) + (v7949 * v8047)) + (v7954 * v8048));
													v7939 = (((v7943 * v8046) + (v7948 * v8047)) + (v7953 * v8048));
													v7940 = (((v7942 * v8046) + (v7947 * v8047)) + (v7952 * v8048));
												}
												let v8049 = (v7934 + v7940);
												let v8050 = (v7935 + v7939);
												let v8051 = (v7936 + v7938);
												let v8052 = colliders_[v7619 + 22u];
												let v8053 = colliders_[v7619 + 23u];
												let v8054 = bitcast<f32>(v8053.y);
												let v8055 = bitcast<f32>(v8053.z);
												let v8056 = bitcast<f32>(v8053.w);
												let v8057 = colliders_[v7619 + 21u];
												let v8058 = (v3436 - bitcast<f32>(v8057.w));
												let v8059 = (v3437 - bitcast<f32>(v8052.x));
												let v8060 = (v3438 - bitcast<f32>(v8052.y));
												let v8061 = (bitcast<f32>(v8052.z) + ((v8055 * v8060) - (v8056 * v8059)));
												let v8062 = (bitcast<f32>(v8052.w) + ((v8056 * v8058) - (v8054 * v8060)));
												let v8063 = (bitcast<f32>(v8053.x) + ((v8054 * v8059) - (v8055 * v8058)));
												let v8064 = colliders_[v7619 + 2u];
												var v8065 = 0f;
												var v8066 = 0f;
												var v8067 = 0f;
												if (!(bitcast<f32>(v8064.z) == 0f)) {
													let v8068 = colliders_[v7619 + 19u];
													let v8069 = bitcast<f32>(v8068.z);
													let v8070 = bitcast<f32>(v8068.w);
													let v8071 = colliders_[v7619 + 20u];
													let v8072 = bitcast<f32>(v8071.x);
													let v8073 = (((v8058 * v8069) + (v8059 * v8070)) + (v8060 * v8072));
													let v8074 = bitcast<f32>(v8071.y);
													let v8075 = bitcast<f32>(v8071.z);
													let v8076 = bitcast<f32>(v8071.w);
													let v8077 = (((v8058 * v8074) + (v8059 * v8075)) + (v8060 * v8076));
													let v8078 = colliders_[v7619 + 21u];
													let v8079 = bitcast<f32>(v8078.x);
													let v8080 = bitcast<f32>(v8078.y);
													let v8081 = bitcast<f32>(v8078.z);
													let v8082 = (((v8058 * v8079) + (v8059 * v8080)) + (v8060 * v8081));
													let v8083 = colliders_[v7619 + 2u];
													let v8084 = bitcast<f32>(v8083.w);
													let v8085 = colliders_[v7619];
													let v8086 = ((v7617 >> 12u) * 3u);
													let v8087 = v8085.z + v8086;
													let v8088 = pool_[v8087 * 4u];
													let v8089 = bitcast<f32>(v8088);
													let v8090 = pool_[v8087 * 4u + 1u];
													let v8091 = bitcast<f32>(v8090);
													let v8092 = pool_[v8087 * 4u + 2u];
													let v8093 = bitcast<f32>(v8092);
													let v8094 = pool_[v8087 * 4u + 4u];
													let v8095 = bitcast<f32>(v8094);
													let v8096 = pool_[v8087 * 4u + 5u];
													let v8097 = bitcast<f32>(v8096);
													let v8098 = pool_[v8087 * 4u + 6u];
													let v8099 = bitcast<f32>(v8098);
													let v8100 = pool_[v8087 * 4u + 8u];
													let v8101 = bitcast<f32>(v8100);
													let v8102 = pool_[v8087 * 4u + 9u];
													let v8103 = bitcast<f32>(v8102);
													let v8104 = pool_[v8087 * 4u + 10u];
													let v8105 = bitcast<f32>(v8104);
													var v8106 = v8089;
													var v8107 = v8091;
													var v8108 = v8093;
													var v8109 = v8095;
													var v8110 = v8097;
													var v8111 = v8099;
													var v8112 = v8101;
													var v8113 = v8103;
													var v8114 = v8105;
													if (!(v8084 == 0f)) {
														let v8115 = colliders_[v7619 + 2u];
														let v8116 = v8115.x + v8086;
														let v8117 = pool_[v8116 * 4u];
														let v8118 = pool_[v8116 * 4u + 1u];
														let v8119 = pool_[v8116 * 4u + 2u];
														let v8120 = pool_[v8116 * 4u + 4u];
														let v8121 = pool_[v8116 * 4u + 5u];
														let v8122 = pool_[v8116 * 4u + 6u];
														let v8123 = pool_[v8116 * 4u + 8u];
														let v8124 = pool_[v8116 * 4u + 9u];
														let v8125 = pool_[v8116 * 4u + 10u];
														v8106 = (v8089 - (v8084 * bitcast<f32>(v8117)));
														v8107 = (v8091 - (v8084 * bitcast<f32>(v8118)));
														v8108 = (v8093 - (v8084 * bitcast<f32>(v8119)));
														v8109 = (v8095 - (v8084 * bitcast<f32>(v8120)));
														v8110 = (v8097 - (v8084 * bitcast<f32>(v8121)));
														v8111 = (v8099 - (v8084 * bitcast<f32>(v8122)));
														v8112 = (v8101 - (v8084 * bitcast<f32>(v8123)));
														v8113 = (v8103 - (v8084 * bitcast<f32>(v8124)));
														v8114 = (v8105 - (v8084 * bitcast<f32>(v8125)));
													}
													let v8126 = colliders_[v7619 + 7u];
													let v8127 = colliders_[v7619 + 8u];
													let v8128 = colliders_[v7619 + 9u];
													let v8129 = (((v8073 * bitcast<f32>(v8126.y)) + (v8077 * bitcast<f32>(v8127.x))) + (v8082 * bitcast<f32>(v8127.w)));
													let v8130 = (((v8073 * bitcast<f32>(v8126.z)) + (v8077 * bitcast<f32>(v8127.y))) + (v8082 * bitcast<f32>(v8128.x)));
													let v8131 = (((v8073 * bitcast<f32>(v8126.w)) + (v8077 * bitcast<f32>(v8127.z))) + (v8082 * bitcast<f32>(v8128.y)));
													let v8132 = (v8109 - v8106);
													let v8133 = (v8110 - v8107);
													let v8134 = (v8111 - v8108);
													let v8135 = (v8112 - v8106);
													let v8136 = (v8113 - v8107);
													let v8137 = (v8114 - v8108);
													let v8138 = ((v8133 * v8137) - (v8134 * v8136));
													let v8139 = ((v8134 * v8135) - (v8132 * v8137));
													let v8140 = ((v8132 * v8136) - (v8133 * v8135));
													let v8141 = (v8106 - v8129);
													let v8142 = (v8107 - v8130);
													let v8143 = (v8108 - v8131);
													let v8144 = (v8109 - v8129);
													let v8145 = (v8110 - v8130);
													let v8146 = (v8111 - v8131);
													let v8147 = (v8112 - v8129);
													let v8148 = (v8113 - v8130);
													let v8149 = (v8114 - v8131);
													let v8150 = max(((v8140 * ((v8144 * v8148) - (v8147 * v8145))) + ((v8138 * ((v8145 * v8149) - (v8148 * v8146))) + (v8139 * ((v8147 * v8146) - (v8144 * v8149))))), 1e-30f);
													let v8151 = max(((v8140 * ((v8147 * v8142) - (v8141 * v8148))) + ((v8138 * ((v8148 * v8143) - (v8142 * v8149))) + (v8139 * ((v8141 * v8149) - (v8147 * v8143))))), 1e-30f);
													let v8152 = max(((v8140 * ((v8141 * v8145) - (v8144 * v8142))) + ((v8138 * ((v8142 * v8146) - (v8145 * v8143))) + (v8139 * ((v8144 * v8143) - (v8141 * v8146))))), 1e-30f);
													let v8153 = (1f / (v8152 + (v8150 + v8151)));
													let v8154 = (v8150 * v8153);
													let v8155 = (v8151 * v8153);
													let v8156 = (v8152 * v8153);
													let v8157 = colliders_[v7619 + 2u];
													let v8158 = v8157.x + v8086;
													let v8159 = pool_[v8158 * 4u];
													let v8160 = pool_[v8158 * 4u + 1u];
													let v8161 = pool_[v8158 * 4u + 2u];
													let v8162 = pool_[v8158 * 4u + 4u];
													let v8163 = pool_[v8158 * 4u + 5u];
													let v8164 = pool_[v8158 * 4u + 6u];
													let v8165 = pool_[v8158 * 4u + 8u];
													let v8166 = pool_[v8158 * 4u + 9u];
													let v8167 = pool_[v8158 * 4u + 10u];
													let v8168 = ((bitcast<f32>(v8165) * v8156) + ((bitcast<f32>(v8159) * v8154) + (bitcast<f32>(v8162) * v8155)));
													let v8169 = ((bitcast<f32>(v8166) * v8156) + ((bitcast<f32>(v8160) * v8154) + (bitcast<f32>(v8163) * v8155)));
													let v8170 = ((bitcast<f32>(v8167) * v8156) + ((bitcast<f32>(v8161) * v8154) + (bitcast<f32>(v8164) * v8155)));
													let v8171 = colliders_[v7619 + 5u];
													let v8172 = colliders_[v7619 + 6u];
													let v8173 = (((bitcast<f32>(v8171.x) * v8168) + (bitcast<f32>(v8171.w) * v8169)) + (v8170 * bitcast<f32>(v8172.z)));
													let v8174 = (((bitcast<f32>(v8171.y) * v8168) + (bitcast<f32>(v8172.x) * v8169)) + (v8170 * bitcast<f32>(v8172.w)));
													let v8175 = (((bitcast<f32>(v8171.z) * v8168) + (bitcast<f32>(v8172.y) * v8169)) + (v8170 * bitcast<f32>(v8126.x)));
													v8065 = (((v8072 * v8173) + (v8076 * v8174)) + (v8081 * v8175));
													v8066 = (((v8070 * v8173) + (v8075 * v8174)) + (v8080 * v8175));
													v8067 = (((v8069 * v8173) + (v8074 * v8174)) + (v8079 * v8175));
												}
												let v8176 = (0.5f - (((v7604 - (v146 * (((v7606 * (v8049 - (v8061 + v8067))) + (v7608 * (v8050 - (v8062 + v8066)))) + (v7610 * (v8051 - (v8063 + v8065)))))) * 0.5f) / v144));
												v7922 = (((u32(((v7611 * min(max(v8176, 0f), 1f)) * 65535f)) << 16u) | (v7923 << 4u)) | v3458);
											}
											v7921 = v7922;
										}
										v7616 = v7921;
									}
									v7602 = v7616;
								}
								if (v3458 != 0u) {
									let v8177 = (v3458 & 1u);
									var v8178 = 0u;
									var v8179 = true;
									if (v3458 != 1u) {
										let v8180 = (v3458 & 4294967294u);
										let v8181 = v19 + v161 * 2u;
										var v8182 = 0u;
										loop {
											let v8183 = v8182;
											let v8184 = v8183 * 2u;
											let v8185 = v8181 + (v8183 * v20) * 2u;
											let v8186 = stack[v8184 * 4u + 64u];
											let v8187 = stack[v8184 * 4u + 65u];
											let v8188 = stack[v8184 * 4u + 66u];
											let v8189 = stack[v8184 * 4u + 67u];
											let v8190 = stack[v8184 * 4u + 68u];
											let v8191 = stack[v8184 * 4u + 69u];
											let v8192 = stack[v8184 * 4u + 70u];
											let v8193 = stack[v8184 * 4u + 71u];
											contacts_[v8185] = vec4u(v8186, v8187, v8188, v8189);
											let v8194 = (v8183 | 1u);
											let v8195 = v8194 * 2u;
											let v8196 = v8181 + (v8194 * v20) * 2u;
											let v8197 = stack[v8195 * 4u + 64u];
											let v8198 = stack[v8195 * 4u + 65u];
											let v8199 = stack[v8195 * 4u + 66u];
											let v8200 = stack[v8195 * 4u + 67u];
											let v8201 = stack[v8195 * 4u + 68u];
											let v8202 = stack[v8195 * 4u + 69u];
											let v8203 = stack[v8195 * 4u + 70u];
											let v8204 = stack[v8195 * 4u + 71u];
											contacts_[v8185 + 1u] = vec4u(v8190, v8191, v8192, v8193);
											contacts_[v8196] = vec4u(v8197, v8198, v8199, v8200);
											let v8205 = (v8183 + 2u);
											contacts_[v8196 + 1u] = vec4u(v8201, v8202, v8203, v8204);
											if (v8205 == v8180) {
												break;
											}
											else {
												v8182 = v8205;
												continue;
											}
										}
										v8178 = v8180;
										v8179 = (v8177 != 0u);
									}
									if v8179 {
										let v8206 = v8178 * 2u;
										let v8207 = v19 + (v8178 * v20) * 2u;
										let v8208 = v8207 + v161 * 2u;
										let v8209 = stack[v8206 * 4u + 64u];
										let v8210 = stack[v8206 * 4u + 65u];
										let v8211 = stack[v8206 * 4u + 66u];
										let v8212 = stack[v8206 * 4u + 67u];
										let v8213 = stack[v8206 * 4u + 68u];
										let v8214 = stack[v8206 * 4u + 69u];
										let v8215 = stack[v8206 * 4u + 70u];
										let v8216 = stack[v8206 * 4u + 71u];
										contacts_[v8208] = vec4u(v8209, v8210, v8211, v8212);
										contacts_[v8208 + 1u] = vec4u(v8213, v8214, v8215, v8216);
									}
								}
								let v8217 = v17 * 2u + v161;
								nearby_[v8217] = vec2u(v7602, bitcast<u32>(v7601));
								v3430 = false;
							}
							if v3430 {
								let v8218 = v17 * 2u + v161;
								nearby_[v8218] = vec2u(0u, 4284592614u);
							}
						}
					}
				}
				let v8219 = (v159 + v1);
				let v8220 = state_[v7 + 1u];
				if (v8219 >= v8220.y) {
					break;
				}
				else {
					v158 = v8219;
					continue;
				}
			}
		}
	}
}
