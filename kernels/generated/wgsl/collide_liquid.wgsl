@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(19) var<uniform> materials_: array<vec4u, 80>;
@group(0) @binding(23) var<storage, read> collider_bvh_: array<vec4u>;
@group(0) @binding(25) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(27) var<storage, read> bodies_: array<vec2u>;
@group(0) @binding(29) var<storage, read_write> impulse_sums_: array<atomic<u32>>;
@group(0) @binding(35) var<storage, read> near_colliders_: array<u32>;
@group(0) @binding(36) var<storage, read> motion_before_: array<vec4u>;
@group(0) @binding(37) var<storage, read_write> state_: array<vec4u>;
@group(0) @binding(38) var<storage, read_write> point_: array<vec4u>;
@group(0) @binding(39) var<storage, read_write> motion_: array<vec4u>;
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
		let v7 = signature_[18u].z;
		if (v6 == 0u) {
			state_[v7 + 2u].x = 0u;
		}
		let v8 = state_[v7 + 1u];
		if (v6 < v8.y) {
			let v9 = signature_[17u].z;
			let v10 = (signature_[8u].z == 0u);
			let v11 = (signature_[9u].x == 0u);
			let v12 = select(v11, true, v10);
			let v13 = (!v12);
			let v14 = signature_[19u].z;
			let v15 = signature_[9u].z;
			let v16 = signature_[20u].x;
			let v17 = (signature_[20u].y != 0u);
			let v18 = signature_[20u].z;
			let v19 = signature_[17u].x;
			let v20 = signature_[19u].x;
			let v21 = signature_[12u].z;
			let v22 = bitcast<f32>(signature_[0u].z);
			let v23 = signature_[13u].z;
			let v24 = (bitcast<f32>(signature_[15u].z) * 0.25f);
			let v25 = signature_[18u].x;
			let v26 = signature_[14u].z;
			let v27 = bitcast<f32>(signature_[1u].x);
			let v28 = (v22 * 2f);
			let v29 = (v22 * 0.98f);
			let v30 = bitcast<f32>(signature_[1u].y);
			let v31 = (v22 * 0.1f);
			let v32 = (signature_[8u].x != 0u);
			let v33 = bitcast<f32>(signature_[6u].x);
			let v34 = bitcast<f32>(signature_[6u].y);
			let v35 = bitcast<f32>(signature_[6u].z);
			let v36 = (((v33 * v33) + (v34 * v34)) + (v35 * v35));
			let v37 = (!((abs(v30) * v36) < 1e-20f));
			let v38 = sqrt(v36);
			let v39 = (v38 * (-v30));
			let v40 = (1f / v38);
			let v41 = (v33 * v40);
			let v42 = (v34 * v40);
			let v43 = (v35 * v40);
			let v44 = (abs(v39) < 0.03f);
			let v45 = bitcast<f32>(signature_[2u].y);
			let v46 = bitcast<f32>(signature_[2u].z);
			let v47 = bitcast<f32>(signature_[2u].w);
			let v48 = ((v47 * v42) - (v46 * v43));
			let v49 = ((v45 * v43) - (v47 * v41));
			let v50 = ((v46 * v41) - (v45 * v42));
			let v51 = ((v42 * v50) - (v43 * v49));
			let v52 = ((v43 * v48) - (v41 * v50));
			let v53 = ((v41 * v49) - (v42 * v48));
			let v54 = bitcast<f32>(signature_[3u].x);
			let v55 = bitcast<f32>(signature_[3u].y);
			let v56 = bitcast<f32>(signature_[3u].z);
			let v57 = ((v42 * v56) - (v43 * v55));
			let v58 = ((v54 * v43) - (v41 * v56));
			let v59 = ((v41 * v55) - (v54 * v42));
			let v60 = ((v42 * v59) - (v43 * v58));
			let v61 = ((v43 * v57) - (v41 * v59));
			let v62 = ((v41 * v58) - (v42 * v57));
			let v63 = bitcast<f32>(signature_[3u].w);
			let v64 = bitcast<f32>(signature_[4u].x);
			let v65 = bitcast<f32>(signature_[4u].y);
			let v66 = ((v42 * v65) - (v43 * v64));
			let v67 = ((v43 * v63) - (v41 * v65));
			let v68 = ((v41 * v64) - (v42 * v63));
			let v69 = ((v42 * v68) - (v43 * v67));
			let v70 = ((v43 * v66) - (v41 * v68));
			let v71 = ((v41 * v67) - (v42 * v66));
			let v72 = bitcast<f32>(signature_[4u].z);
			let v73 = bitcast<f32>(signature_[4u].w);
			let v74 = bitcast<f32>(signature_[5u].x);
			let v75 = bitcast<f32>(signature_[5u].y);
			let v76 = bitcast<f32>(signature_[5u].z);
			let v77 = bitcast<f32>(signature_[5u].w);
			let v78 = (v72 - (v30 * v75));
			let v79 = (v73 - (v30 * v76));
			let v80 = (v74 - (v30 * v77));
			let v81 = bitcast<f32>(signature_[6u].w);
			let v82 = bitcast<f32>(signature_[7u].x);
			let v83 = bitcast<f32>(signature_[7u].y);
			let v84 = (v22 * 0.25f);
			let v85 = (signature_[13u].x != 0u);
			let v86 = bitcast<f32>(signature_[10u].x);
			let v87 = bitcast<f32>(signature_[10u].y);
			let v88 = bitcast<f32>(signature_[10u].z);
			let v89 = bitcast<f32>(signature_[10u].w);
			let v90 = bitcast<f32>(signature_[11u].x);
			let v91 = bitcast<f32>(signature_[11u].y);
			let v92 = signature_[11u].z;
			let v93 = (!(v10 & v11));
			let v94 = (v29 * 1.1f);
			let v95 = (v27 + v30);
			let v96 = (!((abs(v95) * v36) < 1e-20f));
			let v97 = (v38 * (-v95));
			let v98 = (abs(v97) < 0.03f);
			let v99 = (v72 - (v95 * v75));
			let v100 = (v73 - (v95 * v76));
			let v101 = (v74 - (v95 * v77));
			let v102 = (v81 - v94);
			let v103 = (v82 - v94);
			let v104 = (v83 - v94);
			let v105 = (-v102);
			let v106 = (-v103);
			let v107 = (-v104);
			let v108 = (1f / v27);
			let v109 = (signature_[21u].x != 0u);
			let v110 = (0.5f / v22);
			let v111 = (v22 * 0.16f);
			let v112 = select(sin(v39), (v39 * (1f - ((v39 * v39) / 6f))), v44);
			let v113 = select((1f - cos(v39)), (v39 * (v112 * 0.5f)), v44);
			let v114 = ((v45 + (v48 * v112)) + (v51 * v113));
			let v115 = ((v46 + (v49 * v112)) + (v52 * v113));
			let v116 = ((v47 + (v50 * v112)) + (v53 * v113));
			let v117 = ((v54 + (v57 * v112)) + (v60 * v113));
			let v118 = ((v55 + (v58 * v112)) + (v61 * v113));
			let v119 = ((v56 + (v59 * v112)) + (v62 * v113));
			let v120 = ((v63 + (v112 * v66)) + (v113 * v69));
			let v121 = ((v64 + (v112 * v67)) + (v113 * v70));
			let v122 = ((v65 + (v112 * v68)) + (v113 * v71));
			let v123 = select(sin(v97), (v97 * (1f - ((v97 * v97) / 6f))), v98);
			let v124 = select((1f - cos(v97)), (v97 * (v123 * 0.5f)), v98);
			let v125 = ((v45 + (v48 * v123)) + (v51 * v124));
			let v126 = ((v46 + (v49 * v123)) + (v52 * v124));
			let v127 = ((v47 + (v50 * v123)) + (v53 * v124));
			let v128 = ((v54 + (v57 * v123)) + (v60 * v124));
			let v129 = ((v55 + (v58 * v123)) + (v61 * v124));
			let v130 = ((v56 + (v59 * v123)) + (v62 * v124));
			let v131 = ((v63 + (v123 * v66)) + (v124 * v69));
			let v132 = ((v64 + (v123 * v67)) + (v124 * v70));
			let v133 = ((v65 + (v123 * v68)) + (v124 * v71));
			let v134 = select(3.2f, 2.5f, v10);
			let v135 = (!v10);
			var v136 = f32();
			var v137 = f32();
			var v138 = f32();
			var v139 = f32();
			var v140 = f32();
			var v141 = f32();
			var v142 = f32();
			var v143 = f32();
			var v144 = f32();
			var v145 = f32();
			var v146 = f32();
			var v147 = f32();
			var v148 = v6;
			loop {
				let v149 = v136;
				let v150 = v137;
				let v151 = v138;
				let v152 = v139;
				let v153 = v140;
				let v154 = v141;
				let v155 = v142;
				let v156 = v143;
				let v157 = v144;
				let v158 = v145;
				let v159 = v146;
				let v160 = v147;
				let v161 = v148;
				let v162 = v9 * 4u + v161;
				let v163 = near_colliders_[v162];
				var v164 = v12;
				if v13 {
					let v165 = v14 + v163;
					let v166 = motion_[v165];
					let v167 = v15 + ((v166.w >> 24u) & 15u) * 5u;
					v164 = (materials_[v167 + 4u].x == 0u);
				}
				var v168 = v160;
				var v169 = v159;
				var v170 = v158;
				var v171 = v157;
				var v172 = v156;
				var v173 = v155;
				var v174 = v154;
				var v175 = v153;
				var v176 = v152;
				var v177 = v151;
				var v178 = v150;
				var v179 = v149;
				if v164 {
					var v180 = 0u;
					var v181 = 0f;
					var v182 = 0u;
					var v183 = 0u;
					if v17 {
						let v184 = v16 * 2u + v163;
						let v185 = v18 + v163 * 2u;
						let v186 = nearby_[v184];
						v180 = v186.x;
						v181 = bitcast<f32>(v186.y);
						v182 = v19;
						v183 = v185;
					}
					let v187 = v20 + v163;
					let v188 = point_[v187];
					let v189 = bitcast<f32>(v188.x);
					let v190 = bitcast<f32>(v188.y);
					let v191 = bitcast<f32>(v188.z);
					let v192 = v14 + v163;
					let v193 = motion_[v192];
					let v194 = bitcast<f32>(v193.x);
					let v195 = bitcast<f32>(v193.y);
					let v196 = bitcast<f32>(v193.z);
					let v197 = v15 + ((v193.w >> 24u) & 15u) * 5u;
					let v198 = bitcast<f32>(materials_[v197 + 1u].x);
					let v199 = (v180 != 0u);
					var v200 = v194;
					var v201 = v195;
					var v202 = v196;
					if v199 {
						var v203 = 0u;
						var v204 = v196;
						var v205 = v195;
						var v206 = v194;
						var v207 = f32();
						var v208 = f32();
						var v209 = f32();
						loop {
							let v210 = v203;
							let v211 = v204;
							let v212 = v205;
							let v213 = v206;
							let v214 = v183 + (v210 * v182) * 2u;
							let v215 = contacts_[v214 + 1u];
							let v216 = v21 + v215.w * 25u;
							let v217 = colliders_[v216 + 22u];
							var v218 = 0f;
							var v219 = 0f;
							var v220 = 0f;
							if (v217.w != 4294967295u) {
								let v221 = contacts_[v214];
								let v222 = min(max(((1.25f - ((bitcast<f32>(v221.w) * 0.5f) / v22)) * 1.3333334f), 0f), 1f);
								let v223 = v23 * 2u + v217.w * 77u;
								let v224 = bodies_[v223 + 71u];
								let v225 = bodies_[v223 + 72u];
								v218 = (bitcast<f32>(v224.y) * v222);
								v219 = (bitcast<f32>(v225.x) * v222);
								v220 = (bitcast<f32>(v225.y) * v222);
							}
							let v226 = (v213 + v218);
							let v227 = (v212 + v219);
							let v228 = (v211 + v220);
							let v229 = (v210 + 1u);
							if (v229 == v180) {
								v207 = v226;
								v208 = v227;
								v209 = v228;
								break;
							}
							else {
								v203 = v229;
								v204 = v228;
								v205 = v227;
								v206 = v226;
								continue;
							}
						}
						v200 = v207;
						v201 = v208;
						v202 = v209;
					}
					var v230 = v202;
					var v231 = v201;
					var v232 = v200;
					if v199 {
						let v233 = contacts_[v183 + 1u];
						let v234 = v21 + v233.w * 25u;
						let v235 = colliders_[v234 + 20u];
						let v236 = colliders_[v234 + 21u];
						let v237 = bitcast<f32>(v236.y);
						let v238 = bitcast<f32>(v236.z);
						let v239 = bitcast<f32>(v236.w);
						let v240 = colliders_[v234 + 19u];
						let v241 = (v189 - bitcast<f32>(v240.w));
						let v242 = (v190 - bitcast<f32>(v235.x));
						let v243 = (v191 - bitcast<f32>(v235.y));
						let v244 = (bitcast<f32>(v235.z) + ((v238 * v243) - (v239 * v242)));
						let v245 = (bitcast<f32>(v235.w) + ((v239 * v241) - (v237 * v243)));
						let v246 = (bitcast<f32>(v236.x) + ((v237 * v242) - (v238 * v241)));
						let v247 = (v200 - v244);
						let v248 = (v201 - v245);
						let v249 = (v202 - v246);
						let v250 = v25 + v163;
						let v251 = motion_before_[v250];
						let v252 = (bitcast<f32>(v251.x) - v244);
						let v253 = (bitcast<f32>(v251.y) - v245);
						let v254 = (bitcast<f32>(v251.z) - v246);
						let v255 = max(v24, sqrt(((v254 * v254) + ((v252 * v252) + (v253 * v253)))));
						let v256 = ((v249 * v249) + ((v247 * v247) + (v248 * v248)));
						var v257 = v247;
						var v258 = v248;
						var v259 = v249;
						if (v256 > (v255 * v255)) {
							let v260 = (v255 * inverseSqrt(v256));
							v257 = (v247 * v260);
							v258 = (v248 * v260);
							v259 = (v249 * v260);
						}
						let v261 = (v257 - v247);
						let v262 = (v258 - v248);
						let v263 = (v259 - v249);
						let v264 = (v200 + v261);
						let v265 = (v201 + v262);
						let v266 = (v202 + v263);
						let v267 = (v198 * v261);
						let v268 = (v198 * v262);
						let v269 = (v198 * v263);
						let v270 = colliders_[v234 + 22u];
						let v271 = bitcast<f32>(v270.z);
						if (!(v271 == 0f)) {
							if (!((((v267 * v267) + (v268 * v268)) + (v269 * v269)) == 0f)) {
								let v272 = (1f / v271);
								let v273 = (v272 * ((v243 * v268) - (v242 * v269)));
								let v274 = (v272 * ((v241 * v269) - (v243 * v267)));
								let v275 = (v272 * ((v242 * v267) - (v241 * v268)));
								let v276 = v26 * 2u + v233.w * 31u;
								let v277 = wide_from_float(min(max((v267 * (-16777216f)), (-1e+15f)), 1e+15f));
								let v278 = u32(atomicAdd(&impulse_sums_[v276 * 2u], u32(v277.x)));
								let v279 = (u32((v278 > (v277.x ^ 4294967295u))) + vec2u(v277.y >> 0u, 0u).x);
								if (v279 != 0u) {
									atomicAdd(&impulse_sums_[v276 * 2u + 1u], u32(v279));
								}
								let v280 = wide_from_float(min(max((v268 * (-16777216f)), (-1e+15f)), 1e+15f));
								let v281 = u32(atomicAdd(&impulse_sums_[v276 * 2u + 2u], u32(v280.x)));
								let v282 = (u32((v281 > (v280.x ^ 4294967295u))) + vec2u(v280.y >> 0u, 0u).x);
								if (v282 != 0u) {
									atomicAdd(&impulse_sums_[v276 * 2u + 3u], u32(v282));
								}
								let v283 = wide_from_float(min(max((v269 * (-16777216f)), (-1e+15f)), 1e+15f));
								let v284 = u32(atomicAdd(&impulse_sums_[v276 * 2u + 4u], u32(v283.x)));
								let v285 = (u32((v284 > (v283.x ^ 4294967295u))) + vec2u(v283.y >> 0u, 0u).x);
								if (v285 != 0u) {
									atomicAdd(&impulse_sums_[v276 * 2u + 5u], u32(v285));
								}
								let v286 = wide_from_float(min(max((v273 * 16777216f), (-1e+15f)), 1e+15f));
								let v287 = u32(atomicAdd(&impulse_sums_[v276 * 2u + 6u], u32(v286.x)));
								let v288 = (u32((v287 > (v286.x ^ 4294967295u))) + vec2u(v286.y >> 0u, 0u).x);
								if (v288 != 0u) {
									atomicAdd(&impulse_sums_[v276 * 2u + 7u], u32(v288));
								}
								let v289 = wide_from_float(min(max((v274 * 16777216f), (-1e+15f)), 1e+15f));
								let v290 = u32(atomicAdd(&impulse_sums_[v276 * 2u + 8u], u32(v289.x)));
								let v291 = (u32((v290 > (v289.x ^ 4294967295u))) + vec2u(v289.y >> 0u, 0u).x);
								if (v291 != 0u) {
									atomicAdd(&impulse_sums_[v276 * 2u + 9u], u32(v291));
								}
								let v292 = wide_from_float(min(max((v275 * 16777216f), (-1e+15f)), 1e+15f));
								let v293 = u32(atomicAdd(&impulse_sums_[v276 * 2u + 10u], u32(v292.x)));
								let v294 = (u32((v293 > (v292.x ^ 4294967295u))) + vec2u(v292.y >> 0u, 0u).x);
								if (v294 != 0u) {
									atomicAdd(&impulse_sums_[v276 * 2u + 11u], u32(v294));
								}
							}
						}
						v230 = v266;
						v231 = v265;
						v232 = v264;
					}
					let v295 = (v193.w < 3221225472u);
					let v296 = (!v295);
					var v297 = v232;
					var v298 = v231;
					var v299 = v230;
					if v296 {
						let v300 = v25 + v163;
						let v301 = motion_before_[v300];
						v297 = bitcast<f32>(v301.x);
						v298 = bitcast<f32>(v301.y);
						v299 = bitcast<f32>(v301.z);
					}
					let v302 = (v189 + (v27 * v297));
					let v303 = (v190 + (v27 * v298));
					let v304 = (v191 + (v27 * v299));
					let v305 = min(v180, 2u);
					var v306 = v302;
					var v307 = v303;
					var v308 = v304;
					var v309 = v297;
					var v310 = v298;
					var v311 = v299;
					if v199 {
						var v312 = 0u;
						var v313 = v299;
						var v314 = v298;
						var v315 = v297;
						var v316 = v304;
						var v317 = v303;
						var v318 = v302;
						var v319 = f32();
						var v320 = f32();
						var v321 = f32();
						var v322 = f32();
						var v323 = f32();
						var v324 = f32();
						loop {
							let v325 = v312;
							let v326 = v313;
							let v327 = v314;
							let v328 = v315;
							let v329 = v316;
							let v330 = v317;
							let v331 = v318;
							var v332 = 0u;
							var v333 = v326;
							var v334 = v327;
							var v335 = v328;
							var v336 = v329;
							var v337 = v330;
							var v338 = v331;
							var v339 = f32();
							var v340 = f32();
							var v341 = f32();
							var v342 = f32();
							var v343 = f32();
							var v344 = f32();
							loop {
								let v345 = v332;
								let v346 = v333;
								let v347 = v334;
								let v348 = v335;
								let v349 = v336;
								let v350 = v337;
								let v351 = v338;
								let v352 = v183 + (v345 * v182) * 2u;
								let v353 = contacts_[v352];
								let v354 = bitcast<f32>(v353.w);
								var v355 = v351;
								var v356 = v350;
								var v357 = v349;
								var v358 = v348;
								var v359 = v347;
								var v360 = v346;
								if (!((v354 < 0f) | (v354 > v28))) {
									let v361 = contacts_[v352 + 1u];
									let v362 = contacts_[v352];
									let v363 = bitcast<f32>(v362.z);
									let v364 = bitcast<f32>(v362.y);
									let v365 = bitcast<f32>(v362.x);
									let v366 = v21 + v361.w * 25u;
									let v367 = colliders_[v366 + 14u];
									let v368 = colliders_[v366 + 15u];
									let v369 = (((v365 * bitcast<f32>(v367.z)) + (v364 * bitcast<f32>(v367.w))) + (v363 * bitcast<f32>(v368.x)));
									let v370 = (((v365 * bitcast<f32>(v368.y)) + (v364 * bitcast<f32>(v368.z))) + (v363 * bitcast<f32>(v368.w)));
									let v371 = colliders_[v366 + 16u];
									let v372 = (((v365 * bitcast<f32>(v371.x)) + (v364 * bitcast<f32>(v371.y))) + (v363 * bitcast<f32>(v371.z)));
									let v373 = colliders_[v366 + 17u];
									let v374 = colliders_[v366 + 18u];
									let v375 = colliders_[v366 + 19u];
									let v376 = (((v369 * bitcast<f32>(v373.z)) + (v370 * bitcast<f32>(v374.y))) + (v372 * bitcast<f32>(v375.x)));
									let v377 = (((v369 * bitcast<f32>(v373.w)) + (v370 * bitcast<f32>(v374.z))) + (v372 * bitcast<f32>(v375.y)));
									let v378 = (((v369 * bitcast<f32>(v374.x)) + (v370 * bitcast<f32>(v374.w))) + (v372 * bitcast<f32>(v375.z)));
									let v379 = bitcast<f32>(v371.w);
									let v380 = bitcast<f32>(v373.x);
									let v381 = bitcast<f32>(v373.y);
									let v382 = (((((v351 - v189) * v376) + ((v350 - v190) * v377)) + ((v349 - v191) * v378)) + ((((v376 - v365) * (v189 - v379)) + ((v377 - v364) * (v190 - v380))) + ((v378 - v363) * (v191 - v381))));
									let v383 = bitcast<f32>(v375.w);
									let v384 = colliders_[v366 + 20u];
									let v385 = bitcast<f32>(v384.x);
									let v386 = bitcast<f32>(v384.y);
									let v387 = ((v29 - v354) - (v382 - (((v376 * (v383 - v379)) + (v377 * (v385 - v380))) + (v378 * (v386 - v381)))));
									var v388 = v346;
									var v389 = v347;
									var v390 = v348;
									var v391 = v349;
									var v392 = v350;
									var v393 = v351;
									if (!(v387 <= 0f)) {
										let v394 = (v351 + (v376 * v387));
										let v395 = (v350 + (v377 * v387));
										let v396 = (v349 + (v378 * v387));
										let v397 = colliders_[v366 + 20u];
										let v398 = colliders_[v366 + 21u];
										let v399 = bitcast<f32>(v398.y);
										let v400 = bitcast<f32>(v398.z);
										let v401 = bitcast<f32>(v398.w);
										let v402 = (v394 - v383);
										let v403 = (v395 - v385);
										let v404 = (v396 - v386);
										let v405 = (v348 - (bitcast<f32>(v397.z) + ((v404 * v400) - (v403 * v401))));
										let v406 = (v347 - (bitcast<f32>(v397.w) + ((v402 * v401) - (v404 * v399))));
										let v407 = (v346 - (bitcast<f32>(v398.x) + ((v403 * v399) - (v402 * v400))));
										let v408 = ((v378 * v407) + ((v376 * v405) + (v377 * v406)));
										var v409 = 0f;
										var v410 = 0f;
										var v411 = 0f;
										var v412 = v346;
										var v413 = v347;
										var v414 = v348;
										if (!(v408 >= 0f)) {
											let v415 = colliders_[v366 + 22u];
											let v416 = ((max(bitcast<f32>(v415.y), 0f) + 1f) * (-v408));
											let v417 = (v405 - (v376 * v408));
											let v418 = (v406 - (v377 * v408));
											let v419 = (v407 - (v378 * v408));
											let v420 = (max(bitcast<f32>(v415.x), 0f) * v416);
											let v421 = ((v419 * v419) + ((v417 * v417) + (v418 * v418)));
											var v422 = v417;
											var v423 = v418;
											var v424 = v419;
											if (v421 > (v420 * v420)) {
												let v425 = (v420 * inverseSqrt(v421));
												v422 = (v417 * v425);
												v423 = (v418 * v425);
												v424 = (v419 * v425);
											}
											let v426 = ((v376 * v416) - v422);
											let v427 = ((v377 * v416) - v423);
											let v428 = ((v378 * v416) - v424);
											let v429 = (v348 + v426);
											let v430 = (v347 + v427);
											let v431 = (v346 + v428);
											let v432 = (v198 * v426);
											let v433 = (v198 * v427);
											let v434 = (v198 * v428);
											let v435 = colliders_[v366 + 22u];
											let v436 = bitcast<f32>(v435.z);
											if (!(v436 == 0f)) {
												if (!((((v432 * v432) + (v433 * v433)) + (v434 * v434)) == 0f)) {
													let v437 = (1f / v436);
													let v438 = (v437 * ((v404 * v433) - (v403 * v434)));
													let v439 = (v437 * ((v402 * v434) - (v404 * v432)));
													let v440 = (v437 * ((v403 * v432) - (v402 * v433)));
													let v441 = v26 * 2u + v361.w * 31u;
													let v442 = wide_from_float(min(max((v432 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v443 = u32(atomicAdd(&impulse_sums_[v441 * 2u], u32(v442.x)));
													let v444 = (u32((v443 > (v442.x ^ 4294967295u))) + vec2u(v442.y >> 0u, 0u).x);
													if (v444 != 0u) {
														atomicAdd(&impulse_sums_[v441 * 2u + 1u], u32(v444));
													}
													let v445 = wide_from_float(min(max((v433 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v446 = u32(atomicAdd(&impulse_sums_[v441 * 2u + 2u], u32(v445.x)));
													let v447 = (u32((v446 > (v445.x ^ 4294967295u))) + vec2u(v445.y >> 0u, 0u).x);
													if (v447 != 0u) {
														atomicAdd(&impulse_sums_[v441 * 2u + 3u], u32(v447));
													}
													let v448 = wide_from_float(min(max((v434 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v449 = u32(atomicAdd(&impulse_sums_[v441 * 2u + 4u], u32(v448.x)));
													let v450 = (u32((v449 > (v448.x ^ 4294967295u))) + vec2u(v448.y >> 0u, 0u).x);
													if (v450 != 0u) {
														atomicAdd(&impulse_sums_[v441 * 2u + 5u], u32(v450));
													}
													let v451 = wide_from_float(min(max((v438 * 16777216f), (-1e+15f)), 1e+15f));
													let v452 = u32(atomicAdd(&impulse_sums_[v441 * 2u + 6u], u32(v451.x)));
													let v453 = (u32((v452 > (v451.x ^ 4294967295u))) + vec2u(v451.y >> 0u, 0u).x);
													if (v453 != 0u) {
														atomicAdd(&impulse_sums_[v441 * 2u + 7u], u32(v453));
													}
													let v454 = wide_from_float(min(max((v439 * 16777216f), (-1e+15f)), 1e+15f));
													let v455 = u32(atomicAdd(&impulse_sums_[v441 * 2u + 8u], u32(v454.x)));
													let v456 = (u32((v455 > (v454.x ^ 4294967295u))) + vec2u(v454.y >> 0u, 0u).x);
													if (v456 != 0u) {
														atomicAdd(&impulse_sums_[v441 * 2u + 9u], u32(v456));
													}
													let v457 = wide_from_float(min(max((v440 * 16777216f), (-1e+15f)), 1e+15f));
													let v458 = u32(atomicAdd(&impulse_sums_[v441 * 2u + 10u], u32(v457.x)));
													let v459 = (u32((v458 > (v457.x ^ 4294967295u))) + vec2u(v457.y >> 0u, 0u).x);
													if (v459 != 0u) {
														atomicAdd(&impulse_sums_[v441 * 2u + 11u], u32(v459));
													}
												}
											}
											v409 = v424;
											v410 = v423;
											v411 = v422;
											v412 = v431;
											v413 = v430;
											v414 = v429;
										}
										v388 = v412;
										v389 = v413;
										v390 = v414;
										v391 = (v396 - (v27 * v409));
										v392 = (v395 - (v27 * v410));
										v393 = (v394 - (v27 * v411));
									}
									v355 = v393;
									v356 = v392;
									v357 = v391;
									v358 = v390;
									v359 = v389;
									v360 = v388;
								}
								let v460 = (v345 + 1u);
								if (v460 == v180) {
									v339 = v355;
									v340 = v356;
									v341 = v357;
									v342 = v358;
									v343 = v359;
									v344 = v360;
									break;
								}
								else {
									v332 = v460;
									v333 = v360;
									v334 = v359;
									v335 = v358;
									v336 = v357;
									v337 = v356;
									v338 = v355;
									continue;
								}
							}
							let v461 = (v325 + 1u);
							if (v461 == v305) {
								v319 = v339;
								v320 = v340;
								v321 = v341;
								v322 = v342;
								v323 = v343;
								v324 = v344;
								break;
							}
							else {
								v312 = v461;
								v313 = v344;
								v314 = v343;
								v315 = v342;
								v316 = v341;
								v317 = v340;
								v318 = v339;
								continue;
							}
						}
						v306 = v319;
						v307 = v320;
						v308 = v321;
						v309 = v322;
						v310 = v323;
						v311 = v324;
					}
					let v462 = select(v31, v29, v295);
					var v463 = v311;
					var v464 = v310;
					var v465 = v309;
					var v466 = v308;
					var v467 = v307;
					var v468 = v306;
					if v32 {
						var v469 = v47;
						var v470 = v46;
						var v471 = v45;
						var v472 = v54;
						var v473 = v55;
						var v474 = v56;
						var v475 = v63;
						var v476 = v64;
						var v477 = v65;
						if v37 {
							v469 = v116;
							v470 = v115;
							v471 = v114;
							v472 = v117;
							v473 = v118;
							v474 = v119;
							v475 = v120;
							v476 = v121;
							v477 = v122;
						}
						let v478 = (v306 - v78);
						let v479 = (v307 - v79);
						let v480 = (v308 - v80);
						let v481 = ((v480 * v469) + ((v479 * v470) + (v478 * v471)));
						let v482 = (((v478 * v472) + (v479 * v473)) + (v480 * v474));
						let v483 = (((v478 * v475) + (v479 * v476)) + (v480 * v477));
						let v484 = max((v81 - v462), 0f);
						let v485 = max((v82 - v462), 0f);
						let v486 = max((v83 - v462), 0f);
						let v487 = min(max(v481, (-v484)), v484);
						let v488 = min(max(v482, (-v485)), v485);
						let v489 = min(max(v483, (-v486)), v486);
						let v490 = (v487 == v481);
						let v491 = (v488 == v482);
						let v492 = (v489 == v483);
						var v493 = v311;
						var v494 = v310;
						var v495 = v309;
						var v496 = v308;
						var v497 = v307;
						var v498 = v306;
						if (!((v490 & v491) & v492)) {
							let v499 = (((v471 * v487) + (v472 * v488)) + (v475 * v489));
							let v500 = (((v470 * v487) + (v473 * v488)) + (v476 * v489));
							let v501 = (((v469 * v487) + (v474 * v488)) + (v477 * v489));
							let v502 = (v75 + ((v34 * v501) - (v35 * v500)));
							let v503 = (v76 + ((v35 * v499) - (v33 * v501)));
							let v504 = (v77 + ((v33 * v500) - (v34 * v499)));
							let v505 = (v309 - v502);
							let v506 = (v310 - v503);
							let v507 = (v311 - v504);
							let v508 = (select((-0f), 1f, v490) * ((v469 * v507) + ((v471 * v505) + (v470 * v506))));
							let v509 = (select((-0f), 1f, v491) * ((v474 * v507) + ((v472 * v505) + (v473 * v506))));
							let v510 = (select((-0f), 1f, v492) * ((v477 * v507) + ((v475 * v505) + (v476 * v506))));
							v493 = (v504 + ((v477 * v510) + ((v469 * v508) + (v474 * v509))));
							v494 = (v503 + ((v476 * v510) + ((v470 * v508) + (v473 * v509))));
							v495 = (v502 + ((v475 * v510) + ((v471 * v508) + (v472 * v509))));
							v496 = (v80 + v501);
							v497 = (v79 + v500);
							v498 = (v78 + v499);
						}
						v463 = v493;
						v464 = v494;
						v465 = v495;
						v466 = v496;
						v467 = v497;
						v468 = v498;
					}
					let v511 = (v468 - v189);
					let v512 = (v467 - v190);
					let v513 = (v466 - v191);
					var v514 = v463;
					var v515 = v464;
					var v516 = v465;
					var v517 = v466;
					var v518 = v467;
					var v519 = v468;
					if (sqrt((((v511 * v511) + (v512 * v512)) + (v513 * v513))) > (v181 - v84)) {
						let v520 = (v22 * select(0.1f, 0.25f, v295));
						let v521 = (v520 * v520);
						let v522 = (v520 * 2f);
						let v523 = (v520 * 0.99f);
						var v524 = 0u;
						var v525 = v463;
						var v526 = v464;
						var v527 = v465;
						var v528 = 4294967295u;
						var v529 = v466;
						var v530 = v467;
						var v531 = v468;
						var v532 = u32();
						var v533 = f32();
						var v534 = f32();
						var v535 = f32();
						var v536 = u32();
						var v537 = f32();
						var v538 = f32();
						var v539 = f32();
						loop {
							let v540 = v524;
							let v541 = v525;
							let v542 = v526;
							let v543 = v527;
							let v544 = v528;
							let v545 = v529;
							let v546 = v530;
							let v547 = v531;
							let v548 = min(v189, v547);
							let v549 = min(v190, v546);
							let v550 = min(v191, v545);
							let v551 = max(v189, v547);
							let v552 = max(v190, v546);
							let v553 = max(v191, v545);
							var v554 = v547;
							var v555 = v546;
							var v556 = v545;
							var v557 = 4294967295u;
							var v558 = 0f;
							var v559 = 0f;
							var v560 = 0f;
							if v85 {
								let v561 = max(max((v86 - v551), ((v548 - v89) + 0f)), 0f);
								let v562 = max(max((v87 - v552), ((v549 - v90) + 0f)), 0f);
								let v563 = max(max((v88 - v553), ((v550 - v91) + 0f)), 0f);
								var v564 = 0f;
								var v565 = 0f;
								var v566 = 0f;
								var v567 = 4294967295u;
								var v568 = v545;
								var v569 = v546;
								var v570 = v547;
								if (!(((v563 * v563) + ((v562 * v562) + (v561 * v561))) >= v521)) {
									let v571 = collider_bvh_[v92];
									let v572 = collider_bvh_[v92 + 1u];
									let v573 = max(max((bitcast<f32>(v571.x) - v551), ((v548 - bitcast<f32>(v572.x)) + 0f)), 0f);
									let v574 = max(max((bitcast<f32>(v571.y) - v552), ((v549 - bitcast<f32>(v572.y)) + 0f)), 0f);
									let v575 = max(max((bitcast<f32>(v571.z) - v553), ((v550 - bitcast<f32>(v572.z)) + 0f)), 0f);
									let v576 = (v544 != 4294967295u);
									let v577 = v21 + v544 * 25u;
									let v578 = (v540 == 3u);
									let v579 = (!v578);
									var v580 = v547;
									var v581 = v546;
									var v582 = v545;
									var v583 = 4294967295u;
									var v584 = 1f;
									var v585 = 0f;
									var v586 = 0f;
									var v587 = 0f;
									var v588 = (((v573 * v573) + (v574 * v574)) + (v575 * v575));
									var v589 = (v572.w | (v571.w << 3u));
									var v590 = 0u;
									var v591 = f32();
									var v592 = f32();
									var v593 = f32();
									var v594 = u32();
									var v595 = f32();
									var v596 = f32();
									var v597 = f32();
									loop {
										let v598 = v580;
										let v599 = v581;
										let v600 = v582;
										let v601 = v583;
										let v602 = v584;
										let v603 = v585;
										let v604 = v586;
										let v605 = v587;
										let v606 = v588;
										let v607 = v589;
										let v608 = v590;
										let v609 = (v606 < v521);
										let v610 = (v607 & 7u);
										var v611 = v607;
										var v612 = v608;
										var v613 = v609;
										var v614 = v610;
										if (v609 & (v610 == 0u)) {
											var v615 = v608;
											var v616 = v607;
											var v617 = u32();
											var v618 = bool();
											var v619 = u32();
											var v620 = u32();
											loop {
												let v621 = v615;
												let v622 = v616;
												let v623 = v92 + (v622 >> 3u) * 2u;
												let v624 = collider_bvh_[v623];
												let v625 = collider_bvh_[v623 + 1u];
												let v626 = (v625.w | (v624.w << 3u));
												let v627 = max(max((bitcast<f32>(v624.x) - v551), ((v548 - bitcast<f32>(v625.x)) + 0f)), 0f);
												let v628 = max(max((bitcast<f32>(v624.y) - v552), ((v549 - bitcast<f32>(v625.y)) + 0f)), 0f);
												let v629 = max(max((bitcast<f32>(v624.z) - v553), ((v550 - bitcast<f32>(v625.z)) + 0f)), 0f);
												let v630 = (((v627 * v627) + (v628 * v628)) + (v629 * v629));
												let v631 = collider_bvh_[v623 + 2u];
												let v632 = collider_bvh_[v623 + 3u];
												let v633 = (v632.w | (v631.w << 3u));
												let v634 = max(max((bitcast<f32>(v631.x) - v551), ((v548 - bitcast<f32>(v632.x)) + 0f)), 0f);
												let v635 = max(max((bitcast<f32>(v631.y) - v552), ((v549 - bitcast<f32>(v632.y)) + 0f)), 0f);
												let v636 = max(max((bitcast<f32>(v631.z) - v553), ((v550 - bitcast<f32>(v632.z)) + 0f)), 0f);
												let v637 = (((v634 * v634) + (v635 * v635)) + (v636 * v636));
												let v638 = (v630 <= v637);
												let v639 = select(v630, v637, v638);
												let v640 = select(v633, v626, v638);
												let v641 = select(v637, v630, v638);
												var v642 = v621;
												if (v639 < v521) {
													stack[v621 * 2u + 64u] = select(v626, v633, v638);
													stack[v621 * 2u + 65u] = bitcast<u32>(v639);
													v642 = (v621 + 1u);
												}
												let v643 = (v641 < v521);
												let v644 = (v640 & 7u);
												if (!(v643 & (v644 == 0u))) {
													v617 = v642;
													v618 = v643;
													v619 = v644;
													v620 = v640;
													break;
												}
												else {
													v615 = v642;
													v616 = v640;
													continue;
												}
											}
											v611 = v620;
											v612 = v617;
											v613 = v618;
											v614 = v619;
										}
										var v645 = v605;
										var v646 = v604;
										var v647 = v603;
										var v648 = v602;
										var v649 = v601;
										var v650 = v600;
										var v651 = v599;
										var v652 = v598;
										if (v613 & (v614 != 0u)) {
											let v653 = (v611 >> 3u);
											var v654 = 0u;
											var v655 = v605;
											var v656 = v604;
											var v657 = v603;
											var v658 = v602;
											var v659 = v601;
											var v660 = v600;
											var v661 = v599;
											var v662 = v598;
											var v663 = f32();
											var v664 = f32();
											var v665 = f32();
											var v666 = u32();
											var v667 = f32();
											var v668 = f32();
											var v669 = f32();
											var v670 = f32();
											loop {
												let v671 = v654;
												let v672 = v655;
												let v673 = v656;
												let v674 = v657;
												let v675 = v658;
												let v676 = v659;
												let v677 = v660;
												let v678 = v661;
												let v679 = v662;
												let v680 = (v671 + v653);
												var v681 = true;
												if v576 {
													var v682 = false;
													if (v680 != v544) {
														let v683 = v21 + v680 * 25u;
														let v684 = colliders_[v683 + 20u];
														let v685 = bitcast<f32>(v684.z);
														let v686 = bitcast<f32>(v684.w);
														let v687 = colliders_[v683 + 21u];
														let v688 = bitcast<f32>(v687.x);
														let v689 = bitcast<f32>(v687.y);
														let v690 = bitcast<f32>(v687.z);
														let v691 = bitcast<f32>(v687.w);
														let v692 = colliders_[v683 + 22u];
														var v693 = 3e+38f;
														if (!((v692.w == 4294967295u) & (((((v685 * v685) + (v686 * v686)) + (v688 * v688)) + (((v689 * v689) + (v690 * v690)) + (v691 * v691))) == 0f))) {
															let v694 = colliders_[v683 + 24u];
															let v695 = bitcast<f32>(v694.y);
															let v696 = bitcast<f32>(v694.z);
															let v697 = bitcast<f32>(v694.w);
															let v698 = (((v695 * v695) + (v696 * v696)) + (v697 * v697));
															v693 = select(1.5e+38f, sqrt(v698), (v698 > 0f));
														}
														let v699 = colliders_[v577 + 20u];
														let v700 = bitcast<f32>(v699.z);
														let v701 = bitcast<f32>(v699.w);
														let v702 = colliders_[v577 + 21u];
														let v703 = bitcast<f32>(v702.x);
														let v704 = bitcast<f32>(v702.y);
														let v705 = bitcast<f32>(v702.z);
														let v706 = bitcast<f32>(v702.w);
														let v707 = colliders_[v577 + 22u];
														var v708 = 3e+38f;
														if (!((v707.w == 4294967295u) & (((((v700 * v700) + (v701 * v701)) + (v703 * v703)) + (((v704 * v704) + (v705 * v705)) + (v706 * v706))) == 0f))) {
															let v709 = colliders_[v577 + 24u];
															let v710 = bitcast<f32>(v709.y);
															let v711 = bitcast<f32>(v709.z);
															let v712 = bitcast<f32>(v709.w);
															let v713 = (((v710 * v710) + (v711 * v711)) + (v712 * v712));
															v708 = select(1.5e+38f, sqrt(v713), (v713 > 0f));
														}
														v682 = (!(v693 < v708));
													}
													v681 = v682;
												}
												var v714 = v679;
												var v715 = v678;
												var v716 = v677;
												var v717 = v676;
												var v718 = v675;
												var v719 = v674;
												var v720 = v673;
												var v721 = v672;
												if v681 {
													let v722 = v21 + v680 * 25u;
													var v723 = v722 + 23u;
													var v724 = 1u;
													var v725 = false;
													var v726 = false;
													var v727 = false;
													var v728 = true;
													if v93 {
														let v729 = colliders_[v722 + 23u];
														var v730 = false;
														var v731 = false;
														var v732 = true;
														if (!(bitcast<f32>(v729.y) > 0f)) {
															v730 = true;
															v731 = v296;
															v732 = false;
														}
														v723 = v197 + 4u;
														v724 = 2u;
														v725 = v730;
														v726 = v731;
														v727 = v732;
														v728 = false;
													}
													var v733 = v727;
													if v728 {
														v733 = true;
													}
													var v734 = bool();
													var v735 = false;
													var v736 = v726;
													if v733 {
														let v737 = colliders_[v723];
														let v738 = (select(v737.x, materials_[v723].x, v724 == 2u) == 0u);
														v734 = v738;
														v735 = true;
														v736 = (!(v295 | v738));
													}
													var v739 = v734;
													var v740 = v725;
													var v741 = v735;
													if v736 {
														let v742 = colliders_[v722 + 16u];
														let v743 = colliders_[v722 + 17u];
														let v744 = (v189 - bitcast<f32>(v742.w));
														let v745 = (v190 - bitcast<f32>(v743.x));
														let v746 = (v191 - bitcast<f32>(v743.y));
														let v747 = colliders_[v722 + 14u];
														let v748 = colliders_[v722 + 15u];
														let v749 = (((v744 * bitcast<f32>(v747.z)) + (v745 * bitcast<f32>(v747.w))) + (v746 * bitcast<f32>(v748.x)));
														let v750 = (((v744 * bitcast<f32>(v748.y)) + (v745 * bitcast<f32>(v748.z))) + (v746 * bitcast<f32>(v748.w)));
														let v751 = (((v744 * bitcast<f32>(v742.x)) + (v745 * bitcast<f32>(v742.y))) + (v746 * bitcast<f32>(v742.z)));
														let v752 = colliders_[v722 + 19u];
														let v753 = bitcast<f32>(v752.w);
														let v754 = colliders_[v722 + 20u];
														let v755 = bitcast<f32>(v754.x);
														let v756 = bitcast<f32>(v754.y);
														let v757 = bitcast<f32>(v743.z);
														let v758 = bitcast<f32>(v743.w);
														let v759 = colliders_[v722 + 18u];
														let v760 = bitcast<f32>(v759.x);
														let v761 = bitcast<f32>(v759.y);
														let v762 = bitcast<f32>(v759.z);
														let v763 = bitcast<f32>(v759.w);
														let v764 = bitcast<f32>(v752.x);
														let v765 = bitcast<f32>(v752.y);
														let v766 = bitcast<f32>(v752.z);
														let v767 = (v753 + (((v749 * v757) + (v750 * v761)) + (v751 * v764)));
														let v768 = (v755 + (((v749 * v758) + (v750 * v762)) + (v751 * v765)));
														let v769 = (v756 + (((v749 * v760) + (v750 * v763)) + (v751 * v766)));
														let v770 = colliders_[v722 + 2u];
														var v771 = bool();
														var v772 = false;
														var v773 = true;
														if (v770.x != 5u) {
															let v774 = (v767 - v753);
															let v775 = (v768 - v755);
															let v776 = (v769 - v756);
															let v777 = (((v757 * v774) + (v758 * v775)) + (v760 * v776));
															let v778 = (((v761 * v774) + (v762 * v775)) + (v763 * v776));
															let v779 = (((v764 * v774) + (v765 * v775)) + (v766 * v776));
															let v780 = colliders_[v722 + 2u];
															let v781 = bitcast<f32>(v780.y);
															let v782 = bitcast<f32>(v780.z);
															let v783 = bitcast<f32>(v780.w);
															var v784 = f32();
															var v785 = false;
															var v786 = true;
															if (i32(v770.x) >= i32(2u)) {
																var v787 = f32();
																var v788 = false;
																var v789 = true;
																if (i32(v770.x) >= i32(3u)) {
																	var v790 = f32();
																	var v791 = true;
																	if (v770.x == 3u) {
																		let v792 = (v778 - min(max(v778, (v781 - v782)), (v782 - v781)));
																		v790 = (sqrt(((v779 * v779) + ((v777 * v777) + (v792 * v792)))) - v781);
																		v791 = false;
																	}
																	v787 = v790;
																	v788 = v791;
																	v789 = false;
																}
																var v793 = v787;
																if v789 {
																	let v794 = (abs(sqrt(((v777 * v777) + (v779 * v779)))) - v781);
																	let v795 = (abs(v778) - v782);
																	let v796 = max(v794, 0f);
																	let v797 = max(v795, 0f);
																	let v798 = sqrt(((v796 * v796) + (v797 * v797)));
																	var v799 = v798;
																	if (!(v798 > 1e-12f)) {
																		v799 = select(v795, select((-1e+30f), v794, (v794 >= (-1e+30f))), ((!(v795 >= v794)) | (!(v795 >= (-1e+30f)))));
																	}
																	v793 = v799;
																}
																v784 = v793;
																v785 = v788;
																v786 = false;
															}
															var v800 = v784;
															var v801 = false;
															var v802 = v785;
															if v786 {
																var v803 = f32();
																var v804 = true;
																if (i32(v770.x) >= i32(1u)) {
																	let v805 = (abs(v777) - v781);
																	let v806 = (abs(v778) - v782);
																	let v807 = (abs(v779) - v783);
																	let v808 = max(v805, 0f);
																	let v809 = max(v806, 0f);
																	let v810 = max(v807, 0f);
																	let v811 = sqrt((((v808 * v808) + (v809 * v809)) + (v810 * v810)));
																	var v812 = v811;
																	if (!(v811 > 1e-12f)) {
																		v812 = select(v806, select(v807, v805, (v805 >= v807)), select((!(v806 >= v807)), true, (!(v806 >= v805))));
																	}
																	v803 = v812;
																	v804 = false;
																}
																var v813 = false;
																var v814 = v785;
																if v804 {
																	v813 = true;
																	v814 = (v770.x != 0u);
																}
																v800 = v803;
																v801 = v813;
																v802 = v814;
															}
															var v815 = v800;
															var v816 = v801;
															if v802 {
																v815 = (((v777 * v781) + (v778 * v782)) + (v779 * v783));
																v816 = false;
															}
															var v817 = v815;
															if v816 {
																v817 = (sqrt(((v779 * v779) + ((v777 * v777) + (v778 * v778)))) - v781);
															}
															v771 = (v817 <= 0f);
															v772 = true;
															v773 = false;
														}
														var v818 = v771;
														var v819 = false;
														var v820 = v772;
														if v773 {
															let v821 = colliders_[v722 + 8u];
															let v822 = (v821.y == 0u);
															var v823 = false;
															var v824 = (!v822);
															if v822 {
																let v825 = colliders_[v722 + 13u];
																v823 = true;
																v824 = (v825.w == 1u);
															}
															var v826 = bool();
															var v827 = v823;
															var v828 = v772;
															if v824 {
																var v829 = v680;
																var v830 = 0f;
																var v831 = f32();
																loop {
																	let v832 = v829;
																	let v833 = v830;
																	let v834 = v21 + v832 * 25u;
																	let v835 = colliders_[v834 + 19u];
																	let v836 = colliders_[v834 + 20u];
																	let v837 = (v767 - bitcast<f32>(v835.w));
																	let v838 = (v768 - bitcast<f32>(v836.x));
																	let v839 = (v769 - bitcast<f32>(v836.y));
																	let v840 = colliders_[v834 + 17u];
																	let v841 = bitcast<f32>(v840.z);
																	let v842 = bitcast<f32>(v840.w);
																	let v843 = colliders_[v834 + 18u];
																	let v844 = bitcast<f32>(v843.x);
																	let v845 = (((v837 * v841) + (v838 * v842)) + (v839 * v844));
																	let v846 = bitcast<f32>(v843.y);
																	let v847 = bitcast<f32>(v843.z);
																	let v848 = bitcast<f32>(v843.w);
																	let v849 = (((v837 * v846) + (v838 * v847)) + (v839 * v848));
																	let v850 = bitcast<f32>(v835.x);
																	let v851 = bitcast<f32>(v835.y);
																	let v852 = bitcast<f32>(v835.z);
																	let v853 = (((v837 * v850) + (v838 * v851)) + (v839 * v852));
																	let v854 = colliders_[v834 + 5u];
																	let v855 = bitcast<f32>(v854.y);
																	let v856 = bitcast<f32>(v854.z);
																	let v857 = bitcast<f32>(v854.w);
																	let v858 = colliders_[v834 + 6u];
																	let v859 = bitcast<f32>(v858.x);
																	let v860 = bitcast<f32>(v858.y);
																	let v861 = bitcast<f32>(v858.z);
																	let v862 = bitcast<f32>(v858.w);
																	let v863 = colliders_[v834 + 7u];
																	let v864 = bitcast<f32>(v863.x);
																	let v865 = bitcast<f32>(v863.y);
																	let v866 = (((v845 * v855) + (v849 * v859)) + (v853 * v862));
																	let v867 = (((v845 * v856) + (v849 * v860)) + (v853 * v864));
																	let v868 = (((v845 * v857) + (v849 * v861)) + (v853 * v865));
																	let v869 = (((v841 * 0.1373f) + v842) + (v844 * 0.2718f));
																	let v870 = (((v846 * 0.1373f) + v847) + (v848 * 0.2718f));
																	let v871 = (((v850 * 0.1373f) + v851) + (v852 * 0.2718f));
																	let v872 = (((v869 * v855) + (v870 * v859)) + (v871 * v862));
																	let v873 = (((v869 * v856) + (v870 * v860)) + (v871 * v864));
																	let v874 = (((v869 * v857) + (v870 * v861)) + (v871 * v865));
																	let v875 = (select(1f, (-1f), (v872 < 0f)) / max(abs(v872), 1e-12f));
																	let v876 = (select(1f, (-1f), (v873 < 0f)) / max(abs(v873), 1e-12f));
																	let v877 = (select(1f, (-1f), (v874 < 0f)) / max(abs(v874), 1e-12f));
																	let v878 = inverseSqrt(((((v872 * v872) + (v873 * v873)) + (v874 * v874)) + 1e-30f));
																	let v879 = (v872 * v878);
																	let v880 = (v873 * v878);
																	let v881 = (v878 * v874);
																	let v882 = (abs(v881) < 0.7f);
																	let v883 = select(1f, 0f, v882);
																	let v884 = select(0f, 1f, v882);
																	let v885 = ((v880 * v884) - (v881 * 0f));
																	let v886 = ((v881 * v883) - (v879 * v884));
																	let v887 = ((v879 * 0f) - (v880 * v883));
																	let v888 = inverseSqrt((((v887 * v887) + ((v885 * v885) + (v886 * v886))) + 1e-30f));
																	let v889 = (v888 * v885);
																	let v890 = (v888 * v886);
																	let v891 = (v888 * v887);
																	let v892 = ((v881 * v890) - (v880 * v891));
																	let v893 = ((v879 * v891) - (v881 * v889));
																	let v894 = ((v880 * v889) - (v879 * v890));
																	let v895 = colliders_[v834];
																	let v896 = pool_[v895.x * 4u];
																	let v897 = pool_[v895.x * 4u + 1u];
																	let v898 = pool_[v895.x * 4u + 2u];
																	let v899 = pool_[v895.x * 4u + 3u];
																	let v900 = pool_[v895.x * 4u + 4u];
																	let v901 = pool_[v895.x * 4u + 5u];
																	let v902 = pool_[v895.x * 4u + 6u];
																	let v903 = pool_[v895.x * 4u + 7u];
																	let v904 = (v875 * (bitcast<f32>(v896) - v866));
																	let v905 = (v876 * (bitcast<f32>(v897) - v867));
																	let v906 = (v877 * (bitcast<f32>(v898) - v868));
																	let v907 = (v875 * (bitcast<f32>(v900) - v866));
																	let v908 = (v876 * (bitcast<f32>(v901) - v867));
																	let v909 = (v877 * (bitcast<f32>(v902) - v868));
																	var v910 = 0u;
																	var v911 = (max(max(min(v904, v907), min(v905, v908)), max(min(v906, v909), 0f)) - (min(min(max(v904, v907), max(v905, v908)), max(v906, v909)) * 1.0001f));
																	var v912 = (v903 | (v899 << 3u));
																	var v913 = 0u;
																	var v914 = u32();
																	loop {
																		let v915 = v910;
																		let v916 = v911;
																		let v917 = v912;
																		let v918 = v913;
																		let v919 = (v916 < 1e-30f);
																		let v920 = (v917 & 7u);
																		var v921 = v917;
																		var v922 = v918;
																		var v923 = v919;
																		var v924 = v920;
																		if (v919 & (v920 == 0u)) {
																			var v925 = v918;
																			var v926 = v917;
																			var v927 = u32();
																			var v928 = bool();
																			var v929 = u32();
																			var v930 = u32();
																			loop {
																				let v931 = v925;
																				let v932 = v926;
																				let v933 = v895.x + (v932 >> 3u) * 2u;
																				let v934 = pool_[v933 * 4u];
																				let v935 = pool_[v933 * 4u + 1u];
																				let v936 = pool_[v933 * 4u + 2u];
																				let v937 = pool_[v933 * 4u + 3u];
																				let v938 = pool_[v933 * 4u + 4u];
																				let v939 = pool_[v933 * 4u + 5u];
																				let v940 = pool_[v933 * 4u + 6u];
																				let v941 = pool_[v933 * 4u + 7u];
																				let v942 = (v941 | (v937 << 3u));
																				let v943 = (v875 * (bitcast<f32>(v934) - v866));
																				let v944 = (v876 * (bitcast<f32>(v935) - v867));
																				let v945 = (v877 * (bitcast<f32>(v936) - v868));
																				let v946 = (v875 * (bitcast<f32>(v938) - v866));
																				let v947 = (v876 * (bitcast<f32>(v939) - v867));
																				let v948 = (v877 * (bitcast<f32>(v940) - v868));
																				let v949 = (max(max(min(v943, v946), min(v944, v947)), max(min(v945, v948), 0f)) - (min(min(max(v943, v946), max(v944, v947)), max(v945, v948)) * 1.0001f));
																				let v950 = pool_[v933 * 4u + 8u];
																				let v951 = pool_[v933 * 4u + 9u];
																				let v952 = pool_[v933 * 4u + 10u];
																				let v953 = pool_[v933 * 4u + 11u];
																				let v954 = pool_[v933 * 4u + 12u];
																				let v955 = pool_[v933 * 4u + 13u];
																				let v956 = pool_[v933 * 4u + 14u];
																				let v957 = pool_[v933 * 4u + 15u];
																				let v958 = (v957 | (v953 << 3u));
																				let v959 = (v875 * (bitcast<f32>(v950) - v866));
																				let v960 = (v876 * (bitcast<f32>(v951) - v867));
																				let v961 = (v877 * (bitcast<f32>(v952) - v868));
																				let v962 = (v875 * (bitcast<f32>(v954) - v866));
																				let v963 = (v876 * (bitcast<f32>(v955) - v867));
																				let v964 = (v877 * (bitcast<f32>(v956) - v868));
																				let v965 = (max(max(min(v959, v962), min(v960, v963)), max(min(v961, v964), 0f)) - (min(min(max(v959, v962), max(v960, v963)), max(v961, v964)) * 1.0001f));
																				let v966 = (v949 <= v965);
																				let v967 = select(v949, v965, v966);
																				let v968 = select(v958, v942, v966);
																				let v969 = select(v965, v949, v966);
																				var v970 = v931;
																				if (v967 < 1e-30f) {
																					stack[v931 * 2u] = select(v942, v958, v966);
																					stack[v931 * 2u + 1u] = bitcast<u32>(v967);
																					v970 = (v931 + 1u);
																				}
																				let v971 = (v969 < 1e-30f);
																				let v972 = (v968 & 7u);
																				if (!(v971 & (v972 == 0u))) {
																					v927 = v970;
																					v928 = v971;
																					v929 = v972;
																					v930 = v968;
																					break;
																				}
																				else {
																					v925 = v970;
																					v926 = v968;
																					continue;
																				}
																			}
																			v921 = v930;
																			v922 = v927;
																			v923 = v928;
																			v924 = v929;
																		}
																		var v973 = v915;
																		if (v923 & (v924 != 0u)) {
																			let v974 = (v921 >> 3u);
																			let v975 = colliders_[v834];
																			var v976 = 0u;
																			var v977 = v915;
																			var v978 = u32();
																			loop {
																				let v979 = v976;
																				let v980 = v977;
																				let v981 = v975.z + u32(i32(((v979 + v974) * 48u)) >> 4u);
																				let v982 = pool_[v981 * 4u];
																				let v983 = pool_[v981 * 4u + 1u];
																				let v984 = pool_[v981 * 4u + 2u];
																				let v985 = (bitcast<f32>(v982) - v866);
																				let v986 = (bitcast<f32>(v983) - v867);
																				let v987 = (bitcast<f32>(v984) - v868);
																				let v988 = (((v889 * v985) + (v890 * v986)) + (v891 * v987));
																				let v989 = (((v879 * v985) + (v880 * v986)) + (v881 * v987));
																				let v990 = (((v892 * v985) + (v893 * v986)) + (v894 * v987));
																				let v991 = pool_[v981 * 4u + 4u];
																				let v992 = pool_[v981 * 4u + 5u];
																				let v993 = pool_[v981 * 4u + 6u];
																				let v994 = (bitcast<f32>(v991) - v866);
																				let v995 = (bitcast<f32>(v992) - v867);
																				let v996 = (bitcast<f32>(v993) - v868);
																				let v997 = (((v889 * v994) + (v890 * v995)) + (v891 * v996));
																				let v998 = (((v879 * v994) + (v880 * v995)) + (v881 * v996));
																				let v999 = (((v892 * v994) + (v893 * v995)) + (v894 * v996));
																				let v1000 = pool_[v981 * 4u + 8u];
																				let v1001 = pool_[v981 * 4u + 9u];
																				let v1002 = pool_[v981 * 4u + 10u];
																				let v1003 = (bitcast<f32>(v1000) - v866);
																				let v1004 = (bitcast<f32>(v1001) - v867);
																				let v1005 = (bitcast<f32>(v1002) - v868);
																				let v1006 = (((v889 * v1003) + (v890 * v1004)) + (v891 * v1005));
																				let v1007 = (((v879 * v1003) + (v880 * v1004)) + (v881 * v1005));
																				let v1008 = (((v892 * v1003) + (v893 * v1004)) + (v894 * v1005));
																				var v1009 = true;
																				if (!(v988 > v997)) {
																					v1009 = ((v988 == v997) & (v990 > v999));
																				}
																				let v1010 = (v1009 != ((select(v990, v999, v1009) * select(v997, v988, v1009)) > (select(v988, v997, v1009) * select(v999, v990, v1009))));
																				var v1011 = true;
																				if (!(v997 > v1006)) {
																					v1011 = ((v997 == v1006) & (v999 > v1008));
																				}
																				var v1012 = v980;
																				if (!(v1010 != (v1011 != ((select(v999, v1008, v1011) * select(v1006, v997, v1011)) > (select(v997, v1006, v1011) * select(v1008, v999, v1011)))))) {
																					var v1013 = true;
																					if (!(v1006 > v988)) {
																						v1013 = ((v1006 == v988) & (v1008 > v990));
																					}
																					var v1014 = v980;
																					if (!(v1010 != (v1013 != ((select(v1008, v990, v1013) * select(v988, v1006, v1013)) > (select(v1006, v988, v1013) * select(v990, v1008, v1013)))))) {
																						let v1015 = (v997 - v988);
																						let v1016 = (v998 - v989);
																						let v1017 = (v999 - v990);
																						let v1018 = (v1006 - v988);
																						let v1019 = (v1007 - v989);
																						let v1020 = (v1008 - v990);
																						let v1021 = ((!(((v990 * ((v1015 * v1019) - (v1016 * v1018))) + ((v988 * ((v1016 * v1020) - (v1017 * v1019))) + (v989 * ((v1017 * v1018) - (v1015 * v1020))))) > 0f)) != v1010);
																						v1014 = (select(0u, select(4294967295u, 1u, v1010), v1021) + v980);
																					}
																					v1012 = v1014;
																				}
																				let v1022 = (v979 + 1u);
																				if (v1022 == v924) {
																					v978 = v1012;
																					break;
																				}
																				else {
																					v976 = v1022;
																					v977 = v1012;
																					continue;
																				}
																			}
																			v973 = v978;
																		}
																		var v1023 = u32();
																		var v1024 = u32();
																		var v1025 = f32();
																		var v1026 = true;
																		if (v922 != 0u) {
																			let v1027 = (v922 + 4294967295u);
																			let v1028 = stack[v1027 * 2u];
																			let v1029 = stack[v1027 * 2u + 1u];
																			v1023 = v1027;
																			v1024 = v1028;
																			v1025 = bitcast<f32>(v1029);
																			v1026 = false;
																		}
																		if v1026 {
																			v914 = v973;
																			break;
																		}
																		else {
																			v910 = v973;
																			v911 = v1025;
																			v912 = v1024;
																			v913 = v1023;
																			continue;
																		}
																	}
																	let v1030 = (v833 + f32(i32(v914)));
																	let v1031 = colliders_[v834 + 14u];
																	if (v1031.x == v680) {
																		v831 = v1030;
																		break;
																	}
																	else {
																		v829 = v1031.x;
																		v830 = v1030;
																		continue;
																	}
																}
																v826 = (v831 > 0.5f);
																v827 = false;
																v828 = true;
															}
															v818 = v826;
															v819 = v827;
															v820 = v828;
														}
														v739 = v818;
														v740 = v819;
														v741 = v820;
													}
													var v1032 = v740;
													if v741 {
														v1032 = (!v739);
													}
													var v1033 = v672;
													var v1034 = v673;
													var v1035 = v674;
													var v1036 = v675;
													var v1037 = v676;
													var v1038 = v677;
													var v1039 = v678;
													var v1040 = v679;
													if v1032 {
														var v1041 = v579;
														if v578 {
															let v1042 = colliders_[v722 + 20u];
															let v1043 = bitcast<f32>(v1042.z);
															let v1044 = bitcast<f32>(v1042.w);
															let v1045 = colliders_[v722 + 21u];
															let v1046 = bitcast<f32>(v1045.x);
															let v1047 = bitcast<f32>(v1045.y);
															let v1048 = bitcast<f32>(v1045.z);
															let v1049 = bitcast<f32>(v1045.w);
															let v1050 = colliders_[v722 + 22u];
															let v1051 = ((v1050.w == 4294967295u) & (((((v1043 * v1043) + (v1044 * v1044)) + (v1046 * v1046)) + (((v1047 * v1047) + (v1048 * v1048)) + (v1049 * v1049))) == 0f));
															var v1052 = v1051;
															if (!v1051) {
																let v1053 = colliders_[v722 + 24u];
																let v1054 = bitcast<f32>(v1053.y);
																let v1055 = bitcast<f32>(v1053.z);
																let v1056 = bitcast<f32>(v1053.w);
																let v1057 = (((v1054 * v1054) + (v1055 * v1055)) + (v1056 * v1056));
																v1052 = (!((!(v1057 > 0f)) | (sqrt(v1057) < 3e+38f)));
															}
															v1041 = v1052;
														}
														var v1058 = v672;
														var v1059 = v673;
														var v1060 = v674;
														var v1061 = v675;
														var v1062 = v676;
														var v1063 = v677;
														var v1064 = v678;
														var v1065 = v679;
														if v1041 {
															let v1066 = colliders_[v722 + 16u];
															let v1067 = colliders_[v722 + 17u];
															let v1068 = (v189 - bitcast<f32>(v1066.w));
															let v1069 = (v190 - bitcast<f32>(v1067.x));
															let v1070 = (v191 - bitcast<f32>(v1067.y));
															let v1071 = colliders_[v722 + 14u];
															let v1072 = colliders_[v722 + 15u];
															let v1073 = (((v1068 * bitcast<f32>(v1071.z)) + (v1069 * bitcast<f32>(v1071.w))) + (v1070 * bitcast<f32>(v1072.x)));
															let v1074 = (((v1068 * bitcast<f32>(v1072.y)) + (v1069 * bitcast<f32>(v1072.z))) + (v1070 * bitcast<f32>(v1072.w)));
															let v1075 = (((v1068 * bitcast<f32>(v1066.x)) + (v1069 * bitcast<f32>(v1066.y))) + (v1070 * bitcast<f32>(v1066.z)));
															let v1076 = colliders_[v722 + 19u];
															let v1077 = bitcast<f32>(v1076.w);
															let v1078 = colliders_[v722 + 20u];
															let v1079 = bitcast<f32>(v1078.x);
															let v1080 = bitcast<f32>(v1078.y);
															let v1081 = (v547 - v1077);
															let v1082 = (v546 - v1079);
															let v1083 = (v545 - v1080);
															let v1084 = bitcast<f32>(v1067.z);
															let v1085 = bitcast<f32>(v1067.w);
															let v1086 = colliders_[v722 + 18u];
															let v1087 = bitcast<f32>(v1086.x);
															let v1088 = bitcast<f32>(v1086.y);
															let v1089 = bitcast<f32>(v1086.z);
															let v1090 = bitcast<f32>(v1086.w);
															let v1091 = bitcast<f32>(v1076.x);
															let v1092 = bitcast<f32>(v1076.y);
															let v1093 = bitcast<f32>(v1076.z);
															let v1094 = ((((v1081 * v1084) + (v1082 * v1085)) + (v1083 * v1087)) - v1073);
															let v1095 = ((((v1081 * v1088) + (v1082 * v1089)) + (v1083 * v1090)) - v1074);
															let v1096 = ((((v1081 * v1091) + (v1082 * v1092)) + (v1083 * v1093)) - v1075);
															let v1097 = sqrt((((v1094 * v1094) + (v1095 * v1095)) + (v1096 * v1096)));
															let v1098 = colliders_[v722 + 2u];
															let v1099 = (v1098.x != 5u);
															var v1100 = f32();
															var v1101 = f32();
															var v1102 = f32();
															var v1103 = f32();
															var v1104 = 0f;
															var v1105 = 0u;
															var v1106 = 0f;
															var v1107 = 0f;
															var v1108 = bool();
															var v1109 = f32();
															var v1110 = f32();
															var v1111 = f32();
															var v1112 = f32();
															var v1113 = f32();
															loop {
																let v1114 = v1100;
																let v1115 = v1101;
																let v1116 = v1102;
																let v1117 = v1103;
																let v1118 = v1104;
																let v1119 = v1105;
																let v1120 = v1106;
																let v1121 = v1107;
																let v1122 = (v1097 * (1f - v1121));
																let v1123 = (v1073 + (v1094 * v1121));
																let v1124 = (v1074 + (v1095 * v1121));
																let v1125 = (v1075 + (v1096 * v1121));
																let v1126 = (v522 + v1122);
																var v1127 = f32();
																var v1128 = f32();
																var v1129 = f32();
																var v1130 = f32();
																var v1131 = true;
																if v1099 {
																	let v1132 = colliders_[v722 + 2u];
																	let v1133 = bitcast<f32>(v1132.y);
																	let v1134 = bitcast<f32>(v1132.z);
																	let v1135 = bitcast<f32>(v1132.w);
																	var v1136 = f32();
																	var v1137 = f32();
																	var v1138 = f32();
																	var v1139 = f32();
																	var v1140 = false;
																	var v1141 = true;
																	if (i32(v1098.x) >= i32(2u)) {
																		var v1142 = f32();
																		var v1143 = f32();
																		var v1144 = f32();
																		var v1145 = f32();
																		var v1146 = false;
																		var v1147 = true;
																		if (i32(v1098.x) >= i32(3u)) {
																			var v1148 = f32();
																			var v1149 = f32();
																			var v1150 = f32();
																			var v1151 = f32();
																			var v1152 = true;
																			if (v1098.x == 3u) {
																				let v1153 = (v1124 - min(max(v1124, (v1133 - v1134)), (v1134 - v1133)));
																				let v1154 = sqrt(((v1125 * v1125) + ((v1123 * v1123) + (v1153 * v1153))));
																				let v1155 = (v1154 > 1e-12f);
																				let v1156 = (1f / v1154);
																				v1148 = select(0f, (v1125 * v1156), v1155);
																				v1149 = select(1f, (v1153 * v1156), v1155);
																				v1150 = select(0f, (v1123 * v1156), v1155);
																				v1151 = (v1154 - v1133);
																				v1152 = false;
																			}
																			v1142 = v1148;
																			v1143 = v1149;
																			v1144 = v1150;
																			v1145 = v1151;
																			v1146 = v1152;
																			v1147 = false;
																		}
																		var v1157 = v1142;
																		var v1158 = v1143;
																		var v1159 = v1144;
																		var v1160 = v1145;
																		if v1147 {
																			let v1161 = sqrt(((v1123 * v1123) + (v1125 * v1125)));
																			var v1162 = 1f;
																			var v1163 = 0f;
																			if (v1161 > 1e-12f) {
																				v1162 = (v1123 / v1161);
																				v1163 = (v1125 / v1161);
																			}
																			let v1164 = select(1f, (-1f), (v1124 < 0f));
																			let v1165 = (abs(v1161) - v1133);
																			let v1166 = (abs(v1124) - v1134);
																			let v1167 = max(v1165, 0f);
																			let v1168 = max(v1166, 0f);
																			let v1169 = sqrt(((v1167 * v1167) + (v1168 * v1168)));
																			var v1170 = f32();
																			var v1171 = f32();
																			var v1172 = f32();
																			var v1173 = true;
																			if (!(v1169 > 1e-12f)) {
																				var v1174 = v1164;
																				var v1175 = 0f;
																				var v1176 = v1166;
																				if ((!(v1166 >= v1165)) | (!(v1166 >= (-1e+30f)))) {
																					let v1177 = (!(v1165 >= (-1e+30f)));
																					v1174 = 0f;
																					v1175 = select(1f, 0f, v1177);
																					v1176 = select(v1165, (-1e+30f), v1177);
																				}
																				v1170 = v1174;
																				v1171 = v1175;
																				v1172 = v1176;
																				v1173 = false;
																			}
																			var v1178 = v1172;
																			var v1179 = v1171;
																			var v1180 = v1170;
																			if v1173 {
																				let v1181 = (1f / v1169);
																				v1178 = v1169;
																				v1179 = (v1167 * v1181);
																				v1180 = ((v1164 * v1168) * v1181);
																			}
																			v1157 = ((v1163 * v1179) + 0f);
																			v1158 = ((v1179 * 0f) + v1180);
																			v1159 = ((v1162 * v1179) + 0f);
																			v1160 = v1178;
																		}
																		v1136 = v1157;
																		v1137 = v1158;
																		v1138 = v1159;
																		v1139 = v1160;
																		v1140 = v1146;
																		v1141 = false;
																	}
																	var v1182 = v1136;
																	var v1183 = v1137;
																	var v1184 = v1138;
																	var v1185 = v1139;
																	var v1186 = false;
																	var v1187 = v1140;
																	if v1141 {
																		var v1188 = f32();
																		var v1189 = f32();
																		var v1190 = f32();
																		var v1191 = f32();
																		var v1192 = true;
																		if (i32(v1098.x) >= i32(1u)) {
																			let v1193 = select(1f, (-1f), (v1123 < 0f));
																			let v1194 = select(1f, (-1f), (v1124 < 0f));
																			let v1195 = select(1f, (-1f), (v1125 < 0f));
																			let v1196 = (abs(v1123) - v1133);
																			let v1197 = (abs(v1124) - v1134);
																			let v1198 = (abs(v1125) - v1135);
																			let v1199 = max(v1196, 0f);
																			let v1200 = max(v1197, 0f);
																			let v1201 = max(v1198, 0f);
																			let v1202 = sqrt((((v1199 * v1199) + (v1200 * v1200)) + (v1201 * v1201)));
																			var v1203 = f32();
																			var v1204 = f32();
																			var v1205 = f32();
																			var v1206 = f32();
																			var v1207 = true;
																			if (!(v1202 > 1e-12f)) {
																				var v1208 = 0f;
																				var v1209 = v1194;
																				var v1210 = 0f;
																				var v1211 = v1197;
																				if select((!(v1197 >= v1198)), true, (!(v1197 >= v1196))) {
																					let v1212 = (!(v1196 >= v1198));
																					v1208 = select(0f, v1195, v1212);
																					v1209 = 0f;
																					v1210 = select(v1193, 0f, v1212);
																					v1211 = select(v1196, v1198, v1212);
																				}
																				v1203 = v1208;
																				v1204 = v1209;
																				v1205 = v1210;
																				v1206 = v1211;
																				v1207 = false;
																			}
																			var v1213 = v1203;
																			var v1214 = v1204;
																			var v1215 = v1205;
																			var v1216 = v1206;
																			if v1207 {
																				let v1217 = (1f / v1202);
																				v1213 = ((v1195 * v1201) * v1217);
																				v1214 = ((v1194 * v1200) * v1217);
																				v1215 = ((v1193 * v1199) * v1217);
																				v1216 = v1202;
																			}
																			v1188 = v1213;
																			v1189 = v1214;
																			v1190 = v1215;
																			v1191 = v1216;
																			v1192 = false;
																		}
																		var v1218 = false;
																		var v1219 = v1140;
																		if v1192 {
																			v1218 = true;
																			v1219 = (v1098.x != 0u);
																		}
																		v1182 = v1188;
																		v1183 = v1189;
																		v1184 = v1190;
																		v1185 = v1191;
																		v1186 = v1218;
																		v1187 = v1219;
																	}
																	var v1220 = v1182;
																	var v1221 = v1183;
																	var v1222 = v1184;
																	var v1223 = v1185;
																	var v1224 = v1186;
																	if v1187 {
																		v1220 = v1135;
																		v1221 = v1134;
																		v1222 = v1133;
																		v1223 = (((v1123 * v1133) + (v1124 * v1134)) + (v1125 * v1135));
																		v1224 = false;
																	}
																	var v1225 = v1220;
																	var v1226 = v1221;
																	var v1227 = v1222;
																	var v1228 = v1223;
																	if v1224 {
																		let v1229 = sqrt(((v1125 * v1125) + ((v1123 * v1123) + (v1124 * v1124))));
																		let v1230 = (v1229 > 1e-12f);
																		let v1231 = (1f / v1229);
																		v1225 = select(0f, (v1125 * v1231), v1230);
																		v1226 = select(1f, (v1124 * v1231), v1230);
																		v1227 = select(0f, (v1123 * v1231), v1230);
																		v1228 = (v1229 - v1133);
																	}
																	v1127 = v1225;
																	v1128 = v1226;
																	v1129 = v1227;
																	v1130 = v1228;
																	v1131 = false;
																}
																var v1232 = v1127;
																var v1233 = v1128;
																var v1234 = v1129;
																var v1235 = v1130;
																if v1131 {
																	let v1236 = colliders_[v722 + 3u];
																	let v1237 = bitcast<f32>(v1236.x);
																	let v1238 = bitcast<f32>(v1236.y);
																	let v1239 = bitcast<f32>(v1236.z);
																	let v1240 = bitcast<f32>(v1236.w);
																	let v1241 = colliders_[v722 + 4u];
																	let v1242 = bitcast<f32>(v1241.x);
																	let v1243 = bitcast<f32>(v1241.y);
																	let v1244 = bitcast<f32>(v1241.z);
																	let v1245 = bitcast<f32>(v1241.w);
																	let v1246 = colliders_[v722 + 5u];
																	let v1247 = bitcast<f32>(v1246.x);
																	let v1248 = colliders_[v722 + 7u];
																	let v1249 = bitcast<f32>(v1248.z);
																	let v1250 = bitcast<f32>(v1248.w);
																	let v1251 = colliders_[v722 + 8u];
																	let v1252 = bitcast<f32>(v1251.x);
																	let v1253 = colliders_[v722 + 6u];
																	let v1254 = ((v1125 * bitcast<f32>(v1253.w)) + ((v1124 * bitcast<f32>(v1253.x)) + (v1123 * bitcast<f32>(v1246.y))));
																	let v1255 = ((v1125 * bitcast<f32>(v1248.x)) + ((v1124 * bitcast<f32>(v1253.y)) + (v1123 * bitcast<f32>(v1246.z))));
																	let v1256 = ((v1125 * bitcast<f32>(v1248.y)) + ((v1124 * bitcast<f32>(v1253.z)) + (v1123 * bitcast<f32>(v1246.w))));
																	let v1257 = colliders_[v722];
																	let v1258 = pool_[v1257.x * 4u];
																	let v1259 = pool_[v1257.x * 4u + 1u];
																	let v1260 = pool_[v1257.x * 4u + 2u];
																	let v1261 = pool_[v1257.x * 4u + 3u];
																	let v1262 = pool_[v1257.x * 4u + 4u];
																	let v1263 = pool_[v1257.x * 4u + 5u];
																	let v1264 = pool_[v1257.x * 4u + 6u];
																	let v1265 = pool_[v1257.x * 4u + 7u];
																	let v1266 = (v1249 * max(max((bitcast<f32>(v1258) - v1254), ((v1254 - bitcast<f32>(v1262)) + 0f)), 0f));
																	let v1267 = (v1250 * max(max((bitcast<f32>(v1259) - v1255), ((v1255 - bitcast<f32>(v1263)) + 0f)), 0f));
																	let v1268 = (v1252 * max(max((bitcast<f32>(v1260) - v1256), ((v1256 - bitcast<f32>(v1264)) + 0f)), 0f));
																	var v1269 = false;
																	var v1270 = (v1126 * v1126);
																	var v1271 = 0f;
																	var v1272 = 0f;
																	var v1273 = 0f;
																	var v1274 = false;
																	var v1275 = (((v1266 * v1266) + (v1267 * v1267)) + (v1268 * v1268));
																	var v1276 = (v1265 | (v1261 << 3u));
																	var v1277 = 3e+38f;
																	var v1278 = 0u;
																	var v1279 = bool();
																	var v1280 = f32();
																	var v1281 = f32();
																	var v1282 = f32();
																	var v1283 = f32();
																	var v1284 = bool();
																	var v1285 = f32();
																	loop {
																		let v1286 = v1269;
																		let v1287 = v1270;
																		let v1288 = v1271;
																		let v1289 = v1272;
																		let v1290 = v1273;
																		let v1291 = v1274;
																		let v1292 = v1275;
																		let v1293 = v1276;
																		let v1294 = v1277;
																		let v1295 = v1278;
																		let v1296 = (v1292 < v1287);
																		let v1297 = (v1293 & 7u);
																		var v1298 = v1292;
																		var v1299 = v1293;
																		var v1300 = v1294;
																		var v1301 = v1295;
																		var v1302 = v1296;
																		var v1303 = v1297;
																		if (v1296 & (v1297 == 0u)) {
																			var v1304 = v1295;
																			var v1305 = v1294;
																			var v1306 = v1293;
																			var v1307 = f32();
																			var v1308 = u32();
																			var v1309 = bool();
																			var v1310 = u32();
																			var v1311 = u32();
																			var v1312 = f32();
																			loop {
																				let v1313 = v1304;
																				let v1314 = v1305;
																				let v1315 = v1306;
																				let v1316 = v1257.x + (v1315 >> 3u) * 2u;
																				let v1317 = pool_[v1316 * 4u];
																				let v1318 = pool_[v1316 * 4u + 1u];
																				let v1319 = pool_[v1316 * 4u + 2u];
																				let v1320 = pool_[v1316 * 4u + 3u];
																				let v1321 = pool_[v1316 * 4u + 4u];
																				let v1322 = pool_[v1316 * 4u + 5u];
																				let v1323 = pool_[v1316 * 4u + 6u];
																				let v1324 = pool_[v1316 * 4u + 7u];
																				let v1325 = (v1324 | (v1320 << 3u));
																				let v1326 = (v1249 * max(max((bitcast<f32>(v1317) - v1254), ((v1254 - bitcast<f32>(v1321)) + 0f)), 0f));
																				let v1327 = (v1250 * max(max((bitcast<f32>(v1318) - v1255), ((v1255 - bitcast<f32>(v1322)) + 0f)), 0f));
																				let v1328 = (v1252 * max(max((bitcast<f32>(v1319) - v1256), ((v1256 - bitcast<f32>(v1323)) + 0f)), 0f));
																				let v1329 = (((v1326 * v1326) + (v1327 * v1327)) + (v1328 * v1328));
																				let v1330 = pool_[v1316 * 4u + 8u];
																				let v1331 = pool_[v1316 * 4u + 9u];
																				let v1332 = pool_[v1316 * 4u + 10u];
																				let v1333 = pool_[v1316 * 4u + 11u];
																				let v1334 = pool_[v1316 * 4u + 12u];
																				let v1335 = pool_[v1316 * 4u + 13u];
																				let v1336 = pool_[v1316 * 4u + 14u];
																				let v1337 = pool_[v1316 * 4u + 15u];
																				let v1338 = (v1337 | (v1333 << 3u));
																				let v1339 = (v1249 * max(max((bitcast<f32>(v1330) - v1254), ((v1254 - bitcast<f32>(v1334)) + 0f)), 0f));
																				let v1340 = (v1250 * max(max((bitcast<f32>(v1331) - v1255), ((v1255 - bitcast<f32>(v1335)) + 0f)), 0f));
																				let v1341 = (v1252 * max(max((bitcast<f32>(v1332) - v1256), ((v1256 - bitcast<f32>(v1336)) + 0f)), 0f));
																				let v1342 = (((v1339 * v1339) + (v1340 * v1340)) + (v1341 * v1341));
																				let v1343 = (v1329 <= v1342);
																				let v1344 = select(v1329, v1342, v1343);
																				let v1345 = select(v1338, v1325, v1343);
																				let v1346 = select(v1342, v1329, v1343);
																				var v1347 = f32();
																				var v1348 = true;
																				if (!(v1344 < v1287)) {
																					v1347 = min(v1344, v1314);
																					v1348 = false;
																				}
																				var v1349 = v1347;
																				var v1350 = v1313;
																				if v1348 {
																					stack[v1313 * 2u] = select(v1325, v1338, v1343);
																					stack[v1313 * 2u + 1u] = bitcast<u32>(v1344);
																					v1349 = v1314;
																					v1350 = (v1313 + 1u);
																				}
																				let v1351 = (v1346 < v1287);
																				let v1352 = (v1345 & 7u);
																				if (!(v1351 & (v1352 == 0u))) {
																					v1307 = v1349;
																					v1308 = v1350;
																					v1309 = v1351;
																					v1310 = v1352;
																					v1311 = v1345;
																					v1312 = v1346;
																					break;
																				}
																				else {
																					v1304 = v1350;
																					v1305 = v1349;
																					v1306 = v1345;
																					continue;
																				}
																			}
																			v1298 = v1312;
																			v1299 = v1311;
																			v1300 = v1307;
																			v1301 = v1308;
																			v1302 = v1309;
																			v1303 = v1310;
																		}
																		var v1353 = f32();
																		var v1354 = true;
																		if (!v1302) {
																			v1353 = min(v1298, v1300);
																			v1354 = false;
																		}
																		var v1355 = v1286;
																		var v1356 = v1287;
																		var v1357 = v1288;
																		var v1358 = v1289;
																		var v1359 = v1290;
																		var v1360 = v1291;
																		var v1361 = v1353;
																		if v1354 {
																			var v1362 = v1291;
																			var v1363 = v1290;
																			var v1364 = v1289;
																			var v1365 = v1288;
																			var v1366 = v1287;
																			var v1367 = v1286;
																			if (v1303 != 0u) {
																				let v1368 = (v1299 >> 3u);
																				let v1369 = colliders_[v722];
																				var v1370 = 0u;
																				var v1371 = v1291;
																				var v1372 = v1290;
																				var v1373 = v1289;
																				var v1374 = v1288;
																				var v1375 = v1287;
																				var v1376 = f32();
																				var v1377 = f32();
																				var v1378 = f32();
																				var v1379 = f32();
																				var v1380 = bool();
																				loop {
																					let v1381 = v1370;
																					let v1382 = v1371;
																					let v1383 = v1372;
																					let v1384 = v1373;
																					let v1385 = v1374;
																					let v1386 = v1375;
																					let v1387 = v1369.z + u32(i32(((v1381 + v1368) * 48u)) >> 4u);
																					let v1388 = pool_[v1387 * 4u];
																					let v1389 = pool_[v1387 * 4u + 1u];
																					let v1390 = pool_[v1387 * 4u + 2u];
																					let v1391 = (bitcast<f32>(v1388) - v1254);
																					let v1392 = (bitcast<f32>(v1389) - v1255);
																					let v1393 = (bitcast<f32>(v1390) - v1256);
																					let v1394 = pool_[v1387 * 4u + 4u];
																					let v1395 = pool_[v1387 * 4u + 5u];
																					let v1396 = pool_[v1387 * 4u + 6u];
																					let v1397 = (bitcast<f32>(v1394) - v1254);
																					let v1398 = (bitcast<f32>(v1395) - v1255);
																					let v1399 = (bitcast<f32>(v1396) - v1256);
																					let v1400 = pool_[v1387 * 4u + 8u];
																					let v1401 = pool_[v1387 * 4u + 9u];
																					let v1402 = pool_[v1387 * 4u + 10u];
																					let v1403 = (bitcast<f32>(v1400) - v1254);
																					let v1404 = (bitcast<f32>(v1401) - v1255);
																					let v1405 = (bitcast<f32>(v1402) - v1256);
																					let v1406 = (v1249 * max(max(min(min(v1391, v1397), v1403), (0f - max(max(v1391, v1397), v1403))), 0f));
																					let v1407 = (v1250 * max(max(min(min(v1392, v1398), v1404), (0f - max(max(v1392, v1398), v1404))), 0f));
																					let v1408 = (v1252 * max(max(min(min(v1393, v1399), v1405), (0f - max(max(v1393, v1399), v1405))), 0f));
																					var v1409 = v1386;
																					var v1410 = v1385;
																					var v1411 = v1384;
																					var v1412 = v1383;
																					var v1413 = v1382;
																					if (!((((v1406 * v1406) + (v1407 * v1407)) + (v1408 * v1408)) >= v1386)) {
																						let v1414 = (((v1237 * v1391) + (v1240 * v1392)) + (v1244 * v1393));
																						let v1415 = (((v1238 * v1391) + (v1242 * v1392)) + (v1245 * v1393));
																						let v1416 = (((v1239 * v1391) + (v1243 * v1392)) + (v1247 * v1393));
																						let v1417 = (((v1237 * v1397) + (v1240 * v1398)) + (v1244 * v1399));
																						let v1418 = (((v1238 * v1397) + (v1242 * v1398)) + (v1245 * v1399));
																						let v1419 = (((v1239 * v1397) + (v1243 * v1398)) + (v1247 * v1399));
																						let v1420 = (((v1237 * v1403) + (v1240 * v1404)) + (v1244 * v1405));
																						let v1421 = (((v1238 * v1403) + (v1242 * v1404)) + (v1245 * v1405));
																						let v1422 = (((v1239 * v1403) + (v1243 * v1404)) + (v1247 * v1405));
																						let v1423 = (v1417 - v1414);
																						let v1424 = (v1418 - v1415);
																						let v1425 = (v1419 - v1416);
																						let v1426 = (v1420 - v1417);
																						let v1427 = (v1421 - v1418);
																						let v1428 = (v1422 - v1419);
																						let v1429 = (v1414 - v1420);
																						let v1430 = (v1415 - v1421);
																						let v1431 = (v1416 - v1422);
																						let v1432 = ((v1424 * v1428) - (v1425 * v1427));
																						let v1433 = ((v1425 * v1426) - (v1423 * v1428));
																						let v1434 = ((v1423 * v1427) - (v1424 * v1426));
																						let v1435 = inverseSqrt((((v1434 * v1434) + ((v1432 * v1432) + (v1433 * v1433))) + 1e-30f));
																						let v1436 = (v1432 * v1435);
																						let v1437 = (v1433 * v1435);
																						let v1438 = (v1434 * v1435);
																						let v1439 = ((v1416 * v1438) + ((v1414 * v1436) + (v1415 * v1437)));
																						let v1440 = (-v1439);
																						var v1441 = v1382;
																						var v1442 = v1383;
																						var v1443 = v1384;
																						var v1444 = v1385;
																						var v1445 = v1386;
																						if (!((v1439 * v1439) >= v1386)) {
																							let v1446 = ((((((v1414 * v1424) - (v1415 * v1423)) * v1438) + ((((v1415 * v1425) - (v1416 * v1424)) * v1436) + (((v1416 * v1423) - (v1414 * v1425)) * v1437))) > 0f) & (((((v1417 * v1427) - (v1418 * v1426)) * v1438) + ((((v1418 * v1428) - (v1419 * v1427)) * v1436) + (((v1419 * v1426) - (v1417 * v1428)) * v1437))) > 0f));
																							let v1447 = ((((((v1420 * v1430) - (v1421 * v1429)) * v1438) + ((((v1421 * v1431) - (v1422 * v1430)) * v1436) + (((v1422 * v1429) - (v1420 * v1431)) * v1437))) > 0f) & v1446);
																							var v1448 = f32();
																							var v1449 = f32();
																							var v1450 = f32();
																							var v1451 = false;
																							var v1452 = true;
																							if (!v1447) {
																								let v1453 = min(max(((-((v1416 * v1425) + ((v1414 * v1423) + (v1415 * v1424)))) / ((v1425 * v1425) + ((v1423 * v1423) + (v1424 * v1424)))), 0f), 1f);
																								let v1454 = (v1414 + (v1423 * v1453));
																								let v1455 = (v1415 + (v1424 * v1453));
																								let v1456 = (v1416 + (v1425 * v1453));
																								let v1457 = min(max(((-((v1419 * v1428) + ((v1417 * v1426) + (v1418 * v1427)))) / ((v1428 * v1428) + ((v1426 * v1426) + (v1427 * v1427)))), 0f), 1f);
																								let v1458 = (v1417 + (v1426 * v1457));
																								let v1459 = (v1418 + (v1427 * v1457));
																								let v1460 = (v1419 + (v1428 * v1457));
																								let v1461 = (((v1456 * v1456) + ((v1454 * v1454) + (v1455 * v1455))) < ((v1460 * v1460) + ((v1458 * v1458) + (v1459 * v1459))));
																								let v1462 = select(v1458, v1454, v1461);
																								let v1463 = select(v1459, v1455, v1461);
																								let v1464 = select(v1460, v1456, v1461);
																								let v1465 = min(max(((-((v1422 * v1431) + ((v1420 * v1429) + (v1421 * v1430)))) / ((v1431 * v1431) + ((v1429 * v1429) + (v1430 * v1430)))), 0f), 1f);
																								let v1466 = (v1420 + (v1429 * v1465));
																								let v1467 = (v1421 + (v1430 * v1465));
																								let v1468 = (v1422 + (v1431 * v1465));
																								let v1469 = (((v1464 * v1464) + ((v1462 * v1462) + (v1463 * v1463))) < ((v1468 * v1468) + ((v1466 * v1466) + (v1467 * v1467))));
																								let v1470 = select(v1466, v1462, v1469);
																								let v1471 = select(v1467, v1463, v1469);
																								let v1472 = select(v1468, v1464, v1469);
																								v1448 = (-v1472);
																								v1449 = (-v1471);
																								v1450 = (-v1470);
																								v1451 = (((v1472 * v1472) + ((v1470 * v1470) + (v1471 * v1471))) < v1386);
																								v1452 = false;
																							}
																							var v1473 = v1448;
																							var v1474 = v1449;
																							var v1475 = v1450;
																							var v1476 = v1451;
																							if v1452 {
																								v1473 = (v1438 * v1440);
																								v1474 = (v1437 * v1440);
																								v1475 = (v1436 * v1440);
																								v1476 = true;
																							}
																							var v1477 = v1382;
																							var v1478 = v1383;
																							var v1479 = v1384;
																							var v1480 = v1385;
																							var v1481 = v1386;
																							if v1476 {
																								let v1482 = (((v1475 * v1475) + (v1474 * v1474)) + (v1473 * v1473));
																								let v1483 = (v1482 > 1e-24f);
																								v1477 = true;
																								v1478 = select(v1438, v1473, v1483);
																								v1479 = select(v1437, v1474, v1483);
																								v1480 = select(v1436, v1475, v1483);
																								v1481 = v1482;
																							}
																							v1441 = v1477;
																							v1442 = v1478;
																							v1443 = v1479;
																							v1444 = v1480;
																							v1445 = v1481;
																						}
																						v1409 = v1445;
																						v1410 = v1444;
																						v1411 = v1443;
																						v1412 = v1442;
																						v1413 = v1441;
																					}
																					let v1484 = (v1381 + 1u);
																					if (v1484 == v1303) {
																						v1376 = v1409;
																						v1377 = v1410;
																						v1378 = v1411;
																						v1379 = v1412;
																						v1380 = v1413;
																						break;
																					}
																					else {
																						v1370 = v1484;
																						v1371 = v1413;
																						v1372 = v1412;
																						v1373 = v1411;
																						v1374 = v1410;
																						v1375 = v1409;
																						continue;
																					}
																				}
																				v1362 = v1380;
																				v1363 = v1379;
																				v1364 = v1378;
																				v1365 = v1377;
																				v1366 = v1376;
																				v1367 = true;
																			}
																			v1355 = v1367;
																			v1356 = v1366;
																			v1357 = v1365;
																			v1358 = v1364;
																			v1359 = v1363;
																			v1360 = v1362;
																			v1361 = v1300;
																		}
																		var v1485 = u32();
																		var v1486 = u32();
																		var v1487 = f32();
																		var v1488 = true;
																		if (v1301 != 0u) {
																			let v1489 = (v1301 + 4294967295u);
																			let v1490 = stack[v1489 * 2u];
																			let v1491 = stack[v1489 * 2u + 1u];
																			v1485 = v1489;
																			v1486 = v1490;
																			v1487 = bitcast<f32>(v1491);
																			v1488 = false;
																		}
																		if v1488 {
																			v1279 = v1355;
																			v1280 = v1356;
																			v1281 = v1357;
																			v1282 = v1358;
																			v1283 = v1359;
																			v1284 = v1360;
																			v1285 = v1361;
																			break;
																		}
																		else {
																			v1269 = v1355;
																			v1270 = v1356;
																			v1271 = v1357;
																			v1272 = v1358;
																			v1273 = v1359;
																			v1274 = v1360;
																			v1275 = v1487;
																			v1276 = v1486;
																			v1277 = v1361;
																			v1278 = v1485;
																			continue;
																		}
																	}
																	let v1492 = inverseSqrt(((((v1281 * v1281) + (v1282 * v1282)) + (v1283 * v1283)) + 1e-30f));
																	v1232 = (v1283 * v1492);
																	v1233 = (v1282 * v1492);
																	v1234 = (v1281 * v1492);
																	v1235 = select(select(max(sqrt(v1285), v1126), v1126, v1279), sqrt(v1280), v1284);
																}
																var v1493 = v1121;
																var v1494 = v1120;
																var v1495 = false;
																var v1496 = v1118;
																var v1497 = 1f;
																var v1498 = 0f;
																var v1499 = 0f;
																var v1500 = 0f;
																if (!((v1119 == 0u) & (v1235 <= 0f))) {
																	var v1501 = v1232;
																	var v1502 = v1233;
																	var v1503 = v1234;
																	var v1504 = v1118;
																	var v1505 = v1118;
																	var v1506 = false;
																	var v1507 = v1120;
																	var v1508 = v1121;
																	if (!(v1235 < min(v523, v1120))) {
																		let v1509 = (v1235 - v520);
																		var v1510 = 0f;
																		var v1511 = 0f;
																		var v1512 = 0f;
																		var v1513 = 1f;
																		var v1514 = v1118;
																		var v1515 = false;
																		var v1516 = v1121;
																		if (!(v1122 <= max(v1509, 0f))) {
																			v1510 = v1114;
																			v1511 = v1115;
																			v1512 = v1116;
																			v1513 = v1117;
																			v1514 = v1121;
																			v1515 = true;
																			v1516 = min((v1121 + (max(v1509, (v1235 * 0.5f)) / v1097)), 1f);
																		}
																		v1501 = v1510;
																		v1502 = v1511;
																		v1503 = v1512;
																		v1504 = v1513;
																		v1505 = v1514;
																		v1506 = v1515;
																		v1507 = v1235;
																		v1508 = v1516;
																	}
																	v1493 = v1508;
																	v1494 = v1507;
																	v1495 = v1506;
																	v1496 = v1505;
																	v1497 = v1504;
																	v1498 = v1503;
																	v1499 = v1502;
																	v1500 = v1501;
																}
																let v1517 = (v1119 + 1u);
																if (!(v1495 & (v1517 != 48u))) {
																	v1108 = v1495;
																	v1109 = v1496;
																	v1110 = v1497;
																	v1111 = v1498;
																	v1112 = v1499;
																	v1113 = v1500;
																	break;
																}
																else {
																	v1100 = v1500;
																	v1101 = v1499;
																	v1102 = v1498;
																	v1103 = v1497;
																	v1104 = v1496;
																	v1105 = v1517;
																	v1106 = v1494;
																	v1107 = v1493;
																	continue;
																}
															}
															var v1518 = v1110;
															var v1519 = v1111;
															var v1520 = v1112;
															var v1521 = v1113;
															if v1108 {
																v1518 = v1109;
																v1519 = 0f;
																v1520 = 0f;
																v1521 = 0f;
															}
															var v1522 = v672;
															var v1523 = v673;
															var v1524 = v674;
															var v1525 = v675;
															var v1526 = v676;
															var v1527 = v677;
															var v1528 = v678;
															var v1529 = v679;
															if (!(v1518 >= v675)) {
																let v1530 = (v1073 + (v1094 * v1518));
																let v1531 = (v1074 + (v1095 * v1518));
																let v1532 = (v1075 + (v1096 * v1518));
																v1522 = (((v1087 * v1519) + (v1090 * v1520)) + (v1093 * v1521));
																v1523 = (((v1085 * v1519) + (v1089 * v1520)) + (v1092 * v1521));
																v1524 = (((v1084 * v1519) + (v1088 * v1520)) + (v1091 * v1521));
																v1525 = v1518;
																v1526 = v680;
																v1527 = (v1080 + ((v1093 * v1532) + ((v1087 * v1530) + (v1090 * v1531))));
																v1528 = (v1079 + ((v1092 * v1532) + ((v1085 * v1530) + (v1089 * v1531))));
																v1529 = (v1077 + ((v1091 * v1532) + ((v1084 * v1530) + (v1088 * v1531))));
															}
															v1058 = v1522;
															v1059 = v1523;
															v1060 = v1524;
															v1061 = v1525;
															v1062 = v1526;
															v1063 = v1527;
															v1064 = v1528;
															v1065 = v1529;
														}
														v1033 = v1058;
														v1034 = v1059;
														v1035 = v1060;
														v1036 = v1061;
														v1037 = v1062;
														v1038 = v1063;
														v1039 = v1064;
														v1040 = v1065;
													}
													v714 = v1040;
													v715 = v1039;
													v716 = v1038;
													v717 = v1037;
													v718 = v1036;
													v719 = v1035;
													v720 = v1034;
													v721 = v1033;
												}
												let v1533 = (v671 + 1u);
												if (v1533 == v614) {
													v663 = v714;
													v664 = v715;
													v665 = v716;
													v666 = v717;
													v667 = v718;
													v668 = v719;
													v669 = v720;
													v670 = v721;
													break;
												}
												else {
													v654 = v1533;
													v655 = v721;
													v656 = v720;
													v657 = v719;
													v658 = v718;
													v659 = v717;
													v660 = v716;
													v661 = v715;
													v662 = v714;
													continue;
												}
											}
											v645 = v670;
											v646 = v669;
											v647 = v668;
											v648 = v667;
											v649 = v666;
											v650 = v665;
											v651 = v664;
											v652 = v663;
										}
										var v1534 = u32();
										var v1535 = u32();
										var v1536 = f32();
										var v1537 = true;
										if (v612 != 0u) {
											let v1538 = (v612 + 4294967295u);
											let v1539 = stack[v1538 * 2u + 64u];
											let v1540 = stack[v1538 * 2u + 65u];
											v1534 = v1538;
											v1535 = v1539;
											v1536 = bitcast<f32>(v1540);
											v1537 = false;
										}
										if v1537 {
											v591 = v645;
											v592 = v646;
											v593 = v647;
											v594 = v649;
											v595 = v650;
											v596 = v651;
											v597 = v652;
											break;
										}
										else {
											v580 = v652;
											v581 = v651;
											v582 = v650;
											v583 = v649;
											v584 = v648;
											v585 = v647;
											v586 = v646;
											v587 = v645;
											v588 = v1536;
											v589 = v1535;
											v590 = v1534;
											continue;
										}
									}
									v564 = v591;
									v565 = v592;
									v566 = v593;
									v567 = v594;
									v568 = v595;
									v569 = v596;
									v570 = v597;
								}
								v554 = v570;
								v555 = v569;
								v556 = v568;
								v557 = v567;
								v558 = v566;
								v559 = v565;
								v560 = v564;
							}
							var v1541 = 2u;
							var v1542 = false;
							var v1543 = v541;
							var v1544 = v542;
							var v1545 = v543;
							var v1546 = v544;
							var v1547 = v545;
							var v1548 = v546;
							var v1549 = v547;
							if (v557 != 4294967295u) {
								let v1550 = v21 + v557 * 25u;
								let v1551 = colliders_[v1550 + 20u];
								let v1552 = colliders_[v1550 + 21u];
								let v1553 = bitcast<f32>(v1552.y);
								let v1554 = bitcast<f32>(v1552.z);
								let v1555 = bitcast<f32>(v1552.w);
								let v1556 = colliders_[v1550 + 19u];
								let v1557 = (v554 - bitcast<f32>(v1556.w));
								let v1558 = (v555 - bitcast<f32>(v1551.x));
								let v1559 = (v556 - bitcast<f32>(v1551.y));
								let v1560 = (v543 - (bitcast<f32>(v1551.z) + ((v1554 * v1559) - (v1555 * v1558))));
								let v1561 = (v542 - (bitcast<f32>(v1551.w) + ((v1555 * v1557) - (v1553 * v1559))));
								let v1562 = (v541 - (bitcast<f32>(v1552.x) + ((v1553 * v1558) - (v1554 * v1557))));
								let v1563 = ((v560 * v1562) + ((v558 * v1560) + (v559 * v1561)));
								var v1564 = v541;
								var v1565 = v542;
								var v1566 = v543;
								if (!(v1563 >= 0f)) {
									let v1567 = colliders_[v1550 + 22u];
									let v1568 = ((max(bitcast<f32>(v1567.y), 0f) + 1f) * (-v1563));
									let v1569 = (v1560 - (v558 * v1563));
									let v1570 = (v1561 - (v559 * v1563));
									let v1571 = (v1562 - (v560 * v1563));
									let v1572 = (max(bitcast<f32>(v1567.x), 0f) * v1568);
									let v1573 = ((v1571 * v1571) + ((v1569 * v1569) + (v1570 * v1570)));
									var v1574 = v1569;
									var v1575 = v1570;
									var v1576 = v1571;
									if (v1573 > (v1572 * v1572)) {
										let v1577 = (v1572 * inverseSqrt(v1573));
										v1574 = (v1569 * v1577);
										v1575 = (v1570 * v1577);
										v1576 = (v1571 * v1577);
									}
									let v1578 = ((v558 * v1568) - v1574);
									let v1579 = ((v559 * v1568) - v1575);
									let v1580 = ((v560 * v1568) - v1576);
									let v1581 = (v543 + v1578);
									let v1582 = (v542 + v1579);
									let v1583 = (v541 + v1580);
									let v1584 = (v198 * v1578);
									let v1585 = (v198 * v1579);
									let v1586 = (v198 * v1580);
									let v1587 = colliders_[v1550 + 22u];
									let v1588 = bitcast<f32>(v1587.z);
									if (!(v1588 == 0f)) {
										if (!((((v1584 * v1584) + (v1585 * v1585)) + (v1586 * v1586)) == 0f)) {
											let v1589 = (1f / v1588);
											let v1590 = (v1589 * ((v1559 * v1585) - (v1558 * v1586)));
											let v1591 = (v1589 * ((v1557 * v1586) - (v1559 * v1584)));
											let v1592 = (v1589 * ((v1558 * v1584) - (v1557 * v1585)));
											let v1593 = v26 * 2u + v557 * 31u;
											let v1594 = wide_from_float(min(max((v1584 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v1595 = u32(atomicAdd(&impulse_sums_[v1593 * 2u], u32(v1594.x)));
											let v1596 = (u32((v1595 > (v1594.x ^ 4294967295u))) + vec2u(v1594.y >> 0u, 0u).x);
											if (v1596 != 0u) {
												atomicAdd(&impulse_sums_[v1593 * 2u + 1u], u32(v1596));
											}
											let v1597 = wide_from_float(min(max((v1585 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v1598 = u32(atomicAdd(&impulse_sums_[v1593 * 2u + 2u], u32(v1597.x)));
											let v1599 = (u32((v1598 > (v1597.x ^ 4294967295u))) + vec2u(v1597.y >> 0u, 0u).x);
											if (v1599 != 0u) {
												atomicAdd(&impulse_sums_[v1593 * 2u + 3u], u32(v1599));
											}
											let v1600 = wide_from_float(min(max((v1586 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v1601 = u32(atomicAdd(&impulse_sums_[v1593 * 2u + 4u], u32(v1600.x)));
											let v1602 = (u32((v1601 > (v1600.x ^ 4294967295u))) + vec2u(v1600.y >> 0u, 0u).x);
											if (v1602 != 0u) {
												atomicAdd(&impulse_sums_[v1593 * 2u + 5u], u32(v1602));
											}
											let v1603 = wide_from_float(min(max((v1590 * 16777216f), (-1e+15f)), 1e+15f));
											let v1604 = u32(atomicAdd(&impulse_sums_[v1593 * 2u + 6u], u32(v1603.x)));
											let v1605 = (u32((v1604 > (v1603.x ^ 4294967295u))) + vec2u(v1603.y >> 0u, 0u).x);
											if (v1605 != 0u) {
												atomicAdd(&impulse_sums_[v1593 * 2u + 7u], u32(v1605));
											}
											let v1606 = wide_from_float(min(max((v1591 * 16777216f), (-1e+15f)), 1e+15f));
											let v1607 = u32(atomicAdd(&impulse_sums_[v1593 * 2u + 8u], u32(v1606.x)));
											let v1608 = (u32((v1607 > (v1606.x ^ 4294967295u))) + vec2u(v1606.y >> 0u, 0u).x);
											if (v1608 != 0u) {
												atomicAdd(&impulse_sums_[v1593 * 2u + 9u], u32(v1608));
											}
											let v1609 = wide_from_float(min(max((v1592 * 16777216f), (-1e+15f)), 1e+15f));
											let v1610 = u32(atomicAdd(&impulse_sums_[v1593 * 2u + 10u], u32(v1609.x)));
											let v1611 = (u32((v1610 > (v1609.x ^ 4294967295u))) + vec2u(v1609.y >> 0u, 0u).x);
											if (v1611 != 0u) {
												atomicAdd(&impulse_sums_[v1593 * 2u + 11u], u32(v1611));
											}
										}
									}
									v1564 = v1583;
									v1565 = v1582;
									v1566 = v1581;
								}
								let v1612 = colliders_[v1550 + 20u];
								let v1613 = bitcast<f32>(v1612.z);
								let v1614 = bitcast<f32>(v1612.w);
								let v1615 = colliders_[v1550 + 21u];
								let v1616 = bitcast<f32>(v1615.x);
								let v1617 = bitcast<f32>(v1615.y);
								let v1618 = bitcast<f32>(v1615.z);
								let v1619 = bitcast<f32>(v1615.w);
								let v1620 = colliders_[v1550 + 22u];
								var v1621 = 1u;
								var v1622 = false;
								var v1623 = v544;
								if (!((v1620.w == 4294967295u) & (((((v1613 * v1613) + (v1614 * v1614)) + (v1616 * v1616)) + (((v1617 * v1617) + (v1618 * v1618)) + (v1619 * v1619))) == 0f))) {
									let v1624 = colliders_[v1550 + 24u];
									let v1625 = bitcast<f32>(v1624.y);
									let v1626 = bitcast<f32>(v1624.z);
									let v1627 = bitcast<f32>(v1624.w);
									let v1628 = (((v1625 * v1625) + (v1626 * v1626)) + (v1627 * v1627));
									var v1629 = 1u;
									var v1630 = false;
									var v1631 = v544;
									if (!((v1628 > 0f) & (sqrt(v1628) == 3e+38f))) {
										v1629 = 0u;
										v1630 = true;
										v1631 = v557;
									}
									v1621 = v1629;
									v1622 = v1630;
									v1623 = v1631;
								}
								v1541 = v1621;
								v1542 = v1622;
								v1543 = v1564;
								v1544 = v1565;
								v1545 = v1566;
								v1546 = v1623;
								v1547 = v556;
								v1548 = v555;
								v1549 = v554;
							}
							var v1632 = u32();
							var v1633 = v1541;
							var v1634 = true;
							if v1542 {
								let v1635 = (v540 + 1u);
								v1632 = v1635;
								v1633 = 2u;
								v1634 = (v1635 == 4u);
							}
							if v1634 {
								v532 = v1633;
								v533 = v1543;
								v534 = v1544;
								v535 = v1545;
								v536 = v1546;
								v537 = v1547;
								v538 = v1548;
								v539 = v1549;
								break;
							}
							else {
								v524 = v1632;
								v525 = v1543;
								v526 = v1544;
								v527 = v1545;
								v528 = v1546;
								v529 = v1547;
								v530 = v1548;
								v531 = v1549;
								continue;
							}
						}
						var v1636 = v533;
						var v1637 = v534;
						var v1638 = v535;
						var v1639 = v537;
						var v1640 = v538;
						var v1641 = v539;
						if (!select((v536 == 4294967295u), true, (v532 != 2u))) {
							var v1642 = v533;
							var v1643 = v534;
							var v1644 = v535;
							var v1645 = v537;
							var v1646 = v538;
							var v1647 = v539;
							if v32 {
								var v1648 = v47;
								var v1649 = v46;
								var v1650 = v45;
								var v1651 = v54;
								var v1652 = v55;
								var v1653 = v56;
								var v1654 = v63;
								var v1655 = v64;
								var v1656 = v65;
								if v37 {
									v1648 = v116;
									v1649 = v115;
									v1650 = v114;
									v1651 = v117;
									v1652 = v118;
									v1653 = v119;
									v1654 = v120;
									v1655 = v121;
									v1656 = v122;
								}
								let v1657 = (v539 - v78);
								let v1658 = (v538 - v79);
								let v1659 = (v537 - v80);
								let v1660 = ((v1659 * v1648) + ((v1658 * v1649) + (v1657 * v1650)));
								let v1661 = (((v1657 * v1651) + (v1658 * v1652)) + (v1659 * v1653));
								let v1662 = (((v1657 * v1654) + (v1658 * v1655)) + (v1659 * v1656));
								let v1663 = max((v81 - v520), 0f);
								let v1664 = max((v82 - v520), 0f);
								let v1665 = max((v83 - v520), 0f);
								let v1666 = min(max(v1660, (-v1663)), v1663);
								let v1667 = min(max(v1661, (-v1664)), v1664);
								let v1668 = min(max(v1662, (-v1665)), v1665);
								let v1669 = (v1666 == v1660);
								let v1670 = (v1667 == v1661);
								let v1671 = (v1668 == v1662);
								var v1672 = v533;
								var v1673 = v534;
								var v1674 = v535;
								var v1675 = v537;
								var v1676 = v538;
								var v1677 = v539;
								if (!((v1669 & v1670) & v1671)) {
									let v1678 = (((v1650 * v1666) + (v1651 * v1667)) + (v1654 * v1668));
									let v1679 = (((v1649 * v1666) + (v1652 * v1667)) + (v1655 * v1668));
									let v1680 = (((v1648 * v1666) + (v1653 * v1667)) + (v1656 * v1668));
									let v1681 = (v75 + ((v34 * v1680) - (v35 * v1679)));
									let v1682 = (v76 + ((v35 * v1678) - (v33 * v1680)));
									let v1683 = (v77 + ((v33 * v1679) - (v34 * v1678)));
									let v1684 = (v535 - v1681);
									let v1685 = (v534 - v1682);
									let v1686 = (v533 - v1683);
									let v1687 = (select((-0f), 1f, v1669) * ((v1648 * v1686) + ((v1650 * v1684) + (v1649 * v1685))));
									let v1688 = (select((-0f), 1f, v1670) * ((v1653 * v1686) + ((v1651 * v1684) + (v1652 * v1685))));
									let v1689 = (select((-0f), 1f, v1671) * ((v1656 * v1686) + ((v1654 * v1684) + (v1655 * v1685))));
									v1672 = (v1683 + ((v1656 * v1689) + ((v1648 * v1687) + (v1653 * v1688))));
									v1673 = (v1682 + ((v1655 * v1689) + ((v1649 * v1687) + (v1652 * v1688))));
									v1674 = (v1681 + ((v1654 * v1689) + ((v1650 * v1687) + (v1651 * v1688))));
									v1675 = (v80 + v1680);
									v1676 = (v79 + v1679);
									v1677 = (v78 + v1678);
								}
								v1642 = v1672;
								v1643 = v1673;
								v1644 = v1674;
								v1645 = v1675;
								v1646 = v1676;
								v1647 = v1677;
							}
							v1636 = v1642;
							v1637 = v1643;
							v1638 = v1644;
							v1639 = v1645;
							v1640 = v1646;
							v1641 = v1647;
						}
						v514 = v1636;
						v515 = v1637;
						v516 = v1638;
						v517 = v1639;
						v518 = v1640;
						v519 = v1641;
					}
					var v1690 = v516;
					var v1691 = v515;
					var v1692 = v514;
					if v199 {
						let v1693 = contacts_[v183];
						var v1694 = v514;
						var v1695 = v515;
						var v1696 = v516;
						if (!(bitcast<f32>(v1693.w) > v94)) {
							var v1697 = 0f;
							var v1698 = 0f;
							var v1699 = 0f;
							var v1700 = 0f;
							var v1701 = 0f;
							var v1702 = 0f;
							var v1703 = 0f;
							var v1704 = 0f;
							var v1705 = 0f;
							var v1706 = 0f;
							var v1707 = 0f;
							var v1708 = 0f;
							var v1709 = 0u;
							if v32 {
								var v1710 = v47;
								var v1711 = v46;
								var v1712 = v45;
								var v1713 = v54;
								var v1714 = v55;
								var v1715 = v56;
								var v1716 = v63;
								var v1717 = v64;
								var v1718 = v65;
								if v96 {
									v1710 = v127;
									v1711 = v126;
									v1712 = v125;
									v1713 = v128;
									v1714 = v129;
									v1715 = v130;
									v1716 = v131;
									v1717 = v132;
									v1718 = v133;
								}
								let v1719 = (v189 - v99);
								let v1720 = (v190 - v100);
								let v1721 = (v191 - v101);
								let v1722 = ((v1721 * v1710) + ((v1720 * v1711) + (v1719 * v1712)));
								let v1723 = (((v1719 * v1713) + (v1720 * v1714)) + (v1721 * v1715));
								let v1724 = (((v1719 * v1716) + (v1720 * v1717)) + (v1721 * v1718));
								let v1725 = (((select(0u, 2u, (v1724 > v104)) | u32((v1724 < v107))) << 4u) | (((select(0u, 2u, (v1723 > v103)) | u32((v1723 < v106))) << 2u) | (select(0u, 2u, (v1722 > v102)) | u32((v1722 < v105)))));
								v1697 = v1712;
								v1698 = v1711;
								v1699 = v1710;
								v1700 = v1713;
								v1701 = v1714;
								v1702 = v1715;
								v1703 = v1716;
								v1704 = v1717;
								v1705 = v1718;
								v1706 = v1722;
								v1707 = v1723;
								v1708 = v1724;
								v1709 = v1725;
							}
							let v1726 = (v1709 != 0u);
							var v1727 = 0u;
							var v1728 = 4294967295u;
							var v1729 = u32();
							loop {
								let v1730 = v1727;
								let v1731 = v1728;
								let v1732 = v183 + (v1730 * v182) * 2u;
								let v1733 = contacts_[v1732];
								let v1734 = bitcast<f32>(v1733.x);
								let v1735 = bitcast<f32>(v1733.y);
								let v1736 = bitcast<f32>(v1733.z);
								let v1737 = bitcast<f32>(v1733.w);
								let v1738 = contacts_[v1732 + 1u];
								var v1739 = v1731;
								if v1726 {
									var v1740 = v1709;
									var v1741 = v1731;
									var v1742 = u32();
									loop {
										let v1743 = v1740;
										let v1744 = v1741;
										let v1745 = countTrailingZeros(v1743);
										let v1746 = select(0f, 1f, (v1745 < 2u));
										let v1747 = select(0f, 1f, ((v1745 & 30u) == 2u));
										let v1748 = select(0f, 1f, (v1745 > 3u));
										let v1749 = ((v1745 & 1u) == 0u);
										let v1750 = select((-v1748), v1748, v1749);
										let v1751 = select((-v1747), v1747, v1749);
										let v1752 = select((-v1746), v1746, v1749);
										let v1753 = ((v1736 * ((v1705 * v1750) + ((v1699 * v1752) + (v1702 * v1751)))) + ((v1734 * ((v1703 * v1750) + ((v1697 * v1752) + (v1700 * v1751)))) + (v1735 * ((v1704 * v1750) + ((v1698 * v1752) + (v1701 * v1751))))));
										let v1754 = select(v1744, v1738.w, ((v1753 < (-0.05f)) & (max(v1737, (((v83 * v1748) + ((v81 * v1746) + (v82 * v1747))) + ((v1708 * v1750) + ((v1706 * v1752) + (v1707 * v1751))))) < v94)));
										let v1755 = ((v1743 + 4294967295u) & v1743);
										if (v1755 == 0u) {
											v1742 = v1754;
											break;
										}
										else {
											v1740 = v1755;
											v1741 = v1754;
											continue;
										}
									}
									v1739 = v1742;
								}
								var v1756 = 0u;
								var v1757 = v1739;
								var v1758 = u32();
								loop {
									let v1759 = v1756;
									let v1760 = v1757;
									let v1761 = v183 + (v1759 * v182) * 2u;
									let v1762 = contacts_[v1761];
									let v1763 = (((((v1734 * bitcast<f32>(v1762.x)) + (v1735 * bitcast<f32>(v1762.y))) + (v1736 * bitcast<f32>(v1762.z))) < (-0.05f)) & (max(v1737, bitcast<f32>(v1762.w)) < v94));
									let v1764 = select(v1760, v1738.w, v1763);
									let v1765 = (v1759 + 1u);
									if (v1765 == v180) {
										v1758 = v1764;
										break;
									}
									else {
										v1756 = v1765;
										v1757 = v1764;
										continue;
									}
								}
								let v1766 = (v1730 + 1u);
								if (v1766 == v180) {
									v1729 = v1758;
									break;
								}
								else {
									v1727 = v1766;
									v1728 = v1758;
									continue;
								}
							}
							var v1767 = v514;
							var v1768 = v515;
							var v1769 = v516;
							if (v1729 != 4294967295u) {
								let v1770 = v21 + v1729 * 25u;
								let v1771 = colliders_[v1770 + 20u];
								let v1772 = colliders_[v1770 + 21u];
								let v1773 = bitcast<f32>(v1772.y);
								let v1774 = bitcast<f32>(v1772.z);
								let v1775 = bitcast<f32>(v1772.w);
								let v1776 = colliders_[v1770 + 19u];
								let v1777 = bitcast<f32>(v1776.w);
								let v1778 = bitcast<f32>(v1771.x);
								let v1779 = bitcast<f32>(v1771.y);
								let v1780 = (v189 - v1777);
								let v1781 = (v190 - v1778);
								let v1782 = (v191 - v1779);
								let v1783 = (bitcast<f32>(v1771.z) + ((v1774 * v1782) - (v1775 * v1781)));
								let v1784 = (bitcast<f32>(v1771.w) + ((v1775 * v1780) - (v1773 * v1782)));
								let v1785 = (bitcast<f32>(v1772.x) + ((v1773 * v1781) - (v1774 * v1780)));
								let v1786 = (v516 - v1783);
								let v1787 = (v515 - v1784);
								let v1788 = (v514 - v1785);
								let v1789 = (((((v108 * (v517 - v191)) - v1785) * v1788) + ((((v108 * (v519 - v189)) - v1783) * v1786) + (((v108 * (v518 - v190)) - v1784) * v1787))) / (((v1788 * v1788) + ((v1786 * v1786) + (v1787 * v1787))) + 1e-20f));
								let v1790 = (min(max(v1789, 0f), 1f) + (-1f));
								let v1791 = (v1786 * v1790);
								let v1792 = (v1787 * v1790);
								let v1793 = (v1788 * v1790);
								let v1794 = (v516 + v1791);
								let v1795 = (v515 + v1792);
								let v1796 = (v514 + v1793);
								let v1797 = (v198 * v1791);
								let v1798 = (v198 * v1792);
								let v1799 = (v198 * v1793);
								let v1800 = colliders_[v1770 + 22u];
								let v1801 = bitcast<f32>(v1800.z);
								if (!(v1801 == 0f)) {
									if (!(((v1799 * v1799) + ((v1797 * v1797) + (v1798 * v1798))) == 0f)) {
										let v1802 = (v519 - v1777);
										let v1803 = (v518 - v1778);
										let v1804 = (v517 - v1779);
										let v1805 = (1f / v1801);
										let v1806 = (v1805 * ((v1804 * v1798) - (v1803 * v1799)));
										let v1807 = (v1805 * ((v1802 * v1799) - (v1804 * v1797)));
										let v1808 = (v1805 * ((v1803 * v1797) - (v1802 * v1798)));
										let v1809 = v26 * 2u + v1729 * 31u;
										let v1810 = wide_from_float(min(max((v1797 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v1811 = u32(atomicAdd(&impulse_sums_[v1809 * 2u], u32(v1810.x)));
										let v1812 = (u32((v1811 > (v1810.x ^ 4294967295u))) + vec2u(v1810.y >> 0u, 0u).x);
										if (v1812 != 0u) {
											atomicAdd(&impulse_sums_[v1809 * 2u + 1u], u32(v1812));
										}
										let v1813 = wide_from_float(min(max((v1798 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v1814 = u32(atomicAdd(&impulse_sums_[v1809 * 2u + 2u], u32(v1813.x)));
										let v1815 = (u32((v1814 > (v1813.x ^ 4294967295u))) + vec2u(v1813.y >> 0u, 0u).x);
										if (v1815 != 0u) {
											atomicAdd(&impulse_sums_[v1809 * 2u + 3u], u32(v1815));
										}
										let v1816 = wide_from_float(min(max((v1799 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v1817 = u32(atomicAdd(&impulse_sums_[v1809 * 2u + 4u], u32(v1816.x)));
										let v1818 = (u32((v1817 > (v1816.x ^ 4294967295u))) + vec2u(v1816.y >> 0u, 0u).x);
										if (v1818 != 0u) {
											atomicAdd(&impulse_sums_[v1809 * 2u + 5u], u32(v1818));
										}
										let v1819 = wide_from_float(min(max((v1806 * 16777216f), (-1e+15f)), 1e+15f));
										let v1820 = u32(atomicAdd(&impulse_sums_[v1809 * 2u + 6u], u32(v1819.x)));
										let v1821 = (u32((v1820 > (v1819.x ^ 4294967295u))) + vec2u(v1819.y >> 0u, 0u).x);
										if (v1821 != 0u) {
											atomicAdd(&impulse_sums_[v1809 * 2u + 7u], u32(v1821));
										}
										let v1822 = wide_from_float(min(max((v1807 * 16777216f), (-1e+15f)), 1e+15f));
										let v1823 = u32(atomicAdd(&impulse_sums_[v1809 * 2u + 8u], u32(v1822.x)));
										let v1824 = (u32((v1823 > (v1822.x ^ 4294967295u))) + vec2u(v1822.y >> 0u, 0u).x);
										if (v1824 != 0u) {
											atomicAdd(&impulse_sums_[v1809 * 2u + 9u], u32(v1824));
										}
										let v1825 = wide_from_float(min(max((v1808 * 16777216f), (-1e+15f)), 1e+15f));
										let v1826 = u32(atomicAdd(&impulse_sums_[v1809 * 2u + 10u], u32(v1825.x)));
										let v1827 = (u32((v1826 > (v1825.x ^ 4294967295u))) + vec2u(v1825.y >> 0u, 0u).x);
										if (v1827 != 0u) {
											atomicAdd(&impulse_sums_[v1809 * 2u + 11u], u32(v1827));
										}
									}
								}
								v1767 = v1796;
								v1768 = v1795;
								v1769 = v1794;
							}
							v1694 = v1767;
							v1695 = v1768;
							v1696 = v1769;
						}
						v1690 = v1696;
						v1691 = v1695;
						v1692 = v1694;
					}
					point_[v187] = vec4u(bitcast<u32>(v519), bitcast<u32>(v518), bitcast<u32>(v517), v188.w);
					motion_[v192] = vec4u(bitcast<u32>(v1690), bitcast<u32>(v1691), bitcast<u32>(v1692), v193.w);
					var v1828 = v160;
					var v1829 = v159;
					var v1830 = v158;
					var v1831 = v157;
					var v1832 = v156;
					var v1833 = v155;
					var v1834 = v154;
					var v1835 = v153;
					var v1836 = v152;
					var v1837 = v151;
					var v1838 = v150;
					var v1839 = v149;
					if v109 {
						let v1840 = state_[v7];
						var v1841 = v160;
						var v1842 = v159;
						var v1843 = v158;
						var v1844 = v157;
						var v1845 = v156;
						var v1846 = v155;
						var v1847 = v154;
						var v1848 = v153;
						var v1849 = v152;
						var v1850 = v151;
						var v1851 = v150;
						var v1852 = v149;
						if (v163 < v1840.x) {
							var v1853 = f32();
							var v1854 = f32();
							var v1855 = f32();
							var v1856 = f32();
							var v1857 = f32();
							var v1858 = f32();
							var v1859 = f32();
							var v1860 = f32();
							var v1861 = f32();
							var v1862 = f32();
							var v1863 = f32();
							var v1864 = f32();
							var v1865 = true;
							if (v193.w <= 3221225471u) {
								var v1866 = v134;
								var v1867 = v135;
								if v13 {
									v1866 = 3.2f;
									v1867 = (materials_[v197 + 4u].x == 0u);
								}
								let v1868 = (!v1867);
								let v1869 = point_[v187];
								let v1870 = bitcast<f32>(v1869.x);
								let v1871 = bitcast<f32>(v1869.y);
								let v1872 = bitcast<f32>(v1869.z);
								let v1873 = (v22 * v1866);
								let v1874 = (v1873 * v1873);
								let v1875 = max(max((v86 - v1870), ((v1870 - v89) + 0f)), 0f);
								let v1876 = max(max((v87 - v1871), ((v1871 - v90) + 0f)), 0f);
								let v1877 = max(max((v88 - v1872), ((v1872 - v91) + 0f)), 0f);
								let v1878 = (((v1875 * v1875) + (v1876 * v1876)) + (v1877 * v1877));
								let v1879 = (!(v1878 >= v1874));
								let v1880 = sqrt(v1878);
								let v1881 = select(0f, v22, v1867);
								let v1882 = select(0f, (0.23f / v1881), (v1881 > 0f));
								let v1883 = (!(v1882 == 0f));
								let v1884 = (v1881 * 2f);
								let v1885 = (v1882 > 0f);
								var v1886 = v149;
								var v1887 = v150;
								var v1888 = v151;
								var v1889 = v152;
								var v1890 = v153;
								var v1891 = v154;
								var v1892 = v155;
								var v1893 = v156;
								var v1894 = v157;
								var v1895 = v158;
								var v1896 = v159;
								var v1897 = v160;
								var v1898 = 0u;
								var v1899 = 3e+38f;
								var v1900 = 0u;
								var v1901 = v1873;
								var v1902 = 0u;
								var v1903 = f32();
								var v1904 = u32();
								var v1905 = f32();
								var v1906 = f32();
								var v1907 = f32();
								var v1908 = f32();
								var v1909 = f32();
								var v1910 = f32();
								var v1911 = f32();
								var v1912 = f32();
								var v1913 = f32();
								var v1914 = f32();
								var v1915 = f32();
								var v1916 = f32();
								var v1917 = f32();
								var v1918 = f32();
								loop {
									let v1919 = v1886;
									let v1920 = v1887;
									let v1921 = v1888;
									let v1922 = v1889;
									let v1923 = v1890;
									let v1924 = v1891;
									let v1925 = v1892;
									let v1926 = v1893;
									let v1927 = v1894;
									let v1928 = v1895;
									let v1929 = v1896;
									let v1930 = v1897;
									let v1931 = v1898;
									let v1932 = v1899;
									let v1933 = v1900;
									let v1934 = v1901;
									let v1935 = v1902;
									var v1936 = v1932;
									var v1937 = v1933;
									var v1938 = v1934;
									var v1939 = 0u;
									var v1940 = 3e+38f;
									if v85 {
										var v1941 = v1880;
										var v1942 = 0u;
										var v1943 = v1934;
										var v1944 = v1933;
										var v1945 = v1932;
										if v1879 {
											let v1946 = collider_bvh_[v92];
											let v1947 = collider_bvh_[v92 + 1u];
											let v1948 = max(max((bitcast<f32>(v1946.x) - v1870), ((v1870 - bitcast<f32>(v1947.x)) + 0f)), 0f);
											let v1949 = max(max((bitcast<f32>(v1946.y) - v1871), ((v1871 - bitcast<f32>(v1947.y)) + 0f)), 0f);
											let v1950 = max(max((bitcast<f32>(v1946.z) - v1872), ((v1872 - bitcast<f32>(v1947.z)) + 0f)), 0f);
											let v1951 = (v1935 == 0u);
											var v1952 = v1932;
											var v1953 = v1933;
											var v1954 = v1934;
											var v1955 = 0u;
											var v1956 = (((v1948 * v1948) + (v1949 * v1949)) + (v1950 * v1950));
											var v1957 = (v1947.w | (v1946.w << 3u));
											var v1958 = 3e+38f;
											var v1959 = 0u;
											var v1960 = f32();
											var v1961 = u32();
											var v1962 = f32();
											var v1963 = u32();
											var v1964 = f32();
											loop {
												let v1965 = v1952;
												let v1966 = v1953;
												let v1967 = v1954;
												let v1968 = v1955;
												let v1969 = v1956;
												let v1970 = v1957;
												let v1971 = v1958;
												let v1972 = v1959;
												let v1973 = (v1969 < v1874);
												let v1974 = (v1970 & 7u);
												var v1975 = v1969;
												var v1976 = v1970;
												var v1977 = v1971;
												var v1978 = v1972;
												var v1979 = v1973;
												var v1980 = v1974;
												if (v1973 & (v1974 == 0u)) {
													var v1981 = v1972;
													var v1982 = v1971;
													var v1983 = v1970;
													var v1984 = f32();
													var v1985 = u32();
													var v1986 = bool();
													var v1987 = u32();
													var v1988 = u32();
													var v1989 = f32();
													loop {
														let v1990 = v1981;
														let v1991 = v1982;
														let v1992 = v1983;
														let v1993 = v92 + (v1992 >> 3u) * 2u;
														let v1994 = collider_bvh_[v1993];
														let v1995 = collider_bvh_[v1993 + 1u];
														let v1996 = (v1995.w | (v1994.w << 3u));
														let v1997 = max(max((bitcast<f32>(v1994.x) - v1870), ((v1870 - bitcast<f32>(v1995.x)) + 0f)), 0f);
														let v1998 = max(max((bitcast<f32>(v1994.y) - v1871), ((v1871 - bitcast<f32>(v1995.y)) + 0f)), 0f);
														let v1999 = max(max((bitcast<f32>(v1994.z) - v1872), ((v1872 - bitcast<f32>(v1995.z)) + 0f)), 0f);
														let v2000 = (((v1997 * v1997) + (v1998 * v1998)) + (v1999 * v1999));
														let v2001 = collider_bvh_[v1993 + 2u];
														let v2002 = collider_bvh_[v1993 + 3u];
														let v2003 = (v2002.w | (v2001.w << 3u));
														let v2004 = max(max((bitcast<f32>(v2001.x) - v1870), ((v1870 - bitcast<f32>(v2002.x)) + 0f)), 0f);
														let v2005 = max(max((bitcast<f32>(v2001.y) - v1871), ((v1871 - bitcast<f32>(v2002.y)) + 0f)), 0f);
														let v2006 = max(max((bitcast<f32>(v2001.z) - v1872), ((v1872 - bitcast<f32>(v2002.z)) + 0f)), 0f);
														let v2007 = (((v2004 * v2004) + (v2005 * v2005)) + (v2006 * v2006));
														let v2008 = (v2000 <= v2007);
														let v2009 = select(v2000, v2007, v2008);
														let v2010 = select(v2003, v1996, v2008);
														let v2011 = select(v2007, v2000, v2008);
														var v2012 = f32();
														var v2013 = true;
														if (!(v2009 < v1874)) {
															v2012 = min(v2009, v1991);
															v2013 = false;
														}
														var v2014 = v2012;
														var v2015 = v1990;
														if v2013 {
															stack[v1990 * 2u] = select(v1996, v2003, v2008);
															stack[v1990 * 2u + 1u] = bitcast<u32>(v2009);
															v2014 = v1991;
															v2015 = (v1990 + 1u);
														}
														let v2016 = (v2011 < v1874);
														let v2017 = (v2010 & 7u);
														if (!(v2016 & (v2017 == 0u))) {
															v1984 = v2014;
															v1985 = v2015;
															v1986 = v2016;
															v1987 = v2017;
															v1988 = v2010;
															v1989 = v2011;
															break;
														}
														else {
															v1981 = v2015;
															v1982 = v2014;
															v1983 = v2010;
															continue;
														}
													}
													v1975 = v1989;
													v1976 = v1988;
													v1977 = v1984;
													v1978 = v1985;
													v1979 = v1986;
													v1980 = v1987;
												}
												var v2018 = f32();
												var v2019 = true;
												if (!v1979) {
													v2018 = min(v1975, v1977);
													v2019 = false;
												}
												var v2020 = v1965;
												var v2021 = v1966;
												var v2022 = v1967;
												var v2023 = v1968;
												var v2024 = v2018;
												if v2019 {
													var v2025 = v1968;
													var v2026 = v1967;
													var v2027 = v1966;
													var v2028 = v1965;
													if (v1980 != 0u) {
														let v2029 = (v1976 >> 3u);
														var v2030 = 0u;
														var v2031 = v1968;
														var v2032 = v1967;
														var v2033 = v1966;
														var v2034 = v1965;
														var v2035 = f32();
														var v2036 = u32();
														var v2037 = f32();
														var v2038 = u32();
														loop {
															let v2039 = v2030;
															let v2040 = v2031;
															let v2041 = v2032;
															let v2042 = v2033;
															let v2043 = v2034;
															let v2044 = (v2039 + v2029);
															let v2045 = v21 + v2044 * 25u;
															let v2046 = colliders_[v2045 + 2u];
															var v2047 = f32();
															var v2048 = u32();
															var v2049 = f32();
															var v2050 = true;
															if (v2046.x != 5u) {
																var v2051 = v2041;
																var v2052 = v2042;
																var v2053 = v2043;
																if v1951 {
																	let v2054 = colliders_[v2045 + 19u];
																	let v2055 = colliders_[v2045 + 20u];
																	let v2056 = (v1870 - bitcast<f32>(v2054.w));
																	let v2057 = (v1871 - bitcast<f32>(v2055.x));
																	let v2058 = (v1872 - bitcast<f32>(v2055.y));
																	let v2059 = colliders_[v2045 + 17u];
																	let v2060 = bitcast<f32>(v2059.z);
																	let v2061 = bitcast<f32>(v2059.w);
																	let v2062 = colliders_[v2045 + 18u];
																	let v2063 = bitcast<f32>(v2062.x);
																	let v2064 = (((v2056 * v2060) + (v2057 * v2061)) + (v2058 * v2063));
																	let v2065 = bitcast<f32>(v2062.y);
																	let v2066 = bitcast<f32>(v2062.z);
																	let v2067 = bitcast<f32>(v2062.w);
																	let v2068 = (((v2056 * v2065) + (v2057 * v2066)) + (v2058 * v2067));
																	let v2069 = bitcast<f32>(v2054.x);
																	let v2070 = bitcast<f32>(v2054.y);
																	let v2071 = bitcast<f32>(v2054.z);
																	let v2072 = (((v2056 * v2069) + (v2057 * v2070)) + (v2058 * v2071));
																	let v2073 = colliders_[v2045 + 2u];
																	let v2074 = bitcast<f32>(v2073.y);
																	let v2075 = bitcast<f32>(v2073.z);
																	let v2076 = bitcast<f32>(v2073.w);
																	var v2077 = f32();
																	var v2078 = f32();
																	var v2079 = f32();
																	var v2080 = f32();
																	var v2081 = false;
																	var v2082 = true;
																	if (i32(v2046.x) >= i32(2u)) {
																		var v2083 = f32();
																		var v2084 = f32();
																		var v2085 = f32();
																		var v2086 = f32();
																		var v2087 = false;
																		var v2088 = true;
																		if (i32(v2046.x) >= i32(3u)) {
																			var v2089 = f32();
																			var v2090 = f32();
																			var v2091 = f32();
																			var v2092 = f32();
																			var v2093 = true;
																			if (v2046.x == 3u) {
																				let v2094 = (v2068 - min(max(v2068, (v2074 - v2075)), (v2075 - v2074)));
																				let v2095 = sqrt(((v2072 * v2072) + ((v2064 * v2064) + (v2094 * v2094))));
																				let v2096 = (v2095 > 1e-12f);
																				let v2097 = (1f / v2095);
																				v2089 = select(0f, (v2072 * v2097), v2096);
																				v2090 = select(1f, (v2094 * v2097), v2096);
																				v2091 = select(0f, (v2064 * v2097), v2096);
																				v2092 = (v2095 - v2074);
																				v2093 = false;
																			}
																			v2083 = v2089;
																			v2084 = v2090;
																			v2085 = v2091;
																			v2086 = v2092;
																			v2087 = v2093;
																			v2088 = false;
																		}
																		var v2098 = v2083;
																		var v2099 = v2084;
																		var v2100 = v2085;
																		var v2101 = v2086;
																		if v2088 {
																			let v2102 = sqrt(((v2064 * v2064) + (v2072 * v2072)));
																			var v2103 = 1f;
																			var v2104 = 0f;
																			if (v2102 > 1e-12f) {
																				v2103 = (v2064 / v2102);
																				v2104 = (v2072 / v2102);
																			}
																			let v2105 = select(1f, (-1f), (v2068 < 0f));
																			let v2106 = (abs(v2102) - v2074);
																			let v2107 = (abs(v2068) - v2075);
																			let v2108 = max(v2106, 0f);
																			let v2109 = max(v2107, 0f);
																			let v2110 = sqrt(((v2109 * v2109) + (v2108 * v2108)));
																			var v2111 = f32();
																			var v2112 = f32();
																			var v2113 = f32();
																			var v2114 = true;
																			if (!(v2110 > 1e-12f)) {
																				var v2115 = v2105;
																				var v2116 = 0f;
																				var v2117 = v2107;
																				if ((!(v2107 >= (-1e+30f))) | (!(v2107 >= v2106))) {
																					let v2118 = (!(v2106 >= (-1e+30f)));
																					v2115 = 0f;
																					v2116 = select(1f, 0f, v2118);
																					v2117 = select(v2106, (-1e+30f), v2118);
																				}
																				v2111 = v2115;
																				v2112 = v2116;
																				v2113 = v2117;
																				v2114 = false;
																			}
																			var v2119 = v2113;
																			var v2120 = v2112;
																			var v2121 = v2111;
																			if v2114 {
																				let v2122 = (1f / v2110);
																				v2119 = v2110;
																				v2120 = (v2108 * v2122);
																				v2121 = ((v2105 * v2109) * v2122);
																			}
																			v2098 = ((v2104 * v2120) + 0f);
																			v2099 = ((v2120 * 0f) + v2121);
																			v2100 = ((v2103 * v2120) + 0f);
																			v2101 = v2119;
																		}
																		v2077 = v2098;
																		v2078 = v2099;
																		v2079 = v2100;
																		v2080 = v2101;
																		v2081 = v2087;
																		v2082 = false;
																	}
																	var v2123 = v2077;
																	var v2124 = v2078;
																	var v2125 = v2079;
																	var v2126 = v2080;
																	var v2127 = false;
																	var v2128 = v2081;
																	if v2082 {
																		var v2129 = f32();
																		var v2130 = f32();
																		var v2131 = f32();
																		var v2132 = f32();
																		var v2133 = true;
																		if (i32(v2046.x) >= i32(1u)) {
																			let v2134 = select(1f, (-1f), (v2064 < 0f));
																			let v2135 = select(1f, (-1f), (v2068 < 0f));
																			let v2136 = select(1f, (-1f), (v2072 < 0f));
																			let v2137 = (abs(v2064) - v2074);
																			let v2138 = (abs(v2068) - v2075);
																			let v2139 = (abs(v2072) - v2076);
																			let v2140 = max(v2137, 0f);
																			let v2141 = max(v2138, 0f);
																			let v2142 = max(v2139, 0f);
																			let v2143 = sqrt((((v2140 * v2140) + (v2141 * v2141)) + (v2142 * v2142)));
																			var v2144 = f32();
																			var v2145 = f32();
																			var v2146 = f32();
																			var v2147 = f32();
																			var v2148 = true;
																			if (!(v2143 > 1e-12f)) {
																				var v2149 = 0f;
																				var v2150 = v2135;
																				var v2151 = 0f;
																				var v2152 = v2138;
																				if select((!(v2138 >= v2139)), true, (!(v2138 >= v2137))) {
																					let v2153 = (!(v2137 >= v2139));
																					v2149 = select(0f, v2136, v2153);
																					v2150 = 0f;
																					v2151 = select(v2134, 0f, v2153);
																					v2152 = select(v2137, v2139, v2153);
																				}
																				v2144 = v2149;
																				v2145 = v2150;
																				v2146 = v2151;
																				v2147 = v2152;
																				v2148 = false;
																			}
																			var v2154 = v2144;
																			var v2155 = v2145;
																			var v2156 = v2146;
																			var v2157 = v2147;
																			if v2148 {
																				let v2158 = (1f / v2143);
																				v2154 = ((v2136 * v2142) * v2158);
																				v2155 = ((v2135 * v2141) * v2158);
																				v2156 = ((v2134 * v2140) * v2158);
																				v2157 = v2143;
																			}
																			v2129 = v2154;
																			v2130 = v2155;
																			v2131 = v2156;
																			v2132 = v2157;
																			v2133 = false;
																		}
																		var v2159 = false;
																		var v2160 = v2081;
																		if v2133 {
																			v2159 = true;
																			v2160 = (v2046.x != 0u);
																		}
																		v2123 = v2129;
																		v2124 = v2130;
																		v2125 = v2131;
																		v2126 = v2132;
																		v2127 = v2159;
																		v2128 = v2160;
																	}
																	var v2161 = v2123;
																	var v2162 = v2124;
																	var v2163 = v2125;
																	var v2164 = v2126;
																	var v2165 = v2127;
																	if v2128 {
																		v2161 = v2076;
																		v2162 = v2075;
																		v2163 = v2074;
																		v2164 = (((v2064 * v2074) + (v2068 * v2075)) + (v2072 * v2076));
																		v2165 = false;
																	}
																	var v2166 = v2164;
																	var v2167 = v2163;
																	var v2168 = v2162;
																	var v2169 = v2161;
																	if v2165 {
																		let v2170 = sqrt((((v2064 * v2064) + (v2068 * v2068)) + (v2072 * v2072)));
																		let v2171 = (v2170 > 1e-12f);
																		let v2172 = (1f / v2170);
																		v2166 = (v2170 - v2074);
																		v2167 = select(0f, (v2064 * v2172), v2171);
																		v2168 = select(1f, (v2068 * v2172), v2171);
																		v2169 = select(0f, (v2072 * v2172), v2171);
																	}
																	var v2173 = v2042;
																	if (v2166 < v1873) {
																		var v2174 = 0f;
																		var v2175 = 0f;
																		var v2176 = 0f;
																		if v1867 {
																			let v2177 = inverseSqrt(max(v2166, 1e-09f));
																			let v2178 = inverseSqrt(max((v2074 + v2166), 1e-09f));
																			var v2179 = false;
																			var v2180 = true;
																			if (i32(v2046.x) >= i32(4u)) {
																				v2179 = (v2046.x != 4u);
																				v2180 = false;
																			}
																			var v2181 = false;
																			var v2182 = v2179;
																			if v2180 {
																				v2181 = true;
																				v2182 = (v2046.x != 1u);
																			}
																			var v2183 = 0f;
																			var v2184 = 0f;
																			var v2185 = 0f;
																			var v2186 = v2181;
																			if v2182 {
																				let v2187 = (v2168 * 0f);
																				let v2188 = (v2187 - v2169);
																				let v2189 = ((v2169 * 0f) - (v2167 * 0f));
																				let v2190 = (v2167 - v2187);
																				let v2191 = inverseSqrt((((v2190 * v2190) + ((v2188 * v2188) + (v2189 * v2189))) + 1e-30f));
																				let v2192 = (v2188 * v2191);
																				let v2193 = (v2189 * v2191);
																				let v2194 = (v2190 * v2191);
																				var v2195 = f32();
																				var v2196 = f32();
																				var v2197 = f32();
																				var v2198 = true;
																				if (!((v2046.x != 0u) & (v2168 == 0f))) {
																					var v2199 = f32();
																					var v2200 = f32();
																					var v2201 = f32();
																					var v2202 = true;
																					if (v2046.x != 2u) {
																						v2199 = (v2169 * v2178);
																						v2200 = (v2168 * v2178);
																						v2201 = (v2167 * v2178);
																						v2202 = false;
																					}
																					var v2203 = v2199;
																					var v2204 = v2200;
																					var v2205 = v2201;
																					if v2202 {
																						v2203 = (v2177 * ((v2167 * v2193) - (v2168 * v2192)));
																						v2204 = (v2177 * ((v2169 * v2192) - (v2167 * v2194)));
																						v2205 = (v2177 * ((v2168 * v2194) - (v2169 * v2193)));
																					}
																					v2195 = v2203;
																					v2196 = v2204;
																					v2197 = v2205;
																					v2198 = false;
																				}
																				var v2206 = v2195;
																				var v2207 = v2196;
																				var v2208 = v2197;
																				if v2198 {
																					v2206 = (v2178 * v2194);
																					v2207 = (v2178 * v2193);
																					v2208 = (v2178 * v2192);
																				}
																				v2183 = v2206;
																				v2184 = v2207;
																				v2185 = v2208;
																				v2186 = false;
																			}
																			var v2209 = v2183;
																			var v2210 = v2184;
																			var v2211 = v2185;
																			if v2186 {
																				let v2212 = select(0f, 1f, (v2167 == 0f));
																				let v2213 = select(0f, 1f, (v2168 == 0f));
																				let v2214 = select(0f, 1f, (v2169 == 0f));
																				let v2215 = ((v2212 + v2213) + v2214);
																				var v2216 = f32();
																				var v2217 = f32();
																				var v2218 = f32();
																				var v2219 = true;
																				if (!(v2215 == 0f)) {
																					var v2220 = 0f;
																					var v2221 = 0f;
																					var v2222 = 0f;
																					if (v2215 == 1f) {
																						v2220 = (((v2167 * v2213) - (v2168 * v2212)) * v2177);
																						v2221 = (((v2169 * v2212) - (v2167 * v2214)) * v2177);
																						v2222 = (((v2168 * v2214) - (v2169 * v2213)) * v2177);
																					}
																					v2216 = v2220;
																					v2217 = v2221;
																					v2218 = v2222;
																					v2219 = false;
																				}
																				var v2223 = v2216;
																				var v2224 = v2217;
																				var v2225 = v2218;
																				if v2219 {
																					v2223 = (v2169 * v2177);
																					v2224 = (v2168 * v2177);
																					v2225 = (v2167 * v2177);
																				}
																				v2209 = v2223;
																				v2210 = v2224;
																				v2211 = v2225;
																			}
																			v2174 = v2209;
																			v2175 = v2210;
																			v2176 = v2211;
																		}
																		var v2226 = v2166;
																		var v2227 = true;
																		if v1867 {
																			let v2228 = colliders_[v2045 + 23u];
																			var v2229 = f32();
																			var v2230 = false;
																			if (!(bitcast<f32>(v2228.y) > 0f)) {
																				let v2231 = colliders_[v2045 + 24u];
																				let v2232 = (v110 * bitcast<f32>(v2231.y));
																				let v2233 = (v110 * bitcast<f32>(v2231.z));
																				let v2234 = (v110 * bitcast<f32>(v2231.w));
																				v2229 = (v2166 + (v28 * min(((((v2234 + (v2232 + v2233)) * 0.7853982f) / (((v2232 * v2234) + ((v2232 * v2233) + (v2233 * v2234))) + 1e-20f)) * 0.03f), 0.1f)));
																				v2230 = true;
																			}
																			v2226 = v2229;
																			v2227 = v2230;
																		}
																		var v2235 = v2042;
																		if v2227 {
																			let v2236 = (((v2060 * v2167) + (v2065 * v2168)) + (v2069 * v2169));
																			let v2237 = (((v2061 * v2167) + (v2066 * v2168)) + (v2070 * v2169));
																			let v2238 = (((v2063 * v2167) + (v2067 * v2168)) + (v2071 * v2169));
																			let v2239 = (((v2060 * v2176) + (v2065 * v2175)) + (v2069 * v2174));
																			let v2240 = (((v2061 * v2176) + (v2066 * v2175)) + (v2070 * v2174));
																			let v2241 = (((v2063 * v2176) + (v2067 * v2175)) + (v2071 * v2174));
																			var v2242 = 0u;
																			var v2243 = true;
																			if (v2042 != 0u) {
																				let v2244 = (((v2241 * v2241) + ((v2239 * v2239) + (v2240 * v2240))) == 0f);
																				let v2245 = (!v2244);
																				let v2246 = (v2236 * v2226);
																				let v2247 = (v2237 * v2226);
																				let v2248 = (v2238 * v2226);
																				var v2249 = 0u;
																				var v2250 = bool();
																				var v2251 = u32();
																				loop {
																					let v2252 = v2249;
																					let v2253 = v2252 * 2u;
																					let v2254 = stack[v2253 * 4u + 67u];
																					let v2255 = bitcast<f32>(v2254);
																					var v2256 = u32();
																					var v2257 = true;
																					var v2258 = v2252;
																					var v2259 = true;
																					if (v2255 <= v2226) {
																						let v2260 = stack[v2253 * 4u + 64u];
																						let v2261 = bitcast<f32>(v2260);
																						let v2262 = stack[v2253 * 4u + 65u];
																						let v2263 = bitcast<f32>(v2262);
																						let v2264 = stack[v2253 * 4u + 66u];
																						let v2265 = bitcast<f32>(v2264);
																						var v2266 = true;
																						var v2267 = false;
																						var v2268 = true;
																						if v1867 {
																							var v2269 = false;
																							var v2270 = false;
																							if (!((((v2236 * v2261) + (v2237 * v2263)) + (v2238 * v2265)) > 0.48f)) {
																								v2269 = v2244;
																								v2270 = v2245;
																							}
																							v2266 = false;
																							v2267 = v2269;
																							v2268 = v2270;
																						}
																						var v2271 = v2266;
																						var v2272 = v2267;
																						if v2268 {
																							v2271 = false;
																							v2272 = (!((v2255 - ((v2248 * v2265) + ((v2246 * v2261) + (v2247 * v2263)))) <= (abs(v2255) * 0.3f)));
																						}
																						var v2273 = u32();
																						var v2274 = v2271;
																						var v2275 = true;
																						if v2272 {
																							let v2276 = (v2252 + 1u);
																							v2273 = v2276;
																							v2274 = true;
																							v2275 = (v2276 == v2042);
																						}
																						v2256 = v2273;
																						v2257 = v2274;
																						v2258 = v2042;
																						v2259 = v2275;
																					}
																					if v2259 {
																						v2250 = v2257;
																						v2251 = v2258;
																						break;
																					}
																					else {
																						v2249 = v2256;
																						continue;
																					}
																				}
																				v2242 = v2251;
																				v2243 = v2250;
																			}
																			var v2277 = v2042;
																			if v2243 {
																				var v2278 = v2242;
																				var v2279 = v2044;
																				var v2280 = v2241;
																				var v2281 = v2240;
																				var v2282 = v2239;
																				var v2283 = v2226;
																				var v2284 = v2238;
																				var v2285 = v2237;
																				var v2286 = v2236;
																				if (v2242 < v2042) {
																					let v2287 = (abs(v2226) * 0.3f);
																					var v2288 = v2242;
																					var v2289 = v2242;
																					var v2290 = v2044;
																					var v2291 = v2241;
																					var v2292 = v2240;
																					var v2293 = v2239;
																					var v2294 = v2226;
																					var v2295 = v2238;
																					var v2296 = v2237;
																					var v2297 = v2236;
																					var v2298 = f32();
																					var v2299 = f32();
																					var v2300 = f32();
																					var v2301 = f32();
																					var v2302 = f32();
																					var v2303 = f32();
																					var v2304 = f32();
																					var v2305 = u32();
																					var v2306 = u32();
																					loop {
																						let v2307 = v2288;
																						let v2308 = v2289;
																						let v2309 = v2290;
																						let v2310 = v2291;
																						let v2311 = v2292;
																						let v2312 = v2293;
																						let v2313 = v2294;
																						let v2314 = v2295;
																						let v2315 = v2296;
																						let v2316 = v2297;
																						let v2317 = v2307 * 2u;
																						let v2318 = stack[v2317 * 4u + 64u];
																						let v2319 = bitcast<f32>(v2318);
																						let v2320 = stack[v2317 * 4u + 65u];
																						let v2321 = bitcast<f32>(v2320);
																						let v2322 = stack[v2317 * 4u + 66u];
																						let v2323 = bitcast<f32>(v2322);
																						let v2324 = stack[v2317 * 4u + 67u];
																						let v2325 = bitcast<f32>(v2324);
																						let v2326 = stack[v2317 * 4u + 68u];
																						let v2327 = bitcast<f32>(v2326);
																						let v2328 = stack[v2317 * 4u + 69u];
																						let v2329 = bitcast<f32>(v2328);
																						let v2330 = stack[v2317 * 4u + 70u];
																						let v2331 = bitcast<f32>(v2330);
																						let v2332 = stack[v2317 * 4u + 71u];
																						var v2333 = false;
																						var v2334 = true;
																						if v1867 {
																							var v2335 = false;
																							var v2336 = false;
																							if (!((((v2236 * v2319) + (v2237 * v2321)) + (v2238 * v2323)) > 0.48f)) {
																								let v2337 = ((((v2327 * v2327) + (v2329 * v2329)) + (v2331 * v2331)) == 0f);
																								v2335 = v2337;
																								v2336 = (!v2337);
																							}
																							v2333 = v2335;
																							v2334 = v2336;
																						}
																						var v2338 = v2333;
																						if v2334 {
																							v2338 = (!((v2226 - ((v2238 * (v2323 * v2325)) + ((v2236 * (v2319 * v2325)) + (v2237 * (v2321 * v2325))))) <= v2287));
																						}
																						var v2339 = v2316;
																						var v2340 = v2315;
																						var v2341 = v2314;
																						var v2342 = v2313;
																						var v2343 = v2312;
																						var v2344 = v2311;
																						var v2345 = v2310;
																						var v2346 = v2309;
																						var v2347 = v2308;
																						if v2338 {
																							let v2348 = v2308 * 2u;
																							stack[v2348 * 4u + 64u] = bitcast<u32>(v2316);
																							stack[v2348 * 4u + 65u] = bitcast<u32>(v2315);
																							stack[v2348 * 4u + 66u] = bitcast<u32>(v2314);
																							stack[v2348 * 4u + 67u] = bitcast<u32>(v2313);
																							stack[v2348 * 4u + 68u] = bitcast<u32>(v2312);
																							stack[v2348 * 4u + 69u] = bitcast<u32>(v2311);
																							stack[v2348 * 4u + 70u] = bitcast<u32>(v2310);
																							stack[v2348 * 4u + 71u] = v2309;
																							v2339 = v2319;
																							v2340 = v2321;
																							v2341 = v2323;
																							v2342 = v2325;
																							v2343 = v2327;
																							v2344 = v2329;
																							v2345 = v2331;
																							v2346 = v2332;
																							v2347 = (v2308 + 1u);
																						}
																						let v2349 = (v2307 + 1u);
																						if (v2349 == v2042) {
																							v2298 = v2339;
																							v2299 = v2340;
																							v2300 = v2341;
																							v2301 = v2342;
																							v2302 = v2343;
																							v2303 = v2344;
																							v2304 = v2345;
																							v2305 = v2346;
																							v2306 = v2347;
																							break;
																						}
																						else {
																							v2288 = v2349;
																							v2289 = v2347;
																							v2290 = v2346;
																							v2291 = v2345;
																							v2292 = v2344;
																							v2293 = v2343;
																							v2294 = v2342;
																							v2295 = v2341;
																							v2296 = v2340;
																							v2297 = v2339;
																							continue;
																						}
																					}
																					v2278 = v2306;
																					v2279 = v2305;
																					v2280 = v2304;
																					v2281 = v2303;
																					v2282 = v2302;
																					v2283 = v2301;
																					v2284 = v2300;
																					v2285 = v2299;
																					v2286 = v2298;
																				}
																				var v2350 = v2278;
																				if (v2278 < 4u) {
																					let v2351 = v2278 * 2u;
																					stack[v2351 * 4u + 64u] = bitcast<u32>(v2286);
																					stack[v2351 * 4u + 65u] = bitcast<u32>(v2285);
																					stack[v2351 * 4u + 66u] = bitcast<u32>(v2284);
																					stack[v2351 * 4u + 67u] = bitcast<u32>(v2283);
																					stack[v2351 * 4u + 68u] = bitcast<u32>(v2282);
																					stack[v2351 * 4u + 69u] = bitcast<u32>(v2281);
																					stack[v2351 * 4u + 70u] = bitcast<u32>(v2280);
																					stack[v2351 * 4u + 71u] = v2279;
																					v2350 = (v2278 + 1u);
																				}
																				v2277 = v2350;
																			}
																			v2235 = v2277;
																		}
																		v2173 = v2235;
																	}
																	let v2352 = colliders_[v2045 + 20u];
																	let v2353 = colliders_[v2045 + 21u];
																	let v2354 = bitcast<f32>(v2353.y);
																	let v2355 = bitcast<f32>(v2353.z);
																	let v2356 = bitcast<f32>(v2353.w);
																	let v2357 = colliders_[v2045 + 19u];
																	let v2358 = (v1870 - bitcast<f32>(v2357.w));
																	let v2359 = (v1871 - bitcast<f32>(v2352.x));
																	let v2360 = (v1872 - bitcast<f32>(v2352.y));
																	let v2361 = (bitcast<f32>(v2352.z) + ((v2355 * v2360) - (v2356 * v2359)));
																	let v2362 = (bitcast<f32>(v2352.w) + ((v2356 * v2358) - (v2354 * v2360)));
																	let v2363 = (bitcast<f32>(v2353.x) + ((v2354 * v2359) - (v2355 * v2358)));
																	let v2364 = (sqrt(((v2363 * v2363) + ((v2361 * v2361) + (v2362 * v2362)))) * 2f);
																	let v2365 = colliders_[v2045 + 22u];
																	let v2366 = (v2166 - (v27 * v2364));
																	v2051 = min(v2041, v2366);
																	v2052 = v2173;
																	v2053 = min(v2043, (v2366 - select(3e+38f, (v30 * v2364), (v2365.w == 4294967295u))));
																}
																v2047 = v2051;
																v2048 = v2052;
																v2049 = v2053;
																v2050 = false;
															}
															var v2367 = v2049;
															var v2368 = v2048;
															var v2369 = v2047;
															var v2370 = v2040;
															if v2050 {
																let v2371 = (v2040 + 1u);
																let v2372 = (v2040 - v1935);
																if (v2372 < 8u) {
																	local0[v2372] = v2044;
																}
																v2367 = v2043;
																v2368 = v2042;
																v2369 = v2041;
																v2370 = v2371;
															}
															let v2373 = (v2039 + 1u);
															if (v2373 == v1980) {
																v2035 = v2367;
																v2036 = v2368;
																v2037 = v2369;
																v2038 = v2370;
																break;
															}
															else {
																v2030 = v2373;
																v2031 = v2370;
																v2032 = v2369;
																v2033 = v2368;
																v2034 = v2367;
																continue;
															}
														}
														v2025 = v2038;
														v2026 = v2037;
														v2027 = v2036;
														v2028 = v2035;
													}
													v2020 = v2028;
													v2021 = v2027;
													v2022 = v2026;
													v2023 = v2025;
													v2024 = v1977;
												}
												var v2374 = u32();
												var v2375 = u32();
												var v2376 = f32();
												var v2377 = true;
												if (v1978 != 0u) {
													let v2378 = (v1978 + 4294967295u);
													let v2379 = stack[v2378 * 2u];
													let v2380 = stack[v2378 * 2u + 1u];
													v2374 = v2378;
													v2375 = v2379;
													v2376 = bitcast<f32>(v2380);
													v2377 = false;
												}
												if v2377 {
													v1960 = v2020;
													v1961 = v2021;
													v1962 = v2022;
													v1963 = v2023;
													v1964 = v2024;
													break;
												}
												else {
													v1952 = v2020;
													v1953 = v2021;
													v1954 = v2022;
													v1955 = v2023;
													v1956 = v2376;
													v1957 = v2375;
													v1958 = v2024;
													v1959 = v2374;
													continue;
												}
											}
											v1941 = sqrt(v1964);
											v1942 = v1963;
											v1943 = v1962;
											v1944 = v1961;
											v1945 = v1960;
										}
										v1936 = v1945;
										v1937 = v1944;
										v1938 = v1943;
										v1939 = v1942;
										v1940 = v1941;
									}
									var v2381 = v1938;
									var v2382 = v1937;
									var v2383 = v1936;
									var v2384 = v1930;
									var v2385 = v1929;
									var v2386 = v1928;
									var v2387 = v1927;
									var v2388 = v1926;
									var v2389 = v1925;
									var v2390 = v1924;
									var v2391 = v1923;
									var v2392 = v1922;
									var v2393 = v1921;
									var v2394 = v1920;
									var v2395 = v1919;
									if (v1939 != v1935) {
										let v2396 = min(max((v1939 + v1931), 1u), 8u);
										var v2397 = v1919;
										var v2398 = v1920;
										var v2399 = v1921;
										var v2400 = v1922;
										var v2401 = v1923;
										var v2402 = v1924;
										var v2403 = v1925;
										var v2404 = v1926;
										var v2405 = v1927;
										var v2406 = v1928;
										var v2407 = v1929;
										var v2408 = v1930;
										var v2409 = 0u;
										var v2410 = v1938;
										var v2411 = v1937;
										var v2412 = v1936;
										var v2413 = f32();
										var v2414 = f32();
										var v2415 = u32();
										var v2416 = f32();
										var v2417 = f32();
										var v2418 = f32();
										var v2419 = f32();
										var v2420 = f32();
										var v2421 = f32();
										var v2422 = f32();
										var v2423 = f32();
										var v2424 = f32();
										var v2425 = f32();
										var v2426 = f32();
										var v2427 = f32();
										loop {
											let v2428 = v2397;
											let v2429 = v2398;
											let v2430 = v2399;
											let v2431 = v2400;
											let v2432 = v2401;
											let v2433 = v2402;
											let v2434 = v2403;
											let v2435 = v2404;
											let v2436 = v2405;
											let v2437 = v2406;
											let v2438 = v2407;
											let v2439 = v2408;
											let v2440 = v2409;
											let v2441 = v2410;
											let v2442 = v2411;
											let v2443 = v2412;
											let v2444 = local0[v2440];
											let v2445 = v21 + v2444 * 25u;
											let v2446 = colliders_[v2445 + 19u];
											let v2447 = colliders_[v2445 + 20u];
											let v2448 = colliders_[v2445 + 17u];
											let v2449 = bitcast<f32>(v2448.z);
											let v2450 = bitcast<f32>(v2448.w);
											let v2451 = colliders_[v2445 + 18u];
											let v2452 = bitcast<f32>(v2451.x);
											let v2453 = bitcast<f32>(v2451.y);
											let v2454 = bitcast<f32>(v2451.z);
											let v2455 = bitcast<f32>(v2451.w);
											let v2456 = bitcast<f32>(v2446.x);
											let v2457 = bitcast<f32>(v2446.y);
											let v2458 = bitcast<f32>(v2446.z);
											let v2459 = colliders_[v2445 + 3u];
											let v2460 = bitcast<f32>(v2459.x);
											let v2461 = bitcast<f32>(v2459.y);
											let v2462 = bitcast<f32>(v2459.z);
											let v2463 = bitcast<f32>(v2459.w);
											let v2464 = colliders_[v2445 + 4u];
											let v2465 = bitcast<f32>(v2464.x);
											let v2466 = bitcast<f32>(v2464.y);
											let v2467 = bitcast<f32>(v2464.z);
											let v2468 = bitcast<f32>(v2464.w);
											let v2469 = colliders_[v2445 + 5u];
											let v2470 = bitcast<f32>(v2469.x);
											let v2471 = bitcast<f32>(v2469.y);
											let v2472 = bitcast<f32>(v2469.z);
											let v2473 = bitcast<f32>(v2469.w);
											let v2474 = colliders_[v2445 + 6u];
											let v2475 = bitcast<f32>(v2474.x);
											let v2476 = bitcast<f32>(v2474.y);
											let v2477 = bitcast<f32>(v2474.z);
											let v2478 = bitcast<f32>(v2474.w);
											let v2479 = colliders_[v2445 + 7u];
											let v2480 = bitcast<f32>(v2479.x);
											let v2481 = bitcast<f32>(v2479.y);
											let v2482 = bitcast<f32>(v2479.z);
											let v2483 = bitcast<f32>(v2479.w);
											let v2484 = colliders_[v2445 + 8u];
											let v2485 = bitcast<f32>(v2484.x);
											let v2486 = (v1870 - bitcast<f32>(v2446.w));
											let v2487 = (v1871 - bitcast<f32>(v2447.x));
											let v2488 = (v1872 - bitcast<f32>(v2447.y));
											let v2489 = (((v2486 * v2449) + (v2487 * v2450)) + (v2488 * v2452));
											let v2490 = (((v2486 * v2453) + (v2487 * v2454)) + (v2488 * v2455));
											let v2491 = (((v2486 * v2456) + (v2487 * v2457)) + (v2488 * v2458));
											let v2492 = (((v2489 * v2471) + (v2490 * v2475)) + (v2491 * v2478));
											let v2493 = (((v2489 * v2472) + (v2490 * v2476)) + (v2491 * v2480));
											let v2494 = (((v2489 * v2473) + (v2490 * v2477)) + (v2491 * v2481));
											let v2495 = colliders_[v2445];
											let v2496 = pool_[v2495.x * 4u];
											let v2497 = pool_[v2495.x * 4u + 1u];
											let v2498 = pool_[v2495.x * 4u + 2u];
											let v2499 = pool_[v2495.x * 4u + 3u];
											let v2500 = pool_[v2495.x * 4u + 4u];
											let v2501 = pool_[v2495.x * 4u + 5u];
											let v2502 = pool_[v2495.x * 4u + 6u];
											let v2503 = pool_[v2495.x * 4u + 7u];
											let v2504 = (v2482 * max(max((bitcast<f32>(v2496) - v2492), ((v2492 - bitcast<f32>(v2500)) + 0f)), 0f));
											let v2505 = (v2483 * max(max((bitcast<f32>(v2497) - v2493), ((v2493 - bitcast<f32>(v2501)) + 0f)), 0f));
											let v2506 = (v2485 * max(max((bitcast<f32>(v2498) - v2494), ((v2494 - bitcast<f32>(v2502)) + 0f)), 0f));
											let v2507 = (!((((v2467 * ((v2461 * v2466) - (v2462 * v2465))) + (((v2462 * v2463) - (v2460 * v2466)) * v2468)) + (((v2460 * v2465) - (v2461 * v2463)) * v2470)) > 0f));
											var v2508 = 0f;
											var v2509 = false;
											var v2510 = 0u;
											var v2511 = false;
											var v2512 = 0f;
											var v2513 = 0f;
											var v2514 = 0f;
											var v2515 = v1874;
											var v2516 = false;
											var v2517 = (((v2504 * v2504) + (v2505 * v2505)) + (v2506 * v2506));
											var v2518 = (v2503 | (v2499 << 3u));
											var v2519 = 3e+38f;
											var v2520 = 0u;
											var v2521 = f32();
											var v2522 = bool();
											var v2523 = u32();
											var v2524 = bool();
											var v2525 = f32();
											var v2526 = f32();
											var v2527 = f32();
											var v2528 = f32();
											var v2529 = bool();
											var v2530 = f32();
											var v2531 = bool();
											loop {
												let v2532 = v2508;
												let v2533 = v2509;
												let v2534 = v2510;
												let v2535 = v2511;
												let v2536 = v2512;
												let v2537 = v2513;
												let v2538 = v2514;
												let v2539 = v2515;
												let v2540 = v2516;
												let v2541 = v2517;
												let v2542 = v2518;
												let v2543 = v2519;
												let v2544 = v2520;
												let v2545 = (v2541 < v2539);
												let v2546 = (v2542 & 7u);
												var v2547 = v2541;
												var v2548 = v2542;
												var v2549 = v2543;
												var v2550 = v2544;
												var v2551 = v2545;
												var v2552 = v2546;
												if (v2545 & (v2546 == 0u)) {
													var v2553 = v2544;
													var v2554 = v2543;
													var v2555 = v2542;
													var v2556 = f32();
													var v2557 = u32();
													var v2558 = bool();
													var v2559 = u32();
													var v2560 = u32();
													var v2561 = f32();
													loop {
														let v2562 = v2553;
														let v2563 = v2554;
														let v2564 = v2555;
														let v2565 = v2495.x + (v2564 >> 3u) * 2u;
														let v2566 = pool_[v2565 * 4u];
														let v2567 = pool_[v2565 * 4u + 1u];
														let v2568 = pool_[v2565 * 4u + 2u];
														let v2569 = pool_[v2565 * 4u + 3u];
														let v2570 = pool_[v2565 * 4u + 4u];
														let v2571 = pool_[v2565 * 4u + 5u];
														let v2572 = pool_[v2565 * 4u + 6u];
														let v2573 = pool_[v2565 * 4u + 7u];
														let v2574 = (v2573 | (v2569 << 3u));
														let v2575 = (v2482 * max(max((bitcast<f32>(v2566) - v2492), ((v2492 - bitcast<f32>(v2570)) + 0f)), 0f));
														let v2576 = (v2483 * max(max((bitcast<f32>(v2567) - v2493), ((v2493 - bitcast<f32>(v2571)) + 0f)), 0f));
														let v2577 = (v2485 * max(max((bitcast<f32>(v2568) - v2494), ((v2494 - bitcast<f32>(v2572)) + 0f)), 0f));
														let v2578 = (((v2575 * v2575) + (v2576 * v2576)) + (v2577 * v2577));
														let v2579 = pool_[v2565 * 4u + 8u];
														let v2580 = pool_[v2565 * 4u + 9u];
														let v2581 = pool_[v2565 * 4u + 10u];
														let v2582 = pool_[v2565 * 4u + 11u];
														let v2583 = pool_[v2565 * 4u + 12u];
														let v2584 = pool_[v2565 * 4u + 13u];
														let v2585 = pool_[v2565 * 4u + 14u];
														let v2586 = pool_[v2565 * 4u + 15u];
														let v2587 = (v2586 | (v2582 << 3u));
														let v2588 = (v2482 * max(max((bitcast<f32>(v2579) - v2492), ((v2492 - bitcast<f32>(v2583)) + 0f)), 0f));
														let v2589 = (v2483 * max(max((bitcast<f32>(v2580) - v2493), ((v2493 - bitcast<f32>(v2584)) + 0f)), 0f));
														let v2590 = (v2485 * max(max((bitcast<f32>(v2581) - v2494), ((v2494 - bitcast<f32>(v2585)) + 0f)), 0f));
														let v2591 = (((v2588 * v2588) + (v2589 * v2589)) + (v2590 * v2590));
														let v2592 = (v2578 <= v2591);
														let v2593 = select(v2578, v2591, v2592);
														let v2594 = select(v2587, v2574, v2592);
														let v2595 = select(v2591, v2578, v2592);
														var v2596 = f32();
														var v2597 = true;
														if (!(v2593 < v2539)) {
															v2596 = min(v2593, v2563);
															v2597 = false;
														}
														var v2598 = v2596;
														var v2599 = v2562;
														if v2597 {
															stack[v2562 * 2u] = select(v2574, v2587, v2592);
															stack[v2562 * 2u + 1u] = bitcast<u32>(v2593);
															v2598 = v2563;
															v2599 = (v2562 + 1u);
														}
														let v2600 = (v2595 < v2539);
														let v2601 = (v2594 & 7u);
														if (!(v2600 & (v2601 == 0u))) {
															v2556 = v2598;
															v2557 = v2599;
															v2558 = v2600;
															v2559 = v2601;
															v2560 = v2594;
															v2561 = v2595;
															break;
														}
														else {
															v2553 = v2599;
															v2554 = v2598;
															v2555 = v2594;
															continue;
														}
													}
													v2547 = v2561;
													v2548 = v2560;
													v2549 = v2556;
													v2550 = v2557;
													v2551 = v2558;
													v2552 = v2559;
												}
												var v2602 = f32();
												var v2603 = true;
												if (!v2551) {
													v2602 = min(v2547, v2549);
													v2603 = false;
												}
												var v2604 = v2532;
												var v2605 = v2533;
												var v2606 = v2534;
												var v2607 = v2535;
												var v2608 = v2536;
												var v2609 = v2537;
												var v2610 = v2538;
												var v2611 = v2539;
												var v2612 = v2540;
												var v2613 = v2602;
												if v2603 {
													var v2614 = v2540;
													var v2615 = v2539;
													var v2616 = v2538;
													var v2617 = v2537;
													var v2618 = v2536;
													var v2619 = v2535;
													var v2620 = v2534;
													var v2621 = v2533;
													var v2622 = v2532;
													if (v2552 != 0u) {
														let v2623 = (v2548 >> 3u);
														let v2624 = colliders_[v2445];
														var v2625 = 0u;
														var v2626 = v2539;
														var v2627 = v2538;
														var v2628 = v2537;
														var v2629 = v2536;
														var v2630 = v2535;
														var v2631 = v2534;
														var v2632 = v2533;
														var v2633 = v2532;
														var v2634 = f32();
														var v2635 = bool();
														var v2636 = u32();
														var v2637 = bool();
														var v2638 = f32();
														var v2639 = f32();
														var v2640 = f32();
														var v2641 = f32();
														loop {
															let v2642 = v2625;
															let v2643 = v2626;
															let v2644 = v2627;
															let v2645 = v2628;
															let v2646 = v2629;
															let v2647 = v2630;
															let v2648 = v2631;
															let v2649 = v2632;
															let v2650 = v2633;
															let v2651 = (v2642 + v2623);
															let v2652 = v2624.z + u32(i32((v2651 * 48u)) >> 4u);
															let v2653 = pool_[v2652 * 4u];
															let v2654 = pool_[v2652 * 4u + 1u];
															let v2655 = pool_[v2652 * 4u + 2u];
															let v2656 = (bitcast<f32>(v2653) - v2492);
															let v2657 = (bitcast<f32>(v2654) - v2493);
															let v2658 = (bitcast<f32>(v2655) - v2494);
															let v2659 = pool_[v2652 * 4u + 4u];
															let v2660 = pool_[v2652 * 4u + 5u];
															let v2661 = pool_[v2652 * 4u + 6u];
															let v2662 = (bitcast<f32>(v2659) - v2492);
															let v2663 = (bitcast<f32>(v2660) - v2493);
															let v2664 = (bitcast<f32>(v2661) - v2494);
															let v2665 = pool_[v2652 * 4u + 8u];
															let v2666 = pool_[v2652 * 4u + 9u];
															let v2667 = pool_[v2652 * 4u + 10u];
															let v2668 = (bitcast<f32>(v2665) - v2492);
															let v2669 = (bitcast<f32>(v2666) - v2493);
															let v2670 = (bitcast<f32>(v2667) - v2494);
															let v2671 = (v2482 * max(max(min(min(v2656, v2662), v2668), (0f - max(max(v2656, v2662), v2668))), 0f));
															let v2672 = (v2483 * max(max(min(min(v2657, v2663), v2669), (0f - max(max(v2657, v2663), v2669))), 0f));
															let v2673 = (v2485 * max(max(min(min(v2658, v2664), v2670), (0f - max(max(v2658, v2664), v2670))), 0f));
															var v2674 = v2650;
															var v2675 = v2649;
															var v2676 = v2648;
															var v2677 = v2647;
															var v2678 = v2646;
															var v2679 = v2645;
															var v2680 = v2644;
															var v2681 = v2643;
															if (!((((v2671 * v2671) + (v2672 * v2672)) + (v2673 * v2673)) >= v2643)) {
																let v2682 = (((v2460 * v2656) + (v2463 * v2657)) + (v2467 * v2658));
																let v2683 = (((v2461 * v2656) + (v2465 * v2657)) + (v2468 * v2658));
																let v2684 = (((v2462 * v2656) + (v2466 * v2657)) + (v2470 * v2658));
																let v2685 = (((v2460 * v2662) + (v2463 * v2663)) + (v2467 * v2664));
																let v2686 = (((v2461 * v2662) + (v2465 * v2663)) + (v2468 * v2664));
																let v2687 = (((v2462 * v2662) + (v2466 * v2663)) + (v2470 * v2664));
																let v2688 = (((v2460 * v2668) + (v2463 * v2669)) + (v2467 * v2670));
																let v2689 = (((v2461 * v2668) + (v2465 * v2669)) + (v2468 * v2670));
																let v2690 = (((v2462 * v2668) + (v2466 * v2669)) + (v2470 * v2670));
																let v2691 = (v2685 - v2682);
																let v2692 = (v2686 - v2683);
																let v2693 = (v2687 - v2684);
																let v2694 = (v2688 - v2685);
																let v2695 = (v2689 - v2686);
																let v2696 = (v2690 - v2687);
																let v2697 = (v2682 - v2688);
																let v2698 = (v2683 - v2689);
																let v2699 = (v2684 - v2690);
																let v2700 = ((v2692 * v2696) - (v2693 * v2695));
																let v2701 = ((v2693 * v2694) - (v2691 * v2696));
																let v2702 = ((v2691 * v2695) - (v2692 * v2694));
																let v2703 = inverseSqrt((((v2702 * v2702) + ((v2700 * v2700) + (v2701 * v2701))) + 1e-30f));
																let v2704 = (v2700 * v2703);
																let v2705 = (v2701 * v2703);
																let v2706 = (v2702 * v2703);
																let v2707 = ((v2684 * v2706) + ((v2682 * v2704) + (v2683 * v2705)));
																let v2708 = (-v2707);
																var v2709 = v2643;
																var v2710 = v2644;
																var v2711 = v2645;
																var v2712 = v2646;
																var v2713 = v2647;
																var v2714 = v2648;
																var v2715 = v2649;
																var v2716 = v2650;
																if (!((v2707 * v2707) >= v2643)) {
																	let v2717 = ((((((v2682 * v2692) - (v2683 * v2691)) * v2706) + ((((v2683 * v2693) - (v2684 * v2692)) * v2704) + (((v2684 * v2691) - (v2682 * v2693)) * v2705))) > 0f) & (((((v2685 * v2695) - (v2686 * v2694)) * v2706) + ((((v2686 * v2696) - (v2687 * v2695)) * v2704) + (((v2687 * v2694) - (v2685 * v2696)) * v2705))) > 0f));
																	let v2718 = ((((((v2688 * v2698) - (v2689 * v2697)) * v2706) + ((((v2689 * v2699) - (v2690 * v2698)) * v2704) + (((v2690 * v2697) - (v2688 * v2699)) * v2705))) > 0f) & v2717);
																	var v2719 = f32();
																	var v2720 = f32();
																	var v2721 = f32();
																	var v2722 = false;
																	var v2723 = true;
																	if (!v2718) {
																		let v2724 = min(max(((-((v2684 * v2693) + ((v2682 * v2691) + (v2683 * v2692)))) / ((v2693 * v2693) + ((v2691 * v2691) + (v2692 * v2692)))), 0f), 1f);
																		let v2725 = (v2682 + (v2691 * v2724));
																		let v2726 = (v2683 + (v2692 * v2724));
																		let v2727 = (v2684 + (v2693 * v2724));
																		let v2728 = min(max(((-((v2687 * v2696) + ((v2685 * v2694) + (v2686 * v2695)))) / ((v2696 * v2696) + ((v2694 * v2694) + (v2695 * v2695)))), 0f), 1f);
																		let v2729 = (v2685 + (v2694 * v2728));
																		let v2730 = (v2686 + (v2695 * v2728));
																		let v2731 = (v2687 + (v2696 * v2728));
																		let v2732 = (((v2727 * v2727) + ((v2725 * v2725) + (v2726 * v2726))) < ((v2731 * v2731) + ((v2729 * v2729) + (v2730 * v2730))));
																		let v2733 = select(v2729, v2725, v2732);
																		let v2734 = select(v2730, v2726, v2732);
																		let v2735 = select(v2731, v2727, v2732);
																		let v2736 = min(max(((-((v2690 * v2699) + ((v2688 * v2697) + (v2689 * v2698)))) / ((v2699 * v2699) + ((v2697 * v2697) + (v2698 * v2698)))), 0f), 1f);
																		let v2737 = (v2688 + (v2697 * v2736));
																		let v2738 = (v2689 + (v2698 * v2736));
																		let v2739 = (v2690 + (v2699 * v2736));
																		let v2740 = (((v2735 * v2735) + ((v2733 * v2733) + (v2734 * v2734))) < ((v2739 * v2739) + ((v2737 * v2737) + (v2738 * v2738))));
																		let v2741 = select(v2737, v2733, v2740);
																		let v2742 = select(v2738, v2734, v2740);
																		let v2743 = select(v2739, v2735, v2740);
																		v2719 = (-v2743);
																		v2720 = (-v2742);
																		v2721 = (-v2741);
																		v2722 = (((v2743 * v2743) + ((v2741 * v2741) + (v2742 * v2742))) < v2643);
																		v2723 = false;
																	}
																	var v2744 = v2719;
																	var v2745 = v2720;
																	var v2746 = v2721;
																	var v2747 = v2722;
																	if v2723 {
																		v2744 = (v2706 * v2708);
																		v2745 = (v2705 * v2708);
																		v2746 = (v2704 * v2708);
																		v2747 = true;
																	}
																	var v2748 = v2643;
																	var v2749 = v2644;
																	var v2750 = v2645;
																	var v2751 = v2646;
																	var v2752 = v2647;
																	var v2753 = v2648;
																	var v2754 = v2649;
																	var v2755 = v2650;
																	if v2747 {
																		let v2756 = (((v2704 * v2746) + (v2705 * v2745)) + (v2706 * v2744));
																		let v2757 = (((v2746 * v2746) + (v2745 * v2745)) + (v2744 * v2744));
																		let v2758 = (v2757 > 1e-24f);
																		let v2759 = select(v2704, v2746, v2758);
																		let v2760 = select(v2705, v2745, v2758);
																		let v2761 = select(v2706, v2744, v2758);
																		let v2762 = (v2756 * v2756);
																		let v2763 = (v2762 < (v2757 * 0.9999f));
																		var v2764 = 0f;
																		if (v2762 > (v2757 * 0.9f)) {
																			let v2765 = v2652 + u32((v2507 != (!(v2756 > 0f))));
																			let v2766 = pool_[v2765 * 4u + 3u];
																			v2764 = bitcast<f32>(v2766);
																		}
																		v2748 = v2757;
																		v2749 = v2759;
																		v2750 = v2760;
																		v2751 = v2761;
																		v2752 = true;
																		v2753 = v2651;
																		v2754 = v2763;
																		v2755 = v2764;
																	}
																	v2709 = v2748;
																	v2710 = v2749;
																	v2711 = v2750;
																	v2712 = v2751;
																	v2713 = v2752;
																	v2714 = v2753;
																	v2715 = v2754;
																	v2716 = v2755;
																}
																v2674 = v2716;
																v2675 = v2715;
																v2676 = v2714;
																v2677 = v2713;
																v2678 = v2712;
																v2679 = v2711;
																v2680 = v2710;
																v2681 = v2709;
															}
															let v2767 = (v2642 + 1u);
															if (v2767 == v2552) {
																v2634 = v2674;
																v2635 = v2675;
																v2636 = v2676;
																v2637 = v2677;
																v2638 = v2678;
																v2639 = v2679;
																v2640 = v2680;
																v2641 = v2681;
																break;
															}
															else {
																v2625 = v2767;
																v2626 = v2681;
																v2627 = v2680;
																v2628 = v2679;
																v2629 = v2678;
																v2630 = v2677;
																v2631 = v2676;
																v2632 = v2675;
																v2633 = v2674;
																continue;
															}
														}
														v2614 = true;
														v2615 = v2641;
														v2616 = v2640;
														v2617 = v2639;
														v2618 = v2638;
														v2619 = v2637;
														v2620 = v2636;
														v2621 = v2635;
														v2622 = v2634;
													}
													v2604 = v2622;
													v2605 = v2621;
													v2606 = v2620;
													v2607 = v2619;
													v2608 = v2618;
													v2609 = v2617;
													v2610 = v2616;
													v2611 = v2615;
													v2612 = v2614;
													v2613 = v2549;
												}
												let v2768 = (!v2605);
												var v2769 = u32();
												var v2770 = u32();
												var v2771 = f32();
												var v2772 = true;
												if (v2550 != 0u) {
													let v2773 = (v2550 + 4294967295u);
													let v2774 = stack[v2773 * 2u];
													let v2775 = stack[v2773 * 2u + 1u];
													v2769 = v2773;
													v2770 = v2774;
													v2771 = bitcast<f32>(v2775);
													v2772 = false;
												}
												if v2772 {
													v2521 = v2604;
													v2522 = v2605;
													v2523 = v2606;
													v2524 = v2607;
													v2525 = v2608;
													v2526 = v2609;
													v2527 = v2610;
													v2528 = v2611;
													v2529 = v2612;
													v2530 = v2613;
													v2531 = v2768;
													break;
												}
												else {
													v2508 = v2604;
													v2509 = v2605;
													v2510 = v2606;
													v2511 = v2607;
													v2512 = v2608;
													v2513 = v2609;
													v2514 = v2610;
													v2515 = v2611;
													v2516 = v2612;
													v2517 = v2771;
													v2518 = v2770;
													v2519 = v2613;
													v2520 = v2769;
													continue;
												}
											}
											let v2776 = min(min(v2482, v2483), v2485);
											let v2777 = max(max((((v2460 * v2460) + (v2461 * v2461)) + (v2462 * v2462)), (((v2463 * v2463) + (v2465 * v2465)) + (v2466 * v2466))), (((v2467 * v2467) + (v2468 * v2468)) + (v2470 * v2470)));
											let v2778 = select(select(max(sqrt(v2530), v1873), v1873, v2529), sqrt(v2528), v2524);
											let v2779 = inverseSqrt((((v2525 * v2525) + ((v2526 * v2526) + (v2527 * v2527))) + 1e-30f));
											let v2780 = (v2527 * v2779);
											let v2781 = (v2526 * v2779);
											let v2782 = (v2525 * v2779);
											let v2783 = select(0f, (v2776 * v2521), ((v2776 * v2776) > (v2777 * 0.6f)));
											var v2784 = v2442;
											var v2785 = v2439;
											var v2786 = v2438;
											var v2787 = v2437;
											var v2788 = v2436;
											var v2789 = v2435;
											var v2790 = v2434;
											var v2791 = v2433;
											var v2792 = v2432;
											var v2793 = v2431;
											var v2794 = v2430;
											var v2795 = v2429;
											var v2796 = v2428;
											if (v2778 < v1873) {
												var v2797 = u32();
												var v2798 = f32();
												var v2799 = f32();
												var v2800 = f32();
												var v2801 = f32();
												var v2802 = f32();
												var v2803 = f32();
												var v2804 = f32();
												var v2805 = u32();
												var v2806 = u32();
												var v2807 = false;
												var v2808 = true;
												if v1868 {
													let v2809 = ((v2456 * v2782) + ((v2449 * v2780) + (v2453 * v2781)));
													let v2810 = ((v2457 * v2782) + ((v2450 * v2780) + (v2454 * v2781)));
													let v2811 = ((v2458 * v2782) + ((v2452 * v2780) + (v2455 * v2781)));
													let v2812 = (((v2449 * 0f) + (v2453 * 0f)) + (v2456 * 0f));
													let v2813 = (((v2450 * 0f) + (v2454 * 0f)) + (v2457 * 0f));
													let v2814 = (((v2452 * 0f) + (v2455 * 0f)) + (v2458 * 0f));
													var v2815 = 0u;
													var v2816 = true;
													if (v2442 != 0u) {
														let v2817 = (v2778 * v2809);
														let v2818 = (v2778 * v2810);
														let v2819 = (v2778 * v2811);
														var v2820 = 0u;
														var v2821 = bool();
														var v2822 = u32();
														loop {
															let v2823 = v2820;
															let v2824 = v2823 * 2u;
															let v2825 = stack[v2824 * 4u + 67u];
															let v2826 = bitcast<f32>(v2825);
															var v2827 = u32();
															var v2828 = true;
															var v2829 = v2823;
															var v2830 = true;
															if (v2826 <= v2778) {
																let v2831 = stack[v2824 * 4u + 64u];
																let v2832 = stack[v2824 * 4u + 65u];
																let v2833 = stack[v2824 * 4u + 66u];
																var v2834 = u32();
																var v2835 = false;
																var v2836 = true;
																if (!((v2826 - ((v2819 * bitcast<f32>(v2833)) + ((v2817 * bitcast<f32>(v2831)) + (v2818 * bitcast<f32>(v2832))))) <= (abs(v2826) * 0.3f))) {
																	let v2837 = (v2823 + 1u);
																	v2834 = v2837;
																	v2835 = true;
																	v2836 = (v2837 == v2442);
																}
																v2827 = v2834;
																v2828 = v2835;
																v2829 = v2442;
																v2830 = v2836;
															}
															if v2830 {
																v2821 = v2828;
																v2822 = v2829;
																break;
															}
															else {
																v2820 = v2827;
																continue;
															}
														}
														v2815 = v2822;
														v2816 = v2821;
													}
													var v2838 = u32();
													var v2839 = f32();
													var v2840 = f32();
													var v2841 = f32();
													var v2842 = f32();
													var v2843 = f32();
													var v2844 = f32();
													var v2845 = f32();
													var v2846 = u32();
													var v2847 = v2442;
													var v2848 = false;
													if v2816 {
														var v2849 = v2815;
														var v2850 = v2444;
														var v2851 = v2814;
														var v2852 = v2813;
														var v2853 = v2812;
														var v2854 = v2778;
														var v2855 = v2811;
														var v2856 = v2810;
														var v2857 = v2809;
														if (v2815 < v2442) {
															let v2858 = (abs(v2778) * 0.3f);
															var v2859 = v2815;
															var v2860 = v2815;
															var v2861 = v2444;
															var v2862 = v2814;
															var v2863 = v2813;
															var v2864 = v2812;
															var v2865 = v2778;
															var v2866 = v2811;
															var v2867 = v2810;
															var v2868 = v2809;
															var v2869 = f32();
															var v2870 = f32();
															var v2871 = f32();
															var v2872 = f32();
															var v2873 = f32();
															var v2874 = f32();
															var v2875 = f32();
															var v2876 = u32();
															var v2877 = u32();
															loop {
																let v2878 = v2859;
																let v2879 = v2860;
																let v2880 = v2861;
																let v2881 = v2862;
																let v2882 = v2863;
																let v2883 = v2864;
																let v2884 = v2865;
																let v2885 = v2866;
																let v2886 = v2867;
																let v2887 = v2868;
																let v2888 = v2878 * 2u;
																let v2889 = stack[v2888 * 4u + 64u];
																let v2890 = bitcast<f32>(v2889);
																let v2891 = stack[v2888 * 4u + 65u];
																let v2892 = bitcast<f32>(v2891);
																let v2893 = stack[v2888 * 4u + 66u];
																let v2894 = bitcast<f32>(v2893);
																let v2895 = stack[v2888 * 4u + 67u];
																let v2896 = bitcast<f32>(v2895);
																var v2897 = v2887;
																var v2898 = v2886;
																var v2899 = v2885;
																var v2900 = v2884;
																var v2901 = v2883;
																var v2902 = v2882;
																var v2903 = v2881;
																var v2904 = v2880;
																var v2905 = v2879;
																if (!((v2778 - ((v2811 * (v2894 * v2896)) + ((v2809 * (v2890 * v2896)) + (v2810 * (v2892 * v2896))))) <= v2858)) {
																	let v2906 = stack[v2888 * 4u + 71u];
																	let v2907 = stack[v2888 * 4u + 70u];
																	let v2908 = stack[v2888 * 4u + 69u];
																	let v2909 = stack[v2888 * 4u + 68u];
																	let v2910 = v2879 * 2u;
																	stack[v2910 * 4u + 64u] = bitcast<u32>(v2887);
																	stack[v2910 * 4u + 65u] = bitcast<u32>(v2886);
																	stack[v2910 * 4u + 66u] = bitcast<u32>(v2885);
																	stack[v2910 * 4u + 67u] = bitcast<u32>(v2884);
																	stack[v2910 * 4u + 68u] = bitcast<u32>(v2883);
																	stack[v2910 * 4u + 69u] = bitcast<u32>(v2882);
																	stack[v2910 * 4u + 70u] = bitcast<u32>(v2881);
																	stack[v2910 * 4u + 71u] = v2880;
																	v2897 = v2890;
																	v2898 = v2892;
																	v2899 = v2894;
																	v2900 = v2896;
																	v2901 = bitcast<f32>(v2909);
																	v2902 = bitcast<f32>(v2908);
																	v2903 = bitcast<f32>(v2907);
																	v2904 = v2906;
																	v2905 = (v2879 + 1u);
																}
																let v2911 = (v2878 + 1u);
																if (v2911 == v2442) {
																	v2869 = v2897;
																	v2870 = v2898;
																	v2871 = v2899;
																	v2872 = v2900;
																	v2873 = v2901;
																	v2874 = v2902;
																	v2875 = v2903;
																	v2876 = v2904;
																	v2877 = v2905;
																	break;
																}
																else {
																	v2859 = v2911;
																	v2860 = v2905;
																	v2861 = v2904;
																	v2862 = v2903;
																	v2863 = v2902;
																	v2864 = v2901;
																	v2865 = v2900;
																	v2866 = v2899;
																	v2867 = v2898;
																	v2868 = v2897;
																	continue;
																}
															}
															v2849 = v2877;
															v2850 = v2876;
															v2851 = v2875;
															v2852 = v2874;
															v2853 = v2873;
															v2854 = v2872;
															v2855 = v2871;
															v2856 = v2870;
															v2857 = v2869;
														}
														v2838 = v2850;
														v2839 = v2851;
														v2840 = v2852;
														v2841 = v2853;
														v2842 = v2854;
														v2843 = v2855;
														v2844 = v2856;
														v2845 = v2857;
														v2846 = v2849;
														v2847 = v2849;
														v2848 = (v2849 < 4u);
													}
													v2797 = v2838;
													v2798 = v2839;
													v2799 = v2840;
													v2800 = v2841;
													v2801 = v2842;
													v2802 = v2843;
													v2803 = v2844;
													v2804 = v2845;
													v2805 = v2846;
													v2806 = v2847;
													v2807 = v2848;
													v2808 = false;
												}
												var v2912 = v2797;
												var v2913 = v2798;
												var v2914 = v2799;
												var v2915 = v2800;
												var v2916 = v2801;
												var v2917 = v2802;
												var v2918 = v2803;
												var v2919 = v2804;
												var v2920 = v2805;
												var v2921 = v2806;
												var v2922 = v2433;
												var v2923 = v2432;
												var v2924 = v2431;
												var v2925 = v2430;
												var v2926 = v2429;
												var v2927 = v2428;
												var v2928 = v2807;
												if v2808 {
													let v2929 = colliders_[v2445 + 1u];
													let v2930 = (v2523 * 3u);
													let v2931 = v2929.x * 4u + v2930;
													let v2932 = pool_[v2931];
													let v2933 = pool_[v2931 + 1u];
													let v2934 = pool_[v2931 + 2u];
													let v2935 = ((v2933 | v2932) | v2934);
													var v2936 = v2782;
													var v2937 = v2781;
													var v2938 = v2780;
													var v2939 = v2778;
													var v2940 = v2433;
													var v2941 = v2432;
													var v2942 = v2431;
													var v2943 = v2430;
													var v2944 = v2429;
													var v2945 = v2428;
													if ((v2935 & 1073741823u) != 0u) {
														let v2946 = colliders_[v2445];
														let v2947 = (v2491 - (v2778 * v2782));
														let v2948 = (v2490 - (v2778 * v2781));
														let v2949 = (v2489 - (v2778 * v2780));
														let v2950 = v2946.z + v2930;
														let v2951 = pool_[v2950 * 4u];
														let v2952 = bitcast<f32>(v2951);
														let v2953 = pool_[v2950 * 4u + 1u];
														let v2954 = bitcast<f32>(v2953);
														let v2955 = pool_[v2950 * 4u + 2u];
														let v2956 = bitcast<f32>(v2955);
														let v2957 = ((((v2460 * v2952) + (v2463 * v2954)) + (v2467 * v2956)) - v2949);
														let v2958 = ((((v2461 * v2952) + (v2465 * v2954)) + (v2468 * v2956)) - v2948);
														let v2959 = ((((v2462 * v2952) + (v2466 * v2954)) + (v2470 * v2956)) - v2947);
														let v2960 = pool_[v2950 * 4u + 4u];
														let v2961 = bitcast<f32>(v2960);
														let v2962 = pool_[v2950 * 4u + 5u];
														let v2963 = bitcast<f32>(v2962);
														let v2964 = pool_[v2950 * 4u + 6u];
														let v2965 = bitcast<f32>(v2964);
														let v2966 = ((((v2460 * v2961) + (v2463 * v2963)) + (v2467 * v2965)) - v2949);
														let v2967 = ((((v2461 * v2961) + (v2465 * v2963)) + (v2468 * v2965)) - v2948);
														let v2968 = ((((v2462 * v2961) + (v2466 * v2963)) + (v2470 * v2965)) - v2947);
														let v2969 = pool_[v2950 * 4u + 8u];
														let v2970 = bitcast<f32>(v2969);
														let v2971 = pool_[v2950 * 4u + 9u];
														let v2972 = bitcast<f32>(v2971);
														let v2973 = pool_[v2950 * 4u + 10u];
														let v2974 = bitcast<f32>(v2973);
														let v2975 = ((((v2460 * v2970) + (v2463 * v2972)) + (v2467 * v2974)) - v2949);
														let v2976 = ((((v2461 * v2970) + (v2465 * v2972)) + (v2468 * v2974)) - v2948);
														let v2977 = ((((v2462 * v2970) + (v2466 * v2972)) + (v2470 * v2974)) - v2947);
														let v2978 = (v2966 - v2957);
														let v2979 = (v2967 - v2958);
														let v2980 = (v2968 - v2959);
														let v2981 = (v2975 - v2957);
														let v2982 = (v2976 - v2958);
														let v2983 = (v2977 - v2959);
														let v2984 = ((v2979 * v2983) - (v2980 * v2982));
														let v2985 = ((v2980 * v2981) - (v2978 * v2983));
														let v2986 = ((v2978 * v2982) - (v2979 * v2981));
														var v2987 = 1f;
														if v2522 {
															let v2988 = inverseSqrt((((v2986 * v2986) + ((v2984 * v2984) + (v2985 * v2985))) + 1e-30f));
															v2987 = ((v2782 * (v2986 * v2988)) + ((v2780 * (v2984 * v2988)) + (v2781 * (v2985 * v2988))));
														}
														var v2989 = v2780;
														var v2990 = v2781;
														var v2991 = v2782;
														if v2522 {
															let v2992 = inverseSqrt((((v2986 * v2986) + ((v2984 * v2984) + (v2985 * v2985))) + 1e-30f));
															let v2993 = select(1f, (-1f), (v2987 < 0f));
															v2989 = (v2993 * (v2984 * v2992));
															v2990 = (v2993 * (v2985 * v2992));
															v2991 = (v2993 * (v2986 * v2992));
														}
														let v2994 = (((v2460 * v2989) + (v2461 * v2990)) + (v2462 * v2991));
														let v2995 = (((v2463 * v2989) + (v2465 * v2990)) + (v2466 * v2991));
														let v2996 = (((v2467 * v2989) + (v2468 * v2990)) + (v2470 * v2991));
														let v2997 = (v2961 - v2952);
														let v2998 = (v2963 - v2954);
														let v2999 = (v2965 - v2956);
														let v3000 = (v2970 - v2952);
														let v3001 = (v2972 - v2954);
														let v3002 = (v2974 - v2956);
														let v3003 = sqrt(((v2996 * v2996) + ((v2994 * v2994) + (v2995 * v2995))));
														let v3004 = select(v3003, (-v3003), (((((v2997 * v3001) - (v2998 * v3000)) * v2996) + ((((v2998 * v3002) - (v2999 * v3001)) * v2994) + (((v2999 * v3000) - (v2997 * v3002)) * v2995))) < 0f));
														let v3005 = (v3004 * 0.001953125f);
														let v3006 = f32(i32(u32(i32((v2932 << 22u)) >> 22u)));
														let v3007 = f32(i32(u32(i32((v2932 << 12u)) >> 22u)));
														let v3008 = f32(i32(u32(i32((v2932 << 2u)) >> 22u)));
														let v3009 = (((v2473 * v3008) + ((v2471 * v3006) + (v2472 * v3007))) * v3005);
														let v3010 = (((v2477 * v3008) + ((v2475 * v3006) + (v2476 * v3007))) * v3005);
														let v3011 = (((v2481 * v3008) + ((v2478 * v3006) + (v2480 * v3007))) * v3005);
														var v3012 = v2428;
														var v3013 = v2429;
														var v3014 = v2430;
														var v3015 = v2431;
														var v3016 = v2432;
														var v3017 = v2433;
														var v3018 = false;
														var v3019 = v2780;
														var v3020 = v2781;
														var v3021 = v2782;
														if (!(((v3011 * v3011) + ((v3009 * v3009) + (v3010 * v3010))) > 0.09f)) {
															let v3022 = f32(i32(u32(i32((v2933 << 22u)) >> 22u)));
															let v3023 = f32(i32(u32(i32((v2933 << 12u)) >> 22u)));
															let v3024 = f32(i32(u32(i32((v2933 << 2u)) >> 22u)));
															let v3025 = (((v2473 * v3024) + ((v2471 * v3022) + (v2472 * v3023))) * v3005);
															let v3026 = (((v2477 * v3024) + ((v2475 * v3022) + (v2476 * v3023))) * v3005);
															let v3027 = (((v2481 * v3024) + ((v2478 * v3022) + (v2480 * v3023))) * v3005);
															var v3028 = v2782;
															var v3029 = v2781;
															var v3030 = v2780;
															var v3031 = false;
															var v3032 = v2433;
															var v3033 = v2432;
															var v3034 = v2431;
															if (!(((v3027 * v3027) + ((v3025 * v3025) + (v3026 * v3026))) > 0.09f)) {
																let v3035 = f32(i32(u32(i32((v2934 << 22u)) >> 22u)));
																let v3036 = f32(i32(u32(i32((v2934 << 12u)) >> 22u)));
																let v3037 = f32(i32(u32(i32((v2934 << 2u)) >> 22u)));
																let v3038 = (((v2473 * v3037) + ((v2471 * v3035) + (v2472 * v3036))) * v3005);
																let v3039 = (((v2477 * v3037) + ((v2475 * v3035) + (v2476 * v3036))) * v3005);
																let v3040 = (((v2481 * v3037) + ((v2478 * v3035) + (v2480 * v3036))) * v3005);
																var v3041 = v2782;
																var v3042 = v2781;
																var v3043 = v2780;
																var v3044 = false;
																if (!(((v3040 * v3040) + ((v3038 * v3038) + (v3039 * v3039))) > 0.09f)) {
																	v3044 = true;
																}
																v3028 = v3041;
																v3029 = v3042;
																v3030 = v3043;
																v3031 = v3044;
																v3032 = v3040;
																v3033 = v3039;
																v3034 = v3038;
															}
															v3012 = v3025;
															v3013 = v3026;
															v3014 = v3027;
															v3015 = v3034;
															v3016 = v3033;
															v3017 = v3032;
															v3018 = v3031;
															v3019 = v3030;
															v3020 = v3029;
															v3021 = v3028;
														}
														var v3045 = v3021;
														var v3046 = v3020;
														var v3047 = v3019;
														var v3048 = v2778;
														if v3018 {
															let v3049 = (1f / (((v2984 * v2989) + (v2985 * v2990)) + (v2986 * v2991)));
															let v3050 = (v2975 - v2966);
															let v3051 = (v2976 - v2967);
															let v3052 = (v2977 - v2968);
															let v3053 = (((v3052 * v2990) - (v3051 * v2991)) * v3049);
															let v3054 = (((v3050 * v2991) - (v3052 * v2989)) * v3049);
															let v3055 = (((v3051 * v2989) - (v3050 * v2990)) * v3049);
															let v3056 = ((v2968 * v3055) + ((v2966 * v3053) + (v2967 * v3054)));
															let v3057 = (((v2959 * v3011) + ((v2957 * v3009) + (v2958 * v3010))) * 0.5f);
															let v3058 = (v2957 - v2975);
															let v3059 = (v2958 - v2976);
															let v3060 = (v2959 - v2977);
															let v3061 = (((v3060 * v2990) - (v3059 * v2991)) * v3049);
															let v3062 = (((v3058 * v2991) - (v3060 * v2989)) * v3049);
															let v3063 = (((v3059 * v2989) - (v3058 * v2990)) * v3049);
															let v3064 = ((v2977 * v3063) + ((v2975 * v3061) + (v2976 * v3062)));
															let v3065 = ((((v2966 * v3012) + (v2967 * v3013)) + (v2968 * v3014)) * 0.5f);
															let v3066 = (((v2980 * v2990) - (v2979 * v2991)) * v3049);
															let v3067 = (((v2978 * v2991) - (v2980 * v2989)) * v3049);
															let v3068 = (((v2979 * v2989) - (v2978 * v2990)) * v3049);
															let v3069 = ((v2959 * v3068) + ((v2957 * v3066) + (v2958 * v3067)));
															let v3070 = ((((v2975 * v3015) + (v2976 * v3016)) + (v2977 * v3017)) * 0.5f);
															let v3071 = (((0f - (v3056 * v3057)) - (v3064 * v3065)) - (v3069 * v3070));
															var v3072 = v2782;
															var v3073 = v2781;
															var v3074 = v2780;
															var v3075 = v2778;
															if (!(v3071 >= 0f)) {
																let v3076 = (v3056 * (-0.5f));
																let v3077 = (v3064 * (-0.5f));
																let v3078 = (v3069 * (-0.5f));
																let v3079 = (((((v3055 * v3057) - (v3076 * v3011)) + 0f) + ((v3063 * v3065) - (v3077 * v3014))) + ((v3068 * v3070) - (v3078 * v3017)));
																let v3080 = (((((v3054 * v3057) - (v3076 * v3010)) + 0f) + ((v3062 * v3065) - (v3077 * v3013))) + ((v3067 * v3070) - (v3078 * v3016)));
																let v3081 = (((((v3053 * v3057) - (v3076 * v3009)) + 0f) + ((v3061 * v3065) - (v3077 * v3012))) + ((v3066 * v3070) - (v3078 * v3015)));
																let v3082 = min(max((((v3071 * 2f) / v111) + 2f), 0f), 1f);
																let v3083 = ((v2991 * v3079) + ((v2990 * v3080) + (v2989 * v3081)));
																let v3084 = (v2989 - (v3082 * (v3081 - (v2989 * v3083))));
																let v3085 = (v2990 - (v3082 * (v3080 - (v2990 * v3083))));
																let v3086 = (v2991 - (v3082 * (v3079 - (v2991 * v3083))));
																let v3087 = inverseSqrt((((v3086 * v3086) + ((v3084 * v3084) + (v3085 * v3085))) + 1e-30f));
																v3072 = (v3086 * v3087);
																v3073 = (v3085 * v3087);
																v3074 = (v3084 * v3087);
																v3075 = (v2778 + (abs(v2987) * min((-v3071), v111)));
															}
															v3045 = v3072;
															v3046 = v3073;
															v3047 = v3074;
															v3048 = v3075;
														}
														v2936 = v3045;
														v2937 = v3046;
														v2938 = v3047;
														v2939 = v3048;
														v2940 = v3017;
														v2941 = v3016;
														v2942 = v3015;
														v2943 = v3014;
														v2944 = v3013;
														v2945 = v3012;
													}
													var v3088 = u32();
													var v3089 = f32();
													var v3090 = f32();
													var v3091 = f32();
													var v3092 = f32();
													var v3093 = f32();
													var v3094 = f32();
													var v3095 = f32();
													var v3096 = u32();
													var v3097 = u32();
													var v3098 = v2807;
													var v3099 = true;
													if v2531 {
														let v3100 = colliders_[v2445];
														let v3101 = v3100.z + v2930;
														let v3102 = ((v2462 * v2782) + ((v2460 * v2780) + (v2461 * v2781)));
														let v3103 = ((v2466 * v2782) + ((v2463 * v2780) + (v2465 * v2781)));
														let v3104 = ((v2470 * v2782) + ((v2467 * v2780) + (v2468 * v2781)));
														let v3105 = pool_[v3101 * 4u];
														let v3106 = bitcast<f32>(v3105);
														let v3107 = pool_[v3101 * 4u + 1u];
														let v3108 = bitcast<f32>(v3107);
														let v3109 = pool_[v3101 * 4u + 2u];
														let v3110 = bitcast<f32>(v3109);
														let v3111 = pool_[v3101 * 4u + 4u];
														let v3112 = pool_[v3101 * 4u + 5u];
														let v3113 = pool_[v3101 * 4u + 6u];
														let v3114 = (bitcast<f32>(v3111) - v3106);
														let v3115 = (bitcast<f32>(v3112) - v3108);
														let v3116 = (bitcast<f32>(v3113) - v3110);
														let v3117 = pool_[v3101 * 4u + 8u];
														let v3118 = pool_[v3101 * 4u + 9u];
														let v3119 = pool_[v3101 * 4u + 10u];
														let v3120 = (bitcast<f32>(v3117) - v3106);
														let v3121 = (bitcast<f32>(v3118) - v3108);
														let v3122 = (bitcast<f32>(v3119) - v3110);
														let v3123 = (((v3104 * ((v3114 * v3121) - (v3115 * v3120))) + ((v3102 * ((v3115 * v3122) - (v3116 * v3121))) + (v3103 * ((v3116 * v3120) - (v3114 * v3122))))) < 0f);
														var v3124 = 0f;
														var v3125 = 0u;
														var v3126 = f32();
														loop {
															let v3127 = v3124;
															let v3128 = v3125;
															let v3129 = (v3128 + v2930);
															let v3130 = (v3128 + 1u);
															let v3131 = (v3130 == 3u);
															let v3132 = (select(v3130, 0u, v3131) + v2930);
															let v3133 = v3100.z + v3132;
															let v3134 = pool_[v3133 * 4u];
															let v3135 = pool_[v3133 * 4u + 1u];
															let v3136 = pool_[v3133 * 4u + 2u];
															let v3137 = v3100.z + v3129;
															let v3138 = pool_[v3137 * 4u];
															let v3139 = pool_[v3137 * 4u + 1u];
															let v3140 = pool_[v3137 * 4u + 2u];
															let v3141 = (bitcast<f32>(v3134) - bitcast<f32>(v3138));
															let v3142 = (bitcast<f32>(v3135) - bitcast<f32>(v3139));
															let v3143 = (bitcast<f32>(v3136) - bitcast<f32>(v3140));
															let v3144 = v2929.x * 4u + v3129;
															let v3145 = pool_[v3144];
															let v3146 = v2929.x * 4u + v3132;
															let v3147 = pool_[v3146];
															let v3148 = ((v3141 * f32(i32((u32(i32((v3145 << 22u)) >> 22u) - u32(i32((v3147 << 22u)) >> 22u))))) + (v3142 * f32(i32((u32(i32((v3145 << 12u)) >> 22u) - u32(i32((v3147 << 12u)) >> 22u))))));
															let v3149 = ((v3143 * f32(i32((u32(i32((v3145 << 2u)) >> 22u) - u32(i32((v3147 << 2u)) >> 22u))))) + v3148);
															let v3150 = max(v3127, (select(v3149, (-v3149), v3123) / ((((v3141 * v3141) + (v3142 * v3142)) + (v3143 * v3143)) * 512f)));
															if v3131 {
																v3126 = v3150;
																break;
															}
															else {
																v3124 = v3150;
																v3125 = v3130;
																continue;
															}
														}
														let v3151 = colliders_[v2445 + 23u];
														var v3152 = u32();
														var v3153 = f32();
														var v3154 = f32();
														var v3155 = f32();
														var v3156 = f32();
														var v3157 = f32();
														var v3158 = f32();
														var v3159 = f32();
														var v3160 = u32();
														var v3161 = v2442;
														var v3162 = v2807;
														if (!(bitcast<f32>(v3151.y) > 0f)) {
															let v3163 = (v3126 / sqrt(((v3104 * v3104) + ((v3102 * v3102) + (v3103 * v3103)))));
															let v3164 = select(0f, (-sqrt(v3163)), ((v28 * v3163) > 0.25f));
															let v3165 = (v2782 * v3164);
															let v3166 = (v2781 * v3164);
															let v3167 = (v2780 * v3164);
															let v3168 = colliders_[v2445 + 24u];
															let v3169 = (v110 * bitcast<f32>(v3168.y));
															let v3170 = (v110 * bitcast<f32>(v3168.z));
															let v3171 = (v110 * bitcast<f32>(v3168.w));
															let v3172 = (v2939 + (v28 * min((((((v3169 + v3170) + v3171) * 0.7853982f) / (((v3169 * v3171) + ((v3169 * v3170) + (v3170 * v3171))) + 1e-20f)) * 0.03f), 0.1f)));
															let v3173 = (((v2449 * v2938) + (v2453 * v2937)) + (v2456 * v2936));
															let v3174 = (((v2450 * v2938) + (v2454 * v2937)) + (v2457 * v2936));
															let v3175 = (((v2452 * v2938) + (v2455 * v2937)) + (v2458 * v2936));
															let v3176 = ((v2456 * v3165) + ((v2449 * v3167) + (v2453 * v3166)));
															let v3177 = ((v2457 * v3165) + ((v2450 * v3167) + (v2454 * v3166)));
															let v3178 = ((v2458 * v3165) + ((v2452 * v3167) + (v2455 * v3166)));
															var v3179 = 0u;
															var v3180 = true;
															if (v2442 != 0u) {
																let v3181 = (((v3178 * v3178) + ((v3176 * v3176) + (v3177 * v3177))) == 0f);
																let v3182 = (!v3181);
																let v3183 = (v3173 * v3172);
																let v3184 = (v3174 * v3172);
																let v3185 = (v3175 * v3172);
																var v3186 = 0u;
																var v3187 = bool();
																var v3188 = u32();
																loop {
																	let v3189 = v3186;
																	let v3190 = v3189 * 2u;
																	let v3191 = stack[v3190 * 4u + 67u];
																	let v3192 = bitcast<f32>(v3191);
																	var v3193 = u32();
																	var v3194 = true;
																	var v3195 = v3189;
																	var v3196 = true;
																	if (v3192 <= v3172) {
																		let v3197 = stack[v3190 * 4u + 64u];
																		let v3198 = bitcast<f32>(v3197);
																		let v3199 = stack[v3190 * 4u + 65u];
																		let v3200 = bitcast<f32>(v3199);
																		let v3201 = stack[v3190 * 4u + 66u];
																		let v3202 = bitcast<f32>(v3201);
																		var v3203 = u32();
																		var v3204 = false;
																		var v3205 = true;
																		if (!((((v3173 * v3198) + (v3174 * v3200)) + (v3175 * v3202)) > 0.48f)) {
																			var v3206 = v3181;
																			if v3182 {
																				v3206 = (!((v3192 - ((v3185 * v3202) + ((v3183 * v3198) + (v3184 * v3200)))) <= (abs(v3192) * 0.3f)));
																			}
																			var v3207 = u32();
																			var v3208 = false;
																			var v3209 = true;
																			if v3206 {
																				let v3210 = (v3189 + 1u);
																				v3207 = v3210;
																				v3208 = true;
																				v3209 = (v3210 == v2442);
																			}
																			v3203 = v3207;
																			v3204 = v3208;
																			v3205 = v3209;
																		}
																		v3193 = v3203;
																		v3194 = v3204;
																		v3195 = v2442;
																		v3196 = v3205;
																	}
																	if v3196 {
																		v3187 = v3194;
																		v3188 = v3195;
																		break;
																	}
																	else {
																		v3186 = v3193;
																		continue;
																	}
																}
																v3179 = v3188;
																v3180 = v3187;
															}
															var v3211 = u32();
															var v3212 = f32();
															var v3213 = f32();
															var v3214 = f32();
															var v3215 = f32();
															var v3216 = f32();
															var v3217 = f32();
															var v3218 = f32();
															var v3219 = u32();
															var v3220 = v2442;
															var v3221 = v2807;
															if v3180 {
																var v3222 = v3179;
																var v3223 = v2444;
																var v3224 = v3178;
																var v3225 = v3177;
																var v3226 = v3176;
																var v3227 = v3172;
																var v3228 = v3175;
																var v3229 = v3174;
																var v3230 = v3173;
																if (v3179 < v2442) {
																	let v3231 = (abs(v3172) * 0.3f);
																	var v3232 = v3179;
																	var v3233 = v3179;
																	var v3234 = v2444;
																	var v3235 = v3178;
																	var v3236 = v3177;
																	var v3237 = v3176;
																	var v3238 = v3172;
																	var v3239 = v3175;
																	var v3240 = v3174;
																	var v3241 = v3173;
																	var v3242 = f32();
																	var v3243 = f32();
																	var v3244 = f32();
																	var v3245 = f32();
																	var v3246 = f32();
																	var v3247 = f32();
																	var v3248 = f32();
																	var v3249 = u32();
																	var v3250 = u32();
																	loop {
																		let v3251 = v3232;
																		let v3252 = v3233;
																		let v3253 = v3234;
																		let v3254 = v3235;
																		let v3255 = v3236;
																		let v3256 = v3237;
																		let v3257 = v3238;
																		let v3258 = v3239;
																		let v3259 = v3240;
																		let v3260 = v3241;
																		let v3261 = v3251 * 2u;
																		let v3262 = stack[v3261 * 4u + 64u];
																		let v3263 = bitcast<f32>(v3262);
																		let v3264 = stack[v3261 * 4u + 65u];
																		let v3265 = bitcast<f32>(v3264);
																		let v3266 = stack[v3261 * 4u + 66u];
																		let v3267 = bitcast<f32>(v3266);
																		let v3268 = stack[v3261 * 4u + 67u];
																		let v3269 = bitcast<f32>(v3268);
																		let v3270 = stack[v3261 * 4u + 68u];
																		let v3271 = bitcast<f32>(v3270);
																		let v3272 = stack[v3261 * 4u + 69u];
																		let v3273 = bitcast<f32>(v3272);
																		let v3274 = stack[v3261 * 4u + 70u];
																		let v3275 = bitcast<f32>(v3274);
																		let v3276 = stack[v3261 * 4u + 71u];
																		var v3277 = v3260;
																		var v3278 = v3259;
																		var v3279 = v3258;
																		var v3280 = v3257;
																		var v3281 = v3256;
																		var v3282 = v3255;
																		var v3283 = v3254;
																		var v3284 = v3253;
																		var v3285 = v3252;
																		if (!((((v3173 * v3263) + (v3174 * v3265)) + (v3175 * v3267)) > 0.48f)) {
																			let v3286 = ((((v3271 * v3271) + (v3273 * v3273)) + (v3275 * v3275)) == 0f);
																			var v3287 = v3286;
																			if (!v3286) {
																				v3287 = (!((v3172 - ((v3175 * (v3267 * v3269)) + ((v3173 * (v3263 * v3269)) + (v3174 * (v3265 * v3269))))) <= v3231));
																			}
																			var v3288 = v3252;
																			var v3289 = v3253;
																			var v3290 = v3254;
																			var v3291 = v3255;
																			var v3292 = v3256;
																			var v3293 = v3257;
																			var v3294 = v3258;
																			var v3295 = v3259;
																			var v3296 = v3260;
																			if v3287 {
																				let v3297 = v3252 * 2u;
																				stack[v3297 * 4u + 64u] = bitcast<u32>(v3260);
																				stack[v3297 * 4u + 65u] = bitcast<u32>(v3259);
																				stack[v3297 * 4u + 66u] = bitcast<u32>(v3258);
																				stack[v3297 * 4u + 67u] = bitcast<u32>(v3257);
																				stack[v3297 * 4u + 68u] = bitcast<u32>(v3256);
																				stack[v3297 * 4u + 69u] = bitcast<u32>(v3255);
																				stack[v3297 * 4u + 70u] = bitcast<u32>(v3254);
																				stack[v3297 * 4u + 71u] = v3253;
																				v3288 = (v3252 + 1u);
																				v3289 = v3276;
																				v3290 = v3275;
																				v3291 = v3273;
																				v3292 = v3271;
																				v3293 = v3269;
																				v3294 = v3267;
																				v3295 = v3265;
																				v3296 = v3263;
																			}
																			v3277 = v3296;
																			v3278 = v3295;
																			v3279 = v3294;
																			v3280 = v3293;
																			v3281 = v3292;
																			v3282 = v3291;
																			v3283 = v3290;
																			v3284 = v3289;
																			v3285 = v3288;
																		}
																		let v3298 = (v3251 + 1u);
																		if (v3298 == v2442) {
																			v3242 = v3277;
																			v3243 = v3278;
																			v3244 = v3279;
																			v3245 = v3280;
																			v3246 = v3281;
																			v3247 = v3282;
																			v3248 = v3283;
																			v3249 = v3284;
																			v3250 = v3285;
																			break;
																		}
																		else {
																			v3232 = v3298;
																			v3233 = v3285;
																			v3234 = v3284;
																			v3235 = v3283;
																			v3236 = v3282;
																			v3237 = v3281;
																			v3238 = v3280;
																			v3239 = v3279;
																			v3240 = v3278;
																			v3241 = v3277;
																			continue;
																		}
																	}
																	v3222 = v3250;
																	v3223 = v3249;
																	v3224 = v3248;
																	v3225 = v3247;
																	v3226 = v3246;
																	v3227 = v3245;
																	v3228 = v3244;
																	v3229 = v3243;
																	v3230 = v3242;
																}
																v3211 = v3223;
																v3212 = v3224;
																v3213 = v3225;
																v3214 = v3226;
																v3215 = v3227;
																v3216 = v3228;
																v3217 = v3229;
																v3218 = v3230;
																v3219 = v3222;
																v3220 = v3222;
																v3221 = (v3222 < 4u);
															}
															v3152 = v3211;
															v3153 = v3212;
															v3154 = v3213;
															v3155 = v3214;
															v3156 = v3215;
															v3157 = v3216;
															v3158 = v3217;
															v3159 = v3218;
															v3160 = v3219;
															v3161 = v3220;
															v3162 = v3221;
														}
														v3088 = v3152;
														v3089 = v3153;
														v3090 = v3154;
														v3091 = v3155;
														v3092 = v3156;
														v3093 = v3157;
														v3094 = v3158;
														v3095 = v3159;
														v3096 = v3160;
														v3097 = v3161;
														v3098 = v3162;
														v3099 = false;
													}
													var v3299 = v3088;
													var v3300 = v3089;
													var v3301 = v3090;
													var v3302 = v3091;
													var v3303 = v3092;
													var v3304 = v3093;
													var v3305 = v3094;
													var v3306 = v3095;
													var v3307 = v3096;
													var v3308 = v3097;
													var v3309 = v3098;
													if v3099 {
														let v3310 = colliders_[v2445];
														var v3311 = f32();
														var v3312 = f32();
														var v3313 = f32();
														var v3314 = f32();
														var v3315 = f32();
														var v3316 = f32();
														var v3317 = f32();
														var v3318 = f32();
														var v3319 = f32();
														var v3320 = f32();
														var v3321 = true;
														if ((v2935 & 1073741824u) != 0u) {
															let v3322 = (v2778 * v2780);
															let v3323 = (v2778 * v2781);
															let v3324 = (v2778 * v2782);
															let v3325 = (v2491 - v3324);
															let v3326 = (v2490 - v3323);
															let v3327 = (v2489 - v3322);
															let v3328 = v3310.z + v2930;
															let v3329 = pool_[v3328 * 4u];
															let v3330 = bitcast<f32>(v3329);
															let v3331 = pool_[v3328 * 4u + 1u];
															let v3332 = bitcast<f32>(v3331);
															let v3333 = pool_[v3328 * 4u + 2u];
															let v3334 = bitcast<f32>(v3333);
															let v3335 = ((((v2460 * v3330) + (v2463 * v3332)) + (v2467 * v3334)) - v3327);
															let v3336 = ((((v2461 * v3330) + (v2465 * v3332)) + (v2468 * v3334)) - v3326);
															let v3337 = ((((v2462 * v3330) + (v2466 * v3332)) + (v2470 * v3334)) - v3325);
															let v3338 = pool_[v3328 * 4u + 4u];
															let v3339 = bitcast<f32>(v3338);
															let v3340 = pool_[v3328 * 4u + 5u];
															let v3341 = bitcast<f32>(v3340);
															let v3342 = pool_[v3328 * 4u + 6u];
															let v3343 = bitcast<f32>(v3342);
															let v3344 = ((((v2460 * v3339) + (v2463 * v3341)) + (v2467 * v3343)) - v3327);
															let v3345 = ((((v2461 * v3339) + (v2465 * v3341)) + (v2468 * v3343)) - v3326);
															let v3346 = ((((v2462 * v3339) + (v2466 * v3341)) + (v2470 * v3343)) - v3325);
															let v3347 = pool_[v3328 * 4u + 8u];
															let v3348 = bitcast<f32>(v3347);
															let v3349 = pool_[v3328 * 4u + 9u];
															let v3350 = bitcast<f32>(v3349);
															let v3351 = pool_[v3328 * 4u + 10u];
															let v3352 = bitcast<f32>(v3351);
															let v3353 = ((((v2460 * v3348) + (v2463 * v3350)) + (v2467 * v3352)) - v3327);
															let v3354 = ((((v2461 * v3348) + (v2465 * v3350)) + (v2468 * v3352)) - v3326);
															let v3355 = ((((v2462 * v3348) + (v2466 * v3350)) + (v2470 * v3352)) - v3325);
															let v3356 = (v2778 * 0.01f);
															var v3357 = v3337;
															var v3358 = v3336;
															var v3359 = v3335;
															if (i32(v2932) <= i32(4294967295u)) {
																let v3360 = (v3344 - v3335);
																let v3361 = (v3345 - v3336);
																let v3362 = (v3346 - v3337);
																let v3363 = inverseSqrt((((v3362 * v3362) + ((v3360 * v3360) + (v3361 * v3361))) + 1e-30f));
																let v3364 = (v3360 * v3363);
																let v3365 = (v3361 * v3363);
																let v3366 = (v3362 * v3363);
																v3357 = ((v3335 * v3365) - (v3336 * v3364));
																v3358 = ((v3337 * v3364) - (v3335 * v3366));
																v3359 = ((v3336 * v3366) - (v3337 * v3365));
															}
															var v3367 = 0u;
															if ((v2932 & 1073741824u) != 0u) {
																v3367 = u32((sqrt(((v3357 * v3357) + ((v3358 * v3358) + (v3359 * v3359)))) < v3356));
															}
															var v3368 = v3346;
															var v3369 = v3345;
															var v3370 = v3344;
															if (i32(v2933) <= i32(4294967295u)) {
																let v3371 = (v3353 - v3344);
																let v3372 = (v3354 - v3345);
																let v3373 = (v3355 - v3346);
																let v3374 = inverseSqrt((((v3373 * v3373) + ((v3371 * v3371) + (v3372 * v3372))) + 1e-30f));
																let v3375 = (v3371 * v3374);
																let v3376 = (v3372 * v3374);
																let v3377 = (v3373 * v3374);
																v3368 = ((v3344 * v3376) - (v3345 * v3375));
																v3369 = ((v3346 * v3375) - (v3344 * v3377));
																v3370 = ((v3345 * v3377) - (v3346 * v3376));
															}
															var v3378 = v3367;
															if ((v2933 & 1073741824u) != 0u) {
																v3378 = (v3367 | u32((sqrt(((v3368 * v3368) + ((v3369 * v3369) + (v3370 * v3370)))) < v3356)));
															}
															var v3379 = v3355;
															var v3380 = v3354;
															var v3381 = v3353;
															if (i32(v2934) <= i32(4294967295u)) {
																let v3382 = (v3335 - v3353);
																let v3383 = (v3336 - v3354);
																let v3384 = (v3337 - v3355);
																let v3385 = inverseSqrt((((v3384 * v3384) + ((v3382 * v3382) + (v3383 * v3383))) + 1e-30f));
																let v3386 = (v3382 * v3385);
																let v3387 = (v3383 * v3385);
																let v3388 = (v3384 * v3385);
																v3379 = ((v3353 * v3387) - (v3354 * v3386));
																v3380 = ((v3355 * v3386) - (v3353 * v3388));
																v3381 = ((v3354 * v3388) - (v3355 * v3387));
															}
															var v3389 = v3378;
															if ((v2934 & 1073741824u) != 0u) {
																v3389 = (v3378 | u32((sqrt(((v3379 * v3379) + ((v3380 * v3380) + (v3381 * v3381)))) < v3356)));
															}
															var v3390 = v2782;
															var v3391 = v2781;
															var v3392 = v2780;
															var v3393 = v2778;
															if (v3389 != 0u) {
																let v3394 = (v3344 - v3335);
																let v3395 = (v3345 - v3336);
																let v3396 = (v3346 - v3337);
																let v3397 = (v3353 - v3335);
																let v3398 = (v3354 - v3336);
																let v3399 = (v3355 - v3337);
																let v3400 = ((v3395 * v3399) - (v3396 * v3398));
																let v3401 = ((v3396 * v3397) - (v3394 * v3399));
																let v3402 = ((v3394 * v3398) - (v3395 * v3397));
																let v3403 = inverseSqrt((((v3402 * v3402) + ((v3400 * v3400) + (v3401 * v3401))) + 1e-30f));
																let v3404 = (v3400 * v3403);
																let v3405 = (v3401 * v3403);
																let v3406 = (v3402 * v3403);
																let v3407 = ((v3324 * v3406) + ((v3322 * v3404) + (v3323 * v3405)));
																let v3408 = (v3322 - (v3404 * v3407));
																let v3409 = (v3323 - (v3405 * v3407));
																let v3410 = (v3324 - (v3406 * v3407));
																let v3411 = (v3322 + (v3408 * 2f));
																let v3412 = (v3323 + (v3409 * 2f));
																let v3413 = (v3324 + (v3410 * 2f));
																let v3414 = (v3322 + (v3408 * 8f));
																let v3415 = (v3323 + (v3409 * 8f));
																let v3416 = (v3324 + (v3410 * 8f));
																let v3417 = inverseSqrt((((v3416 * v3416) + ((v3414 * v3414) + (v3415 * v3415))) + 1e-30f));
																v3390 = (v3417 * v3416);
																v3391 = (v3417 * v3415);
																v3392 = (v3417 * v3414);
																v3393 = sqrt(((v3413 * v3413) + ((v3411 * v3411) + (v3412 * v3412))));
															}
															v3311 = v3390;
															v3312 = v3391;
															v3313 = v3392;
															v3314 = v3393;
															v3315 = v3339;
															v3316 = v3341;
															v3317 = v3343;
															v3318 = v3330;
															v3319 = v3332;
															v3320 = v3334;
															v3321 = false;
														}
														var v3418 = v3320;
														var v3419 = v3319;
														var v3420 = v3318;
														var v3421 = v3317;
														var v3422 = v3316;
														var v3423 = v3315;
														var v3424 = v3314;
														var v3425 = v3313;
														var v3426 = v3312;
														var v3427 = v3311;
														if v3321 {
															let v3428 = v3310.z + v2930;
															let v3429 = pool_[v3428 * 4u + 4u];
															let v3430 = pool_[v3428 * 4u + 5u];
															let v3431 = pool_[v3428 * 4u + 6u];
															let v3432 = pool_[v3428 * 4u];
															let v3433 = pool_[v3428 * 4u + 1u];
															let v3434 = pool_[v3428 * 4u + 2u];
															v3418 = bitcast<f32>(v3434);
															v3419 = bitcast<f32>(v3433);
															v3420 = bitcast<f32>(v3432);
															v3421 = bitcast<f32>(v3431);
															v3422 = bitcast<f32>(v3430);
															v3423 = bitcast<f32>(v3429);
															v3424 = v2778;
															v3425 = v2780;
															v3426 = v2781;
															v3427 = v2782;
														}
														let v3435 = v3310.z + v2930;
														let v3436 = (v3423 - v3420);
														let v3437 = (v3422 - v3419);
														let v3438 = (v3421 - v3418);
														let v3439 = (((v2460 * v3436) + (v2463 * v3437)) + (v2467 * v3438));
														let v3440 = (((v2461 * v3436) + (v2465 * v3437)) + (v2468 * v3438));
														let v3441 = (((v2462 * v3436) + (v2466 * v3437)) + (v2470 * v3438));
														let v3442 = inverseSqrt((((v3441 * v3441) + ((v3439 * v3439) + (v3440 * v3440))) + 1e-30f));
														let v3443 = (v3442 * v3439);
														let v3444 = (v3442 * v3440);
														let v3445 = (v3442 * v3441);
														var v3446 = v2780;
														var v3447 = v2781;
														var v3448 = v2782;
														if (abs(((v2782 * v3445) + ((v2780 * v3443) + (v2781 * v3444)))) < 0.001f) {
															v3446 = ((v2781 * v3445) - (v2782 * v3444));
															v3447 = ((v2782 * v3443) - (v2780 * v3445));
															v3448 = ((v2780 * v3444) - (v2781 * v3443));
														}
														let v3449 = pool_[v3435 * 4u + 8u];
														let v3450 = bitcast<f32>(v3449);
														let v3451 = pool_[v3435 * 4u + 9u];
														let v3452 = bitcast<f32>(v3451);
														let v3453 = pool_[v3435 * 4u + 10u];
														let v3454 = bitcast<f32>(v3453);
														let v3455 = (v3450 - v3423);
														let v3456 = (v3452 - v3422);
														let v3457 = (v3454 - v3421);
														let v3458 = (((v2460 * v3455) + (v2463 * v3456)) + (v2467 * v3457));
														let v3459 = (((v2461 * v3455) + (v2465 * v3456)) + (v2468 * v3457));
														let v3460 = (((v2462 * v3455) + (v2466 * v3456)) + (v2470 * v3457));
														let v3461 = inverseSqrt((((v3460 * v3460) + ((v3458 * v3458) + (v3459 * v3459))) + 1e-30f));
														let v3462 = (v3461 * v3458);
														let v3463 = (v3461 * v3459);
														let v3464 = (v3461 * v3460);
														var v3465 = v3446;
														var v3466 = v3447;
														var v3467 = v3448;
														if (abs(((v2782 * v3464) + ((v2780 * v3462) + (v2781 * v3463)))) < 0.001f) {
															v3465 = ((v2781 * v3464) - (v2782 * v3463));
															v3466 = ((v2782 * v3462) - (v2780 * v3464));
															v3467 = ((v2780 * v3463) - (v2781 * v3462));
														}
														let v3468 = (v3420 - v3450);
														let v3469 = (v3419 - v3452);
														let v3470 = (v3418 - v3454);
														let v3471 = (((v2460 * v3468) + (v2463 * v3469)) + (v2467 * v3470));
														let v3472 = (((v2461 * v3468) + (v2465 * v3469)) + (v2468 * v3470));
														let v3473 = (((v2462 * v3468) + (v2466 * v3469)) + (v2470 * v3470));
														let v3474 = inverseSqrt((((v3473 * v3473) + ((v3471 * v3471) + (v3472 * v3472))) + 1e-30f));
														let v3475 = (v3471 * v3474);
														let v3476 = (v3472 * v3474);
														let v3477 = (v3473 * v3474);
														var v3478 = v3465;
														var v3479 = v3466;
														var v3480 = v3467;
														if (abs(((v2782 * v3477) + ((v2780 * v3475) + (v2781 * v3476)))) < 0.001f) {
															v3478 = ((v2781 * v3477) - (v2782 * v3476));
															v3479 = ((v2782 * v3475) - (v2780 * v3477));
															v3480 = ((v2780 * v3476) - (v2781 * v3475));
														}
														let v3481 = inverseSqrt(max(v2778, 1e-09f));
														let v3482 = colliders_[v2445 + 23u];
														var v3483 = u32();
														var v3484 = f32();
														var v3485 = f32();
														var v3486 = f32();
														var v3487 = f32();
														var v3488 = f32();
														var v3489 = f32();
														var v3490 = f32();
														var v3491 = u32();
														var v3492 = v2442;
														var v3493 = v3098;
														if (!(bitcast<f32>(v3482.y) > 0f)) {
															let v3494 = (v3480 * v3481);
															let v3495 = (v3479 * v3481);
															let v3496 = (v3478 * v3481);
															let v3497 = colliders_[v2445 + 24u];
															let v3498 = (v110 * bitcast<f32>(v3497.y));
															let v3499 = (v110 * bitcast<f32>(v3497.z));
															let v3500 = (v110 * bitcast<f32>(v3497.w));
															let v3501 = (((v2939 - v2778) + v3424) + (v28 * min((((((v3498 + v3499) + v3500) * 0.7853982f) / (((v3498 * v3500) + ((v3498 * v3499) + (v3499 * v3500))) + 1e-20f)) * 0.03f), 0.1f)));
															let v3502 = (((v2449 * v3425) + (v2453 * v3426)) + (v2456 * v3427));
															let v3503 = (((v2450 * v3425) + (v2454 * v3426)) + (v2457 * v3427));
															let v3504 = (((v2452 * v3425) + (v2455 * v3426)) + (v2458 * v3427));
															let v3505 = ((v2456 * v3494) + ((v2449 * v3496) + (v2453 * v3495)));
															let v3506 = ((v2457 * v3494) + ((v2450 * v3496) + (v2454 * v3495)));
															let v3507 = ((v2458 * v3494) + ((v2452 * v3496) + (v2455 * v3495)));
															var v3508 = 0u;
															var v3509 = true;
															if (v2442 != 0u) {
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
																				v3538 = (v3539 == v2442);
																			}
																			v3532 = v3536;
																			v3533 = v3537;
																			v3534 = v3538;
																		}
																		v3522 = v3532;
																		v3523 = v3533;
																		v3524 = v2442;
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
															var v3549 = v2442;
															var v3550 = v3098;
															if v3509 {
																var v3551 = v3508;
																var v3552 = v2444;
																var v3553 = v3507;
																var v3554 = v3506;
																var v3555 = v3505;
																var v3556 = v3501;
																var v3557 = v3504;
																var v3558 = v3503;
																var v3559 = v3502;
																if (v3508 < v2442) {
																	let v3560 = (abs(v3501) * 0.3f);
																	var v3561 = v3508;
																	var v3562 = v3508;
																	var v3563 = v2444;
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
																		if (v3627 == v2442) {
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
															v3483 = v3540;
															v3484 = v3541;
															v3485 = v3542;
															v3486 = v3543;
															v3487 = v3544;
															v3488 = v3545;
															v3489 = v3546;
															v3490 = v3547;
															v3491 = v3548;
															v3492 = v3549;
															v3493 = v3550;
														}
														v3299 = v3483;
														v3300 = v3484;
														v3301 = v3485;
														v3302 = v3486;
														v3303 = v3487;
														v3304 = v3488;
														v3305 = v3489;
														v3306 = v3490;
														v3307 = v3491;
														v3308 = v3492;
														v3309 = v3493;
													}
													v2912 = v3299;
													v2913 = v3300;
													v2914 = v3301;
													v2915 = v3302;
													v2916 = v3303;
													v2917 = v3304;
													v2918 = v3305;
													v2919 = v3306;
													v2920 = v3307;
													v2921 = v3308;
													v2922 = v2940;
													v2923 = v2941;
													v2924 = v2942;
													v2925 = v2943;
													v2926 = v2944;
													v2927 = v2945;
													v2928 = v3309;
												}
												var v3628 = v2921;
												if v2928 {
													let v3629 = v2920 * 2u;
													stack[v3629 * 4u + 64u] = bitcast<u32>(v2919);
													stack[v3629 * 4u + 65u] = bitcast<u32>(v2918);
													stack[v3629 * 4u + 66u] = bitcast<u32>(v2917);
													stack[v3629 * 4u + 67u] = bitcast<u32>(v2916);
													stack[v3629 * 4u + 68u] = bitcast<u32>(v2915);
													stack[v3629 * 4u + 69u] = bitcast<u32>(v2914);
													stack[v3629 * 4u + 70u] = bitcast<u32>(v2913);
													stack[v3629 * 4u + 71u] = v2912;
													v3628 = (v2920 + 1u);
												}
												var v3630 = v3628;
												var v3631 = v2439;
												var v3632 = v2438;
												var v3633 = v2437;
												var v3634 = v2436;
												var v3635 = v2435;
												var v3636 = v2434;
												if (!(v2783 > (v1873 + v2778))) {
													let v3637 = (v2523 * 3u);
													let v3638 = (v2778 * (-0.7f));
													let v3639 = (abs(v2778) * 0.3f);
													let v3640 = (v2778 * v2780);
													let v3641 = (v2778 * v2781);
													let v3642 = (v2778 * v2782);
													var v3643 = v2434;
													var v3644 = v2435;
													var v3645 = v2436;
													var v3646 = v2437;
													var v3647 = v2438;
													var v3648 = v2782;
													var v3649 = v2781;
													var v3650 = v2780;
													var v3651 = v2778;
													var v3652 = v2782;
													var v3653 = v2781;
													var v3654 = v2780;
													var v3655 = v2778;
													var v3656 = v2439;
													var v3657 = 1u;
													var v3658 = v3628;
													var v3659 = u32();
													var v3660 = f32();
													var v3661 = f32();
													var v3662 = f32();
													var v3663 = f32();
													var v3664 = f32();
													var v3665 = f32();
													loop {
														let v3666 = v3643;
														let v3667 = v3644;
														let v3668 = v3645;
														let v3669 = v3646;
														let v3670 = v3647;
														let v3671 = v3648;
														let v3672 = v3649;
														let v3673 = v3650;
														let v3674 = v3651;
														let v3675 = v3652;
														let v3676 = v3653;
														let v3677 = v3654;
														let v3678 = v3655;
														let v3679 = v3656;
														let v3680 = v3657;
														let v3681 = v3658;
														let v3682 = colliders_[v2445 + 3u];
														let v3683 = bitcast<f32>(v3682.x);
														let v3684 = bitcast<f32>(v3682.y);
														let v3685 = bitcast<f32>(v3682.z);
														let v3686 = bitcast<f32>(v3682.w);
														let v3687 = colliders_[v2445 + 4u];
														let v3688 = bitcast<f32>(v3687.x);
														let v3689 = bitcast<f32>(v3687.y);
														let v3690 = bitcast<f32>(v3687.z);
														let v3691 = bitcast<f32>(v3687.w);
														let v3692 = colliders_[v2445 + 5u];
														let v3693 = bitcast<f32>(v3692.x);
														let v3694 = bitcast<f32>(v3692.y);
														let v3695 = bitcast<f32>(v3692.z);
														let v3696 = bitcast<f32>(v3692.w);
														let v3697 = colliders_[v2445 + 6u];
														let v3698 = bitcast<f32>(v3697.x);
														let v3699 = bitcast<f32>(v3697.y);
														let v3700 = bitcast<f32>(v3697.z);
														let v3701 = bitcast<f32>(v3697.w);
														let v3702 = colliders_[v2445 + 7u];
														let v3703 = bitcast<f32>(v3702.x);
														let v3704 = bitcast<f32>(v3702.y);
														let v3705 = bitcast<f32>(v3702.z);
														let v3706 = bitcast<f32>(v3702.w);
														let v3707 = colliders_[v2445 + 8u];
														let v3708 = bitcast<f32>(v3707.x);
														let v3709 = (((v2780 * v3683) + (v2781 * v3684)) + (v2782 * v3685));
														let v3710 = (((v2780 * v3686) + (v2781 * v3688)) + (v2782 * v3689));
														let v3711 = (((v2780 * v3690) + (v2781 * v3691)) + (v2782 * v3693));
														let v3712 = (((v3677 * v3683) + (v3676 * v3684)) + (v3675 * v3685));
														let v3713 = (((v3677 * v3686) + (v3676 * v3688)) + (v3675 * v3689));
														let v3714 = (((v3677 * v3690) + (v3676 * v3691)) + (v3675 * v3693));
														let v3715 = (((v3673 * v3683) + (v3672 * v3684)) + (v3671 * v3685));
														let v3716 = (((v3673 * v3686) + (v3672 * v3688)) + (v3671 * v3689));
														let v3717 = (((v3673 * v3690) + (v3672 * v3691)) + (v3671 * v3693));
														let v3718 = (((v2489 * v3694) + (v2490 * v3698)) + (v2491 * v3701));
														let v3719 = (((v2489 * v3695) + (v2490 * v3699)) + (v2491 * v3703));
														let v3720 = (((v2489 * v3696) + (v2490 * v3700)) + (v2491 * v3704));
														let v3721 = colliders_[v2445];
														let v3722 = pool_[v3721.x * 4u];
														let v3723 = bitcast<f32>(v3722);
														let v3724 = pool_[v3721.x * 4u + 1u];
														let v3725 = bitcast<f32>(v3724);
														let v3726 = pool_[v3721.x * 4u + 2u];
														let v3727 = bitcast<f32>(v3726);
														let v3728 = pool_[v3721.x * 4u + 3u];
														let v3729 = pool_[v3721.x * 4u + 4u];
														let v3730 = bitcast<f32>(v3729);
														let v3731 = pool_[v3721.x * 4u + 5u];
														let v3732 = bitcast<f32>(v3731);
														let v3733 = pool_[v3721.x * 4u + 6u];
														let v3734 = bitcast<f32>(v3733);
														let v3735 = pool_[v3721.x * 4u + 7u];
														let v3736 = (v3735 | (v3728 << 3u));
														let v3737 = (v3723 - v3718);
														let v3738 = (v3725 - v3719);
														let v3739 = (v3727 - v3720);
														let v3740 = (v3730 - v3718);
														let v3741 = (v3732 - v3719);
														let v3742 = (v3734 - v3720);
														var v3743 = 3e+38f;
														if (!(((max((v3709 * v3737), (v3709 * v3740)) + max((v3710 * v3738), (v3710 * v3741))) + max((v3711 * v3739), (v3711 * v3742))) <= v3638)) {
															let v3744 = (v3680 > 1u);
															var v3745 = (!v3744);
															if v3744 {
																v3745 = (!(((max((v3712 * v3737), (v3712 * v3740)) + max((v3713 * v3738), (v3713 * v3741))) + max((v3714 * v3739), (v3714 * v3742))) <= (v3678 * (-0.7f))));
															}
															var v3746 = 3e+38f;
															if v3745 {
																let v3747 = (v3680 > 2u);
																var v3748 = (!v3747);
																if v3747 {
																	v3748 = (!(((max((v3715 * v3737), (v3715 * v3740)) + max((v3716 * v3738), (v3716 * v3741))) + max((v3717 * v3739), (v3717 * v3742))) <= (v3674 * (-0.7f))));
																}
																var v3749 = 3e+38f;
																if v3748 {
																	let v3750 = (v3705 * max(max(v3737, ((v3718 - v3730) + 0f)), 0f));
																	let v3751 = (v3706 * max(max(v3738, ((v3719 - v3732) + 0f)), 0f));
																	let v3752 = (v3708 * max(max(v3739, ((v3720 - v3734) + 0f)), 0f));
																	v3749 = (((v3750 * v3750) + (v3751 * v3751)) + (v3752 * v3752));
																}
																v3746 = v3749;
															}
															v3743 = v3746;
														}
														let v3753 = (!((((v3690 * ((v3684 * v3689) - (v3685 * v3688))) + (((v3685 * v3686) - (v3683 * v3689)) * v3691)) + (((v3683 * v3688) - (v3684 * v3686)) * v3693)) > 0f));
														let v3754 = (v3680 > 1u);
														let v3755 = (!v3754);
														let v3756 = (v3678 * (-0.7f));
														let v3757 = (v3680 > 2u);
														let v3758 = (!v3757);
														let v3759 = (v3674 * (-0.7f));
														let v3760 = (abs(v3678) * 0.3f);
														let v3761 = (abs(v3674) * 0.3f);
														let v3762 = (v3677 * v3678);
														let v3763 = (v3676 * v3678);
														let v3764 = (v3675 * v3678);
														let v3765 = (v3673 * v3674);
														let v3766 = (v3672 * v3674);
														let v3767 = (v3671 * v3674);
														var v3768 = false;
														var v3769 = 0u;
														var v3770 = false;
														var v3771 = 0f;
														var v3772 = 0f;
														var v3773 = 0f;
														var v3774 = v1874;
														var v3775 = false;
														var v3776 = v3743;
														var v3777 = v3736;
														var v3778 = 3e+38f;
														var v3779 = 0u;
														var v3780 = bool();
														var v3781 = u32();
														var v3782 = bool();
														var v3783 = f32();
														var v3784 = f32();
														var v3785 = f32();
														var v3786 = f32();
														var v3787 = bool();
														var v3788 = f32();
														var v3789 = bool();
														loop {
															let v3790 = v3768;
															let v3791 = v3769;
															let v3792 = v3770;
															let v3793 = v3771;
															let v3794 = v3772;
															let v3795 = v3773;
															let v3796 = v3774;
															let v3797 = v3775;
															let v3798 = v3776;
															let v3799 = v3777;
															let v3800 = v3778;
															let v3801 = v3779;
															let v3802 = (v3798 < v3796);
															let v3803 = (v3799 & 7u);
															var v3804 = v3798;
															var v3805 = v3799;
															var v3806 = v3800;
															var v3807 = v3801;
															var v3808 = v3802;
															var v3809 = v3803;
															if (v3802 & (v3803 == 0u)) {
																var v3810 = v3801;
																var v3811 = v3800;
																var v3812 = v3799;
																var v3813 = f32();
																var v3814 = u32();
																var v3815 = bool();
																var v3816 = u32();
																var v3817 = u32();
																var v3818 = f32();
																loop {
																	let v3819 = v3810;
																	let v3820 = v3811;
																	let v3821 = v3812;
																	let v3822 = v3721.x + (v3821 >> 3u) * 2u;
																	let v3823 = pool_[v3822 * 4u];
																	let v3824 = pool_[v3822 * 4u + 1u];
																	let v3825 = pool_[v3822 * 4u + 2u];
																	let v3826 = pool_[v3822 * 4u + 3u];
																	let v3827 = pool_[v3822 * 4u + 4u];
																	let v3828 = bitcast<f32>(v3827);
																	let v3829 = pool_[v3822 * 4u + 5u];
																	let v3830 = bitcast<f32>(v3829);
																	let v3831 = pool_[v3822 * 4u + 6u];
																	let v3832 = bitcast<f32>(v3831);
																	let v3833 = pool_[v3822 * 4u + 7u];
																	let v3834 = (v3833 | (v3826 << 3u));
																	let v3835 = (bitcast<f32>(v3823) - v3718);
																	let v3836 = (bitcast<f32>(v3824) - v3719);
																	let v3837 = (bitcast<f32>(v3825) - v3720);
																	let v3838 = (v3828 - v3718);
																	let v3839 = (v3830 - v3719);
																	let v3840 = (v3832 - v3720);
																	var v3841 = 3e+38f;
																	if (!(((max((v3709 * v3835), (v3709 * v3838)) + max((v3710 * v3836), (v3710 * v3839))) + max((v3711 * v3837), (v3711 * v3840))) <= v3638)) {
																		var v3842 = v3755;
																		if v3754 {
																			v3842 = (!(((max((v3712 * v3835), (v3712 * v3838)) + max((v3713 * v3836), (v3713 * v3839))) + max((v3714 * v3837), (v3714 * v3840))) <= v3756));
																		}
																		var v3843 = 3e+38f;
																		if v3842 {
																			var v3844 = v3758;
																			if v3757 {
																				v3844 = (!(((max((v3715 * v3835), (v3715 * v3838)) + max((v3716 * v3836), (v3716 * v3839))) + max((v3717 * v3837), (v3717 * v3840))) <= v3759));
																			}
																			var v3845 = 3e+38f;
																			if v3844 {
																				let v3846 = (v3705 * max(max(v3835, ((v3718 - v3828) + 0f)), 0f));
																				let v3847 = (v3706 * max(max(v3836, ((v3719 - v3830) + 0f)), 0f));
																				let v3848 = (v3708 * max(max(v3837, ((v3720 - v3832) + 0f)), 0f));
																				v3845 = (((v3846 * v3846) + (v3847 * v3847)) + (v3848 * v3848));
																			}
																			v3843 = v3845;
																		}
																		v3841 = v3843;
																	}
																	let v3849 = pool_[v3822 * 4u + 8u];
																	let v3850 = pool_[v3822 * 4u + 9u];
																	let v3851 = pool_[v3822 * 4u + 10u];
																	let v3852 = pool_[v3822 * 4u + 11u];
																	let v3853 = pool_[v3822 * 4u + 12u];
																	let v3854 = bitcast<f32>(v3853);
																	let v3855 = pool_[v3822 * 4u + 13u];
																	let v3856 = bitcast<f32>(v3855);
																	let v3857 = pool_[v3822 * 4u + 14u];
																	let v3858 = bitcast<f32>(v3857);
																	let v3859 = pool_[v3822 * 4u + 15u];
																	let v3860 = (v3859 | (v3852 << 3u));
																	let v3861 = (bitcast<f32>(v3849) - v3718);
																	let v3862 = (bitcast<f32>(v3850) - v3719);
																	let v3863 = (bitcast<f32>(v3851) - v3720);
																	let v3864 = (v3854 - v3718);
																	let v3865 = (v3856 - v3719);
																	let v3866 = (v3858 - v3720);
																	var v3867 = 3e+38f;
																	if (!(((max((v3709 * v3861), (v3709 * v3864)) + max((v3710 * v3862), (v3710 * v3865))) + max((v3711 * v3863), (v3711 * v3866))) <= v3638)) {
																		var v3868 = v3755;
																		if v3754 {
																			v3868 = (!(((max((v3712 * v3861), (v3712 * v3864)) + max((v3713 * v3862), (v3713 * v3865))) + max((v3714 * v3863), (v3714 * v3866))) <= v3756));
																		}
																		var v3869 = 3e+38f;
																		if v3868 {
																			var v3870 = v3758;
																			if v3757 {
																				v3870 = (!(((max((v3715 * v3861), (v3715 * v3864)) + max((v3716 * v3862), (v3716 * v3865))) + max((v3717 * v3863), (v3717 * v3866))) <= v3759));
																			}
																			var v3871 = 3e+38f;
																			if v3870 {
																				let v3872 = (v3705 * max(max(v3861, ((v3718 - v3854) + 0f)), 0f));
																				let v3873 = (v3706 * max(max(v3862, ((v3719 - v3856) + 0f)), 0f));
																				let v3874 = (v3708 * max(max(v3863, ((v3720 - v3858) + 0f)), 0f));
																				v3871 = (((v3872 * v3872) + (v3873 * v3873)) + (v3874 * v3874));
																			}
																			v3869 = v3871;
																		}
																		v3867 = v3869;
																	}
																	let v3875 = (v3841 <= v3867);
																	let v3876 = select(v3841, v3867, v3875);
																	let v3877 = select(v3860, v3834, v3875);
																	let v3878 = select(v3867, v3841, v3875);
																	var v3879 = f32();
																	var v3880 = true;
																	if (!(v3876 < v3796)) {
																		v3879 = min(v3876, v3820);
																		v3880 = false;
																	}
																	var v3881 = v3879;
																	var v3882 = v3819;
																	if v3880 {
																		stack[v3819 * 2u] = select(v3834, v3860, v3875);
																		stack[v3819 * 2u + 1u] = bitcast<u32>(v3876);
																		v3881 = v3820;
																		v3882 = (v3819 + 1u);
																	}
																	let v3883 = (v3878 < v3796);
																	let v3884 = (v3877 & 7u);
																	if (!(v3883 & (v3884 == 0u))) {
																		v3813 = v3881;
																		v3814 = v3882;
																		v3815 = v3883;
																		v3816 = v3884;
																		v3817 = v3877;
																		v3818 = v3878;
																		break;
																	}
																	else {
																		v3810 = v3882;
																		v3811 = v3881;
																		v3812 = v3877;
																		continue;
																	}
																}
																v3804 = v3818;
																v3805 = v3817;
																v3806 = v3813;
																v3807 = v3814;
																v3808 = v3815;
																v3809 = v3816;
															}
															var v3885 = f32();
															var v3886 = true;
															if (!v3808) {
																v3885 = min(v3804, v3806);
																v3886 = false;
															}
															var v3887 = v3790;
															var v3888 = v3791;
															var v3889 = v3792;
															var v3890 = v3793;
															var v3891 = v3794;
															var v3892 = v3795;
															var v3893 = v3796;
															var v3894 = v3797;
															var v3895 = v3885;
															if v3886 {
																var v3896 = v3797;
																var v3897 = v3796;
																var v3898 = v3795;
																var v3899 = v3794;
																var v3900 = v3793;
																var v3901 = v3792;
																var v3902 = v3791;
																var v3903 = v3790;
																if (v3809 != 0u) {
																	let v3904 = (v3805 >> 3u);
																	let v3905 = colliders_[v2445];
																	var v3906 = 0u;
																	var v3907 = v3796;
																	var v3908 = v3795;
																	var v3909 = v3794;
																	var v3910 = v3793;
																	var v3911 = v3792;
																	var v3912 = v3791;
																	var v3913 = v3790;
																	var v3914 = bool();
																	var v3915 = u32();
																	var v3916 = bool();
																	var v3917 = f32();
																	var v3918 = f32();
																	var v3919 = f32();
																	var v3920 = f32();
																	loop {
																		let v3921 = v3906;
																		let v3922 = v3907;
																		let v3923 = v3908;
																		let v3924 = v3909;
																		let v3925 = v3910;
																		let v3926 = v3911;
																		let v3927 = v3912;
																		let v3928 = v3913;
																		let v3929 = (v3921 + v3904);
																		let v3930 = (v3929 * 3u);
																		let v3931 = v3905.z + v3930;
																		let v3932 = pool_[v3931 * 4u];
																		let v3933 = pool_[v3931 * 4u + 1u];
																		let v3934 = pool_[v3931 * 4u + 2u];
																		let v3935 = (bitcast<f32>(v3932) - v3718);
																		let v3936 = (bitcast<f32>(v3933) - v3719);
																		let v3937 = (bitcast<f32>(v3934) - v3720);
																		let v3938 = pool_[v3931 * 4u + 4u];
																		let v3939 = pool_[v3931 * 4u + 5u];
																		let v3940 = pool_[v3931 * 4u + 6u];
																		let v3941 = (bitcast<f32>(v3938) - v3718);
																		let v3942 = (bitcast<f32>(v3939) - v3719);
																		let v3943 = (bitcast<f32>(v3940) - v3720);
																		let v3944 = pool_[v3931 * 4u + 8u];
																		let v3945 = pool_[v3931 * 4u + 9u];
																		let v3946 = pool_[v3931 * 4u + 10u];
																		let v3947 = (bitcast<f32>(v3944) - v3718);
																		let v3948 = (bitcast<f32>(v3945) - v3719);
																		let v3949 = (bitcast<f32>(v3946) - v3720);
																		let v3950 = max(max((((v3709 * v3935) + (v3710 * v3936)) + (v3711 * v3937)), (((v3709 * v3941) + (v3710 * v3942)) + (v3711 * v3943))), (((v3709 * v3947) + (v3710 * v3948)) + (v3711 * v3949)));
																		var v3951 = v3928;
																		var v3952 = v3927;
																		var v3953 = v3926;
																		var v3954 = v3925;
																		var v3955 = v3924;
																		var v3956 = v3923;
																		var v3957 = v3922;
																		if (!(v3950 <= v3638)) {
																			var v3958 = v3755;
																			if v3754 {
																				let v3959 = max(max((((v3712 * v3935) + (v3713 * v3936)) + (v3714 * v3937)), (((v3712 * v3941) + (v3713 * v3942)) + (v3714 * v3943))), (((v3712 * v3947) + (v3713 * v3948)) + (v3714 * v3949)));
																				v3958 = (!(v3959 <= v3756));
																			}
																			var v3960 = v3922;
																			var v3961 = v3923;
																			var v3962 = v3924;
																			var v3963 = v3925;
																			var v3964 = v3926;
																			var v3965 = v3927;
																			var v3966 = v3928;
																			if v3958 {
																				var v3967 = v3758;
																				if v3757 {
																					let v3968 = max(max((((v3715 * v3935) + (v3716 * v3936)) + (v3717 * v3937)), (((v3715 * v3941) + (v3716 * v3942)) + (v3717 * v3943))), (((v3715 * v3947) + (v3716 * v3948)) + (v3717 * v3949)));
																					v3967 = (!(v3968 <= v3759));
																				}
																				var v3969 = v3922;
																				var v3970 = v3923;
																				var v3971 = v3924;
																				var v3972 = v3925;
																				var v3973 = v3926;
																				var v3974 = v3927;
																				var v3975 = v3928;
																				if v3967 {
																					let v3976 = (v3705 * max(max(min(min(v3935, v3941), v3947), (0f - max(max(v3935, v3941), v3947))), 0f));
																					let v3977 = (v3706 * max(max(min(min(v3936, v3942), v3948), (0f - max(max(v3936, v3942), v3948))), 0f));
																					let v3978 = (v3708 * max(max(min(min(v3937, v3943), v3949), (0f - max(max(v3937, v3943), v3949))), 0f));
																					var v3979 = v3922;
																					var v3980 = v3923;
																					var v3981 = v3924;
																					var v3982 = v3925;
																					var v3983 = v3926;
																					var v3984 = v3927;
																					var v3985 = v3928;
																					if (!((((v3976 * v3976) + (v3977 * v3977)) + (v3978 * v3978)) >= v3922)) {
																						let v3986 = (((v3683 * v3935) + (v3686 * v3936)) + (v3690 * v3937));
																						let v3987 = (((v3684 * v3935) + (v3688 * v3936)) + (v3691 * v3937));
																						let v3988 = (((v3685 * v3935) + (v3689 * v3936)) + (v3693 * v3937));
																						let v3989 = (((v3683 * v3941) + (v3686 * v3942)) + (v3690 * v3943));
																						let v3990 = (((v3684 * v3941) + (v3688 * v3942)) + (v3691 * v3943));
																						let v3991 = (((v3685 * v3941) + (v3689 * v3942)) + (v3693 * v3943));
																						let v3992 = (((v3683 * v3947) + (v3686 * v3948)) + (v3690 * v3949));
																						let v3993 = (((v3684 * v3947) + (v3688 * v3948)) + (v3691 * v3949));
																						let v3994 = (((v3685 * v3947) + (v3689 * v3948)) + (v3693 * v3949));
																						let v3995 = (v3989 - v3986);
																						let v3996 = (v3990 - v3987);
																						let v3997 = (v3991 - v3988);
																						let v3998 = (v3992 - v3989);
																						let v3999 = (v3993 - v3990);
																						let v4000 = (v3994 - v3991);
																						let v4001 = (v3986 - v3992);
																						let v4002 = (v3987 - v3993);
																						let v4003 = (v3988 - v3994);
																						let v4004 = ((v3996 * v4000) - (v3997 * v3999));
																						let v4005 = ((v3997 * v3998) - (v3995 * v4000));
																						let v4006 = ((v3995 * v3999) - (v3996 * v3998));
																						let v4007 = inverseSqrt((((v4006 * v4006) + ((v4004 * v4004) + (v4005 * v4005))) + 1e-30f));
																						let v4008 = (v4004 * v4007);
																						let v4009 = (v4005 * v4007);
																						let v4010 = (v4006 * v4007);
																						let v4011 = ((v3988 * v4010) + ((v3986 * v4008) + (v3987 * v4009)));
																						let v4012 = (-v4011);
																						var v4013 = v3922;
																						var v4014 = v3923;
																						var v4015 = v3924;
																						var v4016 = v3925;
																						var v4017 = v3926;
																						var v4018 = v3927;
																						var v4019 = v3928;
																						if (!((v4011 * v4011) >= v3922)) {
																							let v4020 = ((((((v3986 * v3996) - (v3987 * v3995)) * v4010) + ((((v3987 * v3997) - (v3988 * v3996)) * v4008) + (((v3988 * v3995) - (v3986 * v3997)) * v4009))) > 0f) & (((((v3989 * v3999) - (v3990 * v3998)) * v4010) + ((((v3990 * v4000) - (v3991 * v3999)) * v4008) + (((v3991 * v3998) - (v3989 * v4000)) * v4009))) > 0f));
																							let v4021 = ((((((v3992 * v4002) - (v3993 * v4001)) * v4010) + ((((v3993 * v4003) - (v3994 * v4002)) * v4008) + (((v3994 * v4001) - (v3992 * v4003)) * v4009))) > 0f) & v4020);
																							var v4022 = f32();
																							var v4023 = f32();
																							var v4024 = f32();
																							var v4025 = false;
																							var v4026 = true;
																							if (!v4021) {
																								let v4027 = min(max(((-((v3988 * v3997) + ((v3986 * v3995) + (v3987 * v3996)))) / ((v3997 * v3997) + ((v3995 * v3995) + (v3996 * v3996)))), 0f), 1f);
																								let v4028 = (v3986 + (v3995 * v4027));
																								let v4029 = (v3987 + (v3996 * v4027));
																								let v4030 = (v3988 + (v3997 * v4027));
																								let v4031 = min(max(((-((v3991 * v4000) + ((v3989 * v3998) + (v3990 * v3999)))) / ((v4000 * v4000) + ((v3998 * v3998) + (v3999 * v3999)))), 0f), 1f);
																								let v4032 = (v3989 + (v3998 * v4031));
																								let v4033 = (v3990 + (v3999 * v4031));
																								let v4034 = (v3991 + (v4000 * v4031));
																								let v4035 = (((v4030 * v4030) + ((v4028 * v4028) + (v4029 * v4029))) < ((v4034 * v4034) + ((v4032 * v4032) + (v4033 * v4033))));
																								let v4036 = select(v4032, v4028, v4035);
																								let v4037 = select(v4033, v4029, v4035);
																								let v4038 = select(v4034, v4030, v4035);
																								let v4039 = min(max(((-((v3994 * v4003) + ((v3992 * v4001) + (v3993 * v4002)))) / ((v4003 * v4003) + ((v4001 * v4001) + (v4002 * v4002)))), 0f), 1f);
																								let v4040 = (v3992 + (v4001 * v4039));
																								let v4041 = (v3993 + (v4002 * v4039));
																								let v4042 = (v3994 + (v4003 * v4039));
																								let v4043 = (((v4038 * v4038) + ((v4036 * v4036) + (v4037 * v4037))) < ((v4042 * v4042) + ((v4040 * v4040) + (v4041 * v4041))));
																								let v4044 = select(v4040, v4036, v4043);
																								let v4045 = select(v4041, v4037, v4043);
																								let v4046 = select(v4042, v4038, v4043);
																								v4022 = (-v4046);
																								v4023 = (-v4045);
																								v4024 = (-v4044);
																								v4025 = (((v4046 * v4046) + ((v4044 * v4044) + (v4045 * v4045))) < v3922);
																								v4026 = false;
																							}
																							var v4047 = v4022;
																							var v4048 = v4023;
																							var v4049 = v4024;
																							var v4050 = v4025;
																							if v4026 {
																								v4047 = (v4010 * v4012);
																								v4048 = (v4009 * v4012);
																								v4049 = (v4008 * v4012);
																								v4050 = true;
																							}
																							var v4051 = v3922;
																							var v4052 = v3923;
																							var v4053 = v3924;
																							var v4054 = v3925;
																							var v4055 = v3926;
																							var v4056 = v3927;
																							var v4057 = v3928;
																							if v4050 {
																								var v4058 = v3922;
																								var v4059 = v3923;
																								var v4060 = v3924;
																								var v4061 = v3925;
																								var v4062 = v3926;
																								var v4063 = v3927;
																								var v4064 = v3928;
																								if (!((v2778 - (((v2780 * v4049) + (v2781 * v4048)) + (v2782 * v4047))) <= v3639)) {
																									var v4065 = v3755;
																									if v3754 {
																										v4065 = (!((v3678 - (((v3677 * v4049) + (v3676 * v4048)) + (v3675 * v4047))) <= v3760));
																									}
																									var v4066 = v3922;
																									var v4067 = v3923;
																									var v4068 = v3924;
																									var v4069 = v3925;
																									var v4070 = v3926;
																									var v4071 = v3927;
																									var v4072 = v3928;
																									if v4065 {
																										var v4073 = v3758;
																										if v3757 {
																											v4073 = (!((v3674 - (((v3673 * v4049) + (v3672 * v4048)) + (v3671 * v4047))) <= v3761));
																										}
																										var v4074 = v3922;
																										var v4075 = v3923;
																										var v4076 = v3924;
																										var v4077 = v3925;
																										var v4078 = v3926;
																										var v4079 = v3927;
																										var v4080 = v3928;
																										if v4073 {
																											let v4081 = (((v4008 * v4049) + (v4009 * v4048)) + (v4010 * v4047));
																											var v4082 = 0f;
																											if v1885 {
																												let v4083 = (v3753 != (v4081 > 0f));
																												let v4084 = colliders_[v2445 + 1u];
																												var v4085 = 0f;
																												var v4086 = 0u;
																												var v4087 = f32();
																												loop {
																													let v4088 = v4085;
																													let v4089 = v4086;
																													let v4090 = (v4089 + v3930);
																													let v4091 = (v4089 + 1u);
																													let v4092 = (v4091 == 3u);
																													let v4093 = (select(v4091, 0u, v4092) + v3930);
																													let v4094 = v3905.z + v4093;
																													let v4095 = pool_[v4094 * 4u];
																													let v4096 = pool_[v4094 * 4u + 1u];
																													let v4097 = pool_[v4094 * 4u + 2u];
																													let v4098 = v3905.z + v4090;
																													let v4099 = pool_[v4098 * 4u];
																													let v4100 = pool_[v4098 * 4u + 1u];
																													let v4101 = pool_[v4098 * 4u + 2u];
																													let v4102 = (bitcast<f32>(v4095) - bitcast<f32>(v4099));
																													let v4103 = (bitcast<f32>(v4096) - bitcast<f32>(v4100));
																													let v4104 = (bitcast<f32>(v4097) - bitcast<f32>(v4101));
																													let v4105 = v4084.x * 4u + v4090;
																													let v4106 = pool_[v4105];
																													let v4107 = v4084.x * 4u + v4093;
																													let v4108 = pool_[v4107];
																													let v4109 = ((v4102 * f32(i32((u32(i32((v4106 << 22u)) >> 22u) - u32(i32((v4108 << 22u)) >> 22u))))) + (v4103 * f32(i32((u32(i32((v4106 << 12u)) >> 22u) - u32(i32((v4108 << 12u)) >> 22u))))));
																													let v4110 = ((v4104 * f32(i32((u32(i32((v4106 << 2u)) >> 22u) - u32(i32((v4108 << 2u)) >> 22u))))) + v4109);
																													let v4111 = max(v4088, (select((-v4110), v4110, v4083) / ((((v4102 * v4102) + (v4103 * v4103)) + (v4104 * v4104)) * 512f)));
																													if v4092 {
																														v4087 = v4111;
																														break;
																													}
																													else {
																														v4085 = v4111;
																														v4086 = v4091;
																														continue;
																													}
																												}
																												v4082 = v4087;
																											}
																											let v4112 = ((v3685 * v4010) + ((v3683 * v4008) + (v3684 * v4009)));
																											let v4113 = ((v3689 * v4010) + ((v3686 * v4008) + (v3688 * v4009)));
																											let v4114 = ((v3693 * v4010) + ((v3690 * v4008) + (v3691 * v4009)));
																											let v4115 = (v4081 < 0f);
																											let v4116 = abs(v4081);
																											let v4117 = select(0f, (v4082 * 2f), (!(v4082 <= (v1882 * sqrt(((v4114 * v4114) + ((v4112 * v4112) + (v4113 * v4113))))))));
																											let v4118 = ((v2782 * v4010) + ((v2780 * v4008) + (v2781 * v4009)));
																											let v4119 = select(v4118, (-v4118), v4115);
																											var v4120 = v3922;
																											var v4121 = v3923;
																											var v4122 = v3924;
																											var v4123 = v3925;
																											var v4124 = v3926;
																											var v4125 = v3927;
																											var v4126 = v3928;
																											if ((!(v4116 >= v2778)) | (!(v4119 > 0.85f))) {
																												let v4127 = (v3640 - v4049);
																												let v4128 = (v3641 - v4048);
																												let v4129 = (v3642 - v4047);
																												let v4130 = ((((v3696 * v4127) + (v3700 * v4128)) + (v3704 * v4129)) * v4117);
																												let v4131 = ((((v3695 * v4127) + (v3699 * v4128)) + (v3703 * v4129)) * v4117);
																												let v4132 = ((((v3694 * v4127) + (v3698 * v4128)) + (v3701 * v4129)) * v4117);
																												var v4133 = v3922;
																												var v4134 = v3923;
																												var v4135 = v3924;
																												var v4136 = v3925;
																												var v4137 = v3926;
																												var v4138 = v3927;
																												var v4139 = v3928;
																												if (!((2f - (v4119 * 2f)) < ((v4130 * v4130) + ((v4132 * v4132) + (v4131 * v4131))))) {
																													var v4140 = true;
																													if v3754 {
																														let v4141 = ((v3675 * v4010) + ((v3677 * v4008) + (v3676 * v4009)));
																														let v4142 = select(v4141, (-v4141), v4115);
																														var v4143 = false;
																														if select((!(v4116 >= v3678)), true, (!(v4142 > 0.85f))) {
																															let v4144 = (v3762 - v4049);
																															let v4145 = (v3763 - v4048);
																															let v4146 = (v3764 - v4047);
																															let v4147 = ((((v3696 * v4144) + (v3700 * v4145)) + (v3704 * v4146)) * v4117);
																															let v4148 = ((((v3695 * v4144) + (v3699 * v4145)) + (v3703 * v4146)) * v4117);
																															let v4149 = ((((v3694 * v4144) + (v3698 * v4145)) + (v3701 * v4146)) * v4117);
																															v4143 = (!((2f - (v4142 * 2f)) < ((v4147 * v4147) + ((v4149 * v4149) + (v4148 * v4148)))));
																														}
																														v4140 = v4143;
																													}
																													var v4150 = v3922;
																													var v4151 = v3923;
																													var v4152 = v3924;
																													var v4153 = v3925;
																													var v4154 = v3926;
																													var v4155 = v3927;
																													var v4156 = v3928;
																													if v4140 {
																														var v4157 = true;
																														if v3757 {
																															let v4158 = ((v3671 * v4010) + ((v3673 * v4008) + (v3672 * v4009)));
																															let v4159 = select(v4158, (-v4158), v4115);
																															var v4160 = false;
																															if ((!(v4116 >= v3674)) | (!(v4159 > 0.85f))) {
																																let v4161 = (v3765 - v4049);
																																let v4162 = (v3766 - v4048);
																																let v4163 = (v3767 - v4047);
																																let v4164 = ((((v3696 * v4161) + (v3700 * v4162)) + (v3704 * v4163)) * v4117);
																																let v4165 = ((((v3695 * v4161) + (v3699 * v4162)) + (v3703 * v4163)) * v4117);
																																let v4166 = ((((v3694 * v4161) + (v3698 * v4162)) + (v3701 * v4163)) * v4117);
																																v4160 = (!((2f - (v4159 * 2f)) < ((v4164 * v4164) + ((v4166 * v4166) + (v4165 * v4165)))));
																															}
																															v4157 = v4160;
																														}
																														var v4167 = v3922;
																														var v4168 = v3923;
																														var v4169 = v3924;
																														var v4170 = v3925;
																														var v4171 = v3926;
																														var v4172 = v3927;
																														var v4173 = v3928;
																														if v4157 {
																															let v4174 = (((v4049 * v4049) + (v4048 * v4048)) + (v4047 * v4047));
																															let v4175 = (v4174 > 1e-24f);
																															v4167 = v4174;
																															v4168 = select(v4008, v4049, v4175);
																															v4169 = select(v4009, v4048, v4175);
																															v4170 = select(v4010, v4047, v4175);
																															v4171 = true;
																															v4172 = v3929;
																															v4173 = ((v4081 * v4081) < (v4174 * 0.9999f));
																														}
																														v4150 = v4167;
																														v4151 = v4168;
																														v4152 = v4169;
																														v4153 = v4170;
																														v4154 = v4171;
																														v4155 = v4172;
																														v4156 = v4173;
																													}
																													v4133 = v4150;
																													v4134 = v4151;
																													v4135 = v4152;
																													v4136 = v4153;
																													v4137 = v4154;
																													v4138 = v4155;
																													v4139 = v4156;
																												}
																												v4120 = v4133;
																												v4121 = v4134;
																												v4122 = v4135;
																												v4123 = v4136;
																												v4124 = v4137;
																												v4125 = v4138;
																												v4126 = v4139;
																											}
																											v4074 = v4120;
																											v4075 = v4121;
																											v4076 = v4122;
																											v4077 = v4123;
																											v4078 = v4124;
																											v4079 = v4125;
																											v4080 = v4126;
																										}
																										v4066 = v4074;
																										v4067 = v4075;
																										v4068 = v4076;
																										v4069 = v4077;
																										v4070 = v4078;
																										v4071 = v4079;
																										v4072 = v4080;
																									}
																									v4058 = v4066;
																									v4059 = v4067;
																									v4060 = v4068;
																									v4061 = v4069;
																									v4062 = v4070;
																									v4063 = v4071;
																									v4064 = v4072;
																								}
																								v4051 = v4058;
																								v4052 = v4059;
																								v4053 = v4060;
																								v4054 = v4061;
																								v4055 = v4062;
																								v4056 = v4063;
																								v4057 = v4064;
																							}
																							v4013 = v4051;
																							v4014 = v4052;
																							v4015 = v4053;
																							v4016 = v4054;
																							v4017 = v4055;
																							v4018 = v4056;
																							v4019 = v4057;
																						}
																						v3979 = v4013;
																						v3980 = v4014;
																						v3981 = v4015;
																						v3982 = v4016;
																						v3983 = v4017;
																						v3984 = v4018;
																						v3985 = v4019;
																					}
																					v3969 = v3979;
																					v3970 = v3980;
																					v3971 = v3981;
																					v3972 = v3982;
																					v3973 = v3983;
																					v3974 = v3984;
																					v3975 = v3985;
																				}
																				v3960 = v3969;
																				v3961 = v3970;
																				v3962 = v3971;
																				v3963 = v3972;
																				v3964 = v3973;
																				v3965 = v3974;
																				v3966 = v3975;
																			}
																			v3951 = v3966;
																			v3952 = v3965;
																			v3953 = v3964;
																			v3954 = v3963;
																			v3955 = v3962;
																			v3956 = v3961;
																			v3957 = v3960;
																		}
																		let v4176 = (v3921 + 1u);
																		if (v4176 == v3809) {
																			v3914 = v3951;
																			v3915 = v3952;
																			v3916 = v3953;
																			v3917 = v3954;
																			v3918 = v3955;
																			v3919 = v3956;
																			v3920 = v3957;
																			break;
																		}
																		else {
																			v3906 = v4176;
																			v3907 = v3957;
																			v3908 = v3956;
																			v3909 = v3955;
																			v3910 = v3954;
																			v3911 = v3953;
																			v3912 = v3952;
																			v3913 = v3951;
																			continue;
																		}
																	}
																	v3896 = true;
																	v3897 = v3920;
																	v3898 = v3919;
																	v3899 = v3918;
																	v3900 = v3917;
																	v3901 = v3916;
																	v3902 = v3915;
																	v3903 = v3914;
																}
																v3887 = v3903;
																v3888 = v3902;
																v3889 = v3901;
																v3890 = v3900;
																v3891 = v3899;
																v3892 = v3898;
																v3893 = v3897;
																v3894 = v3896;
																v3895 = v3806;
															}
															let v4177 = (!v3887);
															var v4178 = u32();
															var v4179 = u32();
															var v4180 = f32();
															var v4181 = true;
															if (v3807 != 0u) {
																let v4182 = (v3807 + 4294967295u);
																let v4183 = stack[v4182 * 2u];
																let v4184 = stack[v4182 * 2u + 1u];
																v4178 = v4182;
																v4179 = v4183;
																v4180 = bitcast<f32>(v4184);
																v4181 = false;
															}
															if v4181 {
																v3780 = v3887;
																v3781 = v3888;
																v3782 = v3889;
																v3783 = v3890;
																v3784 = v3891;
																v3785 = v3892;
																v3786 = v3893;
																v3787 = v3894;
																v3788 = v3895;
																v3789 = v4177;
																break;
															}
															else {
																v3768 = v3887;
																v3769 = v3888;
																v3770 = v3889;
																v3771 = v3890;
																v3772 = v3891;
																v3773 = v3892;
																v3774 = v3893;
																v3775 = v3894;
																v3776 = v4180;
																v3777 = v4179;
																v3778 = v3895;
																v3779 = v4178;
																continue;
															}
														}
														let v4185 = select(select(max(sqrt(v3788), v1873), v1873, v3787), sqrt(v3786), v3782);
														let v4186 = inverseSqrt((((v3783 * v3783) + ((v3784 * v3784) + (v3785 * v3785))) + 1e-30f));
														let v4187 = (v3785 * v4186);
														let v4188 = (v3784 * v4186);
														let v4189 = (v3783 * v4186);
														var v4190 = v3681;
														var v4191 = u32();
														var v4192 = v3679;
														var v4193 = f32();
														var v4194 = f32();
														var v4195 = f32();
														var v4196 = f32();
														var v4197 = v3670;
														var v4198 = v3669;
														var v4199 = v3668;
														var v4200 = v3667;
														var v4201 = v3666;
														var v4202 = true;
														if (v4185 < v1873) {
															var v4203 = true;
															if (v1883 & v3780) {
																let v4204 = colliders_[v2445];
																let v4205 = v4204.z + v3637;
																let v4206 = pool_[v4205 * 4u];
																let v4207 = bitcast<f32>(v4206);
																let v4208 = pool_[v4205 * 4u + 1u];
																let v4209 = bitcast<f32>(v4208);
																let v4210 = pool_[v4205 * 4u + 2u];
																let v4211 = bitcast<f32>(v4210);
																let v4212 = pool_[v4205 * 4u + 4u];
																let v4213 = pool_[v4205 * 4u + 5u];
																let v4214 = pool_[v4205 * 4u + 6u];
																let v4215 = (bitcast<f32>(v4212) - v4207);
																let v4216 = (bitcast<f32>(v4213) - v4209);
																let v4217 = (bitcast<f32>(v4214) - v4211);
																let v4218 = pool_[v4205 * 4u + 8u];
																let v4219 = pool_[v4205 * 4u + 9u];
																let v4220 = pool_[v4205 * 4u + 10u];
																let v4221 = (bitcast<f32>(v4218) - v4207);
																let v4222 = (bitcast<f32>(v4219) - v4209);
																let v4223 = (bitcast<f32>(v4220) - v4211);
																let v4224 = (((v3711 * ((v4215 * v4222) - (v4216 * v4221))) + ((v3709 * ((v4216 * v4223) - (v4217 * v4222))) + (v3710 * ((v4217 * v4221) - (v4215 * v4223))))) < 0f);
																let v4225 = colliders_[v2445 + 1u];
																var v4226 = 0f;
																var v4227 = 0u;
																var v4228 = f32();
																loop {
																	let v4229 = v4226;
																	let v4230 = v4227;
																	let v4231 = (v4230 + v3637);
																	let v4232 = (v4230 + 1u);
																	let v4233 = (v4232 == 3u);
																	let v4234 = (select(v4232, 0u, v4233) + v3637);
																	let v4235 = v4204.z + v4234;
																	let v4236 = pool_[v4235 * 4u];
																	let v4237 = pool_[v4235 * 4u + 1u];
																	let v4238 = pool_[v4235 * 4u + 2u];
																	let v4239 = v4204.z + v4231;
																	let v4240 = pool_[v4239 * 4u];
																	let v4241 = pool_[v4239 * 4u + 1u];
																	let v4242 = pool_[v4239 * 4u + 2u];
																	let v4243 = (bitcast<f32>(v4236) - bitcast<f32>(v4240));
																	let v4244 = (bitcast<f32>(v4237) - bitcast<f32>(v4241));
																	let v4245 = (bitcast<f32>(v4238) - bitcast<f32>(v4242));
																	let v4246 = v4225.x * 4u + v4231;
																	let v4247 = pool_[v4246];
																	let v4248 = v4225.x * 4u + v4234;
																	let v4249 = pool_[v4248];
																	let v4250 = ((v4243 * f32(i32((u32(i32((v4247 << 22u)) >> 22u) - u32(i32((v4249 << 22u)) >> 22u))))) + (v4244 * f32(i32((u32(i32((v4247 << 12u)) >> 22u) - u32(i32((v4249 << 12u)) >> 22u))))));
																	let v4251 = ((v4245 * f32(i32((u32(i32((v4247 << 2u)) >> 22u) - u32(i32((v4249 << 2u)) >> 22u))))) + v4250);
																	let v4252 = max(v4229, (select(v4251, (-v4251), v4224) / ((((v4243 * v4243) + (v4244 * v4244)) + (v4245 * v4245)) * 512f)));
																	if v4233 {
																		v4228 = v4252;
																		break;
																	}
																	else {
																		v4226 = v4252;
																		v4227 = v4232;
																		continue;
																	}
																}
																let v4253 = (v4228 / sqrt((((v3709 * v3709) + (v3710 * v3710)) + (v3711 * v3711))));
																let v4254 = select(0f, (-sqrt(v4253)), ((v1884 * v4253) > 0.25f));
																let v4255 = (v2780 * v4254);
																let v4256 = (v2781 * v4254);
																let v4257 = (v2782 * v4254);
																var v4258 = true;
																if (!(((v4257 * v4257) + ((v4255 * v4255) + (v4256 * v4256))) > 0f)) {
																	let v4259 = (v4185 * 0.25f);
																	let v4260 = (v4185 - v4259);
																	let v4261 = (v2489 - (v4260 * v4187));
																	let v4262 = (v2490 - (v4260 * v4188));
																	let v4263 = (v2491 - (v4260 * v4189));
																	let v4264 = (v4259 * 0.95f);
																	let v4265 = ((v3701 * v4263) + ((v3694 * v4261) + (v3698 * v4262)));
																	let v4266 = ((v3703 * v4263) + ((v3695 * v4261) + (v3699 * v4262)));
																	let v4267 = ((v3704 * v4263) + ((v3696 * v4261) + (v3700 * v4262)));
																	let v4268 = (v3708 * max(max((v3727 - v4267), ((v4267 - v3734) + 0f)), 0f));
																	let v4269 = (v3705 * max(max((v3723 - v4265), ((v4265 - v3730) + 0f)), 0f));
																	let v4270 = (v3706 * max(max((v3725 - v4266), ((v4266 - v3732) + 0f)), 0f));
																	var v4271 = false;
																	var v4272 = (v4264 * v4264);
																	var v4273 = false;
																	var v4274 = ((v4268 * v4268) + ((v4269 * v4269) + (v4270 * v4270)));
																	var v4275 = v3736;
																	var v4276 = 3e+38f;
																	var v4277 = 0u;
																	var v4278 = bool();
																	var v4279 = f32();
																	var v4280 = bool();
																	var v4281 = f32();
																	loop {
																		let v4282 = v4271;
																		let v4283 = v4272;
																		let v4284 = v4273;
																		let v4285 = v4274;
																		let v4286 = v4275;
																		let v4287 = v4276;
																		let v4288 = v4277;
																		let v4289 = (v4285 < v4283);
																		let v4290 = (v4286 & 7u);
																		var v4291 = v4285;
																		var v4292 = v4286;
																		var v4293 = v4287;
																		var v4294 = v4288;
																		var v4295 = v4289;
																		var v4296 = v4290;
																		if (v4289 & (v4290 == 0u)) {
																			var v4297 = v4288;
																			var v4298 = v4287;
																			var v4299 = v4286;
																			var v4300 = f32();
																			var v4301 = u32();
																			var v4302 = bool();
																			var v4303 = u32();
																			var v4304 = u32();
																			var v4305 = f32();
																			loop {
																				let v4306 = v4297;
																				let v4307 = v4298;
																				let v4308 = v4299;
																				let v4309 = v3721.x + (v4308 >> 3u) * 2u;
																				let v4310 = pool_[v4309 * 4u];
																				let v4311 = pool_[v4309 * 4u + 1u];
																				let v4312 = pool_[v4309 * 4u + 2u];
																				let v4313 = pool_[v4309 * 4u + 3u];
																				let v4314 = pool_[v4309 * 4u + 4u];
																				let v4315 = pool_[v4309 * 4u + 5u];
																				let v4316 = pool_[v4309 * 4u + 6u];
																				let v4317 = pool_[v4309 * 4u + 7u];
																				let v4318 = (v4317 | (v4313 << 3u));
																				let v4319 = (v3705 * max(max((bitcast<f32>(v4310) - v4265), ((v4265 - bitcast<f32>(v4314)) + 0f)), 0f));
																				let v4320 = (v3706 * max(max((bitcast<f32>(v4311) - v4266), ((v4266 - bitcast<f32>(v4315)) + 0f)), 0f));
																				let v4321 = (v3708 * max(max((bitcast<f32>(v4312) - v4267), ((v4267 - bitcast<f32>(v4316)) + 0f)), 0f));
																				let v4322 = (((v4319 * v4319) + (v4320 * v4320)) + (v4321 * v4321));
																				let v4323 = pool_[v4309 * 4u + 8u];
																				let v4324 = pool_[v4309 * 4u + 9u];
																				let v4325 = pool_[v4309 * 4u + 10u];
																				let v4326 = pool_[v4309 * 4u + 11u];
																				let v4327 = pool_[v4309 * 4u + 12u];
																				let v4328 = pool_[v4309 * 4u + 13u];
																				let v4329 = pool_[v4309 * 4u + 14u];
																				let v4330 = pool_[v4309 * 4u + 15u];
																				let v4331 = (v4330 | (v4326 << 3u));
																				let v4332 = (v3705 * max(max((bitcast<f32>(v4323) - v4265), ((v4265 - bitcast<f32>(v4327)) + 0f)), 0f));
																				let v4333 = (v3706 * max(max((bitcast<f32>(v4324) - v4266), ((v4266 - bitcast<f32>(v4328)) + 0f)), 0f));
																				let v4334 = (v3708 * max(max((bitcast<f32>(v4325) - v4267), ((v4267 - bitcast<f32>(v4329)) + 0f)), 0f));
																				let v4335 = (((v4332 * v4332) + (v4333 * v4333)) + (v4334 * v4334));
																				let v4336 = (v4322 <= v4335);
																				let v4337 = select(v4322, v4335, v4336);
																				let v4338 = select(v4331, v4318, v4336);
																				let v4339 = select(v4335, v4322, v4336);
																				var v4340 = f32();
																				var v4341 = true;
																				if (!(v4337 < v4283)) {
																					v4340 = min(v4337, v4307);
																					v4341 = false;
																				}
																				var v4342 = v4340;
																				var v4343 = v4306;
																				if v4341 {
																					stack[v4306 * 2u] = select(v4318, v4331, v4336);
																					stack[v4306 * 2u + 1u] = bitcast<u32>(v4337);
																					v4342 = v4307;
																					v4343 = (v4306 + 1u);
																				}
																				let v4344 = (v4339 < v4283);
																				let v4345 = (v4338 & 7u);
																				if (!(v4344 & (v4345 == 0u))) {
																					v4300 = v4342;
																					v4301 = v4343;
																					v4302 = v4344;
																					v4303 = v4345;
																					v4304 = v4338;
																					v4305 = v4339;
																					break;
																				}
																				else {
																					v4297 = v4343;
																					v4298 = v4342;
																					v4299 = v4338;
																					continue;
																				}
																			}
																			v4291 = v4305;
																			v4292 = v4304;
																			v4293 = v4300;
																			v4294 = v4301;
																			v4295 = v4302;
																			v4296 = v4303;
																		}
																		var v4346 = f32();
																		var v4347 = true;
																		if (!v4295) {
																			v4346 = min(v4291, v4293);
																			v4347 = false;
																		}
																		var v4348 = v4282;
																		var v4349 = v4283;
																		var v4350 = v4284;
																		var v4351 = v4346;
																		if v4347 {
																			var v4352 = v4284;
																			var v4353 = v4283;
																			var v4354 = v4282;
																			if (v4296 != 0u) {
																				let v4355 = (v4292 >> 3u);
																				var v4356 = 0u;
																				var v4357 = v4283;
																				var v4358 = v4282;
																				var v4359 = bool();
																				var v4360 = f32();
																				loop {
																					let v4361 = v4356;
																					let v4362 = v4357;
																					let v4363 = v4358;
																					let v4364 = v4204.z + u32(i32(((v4361 + v4355) * 48u)) >> 4u);
																					let v4365 = pool_[v4364 * 4u];
																					let v4366 = pool_[v4364 * 4u + 1u];
																					let v4367 = pool_[v4364 * 4u + 2u];
																					let v4368 = (bitcast<f32>(v4365) - v4265);
																					let v4369 = (bitcast<f32>(v4366) - v4266);
																					let v4370 = (bitcast<f32>(v4367) - v4267);
																					let v4371 = pool_[v4364 * 4u + 4u];
																					let v4372 = pool_[v4364 * 4u + 5u];
																					let v4373 = pool_[v4364 * 4u + 6u];
																					let v4374 = (bitcast<f32>(v4371) - v4265);
																					let v4375 = (bitcast<f32>(v4372) - v4266);
																					let v4376 = (bitcast<f32>(v4373) - v4267);
																					let v4377 = pool_[v4364 * 4u + 8u];
																					let v4378 = pool_[v4364 * 4u + 9u];
																					let v4379 = pool_[v4364 * 4u + 10u];
																					let v4380 = (bitcast<f32>(v4377) - v4265);
																					let v4381 = (bitcast<f32>(v4378) - v4266);
																					let v4382 = (bitcast<f32>(v4379) - v4267);
																					let v4383 = (v3705 * max(max(min(min(v4368, v4374), v4380), (0f - max(max(v4368, v4374), v4380))), 0f));
																					let v4384 = (v3706 * max(max(min(min(v4369, v4375), v4381), (0f - max(max(v4369, v4375), v4381))), 0f));
																					let v4385 = (v3708 * max(max(min(min(v4370, v4376), v4382), (0f - max(max(v4370, v4376), v4382))), 0f));
																					var v4386 = v4363;
																					var v4387 = v4362;
																					if (!((((v4383 * v4383) + (v4384 * v4384)) + (v4385 * v4385)) >= v4362)) {
																						let v4388 = (((v3683 * v4368) + (v3686 * v4369)) + (v3690 * v4370));
																						let v4389 = (((v3684 * v4368) + (v3688 * v4369)) + (v3691 * v4370));
																						let v4390 = (((v3685 * v4368) + (v3689 * v4369)) + (v3693 * v4370));
																						let v4391 = (((v3683 * v4374) + (v3686 * v4375)) + (v3690 * v4376));
																						let v4392 = (((v3684 * v4374) + (v3688 * v4375)) + (v3691 * v4376));
																						let v4393 = (((v3685 * v4374) + (v3689 * v4375)) + (v3693 * v4376));
																						let v4394 = (((v3683 * v4380) + (v3686 * v4381)) + (v3690 * v4382));
																						let v4395 = (((v3684 * v4380) + (v3688 * v4381)) + (v3691 * v4382));
																						let v4396 = (((v3685 * v4380) + (v3689 * v4381)) + (v3693 * v4382));
																						let v4397 = (v4391 - v4388);
																						let v4398 = (v4392 - v4389);
																						let v4399 = (v4393 - v4390);
																						let v4400 = (v4394 - v4391);
																						let v4401 = (v4395 - v4392);
																						let v4402 = (v4396 - v4393);
																						let v4403 = (v4388 - v4394);
																						let v4404 = (v4389 - v4395);
																						let v4405 = (v4390 - v4396);
																						let v4406 = ((v4398 * v4402) - (v4399 * v4401));
																						let v4407 = ((v4399 * v4400) - (v4397 * v4402));
																						let v4408 = ((v4397 * v4401) - (v4398 * v4400));
																						let v4409 = inverseSqrt((((v4408 * v4408) + ((v4406 * v4406) + (v4407 * v4407))) + 1e-30f));
																						let v4410 = (v4406 * v4409);
																						let v4411 = (v4407 * v4409);
																						let v4412 = (v4408 * v4409);
																						let v4413 = ((v4390 * v4412) + ((v4388 * v4410) + (v4389 * v4411)));
																						let v4414 = (-v4413);
																						var v4415 = v4362;
																						var v4416 = v4363;
																						if (!((v4413 * v4413) >= v4362)) {
																							let v4417 = ((((((v4388 * v4398) - (v4389 * v4397)) * v4412) + ((((v4389 * v4399) - (v4390 * v4398)) * v4410) + (((v4390 * v4397) - (v4388 * v4399)) * v4411))) > 0f) & (((((v4391 * v4401) - (v4392 * v4400)) * v4412) + ((((v4392 * v4402) - (v4393 * v4401)) * v4410) + (((v4393 * v4400) - (v4391 * v4402)) * v4411))) > 0f));
																							let v4418 = ((((((v4394 * v4404) - (v4395 * v4403)) * v4412) + ((((v4395 * v4405) - (v4396 * v4404)) * v4410) + (((v4396 * v4403) - (v4394 * v4405)) * v4411))) > 0f) & v4417);
																							var v4419 = f32();
																							var v4420 = f32();
																							var v4421 = f32();
																							var v4422 = false;
																							var v4423 = true;
																							if (!v4418) {
																								let v4424 = min(max(((-((v4390 * v4399) + ((v4388 * v4397) + (v4389 * v4398)))) / ((v4399 * v4399) + ((v4397 * v4397) + (v4398 * v4398)))), 0f), 1f);
																								let v4425 = (v4388 + (v4397 * v4424));
																								let v4426 = (v4389 + (v4398 * v4424));
																								let v4427 = (v4390 + (v4399 * v4424));
																								let v4428 = min(max(((-((v4393 * v4402) + ((v4391 * v4400) + (v4392 * v4401)))) / ((v4402 * v4402) + ((v4400 * v4400) + (v4401 * v4401)))), 0f), 1f);
																								let v4429 = (v4391 + (v4400 * v4428));
																								let v4430 = (v4392 + (v4401 * v4428));
																								let v4431 = (v4393 + (v4402 * v4428));
																								let v4432 = (((v4427 * v4427) + ((v4425 * v4425) + (v4426 * v4426))) < ((v4431 * v4431) + ((v4429 * v4429) + (v4430 * v4430))));
																								let v4433 = select(v4429, v4425, v4432);
																								let v4434 = select(v4430, v4426, v4432);
																								let v4435 = select(v4431, v4427, v4432);
																								let v4436 = min(max(((-((v4396 * v4405) + ((v4394 * v4403) + (v4395 * v4404)))) / ((v4405 * v4405) + ((v4403 * v4403) + (v4404 * v4404)))), 0f), 1f);
																								let v4437 = (v4394 + (v4403 * v4436));
																								let v4438 = (v4395 + (v4404 * v4436));
																								let v4439 = (v4396 + (v4405 * v4436));
																								let v4440 = (((v4435 * v4435) + ((v4433 * v4433) + (v4434 * v4434))) < ((v4439 * v4439) + ((v4437 * v4437) + (v4438 * v4438))));
																								let v4441 = select(v4437, v4433, v4440);
																								let v4442 = select(v4438, v4434, v4440);
																								let v4443 = select(v4439, v4435, v4440);
																								v4419 = (-v4443);
																								v4420 = (-v4442);
																								v4421 = (-v4441);
																								v4422 = (((v4443 * v4443) + ((v4441 * v4441) + (v4442 * v4442))) < v4362);
																								v4423 = false;
																							}
																							var v4444 = v4419;
																							var v4445 = v4420;
																							var v4446 = v4421;
																							var v4447 = v4422;
																							if v4423 {
																								v4444 = (v4412 * v4414);
																								v4445 = (v4411 * v4414);
																								v4446 = (v4410 * v4414);
																								v4447 = true;
																							}
																							var v4448 = v4362;
																							var v4449 = v4363;
																							if v4447 {
																								v4448 = (((v4446 * v4446) + (v4445 * v4445)) + (v4444 * v4444));
																								v4449 = true;
																							}
																							v4415 = v4448;
																							v4416 = v4449;
																						}
																						v4386 = v4416;
																						v4387 = v4415;
																					}
																					let v4450 = (v4361 + 1u);
																					if (v4450 == v4296) {
																						v4359 = v4386;
																						v4360 = v4387;
																						break;
																					}
																					else {
																						v4356 = v4450;
																						v4357 = v4387;
																						v4358 = v4386;
																						continue;
																					}
																				}
																				v4352 = true;
																				v4353 = v4360;
																				v4354 = v4359;
																			}
																			v4348 = v4354;
																			v4349 = v4353;
																			v4350 = v4352;
																			v4351 = v4293;
																		}
																		var v4451 = u32();
																		var v4452 = u32();
																		var v4453 = f32();
																		var v4454 = true;
																		if (v4294 != 0u) {
																			let v4455 = (v4294 + 4294967295u);
																			let v4456 = stack[v4455 * 2u];
																			let v4457 = stack[v4455 * 2u + 1u];
																			v4451 = v4455;
																			v4452 = v4456;
																			v4453 = bitcast<f32>(v4457);
																			v4454 = false;
																		}
																		if v4454 {
																			v4278 = v4348;
																			v4279 = v4349;
																			v4280 = v4350;
																			v4281 = v4351;
																			break;
																		}
																		else {
																			v4271 = v4348;
																			v4272 = v4349;
																			v4273 = v4350;
																			v4274 = v4453;
																			v4275 = v4452;
																			v4276 = v4351;
																			v4277 = v4451;
																			continue;
																		}
																	}
																	v4258 = (!(select(select(max(sqrt(v4281), v4264), v4264, v4280), sqrt(v4279), v4278) < v4264));
																}
																v4203 = v4258;
															}
															var v4458 = v3666;
															var v4459 = v3667;
															var v4460 = v3668;
															var v4461 = v3669;
															var v4462 = v3670;
															var v4463 = v3679;
															var v4464 = v3681;
															if v4203 {
																var v4465 = u32();
																var v4466 = u32();
																var v4467 = f32();
																var v4468 = f32();
																var v4469 = f32();
																var v4470 = f32();
																var v4471 = f32();
																var v4472 = f32();
																var v4473 = f32();
																var v4474 = u32();
																var v4475 = false;
																var v4476 = true;
																if v1868 {
																	let v4477 = colliders_[v2445 + 17u];
																	let v4478 = bitcast<f32>(v4477.z);
																	let v4479 = bitcast<f32>(v4477.w);
																	let v4480 = colliders_[v2445 + 18u];
																	let v4481 = bitcast<f32>(v4480.x);
																	let v4482 = bitcast<f32>(v4480.y);
																	let v4483 = bitcast<f32>(v4480.z);
																	let v4484 = bitcast<f32>(v4480.w);
																	let v4485 = colliders_[v2445 + 19u];
																	let v4486 = bitcast<f32>(v4485.x);
																	let v4487 = bitcast<f32>(v4485.y);
																	let v4488 = bitcast<f32>(v4485.z);
																	let v4489 = (((v4187 * v4478) + (v4188 * v4482)) + (v4189 * v4486));
																	let v4490 = (((v4187 * v4479) + (v4188 * v4483)) + (v4189 * v4487));
																	let v4491 = (((v4187 * v4481) + (v4188 * v4484)) + (v4189 * v4488));
																	let v4492 = (((v4478 * 0f) + (v4482 * 0f)) + (v4486 * 0f));
																	let v4493 = (((v4479 * 0f) + (v4483 * 0f)) + (v4487 * 0f));
																	let v4494 = (((v4481 * 0f) + (v4484 * 0f)) + (v4488 * 0f));
																	var v4495 = 0u;
																	var v4496 = true;
																	if (v3681 != 0u) {
																		let v4497 = (v4185 * v4489);
																		let v4498 = (v4185 * v4490);
																		let v4499 = (v4185 * v4491);
																		var v4500 = 0u;
																		var v4501 = bool();
																		var v4502 = u32();
																		loop {
																			let v4503 = v4500;
																			let v4504 = v4503 * 2u;
																			let v4505 = stack[v4504 * 4u + 67u];
																			let v4506 = bitcast<f32>(v4505);
																			var v4507 = u32();
																			var v4508 = true;
																			var v4509 = v4503;
																			var v4510 = true;
																			if (v4506 <= v4185) {
																				let v4511 = stack[v4504 * 4u + 64u];
																				let v4512 = stack[v4504 * 4u + 65u];
																				let v4513 = stack[v4504 * 4u + 66u];
																				var v4514 = u32();
																				var v4515 = false;
																				var v4516 = true;
																				if (!((v4506 - ((v4499 * bitcast<f32>(v4513)) + ((v4497 * bitcast<f32>(v4511)) + (v4498 * bitcast<f32>(v4512))))) <= (abs(v4506) * 0.3f))) {
																					let v4517 = (v4503 + 1u);
																					v4514 = v4517;
																					v4515 = true;
																					v4516 = (v4517 == v3681);
																				}
																				v4507 = v4514;
																				v4508 = v4515;
																				v4509 = v3681;
																				v4510 = v4516;
																			}
																			if v4510 {
																				v4501 = v4508;
																				v4502 = v4509;
																				break;
																			}
																			else {
																				v4500 = v4507;
																				continue;
																			}
																		}
																		v4495 = v4502;
																		v4496 = v4501;
																	}
																	var v4518 = v3681;
																	var v4519 = u32();
																	var v4520 = f32();
																	var v4521 = f32();
																	var v4522 = f32();
																	var v4523 = f32();
																	var v4524 = f32();
																	var v4525 = f32();
																	var v4526 = f32();
																	var v4527 = u32();
																	var v4528 = false;
																	if v4496 {
																		var v4529 = v4495;
																		var v4530 = v2444;
																		var v4531 = v4494;
																		var v4532 = v4493;
																		var v4533 = v4492;
																		var v4534 = v4185;
																		var v4535 = v4491;
																		var v4536 = v4490;
																		var v4537 = v4489;
																		if (v4495 < v3681) {
																			let v4538 = (abs(v4185) * 0.3f);
																			var v4539 = v4495;
																			var v4540 = v4495;
																			var v4541 = v2444;
																			var v4542 = v4494;
																			var v4543 = v4493;
																			var v4544 = v4492;
																			var v4545 = v4185;
																			var v4546 = v4491;
																			var v4547 = v4490;
																			var v4548 = v4489;
																			var v4549 = f32();
																			var v4550 = f32();
																			var v4551 = f32();
																			var v4552 = f32();
																			var v4553 = f32();
																			var v4554 = f32();
																			var v4555 = f32();
																			var v4556 = u32();
																			var v4557 = u32();
																			loop {
																				let v4558 = v4539;
																				let v4559 = v4540;
																				let v4560 = v4541;
																				let v4561 = v4542;
																				let v4562 = v4543;
																				let v4563 = v4544;
																				let v4564 = v4545;
																				let v4565 = v4546;
																				let v4566 = v4547;
																				let v4567 = v4548;
																				let v4568 = v4558 * 2u;
																				let v4569 = stack[v4568 * 4u + 64u];
																				let v4570 = bitcast<f32>(v4569);
																				let v4571 = stack[v4568 * 4u + 65u];
																				let v4572 = bitcast<f32>(v4571);
																				let v4573 = stack[v4568 * 4u + 66u];
																				let v4574 = bitcast<f32>(v4573);
																				let v4575 = stack[v4568 * 4u + 67u];
																				let v4576 = bitcast<f32>(v4575);
																				var v4577 = v4567;
																				var v4578 = v4566;
																				var v4579 = v4565;
																				var v4580 = v4564;
																				var v4581 = v4563;
																				var v4582 = v4562;
																				var v4583 = v4561;
																				var v4584 = v4560;
																				var v4585 = v4559;
																				if (!((v4185 - ((v4491 * (v4574 * v4576)) + ((v4489 * (v4570 * v4576)) + (v4490 * (v4572 * v4576))))) <= v4538)) {
																					let v4586 = stack[v4568 * 4u + 71u];
																					let v4587 = stack[v4568 * 4u + 70u];
																					let v4588 = stack[v4568 * 4u + 69u];
																					let v4589 = stack[v4568 * 4u + 68u];
																					let v4590 = v4559 * 2u;
																					stack[v4590 * 4u + 64u] = bitcast<u32>(v4567);
																					stack[v4590 * 4u + 65u] = bitcast<u32>(v4566);
																					stack[v4590 * 4u + 66u] = bitcast<u32>(v4565);
																					stack[v4590 * 4u + 67u] = bitcast<u32>(v4564);
																					stack[v4590 * 4u + 68u] = bitcast<u32>(v4563);
																					stack[v4590 * 4u + 69u] = bitcast<u32>(v4562);
																					stack[v4590 * 4u + 70u] = bitcast<u32>(v4561);
																					stack[v4590 * 4u + 71u] = v4560;
																					v4577 = v4570;
																					v4578 = v4572;
																					v4579 = v4574;
																					v4580 = v4576;
																					v4581 = bitcast<f32>(v4589);
																					v4582 = bitcast<f32>(v4588);
																					v4583 = bitcast<f32>(v4587);
																					v4584 = v4586;
																					v4585 = (v4559 + 1u);
																				}
																				let v4591 = (v4558 + 1u);
																				if (v4591 == v3681) {
																					v4549 = v4577;
																					v4550 = v4578;
																					v4551 = v4579;
																					v4552 = v4580;
																					v4553 = v4581;
																					v4554 = v4582;
																					v4555 = v4583;
																					v4556 = v4584;
																					v4557 = v4585;
																					break;
																				}
																				else {
																					v4539 = v4591;
																					v4540 = v4585;
																					v4541 = v4584;
																					v4542 = v4583;
																					v4543 = v4582;
																					v4544 = v4581;
																					v4545 = v4580;
																					v4546 = v4579;
																					v4547 = v4578;
																					v4548 = v4577;
																					continue;
																				}
																			}
																			v4529 = v4557;
																			v4530 = v4556;
																			v4531 = v4555;
																			v4532 = v4554;
																			v4533 = v4553;
																			v4534 = v4552;
																			v4535 = v4551;
																			v4536 = v4550;
																			v4537 = v4549;
																		}
																		v4518 = v4529;
																		v4519 = v4530;
																		v4520 = v4531;
																		v4521 = v4532;
																		v4522 = v4533;
																		v4523 = v4534;
																		v4524 = v4535;
																		v4525 = v4536;
																		v4526 = v4537;
																		v4527 = v4529;
																		v4528 = (v4529 < 4u);
																	}
																	v4465 = v4518;
																	v4466 = v4519;
																	v4467 = v4520;
																	v4468 = v4521;
																	v4469 = v4522;
																	v4470 = v4523;
																	v4471 = v4524;
																	v4472 = v4525;
																	v4473 = v4526;
																	v4474 = v4527;
																	v4475 = v4528;
																	v4476 = false;
																}
																var v4592 = v4465;
																var v4593 = v3679;
																var v4594 = v3670;
																var v4595 = v3669;
																var v4596 = v3668;
																var v4597 = v3667;
																var v4598 = v3666;
																var v4599 = v4466;
																var v4600 = v4467;
																var v4601 = v4468;
																var v4602 = v4469;
																var v4603 = v4470;
																var v4604 = v4471;
																var v4605 = v4472;
																var v4606 = v4473;
																var v4607 = v4474;
																var v4608 = v4475;
																if v4476 {
																	let v4609 = colliders_[v2445 + 1u];
																	let v4610 = (v3781 * 3u);
																	let v4611 = v4609.x * 4u + v4610;
																	let v4612 = pool_[v4611];
																	let v4613 = pool_[v4611 + 1u];
																	let v4614 = pool_[v4611 + 2u];
																	let v4615 = ((v4613 | v4612) | v4614);
																	var v4616 = v4189;
																	var v4617 = v4188;
																	var v4618 = v4187;
																	var v4619 = v4185;
																	var v4620 = v3679;
																	var v4621 = v3670;
																	var v4622 = v3669;
																	var v4623 = v3668;
																	var v4624 = v3667;
																	var v4625 = v3666;
																	if ((v4615 & 1073741823u) != 0u) {
																		let v4626 = colliders_[v2445];
																		let v4627 = (v2491 - (v4185 * v4189));
																		let v4628 = (v2490 - (v4185 * v4188));
																		let v4629 = (v2489 - (v4185 * v4187));
																		let v4630 = v4626.z + v4610;
																		let v4631 = pool_[v4630 * 4u];
																		let v4632 = bitcast<f32>(v4631);
																		let v4633 = pool_[v4630 * 4u + 1u];
																		let v4634 = bitcast<f32>(v4633);
																		let v4635 = pool_[v4630 * 4u + 2u];
																		let v4636 = bitcast<f32>(v4635);
																		let v4637 = ((((v3683 * v4632) + (v3686 * v4634)) + (v3690 * v4636)) - v4629);
																		let v4638 = ((((v3684 * v4632) + (v3688 * v4634)) + (v3691 * v4636)) - v4628);
																		let v4639 = ((((v3685 * v4632) + (v3689 * v4634)) + (v3693 * v4636)) - v4627);
																		let v4640 = pool_[v4630 * 4u + 4u];
																		let v4641 = bitcast<f32>(v4640);
																		let v4642 = pool_[v4630 * 4u + 5u];
																		let v4643 = bitcast<f32>(v4642);
																		let v4644 = pool_[v4630 * 4u + 6u];
																		let v4645 = bitcast<f32>(v4644);
																		let v4646 = ((((v3683 * v4641) + (v3686 * v4643)) + (v3690 * v4645)) - v4629);
																		let v4647 = ((((v3684 * v4641) + (v3688 * v4643)) + (v3691 * v4645)) - v4628);
																		let v4648 = ((((v3685 * v4641) + (v3689 * v4643)) + (v3693 * v4645)) - v4627);
																		let v4649 = pool_[v4630 * 4u + 8u];
																		let v4650 = bitcast<f32>(v4649);
																		let v4651 = pool_[v4630 * 4u + 9u];
																		let v4652 = bitcast<f32>(v4651);
																		let v4653 = pool_[v4630 * 4u + 10u];
																		let v4654 = bitcast<f32>(v4653);
																		let v4655 = ((((v3683 * v4650) + (v3686 * v4652)) + (v3690 * v4654)) - v4629);
																		let v4656 = ((((v3684 * v4650) + (v3688 * v4652)) + (v3691 * v4654)) - v4628);
																		let v4657 = ((((v3685 * v4650) + (v3689 * v4652)) + (v3693 * v4654)) - v4627);
																		let v4658 = (v4646 - v4637);
																		let v4659 = (v4647 - v4638);
																		let v4660 = (v4648 - v4639);
																		let v4661 = (v4655 - v4637);
																		let v4662 = (v4656 - v4638);
																		let v4663 = (v4657 - v4639);
																		let v4664 = ((v4659 * v4663) - (v4660 * v4662));
																		let v4665 = ((v4660 * v4661) - (v4658 * v4663));
																		let v4666 = ((v4658 * v4662) - (v4659 * v4661));
																		var v4667 = 1f;
																		if v3780 {
																			let v4668 = inverseSqrt((((v4666 * v4666) + ((v4664 * v4664) + (v4665 * v4665))) + 1e-30f));
																			v4667 = ((v4189 * (v4666 * v4668)) + ((v4187 * (v4664 * v4668)) + (v4188 * (v4665 * v4668))));
																		}
																		var v4669 = v4187;
																		var v4670 = v4188;
																		var v4671 = v4189;
																		if v3780 {
																			let v4672 = inverseSqrt((((v4666 * v4666) + ((v4664 * v4664) + (v4665 * v4665))) + 1e-30f));
																			let v4673 = select(1f, (-1f), (v4667 < 0f));
																			v4669 = (v4673 * (v4664 * v4672));
																			v4670 = (v4673 * (v4665 * v4672));
																			v4671 = (v4673 * (v4666 * v4672));
																		}
																		let v4674 = (((v3683 * v4669) + (v3684 * v4670)) + (v3685 * v4671));
																		let v4675 = (((v3686 * v4669) + (v3688 * v4670)) + (v3689 * v4671));
																		let v4676 = (((v3690 * v4669) + (v3691 * v4670)) + (v3693 * v4671));
																		let v4677 = (v4641 - v4632);
																		let v4678 = (v4643 - v4634);
																		let v4679 = (v4645 - v4636);
																		let v4680 = (v4650 - v4632);
																		let v4681 = (v4652 - v4634);
																		let v4682 = (v4654 - v4636);
																		let v4683 = sqrt(((v4676 * v4676) + ((v4674 * v4674) + (v4675 * v4675))));
																		let v4684 = select(v4683, (-v4683), (((((v4677 * v4681) - (v4678 * v4680)) * v4676) + ((((v4678 * v4682) - (v4679 * v4681)) * v4674) + (((v4679 * v4680) - (v4677 * v4682)) * v4675))) < 0f));
																		let v4685 = (v4684 * 0.001953125f);
																		let v4686 = f32(i32(u32(i32((v4612 << 22u)) >> 22u)));
																		let v4687 = f32(i32(u32(i32((v4612 << 12u)) >> 22u)));
																		let v4688 = f32(i32(u32(i32((v4612 << 2u)) >> 22u)));
																		let v4689 = (((v3696 * v4688) + ((v3694 * v4686) + (v3695 * v4687))) * v4685);
																		let v4690 = (((v3700 * v4688) + ((v3698 * v4686) + (v3699 * v4687))) * v4685);
																		let v4691 = (((v3704 * v4688) + ((v3701 * v4686) + (v3703 * v4687))) * v4685);
																		var v4692 = v3666;
																		var v4693 = v3667;
																		var v4694 = v3668;
																		var v4695 = v3669;
																		var v4696 = v3670;
																		var v4697 = v3679;
																		var v4698 = false;
																		if (!(((v4691 * v4691) + ((v4689 * v4689) + (v4690 * v4690))) > 0.09f)) {
																			let v4699 = f32(i32(u32(i32((v4613 << 22u)) >> 22u)));
																			let v4700 = f32(i32(u32(i32((v4613 << 12u)) >> 22u)));
																			let v4701 = f32(i32(u32(i32((v4613 << 2u)) >> 22u)));
																			let v4702 = (((v3696 * v4701) + ((v3694 * v4699) + (v3695 * v4700))) * v4685);
																			let v4703 = (((v3700 * v4701) + ((v3698 * v4699) + (v3699 * v4700))) * v4685);
																			let v4704 = (((v3704 * v4701) + ((v3701 * v4699) + (v3703 * v4700))) * v4685);
																			var v4705 = false;
																			var v4706 = v3679;
																			var v4707 = v3670;
																			var v4708 = v3669;
																			if (!(((v4704 * v4704) + ((v4702 * v4702) + (v4703 * v4703))) > 0.09f)) {
																				let v4709 = f32(i32(u32(i32((v4614 << 22u)) >> 22u)));
																				let v4710 = f32(i32(u32(i32((v4614 << 12u)) >> 22u)));
																				let v4711 = f32(i32(u32(i32((v4614 << 2u)) >> 22u)));
																				let v4712 = (((v3696 * v4711) + ((v3694 * v4709) + (v3695 * v4710))) * v4685);
																				let v4713 = (((v3700 * v4711) + ((v3698 * v4709) + (v3699 * v4710))) * v4685);
																				let v4714 = (((v3704 * v4711) + ((v3701 * v4709) + (v3703 * v4710))) * v4685);
																				var v4715 = false;
																				if (!(((v4714 * v4714) + ((v4712 * v4712) + (v4713 * v4713))) > 0.09f)) {
																					v4715 = true;
																				}
																				v4705 = v4715;
																				v4706 = v4714;
																				v4707 = v4713;
																				v4708 = v4712;
																			}
																			v4692 = v4702;
																			v4693 = v4703;
																			v4694 = v4704;
																			v4695 = v4708;
																			v4696 = v4707;
																			v4697 = v4706;
																			v4698 = v4705;
																		}
																		var v4716 = v4189;
																		var v4717 = v4188;
																		var v4718 = v4187;
																		var v4719 = v4185;
																		if v4698 {
																			let v4720 = (1f / (((v4664 * v4669) + (v4665 * v4670)) + (v4666 * v4671)));
																			let v4721 = (v4655 - v4646);
																			let v4722 = (v4656 - v4647);
																			let v4723 = (v4657 - v4648);
																			let v4724 = (((v4723 * v4670) - (v4722 * v4671)) * v4720);
																			let v4725 = (((v4721 * v4671) - (v4723 * v4669)) * v4720);
																			let v4726 = (((v4722 * v4669) - (v4721 * v4670)) * v4720);
																			let v4727 = ((v4648 * v4726) + ((v4646 * v4724) + (v4647 * v4725)));
																			let v4728 = (((v4639 * v4691) + ((v4637 * v4689) + (v4638 * v4690))) * 0.5f);
																			let v4729 = (v4637 - v4655);
																			let v4730 = (v4638 - v4656);
																			let v4731 = (v4639 - v4657);
																			let v4732 = (((v4731 * v4670) - (v4730 * v4671)) * v4720);
																			let v4733 = (((v4729 * v4671) - (v4731 * v4669)) * v4720);
																			let v4734 = (((v4730 * v4669) - (v4729 * v4670)) * v4720);
																			let v4735 = ((v4657 * v4734) + ((v4655 * v4732) + (v4656 * v4733)));
																			let v4736 = ((((v4646 * v4692) + (v4647 * v4693)) + (v4648 * v4694)) * 0.5f);
																			let v4737 = (((v4660 * v4670) - (v4659 * v4671)) * v4720);
																			let v4738 = (((v4658 * v4671) - (v4660 * v4669)) * v4720);
																			let v4739 = (((v4659 * v4669) - (v4658 * v4670)) * v4720);
																			let v4740 = ((v4639 * v4739) + ((v4637 * v4737) + (v4638 * v4738)));
																			let v4741 = ((((v4655 * v4695) + (v4656 * v4696)) + (v4657 * v4697)) * 0.5f);
																			let v4742 = (((0f - (v4727 * v4728)) - (v4735 * v4736)) - (v4740 * v4741));
																			var v4743 = v4189;
																			var v4744 = v4188;
																			var v4745 = v4187;
																			var v4746 = v4185;
																			if (!(v4742 >= 0f)) {
																				let v4747 = (v4727 * (-0.5f));
																				let v4748 = (v4735 * (-0.5f));
																				let v4749 = (v4740 * (-0.5f));
																				let v4750 = (((((v4726 * v4728) - (v4747 * v4691)) + 0f) + ((v4734 * v4736) - (v4748 * v4694))) + ((v4739 * v4741) - (v4749 * v4697)));
																				let v4751 = (((((v4725 * v4728) - (v4747 * v4690)) + 0f) + ((v4733 * v4736) - (v4748 * v4693))) + ((v4738 * v4741) - (v4749 * v4696)));
																				let v4752 = (((((v4724 * v4728) - (v4747 * v4689)) + 0f) + ((v4732 * v4736) - (v4748 * v4692))) + ((v4737 * v4741) - (v4749 * v4695)));
																				let v4753 = min(max((((v4742 * 2f) / v111) + 2f), 0f), 1f);
																				let v4754 = ((v4671 * v4750) + ((v4670 * v4751) + (v4669 * v4752)));
																				let v4755 = (v4669 - (v4753 * (v4752 - (v4669 * v4754))));
																				let v4756 = (v4670 - (v4753 * (v4751 - (v4670 * v4754))));
																				let v4757 = (v4671 - (v4753 * (v4750 - (v4671 * v4754))));
																				let v4758 = inverseSqrt((((v4757 * v4757) + ((v4755 * v4755) + (v4756 * v4756))) + 1e-30f));
																				v4743 = (v4757 * v4758);
																				v4744 = (v4756 * v4758);
																				v4745 = (v4755 * v4758);
																				v4746 = (v4185 + (abs(v4667) * min((-v4742), v111)));
																			}
																			v4716 = v4743;
																			v4717 = v4744;
																			v4718 = v4745;
																			v4719 = v4746;
																		}
																		v4616 = v4716;
																		v4617 = v4717;
																		v4618 = v4718;
																		v4619 = v4719;
																		v4620 = v4697;
																		v4621 = v4696;
																		v4622 = v4695;
																		v4623 = v4694;
																		v4624 = v4693;
																		v4625 = v4692;
																	}
																	var v4759 = u32();
																	var v4760 = u32();
																	var v4761 = f32();
																	var v4762 = f32();
																	var v4763 = f32();
																	var v4764 = f32();
																	var v4765 = f32();
																	var v4766 = f32();
																	var v4767 = f32();
																	var v4768 = u32();
																	var v4769 = v4475;
																	var v4770 = true;
																	if v3789 {
																		let v4771 = colliders_[v2445];
																		let v4772 = v4771.z + v4610;
																		let v4773 = ((v3685 * v4189) + ((v3683 * v4187) + (v3684 * v4188)));
																		let v4774 = ((v3689 * v4189) + ((v3686 * v4187) + (v3688 * v4188)));
																		let v4775 = ((v3693 * v4189) + ((v3690 * v4187) + (v3691 * v4188)));
																		let v4776 = pool_[v4772 * 4u];
																		let v4777 = bitcast<f32>(v4776);
																		let v4778 = pool_[v4772 * 4u + 1u];
																		let v4779 = bitcast<f32>(v4778);
																		let v4780 = pool_[v4772 * 4u + 2u];
																		let v4781 = bitcast<f32>(v4780);
																		let v4782 = pool_[v4772 * 4u + 4u];
																		let v4783 = pool_[v4772 * 4u + 5u];
																		let v4784 = pool_[v4772 * 4u + 6u];
																		let v4785 = (bitcast<f32>(v4782) - v4777);
																		let v4786 = (bitcast<f32>(v4783) - v4779);
																		let v4787 = (bitcast<f32>(v4784) - v4781);
																		let v4788 = pool_[v4772 * 4u + 8u];
																		let v4789 = pool_[v4772 * 4u + 9u];
																		let v4790 = pool_[v4772 * 4u + 10u];
																		let v4791 = (bitcast<f32>(v4788) - v4777);
																		let v4792 = (bitcast<f32>(v4789) - v4779);
																		let v4793 = (bitcast<f32>(v4790) - v4781);
																		let v4794 = (((v4775 * ((v4785 * v4792) - (v4786 * v4791))) + ((v4773 * ((v4786 * v4793) - (v4787 * v4792))) + (v4774 * ((v4787 * v4791) - (v4785 * v4793))))) < 0f);
																		var v4795 = 0f;
																		var v4796 = 0u;
																		var v4797 = f32();
																		loop {
																			let v4798 = v4795;
																			let v4799 = v4796;
																			let v4800 = (v4799 + v4610);
																			let v4801 = (v4799 + 1u);
																			let v4802 = (v4801 == 3u);
																			let v4803 = (select(v4801, 0u, v4802) + v4610);
																			let v4804 = v4771.z + v4803;
																			let v4805 = pool_[v4804 * 4u];
																			let v4806 = pool_[v4804 * 4u + 1u];
																			let v4807 = pool_[v4804 * 4u + 2u];
																			let v4808 = v4771.z + v4800;
																			let v4809 = pool_[v4808 * 4u];
																			let v4810 = pool_[v4808 * 4u + 1u];
																			let v4811 = pool_[v4808 * 4u + 2u];
																			let v4812 = (bitcast<f32>(v4805) - bitcast<f32>(v4809));
																			let v4813 = (bitcast<f32>(v4806) - bitcast<f32>(v4810));
																			let v4814 = (bitcast<f32>(v4807) - bitcast<f32>(v4811));
																			let v4815 = v4609.x * 4u + v4800;
																			let v4816 = pool_[v4815];
																			let v4817 = v4609.x * 4u + v4803;
																			let v4818 = pool_[v4817];
																			let v4819 = ((v4812 * f32(i32((u32(i32((v4816 << 22u)) >> 22u) - u32(i32((v4818 << 22u)) >> 22u))))) + (v4813 * f32(i32((u32(i32((v4816 << 12u)) >> 22u) - u32(i32((v4818 << 12u)) >> 22u))))));
																			let v4820 = ((v4814 * f32(i32((u32(i32((v4816 << 2u)) >> 22u) - u32(i32((v4818 << 2u)) >> 22u))))) + v4819);
																			let v4821 = max(v4798, (select(v4820, (-v4820), v4794) / ((((v4812 * v4812) + (v4813 * v4813)) + (v4814 * v4814)) * 512f)));
																			if v4802 {
																				v4797 = v4821;
																				break;
																			}
																			else {
																				v4795 = v4821;
																				v4796 = v4801;
																				continue;
																			}
																		}
																		let v4822 = colliders_[v2445 + 23u];
																		var v4823 = v3681;
																		var v4824 = u32();
																		var v4825 = f32();
																		var v4826 = f32();
																		var v4827 = f32();
																		var v4828 = f32();
																		var v4829 = f32();
																		var v4830 = f32();
																		var v4831 = f32();
																		var v4832 = u32();
																		var v4833 = v4475;
																		if (!(bitcast<f32>(v4822.y) > 0f)) {
																			let v4834 = (v4797 / sqrt(((v4775 * v4775) + ((v4773 * v4773) + (v4774 * v4774)))));
																			let v4835 = select(0f, (-sqrt(v4834)), ((v28 * v4834) > 0.25f));
																			let v4836 = (v4189 * v4835);
																			let v4837 = (v4188 * v4835);
																			let v4838 = (v4187 * v4835);
																			let v4839 = colliders_[v2445 + 24u];
																			let v4840 = (v110 * bitcast<f32>(v4839.y));
																			let v4841 = (v110 * bitcast<f32>(v4839.z));
																			let v4842 = (v110 * bitcast<f32>(v4839.w));
																			let v4843 = (v4619 + (v28 * min((((((v4840 + v4841) + v4842) * 0.7853982f) / (((v4840 * v4842) + ((v4840 * v4841) + (v4841 * v4842))) + 1e-20f)) * 0.03f), 0.1f)));
																			let v4844 = colliders_[v2445 + 17u];
																			let v4845 = bitcast<f32>(v4844.z);
																			let v4846 = bitcast<f32>(v4844.w);
																			let v4847 = colliders_[v2445 + 18u];
																			let v4848 = bitcast<f32>(v4847.x);
																			let v4849 = bitcast<f32>(v4847.y);
																			let v4850 = bitcast<f32>(v4847.z);
																			let v4851 = bitcast<f32>(v4847.w);
																			let v4852 = colliders_[v2445 + 19u];
																			let v4853 = bitcast<f32>(v4852.x);
																			let v4854 = bitcast<f32>(v4852.y);
																			let v4855 = bitcast<f32>(v4852.z);
																			let v4856 = (((v4618 * v4845) + (v4617 * v4849)) + (v4616 * v4853));
																			let v4857 = (((v4618 * v4846) + (v4617 * v4850)) + (v4616 * v4854));
																			let v4858 = (((v4618 * v4848) + (v4617 * v4851)) + (v4616 * v4855));
																			let v4859 = (((v4838 * v4845) + (v4837 * v4849)) + (v4836 * v4853));
																			let v4860 = (((v4838 * v4846) + (v4837 * v4850)) + (v4836 * v4854));
																			let v4861 = (((v4838 * v4848) + (v4837 * v4851)) + (v4836 * v4855));
																			var v4862 = 0u;
																			var v4863 = true;
																			if (v3681 != 0u) {
																				let v4864 = ((((v4859 * v4859) + (v4860 * v4860)) + (v4861 * v4861)) == 0f);
																				let v4865 = (!v4864);
																				let v4866 = (v4856 * v4843);
																				let v4867 = (v4857 * v4843);
																				let v4868 = (v4843 * v4858);
																				var v4869 = 0u;
																				var v4870 = bool();
																				var v4871 = u32();
																				loop {
																					let v4872 = v4869;
																					let v4873 = v4872 * 2u;
																					let v4874 = stack[v4873 * 4u + 67u];
																					let v4875 = bitcast<f32>(v4874);
																					var v4876 = u32();
																					var v4877 = true;
																					var v4878 = v4872;
																					var v4879 = true;
																					if (v4875 <= v4843) {
																						let v4880 = stack[v4873 * 4u + 64u];
																						let v4881 = bitcast<f32>(v4880);
																						let v4882 = stack[v4873 * 4u + 65u];
																						let v4883 = bitcast<f32>(v4882);
																						let v4884 = stack[v4873 * 4u + 66u];
																						let v4885 = bitcast<f32>(v4884);
																						var v4886 = u32();
																						var v4887 = false;
																						var v4888 = true;
																						if (!((((v4856 * v4881) + (v4857 * v4883)) + (v4858 * v4885)) > 0.48f)) {
																							var v4889 = v4864;
																							if v4865 {
																								v4889 = (!((v4875 - ((v4868 * v4885) + ((v4866 * v4881) + (v4867 * v4883)))) <= (abs(v4875) * 0.3f)));
																							}
																							var v4890 = u32();
																							var v4891 = false;
																							var v4892 = true;
																							if v4889 {
																								let v4893 = (v4872 + 1u);
																								v4890 = v4893;
																								v4891 = true;
																								v4892 = (v4893 == v3681);
																							}
																							v4886 = v4890;
																							v4887 = v4891;
																							v4888 = v4892;
																						}
																						v4876 = v4886;
																						v4877 = v4887;
																						v4878 = v3681;
																						v4879 = v4888;
																					}
																					if v4879 {
																						v4870 = v4877;
																						v4871 = v4878;
																						break;
																					}
																					else {
																						v4869 = v4876;
																						continue;
																					}
																				}
																				v4862 = v4871;
																				v4863 = v4870;
																			}
																			var v4894 = v3681;
																			var v4895 = u32();
																			var v4896 = f32();
																			var v4897 = f32();
																			var v4898 = f32();
																			var v4899 = f32();
																			var v4900 = f32();
																			var v4901 = f32();
																			var v4902 = f32();
																			var v4903 = u32();
																			var v4904 = v4475;
																			if v4863 {
																				var v4905 = v4862;
																				var v4906 = v2444;
																				var v4907 = v4861;
																				var v4908 = v4860;
																				var v4909 = v4859;
																				var v4910 = v4843;
																				var v4911 = v4858;
																				var v4912 = v4857;
																				var v4913 = v4856;
																				if (v4862 < v3681) {
																					let v4914 = (abs(v4843) * 0.3f);
																					var v4915 = v4862;
																					var v4916 = v4862;
																					var v4917 = v2444;
																					var v4918 = v4861;
																					var v4919 = v4860;
																					var v4920 = v4859;
																					var v4921 = v4843;
																					var v4922 = v4858;
																					var v4923 = v4857;
																					var v4924 = v4856;
																					var v4925 = f32();
																					var v4926 = f32();
																					var v4927 = f32();
																					var v4928 = f32();
																					var v4929 = f32();
																					var v4930 = f32();
																					var v4931 = f32();
																					var v4932 = u32();
																					var v4933 = u32();
																					loop {
																						let v4934 = v4915;
																						let v4935 = v4916;
																						let v4936 = v4917;
																						let v4937 = v4918;
																						let v4938 = v4919;
																						let v4939 = v4920;
																						let v4940 = v4921;
																						let v4941 = v4922;
																						let v4942 = v4923;
																						let v4943 = v4924;
																						let v4944 = v4934 * 2u;
																						let v4945 = stack[v4944 * 4u + 64u];
																						let v4946 = bitcast<f32>(v4945);
																						let v4947 = stack[v4944 * 4u + 65u];
																						let v4948 = bitcast<f32>(v4947);
																						let v4949 = stack[v4944 * 4u + 66u];
																						let v4950 = bitcast<f32>(v4949);
																						let v4951 = stack[v4944 * 4u + 67u];
																						let v4952 = bitcast<f32>(v4951);
																						let v4953 = stack[v4944 * 4u + 68u];
																						let v4954 = bitcast<f32>(v4953);
																						let v4955 = stack[v4944 * 4u + 69u];
																						let v4956 = bitcast<f32>(v4955);
																						let v4957 = stack[v4944 * 4u + 70u];
																						let v4958 = bitcast<f32>(v4957);
																						let v4959 = stack[v4944 * 4u + 71u];
																						var v4960 = v4943;
																						var v4961 = v4942;
																						var v4962 = v4941;
																						var v4963 = v4940;
																						var v4964 = v4939;
																						var v4965 = v4938;
																						var v4966 = v4937;
																						var v4967 = v4936;
																						var v4968 = v4935;
																						if (!((((v4856 * v4946) + (v4857 * v4948)) + (v4858 * v4950)) > 0.48f)) {
																							let v4969 = ((((v4954 * v4954) + (v4956 * v4956)) + (v4958 * v4958)) == 0f);
																							var v4970 = v4969;
																							if (!v4969) {
																								v4970 = (!((v4843 - ((v4858 * (v4950 * v4952)) + ((v4856 * (v4946 * v4952)) + (v4857 * (v4948 * v4952))))) <= v4914));
																							}
																							var v4971 = v4935;
																							var v4972 = v4936;
																							var v4973 = v4937;
																							var v4974 = v4938;
																							var v4975 = v4939;
																							var v4976 = v4940;
																							var v4977 = v4941;
																							var v4978 = v4942;
																							var v4979 = v4943;
																							if v4970 {
																								let v4980 = v4935 * 2u;
																								stack[v4980 * 4u + 64u] = bitcast<u32>(v4943);
																								stack[v4980 * 4u + 65u] = bitcast<u32>(v4942);
																								stack[v4980 * 4u + 66u] = bitcast<u32>(v4941);
																								stack[v4980 * 4u + 67u] = bitcast<u32>(v4940);
																								stack[v4980 * 4u + 68u] = bitcast<u32>(v4939);
																								stack[v4980 * 4u + 69u] = bitcast<u32>(v4938);
																								stack[v4980 * 4u + 70u] = bitcast<u32>(v4937);
																								stack[v4980 * 4u + 71u] = v4936;
																								v4971 = (v4935 + 1u);
																								v4972 = v4959;
																								v4973 = v4958;
																								v4974 = v4956;
																								v4975 = v4954;
																								v4976 = v4952;
																								v4977 = v4950;
																								v4978 = v4948;
																								v4979 = v4946;
																							}
																							v4960 = v4979;
																							v4961 = v4978;
																							v4962 = v4977;
																							v4963 = v4976;
																							v4964 = v4975;
																							v4965 = v4974;
																							v4966 = v4973;
																							v4967 = v4972;
																							v4968 = v4971;
																						}
																						let v4981 = (v4934 + 1u);
																						if (v4981 == v3681) {
																							v4925 = v4960;
																							v4926 = v4961;
																							v4927 = v4962;
																							v4928 = v4963;
																							v4929 = v4964;
																							v4930 = v4965;
																							v4931 = v4966;
																							v4932 = v4967;
																							v4933 = v4968;
																							break;
																						}
																						else {
																							v4915 = v4981;
																							v4916 = v4968;
																							v4917 = v4967;
																							v4918 = v4966;
																							v4919 = v4965;
																							v4920 = v4964;
																							v4921 = v4963;
																							v4922 = v4962;
																							v4923 = v4961;
																							v4924 = v4960;
																							continue;
																						}
																					}
																					v4905 = v4933;
																					v4906 = v4932;
																					v4907 = v4931;
																					v4908 = v4930;
																					v4909 = v4929;
																					v4910 = v4928;
																					v4911 = v4927;
																					v4912 = v4926;
																					v4913 = v4925;
																				}
																				v4894 = v4905;
																				v4895 = v4906;
																				v4896 = v4907;
																				v4897 = v4908;
																				v4898 = v4909;
																				v4899 = v4910;
																				v4900 = v4911;
																				v4901 = v4912;
																				v4902 = v4913;
																				v4903 = v4905;
																				v4904 = (v4905 < 4u);
																			}
																			v4823 = v4894;
																			v4824 = v4895;
																			v4825 = v4896;
																			v4826 = v4897;
																			v4827 = v4898;
																			v4828 = v4899;
																			v4829 = v4900;
																			v4830 = v4901;
																			v4831 = v4902;
																			v4832 = v4903;
																			v4833 = v4904;
																		}
																		v4759 = v4823;
																		v4760 = v4824;
																		v4761 = v4825;
																		v4762 = v4826;
																		v4763 = v4827;
																		v4764 = v4828;
																		v4765 = v4829;
																		v4766 = v4830;
																		v4767 = v4831;
																		v4768 = v4832;
																		v4769 = v4833;
																		v4770 = false;
																	}
																	var v4982 = v4759;
																	var v4983 = v4760;
																	var v4984 = v4761;
																	var v4985 = v4762;
																	var v4986 = v4763;
																	var v4987 = v4764;
																	var v4988 = v4765;
																	var v4989 = v4766;
																	var v4990 = v4767;
																	var v4991 = v4768;
																	var v4992 = v4769;
																	if v4770 {
																		let v4993 = colliders_[v2445];
																		var v4994 = f32();
																		var v4995 = f32();
																		var v4996 = f32();
																		var v4997 = f32();
																		var v4998 = f32();
																		var v4999 = f32();
																		var v5000 = f32();
																		var v5001 = f32();
																		var v5002 = f32();
																		var v5003 = f32();
																		var v5004 = true;
																		if ((v4615 & 1073741824u) != 0u) {
																			let v5005 = (v4185 * v4187);
																			let v5006 = (v4185 * v4188);
																			let v5007 = (v4185 * v4189);
																			let v5008 = (v2491 - v5007);
																			let v5009 = (v2490 - v5006);
																			let v5010 = (v2489 - v5005);
																			let v5011 = v4993.z + v4610;
																			let v5012 = pool_[v5011 * 4u];
																			let v5013 = bitcast<f32>(v5012);
																			let v5014 = pool_[v5011 * 4u + 1u];
																			let v5015 = bitcast<f32>(v5014);
																			let v5016 = pool_[v5011 * 4u + 2u];
																			let v5017 = bitcast<f32>(v5016);
																			let v5018 = ((((v3683 * v5013) + (v3686 * v5015)) + (v3690 * v5017)) - v5010);
																			let v5019 = ((((v3684 * v5013) + (v3688 * v5015)) + (v3691 * v5017)) - v5009);
																			let v5020 = ((((v3685 * v5013) + (v3689 * v5015)) + (v3693 * v5017)) - v5008);
																			let v5021 = pool_[v5011 * 4u + 4u];
																			let v5022 = bitcast<f32>(v5021);
																			let v5023 = pool_[v5011 * 4u + 5u];
																			let v5024 = bitcast<f32>(v5023);
																			let v5025 = pool_[v5011 * 4u + 6u];
																			let v5026 = bitcast<f32>(v5025);
																			let v5027 = ((((v3683 * v5022) + (v3686 * v5024)) + (v3690 * v5026)) - v5010);
																			let v5028 = ((((v3684 * v5022) + (v3688 * v5024)) + (v3691 * v5026)) - v5009);
																			let v5029 = ((((v3685 * v5022) + (v3689 * v5024)) + (v3693 * v5026)) - v5008);
																			let v5030 = pool_[v5011 * 4u + 8u];
																			let v5031 = bitcast<f32>(v5030);
																			let v5032 = pool_[v5011 * 4u + 9u];
																			let v5033 = bitcast<f32>(v5032);
																			let v5034 = pool_[v5011 * 4u + 10u];
																			let v5035 = bitcast<f32>(v5034);
																			let v5036 = ((((v3683 * v5031) + (v3686 * v5033)) + (v3690 * v5035)) - v5010);
																			let v5037 = ((((v3684 * v5031) + (v3688 * v5033)) + (v3691 * v5035)) - v5009);
																			let v5038 = ((((v3685 * v5031) + (v3689 * v5033)) + (v3693 * v5035)) - v5008);
																			let v5039 = (v4185 * 0.01f);
																			var v5040 = v5020;
																			var v5041 = v5019;
																			var v5042 = v5018;
																			if (i32(v4612) <= i32(4294967295u)) {
																				let v5043 = (v5027 - v5018);
																				let v5044 = (v5028 - v5019);
																				let v5045 = (v5029 - v5020);
																				let v5046 = inverseSqrt((((v5045 * v5045) + ((v5043 * v5043) + (v5044 * v5044))) + 1e-30f));
																				let v5047 = (v5043 * v5046);
																				let v5048 = (v5044 * v5046);
																				let v5049 = (v5045 * v5046);
																				v5040 = ((v5018 * v5048) - (v5019 * v5047));
																				v5041 = ((v5020 * v5047) - (v5018 * v5049));
																				v5042 = ((v5019 * v5049) - (v5020 * v5048));
																			}
																			var v5050 = 0u;
																			if ((v4612 & 1073741824u) != 0u) {
																				v5050 = u32((sqrt(((v5040 * v5040) + ((v5041 * v5041) + (v5042 * v5042)))) < v5039));
																			}
																			var v5051 = v5029;
																			var v5052 = v5028;
																			var v5053 = v5027;
																			if (i32(v4613) <= i32(4294967295u)) {
																				let v5054 = (v5036 - v5027);
																				let v5055 = (v5037 - v5028);
																				let v5056 = (v5038 - v5029);
																				let v5057 = inverseSqrt((((v5056 * v5056) + ((v5054 * v5054) + (v5055 * v5055))) + 1e-30f));
																				let v5058 = (v5054 * v5057);
																				let v5059 = (v5055 * v5057);
																				let v5060 = (v5056 * v5057);
																				v5051 = ((v5027 * v5059) - (v5028 * v5058));
																				v5052 = ((v5029 * v5058) - (v5027 * v5060));
																				v5053 = ((v5028 * v5060) - (v5029 * v5059));
																			}
																			var v5061 = v5050;
																			if ((v4613 & 1073741824u) != 0u) {
																				v5061 = (v5050 | u32((sqrt(((v5051 * v5051) + ((v5052 * v5052) + (v5053 * v5053)))) < v5039)));
																			}
																			var v5062 = v5038;
																			var v5063 = v5037;
																			var v5064 = v5036;
																			if (i32(v4614) <= i32(4294967295u)) {
																				let v5065 = (v5018 - v5036);
																				let v5066 = (v5019 - v5037);
																				let v5067 = (v5020 - v5038);
																				let v5068 = inverseSqrt((((v5067 * v5067) + ((v5065 * v5065) + (v5066 * v5066))) + 1e-30f));
																				let v5069 = (v5065 * v5068);
																				let v5070 = (v5066 * v5068);
																				let v5071 = (v5067 * v5068);
																				v5062 = ((v5036 * v5070) - (v5037 * v5069));
																				v5063 = ((v5038 * v5069) - (v5036 * v5071));
																				v5064 = ((v5037 * v5071) - (v5038 * v5070));
																			}
																			var v5072 = v5061;
																			if ((v4614 & 1073741824u) != 0u) {
																				v5072 = (v5061 | u32((sqrt(((v5062 * v5062) + ((v5063 * v5063) + (v5064 * v5064)))) < v5039)));
																			}
																			var v5073 = v4189;
																			var v5074 = v4188;
																			var v5075 = v4187;
																			var v5076 = v4185;
																			if (v5072 != 0u) {
																				let v5077 = (v5027 - v5018);
																				let v5078 = (v5028 - v5019);
																				let v5079 = (v5029 - v5020);
																				let v5080 = (v5036 - v5018);
																				let v5081 = (v5037 - v5019);
																				let v5082 = (v5038 - v5020);
																				let v5083 = ((v5078 * v5082) - (v5079 * v5081));
																				let v5084 = ((v5079 * v5080) - (v5077 * v5082));
																				let v5085 = ((v5077 * v5081) - (v5078 * v5080));
																				let v5086 = inverseSqrt((((v5085 * v5085) + ((v5083 * v5083) + (v5084 * v5084))) + 1e-30f));
																				let v5087 = (v5083 * v5086);
																				let v5088 = (v5084 * v5086);
																				let v5089 = (v5085 * v5086);
																				let v5090 = ((v5007 * v5089) + ((v5005 * v5087) + (v5006 * v5088)));
																				let v5091 = (v5005 - (v5087 * v5090));
																				let v5092 = (v5006 - (v5088 * v5090));
																				let v5093 = (v5007 - (v5089 * v5090));
																				let v5094 = (v5005 + (v5091 * 2f));
																				let v5095 = (v5006 + (v5092 * 2f));
																				let v5096 = (v5007 + (v5093 * 2f));
																				let v5097 = (v5005 + (v5091 * 8f));
																				let v5098 = (v5006 + (v5092 * 8f));
																				let v5099 = (v5007 + (v5093 * 8f));
																				let v5100 = inverseSqrt((((v5099 * v5099) + ((v5097 * v5097) + (v5098 * v5098))) + 1e-30f));
																				v5073 = (v5100 * v5099);
																				v5074 = (v5100 * v5098);
																				v5075 = (v5100 * v5097);
																				v5076 = sqrt(((v5096 * v5096) + ((v5094 * v5094) + (v5095 * v5095))));
																			}
																			v4994 = v5073;
																			v4995 = v5074;
																			v4996 = v5075;
																			v4997 = v5076;
																			v4998 = v5022;
																			v4999 = v5024;
																			v5000 = v5026;
																			v5001 = v5013;
																			v5002 = v5015;
																			v5003 = v5017;
																			v5004 = false;
																		}
																		var v5101 = v5003;
																		var v5102 = v5002;
																		var v5103 = v5001;
																		var v5104 = v5000;
																		var v5105 = v4999;
																		var v5106 = v4998;
																		var v5107 = v4997;
																		var v5108 = v4996;
																		var v5109 = v4995;
																		var v5110 = v4994;
																		if v5004 {
																			let v5111 = v4993.z + v4610;
																			let v5112 = pool_[v5111 * 4u + 4u];
																			let v5113 = pool_[v5111 * 4u + 5u];
																			let v5114 = pool_[v5111 * 4u + 6u];
																			let v5115 = pool_[v5111 * 4u];
																			let v5116 = pool_[v5111 * 4u + 1u];
																			let v5117 = pool_[v5111 * 4u + 2u];
																			v5101 = bitcast<f32>(v5117);
																			v5102 = bitcast<f32>(v5116);
																			v5103 = bitcast<f32>(v5115);
																			v5104 = bitcast<f32>(v5114);
																			v5105 = bitcast<f32>(v5113);
																			v5106 = bitcast<f32>(v5112);
																			v5107 = v4185;
																			v5108 = v4187;
																			v5109 = v4188;
																			v5110 = v4189;
																		}
																		let v5118 = v4993.z + v4610;
																		let v5119 = (v5106 - v5103);
																		let v5120 = (v5105 - v5102);
																		let v5121 = (v5104 - v5101);
																		let v5122 = (((v3683 * v5119) + (v3686 * v5120)) + (v3690 * v5121));
																		let v5123 = (((v3684 * v5119) + (v3688 * v5120)) + (v3691 * v5121));
																		let v5124 = (((v3685 * v5119) + (v3689 * v5120)) + (v3693 * v5121));
																		let v5125 = inverseSqrt((((v5124 * v5124) + ((v5122 * v5122) + (v5123 * v5123))) + 1e-30f));
																		let v5126 = (v5125 * v5122);
																		let v5127 = (v5125 * v5123);
																		let v5128 = (v5125 * v5124);
																		var v5129 = v4187;
																		var v5130 = v4188;
																		var v5131 = v4189;
																		if (abs(((v4189 * v5128) + ((v4187 * v5126) + (v4188 * v5127)))) < 0.001f) {
																			v5129 = ((v4188 * v5128) - (v4189 * v5127));
																			v5130 = ((v4189 * v5126) - (v4187 * v5128));
																			v5131 = ((v4187 * v5127) - (v4188 * v5126));
																		}
																		let v5132 = pool_[v5118 * 4u + 8u];
																		let v5133 = bitcast<f32>(v5132);
																		let v5134 = pool_[v5118 * 4u + 9u];
																		let v5135 = bitcast<f32>(v5134);
																		let v5136 = pool_[v5118 * 4u + 10u];
																		let v5137 = bitcast<f32>(v5136);
																		let v5138 = (v5133 - v5106);
																		let v5139 = (v5135 - v5105);
																		let v5140 = (v5137 - v5104);
																		let v5141 = (((v3683 * v5138) + (v3686 * v5139)) + (v3690 * v5140));
																		let v5142 = (((v3684 * v5138) + (v3688 * v5139)) + (v3691 * v5140));
																		let v5143 = (((v3685 * v5138) + (v3689 * v5139)) + (v3693 * v5140));
																		let v5144 = inverseSqrt((((v5143 * v5143) + ((v5141 * v5141) + (v5142 * v5142))) + 1e-30f));
																		let v5145 = (v5144 * v5141);
																		let v5146 = (v5144 * v5142);
																		let v5147 = (v5144 * v5143);
																		var v5148 = v5129;
																		var v5149 = v5130;
																		var v5150 = v5131;
																		if (abs(((v4189 * v5147) + ((v4187 * v5145) + (v4188 * v5146)))) < 0.001f) {
																			v5148 = ((v4188 * v5147) - (v4189 * v5146));
																			v5149 = ((v4189 * v5145) - (v4187 * v5147));
																			v5150 = ((v4187 * v5146) - (v4188 * v5145));
																		}
																		let v5151 = (v5103 - v5133);
																		let v5152 = (v5102 - v5135);
																		let v5153 = (v5101 - v5137);
																		let v5154 = (((v3683 * v5151) + (v3686 * v5152)) + (v3690 * v5153));
																		let v5155 = (((v3684 * v5151) + (v3688 * v5152)) + (v3691 * v5153));
																		let v5156 = (((v3685 * v5151) + (v3689 * v5152)) + (v3693 * v5153));
																		let v5157 = inverseSqrt((((v5156 * v5156) + ((v5154 * v5154) + (v5155 * v5155))) + 1e-30f));
																		let v5158 = (v5154 * v5157);
																		let v5159 = (v5155 * v5157);
																		let v5160 = (v5156 * v5157);
																		var v5161 = v5148;
																		var v5162 = v5149;
																		var v5163 = v5150;
																		if (abs(((v4189 * v5160) + ((v4187 * v5158) + (v4188 * v5159)))) < 0.001f) {
																			v5161 = ((v4188 * v5160) - (v4189 * v5159));
																			v5162 = ((v4189 * v5158) - (v4187 * v5160));
																			v5163 = ((v4187 * v5159) - (v4188 * v5158));
																		}
																		let v5164 = inverseSqrt(max(v4185, 1e-09f));
																		let v5165 = colliders_[v2445 + 23u];
																		var v5166 = v3681;
																		var v5167 = u32();
																		var v5168 = f32();
																		var v5169 = f32();
																		var v5170 = f32();
																		var v5171 = f32();
																		var v5172 = f32();
																		var v5173 = f32();
																		var v5174 = f32();
																		var v5175 = u32();
																		var v5176 = v4769;
																		if (!(bitcast<f32>(v5165.y) > 0f)) {
																			let v5177 = (v5163 * v5164);
																			let v5178 = (v5162 * v5164);
																			let v5179 = (v5161 * v5164);
																			let v5180 = colliders_[v2445 + 24u];
																			let v5181 = (v110 * bitcast<f32>(v5180.y));
																			let v5182 = (v110 * bitcast<f32>(v5180.z));
																			let v5183 = (v110 * bitcast<f32>(v5180.w));
																			let v5184 = (((v4619 - v4185) + v5107) + (v28 * min((((((v5181 + v5182) + v5183) * 0.7853982f) / (((v5181 * v5183) + ((v5181 * v5182) + (v5182 * v5183))) + 1e-20f)) * 0.03f), 0.1f)));
																			let v5185 = colliders_[v2445 + 17u];
																			let v5186 = bitcast<f32>(v5185.z);
																			let v5187 = bitcast<f32>(v5185.w);
																			let v5188 = colliders_[v2445 + 18u];
																			let v5189 = bitcast<f32>(v5188.x);
																			let v5190 = bitcast<f32>(v5188.y);
																			let v5191 = bitcast<f32>(v5188.z);
																			let v5192 = bitcast<f32>(v5188.w);
																			let v5193 = colliders_[v2445 + 19u];
																			let v5194 = bitcast<f32>(v5193.x);
																			let v5195 = bitcast<f32>(v5193.y);
																			let v5196 = bitcast<f32>(v5193.z);
																			let v5197 = (((v5108 * v5186) + (v5109 * v5190)) + (v5110 * v5194));
																			let v5198 = (((v5108 * v5187) + (v5109 * v5191)) + (v5110 * v5195));
																			let v5199 = (((v5108 * v5189) + (v5109 * v5192)) + (v5110 * v5196));
																			let v5200 = (((v5179 * v5186) + (v5178 * v5190)) + (v5177 * v5194));
																			let v5201 = (((v5179 * v5187) + (v5178 * v5191)) + (v5177 * v5195));
																			let v5202 = (((v5179 * v5189) + (v5178 * v5192)) + (v5177 * v5196));
																			var v5203 = 0u;
																			var v5204 = true;
																			if (v3681 != 0u) {
																				let v5205 = ((((v5200 * v5200) + (v5201 * v5201)) + (v5202 * v5202)) == 0f);
																				let v5206 = (!v5205);
																				let v5207 = (v5197 * v5184);
																				let v5208 = (v5198 * v5184);
																				let v5209 = (v5184 * v5199);
																				var v5210 = 0u;
																				var v5211 = bool();
																				var v5212 = u32();
																				loop {
																					let v5213 = v5210;
																					let v5214 = v5213 * 2u;
																					let v5215 = stack[v5214 * 4u + 67u];
																					let v5216 = bitcast<f32>(v5215);
																					var v5217 = u32();
																					var v5218 = true;
																					var v5219 = v5213;
																					var v5220 = true;
																					if (v5216 <= v5184) {
																						let v5221 = stack[v5214 * 4u + 64u];
																						let v5222 = bitcast<f32>(v5221);
																						let v5223 = stack[v5214 * 4u + 65u];
																						let v5224 = bitcast<f32>(v5223);
																						let v5225 = stack[v5214 * 4u + 66u];
																						let v5226 = bitcast<f32>(v5225);
																						var v5227 = u32();
																						var v5228 = false;
																						var v5229 = true;
																						if (!((((v5197 * v5222) + (v5198 * v5224)) + (v5199 * v5226)) > 0.48f)) {
																							var v5230 = v5205;
																							if v5206 {
																								v5230 = (!((v5216 - ((v5209 * v5226) + ((v5207 * v5222) + (v5208 * v5224)))) <= (abs(v5216) * 0.3f)));
																							}
																							var v5231 = u32();
																							var v5232 = false;
																							var v5233 = true;
																							if v5230 {
																								let v5234 = (v5213 + 1u);
																								v5231 = v5234;
																								v5232 = true;
																								v5233 = (v5234 == v3681);
																							}
																							v5227 = v5231;
																							v5228 = v5232;
																							v5229 = v5233;
																						}
																						v5217 = v5227;
																						v5218 = v5228;
																						v5219 = v3681;
																						v5220 = v5229;
																					}
																					if v5220 {
																						v5211 = v5218;
																						v5212 = v5219;
																						break;
																					}
																					else {
																						v5210 = v5217;
																						continue;
																					}
																				}
																				v5203 = v5212;
																				v5204 = v5211;
																			}
																			var v5235 = v3681;
																			var v5236 = u32();
																			var v5237 = f32();
																			var v5238 = f32();
																			var v5239 = f32();
																			var v5240 = f32();
																			var v5241 = f32();
																			var v5242 = f32();
																			var v5243 = f32();
																			var v5244 = u32();
																			var v5245 = v4769;
																			if v5204 {
																				var v5246 = v5203;
																				var v5247 = v2444;
																				var v5248 = v5202;
																				var v5249 = v5201;
																				var v5250 = v5200;
																				var v5251 = v5184;
																				var v5252 = v5199;
																				var v5253 = v5198;
																				var v5254 = v5197;
																				if (v5203 < v3681) {
																					let v5255 = (abs(v5184) * 0.3f);
																					var v5256 = v5203;
																					var v5257 = v5203;
																					var v5258 = v2444;
																					var v5259 = v5202;
																					var v5260 = v5201;
																					var v5261 = v5200;
																					var v5262 = v5184;
																					var v5263 = v5199;
																					var v5264 = v5198;
																					var v5265 = v5197;
																					var v5266 = f32();
																					var v5267 = f32();
																					var v5268 = f32();
																					var v5269 = f32();
																					var v5270 = f32();
																					var v5271 = f32();
																					var v5272 = f32();
																					var v5273 = u32();
																					var v5274 = u32();
																					loop {
																						let v5275 = v5256;
																						let v5276 = v5257;
																						let v5277 = v5258;
																						let v5278 = v5259;
																						let v5279 = v5260;
																						let v5280 = v5261;
																						let v5281 = v5262;
																						let v5282 = v5263;
																						let v5283 = v5264;
																						let v5284 = v5265;
																						let v5285 = v5275 * 2u;
																						let v5286 = stack[v5285 * 4u + 64u];
																						let v5287 = bitcast<f32>(v5286);
																						let v5288 = stack[v5285 * 4u + 65u];
																						let v5289 = bitcast<f32>(v5288);
																						let v5290 = stack[v5285 * 4u + 66u];
																						let v5291 = bitcast<f32>(v5290);
																						let v5292 = stack[v5285 * 4u + 67u];
																						let v5293 = bitcast<f32>(v5292);
																						let v5294 = stack[v5285 * 4u + 68u];
																						let v5295 = bitcast<f32>(v5294);
																						let v5296 = stack[v5285 * 4u + 69u];
																						let v5297 = bitcast<f32>(v5296);
																						let v5298 = stack[v5285 * 4u + 70u];
																						let v5299 = bitcast<f32>(v5298);
																						let v5300 = stack[v5285 * 4u + 71u];
																						var v5301 = v5284;
																						var v5302 = v5283;
																						var v5303 = v5282;
																						var v5304 = v5281;
																						var v5305 = v5280;
																						var v5306 = v5279;
																						var v5307 = v5278;
																						var v5308 = v5277;
																						var v5309 = v5276;
																						if (!((((v5197 * v5287) + (v5198 * v5289)) + (v5199 * v5291)) > 0.48f)) {
																							let v5310 = ((((v5295 * v5295) + (v5297 * v5297)) + (v5299 * v5299)) == 0f);
																							var v5311 = v5310;
																							if (!v5310) {
																								v5311 = (!((v5184 - ((v5199 * (v5291 * v5293)) + ((v5197 * (v5287 * v5293)) + (v5198 * (v5289 * v5293))))) <= v5255));
																							}
																							var v5312 = v5276;
																							var v5313 = v5277;
																							var v5314 = v5278;
																							var v5315 = v5279;
																							var v5316 = v5280;
																							var v5317 = v5281;
																							var v5318 = v5282;
																							var v5319 = v5283;
																							var v5320 = v5284;
																							if v5311 {
																								let v5321 = v5276 * 2u;
																								stack[v5321 * 4u + 64u] = bitcast<u32>(v5284);
																								stack[v5321 * 4u + 65u] = bitcast<u32>(v5283);
																								stack[v5321 * 4u + 66u] = bitcast<u32>(v5282);
																								stack[v5321 * 4u + 67u] = bitcast<u32>(v5281);
																								stack[v5321 * 4u + 68u] = bitcast<u32>(v5280);
																								stack[v5321 * 4u + 69u] = bitcast<u32>(v5279);
																								stack[v5321 * 4u + 70u] = bitcast<u32>(v5278);
																								stack[v5321 * 4u + 71u] = v5277;
																								v5312 = (v5276 + 1u);
																								v5313 = v5300;
																								v5314 = v5299;
																								v5315 = v5297;
																								v5316 = v5295;
																								v5317 = v5293;
																								v5318 = v5291;
																								v5319 = v5289;
																								v5320 = v5287;
																							}
																							v5301 = v5320;
																							v5302 = v5319;
																							v5303 = v5318;
																							v5304 = v5317;
																							v5305 = v5316;
																							v5306 = v5315;
																							v5307 = v5314;
																							v5308 = v5313;
																							v5309 = v5312;
																						}
																						let v5322 = (v5275 + 1u);
																						if (v5322 == v3681) {
																							v5266 = v5301;
																							v5267 = v5302;
																							v5268 = v5303;
																							v5269 = v5304;
																							v5270 = v5305;
																							v5271 = v5306;
																							v5272 = v5307;
																							v5273 = v5308;
																							v5274 = v5309;
																							break;
																						}
																						else {
																							v5256 = v5322;
																							v5257 = v5309;
																							v5258 = v5308;
																							v5259 = v5307;
																							v5260 = v5306;
																							v5261 = v5305;
																							v5262 = v5304;
																							v5263 = v5303;
																							v5264 = v5302;
																							v5265 = v5301;
																							continue;
																						}
																					}
																					v5246 = v5274;
																					v5247 = v5273;
																					v5248 = v5272;
																					v5249 = v5271;
																					v5250 = v5270;
																					v5251 = v5269;
																					v5252 = v5268;
																					v5253 = v5267;
																					v5254 = v5266;
																				}
																				v5235 = v5246;
																				v5236 = v5247;
																				v5237 = v5248;
																				v5238 = v5249;
																				v5239 = v5250;
																				v5240 = v5251;
																				v5241 = v5252;
																				v5242 = v5253;
																				v5243 = v5254;
																				v5244 = v5246;
																				v5245 = (v5246 < 4u);
																			}
																			v5166 = v5235;
																			v5167 = v5236;
																			v5168 = v5237;
																			v5169 = v5238;
																			v5170 = v5239;
																			v5171 = v5240;
																			v5172 = v5241;
																			v5173 = v5242;
																			v5174 = v5243;
																			v5175 = v5244;
																			v5176 = v5245;
																		}
																		v4982 = v5166;
																		v4983 = v5167;
																		v4984 = v5168;
																		v4985 = v5169;
																		v4986 = v5170;
																		v4987 = v5171;
																		v4988 = v5172;
																		v4989 = v5173;
																		v4990 = v5174;
																		v4991 = v5175;
																		v4992 = v5176;
																	}
																	v4592 = v4982;
																	v4593 = v4620;
																	v4594 = v4621;
																	v4595 = v4622;
																	v4596 = v4623;
																	v4597 = v4624;
																	v4598 = v4625;
																	v4599 = v4983;
																	v4600 = v4984;
																	v4601 = v4985;
																	v4602 = v4986;
																	v4603 = v4987;
																	v4604 = v4988;
																	v4605 = v4989;
																	v4606 = v4990;
																	v4607 = v4991;
																	v4608 = v4992;
																}
																var v5323 = v4592;
																if v4608 {
																	let v5324 = v4607 * 2u;
																	stack[v5324 * 4u + 64u] = bitcast<u32>(v4606);
																	stack[v5324 * 4u + 65u] = bitcast<u32>(v4605);
																	stack[v5324 * 4u + 66u] = bitcast<u32>(v4604);
																	stack[v5324 * 4u + 67u] = bitcast<u32>(v4603);
																	stack[v5324 * 4u + 68u] = bitcast<u32>(v4602);
																	stack[v5324 * 4u + 69u] = bitcast<u32>(v4601);
																	stack[v5324 * 4u + 70u] = bitcast<u32>(v4600);
																	stack[v5324 * 4u + 71u] = v4599;
																	v5323 = (v4607 + 1u);
																}
																v4458 = v4598;
																v4459 = v4597;
																v4460 = v4596;
																v4461 = v4595;
																v4462 = v4594;
																v4463 = v4593;
																v4464 = v5323;
															}
															var v5325 = v3675;
															var v5326 = v3676;
															var v5327 = v3677;
															var v5328 = v3678;
															if (v3680 == 1u) {
																v5325 = v4189;
																v5326 = v4188;
																v5327 = v4187;
																v5328 = v4185;
															}
															let v5329 = (v3680 + 1u);
															v4190 = v4464;
															v4191 = v5329;
															v4192 = v4463;
															v4193 = v5328;
															v4194 = v5327;
															v4195 = v5326;
															v4196 = v5325;
															v4197 = v4462;
															v4198 = v4461;
															v4199 = v4460;
															v4200 = v4459;
															v4201 = v4458;
															v4202 = (v5329 == 4u);
														}
														if v4202 {
															v3659 = v4190;
															v3660 = v4192;
															v3661 = v4197;
															v3662 = v4198;
															v3663 = v4199;
															v3664 = v4200;
															v3665 = v4201;
															break;
														}
														else {
															v3643 = v4201;
															v3644 = v4200;
															v3645 = v4199;
															v3646 = v4198;
															v3647 = v4197;
															v3648 = v4189;
															v3649 = v4188;
															v3650 = v4187;
															v3651 = v4185;
															v3652 = v4196;
															v3653 = v4195;
															v3654 = v4194;
															v3655 = v4193;
															v3656 = v4192;
															v3657 = v4191;
															v3658 = v4190;
															continue;
														}
													}
													v3630 = v3659;
													v3631 = v3660;
													v3632 = v3661;
													v3633 = v3662;
													v3634 = v3663;
													v3635 = v3664;
													v3636 = v3665;
												}
												v2784 = v3630;
												v2785 = v3631;
												v2786 = v3632;
												v2787 = v3633;
												v2788 = v3634;
												v2789 = v3635;
												v2790 = v3636;
												v2791 = v2922;
												v2792 = v2923;
												v2793 = v2924;
												v2794 = v2925;
												v2795 = v2926;
												v2796 = v2927;
											}
											let v5330 = colliders_[v2445 + 20u];
											let v5331 = colliders_[v2445 + 21u];
											let v5332 = bitcast<f32>(v5331.y);
											let v5333 = bitcast<f32>(v5331.z);
											let v5334 = bitcast<f32>(v5331.w);
											let v5335 = colliders_[v2445 + 19u];
											let v5336 = (v1870 - bitcast<f32>(v5335.w));
											let v5337 = (v1871 - bitcast<f32>(v5330.x));
											let v5338 = (v1872 - bitcast<f32>(v5330.y));
											let v5339 = (bitcast<f32>(v5330.z) + ((v5333 * v5338) - (v5334 * v5337)));
											let v5340 = (bitcast<f32>(v5330.w) + ((v5334 * v5336) - (v5332 * v5338)));
											let v5341 = (bitcast<f32>(v5331.x) + ((v5332 * v5337) - (v5333 * v5336)));
											let v5342 = (sqrt(((v5341 * v5341) + ((v5339 * v5339) + (v5340 * v5340)))) * 2f);
											let v5343 = colliders_[v2445 + 22u];
											let v5344 = (v2778 - (v27 * v5342));
											let v5345 = min(v2441, v5344);
											let v5346 = min(v2443, (v5344 - select(3e+38f, (v30 * v5342), (v5343.w == 4294967295u))));
											let v5347 = (v2440 + 1u);
											if (v5347 == v2396) {
												v2413 = v5345;
												v2414 = v5346;
												v2415 = v2784;
												v2416 = v2785;
												v2417 = v2786;
												v2418 = v2787;
												v2419 = v2788;
												v2420 = v2789;
												v2421 = v2790;
												v2422 = v2791;
												v2423 = v2792;
												v2424 = v2793;
												v2425 = v2794;
												v2426 = v2795;
												v2427 = v2796;
												break;
											}
											else {
												v2397 = v2796;
												v2398 = v2795;
												v2399 = v2794;
												v2400 = v2793;
												v2401 = v2792;
												v2402 = v2791;
												v2403 = v2790;
												v2404 = v2789;
												v2405 = v2788;
												v2406 = v2787;
												v2407 = v2786;
												v2408 = v2785;
												v2409 = v5347;
												v2410 = v5345;
												v2411 = v2784;
												v2412 = v5346;
												continue;
											}
										}
										v2381 = v2413;
										v2382 = v2415;
										v2383 = v2414;
										v2384 = v2416;
										v2385 = v2417;
										v2386 = v2418;
										v2387 = v2419;
										v2388 = v2420;
										v2389 = v2421;
										v2390 = v2422;
										v2391 = v2423;
										v2392 = v2424;
										v2393 = v2425;
										v2394 = v2426;
										v2395 = v2427;
									}
									let v5348 = (v1935 + 8u);
									if (v1939 <= v5348) {
										v1903 = v2381;
										v1904 = v2382;
										v1905 = v2383;
										v1906 = v2384;
										v1907 = v2385;
										v1908 = v2386;
										v1909 = v2387;
										v1910 = v2388;
										v1911 = v2389;
										v1912 = v2390;
										v1913 = v2391;
										v1914 = v2392;
										v1915 = v2393;
										v1916 = v2394;
										v1917 = v2395;
										v1918 = v1940;
										break;
									}
									else {
										v1886 = v2395;
										v1887 = v2394;
										v1888 = v2393;
										v1889 = v2392;
										v1890 = v2391;
										v1891 = v2390;
										v1892 = v2389;
										v1893 = v2388;
										v1894 = v2387;
										v1895 = v2386;
										v1896 = v2385;
										v1897 = v2384;
										v1898 = (v1931 + 4294967288u);
										v1899 = v2383;
										v1900 = v2382;
										v1901 = v2381;
										v1902 = v5348;
										continue;
									}
								}
								let v5349 = select(v1903, min(v1905, v1918), (v1905 > v1873));
								if (v1904 != 0u) {
									let v5350 = (v1904 & 1u);
									var v5351 = 0u;
									var v5352 = true;
									if (v1904 != 1u) {
										let v5353 = (v1904 & 4294967294u);
										let v5354 = v18 + v163 * 2u;
										var v5355 = 0u;
										loop {
											let v5356 = v5355;
											let v5357 = v5356 * 2u;
											let v5358 = v5354 + (v5356 * v19) * 2u;
											let v5359 = stack[v5357 * 4u + 64u];
											let v5360 = stack[v5357 * 4u + 65u];
											let v5361 = stack[v5357 * 4u + 66u];
											let v5362 = stack[v5357 * 4u + 67u];
											let v5363 = stack[v5357 * 4u + 68u];
											let v5364 = stack[v5357 * 4u + 69u];
											let v5365 = stack[v5357 * 4u + 70u];
											let v5366 = stack[v5357 * 4u + 71u];
											contacts_[v5358] = vec4u(v5359, v5360, v5361, v5362);
											let v5367 = (v5356 | 1u);
											let v5368 = v5367 * 2u;
											let v5369 = v5354 + (v5367 * v19) * 2u;
											let v5370 = stack[v5368 * 4u + 64u];
											let v5371 = stack[v5368 * 4u + 65u];
											let v5372 = stack[v5368 * 4u + 66u];
											let v5373 = stack[v5368 * 4u + 67u];
											let v5374 = stack[v5368 * 4u + 68u];
											let v5375 = stack[v5368 * 4u + 69u];
											let v5376 = stack[v5368 * 4u + 70u];
											let v5377 = stack[v5368 * 4u + 71u];
											contacts_[v5358 + 1u] = vec4u(v5363, v5364, v5365, v5366);
											contacts_[v5369] = vec4u(v5370, v5371, v5372, v5373);
											let v5378 = (v5356 + 2u);
											contacts_[v5369 + 1u] = vec4u(v5374, v5375, v5376, v5377);
											if (v5378 == v5353) {
												break;
											}
											else {
												v5355 = v5378;
												continue;
											}
										}
										v5351 = v5353;
										v5352 = (v5350 != 0u);
									}
									if v5352 {
										let v5379 = v5351 * 2u;
										let v5380 = v18 + (v5351 * v19) * 2u;
										let v5381 = v5380 + v163 * 2u;
										let v5382 = stack[v5379 * 4u + 64u];
										let v5383 = stack[v5379 * 4u + 65u];
										let v5384 = stack[v5379 * 4u + 66u];
										let v5385 = stack[v5379 * 4u + 67u];
										let v5386 = stack[v5379 * 4u + 68u];
										let v5387 = stack[v5379 * 4u + 69u];
										let v5388 = stack[v5379 * 4u + 70u];
										let v5389 = stack[v5379 * 4u + 71u];
										contacts_[v5381] = vec4u(v5382, v5383, v5384, v5385);
										contacts_[v5381 + 1u] = vec4u(v5386, v5387, v5388, v5389);
									}
								}
								let v5390 = v16 * 2u + v163;
								nearby_[v5390] = vec2u(v1904, bitcast<u32>(v5349));
								v1853 = v1906;
								v1854 = v1907;
								v1855 = v1908;
								v1856 = v1909;
								v1857 = v1910;
								v1858 = v1911;
								v1859 = v1912;
								v1860 = v1913;
								v1861 = v1914;
								v1862 = v1915;
								v1863 = v1916;
								v1864 = v1917;
								v1865 = false;
							}
							var v5391 = v1853;
							var v5392 = v1854;
							var v5393 = v1855;
							var v5394 = v1856;
							var v5395 = v1857;
							var v5396 = v1858;
							var v5397 = v1859;
							var v5398 = v1860;
							var v5399 = v1861;
							var v5400 = v1862;
							var v5401 = v1863;
							var v5402 = v1864;
							if v1865 {
								let v5403 = v16 * 2u + v163;
								nearby_[v5403] = vec2u(0u, 4284592614u);
								v5391 = v160;
								v5392 = v159;
								v5393 = v158;
								v5394 = v157;
								v5395 = v156;
								v5396 = v155;
								v5397 = v154;
								v5398 = v153;
								v5399 = v152;
								v5400 = v151;
								v5401 = v150;
								v5402 = v149;
							}
							v1841 = v5391;
							v1842 = v5392;
							v1843 = v5393;
							v1844 = v5394;
							v1845 = v5395;
							v1846 = v5396;
							v1847 = v5397;
							v1848 = v5398;
							v1849 = v5399;
							v1850 = v5400;
							v1851 = v5401;
							v1852 = v5402;
						}
						v1828 = v1841;
						v1829 = v1842;
						v1830 = v1843;
						v1831 = v1844;
						v1832 = v1845;
						v1833 = v1846;
						v1834 = v1847;
						v1835 = v1848;
						v1836 = v1849;
						v1837 = v1850;
						v1838 = v1851;
						v1839 = v1852;
					}
					v168 = v1828;
					v169 = v1829;
					v170 = v1830;
					v171 = v1831;
					v172 = v1832;
					v173 = v1833;
					v174 = v1834;
					v175 = v1835;
					v176 = v1836;
					v177 = v1837;
					v178 = v1838;
					v179 = v1839;
				}
				let v5404 = (v161 + v1);
				let v5405 = state_[v7 + 1u];
				if (v5404 >= v5405.y) {
					break;
				}
				else {
					v136 = v179;
					v137 = v178;
					v138 = v177;
					v139 = v176;
					v140 = v175;
					v141 = v174;
					v142 = v173;
					v143 = v172;
					v144 = v171;
					v145 = v170;
					v146 = v169;
					v147 = v168;
					v148 = v5404;
					continue;
				}
			}
		}
	}
}
