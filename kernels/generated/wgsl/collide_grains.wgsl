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
			var v149 = v6;
			loop {
				let v150 = v149;
				let v151 = v9 * 4u + v150;
				let v152 = near_colliders_[v151];
				var v153 = v12;
				if v13 {
					let v154 = v14 + v152;
					let v155 = motion_[v154];
					let v156 = v15 + ((v155.w >> 24u) & 15u) * 5u;
					v153 = (materials_[v156 + 4u].x == 1u);
				}
				if v153 {
					var v157 = 0u;
					var v158 = 0f;
					var v159 = 0u;
					var v160 = 0u;
					if v17 {
						let v161 = v16 * 2u + v152;
						let v162 = v18 + v152 * 2u;
						let v163 = nearby_[v161];
						v157 = v163.x;
						v158 = bitcast<f32>(v163.y);
						v159 = v19;
						v160 = v162;
					}
					let v164 = v14 + v152;
					let v165 = motion_[v164];
					let v166 = v15 + ((v165.w >> 24u) & 15u) * 5u;
					let v167 = v20 + v152;
					let v168 = point_[v167];
					let v169 = bitcast<f32>(v168.x);
					let v170 = bitcast<f32>(v168.y);
					let v171 = bitcast<f32>(v168.z);
					let v172 = bitcast<f32>(v165.x);
					let v173 = bitcast<f32>(v165.y);
					let v174 = bitcast<f32>(v165.z);
					let v175 = v21 + v152;
					let v176 = grain_[v175];
					let v177 = bitcast<f32>(v176.x);
					let v178 = bitcast<f32>(v176.y);
					let v179 = bitcast<f32>(v176.z);
					let v180 = (v176.w & 255u);
					let v181 = (v176.w & 65280u);
					let v182 = (v176.w & 16711680u);
					let v183 = ((v176.w >> 24u) & 255u);
					let v184 = ((((v183 >> 3u) & 255u) | v22) & 255u);
					let v185 = (v24 * f32(v180));
					let v186 = (v157 != 0u);
					var v187 = v174;
					var v188 = v173;
					var v189 = v172;
					if v186 {
						var v190 = 0u;
						var v191 = v174;
						var v192 = v173;
						var v193 = v172;
						var v194 = f32();
						var v195 = f32();
						var v196 = f32();
						loop {
							let v197 = v190;
							let v198 = v191;
							let v199 = v192;
							let v200 = v193;
							let v201 = v160 + (v197 * v159) * 2u;
							let v202 = contacts_[v201];
							let v203 = bitcast<f32>(v202.x);
							let v204 = bitcast<f32>(v202.y);
							let v205 = bitcast<f32>(v202.z);
							let v206 = bitcast<f32>(v202.w);
							let v207 = contacts_[v201 + 1u];
							let v208 = v25 + v207.w * 25u;
							let v209 = colliders_[v208 + 22u];
							var v210 = v198;
							var v211 = v199;
							var v212 = v200;
							if (v209.w != 4294967295u) {
								let v213 = ((v206 - v185) - v26);
								var v214 = v200;
								var v215 = v199;
								var v216 = v198;
								if (v213 <= 0f) {
									let v217 = v27 * 2u + v209.w * 77u;
									let v218 = bodies_[v217 + 71u];
									let v219 = bodies_[v217 + 72u];
									v214 = (v200 + ((bitcast<f32>(v218.y) * 2f) * 0.5f));
									v215 = (v199 + ((bitcast<f32>(v219.x) * 2f) * 0.5f));
									v216 = (v198 + ((bitcast<f32>(v219.y) * 2f) * 0.5f));
								}
								let v220 = colliders_[v208 + 20u];
								let v221 = colliders_[v208 + 21u];
								let v222 = bitcast<f32>(v221.y);
								let v223 = bitcast<f32>(v221.z);
								let v224 = bitcast<f32>(v221.w);
								let v225 = colliders_[v208 + 19u];
								let v226 = (v169 - bitcast<f32>(v225.w));
								let v227 = (v170 - bitcast<f32>(v220.x));
								let v228 = (v171 - bitcast<f32>(v220.y));
								let v229 = ((v205 * (v216 - (bitcast<f32>(v221.x) + ((v222 * v227) - (v223 * v226))))) + ((v203 * (v214 - (bitcast<f32>(v220.z) + ((v223 * v228) - (v224 * v227))))) + (v204 * (v215 - (bitcast<f32>(v220.w) + ((v224 * v226) - (v222 * v228)))))));
								if (!(v213 > (v28 * max((-v229), 0f)))) {
									let v230 = (bitcast<f32>(materials_[v166 + 1u].x) * 2f);
									let v231 = v27 * 2u + v209.w * 77u;
									let v232 = bodies_[v231 + 4u];
									let v233 = bodies_[v231 + 5u];
									let v234 = (v169 - bitcast<f32>(v232.y));
									let v235 = (v170 - bitcast<f32>(v233.x));
									let v236 = (v171 - bitcast<f32>(v233.y));
									let v237 = ((v205 * v235) - (v204 * v236));
									let v238 = ((v203 * v236) - (v205 * v234));
									let v239 = ((v204 * v234) - (v203 * v235));
									let v240 = bodies_[v231 + 66u];
									let v241 = bodies_[v231 + 67u];
									let v242 = bodies_[v231 + 68u];
									let v243 = bodies_[v231 + 69u];
									let v244 = bodies_[v231 + 70u];
									let v245 = ((v237 * (((bitcast<f32>(v240.y) * v237) + (v238 * bitcast<f32>(v242.x))) + (v239 * bitcast<f32>(v243.y)))) + (v238 * (((bitcast<f32>(v241.x) * v237) + (v238 * bitcast<f32>(v242.y))) + (v239 * bitcast<f32>(v244.x)))));
									let v246 = v29 * 2u + v207.w * 31u;
									let v247 = ((v230 * (bitcast<f32>(v240.x) + (v245 + (v239 * (((v237 * bitcast<f32>(v241.y)) + (v238 * bitcast<f32>(v243.x))) + (v239 * bitcast<f32>(v244.y))))))) * 16777216f);
									let v248 = wide_from_float(min(max(v247, (-1e+15f)), 1e+15f));
									let v249 = u32(atomicAdd(&impulse_sums_[v246 * 2u + 12u], u32(v248.x)));
									let v250 = (u32((v249 > (v248.x ^ 4294967295u))) + vec2u(v248.y >> 0u, 0u).x);
									if (v250 != 0u) {
										atomicAdd(&impulse_sums_[v246 * 2u + 13u], u32(v250));
									}
									let v251 = wide_from_float(min(max((v230 * 16777216f), (-1e+15f)), 1e+15f));
									let v252 = u32(atomicAdd(&impulse_sums_[v246 * 2u + 14u], u32(v251.x)));
									let v253 = (u32((v252 > (v251.x ^ 4294967295u))) + vec2u(v251.y >> 0u, 0u).x);
									if (v253 != 0u) {
										atomicAdd(&impulse_sums_[v246 * 2u + 15u], u32(v253));
									}
									let v254 = colliders_[v208 + 22u];
									if (v254.w != 4294967295u) {
										let v255 = (v206 / v23);
										let v256 = wide_from_float(min(max(((v255 * (v255 * v230)) * 16777216f), (-1e+15f)), 1e+15f));
										let v257 = u32(atomicAdd(&impulse_sums_[v246 * 2u + 52u], u32(v256.x)));
										let v258 = (u32((v257 > (v256.x ^ 4294967295u))) + vec2u(v256.y >> 0u, 0u).x);
										if (v258 != 0u) {
											atomicAdd(&impulse_sums_[v246 * 2u + 53u], u32(v258));
										}
									}
								}
								v210 = v216;
								v211 = v215;
								v212 = v214;
							}
							let v259 = (v197 + 1u);
							if (v259 == v157) {
								v194 = v210;
								v195 = v211;
								v196 = v212;
								break;
							}
							else {
								v190 = v259;
								v191 = v210;
								v192 = v211;
								v193 = v212;
								continue;
							}
						}
						v187 = v194;
						v188 = v195;
						v189 = v196;
					}
					let v260 = (v157 > 1u);
					let v261 = (v185 * 0.4f);
					let v262 = (1f / v261);
					let v263 = (v169 - v86);
					let v264 = (v170 - v87);
					let v265 = (v171 - v88);
					let v266 = (v83 + ((v42 * v265) - (v43 * v264)));
					let v267 = (v84 + ((v43 * v263) - (v41 * v265)));
					let v268 = (v85 + ((v41 * v264) - (v42 * v263)));
					var v269 = 0u;
					var v270 = (((v183 & 16u) & 255u) != 0u);
					var v271 = v184;
					var v272 = v179;
					var v273 = v178;
					var v274 = v177;
					var v275 = v187;
					var v276 = v188;
					var v277 = v189;
					var v278 = u32();
					var v279 = f32();
					var v280 = f32();
					var v281 = f32();
					var v282 = f32();
					var v283 = f32();
					var v284 = f32();
					var v285 = bool();
					loop {
						let v286 = v269;
						let v287 = v270;
						let v288 = v271;
						let v289 = v272;
						let v290 = v273;
						let v291 = v274;
						let v292 = v275;
						let v293 = v276;
						let v294 = v277;
						var v295 = v294;
						var v296 = v293;
						var v297 = v292;
						var v298 = v291;
						var v299 = v290;
						var v300 = v289;
						var v301 = v287;
						if v186 {
							var v302 = 0u;
							var v303 = v287;
							var v304 = v289;
							var v305 = v290;
							var v306 = v291;
							var v307 = v292;
							var v308 = v293;
							var v309 = v294;
							var v310 = bool();
							var v311 = f32();
							var v312 = f32();
							var v313 = f32();
							var v314 = f32();
							var v315 = f32();
							var v316 = f32();
							loop {
								let v317 = v302;
								let v318 = v303;
								let v319 = v304;
								let v320 = v305;
								let v321 = v306;
								let v322 = v307;
								let v323 = v308;
								let v324 = v309;
								let v325 = v160 + (v317 * v159) * 2u;
								let v326 = contacts_[v325];
								let v327 = bitcast<f32>(v326.x);
								let v328 = bitcast<f32>(v326.y);
								let v329 = bitcast<f32>(v326.z);
								let v330 = contacts_[v325 + 1u];
								let v331 = v25 + v330.w * 25u;
								let v332 = colliders_[v331 + 20u];
								let v333 = colliders_[v331 + 21u];
								let v334 = bitcast<f32>(v333.y);
								let v335 = bitcast<f32>(v333.z);
								let v336 = bitcast<f32>(v333.w);
								let v337 = colliders_[v331 + 19u];
								let v338 = (v169 - bitcast<f32>(v337.w));
								let v339 = (v170 - bitcast<f32>(v332.x));
								let v340 = (v171 - bitcast<f32>(v332.y));
								let v341 = (v324 - (bitcast<f32>(v332.z) + ((v335 * v340) - (v336 * v339))));
								let v342 = (v323 - (bitcast<f32>(v332.w) + ((v336 * v338) - (v334 * v340))));
								let v343 = (v322 - (bitcast<f32>(v333.x) + ((v334 * v339) - (v335 * v338))));
								let v344 = (bitcast<f32>(v326.w) - v185);
								let v345 = ((v329 * v343) + ((v327 * v341) + (v328 * v342)));
								let v346 = (min((select((-v344), (-0f), (abs(v344) < v30)) / v28), v31) - v345);
								var v347 = 0f;
								var v348 = 0f;
								var v349 = 0f;
								var v350 = v318;
								var v351 = v319;
								var v352 = v320;
								var v353 = v321;
								var v354 = v322;
								var v355 = v323;
								var v356 = v324;
								if (!(v346 <= 0f)) {
									let v357 = (-v345);
									let v358 = colliders_[v331 + 22u];
									let v359 = bitcast<f32>(v358.y);
									let v360 = bitcast<f32>(v358.x);
									let v361 = select(v346, max(v346, ((v359 + 1f) * v357)), ((v359 > 0f) & ((v28 * v357) > v30)));
									let v362 = (v341 - (v327 * v345));
									let v363 = (v342 - (v328 * v345));
									let v364 = (v343 - (v329 * v345));
									let v365 = (v185 * (v321 - v334));
									let v366 = (v185 * (v320 - v335));
									let v367 = (v185 * (v319 - v336));
									var v368 = v360;
									if (v360 < 0f) {
										let v369 = (max((-(((v32 * v327) + (v33 * v328)) + (v34 * v329))), 0f) * ((v364 * v364) + ((v362 * v362) + (v363 * v363))));
										v368 = ((((v369 * 2f) / (v36 + v369)) + 1f) * bitcast<f32>(materials_[v166 + 3u].x));
									}
									let v370 = bitcast<f32>(materials_[v166 + 3u].y);
									let v371 = (v365 * 0.4f);
									let v372 = (v366 * 0.4f);
									let v373 = (v367 * 0.4f);
									let v374 = (((v329 * v363) - (v328 * v364)) - v371);
									let v375 = (((v327 * v364) - (v329 * v362)) - v372);
									let v376 = (((v328 * v362) - (v327 * v363)) - v373);
									let v377 = (v361 * select(v370, v368, (v370 < 0f)));
									let v378 = ((v376 * v376) + ((v374 * v374) + (v375 * v375)));
									let v379 = (v377 * v377);
									var v380 = v374;
									var v381 = v375;
									var v382 = v376;
									if (v378 > v379) {
										let v383 = (v377 * inverseSqrt(v378));
										v380 = (v374 * v383);
										v381 = (v375 * v383);
										v382 = (v376 * v383);
									}
									let v384 = (v365 + (v380 * 2.5f));
									let v385 = (v366 + (v381 * 2.5f));
									let v386 = (v367 + (v382 * 2.5f));
									let v387 = ((v362 - ((v329 * v385) - (v328 * v386))) * (-0.2857143f));
									let v388 = ((v363 - ((v327 * v386) - (v329 * v384))) * (-0.2857143f));
									let v389 = ((v364 - ((v328 * v384) - (v327 * v385))) * (-0.2857143f));
									let v390 = (v361 * v368);
									let v391 = ((v389 * v389) + ((v387 * v387) + (v388 * v388)));
									var v392 = v387;
									var v393 = v388;
									var v394 = v389;
									if (v391 > (v390 * v390)) {
										let v395 = (v390 * inverseSqrt(v391));
										v392 = (v387 * v395);
										v393 = (v388 * v395);
										v394 = (v389 * v395);
									}
									let v396 = ((v328 * v394) - (v329 * v393));
									let v397 = ((v329 * v392) - (v327 * v394));
									let v398 = ((v327 * v393) - (v328 * v392));
									let v399 = (v396 - v371);
									let v400 = (v397 - v372);
									let v401 = (v398 - v373);
									let v402 = ((v401 * v401) + ((v399 * v399) + (v400 * v400)));
									var v403 = v399;
									var v404 = v400;
									var v405 = v401;
									if (v402 > v379) {
										let v406 = (v377 * inverseSqrt(v402));
										v403 = (v399 * v406);
										v404 = (v400 * v406);
										v405 = (v401 * v406);
									}
									let v407 = ((v327 * v361) + v392);
									let v408 = ((v328 * v361) + v393);
									let v409 = ((v329 * v361) + v394);
									v347 = v409;
									v348 = v408;
									v349 = v407;
									v350 = true;
									v351 = (v319 + (v262 * (v405 - v398)));
									v352 = (v320 + (v262 * (v404 - v397)));
									v353 = (v321 + (v262 * (v403 - v396)));
									v354 = (v322 + v409);
									v355 = (v323 + v408);
									v356 = (v324 + v407);
								}
								let v410 = bitcast<f32>(materials_[v166 + 1u].x);
								let v411 = (v349 * v410);
								let v412 = (v348 * v410);
								let v413 = (v347 * v410);
								let v414 = colliders_[v331 + 22u];
								let v415 = bitcast<f32>(v414.z);
								if (!(v415 == 0f)) {
									if (!(((v413 * v413) + ((v411 * v411) + (v412 * v412))) == 0f)) {
										let v416 = (1f / v415);
										let v417 = (v416 * ((v340 * v412) - (v339 * v413)));
										let v418 = (v416 * ((v338 * v413) - (v340 * v411)));
										let v419 = (v416 * ((v339 * v411) - (v338 * v412)));
										let v420 = v29 * 2u + v330.w * 31u;
										let v421 = wide_from_float(min(max((v411 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v422 = u32(atomicAdd(&impulse_sums_[v420 * 2u], u32(v421.x)));
										let v423 = (u32((v422 > (v421.x ^ 4294967295u))) + vec2u(v421.y >> 0u, 0u).x);
										if (v423 != 0u) {
											atomicAdd(&impulse_sums_[v420 * 2u + 1u], u32(v423));
										}
										let v424 = wide_from_float(min(max((v412 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v425 = u32(atomicAdd(&impulse_sums_[v420 * 2u + 2u], u32(v424.x)));
										let v426 = (u32((v425 > (v424.x ^ 4294967295u))) + vec2u(v424.y >> 0u, 0u).x);
										if (v426 != 0u) {
											atomicAdd(&impulse_sums_[v420 * 2u + 3u], u32(v426));
										}
										let v427 = wide_from_float(min(max((v413 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v428 = u32(atomicAdd(&impulse_sums_[v420 * 2u + 4u], u32(v427.x)));
										let v429 = (u32((v428 > (v427.x ^ 4294967295u))) + vec2u(v427.y >> 0u, 0u).x);
										if (v429 != 0u) {
											atomicAdd(&impulse_sums_[v420 * 2u + 5u], u32(v429));
										}
										let v430 = wide_from_float(min(max((v417 * 16777216f), (-1e+15f)), 1e+15f));
										let v431 = u32(atomicAdd(&impulse_sums_[v420 * 2u + 6u], u32(v430.x)));
										let v432 = (u32((v431 > (v430.x ^ 4294967295u))) + vec2u(v430.y >> 0u, 0u).x);
										if (v432 != 0u) {
											atomicAdd(&impulse_sums_[v420 * 2u + 7u], u32(v432));
										}
										let v433 = wide_from_float(min(max((v418 * 16777216f), (-1e+15f)), 1e+15f));
										let v434 = u32(atomicAdd(&impulse_sums_[v420 * 2u + 8u], u32(v433.x)));
										let v435 = (u32((v434 > (v433.x ^ 4294967295u))) + vec2u(v433.y >> 0u, 0u).x);
										if (v435 != 0u) {
											atomicAdd(&impulse_sums_[v420 * 2u + 9u], u32(v435));
										}
										let v436 = wide_from_float(min(max((v419 * 16777216f), (-1e+15f)), 1e+15f));
										let v437 = u32(atomicAdd(&impulse_sums_[v420 * 2u + 10u], u32(v436.x)));
										let v438 = (u32((v437 > (v436.x ^ 4294967295u))) + vec2u(v436.y >> 0u, 0u).x);
										if (v438 != 0u) {
											atomicAdd(&impulse_sums_[v420 * 2u + 11u], u32(v438));
										}
									}
								}
								let v439 = (v317 + 1u);
								if (v439 == v157) {
									v310 = v350;
									v311 = v351;
									v312 = v352;
									v313 = v353;
									v314 = v354;
									v315 = v355;
									v316 = v356;
									break;
								}
								else {
									v302 = v439;
									v303 = v350;
									v304 = v351;
									v305 = v352;
									v306 = v353;
									v307 = v354;
									v308 = v355;
									v309 = v356;
									continue;
								}
							}
							v295 = v316;
							v296 = v315;
							v297 = v314;
							v298 = v313;
							v299 = v312;
							v300 = v311;
							v301 = v310;
						}
						var v440 = 0f;
						var v441 = 0f;
						var v442 = 0f;
						var v443 = 0f;
						var v444 = 0f;
						var v445 = 0f;
						var v446 = 0f;
						var v447 = 0f;
						var v448 = 0f;
						var v449 = 0f;
						var v450 = 0f;
						var v451 = 0f;
						var v452 = 0f;
						var v453 = 0f;
						var v454 = 0f;
						var v455 = 0u;
						if v38 {
							var v456 = v55;
							var v457 = v54;
							var v458 = v53;
							var v459 = v62;
							var v460 = v63;
							var v461 = v64;
							var v462 = v71;
							var v463 = v72;
							var v464 = v73;
							if v45 {
								v456 = v129;
								v457 = v128;
								v458 = v127;
								v459 = v130;
								v460 = v131;
								v461 = v132;
								v462 = v133;
								v463 = v134;
								v464 = v135;
							}
							let v465 = ((v265 * v456) + ((v264 * v457) + (v263 * v458)));
							let v466 = (((v263 * v459) + (v264 * v460)) + (v265 * v461));
							let v467 = (((v263 * v462) + (v264 * v463)) + (v265 * v464));
							let v468 = (((select(0u, 2u, (v467 > v94)) | u32((v467 < v97))) << 4u) | (((select(0u, 2u, (v466 > v93)) | u32((v466 < v96))) << 2u) | (select(0u, 2u, (v465 > v92)) | u32((v465 < v95)))));
							v440 = v458;
							v441 = v457;
							v442 = v456;
							v443 = v459;
							v444 = v460;
							v445 = v461;
							v446 = v462;
							v447 = v463;
							v448 = v464;
							v449 = v465;
							v450 = v466;
							v451 = v467;
							v452 = v268;
							v453 = v267;
							v454 = v266;
							v455 = v468;
						}
						let v469 = (v455 != 0u);
						var v470 = v295;
						var v471 = v296;
						var v472 = v297;
						var v473 = v298;
						var v474 = v299;
						var v475 = v300;
						var v476 = v301;
						if v469 {
							var v477 = v455;
							var v478 = v301;
							var v479 = v300;
							var v480 = v299;
							var v481 = v298;
							var v482 = v297;
							var v483 = v296;
							var v484 = v295;
							var v485 = bool();
							var v486 = f32();
							var v487 = f32();
							var v488 = f32();
							var v489 = f32();
							var v490 = f32();
							var v491 = f32();
							loop {
								let v492 = v477;
								let v493 = v478;
								let v494 = v479;
								let v495 = v480;
								let v496 = v481;
								let v497 = v482;
								let v498 = v483;
								let v499 = v484;
								let v500 = countTrailingZeros(v492);
								let v501 = select(0f, 1f, (v500 < 2u));
								let v502 = select(0f, 1f, ((v500 & 30u) == 2u));
								let v503 = select(0f, 1f, (v500 > 3u));
								let v504 = ((v500 & 1u) == 0u);
								let v505 = select((-v503), v503, v504);
								let v506 = select((-v502), v502, v504);
								let v507 = select((-v501), v501, v504);
								let v508 = ((v446 * v505) + ((v440 * v507) + (v443 * v506)));
								let v509 = ((v447 * v505) + ((v441 * v507) + (v444 * v506)));
								let v510 = ((v448 * v505) + ((v442 * v507) + (v445 * v506)));
								let v511 = (v499 - v454);
								let v512 = (v498 - v453);
								let v513 = (v497 - v452);
								let v514 = ((((v91 * v503) + ((v89 * v501) + (v90 * v502))) + ((v451 * v505) + ((v449 * v507) + (v450 * v506)))) - v185);
								let v515 = ((v513 * v510) + ((v511 * v508) + (v512 * v509)));
								let v516 = (min((select((-v514), (-0f), (abs(v514) < v30)) / v28), v31) - v515);
								var v517 = v493;
								var v518 = v494;
								var v519 = v495;
								var v520 = v496;
								var v521 = v497;
								var v522 = v498;
								var v523 = v499;
								if (!(v516 <= 0f)) {
									let v524 = (v511 - (v508 * v515));
									let v525 = (v512 - (v509 * v515));
									let v526 = (v513 - (v510 * v515));
									let v527 = (v185 * (v496 - v41));
									let v528 = (v185 * (v495 - v42));
									let v529 = (v185 * (v494 - v43));
									var v530 = v98;
									if v99 {
										let v531 = (max((-((v34 * v510) + ((v32 * v508) + (v33 * v509)))), 0f) * ((v526 * v526) + ((v524 * v524) + (v525 * v525))));
										v530 = ((((v531 * 2f) / (v36 + v531)) + 1f) * bitcast<f32>(materials_[v166 + 3u].x));
									}
									let v532 = bitcast<f32>(materials_[v166 + 3u].y);
									let v533 = (v527 * 0.4f);
									let v534 = (v528 * 0.4f);
									let v535 = (v529 * 0.4f);
									let v536 = (((v510 * v525) - (v509 * v526)) - v533);
									let v537 = (((v508 * v526) - (v510 * v524)) - v534);
									let v538 = (((v509 * v524) - (v508 * v525)) - v535);
									let v539 = (v516 * select(v532, v530, (v532 < 0f)));
									let v540 = ((v538 * v538) + ((v537 * v537) + (v536 * v536)));
									let v541 = (v539 * v539);
									var v542 = v536;
									var v543 = v537;
									var v544 = v538;
									if (v540 > v541) {
										let v545 = (v539 * inverseSqrt(v540));
										v542 = (v536 * v545);
										v543 = (v537 * v545);
										v544 = (v538 * v545);
									}
									let v546 = (v527 + (v542 * 2.5f));
									let v547 = (v528 + (v543 * 2.5f));
									let v548 = (v529 + (v544 * 2.5f));
									let v549 = ((v524 - ((v510 * v547) - (v509 * v548))) * (-0.2857143f));
									let v550 = ((v525 - ((v508 * v548) - (v510 * v546))) * (-0.2857143f));
									let v551 = ((v526 - ((v509 * v546) - (v508 * v547))) * (-0.2857143f));
									let v552 = (v516 * v530);
									let v553 = ((v551 * v551) + ((v549 * v549) + (v550 * v550)));
									var v554 = v549;
									var v555 = v550;
									var v556 = v551;
									if (v553 > (v552 * v552)) {
										let v557 = (v552 * inverseSqrt(v553));
										v554 = (v549 * v557);
										v555 = (v550 * v557);
										v556 = (v551 * v557);
									}
									let v558 = ((v509 * v556) - (v510 * v555));
									let v559 = ((v510 * v554) - (v508 * v556));
									let v560 = ((v508 * v555) - (v509 * v554));
									let v561 = (v558 - v533);
									let v562 = (v559 - v534);
									let v563 = (v560 - v535);
									let v564 = ((v563 * v563) + ((v561 * v561) + (v562 * v562)));
									var v565 = v561;
									var v566 = v562;
									var v567 = v563;
									if (v564 > v541) {
										let v568 = (v539 * inverseSqrt(v564));
										v565 = (v561 * v568);
										v566 = (v562 * v568);
										v567 = (v563 * v568);
									}
									v517 = true;
									v518 = (v494 + (v262 * (v567 - v560)));
									v519 = (v495 + (v262 * (v566 - v559)));
									v520 = (v496 + (v262 * (v565 - v558)));
									v521 = (v497 + ((v510 * v516) + v556));
									v522 = (v498 + ((v509 * v516) + v555));
									v523 = (v499 + ((v508 * v516) + v554));
								}
								let v569 = ((v492 + 4294967295u) & v492);
								if (v569 == 0u) {
									v485 = v517;
									v486 = v518;
									v487 = v519;
									v488 = v520;
									v489 = v521;
									v490 = v522;
									v491 = v523;
									break;
								}
								else {
									v477 = v569;
									v478 = v517;
									v479 = v518;
									v480 = v519;
									v481 = v520;
									v482 = v521;
									v483 = v522;
									v484 = v523;
									continue;
								}
							}
							v470 = v491;
							v471 = v490;
							v472 = v489;
							v473 = v488;
							v474 = v487;
							v475 = v486;
							v476 = v485;
						}
						var v570 = v288;
						if v469 {
							v570 = ((v288 | u32(((((v454 * v454) + (v453 * v453)) + (v452 * v452)) > 0f))) & 255u);
						}
						if (!(v260 & (v286 < 2u))) {
							v278 = v570;
							v279 = v470;
							v280 = v471;
							v281 = v472;
							v282 = v473;
							v283 = v474;
							v284 = v475;
							v285 = v476;
							break;
						}
						else {
							v269 = (v286 + 1u);
							v270 = v476;
							v271 = v570;
							v272 = v475;
							v273 = v474;
							v274 = v473;
							v275 = v472;
							v276 = v471;
							v277 = v470;
							continue;
						}
					}
					let v571 = sqrt(((((v279 * v279) + (v280 * v280)) + (v281 * v281)) + ((v185 * v261) * (((v282 * v282) + (v283 * v283)) + (v284 * v284)))));
					let v572 = ((v176.w & 50331648u) == 0u);
					var v573 = 1f;
					if ((v285 & (((v183 & 4u) & 255u) == 0u)) & ((v571 * v571) <= v101)) {
						let v574 = (v28 * (v100 * select(0.028f, 0.02f, v572)));
						var v575 = 0f;
						if (v571 > (v574 * 1.25f)) {
							v575 = (1f - (v574 / v571));
						}
						v573 = v575;
					}
					let v576 = (v165.w < 3221225472u);
					let v577 = (!v576);
					var v578 = min(max((v279 * v573), (-1e+15f)), 1e+15f);
					var v579 = min(max((v280 * v573), (-1e+15f)), 1e+15f);
					var v580 = min(max((v281 * v573), (-1e+15f)), 1e+15f);
					var v581 = min(max((v282 * v573), (-1e+15f)), 1e+15f);
					var v582 = min(max((v283 * v573), (-1e+15f)), 1e+15f);
					var v583 = min(max((v284 * v573), (-1e+15f)), 1e+15f);
					var v584 = v180;
					var v585 = v181;
					var v586 = v182;
					var v587 = select(select(33554432u, 16777216u, select(v572, true, ((v278 & 1u) != 0u))), 0u, (v573 > 0f));
					if v577 {
						let v588 = v102 + v152;
						let v589 = motion_before_[v588];
						v578 = bitcast<f32>(v589.x);
						v579 = bitcast<f32>(v589.y);
						v580 = bitcast<f32>(v589.z);
						v581 = 0f;
						v582 = 0f;
						v583 = 0f;
						v584 = 0u;
						v585 = 0u;
						v586 = 0u;
						v587 = 0u;
					}
					let v590 = (v169 + (v28 * v578));
					let v591 = (v170 + (v28 * v579));
					let v592 = (v171 + (v28 * v580));
					let v593 = bitcast<f32>(materials_[v166 + 1u].x);
					let v594 = min(v157, 2u);
					let v595 = (v185 * 0.8f);
					var v596 = v590;
					var v597 = v591;
					var v598 = v592;
					var v599 = v578;
					var v600 = v579;
					var v601 = v580;
					if v186 {
						var v602 = 0u;
						var v603 = v580;
						var v604 = v579;
						var v605 = v578;
						var v606 = v592;
						var v607 = v591;
						var v608 = v590;
						var v609 = f32();
						var v610 = f32();
						var v611 = f32();
						var v612 = f32();
						var v613 = f32();
						var v614 = f32();
						loop {
							let v615 = v602;
							let v616 = v603;
							let v617 = v604;
							let v618 = v605;
							let v619 = v606;
							let v620 = v607;
							let v621 = v608;
							var v622 = 0u;
							var v623 = v616;
							var v624 = v617;
							var v625 = v618;
							var v626 = v619;
							var v627 = v620;
							var v628 = v621;
							var v629 = f32();
							var v630 = f32();
							var v631 = f32();
							var v632 = f32();
							var v633 = f32();
							var v634 = f32();
							loop {
								let v635 = v622;
								let v636 = v623;
								let v637 = v624;
								let v638 = v625;
								let v639 = v626;
								let v640 = v627;
								let v641 = v628;
								let v642 = v160 + (v635 * v159) * 2u;
								let v643 = contacts_[v642];
								let v644 = bitcast<f32>(v643.w);
								var v645 = v641;
								var v646 = v640;
								var v647 = v639;
								var v648 = v638;
								var v649 = v637;
								var v650 = v636;
								if (!((v644 < 0f) | (v644 > v103))) {
									let v651 = contacts_[v642 + 1u];
									let v652 = contacts_[v642];
									let v653 = bitcast<f32>(v652.z);
									let v654 = bitcast<f32>(v652.y);
									let v655 = bitcast<f32>(v652.x);
									let v656 = v25 + v651.w * 25u;
									let v657 = colliders_[v656 + 14u];
									let v658 = colliders_[v656 + 15u];
									let v659 = (((v655 * bitcast<f32>(v657.z)) + (v654 * bitcast<f32>(v657.w))) + (v653 * bitcast<f32>(v658.x)));
									let v660 = (((v655 * bitcast<f32>(v658.y)) + (v654 * bitcast<f32>(v658.z))) + (v653 * bitcast<f32>(v658.w)));
									let v661 = colliders_[v656 + 16u];
									let v662 = (((v655 * bitcast<f32>(v661.x)) + (v654 * bitcast<f32>(v661.y))) + (v653 * bitcast<f32>(v661.z)));
									let v663 = colliders_[v656 + 17u];
									let v664 = colliders_[v656 + 18u];
									let v665 = colliders_[v656 + 19u];
									let v666 = (((v659 * bitcast<f32>(v663.z)) + (v660 * bitcast<f32>(v664.y))) + (v662 * bitcast<f32>(v665.x)));
									let v667 = (((v659 * bitcast<f32>(v663.w)) + (v660 * bitcast<f32>(v664.z))) + (v662 * bitcast<f32>(v665.y)));
									let v668 = (((v659 * bitcast<f32>(v664.x)) + (v660 * bitcast<f32>(v664.w))) + (v662 * bitcast<f32>(v665.z)));
									let v669 = bitcast<f32>(v661.w);
									let v670 = bitcast<f32>(v663.x);
									let v671 = bitcast<f32>(v663.y);
									let v672 = (((((v641 - v169) * v666) + ((v640 - v170) * v667)) + ((v639 - v171) * v668)) + ((((v666 - v655) * (v169 - v669)) + ((v667 - v654) * (v170 - v670))) + ((v668 - v653) * (v171 - v671))));
									let v673 = bitcast<f32>(v665.w);
									let v674 = colliders_[v656 + 20u];
									let v675 = bitcast<f32>(v674.x);
									let v676 = bitcast<f32>(v674.y);
									let v677 = ((v595 - v644) - (v672 - (((v666 * (v673 - v669)) + (v667 * (v675 - v670))) + (v668 * (v676 - v671)))));
									var v678 = v636;
									var v679 = v637;
									var v680 = v638;
									var v681 = v639;
									var v682 = v640;
									var v683 = v641;
									if (!(v677 <= 0f)) {
										let v684 = (v641 + (v666 * v677));
										let v685 = (v640 + (v667 * v677));
										let v686 = (v639 + (v668 * v677));
										let v687 = colliders_[v656 + 20u];
										let v688 = colliders_[v656 + 21u];
										let v689 = bitcast<f32>(v688.y);
										let v690 = bitcast<f32>(v688.z);
										let v691 = bitcast<f32>(v688.w);
										let v692 = (v684 - v673);
										let v693 = (v685 - v675);
										let v694 = (v686 - v676);
										let v695 = (v638 - (bitcast<f32>(v687.z) + ((v694 * v690) - (v693 * v691))));
										let v696 = (v637 - (bitcast<f32>(v687.w) + ((v692 * v691) - (v694 * v689))));
										let v697 = (v636 - (bitcast<f32>(v688.x) + ((v693 * v689) - (v692 * v690))));
										let v698 = ((v668 * v697) + ((v666 * v695) + (v667 * v696)));
										var v699 = 0f;
										var v700 = 0f;
										var v701 = 0f;
										var v702 = v636;
										var v703 = v637;
										var v704 = v638;
										if (!(v698 >= 0f)) {
											let v705 = colliders_[v656 + 22u];
											let v706 = ((max(bitcast<f32>(v705.y), 0f) + 1f) * (-v698));
											let v707 = (v695 - (v666 * v698));
											let v708 = (v696 - (v667 * v698));
											let v709 = (v697 - (v668 * v698));
											let v710 = (max(bitcast<f32>(v705.x), 0f) * v706);
											let v711 = ((v709 * v709) + ((v707 * v707) + (v708 * v708)));
											var v712 = v707;
											var v713 = v708;
											var v714 = v709;
											if (v711 > (v710 * v710)) {
												let v715 = (v710 * inverseSqrt(v711));
												v712 = (v707 * v715);
												v713 = (v708 * v715);
												v714 = (v709 * v715);
											}
											let v716 = ((v666 * v706) - v712);
											let v717 = ((v667 * v706) - v713);
											let v718 = ((v668 * v706) - v714);
											let v719 = (v638 + v716);
											let v720 = (v637 + v717);
											let v721 = (v636 + v718);
											let v722 = (v593 * v716);
											let v723 = (v593 * v717);
											let v724 = (v593 * v718);
											let v725 = colliders_[v656 + 22u];
											let v726 = bitcast<f32>(v725.z);
											if (!(v726 == 0f)) {
												if (!((((v722 * v722) + (v723 * v723)) + (v724 * v724)) == 0f)) {
													let v727 = (1f / v726);
													let v728 = (v727 * ((v694 * v723) - (v693 * v724)));
													let v729 = (v727 * ((v692 * v724) - (v694 * v722)));
													let v730 = (v727 * ((v693 * v722) - (v692 * v723)));
													let v731 = v29 * 2u + v651.w * 31u;
													let v732 = wide_from_float(min(max((v722 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v733 = u32(atomicAdd(&impulse_sums_[v731 * 2u], u32(v732.x)));
													let v734 = (u32((v733 > (v732.x ^ 4294967295u))) + vec2u(v732.y >> 0u, 0u).x);
													if (v734 != 0u) {
														atomicAdd(&impulse_sums_[v731 * 2u + 1u], u32(v734));
													}
													let v735 = wide_from_float(min(max((v723 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v736 = u32(atomicAdd(&impulse_sums_[v731 * 2u + 2u], u32(v735.x)));
													let v737 = (u32((v736 > (v735.x ^ 4294967295u))) + vec2u(v735.y >> 0u, 0u).x);
													if (v737 != 0u) {
														atomicAdd(&impulse_sums_[v731 * 2u + 3u], u32(v737));
													}
													let v738 = wide_from_float(min(max((v724 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v739 = u32(atomicAdd(&impulse_sums_[v731 * 2u + 4u], u32(v738.x)));
													let v740 = (u32((v739 > (v738.x ^ 4294967295u))) + vec2u(v738.y >> 0u, 0u).x);
													if (v740 != 0u) {
														atomicAdd(&impulse_sums_[v731 * 2u + 5u], u32(v740));
													}
													let v741 = wide_from_float(min(max((v728 * 16777216f), (-1e+15f)), 1e+15f));
													let v742 = u32(atomicAdd(&impulse_sums_[v731 * 2u + 6u], u32(v741.x)));
													let v743 = (u32((v742 > (v741.x ^ 4294967295u))) + vec2u(v741.y >> 0u, 0u).x);
													if (v743 != 0u) {
														atomicAdd(&impulse_sums_[v731 * 2u + 7u], u32(v743));
													}
													let v744 = wide_from_float(min(max((v729 * 16777216f), (-1e+15f)), 1e+15f));
													let v745 = u32(atomicAdd(&impulse_sums_[v731 * 2u + 8u], u32(v744.x)));
													let v746 = (u32((v745 > (v744.x ^ 4294967295u))) + vec2u(v744.y >> 0u, 0u).x);
													if (v746 != 0u) {
														atomicAdd(&impulse_sums_[v731 * 2u + 9u], u32(v746));
													}
													let v747 = wide_from_float(min(max((v730 * 16777216f), (-1e+15f)), 1e+15f));
													let v748 = u32(atomicAdd(&impulse_sums_[v731 * 2u + 10u], u32(v747.x)));
													let v749 = (u32((v748 > (v747.x ^ 4294967295u))) + vec2u(v747.y >> 0u, 0u).x);
													if (v749 != 0u) {
														atomicAdd(&impulse_sums_[v731 * 2u + 11u], u32(v749));
													}
												}
											}
											v699 = v714;
											v700 = v713;
											v701 = v712;
											v702 = v721;
											v703 = v720;
											v704 = v719;
										}
										v678 = v702;
										v679 = v703;
										v680 = v704;
										v681 = (v686 - (v28 * v699));
										v682 = (v685 - (v28 * v700));
										v683 = (v684 - (v28 * v701));
									}
									v645 = v683;
									v646 = v682;
									v647 = v681;
									v648 = v680;
									v649 = v679;
									v650 = v678;
								}
								let v750 = (v635 + 1u);
								if (v750 == v157) {
									v629 = v645;
									v630 = v646;
									v631 = v647;
									v632 = v648;
									v633 = v649;
									v634 = v650;
									break;
								}
								else {
									v622 = v750;
									v623 = v650;
									v624 = v649;
									v625 = v648;
									v626 = v647;
									v627 = v646;
									v628 = v645;
									continue;
								}
							}
							let v751 = (v615 + 1u);
							if (v751 == v594) {
								v609 = v629;
								v610 = v630;
								v611 = v631;
								v612 = v632;
								v613 = v633;
								v614 = v634;
								break;
							}
							else {
								v602 = v751;
								v603 = v634;
								v604 = v633;
								v605 = v632;
								v606 = v631;
								v607 = v630;
								v608 = v629;
								continue;
							}
						}
						v596 = v609;
						v597 = v610;
						v598 = v611;
						v599 = v612;
						v600 = v613;
						v601 = v614;
					}
					let v752 = select(v104, v595, v576);
					var v753 = v601;
					var v754 = v600;
					var v755 = v599;
					var v756 = v598;
					var v757 = v597;
					var v758 = v596;
					if v38 {
						var v759 = v55;
						var v760 = v54;
						var v761 = v53;
						var v762 = v62;
						var v763 = v63;
						var v764 = v64;
						var v765 = v71;
						var v766 = v72;
						var v767 = v73;
						if v105 {
							v759 = v140;
							v760 = v139;
							v761 = v138;
							v762 = v141;
							v763 = v142;
							v764 = v143;
							v765 = v144;
							v766 = v145;
							v767 = v146;
						}
						let v768 = (v596 - v108);
						let v769 = (v597 - v109);
						let v770 = (v598 - v110);
						let v771 = ((v770 * v759) + ((v769 * v760) + (v768 * v761)));
						let v772 = (((v768 * v762) + (v769 * v763)) + (v770 * v764));
						let v773 = (((v768 * v765) + (v769 * v766)) + (v770 * v767));
						let v774 = max((v89 - v752), 0f);
						let v775 = max((v90 - v752), 0f);
						let v776 = max((v91 - v752), 0f);
						let v777 = min(max(v771, (-v774)), v774);
						let v778 = min(max(v772, (-v775)), v775);
						let v779 = min(max(v773, (-v776)), v776);
						let v780 = (v777 == v771);
						let v781 = (v778 == v772);
						let v782 = (v779 == v773);
						var v783 = v601;
						var v784 = v600;
						var v785 = v599;
						var v786 = v598;
						var v787 = v597;
						var v788 = v596;
						if (!((v780 & v781) & v782)) {
							let v789 = (((v761 * v777) + (v762 * v778)) + (v765 * v779));
							let v790 = (((v760 * v777) + (v763 * v778)) + (v766 * v779));
							let v791 = (((v759 * v777) + (v764 * v778)) + (v767 * v779));
							let v792 = (v83 + ((v42 * v791) - (v43 * v790)));
							let v793 = (v84 + ((v43 * v789) - (v41 * v791)));
							let v794 = (v85 + ((v41 * v790) - (v42 * v789)));
							let v795 = (v599 - v792);
							let v796 = (v600 - v793);
							let v797 = (v601 - v794);
							let v798 = (select((-0f), 1f, v780) * ((v759 * v797) + ((v761 * v795) + (v760 * v796))));
							let v799 = (select((-0f), 1f, v781) * ((v764 * v797) + ((v762 * v795) + (v763 * v796))));
							let v800 = (select((-0f), 1f, v782) * ((v767 * v797) + ((v765 * v795) + (v766 * v796))));
							v783 = (v794 + ((v767 * v800) + ((v759 * v798) + (v764 * v799))));
							v784 = (v793 + ((v766 * v800) + ((v760 * v798) + (v763 * v799))));
							v785 = (v792 + ((v765 * v800) + ((v761 * v798) + (v762 * v799))));
							v786 = (v110 + v791);
							v787 = (v109 + v790);
							v788 = (v108 + v789);
						}
						v753 = v783;
						v754 = v784;
						v755 = v785;
						v756 = v786;
						v757 = v787;
						v758 = v788;
					}
					let v801 = bitcast<f32>(materials_[v166 + 1u].x);
					let v802 = (v758 - v169);
					let v803 = (v757 - v170);
					let v804 = (v756 - v171);
					var v805 = v753;
					var v806 = v754;
					var v807 = v755;
					var v808 = v756;
					var v809 = v757;
					var v810 = v758;
					if (sqrt((((v802 * v802) + (v803 * v803)) + (v804 * v804))) > (v158 - v111)) {
						let v811 = (v23 * select(0.1f, 0.25f, v576));
						let v812 = (v811 * v811);
						let v813 = (v811 * 2f);
						let v814 = (v811 * 0.99f);
						var v815 = 0u;
						var v816 = v753;
						var v817 = v754;
						var v818 = v755;
						var v819 = v756;
						var v820 = v757;
						var v821 = v758;
						var v822 = 4294967295u;
						var v823 = u32();
						var v824 = f32();
						var v825 = f32();
						var v826 = f32();
						var v827 = f32();
						var v828 = f32();
						var v829 = f32();
						var v830 = u32();
						loop {
							let v831 = v815;
							let v832 = v816;
							let v833 = v817;
							let v834 = v818;
							let v835 = v819;
							let v836 = v820;
							let v837 = v821;
							let v838 = v822;
							let v839 = min(v169, v837);
							let v840 = min(v170, v836);
							let v841 = min(v171, v835);
							let v842 = max(v169, v837);
							let v843 = max(v170, v836);
							let v844 = max(v171, v835);
							var v845 = v837;
							var v846 = v836;
							var v847 = v835;
							var v848 = 4294967295u;
							var v849 = 0f;
							var v850 = 0f;
							var v851 = 0f;
							if v112 {
								let v852 = max(max((v113 - v842), ((v839 - v116) + 0f)), 0f);
								let v853 = max(max((v114 - v843), ((v840 - v117) + 0f)), 0f);
								let v854 = max(max((v115 - v844), ((v841 - v118) + 0f)), 0f);
								var v855 = 0f;
								var v856 = 0f;
								var v857 = 0f;
								var v858 = 4294967295u;
								var v859 = v835;
								var v860 = v836;
								var v861 = v837;
								if (!(((v854 * v854) + ((v853 * v853) + (v852 * v852))) >= v812)) {
									let v862 = collider_bvh_[v119];
									let v863 = collider_bvh_[v119 + 1u];
									let v864 = max(max((bitcast<f32>(v862.x) - v842), ((v839 - bitcast<f32>(v863.x)) + 0f)), 0f);
									let v865 = max(max((bitcast<f32>(v862.y) - v843), ((v840 - bitcast<f32>(v863.y)) + 0f)), 0f);
									let v866 = max(max((bitcast<f32>(v862.z) - v844), ((v841 - bitcast<f32>(v863.z)) + 0f)), 0f);
									let v867 = (v838 != 4294967295u);
									let v868 = v25 + v838 * 25u;
									let v869 = (v831 == 3u);
									let v870 = (!v869);
									var v871 = v837;
									var v872 = v836;
									var v873 = v835;
									var v874 = 4294967295u;
									var v875 = 1f;
									var v876 = 0f;
									var v877 = 0f;
									var v878 = 0f;
									var v879 = (((v864 * v864) + (v865 * v865)) + (v866 * v866));
									var v880 = (v863.w | (v862.w << 3u));
									var v881 = 0u;
									var v882 = f32();
									var v883 = f32();
									var v884 = f32();
									var v885 = u32();
									var v886 = f32();
									var v887 = f32();
									var v888 = f32();
									loop {
										let v889 = v871;
										let v890 = v872;
										let v891 = v873;
										let v892 = v874;
										let v893 = v875;
										let v894 = v876;
										let v895 = v877;
										let v896 = v878;
										let v897 = v879;
										let v898 = v880;
										let v899 = v881;
										let v900 = (v897 < v812);
										let v901 = (v898 & 7u);
										var v902 = v898;
										var v903 = v899;
										var v904 = v900;
										var v905 = v901;
										if (v900 & (v901 == 0u)) {
											var v906 = v899;
											var v907 = v898;
											var v908 = u32();
											var v909 = bool();
											var v910 = u32();
											var v911 = u32();
											loop {
												let v912 = v906;
												let v913 = v907;
												let v914 = v119 + (v913 >> 3u) * 2u;
												let v915 = collider_bvh_[v914];
												let v916 = collider_bvh_[v914 + 1u];
												let v917 = (v916.w | (v915.w << 3u));
												let v918 = max(max((bitcast<f32>(v915.x) - v842), ((v839 - bitcast<f32>(v916.x)) + 0f)), 0f);
												let v919 = max(max((bitcast<f32>(v915.y) - v843), ((v840 - bitcast<f32>(v916.y)) + 0f)), 0f);
												let v920 = max(max((bitcast<f32>(v915.z) - v844), ((v841 - bitcast<f32>(v916.z)) + 0f)), 0f);
												let v921 = (((v918 * v918) + (v919 * v919)) + (v920 * v920));
												let v922 = collider_bvh_[v914 + 2u];
												let v923 = collider_bvh_[v914 + 3u];
												let v924 = (v923.w | (v922.w << 3u));
												let v925 = max(max((bitcast<f32>(v922.x) - v842), ((v839 - bitcast<f32>(v923.x)) + 0f)), 0f);
												let v926 = max(max((bitcast<f32>(v922.y) - v843), ((v840 - bitcast<f32>(v923.y)) + 0f)), 0f);
												let v927 = max(max((bitcast<f32>(v922.z) - v844), ((v841 - bitcast<f32>(v923.z)) + 0f)), 0f);
												let v928 = (((v925 * v925) + (v926 * v926)) + (v927 * v927));
												let v929 = (v921 <= v928);
												let v930 = select(v921, v928, v929);
												let v931 = select(v924, v917, v929);
												let v932 = select(v928, v921, v929);
												var v933 = v912;
												if (v930 < v812) {
													stack[v912 * 2u + 64u] = select(v917, v924, v929);
													stack[v912 * 2u + 65u] = bitcast<u32>(v930);
													v933 = (v912 + 1u);
												}
												let v934 = (v932 < v812);
												let v935 = (v931 & 7u);
												if (!(v934 & (v935 == 0u))) {
													v908 = v933;
													v909 = v934;
													v910 = v935;
													v911 = v931;
													break;
												}
												else {
													v906 = v933;
													v907 = v931;
													continue;
												}
											}
											v902 = v911;
											v903 = v908;
											v904 = v909;
											v905 = v910;
										}
										var v936 = v896;
										var v937 = v895;
										var v938 = v894;
										var v939 = v893;
										var v940 = v892;
										var v941 = v891;
										var v942 = v890;
										var v943 = v889;
										if (v904 & (v905 != 0u)) {
											let v944 = (v902 >> 3u);
											var v945 = 0u;
											var v946 = v896;
											var v947 = v895;
											var v948 = v894;
											var v949 = v893;
											var v950 = v892;
											var v951 = v891;
											var v952 = v890;
											var v953 = v889;
											var v954 = f32();
											var v955 = f32();
											var v956 = f32();
											var v957 = u32();
											var v958 = f32();
											var v959 = f32();
											var v960 = f32();
											var v961 = f32();
											loop {
												let v962 = v945;
												let v963 = v946;
												let v964 = v947;
												let v965 = v948;
												let v966 = v949;
												let v967 = v950;
												let v968 = v951;
												let v969 = v952;
												let v970 = v953;
												let v971 = (v962 + v944);
												var v972 = true;
												if v867 {
													var v973 = false;
													if (v971 != v838) {
														let v974 = v25 + v971 * 25u;
														let v975 = colliders_[v974 + 20u];
														let v976 = bitcast<f32>(v975.z);
														let v977 = bitcast<f32>(v975.w);
														let v978 = colliders_[v974 + 21u];
														let v979 = bitcast<f32>(v978.x);
														let v980 = bitcast<f32>(v978.y);
														let v981 = bitcast<f32>(v978.z);
														let v982 = bitcast<f32>(v978.w);
														let v983 = colliders_[v974 + 22u];
														var v984 = 3e+38f;
														if (!((v983.w == 4294967295u) & (((((v976 * v976) + (v977 * v977)) + (v979 * v979)) + (((v980 * v980) + (v981 * v981)) + (v982 * v982))) == 0f))) {
															let v985 = colliders_[v974 + 24u];
															let v986 = bitcast<f32>(v985.y);
															let v987 = bitcast<f32>(v985.z);
															let v988 = bitcast<f32>(v985.w);
															let v989 = (((v986 * v986) + (v987 * v987)) + (v988 * v988));
															v984 = select(1.5e+38f, sqrt(v989), (v989 > 0f));
														}
														let v990 = colliders_[v868 + 20u];
														let v991 = bitcast<f32>(v990.z);
														let v992 = bitcast<f32>(v990.w);
														let v993 = colliders_[v868 + 21u];
														let v994 = bitcast<f32>(v993.x);
														let v995 = bitcast<f32>(v993.y);
														let v996 = bitcast<f32>(v993.z);
														let v997 = bitcast<f32>(v993.w);
														let v998 = colliders_[v868 + 22u];
														var v999 = 3e+38f;
														if (!((v998.w == 4294967295u) & (((((v991 * v991) + (v992 * v992)) + (v994 * v994)) + (((v995 * v995) + (v996 * v996)) + (v997 * v997))) == 0f))) {
															let v1000 = colliders_[v868 + 24u];
															let v1001 = bitcast<f32>(v1000.y);
															let v1002 = bitcast<f32>(v1000.z);
															let v1003 = bitcast<f32>(v1000.w);
															let v1004 = (((v1001 * v1001) + (v1002 * v1002)) + (v1003 * v1003));
															v999 = select(1.5e+38f, sqrt(v1004), (v1004 > 0f));
														}
														v973 = (!(v984 < v999));
													}
													v972 = v973;
												}
												var v1005 = v970;
												var v1006 = v969;
												var v1007 = v968;
												var v1008 = v967;
												var v1009 = v966;
												var v1010 = v965;
												var v1011 = v964;
												var v1012 = v963;
												if v972 {
													let v1013 = v25 + v971 * 25u;
													var v1014 = v1013 + 23u;
													var v1015 = 1u;
													var v1016 = false;
													var v1017 = false;
													var v1018 = false;
													var v1019 = true;
													if v120 {
														let v1020 = colliders_[v1013 + 23u];
														var v1021 = false;
														var v1022 = false;
														var v1023 = true;
														if (!(bitcast<f32>(v1020.y) > 0f)) {
															v1021 = true;
															v1022 = v577;
															v1023 = false;
														}
														v1014 = v166 + 4u;
														v1015 = 2u;
														v1016 = v1021;
														v1017 = v1022;
														v1018 = v1023;
														v1019 = false;
													}
													var v1024 = v1018;
													if v1019 {
														v1024 = true;
													}
													var v1025 = bool();
													var v1026 = false;
													var v1027 = v1017;
													if v1024 {
														let v1028 = colliders_[v1014];
														let v1029 = (select(v1028.x, materials_[v1014].x, v1015 == 2u) == 0u);
														v1025 = v1029;
														v1026 = true;
														v1027 = (!(v576 | v1029));
													}
													var v1030 = v1025;
													var v1031 = v1016;
													var v1032 = v1026;
													if v1027 {
														let v1033 = colliders_[v1013 + 16u];
														let v1034 = colliders_[v1013 + 17u];
														let v1035 = (v169 - bitcast<f32>(v1033.w));
														let v1036 = (v170 - bitcast<f32>(v1034.x));
														let v1037 = (v171 - bitcast<f32>(v1034.y));
														let v1038 = colliders_[v1013 + 14u];
														let v1039 = colliders_[v1013 + 15u];
														let v1040 = (((v1035 * bitcast<f32>(v1038.z)) + (v1036 * bitcast<f32>(v1038.w))) + (v1037 * bitcast<f32>(v1039.x)));
														let v1041 = (((v1035 * bitcast<f32>(v1039.y)) + (v1036 * bitcast<f32>(v1039.z))) + (v1037 * bitcast<f32>(v1039.w)));
														let v1042 = (((v1035 * bitcast<f32>(v1033.x)) + (v1036 * bitcast<f32>(v1033.y))) + (v1037 * bitcast<f32>(v1033.z)));
														let v1043 = colliders_[v1013 + 19u];
														let v1044 = bitcast<f32>(v1043.w);
														let v1045 = colliders_[v1013 + 20u];
														let v1046 = bitcast<f32>(v1045.x);
														let v1047 = bitcast<f32>(v1045.y);
														let v1048 = bitcast<f32>(v1034.z);
														let v1049 = bitcast<f32>(v1034.w);
														let v1050 = colliders_[v1013 + 18u];
														let v1051 = bitcast<f32>(v1050.x);
														let v1052 = bitcast<f32>(v1050.y);
														let v1053 = bitcast<f32>(v1050.z);
														let v1054 = bitcast<f32>(v1050.w);
														let v1055 = bitcast<f32>(v1043.x);
														let v1056 = bitcast<f32>(v1043.y);
														let v1057 = bitcast<f32>(v1043.z);
														let v1058 = (v1044 + (((v1040 * v1048) + (v1041 * v1052)) + (v1042 * v1055)));
														let v1059 = (v1046 + (((v1040 * v1049) + (v1041 * v1053)) + (v1042 * v1056)));
														let v1060 = (v1047 + (((v1040 * v1051) + (v1041 * v1054)) + (v1042 * v1057)));
														let v1061 = colliders_[v1013 + 2u];
														var v1062 = bool();
														var v1063 = false;
														var v1064 = true;
														if (v1061.x != 5u) {
															let v1065 = (v1058 - v1044);
															let v1066 = (v1059 - v1046);
															let v1067 = (v1060 - v1047);
															let v1068 = (((v1048 * v1065) + (v1049 * v1066)) + (v1051 * v1067));
															let v1069 = (((v1052 * v1065) + (v1053 * v1066)) + (v1054 * v1067));
															let v1070 = (((v1055 * v1065) + (v1056 * v1066)) + (v1057 * v1067));
															let v1071 = colliders_[v1013 + 2u];
															let v1072 = bitcast<f32>(v1071.y);
															let v1073 = bitcast<f32>(v1071.z);
															let v1074 = bitcast<f32>(v1071.w);
															var v1075 = f32();
															var v1076 = false;
															var v1077 = true;
															if (i32(v1061.x) >= i32(2u)) {
																var v1078 = f32();
																var v1079 = false;
																var v1080 = true;
																if (i32(v1061.x) >= i32(3u)) {
																	var v1081 = f32();
																	var v1082 = true;
																	if (v1061.x == 3u) {
																		let v1083 = (v1069 - min(max(v1069, (v1072 - v1073)), (v1073 - v1072)));
																		v1081 = (sqrt(((v1070 * v1070) + ((v1068 * v1068) + (v1083 * v1083)))) - v1072);
																		v1082 = false;
																	}
																	v1078 = v1081;
																	v1079 = v1082;
																	v1080 = false;
																}
																var v1084 = v1078;
																if v1080 {
																	let v1085 = (abs(sqrt(((v1068 * v1068) + (v1070 * v1070)))) - v1072);
																	let v1086 = (abs(v1069) - v1073);
																	let v1087 = max(v1085, 0f);
																	let v1088 = max(v1086, 0f);
																	let v1089 = sqrt(((v1087 * v1087) + (v1088 * v1088)));
																	var v1090 = v1089;
																	if (!(v1089 > 1e-12f)) {
																		v1090 = select(v1086, select((-1e+30f), v1085, (v1085 >= (-1e+30f))), ((!(v1086 >= v1085)) | (!(v1086 >= (-1e+30f)))));
																	}
																	v1084 = v1090;
																}
																v1075 = v1084;
																v1076 = v1079;
																v1077 = false;
															}
															var v1091 = v1075;
															var v1092 = false;
															var v1093 = v1076;
															if v1077 {
																var v1094 = f32();
																var v1095 = true;
																if (i32(v1061.x) >= i32(1u)) {
																	let v1096 = (abs(v1068) - v1072);
																	let v1097 = (abs(v1069) - v1073);
																	let v1098 = (abs(v1070) - v1074);
																	let v1099 = max(v1096, 0f);
																	let v1100 = max(v1097, 0f);
																	let v1101 = max(v1098, 0f);
																	let v1102 = sqrt((((v1099 * v1099) + (v1100 * v1100)) + (v1101 * v1101)));
																	var v1103 = v1102;
																	if (!(v1102 > 1e-12f)) {
																		v1103 = select(v1097, select(v1098, v1096, (v1096 >= v1098)), select((!(v1097 >= v1098)), true, (!(v1097 >= v1096))));
																	}
																	v1094 = v1103;
																	v1095 = false;
																}
																var v1104 = false;
																var v1105 = v1076;
																if v1095 {
																	v1104 = true;
																	v1105 = (v1061.x != 0u);
																}
																v1091 = v1094;
																v1092 = v1104;
																v1093 = v1105;
															}
															var v1106 = v1091;
															var v1107 = v1092;
															if v1093 {
																v1106 = (((v1068 * v1072) + (v1069 * v1073)) + (v1070 * v1074));
																v1107 = false;
															}
															var v1108 = v1106;
															if v1107 {
																v1108 = (sqrt(((v1070 * v1070) + ((v1068 * v1068) + (v1069 * v1069)))) - v1072);
															}
															v1062 = (v1108 <= 0f);
															v1063 = true;
															v1064 = false;
														}
														var v1109 = v1062;
														var v1110 = false;
														var v1111 = v1063;
														if v1064 {
															let v1112 = colliders_[v1013 + 8u];
															let v1113 = (v1112.y == 0u);
															var v1114 = false;
															var v1115 = (!v1113);
															if v1113 {
																let v1116 = colliders_[v1013 + 13u];
																v1114 = true;
																v1115 = (v1116.w == 1u);
															}
															var v1117 = bool();
															var v1118 = v1114;
															var v1119 = v1063;
															if v1115 {
																var v1120 = v971;
																var v1121 = 0f;
																var v1122 = f32();
																loop {
																	let v1123 = v1120;
																	let v1124 = v1121;
																	let v1125 = v25 + v1123 * 25u;
																	let v1126 = colliders_[v1125 + 19u];
																	let v1127 = colliders_[v1125 + 20u];
																	let v1128 = (v1058 - bitcast<f32>(v1126.w));
																	let v1129 = (v1059 - bitcast<f32>(v1127.x));
																	let v1130 = (v1060 - bitcast<f32>(v1127.y));
																	let v1131 = colliders_[v1125 + 17u];
																	let v1132 = bitcast<f32>(v1131.z);
																	let v1133 = bitcast<f32>(v1131.w);
																	let v1134 = colliders_[v1125 + 18u];
																	let v1135 = bitcast<f32>(v1134.x);
																	let v1136 = (((v1128 * v1132) + (v1129 * v1133)) + (v1130 * v1135));
																	let v1137 = bitcast<f32>(v1134.y);
																	let v1138 = bitcast<f32>(v1134.z);
																	let v1139 = bitcast<f32>(v1134.w);
																	let v1140 = (((v1128 * v1137) + (v1129 * v1138)) + (v1130 * v1139));
																	let v1141 = bitcast<f32>(v1126.x);
																	let v1142 = bitcast<f32>(v1126.y);
																	let v1143 = bitcast<f32>(v1126.z);
																	let v1144 = (((v1128 * v1141) + (v1129 * v1142)) + (v1130 * v1143));
																	let v1145 = colliders_[v1125 + 5u];
																	let v1146 = bitcast<f32>(v1145.y);
																	let v1147 = bitcast<f32>(v1145.z);
																	let v1148 = bitcast<f32>(v1145.w);
																	let v1149 = colliders_[v1125 + 6u];
																	let v1150 = bitcast<f32>(v1149.x);
																	let v1151 = bitcast<f32>(v1149.y);
																	let v1152 = bitcast<f32>(v1149.z);
																	let v1153 = bitcast<f32>(v1149.w);
																	let v1154 = colliders_[v1125 + 7u];
																	let v1155 = bitcast<f32>(v1154.x);
																	let v1156 = bitcast<f32>(v1154.y);
																	let v1157 = (((v1136 * v1146) + (v1140 * v1150)) + (v1144 * v1153));
																	let v1158 = (((v1136 * v1147) + (v1140 * v1151)) + (v1144 * v1155));
																	let v1159 = (((v1136 * v1148) + (v1140 * v1152)) + (v1144 * v1156));
																	let v1160 = (((v1132 * 0.1373f) + v1133) + (v1135 * 0.2718f));
																	let v1161 = (((v1137 * 0.1373f) + v1138) + (v1139 * 0.2718f));
																	let v1162 = (((v1141 * 0.1373f) + v1142) + (v1143 * 0.2718f));
																	let v1163 = (((v1160 * v1146) + (v1161 * v1150)) + (v1162 * v1153));
																	let v1164 = (((v1160 * v1147) + (v1161 * v1151)) + (v1162 * v1155));
																	let v1165 = (((v1160 * v1148) + (v1161 * v1152)) + (v1162 * v1156));
																	let v1166 = (select(1f, (-1f), (v1163 < 0f)) / max(abs(v1163), 1e-12f));
																	let v1167 = (select(1f, (-1f), (v1164 < 0f)) / max(abs(v1164), 1e-12f));
																	let v1168 = (select(1f, (-1f), (v1165 < 0f)) / max(abs(v1165), 1e-12f));
																	let v1169 = inverseSqrt(((((v1163 * v1163) + (v1164 * v1164)) + (v1165 * v1165)) + 1e-30f));
																	let v1170 = (v1163 * v1169);
																	let v1171 = (v1164 * v1169);
																	let v1172 = (v1169 * v1165);
																	let v1173 = (abs(v1172) < 0.7f);
																	let v1174 = select(1f, 0f, v1173);
																	let v1175 = select(0f, 1f, v1173);
																	let v1176 = ((v1171 * v1175) - (v1172 * 0f));
																	let v1177 = ((v1172 * v1174) - (v1170 * v1175));
																	let v1178 = ((v1170 * 0f) - (v1171 * v1174));
																	let v1179 = inverseSqrt((((v1178 * v1178) + ((v1176 * v1176) + (v1177 * v1177))) + 1e-30f));
																	let v1180 = (v1179 * v1176);
																	let v1181 = (v1179 * v1177);
																	let v1182 = (v1179 * v1178);
																	let v1183 = ((v1172 * v1181) - (v1171 * v1182));
																	let v1184 = ((v1170 * v1182) - (v1172 * v1180));
																	let v1185 = ((v1171 * v1180) - (v1170 * v1181));
																	let v1186 = colliders_[v1125];
																	let v1187 = pool_[v1186.x * 4u];
																	let v1188 = pool_[v1186.x * 4u + 1u];
																	let v1189 = pool_[v1186.x * 4u + 2u];
																	let v1190 = pool_[v1186.x * 4u + 3u];
																	let v1191 = pool_[v1186.x * 4u + 4u];
																	let v1192 = pool_[v1186.x * 4u + 5u];
																	let v1193 = pool_[v1186.x * 4u + 6u];
																	let v1194 = pool_[v1186.x * 4u + 7u];
																	let v1195 = (v1166 * (bitcast<f32>(v1187) - v1157));
																	let v1196 = (v1167 * (bitcast<f32>(v1188) - v1158));
																	let v1197 = (v1168 * (bitcast<f32>(v1189) - v1159));
																	let v1198 = (v1166 * (bitcast<f32>(v1191) - v1157));
																	let v1199 = (v1167 * (bitcast<f32>(v1192) - v1158));
																	let v1200 = (v1168 * (bitcast<f32>(v1193) - v1159));
																	var v1201 = 0u;
																	var v1202 = (max(max(min(v1195, v1198), min(v1196, v1199)), max(min(v1197, v1200), 0f)) - (min(min(max(v1195, v1198), max(v1196, v1199)), max(v1197, v1200)) * 1.0001f));
																	var v1203 = (v1194 | (v1190 << 3u));
																	var v1204 = 0u;
																	var v1205 = u32();
																	loop {
																		let v1206 = v1201;
																		let v1207 = v1202;
																		let v1208 = v1203;
																		let v1209 = v1204;
																		let v1210 = (v1207 < 1e-30f);
																		let v1211 = (v1208 & 7u);
																		var v1212 = v1208;
																		var v1213 = v1209;
																		var v1214 = v1210;
																		var v1215 = v1211;
																		if (v1210 & (v1211 == 0u)) {
																			var v1216 = v1209;
																			var v1217 = v1208;
																			var v1218 = u32();
																			var v1219 = bool();
																			var v1220 = u32();
																			var v1221 = u32();
																			loop {
																				let v1222 = v1216;
																				let v1223 = v1217;
																				let v1224 = v1186.x + (v1223 >> 3u) * 2u;
																				let v1225 = pool_[v1224 * 4u];
																				let v1226 = pool_[v1224 * 4u + 1u];
																				let v1227 = pool_[v1224 * 4u + 2u];
																				let v1228 = pool_[v1224 * 4u + 3u];
																				let v1229 = pool_[v1224 * 4u + 4u];
																				let v1230 = pool_[v1224 * 4u + 5u];
																				let v1231 = pool_[v1224 * 4u + 6u];
																				let v1232 = pool_[v1224 * 4u + 7u];
																				let v1233 = (v1232 | (v1228 << 3u));
																				let v1234 = (v1166 * (bitcast<f32>(v1225) - v1157));
																				let v1235 = (v1167 * (bitcast<f32>(v1226) - v1158));
																				let v1236 = (v1168 * (bitcast<f32>(v1227) - v1159));
																				let v1237 = (v1166 * (bitcast<f32>(v1229) - v1157));
																				let v1238 = (v1167 * (bitcast<f32>(v1230) - v1158));
																				let v1239 = (v1168 * (bitcast<f32>(v1231) - v1159));
																				let v1240 = (max(max(min(v1234, v1237), min(v1235, v1238)), max(min(v1236, v1239), 0f)) - (min(min(max(v1234, v1237), max(v1235, v1238)), max(v1236, v1239)) * 1.0001f));
																				let v1241 = pool_[v1224 * 4u + 8u];
																				let v1242 = pool_[v1224 * 4u + 9u];
																				let v1243 = pool_[v1224 * 4u + 10u];
																				let v1244 = pool_[v1224 * 4u + 11u];
																				let v1245 = pool_[v1224 * 4u + 12u];
																				let v1246 = pool_[v1224 * 4u + 13u];
																				let v1247 = pool_[v1224 * 4u + 14u];
																				let v1248 = pool_[v1224 * 4u + 15u];
																				let v1249 = (v1248 | (v1244 << 3u));
																				let v1250 = (v1166 * (bitcast<f32>(v1241) - v1157));
																				let v1251 = (v1167 * (bitcast<f32>(v1242) - v1158));
																				let v1252 = (v1168 * (bitcast<f32>(v1243) - v1159));
																				let v1253 = (v1166 * (bitcast<f32>(v1245) - v1157));
																				let v1254 = (v1167 * (bitcast<f32>(v1246) - v1158));
																				let v1255 = (v1168 * (bitcast<f32>(v1247) - v1159));
																				let v1256 = (max(max(min(v1250, v1253), min(v1251, v1254)), max(min(v1252, v1255), 0f)) - (min(min(max(v1250, v1253), max(v1251, v1254)), max(v1252, v1255)) * 1.0001f));
																				let v1257 = (v1240 <= v1256);
																				let v1258 = select(v1240, v1256, v1257);
																				let v1259 = select(v1249, v1233, v1257);
																				let v1260 = select(v1256, v1240, v1257);
																				var v1261 = v1222;
																				if (v1258 < 1e-30f) {
																					stack[v1222 * 2u] = select(v1233, v1249, v1257);
																					stack[v1222 * 2u + 1u] = bitcast<u32>(v1258);
																					v1261 = (v1222 + 1u);
																				}
																				let v1262 = (v1260 < 1e-30f);
																				let v1263 = (v1259 & 7u);
																				if (!(v1262 & (v1263 == 0u))) {
																					v1218 = v1261;
																					v1219 = v1262;
																					v1220 = v1263;
																					v1221 = v1259;
																					break;
																				}
																				else {
																					v1216 = v1261;
																					v1217 = v1259;
																					continue;
																				}
																			}
																			v1212 = v1221;
																			v1213 = v1218;
																			v1214 = v1219;
																			v1215 = v1220;
																		}
																		var v1264 = v1206;
																		if (v1214 & (v1215 != 0u)) {
																			let v1265 = (v1212 >> 3u);
																			let v1266 = colliders_[v1125];
																			var v1267 = 0u;
																			var v1268 = v1206;
																			var v1269 = u32();
																			loop {
																				let v1270 = v1267;
																				let v1271 = v1268;
																				let v1272 = v1266.z + u32(i32(((v1270 + v1265) * 48u)) >> 4u);
																				let v1273 = pool_[v1272 * 4u];
																				let v1274 = pool_[v1272 * 4u + 1u];
																				let v1275 = pool_[v1272 * 4u + 2u];
																				let v1276 = (bitcast<f32>(v1273) - v1157);
																				let v1277 = (bitcast<f32>(v1274) - v1158);
																				let v1278 = (bitcast<f32>(v1275) - v1159);
																				let v1279 = (((v1180 * v1276) + (v1181 * v1277)) + (v1182 * v1278));
																				let v1280 = (((v1170 * v1276) + (v1171 * v1277)) + (v1172 * v1278));
																				let v1281 = (((v1183 * v1276) + (v1184 * v1277)) + (v1185 * v1278));
																				let v1282 = pool_[v1272 * 4u + 4u];
																				let v1283 = pool_[v1272 * 4u + 5u];
																				let v1284 = pool_[v1272 * 4u + 6u];
																				let v1285 = (bitcast<f32>(v1282) - v1157);
																				let v1286 = (bitcast<f32>(v1283) - v1158);
																				let v1287 = (bitcast<f32>(v1284) - v1159);
																				let v1288 = (((v1180 * v1285) + (v1181 * v1286)) + (v1182 * v1287));
																				let v1289 = (((v1170 * v1285) + (v1171 * v1286)) + (v1172 * v1287));
																				let v1290 = (((v1183 * v1285) + (v1184 * v1286)) + (v1185 * v1287));
																				let v1291 = pool_[v1272 * 4u + 8u];
																				let v1292 = pool_[v1272 * 4u + 9u];
																				let v1293 = pool_[v1272 * 4u + 10u];
																				let v1294 = (bitcast<f32>(v1291) - v1157);
																				let v1295 = (bitcast<f32>(v1292) - v1158);
																				let v1296 = (bitcast<f32>(v1293) - v1159);
																				let v1297 = (((v1180 * v1294) + (v1181 * v1295)) + (v1182 * v1296));
																				let v1298 = (((v1170 * v1294) + (v1171 * v1295)) + (v1172 * v1296));
																				let v1299 = (((v1183 * v1294) + (v1184 * v1295)) + (v1185 * v1296));
																				var v1300 = true;
																				if (!(v1279 > v1288)) {
																					v1300 = ((v1279 == v1288) & (v1281 > v1290));
																				}
																				let v1301 = (v1300 != ((select(v1281, v1290, v1300) * select(v1288, v1279, v1300)) > (select(v1279, v1288, v1300) * select(v1290, v1281, v1300))));
																				var v1302 = true;
																				if (!(v1288 > v1297)) {
																					v1302 = ((v1288 == v1297) & (v1290 > v1299));
																				}
																				var v1303 = v1271;
																				if (!(v1301 != (v1302 != ((select(v1290, v1299, v1302) * select(v1297, v1288, v1302)) > (select(v1288, v1297, v1302) * select(v1299, v1290, v1302)))))) {
																					var v1304 = true;
																					if (!(v1297 > v1279)) {
																						v1304 = ((v1297 == v1279) & (v1299 > v1281));
																					}
																					var v1305 = v1271;
																					if (!(v1301 != (v1304 != ((select(v1299, v1281, v1304) * select(v1279, v1297, v1304)) > (select(v1297, v1279, v1304) * select(v1281, v1299, v1304)))))) {
																						let v1306 = (v1288 - v1279);
																						let v1307 = (v1289 - v1280);
																						let v1308 = (v1290 - v1281);
																						let v1309 = (v1297 - v1279);
																						let v1310 = (v1298 - v1280);
																						let v1311 = (v1299 - v1281);
																						let v1312 = ((!(((v1281 * ((v1306 * v1310) - (v1307 * v1309))) + ((v1279 * ((v1307 * v1311) - (v1308 * v1310))) + (v1280 * ((v1308 * v1309) - (v1306 * v1311))))) > 0f)) != v1301);
																						v1305 = (select(0u, select(4294967295u, 1u, v1301), v1312) + v1271);
																					}
																					v1303 = v1305;
																				}
																				let v1313 = (v1270 + 1u);
																				if (v1313 == v1215) {
																					v1269 = v1303;
																					break;
																				}
																				else {
																					v1267 = v1313;
																					v1268 = v1303;
																					continue;
																				}
																			}
																			v1264 = v1269;
																		}
																		var v1314 = u32();
																		var v1315 = u32();
																		var v1316 = f32();
																		var v1317 = true;
																		if (v1213 != 0u) {
																			let v1318 = (v1213 + 4294967295u);
																			let v1319 = stack[v1318 * 2u];
																			let v1320 = stack[v1318 * 2u + 1u];
																			v1314 = v1318;
																			v1315 = v1319;
																			v1316 = bitcast<f32>(v1320);
																			v1317 = false;
																		}
																		if v1317 {
																			v1205 = v1264;
																			break;
																		}
																		else {
																			v1201 = v1264;
																			v1202 = v1316;
																			v1203 = v1315;
																			v1204 = v1314;
																			continue;
																		}
																	}
																	let v1321 = (v1124 + f32(i32(v1205)));
																	let v1322 = colliders_[v1125 + 14u];
																	if (v1322.x == v971) {
																		v1122 = v1321;
																		break;
																	}
																	else {
																		v1120 = v1322.x;
																		v1121 = v1321;
																		continue;
																	}
																}
																v1117 = (v1122 > 0.5f);
																v1118 = false;
																v1119 = true;
															}
															v1109 = v1117;
															v1110 = v1118;
															v1111 = v1119;
														}
														v1030 = v1109;
														v1031 = v1110;
														v1032 = v1111;
													}
													var v1323 = v1031;
													if v1032 {
														v1323 = (!v1030);
													}
													var v1324 = v963;
													var v1325 = v964;
													var v1326 = v965;
													var v1327 = v966;
													var v1328 = v967;
													var v1329 = v968;
													var v1330 = v969;
													var v1331 = v970;
													if v1323 {
														var v1332 = v870;
														if v869 {
															let v1333 = colliders_[v1013 + 20u];
															let v1334 = bitcast<f32>(v1333.z);
															let v1335 = bitcast<f32>(v1333.w);
															let v1336 = colliders_[v1013 + 21u];
															let v1337 = bitcast<f32>(v1336.x);
															let v1338 = bitcast<f32>(v1336.y);
															let v1339 = bitcast<f32>(v1336.z);
															let v1340 = bitcast<f32>(v1336.w);
															let v1341 = colliders_[v1013 + 22u];
															let v1342 = ((v1341.w == 4294967295u) & (((((v1334 * v1334) + (v1335 * v1335)) + (v1337 * v1337)) + (((v1338 * v1338) + (v1339 * v1339)) + (v1340 * v1340))) == 0f));
															var v1343 = v1342;
															if (!v1342) {
																let v1344 = colliders_[v1013 + 24u];
																let v1345 = bitcast<f32>(v1344.y);
																let v1346 = bitcast<f32>(v1344.z);
																let v1347 = bitcast<f32>(v1344.w);
																let v1348 = (((v1345 * v1345) + (v1346 * v1346)) + (v1347 * v1347));
																v1343 = (!((!(v1348 > 0f)) | (sqrt(v1348) < 3e+38f)));
															}
															v1332 = v1343;
														}
														var v1349 = v963;
														var v1350 = v964;
														var v1351 = v965;
														var v1352 = v966;
														var v1353 = v967;
														var v1354 = v968;
														var v1355 = v969;
														var v1356 = v970;
														if v1332 {
															let v1357 = colliders_[v1013 + 16u];
															let v1358 = colliders_[v1013 + 17u];
															let v1359 = (v169 - bitcast<f32>(v1357.w));
															let v1360 = (v170 - bitcast<f32>(v1358.x));
															let v1361 = (v171 - bitcast<f32>(v1358.y));
															let v1362 = colliders_[v1013 + 14u];
															let v1363 = colliders_[v1013 + 15u];
															let v1364 = (((v1359 * bitcast<f32>(v1362.z)) + (v1360 * bitcast<f32>(v1362.w))) + (v1361 * bitcast<f32>(v1363.x)));
															let v1365 = (((v1359 * bitcast<f32>(v1363.y)) + (v1360 * bitcast<f32>(v1363.z))) + (v1361 * bitcast<f32>(v1363.w)));
															let v1366 = (((v1359 * bitcast<f32>(v1357.x)) + (v1360 * bitcast<f32>(v1357.y))) + (v1361 * bitcast<f32>(v1357.z)));
															let v1367 = colliders_[v1013 + 19u];
															let v1368 = bitcast<f32>(v1367.w);
															let v1369 = colliders_[v1013 + 20u];
															let v1370 = bitcast<f32>(v1369.x);
															let v1371 = bitcast<f32>(v1369.y);
															let v1372 = (v837 - v1368);
															let v1373 = (v836 - v1370);
															let v1374 = (v835 - v1371);
															let v1375 = bitcast<f32>(v1358.z);
															let v1376 = bitcast<f32>(v1358.w);
															let v1377 = colliders_[v1013 + 18u];
															let v1378 = bitcast<f32>(v1377.x);
															let v1379 = bitcast<f32>(v1377.y);
															let v1380 = bitcast<f32>(v1377.z);
															let v1381 = bitcast<f32>(v1377.w);
															let v1382 = bitcast<f32>(v1367.x);
															let v1383 = bitcast<f32>(v1367.y);
															let v1384 = bitcast<f32>(v1367.z);
															let v1385 = ((((v1372 * v1375) + (v1373 * v1376)) + (v1374 * v1378)) - v1364);
															let v1386 = ((((v1372 * v1379) + (v1373 * v1380)) + (v1374 * v1381)) - v1365);
															let v1387 = ((((v1372 * v1382) + (v1373 * v1383)) + (v1374 * v1384)) - v1366);
															let v1388 = sqrt((((v1385 * v1385) + (v1386 * v1386)) + (v1387 * v1387)));
															let v1389 = colliders_[v1013 + 2u];
															let v1390 = (v1389.x != 5u);
															var v1391 = f32();
															var v1392 = f32();
															var v1393 = f32();
															var v1394 = f32();
															var v1395 = 0f;
															var v1396 = 0u;
															var v1397 = 0f;
															var v1398 = 0f;
															var v1399 = bool();
															var v1400 = f32();
															var v1401 = f32();
															var v1402 = f32();
															var v1403 = f32();
															var v1404 = f32();
															loop {
																let v1405 = v1391;
																let v1406 = v1392;
																let v1407 = v1393;
																let v1408 = v1394;
																let v1409 = v1395;
																let v1410 = v1396;
																let v1411 = v1397;
																let v1412 = v1398;
																let v1413 = (v1388 * (1f - v1412));
																let v1414 = (v1364 + (v1385 * v1412));
																let v1415 = (v1365 + (v1386 * v1412));
																let v1416 = (v1366 + (v1387 * v1412));
																let v1417 = (v813 + v1413);
																var v1418 = f32();
																var v1419 = f32();
																var v1420 = f32();
																var v1421 = f32();
																var v1422 = true;
																if v1390 {
																	let v1423 = colliders_[v1013 + 2u];
																	let v1424 = bitcast<f32>(v1423.y);
																	let v1425 = bitcast<f32>(v1423.z);
																	let v1426 = bitcast<f32>(v1423.w);
																	var v1427 = f32();
																	var v1428 = f32();
																	var v1429 = f32();
																	var v1430 = f32();
																	var v1431 = false;
																	var v1432 = true;
																	if (i32(v1389.x) >= i32(2u)) {
																		var v1433 = f32();
																		var v1434 = f32();
																		var v1435 = f32();
																		var v1436 = f32();
																		var v1437 = false;
																		var v1438 = true;
																		if (i32(v1389.x) >= i32(3u)) {
																			var v1439 = f32();
																			var v1440 = f32();
																			var v1441 = f32();
																			var v1442 = f32();
																			var v1443 = true;
																			if (v1389.x == 3u) {
																				let v1444 = (v1415 - min(max(v1415, (v1424 - v1425)), (v1425 - v1424)));
																				let v1445 = sqrt(((v1416 * v1416) + ((v1414 * v1414) + (v1444 * v1444))));
																				let v1446 = (v1445 > 1e-12f);
																				let v1447 = (1f / v1445);
																				v1439 = select(0f, (v1416 * v1447), v1446);
																				v1440 = select(1f, (v1444 * v1447), v1446);
																				v1441 = select(0f, (v1414 * v1447), v1446);
																				v1442 = (v1445 - v1424);
																				v1443 = false;
																			}
																			v1433 = v1439;
																			v1434 = v1440;
																			v1435 = v1441;
																			v1436 = v1442;
																			v1437 = v1443;
																			v1438 = false;
																		}
																		var v1448 = v1433;
																		var v1449 = v1434;
																		var v1450 = v1435;
																		var v1451 = v1436;
																		if v1438 {
																			let v1452 = sqrt(((v1414 * v1414) + (v1416 * v1416)));
																			var v1453 = 1f;
																			var v1454 = 0f;
																			if (v1452 > 1e-12f) {
																				v1453 = (v1414 / v1452);
																				v1454 = (v1416 / v1452);
																			}
																			let v1455 = select(1f, (-1f), (v1415 < 0f));
																			let v1456 = (abs(v1452) - v1424);
																			let v1457 = (abs(v1415) - v1425);
																			let v1458 = max(v1456, 0f);
																			let v1459 = max(v1457, 0f);
																			let v1460 = sqrt(((v1458 * v1458) + (v1459 * v1459)));
																			var v1461 = f32();
																			var v1462 = f32();
																			var v1463 = f32();
																			var v1464 = true;
																			if (!(v1460 > 1e-12f)) {
																				var v1465 = v1455;
																				var v1466 = 0f;
																				var v1467 = v1457;
																				if ((!(v1457 >= v1456)) | (!(v1457 >= (-1e+30f)))) {
																					let v1468 = (!(v1456 >= (-1e+30f)));
																					v1465 = 0f;
																					v1466 = select(1f, 0f, v1468);
																					v1467 = select(v1456, (-1e+30f), v1468);
																				}
																				v1461 = v1465;
																				v1462 = v1466;
																				v1463 = v1467;
																				v1464 = false;
																			}
																			var v1469 = v1463;
																			var v1470 = v1462;
																			var v1471 = v1461;
																			if v1464 {
																				let v1472 = (1f / v1460);
																				v1469 = v1460;
																				v1470 = (v1458 * v1472);
																				v1471 = ((v1455 * v1459) * v1472);
																			}
																			v1448 = ((v1454 * v1470) + 0f);
																			v1449 = ((v1470 * 0f) + v1471);
																			v1450 = ((v1453 * v1470) + 0f);
																			v1451 = v1469;
																		}
																		v1427 = v1448;
																		v1428 = v1449;
																		v1429 = v1450;
																		v1430 = v1451;
																		v1431 = v1437;
																		v1432 = false;
																	}
																	var v1473 = v1427;
																	var v1474 = v1428;
																	var v1475 = v1429;
																	var v1476 = v1430;
																	var v1477 = false;
																	var v1478 = v1431;
																	if v1432 {
																		var v1479 = f32();
																		var v1480 = f32();
																		var v1481 = f32();
																		var v1482 = f32();
																		var v1483 = true;
																		if (i32(v1389.x) >= i32(1u)) {
																			let v1484 = select(1f, (-1f), (v1414 < 0f));
																			let v1485 = select(1f, (-1f), (v1415 < 0f));
																			let v1486 = select(1f, (-1f), (v1416 < 0f));
																			let v1487 = (abs(v1414) - v1424);
																			let v1488 = (abs(v1415) - v1425);
																			let v1489 = (abs(v1416) - v1426);
																			let v1490 = max(v1487, 0f);
																			let v1491 = max(v1488, 0f);
																			let v1492 = max(v1489, 0f);
																			let v1493 = sqrt((((v1490 * v1490) + (v1491 * v1491)) + (v1492 * v1492)));
																			var v1494 = f32();
																			var v1495 = f32();
																			var v1496 = f32();
																			var v1497 = f32();
																			var v1498 = true;
																			if (!(v1493 > 1e-12f)) {
																				var v1499 = 0f;
																				var v1500 = v1485;
																				var v1501 = 0f;
																				var v1502 = v1488;
																				if select((!(v1488 >= v1489)), true, (!(v1488 >= v1487))) {
																					let v1503 = (!(v1487 >= v1489));
																					v1499 = select(0f, v1486, v1503);
																					v1500 = 0f;
																					v1501 = select(v1484, 0f, v1503);
																					v1502 = select(v1487, v1489, v1503);
																				}
																				v1494 = v1499;
																				v1495 = v1500;
																				v1496 = v1501;
																				v1497 = v1502;
																				v1498 = false;
																			}
																			var v1504 = v1494;
																			var v1505 = v1495;
																			var v1506 = v1496;
																			var v1507 = v1497;
																			if v1498 {
																				let v1508 = (1f / v1493);
																				v1504 = ((v1486 * v1492) * v1508);
																				v1505 = ((v1485 * v1491) * v1508);
																				v1506 = ((v1484 * v1490) * v1508);
																				v1507 = v1493;
																			}
																			v1479 = v1504;
																			v1480 = v1505;
																			v1481 = v1506;
																			v1482 = v1507;
																			v1483 = false;
																		}
																		var v1509 = false;
																		var v1510 = v1431;
																		if v1483 {
																			v1509 = true;
																			v1510 = (v1389.x != 0u);
																		}
																		v1473 = v1479;
																		v1474 = v1480;
																		v1475 = v1481;
																		v1476 = v1482;
																		v1477 = v1509;
																		v1478 = v1510;
																	}
																	var v1511 = v1473;
																	var v1512 = v1474;
																	var v1513 = v1475;
																	var v1514 = v1476;
																	var v1515 = v1477;
																	if v1478 {
																		v1511 = v1426;
																		v1512 = v1425;
																		v1513 = v1424;
																		v1514 = (((v1414 * v1424) + (v1415 * v1425)) + (v1416 * v1426));
																		v1515 = false;
																	}
																	var v1516 = v1511;
																	var v1517 = v1512;
																	var v1518 = v1513;
																	var v1519 = v1514;
																	if v1515 {
																		let v1520 = sqrt(((v1416 * v1416) + ((v1414 * v1414) + (v1415 * v1415))));
																		let v1521 = (v1520 > 1e-12f);
																		let v1522 = (1f / v1520);
																		v1516 = select(0f, (v1416 * v1522), v1521);
																		v1517 = select(1f, (v1415 * v1522), v1521);
																		v1518 = select(0f, (v1414 * v1522), v1521);
																		v1519 = (v1520 - v1424);
																	}
																	v1418 = v1516;
																	v1419 = v1517;
																	v1420 = v1518;
																	v1421 = v1519;
																	v1422 = false;
																}
																var v1523 = v1418;
																var v1524 = v1419;
																var v1525 = v1420;
																var v1526 = v1421;
																if v1422 {
																	let v1527 = colliders_[v1013 + 3u];
																	let v1528 = bitcast<f32>(v1527.x);
																	let v1529 = bitcast<f32>(v1527.y);
																	let v1530 = bitcast<f32>(v1527.z);
																	let v1531 = bitcast<f32>(v1527.w);
																	let v1532 = colliders_[v1013 + 4u];
																	let v1533 = bitcast<f32>(v1532.x);
																	let v1534 = bitcast<f32>(v1532.y);
																	let v1535 = bitcast<f32>(v1532.z);
																	let v1536 = bitcast<f32>(v1532.w);
																	let v1537 = colliders_[v1013 + 5u];
																	let v1538 = bitcast<f32>(v1537.x);
																	let v1539 = colliders_[v1013 + 7u];
																	let v1540 = bitcast<f32>(v1539.z);
																	let v1541 = bitcast<f32>(v1539.w);
																	let v1542 = colliders_[v1013 + 8u];
																	let v1543 = bitcast<f32>(v1542.x);
																	let v1544 = colliders_[v1013 + 6u];
																	let v1545 = ((v1416 * bitcast<f32>(v1544.w)) + ((v1415 * bitcast<f32>(v1544.x)) + (v1414 * bitcast<f32>(v1537.y))));
																	let v1546 = ((v1416 * bitcast<f32>(v1539.x)) + ((v1415 * bitcast<f32>(v1544.y)) + (v1414 * bitcast<f32>(v1537.z))));
																	let v1547 = ((v1416 * bitcast<f32>(v1539.y)) + ((v1415 * bitcast<f32>(v1544.z)) + (v1414 * bitcast<f32>(v1537.w))));
																	let v1548 = colliders_[v1013];
																	let v1549 = pool_[v1548.x * 4u];
																	let v1550 = pool_[v1548.x * 4u + 1u];
																	let v1551 = pool_[v1548.x * 4u + 2u];
																	let v1552 = pool_[v1548.x * 4u + 3u];
																	let v1553 = pool_[v1548.x * 4u + 4u];
																	let v1554 = pool_[v1548.x * 4u + 5u];
																	let v1555 = pool_[v1548.x * 4u + 6u];
																	let v1556 = pool_[v1548.x * 4u + 7u];
																	let v1557 = (v1540 * max(max((bitcast<f32>(v1549) - v1545), ((v1545 - bitcast<f32>(v1553)) + 0f)), 0f));
																	let v1558 = (v1541 * max(max((bitcast<f32>(v1550) - v1546), ((v1546 - bitcast<f32>(v1554)) + 0f)), 0f));
																	let v1559 = (v1543 * max(max((bitcast<f32>(v1551) - v1547), ((v1547 - bitcast<f32>(v1555)) + 0f)), 0f));
																	var v1560 = false;
																	var v1561 = (v1417 * v1417);
																	var v1562 = 0f;
																	var v1563 = 0f;
																	var v1564 = 0f;
																	var v1565 = false;
																	var v1566 = (((v1557 * v1557) + (v1558 * v1558)) + (v1559 * v1559));
																	var v1567 = (v1556 | (v1552 << 3u));
																	var v1568 = 3e+38f;
																	var v1569 = 0u;
																	var v1570 = bool();
																	var v1571 = f32();
																	var v1572 = f32();
																	var v1573 = f32();
																	var v1574 = f32();
																	var v1575 = bool();
																	var v1576 = f32();
																	loop {
																		let v1577 = v1560;
																		let v1578 = v1561;
																		let v1579 = v1562;
																		let v1580 = v1563;
																		let v1581 = v1564;
																		let v1582 = v1565;
																		let v1583 = v1566;
																		let v1584 = v1567;
																		let v1585 = v1568;
																		let v1586 = v1569;
																		let v1587 = (v1583 < v1578);
																		let v1588 = (v1584 & 7u);
																		var v1589 = v1583;
																		var v1590 = v1584;
																		var v1591 = v1585;
																		var v1592 = v1586;
																		var v1593 = v1587;
																		var v1594 = v1588;
																		if (v1587 & (v1588 == 0u)) {
																			var v1595 = v1586;
																			var v1596 = v1585;
																			var v1597 = v1584;
																			var v1598 = f32();
																			var v1599 = u32();
																			var v1600 = bool();
																			var v1601 = u32();
																			var v1602 = u32();
																			var v1603 = f32();
																			loop {
																				let v1604 = v1595;
																				let v1605 = v1596;
																				let v1606 = v1597;
																				let v1607 = v1548.x + (v1606 >> 3u) * 2u;
																				let v1608 = pool_[v1607 * 4u];
																				let v1609 = pool_[v1607 * 4u + 1u];
																				let v1610 = pool_[v1607 * 4u + 2u];
																				let v1611 = pool_[v1607 * 4u + 3u];
																				let v1612 = pool_[v1607 * 4u + 4u];
																				let v1613 = pool_[v1607 * 4u + 5u];
																				let v1614 = pool_[v1607 * 4u + 6u];
																				let v1615 = pool_[v1607 * 4u + 7u];
																				let v1616 = (v1615 | (v1611 << 3u));
																				let v1617 = (v1540 * max(max((bitcast<f32>(v1608) - v1545), ((v1545 - bitcast<f32>(v1612)) + 0f)), 0f));
																				let v1618 = (v1541 * max(max((bitcast<f32>(v1609) - v1546), ((v1546 - bitcast<f32>(v1613)) + 0f)), 0f));
																				let v1619 = (v1543 * max(max((bitcast<f32>(v1610) - v1547), ((v1547 - bitcast<f32>(v1614)) + 0f)), 0f));
																				let v1620 = (((v1617 * v1617) + (v1618 * v1618)) + (v1619 * v1619));
																				let v1621 = pool_[v1607 * 4u + 8u];
																				let v1622 = pool_[v1607 * 4u + 9u];
																				let v1623 = pool_[v1607 * 4u + 10u];
																				let v1624 = pool_[v1607 * 4u + 11u];
																				let v1625 = pool_[v1607 * 4u + 12u];
																				let v1626 = pool_[v1607 * 4u + 13u];
																				let v1627 = pool_[v1607 * 4u + 14u];
																				let v1628 = pool_[v1607 * 4u + 15u];
																				let v1629 = (v1628 | (v1624 << 3u));
																				let v1630 = (v1540 * max(max((bitcast<f32>(v1621) - v1545), ((v1545 - bitcast<f32>(v1625)) + 0f)), 0f));
																				let v1631 = (v1541 * max(max((bitcast<f32>(v1622) - v1546), ((v1546 - bitcast<f32>(v1626)) + 0f)), 0f));
																				let v1632 = (v1543 * max(max((bitcast<f32>(v1623) - v1547), ((v1547 - bitcast<f32>(v1627)) + 0f)), 0f));
																				let v1633 = (((v1630 * v1630) + (v1631 * v1631)) + (v1632 * v1632));
																				let v1634 = (v1620 <= v1633);
																				let v1635 = select(v1620, v1633, v1634);
																				let v1636 = select(v1629, v1616, v1634);
																				let v1637 = select(v1633, v1620, v1634);
																				var v1638 = f32();
																				var v1639 = true;
																				if (!(v1635 < v1578)) {
																					v1638 = min(v1635, v1605);
																					v1639 = false;
																				}
																				var v1640 = v1638;
																				var v1641 = v1604;
																				if v1639 {
																					stack[v1604 * 2u] = select(v1616, v1629, v1634);
																					stack[v1604 * 2u + 1u] = bitcast<u32>(v1635);
																					v1640 = v1605;
																					v1641 = (v1604 + 1u);
																				}
																				let v1642 = (v1637 < v1578);
																				let v1643 = (v1636 & 7u);
																				if (!(v1642 & (v1643 == 0u))) {
																					v1598 = v1640;
																					v1599 = v1641;
																					v1600 = v1642;
																					v1601 = v1643;
																					v1602 = v1636;
																					v1603 = v1637;
																					break;
																				}
																				else {
																					v1595 = v1641;
																					v1596 = v1640;
																					v1597 = v1636;
																					continue;
																				}
																			}
																			v1589 = v1603;
																			v1590 = v1602;
																			v1591 = v1598;
																			v1592 = v1599;
																			v1593 = v1600;
																			v1594 = v1601;
																		}
																		var v1644 = f32();
																		var v1645 = true;
																		if (!v1593) {
																			v1644 = min(v1589, v1591);
																			v1645 = false;
																		}
																		var v1646 = v1577;
																		var v1647 = v1578;
																		var v1648 = v1579;
																		var v1649 = v1580;
																		var v1650 = v1581;
																		var v1651 = v1582;
																		var v1652 = v1644;
																		if v1645 {
																			var v1653 = v1582;
																			var v1654 = v1581;
																			var v1655 = v1580;
																			var v1656 = v1579;
																			var v1657 = v1578;
																			var v1658 = v1577;
																			if (v1594 != 0u) {
																				let v1659 = (v1590 >> 3u);
																				let v1660 = colliders_[v1013];
																				var v1661 = 0u;
																				var v1662 = v1582;
																				var v1663 = v1581;
																				var v1664 = v1580;
																				var v1665 = v1579;
																				var v1666 = v1578;
																				var v1667 = f32();
																				var v1668 = f32();
																				var v1669 = f32();
																				var v1670 = f32();
																				var v1671 = bool();
																				loop {
																					let v1672 = v1661;
																					let v1673 = v1662;
																					let v1674 = v1663;
																					let v1675 = v1664;
																					let v1676 = v1665;
																					let v1677 = v1666;
																					let v1678 = v1660.z + u32(i32(((v1672 + v1659) * 48u)) >> 4u);
																					let v1679 = pool_[v1678 * 4u];
																					let v1680 = pool_[v1678 * 4u + 1u];
																					let v1681 = pool_[v1678 * 4u + 2u];
																					let v1682 = (bitcast<f32>(v1679) - v1545);
																					let v1683 = (bitcast<f32>(v1680) - v1546);
																					let v1684 = (bitcast<f32>(v1681) - v1547);
																					let v1685 = pool_[v1678 * 4u + 4u];
																					let v1686 = pool_[v1678 * 4u + 5u];
																					let v1687 = pool_[v1678 * 4u + 6u];
																					let v1688 = (bitcast<f32>(v1685) - v1545);
																					let v1689 = (bitcast<f32>(v1686) - v1546);
																					let v1690 = (bitcast<f32>(v1687) - v1547);
																					let v1691 = pool_[v1678 * 4u + 8u];
																					let v1692 = pool_[v1678 * 4u + 9u];
																					let v1693 = pool_[v1678 * 4u + 10u];
																					let v1694 = (bitcast<f32>(v1691) - v1545);
																					let v1695 = (bitcast<f32>(v1692) - v1546);
																					let v1696 = (bitcast<f32>(v1693) - v1547);
																					let v1697 = (v1540 * max(max(min(min(v1682, v1688), v1694), (0f - max(max(v1682, v1688), v1694))), 0f));
																					let v1698 = (v1541 * max(max(min(min(v1683, v1689), v1695), (0f - max(max(v1683, v1689), v1695))), 0f));
																					let v1699 = (v1543 * max(max(min(min(v1684, v1690), v1696), (0f - max(max(v1684, v1690), v1696))), 0f));
																					var v1700 = v1677;
																					var v1701 = v1676;
																					var v1702 = v1675;
																					var v1703 = v1674;
																					var v1704 = v1673;
																					if (!((((v1697 * v1697) + (v1698 * v1698)) + (v1699 * v1699)) >= v1677)) {
																						let v1705 = (((v1528 * v1682) + (v1531 * v1683)) + (v1535 * v1684));
																						let v1706 = (((v1529 * v1682) + (v1533 * v1683)) + (v1536 * v1684));
																						let v1707 = (((v1530 * v1682) + (v1534 * v1683)) + (v1538 * v1684));
																						let v1708 = (((v1528 * v1688) + (v1531 * v1689)) + (v1535 * v1690));
																						let v1709 = (((v1529 * v1688) + (v1533 * v1689)) + (v1536 * v1690));
																						let v1710 = (((v1530 * v1688) + (v1534 * v1689)) + (v1538 * v1690));
																						let v1711 = (((v1528 * v1694) + (v1531 * v1695)) + (v1535 * v1696));
																						let v1712 = (((v1529 * v1694) + (v1533 * v1695)) + (v1536 * v1696));
																						let v1713 = (((v1530 * v1694) + (v1534 * v1695)) + (v1538 * v1696));
																						let v1714 = (v1708 - v1705);
																						let v1715 = (v1709 - v1706);
																						let v1716 = (v1710 - v1707);
																						let v1717 = (v1711 - v1708);
																						let v1718 = (v1712 - v1709);
																						let v1719 = (v1713 - v1710);
																						let v1720 = (v1705 - v1711);
																						let v1721 = (v1706 - v1712);
																						let v1722 = (v1707 - v1713);
																						let v1723 = ((v1715 * v1719) - (v1716 * v1718));
																						let v1724 = ((v1716 * v1717) - (v1714 * v1719));
																						let v1725 = ((v1714 * v1718) - (v1715 * v1717));
																						let v1726 = inverseSqrt((((v1725 * v1725) + ((v1723 * v1723) + (v1724 * v1724))) + 1e-30f));
																						let v1727 = (v1723 * v1726);
																						let v1728 = (v1724 * v1726);
																						let v1729 = (v1725 * v1726);
																						let v1730 = ((v1707 * v1729) + ((v1705 * v1727) + (v1706 * v1728)));
																						let v1731 = (-v1730);
																						var v1732 = v1673;
																						var v1733 = v1674;
																						var v1734 = v1675;
																						var v1735 = v1676;
																						var v1736 = v1677;
																						if (!((v1730 * v1730) >= v1677)) {
																							let v1737 = ((((((v1705 * v1715) - (v1706 * v1714)) * v1729) + ((((v1706 * v1716) - (v1707 * v1715)) * v1727) + (((v1707 * v1714) - (v1705 * v1716)) * v1728))) > 0f) & (((((v1708 * v1718) - (v1709 * v1717)) * v1729) + ((((v1709 * v1719) - (v1710 * v1718)) * v1727) + (((v1710 * v1717) - (v1708 * v1719)) * v1728))) > 0f));
																							let v1738 = ((((((v1711 * v1721) - (v1712 * v1720)) * v1729) + ((((v1712 * v1722) - (v1713 * v1721)) * v1727) + (((v1713 * v1720) - (v1711 * v1722)) * v1728))) > 0f) & v1737);
																							var v1739 = f32();
																							var v1740 = f32();
																							var v1741 = f32();
																							var v1742 = false;
																							var v1743 = true;
																							if (!v1738) {
																								let v1744 = min(max(((-((v1707 * v1716) + ((v1705 * v1714) + (v1706 * v1715)))) / ((v1716 * v1716) + ((v1714 * v1714) + (v1715 * v1715)))), 0f), 1f);
																								let v1745 = (v1705 + (v1714 * v1744));
																								let v1746 = (v1706 + (v1715 * v1744));
																								let v1747 = (v1707 + (v1716 * v1744));
																								let v1748 = min(max(((-((v1710 * v1719) + ((v1708 * v1717) + (v1709 * v1718)))) / ((v1719 * v1719) + ((v1717 * v1717) + (v1718 * v1718)))), 0f), 1f);
																								let v1749 = (v1708 + (v1717 * v1748));
																								let v1750 = (v1709 + (v1718 * v1748));
																								let v1751 = (v1710 + (v1719 * v1748));
																								let v1752 = (((v1747 * v1747) + ((v1745 * v1745) + (v1746 * v1746))) < ((v1751 * v1751) + ((v1749 * v1749) + (v1750 * v1750))));
																								let v1753 = select(v1749, v1745, v1752);
																								let v1754 = select(v1750, v1746, v1752);
																								let v1755 = select(v1751, v1747, v1752);
																								let v1756 = min(max(((-((v1713 * v1722) + ((v1711 * v1720) + (v1712 * v1721)))) / ((v1722 * v1722) + ((v1720 * v1720) + (v1721 * v1721)))), 0f), 1f);
																								let v1757 = (v1711 + (v1720 * v1756));
																								let v1758 = (v1712 + (v1721 * v1756));
																								let v1759 = (v1713 + (v1722 * v1756));
																								let v1760 = (((v1755 * v1755) + ((v1753 * v1753) + (v1754 * v1754))) < ((v1759 * v1759) + ((v1757 * v1757) + (v1758 * v1758))));
																								let v1761 = select(v1757, v1753, v1760);
																								let v1762 = select(v1758, v1754, v1760);
																								let v1763 = select(v1759, v1755, v1760);
																								v1739 = (-v1763);
																								v1740 = (-v1762);
																								v1741 = (-v1761);
																								v1742 = (((v1763 * v1763) + ((v1761 * v1761) + (v1762 * v1762))) < v1677);
																								v1743 = false;
																							}
																							var v1764 = v1739;
																							var v1765 = v1740;
																							var v1766 = v1741;
																							var v1767 = v1742;
																							if v1743 {
																								v1764 = (v1729 * v1731);
																								v1765 = (v1728 * v1731);
																								v1766 = (v1727 * v1731);
																								v1767 = true;
																							}
																							var v1768 = v1673;
																							var v1769 = v1674;
																							var v1770 = v1675;
																							var v1771 = v1676;
																							var v1772 = v1677;
																							if v1767 {
																								let v1773 = (((v1766 * v1766) + (v1765 * v1765)) + (v1764 * v1764));
																								let v1774 = (v1773 > 1e-24f);
																								v1768 = true;
																								v1769 = select(v1729, v1764, v1774);
																								v1770 = select(v1728, v1765, v1774);
																								v1771 = select(v1727, v1766, v1774);
																								v1772 = v1773;
																							}
																							v1732 = v1768;
																							v1733 = v1769;
																							v1734 = v1770;
																							v1735 = v1771;
																							v1736 = v1772;
																						}
																						v1700 = v1736;
																						v1701 = v1735;
																						v1702 = v1734;
																						v1703 = v1733;
																						v1704 = v1732;
																					}
																					let v1775 = (v1672 + 1u);
																					if (v1775 == v1594) {
																						v1667 = v1700;
																						v1668 = v1701;
																						v1669 = v1702;
																						v1670 = v1703;
																						v1671 = v1704;
																						break;
																					}
																					else {
																						v1661 = v1775;
																						v1662 = v1704;
																						v1663 = v1703;
																						v1664 = v1702;
																						v1665 = v1701;
																						v1666 = v1700;
																						continue;
																					}
																				}
																				v1653 = v1671;
																				v1654 = v1670;
																				v1655 = v1669;
																				v1656 = v1668;
																				v1657 = v1667;
																				v1658 = true;
																			}
																			v1646 = v1658;
																			v1647 = v1657;
																			v1648 = v1656;
																			v1649 = v1655;
																			v1650 = v1654;
																			v1651 = v1653;
																			v1652 = v1591;
																		}
																		var v1776 = u32();
																		var v1777 = u32();
																		var v1778 = f32();
																		var v1779 = true;
																		if (v1592 != 0u) {
																			let v1780 = (v1592 + 4294967295u);
																			let v1781 = stack[v1780 * 2u];
																			let v1782 = stack[v1780 * 2u + 1u];
																			v1776 = v1780;
																			v1777 = v1781;
																			v1778 = bitcast<f32>(v1782);
																			v1779 = false;
																		}
																		if v1779 {
																			v1570 = v1646;
																			v1571 = v1647;
																			v1572 = v1648;
																			v1573 = v1649;
																			v1574 = v1650;
																			v1575 = v1651;
																			v1576 = v1652;
																			break;
																		}
																		else {
																			v1560 = v1646;
																			v1561 = v1647;
																			v1562 = v1648;
																			v1563 = v1649;
																			v1564 = v1650;
																			v1565 = v1651;
																			v1566 = v1778;
																			v1567 = v1777;
																			v1568 = v1652;
																			v1569 = v1776;
																			continue;
																		}
																	}
																	let v1783 = inverseSqrt(((((v1572 * v1572) + (v1573 * v1573)) + (v1574 * v1574)) + 1e-30f));
																	v1523 = (v1574 * v1783);
																	v1524 = (v1573 * v1783);
																	v1525 = (v1572 * v1783);
																	v1526 = select(select(max(sqrt(v1576), v1417), v1417, v1570), sqrt(v1571), v1575);
																}
																var v1784 = v1412;
																var v1785 = v1411;
																var v1786 = false;
																var v1787 = v1409;
																var v1788 = 1f;
																var v1789 = 0f;
																var v1790 = 0f;
																var v1791 = 0f;
																if (!((v1410 == 0u) & (v1526 <= 0f))) {
																	var v1792 = v1523;
																	var v1793 = v1524;
																	var v1794 = v1525;
																	var v1795 = v1409;
																	var v1796 = v1409;
																	var v1797 = false;
																	var v1798 = v1411;
																	var v1799 = v1412;
																	if (!(v1526 < min(v814, v1411))) {
																		let v1800 = (v1526 - v811);
																		var v1801 = 0f;
																		var v1802 = 0f;
																		var v1803 = 0f;
																		var v1804 = 1f;
																		var v1805 = v1409;
																		var v1806 = false;
																		var v1807 = v1412;
																		if (!(v1413 <= max(v1800, 0f))) {
																			v1801 = v1405;
																			v1802 = v1406;
																			v1803 = v1407;
																			v1804 = v1408;
																			v1805 = v1412;
																			v1806 = true;
																			v1807 = min((v1412 + (max(v1800, (v1526 * 0.5f)) / v1388)), 1f);
																		}
																		v1792 = v1801;
																		v1793 = v1802;
																		v1794 = v1803;
																		v1795 = v1804;
																		v1796 = v1805;
																		v1797 = v1806;
																		v1798 = v1526;
																		v1799 = v1807;
																	}
																	v1784 = v1799;
																	v1785 = v1798;
																	v1786 = v1797;
																	v1787 = v1796;
																	v1788 = v1795;
																	v1789 = v1794;
																	v1790 = v1793;
																	v1791 = v1792;
																}
																let v1808 = (v1410 + 1u);
																if (!(v1786 & (v1808 != 48u))) {
																	v1399 = v1786;
																	v1400 = v1787;
																	v1401 = v1788;
																	v1402 = v1789;
																	v1403 = v1790;
																	v1404 = v1791;
																	break;
																}
																else {
																	v1391 = v1791;
																	v1392 = v1790;
																	v1393 = v1789;
																	v1394 = v1788;
																	v1395 = v1787;
																	v1396 = v1808;
																	v1397 = v1785;
																	v1398 = v1784;
																	continue;
																}
															}
															var v1809 = v1401;
															var v1810 = v1402;
															var v1811 = v1403;
															var v1812 = v1404;
															if v1399 {
																v1809 = v1400;
																v1810 = 0f;
																v1811 = 0f;
																v1812 = 0f;
															}
															var v1813 = v963;
															var v1814 = v964;
															var v1815 = v965;
															var v1816 = v966;
															var v1817 = v967;
															var v1818 = v968;
															var v1819 = v969;
															var v1820 = v970;
															if (!(v1809 >= v966)) {
																let v1821 = (v1364 + (v1385 * v1809));
																let v1822 = (v1365 + (v1386 * v1809));
																let v1823 = (v1366 + (v1387 * v1809));
																v1813 = (((v1378 * v1810) + (v1381 * v1811)) + (v1384 * v1812));
																v1814 = (((v1376 * v1810) + (v1380 * v1811)) + (v1383 * v1812));
																v1815 = (((v1375 * v1810) + (v1379 * v1811)) + (v1382 * v1812));
																v1816 = v1809;
																v1817 = v971;
																v1818 = (v1371 + ((v1384 * v1823) + ((v1378 * v1821) + (v1381 * v1822))));
																v1819 = (v1370 + ((v1383 * v1823) + ((v1376 * v1821) + (v1380 * v1822))));
																v1820 = (v1368 + ((v1382 * v1823) + ((v1375 * v1821) + (v1379 * v1822))));
															}
															v1349 = v1813;
															v1350 = v1814;
															v1351 = v1815;
															v1352 = v1816;
															v1353 = v1817;
															v1354 = v1818;
															v1355 = v1819;
															v1356 = v1820;
														}
														v1324 = v1349;
														v1325 = v1350;
														v1326 = v1351;
														v1327 = v1352;
														v1328 = v1353;
														v1329 = v1354;
														v1330 = v1355;
														v1331 = v1356;
													}
													v1005 = v1331;
													v1006 = v1330;
													v1007 = v1329;
													v1008 = v1328;
													v1009 = v1327;
													v1010 = v1326;
													v1011 = v1325;
													v1012 = v1324;
												}
												let v1824 = (v962 + 1u);
												if (v1824 == v905) {
													v954 = v1005;
													v955 = v1006;
													v956 = v1007;
													v957 = v1008;
													v958 = v1009;
													v959 = v1010;
													v960 = v1011;
													v961 = v1012;
													break;
												}
												else {
													v945 = v1824;
													v946 = v1012;
													v947 = v1011;
													v948 = v1010;
													v949 = v1009;
													v950 = v1008;
													v951 = v1007;
													v952 = v1006;
													v953 = v1005;
													continue;
												}
											}
											v936 = v961;
											v937 = v960;
											v938 = v959;
											v939 = v958;
											v940 = v957;
											v941 = v956;
											v942 = v955;
											v943 = v954;
										}
										var v1825 = u32();
										var v1826 = u32();
										var v1827 = f32();
										var v1828 = true;
										if (v903 != 0u) {
											let v1829 = (v903 + 4294967295u);
											let v1830 = stack[v1829 * 2u + 64u];
											let v1831 = stack[v1829 * 2u + 65u];
											v1825 = v1829;
											v1826 = v1830;
											v1827 = bitcast<f32>(v1831);
											v1828 = false;
										}
										if v1828 {
											v882 = v936;
											v883 = v937;
											v884 = v938;
											v885 = v940;
											v886 = v941;
											v887 = v942;
											v888 = v943;
											break;
										}
										else {
											v871 = v943;
											v872 = v942;
											v873 = v941;
											v874 = v940;
											v875 = v939;
											v876 = v938;
											v877 = v937;
											v878 = v936;
											v879 = v1827;
											v880 = v1826;
											v881 = v1825;
											continue;
										}
									}
									v855 = v882;
									v856 = v883;
									v857 = v884;
									v858 = v885;
									v859 = v886;
									v860 = v887;
									v861 = v888;
								}
								v845 = v861;
								v846 = v860;
								v847 = v859;
								v848 = v858;
								v849 = v857;
								v850 = v856;
								v851 = v855;
							}
							var v1832 = 2u;
							var v1833 = false;
							var v1834 = v832;
							var v1835 = v833;
							var v1836 = v834;
							var v1837 = v835;
							var v1838 = v836;
							var v1839 = v837;
							var v1840 = v838;
							if (v848 != 4294967295u) {
								let v1841 = v25 + v848 * 25u;
								let v1842 = colliders_[v1841 + 20u];
								let v1843 = colliders_[v1841 + 21u];
								let v1844 = bitcast<f32>(v1843.y);
								let v1845 = bitcast<f32>(v1843.z);
								let v1846 = bitcast<f32>(v1843.w);
								let v1847 = colliders_[v1841 + 19u];
								let v1848 = (v845 - bitcast<f32>(v1847.w));
								let v1849 = (v846 - bitcast<f32>(v1842.x));
								let v1850 = (v847 - bitcast<f32>(v1842.y));
								let v1851 = (v834 - (bitcast<f32>(v1842.z) + ((v1845 * v1850) - (v1846 * v1849))));
								let v1852 = (v833 - (bitcast<f32>(v1842.w) + ((v1846 * v1848) - (v1844 * v1850))));
								let v1853 = (v832 - (bitcast<f32>(v1843.x) + ((v1844 * v1849) - (v1845 * v1848))));
								let v1854 = ((v851 * v1853) + ((v849 * v1851) + (v850 * v1852)));
								var v1855 = v832;
								var v1856 = v833;
								var v1857 = v834;
								if (!(v1854 >= 0f)) {
									let v1858 = colliders_[v1841 + 22u];
									let v1859 = ((max(bitcast<f32>(v1858.y), 0f) + 1f) * (-v1854));
									let v1860 = (v1851 - (v849 * v1854));
									let v1861 = (v1852 - (v850 * v1854));
									let v1862 = (v1853 - (v851 * v1854));
									let v1863 = (max(bitcast<f32>(v1858.x), 0f) * v1859);
									let v1864 = ((v1862 * v1862) + ((v1860 * v1860) + (v1861 * v1861)));
									var v1865 = v1860;
									var v1866 = v1861;
									var v1867 = v1862;
									if (v1864 > (v1863 * v1863)) {
										let v1868 = (v1863 * inverseSqrt(v1864));
										v1865 = (v1860 * v1868);
										v1866 = (v1861 * v1868);
										v1867 = (v1862 * v1868);
									}
									let v1869 = ((v849 * v1859) - v1865);
									let v1870 = ((v850 * v1859) - v1866);
									let v1871 = ((v851 * v1859) - v1867);
									let v1872 = (v834 + v1869);
									let v1873 = (v833 + v1870);
									let v1874 = (v832 + v1871);
									let v1875 = (v801 * v1869);
									let v1876 = (v801 * v1870);
									let v1877 = (v801 * v1871);
									let v1878 = colliders_[v1841 + 22u];
									let v1879 = bitcast<f32>(v1878.z);
									if (!(v1879 == 0f)) {
										if (!((((v1875 * v1875) + (v1876 * v1876)) + (v1877 * v1877)) == 0f)) {
											let v1880 = (1f / v1879);
											let v1881 = (v1880 * ((v1850 * v1876) - (v1849 * v1877)));
											let v1882 = (v1880 * ((v1848 * v1877) - (v1850 * v1875)));
											let v1883 = (v1880 * ((v1849 * v1875) - (v1848 * v1876)));
											let v1884 = v29 * 2u + v848 * 31u;
											let v1885 = wide_from_float(min(max((v1875 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v1886 = u32(atomicAdd(&impulse_sums_[v1884 * 2u], u32(v1885.x)));
											let v1887 = (u32((v1886 > (v1885.x ^ 4294967295u))) + vec2u(v1885.y >> 0u, 0u).x);
											if (v1887 != 0u) {
												atomicAdd(&impulse_sums_[v1884 * 2u + 1u], u32(v1887));
											}
											let v1888 = wide_from_float(min(max((v1876 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v1889 = u32(atomicAdd(&impulse_sums_[v1884 * 2u + 2u], u32(v1888.x)));
											let v1890 = (u32((v1889 > (v1888.x ^ 4294967295u))) + vec2u(v1888.y >> 0u, 0u).x);
											if (v1890 != 0u) {
												atomicAdd(&impulse_sums_[v1884 * 2u + 3u], u32(v1890));
											}
											let v1891 = wide_from_float(min(max((v1877 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v1892 = u32(atomicAdd(&impulse_sums_[v1884 * 2u + 4u], u32(v1891.x)));
											let v1893 = (u32((v1892 > (v1891.x ^ 4294967295u))) + vec2u(v1891.y >> 0u, 0u).x);
											if (v1893 != 0u) {
												atomicAdd(&impulse_sums_[v1884 * 2u + 5u], u32(v1893));
											}
											let v1894 = wide_from_float(min(max((v1881 * 16777216f), (-1e+15f)), 1e+15f));
											let v1895 = u32(atomicAdd(&impulse_sums_[v1884 * 2u + 6u], u32(v1894.x)));
											let v1896 = (u32((v1895 > (v1894.x ^ 4294967295u))) + vec2u(v1894.y >> 0u, 0u).x);
											if (v1896 != 0u) {
												atomicAdd(&impulse_sums_[v1884 * 2u + 7u], u32(v1896));
											}
											let v1897 = wide_from_float(min(max((v1882 * 16777216f), (-1e+15f)), 1e+15f));
											let v1898 = u32(atomicAdd(&impulse_sums_[v1884 * 2u + 8u], u32(v1897.x)));
											let v1899 = (u32((v1898 > (v1897.x ^ 4294967295u))) + vec2u(v1897.y >> 0u, 0u).x);
											if (v1899 != 0u) {
												atomicAdd(&impulse_sums_[v1884 * 2u + 9u], u32(v1899));
											}
											let v1900 = wide_from_float(min(max((v1883 * 16777216f), (-1e+15f)), 1e+15f));
											let v1901 = u32(atomicAdd(&impulse_sums_[v1884 * 2u + 10u], u32(v1900.x)));
											let v1902 = (u32((v1901 > (v1900.x ^ 4294967295u))) + vec2u(v1900.y >> 0u, 0u).x);
											if (v1902 != 0u) {
												atomicAdd(&impulse_sums_[v1884 * 2u + 11u], u32(v1902));
											}
										}
									}
									v1855 = v1874;
									v1856 = v1873;
									v1857 = v1872;
								}
								let v1903 = colliders_[v1841 + 20u];
								let v1904 = bitcast<f32>(v1903.z);
								let v1905 = bitcast<f32>(v1903.w);
								let v1906 = colliders_[v1841 + 21u];
								let v1907 = bitcast<f32>(v1906.x);
								let v1908 = bitcast<f32>(v1906.y);
								let v1909 = bitcast<f32>(v1906.z);
								let v1910 = bitcast<f32>(v1906.w);
								let v1911 = colliders_[v1841 + 22u];
								var v1912 = 1u;
								var v1913 = false;
								var v1914 = v838;
								if (!((v1911.w == 4294967295u) & (((((v1904 * v1904) + (v1905 * v1905)) + (v1907 * v1907)) + (((v1908 * v1908) + (v1909 * v1909)) + (v1910 * v1910))) == 0f))) {
									let v1915 = colliders_[v1841 + 24u];
									let v1916 = bitcast<f32>(v1915.y);
									let v1917 = bitcast<f32>(v1915.z);
									let v1918 = bitcast<f32>(v1915.w);
									let v1919 = (((v1916 * v1916) + (v1917 * v1917)) + (v1918 * v1918));
									var v1920 = 1u;
									var v1921 = false;
									var v1922 = v838;
									if (!((v1919 > 0f) & (sqrt(v1919) == 3e+38f))) {
										v1920 = 0u;
										v1921 = true;
										v1922 = v848;
									}
									v1912 = v1920;
									v1913 = v1921;
									v1914 = v1922;
								}
								v1832 = v1912;
								v1833 = v1913;
								v1834 = v1855;
								v1835 = v1856;
								v1836 = v1857;
								v1837 = v847;
								v1838 = v846;
								v1839 = v845;
								v1840 = v1914;
							}
							var v1923 = u32();
							var v1924 = v1832;
							var v1925 = true;
							if v1833 {
								let v1926 = (v831 + 1u);
								v1923 = v1926;
								v1924 = 2u;
								v1925 = (v1926 == 4u);
							}
							if v1925 {
								v823 = v1924;
								v824 = v1834;
								v825 = v1835;
								v826 = v1836;
								v827 = v1837;
								v828 = v1838;
								v829 = v1839;
								v830 = v1840;
								break;
							}
							else {
								v815 = v1923;
								v816 = v1834;
								v817 = v1835;
								v818 = v1836;
								v819 = v1837;
								v820 = v1838;
								v821 = v1839;
								v822 = v1840;
								continue;
							}
						}
						var v1927 = v824;
						var v1928 = v825;
						var v1929 = v826;
						var v1930 = v827;
						var v1931 = v828;
						var v1932 = v829;
						if (!select((v830 == 4294967295u), true, (v823 != 2u))) {
							var v1933 = v824;
							var v1934 = v825;
							var v1935 = v826;
							var v1936 = v827;
							var v1937 = v828;
							var v1938 = v829;
							if v38 {
								var v1939 = v55;
								var v1940 = v54;
								var v1941 = v53;
								var v1942 = v62;
								var v1943 = v63;
								var v1944 = v64;
								var v1945 = v71;
								var v1946 = v72;
								var v1947 = v73;
								if v105 {
									v1939 = v140;
									v1940 = v139;
									v1941 = v138;
									v1942 = v141;
									v1943 = v142;
									v1944 = v143;
									v1945 = v144;
									v1946 = v145;
									v1947 = v146;
								}
								let v1948 = (v829 - v108);
								let v1949 = (v828 - v109);
								let v1950 = (v827 - v110);
								let v1951 = ((v1950 * v1939) + ((v1949 * v1940) + (v1948 * v1941)));
								let v1952 = (((v1948 * v1942) + (v1949 * v1943)) + (v1950 * v1944));
								let v1953 = (((v1948 * v1945) + (v1949 * v1946)) + (v1950 * v1947));
								let v1954 = max((v89 - v811), 0f);
								let v1955 = max((v90 - v811), 0f);
								let v1956 = max((v91 - v811), 0f);
								let v1957 = min(max(v1951, (-v1954)), v1954);
								let v1958 = min(max(v1952, (-v1955)), v1955);
								let v1959 = min(max(v1953, (-v1956)), v1956);
								let v1960 = (v1957 == v1951);
								let v1961 = (v1958 == v1952);
								let v1962 = (v1959 == v1953);
								var v1963 = v824;
								var v1964 = v825;
								var v1965 = v826;
								var v1966 = v827;
								var v1967 = v828;
								var v1968 = v829;
								if (!((v1960 & v1961) & v1962)) {
									let v1969 = (((v1941 * v1957) + (v1942 * v1958)) + (v1945 * v1959));
									let v1970 = (((v1940 * v1957) + (v1943 * v1958)) + (v1946 * v1959));
									let v1971 = (((v1939 * v1957) + (v1944 * v1958)) + (v1947 * v1959));
									let v1972 = (v83 + ((v42 * v1971) - (v43 * v1970)));
									let v1973 = (v84 + ((v43 * v1969) - (v41 * v1971)));
									let v1974 = (v85 + ((v41 * v1970) - (v42 * v1969)));
									let v1975 = (v826 - v1972);
									let v1976 = (v825 - v1973);
									let v1977 = (v824 - v1974);
									let v1978 = (select((-0f), 1f, v1960) * ((v1939 * v1977) + ((v1941 * v1975) + (v1940 * v1976))));
									let v1979 = (select((-0f), 1f, v1961) * ((v1944 * v1977) + ((v1942 * v1975) + (v1943 * v1976))));
									let v1980 = (select((-0f), 1f, v1962) * ((v1947 * v1977) + ((v1945 * v1975) + (v1946 * v1976))));
									v1963 = (v1974 + ((v1947 * v1980) + ((v1939 * v1978) + (v1944 * v1979))));
									v1964 = (v1973 + ((v1946 * v1980) + ((v1940 * v1978) + (v1943 * v1979))));
									v1965 = (v1972 + ((v1945 * v1980) + ((v1941 * v1978) + (v1942 * v1979))));
									v1966 = (v110 + v1971);
									v1967 = (v109 + v1970);
									v1968 = (v108 + v1969);
								}
								v1933 = v1963;
								v1934 = v1964;
								v1935 = v1965;
								v1936 = v1966;
								v1937 = v1967;
								v1938 = v1968;
							}
							v1927 = v1933;
							v1928 = v1934;
							v1929 = v1935;
							v1930 = v1936;
							v1931 = v1937;
							v1932 = v1938;
						}
						v805 = v1927;
						v806 = v1928;
						v807 = v1929;
						v808 = v1930;
						v809 = v1931;
						v810 = v1932;
					}
					let v1981 = (v595 * 1.1f);
					var v1982 = v807;
					var v1983 = v806;
					var v1984 = v805;
					if v186 {
						let v1985 = contacts_[v160];
						var v1986 = v805;
						var v1987 = v806;
						var v1988 = v807;
						if (!(bitcast<f32>(v1985.w) > v1981)) {
							var v1989 = 0f;
							var v1990 = 0f;
							var v1991 = 0f;
							var v1992 = 0f;
							var v1993 = 0f;
							var v1994 = 0f;
							var v1995 = 0f;
							var v1996 = 0f;
							var v1997 = 0f;
							var v1998 = 0f;
							var v1999 = 0f;
							var v2000 = 0f;
							var v2001 = 0u;
							if v38 {
								var v2002 = v55;
								var v2003 = v54;
								var v2004 = v53;
								var v2005 = v62;
								var v2006 = v63;
								var v2007 = v64;
								var v2008 = v71;
								var v2009 = v72;
								var v2010 = v73;
								if v45 {
									v2002 = v129;
									v2003 = v128;
									v2004 = v127;
									v2005 = v130;
									v2006 = v131;
									v2007 = v132;
									v2008 = v133;
									v2009 = v134;
									v2010 = v135;
								}
								let v2011 = ((v265 * v2002) + ((v264 * v2003) + (v263 * v2004)));
								let v2012 = (((v263 * v2005) + (v264 * v2006)) + (v265 * v2007));
								let v2013 = (((v263 * v2008) + (v264 * v2009)) + (v265 * v2010));
								let v2014 = (v89 - v1981);
								let v2015 = (v90 - v1981);
								let v2016 = (v91 - v1981);
								let v2017 = (((select(0u, 2u, (v2013 > v2016)) | u32((v2013 < (-v2016)))) << 4u) | (((select(0u, 2u, (v2012 > v2015)) | u32((v2012 < (-v2015)))) << 2u) | (select(0u, 2u, (v2011 > v2014)) | u32((v2011 < (-v2014))))));
								v1989 = v2004;
								v1990 = v2003;
								v1991 = v2002;
								v1992 = v2005;
								v1993 = v2006;
								v1994 = v2007;
								v1995 = v2008;
								v1996 = v2009;
								v1997 = v2010;
								v1998 = v2011;
								v1999 = v2012;
								v2000 = v2013;
								v2001 = v2017;
							}
							let v2018 = (v2001 != 0u);
							var v2019 = 0u;
							var v2020 = 4294967295u;
							var v2021 = u32();
							loop {
								let v2022 = v2019;
								let v2023 = v2020;
								let v2024 = v160 + (v2022 * v159) * 2u;
								let v2025 = contacts_[v2024];
								let v2026 = bitcast<f32>(v2025.x);
								let v2027 = bitcast<f32>(v2025.y);
								let v2028 = bitcast<f32>(v2025.z);
								let v2029 = bitcast<f32>(v2025.w);
								let v2030 = contacts_[v2024 + 1u];
								var v2031 = v2023;
								if v2018 {
									var v2032 = v2001;
									var v2033 = v2023;
									var v2034 = u32();
									loop {
										let v2035 = v2032;
										let v2036 = v2033;
										let v2037 = countTrailingZeros(v2035);
										let v2038 = select(0f, 1f, (v2037 < 2u));
										let v2039 = select(0f, 1f, ((v2037 & 30u) == 2u));
										let v2040 = select(0f, 1f, (v2037 > 3u));
										let v2041 = ((v2037 & 1u) == 0u);
										let v2042 = select((-v2040), v2040, v2041);
										let v2043 = select((-v2039), v2039, v2041);
										let v2044 = select((-v2038), v2038, v2041);
										let v2045 = ((v2028 * ((v1997 * v2042) + ((v1991 * v2044) + (v1994 * v2043)))) + ((v2026 * ((v1995 * v2042) + ((v1989 * v2044) + (v1992 * v2043)))) + (v2027 * ((v1996 * v2042) + ((v1990 * v2044) + (v1993 * v2043))))));
										let v2046 = select(v2036, v2030.w, ((v2045 < (-0.05f)) & (max(v2029, (((v91 * v2040) + ((v89 * v2038) + (v90 * v2039))) + ((v2000 * v2042) + ((v1998 * v2044) + (v1999 * v2043))))) < v1981)));
										let v2047 = ((v2035 + 4294967295u) & v2035);
										if (v2047 == 0u) {
											v2034 = v2046;
											break;
										}
										else {
											v2032 = v2047;
											v2033 = v2046;
											continue;
										}
									}
									v2031 = v2034;
								}
								var v2048 = 0u;
								var v2049 = v2031;
								var v2050 = u32();
								loop {
									let v2051 = v2048;
									let v2052 = v2049;
									let v2053 = v160 + (v2051 * v159) * 2u;
									let v2054 = contacts_[v2053];
									let v2055 = (((((v2026 * bitcast<f32>(v2054.x)) + (v2027 * bitcast<f32>(v2054.y))) + (v2028 * bitcast<f32>(v2054.z))) < (-0.05f)) & (max(v2029, bitcast<f32>(v2054.w)) < v1981));
									let v2056 = select(v2052, v2030.w, v2055);
									let v2057 = (v2051 + 1u);
									if (v2057 == v157) {
										v2050 = v2056;
										break;
									}
									else {
										v2048 = v2057;
										v2049 = v2056;
										continue;
									}
								}
								let v2058 = (v2022 + 1u);
								if (v2058 == v157) {
									v2021 = v2050;
									break;
								}
								else {
									v2019 = v2058;
									v2020 = v2050;
									continue;
								}
							}
							var v2059 = v805;
							var v2060 = v806;
							var v2061 = v807;
							if (v2021 != 4294967295u) {
								let v2062 = v25 + v2021 * 25u;
								let v2063 = colliders_[v2062 + 20u];
								let v2064 = colliders_[v2062 + 21u];
								let v2065 = bitcast<f32>(v2064.y);
								let v2066 = bitcast<f32>(v2064.z);
								let v2067 = bitcast<f32>(v2064.w);
								let v2068 = colliders_[v2062 + 19u];
								let v2069 = bitcast<f32>(v2068.w);
								let v2070 = bitcast<f32>(v2063.x);
								let v2071 = bitcast<f32>(v2063.y);
								let v2072 = (v169 - v2069);
								let v2073 = (v170 - v2070);
								let v2074 = (v171 - v2071);
								let v2075 = (bitcast<f32>(v2063.z) + ((v2066 * v2074) - (v2067 * v2073)));
								let v2076 = (bitcast<f32>(v2063.w) + ((v2067 * v2072) - (v2065 * v2074)));
								let v2077 = (bitcast<f32>(v2064.x) + ((v2065 * v2073) - (v2066 * v2072)));
								let v2078 = (v807 - v2075);
								let v2079 = (v806 - v2076);
								let v2080 = (v805 - v2077);
								let v2081 = (((((v121 * (v808 - v171)) - v2077) * v2080) + ((((v121 * (v810 - v169)) - v2075) * v2078) + (((v121 * (v809 - v170)) - v2076) * v2079))) / (((v2080 * v2080) + ((v2078 * v2078) + (v2079 * v2079))) + 1e-20f));
								let v2082 = (min(max(v2081, 0f), 1f) + (-1f));
								let v2083 = (v2078 * v2082);
								let v2084 = (v2079 * v2082);
								let v2085 = (v2080 * v2082);
								let v2086 = (v807 + v2083);
								let v2087 = (v806 + v2084);
								let v2088 = (v805 + v2085);
								let v2089 = (v801 * v2083);
								let v2090 = (v801 * v2084);
								let v2091 = (v801 * v2085);
								let v2092 = colliders_[v2062 + 22u];
								let v2093 = bitcast<f32>(v2092.z);
								if (!(v2093 == 0f)) {
									if (!(((v2091 * v2091) + ((v2089 * v2089) + (v2090 * v2090))) == 0f)) {
										let v2094 = (v810 - v2069);
										let v2095 = (v809 - v2070);
										let v2096 = (v808 - v2071);
										let v2097 = (1f / v2093);
										let v2098 = (v2097 * ((v2096 * v2090) - (v2095 * v2091)));
										let v2099 = (v2097 * ((v2094 * v2091) - (v2096 * v2089)));
										let v2100 = (v2097 * ((v2095 * v2089) - (v2094 * v2090)));
										let v2101 = v29 * 2u + v2021 * 31u;
										let v2102 = wide_from_float(min(max((v2089 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2103 = u32(atomicAdd(&impulse_sums_[v2101 * 2u], u32(v2102.x)));
										let v2104 = (u32((v2103 > (v2102.x ^ 4294967295u))) + vec2u(v2102.y >> 0u, 0u).x);
										if (v2104 != 0u) {
											atomicAdd(&impulse_sums_[v2101 * 2u + 1u], u32(v2104));
										}
										let v2105 = wide_from_float(min(max((v2090 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2106 = u32(atomicAdd(&impulse_sums_[v2101 * 2u + 2u], u32(v2105.x)));
										let v2107 = (u32((v2106 > (v2105.x ^ 4294967295u))) + vec2u(v2105.y >> 0u, 0u).x);
										if (v2107 != 0u) {
											atomicAdd(&impulse_sums_[v2101 * 2u + 3u], u32(v2107));
										}
										let v2108 = wide_from_float(min(max((v2091 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2109 = u32(atomicAdd(&impulse_sums_[v2101 * 2u + 4u], u32(v2108.x)));
										let v2110 = (u32((v2109 > (v2108.x ^ 4294967295u))) + vec2u(v2108.y >> 0u, 0u).x);
										if (v2110 != 0u) {
											atomicAdd(&impulse_sums_[v2101 * 2u + 5u], u32(v2110));
										}
										let v2111 = wide_from_float(min(max((v2098 * 16777216f), (-1e+15f)), 1e+15f));
										let v2112 = u32(atomicAdd(&impulse_sums_[v2101 * 2u + 6u], u32(v2111.x)));
										let v2113 = (u32((v2112 > (v2111.x ^ 4294967295u))) + vec2u(v2111.y >> 0u, 0u).x);
										if (v2113 != 0u) {
											atomicAdd(&impulse_sums_[v2101 * 2u + 7u], u32(v2113));
										}
										let v2114 = wide_from_float(min(max((v2099 * 16777216f), (-1e+15f)), 1e+15f));
										let v2115 = u32(atomicAdd(&impulse_sums_[v2101 * 2u + 8u], u32(v2114.x)));
										let v2116 = (u32((v2115 > (v2114.x ^ 4294967295u))) + vec2u(v2114.y >> 0u, 0u).x);
										if (v2116 != 0u) {
											atomicAdd(&impulse_sums_[v2101 * 2u + 9u], u32(v2116));
										}
										let v2117 = wide_from_float(min(max((v2100 * 16777216f), (-1e+15f)), 1e+15f));
										let v2118 = u32(atomicAdd(&impulse_sums_[v2101 * 2u + 10u], u32(v2117.x)));
										let v2119 = (u32((v2118 > (v2117.x ^ 4294967295u))) + vec2u(v2117.y >> 0u, 0u).x);
										if (v2119 != 0u) {
											atomicAdd(&impulse_sums_[v2101 * 2u + 11u], u32(v2119));
										}
									}
								}
								v2059 = v2088;
								v2060 = v2087;
								v2061 = v2086;
							}
							v1986 = v2059;
							v1987 = v2060;
							v1988 = v2061;
						}
						v1982 = v1988;
						v1983 = v1987;
						v1984 = v1986;
					}
					point_[v167].x = bitcast<u32>(v810);
					point_[v167].y = bitcast<u32>(v809);
					point_[v167].z = bitcast<u32>(v808);
					motion_[v164].x = bitcast<u32>(v1982);
					motion_[v164].y = bitcast<u32>(v1983);
					motion_[v164].z = bitcast<u32>(v1984);
					grain_[v175] = vec4u(bitcast<u32>(v581), bitcast<u32>(v582), bitcast<u32>(v583), (((v585 | v584) | v586) | v587));
					if v122 {
						let v2120 = state_[v7];
						if (v152 < v2120.x) {
							let v2121 = motion_[v164];
							var v2122 = true;
							if (v2121.w <= 3221225471u) {
								var v2123 = v148;
								var v2124 = v147;
								if v13 {
									let v2125 = v15 + ((v2121.w >> 24u) & 15u) * 5u;
									v2123 = v37;
									v2124 = (materials_[v2125 + 4u].x == 0u);
								}
								let v2126 = (!v2124);
								let v2127 = point_[v167];
								let v2128 = bitcast<f32>(v2127.x);
								let v2129 = bitcast<f32>(v2127.y);
								let v2130 = bitcast<f32>(v2127.z);
								let v2131 = (v2123 * v2123);
								let v2132 = max(max((v113 - v2128), ((v2128 - v116) + 0f)), 0f);
								let v2133 = max(max((v114 - v2129), ((v2129 - v117) + 0f)), 0f);
								let v2134 = max(max((v115 - v2130), ((v2130 - v118) + 0f)), 0f);
								let v2135 = (((v2132 * v2132) + (v2133 * v2133)) + (v2134 * v2134));
								let v2136 = (!(v2135 >= v2131));
								let v2137 = sqrt(v2135);
								let v2138 = select(0f, v23, v2124);
								let v2139 = select(0f, (0.23f / v2138), (v2138 > 0f));
								let v2140 = (v2139 > 0f);
								let v2141 = (v2138 * 2f);
								var v2142 = 0u;
								var v2143 = 3e+38f;
								var v2144 = 0u;
								var v2145 = v2123;
								var v2146 = 0u;
								var v2147 = f32();
								var v2148 = u32();
								var v2149 = f32();
								var v2150 = f32();
								loop {
									let v2151 = v2142;
									let v2152 = v2143;
									let v2153 = v2144;
									let v2154 = v2145;
									let v2155 = v2146;
									var v2156 = v2152;
									var v2157 = v2153;
									var v2158 = v2154;
									var v2159 = 0u;
									var v2160 = 3e+38f;
									if v112 {
										var v2161 = v2137;
										var v2162 = 0u;
										var v2163 = v2154;
										var v2164 = v2153;
										var v2165 = v2152;
										if v2136 {
											let v2166 = collider_bvh_[v119];
											let v2167 = collider_bvh_[v119 + 1u];
											let v2168 = max(max((bitcast<f32>(v2166.x) - v2128), ((v2128 - bitcast<f32>(v2167.x)) + 0f)), 0f);
											let v2169 = max(max((bitcast<f32>(v2166.y) - v2129), ((v2129 - bitcast<f32>(v2167.y)) + 0f)), 0f);
											let v2170 = max(max((bitcast<f32>(v2166.z) - v2130), ((v2130 - bitcast<f32>(v2167.z)) + 0f)), 0f);
											let v2171 = (v2155 == 0u);
											var v2172 = v2152;
											var v2173 = v2153;
											var v2174 = v2154;
											var v2175 = 0u;
											var v2176 = (((v2168 * v2168) + (v2169 * v2169)) + (v2170 * v2170));
											var v2177 = (v2167.w | (v2166.w << 3u));
											var v2178 = 3e+38f;
											var v2179 = 0u;
											var v2180 = f32();
											var v2181 = u32();
											var v2182 = f32();
											var v2183 = u32();
											var v2184 = f32();
											loop {
												let v2185 = v2172;
												let v2186 = v2173;
												let v2187 = v2174;
												let v2188 = v2175;
												let v2189 = v2176;
												let v2190 = v2177;
												let v2191 = v2178;
												let v2192 = v2179;
												let v2193 = (v2189 < v2131);
												let v2194 = (v2190 & 7u);
												var v2195 = v2189;
												var v2196 = v2190;
												var v2197 = v2191;
												var v2198 = v2192;
												var v2199 = v2193;
												var v2200 = v2194;
												if (v2193 & (v2194 == 0u)) {
													var v2201 = v2192;
													var v2202 = v2191;
													var v2203 = v2190;
													var v2204 = f32();
													var v2205 = u32();
													var v2206 = bool();
													var v2207 = u32();
													var v2208 = u32();
													var v2209 = f32();
													loop {
														let v2210 = v2201;
														let v2211 = v2202;
														let v2212 = v2203;
														let v2213 = v119 + (v2212 >> 3u) * 2u;
														let v2214 = collider_bvh_[v2213];
														let v2215 = collider_bvh_[v2213 + 1u];
														let v2216 = (v2215.w | (v2214.w << 3u));
														let v2217 = max(max((bitcast<f32>(v2214.x) - v2128), ((v2128 - bitcast<f32>(v2215.x)) + 0f)), 0f);
														let v2218 = max(max((bitcast<f32>(v2214.y) - v2129), ((v2129 - bitcast<f32>(v2215.y)) + 0f)), 0f);
														let v2219 = max(max((bitcast<f32>(v2214.z) - v2130), ((v2130 - bitcast<f32>(v2215.z)) + 0f)), 0f);
														let v2220 = (((v2217 * v2217) + (v2218 * v2218)) + (v2219 * v2219));
														let v2221 = collider_bvh_[v2213 + 2u];
														let v2222 = collider_bvh_[v2213 + 3u];
														let v2223 = (v2222.w | (v2221.w << 3u));
														let v2224 = max(max((bitcast<f32>(v2221.x) - v2128), ((v2128 - bitcast<f32>(v2222.x)) + 0f)), 0f);
														let v2225 = max(max((bitcast<f32>(v2221.y) - v2129), ((v2129 - bitcast<f32>(v2222.y)) + 0f)), 0f);
														let v2226 = max(max((bitcast<f32>(v2221.z) - v2130), ((v2130 - bitcast<f32>(v2222.z)) + 0f)), 0f);
														let v2227 = (((v2224 * v2224) + (v2225 * v2225)) + (v2226 * v2226));
														let v2228 = (v2220 <= v2227);
														let v2229 = select(v2220, v2227, v2228);
														let v2230 = select(v2223, v2216, v2228);
														let v2231 = select(v2227, v2220, v2228);
														var v2232 = f32();
														var v2233 = true;
														if (!(v2229 < v2131)) {
															v2232 = min(v2229, v2211);
															v2233 = false;
														}
														var v2234 = v2232;
														var v2235 = v2210;
														if v2233 {
															stack[v2210 * 2u] = select(v2216, v2223, v2228);
															stack[v2210 * 2u + 1u] = bitcast<u32>(v2229);
															v2234 = v2211;
															v2235 = (v2210 + 1u);
														}
														let v2236 = (v2231 < v2131);
														let v2237 = (v2230 & 7u);
														if (!(v2236 & (v2237 == 0u))) {
															v2204 = v2234;
															v2205 = v2235;
															v2206 = v2236;
															v2207 = v2237;
															v2208 = v2230;
															v2209 = v2231;
															break;
														}
														else {
															v2201 = v2235;
															v2202 = v2234;
															v2203 = v2230;
															continue;
														}
													}
													v2195 = v2209;
													v2196 = v2208;
													v2197 = v2204;
													v2198 = v2205;
													v2199 = v2206;
													v2200 = v2207;
												}
												var v2238 = f32();
												var v2239 = true;
												if (!v2199) {
													v2238 = min(v2195, v2197);
													v2239 = false;
												}
												var v2240 = v2185;
												var v2241 = v2186;
												var v2242 = v2187;
												var v2243 = v2188;
												var v2244 = v2238;
												if v2239 {
													var v2245 = v2188;
													var v2246 = v2187;
													var v2247 = v2186;
													var v2248 = v2185;
													if (v2200 != 0u) {
														let v2249 = (v2196 >> 3u);
														var v2250 = 0u;
														var v2251 = v2188;
														var v2252 = v2187;
														var v2253 = v2186;
														var v2254 = v2185;
														var v2255 = f32();
														var v2256 = u32();
														var v2257 = f32();
														var v2258 = u32();
														loop {
															let v2259 = v2250;
															let v2260 = v2251;
															let v2261 = v2252;
															let v2262 = v2253;
															let v2263 = v2254;
															let v2264 = (v2259 + v2249);
															let v2265 = v25 + v2264 * 25u;
															let v2266 = colliders_[v2265 + 2u];
															var v2267 = f32();
															var v2268 = u32();
															var v2269 = f32();
															var v2270 = true;
															if (v2266.x != 5u) {
																var v2271 = v2261;
																var v2272 = v2262;
																var v2273 = v2263;
																if v2171 {
																	let v2274 = colliders_[v2265 + 19u];
																	let v2275 = colliders_[v2265 + 20u];
																	let v2276 = (v2128 - bitcast<f32>(v2274.w));
																	let v2277 = (v2129 - bitcast<f32>(v2275.x));
																	let v2278 = (v2130 - bitcast<f32>(v2275.y));
																	let v2279 = colliders_[v2265 + 17u];
																	let v2280 = bitcast<f32>(v2279.z);
																	let v2281 = bitcast<f32>(v2279.w);
																	let v2282 = colliders_[v2265 + 18u];
																	let v2283 = bitcast<f32>(v2282.x);
																	let v2284 = (((v2276 * v2280) + (v2277 * v2281)) + (v2278 * v2283));
																	let v2285 = bitcast<f32>(v2282.y);
																	let v2286 = bitcast<f32>(v2282.z);
																	let v2287 = bitcast<f32>(v2282.w);
																	let v2288 = (((v2276 * v2285) + (v2277 * v2286)) + (v2278 * v2287));
																	let v2289 = bitcast<f32>(v2274.x);
																	let v2290 = bitcast<f32>(v2274.y);
																	let v2291 = bitcast<f32>(v2274.z);
																	let v2292 = (((v2276 * v2289) + (v2277 * v2290)) + (v2278 * v2291));
																	let v2293 = colliders_[v2265 + 2u];
																	let v2294 = bitcast<f32>(v2293.y);
																	let v2295 = bitcast<f32>(v2293.z);
																	let v2296 = bitcast<f32>(v2293.w);
																	var v2297 = f32();
																	var v2298 = f32();
																	var v2299 = f32();
																	var v2300 = f32();
																	var v2301 = false;
																	var v2302 = true;
																	if (i32(v2266.x) >= i32(2u)) {
																		var v2303 = f32();
																		var v2304 = f32();
																		var v2305 = f32();
																		var v2306 = f32();
																		var v2307 = false;
																		var v2308 = true;
																		if (i32(v2266.x) >= i32(3u)) {
																			var v2309 = f32();
																			var v2310 = f32();
																			var v2311 = f32();
																			var v2312 = f32();
																			var v2313 = true;
																			if (v2266.x == 3u) {
																				let v2314 = (v2288 - min(max(v2288, (v2294 - v2295)), (v2295 - v2294)));
																				let v2315 = sqrt(((v2292 * v2292) + ((v2284 * v2284) + (v2314 * v2314))));
																				let v2316 = (v2315 > 1e-12f);
																				let v2317 = (1f / v2315);
																				v2309 = select(0f, (v2292 * v2317), v2316);
																				v2310 = select(1f, (v2314 * v2317), v2316);
																				v2311 = select(0f, (v2284 * v2317), v2316);
																				v2312 = (v2315 - v2294);
																				v2313 = false;
																			}
																			v2303 = v2309;
																			v2304 = v2310;
																			v2305 = v2311;
																			v2306 = v2312;
																			v2307 = v2313;
																			v2308 = false;
																		}
																		var v2318 = v2303;
																		var v2319 = v2304;
																		var v2320 = v2305;
																		var v2321 = v2306;
																		if v2308 {
																			let v2322 = sqrt(((v2284 * v2284) + (v2292 * v2292)));
																			var v2323 = 1f;
																			var v2324 = 0f;
																			if (v2322 > 1e-12f) {
																				v2323 = (v2284 / v2322);
																				v2324 = (v2292 / v2322);
																			}
																			let v2325 = select(1f, (-1f), (v2288 < 0f));
																			let v2326 = (abs(v2322) - v2294);
																			let v2327 = (abs(v2288) - v2295);
																			let v2328 = max(v2326, 0f);
																			let v2329 = max(v2327, 0f);
																			let v2330 = sqrt(((v2329 * v2329) + (v2328 * v2328)));
																			var v2331 = f32();
																			var v2332 = f32();
																			var v2333 = f32();
																			var v2334 = true;
																			if (!(v2330 > 1e-12f)) {
																				var v2335 = v2325;
																				var v2336 = 0f;
																				var v2337 = v2327;
																				if ((!(v2327 >= (-1e+30f))) | (!(v2327 >= v2326))) {
																					let v2338 = (!(v2326 >= (-1e+30f)));
																					v2335 = 0f;
																					v2336 = select(1f, 0f, v2338);
																					v2337 = select(v2326, (-1e+30f), v2338);
																				}
																				v2331 = v2335;
																				v2332 = v2336;
																				v2333 = v2337;
																				v2334 = false;
																			}
																			var v2339 = v2333;
																			var v2340 = v2332;
																			var v2341 = v2331;
																			if v2334 {
																				let v2342 = (1f / v2330);
																				v2339 = v2330;
																				v2340 = (v2328 * v2342);
																				v2341 = ((v2325 * v2329) * v2342);
																			}
																			v2318 = ((v2324 * v2340) + 0f);
																			v2319 = ((v2340 * 0f) + v2341);
																			v2320 = ((v2323 * v2340) + 0f);
																			v2321 = v2339;
																		}
																		v2297 = v2318;
																		v2298 = v2319;
																		v2299 = v2320;
																		v2300 = v2321;
																		v2301 = v2307;
																		v2302 = false;
																	}
																	var v2343 = v2297;
																	var v2344 = v2298;
																	var v2345 = v2299;
																	var v2346 = v2300;
																	var v2347 = false;
																	var v2348 = v2301;
																	if v2302 {
																		var v2349 = f32();
																		var v2350 = f32();
																		var v2351 = f32();
																		var v2352 = f32();
																		var v2353 = true;
																		if (i32(v2266.x) >= i32(1u)) {
																			let v2354 = select(1f, (-1f), (v2284 < 0f));
																			let v2355 = select(1f, (-1f), (v2288 < 0f));
																			let v2356 = select(1f, (-1f), (v2292 < 0f));
																			let v2357 = (abs(v2284) - v2294);
																			let v2358 = (abs(v2288) - v2295);
																			let v2359 = (abs(v2292) - v2296);
																			let v2360 = max(v2357, 0f);
																			let v2361 = max(v2358, 0f);
																			let v2362 = max(v2359, 0f);
																			let v2363 = sqrt((((v2360 * v2360) + (v2361 * v2361)) + (v2362 * v2362)));
																			var v2364 = f32();
																			var v2365 = f32();
																			var v2366 = f32();
																			var v2367 = f32();
																			var v2368 = true;
																			if (!(v2363 > 1e-12f)) {
																				var v2369 = 0f;
																				var v2370 = v2355;
																				var v2371 = 0f;
																				var v2372 = v2358;
																				if select((!(v2358 >= v2359)), true, (!(v2358 >= v2357))) {
																					let v2373 = (!(v2357 >= v2359));
																					v2369 = select(0f, v2356, v2373);
																					v2370 = 0f;
																					v2371 = select(v2354, 0f, v2373);
																					v2372 = select(v2357, v2359, v2373);
																				}
																				v2364 = v2369;
																				v2365 = v2370;
																				v2366 = v2371;
																				v2367 = v2372;
																				v2368 = false;
																			}
																			var v2374 = v2364;
																			var v2375 = v2365;
																			var v2376 = v2366;
																			var v2377 = v2367;
																			if v2368 {
																				let v2378 = (1f / v2363);
																				v2374 = ((v2356 * v2362) * v2378);
																				v2375 = ((v2355 * v2361) * v2378);
																				v2376 = ((v2354 * v2360) * v2378);
																				v2377 = v2363;
																			}
																			v2349 = v2374;
																			v2350 = v2375;
																			v2351 = v2376;
																			v2352 = v2377;
																			v2353 = false;
																		}
																		var v2379 = false;
																		var v2380 = v2301;
																		if v2353 {
																			v2379 = true;
																			v2380 = (v2266.x != 0u);
																		}
																		v2343 = v2349;
																		v2344 = v2350;
																		v2345 = v2351;
																		v2346 = v2352;
																		v2347 = v2379;
																		v2348 = v2380;
																	}
																	var v2381 = v2343;
																	var v2382 = v2344;
																	var v2383 = v2345;
																	var v2384 = v2346;
																	var v2385 = v2347;
																	if v2348 {
																		v2381 = v2296;
																		v2382 = v2295;
																		v2383 = v2294;
																		v2384 = (((v2284 * v2294) + (v2288 * v2295)) + (v2292 * v2296));
																		v2385 = false;
																	}
																	var v2386 = v2384;
																	var v2387 = v2383;
																	var v2388 = v2382;
																	var v2389 = v2381;
																	if v2385 {
																		let v2390 = sqrt((((v2284 * v2284) + (v2288 * v2288)) + (v2292 * v2292)));
																		let v2391 = (v2390 > 1e-12f);
																		let v2392 = (1f / v2390);
																		v2386 = (v2390 - v2294);
																		v2387 = select(0f, (v2284 * v2392), v2391);
																		v2388 = select(1f, (v2288 * v2392), v2391);
																		v2389 = select(0f, (v2292 * v2392), v2391);
																	}
																	var v2393 = v2262;
																	if (v2386 < v2123) {
																		var v2394 = 0f;
																		var v2395 = 0f;
																		var v2396 = 0f;
																		if v2124 {
																			let v2397 = inverseSqrt(max(v2386, 1e-09f));
																			let v2398 = inverseSqrt(max((v2294 + v2386), 1e-09f));
																			var v2399 = false;
																			var v2400 = true;
																			if (i32(v2266.x) >= i32(4u)) {
																				v2399 = (v2266.x != 4u);
																				v2400 = false;
																			}
																			var v2401 = false;
																			var v2402 = v2399;
																			if v2400 {
																				v2401 = true;
																				v2402 = (v2266.x != 1u);
																			}
																			var v2403 = 0f;
																			var v2404 = 0f;
																			var v2405 = 0f;
																			var v2406 = v2401;
																			if v2402 {
																				let v2407 = (v2388 * 0f);
																				let v2408 = (v2407 - v2389);
																				let v2409 = ((v2389 * 0f) - (v2387 * 0f));
																				let v2410 = (v2387 - v2407);
																				let v2411 = inverseSqrt((((v2410 * v2410) + ((v2408 * v2408) + (v2409 * v2409))) + 1e-30f));
																				let v2412 = (v2408 * v2411);
																				let v2413 = (v2409 * v2411);
																				let v2414 = (v2410 * v2411);
																				var v2415 = f32();
																				var v2416 = f32();
																				var v2417 = f32();
																				var v2418 = true;
																				if (!((v2266.x != 0u) & (v2388 == 0f))) {
																					var v2419 = f32();
																					var v2420 = f32();
																					var v2421 = f32();
																					var v2422 = true;
																					if (v2266.x != 2u) {
																						v2419 = (v2389 * v2398);
																						v2420 = (v2388 * v2398);
																						v2421 = (v2387 * v2398);
																						v2422 = false;
																					}
																					var v2423 = v2419;
																					var v2424 = v2420;
																					var v2425 = v2421;
																					if v2422 {
																						v2423 = (v2397 * ((v2387 * v2413) - (v2388 * v2412)));
																						v2424 = (v2397 * ((v2389 * v2412) - (v2387 * v2414)));
																						v2425 = (v2397 * ((v2388 * v2414) - (v2389 * v2413)));
																					}
																					v2415 = v2423;
																					v2416 = v2424;
																					v2417 = v2425;
																					v2418 = false;
																				}
																				var v2426 = v2415;
																				var v2427 = v2416;
																				var v2428 = v2417;
																				if v2418 {
																					v2426 = (v2398 * v2414);
																					v2427 = (v2398 * v2413);
																					v2428 = (v2398 * v2412);
																				}
																				v2403 = v2426;
																				v2404 = v2427;
																				v2405 = v2428;
																				v2406 = false;
																			}
																			var v2429 = v2403;
																			var v2430 = v2404;
																			var v2431 = v2405;
																			if v2406 {
																				let v2432 = select(0f, 1f, (v2387 == 0f));
																				let v2433 = select(0f, 1f, (v2388 == 0f));
																				let v2434 = select(0f, 1f, (v2389 == 0f));
																				let v2435 = ((v2432 + v2433) + v2434);
																				var v2436 = f32();
																				var v2437 = f32();
																				var v2438 = f32();
																				var v2439 = true;
																				if (!(v2435 == 0f)) {
																					var v2440 = 0f;
																					var v2441 = 0f;
																					var v2442 = 0f;
																					if (v2435 == 1f) {
																						v2440 = (((v2387 * v2433) - (v2388 * v2432)) * v2397);
																						v2441 = (((v2389 * v2432) - (v2387 * v2434)) * v2397);
																						v2442 = (((v2388 * v2434) - (v2389 * v2433)) * v2397);
																					}
																					v2436 = v2440;
																					v2437 = v2441;
																					v2438 = v2442;
																					v2439 = false;
																				}
																				var v2443 = v2436;
																				var v2444 = v2437;
																				var v2445 = v2438;
																				if v2439 {
																					v2443 = (v2389 * v2397);
																					v2444 = (v2388 * v2397);
																					v2445 = (v2387 * v2397);
																				}
																				v2429 = v2443;
																				v2430 = v2444;
																				v2431 = v2445;
																			}
																			v2394 = v2429;
																			v2395 = v2430;
																			v2396 = v2431;
																		}
																		var v2446 = v2386;
																		var v2447 = true;
																		if v2124 {
																			let v2448 = colliders_[v2265 + 23u];
																			var v2449 = f32();
																			var v2450 = false;
																			if (!(bitcast<f32>(v2448.y) > 0f)) {
																				let v2451 = colliders_[v2265 + 24u];
																				let v2452 = (v123 * bitcast<f32>(v2451.y));
																				let v2453 = (v123 * bitcast<f32>(v2451.z));
																				let v2454 = (v123 * bitcast<f32>(v2451.w));
																				v2449 = (v2386 + (v103 * min(((((v2454 + (v2452 + v2453)) * 0.7853982f) / (((v2452 * v2454) + ((v2452 * v2453) + (v2453 * v2454))) + 1e-20f)) * 0.03f), 0.1f)));
																				v2450 = true;
																			}
																			v2446 = v2449;
																			v2447 = v2450;
																		}
																		var v2455 = v2262;
																		if v2447 {
																			let v2456 = (((v2280 * v2387) + (v2285 * v2388)) + (v2289 * v2389));
																			let v2457 = (((v2281 * v2387) + (v2286 * v2388)) + (v2290 * v2389));
																			let v2458 = (((v2283 * v2387) + (v2287 * v2388)) + (v2291 * v2389));
																			let v2459 = (((v2280 * v2396) + (v2285 * v2395)) + (v2289 * v2394));
																			let v2460 = (((v2281 * v2396) + (v2286 * v2395)) + (v2290 * v2394));
																			let v2461 = (((v2283 * v2396) + (v2287 * v2395)) + (v2291 * v2394));
																			var v2462 = 0u;
																			var v2463 = true;
																			if (v2262 != 0u) {
																				let v2464 = (v2456 * v2446);
																				let v2465 = (v2457 * v2446);
																				let v2466 = (v2458 * v2446);
																				let v2467 = (!(v2124 & (((v2461 * v2461) + ((v2459 * v2459) + (v2460 * v2460))) == 0f)));
																				var v2468 = 0u;
																				var v2469 = bool();
																				var v2470 = u32();
																				loop {
																					let v2471 = v2468;
																					let v2472 = v2471 * 2u;
																					let v2473 = stack[v2472 * 4u + 67u];
																					let v2474 = bitcast<f32>(v2473);
																					var v2475 = u32();
																					var v2476 = true;
																					var v2477 = v2471;
																					var v2478 = true;
																					if (v2474 <= v2446) {
																						let v2479 = stack[v2472 * 4u + 64u];
																						let v2480 = bitcast<f32>(v2479);
																						let v2481 = stack[v2472 * 4u + 65u];
																						let v2482 = bitcast<f32>(v2481);
																						let v2483 = stack[v2472 * 4u + 66u];
																						let v2484 = bitcast<f32>(v2483);
																						let v2485 = (((v2456 * v2480) + (v2457 * v2482)) + (v2458 * v2484));
																						var v2486 = bool();
																						var v2487 = false;
																						var v2488 = true;
																						if v2467 {
																							var v2489 = bool();
																							var v2490 = false;
																							if (!(v2124 & (v2485 > 0.48f))) {
																								v2489 = ((v2474 - ((v2466 * v2484) + ((v2464 * v2480) + (v2465 * v2482)))) <= (abs(v2474) * 0.3f));
																								v2490 = true;
																							}
																							v2486 = v2489;
																							v2487 = v2490;
																							v2488 = false;
																						}
																						var v2491 = v2486;
																						var v2492 = v2487;
																						if v2488 {
																							v2491 = (v2485 > 0.95f);
																							v2492 = true;
																						}
																						var v2493 = u32();
																						var v2494 = v2488;
																						var v2495 = true;
																						if v2492 {
																							var v2496 = u32();
																							var v2497 = false;
																							var v2498 = true;
																							if (!v2491) {
																								let v2499 = (v2471 + 1u);
																								v2496 = v2499;
																								v2497 = true;
																								v2498 = (v2499 == v2262);
																							}
																							v2493 = v2496;
																							v2494 = v2497;
																							v2495 = v2498;
																						}
																						v2475 = v2493;
																						v2476 = v2494;
																						v2477 = v2262;
																						v2478 = v2495;
																					}
																					if v2478 {
																						v2469 = v2476;
																						v2470 = v2477;
																						break;
																					}
																					else {
																						v2468 = v2475;
																						continue;
																					}
																				}
																				v2462 = v2470;
																				v2463 = v2469;
																			}
																			var v2500 = v2262;
																			if v2463 {
																				var v2501 = v2462;
																				var v2502 = v2264;
																				var v2503 = v2461;
																				var v2504 = v2460;
																				var v2505 = v2459;
																				var v2506 = v2446;
																				var v2507 = v2458;
																				var v2508 = v2457;
																				var v2509 = v2456;
																				if (v2462 < v2262) {
																					let v2510 = (abs(v2446) * 0.3f);
																					var v2511 = v2462;
																					var v2512 = v2462;
																					var v2513 = v2264;
																					var v2514 = v2461;
																					var v2515 = v2460;
																					var v2516 = v2459;
																					var v2517 = v2446;
																					var v2518 = v2458;
																					var v2519 = v2457;
																					var v2520 = v2456;
																					var v2521 = f32();
																					var v2522 = f32();
																					var v2523 = f32();
																					var v2524 = f32();
																					var v2525 = f32();
																					var v2526 = f32();
																					var v2527 = f32();
																					var v2528 = u32();
																					var v2529 = u32();
																					loop {
																						let v2530 = v2511;
																						let v2531 = v2512;
																						let v2532 = v2513;
																						let v2533 = v2514;
																						let v2534 = v2515;
																						let v2535 = v2516;
																						let v2536 = v2517;
																						let v2537 = v2518;
																						let v2538 = v2519;
																						let v2539 = v2520;
																						let v2540 = v2530 * 2u;
																						let v2541 = stack[v2540 * 4u + 64u];
																						let v2542 = bitcast<f32>(v2541);
																						let v2543 = stack[v2540 * 4u + 65u];
																						let v2544 = bitcast<f32>(v2543);
																						let v2545 = stack[v2540 * 4u + 66u];
																						let v2546 = bitcast<f32>(v2545);
																						let v2547 = stack[v2540 * 4u + 67u];
																						let v2548 = bitcast<f32>(v2547);
																						let v2549 = stack[v2540 * 4u + 68u];
																						let v2550 = bitcast<f32>(v2549);
																						let v2551 = stack[v2540 * 4u + 69u];
																						let v2552 = bitcast<f32>(v2551);
																						let v2553 = stack[v2540 * 4u + 70u];
																						let v2554 = bitcast<f32>(v2553);
																						let v2555 = stack[v2540 * 4u + 71u];
																						let v2556 = (((v2456 * v2542) + (v2457 * v2544)) + (v2458 * v2546));
																						var v2557 = false;
																						var v2558 = v2126;
																						if v2124 {
																							v2557 = true;
																							v2558 = (!((((v2550 * v2550) + (v2552 * v2552)) + (v2554 * v2554)) == 0f));
																						}
																						var v2559 = bool();
																						var v2560 = false;
																						var v2561 = v2557;
																						if v2558 {
																							var v2562 = bool();
																							var v2563 = false;
																							if (!(v2124 & (v2556 > 0.48f))) {
																								v2562 = ((v2446 - ((v2458 * (v2546 * v2548)) + ((v2456 * (v2542 * v2548)) + (v2457 * (v2544 * v2548))))) <= v2510);
																								v2563 = true;
																							}
																							v2559 = v2562;
																							v2560 = v2563;
																							v2561 = false;
																						}
																						var v2564 = v2559;
																						var v2565 = v2560;
																						if v2561 {
																							v2564 = (v2556 > 0.95f);
																							v2565 = true;
																						}
																						var v2566 = v2539;
																						var v2567 = v2538;
																						var v2568 = v2537;
																						var v2569 = v2536;
																						var v2570 = v2535;
																						var v2571 = v2534;
																						var v2572 = v2533;
																						var v2573 = v2532;
																						var v2574 = v2531;
																						if v2565 {
																							var v2575 = v2531;
																							var v2576 = v2532;
																							var v2577 = v2533;
																							var v2578 = v2534;
																							var v2579 = v2535;
																							var v2580 = v2536;
																							var v2581 = v2537;
																							var v2582 = v2538;
																							var v2583 = v2539;
																							if (!v2564) {
																								let v2584 = v2531 * 2u;
																								stack[v2584 * 4u + 64u] = bitcast<u32>(v2539);
																								stack[v2584 * 4u + 65u] = bitcast<u32>(v2538);
																								stack[v2584 * 4u + 66u] = bitcast<u32>(v2537);
																								stack[v2584 * 4u + 67u] = bitcast<u32>(v2536);
																								stack[v2584 * 4u + 68u] = bitcast<u32>(v2535);
																								stack[v2584 * 4u + 69u] = bitcast<u32>(v2534);
																								stack[v2584 * 4u + 70u] = bitcast<u32>(v2533);
																								stack[v2584 * 4u + 71u] = v2532;
																								v2575 = (v2531 + 1u);
																								v2576 = v2555;
																								v2577 = v2554;
																								v2578 = v2552;
																								v2579 = v2550;
																								v2580 = v2548;
																								v2581 = v2546;
																								v2582 = v2544;
																								v2583 = v2542;
																							}
																							v2566 = v2583;
																							v2567 = v2582;
																							v2568 = v2581;
																							v2569 = v2580;
																							v2570 = v2579;
																							v2571 = v2578;
																							v2572 = v2577;
																							v2573 = v2576;
																							v2574 = v2575;
																						}
																						let v2585 = (v2530 + 1u);
																						if (v2585 == v2262) {
																							v2521 = v2566;
																							v2522 = v2567;
																							v2523 = v2568;
																							v2524 = v2569;
																							v2525 = v2570;
																							v2526 = v2571;
																							v2527 = v2572;
																							v2528 = v2573;
																							v2529 = v2574;
																							break;
																						}
																						else {
																							v2511 = v2585;
																							v2512 = v2574;
																							v2513 = v2573;
																							v2514 = v2572;
																							v2515 = v2571;
																							v2516 = v2570;
																							v2517 = v2569;
																							v2518 = v2568;
																							v2519 = v2567;
																							v2520 = v2566;
																							continue;
																						}
																					}
																					v2501 = v2529;
																					v2502 = v2528;
																					v2503 = v2527;
																					v2504 = v2526;
																					v2505 = v2525;
																					v2506 = v2524;
																					v2507 = v2523;
																					v2508 = v2522;
																					v2509 = v2521;
																				}
																				var v2586 = v2501;
																				if (v2501 < 4u) {
																					let v2587 = v2501 * 2u;
																					stack[v2587 * 4u + 64u] = bitcast<u32>(v2509);
																					stack[v2587 * 4u + 65u] = bitcast<u32>(v2508);
																					stack[v2587 * 4u + 66u] = bitcast<u32>(v2507);
																					stack[v2587 * 4u + 67u] = bitcast<u32>(v2506);
																					stack[v2587 * 4u + 68u] = bitcast<u32>(v2505);
																					stack[v2587 * 4u + 69u] = bitcast<u32>(v2504);
																					stack[v2587 * 4u + 70u] = bitcast<u32>(v2503);
																					stack[v2587 * 4u + 71u] = v2502;
																					v2586 = (v2501 + 1u);
																				}
																				v2500 = v2586;
																			}
																			v2455 = v2500;
																		}
																		v2393 = v2455;
																	}
																	let v2588 = colliders_[v2265 + 20u];
																	let v2589 = colliders_[v2265 + 21u];
																	let v2590 = bitcast<f32>(v2589.y);
																	let v2591 = bitcast<f32>(v2589.z);
																	let v2592 = bitcast<f32>(v2589.w);
																	let v2593 = colliders_[v2265 + 19u];
																	let v2594 = (v2128 - bitcast<f32>(v2593.w));
																	let v2595 = (v2129 - bitcast<f32>(v2588.x));
																	let v2596 = (v2130 - bitcast<f32>(v2588.y));
																	let v2597 = (bitcast<f32>(v2588.z) + ((v2591 * v2596) - (v2592 * v2595)));
																	let v2598 = (bitcast<f32>(v2588.w) + ((v2592 * v2594) - (v2590 * v2596)));
																	let v2599 = (bitcast<f32>(v2589.x) + ((v2590 * v2595) - (v2591 * v2594)));
																	let v2600 = (sqrt(((v2599 * v2599) + ((v2597 * v2597) + (v2598 * v2598)))) * 2f);
																	let v2601 = colliders_[v2265 + 22u];
																	let v2602 = (v2386 - (v28 * v2600));
																	v2271 = min(v2261, v2602);
																	v2272 = v2393;
																	v2273 = min(v2263, (v2602 - select(3e+38f, (v39 * v2600), (v2601.w == 4294967295u))));
																}
																v2267 = v2271;
																v2268 = v2272;
																v2269 = v2273;
																v2270 = false;
															}
															var v2603 = v2269;
															var v2604 = v2268;
															var v2605 = v2267;
															var v2606 = v2260;
															if v2270 {
																let v2607 = (v2260 + 1u);
																let v2608 = (v2260 - v2155);
																if (v2608 < 8u) {
																	local0[v2608] = v2264;
																}
																v2603 = v2263;
																v2604 = v2262;
																v2605 = v2261;
																v2606 = v2607;
															}
															let v2609 = (v2259 + 1u);
															if (v2609 == v2200) {
																v2255 = v2603;
																v2256 = v2604;
																v2257 = v2605;
																v2258 = v2606;
																break;
															}
															else {
																v2250 = v2609;
																v2251 = v2606;
																v2252 = v2605;
																v2253 = v2604;
																v2254 = v2603;
																continue;
															}
														}
														v2245 = v2258;
														v2246 = v2257;
														v2247 = v2256;
														v2248 = v2255;
													}
													v2240 = v2248;
													v2241 = v2247;
													v2242 = v2246;
													v2243 = v2245;
													v2244 = v2197;
												}
												var v2610 = u32();
												var v2611 = u32();
												var v2612 = f32();
												var v2613 = true;
												if (v2198 != 0u) {
													let v2614 = (v2198 + 4294967295u);
													let v2615 = stack[v2614 * 2u];
													let v2616 = stack[v2614 * 2u + 1u];
													v2610 = v2614;
													v2611 = v2615;
													v2612 = bitcast<f32>(v2616);
													v2613 = false;
												}
												if v2613 {
													v2180 = v2240;
													v2181 = v2241;
													v2182 = v2242;
													v2183 = v2243;
													v2184 = v2244;
													break;
												}
												else {
													v2172 = v2240;
													v2173 = v2241;
													v2174 = v2242;
													v2175 = v2243;
													v2176 = v2612;
													v2177 = v2611;
													v2178 = v2244;
													v2179 = v2610;
													continue;
												}
											}
											v2161 = sqrt(v2184);
											v2162 = v2183;
											v2163 = v2182;
											v2164 = v2181;
											v2165 = v2180;
										}
										v2156 = v2165;
										v2157 = v2164;
										v2158 = v2163;
										v2159 = v2162;
										v2160 = v2161;
									}
									var v2617 = v2158;
									var v2618 = v2157;
									var v2619 = v2156;
									if (v2159 != v2155) {
										let v2620 = min(max((v2159 + v2151), 1u), 8u);
										var v2621 = 0u;
										var v2622 = v2158;
										var v2623 = v2157;
										var v2624 = v2156;
										var v2625 = f32();
										var v2626 = f32();
										var v2627 = u32();
										loop {
											let v2628 = v2621;
											let v2629 = v2622;
											let v2630 = v2623;
											let v2631 = v2624;
											let v2632 = local0[v2628];
											let v2633 = v25 + v2632 * 25u;
											let v2634 = colliders_[v2633 + 19u];
											let v2635 = colliders_[v2633 + 20u];
											let v2636 = colliders_[v2633 + 17u];
											let v2637 = bitcast<f32>(v2636.z);
											let v2638 = bitcast<f32>(v2636.w);
											let v2639 = colliders_[v2633 + 18u];
											let v2640 = bitcast<f32>(v2639.x);
											let v2641 = bitcast<f32>(v2639.y);
											let v2642 = bitcast<f32>(v2639.z);
											let v2643 = bitcast<f32>(v2639.w);
											let v2644 = bitcast<f32>(v2634.x);
											let v2645 = bitcast<f32>(v2634.y);
											let v2646 = bitcast<f32>(v2634.z);
											let v2647 = colliders_[v2633 + 3u];
											let v2648 = bitcast<f32>(v2647.x);
											let v2649 = bitcast<f32>(v2647.y);
											let v2650 = bitcast<f32>(v2647.z);
											let v2651 = bitcast<f32>(v2647.w);
											let v2652 = colliders_[v2633 + 4u];
											let v2653 = bitcast<f32>(v2652.x);
											let v2654 = bitcast<f32>(v2652.y);
											let v2655 = bitcast<f32>(v2652.z);
											let v2656 = bitcast<f32>(v2652.w);
											let v2657 = colliders_[v2633 + 5u];
											let v2658 = bitcast<f32>(v2657.x);
											let v2659 = bitcast<f32>(v2657.y);
											let v2660 = bitcast<f32>(v2657.z);
											let v2661 = bitcast<f32>(v2657.w);
											let v2662 = colliders_[v2633 + 6u];
											let v2663 = bitcast<f32>(v2662.x);
											let v2664 = bitcast<f32>(v2662.y);
											let v2665 = bitcast<f32>(v2662.z);
											let v2666 = bitcast<f32>(v2662.w);
											let v2667 = colliders_[v2633 + 7u];
											let v2668 = bitcast<f32>(v2667.x);
											let v2669 = bitcast<f32>(v2667.y);
											let v2670 = bitcast<f32>(v2667.z);
											let v2671 = bitcast<f32>(v2667.w);
											let v2672 = colliders_[v2633 + 8u];
											let v2673 = bitcast<f32>(v2672.x);
											let v2674 = (v2128 - bitcast<f32>(v2634.w));
											let v2675 = (v2129 - bitcast<f32>(v2635.x));
											let v2676 = (v2130 - bitcast<f32>(v2635.y));
											let v2677 = (((v2674 * v2637) + (v2675 * v2638)) + (v2676 * v2640));
											let v2678 = (((v2674 * v2641) + (v2675 * v2642)) + (v2676 * v2643));
											let v2679 = (((v2674 * v2644) + (v2675 * v2645)) + (v2676 * v2646));
											let v2680 = (((v2677 * v2659) + (v2678 * v2663)) + (v2679 * v2666));
											let v2681 = (((v2677 * v2660) + (v2678 * v2664)) + (v2679 * v2668));
											let v2682 = (((v2677 * v2661) + (v2678 * v2665)) + (v2679 * v2669));
											let v2683 = colliders_[v2633];
											let v2684 = pool_[v2683.x * 4u];
											let v2685 = pool_[v2683.x * 4u + 1u];
											let v2686 = pool_[v2683.x * 4u + 2u];
											let v2687 = pool_[v2683.x * 4u + 3u];
											let v2688 = pool_[v2683.x * 4u + 4u];
											let v2689 = pool_[v2683.x * 4u + 5u];
											let v2690 = pool_[v2683.x * 4u + 6u];
											let v2691 = pool_[v2683.x * 4u + 7u];
											let v2692 = (v2670 * max(max((bitcast<f32>(v2684) - v2680), ((v2680 - bitcast<f32>(v2688)) + 0f)), 0f));
											let v2693 = (v2671 * max(max((bitcast<f32>(v2685) - v2681), ((v2681 - bitcast<f32>(v2689)) + 0f)), 0f));
											let v2694 = (v2673 * max(max((bitcast<f32>(v2686) - v2682), ((v2682 - bitcast<f32>(v2690)) + 0f)), 0f));
											let v2695 = (!((((v2655 * ((v2649 * v2654) - (v2650 * v2653))) + (((v2650 * v2651) - (v2648 * v2654)) * v2656)) + (((v2648 * v2653) - (v2649 * v2651)) * v2658)) > 0f));
											var v2696 = 0f;
											var v2697 = false;
											var v2698 = 0u;
											var v2699 = false;
											var v2700 = 0f;
											var v2701 = 0f;
											var v2702 = 0f;
											var v2703 = v2131;
											var v2704 = false;
											var v2705 = (((v2692 * v2692) + (v2693 * v2693)) + (v2694 * v2694));
											var v2706 = (v2691 | (v2687 << 3u));
											var v2707 = 3e+38f;
											var v2708 = 0u;
											var v2709 = f32();
											var v2710 = bool();
											var v2711 = u32();
											var v2712 = bool();
											var v2713 = f32();
											var v2714 = f32();
											var v2715 = f32();
											var v2716 = f32();
											var v2717 = bool();
											var v2718 = f32();
											var v2719 = bool();
											loop {
												let v2720 = v2696;
												let v2721 = v2697;
												let v2722 = v2698;
												let v2723 = v2699;
												let v2724 = v2700;
												let v2725 = v2701;
												let v2726 = v2702;
												let v2727 = v2703;
												let v2728 = v2704;
												let v2729 = v2705;
												let v2730 = v2706;
												let v2731 = v2707;
												let v2732 = v2708;
												let v2733 = (v2729 < v2727);
												let v2734 = (v2730 & 7u);
												var v2735 = v2729;
												var v2736 = v2730;
												var v2737 = v2731;
												var v2738 = v2732;
												var v2739 = v2733;
												var v2740 = v2734;
												if (v2733 & (v2734 == 0u)) {
													var v2741 = v2732;
													var v2742 = v2731;
													var v2743 = v2730;
													var v2744 = f32();
													var v2745 = u32();
													var v2746 = bool();
													var v2747 = u32();
													var v2748 = u32();
													var v2749 = f32();
													loop {
														let v2750 = v2741;
														let v2751 = v2742;
														let v2752 = v2743;
														let v2753 = v2683.x + (v2752 >> 3u) * 2u;
														let v2754 = pool_[v2753 * 4u];
														let v2755 = pool_[v2753 * 4u + 1u];
														let v2756 = pool_[v2753 * 4u + 2u];
														let v2757 = pool_[v2753 * 4u + 3u];
														let v2758 = pool_[v2753 * 4u + 4u];
														let v2759 = pool_[v2753 * 4u + 5u];
														let v2760 = pool_[v2753 * 4u + 6u];
														let v2761 = pool_[v2753 * 4u + 7u];
														let v2762 = (v2761 | (v2757 << 3u));
														let v2763 = (v2670 * max(max((bitcast<f32>(v2754) - v2680), ((v2680 - bitcast<f32>(v2758)) + 0f)), 0f));
														let v2764 = (v2671 * max(max((bitcast<f32>(v2755) - v2681), ((v2681 - bitcast<f32>(v2759)) + 0f)), 0f));
														let v2765 = (v2673 * max(max((bitcast<f32>(v2756) - v2682), ((v2682 - bitcast<f32>(v2760)) + 0f)), 0f));
														let v2766 = (((v2763 * v2763) + (v2764 * v2764)) + (v2765 * v2765));
														let v2767 = pool_[v2753 * 4u + 8u];
														let v2768 = pool_[v2753 * 4u + 9u];
														let v2769 = pool_[v2753 * 4u + 10u];
														let v2770 = pool_[v2753 * 4u + 11u];
														let v2771 = pool_[v2753 * 4u + 12u];
														let v2772 = pool_[v2753 * 4u + 13u];
														let v2773 = pool_[v2753 * 4u + 14u];
														let v2774 = pool_[v2753 * 4u + 15u];
														let v2775 = (v2774 | (v2770 << 3u));
														let v2776 = (v2670 * max(max((bitcast<f32>(v2767) - v2680), ((v2680 - bitcast<f32>(v2771)) + 0f)), 0f));
														let v2777 = (v2671 * max(max((bitcast<f32>(v2768) - v2681), ((v2681 - bitcast<f32>(v2772)) + 0f)), 0f));
														let v2778 = (v2673 * max(max((bitcast<f32>(v2769) - v2682), ((v2682 - bitcast<f32>(v2773)) + 0f)), 0f));
														let v2779 = (((v2776 * v2776) + (v2777 * v2777)) + (v2778 * v2778));
														let v2780 = (v2766 <= v2779);
														let v2781 = select(v2766, v2779, v2780);
														let v2782 = select(v2775, v2762, v2780);
														let v2783 = select(v2779, v2766, v2780);
														var v2784 = f32();
														var v2785 = true;
														if (!(v2781 < v2727)) {
															v2784 = min(v2781, v2751);
															v2785 = false;
														}
														var v2786 = v2784;
														var v2787 = v2750;
														if v2785 {
															stack[v2750 * 2u] = select(v2762, v2775, v2780);
															stack[v2750 * 2u + 1u] = bitcast<u32>(v2781);
															v2786 = v2751;
															v2787 = (v2750 + 1u);
														}
														let v2788 = (v2783 < v2727);
														let v2789 = (v2782 & 7u);
														if (!(v2788 & (v2789 == 0u))) {
															v2744 = v2786;
															v2745 = v2787;
															v2746 = v2788;
															v2747 = v2789;
															v2748 = v2782;
															v2749 = v2783;
															break;
														}
														else {
															v2741 = v2787;
															v2742 = v2786;
															v2743 = v2782;
															continue;
														}
													}
													v2735 = v2749;
													v2736 = v2748;
													v2737 = v2744;
													v2738 = v2745;
													v2739 = v2746;
													v2740 = v2747;
												}
												var v2790 = f32();
												var v2791 = true;
												if (!v2739) {
													v2790 = min(v2735, v2737);
													v2791 = false;
												}
												var v2792 = v2720;
												var v2793 = v2721;
												var v2794 = v2722;
												var v2795 = v2723;
												var v2796 = v2724;
												var v2797 = v2725;
												var v2798 = v2726;
												var v2799 = v2727;
												var v2800 = v2728;
												var v2801 = v2790;
												if v2791 {
													var v2802 = v2728;
													var v2803 = v2727;
													var v2804 = v2726;
													var v2805 = v2725;
													var v2806 = v2724;
													var v2807 = v2723;
													var v2808 = v2722;
													var v2809 = v2721;
													var v2810 = v2720;
													if (v2740 != 0u) {
														let v2811 = (v2736 >> 3u);
														let v2812 = colliders_[v2633];
														var v2813 = 0u;
														var v2814 = v2727;
														var v2815 = v2726;
														var v2816 = v2725;
														var v2817 = v2724;
														var v2818 = v2723;
														var v2819 = v2722;
														var v2820 = v2721;
														var v2821 = v2720;
														var v2822 = f32();
														var v2823 = bool();
														var v2824 = u32();
														var v2825 = bool();
														var v2826 = f32();
														var v2827 = f32();
														var v2828 = f32();
														var v2829 = f32();
														loop {
															let v2830 = v2813;
															let v2831 = v2814;
															let v2832 = v2815;
															let v2833 = v2816;
															let v2834 = v2817;
															let v2835 = v2818;
															let v2836 = v2819;
															let v2837 = v2820;
															let v2838 = v2821;
															let v2839 = (v2830 + v2811);
															let v2840 = v2812.z + u32(i32((v2839 * 48u)) >> 4u);
															let v2841 = pool_[v2840 * 4u];
															let v2842 = pool_[v2840 * 4u + 1u];
															let v2843 = pool_[v2840 * 4u + 2u];
															let v2844 = (bitcast<f32>(v2841) - v2680);
															let v2845 = (bitcast<f32>(v2842) - v2681);
															let v2846 = (bitcast<f32>(v2843) - v2682);
															let v2847 = pool_[v2840 * 4u + 4u];
															let v2848 = pool_[v2840 * 4u + 5u];
															let v2849 = pool_[v2840 * 4u + 6u];
															let v2850 = (bitcast<f32>(v2847) - v2680);
															let v2851 = (bitcast<f32>(v2848) - v2681);
															let v2852 = (bitcast<f32>(v2849) - v2682);
															let v2853 = pool_[v2840 * 4u + 8u];
															let v2854 = pool_[v2840 * 4u + 9u];
															let v2855 = pool_[v2840 * 4u + 10u];
															let v2856 = (bitcast<f32>(v2853) - v2680);
															let v2857 = (bitcast<f32>(v2854) - v2681);
															let v2858 = (bitcast<f32>(v2855) - v2682);
															let v2859 = (v2670 * max(max(min(min(v2844, v2850), v2856), (0f - max(max(v2844, v2850), v2856))), 0f));
															let v2860 = (v2671 * max(max(min(min(v2845, v2851), v2857), (0f - max(max(v2845, v2851), v2857))), 0f));
															let v2861 = (v2673 * max(max(min(min(v2846, v2852), v2858), (0f - max(max(v2846, v2852), v2858))), 0f));
															var v2862 = v2838;
															var v2863 = v2837;
															var v2864 = v2836;
															var v2865 = v2835;
															var v2866 = v2834;
															var v2867 = v2833;
															var v2868 = v2832;
															var v2869 = v2831;
															if (!((((v2859 * v2859) + (v2860 * v2860)) + (v2861 * v2861)) >= v2831)) {
																let v2870 = (((v2648 * v2844) + (v2651 * v2845)) + (v2655 * v2846));
																let v2871 = (((v2649 * v2844) + (v2653 * v2845)) + (v2656 * v2846));
																let v2872 = (((v2650 * v2844) + (v2654 * v2845)) + (v2658 * v2846));
																let v2873 = (((v2648 * v2850) + (v2651 * v2851)) + (v2655 * v2852));
																let v2874 = (((v2649 * v2850) + (v2653 * v2851)) + (v2656 * v2852));
																let v2875 = (((v2650 * v2850) + (v2654 * v2851)) + (v2658 * v2852));
																let v2876 = (((v2648 * v2856) + (v2651 * v2857)) + (v2655 * v2858));
																let v2877 = (((v2649 * v2856) + (v2653 * v2857)) + (v2656 * v2858));
																let v2878 = (((v2650 * v2856) + (v2654 * v2857)) + (v2658 * v2858));
																let v2879 = (v2873 - v2870);
																let v2880 = (v2874 - v2871);
																let v2881 = (v2875 - v2872);
																let v2882 = (v2876 - v2873);
																let v2883 = (v2877 - v2874);
																let v2884 = (v2878 - v2875);
																let v2885 = (v2870 - v2876);
																let v2886 = (v2871 - v2877);
																let v2887 = (v2872 - v2878);
																let v2888 = ((v2880 * v2884) - (v2881 * v2883));
																let v2889 = ((v2881 * v2882) - (v2879 * v2884));
																let v2890 = ((v2879 * v2883) - (v2880 * v2882));
																let v2891 = inverseSqrt((((v2890 * v2890) + ((v2888 * v2888) + (v2889 * v2889))) + 1e-30f));
																let v2892 = (v2888 * v2891);
																let v2893 = (v2889 * v2891);
																let v2894 = (v2890 * v2891);
																let v2895 = ((v2872 * v2894) + ((v2870 * v2892) + (v2871 * v2893)));
																let v2896 = (-v2895);
																var v2897 = v2831;
																var v2898 = v2832;
																var v2899 = v2833;
																var v2900 = v2834;
																var v2901 = v2835;
																var v2902 = v2836;
																var v2903 = v2837;
																var v2904 = v2838;
																if (!((v2895 * v2895) >= v2831)) {
																	let v2905 = ((((((v2870 * v2880) - (v2871 * v2879)) * v2894) + ((((v2871 * v2881) - (v2872 * v2880)) * v2892) + (((v2872 * v2879) - (v2870 * v2881)) * v2893))) > 0f) & (((((v2873 * v2883) - (v2874 * v2882)) * v2894) + ((((v2874 * v2884) - (v2875 * v2883)) * v2892) + (((v2875 * v2882) - (v2873 * v2884)) * v2893))) > 0f));
																	let v2906 = ((((((v2876 * v2886) - (v2877 * v2885)) * v2894) + ((((v2877 * v2887) - (v2878 * v2886)) * v2892) + (((v2878 * v2885) - (v2876 * v2887)) * v2893))) > 0f) & v2905);
																	var v2907 = f32();
																	var v2908 = f32();
																	var v2909 = f32();
																	var v2910 = false;
																	var v2911 = true;
																	if (!v2906) {
																		let v2912 = min(max(((-((v2872 * v2881) + ((v2870 * v2879) + (v2871 * v2880)))) / ((v2881 * v2881) + ((v2879 * v2879) + (v2880 * v2880)))), 0f), 1f);
																		let v2913 = (v2870 + (v2879 * v2912));
																		let v2914 = (v2871 + (v2880 * v2912));
																		let v2915 = (v2872 + (v2881 * v2912));
																		let v2916 = min(max(((-((v2875 * v2884) + ((v2873 * v2882) + (v2874 * v2883)))) / ((v2884 * v2884) + ((v2882 * v2882) + (v2883 * v2883)))), 0f), 1f);
																		let v2917 = (v2873 + (v2882 * v2916));
																		let v2918 = (v2874 + (v2883 * v2916));
																		let v2919 = (v2875 + (v2884 * v2916));
																		let v2920 = (((v2915 * v2915) + ((v2913 * v2913) + (v2914 * v2914))) < ((v2919 * v2919) + ((v2917 * v2917) + (v2918 * v2918))));
																		let v2921 = select(v2917, v2913, v2920);
																		let v2922 = select(v2918, v2914, v2920);
																		let v2923 = select(v2919, v2915, v2920);
																		let v2924 = min(max(((-((v2878 * v2887) + ((v2876 * v2885) + (v2877 * v2886)))) / ((v2887 * v2887) + ((v2885 * v2885) + (v2886 * v2886)))), 0f), 1f);
																		let v2925 = (v2876 + (v2885 * v2924));
																		let v2926 = (v2877 + (v2886 * v2924));
																		let v2927 = (v2878 + (v2887 * v2924));
																		let v2928 = (((v2923 * v2923) + ((v2921 * v2921) + (v2922 * v2922))) < ((v2927 * v2927) + ((v2925 * v2925) + (v2926 * v2926))));
																		let v2929 = select(v2925, v2921, v2928);
																		let v2930 = select(v2926, v2922, v2928);
																		let v2931 = select(v2927, v2923, v2928);
																		v2907 = (-v2931);
																		v2908 = (-v2930);
																		v2909 = (-v2929);
																		v2910 = (((v2931 * v2931) + ((v2929 * v2929) + (v2930 * v2930))) < v2831);
																		v2911 = false;
																	}
																	var v2932 = v2907;
																	var v2933 = v2908;
																	var v2934 = v2909;
																	var v2935 = v2910;
																	if v2911 {
																		v2932 = (v2894 * v2896);
																		v2933 = (v2893 * v2896);
																		v2934 = (v2892 * v2896);
																		v2935 = true;
																	}
																	var v2936 = v2831;
																	var v2937 = v2832;
																	var v2938 = v2833;
																	var v2939 = v2834;
																	var v2940 = v2835;
																	var v2941 = v2836;
																	var v2942 = v2837;
																	var v2943 = v2838;
																	if v2935 {
																		let v2944 = (((v2892 * v2934) + (v2893 * v2933)) + (v2894 * v2932));
																		let v2945 = (((v2934 * v2934) + (v2933 * v2933)) + (v2932 * v2932));
																		let v2946 = (v2945 > 1e-24f);
																		let v2947 = select(v2892, v2934, v2946);
																		let v2948 = select(v2893, v2933, v2946);
																		let v2949 = select(v2894, v2932, v2946);
																		let v2950 = (v2944 * v2944);
																		let v2951 = (v2950 < (v2945 * 0.9999f));
																		var v2952 = 0f;
																		if (v2950 > (v2945 * 0.9f)) {
																			let v2953 = v2840 + u32((v2695 != (!(v2944 > 0f))));
																			let v2954 = pool_[v2953 * 4u + 3u];
																			v2952 = bitcast<f32>(v2954);
																		}
																		v2936 = v2945;
																		v2937 = v2947;
																		v2938 = v2948;
																		v2939 = v2949;
																		v2940 = true;
																		v2941 = v2839;
																		v2942 = v2951;
																		v2943 = v2952;
																	}
																	v2897 = v2936;
																	v2898 = v2937;
																	v2899 = v2938;
																	v2900 = v2939;
																	v2901 = v2940;
																	v2902 = v2941;
																	v2903 = v2942;
																	v2904 = v2943;
																}
																v2862 = v2904;
																v2863 = v2903;
																v2864 = v2902;
																v2865 = v2901;
																v2866 = v2900;
																v2867 = v2899;
																v2868 = v2898;
																v2869 = v2897;
															}
															let v2955 = (v2830 + 1u);
															if (v2955 == v2740) {
																v2822 = v2862;
																v2823 = v2863;
																v2824 = v2864;
																v2825 = v2865;
																v2826 = v2866;
																v2827 = v2867;
																v2828 = v2868;
																v2829 = v2869;
																break;
															}
															else {
																v2813 = v2955;
																v2814 = v2869;
																v2815 = v2868;
																v2816 = v2867;
																v2817 = v2866;
																v2818 = v2865;
																v2819 = v2864;
																v2820 = v2863;
																v2821 = v2862;
																continue;
															}
														}
														v2802 = true;
														v2803 = v2829;
														v2804 = v2828;
														v2805 = v2827;
														v2806 = v2826;
														v2807 = v2825;
														v2808 = v2824;
														v2809 = v2823;
														v2810 = v2822;
													}
													v2792 = v2810;
													v2793 = v2809;
													v2794 = v2808;
													v2795 = v2807;
													v2796 = v2806;
													v2797 = v2805;
													v2798 = v2804;
													v2799 = v2803;
													v2800 = v2802;
													v2801 = v2737;
												}
												let v2956 = (!v2793);
												var v2957 = u32();
												var v2958 = u32();
												var v2959 = f32();
												var v2960 = true;
												if (v2738 != 0u) {
													let v2961 = (v2738 + 4294967295u);
													let v2962 = stack[v2961 * 2u];
													let v2963 = stack[v2961 * 2u + 1u];
													v2957 = v2961;
													v2958 = v2962;
													v2959 = bitcast<f32>(v2963);
													v2960 = false;
												}
												if v2960 {
													v2709 = v2792;
													v2710 = v2793;
													v2711 = v2794;
													v2712 = v2795;
													v2713 = v2796;
													v2714 = v2797;
													v2715 = v2798;
													v2716 = v2799;
													v2717 = v2800;
													v2718 = v2801;
													v2719 = v2956;
													break;
												}
												else {
													v2696 = v2792;
													v2697 = v2793;
													v2698 = v2794;
													v2699 = v2795;
													v2700 = v2796;
													v2701 = v2797;
													v2702 = v2798;
													v2703 = v2799;
													v2704 = v2800;
													v2705 = v2959;
													v2706 = v2958;
													v2707 = v2801;
													v2708 = v2957;
													continue;
												}
											}
											let v2964 = select(select(max(sqrt(v2718), v2123), v2123, v2717), sqrt(v2716), v2712);
											let v2965 = inverseSqrt((((v2713 * v2713) + ((v2714 * v2714) + (v2715 * v2715))) + 1e-30f));
											let v2966 = (v2715 * v2965);
											let v2967 = (v2714 * v2965);
											let v2968 = (v2713 * v2965);
											let v2969 = min(min(v2670, v2671), v2673);
											let v2970 = max(max((((v2648 * v2648) + (v2649 * v2649)) + (v2650 * v2650)), (((v2651 * v2651) + (v2653 * v2653)) + (v2654 * v2654))), (((v2655 * v2655) + (v2656 * v2656)) + (v2658 * v2658)));
											let v2971 = select(0f, v2969, ((v2969 * v2969) > (v2970 * 0.6f)));
											let v2972 = (v2971 * v2709);
											var v2973 = v2630;
											if (v2964 < v2123) {
												var v2974 = u32();
												var v2975 = f32();
												var v2976 = f32();
												var v2977 = f32();
												var v2978 = f32();
												var v2979 = f32();
												var v2980 = f32();
												var v2981 = f32();
												var v2982 = u32();
												var v2983 = u32();
												var v2984 = false;
												var v2985 = true;
												if v2126 {
													let v2986 = ((v2644 * v2968) + ((v2637 * v2966) + (v2641 * v2967)));
													let v2987 = ((v2645 * v2968) + ((v2638 * v2966) + (v2642 * v2967)));
													let v2988 = ((v2646 * v2968) + ((v2640 * v2966) + (v2643 * v2967)));
													let v2989 = (((v2637 * 0f) + (v2641 * 0f)) + (v2644 * 0f));
													let v2990 = (((v2638 * 0f) + (v2642 * 0f)) + (v2645 * 0f));
													let v2991 = (((v2640 * 0f) + (v2643 * 0f)) + (v2646 * 0f));
													var v2992 = 0u;
													var v2993 = true;
													if (v2630 != 0u) {
														let v2994 = (v2964 * v2986);
														let v2995 = (v2964 * v2987);
														let v2996 = (v2964 * v2988);
														var v2997 = 0u;
														var v2998 = bool();
														var v2999 = u32();
														loop {
															let v3000 = v2997;
															let v3001 = v3000 * 2u;
															let v3002 = stack[v3001 * 4u + 67u];
															let v3003 = bitcast<f32>(v3002);
															var v3004 = u32();
															var v3005 = true;
															var v3006 = v3000;
															var v3007 = true;
															if (v3003 <= v2964) {
																let v3008 = stack[v3001 * 4u + 64u];
																let v3009 = stack[v3001 * 4u + 65u];
																let v3010 = stack[v3001 * 4u + 66u];
																var v3011 = u32();
																var v3012 = false;
																var v3013 = true;
																if (!((v3003 - ((v2996 * bitcast<f32>(v3010)) + ((v2994 * bitcast<f32>(v3008)) + (v2995 * bitcast<f32>(v3009))))) <= (abs(v3003) * 0.3f))) {
																	let v3014 = (v3000 + 1u);
																	v3011 = v3014;
																	v3012 = true;
																	v3013 = (v3014 == v2630);
																}
																v3004 = v3011;
																v3005 = v3012;
																v3006 = v2630;
																v3007 = v3013;
															}
															if v3007 {
																v2998 = v3005;
																v2999 = v3006;
																break;
															}
															else {
																v2997 = v3004;
																continue;
															}
														}
														v2992 = v2999;
														v2993 = v2998;
													}
													var v3015 = u32();
													var v3016 = f32();
													var v3017 = f32();
													var v3018 = f32();
													var v3019 = f32();
													var v3020 = f32();
													var v3021 = f32();
													var v3022 = f32();
													var v3023 = u32();
													var v3024 = v2630;
													var v3025 = false;
													if v2993 {
														var v3026 = v2992;
														var v3027 = v2632;
														var v3028 = v2991;
														var v3029 = v2990;
														var v3030 = v2989;
														var v3031 = v2964;
														var v3032 = v2988;
														var v3033 = v2987;
														var v3034 = v2986;
														if (v2992 < v2630) {
															let v3035 = (abs(v2964) * 0.3f);
															var v3036 = v2992;
															var v3037 = v2992;
															var v3038 = v2632;
															var v3039 = v2991;
															var v3040 = v2990;
															var v3041 = v2989;
															var v3042 = v2964;
															var v3043 = v2988;
															var v3044 = v2987;
															var v3045 = v2986;
															var v3046 = f32();
															var v3047 = f32();
															var v3048 = f32();
															var v3049 = f32();
															var v3050 = f32();
															var v3051 = f32();
															var v3052 = f32();
															var v3053 = u32();
															var v3054 = u32();
															loop {
																let v3055 = v3036;
																let v3056 = v3037;
																let v3057 = v3038;
																let v3058 = v3039;
																let v3059 = v3040;
																let v3060 = v3041;
																let v3061 = v3042;
																let v3062 = v3043;
																let v3063 = v3044;
																let v3064 = v3045;
																let v3065 = v3055 * 2u;
																let v3066 = stack[v3065 * 4u + 64u];
																let v3067 = bitcast<f32>(v3066);
																let v3068 = stack[v3065 * 4u + 65u];
																let v3069 = bitcast<f32>(v3068);
																let v3070 = stack[v3065 * 4u + 66u];
																let v3071 = bitcast<f32>(v3070);
																let v3072 = stack[v3065 * 4u + 67u];
																let v3073 = bitcast<f32>(v3072);
																var v3074 = v3064;
																var v3075 = v3063;
																var v3076 = v3062;
																var v3077 = v3061;
																var v3078 = v3060;
																var v3079 = v3059;
																var v3080 = v3058;
																var v3081 = v3057;
																var v3082 = v3056;
																if (!((v2964 - ((v2988 * (v3071 * v3073)) + ((v2986 * (v3067 * v3073)) + (v2987 * (v3069 * v3073))))) <= v3035)) {
																	let v3083 = stack[v3065 * 4u + 71u];
																	let v3084 = stack[v3065 * 4u + 70u];
																	let v3085 = stack[v3065 * 4u + 69u];
																	let v3086 = stack[v3065 * 4u + 68u];
																	let v3087 = v3056 * 2u;
																	stack[v3087 * 4u + 64u] = bitcast<u32>(v3064);
																	stack[v3087 * 4u + 65u] = bitcast<u32>(v3063);
																	stack[v3087 * 4u + 66u] = bitcast<u32>(v3062);
																	stack[v3087 * 4u + 67u] = bitcast<u32>(v3061);
																	stack[v3087 * 4u + 68u] = bitcast<u32>(v3060);
																	stack[v3087 * 4u + 69u] = bitcast<u32>(v3059);
																	stack[v3087 * 4u + 70u] = bitcast<u32>(v3058);
																	stack[v3087 * 4u + 71u] = v3057;
																	v3074 = v3067;
																	v3075 = v3069;
																	v3076 = v3071;
																	v3077 = v3073;
																	v3078 = bitcast<f32>(v3086);
																	v3079 = bitcast<f32>(v3085);
																	v3080 = bitcast<f32>(v3084);
																	v3081 = v3083;
																	v3082 = (v3056 + 1u);
																}
																let v3088 = (v3055 + 1u);
																if (v3088 == v2630) {
																	v3046 = v3074;
																	v3047 = v3075;
																	v3048 = v3076;
																	v3049 = v3077;
																	v3050 = v3078;
																	v3051 = v3079;
																	v3052 = v3080;
																	v3053 = v3081;
																	v3054 = v3082;
																	break;
																}
																else {
																	v3036 = v3088;
																	v3037 = v3082;
																	v3038 = v3081;
																	v3039 = v3080;
																	v3040 = v3079;
																	v3041 = v3078;
																	v3042 = v3077;
																	v3043 = v3076;
																	v3044 = v3075;
																	v3045 = v3074;
																	continue;
																}
															}
															v3026 = v3054;
															v3027 = v3053;
															v3028 = v3052;
															v3029 = v3051;
															v3030 = v3050;
															v3031 = v3049;
															v3032 = v3048;
															v3033 = v3047;
															v3034 = v3046;
														}
														v3015 = v3027;
														v3016 = v3028;
														v3017 = v3029;
														v3018 = v3030;
														v3019 = v3031;
														v3020 = v3032;
														v3021 = v3033;
														v3022 = v3034;
														v3023 = v3026;
														v3024 = v3026;
														v3025 = (v3026 < 4u);
													}
													v2974 = v3015;
													v2975 = v3016;
													v2976 = v3017;
													v2977 = v3018;
													v2978 = v3019;
													v2979 = v3020;
													v2980 = v3021;
													v2981 = v3022;
													v2982 = v3023;
													v2983 = v3024;
													v2984 = v3025;
													v2985 = false;
												}
												var v3089 = v2974;
												var v3090 = v2975;
												var v3091 = v2976;
												var v3092 = v2977;
												var v3093 = v2978;
												var v3094 = v2979;
												var v3095 = v2980;
												var v3096 = v2981;
												var v3097 = v2982;
												var v3098 = v2983;
												var v3099 = v2984;
												if v2985 {
													let v3100 = colliders_[v2633 + 1u];
													let v3101 = (v2711 * 3u);
													let v3102 = v3100.x * 4u + v3101;
													let v3103 = pool_[v3102];
													let v3104 = pool_[v3102 + 1u];
													let v3105 = pool_[v3102 + 2u];
													let v3106 = ((v3104 | v3103) | v3105);
													var v3107 = v2968;
													var v3108 = v2967;
													var v3109 = v2966;
													var v3110 = v2964;
													if ((v3106 & 1073741823u) != 0u) {
														let v3111 = colliders_[v2633];
														let v3112 = (v2679 - (v2964 * v2968));
														let v3113 = (v2678 - (v2964 * v2967));
														let v3114 = (v2677 - (v2964 * v2966));
														let v3115 = v3111.z + v3101;
														let v3116 = pool_[v3115 * 4u];
														let v3117 = bitcast<f32>(v3116);
														let v3118 = pool_[v3115 * 4u + 1u];
														let v3119 = bitcast<f32>(v3118);
														let v3120 = pool_[v3115 * 4u + 2u];
														let v3121 = bitcast<f32>(v3120);
														let v3122 = ((((v2648 * v3117) + (v2651 * v3119)) + (v2655 * v3121)) - v3114);
														let v3123 = ((((v2649 * v3117) + (v2653 * v3119)) + (v2656 * v3121)) - v3113);
														let v3124 = ((((v2650 * v3117) + (v2654 * v3119)) + (v2658 * v3121)) - v3112);
														stack[0u] = bitcast<u32>(v3122);
														stack[1u] = bitcast<u32>(v3123);
														stack[2u] = bitcast<u32>(v3124);
														let v3125 = pool_[v3115 * 4u + 4u];
														let v3126 = bitcast<f32>(v3125);
														let v3127 = pool_[v3115 * 4u + 5u];
														let v3128 = bitcast<f32>(v3127);
														let v3129 = pool_[v3115 * 4u + 6u];
														let v3130 = bitcast<f32>(v3129);
														let v3131 = ((((v2648 * v3126) + (v2651 * v3128)) + (v2655 * v3130)) - v3114);
														let v3132 = ((((v2649 * v3126) + (v2653 * v3128)) + (v2656 * v3130)) - v3113);
														let v3133 = ((((v2650 * v3126) + (v2654 * v3128)) + (v2658 * v3130)) - v3112);
														stack[3u] = bitcast<u32>(v3131);
														stack[4u] = bitcast<u32>(v3132);
														stack[5u] = bitcast<u32>(v3133);
														let v3134 = pool_[v3115 * 4u + 8u];
														let v3135 = bitcast<f32>(v3134);
														let v3136 = pool_[v3115 * 4u + 9u];
														let v3137 = bitcast<f32>(v3136);
														let v3138 = pool_[v3115 * 4u + 10u];
														let v3139 = bitcast<f32>(v3138);
														let v3140 = ((((v2648 * v3135) + (v2651 * v3137)) + (v2655 * v3139)) - v3114);
														let v3141 = ((((v2649 * v3135) + (v2653 * v3137)) + (v2656 * v3139)) - v3113);
														let v3142 = ((((v2650 * v3135) + (v2654 * v3137)) + (v2658 * v3139)) - v3112);
														stack[6u] = bitcast<u32>(v3140);
														stack[7u] = bitcast<u32>(v3141);
														stack[8u] = bitcast<u32>(v3142);
														let v3143 = (v3131 - v3122);
														let v3144 = (v3132 - v3123);
														let v3145 = (v3133 - v3124);
														let v3146 = (v3140 - v3122);
														let v3147 = (v3141 - v3123);
														let v3148 = (v3142 - v3124);
														let v3149 = ((v3144 * v3148) - (v3145 * v3147));
														let v3150 = ((v3145 * v3146) - (v3143 * v3148));
														let v3151 = ((v3143 * v3147) - (v3144 * v3146));
														var v3152 = 1f;
														if v2710 {
															let v3153 = inverseSqrt((((v3151 * v3151) + ((v3149 * v3149) + (v3150 * v3150))) + 1e-30f));
															v3152 = ((v2968 * (v3151 * v3153)) + ((v2966 * (v3149 * v3153)) + (v2967 * (v3150 * v3153))));
														}
														var v3154 = v2966;
														var v3155 = v2967;
														var v3156 = v2968;
														if v2710 {
															let v3157 = inverseSqrt((((v3151 * v3151) + ((v3149 * v3149) + (v3150 * v3150))) + 1e-30f));
															let v3158 = select(1f, (-1f), (v3152 < 0f));
															v3154 = (v3158 * (v3149 * v3157));
															v3155 = (v3158 * (v3150 * v3157));
															v3156 = (v3158 * (v3151 * v3157));
														}
														let v3159 = (((v2648 * v3154) + (v2649 * v3155)) + (v2650 * v3156));
														let v3160 = (((v2651 * v3154) + (v2653 * v3155)) + (v2654 * v3156));
														let v3161 = (((v2655 * v3154) + (v2656 * v3155)) + (v2658 * v3156));
														let v3162 = (v3126 - v3117);
														let v3163 = (v3128 - v3119);
														let v3164 = (v3130 - v3121);
														let v3165 = (v3135 - v3117);
														let v3166 = (v3137 - v3119);
														let v3167 = (v3139 - v3121);
														let v3168 = sqrt(((v3161 * v3161) + ((v3159 * v3159) + (v3160 * v3160))));
														let v3169 = select(v3168, (-v3168), (((((v3162 * v3166) - (v3163 * v3165)) * v3161) + ((((v3163 * v3167) - (v3164 * v3166)) * v3159) + (((v3164 * v3165) - (v3162 * v3167)) * v3160))) < 0f));
														let v3170 = (v3169 * 0.001953125f);
														let v3171 = (!(v2971 == 0f));
														let v3172 = (1f / (((v3149 * v3154) + (v3150 * v3155)) + (v3151 * v3156)));
														var v3173 = 0u;
														var v3174 = f32();
														var v3175 = f32();
														var v3176 = f32();
														var v3177 = f32();
														var v3178 = f32();
														var v3179 = f32();
														var v3180 = f32();
														var v3181 = f32();
														var v3182 = u32();
														loop {
															let v3183 = v3173;
															let v3184 = v3174;
															let v3185 = v3175;
															let v3186 = v3176;
															let v3187 = v3177;
															var v3188 = u32();
															var v3189 = v3187;
															var v3190 = v3186;
															var v3191 = v3185;
															var v3192 = v3184;
															var v3193 = true;
															if (v3183 != 3u) {
																let v3194 = (v3183 + 1u);
																let v3195 = v3102 + v3183;
																let v3196 = pool_[v3195];
																let v3197 = f32(i32(u32(i32((v3196 << 22u)) >> 22u)));
																let v3198 = f32(i32(u32(i32((v3196 << 12u)) >> 22u)));
																let v3199 = f32(i32(u32(i32((v3196 << 2u)) >> 22u)));
																let v3200 = (v3170 * ((v2661 * v3199) + ((v2659 * v3197) + (v2660 * v3198))));
																let v3201 = (v3170 * ((v2665 * v3199) + ((v2663 * v3197) + (v2664 * v3198))));
																let v3202 = (v3170 * ((v2669 * v3199) + ((v2666 * v3197) + (v2668 * v3198))));
																let v3203 = v3183 * 3u;
																stack[v3203 + 9u] = bitcast<u32>(v3200);
																stack[v3203 + 10u] = bitcast<u32>(v3201);
																stack[v3203 + 11u] = bitcast<u32>(v3202);
																let v3204 = (v3171 | (!(((v3202 * v3202) + ((v3200 * v3200) + (v3201 * v3201))) > 0.09f)));
																let v3205 = (!v3204);
																var v3206 = v2964;
																var v3207 = v2966;
																var v3208 = v2967;
																var v3209 = v2968;
																if v3204 {
																	let v3210 = ((v3183 + 2u) % 3u) * 3u;
																	let v3211 = stack[v3210];
																	let v3212 = stack[v3210 + 1u];
																	let v3213 = stack[v3210 + 2u];
																	let v3214 = select(v3194, 0u, (v3194 == 3u)) * 3u;
																	let v3215 = stack[v3214];
																	let v3216 = bitcast<f32>(v3215);
																	let v3217 = stack[v3214 + 1u];
																	let v3218 = bitcast<f32>(v3217);
																	let v3219 = stack[v3214 + 2u];
																	let v3220 = bitcast<f32>(v3219);
																	let v3221 = (bitcast<f32>(v3211) - v3216);
																	let v3222 = (bitcast<f32>(v3212) - v3218);
																	let v3223 = (bitcast<f32>(v3213) - v3220);
																	let v3224 = (v3172 * ((v3155 * v3223) - (v3156 * v3222)));
																	let v3225 = (v3172 * ((v3156 * v3221) - (v3154 * v3223)));
																	let v3226 = (v3172 * ((v3154 * v3222) - (v3155 * v3221)));
																	let v3227 = v3183 * 3u;
																	stack[v3227 + 18u] = bitcast<u32>(v3224);
																	stack[v3227 + 19u] = bitcast<u32>(v3225);
																	stack[v3227 + 20u] = bitcast<u32>(v3226);
																	local2[v3183] = bitcast<u32>((-((v3220 * v3226) + ((v3216 * v3224) + (v3218 * v3225)))));
																	v3206 = v3184;
																	v3207 = v3185;
																	v3208 = v3186;
																	v3209 = v3187;
																}
																v3188 = v3194;
																v3189 = v3209;
																v3190 = v3208;
																v3191 = v3207;
																v3192 = v3206;
																v3193 = v3205;
															}
															if v3193 {
																v3178 = v3189;
																v3179 = v3190;
																v3180 = v3191;
																v3181 = v3192;
																v3182 = v3183;
																break;
															}
															else {
																v3173 = v3188;
																v3174 = v3192;
																v3175 = v3191;
																v3176 = v3190;
																v3177 = v3189;
																continue;
															}
														}
														var v3228 = v3178;
														var v3229 = v3179;
														var v3230 = v3180;
														var v3231 = v3181;
														if (v3182 > 2u) {
															var v3232 = 0u;
															var v3233 = 0f;
															var v3234 = 0f;
															var v3235 = 0f;
															var v3236 = 0f;
															var v3237 = f32();
															var v3238 = f32();
															var v3239 = f32();
															var v3240 = f32();
															loop {
																let v3241 = v3232;
																let v3242 = v3233;
																let v3243 = v3234;
																let v3244 = v3235;
																let v3245 = v3236;
																let v3246 = (v3241 + 1u);
																let v3247 = (v3246 == 3u);
																let v3248 = select(v3246, 0u, v3247);
																let v3249 = v3241 * 3u;
																let v3250 = stack[v3249];
																let v3251 = stack[v3249 + 1u];
																let v3252 = stack[v3249 + 2u];
																let v3253 = v3248 * 3u;
																let v3254 = stack[v3253];
																let v3255 = stack[v3253 + 1u];
																let v3256 = stack[v3253 + 2u];
																let v3257 = (bitcast<f32>(v3250) - bitcast<f32>(v3254));
																let v3258 = (bitcast<f32>(v3251) - bitcast<f32>(v3255));
																let v3259 = (bitcast<f32>(v3252) - bitcast<f32>(v3256));
																let v3260 = v3241 * 3u;
																let v3261 = stack[v3260 + 9u];
																let v3262 = stack[v3260 + 10u];
																let v3263 = stack[v3260 + 11u];
																let v3264 = v3248 * 3u;
																let v3265 = stack[v3264 + 9u];
																let v3266 = stack[v3264 + 10u];
																let v3267 = stack[v3264 + 11u];
																let v3268 = (((v3257 * (bitcast<f32>(v3261) - bitcast<f32>(v3265))) + (v3258 * (bitcast<f32>(v3262) - bitcast<f32>(v3266)))) + (v3259 * (bitcast<f32>(v3263) - bitcast<f32>(v3267))));
																let v3269 = ((v3268 * 0.5f) * min(max((4f - ((abs(v3268) * 4f) / (sqrt((((v3257 * v3257) + (v3258 * v3258)) + (v3259 * v3259))) * 0.7f))), 0f), 1f));
																let v3270 = local2[v3241];
																let v3271 = bitcast<f32>(v3270);
																let v3272 = local2[v3248];
																let v3273 = bitcast<f32>(v3272);
																let v3274 = (v3242 + ((v3271 * v3273) * v3269));
																let v3275 = v3241 * 3u;
																let v3276 = stack[v3275 + 18u];
																let v3277 = stack[v3275 + 19u];
																let v3278 = stack[v3275 + 20u];
																let v3279 = v3248 * 3u;
																let v3280 = stack[v3279 + 18u];
																let v3281 = stack[v3279 + 19u];
																let v3282 = stack[v3279 + 20u];
																let v3283 = (v3243 + (((v3273 * bitcast<f32>(v3276)) + (v3271 * bitcast<f32>(v3280))) * v3269));
																let v3284 = (v3244 + (((v3273 * bitcast<f32>(v3277)) + (v3271 * bitcast<f32>(v3281))) * v3269));
																let v3285 = (v3245 + (((v3273 * bitcast<f32>(v3278)) + (v3271 * bitcast<f32>(v3282))) * v3269));
																if v3247 {
																	v3237 = v3274;
																	v3238 = v3283;
																	v3239 = v3284;
																	v3240 = v3285;
																	break;
																}
																else {
																	v3232 = v3246;
																	v3233 = v3274;
																	v3234 = v3283;
																	v3235 = v3284;
																	v3236 = v3285;
																	continue;
																}
															}
															var v3286 = v2968;
															var v3287 = v2967;
															var v3288 = v2966;
															var v3289 = v2964;
															if (!(v3237 >= 0f)) {
																let v3290 = min(max((((v3237 * 2f) / v124) + 2f), 0f), 1f);
																let v3291 = ((v3156 * v3240) + ((v3155 * v3239) + (v3154 * v3238)));
																let v3292 = (v3154 - ((v3238 - (v3154 * v3291)) * v3290));
																let v3293 = (v3155 - ((v3239 - (v3155 * v3291)) * v3290));
																let v3294 = (v3156 - ((v3240 - (v3156 * v3291)) * v3290));
																let v3295 = inverseSqrt((((v3294 * v3294) + ((v3292 * v3292) + (v3293 * v3293))) + 1e-30f));
																v3286 = (v3294 * v3295);
																v3287 = (v3293 * v3295);
																v3288 = (v3292 * v3295);
																v3289 = (v2964 + (abs(v3152) * min((-v3237), v124)));
															}
															v3228 = v3286;
															v3229 = v3287;
															v3230 = v3288;
															v3231 = v3289;
														}
														v3107 = v3228;
														v3108 = v3229;
														v3109 = v3230;
														v3110 = v3231;
													}
													var v3296 = u32();
													var v3297 = f32();
													var v3298 = f32();
													var v3299 = f32();
													var v3300 = f32();
													var v3301 = f32();
													var v3302 = f32();
													var v3303 = f32();
													var v3304 = u32();
													var v3305 = u32();
													var v3306 = v2984;
													var v3307 = true;
													if v2719 {
														let v3308 = colliders_[v2633];
														let v3309 = v3308.z + v3101;
														let v3310 = ((v2650 * v2968) + ((v2648 * v2966) + (v2649 * v2967)));
														let v3311 = ((v2654 * v2968) + ((v2651 * v2966) + (v2653 * v2967)));
														let v3312 = ((v2658 * v2968) + ((v2655 * v2966) + (v2656 * v2967)));
														let v3313 = pool_[v3309 * 4u];
														let v3314 = bitcast<f32>(v3313);
														let v3315 = pool_[v3309 * 4u + 1u];
														let v3316 = bitcast<f32>(v3315);
														let v3317 = pool_[v3309 * 4u + 2u];
														let v3318 = bitcast<f32>(v3317);
														let v3319 = pool_[v3309 * 4u + 4u];
														let v3320 = pool_[v3309 * 4u + 5u];
														let v3321 = pool_[v3309 * 4u + 6u];
														let v3322 = (bitcast<f32>(v3319) - v3314);
														let v3323 = (bitcast<f32>(v3320) - v3316);
														let v3324 = (bitcast<f32>(v3321) - v3318);
														let v3325 = pool_[v3309 * 4u + 8u];
														let v3326 = pool_[v3309 * 4u + 9u];
														let v3327 = pool_[v3309 * 4u + 10u];
														let v3328 = (bitcast<f32>(v3325) - v3314);
														let v3329 = (bitcast<f32>(v3326) - v3316);
														let v3330 = (bitcast<f32>(v3327) - v3318);
														let v3331 = (((v3312 * ((v3322 * v3329) - (v3323 * v3328))) + ((v3310 * ((v3323 * v3330) - (v3324 * v3329))) + (v3311 * ((v3324 * v3328) - (v3322 * v3330))))) < 0f);
														var v3332 = 0f;
														var v3333 = 0u;
														var v3334 = f32();
														loop {
															let v3335 = v3332;
															let v3336 = v3333;
															let v3337 = (v3336 + v3101);
															let v3338 = (v3336 + 1u);
															let v3339 = (v3338 == 3u);
															let v3340 = (select(v3338, 0u, v3339) + v3101);
															let v3341 = v3308.z + v3340;
															let v3342 = pool_[v3341 * 4u];
															let v3343 = pool_[v3341 * 4u + 1u];
															let v3344 = pool_[v3341 * 4u + 2u];
															let v3345 = v3308.z + v3337;
															let v3346 = pool_[v3345 * 4u];
															let v3347 = pool_[v3345 * 4u + 1u];
															let v3348 = pool_[v3345 * 4u + 2u];
															let v3349 = (bitcast<f32>(v3342) - bitcast<f32>(v3346));
															let v3350 = (bitcast<f32>(v3343) - bitcast<f32>(v3347));
															let v3351 = (bitcast<f32>(v3344) - bitcast<f32>(v3348));
															let v3352 = v3100.x * 4u + v3337;
															let v3353 = pool_[v3352];
															let v3354 = v3100.x * 4u + v3340;
															let v3355 = pool_[v3354];
															let v3356 = ((v3349 * f32(i32((u32(i32((v3353 << 22u)) >> 22u) - u32(i32((v3355 << 22u)) >> 22u))))) + (v3350 * f32(i32((u32(i32((v3353 << 12u)) >> 22u) - u32(i32((v3355 << 12u)) >> 22u))))));
															let v3357 = ((v3351 * f32(i32((u32(i32((v3353 << 2u)) >> 22u) - u32(i32((v3355 << 2u)) >> 22u))))) + v3356);
															let v3358 = max(v3335, (select(v3357, (-v3357), v3331) / ((((v3349 * v3349) + (v3350 * v3350)) + (v3351 * v3351)) * 512f)));
															if v3339 {
																v3334 = v3358;
																break;
															}
															else {
																v3332 = v3358;
																v3333 = v3338;
																continue;
															}
														}
														let v3359 = colliders_[v2633 + 23u];
														var v3360 = u32();
														var v3361 = f32();
														var v3362 = f32();
														var v3363 = f32();
														var v3364 = f32();
														var v3365 = f32();
														var v3366 = f32();
														var v3367 = f32();
														var v3368 = u32();
														var v3369 = v2630;
														var v3370 = v2984;
														if (!(bitcast<f32>(v3359.y) > 0f)) {
															let v3371 = (v3334 / sqrt(((v3312 * v3312) + ((v3310 * v3310) + (v3311 * v3311)))));
															let v3372 = select(0f, (-sqrt(v3371)), ((v103 * v3371) > 0.25f));
															let v3373 = (v2968 * v3372);
															let v3374 = (v2967 * v3372);
															let v3375 = (v2966 * v3372);
															let v3376 = colliders_[v2633 + 24u];
															let v3377 = (v123 * bitcast<f32>(v3376.y));
															let v3378 = (v123 * bitcast<f32>(v3376.z));
															let v3379 = (v123 * bitcast<f32>(v3376.w));
															let v3380 = (v3110 + (v103 * min((((((v3377 + v3378) + v3379) * 0.7853982f) / (((v3377 * v3379) + ((v3377 * v3378) + (v3378 * v3379))) + 1e-20f)) * 0.03f), 0.1f)));
															let v3381 = (((v2637 * v3109) + (v2641 * v3108)) + (v2644 * v3107));
															let v3382 = (((v2638 * v3109) + (v2642 * v3108)) + (v2645 * v3107));
															let v3383 = (((v2640 * v3109) + (v2643 * v3108)) + (v2646 * v3107));
															let v3384 = ((v2644 * v3373) + ((v2637 * v3375) + (v2641 * v3374)));
															let v3385 = ((v2645 * v3373) + ((v2638 * v3375) + (v2642 * v3374)));
															let v3386 = ((v2646 * v3373) + ((v2640 * v3375) + (v2643 * v3374)));
															var v3387 = 0u;
															var v3388 = true;
															if (v2630 != 0u) {
																let v3389 = (!(((v3386 * v3386) + ((v3384 * v3384) + (v3385 * v3385))) == 0f));
																let v3390 = (v3381 * v3380);
																let v3391 = (v3382 * v3380);
																let v3392 = (v3383 * v3380);
																var v3393 = 0u;
																var v3394 = bool();
																var v3395 = u32();
																loop {
																	let v3396 = v3393;
																	let v3397 = v3396 * 2u;
																	let v3398 = stack[v3397 * 4u + 67u];
																	let v3399 = bitcast<f32>(v3398);
																	var v3400 = u32();
																	var v3401 = true;
																	var v3402 = v3396;
																	var v3403 = true;
																	if (v3399 <= v3380) {
																		let v3404 = stack[v3397 * 4u + 64u];
																		let v3405 = bitcast<f32>(v3404);
																		let v3406 = stack[v3397 * 4u + 65u];
																		let v3407 = bitcast<f32>(v3406);
																		let v3408 = stack[v3397 * 4u + 66u];
																		let v3409 = bitcast<f32>(v3408);
																		let v3410 = (((v3381 * v3405) + (v3382 * v3407)) + (v3383 * v3409));
																		var v3411 = bool();
																		var v3412 = false;
																		var v3413 = true;
																		if v3389 {
																			var v3414 = bool();
																			var v3415 = false;
																			if (!(v3410 > 0.48f)) {
																				v3414 = ((v3399 - ((v3392 * v3409) + ((v3390 * v3405) + (v3391 * v3407)))) <= (abs(v3399) * 0.3f));
																				v3415 = true;
																			}
																			v3411 = v3414;
																			v3412 = v3415;
																			v3413 = false;
																		}
																		var v3416 = v3411;
																		var v3417 = v3412;
																		if v3413 {
																			v3416 = (v3410 > 0.95f);
																			v3417 = true;
																		}
																		var v3418 = u32();
																		var v3419 = v3413;
																		var v3420 = true;
																		if v3417 {
																			var v3421 = u32();
																			var v3422 = false;
																			var v3423 = true;
																			if (!v3416) {
																				let v3424 = (v3396 + 1u);
																				v3421 = v3424;
																				v3422 = true;
																				v3423 = (v3424 == v2630);
																			}
																			v3418 = v3421;
																			v3419 = v3422;
																			v3420 = v3423;
																		}
																		v3400 = v3418;
																		v3401 = v3419;
																		v3402 = v2630;
																		v3403 = v3420;
																	}
																	if v3403 {
																		v3394 = v3401;
																		v3395 = v3402;
																		break;
																	}
																	else {
																		v3393 = v3400;
																		continue;
																	}
																}
																v3387 = v3395;
																v3388 = v3394;
															}
															var v3425 = u32();
															var v3426 = f32();
															var v3427 = f32();
															var v3428 = f32();
															var v3429 = f32();
															var v3430 = f32();
															var v3431 = f32();
															var v3432 = f32();
															var v3433 = u32();
															var v3434 = v2630;
															var v3435 = v2984;
															if v3388 {
																var v3436 = v3387;
																var v3437 = v2632;
																var v3438 = v3386;
																var v3439 = v3385;
																var v3440 = v3384;
																var v3441 = v3380;
																var v3442 = v3383;
																var v3443 = v3382;
																var v3444 = v3381;
																if (v3387 < v2630) {
																	let v3445 = (abs(v3380) * 0.3f);
																	var v3446 = v3387;
																	var v3447 = v3387;
																	var v3448 = v2632;
																	var v3449 = v3386;
																	var v3450 = v3385;
																	var v3451 = v3384;
																	var v3452 = v3380;
																	var v3453 = v3383;
																	var v3454 = v3382;
																	var v3455 = v3381;
																	var v3456 = f32();
																	var v3457 = f32();
																	var v3458 = f32();
																	var v3459 = f32();
																	var v3460 = f32();
																	var v3461 = f32();
																	var v3462 = f32();
																	var v3463 = u32();
																	var v3464 = u32();
																	loop {
																		let v3465 = v3446;
																		let v3466 = v3447;
																		let v3467 = v3448;
																		let v3468 = v3449;
																		let v3469 = v3450;
																		let v3470 = v3451;
																		let v3471 = v3452;
																		let v3472 = v3453;
																		let v3473 = v3454;
																		let v3474 = v3455;
																		let v3475 = v3465 * 2u;
																		let v3476 = stack[v3475 * 4u + 64u];
																		let v3477 = bitcast<f32>(v3476);
																		let v3478 = stack[v3475 * 4u + 65u];
																		let v3479 = bitcast<f32>(v3478);
																		let v3480 = stack[v3475 * 4u + 66u];
																		let v3481 = bitcast<f32>(v3480);
																		let v3482 = stack[v3475 * 4u + 67u];
																		let v3483 = bitcast<f32>(v3482);
																		let v3484 = stack[v3475 * 4u + 68u];
																		let v3485 = bitcast<f32>(v3484);
																		let v3486 = stack[v3475 * 4u + 69u];
																		let v3487 = bitcast<f32>(v3486);
																		let v3488 = stack[v3475 * 4u + 70u];
																		let v3489 = bitcast<f32>(v3488);
																		let v3490 = stack[v3475 * 4u + 71u];
																		let v3491 = (((v3381 * v3477) + (v3382 * v3479)) + (v3383 * v3481));
																		var v3492 = bool();
																		var v3493 = false;
																		var v3494 = true;
																		if (!((((v3485 * v3485) + (v3487 * v3487)) + (v3489 * v3489)) == 0f)) {
																			var v3495 = bool();
																			var v3496 = false;
																			if (!(v3491 > 0.48f)) {
																				v3495 = ((v3380 - ((v3383 * (v3481 * v3483)) + ((v3381 * (v3477 * v3483)) + (v3382 * (v3479 * v3483))))) <= v3445);
																				v3496 = true;
																			}
																			v3492 = v3495;
																			v3493 = v3496;
																			v3494 = false;
																		}
																		var v3497 = v3492;
																		var v3498 = v3493;
																		if v3494 {
																			v3497 = (v3491 > 0.95f);
																			v3498 = true;
																		}
																		var v3499 = v3474;
																		var v3500 = v3473;
																		var v3501 = v3472;
																		var v3502 = v3471;
																		var v3503 = v3470;
																		var v3504 = v3469;
																		var v3505 = v3468;
																		var v3506 = v3467;
																		var v3507 = v3466;
																		if v3498 {
																			var v3508 = v3466;
																			var v3509 = v3467;
																			var v3510 = v3468;
																			var v3511 = v3469;
																			var v3512 = v3470;
																			var v3513 = v3471;
																			var v3514 = v3472;
																			var v3515 = v3473;
																			var v3516 = v3474;
																			if (!v3497) {
																				let v3517 = v3466 * 2u;
																				stack[v3517 * 4u + 64u] = bitcast<u32>(v3474);
																				stack[v3517 * 4u + 65u] = bitcast<u32>(v3473);
																				stack[v3517 * 4u + 66u] = bitcast<u32>(v3472);
																				stack[v3517 * 4u + 67u] = bitcast<u32>(v3471);
																				stack[v3517 * 4u + 68u] = bitcast<u32>(v3470);
																				stack[v3517 * 4u + 69u] = bitcast<u32>(v3469);
																				stack[v3517 * 4u + 70u] = bitcast<u32>(v3468);
																				stack[v3517 * 4u + 71u] = v3467;
																				v3508 = (v3466 + 1u);
																				v3509 = v3490;
																				v3510 = v3489;
																				v3511 = v3487;
																				v3512 = v3485;
																				v3513 = v3483;
																				v3514 = v3481;
																				v3515 = v3479;
																				v3516 = v3477;
																			}
																			v3499 = v3516;
																			v3500 = v3515;
																			v3501 = v3514;
																			v3502 = v3513;
																			v3503 = v3512;
																			v3504 = v3511;
																			v3505 = v3510;
																			v3506 = v3509;
																			v3507 = v3508;
																		}
																		let v3518 = (v3465 + 1u);
																		if (v3518 == v2630) {
																			v3456 = v3499;
																			v3457 = v3500;
																			v3458 = v3501;
																			v3459 = v3502;
																			v3460 = v3503;
																			v3461 = v3504;
																			v3462 = v3505;
																			v3463 = v3506;
																			v3464 = v3507;
																			break;
																		}
																		else {
																			v3446 = v3518;
																			v3447 = v3507;
																			v3448 = v3506;
																			v3449 = v3505;
																			v3450 = v3504;
																			v3451 = v3503;
																			v3452 = v3502;
																			v3453 = v3501;
																			v3454 = v3500;
																			v3455 = v3499;
																			continue;
																		}
																	}
																	v3436 = v3464;
																	v3437 = v3463;
																	v3438 = v3462;
																	v3439 = v3461;
																	v3440 = v3460;
																	v3441 = v3459;
																	v3442 = v3458;
																	v3443 = v3457;
																	v3444 = v3456;
																}
																v3425 = v3437;
																v3426 = v3438;
																v3427 = v3439;
																v3428 = v3440;
																v3429 = v3441;
																v3430 = v3442;
																v3431 = v3443;
																v3432 = v3444;
																v3433 = v3436;
																v3434 = v3436;
																v3435 = (v3436 < 4u);
															}
															v3360 = v3425;
															v3361 = v3426;
															v3362 = v3427;
															v3363 = v3428;
															v3364 = v3429;
															v3365 = v3430;
															v3366 = v3431;
															v3367 = v3432;
															v3368 = v3433;
															v3369 = v3434;
															v3370 = v3435;
														}
														v3296 = v3360;
														v3297 = v3361;
														v3298 = v3362;
														v3299 = v3363;
														v3300 = v3364;
														v3301 = v3365;
														v3302 = v3366;
														v3303 = v3367;
														v3304 = v3368;
														v3305 = v3369;
														v3306 = v3370;
														v3307 = false;
													}
													var v3519 = v3296;
													var v3520 = v3297;
													var v3521 = v3298;
													var v3522 = v3299;
													var v3523 = v3300;
													var v3524 = v3301;
													var v3525 = v3302;
													var v3526 = v3303;
													var v3527 = v3304;
													var v3528 = v3305;
													var v3529 = v3306;
													if v3307 {
														let v3530 = colliders_[v2633];
														var v3531 = f32();
														var v3532 = f32();
														var v3533 = f32();
														var v3534 = f32();
														var v3535 = f32();
														var v3536 = f32();
														var v3537 = f32();
														var v3538 = f32();
														var v3539 = f32();
														var v3540 = f32();
														var v3541 = true;
														if ((v3106 & 1073741824u) != 0u) {
															let v3542 = (v2964 * v2966);
															let v3543 = (v2964 * v2967);
															let v3544 = (v2964 * v2968);
															let v3545 = (v2679 - v3544);
															let v3546 = (v2678 - v3543);
															let v3547 = (v2677 - v3542);
															let v3548 = v3530.z + v3101;
															let v3549 = pool_[v3548 * 4u];
															let v3550 = bitcast<f32>(v3549);
															let v3551 = pool_[v3548 * 4u + 1u];
															let v3552 = bitcast<f32>(v3551);
															let v3553 = pool_[v3548 * 4u + 2u];
															let v3554 = bitcast<f32>(v3553);
															let v3555 = ((((v2648 * v3550) + (v2651 * v3552)) + (v2655 * v3554)) - v3547);
															let v3556 = ((((v2649 * v3550) + (v2653 * v3552)) + (v2656 * v3554)) - v3546);
															let v3557 = ((((v2650 * v3550) + (v2654 * v3552)) + (v2658 * v3554)) - v3545);
															let v3558 = pool_[v3548 * 4u + 4u];
															let v3559 = bitcast<f32>(v3558);
															let v3560 = pool_[v3548 * 4u + 5u];
															let v3561 = bitcast<f32>(v3560);
															let v3562 = pool_[v3548 * 4u + 6u];
															let v3563 = bitcast<f32>(v3562);
															let v3564 = ((((v2648 * v3559) + (v2651 * v3561)) + (v2655 * v3563)) - v3547);
															let v3565 = ((((v2649 * v3559) + (v2653 * v3561)) + (v2656 * v3563)) - v3546);
															let v3566 = ((((v2650 * v3559) + (v2654 * v3561)) + (v2658 * v3563)) - v3545);
															let v3567 = pool_[v3548 * 4u + 8u];
															let v3568 = bitcast<f32>(v3567);
															let v3569 = pool_[v3548 * 4u + 9u];
															let v3570 = bitcast<f32>(v3569);
															let v3571 = pool_[v3548 * 4u + 10u];
															let v3572 = bitcast<f32>(v3571);
															let v3573 = ((((v2648 * v3568) + (v2651 * v3570)) + (v2655 * v3572)) - v3547);
															let v3574 = ((((v2649 * v3568) + (v2653 * v3570)) + (v2656 * v3572)) - v3546);
															let v3575 = ((((v2650 * v3568) + (v2654 * v3570)) + (v2658 * v3572)) - v3545);
															let v3576 = (v2964 * 0.01f);
															var v3577 = v3557;
															var v3578 = v3556;
															var v3579 = v3555;
															if (i32(v3103) <= i32(4294967295u)) {
																let v3580 = (v3564 - v3555);
																let v3581 = (v3565 - v3556);
																let v3582 = (v3566 - v3557);
																let v3583 = inverseSqrt((((v3582 * v3582) + ((v3580 * v3580) + (v3581 * v3581))) + 1e-30f));
																let v3584 = (v3580 * v3583);
																let v3585 = (v3581 * v3583);
																let v3586 = (v3582 * v3583);
																v3577 = ((v3555 * v3585) - (v3556 * v3584));
																v3578 = ((v3557 * v3584) - (v3555 * v3586));
																v3579 = ((v3556 * v3586) - (v3557 * v3585));
															}
															var v3587 = 0u;
															if ((v3103 & 1073741824u) != 0u) {
																v3587 = u32((sqrt(((v3577 * v3577) + ((v3578 * v3578) + (v3579 * v3579)))) < v3576));
															}
															var v3588 = v3566;
															var v3589 = v3565;
															var v3590 = v3564;
															if (i32(v3104) <= i32(4294967295u)) {
																let v3591 = (v3573 - v3564);
																let v3592 = (v3574 - v3565);
																let v3593 = (v3575 - v3566);
																let v3594 = inverseSqrt((((v3593 * v3593) + ((v3591 * v3591) + (v3592 * v3592))) + 1e-30f));
																let v3595 = (v3591 * v3594);
																let v3596 = (v3592 * v3594);
																let v3597 = (v3593 * v3594);
																v3588 = ((v3564 * v3596) - (v3565 * v3595));
																v3589 = ((v3566 * v3595) - (v3564 * v3597));
																v3590 = ((v3565 * v3597) - (v3566 * v3596));
															}
															var v3598 = v3587;
															if ((v3104 & 1073741824u) != 0u) {
																v3598 = (v3587 | u32((sqrt(((v3588 * v3588) + ((v3589 * v3589) + (v3590 * v3590)))) < v3576)));
															}
															var v3599 = v3575;
															var v3600 = v3574;
															var v3601 = v3573;
															if (i32(v3105) <= i32(4294967295u)) {
																let v3602 = (v3555 - v3573);
																let v3603 = (v3556 - v3574);
																let v3604 = (v3557 - v3575);
																let v3605 = inverseSqrt((((v3604 * v3604) + ((v3602 * v3602) + (v3603 * v3603))) + 1e-30f));
																let v3606 = (v3602 * v3605);
																let v3607 = (v3603 * v3605);
																let v3608 = (v3604 * v3605);
																v3599 = ((v3573 * v3607) - (v3574 * v3606));
																v3600 = ((v3575 * v3606) - (v3573 * v3608));
																v3601 = ((v3574 * v3608) - (v3575 * v3607));
															}
															var v3609 = v3598;
															if ((v3105 & 1073741824u) != 0u) {
																v3609 = (v3598 | u32((sqrt(((v3599 * v3599) + ((v3600 * v3600) + (v3601 * v3601)))) < v3576)));
															}
															var v3610 = v2968;
															var v3611 = v2967;
															var v3612 = v2966;
															var v3613 = v2964;
															if (v3609 != 0u) {
																let v3614 = (v3564 - v3555);
																let v3615 = (v3565 - v3556);
																let v3616 = (v3566 - v3557);
																let v3617 = (v3573 - v3555);
																let v3618 = (v3574 - v3556);
																let v3619 = (v3575 - v3557);
																let v3620 = ((v3615 * v3619) - (v3616 * v3618));
																let v3621 = ((v3616 * v3617) - (v3614 * v3619));
																let v3622 = ((v3614 * v3618) - (v3615 * v3617));
																let v3623 = inverseSqrt((((v3622 * v3622) + ((v3620 * v3620) + (v3621 * v3621))) + 1e-30f));
																let v3624 = (v3620 * v3623);
																let v3625 = (v3621 * v3623);
																let v3626 = (v3622 * v3623);
																let v3627 = ((v3544 * v3626) + ((v3542 * v3624) + (v3543 * v3625)));
																let v3628 = (v3542 - (v3624 * v3627));
																let v3629 = (v3543 - (v3625 * v3627));
																let v3630 = (v3544 - (v3626 * v3627));
																let v3631 = (v3542 + (v3628 * 2f));
																let v3632 = (v3543 + (v3629 * 2f));
																let v3633 = (v3544 + (v3630 * 2f));
																let v3634 = (v3542 + (v3628 * 8f));
																let v3635 = (v3543 + (v3629 * 8f));
																let v3636 = (v3544 + (v3630 * 8f));
																let v3637 = inverseSqrt((((v3636 * v3636) + ((v3634 * v3634) + (v3635 * v3635))) + 1e-30f));
																v3610 = (v3637 * v3636);
																v3611 = (v3637 * v3635);
																v3612 = (v3637 * v3634);
																v3613 = sqrt(((v3633 * v3633) + ((v3631 * v3631) + (v3632 * v3632))));
															}
															v3531 = v3610;
															v3532 = v3611;
															v3533 = v3612;
															v3534 = v3613;
															v3535 = v3559;
															v3536 = v3561;
															v3537 = v3563;
															v3538 = v3550;
															v3539 = v3552;
															v3540 = v3554;
															v3541 = false;
														}
														var v3638 = v3540;
														var v3639 = v3539;
														var v3640 = v3538;
														var v3641 = v3537;
														var v3642 = v3536;
														var v3643 = v3535;
														var v3644 = v3534;
														var v3645 = v3533;
														var v3646 = v3532;
														var v3647 = v3531;
														if v3541 {
															let v3648 = v3530.z + v3101;
															let v3649 = pool_[v3648 * 4u + 4u];
															let v3650 = pool_[v3648 * 4u + 5u];
															let v3651 = pool_[v3648 * 4u + 6u];
															let v3652 = pool_[v3648 * 4u];
															let v3653 = pool_[v3648 * 4u + 1u];
															let v3654 = pool_[v3648 * 4u + 2u];
															v3638 = bitcast<f32>(v3654);
															v3639 = bitcast<f32>(v3653);
															v3640 = bitcast<f32>(v3652);
															v3641 = bitcast<f32>(v3651);
															v3642 = bitcast<f32>(v3650);
															v3643 = bitcast<f32>(v3649);
															v3644 = v2964;
															v3645 = v2966;
															v3646 = v2967;
															v3647 = v2968;
														}
														let v3655 = v3530.z + v3101;
														let v3656 = (v3643 - v3640);
														let v3657 = (v3642 - v3639);
														let v3658 = (v3641 - v3638);
														let v3659 = (((v2648 * v3656) + (v2651 * v3657)) + (v2655 * v3658));
														let v3660 = (((v2649 * v3656) + (v2653 * v3657)) + (v2656 * v3658));
														let v3661 = (((v2650 * v3656) + (v2654 * v3657)) + (v2658 * v3658));
														let v3662 = inverseSqrt((((v3661 * v3661) + ((v3659 * v3659) + (v3660 * v3660))) + 1e-30f));
														let v3663 = (v3662 * v3659);
														let v3664 = (v3662 * v3660);
														let v3665 = (v3662 * v3661);
														var v3666 = v2966;
														var v3667 = v2967;
														var v3668 = v2968;
														if (abs(((v2968 * v3665) + ((v2966 * v3663) + (v2967 * v3664)))) < 0.001f) {
															v3666 = ((v2967 * v3665) - (v2968 * v3664));
															v3667 = ((v2968 * v3663) - (v2966 * v3665));
															v3668 = ((v2966 * v3664) - (v2967 * v3663));
														}
														let v3669 = pool_[v3655 * 4u + 8u];
														let v3670 = bitcast<f32>(v3669);
														let v3671 = pool_[v3655 * 4u + 9u];
														let v3672 = bitcast<f32>(v3671);
														let v3673 = pool_[v3655 * 4u + 10u];
														let v3674 = bitcast<f32>(v3673);
														let v3675 = (v3670 - v3643);
														let v3676 = (v3672 - v3642);
														let v3677 = (v3674 - v3641);
														let v3678 = (((v2648 * v3675) + (v2651 * v3676)) + (v2655 * v3677));
														let v3679 = (((v2649 * v3675) + (v2653 * v3676)) + (v2656 * v3677));
														let v3680 = (((v2650 * v3675) + (v2654 * v3676)) + (v2658 * v3677));
														let v3681 = inverseSqrt((((v3680 * v3680) + ((v3678 * v3678) + (v3679 * v3679))) + 1e-30f));
														let v3682 = (v3681 * v3678);
														let v3683 = (v3681 * v3679);
														let v3684 = (v3681 * v3680);
														var v3685 = v3666;
														var v3686 = v3667;
														var v3687 = v3668;
														if (abs(((v2968 * v3684) + ((v2966 * v3682) + (v2967 * v3683)))) < 0.001f) {
															v3685 = ((v2967 * v3684) - (v2968 * v3683));
															v3686 = ((v2968 * v3682) - (v2966 * v3684));
															v3687 = ((v2966 * v3683) - (v2967 * v3682));
														}
														let v3688 = (v3640 - v3670);
														let v3689 = (v3639 - v3672);
														let v3690 = (v3638 - v3674);
														let v3691 = (((v2648 * v3688) + (v2651 * v3689)) + (v2655 * v3690));
														let v3692 = (((v2649 * v3688) + (v2653 * v3689)) + (v2656 * v3690));
														let v3693 = (((v2650 * v3688) + (v2654 * v3689)) + (v2658 * v3690));
														let v3694 = inverseSqrt((((v3693 * v3693) + ((v3691 * v3691) + (v3692 * v3692))) + 1e-30f));
														let v3695 = (v3691 * v3694);
														let v3696 = (v3692 * v3694);
														let v3697 = (v3693 * v3694);
														var v3698 = v3685;
														var v3699 = v3686;
														var v3700 = v3687;
														if (abs(((v2968 * v3697) + ((v2966 * v3695) + (v2967 * v3696)))) < 0.001f) {
															v3698 = ((v2967 * v3697) - (v2968 * v3696));
															v3699 = ((v2968 * v3695) - (v2966 * v3697));
															v3700 = ((v2966 * v3696) - (v2967 * v3695));
														}
														let v3701 = inverseSqrt(max(v2964, 1e-09f));
														let v3702 = colliders_[v2633 + 23u];
														var v3703 = u32();
														var v3704 = f32();
														var v3705 = f32();
														var v3706 = f32();
														var v3707 = f32();
														var v3708 = f32();
														var v3709 = f32();
														var v3710 = f32();
														var v3711 = u32();
														var v3712 = v2630;
														var v3713 = v3306;
														if (!(bitcast<f32>(v3702.y) > 0f)) {
															let v3714 = (v3700 * v3701);
															let v3715 = (v3699 * v3701);
															let v3716 = (v3698 * v3701);
															let v3717 = colliders_[v2633 + 24u];
															let v3718 = (v123 * bitcast<f32>(v3717.y));
															let v3719 = (v123 * bitcast<f32>(v3717.z));
															let v3720 = (v123 * bitcast<f32>(v3717.w));
															let v3721 = (((v3110 - v2964) + v3644) + (v103 * min((((((v3718 + v3719) + v3720) * 0.7853982f) / (((v3718 * v3720) + ((v3718 * v3719) + (v3719 * v3720))) + 1e-20f)) * 0.03f), 0.1f)));
															let v3722 = (((v2637 * v3645) + (v2641 * v3646)) + (v2644 * v3647));
															let v3723 = (((v2638 * v3645) + (v2642 * v3646)) + (v2645 * v3647));
															let v3724 = (((v2640 * v3645) + (v2643 * v3646)) + (v2646 * v3647));
															let v3725 = ((v2644 * v3714) + ((v2637 * v3716) + (v2641 * v3715)));
															let v3726 = ((v2645 * v3714) + ((v2638 * v3716) + (v2642 * v3715)));
															let v3727 = ((v2646 * v3714) + ((v2640 * v3716) + (v2643 * v3715)));
															var v3728 = 0u;
															var v3729 = true;
															if (v2630 != 0u) {
																let v3730 = (!(((v3727 * v3727) + ((v3725 * v3725) + (v3726 * v3726))) == 0f));
																let v3731 = (v3722 * v3721);
																let v3732 = (v3723 * v3721);
																let v3733 = (v3724 * v3721);
																var v3734 = 0u;
																var v3735 = bool();
																var v3736 = u32();
																loop {
																	let v3737 = v3734;
																	let v3738 = v3737 * 2u;
																	let v3739 = stack[v3738 * 4u + 67u];
																	let v3740 = bitcast<f32>(v3739);
																	var v3741 = u32();
																	var v3742 = true;
																	var v3743 = v3737;
																	var v3744 = true;
																	if (v3740 <= v3721) {
																		let v3745 = stack[v3738 * 4u + 64u];
																		let v3746 = bitcast<f32>(v3745);
																		let v3747 = stack[v3738 * 4u + 65u];
																		let v3748 = bitcast<f32>(v3747);
																		let v3749 = stack[v3738 * 4u + 66u];
																		let v3750 = bitcast<f32>(v3749);
																		let v3751 = (((v3722 * v3746) + (v3723 * v3748)) + (v3724 * v3750));
																		var v3752 = bool();
																		var v3753 = false;
																		var v3754 = true;
																		if v3730 {
																			var v3755 = bool();
																			var v3756 = false;
																			if (!(v3751 > 0.48f)) {
																				v3755 = ((v3740 - ((v3733 * v3750) + ((v3731 * v3746) + (v3732 * v3748)))) <= (abs(v3740) * 0.3f));
																				v3756 = true;
																			}
																			v3752 = v3755;
																			v3753 = v3756;
																			v3754 = false;
																		}
																		var v3757 = v3752;
																		var v3758 = v3753;
																		if v3754 {
																			v3757 = (v3751 > 0.95f);
																			v3758 = true;
																		}
																		var v3759 = u32();
																		var v3760 = v3754;
																		var v3761 = true;
																		if v3758 {
																			var v3762 = u32();
																			var v3763 = false;
																			var v3764 = true;
																			if (!v3757) {
																				let v3765 = (v3737 + 1u);
																				v3762 = v3765;
																				v3763 = true;
																				v3764 = (v3765 == v2630);
																			}
																			v3759 = v3762;
																			v3760 = v3763;
																			v3761 = v3764;
																		}
																		v3741 = v3759;
																		v3742 = v3760;
																		v3743 = v2630;
																		v3744 = v3761;
																	}
																	if v3744 {
																		v3735 = v3742;
																		v3736 = v3743;
																		break;
																	}
																	else {
																		v3734 = v3741;
																		continue;
																	}
																}
																v3728 = v3736;
																v3729 = v3735;
															}
															var v3766 = u32();
															var v3767 = f32();
															var v3768 = f32();
															var v3769 = f32();
															var v3770 = f32();
															var v3771 = f32();
															var v3772 = f32();
															var v3773 = f32();
															var v3774 = u32();
															var v3775 = v2630;
															var v3776 = v3306;
															if v3729 {
																var v3777 = v3728;
																var v3778 = v2632;
																var v3779 = v3727;
																var v3780 = v3726;
																var v3781 = v3725;
																var v3782 = v3721;
																var v3783 = v3724;
																var v3784 = v3723;
																var v3785 = v3722;
																if (v3728 < v2630) {
																	let v3786 = (abs(v3721) * 0.3f);
																	var v3787 = v3728;
																	var v3788 = v3728;
																	var v3789 = v2632;
																	var v3790 = v3727;
																	var v3791 = v3726;
																	var v3792 = v3725;
																	var v3793 = v3721;
																	var v3794 = v3724;
																	var v3795 = v3723;
																	var v3796 = v3722;
																	var v3797 = f32();
																	var v3798 = f32();
																	var v3799 = f32();
																	var v3800 = f32();
																	var v3801 = f32();
																	var v3802 = f32();
																	var v3803 = f32();
																	var v3804 = u32();
																	var v3805 = u32();
																	loop {
																		let v3806 = v3787;
																		let v3807 = v3788;
																		let v3808 = v3789;
																		let v3809 = v3790;
																		let v3810 = v3791;
																		let v3811 = v3792;
																		let v3812 = v3793;
																		let v3813 = v3794;
																		let v3814 = v3795;
																		let v3815 = v3796;
																		let v3816 = v3806 * 2u;
																		let v3817 = stack[v3816 * 4u + 64u];
																		let v3818 = bitcast<f32>(v3817);
																		let v3819 = stack[v3816 * 4u + 65u];
																		let v3820 = bitcast<f32>(v3819);
																		let v3821 = stack[v3816 * 4u + 66u];
																		let v3822 = bitcast<f32>(v3821);
																		let v3823 = stack[v3816 * 4u + 67u];
																		let v3824 = bitcast<f32>(v3823);
																		let v3825 = stack[v3816 * 4u + 68u];
																		let v3826 = bitcast<f32>(v3825);
																		let v3827 = stack[v3816 * 4u + 69u];
																		let v3828 = bitcast<f32>(v3827);
																		let v3829 = stack[v3816 * 4u + 70u];
																		let v3830 = bitcast<f32>(v3829);
																		let v3831 = stack[v3816 * 4u + 71u];
																		let v3832 = (((v3722 * v3818) + (v3723 * v3820)) + (v3724 * v3822));
																		var v3833 = bool();
																		var v3834 = false;
																		var v3835 = true;
																		if (!((((v3826 * v3826) + (v3828 * v3828)) + (v3830 * v3830)) == 0f)) {
																			var v3836 = bool();
																			var v3837 = false;
																			if (!(v3832 > 0.48f)) {
																				v3836 = ((v3721 - ((v3724 * (v3822 * v3824)) + ((v3722 * (v3818 * v3824)) + (v3723 * (v3820 * v3824))))) <= v3786);
																				v3837 = true;
																			}
																			v3833 = v3836;
																			v3834 = v3837;
																			v3835 = false;
																		}
																		var v3838 = v3833;
																		var v3839 = v3834;
																		if v3835 {
																			v3838 = (v3832 > 0.95f);
																			v3839 = true;
																		}
																		var v3840 = v3815;
																		var v3841 = v3814;
																		var v3842 = v3813;
																		var v3843 = v3812;
																		var v3844 = v3811;
																		var v3845 = v3810;
																		var v3846 = v3809;
																		var v3847 = v3808;
																		var v3848 = v3807;
																		if v3839 {
																			var v3849 = v3807;
																			var v3850 = v3808;
																			var v3851 = v3809;
																			var v3852 = v3810;
																			var v3853 = v3811;
																			var v3854 = v3812;
																			var v3855 = v3813;
																			var v3856 = v3814;
																			var v3857 = v3815;
																			if (!v3838) {
																				let v3858 = v3807 * 2u;
																				stack[v3858 * 4u + 64u] = bitcast<u32>(v3815);
																				stack[v3858 * 4u + 65u] = bitcast<u32>(v3814);
																				stack[v3858 * 4u + 66u] = bitcast<u32>(v3813);
																				stack[v3858 * 4u + 67u] = bitcast<u32>(v3812);
																				stack[v3858 * 4u + 68u] = bitcast<u32>(v3811);
																				stack[v3858 * 4u + 69u] = bitcast<u32>(v3810);
																				stack[v3858 * 4u + 70u] = bitcast<u32>(v3809);
																				stack[v3858 * 4u + 71u] = v3808;
																				v3849 = (v3807 + 1u);
																				v3850 = v3831;
																				v3851 = v3830;
																				v3852 = v3828;
																				v3853 = v3826;
																				v3854 = v3824;
																				v3855 = v3822;
																				v3856 = v3820;
																				v3857 = v3818;
																			}
																			v3840 = v3857;
																			v3841 = v3856;
																			v3842 = v3855;
																			v3843 = v3854;
																			v3844 = v3853;
																			v3845 = v3852;
																			v3846 = v3851;
																			v3847 = v3850;
																			v3848 = v3849;
																		}
																		let v3859 = (v3806 + 1u);
																		if (v3859 == v2630) {
																			v3797 = v3840;
																			v3798 = v3841;
																			v3799 = v3842;
																			v3800 = v3843;
																			v3801 = v3844;
																			v3802 = v3845;
																			v3803 = v3846;
																			v3804 = v3847;
																			v3805 = v3848;
																			break;
																		}
																		else {
																			v3787 = v3859;
																			v3788 = v3848;
																			v3789 = v3847;
																			v3790 = v3846;
																			v3791 = v3845;
																			v3792 = v3844;
																			v3793 = v3843;
																			v3794 = v3842;
																			v3795 = v3841;
																			v3796 = v3840;
																			continue;
																		}
																	}
																	v3777 = v3805;
																	v3778 = v3804;
																	v3779 = v3803;
																	v3780 = v3802;
																	v3781 = v3801;
																	v3782 = v3800;
																	v3783 = v3799;
																	v3784 = v3798;
																	v3785 = v3797;
																}
																v3766 = v3778;
																v3767 = v3779;
																v3768 = v3780;
																v3769 = v3781;
																v3770 = v3782;
																v3771 = v3783;
																v3772 = v3784;
																v3773 = v3785;
																v3774 = v3777;
																v3775 = v3777;
																v3776 = (v3777 < 4u);
															}
															v3703 = v3766;
															v3704 = v3767;
															v3705 = v3768;
															v3706 = v3769;
															v3707 = v3770;
															v3708 = v3771;
															v3709 = v3772;
															v3710 = v3773;
															v3711 = v3774;
															v3712 = v3775;
															v3713 = v3776;
														}
														v3519 = v3703;
														v3520 = v3704;
														v3521 = v3705;
														v3522 = v3706;
														v3523 = v3707;
														v3524 = v3708;
														v3525 = v3709;
														v3526 = v3710;
														v3527 = v3711;
														v3528 = v3712;
														v3529 = v3713;
													}
													v3089 = v3519;
													v3090 = v3520;
													v3091 = v3521;
													v3092 = v3522;
													v3093 = v3523;
													v3094 = v3524;
													v3095 = v3525;
													v3096 = v3526;
													v3097 = v3527;
													v3098 = v3528;
													v3099 = v3529;
												}
												var v3860 = v3098;
												if v3099 {
													let v3861 = v3097 * 2u;
													stack[v3861 * 4u + 64u] = bitcast<u32>(v3096);
													stack[v3861 * 4u + 65u] = bitcast<u32>(v3095);
													stack[v3861 * 4u + 66u] = bitcast<u32>(v3094);
													stack[v3861 * 4u + 67u] = bitcast<u32>(v3093);
													stack[v3861 * 4u + 68u] = bitcast<u32>(v3092);
													stack[v3861 * 4u + 69u] = bitcast<u32>(v3091);
													stack[v3861 * 4u + 70u] = bitcast<u32>(v3090);
													stack[v3861 * 4u + 71u] = v3089;
													v3860 = (v3097 + 1u);
												}
												var v3862 = v3860;
												if (!(v2972 > (v2123 + v2964))) {
													var v3863 = false;
													if v2140 {
														let v3864 = colliders_[v2633];
														let v3865 = (v2711 * 3u);
														let v3866 = v3864.z + v3865;
														let v3867 = colliders_[v2633 + 3u];
														let v3868 = (((v2966 * bitcast<f32>(v3867.x)) + (v2967 * bitcast<f32>(v3867.y))) + (v2968 * bitcast<f32>(v3867.z)));
														let v3869 = colliders_[v2633 + 4u];
														let v3870 = (((v2966 * bitcast<f32>(v3867.w)) + (v2967 * bitcast<f32>(v3869.x))) + (v2968 * bitcast<f32>(v3869.y)));
														let v3871 = colliders_[v2633 + 5u];
														let v3872 = (((v2966 * bitcast<f32>(v3869.z)) + (v2967 * bitcast<f32>(v3869.w))) + (v2968 * bitcast<f32>(v3871.x)));
														let v3873 = pool_[v3866 * 4u];
														let v3874 = bitcast<f32>(v3873);
														let v3875 = pool_[v3866 * 4u + 1u];
														let v3876 = bitcast<f32>(v3875);
														let v3877 = pool_[v3866 * 4u + 2u];
														let v3878 = bitcast<f32>(v3877);
														let v3879 = pool_[v3866 * 4u + 4u];
														let v3880 = pool_[v3866 * 4u + 5u];
														let v3881 = pool_[v3866 * 4u + 6u];
														let v3882 = (bitcast<f32>(v3879) - v3874);
														let v3883 = (bitcast<f32>(v3880) - v3876);
														let v3884 = (bitcast<f32>(v3881) - v3878);
														let v3885 = pool_[v3866 * 4u + 8u];
														let v3886 = pool_[v3866 * 4u + 9u];
														let v3887 = pool_[v3866 * 4u + 10u];
														let v3888 = (bitcast<f32>(v3885) - v3874);
														let v3889 = (bitcast<f32>(v3886) - v3876);
														let v3890 = (bitcast<f32>(v3887) - v3878);
														let v3891 = (((v3872 * ((v3882 * v3889) - (v3883 * v3888))) + ((v3868 * ((v3883 * v3890) - (v3884 * v3889))) + (v3870 * ((v3884 * v3888) - (v3882 * v3890))))) < 0f);
														let v3892 = colliders_[v2633 + 1u];
														var v3893 = 0f;
														var v3894 = 0u;
														var v3895 = f32();
														loop {
															let v3896 = v3893;
															let v3897 = v3894;
															let v3898 = (v3897 + v3865);
															let v3899 = (v3897 + 1u);
															let v3900 = (v3899 == 3u);
															let v3901 = (select(v3899, 0u, v3900) + v3865);
															let v3902 = v3864.z + v3901;
															let v3903 = pool_[v3902 * 4u];
															let v3904 = pool_[v3902 * 4u + 1u];
															let v3905 = pool_[v3902 * 4u + 2u];
															let v3906 = v3864.z + v3898;
															let v3907 = pool_[v3906 * 4u];
															let v3908 = pool_[v3906 * 4u + 1u];
															let v3909 = pool_[v3906 * 4u + 2u];
															let v3910 = (bitcast<f32>(v3903) - bitcast<f32>(v3907));
															let v3911 = (bitcast<f32>(v3904) - bitcast<f32>(v3908));
															let v3912 = (bitcast<f32>(v3905) - bitcast<f32>(v3909));
															let v3913 = v3892.x * 4u + v3898;
															let v3914 = pool_[v3913];
															let v3915 = v3892.x * 4u + v3901;
															let v3916 = pool_[v3915];
															let v3917 = ((v3910 * f32(i32((u32(i32((v3914 << 22u)) >> 22u) - u32(i32((v3916 << 22u)) >> 22u))))) + (v3911 * f32(i32((u32(i32((v3914 << 12u)) >> 22u) - u32(i32((v3916 << 12u)) >> 22u))))));
															let v3918 = ((v3912 * f32(i32((u32(i32((v3914 << 2u)) >> 22u) - u32(i32((v3916 << 2u)) >> 22u))))) + v3917);
															let v3919 = max(v3896, (select(v3918, (-v3918), v3891) / ((((v3910 * v3910) + (v3911 * v3911)) + (v3912 * v3912)) * 512f)));
															if v3900 {
																v3895 = v3919;
																break;
															}
															else {
																v3893 = v3919;
																v3894 = v3899;
																continue;
															}
														}
														let v3920 = (v3895 / sqrt((((v3868 * v3868) + (v3870 * v3870)) + (v3872 * v3872))));
														let v3921 = select(0f, (-sqrt(v3920)), ((v2141 * v3920) > 0.25f));
														let v3922 = (v2966 * v3921);
														let v3923 = (v2967 * v3921);
														let v3924 = (v2968 * v3921);
														v3863 = (!(((v3924 * v3924) + ((v3922 * v3922) + (v3923 * v3923))) > 0f));
													}
													let v3925 = select(0.3f, 0.050000012f, v3863);
													let v3926 = select(0.85f, 0.95f, v3863);
													let v3927 = (v3925 + (-1f));
													let v3928 = (v2964 * v3927);
													let v3929 = (abs(v2964) * v3925);
													let v3930 = (v2964 * v2966);
													let v3931 = (v2964 * v2967);
													let v3932 = (v2964 * v2968);
													var v3933 = v2968;
													var v3934 = v2967;
													var v3935 = v2966;
													var v3936 = v2964;
													var v3937 = v2968;
													var v3938 = v2967;
													var v3939 = v2966;
													var v3940 = v2964;
													var v3941 = 1u;
													var v3942 = v3860;
													var v3943 = u32();
													loop {
														let v3944 = v3933;
														let v3945 = v3934;
														let v3946 = v3935;
														let v3947 = v3936;
														let v3948 = v3937;
														let v3949 = v3938;
														let v3950 = v3939;
														let v3951 = v3940;
														let v3952 = v3941;
														let v3953 = v3942;
														let v3954 = colliders_[v2633 + 3u];
														let v3955 = bitcast<f32>(v3954.x);
														let v3956 = bitcast<f32>(v3954.y);
														let v3957 = bitcast<f32>(v3954.z);
														let v3958 = bitcast<f32>(v3954.w);
														let v3959 = colliders_[v2633 + 4u];
														let v3960 = bitcast<f32>(v3959.x);
														let v3961 = bitcast<f32>(v3959.y);
														let v3962 = bitcast<f32>(v3959.z);
														let v3963 = bitcast<f32>(v3959.w);
														let v3964 = colliders_[v2633 + 5u];
														let v3965 = bitcast<f32>(v3964.x);
														let v3966 = bitcast<f32>(v3964.y);
														let v3967 = bitcast<f32>(v3964.z);
														let v3968 = bitcast<f32>(v3964.w);
														let v3969 = colliders_[v2633 + 6u];
														let v3970 = bitcast<f32>(v3969.x);
														let v3971 = bitcast<f32>(v3969.y);
														let v3972 = bitcast<f32>(v3969.z);
														let v3973 = bitcast<f32>(v3969.w);
														let v3974 = colliders_[v2633 + 7u];
														let v3975 = bitcast<f32>(v3974.x);
														let v3976 = bitcast<f32>(v3974.y);
														let v3977 = bitcast<f32>(v3974.z);
														let v3978 = bitcast<f32>(v3974.w);
														let v3979 = colliders_[v2633 + 8u];
														let v3980 = bitcast<f32>(v3979.x);
														let v3981 = (((v2966 * v3955) + (v2967 * v3956)) + (v2968 * v3957));
														let v3982 = (((v2966 * v3958) + (v2967 * v3960)) + (v2968 * v3961));
														let v3983 = (((v2966 * v3962) + (v2967 * v3963)) + (v2968 * v3965));
														let v3984 = (((v3950 * v3955) + (v3949 * v3956)) + (v3948 * v3957));
														let v3985 = (((v3950 * v3958) + (v3949 * v3960)) + (v3948 * v3961));
														let v3986 = (((v3950 * v3962) + (v3949 * v3963)) + (v3948 * v3965));
														let v3987 = (((v3946 * v3955) + (v3945 * v3956)) + (v3944 * v3957));
														let v3988 = (((v3946 * v3958) + (v3945 * v3960)) + (v3944 * v3961));
														let v3989 = (((v3946 * v3962) + (v3945 * v3963)) + (v3944 * v3965));
														let v3990 = (((v2677 * v3966) + (v2678 * v3970)) + (v2679 * v3973));
														let v3991 = (((v2677 * v3967) + (v2678 * v3971)) + (v2679 * v3975));
														let v3992 = (((v2677 * v3968) + (v2678 * v3972)) + (v2679 * v3976));
														let v3993 = colliders_[v2633];
														let v3994 = pool_[v3993.x * 4u];
														let v3995 = bitcast<f32>(v3994);
														let v3996 = pool_[v3993.x * 4u + 1u];
														let v3997 = bitcast<f32>(v3996);
														let v3998 = pool_[v3993.x * 4u + 2u];
														let v3999 = bitcast<f32>(v3998);
														let v4000 = pool_[v3993.x * 4u + 3u];
														let v4001 = pool_[v3993.x * 4u + 4u];
														let v4002 = bitcast<f32>(v4001);
														let v4003 = pool_[v3993.x * 4u + 5u];
														let v4004 = bitcast<f32>(v4003);
														let v4005 = pool_[v3993.x * 4u + 6u];
														let v4006 = bitcast<f32>(v4005);
														let v4007 = pool_[v3993.x * 4u + 7u];
														let v4008 = (v4007 | (v4000 << 3u));
														let v4009 = (v3995 - v3990);
														let v4010 = (v3997 - v3991);
														let v4011 = (v3999 - v3992);
														let v4012 = (v4002 - v3990);
														let v4013 = (v4004 - v3991);
														let v4014 = (v4006 - v3992);
														var v4015 = 3e+38f;
														if (!(((max((v3981 * v4009), (v3981 * v4012)) + max((v3982 * v4010), (v3982 * v4013))) + max((v3983 * v4011), (v3983 * v4014))) <= v3928)) {
															let v4016 = (v3952 > 1u);
															var v4017 = (!v4016);
															if v4016 {
																v4017 = (!(((max((v3984 * v4009), (v3984 * v4012)) + max((v3985 * v4010), (v3985 * v4013))) + max((v3986 * v4011), (v3986 * v4014))) <= (v3927 * v3951)));
															}
															var v4018 = 3e+38f;
															if v4017 {
																let v4019 = (v3952 > 2u);
																var v4020 = (!v4019);
																if v4019 {
																	v4020 = (!(((max((v3987 * v4009), (v3987 * v4012)) + max((v3988 * v4010), (v3988 * v4013))) + max((v3989 * v4011), (v3989 * v4014))) <= (v3927 * v3947)));
																}
																var v4021 = 3e+38f;
																if v4020 {
																	let v4022 = (v3977 * max(max(v4009, ((v3990 - v4002) + 0f)), 0f));
																	let v4023 = (v3978 * max(max(v4010, ((v3991 - v4004) + 0f)), 0f));
																	let v4024 = (v3980 * max(max(v4011, ((v3992 - v4006) + 0f)), 0f));
																	v4021 = (((v4022 * v4022) + (v4023 * v4023)) + (v4024 * v4024));
																}
																v4018 = v4021;
															}
															v4015 = v4018;
														}
														let v4025 = (!((((v3962 * ((v3956 * v3961) - (v3957 * v3960))) + (((v3957 * v3958) - (v3955 * v3961)) * v3963)) + (((v3955 * v3960) - (v3956 * v3958)) * v3965)) > 0f));
														let v4026 = (v3952 > 1u);
														let v4027 = (!v4026);
														let v4028 = (v3927 * v3951);
														let v4029 = (v3952 > 2u);
														let v4030 = (!v4029);
														let v4031 = (v3927 * v3947);
														let v4032 = (v3925 * abs(v3951));
														let v4033 = (v3925 * abs(v3947));
														let v4034 = (v3950 * v3951);
														let v4035 = (v3949 * v3951);
														let v4036 = (v3948 * v3951);
														let v4037 = (v3946 * v3947);
														let v4038 = (v3945 * v3947);
														let v4039 = (v3944 * v3947);
														var v4040 = false;
														var v4041 = 0u;
														var v4042 = false;
														var v4043 = 0f;
														var v4044 = 0f;
														var v4045 = 0f;
														var v4046 = v2131;
														var v4047 = false;
														var v4048 = v4015;
														var v4049 = v4008;
														var v4050 = 3e+38f;
														var v4051 = 0u;
														var v4052 = bool();
														var v4053 = u32();
														var v4054 = bool();
														var v4055 = f32();
														var v4056 = f32();
														var v4057 = f32();
														var v4058 = f32();
														var v4059 = bool();
														var v4060 = f32();
														var v4061 = bool();
														loop {
															let v4062 = v4040;
															let v4063 = v4041;
															let v4064 = v4042;
															let v4065 = v4043;
															let v4066 = v4044;
															let v4067 = v4045;
															let v4068 = v4046;
															let v4069 = v4047;
															let v4070 = v4048;
															let v4071 = v4049;
															let v4072 = v4050;
															let v4073 = v4051;
															let v4074 = (v4070 < v4068);
															let v4075 = (v4071 & 7u);
															var v4076 = v4070;
															var v4077 = v4071;
															var v4078 = v4072;
															var v4079 = v4073;
															var v4080 = v4074;
															var v4081 = v4075;
															if (v4074 & (v4075 == 0u)) {
																var v4082 = v4073;
																var v4083 = v4072;
																var v4084 = v4071;
																var v4085 = f32();
																var v4086 = u32();
																var v4087 = bool();
																var v4088 = u32();
																var v4089 = u32();
																var v4090 = f32();
																loop {
																	let v4091 = v4082;
																	let v4092 = v4083;
																	let v4093 = v4084;
																	let v4094 = v3993.x + (v4093 >> 3u) * 2u;
																	let v4095 = pool_[v4094 * 4u];
																	let v4096 = pool_[v4094 * 4u + 1u];
																	let v4097 = pool_[v4094 * 4u + 2u];
																	let v4098 = pool_[v4094 * 4u + 3u];
																	let v4099 = pool_[v4094 * 4u + 4u];
																	let v4100 = bitcast<f32>(v4099);
																	let v4101 = pool_[v4094 * 4u + 5u];
																	let v4102 = bitcast<f32>(v4101);
																	let v4103 = pool_[v4094 * 4u + 6u];
																	let v4104 = bitcast<f32>(v4103);
																	let v4105 = pool_[v4094 * 4u + 7u];
																	let v4106 = (v4105 | (v4098 << 3u));
																	let v4107 = (bitcast<f32>(v4095) - v3990);
																	let v4108 = (bitcast<f32>(v4096) - v3991);
																	let v4109 = (bitcast<f32>(v4097) - v3992);
																	let v4110 = (v4100 - v3990);
																	let v4111 = (v4102 - v3991);
																	let v4112 = (v4104 - v3992);
																	var v4113 = 3e+38f;
																	if (!(((max((v3981 * v4107), (v3981 * v4110)) + max((v3982 * v4108), (v3982 * v4111))) + max((v3983 * v4109), (v3983 * v4112))) <= v3928)) {
																		var v4114 = v4027;
																		if v4026 {
																			v4114 = (!(((max((v3984 * v4107), (v3984 * v4110)) + max((v3985 * v4108), (v3985 * v4111))) + max((v3986 * v4109), (v3986 * v4112))) <= v4028));
																		}
																		var v4115 = 3e+38f;
																		if v4114 {
																			var v4116 = v4030;
																			if v4029 {
																				v4116 = (!(((max((v3987 * v4107), (v3987 * v4110)) + max((v3988 * v4108), (v3988 * v4111))) + max((v3989 * v4109), (v3989 * v4112))) <= v4031));
																			}
																			var v4117 = 3e+38f;
																			if v4116 {
																				let v4118 = (v3977 * max(max(v4107, ((v3990 - v4100) + 0f)), 0f));
																				let v4119 = (v3978 * max(max(v4108, ((v3991 - v4102) + 0f)), 0f));
																				let v4120 = (v3980 * max(max(v4109, ((v3992 - v4104) + 0f)), 0f));
																				v4117 = (((v4118 * v4118) + (v4119 * v4119)) + (v4120 * v4120));
																			}
																			v4115 = v4117;
																		}
																		v4113 = v4115;
																	}
																	let v4121 = pool_[v4094 * 4u + 8u];
																	let v4122 = pool_[v4094 * 4u + 9u];
																	let v4123 = pool_[v4094 * 4u + 10u];
																	let v4124 = pool_[v4094 * 4u + 11u];
																	let v4125 = pool_[v4094 * 4u + 12u];
																	let v4126 = bitcast<f32>(v4125);
																	let v4127 = pool_[v4094 * 4u + 13u];
																	let v4128 = bitcast<f32>(v4127);
																	let v4129 = pool_[v4094 * 4u + 14u];
																	let v4130 = bitcast<f32>(v4129);
																	let v4131 = pool_[v4094 * 4u + 15u];
																	let v4132 = (v4131 | (v4124 << 3u));
																	let v4133 = (bitcast<f32>(v4121) - v3990);
																	let v4134 = (bitcast<f32>(v4122) - v3991);
																	let v4135 = (bitcast<f32>(v4123) - v3992);
																	let v4136 = (v4126 - v3990);
																	let v4137 = (v4128 - v3991);
																	let v4138 = (v4130 - v3992);
																	var v4139 = 3e+38f;
																	if (!(((max((v3981 * v4133), (v3981 * v4136)) + max((v3982 * v4134), (v3982 * v4137))) + max((v3983 * v4135), (v3983 * v4138))) <= v3928)) {
																		var v4140 = v4027;
																		if v4026 {
																			v4140 = (!(((max((v3984 * v4133), (v3984 * v4136)) + max((v3985 * v4134), (v3985 * v4137))) + max((v3986 * v4135), (v3986 * v4138))) <= v4028));
																		}
																		var v4141 = 3e+38f;
																		if v4140 {
																			var v4142 = v4030;
																			if v4029 {
																				v4142 = (!(((max((v3987 * v4133), (v3987 * v4136)) + max((v3988 * v4134), (v3988 * v4137))) + max((v3989 * v4135), (v3989 * v4138))) <= v4031));
																			}
																			var v4143 = 3e+38f;
																			if v4142 {
																				let v4144 = (v3977 * max(max(v4133, ((v3990 - v4126) + 0f)), 0f));
																				let v4145 = (v3978 * max(max(v4134, ((v3991 - v4128) + 0f)), 0f));
																				let v4146 = (v3980 * max(max(v4135, ((v3992 - v4130) + 0f)), 0f));
																				v4143 = (((v4144 * v4144) + (v4145 * v4145)) + (v4146 * v4146));
																			}
																			v4141 = v4143;
																		}
																		v4139 = v4141;
																	}
																	let v4147 = (v4113 <= v4139);
																	let v4148 = select(v4113, v4139, v4147);
																	let v4149 = select(v4132, v4106, v4147);
																	let v4150 = select(v4139, v4113, v4147);
																	var v4151 = f32();
																	var v4152 = true;
																	if (!(v4148 < v4068)) {
																		v4151 = min(v4148, v4092);
																		v4152 = false;
																	}
																	var v4153 = v4151;
																	var v4154 = v4091;
																	if v4152 {
																		stack[v4091 * 2u] = select(v4106, v4132, v4147);
																		stack[v4091 * 2u + 1u] = bitcast<u32>(v4148);
																		v4153 = v4092;
																		v4154 = (v4091 + 1u);
																	}
																	let v4155 = (v4150 < v4068);
																	let v4156 = (v4149 & 7u);
																	if (!(v4155 & (v4156 == 0u))) {
																		v4085 = v4153;
																		v4086 = v4154;
																		v4087 = v4155;
																		v4088 = v4156;
																		v4089 = v4149;
																		v4090 = v4150;
																		break;
																	}
																	else {
																		v4082 = v4154;
																		v4083 = v4153;
																		v4084 = v4149;
																		continue;
																	}
																}
																v4076 = v4090;
																v4077 = v4089;
																v4078 = v4085;
																v4079 = v4086;
																v4080 = v4087;
																v4081 = v4088;
															}
															var v4157 = f32();
															var v4158 = true;
															if (!v4080) {
																v4157 = min(v4076, v4078);
																v4158 = false;
															}
															var v4159 = v4062;
															var v4160 = v4063;
															var v4161 = v4064;
															var v4162 = v4065;
															var v4163 = v4066;
															var v4164 = v4067;
															var v4165 = v4068;
															var v4166 = v4069;
															var v4167 = v4157;
															if v4158 {
																var v4168 = v4069;
																var v4169 = v4068;
																var v4170 = v4067;
																var v4171 = v4066;
																var v4172 = v4065;
																var v4173 = v4064;
																var v4174 = v4063;
																var v4175 = v4062;
																if (v4081 != 0u) {
																	let v4176 = (v4077 >> 3u);
																	let v4177 = colliders_[v2633];
																	var v4178 = 0u;
																	var v4179 = v4068;
																	var v4180 = v4067;
																	var v4181 = v4066;
																	var v4182 = v4065;
																	var v4183 = v4064;
																	var v4184 = v4063;
																	var v4185 = v4062;
																	var v4186 = bool();
																	var v4187 = u32();
																	var v4188 = bool();
																	var v4189 = f32();
																	var v4190 = f32();
																	var v4191 = f32();
																	var v4192 = f32();
																	loop {
																		let v4193 = v4178;
																		let v4194 = v4179;
																		let v4195 = v4180;
																		let v4196 = v4181;
																		let v4197 = v4182;
																		let v4198 = v4183;
																		let v4199 = v4184;
																		let v4200 = v4185;
																		let v4201 = (v4193 + v4176);
																		let v4202 = (v4201 * 3u);
																		let v4203 = v4177.z + v4202;
																		let v4204 = pool_[v4203 * 4u];
																		let v4205 = pool_[v4203 * 4u + 1u];
																		let v4206 = pool_[v4203 * 4u + 2u];
																		let v4207 = (bitcast<f32>(v4204) - v3990);
																		let v4208 = (bitcast<f32>(v4205) - v3991);
																		let v4209 = (bitcast<f32>(v4206) - v3992);
																		let v4210 = pool_[v4203 * 4u + 4u];
																		let v4211 = pool_[v4203 * 4u + 5u];
																		let v4212 = pool_[v4203 * 4u + 6u];
																		let v4213 = (bitcast<f32>(v4210) - v3990);
																		let v4214 = (bitcast<f32>(v4211) - v3991);
																		let v4215 = (bitcast<f32>(v4212) - v3992);
																		let v4216 = pool_[v4203 * 4u + 8u];
																		let v4217 = pool_[v4203 * 4u + 9u];
																		let v4218 = pool_[v4203 * 4u + 10u];
																		let v4219 = (bitcast<f32>(v4216) - v3990);
																		let v4220 = (bitcast<f32>(v4217) - v3991);
																		let v4221 = (bitcast<f32>(v4218) - v3992);
																		let v4222 = max(max((((v3981 * v4207) + (v3982 * v4208)) + (v3983 * v4209)), (((v3981 * v4213) + (v3982 * v4214)) + (v3983 * v4215))), (((v3981 * v4219) + (v3982 * v4220)) + (v3983 * v4221)));
																		var v4223 = v4200;
																		var v4224 = v4199;
																		var v4225 = v4198;
																		var v4226 = v4197;
																		var v4227 = v4196;
																		var v4228 = v4195;
																		var v4229 = v4194;
																		if (!(v4222 <= v3928)) {
																			var v4230 = v4027;
																			if v4026 {
																				let v4231 = max(max((((v3984 * v4207) + (v3985 * v4208)) + (v3986 * v4209)), (((v3984 * v4213) + (v3985 * v4214)) + (v3986 * v4215))), (((v3984 * v4219) + (v3985 * v4220)) + (v3986 * v4221)));
																				v4230 = (!(v4231 <= v4028));
																			}
																			var v4232 = v4194;
																			var v4233 = v4195;
																			var v4234 = v4196;
																			var v4235 = v4197;
																			var v4236 = v4198;
																			var v4237 = v4199;
																			var v4238 = v4200;
																			if v4230 {
																				var v4239 = v4030;
																				if v4029 {
																					let v4240 = max(max((((v3987 * v4207) + (v3988 * v4208)) + (v3989 * v4209)), (((v3987 * v4213) + (v3988 * v4214)) + (v3989 * v4215))), (((v3987 * v4219) + (v3988 * v4220)) + (v3989 * v4221)));
																					v4239 = (!(v4240 <= v4031));
																				}
																				var v4241 = v4194;
																				var v4242 = v4195;
																				var v4243 = v4196;
																				var v4244 = v4197;
																				var v4245 = v4198;
																				var v4246 = v4199;
																				var v4247 = v4200;
																				if v4239 {
																					let v4248 = (v3977 * max(max(min(min(v4207, v4213), v4219), (0f - max(max(v4207, v4213), v4219))), 0f));
																					let v4249 = (v3978 * max(max(min(min(v4208, v4214), v4220), (0f - max(max(v4208, v4214), v4220))), 0f));
																					let v4250 = (v3980 * max(max(min(min(v4209, v4215), v4221), (0f - max(max(v4209, v4215), v4221))), 0f));
																					var v4251 = v4194;
																					var v4252 = v4195;
																					var v4253 = v4196;
																					var v4254 = v4197;
																					var v4255 = v4198;
																					var v4256 = v4199;
																					var v4257 = v4200;
																					if (!((((v4248 * v4248) + (v4249 * v4249)) + (v4250 * v4250)) >= v4194)) {
																						let v4258 = (((v3955 * v4207) + (v3958 * v4208)) + (v3962 * v4209));
																						let v4259 = (((v3956 * v4207) + (v3960 * v4208)) + (v3963 * v4209));
																						let v4260 = (((v3957 * v4207) + (v3961 * v4208)) + (v3965 * v4209));
																						let v4261 = (((v3955 * v4213) + (v3958 * v4214)) + (v3962 * v4215));
																						let v4262 = (((v3956 * v4213) + (v3960 * v4214)) + (v3963 * v4215));
																						let v4263 = (((v3957 * v4213) + (v3961 * v4214)) + (v3965 * v4215));
																						let v4264 = (((v3955 * v4219) + (v3958 * v4220)) + (v3962 * v4221));
																						let v4265 = (((v3956 * v4219) + (v3960 * v4220)) + (v3963 * v4221));
																						let v4266 = (((v3957 * v4219) + (v3961 * v4220)) + (v3965 * v4221));
																						let v4267 = (v4261 - v4258);
																						let v4268 = (v4262 - v4259);
																						let v4269 = (v4263 - v4260);
																						let v4270 = (v4264 - v4261);
																						let v4271 = (v4265 - v4262);
																						let v4272 = (v4266 - v4263);
																						let v4273 = (v4258 - v4264);
																						let v4274 = (v4259 - v4265);
																						let v4275 = (v4260 - v4266);
																						let v4276 = ((v4268 * v4272) - (v4269 * v4271));
																						let v4277 = ((v4269 * v4270) - (v4267 * v4272));
																						let v4278 = ((v4267 * v4271) - (v4268 * v4270));
																						let v4279 = inverseSqrt((((v4278 * v4278) + ((v4276 * v4276) + (v4277 * v4277))) + 1e-30f));
																						let v4280 = (v4276 * v4279);
																						let v4281 = (v4277 * v4279);
																						let v4282 = (v4278 * v4279);
																						let v4283 = ((v4260 * v4282) + ((v4258 * v4280) + (v4259 * v4281)));
																						let v4284 = (-v4283);
																						var v4285 = v4194;
																						var v4286 = v4195;
																						var v4287 = v4196;
																						var v4288 = v4197;
																						var v4289 = v4198;
																						var v4290 = v4199;
																						var v4291 = v4200;
																						if (!((v4283 * v4283) >= v4194)) {
																							let v4292 = ((((((v4258 * v4268) - (v4259 * v4267)) * v4282) + ((((v4259 * v4269) - (v4260 * v4268)) * v4280) + (((v4260 * v4267) - (v4258 * v4269)) * v4281))) > 0f) & (((((v4261 * v4271) - (v4262 * v4270)) * v4282) + ((((v4262 * v4272) - (v4263 * v4271)) * v4280) + (((v4263 * v4270) - (v4261 * v4272)) * v4281))) > 0f));
																							let v4293 = ((((((v4264 * v4274) - (v4265 * v4273)) * v4282) + ((((v4265 * v4275) - (v4266 * v4274)) * v4280) + (((v4266 * v4273) - (v4264 * v4275)) * v4281))) > 0f) & v4292);
																							var v4294 = f32();
																							var v4295 = f32();
																							var v4296 = f32();
																							var v4297 = false;
																							var v4298 = true;
																							if (!v4293) {
																								let v4299 = min(max(((-((v4260 * v4269) + ((v4258 * v4267) + (v4259 * v4268)))) / ((v4269 * v4269) + ((v4267 * v4267) + (v4268 * v4268)))), 0f), 1f);
																								let v4300 = (v4258 + (v4267 * v4299));
																								let v4301 = (v4259 + (v4268 * v4299));
																								let v4302 = (v4260 + (v4269 * v4299));
																								let v4303 = min(max(((-((v4263 * v4272) + ((v4261 * v4270) + (v4262 * v4271)))) / ((v4272 * v4272) + ((v4270 * v4270) + (v4271 * v4271)))), 0f), 1f);
																								let v4304 = (v4261 + (v4270 * v4303));
																								let v4305 = (v4262 + (v4271 * v4303));
																								let v4306 = (v4263 + (v4272 * v4303));
																								let v4307 = (((v4302 * v4302) + ((v4300 * v4300) + (v4301 * v4301))) < ((v4306 * v4306) + ((v4304 * v4304) + (v4305 * v4305))));
																								let v4308 = select(v4304, v4300, v4307);
																								let v4309 = select(v4305, v4301, v4307);
																								let v4310 = select(v4306, v4302, v4307);
																								let v4311 = min(max(((-((v4266 * v4275) + ((v4264 * v4273) + (v4265 * v4274)))) / ((v4275 * v4275) + ((v4273 * v4273) + (v4274 * v4274)))), 0f), 1f);
																								let v4312 = (v4264 + (v4273 * v4311));
																								let v4313 = (v4265 + (v4274 * v4311));
																								let v4314 = (v4266 + (v4275 * v4311));
																								let v4315 = (((v4310 * v4310) + ((v4308 * v4308) + (v4309 * v4309))) < ((v4314 * v4314) + ((v4312 * v4312) + (v4313 * v4313))));
																								let v4316 = select(v4312, v4308, v4315);
																								let v4317 = select(v4313, v4309, v4315);
																								let v4318 = select(v4314, v4310, v4315);
																								v4294 = (-v4318);
																								v4295 = (-v4317);
																								v4296 = (-v4316);
																								v4297 = (((v4318 * v4318) + ((v4316 * v4316) + (v4317 * v4317))) < v4194);
																								v4298 = false;
																							}
																							var v4319 = v4294;
																							var v4320 = v4295;
																							var v4321 = v4296;
																							var v4322 = v4297;
																							if v4298 {
																								v4319 = (v4282 * v4284);
																								v4320 = (v4281 * v4284);
																								v4321 = (v4280 * v4284);
																								v4322 = true;
																							}
																							var v4323 = v4194;
																							var v4324 = v4195;
																							var v4325 = v4196;
																							var v4326 = v4197;
																							var v4327 = v4198;
																							var v4328 = v4199;
																							var v4329 = v4200;
																							if v4322 {
																								var v4330 = v4194;
																								var v4331 = v4195;
																								var v4332 = v4196;
																								var v4333 = v4197;
																								var v4334 = v4198;
																								var v4335 = v4199;
																								var v4336 = v4200;
																								if (!((v2964 - (((v2966 * v4321) + (v2967 * v4320)) + (v2968 * v4319))) <= v3929)) {
																									var v4337 = v4027;
																									if v4026 {
																										v4337 = (!((v3951 - (((v3950 * v4321) + (v3949 * v4320)) + (v3948 * v4319))) <= v4032));
																									}
																									var v4338 = v4194;
																									var v4339 = v4195;
																									var v4340 = v4196;
																									var v4341 = v4197;
																									var v4342 = v4198;
																									var v4343 = v4199;
																									var v4344 = v4200;
																									if v4337 {
																										var v4345 = v4030;
																										if v4029 {
																											v4345 = (!((v3947 - (((v3946 * v4321) + (v3945 * v4320)) + (v3944 * v4319))) <= v4033));
																										}
																										var v4346 = v4194;
																										var v4347 = v4195;
																										var v4348 = v4196;
																										var v4349 = v4197;
																										var v4350 = v4198;
																										var v4351 = v4199;
																										var v4352 = v4200;
																										if v4345 {
																											let v4353 = (((v4280 * v4321) + (v4281 * v4320)) + (v4282 * v4319));
																											var v4354 = 0f;
																											if v2140 {
																												let v4355 = (v4025 != (v4353 > 0f));
																												let v4356 = colliders_[v2633 + 1u];
																												var v4357 = 0f;
																												var v4358 = 0u;
																												var v4359 = f32();
																												loop {
																													let v4360 = v4357;
																													let v4361 = v4358;
																													let v4362 = (v4361 + v4202);
																													let v4363 = (v4361 + 1u);
																													let v4364 = (v4363 == 3u);
																													let v4365 = (select(v4363, 0u, v4364) + v4202);
																													let v4366 = v4177.z + v4365;
																													let v4367 = pool_[v4366 * 4u];
																													let v4368 = pool_[v4366 * 4u + 1u];
																													let v4369 = pool_[v4366 * 4u + 2u];
																													let v4370 = v4177.z + v4362;
																													let v4371 = pool_[v4370 * 4u];
																													let v4372 = pool_[v4370 * 4u + 1u];
																													let v4373 = pool_[v4370 * 4u + 2u];
																													let v4374 = (bitcast<f32>(v4367) - bitcast<f32>(v4371));
																													let v4375 = (bitcast<f32>(v4368) - bitcast<f32>(v4372));
																													let v4376 = (bitcast<f32>(v4369) - bitcast<f32>(v4373));
																													let v4377 = v4356.x * 4u + v4362;
																													let v4378 = pool_[v4377];
																													let v4379 = v4356.x * 4u + v4365;
																													let v4380 = pool_[v4379];
																													let v4381 = ((v4374 * f32(i32((u32(i32((v4378 << 22u)) >> 22u) - u32(i32((v4380 << 22u)) >> 22u))))) + (v4375 * f32(i32((u32(i32((v4378 << 12u)) >> 22u) - u32(i32((v4380 << 12u)) >> 22u))))));
																													let v4382 = ((v4376 * f32(i32((u32(i32((v4378 << 2u)) >> 22u) - u32(i32((v4380 << 2u)) >> 22u))))) + v4381);
																													let v4383 = max(v4360, (select((-v4382), v4382, v4355) / ((((v4374 * v4374) + (v4375 * v4375)) + (v4376 * v4376)) * 512f)));
																													if v4364 {
																														v4359 = v4383;
																														break;
																													}
																													else {
																														v4357 = v4383;
																														v4358 = v4363;
																														continue;
																													}
																												}
																												v4354 = v4359;
																											}
																											let v4384 = ((v3957 * v4282) + ((v3955 * v4280) + (v3956 * v4281)));
																											let v4385 = ((v3961 * v4282) + ((v3958 * v4280) + (v3960 * v4281)));
																											let v4386 = ((v3965 * v4282) + ((v3962 * v4280) + (v3963 * v4281)));
																											let v4387 = (v4353 < 0f);
																											let v4388 = abs(v4353);
																											let v4389 = select(0f, (v4354 * 2f), (!(v4354 <= (v2139 * sqrt(((v4386 * v4386) + ((v4384 * v4384) + (v4385 * v4385))))))));
																											let v4390 = ((v2968 * v4282) + ((v2966 * v4280) + (v2967 * v4281)));
																											let v4391 = select(v4390, (-v4390), v4387);
																											var v4392 = v4194;
																											var v4393 = v4195;
																											var v4394 = v4196;
																											var v4395 = v4197;
																											var v4396 = v4198;
																											var v4397 = v4199;
																											var v4398 = v4200;
																											if select((!(v4388 >= v2964)), true, (!(v4391 > v3926))) {
																												let v4399 = (v3930 - v4321);
																												let v4400 = (v3931 - v4320);
																												let v4401 = (v3932 - v4319);
																												let v4402 = ((((v3968 * v4399) + (v3972 * v4400)) + (v3976 * v4401)) * v4389);
																												let v4403 = ((((v3967 * v4399) + (v3971 * v4400)) + (v3975 * v4401)) * v4389);
																												let v4404 = ((((v3966 * v4399) + (v3970 * v4400)) + (v3973 * v4401)) * v4389);
																												var v4405 = v4194;
																												var v4406 = v4195;
																												var v4407 = v4196;
																												var v4408 = v4197;
																												var v4409 = v4198;
																												var v4410 = v4199;
																												var v4411 = v4200;
																												if (!((2f - (v4391 * 2f)) < ((v4402 * v4402) + ((v4404 * v4404) + (v4403 * v4403))))) {
																													var v4412 = true;
																													if v4026 {
																														let v4413 = ((v3948 * v4282) + ((v3950 * v4280) + (v3949 * v4281)));
																														let v4414 = select(v4413, (-v4413), v4387);
																														var v4415 = false;
																														if select((!(v4388 >= v3951)), true, (!(v4414 > v3926))) {
																															let v4416 = (v4034 - v4321);
																															let v4417 = (v4035 - v4320);
																															let v4418 = (v4036 - v4319);
																															let v4419 = ((((v3968 * v4416) + (v3972 * v4417)) + (v3976 * v4418)) * v4389);
																															let v4420 = ((((v3967 * v4416) + (v3971 * v4417)) + (v3975 * v4418)) * v4389);
																															let v4421 = ((((v3966 * v4416) + (v3970 * v4417)) + (v3973 * v4418)) * v4389);
																															v4415 = (!((2f - (v4414 * 2f)) < ((v4419 * v4419) + ((v4421 * v4421) + (v4420 * v4420)))));
																														}
																														v4412 = v4415;
																													}
																													var v4422 = v4194;
																													var v4423 = v4195;
																													var v4424 = v4196;
																													var v4425 = v4197;
																													var v4426 = v4198;
																													var v4427 = v4199;
																													var v4428 = v4200;
																													if v4412 {
																														var v4429 = true;
																														if v4029 {
																															let v4430 = ((v3944 * v4282) + ((v3946 * v4280) + (v3945 * v4281)));
																															let v4431 = select(v4430, (-v4430), v4387);
																															var v4432 = false;
																															if select((!(v4388 >= v3947)), true, (!(v4431 > v3926))) {
																																let v4433 = (v4037 - v4321);
																																let v4434 = (v4038 - v4320);
																																let v4435 = (v4039 - v4319);
																																let v4436 = ((((v3968 * v4433) + (v3972 * v4434)) + (v3976 * v4435)) * v4389);
																																let v4437 = ((((v3967 * v4433) + (v3971 * v4434)) + (v3975 * v4435)) * v4389);
																																let v4438 = ((((v3966 * v4433) + (v3970 * v4434)) + (v3973 * v4435)) * v4389);
																																v4432 = (!((2f - (v4431 * 2f)) < ((v4436 * v4436) + ((v4438 * v4438) + (v4437 * v4437)))));
																															}
																															v4429 = v4432;
																														}
																														var v4439 = v4194;
																														var v4440 = v4195;
																														var v4441 = v4196;
																														var v4442 = v4197;
																														var v4443 = v4198;
																														var v4444 = v4199;
																														var v4445 = v4200;
																														if v4429 {
																															let v4446 = (((v4321 * v4321) + (v4320 * v4320)) + (v4319 * v4319));
																															let v4447 = (v4446 > 1e-24f);
																															v4439 = v4446;
																															v4440 = select(v4280, v4321, v4447);
																															v4441 = select(v4281, v4320, v4447);
																															v4442 = select(v4282, v4319, v4447);
																															v4443 = true;
																															v4444 = v4201;
																															v4445 = ((v4353 * v4353) < (v4446 * 0.9999f));
																														}
																														v4422 = v4439;
																														v4423 = v4440;
																														v4424 = v4441;
																														v4425 = v4442;
																														v4426 = v4443;
																														v4427 = v4444;
																														v4428 = v4445;
																													}
																													v4405 = v4422;
																													v4406 = v4423;
																													v4407 = v4424;
																													v4408 = v4425;
																													v4409 = v4426;
																													v4410 = v4427;
																													v4411 = v4428;
																												}
																												v4392 = v4405;
																												v4393 = v4406;
																												v4394 = v4407;
																												v4395 = v4408;
																												v4396 = v4409;
																												v4397 = v4410;
																												v4398 = v4411;
																											}
																											v4346 = v4392;
																											v4347 = v4393;
																											v4348 = v4394;
																											v4349 = v4395;
																											v4350 = v4396;
																											v4351 = v4397;
																											v4352 = v4398;
																										}
																										v4338 = v4346;
																										v4339 = v4347;
																										v4340 = v4348;
																										v4341 = v4349;
																										v4342 = v4350;
																										v4343 = v4351;
																										v4344 = v4352;
																									}
																									v4330 = v4338;
																									v4331 = v4339;
																									v4332 = v4340;
																									v4333 = v4341;
																									v4334 = v4342;
																									v4335 = v4343;
																									v4336 = v4344;
																								}
																								v4323 = v4330;
																								v4324 = v4331;
																								v4325 = v4332;
																								v4326 = v4333;
																								v4327 = v4334;
																								v4328 = v4335;
																								v4329 = v4336;
																							}
																							v4285 = v4323;
																							v4286 = v4324;
																							v4287 = v4325;
																							v4288 = v4326;
																							v4289 = v4327;
																							v4290 = v4328;
																							v4291 = v4329;
																						}
																						v4251 = v4285;
																						v4252 = v4286;
																						v4253 = v4287;
																						v4254 = v4288;
																						v4255 = v4289;
																						v4256 = v4290;
																						v4257 = v4291;
																					}
																					v4241 = v4251;
																					v4242 = v4252;
																					v4243 = v4253;
																					v4244 = v4254;
																					v4245 = v4255;
																					v4246 = v4256;
																					v4247 = v4257;
																				}
																				v4232 = v4241;
																				v4233 = v4242;
																				v4234 = v4243;
																				v4235 = v4244;
																				v4236 = v4245;
																				v4237 = v4246;
																				v4238 = v4247;
																			}
																			v4223 = v4238;
																			v4224 = v4237;
																			v4225 = v4236;
																			v4226 = v4235;
																			v4227 = v4234;
																			v4228 = v4233;
																			v4229 = v4232;
																		}
																		let v4448 = (v4193 + 1u);
																		if (v4448 == v4081) {
																			v4186 = v4223;
																			v4187 = v4224;
																			v4188 = v4225;
																			v4189 = v4226;
																			v4190 = v4227;
																			v4191 = v4228;
																			v4192 = v4229;
																			break;
																		}
																		else {
																			v4178 = v4448;
																			v4179 = v4229;
																			v4180 = v4228;
																			v4181 = v4227;
																			v4182 = v4226;
																			v4183 = v4225;
																			v4184 = v4224;
																			v4185 = v4223;
																			continue;
																		}
																	}
																	v4168 = true;
																	v4169 = v4192;
																	v4170 = v4191;
																	v4171 = v4190;
																	v4172 = v4189;
																	v4173 = v4188;
																	v4174 = v4187;
																	v4175 = v4186;
																}
																v4159 = v4175;
																v4160 = v4174;
																v4161 = v4173;
																v4162 = v4172;
																v4163 = v4171;
																v4164 = v4170;
																v4165 = v4169;
																v4166 = v4168;
																v4167 = v4078;
															}
															let v4449 = (!v4159);
															var v4450 = u32();
															var v4451 = u32();
															var v4452 = f32();
															var v4453 = true;
															if (v4079 != 0u) {
																let v4454 = (v4079 + 4294967295u);
																let v4455 = stack[v4454 * 2u];
																let v4456 = stack[v4454 * 2u + 1u];
																v4450 = v4454;
																v4451 = v4455;
																v4452 = bitcast<f32>(v4456);
																v4453 = false;
															}
															if v4453 {
																v4052 = v4159;
																v4053 = v4160;
																v4054 = v4161;
																v4055 = v4162;
																v4056 = v4163;
																v4057 = v4164;
																v4058 = v4165;
																v4059 = v4166;
																v4060 = v4167;
																v4061 = v4449;
																break;
															}
															else {
																v4040 = v4159;
																v4041 = v4160;
																v4042 = v4161;
																v4043 = v4162;
																v4044 = v4163;
																v4045 = v4164;
																v4046 = v4165;
																v4047 = v4166;
																v4048 = v4452;
																v4049 = v4451;
																v4050 = v4167;
																v4051 = v4450;
																continue;
															}
														}
														let v4457 = select(select(max(sqrt(v4060), v2123), v2123, v4059), sqrt(v4058), v4054);
														let v4458 = inverseSqrt((((v4055 * v4055) + ((v4056 * v4056) + (v4057 * v4057))) + 1e-30f));
														let v4459 = (v4057 * v4458);
														let v4460 = (v4056 * v4458);
														let v4461 = (v4055 * v4458);
														var v4462 = v3953;
														var v4463 = u32();
														var v4464 = f32();
														var v4465 = f32();
														var v4466 = f32();
														var v4467 = f32();
														var v4468 = true;
														if (v4457 < v2123) {
															var v4469 = true;
															if (v3863 & v4052) {
																let v4470 = (v4457 * 0.25f);
																let v4471 = (v4457 - v4470);
																let v4472 = (v2677 - (v4471 * v4459));
																let v4473 = (v2678 - (v4471 * v4460));
																let v4474 = (v2679 - (v4471 * v4461));
																let v4475 = (v4470 * 0.95f);
																let v4476 = ((v3973 * v4474) + ((v3966 * v4472) + (v3970 * v4473)));
																let v4477 = ((v3975 * v4474) + ((v3967 * v4472) + (v3971 * v4473)));
																let v4478 = ((v3976 * v4474) + ((v3968 * v4472) + (v3972 * v4473)));
																let v4479 = (v3980 * max(max((v3999 - v4478), ((v4478 - v4006) + 0f)), 0f));
																let v4480 = (v3977 * max(max((v3995 - v4476), ((v4476 - v4002) + 0f)), 0f));
																let v4481 = (v3978 * max(max((v3997 - v4477), ((v4477 - v4004) + 0f)), 0f));
																var v4482 = false;
																var v4483 = (v4475 * v4475);
																var v4484 = false;
																var v4485 = ((v4479 * v4479) + ((v4480 * v4480) + (v4481 * v4481)));
																var v4486 = v4008;
																var v4487 = 3e+38f;
																var v4488 = 0u;
																var v4489 = bool();
																var v4490 = f32();
																var v4491 = bool();
																var v4492 = f32();
																loop {
																	let v4493 = v4482;
																	let v4494 = v4483;
																	let v4495 = v4484;
																	let v4496 = v4485;
																	let v4497 = v4486;
																	let v4498 = v4487;
																	let v4499 = v4488;
																	let v4500 = (v4496 < v4494);
																	let v4501 = (v4497 & 7u);
																	var v4502 = v4496;
																	var v4503 = v4497;
																	var v4504 = v4498;
																	var v4505 = v4499;
																	var v4506 = v4500;
																	var v4507 = v4501;
																	if (v4500 & (v4501 == 0u)) {
																		var v4508 = v4499;
																		var v4509 = v4498;
																		var v4510 = v4497;
																		var v4511 = f32();
																		var v4512 = u32();
																		var v4513 = bool();
																		var v4514 = u32();
																		var v4515 = u32();
																		var v4516 = f32();
																		loop {
																			let v4517 = v4508;
																			let v4518 = v4509;
																			let v4519 = v4510;
																			let v4520 = v3993.x + (v4519 >> 3u) * 2u;
																			let v4521 = pool_[v4520 * 4u];
																			let v4522 = pool_[v4520 * 4u + 1u];
																			let v4523 = pool_[v4520 * 4u + 2u];
																			let v4524 = pool_[v4520 * 4u + 3u];
																			let v4525 = pool_[v4520 * 4u + 4u];
																			let v4526 = pool_[v4520 * 4u + 5u];
																			let v4527 = pool_[v4520 * 4u + 6u];
																			let v4528 = pool_[v4520 * 4u + 7u];
																			let v4529 = (v4528 | (v4524 << 3u));
																			let v4530 = (v3977 * max(max((bitcast<f32>(v4521) - v4476), ((v4476 - bitcast<f32>(v4525)) + 0f)), 0f));
																			let v4531 = (v3978 * max(max((bitcast<f32>(v4522) - v4477), ((v4477 - bitcast<f32>(v4526)) + 0f)), 0f));
																			let v4532 = (v3980 * max(max((bitcast<f32>(v4523) - v4478), ((v4478 - bitcast<f32>(v4527)) + 0f)), 0f));
																			let v4533 = (((v4530 * v4530) + (v4531 * v4531)) + (v4532 * v4532));
																			let v4534 = pool_[v4520 * 4u + 8u];
																			let v4535 = pool_[v4520 * 4u + 9u];
																			let v4536 = pool_[v4520 * 4u + 10u];
																			let v4537 = pool_[v4520 * 4u + 11u];
																			let v4538 = pool_[v4520 * 4u + 12u];
																			let v4539 = pool_[v4520 * 4u + 13u];
																			let v4540 = pool_[v4520 * 4u + 14u];
																			let v4541 = pool_[v4520 * 4u + 15u];
																			let v4542 = (v4541 | (v4537 << 3u));
																			let v4543 = (v3977 * max(max((bitcast<f32>(v4534) - v4476), ((v4476 - bitcast<f32>(v4538)) + 0f)), 0f));
																			let v4544 = (v3978 * max(max((bitcast<f32>(v4535) - v4477), ((v4477 - bitcast<f32>(v4539)) + 0f)), 0f));
																			let v4545 = (v3980 * max(max((bitcast<f32>(v4536) - v4478), ((v4478 - bitcast<f32>(v4540)) + 0f)), 0f));
																			let v4546 = (((v4543 * v4543) + (v4544 * v4544)) + (v4545 * v4545));
																			let v4547 = (v4533 <= v4546);
																			let v4548 = select(v4533, v4546, v4547);
																			let v4549 = select(v4542, v4529, v4547);
																			let v4550 = select(v4546, v4533, v4547);
																			var v4551 = f32();
																			var v4552 = true;
																			if (!(v4548 < v4494)) {
																				v4551 = min(v4548, v4518);
																				v4552 = false;
																			}
																			var v4553 = v4551;
																			var v4554 = v4517;
																			if v4552 {
																				stack[v4517 * 2u] = select(v4529, v4542, v4547);
																				stack[v4517 * 2u + 1u] = bitcast<u32>(v4548);
																				v4553 = v4518;
																				v4554 = (v4517 + 1u);
																			}
																			let v4555 = (v4550 < v4494);
																			let v4556 = (v4549 & 7u);
																			if (!(v4555 & (v4556 == 0u))) {
																				v4511 = v4553;
																				v4512 = v4554;
																				v4513 = v4555;
																				v4514 = v4556;
																				v4515 = v4549;
																				v4516 = v4550;
																				break;
																			}
																			else {
																				v4508 = v4554;
																				v4509 = v4553;
																				v4510 = v4549;
																				continue;
																			}
																		}
																		v4502 = v4516;
																		v4503 = v4515;
																		v4504 = v4511;
																		v4505 = v4512;
																		v4506 = v4513;
																		v4507 = v4514;
																	}
																	var v4557 = f32();
																	var v4558 = true;
																	if (!v4506) {
																		v4557 = min(v4502, v4504);
																		v4558 = false;
																	}
																	var v4559 = v4493;
																	var v4560 = v4494;
																	var v4561 = v4495;
																	var v4562 = v4557;
																	if v4558 {
																		var v4563 = v4495;
																		var v4564 = v4494;
																		var v4565 = v4493;
																		if (v4507 != 0u) {
																			let v4566 = (v4503 >> 3u);
																			let v4567 = colliders_[v2633];
																			var v4568 = 0u;
																			var v4569 = v4494;
																			var v4570 = v4493;
																			var v4571 = bool();
																			var v4572 = f32();
																			loop {
																				let v4573 = v4568;
																				let v4574 = v4569;
																				let v4575 = v4570;
																				let v4576 = v4567.z + u32(i32(((v4573 + v4566) * 48u)) >> 4u);
																				let v4577 = pool_[v4576 * 4u];
																				let v4578 = pool_[v4576 * 4u + 1u];
																				let v4579 = pool_[v4576 * 4u + 2u];
																				let v4580 = (bitcast<f32>(v4577) - v4476);
																				let v4581 = (bitcast<f32>(v4578) - v4477);
																				let v4582 = (bitcast<f32>(v4579) - v4478);
																				let v4583 = pool_[v4576 * 4u + 4u];
																				let v4584 = pool_[v4576 * 4u + 5u];
																				let v4585 = pool_[v4576 * 4u + 6u];
																				let v4586 = (bitcast<f32>(v4583) - v4476);
																				let v4587 = (bitcast<f32>(v4584) - v4477);
																				let v4588 = (bitcast<f32>(v4585) - v4478);
																				let v4589 = pool_[v4576 * 4u + 8u];
																				let v4590 = pool_[v4576 * 4u + 9u];
																				let v4591 = pool_[v4576 * 4u + 10u];
																				let v4592 = (bitcast<f32>(v4589) - v4476);
																				let v4593 = (bitcast<f32>(v4590) - v4477);
																				let v4594 = (bitcast<f32>(v4591) - v4478);
																				let v4595 = (v3977 * max(max(min(min(v4580, v4586), v4592), (0f - max(max(v4580, v4586), v4592))), 0f));
																				let v4596 = (v3978 * max(max(min(min(v4581, v4587), v4593), (0f - max(max(v4581, v4587), v4593))), 0f));
																				let v4597 = (v3980 * max(max(min(min(v4582, v4588), v4594), (0f - max(max(v4582, v4588), v4594))), 0f));
																				var v4598 = v4575;
																				var v4599 = v4574;
																				if (!((((v4595 * v4595) + (v4596 * v4596)) + (v4597 * v4597)) >= v4574)) {
																					let v4600 = (((v3955 * v4580) + (v3958 * v4581)) + (v3962 * v4582));
																					let v4601 = (((v3956 * v4580) + (v3960 * v4581)) + (v3963 * v4582));
																					let v4602 = (((v3957 * v4580) + (v3961 * v4581)) + (v3965 * v4582));
																					let v4603 = (((v3955 * v4586) + (v3958 * v4587)) + (v3962 * v4588));
																					let v4604 = (((v3956 * v4586) + (v3960 * v4587)) + (v3963 * v4588));
																					let v4605 = (((v3957 * v4586) + (v3961 * v4587)) + (v3965 * v4588));
																					let v4606 = (((v3955 * v4592) + (v3958 * v4593)) + (v3962 * v4594));
																					let v4607 = (((v3956 * v4592) + (v3960 * v4593)) + (v3963 * v4594));
																					let v4608 = (((v3957 * v4592) + (v3961 * v4593)) + (v3965 * v4594));
																					let v4609 = (v4603 - v4600);
																					let v4610 = (v4604 - v4601);
																					let v4611 = (v4605 - v4602);
																					let v4612 = (v4606 - v4603);
																					let v4613 = (v4607 - v4604);
																					let v4614 = (v4608 - v4605);
																					let v4615 = (v4600 - v4606);
																					let v4616 = (v4601 - v4607);
																					let v4617 = (v4602 - v4608);
																					let v4618 = ((v4610 * v4614) - (v4611 * v4613));
																					let v4619 = ((v4611 * v4612) - (v4609 * v4614));
																					let v4620 = ((v4609 * v4613) - (v4610 * v4612));
																					let v4621 = inverseSqrt((((v4620 * v4620) + ((v4618 * v4618) + (v4619 * v4619))) + 1e-30f));
																					let v4622 = (v4618 * v4621);
																					let v4623 = (v4619 * v4621);
																					let v4624 = (v4620 * v4621);
																					let v4625 = ((v4602 * v4624) + ((v4600 * v4622) + (v4601 * v4623)));
																					let v4626 = (-v4625);
																					var v4627 = v4574;
																					var v4628 = v4575;
																					if (!((v4625 * v4625) >= v4574)) {
																						let v4629 = ((((((v4600 * v4610) - (v4601 * v4609)) * v4624) + ((((v4601 * v4611) - (v4602 * v4610)) * v4622) + (((v4602 * v4609) - (v4600 * v4611)) * v4623))) > 0f) & (((((v4603 * v4613) - (v4604 * v4612)) * v4624) + ((((v4604 * v4614) - (v4605 * v4613)) * v4622) + (((v4605 * v4612) - (v4603 * v4614)) * v4623))) > 0f));
																						let v4630 = ((((((v4606 * v4616) - (v4607 * v4615)) * v4624) + ((((v4607 * v4617) - (v4608 * v4616)) * v4622) + (((v4608 * v4615) - (v4606 * v4617)) * v4623))) > 0f) & v4629);
																						var v4631 = f32();
																						var v4632 = f32();
																						var v4633 = f32();
																						var v4634 = false;
																						var v4635 = true;
																						if (!v4630) {
																							let v4636 = min(max(((-((v4602 * v4611) + ((v4600 * v4609) + (v4601 * v4610)))) / ((v4611 * v4611) + ((v4609 * v4609) + (v4610 * v4610)))), 0f), 1f);
																							let v4637 = (v4600 + (v4609 * v4636));
																							let v4638 = (v4601 + (v4610 * v4636));
																							let v4639 = (v4602 + (v4611 * v4636));
																							let v4640 = min(max(((-((v4605 * v4614) + ((v4603 * v4612) + (v4604 * v4613)))) / ((v4614 * v4614) + ((v4612 * v4612) + (v4613 * v4613)))), 0f), 1f);
																							let v4641 = (v4603 + (v4612 * v4640));
																							let v4642 = (v4604 + (v4613 * v4640));
																							let v4643 = (v4605 + (v4614 * v4640));
																							let v4644 = (((v4639 * v4639) + ((v4637 * v4637) + (v4638 * v4638))) < ((v4643 * v4643) + ((v4641 * v4641) + (v4642 * v4642))));
																							let v4645 = select(v4641, v4637, v4644);
																							let v4646 = select(v4642, v4638, v4644);
																							let v4647 = select(v4643, v4639, v4644);
																							let v4648 = min(max(((-((v4608 * v4617) + ((v4606 * v4615) + (v4607 * v4616)))) / ((v4617 * v4617) + ((v4615 * v4615) + (v4616 * v4616)))), 0f), 1f);
																							let v4649 = (v4606 + (v4615 * v4648));
																							let v4650 = (v4607 + (v4616 * v4648));
																							let v4651 = (v4608 + (v4617 * v4648));
																							let v4652 = (((v4647 * v4647) + ((v4645 * v4645) + (v4646 * v4646))) < ((v4651 * v4651) + ((v4649 * v4649) + (v4650 * v4650))));
																							let v4653 = select(v4649, v4645, v4652);
																							let v4654 = select(v4650, v4646, v4652);
																							let v4655 = select(v4651, v4647, v4652);
																							v4631 = (-v4655);
																							v4632 = (-v4654);
																							v4633 = (-v4653);
																							v4634 = (((v4655 * v4655) + ((v4653 * v4653) + (v4654 * v4654))) < v4574);
																							v4635 = false;
																						}
																						var v4656 = v4631;
																						var v4657 = v4632;
																						var v4658 = v4633;
																						var v4659 = v4634;
																						if v4635 {
																							v4656 = (v4624 * v4626);
																							v4657 = (v4623 * v4626);
																							v4658 = (v4622 * v4626);
																							v4659 = true;
																						}
																						var v4660 = v4574;
																						var v4661 = v4575;
																						if v4659 {
																							v4660 = (((v4658 * v4658) + (v4657 * v4657)) + (v4656 * v4656));
																							v4661 = true;
																						}
																						v4627 = v4660;
																						v4628 = v4661;
																					}
																					v4598 = v4628;
																					v4599 = v4627;
																				}
																				let v4662 = (v4573 + 1u);
																				if (v4662 == v4507) {
																					v4571 = v4598;
																					v4572 = v4599;
																					break;
																				}
																				else {
																					v4568 = v4662;
																					v4569 = v4599;
																					v4570 = v4598;
																					continue;
																				}
																			}
																			v4563 = true;
																			v4564 = v4572;
																			v4565 = v4571;
																		}
																		v4559 = v4565;
																		v4560 = v4564;
																		v4561 = v4563;
																		v4562 = v4504;
																	}
																	var v4663 = u32();
																	var v4664 = u32();
																	var v4665 = f32();
																	var v4666 = true;
																	if (v4505 != 0u) {
																		let v4667 = (v4505 + 4294967295u);
																		let v4668 = stack[v4667 * 2u];
																		let v4669 = stack[v4667 * 2u + 1u];
																		v4663 = v4667;
																		v4664 = v4668;
																		v4665 = bitcast<f32>(v4669);
																		v4666 = false;
																	}
																	if v4666 {
																		v4489 = v4559;
																		v4490 = v4560;
																		v4491 = v4561;
																		v4492 = v4562;
																		break;
																	}
																	else {
																		v4482 = v4559;
																		v4483 = v4560;
																		v4484 = v4561;
																		v4485 = v4665;
																		v4486 = v4664;
																		v4487 = v4562;
																		v4488 = v4663;
																		continue;
																	}
																}
																v4469 = (!(select(select(max(sqrt(v4492), v4475), v4475, v4491), sqrt(v4490), v4489) < v4475));
															}
															var v4670 = v3953;
															if v4469 {
																var v4671 = u32();
																var v4672 = u32();
																var v4673 = f32();
																var v4674 = f32();
																var v4675 = f32();
																var v4676 = f32();
																var v4677 = f32();
																var v4678 = f32();
																var v4679 = f32();
																var v4680 = u32();
																var v4681 = false;
																var v4682 = true;
																if v2126 {
																	let v4683 = colliders_[v2633 + 17u];
																	let v4684 = bitcast<f32>(v4683.z);
																	let v4685 = bitcast<f32>(v4683.w);
																	let v4686 = colliders_[v2633 + 18u];
																	let v4687 = bitcast<f32>(v4686.x);
																	let v4688 = bitcast<f32>(v4686.y);
																	let v4689 = bitcast<f32>(v4686.z);
																	let v4690 = bitcast<f32>(v4686.w);
																	let v4691 = colliders_[v2633 + 19u];
																	let v4692 = bitcast<f32>(v4691.x);
																	let v4693 = bitcast<f32>(v4691.y);
																	let v4694 = bitcast<f32>(v4691.z);
																	let v4695 = (((v4459 * v4684) + (v4460 * v4688)) + (v4461 * v4692));
																	let v4696 = (((v4459 * v4685) + (v4460 * v4689)) + (v4461 * v4693));
																	let v4697 = (((v4459 * v4687) + (v4460 * v4690)) + (v4461 * v4694));
																	let v4698 = (((v4684 * 0f) + (v4688 * 0f)) + (v4692 * 0f));
																	let v4699 = (((v4685 * 0f) + (v4689 * 0f)) + (v4693 * 0f));
																	let v4700 = (((v4687 * 0f) + (v4690 * 0f)) + (v4694 * 0f));
																	var v4701 = 0u;
																	var v4702 = true;
																	if (v3953 != 0u) {
																		let v4703 = (v4457 * v4695);
																		let v4704 = (v4457 * v4696);
																		let v4705 = (v4457 * v4697);
																		var v4706 = 0u;
																		var v4707 = bool();
																		var v4708 = u32();
																		loop {
																			let v4709 = v4706;
																			let v4710 = v4709 * 2u;
																			let v4711 = stack[v4710 * 4u + 67u];
																			let v4712 = bitcast<f32>(v4711);
																			var v4713 = u32();
																			var v4714 = true;
																			var v4715 = v4709;
																			var v4716 = true;
																			if (v4712 <= v4457) {
																				let v4717 = stack[v4710 * 4u + 64u];
																				let v4718 = stack[v4710 * 4u + 65u];
																				let v4719 = stack[v4710 * 4u + 66u];
																				var v4720 = u32();
																				var v4721 = false;
																				var v4722 = true;
																				if (!((v4712 - ((v4705 * bitcast<f32>(v4719)) + ((v4703 * bitcast<f32>(v4717)) + (v4704 * bitcast<f32>(v4718))))) <= (abs(v4712) * 0.3f))) {
																					let v4723 = (v4709 + 1u);
																					v4720 = v4723;
																					v4721 = true;
																					v4722 = (v4723 == v3953);
																				}
																				v4713 = v4720;
																				v4714 = v4721;
																				v4715 = v3953;
																				v4716 = v4722;
																			}
																			if v4716 {
																				v4707 = v4714;
																				v4708 = v4715;
																				break;
																			}
																			else {
																				v4706 = v4713;
																				continue;
																			}
																		}
																		v4701 = v4708;
																		v4702 = v4707;
																	}
																	var v4724 = v3953;
																	var v4725 = u32();
																	var v4726 = f32();
																	var v4727 = f32();
																	var v4728 = f32();
																	var v4729 = f32();
																	var v4730 = f32();
																	var v4731 = f32();
																	var v4732 = f32();
																	var v4733 = u32();
																	var v4734 = false;
																	if v4702 {
																		var v4735 = v4701;
																		var v4736 = v2632;
																		var v4737 = v4700;
																		var v4738 = v4699;
																		var v4739 = v4698;
																		var v4740 = v4457;
																		var v4741 = v4697;
																		var v4742 = v4696;
																		var v4743 = v4695;
																		if (v4701 < v3953) {
																			let v4744 = (abs(v4457) * 0.3f);
																			var v4745 = v4701;
																			var v4746 = v4701;
																			var v4747 = v2632;
																			var v4748 = v4700;
																			var v4749 = v4699;
																			var v4750 = v4698;
																			var v4751 = v4457;
																			var v4752 = v4697;
																			var v4753 = v4696;
																			var v4754 = v4695;
																			var v4755 = f32();
																			var v4756 = f32();
																			var v4757 = f32();
																			var v4758 = f32();
																			var v4759 = f32();
																			var v4760 = f32();
																			var v4761 = f32();
																			var v4762 = u32();
																			var v4763 = u32();
																			loop {
																				let v4764 = v4745;
																				let v4765 = v4746;
																				let v4766 = v4747;
																				let v4767 = v4748;
																				let v4768 = v4749;
																				let v4769 = v4750;
																				let v4770 = v4751;
																				let v4771 = v4752;
																				let v4772 = v4753;
																				let v4773 = v4754;
																				let v4774 = v4764 * 2u;
																				let v4775 = stack[v4774 * 4u + 64u];
																				let v4776 = bitcast<f32>(v4775);
																				let v4777 = stack[v4774 * 4u + 65u];
																				let v4778 = bitcast<f32>(v4777);
																				let v4779 = stack[v4774 * 4u + 66u];
																				let v4780 = bitcast<f32>(v4779);
																				let v4781 = stack[v4774 * 4u + 67u];
																				let v4782 = bitcast<f32>(v4781);
																				var v4783 = v4773;
																				var v4784 = v4772;
																				var v4785 = v4771;
																				var v4786 = v4770;
																				var v4787 = v4769;
																				var v4788 = v4768;
																				var v4789 = v4767;
																				var v4790 = v4766;
																				var v4791 = v4765;
																				if (!((v4457 - ((v4697 * (v4780 * v4782)) + ((v4695 * (v4776 * v4782)) + (v4696 * (v4778 * v4782))))) <= v4744)) {
																					let v4792 = stack[v4774 * 4u + 71u];
																					let v4793 = stack[v4774 * 4u + 70u];
																					let v4794 = stack[v4774 * 4u + 69u];
																					let v4795 = stack[v4774 * 4u + 68u];
																					let v4796 = v4765 * 2u;
																					stack[v4796 * 4u + 64u] = bitcast<u32>(v4773);
																					stack[v4796 * 4u + 65u] = bitcast<u32>(v4772);
																					stack[v4796 * 4u + 66u] = bitcast<u32>(v4771);
																					stack[v4796 * 4u + 67u] = bitcast<u32>(v4770);
																					stack[v4796 * 4u + 68u] = bitcast<u32>(v4769);
																					stack[v4796 * 4u + 69u] = bitcast<u32>(v4768);
																					stack[v4796 * 4u + 70u] = bitcast<u32>(v4767);
																					stack[v4796 * 4u + 71u] = v4766;
																					v4783 = v4776;
																					v4784 = v4778;
																					v4785 = v4780;
																					v4786 = v4782;
																					v4787 = bitcast<f32>(v4795);
																					v4788 = bitcast<f32>(v4794);
																					v4789 = bitcast<f32>(v4793);
																					v4790 = v4792;
																					v4791 = (v4765 + 1u);
																				}
																				let v4797 = (v4764 + 1u);
																				if (v4797 == v3953) {
																					v4755 = v4783;
																					v4756 = v4784;
																					v4757 = v4785;
																					v4758 = v4786;
																					v4759 = v4787;
																					v4760 = v4788;
																					v4761 = v4789;
																					v4762 = v4790;
																					v4763 = v4791;
																					break;
																				}
																				else {
																					v4745 = v4797;
																					v4746 = v4791;
																					v4747 = v4790;
																					v4748 = v4789;
																					v4749 = v4788;
																					v4750 = v4787;
																					v4751 = v4786;
																					v4752 = v4785;
																					v4753 = v4784;
																					v4754 = v4783;
																					continue;
																				}
																			}
																			v4735 = v4763;
																			v4736 = v4762;
																			v4737 = v4761;
																			v4738 = v4760;
																			v4739 = v4759;
																			v4740 = v4758;
																			v4741 = v4757;
																			v4742 = v4756;
																			v4743 = v4755;
																		}
																		v4724 = v4735;
																		v4725 = v4736;
																		v4726 = v4737;
																		v4727 = v4738;
																		v4728 = v4739;
																		v4729 = v4740;
																		v4730 = v4741;
																		v4731 = v4742;
																		v4732 = v4743;
																		v4733 = v4735;
																		v4734 = (v4735 < 4u);
																	}
																	v4671 = v4724;
																	v4672 = v4725;
																	v4673 = v4726;
																	v4674 = v4727;
																	v4675 = v4728;
																	v4676 = v4729;
																	v4677 = v4730;
																	v4678 = v4731;
																	v4679 = v4732;
																	v4680 = v4733;
																	v4681 = v4734;
																	v4682 = false;
																}
																var v4798 = v4671;
																var v4799 = v4672;
																var v4800 = v4673;
																var v4801 = v4674;
																var v4802 = v4675;
																var v4803 = v4676;
																var v4804 = v4677;
																var v4805 = v4678;
																var v4806 = v4679;
																var v4807 = v4680;
																var v4808 = v4681;
																if v4682 {
																	let v4809 = colliders_[v2633 + 1u];
																	let v4810 = (v4053 * 3u);
																	let v4811 = v4809.x * 4u + v4810;
																	let v4812 = pool_[v4811];
																	let v4813 = pool_[v4811 + 1u];
																	let v4814 = pool_[v4811 + 2u];
																	let v4815 = ((v4813 | v4812) | v4814);
																	var v4816 = v4461;
																	var v4817 = v4460;
																	var v4818 = v4459;
																	var v4819 = v4457;
																	if ((v4815 & 1073741823u) != 0u) {
																		let v4820 = colliders_[v2633];
																		let v4821 = (v2679 - (v4457 * v4461));
																		let v4822 = (v2678 - (v4457 * v4460));
																		let v4823 = (v2677 - (v4457 * v4459));
																		let v4824 = v4820.z + v4810;
																		let v4825 = pool_[v4824 * 4u];
																		let v4826 = bitcast<f32>(v4825);
																		let v4827 = pool_[v4824 * 4u + 1u];
																		let v4828 = bitcast<f32>(v4827);
																		let v4829 = pool_[v4824 * 4u + 2u];
																		let v4830 = bitcast<f32>(v4829);
																		let v4831 = ((((v3955 * v4826) + (v3958 * v4828)) + (v3962 * v4830)) - v4823);
																		let v4832 = ((((v3956 * v4826) + (v3960 * v4828)) + (v3963 * v4830)) - v4822);
																		let v4833 = ((((v3957 * v4826) + (v3961 * v4828)) + (v3965 * v4830)) - v4821);
																		stack[0u] = bitcast<u32>(v4831);
																		stack[1u] = bitcast<u32>(v4832);
																		stack[2u] = bitcast<u32>(v4833);
																		let v4834 = pool_[v4824 * 4u + 4u];
																		let v4835 = bitcast<f32>(v4834);
																		let v4836 = pool_[v4824 * 4u + 5u];
																		let v4837 = bitcast<f32>(v4836);
																		let v4838 = pool_[v4824 * 4u + 6u];
																		let v4839 = bitcast<f32>(v4838);
																		let v4840 = ((((v3955 * v4835) + (v3958 * v4837)) + (v3962 * v4839)) - v4823);
																		let v4841 = ((((v3956 * v4835) + (v3960 * v4837)) + (v3963 * v4839)) - v4822);
																		let v4842 = ((((v3957 * v4835) + (v3961 * v4837)) + (v3965 * v4839)) - v4821);
																		stack[3u] = bitcast<u32>(v4840);
																		stack[4u] = bitcast<u32>(v4841);
																		stack[5u] = bitcast<u32>(v4842);
																		let v4843 = pool_[v4824 * 4u + 8u];
																		let v4844 = bitcast<f32>(v4843);
																		let v4845 = pool_[v4824 * 4u + 9u];
																		let v4846 = bitcast<f32>(v4845);
																		let v4847 = pool_[v4824 * 4u + 10u];
																		let v4848 = bitcast<f32>(v4847);
																		let v4849 = ((((v3955 * v4844) + (v3958 * v4846)) + (v3962 * v4848)) - v4823);
																		let v4850 = ((((v3956 * v4844) + (v3960 * v4846)) + (v3963 * v4848)) - v4822);
																		let v4851 = ((((v3957 * v4844) + (v3961 * v4846)) + (v3965 * v4848)) - v4821);
																		stack[6u] = bitcast<u32>(v4849);
																		stack[7u] = bitcast<u32>(v4850);
																		stack[8u] = bitcast<u32>(v4851);
																		let v4852 = (v4840 - v4831);
																		let v4853 = (v4841 - v4832);
																		let v4854 = (v4842 - v4833);
																		let v4855 = (v4849 - v4831);
																		let v4856 = (v4850 - v4832);
																		let v4857 = (v4851 - v4833);
																		let v4858 = ((v4853 * v4857) - (v4854 * v4856));
																		let v4859 = ((v4854 * v4855) - (v4852 * v4857));
																		let v4860 = ((v4852 * v4856) - (v4853 * v4855));
																		var v4861 = 1f;
																		if v4052 {
																			let v4862 = inverseSqrt((((v4860 * v4860) + ((v4858 * v4858) + (v4859 * v4859))) + 1e-30f));
																			v4861 = ((v4461 * (v4860 * v4862)) + ((v4459 * (v4858 * v4862)) + (v4460 * (v4859 * v4862))));
																		}
																		var v4863 = v4459;
																		var v4864 = v4460;
																		var v4865 = v4461;
																		if v4052 {
																			let v4866 = inverseSqrt((((v4860 * v4860) + ((v4858 * v4858) + (v4859 * v4859))) + 1e-30f));
																			let v4867 = select(1f, (-1f), (v4861 < 0f));
																			v4863 = (v4867 * (v4858 * v4866));
																			v4864 = (v4867 * (v4859 * v4866));
																			v4865 = (v4867 * (v4860 * v4866));
																		}
																		let v4868 = (((v3955 * v4863) + (v3956 * v4864)) + (v3957 * v4865));
																		let v4869 = (((v3958 * v4863) + (v3960 * v4864)) + (v3961 * v4865));
																		let v4870 = (((v3962 * v4863) + (v3963 * v4864)) + (v3965 * v4865));
																		let v4871 = (v4835 - v4826);
																		let v4872 = (v4837 - v4828);
																		let v4873 = (v4839 - v4830);
																		let v4874 = (v4844 - v4826);
																		let v4875 = (v4846 - v4828);
																		let v4876 = (v4848 - v4830);
																		let v4877 = sqrt(((v4870 * v4870) + ((v4868 * v4868) + (v4869 * v4869))));
																		let v4878 = select(v4877, (-v4877), (((((v4871 * v4875) - (v4872 * v4874)) * v4870) + ((((v4872 * v4876) - (v4873 * v4875)) * v4868) + (((v4873 * v4874) - (v4871 * v4876)) * v4869))) < 0f));
																		let v4879 = (v4878 * 0.001953125f);
																		let v4880 = (1f / (((v4858 * v4863) + (v4859 * v4864)) + (v4860 * v4865)));
																		let v4881 = min(min(v3977, v3978), v3980);
																		let v4882 = max(max((((v3955 * v3955) + (v3956 * v3956)) + (v3957 * v3957)), (((v3958 * v3958) + (v3960 * v3960)) + (v3961 * v3961))), (((v3962 * v3962) + (v3963 * v3963)) + (v3965 * v3965)));
																		let v4883 = ((!(v4881 == 0f)) & ((v4881 * v4881) > (v4882 * 0.6f)));
																		var v4884 = 0u;
																		var v4885 = f32();
																		var v4886 = f32();
																		var v4887 = f32();
																		var v4888 = f32();
																		var v4889 = f32();
																		var v4890 = f32();
																		var v4891 = f32();
																		var v4892 = f32();
																		var v4893 = u32();
																		loop {
																			let v4894 = v4884;
																			let v4895 = v4885;
																			let v4896 = v4886;
																			let v4897 = v4887;
																			let v4898 = v4888;
																			var v4899 = u32();
																			var v4900 = v4898;
																			var v4901 = v4897;
																			var v4902 = v4896;
																			var v4903 = v4895;
																			var v4904 = true;
																			if (v4894 != 3u) {
																				let v4905 = (v4894 + 1u);
																				let v4906 = v4811 + v4894;
																				let v4907 = pool_[v4906];
																				let v4908 = f32(i32(u32(i32((v4907 << 22u)) >> 22u)));
																				let v4909 = f32(i32(u32(i32((v4907 << 12u)) >> 22u)));
																				let v4910 = f32(i32(u32(i32((v4907 << 2u)) >> 22u)));
																				let v4911 = (v4879 * ((v3968 * v4910) + ((v3966 * v4908) + (v3967 * v4909))));
																				let v4912 = (v4879 * ((v3972 * v4910) + ((v3970 * v4908) + (v3971 * v4909))));
																				let v4913 = (v4879 * ((v3976 * v4910) + ((v3973 * v4908) + (v3975 * v4909))));
																				let v4914 = v4894 * 3u;
																				stack[v4914 + 9u] = bitcast<u32>(v4911);
																				stack[v4914 + 10u] = bitcast<u32>(v4912);
																				stack[v4914 + 11u] = bitcast<u32>(v4913);
																				let v4915 = select(v4883, true, (!(((v4913 * v4913) + ((v4911 * v4911) + (v4912 * v4912))) > 0.09f)));
																				let v4916 = (!v4915);
																				var v4917 = v4457;
																				var v4918 = v4459;
																				var v4919 = v4460;
																				var v4920 = v4461;
																				if v4915 {
																					let v4921 = ((v4894 + 2u) % 3u) * 3u;
																					let v4922 = stack[v4921];
																					let v4923 = stack[v4921 + 1u];
																					let v4924 = stack[v4921 + 2u];
																					let v4925 = select(v4905, 0u, (v4905 == 3u)) * 3u;
																					let v4926 = stack[v4925];
																					let v4927 = bitcast<f32>(v4926);
																					let v4928 = stack[v4925 + 1u];
																					let v4929 = bitcast<f32>(v4928);
																					let v4930 = stack[v4925 + 2u];
																					let v4931 = bitcast<f32>(v4930);
																					let v4932 = (bitcast<f32>(v4922) - v4927);
																					let v4933 = (bitcast<f32>(v4923) - v4929);
																					let v4934 = (bitcast<f32>(v4924) - v4931);
																					let v4935 = (v4880 * ((v4864 * v4934) - (v4865 * v4933)));
																					let v4936 = (v4880 * ((v4865 * v4932) - (v4863 * v4934)));
																					let v4937 = (v4880 * ((v4863 * v4933) - (v4864 * v4932)));
																					let v4938 = v4894 * 3u;
																					stack[v4938 + 18u] = bitcast<u32>(v4935);
																					stack[v4938 + 19u] = bitcast<u32>(v4936);
																					stack[v4938 + 20u] = bitcast<u32>(v4937);
																					local1[v4894] = bitcast<u32>((-((v4931 * v4937) + ((v4927 * v4935) + (v4929 * v4936)))));
																					v4917 = v4895;
																					v4918 = v4896;
																					v4919 = v4897;
																					v4920 = v4898;
																				}
																				v4899 = v4905;
																				v4900 = v4920;
																				v4901 = v4919;
																				v4902 = v4918;
																				v4903 = v4917;
																				v4904 = v4916;
																			}
																			if v4904 {
																				v4889 = v4900;
																				v4890 = v4901;
																				v4891 = v4902;
																				v4892 = v4903;
																				v4893 = v4894;
																				break;
																			}
																			else {
																				v4884 = v4899;
																				v4885 = v4903;
																				v4886 = v4902;
																				v4887 = v4901;
																				v4888 = v4900;
																				continue;
																			}
																		}
																		var v4939 = v4889;
																		var v4940 = v4890;
																		var v4941 = v4891;
																		var v4942 = v4892;
																		if (v4893 > 2u) {
																			var v4943 = 0u;
																			var v4944 = 0f;
																			var v4945 = 0f;
																			var v4946 = 0f;
																			var v4947 = 0f;
																			var v4948 = f32();
																			var v4949 = f32();
																			var v4950 = f32();
																			var v4951 = f32();
																			loop {
																				let v4952 = v4943;
																				let v4953 = v4944;
																				let v4954 = v4945;
																				let v4955 = v4946;
																				let v4956 = v4947;
																				let v4957 = (v4952 + 1u);
																				let v4958 = (v4957 == 3u);
																				let v4959 = select(v4957, 0u, v4958);
																				let v4960 = v4952 * 3u;
																				let v4961 = stack[v4960];
																				let v4962 = stack[v4960 + 1u];
																				let v4963 = stack[v4960 + 2u];
																				let v4964 = v4959 * 3u;
																				let v4965 = stack[v4964];
																				let v4966 = stack[v4964 + 1u];
																				let v4967 = stack[v4964 + 2u];
																				let v4968 = (bitcast<f32>(v4961) - bitcast<f32>(v4965));
																				let v4969 = (bitcast<f32>(v4962) - bitcast<f32>(v4966));
																				let v4970 = (bitcast<f32>(v4963) - bitcast<f32>(v4967));
																				let v4971 = v4952 * 3u;
																				let v4972 = stack[v4971 + 9u];
																				let v4973 = stack[v4971 + 10u];
																				let v4974 = stack[v4971 + 11u];
																				let v4975 = v4959 * 3u;
																				let v4976 = stack[v4975 + 9u];
																				let v4977 = stack[v4975 + 10u];
																				let v4978 = stack[v4975 + 11u];
																				let v4979 = (((v4968 * (bitcast<f32>(v4972) - bitcast<f32>(v4976))) + (v4969 * (bitcast<f32>(v4973) - bitcast<f32>(v4977)))) + (v4970 * (bitcast<f32>(v4974) - bitcast<f32>(v4978))));
																				let v4980 = ((v4979 * 0.5f) * min(max((4f - ((abs(v4979) * 4f) / (sqrt((((v4968 * v4968) + (v4969 * v4969)) + (v4970 * v4970))) * 0.7f))), 0f), 1f));
																				let v4981 = local1[v4952];
																				let v4982 = bitcast<f32>(v4981);
																				let v4983 = local1[v4959];
																				let v4984 = bitcast<f32>(v4983);
																				let v4985 = (v4953 + ((v4982 * v4984) * v4980));
																				let v4986 = v4952 * 3u;
																				let v4987 = stack[v4986 + 18u];
																				let v4988 = stack[v4986 + 19u];
																				let v4989 = stack[v4986 + 20u];
																				let v4990 = v4959 * 3u;
																				let v4991 = stack[v4990 + 18u];
																				let v4992 = stack[v4990 + 19u];
																				let v4993 = stack[v4990 + 20u];
																				let v4994 = (v4954 + (((v4984 * bitcast<f32>(v4987)) + (v4982 * bitcast<f32>(v4991))) * v4980));
																				let v4995 = (v4955 + (((v4984 * bitcast<f32>(v4988)) + (v4982 * bitcast<f32>(v4992))) * v4980));
																				let v4996 = (v4956 + (((v4984 * bitcast<f32>(v4989)) + (v4982 * bitcast<f32>(v4993))) * v4980));
																				if v4958 {
																					v4948 = v4985;
																					v4949 = v4994;
																					v4950 = v4995;
																					v4951 = v4996;
																					break;
																				}
																				else {
																					v4943 = v4957;
																					v4944 = v4985;
																					v4945 = v4994;
																					v4946 = v4995;
																					v4947 = v4996;
																					continue;
																				}
																			}
																			var v4997 = v4461;
																			var v4998 = v4460;
																			var v4999 = v4459;
																			var v5000 = v4457;
																			if (!(v4948 >= 0f)) {
																				let v5001 = min(max((((v4948 * 2f) / v124) + 2f), 0f), 1f);
																				let v5002 = ((v4865 * v4951) + ((v4864 * v4950) + (v4863 * v4949)));
																				let v5003 = (v4863 - ((v4949 - (v4863 * v5002)) * v5001));
																				let v5004 = (v4864 - ((v4950 - (v4864 * v5002)) * v5001));
																				let v5005 = (v4865 - ((v4951 - (v4865 * v5002)) * v5001));
																				let v5006 = inverseSqrt((((v5005 * v5005) + ((v5003 * v5003) + (v5004 * v5004))) + 1e-30f));
																				v4997 = (v5005 * v5006);
																				v4998 = (v5004 * v5006);
																				v4999 = (v5003 * v5006);
																				v5000 = (v4457 + (abs(v4861) * min((-v4948), v124)));
																			}
																			v4939 = v4997;
																			v4940 = v4998;
																			v4941 = v4999;
																			v4942 = v5000;
																		}
																		v4816 = v4939;
																		v4817 = v4940;
																		v4818 = v4941;
																		v4819 = v4942;
																	}
																	var v5007 = u32();
																	var v5008 = u32();
																	var v5009 = f32();
																	var v5010 = f32();
																	var v5011 = f32();
																	var v5012 = f32();
																	var v5013 = f32();
																	var v5014 = f32();
																	var v5015 = f32();
																	var v5016 = u32();
																	var v5017 = v4681;
																	var v5018 = true;
																	if v4061 {
																		let v5019 = colliders_[v2633];
																		let v5020 = v5019.z + v4810;
																		let v5021 = ((v3957 * v4461) + ((v3955 * v4459) + (v3956 * v4460)));
																		let v5022 = ((v3961 * v4461) + ((v3958 * v4459) + (v3960 * v4460)));
																		let v5023 = ((v3965 * v4461) + ((v3962 * v4459) + (v3963 * v4460)));
																		let v5024 = pool_[v5020 * 4u];
																		let v5025 = bitcast<f32>(v5024);
																		let v5026 = pool_[v5020 * 4u + 1u];
																		let v5027 = bitcast<f32>(v5026);
																		let v5028 = pool_[v5020 * 4u + 2u];
																		let v5029 = bitcast<f32>(v5028);
																		let v5030 = pool_[v5020 * 4u + 4u];
																		let v5031 = pool_[v5020 * 4u + 5u];
																		let v5032 = pool_[v5020 * 4u + 6u];
																		let v5033 = (bitcast<f32>(v5030) - v5025);
																		let v5034 = (bitcast<f32>(v5031) - v5027);
																		let v5035 = (bitcast<f32>(v5032) - v5029);
																		let v5036 = pool_[v5020 * 4u + 8u];
																		let v5037 = pool_[v5020 * 4u + 9u];
																		let v5038 = pool_[v5020 * 4u + 10u];
																		let v5039 = (bitcast<f32>(v5036) - v5025);
																		let v5040 = (bitcast<f32>(v5037) - v5027);
																		let v5041 = (bitcast<f32>(v5038) - v5029);
																		let v5042 = (((v5023 * ((v5033 * v5040) - (v5034 * v5039))) + ((v5021 * ((v5034 * v5041) - (v5035 * v5040))) + (v5022 * ((v5035 * v5039) - (v5033 * v5041))))) < 0f);
																		var v5043 = 0f;
																		var v5044 = 0u;
																		var v5045 = f32();
																		loop {
																			let v5046 = v5043;
																			let v5047 = v5044;
																			let v5048 = (v5047 + v4810);
																			let v5049 = (v5047 + 1u);
																			let v5050 = (v5049 == 3u);
																			let v5051 = (select(v5049, 0u, v5050) + v4810);
																			let v5052 = v5019.z + v5051;
																			let v5053 = pool_[v5052 * 4u];
																			let v5054 = pool_[v5052 * 4u + 1u];
																			let v5055 = pool_[v5052 * 4u + 2u];
																			let v5056 = v5019.z + v5048;
																			let v5057 = pool_[v5056 * 4u];
																			let v5058 = pool_[v5056 * 4u + 1u];
																			let v5059 = pool_[v5056 * 4u + 2u];
																			let v5060 = (bitcast<f32>(v5053) - bitcast<f32>(v5057));
																			let v5061 = (bitcast<f32>(v5054) - bitcast<f32>(v5058));
																			let v5062 = (bitcast<f32>(v5055) - bitcast<f32>(v5059));
																			let v5063 = v4809.x * 4u + v5048;
																			let v5064 = pool_[v5063];
																			let v5065 = v4809.x * 4u + v5051;
																			let v5066 = pool_[v5065];
																			let v5067 = ((v5060 * f32(i32((u32(i32((v5064 << 22u)) >> 22u) - u32(i32((v5066 << 22u)) >> 22u))))) + (v5061 * f32(i32((u32(i32((v5064 << 12u)) >> 22u) - u32(i32((v5066 << 12u)) >> 22u))))));
																			let v5068 = ((v5062 * f32(i32((u32(i32((v5064 << 2u)) >> 22u) - u32(i32((v5066 << 2u)) >> 22u))))) + v5067);
																			let v5069 = max(v5046, (select(v5068, (-v5068), v5042) / ((((v5060 * v5060) + (v5061 * v5061)) + (v5062 * v5062)) * 512f)));
																			if v5050 {
																				v5045 = v5069;
																				break;
																			}
																			else {
																				v5043 = v5069;
																				v5044 = v5049;
																				continue;
																			}
																		}
																		let v5070 = colliders_[v2633 + 23u];
																		var v5071 = v3953;
																		var v5072 = u32();
																		var v5073 = f32();
																		var v5074 = f32();
																		var v5075 = f32();
																		var v5076 = f32();
																		var v5077 = f32();
																		var v5078 = f32();
																		var v5079 = f32();
																		var v5080 = u32();
																		var v5081 = v4681;
																		if (!(bitcast<f32>(v5070.y) > 0f)) {
																			let v5082 = (v5045 / sqrt(((v5023 * v5023) + ((v5021 * v5021) + (v5022 * v5022)))));
																			let v5083 = select(0f, (-sqrt(v5082)), ((v103 * v5082) > 0.25f));
																			let v5084 = (v4461 * v5083);
																			let v5085 = (v4460 * v5083);
																			let v5086 = (v4459 * v5083);
																			let v5087 = colliders_[v2633 + 24u];
																			let v5088 = (v123 * bitcast<f32>(v5087.y));
																			let v5089 = (v123 * bitcast<f32>(v5087.z));
																			let v5090 = (v123 * bitcast<f32>(v5087.w));
																			let v5091 = (v4819 + (v103 * min((((((v5088 + v5089) + v5090) * 0.7853982f) / (((v5088 * v5090) + ((v5088 * v5089) + (v5089 * v5090))) + 1e-20f)) * 0.03f), 0.1f)));
																			let v5092 = colliders_[v2633 + 17u];
																			let v5093 = bitcast<f32>(v5092.z);
																			let v5094 = bitcast<f32>(v5092.w);
																			let v5095 = colliders_[v2633 + 18u];
																			let v5096 = bitcast<f32>(v5095.x);
																			let v5097 = bitcast<f32>(v5095.y);
																			let v5098 = bitcast<f32>(v5095.z);
																			let v5099 = bitcast<f32>(v5095.w);
																			let v5100 = colliders_[v2633 + 19u];
																			let v5101 = bitcast<f32>(v5100.x);
																			let v5102 = bitcast<f32>(v5100.y);
																			let v5103 = bitcast<f32>(v5100.z);
																			let v5104 = (((v4818 * v5093) + (v4817 * v5097)) + (v4816 * v5101));
																			let v5105 = (((v4818 * v5094) + (v4817 * v5098)) + (v4816 * v5102));
																			let v5106 = (((v4818 * v5096) + (v4817 * v5099)) + (v4816 * v5103));
																			let v5107 = (((v5086 * v5093) + (v5085 * v5097)) + (v5084 * v5101));
																			let v5108 = (((v5086 * v5094) + (v5085 * v5098)) + (v5084 * v5102));
																			let v5109 = (((v5086 * v5096) + (v5085 * v5099)) + (v5084 * v5103));
																			var v5110 = 0u;
																			var v5111 = true;
																			if (v3953 != 0u) {
																				let v5112 = (!((((v5107 * v5107) + (v5108 * v5108)) + (v5109 * v5109)) == 0f));
																				let v5113 = (v5104 * v5091);
																				let v5114 = (v5105 * v5091);
																				let v5115 = (v5091 * v5106);
																				var v5116 = 0u;
																				var v5117 = bool();
																				var v5118 = u32();
																				loop {
																					let v5119 = v5116;
																					let v5120 = v5119 * 2u;
																					let v5121 = stack[v5120 * 4u + 67u];
																					let v5122 = bitcast<f32>(v5121);
																					var v5123 = u32();
																					var v5124 = true;
																					var v5125 = v5119;
																					var v5126 = true;
																					if (v5122 <= v5091) {
																						let v5127 = stack[v5120 * 4u + 64u];
																						let v5128 = bitcast<f32>(v5127);
																						let v5129 = stack[v5120 * 4u + 65u];
																						let v5130 = bitcast<f32>(v5129);
																						let v5131 = stack[v5120 * 4u + 66u];
																						let v5132 = bitcast<f32>(v5131);
																						let v5133 = (((v5104 * v5128) + (v5105 * v5130)) + (v5106 * v5132));
																						var v5134 = bool();
																						var v5135 = false;
																						var v5136 = true;
																						if v5112 {
																							var v5137 = bool();
																							var v5138 = false;
																							if (!(v5133 > 0.48f)) {
																								v5137 = ((v5122 - ((v5115 * v5132) + ((v5113 * v5128) + (v5114 * v5130)))) <= (abs(v5122) * 0.3f));
																								v5138 = true;
																							}
																							v5134 = v5137;
																							v5135 = v5138;
																							v5136 = false;
																						}
																						var v5139 = v5134;
																						var v5140 = v5135;
																						if v5136 {
																							v5139 = (v5133 > 0.95f);
																							v5140 = true;
																						}
																						var v5141 = u32();
																						var v5142 = v5136;
																						var v5143 = true;
																						if v5140 {
																							var v5144 = u32();
																							var v5145 = false;
																							var v5146 = true;
																							if (!v5139) {
																								let v5147 = (v5119 + 1u);
																								v5144 = v5147;
																								v5145 = true;
																								v5146 = (v5147 == v3953);
																							}
																							v5141 = v5144;
																							v5142 = v5145;
																							v5143 = v5146;
																						}
																						v5123 = v5141;
																						v5124 = v5142;
																						v5125 = v3953;
																						v5126 = v5143;
																					}
																					if v5126 {
																						v5117 = v5124;
																						v5118 = v5125;
																						break;
																					}
																					else {
																						v5116 = v5123;
																						continue;
																					}
																				}
																				v5110 = v5118;
																				v5111 = v5117;
																			}
																			var v5148 = v3953;
																			var v5149 = u32();
																			var v5150 = f32();
																			var v5151 = f32();
																			var v5152 = f32();
																			var v5153 = f32();
																			var v5154 = f32();
																			var v5155 = f32();
																			var v5156 = f32();
																			var v5157 = u32();
																			var v5158 = v4681;
																			if v5111 {
																				var v5159 = v5110;
																				var v5160 = v2632;
																				var v5161 = v5109;
																				var v5162 = v5108;
																				var v5163 = v5107;
																				var v5164 = v5091;
																				var v5165 = v5106;
																				var v5166 = v5105;
																				var v5167 = v5104;
																				if (v5110 < v3953) {
																					let v5168 = (abs(v5091) * 0.3f);
																					var v5169 = v5110;
																					var v5170 = v5110;
																					var v5171 = v2632;
																					var v5172 = v5109;
																					var v5173 = v5108;
																					var v5174 = v5107;
																					var v5175 = v5091;
																					var v5176 = v5106;
																					var v5177 = v5105;
																					var v5178 = v5104;
																					var v5179 = f32();
																					var v5180 = f32();
																					var v5181 = f32();
																					var v5182 = f32();
																					var v5183 = f32();
																					var v5184 = f32();
																					var v5185 = f32();
																					var v5186 = u32();
																					var v5187 = u32();
																					loop {
																						let v5188 = v5169;
																						let v5189 = v5170;
																						let v5190 = v5171;
																						let v5191 = v5172;
																						let v5192 = v5173;
																						let v5193 = v5174;
																						let v5194 = v5175;
																						let v5195 = v5176;
																						let v5196 = v5177;
																						let v5197 = v5178;
																						let v5198 = v5188 * 2u;
																						let v5199 = stack[v5198 * 4u + 64u];
																						let v5200 = bitcast<f32>(v5199);
																						let v5201 = stack[v5198 * 4u + 65u];
																						let v5202 = bitcast<f32>(v5201);
																						let v5203 = stack[v5198 * 4u + 66u];
																						let v5204 = bitcast<f32>(v5203);
																						let v5205 = stack[v5198 * 4u + 67u];
																						let v5206 = bitcast<f32>(v5205);
																						let v5207 = stack[v5198 * 4u + 68u];
																						let v5208 = bitcast<f32>(v5207);
																						let v5209 = stack[v5198 * 4u + 69u];
																						let v5210 = bitcast<f32>(v5209);
																						let v5211 = stack[v5198 * 4u + 70u];
																						let v5212 = bitcast<f32>(v5211);
																						let v5213 = stack[v5198 * 4u + 71u];
																						let v5214 = (((v5104 * v5200) + (v5105 * v5202)) + (v5106 * v5204));
																						var v5215 = bool();
																						var v5216 = false;
																						var v5217 = true;
																						if (!((((v5208 * v5208) + (v5210 * v5210)) + (v5212 * v5212)) == 0f)) {
																							var v5218 = bool();
																							var v5219 = false;
																							if (!(v5214 > 0.48f)) {
																								v5218 = ((v5091 - ((v5106 * (v5204 * v5206)) + ((v5104 * (v5200 * v5206)) + (v5105 * (v5202 * v5206))))) <= v5168);
																								v5219 = true;
																							}
																							v5215 = v5218;
																							v5216 = v5219;
																							v5217 = false;
																						}
																						var v5220 = v5215;
																						var v5221 = v5216;
																						if v5217 {
																							v5220 = (v5214 > 0.95f);
																							v5221 = true;
																						}
																						var v5222 = v5197;
																						var v5223 = v5196;
																						var v5224 = v5195;
																						var v5225 = v5194;
																						var v5226 = v5193;
																						var v5227 = v5192;
																						var v5228 = v5191;
																						var v5229 = v5190;
																						var v5230 = v5189;
																						if v5221 {
																							var v5231 = v5189;
																							var v5232 = v5190;
																							var v5233 = v5191;
																							var v5234 = v5192;
																							var v5235 = v5193;
																							var v5236 = v5194;
																							var v5237 = v5195;
																							var v5238 = v5196;
																							var v5239 = v5197;
																							if (!v5220) {
																								let v5240 = v5189 * 2u;
																								stack[v5240 * 4u + 64u] = bitcast<u32>(v5197);
																								stack[v5240 * 4u + 65u] = bitcast<u32>(v5196);
																								stack[v5240 * 4u + 66u] = bitcast<u32>(v5195);
																								stack[v5240 * 4u + 67u] = bitcast<u32>(v5194);
																								stack[v5240 * 4u + 68u] = bitcast<u32>(v5193);
																								stack[v5240 * 4u + 69u] = bitcast<u32>(v5192);
																								stack[v5240 * 4u + 70u] = bitcast<u32>(v5191);
																								stack[v5240 * 4u + 71u] = v5190;
																								v5231 = (v5189 + 1u);
																								v5232 = v5213;
																								v5233 = v5212;
																								v5234 = v5210;
																								v5235 = v5208;
																								v5236 = v5206;
																								v5237 = v5204;
																								v5238 = v5202;
																								v5239 = v5200;
																							}
																							v5222 = v5239;
																							v5223 = v5238;
																							v5224 = v5237;
																							v5225 = v5236;
																							v5226 = v5235;
																							v5227 = v5234;
																							v5228 = v5233;
																							v5229 = v5232;
																							v5230 = v5231;
																						}
																						let v5241 = (v5188 + 1u);
																						if (v5241 == v3953) {
																							v5179 = v5222;
																							v5180 = v5223;
																							v5181 = v5224;
																							v5182 = v5225;
																							v5183 = v5226;
																							v5184 = v5227;
																							v5185 = v5228;
																							v5186 = v5229;
																							v5187 = v5230;
																							break;
																						}
																						else {
																							v5169 = v5241;
																							v5170 = v5230;
																							v5171 = v5229;
																							v5172 = v5228;
																							v5173 = v5227;
																							v5174 = v5226;
																							v5175 = v5225;
																							v5176 = v5224;
																							v5177 = v5223;
																							v5178 = v5222;
																							continue;
																						}
																					}
																					v5159 = v5187;
																					v5160 = v5186;
																					v5161 = v5185;
																					v5162 = v5184;
																					v5163 = v5183;
																					v5164 = v5182;
																					v5165 = v5181;
																					v5166 = v5180;
																					v5167 = v5179;
																				}
																				v5148 = v5159;
																				v5149 = v5160;
																				v5150 = v5161;
																				v5151 = v5162;
																				v5152 = v5163;
																				v5153 = v5164;
																				v5154 = v5165;
																				v5155 = v5166;
																				v5156 = v5167;
																				v5157 = v5159;
																				v5158 = (v5159 < 4u);
																			}
																			v5071 = v5148;
																			v5072 = v5149;
																			v5073 = v5150;
																			v5074 = v5151;
																			v5075 = v5152;
																			v5076 = v5153;
																			v5077 = v5154;
																			v5078 = v5155;
																			v5079 = v5156;
																			v5080 = v5157;
																			v5081 = v5158;
																		}
																		v5007 = v5071;
																		v5008 = v5072;
																		v5009 = v5073;
																		v5010 = v5074;
																		v5011 = v5075;
																		v5012 = v5076;
																		v5013 = v5077;
																		v5014 = v5078;
																		v5015 = v5079;
																		v5016 = v5080;
																		v5017 = v5081;
																		v5018 = false;
																	}
																	var v5242 = v5007;
																	var v5243 = v5008;
																	var v5244 = v5009;
																	var v5245 = v5010;
																	var v5246 = v5011;
																	var v5247 = v5012;
																	var v5248 = v5013;
																	var v5249 = v5014;
																	var v5250 = v5015;
																	var v5251 = v5016;
																	var v5252 = v5017;
																	if v5018 {
																		let v5253 = colliders_[v2633];
																		var v5254 = f32();
																		var v5255 = f32();
																		var v5256 = f32();
																		var v5257 = f32();
																		var v5258 = f32();
																		var v5259 = f32();
																		var v5260 = f32();
																		var v5261 = f32();
																		var v5262 = f32();
																		var v5263 = f32();
																		var v5264 = true;
																		if ((v4815 & 1073741824u) != 0u) {
																			let v5265 = (v4457 * v4459);
																			let v5266 = (v4457 * v4460);
																			let v5267 = (v4457 * v4461);
																			let v5268 = (v2679 - v5267);
																			let v5269 = (v2678 - v5266);
																			let v5270 = (v2677 - v5265);
																			let v5271 = v5253.z + v4810;
																			let v5272 = pool_[v5271 * 4u];
																			let v5273 = bitcast<f32>(v5272);
																			let v5274 = pool_[v5271 * 4u + 1u];
																			let v5275 = bitcast<f32>(v5274);
																			let v5276 = pool_[v5271 * 4u + 2u];
																			let v5277 = bitcast<f32>(v5276);
																			let v5278 = ((((v3955 * v5273) + (v3958 * v5275)) + (v3962 * v5277)) - v5270);
																			let v5279 = ((((v3956 * v5273) + (v3960 * v5275)) + (v3963 * v5277)) - v5269);
																			let v5280 = ((((v3957 * v5273) + (v3961 * v5275)) + (v3965 * v5277)) - v5268);
																			let v5281 = pool_[v5271 * 4u + 4u];
																			let v5282 = bitcast<f32>(v5281);
																			let v5283 = pool_[v5271 * 4u + 5u];
																			let v5284 = bitcast<f32>(v5283);
																			let v5285 = pool_[v5271 * 4u + 6u];
																			let v5286 = bitcast<f32>(v5285);
																			let v5287 = ((((v3955 * v5282) + (v3958 * v5284)) + (v3962 * v5286)) - v5270);
																			let v5288 = ((((v3956 * v5282) + (v3960 * v5284)) + (v3963 * v5286)) - v5269);
																			let v5289 = ((((v3957 * v5282) + (v3961 * v5284)) + (v3965 * v5286)) - v5268);
																			let v5290 = pool_[v5271 * 4u + 8u];
																			let v5291 = bitcast<f32>(v5290);
																			let v5292 = pool_[v5271 * 4u + 9u];
																			let v5293 = bitcast<f32>(v5292);
																			let v5294 = pool_[v5271 * 4u + 10u];
																			let v5295 = bitcast<f32>(v5294);
																			let v5296 = ((((v3955 * v5291) + (v3958 * v5293)) + (v3962 * v5295)) - v5270);
																			let v5297 = ((((v3956 * v5291) + (v3960 * v5293)) + (v3963 * v5295)) - v5269);
																			let v5298 = ((((v3957 * v5291) + (v3961 * v5293)) + (v3965 * v5295)) - v5268);
																			let v5299 = (v4457 * 0.01f);
																			var v5300 = v5280;
																			var v5301 = v5279;
																			var v5302 = v5278;
																			if (i32(v4812) <= i32(4294967295u)) {
																				let v5303 = (v5287 - v5278);
																				let v5304 = (v5288 - v5279);
																				let v5305 = (v5289 - v5280);
																				let v5306 = inverseSqrt((((v5305 * v5305) + ((v5303 * v5303) + (v5304 * v5304))) + 1e-30f));
																				let v5307 = (v5303 * v5306);
																				let v5308 = (v5304 * v5306);
																				let v5309 = (v5305 * v5306);
																				v5300 = ((v5278 * v5308) - (v5279 * v5307));
																				v5301 = ((v5280 * v5307) - (v5278 * v5309));
																				v5302 = ((v5279 * v5309) - (v5280 * v5308));
																			}
																			var v5310 = 0u;
																			if ((v4812 & 1073741824u) != 0u) {
																				v5310 = u32((sqrt(((v5300 * v5300) + ((v5301 * v5301) + (v5302 * v5302)))) < v5299));
																			}
																			var v5311 = v5289;
																			var v5312 = v5288;
																			var v5313 = v5287;
																			if (i32(v4813) <= i32(4294967295u)) {
																				let v5314 = (v5296 - v5287);
																				let v5315 = (v5297 - v5288);
																				let v5316 = (v5298 - v5289);
																				let v5317 = inverseSqrt((((v5316 * v5316) + ((v5314 * v5314) + (v5315 * v5315))) + 1e-30f));
																				let v5318 = (v5314 * v5317);
																				let v5319 = (v5315 * v5317);
																				let v5320 = (v5316 * v5317);
																				v5311 = ((v5287 * v5319) - (v5288 * v5318));
																				v5312 = ((v5289 * v5318) - (v5287 * v5320));
																				v5313 = ((v5288 * v5320) - (v5289 * v5319));
																			}
																			var v5321 = v5310;
																			if ((v4813 & 1073741824u) != 0u) {
																				v5321 = (v5310 | u32((sqrt(((v5311 * v5311) + ((v5312 * v5312) + (v5313 * v5313)))) < v5299)));
																			}
																			var v5322 = v5298;
																			var v5323 = v5297;
																			var v5324 = v5296;
																			if (i32(v4814) <= i32(4294967295u)) {
																				let v5325 = (v5278 - v5296);
																				let v5326 = (v5279 - v5297);
																				let v5327 = (v5280 - v5298);
																				let v5328 = inverseSqrt((((v5327 * v5327) + ((v5325 * v5325) + (v5326 * v5326))) + 1e-30f));
																				let v5329 = (v5325 * v5328);
																				let v5330 = (v5326 * v5328);
																				let v5331 = (v5327 * v5328);
																				v5322 = ((v5296 * v5330) - (v5297 * v5329));
																				v5323 = ((v5298 * v5329) - (v5296 * v5331));
																				v5324 = ((v5297 * v5331) - (v5298 * v5330));
																			}
																			var v5332 = v5321;
																			if ((v4814 & 1073741824u) != 0u) {
																				v5332 = (v5321 | u32((sqrt(((v5322 * v5322) + ((v5323 * v5323) + (v5324 * v5324)))) < v5299)));
																			}
																			var v5333 = v4461;
																			var v5334 = v4460;
																			var v5335 = v4459;
																			var v5336 = v4457;
																			if (v5332 != 0u) {
																				let v5337 = (v5287 - v5278);
																				let v5338 = (v5288 - v5279);
																				let v5339 = (v5289 - v5280);
																				let v5340 = (v5296 - v5278);
																				let v5341 = (v5297 - v5279);
																				let v5342 = (v5298 - v5280);
																				let v5343 = ((v5338 * v5342) - (v5339 * v5341));
																				let v5344 = ((v5339 * v5340) - (v5337 * v5342));
																				let v5345 = ((v5337 * v5341) - (v5338 * v5340));
																				let v5346 = inverseSqrt((((v5345 * v5345) + ((v5343 * v5343) + (v5344 * v5344))) + 1e-30f));
																				let v5347 = (v5343 * v5346);
																				let v5348 = (v5344 * v5346);
																				let v5349 = (v5345 * v5346);
																				let v5350 = ((v5267 * v5349) + ((v5265 * v5347) + (v5266 * v5348)));
																				let v5351 = (v5265 - (v5347 * v5350));
																				let v5352 = (v5266 - (v5348 * v5350));
																				let v5353 = (v5267 - (v5349 * v5350));
																				let v5354 = (v5265 + (v5351 * 2f));
																				let v5355 = (v5266 + (v5352 * 2f));
																				let v5356 = (v5267 + (v5353 * 2f));
																				let v5357 = (v5265 + (v5351 * 8f));
																				let v5358 = (v5266 + (v5352 * 8f));
																				let v5359 = (v5267 + (v5353 * 8f));
																				let v5360 = inverseSqrt((((v5359 * v5359) + ((v5357 * v5357) + (v5358 * v5358))) + 1e-30f));
																				v5333 = (v5360 * v5359);
																				v5334 = (v5360 * v5358);
																				v5335 = (v5360 * v5357);
																				v5336 = sqrt(((v5356 * v5356) + ((v5354 * v5354) + (v5355 * v5355))));
																			}
																			v5254 = v5333;
																			v5255 = v5334;
																			v5256 = v5335;
																			v5257 = v5336;
																			v5258 = v5282;
																			v5259 = v5284;
																			v5260 = v5286;
																			v5261 = v5273;
																			v5262 = v5275;
																			v5263 = v5277;
																			v5264 = false;
																		}
																		var v5361 = v5263;
																		var v5362 = v5262;
																		var v5363 = v5261;
																		var v5364 = v5260;
																		var v5365 = v5259;
																		var v5366 = v5258;
																		var v5367 = v5257;
																		var v5368 = v5256;
																		var v5369 = v5255;
																		var v5370 = v5254;
																		if v5264 {
																			let v5371 = v5253.z + v4810;
																			let v5372 = pool_[v5371 * 4u + 4u];
																			let v5373 = pool_[v5371 * 4u + 5u];
																			let v5374 = pool_[v5371 * 4u + 6u];
																			let v5375 = pool_[v5371 * 4u];
																			let v5376 = pool_[v5371 * 4u + 1u];
																			let v5377 = pool_[v5371 * 4u + 2u];
																			v5361 = bitcast<f32>(v5377);
																			v5362 = bitcast<f32>(v5376);
																			v5363 = bitcast<f32>(v5375);
																			v5364 = bitcast<f32>(v5374);
																			v5365 = bitcast<f32>(v5373);
																			v5366 = bitcast<f32>(v5372);
																			v5367 = v4457;
																			v5368 = v4459;
																			v5369 = v4460;
																			v5370 = v4461;
																		}
																		let v5378 = v5253.z + v4810;
																		let v5379 = (v5366 - v5363);
																		let v5380 = (v5365 - v5362);
																		let v5381 = (v5364 - v5361);
																		let v5382 = (((v3955 * v5379) + (v3958 * v5380)) + (v3962 * v5381));
																		let v5383 = (((v3956 * v5379) + (v3960 * v5380)) + (v3963 * v5381));
																		let v5384 = (((v3957 * v5379) + (v3961 * v5380)) + (v3965 * v5381));
																		let v5385 = inverseSqrt((((v5384 * v5384) + ((v5382 * v5382) + (v5383 * v5383))) + 1e-30f));
																		let v5386 = (v5385 * v5382);
																		let v5387 = (v5385 * v5383);
																		let v5388 = (v5385 * v5384);
																		var v5389 = v4459;
																		var v5390 = v4460;
																		var v5391 = v4461;
																		if (abs(((v4461 * v5388) + ((v4459 * v5386) + (v4460 * v5387)))) < 0.001f) {
																			v5389 = ((v4460 * v5388) - (v4461 * v5387));
																			v5390 = ((v4461 * v5386) - (v4459 * v5388));
																			v5391 = ((v4459 * v5387) - (v4460 * v5386));
																		}
																		let v5392 = pool_[v5378 * 4u + 8u];
																		let v5393 = bitcast<f32>(v5392);
																		let v5394 = pool_[v5378 * 4u + 9u];
																		let v5395 = bitcast<f32>(v5394);
																		let v5396 = pool_[v5378 * 4u + 10u];
																		let v5397 = bitcast<f32>(v5396);
																		let v5398 = (v5393 - v5366);
																		let v5399 = (v5395 - v5365);
																		let v5400 = (v5397 - v5364);
																		let v5401 = (((v3955 * v5398) + (v3958 * v5399)) + (v3962 * v5400));
																		let v5402 = (((v3956 * v5398) + (v3960 * v5399)) + (v3963 * v5400));
																		let v5403 = (((v3957 * v5398) + (v3961 * v5399)) + (v3965 * v5400));
																		let v5404 = inverseSqrt((((v5403 * v5403) + ((v5401 * v5401) + (v5402 * v5402))) + 1e-30f));
																		let v5405 = (v5404 * v5401);
																		let v5406 = (v5404 * v5402);
																		let v5407 = (v5404 * v5403);
																		var v5408 = v5389;
																		var v5409 = v5390;
																		var v5410 = v5391;
																		if (abs(((v4461 * v5407) + ((v4459 * v5405) + (v4460 * v5406)))) < 0.001f) {
																			v5408 = ((v4460 * v5407) - (v4461 * v5406));
																			v5409 = ((v4461 * v5405) - (v4459 * v5407));
																			v5410 = ((v4459 * v5406) - (v4460 * v5405));
																		}
																		let v5411 = (v5363 - v5393);
																		let v5412 = (v5362 - v5395);
																		let v5413 = (v5361 - v5397);
																		let v5414 = (((v3955 * v5411) + (v3958 * v5412)) + (v3962 * v5413));
																		let v5415 = (((v3956 * v5411) + (v3960 * v5412)) + (v3963 * v5413));
																		let v5416 = (((v3957 * v5411) + (v3961 * v5412)) + (v3965 * v5413));
																		let v5417 = inverseSqrt((((v5416 * v5416) + ((v5414 * v5414) + (v5415 * v5415))) + 1e-30f));
																		let v5418 = (v5414 * v5417);
																		let v5419 = (v5415 * v5417);
																		let v5420 = (v5416 * v5417);
																		var v5421 = v5408;
																		var v5422 = v5409;
																		var v5423 = v5410;
																		if (abs(((v4461 * v5420) + ((v4459 * v5418) + (v4460 * v5419)))) < 0.001f) {
																			v5421 = ((v4460 * v5420) - (v4461 * v5419));
																			v5422 = ((v4461 * v5418) - (v4459 * v5420));
																			v5423 = ((v4459 * v5419) - (v4460 * v5418));
																		}
																		let v5424 = inverseSqrt(max(v4457, 1e-09f));
																		let v5425 = colliders_[v2633 + 23u];
																		var v5426 = v3953;
																		var v5427 = u32();
																		var v5428 = f32();
																		var v5429 = f32();
																		var v5430 = f32();
																		var v5431 = f32();
																		var v5432 = f32();
																		var v5433 = f32();
																		var v5434 = f32();
																		var v5435 = u32();
																		var v5436 = v5017;
																		if (!(bitcast<f32>(v5425.y) > 0f)) {
																			let v5437 = (v5423 * v5424);
																			let v5438 = (v5422 * v5424);
																			let v5439 = (v5421 * v5424);
																			let v5440 = colliders_[v2633 + 24u];
																			let v5441 = (v123 * bitcast<f32>(v5440.y));
																			let v5442 = (v123 * bitcast<f32>(v5440.z));
																			let v5443 = (v123 * bitcast<f32>(v5440.w));
																			let v5444 = (((v4819 - v4457) + v5367) + (v103 * min((((((v5441 + v5442) + v5443) * 0.7853982f) / (((v5441 * v5443) + ((v5441 * v5442) + (v5442 * v5443))) + 1e-20f)) * 0.03f), 0.1f)));
																			let v5445 = colliders_[v2633 + 17u];
																			let v5446 = bitcast<f32>(v5445.z);
																			let v5447 = bitcast<f32>(v5445.w);
																			let v5448 = colliders_[v2633 + 18u];
																			let v5449 = bitcast<f32>(v5448.x);
																			let v5450 = bitcast<f32>(v5448.y);
																			let v5451 = bitcast<f32>(v5448.z);
																			let v5452 = bitcast<f32>(v5448.w);
																			let v5453 = colliders_[v2633 + 19u];
																			let v5454 = bitcast<f32>(v5453.x);
																			let v5455 = bitcast<f32>(v5453.y);
																			let v5456 = bitcast<f32>(v5453.z);
																			let v5457 = (((v5368 * v5446) + (v5369 * v5450)) + (v5370 * v5454));
																			let v5458 = (((v5368 * v5447) + (v5369 * v5451)) + (v5370 * v5455));
																			let v5459 = (((v5368 * v5449) + (v5369 * v5452)) + (v5370 * v5456));
																			let v5460 = (((v5439 * v5446) + (v5438 * v5450)) + (v5437 * v5454));
																			let v5461 = (((v5439 * v5447) + (v5438 * v5451)) + (v5437 * v5455));
																			let v5462 = (((v5439 * v5449) + (v5438 * v5452)) + (v5437 * v5456));
																			var v5463 = 0u;
																			var v5464 = true;
																			if (v3953 != 0u) {
																				let v5465 = (!((((v5460 * v5460) + (v5461 * v5461)) + (v5462 * v5462)) == 0f));
																				let v5466 = (v5457 * v5444);
																				let v5467 = (v5458 * v5444);
																				let v5468 = (v5444 * v5459);
																				var v5469 = 0u;
																				var v5470 = bool();
																				var v5471 = u32();
																				loop {
																					let v5472 = v5469;
																					let v5473 = v5472 * 2u;
																					let v5474 = stack[v5473 * 4u + 67u];
																					let v5475 = bitcast<f32>(v5474);
																					var v5476 = u32();
																					var v5477 = true;
																					var v5478 = v5472;
																					var v5479 = true;
																					if (v5475 <= v5444) {
																						let v5480 = stack[v5473 * 4u + 64u];
																						let v5481 = bitcast<f32>(v5480);
																						let v5482 = stack[v5473 * 4u + 65u];
																						let v5483 = bitcast<f32>(v5482);
																						let v5484 = stack[v5473 * 4u + 66u];
																						let v5485 = bitcast<f32>(v5484);
																						let v5486 = (((v5457 * v5481) + (v5458 * v5483)) + (v5459 * v5485));
																						var v5487 = bool();
																						var v5488 = false;
																						var v5489 = true;
																						if v5465 {
																							var v5490 = bool();
																							var v5491 = false;
																							if (!(v5486 > 0.48f)) {
																								v5490 = ((v5475 - ((v5468 * v5485) + ((v5466 * v5481) + (v5467 * v5483)))) <= (abs(v5475) * 0.3f));
																								v5491 = true;
																							}
																							v5487 = v5490;
																							v5488 = v5491;
																							v5489 = false;
																						}
																						var v5492 = v5487;
																						var v5493 = v5488;
																						if v5489 {
																							v5492 = (v5486 > 0.95f);
																							v5493 = true;
																						}
																						var v5494 = u32();
																						var v5495 = v5489;
																						var v5496 = true;
																						if v5493 {
																							var v5497 = u32();
																							var v5498 = false;
																							var v5499 = true;
																							if (!v5492) {
																								let v5500 = (v5472 + 1u);
																								v5497 = v5500;
																								v5498 = true;
																								v5499 = (v5500 == v3953);
																							}
																							v5494 = v5497;
																							v5495 = v5498;
																							v5496 = v5499;
																						}
																						v5476 = v5494;
																						v5477 = v5495;
																						v5478 = v3953;
																						v5479 = v5496;
																					}
																					if v5479 {
																						v5470 = v5477;
																						v5471 = v5478;
																						break;
																					}
																					else {
																						v5469 = v5476;
																						continue;
																					}
																				}
																				v5463 = v5471;
																				v5464 = v5470;
																			}
																			var v5501 = v3953;
																			var v5502 = u32();
																			var v5503 = f32();
																			var v5504 = f32();
																			var v5505 = f32();
																			var v5506 = f32();
																			var v5507 = f32();
																			var v5508 = f32();
																			var v5509 = f32();
																			var v5510 = u32();
																			var v5511 = v5017;
																			if v5464 {
																				var v5512 = v5463;
																				var v5513 = v2632;
																				var v5514 = v5462;
																				var v5515 = v5461;
																				var v5516 = v5460;
																				var v5517 = v5444;
																				var v5518 = v5459;
																				var v5519 = v5458;
																				var v5520 = v5457;
																				if (v5463 < v3953) {
																					let v5521 = (abs(v5444) * 0.3f);
																					var v5522 = v5463;
																					var v5523 = v5463;
																					var v5524 = v2632;
																					var v5525 = v5462;
																					var v5526 = v5461;
																					var v5527 = v5460;
																					var v5528 = v5444;
																					var v5529 = v5459;
																					var v5530 = v5458;
																					var v5531 = v5457;
																					var v5532 = f32();
																					var v5533 = f32();
																					var v5534 = f32();
																					var v5535 = f32();
																					var v5536 = f32();
																					var v5537 = f32();
																					var v5538 = f32();
																					var v5539 = u32();
																					var v5540 = u32();
																					loop {
																						let v5541 = v5522;
																						let v5542 = v5523;
																						let v5543 = v5524;
																						let v5544 = v5525;
																						let v5545 = v5526;
																						let v5546 = v5527;
																						let v5547 = v5528;
																						let v5548 = v5529;
																						let v5549 = v5530;
																						let v5550 = v5531;
																						let v5551 = v5541 * 2u;
																						let v5552 = stack[v5551 * 4u + 64u];
																						let v5553 = bitcast<f32>(v5552);
																						let v5554 = stack[v5551 * 4u + 65u];
																						let v5555 = bitcast<f32>(v5554);
																						let v5556 = stack[v5551 * 4u + 66u];
																						let v5557 = bitcast<f32>(v5556);
																						let v5558 = stack[v5551 * 4u + 67u];
																						let v5559 = bitcast<f32>(v5558);
																						let v5560 = stack[v5551 * 4u + 68u];
																						let v5561 = bitcast<f32>(v5560);
																						let v5562 = stack[v5551 * 4u + 69u];
																						let v5563 = bitcast<f32>(v5562);
																						let v5564 = stack[v5551 * 4u + 70u];
																						let v5565 = bitcast<f32>(v5564);
																						let v5566 = stack[v5551 * 4u + 71u];
																						let v5567 = (((v5457 * v5553) + (v5458 * v5555)) + (v5459 * v5557));
																						var v5568 = bool();
																						var v5569 = false;
																						var v5570 = true;
																						if (!((((v5561 * v5561) + (v5563 * v5563)) + (v5565 * v5565)) == 0f)) {
																							var v5571 = bool();
																							var v5572 = false;
																							if (!(v5567 > 0.48f)) {
																								v5571 = ((v5444 - ((v5459 * (v5557 * v5559)) + ((v5457 * (v5553 * v5559)) + (v5458 * (v5555 * v5559))))) <= v5521);
																								v5572 = true;
																							}
																							v5568 = v5571;
																							v5569 = v5572;
																							v5570 = false;
																						}
																						var v5573 = v5568;
																						var v5574 = v5569;
																						if v5570 {
																							v5573 = (v5567 > 0.95f);
																							v5574 = true;
																						}
																						var v5575 = v5550;
																						var v5576 = v5549;
																						var v5577 = v5548;
																						var v5578 = v5547;
																						var v5579 = v5546;
																						var v5580 = v5545;
																						var v5581 = v5544;
																						var v5582 = v5543;
																						var v5583 = v5542;
																						if v5574 {
																							var v5584 = v5542;
																							var v5585 = v5543;
																							var v5586 = v5544;
																							var v5587 = v5545;
																							var v5588 = v5546;
																							var v5589 = v5547;
																							var v5590 = v5548;
																							var v5591 = v5549;
																							var v5592 = v5550;
																							if (!v5573) {
																								let v5593 = v5542 * 2u;
																								stack[v5593 * 4u + 64u] = bitcast<u32>(v5550);
																								stack[v5593 * 4u + 65u] = bitcast<u32>(v5549);
																								stack[v5593 * 4u + 66u] = bitcast<u32>(v5548);
																								stack[v5593 * 4u + 67u] = bitcast<u32>(v5547);
																								stack[v5593 * 4u + 68u] = bitcast<u32>(v5546);
																								stack[v5593 * 4u + 69u] = bitcast<u32>(v5545);
																								stack[v5593 * 4u + 70u] = bitcast<u32>(v5544);
																								stack[v5593 * 4u + 71u] = v5543;
																								v5584 = (v5542 + 1u);
																								v5585 = v5566;
																								v5586 = v5565;
																								v5587 = v5563;
																								v5588 = v5561;
																								v5589 = v5559;
																								v5590 = v5557;
																								v5591 = v5555;
																								v5592 = v5553;
																							}
																							v5575 = v5592;
																							v5576 = v5591;
																							v5577 = v5590;
																							v5578 = v5589;
																							v5579 = v5588;
																							v5580 = v5587;
																							v5581 = v5586;
																							v5582 = v5585;
																							v5583 = v5584;
																						}
																						let v5594 = (v5541 + 1u);
																						if (v5594 == v3953) {
																							v5532 = v5575;
																							v5533 = v5576;
																							v5534 = v5577;
																							v5535 = v5578;
																							v5536 = v5579;
																							v5537 = v5580;
																							v5538 = v5581;
																							v5539 = v5582;
																							v5540 = v5583;
																							break;
																						}
																						else {
																							v5522 = v5594;
																							v5523 = v5583;
																							v5524 = v5582;
																							v5525 = v5581;
																							v5526 = v5580;
																							v5527 = v5579;
																							v5528 = v5578;
																							v5529 = v5577;
																							v5530 = v5576;
																							v5531 = v5575;
																							continue;
																						}
																					}
																					v5512 = v5540;
																					v5513 = v5539;
																					v5514 = v5538;
																					v5515 = v5537;
																					v5516 = v5536;
																					v5517 = v5535;
																					v5518 = v5534;
																					v5519 = v5533;
																					v5520 = v5532;
																				}
																				v5501 = v5512;
																				v5502 = v5513;
																				v5503 = v5514;
																				v5504 = v5515;
																				v5505 = v5516;
																				v5506 = v5517;
																				v5507 = v5518;
																				v5508 = v5519;
																				v5509 = v5520;
																				v5510 = v5512;
																				v5511 = (v5512 < 4u);
																			}
																			v5426 = v5501;
																			v5427 = v5502;
																			v5428 = v5503;
																			v5429 = v5504;
																			v5430 = v5505;
																			v5431 = v5506;
																			v5432 = v5507;
																			v5433 = v5508;
																			v5434 = v5509;
																			v5435 = v5510;
																			v5436 = v5511;
																		}
																		v5242 = v5426;
																		v5243 = v5427;
																		v5244 = v5428;
																		v5245 = v5429;
																		v5246 = v5430;
																		v5247 = v5431;
																		v5248 = v5432;
																		v5249 = v5433;
																		v5250 = v5434;
																		v5251 = v5435;
																		v5252 = v5436;
																	}
																	v4798 = v5242;
																	v4799 = v5243;
																	v4800 = v5244;
																	v4801 = v5245;
																	v4802 = v5246;
																	v4803 = v5247;
																	v4804 = v5248;
																	v4805 = v5249;
																	v4806 = v5250;
																	v4807 = v5251;
																	v4808 = v5252;
																}
																var v5595 = v4798;
																if v4808 {
																	let v5596 = v4807 * 2u;
																	stack[v5596 * 4u + 64u] = bitcast<u32>(v4806);
																	stack[v5596 * 4u + 65u] = bitcast<u32>(v4805);
																	stack[v5596 * 4u + 66u] = bitcast<u32>(v4804);
																	stack[v5596 * 4u + 67u] = bitcast<u32>(v4803);
																	stack[v5596 * 4u + 68u] = bitcast<u32>(v4802);
																	stack[v5596 * 4u + 69u] = bitcast<u32>(v4801);
																	stack[v5596 * 4u + 70u] = bitcast<u32>(v4800);
																	stack[v5596 * 4u + 71u] = v4799;
																	v5595 = (v4807 + 1u);
																}
																v4670 = v5595;
															}
															var v5597 = v3948;
															var v5598 = v3949;
															var v5599 = v3950;
															var v5600 = v3951;
															if (v3952 == 1u) {
																v5597 = v4461;
																v5598 = v4460;
																v5599 = v4459;
																v5600 = v4457;
															}
															let v5601 = (v3952 + 1u);
															v4462 = v4670;
															v4463 = v5601;
															v4464 = v5600;
															v4465 = v5599;
															v4466 = v5598;
															v4467 = v5597;
															v4468 = (v5601 == 4u);
														}
														if v4468 {
															v3943 = v4462;
															break;
														}
														else {
															v3933 = v4461;
															v3934 = v4460;
															v3935 = v4459;
															v3936 = v4457;
															v3937 = v4467;
															v3938 = v4466;
															v3939 = v4465;
															v3940 = v4464;
															v3941 = v4463;
															v3942 = v4462;
															continue;
														}
													}
													v3862 = v3943;
												}
												v2973 = v3862;
											}
											let v5602 = colliders_[v2633 + 20u];
											let v5603 = colliders_[v2633 + 21u];
											let v5604 = bitcast<f32>(v5603.y);
											let v5605 = bitcast<f32>(v5603.z);
											let v5606 = bitcast<f32>(v5603.w);
											let v5607 = colliders_[v2633 + 19u];
											let v5608 = (v2128 - bitcast<f32>(v5607.w));
											let v5609 = (v2129 - bitcast<f32>(v5602.x));
											let v5610 = (v2130 - bitcast<f32>(v5602.y));
											let v5611 = (bitcast<f32>(v5602.z) + ((v5605 * v5610) - (v5606 * v5609)));
											let v5612 = (bitcast<f32>(v5602.w) + ((v5606 * v5608) - (v5604 * v5610)));
											let v5613 = (bitcast<f32>(v5603.x) + ((v5604 * v5609) - (v5605 * v5608)));
											let v5614 = (sqrt(((v5613 * v5613) + ((v5611 * v5611) + (v5612 * v5612)))) * 2f);
											let v5615 = colliders_[v2633 + 22u];
											let v5616 = (v2964 - (v28 * v5614));
											let v5617 = min(v2629, v5616);
											let v5618 = min(v2631, (v5616 - select(3e+38f, (v39 * v5614), (v5615.w == 4294967295u))));
											let v5619 = (v2628 + 1u);
											if (v5619 == v2620) {
												v2625 = v5617;
												v2626 = v5618;
												v2627 = v2973;
												break;
											}
											else {
												v2621 = v5619;
												v2622 = v5617;
												v2623 = v2973;
												v2624 = v5618;
												continue;
											}
										}
										v2617 = v2625;
										v2618 = v2627;
										v2619 = v2626;
									}
									let v5620 = (v2155 + 8u);
									if (v2159 <= v5620) {
										v2147 = v2617;
										v2148 = v2618;
										v2149 = v2619;
										v2150 = v2160;
										break;
									}
									else {
										v2142 = (v2151 + 4294967288u);
										v2143 = v2619;
										v2144 = v2618;
										v2145 = v2617;
										v2146 = v5620;
										continue;
									}
								}
								let v5621 = select(v2147, min(v2149, v2150), (v2149 > v2123));
								if (v2148 != 0u) {
									let v5622 = (v2148 & 1u);
									var v5623 = 0u;
									var v5624 = true;
									if (v2148 != 1u) {
										let v5625 = (v2148 & 4294967294u);
										let v5626 = v18 + v152 * 2u;
										var v5627 = 0u;
										loop {
											let v5628 = v5627;
											let v5629 = v5628 * 2u;
											let v5630 = v5626 + (v5628 * v19) * 2u;
											let v5631 = stack[v5629 * 4u + 64u];
											let v5632 = stack[v5629 * 4u + 65u];
											let v5633 = stack[v5629 * 4u + 66u];
											let v5634 = stack[v5629 * 4u + 67u];
											let v5635 = stack[v5629 * 4u + 68u];
											let v5636 = stack[v5629 * 4u + 69u];
											let v5637 = stack[v5629 * 4u + 70u];
											let v5638 = stack[v5629 * 4u + 71u];
											contacts_[v5630] = vec4u(v5631, v5632, v5633, v5634);
											let v5639 = (v5628 | 1u);
											let v5640 = v5639 * 2u;
											let v5641 = v5626 + (v5639 * v19) * 2u;
											let v5642 = stack[v5640 * 4u + 64u];
											let v5643 = stack[v5640 * 4u + 65u];
											let v5644 = stack[v5640 * 4u + 66u];
											let v5645 = stack[v5640 * 4u + 67u];
											let v5646 = stack[v5640 * 4u + 68u];
											let v5647 = stack[v5640 * 4u + 69u];
											let v5648 = stack[v5640 * 4u + 70u];
											let v5649 = stack[v5640 * 4u + 71u];
											contacts_[v5630 + 1u] = vec4u(v5635, v5636, v5637, v5638);
											contacts_[v5641] = vec4u(v5642, v5643, v5644, v5645);
											let v5650 = (v5628 + 2u);
											contacts_[v5641 + 1u] = vec4u(v5646, v5647, v5648, v5649);
											if (v5650 == v5625) {
												break;
											}
											else {
												v5627 = v5650;
												continue;
											}
										}
										v5623 = v5625;
										v5624 = (v5622 != 0u);
									}
									if v5624 {
										let v5651 = v5623 * 2u;
										let v5652 = v18 + (v5623 * v19) * 2u;
										let v5653 = v5652 + v152 * 2u;
										let v5654 = stack[v5651 * 4u + 64u];
										let v5655 = stack[v5651 * 4u + 65u];
										let v5656 = stack[v5651 * 4u + 66u];
										let v5657 = stack[v5651 * 4u + 67u];
										let v5658 = stack[v5651 * 4u + 68u];
										let v5659 = stack[v5651 * 4u + 69u];
										let v5660 = stack[v5651 * 4u + 70u];
										let v5661 = stack[v5651 * 4u + 71u];
										contacts_[v5653] = vec4u(v5654, v5655, v5656, v5657);
										contacts_[v5653 + 1u] = vec4u(v5658, v5659, v5660, v5661);
									}
								}
								let v5662 = v16 * 2u + v152;
								nearby_[v5662] = vec2u(v2148, bitcast<u32>(v5621));
								v2122 = false;
							}
							if v2122 {
								let v5663 = v16 * 2u + v152;
								nearby_[v5663] = vec2u(0u, 4284592614u);
							}
						}
					}
				}
				let v5664 = (v150 + v1);
				let v5665 = state_[v7 + 1u];
				if (v5664 >= v5665.y) {
					break;
				}
				else {
					v149 = v5664;
					continue;
				}
			}
		}
	}
}
