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
			var v136 = v6;
			loop {
				let v137 = v136;
				let v138 = v9 * 4u + v137;
				let v139 = near_colliders_[v138];
				var v140 = v12;
				if v13 {
					let v141 = v14 + v139;
					let v142 = motion_[v141];
					let v143 = v15 + ((v142.w >> 24u) & 15u) * 5u;
					v140 = (materials_[v143 + 4u].x == 0u);
				}
				if v140 {
					var v144 = 0u;
					var v145 = 0f;
					var v146 = 0u;
					var v147 = 0u;
					if v17 {
						let v148 = v16 * 2u + v139;
						let v149 = v18 + v139 * 2u;
						let v150 = nearby_[v148];
						v144 = v150.x;
						v145 = bitcast<f32>(v150.y);
						v146 = v19;
						v147 = v149;
					}
					let v151 = v20 + v139;
					let v152 = point_[v151];
					let v153 = bitcast<f32>(v152.x);
					let v154 = bitcast<f32>(v152.y);
					let v155 = bitcast<f32>(v152.z);
					let v156 = v14 + v139;
					let v157 = motion_[v156];
					let v158 = bitcast<f32>(v157.x);
					let v159 = bitcast<f32>(v157.y);
					let v160 = bitcast<f32>(v157.z);
					let v161 = v15 + ((v157.w >> 24u) & 15u) * 5u;
					let v162 = bitcast<f32>(materials_[v161 + 1u].x);
					let v163 = (v144 != 0u);
					var v164 = v158;
					var v165 = v159;
					var v166 = v160;
					if v163 {
						var v167 = 0u;
						var v168 = v160;
						var v169 = v159;
						var v170 = v158;
						var v171 = f32();
						var v172 = f32();
						var v173 = f32();
						loop {
							let v174 = v167;
							let v175 = v168;
							let v176 = v169;
							let v177 = v170;
							let v178 = v147 + (v174 * v146) * 2u;
							let v179 = contacts_[v178 + 1u];
							let v180 = v21 + v179.w * 25u;
							let v181 = colliders_[v180 + 22u];
							var v182 = 0f;
							var v183 = 0f;
							var v184 = 0f;
							if (v181.w != 4294967295u) {
								let v185 = contacts_[v178];
								let v186 = min(max(((1.25f - ((bitcast<f32>(v185.w) * 0.5f) / v22)) * 1.3333334f), 0f), 1f);
								let v187 = v23 * 2u + v181.w * 77u;
								let v188 = bodies_[v187 + 71u];
								let v189 = bodies_[v187 + 72u];
								v182 = (bitcast<f32>(v188.y) * v186);
								v183 = (bitcast<f32>(v189.x) * v186);
								v184 = (bitcast<f32>(v189.y) * v186);
							}
							let v190 = (v177 + v182);
							let v191 = (v176 + v183);
							let v192 = (v175 + v184);
							let v193 = (v174 + 1u);
							if (v193 == v144) {
								v171 = v190;
								v172 = v191;
								v173 = v192;
								break;
							}
							else {
								v167 = v193;
								v168 = v192;
								v169 = v191;
								v170 = v190;
								continue;
							}
						}
						v164 = v171;
						v165 = v172;
						v166 = v173;
					}
					var v194 = v166;
					var v195 = v165;
					var v196 = v164;
					if v163 {
						let v197 = contacts_[v147 + 1u];
						let v198 = v21 + v197.w * 25u;
						let v199 = colliders_[v198 + 20u];
						let v200 = colliders_[v198 + 21u];
						let v201 = bitcast<f32>(v200.y);
						let v202 = bitcast<f32>(v200.z);
						let v203 = bitcast<f32>(v200.w);
						let v204 = colliders_[v198 + 19u];
						let v205 = (v153 - bitcast<f32>(v204.w));
						let v206 = (v154 - bitcast<f32>(v199.x));
						let v207 = (v155 - bitcast<f32>(v199.y));
						let v208 = (bitcast<f32>(v199.z) + ((v202 * v207) - (v203 * v206)));
						let v209 = (bitcast<f32>(v199.w) + ((v203 * v205) - (v201 * v207)));
						let v210 = (bitcast<f32>(v200.x) + ((v201 * v206) - (v202 * v205)));
						let v211 = (v164 - v208);
						let v212 = (v165 - v209);
						let v213 = (v166 - v210);
						let v214 = v25 + v139;
						let v215 = motion_before_[v214];
						let v216 = (bitcast<f32>(v215.x) - v208);
						let v217 = (bitcast<f32>(v215.y) - v209);
						let v218 = (bitcast<f32>(v215.z) - v210);
						let v219 = max(v24, sqrt(((v218 * v218) + ((v216 * v216) + (v217 * v217)))));
						let v220 = ((v213 * v213) + ((v211 * v211) + (v212 * v212)));
						var v221 = v211;
						var v222 = v212;
						var v223 = v213;
						if (v220 > (v219 * v219)) {
							let v224 = (v219 * inverseSqrt(v220));
							v221 = (v211 * v224);
							v222 = (v212 * v224);
							v223 = (v213 * v224);
						}
						let v225 = (v221 - v211);
						let v226 = (v222 - v212);
						let v227 = (v223 - v213);
						let v228 = (v164 + v225);
						let v229 = (v165 + v226);
						let v230 = (v166 + v227);
						let v231 = (v162 * v225);
						let v232 = (v162 * v226);
						let v233 = (v162 * v227);
						let v234 = colliders_[v198 + 22u];
						let v235 = bitcast<f32>(v234.z);
						if (!(v235 == 0f)) {
							if (!((((v231 * v231) + (v232 * v232)) + (v233 * v233)) == 0f)) {
								let v236 = (1f / v235);
								let v237 = (v236 * ((v207 * v232) - (v206 * v233)));
								let v238 = (v236 * ((v205 * v233) - (v207 * v231)));
								let v239 = (v236 * ((v206 * v231) - (v205 * v232)));
								let v240 = v26 * 2u + v197.w * 31u;
								let v241 = wide_from_float(min(max((v231 * (-16777216f)), (-1e+15f)), 1e+15f));
								let v242 = u32(atomicAdd(&impulse_sums_[v240 * 2u], u32(v241.x)));
								let v243 = (u32((v242 > (v241.x ^ 4294967295u))) + vec2u(v241.y >> 0u, 0u).x);
								if (v243 != 0u) {
									atomicAdd(&impulse_sums_[v240 * 2u + 1u], u32(v243));
								}
								let v244 = wide_from_float(min(max((v232 * (-16777216f)), (-1e+15f)), 1e+15f));
								let v245 = u32(atomicAdd(&impulse_sums_[v240 * 2u + 2u], u32(v244.x)));
								let v246 = (u32((v245 > (v244.x ^ 4294967295u))) + vec2u(v244.y >> 0u, 0u).x);
								if (v246 != 0u) {
									atomicAdd(&impulse_sums_[v240 * 2u + 3u], u32(v246));
								}
								let v247 = wide_from_float(min(max((v233 * (-16777216f)), (-1e+15f)), 1e+15f));
								let v248 = u32(atomicAdd(&impulse_sums_[v240 * 2u + 4u], u32(v247.x)));
								let v249 = (u32((v248 > (v247.x ^ 4294967295u))) + vec2u(v247.y >> 0u, 0u).x);
								if (v249 != 0u) {
									atomicAdd(&impulse_sums_[v240 * 2u + 5u], u32(v249));
								}
								let v250 = wide_from_float(min(max((v237 * 16777216f), (-1e+15f)), 1e+15f));
								let v251 = u32(atomicAdd(&impulse_sums_[v240 * 2u + 6u], u32(v250.x)));
								let v252 = (u32((v251 > (v250.x ^ 4294967295u))) + vec2u(v250.y >> 0u, 0u).x);
								if (v252 != 0u) {
									atomicAdd(&impulse_sums_[v240 * 2u + 7u], u32(v252));
								}
								let v253 = wide_from_float(min(max((v238 * 16777216f), (-1e+15f)), 1e+15f));
								let v254 = u32(atomicAdd(&impulse_sums_[v240 * 2u + 8u], u32(v253.x)));
								let v255 = (u32((v254 > (v253.x ^ 4294967295u))) + vec2u(v253.y >> 0u, 0u).x);
								if (v255 != 0u) {
									atomicAdd(&impulse_sums_[v240 * 2u + 9u], u32(v255));
								}
								let v256 = wide_from_float(min(max((v239 * 16777216f), (-1e+15f)), 1e+15f));
								let v257 = u32(atomicAdd(&impulse_sums_[v240 * 2u + 10u], u32(v256.x)));
								let v258 = (u32((v257 > (v256.x ^ 4294967295u))) + vec2u(v256.y >> 0u, 0u).x);
								if (v258 != 0u) {
									atomicAdd(&impulse_sums_[v240 * 2u + 11u], u32(v258));
								}
							}
						}
						v194 = v230;
						v195 = v229;
						v196 = v228;
					}
					let v259 = (v157.w < 3221225472u);
					let v260 = (!v259);
					var v261 = v196;
					var v262 = v195;
					var v263 = v194;
					if v260 {
						let v264 = v25 + v139;
						let v265 = motion_before_[v264];
						v261 = bitcast<f32>(v265.x);
						v262 = bitcast<f32>(v265.y);
						v263 = bitcast<f32>(v265.z);
					}
					let v266 = (v153 + (v27 * v261));
					let v267 = (v154 + (v27 * v262));
					let v268 = (v155 + (v27 * v263));
					let v269 = min(v144, 2u);
					var v270 = v266;
					var v271 = v267;
					var v272 = v268;
					var v273 = v261;
					var v274 = v262;
					var v275 = v263;
					if v163 {
						var v276 = 0u;
						var v277 = v263;
						var v278 = v262;
						var v279 = v261;
						var v280 = v268;
						var v281 = v267;
						var v282 = v266;
						var v283 = f32();
						var v284 = f32();
						var v285 = f32();
						var v286 = f32();
						var v287 = f32();
						var v288 = f32();
						loop {
							let v289 = v276;
							let v290 = v277;
							let v291 = v278;
							let v292 = v279;
							let v293 = v280;
							let v294 = v281;
							let v295 = v282;
							var v296 = 0u;
							var v297 = v290;
							var v298 = v291;
							var v299 = v292;
							var v300 = v293;
							var v301 = v294;
							var v302 = v295;
							var v303 = f32();
							var v304 = f32();
							var v305 = f32();
							var v306 = f32();
							var v307 = f32();
							var v308 = f32();
							loop {
								let v309 = v296;
								let v310 = v297;
								let v311 = v298;
								let v312 = v299;
								let v313 = v300;
								let v314 = v301;
								let v315 = v302;
								let v316 = v147 + (v309 * v146) * 2u;
								let v317 = contacts_[v316];
								let v318 = bitcast<f32>(v317.w);
								var v319 = v315;
								var v320 = v314;
								var v321 = v313;
								var v322 = v312;
								var v323 = v311;
								var v324 = v310;
								if (!((v318 < 0f) | (v318 > v28))) {
									let v325 = contacts_[v316 + 1u];
									let v326 = contacts_[v316];
									let v327 = bitcast<f32>(v326.z);
									let v328 = bitcast<f32>(v326.y);
									let v329 = bitcast<f32>(v326.x);
									let v330 = v21 + v325.w * 25u;
									let v331 = colliders_[v330 + 14u];
									let v332 = colliders_[v330 + 15u];
									let v333 = (((v329 * bitcast<f32>(v331.z)) + (v328 * bitcast<f32>(v331.w))) + (v327 * bitcast<f32>(v332.x)));
									let v334 = (((v329 * bitcast<f32>(v332.y)) + (v328 * bitcast<f32>(v332.z))) + (v327 * bitcast<f32>(v332.w)));
									let v335 = colliders_[v330 + 16u];
									let v336 = (((v329 * bitcast<f32>(v335.x)) + (v328 * bitcast<f32>(v335.y))) + (v327 * bitcast<f32>(v335.z)));
									let v337 = colliders_[v330 + 17u];
									let v338 = colliders_[v330 + 18u];
									let v339 = colliders_[v330 + 19u];
									let v340 = (((v333 * bitcast<f32>(v337.z)) + (v334 * bitcast<f32>(v338.y))) + (v336 * bitcast<f32>(v339.x)));
									let v341 = (((v333 * bitcast<f32>(v337.w)) + (v334 * bitcast<f32>(v338.z))) + (v336 * bitcast<f32>(v339.y)));
									let v342 = (((v333 * bitcast<f32>(v338.x)) + (v334 * bitcast<f32>(v338.w))) + (v336 * bitcast<f32>(v339.z)));
									let v343 = bitcast<f32>(v335.w);
									let v344 = bitcast<f32>(v337.x);
									let v345 = bitcast<f32>(v337.y);
									let v346 = (((((v315 - v153) * v340) + ((v314 - v154) * v341)) + ((v313 - v155) * v342)) + ((((v340 - v329) * (v153 - v343)) + ((v341 - v328) * (v154 - v344))) + ((v342 - v327) * (v155 - v345))));
									let v347 = bitcast<f32>(v339.w);
									let v348 = colliders_[v330 + 20u];
									let v349 = bitcast<f32>(v348.x);
									let v350 = bitcast<f32>(v348.y);
									let v351 = ((v29 - v318) - (v346 - (((v340 * (v347 - v343)) + (v341 * (v349 - v344))) + (v342 * (v350 - v345)))));
									var v352 = v310;
									var v353 = v311;
									var v354 = v312;
									var v355 = v313;
									var v356 = v314;
									var v357 = v315;
									if (!(v351 <= 0f)) {
										let v358 = (v315 + (v340 * v351));
										let v359 = (v314 + (v341 * v351));
										let v360 = (v313 + (v342 * v351));
										let v361 = colliders_[v330 + 20u];
										let v362 = colliders_[v330 + 21u];
										let v363 = bitcast<f32>(v362.y);
										let v364 = bitcast<f32>(v362.z);
										let v365 = bitcast<f32>(v362.w);
										let v366 = (v358 - v347);
										let v367 = (v359 - v349);
										let v368 = (v360 - v350);
										let v369 = (v312 - (bitcast<f32>(v361.z) + ((v368 * v364) - (v367 * v365))));
										let v370 = (v311 - (bitcast<f32>(v361.w) + ((v366 * v365) - (v368 * v363))));
										let v371 = (v310 - (bitcast<f32>(v362.x) + ((v367 * v363) - (v366 * v364))));
										let v372 = ((v342 * v371) + ((v340 * v369) + (v341 * v370)));
										var v373 = 0f;
										var v374 = 0f;
										var v375 = 0f;
										var v376 = v310;
										var v377 = v311;
										var v378 = v312;
										if (!(v372 >= 0f)) {
											let v379 = colliders_[v330 + 22u];
											let v380 = ((max(bitcast<f32>(v379.y), 0f) + 1f) * (-v372));
											let v381 = (v369 - (v340 * v372));
											let v382 = (v370 - (v341 * v372));
											let v383 = (v371 - (v342 * v372));
											let v384 = (max(bitcast<f32>(v379.x), 0f) * v380);
											let v385 = ((v383 * v383) + ((v381 * v381) + (v382 * v382)));
											var v386 = v381;
											var v387 = v382;
											var v388 = v383;
											if (v385 > (v384 * v384)) {
												let v389 = (v384 * inverseSqrt(v385));
												v386 = (v381 * v389);
												v387 = (v382 * v389);
												v388 = (v383 * v389);
											}
											let v390 = ((v340 * v380) - v386);
											let v391 = ((v341 * v380) - v387);
											let v392 = ((v342 * v380) - v388);
											let v393 = (v312 + v390);
											let v394 = (v311 + v391);
											let v395 = (v310 + v392);
											let v396 = (v162 * v390);
											let v397 = (v162 * v391);
											let v398 = (v162 * v392);
											let v399 = colliders_[v330 + 22u];
											let v400 = bitcast<f32>(v399.z);
											if (!(v400 == 0f)) {
												if (!((((v396 * v396) + (v397 * v397)) + (v398 * v398)) == 0f)) {
													let v401 = (1f / v400);
													let v402 = (v401 * ((v368 * v397) - (v367 * v398)));
													let v403 = (v401 * ((v366 * v398) - (v368 * v396)));
													let v404 = (v401 * ((v367 * v396) - (v366 * v397)));
													let v405 = v26 * 2u + v325.w * 31u;
													let v406 = wide_from_float(min(max((v396 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v407 = u32(atomicAdd(&impulse_sums_[v405 * 2u], u32(v406.x)));
													let v408 = (u32((v407 > (v406.x ^ 4294967295u))) + vec2u(v406.y >> 0u, 0u).x);
													if (v408 != 0u) {
														atomicAdd(&impulse_sums_[v405 * 2u + 1u], u32(v408));
													}
													let v409 = wide_from_float(min(max((v397 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v410 = u32(atomicAdd(&impulse_sums_[v405 * 2u + 2u], u32(v409.x)));
													let v411 = (u32((v410 > (v409.x ^ 4294967295u))) + vec2u(v409.y >> 0u, 0u).x);
													if (v411 != 0u) {
														atomicAdd(&impulse_sums_[v405 * 2u + 3u], u32(v411));
													}
													let v412 = wide_from_float(min(max((v398 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v413 = u32(atomicAdd(&impulse_sums_[v405 * 2u + 4u], u32(v412.x)));
													let v414 = (u32((v413 > (v412.x ^ 4294967295u))) + vec2u(v412.y >> 0u, 0u).x);
													if (v414 != 0u) {
														atomicAdd(&impulse_sums_[v405 * 2u + 5u], u32(v414));
													}
													let v415 = wide_from_float(min(max((v402 * 16777216f), (-1e+15f)), 1e+15f));
													let v416 = u32(atomicAdd(&impulse_sums_[v405 * 2u + 6u], u32(v415.x)));
													let v417 = (u32((v416 > (v415.x ^ 4294967295u))) + vec2u(v415.y >> 0u, 0u).x);
													if (v417 != 0u) {
														atomicAdd(&impulse_sums_[v405 * 2u + 7u], u32(v417));
													}
													let v418 = wide_from_float(min(max((v403 * 16777216f), (-1e+15f)), 1e+15f));
													let v419 = u32(atomicAdd(&impulse_sums_[v405 * 2u + 8u], u32(v418.x)));
													let v420 = (u32((v419 > (v418.x ^ 4294967295u))) + vec2u(v418.y >> 0u, 0u).x);
													if (v420 != 0u) {
														atomicAdd(&impulse_sums_[v405 * 2u + 9u], u32(v420));
													}
													let v421 = wide_from_float(min(max((v404 * 16777216f), (-1e+15f)), 1e+15f));
													let v422 = u32(atomicAdd(&impulse_sums_[v405 * 2u + 10u], u32(v421.x)));
													let v423 = (u32((v422 > (v421.x ^ 4294967295u))) + vec2u(v421.y >> 0u, 0u).x);
													if (v423 != 0u) {
														atomicAdd(&impulse_sums_[v405 * 2u + 11u], u32(v423));
													}
												}
											}
											v373 = v388;
											v374 = v387;
											v375 = v386;
											v376 = v395;
											v377 = v394;
											v378 = v393;
										}
										v352 = v376;
										v353 = v377;
										v354 = v378;
										v355 = (v360 - (v27 * v373));
										v356 = (v359 - (v27 * v374));
										v357 = (v358 - (v27 * v375));
									}
									v319 = v357;
									v320 = v356;
									v321 = v355;
									v322 = v354;
									v323 = v353;
									v324 = v352;
								}
								let v424 = (v309 + 1u);
								if (v424 == v144) {
									v303 = v319;
									v304 = v320;
									v305 = v321;
									v306 = v322;
									v307 = v323;
									v308 = v324;
									break;
								}
								else {
									v296 = v424;
									v297 = v324;
									v298 = v323;
									v299 = v322;
									v300 = v321;
									v301 = v320;
									v302 = v319;
									continue;
								}
							}
							let v425 = (v289 + 1u);
							if (v425 == v269) {
								v283 = v303;
								v284 = v304;
								v285 = v305;
								v286 = v306;
								v287 = v307;
								v288 = v308;
								break;
							}
							else {
								v276 = v425;
								v277 = v308;
								v278 = v307;
								v279 = v306;
								v280 = v305;
								v281 = v304;
								v282 = v303;
								continue;
							}
						}
						v270 = v283;
						v271 = v284;
						v272 = v285;
						v273 = v286;
						v274 = v287;
						v275 = v288;
					}
					let v426 = select(v31, v29, v259);
					var v427 = v275;
					var v428 = v274;
					var v429 = v273;
					var v430 = v272;
					var v431 = v271;
					var v432 = v270;
					if v32 {
						var v433 = v47;
						var v434 = v46;
						var v435 = v45;
						var v436 = v54;
						var v437 = v55;
						var v438 = v56;
						var v439 = v63;
						var v440 = v64;
						var v441 = v65;
						if v37 {
							v433 = v116;
							v434 = v115;
							v435 = v114;
							v436 = v117;
							v437 = v118;
							v438 = v119;
							v439 = v120;
							v440 = v121;
							v441 = v122;
						}
						let v442 = (v270 - v78);
						let v443 = (v271 - v79);
						let v444 = (v272 - v80);
						let v445 = ((v444 * v433) + ((v443 * v434) + (v442 * v435)));
						let v446 = (((v442 * v436) + (v443 * v437)) + (v444 * v438));
						let v447 = (((v442 * v439) + (v443 * v440)) + (v444 * v441));
						let v448 = max((v81 - v426), 0f);
						let v449 = max((v82 - v426), 0f);
						let v450 = max((v83 - v426), 0f);
						let v451 = min(max(v445, (-v448)), v448);
						let v452 = min(max(v446, (-v449)), v449);
						let v453 = min(max(v447, (-v450)), v450);
						let v454 = (v451 == v445);
						let v455 = (v452 == v446);
						let v456 = (v453 == v447);
						var v457 = v275;
						var v458 = v274;
						var v459 = v273;
						var v460 = v272;
						var v461 = v271;
						var v462 = v270;
						if (!((v454 & v455) & v456)) {
							let v463 = (((v435 * v451) + (v436 * v452)) + (v439 * v453));
							let v464 = (((v434 * v451) + (v437 * v452)) + (v440 * v453));
							let v465 = (((v433 * v451) + (v438 * v452)) + (v441 * v453));
							let v466 = (v75 + ((v34 * v465) - (v35 * v464)));
							let v467 = (v76 + ((v35 * v463) - (v33 * v465)));
							let v468 = (v77 + ((v33 * v464) - (v34 * v463)));
							let v469 = (v273 - v466);
							let v470 = (v274 - v467);
							let v471 = (v275 - v468);
							let v472 = (select((-0f), 1f, v454) * ((v433 * v471) + ((v435 * v469) + (v434 * v470))));
							let v473 = (select((-0f), 1f, v455) * ((v438 * v471) + ((v436 * v469) + (v437 * v470))));
							let v474 = (select((-0f), 1f, v456) * ((v441 * v471) + ((v439 * v469) + (v440 * v470))));
							v457 = (v468 + ((v441 * v474) + ((v433 * v472) + (v438 * v473))));
							v458 = (v467 + ((v440 * v474) + ((v434 * v472) + (v437 * v473))));
							v459 = (v466 + ((v439 * v474) + ((v435 * v472) + (v436 * v473))));
							v460 = (v80 + v465);
							v461 = (v79 + v464);
							v462 = (v78 + v463);
						}
						v427 = v457;
						v428 = v458;
						v429 = v459;
						v430 = v460;
						v431 = v461;
						v432 = v462;
					}
					let v475 = (v432 - v153);
					let v476 = (v431 - v154);
					let v477 = (v430 - v155);
					var v478 = v427;
					var v479 = v428;
					var v480 = v429;
					var v481 = v430;
					var v482 = v431;
					var v483 = v432;
					if (sqrt((((v475 * v475) + (v476 * v476)) + (v477 * v477))) > (v145 - v84)) {
						let v484 = (v22 * select(0.1f, 0.25f, v259));
						let v485 = (v484 * v484);
						let v486 = (v484 * 2f);
						let v487 = (v484 * 0.99f);
						var v488 = 0u;
						var v489 = v427;
						var v490 = v428;
						var v491 = v429;
						var v492 = 4294967295u;
						var v493 = v430;
						var v494 = v431;
						var v495 = v432;
						var v496 = u32();
						var v497 = f32();
						var v498 = f32();
						var v499 = f32();
						var v500 = u32();
						var v501 = f32();
						var v502 = f32();
						var v503 = f32();
						loop {
							let v504 = v488;
							let v505 = v489;
							let v506 = v490;
							let v507 = v491;
							let v508 = v492;
							let v509 = v493;
							let v510 = v494;
							let v511 = v495;
							let v512 = min(v153, v511);
							let v513 = min(v154, v510);
							let v514 = min(v155, v509);
							let v515 = max(v153, v511);
							let v516 = max(v154, v510);
							let v517 = max(v155, v509);
							var v518 = v511;
							var v519 = v510;
							var v520 = v509;
							var v521 = 4294967295u;
							var v522 = 0f;
							var v523 = 0f;
							var v524 = 0f;
							if v85 {
								let v525 = max(max((v86 - v515), ((v512 - v89) + 0f)), 0f);
								let v526 = max(max((v87 - v516), ((v513 - v90) + 0f)), 0f);
								let v527 = max(max((v88 - v517), ((v514 - v91) + 0f)), 0f);
								var v528 = 0f;
								var v529 = 0f;
								var v530 = 0f;
								var v531 = 4294967295u;
								var v532 = v509;
								var v533 = v510;
								var v534 = v511;
								if (!(((v527 * v527) + ((v526 * v526) + (v525 * v525))) >= v485)) {
									let v535 = collider_bvh_[v92];
									let v536 = collider_bvh_[v92 + 1u];
									let v537 = max(max((bitcast<f32>(v535.x) - v515), ((v512 - bitcast<f32>(v536.x)) + 0f)), 0f);
									let v538 = max(max((bitcast<f32>(v535.y) - v516), ((v513 - bitcast<f32>(v536.y)) + 0f)), 0f);
									let v539 = max(max((bitcast<f32>(v535.z) - v517), ((v514 - bitcast<f32>(v536.z)) + 0f)), 0f);
									let v540 = (v508 != 4294967295u);
									let v541 = v21 + v508 * 25u;
									let v542 = (v504 == 3u);
									let v543 = (!v542);
									var v544 = v511;
									var v545 = v510;
									var v546 = v509;
									var v547 = 4294967295u;
									var v548 = 1f;
									var v549 = 0f;
									var v550 = 0f;
									var v551 = 0f;
									var v552 = (((v537 * v537) + (v538 * v538)) + (v539 * v539));
									var v553 = (v536.w | (v535.w << 3u));
									var v554 = 0u;
									var v555 = f32();
									var v556 = f32();
									var v557 = f32();
									var v558 = u32();
									var v559 = f32();
									var v560 = f32();
									var v561 = f32();
									loop {
										let v562 = v544;
										let v563 = v545;
										let v564 = v546;
										let v565 = v547;
										let v566 = v548;
										let v567 = v549;
										let v568 = v550;
										let v569 = v551;
										let v570 = v552;
										let v571 = v553;
										let v572 = v554;
										let v573 = (v570 < v485);
										let v574 = (v571 & 7u);
										var v575 = v571;
										var v576 = v572;
										var v577 = v573;
										var v578 = v574;
										if (v573 & (v574 == 0u)) {
											var v579 = v572;
											var v580 = v571;
											var v581 = u32();
											var v582 = bool();
											var v583 = u32();
											var v584 = u32();
											loop {
												let v585 = v579;
												let v586 = v580;
												let v587 = v92 + (v586 >> 3u) * 2u;
												let v588 = collider_bvh_[v587];
												let v589 = collider_bvh_[v587 + 1u];
												let v590 = (v589.w | (v588.w << 3u));
												let v591 = max(max((bitcast<f32>(v588.x) - v515), ((v512 - bitcast<f32>(v589.x)) + 0f)), 0f);
												let v592 = max(max((bitcast<f32>(v588.y) - v516), ((v513 - bitcast<f32>(v589.y)) + 0f)), 0f);
												let v593 = max(max((bitcast<f32>(v588.z) - v517), ((v514 - bitcast<f32>(v589.z)) + 0f)), 0f);
												let v594 = (((v591 * v591) + (v592 * v592)) + (v593 * v593));
												let v595 = collider_bvh_[v587 + 2u];
												let v596 = collider_bvh_[v587 + 3u];
												let v597 = (v596.w | (v595.w << 3u));
												let v598 = max(max((bitcast<f32>(v595.x) - v515), ((v512 - bitcast<f32>(v596.x)) + 0f)), 0f);
												let v599 = max(max((bitcast<f32>(v595.y) - v516), ((v513 - bitcast<f32>(v596.y)) + 0f)), 0f);
												let v600 = max(max((bitcast<f32>(v595.z) - v517), ((v514 - bitcast<f32>(v596.z)) + 0f)), 0f);
												let v601 = (((v598 * v598) + (v599 * v599)) + (v600 * v600));
												let v602 = (v594 <= v601);
												let v603 = select(v594, v601, v602);
												let v604 = select(v597, v590, v602);
												let v605 = select(v601, v594, v602);
												var v606 = v585;
												if (v603 < v485) {
													stack[v585 * 2u + 64u] = select(v590, v597, v602);
													stack[v585 * 2u + 65u] = bitcast<u32>(v603);
													v606 = (v585 + 1u);
												}
												let v607 = (v605 < v485);
												let v608 = (v604 & 7u);
												if (!(v607 & (v608 == 0u))) {
													v581 = v606;
													v582 = v607;
													v583 = v608;
													v584 = v604;
													break;
												}
												else {
													v579 = v606;
													v580 = v604;
													continue;
												}
											}
											v575 = v584;
											v576 = v581;
											v577 = v582;
											v578 = v583;
										}
										var v609 = v569;
										var v610 = v568;
										var v611 = v567;
										var v612 = v566;
										var v613 = v565;
										var v614 = v564;
										var v615 = v563;
										var v616 = v562;
										if (v577 & (v578 != 0u)) {
											let v617 = (v575 >> 3u);
											var v618 = 0u;
											var v619 = v569;
											var v620 = v568;
											var v621 = v567;
											var v622 = v566;
											var v623 = v565;
											var v624 = v564;
											var v625 = v563;
											var v626 = v562;
											var v627 = f32();
											var v628 = f32();
											var v629 = f32();
											var v630 = u32();
											var v631 = f32();
											var v632 = f32();
											var v633 = f32();
											var v634 = f32();
											loop {
												let v635 = v618;
												let v636 = v619;
												let v637 = v620;
												let v638 = v621;
												let v639 = v622;
												let v640 = v623;
												let v641 = v624;
												let v642 = v625;
												let v643 = v626;
												let v644 = (v635 + v617);
												var v645 = true;
												if v540 {
													var v646 = false;
													if (v644 != v508) {
														let v647 = v21 + v644 * 25u;
														let v648 = colliders_[v647 + 20u];
														let v649 = bitcast<f32>(v648.z);
														let v650 = bitcast<f32>(v648.w);
														let v651 = colliders_[v647 + 21u];
														let v652 = bitcast<f32>(v651.x);
														let v653 = bitcast<f32>(v651.y);
														let v654 = bitcast<f32>(v651.z);
														let v655 = bitcast<f32>(v651.w);
														let v656 = colliders_[v647 + 22u];
														var v657 = 3e+38f;
														if (!((v656.w == 4294967295u) & (((((v649 * v649) + (v650 * v650)) + (v652 * v652)) + (((v653 * v653) + (v654 * v654)) + (v655 * v655))) == 0f))) {
															let v658 = colliders_[v647 + 24u];
															let v659 = bitcast<f32>(v658.y);
															let v660 = bitcast<f32>(v658.z);
															let v661 = bitcast<f32>(v658.w);
															let v662 = (((v659 * v659) + (v660 * v660)) + (v661 * v661));
															v657 = select(1.5e+38f, sqrt(v662), (v662 > 0f));
														}
														let v663 = colliders_[v541 + 20u];
														let v664 = bitcast<f32>(v663.z);
														let v665 = bitcast<f32>(v663.w);
														let v666 = colliders_[v541 + 21u];
														let v667 = bitcast<f32>(v666.x);
														let v668 = bitcast<f32>(v666.y);
														let v669 = bitcast<f32>(v666.z);
														let v670 = bitcast<f32>(v666.w);
														let v671 = colliders_[v541 + 22u];
														var v672 = 3e+38f;
														if (!((v671.w == 4294967295u) & (((((v664 * v664) + (v665 * v665)) + (v667 * v667)) + (((v668 * v668) + (v669 * v669)) + (v670 * v670))) == 0f))) {
															let v673 = colliders_[v541 + 24u];
															let v674 = bitcast<f32>(v673.y);
															let v675 = bitcast<f32>(v673.z);
															let v676 = bitcast<f32>(v673.w);
															let v677 = (((v674 * v674) + (v675 * v675)) + (v676 * v676));
															v672 = select(1.5e+38f, sqrt(v677), (v677 > 0f));
														}
														v646 = (!(v657 < v672));
													}
													v645 = v646;
												}
												var v678 = v643;
												var v679 = v642;
												var v680 = v641;
												var v681 = v640;
												var v682 = v639;
												var v683 = v638;
												var v684 = v637;
												var v685 = v636;
												if v645 {
													let v686 = v21 + v644 * 25u;
													var v687 = v686 + 23u;
													var v688 = 1u;
													var v689 = false;
													var v690 = false;
													var v691 = false;
													var v692 = true;
													if v93 {
														let v693 = colliders_[v686 + 23u];
														var v694 = false;
														var v695 = false;
														var v696 = true;
														if (!(bitcast<f32>(v693.y) > 0f)) {
															v694 = true;
															v695 = v260;
															v696 = false;
														}
														v687 = v161 + 4u;
														v688 = 2u;
														v689 = v694;
														v690 = v695;
														v691 = v696;
														v692 = false;
													}
													var v697 = v691;
													if v692 {
														v697 = true;
													}
													var v698 = bool();
													var v699 = false;
													var v700 = v690;
													if v697 {
														let v701 = colliders_[v687];
														let v702 = (select(v701.x, materials_[v687].x, v688 == 2u) == 0u);
														v698 = v702;
														v699 = true;
														v700 = (!(v259 | v702));
													}
													var v703 = v698;
													var v704 = v689;
													var v705 = v699;
													if v700 {
														let v706 = colliders_[v686 + 16u];
														let v707 = colliders_[v686 + 17u];
														let v708 = (v153 - bitcast<f32>(v706.w));
														let v709 = (v154 - bitcast<f32>(v707.x));
														let v710 = (v155 - bitcast<f32>(v707.y));
														let v711 = colliders_[v686 + 14u];
														let v712 = colliders_[v686 + 15u];
														let v713 = (((v708 * bitcast<f32>(v711.z)) + (v709 * bitcast<f32>(v711.w))) + (v710 * bitcast<f32>(v712.x)));
														let v714 = (((v708 * bitcast<f32>(v712.y)) + (v709 * bitcast<f32>(v712.z))) + (v710 * bitcast<f32>(v712.w)));
														let v715 = (((v708 * bitcast<f32>(v706.x)) + (v709 * bitcast<f32>(v706.y))) + (v710 * bitcast<f32>(v706.z)));
														let v716 = colliders_[v686 + 19u];
														let v717 = bitcast<f32>(v716.w);
														let v718 = colliders_[v686 + 20u];
														let v719 = bitcast<f32>(v718.x);
														let v720 = bitcast<f32>(v718.y);
														let v721 = bitcast<f32>(v707.z);
														let v722 = bitcast<f32>(v707.w);
														let v723 = colliders_[v686 + 18u];
														let v724 = bitcast<f32>(v723.x);
														let v725 = bitcast<f32>(v723.y);
														let v726 = bitcast<f32>(v723.z);
														let v727 = bitcast<f32>(v723.w);
														let v728 = bitcast<f32>(v716.x);
														let v729 = bitcast<f32>(v716.y);
														let v730 = bitcast<f32>(v716.z);
														let v731 = (v717 + (((v713 * v721) + (v714 * v725)) + (v715 * v728)));
														let v732 = (v719 + (((v713 * v722) + (v714 * v726)) + (v715 * v729)));
														let v733 = (v720 + (((v713 * v724) + (v714 * v727)) + (v715 * v730)));
														let v734 = colliders_[v686 + 2u];
														var v735 = bool();
														var v736 = false;
														var v737 = true;
														if (v734.x != 5u) {
															let v738 = (v731 - v717);
															let v739 = (v732 - v719);
															let v740 = (v733 - v720);
															let v741 = (((v721 * v738) + (v722 * v739)) + (v724 * v740));
															let v742 = (((v725 * v738) + (v726 * v739)) + (v727 * v740));
															let v743 = (((v728 * v738) + (v729 * v739)) + (v730 * v740));
															let v744 = colliders_[v686 + 2u];
															let v745 = bitcast<f32>(v744.y);
															let v746 = bitcast<f32>(v744.z);
															let v747 = bitcast<f32>(v744.w);
															var v748 = f32();
															var v749 = false;
															var v750 = true;
															if (i32(v734.x) >= i32(2u)) {
																var v751 = f32();
																var v752 = false;
																var v753 = true;
																if (i32(v734.x) >= i32(3u)) {
																	var v754 = f32();
																	var v755 = true;
																	if (v734.x == 3u) {
																		let v756 = (v742 - min(max(v742, (v745 - v746)), (v746 - v745)));
																		v754 = (sqrt(((v743 * v743) + ((v741 * v741) + (v756 * v756)))) - v745);
																		v755 = false;
																	}
																	v751 = v754;
																	v752 = v755;
																	v753 = false;
																}
																var v757 = v751;
																if v753 {
																	let v758 = (abs(sqrt(((v741 * v741) + (v743 * v743)))) - v745);
																	let v759 = (abs(v742) - v746);
																	let v760 = max(v758, 0f);
																	let v761 = max(v759, 0f);
																	let v762 = sqrt(((v760 * v760) + (v761 * v761)));
																	var v763 = v762;
																	if (!(v762 > 1e-12f)) {
																		v763 = select(v759, select((-1e+30f), v758, (v758 >= (-1e+30f))), ((!(v759 >= v758)) | (!(v759 >= (-1e+30f)))));
																	}
																	v757 = v763;
																}
																v748 = v757;
																v749 = v752;
																v750 = false;
															}
															var v764 = v748;
															var v765 = false;
															var v766 = v749;
															if v750 {
																var v767 = f32();
																var v768 = true;
																if (i32(v734.x) >= i32(1u)) {
																	let v769 = (abs(v741) - v745);
																	let v770 = (abs(v742) - v746);
																	let v771 = (abs(v743) - v747);
																	let v772 = max(v769, 0f);
																	let v773 = max(v770, 0f);
																	let v774 = max(v771, 0f);
																	let v775 = sqrt((((v772 * v772) + (v773 * v773)) + (v774 * v774)));
																	var v776 = v775;
																	if (!(v775 > 1e-12f)) {
																		v776 = select(v770, select(v771, v769, (v769 >= v771)), select((!(v770 >= v771)), true, (!(v770 >= v769))));
																	}
																	v767 = v776;
																	v768 = false;
																}
																var v777 = false;
																var v778 = v749;
																if v768 {
																	v777 = true;
																	v778 = (v734.x != 0u);
																}
																v764 = v767;
																v765 = v777;
																v766 = v778;
															}
															var v779 = v764;
															var v780 = v765;
															if v766 {
																v779 = (((v741 * v745) + (v742 * v746)) + (v743 * v747));
																v780 = false;
															}
															var v781 = v779;
															if v780 {
																v781 = (sqrt(((v743 * v743) + ((v741 * v741) + (v742 * v742)))) - v745);
															}
															v735 = (v781 <= 0f);
															v736 = true;
															v737 = false;
														}
														var v782 = v735;
														var v783 = false;
														var v784 = v736;
														if v737 {
															let v785 = colliders_[v686 + 8u];
															let v786 = (v785.y == 0u);
															var v787 = false;
															var v788 = (!v786);
															if v786 {
																let v789 = colliders_[v686 + 13u];
																v787 = true;
																v788 = (v789.w == 1u);
															}
															var v790 = bool();
															var v791 = v787;
															var v792 = v736;
															if v788 {
																var v793 = v644;
																var v794 = 0f;
																var v795 = f32();
																loop {
																	let v796 = v793;
																	let v797 = v794;
																	let v798 = v21 + v796 * 25u;
																	let v799 = colliders_[v798 + 19u];
																	let v800 = colliders_[v798 + 20u];
																	let v801 = (v731 - bitcast<f32>(v799.w));
																	let v802 = (v732 - bitcast<f32>(v800.x));
																	let v803 = (v733 - bitcast<f32>(v800.y));
																	let v804 = colliders_[v798 + 17u];
																	let v805 = bitcast<f32>(v804.z);
																	let v806 = bitcast<f32>(v804.w);
																	let v807 = colliders_[v798 + 18u];
																	let v808 = bitcast<f32>(v807.x);
																	let v809 = (((v801 * v805) + (v802 * v806)) + (v803 * v808));
																	let v810 = bitcast<f32>(v807.y);
																	let v811 = bitcast<f32>(v807.z);
																	let v812 = bitcast<f32>(v807.w);
																	let v813 = (((v801 * v810) + (v802 * v811)) + (v803 * v812));
																	let v814 = bitcast<f32>(v799.x);
																	let v815 = bitcast<f32>(v799.y);
																	let v816 = bitcast<f32>(v799.z);
																	let v817 = (((v801 * v814) + (v802 * v815)) + (v803 * v816));
																	let v818 = colliders_[v798 + 5u];
																	let v819 = bitcast<f32>(v818.y);
																	let v820 = bitcast<f32>(v818.z);
																	let v821 = bitcast<f32>(v818.w);
																	let v822 = colliders_[v798 + 6u];
																	let v823 = bitcast<f32>(v822.x);
																	let v824 = bitcast<f32>(v822.y);
																	let v825 = bitcast<f32>(v822.z);
																	let v826 = bitcast<f32>(v822.w);
																	let v827 = colliders_[v798 + 7u];
																	let v828 = bitcast<f32>(v827.x);
																	let v829 = bitcast<f32>(v827.y);
																	let v830 = (((v809 * v819) + (v813 * v823)) + (v817 * v826));
																	let v831 = (((v809 * v820) + (v813 * v824)) + (v817 * v828));
																	let v832 = (((v809 * v821) + (v813 * v825)) + (v817 * v829));
																	let v833 = (((v805 * 0.1373f) + v806) + (v808 * 0.2718f));
																	let v834 = (((v810 * 0.1373f) + v811) + (v812 * 0.2718f));
																	let v835 = (((v814 * 0.1373f) + v815) + (v816 * 0.2718f));
																	let v836 = (((v833 * v819) + (v834 * v823)) + (v835 * v826));
																	let v837 = (((v833 * v820) + (v834 * v824)) + (v835 * v828));
																	let v838 = (((v833 * v821) + (v834 * v825)) + (v835 * v829));
																	let v839 = (select(1f, (-1f), (v836 < 0f)) / max(abs(v836), 1e-12f));
																	let v840 = (select(1f, (-1f), (v837 < 0f)) / max(abs(v837), 1e-12f));
																	let v841 = (select(1f, (-1f), (v838 < 0f)) / max(abs(v838), 1e-12f));
																	let v842 = inverseSqrt(((((v836 * v836) + (v837 * v837)) + (v838 * v838)) + 1e-30f));
																	let v843 = (v836 * v842);
																	let v844 = (v837 * v842);
																	let v845 = (v842 * v838);
																	let v846 = (abs(v845) < 0.7f);
																	let v847 = select(1f, 0f, v846);
																	let v848 = select(0f, 1f, v846);
																	let v849 = ((v844 * v848) - (v845 * 0f));
																	let v850 = ((v845 * v847) - (v843 * v848));
																	let v851 = ((v843 * 0f) - (v844 * v847));
																	let v852 = inverseSqrt((((v851 * v851) + ((v849 * v849) + (v850 * v850))) + 1e-30f));
																	let v853 = (v852 * v849);
																	let v854 = (v852 * v850);
																	let v855 = (v852 * v851);
																	let v856 = ((v845 * v854) - (v844 * v855));
																	let v857 = ((v843 * v855) - (v845 * v853));
																	let v858 = ((v844 * v853) - (v843 * v854));
																	let v859 = colliders_[v798];
																	let v860 = pool_[v859.x * 4u];
																	let v861 = pool_[v859.x * 4u + 1u];
																	let v862 = pool_[v859.x * 4u + 2u];
																	let v863 = pool_[v859.x * 4u + 3u];
																	let v864 = pool_[v859.x * 4u + 4u];
																	let v865 = pool_[v859.x * 4u + 5u];
																	let v866 = pool_[v859.x * 4u + 6u];
																	let v867 = pool_[v859.x * 4u + 7u];
																	let v868 = (v839 * (bitcast<f32>(v860) - v830));
																	let v869 = (v840 * (bitcast<f32>(v861) - v831));
																	let v870 = (v841 * (bitcast<f32>(v862) - v832));
																	let v871 = (v839 * (bitcast<f32>(v864) - v830));
																	let v872 = (v840 * (bitcast<f32>(v865) - v831));
																	let v873 = (v841 * (bitcast<f32>(v866) - v832));
																	var v874 = 0u;
																	var v875 = (max(max(min(v868, v871), min(v869, v872)), max(min(v870, v873), 0f)) - (min(min(max(v868, v871), max(v869, v872)), max(v870, v873)) * 1.0001f));
																	var v876 = (v867 | (v863 << 3u));
																	var v877 = 0u;
																	var v878 = u32();
																	loop {
																		let v879 = v874;
																		let v880 = v875;
																		let v881 = v876;
																		let v882 = v877;
																		let v883 = (v880 < 1e-30f);
																		let v884 = (v881 & 7u);
																		var v885 = v881;
																		var v886 = v882;
																		var v887 = v883;
																		var v888 = v884;
																		if (v883 & (v884 == 0u)) {
																			var v889 = v882;
																			var v890 = v881;
																			var v891 = u32();
																			var v892 = bool();
																			var v893 = u32();
																			var v894 = u32();
																			loop {
																				let v895 = v889;
																				let v896 = v890;
																				let v897 = v859.x + (v896 >> 3u) * 2u;
																				let v898 = pool_[v897 * 4u];
																				let v899 = pool_[v897 * 4u + 1u];
																				let v900 = pool_[v897 * 4u + 2u];
																				let v901 = pool_[v897 * 4u + 3u];
																				let v902 = pool_[v897 * 4u + 4u];
																				let v903 = pool_[v897 * 4u + 5u];
																				let v904 = pool_[v897 * 4u + 6u];
																				let v905 = pool_[v897 * 4u + 7u];
																				let v906 = (v905 | (v901 << 3u));
																				let v907 = (v839 * (bitcast<f32>(v898) - v830));
																				let v908 = (v840 * (bitcast<f32>(v899) - v831));
																				let v909 = (v841 * (bitcast<f32>(v900) - v832));
																				let v910 = (v839 * (bitcast<f32>(v902) - v830));
																				let v911 = (v840 * (bitcast<f32>(v903) - v831));
																				let v912 = (v841 * (bitcast<f32>(v904) - v832));
																				let v913 = (max(max(min(v907, v910), min(v908, v911)), max(min(v909, v912), 0f)) - (min(min(max(v907, v910), max(v908, v911)), max(v909, v912)) * 1.0001f));
																				let v914 = pool_[v897 * 4u + 8u];
																				let v915 = pool_[v897 * 4u + 9u];
																				let v916 = pool_[v897 * 4u + 10u];
																				let v917 = pool_[v897 * 4u + 11u];
																				let v918 = pool_[v897 * 4u + 12u];
																				let v919 = pool_[v897 * 4u + 13u];
																				let v920 = pool_[v897 * 4u + 14u];
																				let v921 = pool_[v897 * 4u + 15u];
																				let v922 = (v921 | (v917 << 3u));
																				let v923 = (v839 * (bitcast<f32>(v914) - v830));
																				let v924 = (v840 * (bitcast<f32>(v915) - v831));
																				let v925 = (v841 * (bitcast<f32>(v916) - v832));
																				let v926 = (v839 * (bitcast<f32>(v918) - v830));
																				let v927 = (v840 * (bitcast<f32>(v919) - v831));
																				let v928 = (v841 * (bitcast<f32>(v920) - v832));
																				let v929 = (max(max(min(v923, v926), min(v924, v927)), max(min(v925, v928), 0f)) - (min(min(max(v923, v926), max(v924, v927)), max(v925, v928)) * 1.0001f));
																				let v930 = (v913 <= v929);
																				let v931 = select(v913, v929, v930);
																				let v932 = select(v922, v906, v930);
																				let v933 = select(v929, v913, v930);
																				var v934 = v895;
																				if (v931 < 1e-30f) {
																					stack[v895 * 2u] = select(v906, v922, v930);
																					stack[v895 * 2u + 1u] = bitcast<u32>(v931);
																					v934 = (v895 + 1u);
																				}
																				let v935 = (v933 < 1e-30f);
																				let v936 = (v932 & 7u);
																				if (!(v935 & (v936 == 0u))) {
																					v891 = v934;
																					v892 = v935;
																					v893 = v936;
																					v894 = v932;
																					break;
																				}
																				else {
																					v889 = v934;
																					v890 = v932;
																					continue;
																				}
																			}
																			v885 = v894;
																			v886 = v891;
																			v887 = v892;
																			v888 = v893;
																		}
																		var v937 = v879;
																		if (v887 & (v888 != 0u)) {
																			let v938 = (v885 >> 3u);
																			let v939 = colliders_[v798];
																			var v940 = 0u;
																			var v941 = v879;
																			var v942 = u32();
																			loop {
																				let v943 = v940;
																				let v944 = v941;
																				let v945 = v939.z + u32(i32(((v943 + v938) * 48u)) >> 4u);
																				let v946 = pool_[v945 * 4u];
																				let v947 = pool_[v945 * 4u + 1u];
																				let v948 = pool_[v945 * 4u + 2u];
																				let v949 = (bitcast<f32>(v946) - v830);
																				let v950 = (bitcast<f32>(v947) - v831);
																				let v951 = (bitcast<f32>(v948) - v832);
																				let v952 = (((v853 * v949) + (v854 * v950)) + (v855 * v951));
																				let v953 = (((v843 * v949) + (v844 * v950)) + (v845 * v951));
																				let v954 = (((v856 * v949) + (v857 * v950)) + (v858 * v951));
																				let v955 = pool_[v945 * 4u + 4u];
																				let v956 = pool_[v945 * 4u + 5u];
																				let v957 = pool_[v945 * 4u + 6u];
																				let v958 = (bitcast<f32>(v955) - v830);
																				let v959 = (bitcast<f32>(v956) - v831);
																				let v960 = (bitcast<f32>(v957) - v832);
																				let v961 = (((v853 * v958) + (v854 * v959)) + (v855 * v960));
																				let v962 = (((v843 * v958) + (v844 * v959)) + (v845 * v960));
																				let v963 = (((v856 * v958) + (v857 * v959)) + (v858 * v960));
																				let v964 = pool_[v945 * 4u + 8u];
																				let v965 = pool_[v945 * 4u + 9u];
																				let v966 = pool_[v945 * 4u + 10u];
																				let v967 = (bitcast<f32>(v964) - v830);
																				let v968 = (bitcast<f32>(v965) - v831);
																				let v969 = (bitcast<f32>(v966) - v832);
																				let v970 = (((v853 * v967) + (v854 * v968)) + (v855 * v969));
																				let v971 = (((v843 * v967) + (v844 * v968)) + (v845 * v969));
																				let v972 = (((v856 * v967) + (v857 * v968)) + (v858 * v969));
																				var v973 = true;
																				if (!(v952 > v961)) {
																					v973 = ((v952 == v961) & (v954 > v963));
																				}
																				let v974 = (v973 != ((select(v954, v963, v973) * select(v961, v952, v973)) > (select(v952, v961, v973) * select(v963, v954, v973))));
																				var v975 = true;
																				if (!(v961 > v970)) {
																					v975 = ((v961 == v970) & (v963 > v972));
																				}
																				var v976 = v944;
																				if (!(v974 != (v975 != ((select(v963, v972, v975) * select(v970, v961, v975)) > (select(v961, v970, v975) * select(v972, v963, v975)))))) {
																					var v977 = true;
																					if (!(v970 > v952)) {
																						v977 = ((v970 == v952) & (v972 > v954));
																					}
																					var v978 = v944;
																					if (!(v974 != (v977 != ((select(v972, v954, v977) * select(v952, v970, v977)) > (select(v970, v952, v977) * select(v954, v972, v977)))))) {
																						let v979 = (v961 - v952);
																						let v980 = (v962 - v953);
																						let v981 = (v963 - v954);
																						let v982 = (v970 - v952);
																						let v983 = (v971 - v953);
																						let v984 = (v972 - v954);
																						let v985 = select(0u, select(4294967295u, 1u, v974), ((!(((v954 * ((v979 * v983) - (v980 * v982))) + ((v952 * ((v980 * v984) - (v981 * v983))) + (v953 * ((v981 * v982) - (v979 * v984))))) > 0f)) != v974));
																						v978 = (v985 + v944);
																					}
																					v976 = v978;
																				}
																				let v986 = (v943 + 1u);
																				if (v986 == v888) {
																					v942 = v976;
																					break;
																				}
																				else {
																					v940 = v986;
																					v941 = v976;
																					continue;
																				}
																			}
																			v937 = v942;
																		}
																		var v987 = u32();
																		var v988 = u32();
																		var v989 = f32();
																		var v990 = true;
																		if (v886 != 0u) {
																			let v991 = (v886 + 4294967295u);
																			let v992 = stack[v991 * 2u];
																			let v993 = stack[v991 * 2u + 1u];
																			v987 = v991;
																			v988 = v992;
																			v989 = bitcast<f32>(v993);
																			v990 = false;
																		}
																		if v990 {
																			v878 = v937;
																			break;
																		}
																		else {
																			v874 = v937;
																			v875 = v989;
																			v876 = v988;
																			v877 = v987;
																			continue;
																		}
																	}
																	let v994 = (v797 + f32(i32(v878)));
																	let v995 = colliders_[v798 + 14u];
																	if (v995.x == v644) {
																		v795 = v994;
																		break;
																	}
																	else {
																		v793 = v995.x;
																		v794 = v994;
																		continue;
																	}
																}
																v790 = (v795 > 0.5f);
																v791 = false;
																v792 = true;
															}
															v782 = v790;
															v783 = v791;
															v784 = v792;
														}
														v703 = v782;
														v704 = v783;
														v705 = v784;
													}
													var v996 = v704;
													if v705 {
														v996 = (!v703);
													}
													var v997 = v636;
													var v998 = v637;
													var v999 = v638;
													var v1000 = v639;
													var v1001 = v640;
													var v1002 = v641;
													var v1003 = v642;
													var v1004 = v643;
													if v996 {
														var v1005 = v543;
														if v542 {
															let v1006 = colliders_[v686 + 20u];
															let v1007 = bitcast<f32>(v1006.z);
															let v1008 = bitcast<f32>(v1006.w);
															let v1009 = colliders_[v686 + 21u];
															let v1010 = bitcast<f32>(v1009.x);
															let v1011 = bitcast<f32>(v1009.y);
															let v1012 = bitcast<f32>(v1009.z);
															let v1013 = bitcast<f32>(v1009.w);
															let v1014 = colliders_[v686 + 22u];
															let v1015 = ((v1014.w == 4294967295u) & (((((v1007 * v1007) + (v1008 * v1008)) + (v1010 * v1010)) + (((v1011 * v1011) + (v1012 * v1012)) + (v1013 * v1013))) == 0f));
															var v1016 = v1015;
															if (!v1015) {
																let v1017 = colliders_[v686 + 24u];
																let v1018 = bitcast<f32>(v1017.y);
																let v1019 = bitcast<f32>(v1017.z);
																let v1020 = bitcast<f32>(v1017.w);
																let v1021 = (((v1018 * v1018) + (v1019 * v1019)) + (v1020 * v1020));
																v1016 = (!((!(v1021 > 0f)) | (sqrt(v1021) < 3e+38f)));
															}
															v1005 = v1016;
														}
														var v1022 = v636;
														var v1023 = v637;
														var v1024 = v638;
														var v1025 = v639;
														var v1026 = v640;
														var v1027 = v641;
														var v1028 = v642;
														var v1029 = v643;
														if v1005 {
															let v1030 = colliders_[v686 + 16u];
															let v1031 = colliders_[v686 + 17u];
															let v1032 = (v153 - bitcast<f32>(v1030.w));
															let v1033 = (v154 - bitcast<f32>(v1031.x));
															let v1034 = (v155 - bitcast<f32>(v1031.y));
															let v1035 = colliders_[v686 + 14u];
															let v1036 = colliders_[v686 + 15u];
															let v1037 = (((v1032 * bitcast<f32>(v1035.z)) + (v1033 * bitcast<f32>(v1035.w))) + (v1034 * bitcast<f32>(v1036.x)));
															let v1038 = (((v1032 * bitcast<f32>(v1036.y)) + (v1033 * bitcast<f32>(v1036.z))) + (v1034 * bitcast<f32>(v1036.w)));
															let v1039 = (((v1032 * bitcast<f32>(v1030.x)) + (v1033 * bitcast<f32>(v1030.y))) + (v1034 * bitcast<f32>(v1030.z)));
															let v1040 = colliders_[v686 + 19u];
															let v1041 = bitcast<f32>(v1040.w);
															let v1042 = colliders_[v686 + 20u];
															let v1043 = bitcast<f32>(v1042.x);
															let v1044 = bitcast<f32>(v1042.y);
															let v1045 = (v511 - v1041);
															let v1046 = (v510 - v1043);
															let v1047 = (v509 - v1044);
															let v1048 = bitcast<f32>(v1031.z);
															let v1049 = bitcast<f32>(v1031.w);
															let v1050 = colliders_[v686 + 18u];
															let v1051 = bitcast<f32>(v1050.x);
															let v1052 = bitcast<f32>(v1050.y);
															let v1053 = bitcast<f32>(v1050.z);
															let v1054 = bitcast<f32>(v1050.w);
															let v1055 = bitcast<f32>(v1040.x);
															let v1056 = bitcast<f32>(v1040.y);
															let v1057 = bitcast<f32>(v1040.z);
															let v1058 = ((((v1045 * v1048) + (v1046 * v1049)) + (v1047 * v1051)) - v1037);
															let v1059 = ((((v1045 * v1052) + (v1046 * v1053)) + (v1047 * v1054)) - v1038);
															let v1060 = ((((v1045 * v1055) + (v1046 * v1056)) + (v1047 * v1057)) - v1039);
															let v1061 = sqrt((((v1058 * v1058) + (v1059 * v1059)) + (v1060 * v1060)));
															let v1062 = colliders_[v686 + 2u];
															let v1063 = (v1062.x != 5u);
															var v1064 = f32();
															var v1065 = f32();
															var v1066 = f32();
															var v1067 = f32();
															var v1068 = 0f;
															var v1069 = 0u;
															var v1070 = 0f;
															var v1071 = 0f;
															var v1072 = bool();
															var v1073 = f32();
															var v1074 = f32();
															var v1075 = f32();
															var v1076 = f32();
															var v1077 = f32();
															loop {
																let v1078 = v1064;
																let v1079 = v1065;
																let v1080 = v1066;
																let v1081 = v1067;
																let v1082 = v1068;
																let v1083 = v1069;
																let v1084 = v1070;
																let v1085 = v1071;
																let v1086 = (v1061 * (1f - v1085));
																let v1087 = (v1037 + (v1058 * v1085));
																let v1088 = (v1038 + (v1059 * v1085));
																let v1089 = (v1039 + (v1060 * v1085));
																let v1090 = (v486 + v1086);
																var v1091 = f32();
																var v1092 = f32();
																var v1093 = f32();
																var v1094 = f32();
																var v1095 = true;
																if v1063 {
																	let v1096 = colliders_[v686 + 2u];
																	let v1097 = bitcast<f32>(v1096.y);
																	let v1098 = bitcast<f32>(v1096.z);
																	let v1099 = bitcast<f32>(v1096.w);
																	var v1100 = f32();
																	var v1101 = f32();
																	var v1102 = f32();
																	var v1103 = f32();
																	var v1104 = false;
																	var v1105 = true;
																	if (i32(v1062.x) >= i32(2u)) {
																		var v1106 = f32();
																		var v1107 = f32();
																		var v1108 = f32();
																		var v1109 = f32();
																		var v1110 = false;
																		var v1111 = true;
																		if (i32(v1062.x) >= i32(3u)) {
																			var v1112 = f32();
																			var v1113 = f32();
																			var v1114 = f32();
																			var v1115 = f32();
																			var v1116 = true;
																			if (v1062.x == 3u) {
																				let v1117 = (v1088 - min(max(v1088, (v1097 - v1098)), (v1098 - v1097)));
																				let v1118 = sqrt(((v1089 * v1089) + ((v1087 * v1087) + (v1117 * v1117))));
																				let v1119 = (v1118 > 1e-12f);
																				let v1120 = (1f / v1118);
																				v1112 = select(0f, (v1089 * v1120), v1119);
																				v1113 = select(1f, (v1117 * v1120), v1119);
																				v1114 = select(0f, (v1087 * v1120), v1119);
																				v1115 = (v1118 - v1097);
																				v1116 = false;
																			}
																			v1106 = v1112;
																			v1107 = v1113;
																			v1108 = v1114;
																			v1109 = v1115;
																			v1110 = v1116;
																			v1111 = false;
																		}
																		var v1121 = v1106;
																		var v1122 = v1107;
																		var v1123 = v1108;
																		var v1124 = v1109;
																		if v1111 {
																			let v1125 = sqrt(((v1087 * v1087) + (v1089 * v1089)));
																			var v1126 = 1f;
																			var v1127 = 0f;
																			if (v1125 > 1e-12f) {
																				v1126 = (v1087 / v1125);
																				v1127 = (v1089 / v1125);
																			}
																			let v1128 = select(1f, (-1f), (v1088 < 0f));
																			let v1129 = (abs(v1125) - v1097);
																			let v1130 = (abs(v1088) - v1098);
																			let v1131 = max(v1129, 0f);
																			let v1132 = max(v1130, 0f);
																			let v1133 = sqrt(((v1131 * v1131) + (v1132 * v1132)));
																			var v1134 = f32();
																			var v1135 = f32();
																			var v1136 = f32();
																			var v1137 = true;
																			if (!(v1133 > 1e-12f)) {
																				var v1138 = v1128;
																				var v1139 = 0f;
																				var v1140 = v1130;
																				if ((!(v1130 >= v1129)) | (!(v1130 >= (-1e+30f)))) {
																					let v1141 = (!(v1129 >= (-1e+30f)));
																					v1138 = 0f;
																					v1139 = select(1f, 0f, v1141);
																					v1140 = select(v1129, (-1e+30f), v1141);
																				}
																				v1134 = v1138;
																				v1135 = v1139;
																				v1136 = v1140;
																				v1137 = false;
																			}
																			var v1142 = v1136;
																			var v1143 = v1135;
																			var v1144 = v1134;
																			if v1137 {
																				let v1145 = (1f / v1133);
																				v1142 = v1133;
																				v1143 = (v1131 * v1145);
																				v1144 = ((v1128 * v1132) * v1145);
																			}
																			v1121 = ((v1127 * v1143) + 0f);
																			v1122 = ((v1143 * 0f) + v1144);
																			v1123 = ((v1126 * v1143) + 0f);
																			v1124 = v1142;
																		}
																		v1100 = v1121;
																		v1101 = v1122;
																		v1102 = v1123;
																		v1103 = v1124;
																		v1104 = v1110;
																		v1105 = false;
																	}
																	var v1146 = v1100;
																	var v1147 = v1101;
																	var v1148 = v1102;
																	var v1149 = v1103;
																	var v1150 = false;
																	var v1151 = v1104;
																	if v1105 {
																		var v1152 = f32();
																		var v1153 = f32();
																		var v1154 = f32();
																		var v1155 = f32();
																		var v1156 = true;
																		if (i32(v1062.x) >= i32(1u)) {
																			let v1157 = select(1f, (-1f), (v1087 < 0f));
																			let v1158 = select(1f, (-1f), (v1088 < 0f));
																			let v1159 = select(1f, (-1f), (v1089 < 0f));
																			let v1160 = (abs(v1087) - v1097);
																			let v1161 = (abs(v1088) - v1098);
																			let v1162 = (abs(v1089) - v1099);
																			let v1163 = max(v1160, 0f);
																			let v1164 = max(v1161, 0f);
																			let v1165 = max(v1162, 0f);
																			let v1166 = sqrt((((v1163 * v1163) + (v1164 * v1164)) + (v1165 * v1165)));
																			var v1167 = f32();
																			var v1168 = f32();
																			var v1169 = f32();
																			var v1170 = f32();
																			var v1171 = true;
																			if (!(v1166 > 1e-12f)) {
																				var v1172 = 0f;
																				var v1173 = v1158;
																				var v1174 = 0f;
																				var v1175 = v1161;
																				if select((!(v1161 >= v1162)), true, (!(v1161 >= v1160))) {
																					let v1176 = (!(v1160 >= v1162));
																					v1172 = select(0f, v1159, v1176);
																					v1173 = 0f;
																					v1174 = select(v1157, 0f, v1176);
																					v1175 = select(v1160, v1162, v1176);
																				}
																				v1167 = v1172;
																				v1168 = v1173;
																				v1169 = v1174;
																				v1170 = v1175;
																				v1171 = false;
																			}
																			var v1177 = v1167;
																			var v1178 = v1168;
																			var v1179 = v1169;
																			var v1180 = v1170;
																			if v1171 {
																				let v1181 = (1f / v1166);
																				v1177 = ((v1159 * v1165) * v1181);
																				v1178 = ((v1158 * v1164) * v1181);
																				v1179 = ((v1157 * v1163) * v1181);
																				v1180 = v1166;
																			}
																			v1152 = v1177;
																			v1153 = v1178;
																			v1154 = v1179;
																			v1155 = v1180;
																			v1156 = false;
																		}
																		var v1182 = false;
																		var v1183 = v1104;
																		if v1156 {
																			v1182 = true;
																			v1183 = (v1062.x != 0u);
																		}
																		v1146 = v1152;
																		v1147 = v1153;
																		v1148 = v1154;
																		v1149 = v1155;
																		v1150 = v1182;
																		v1151 = v1183;
																	}
																	var v1184 = v1146;
																	var v1185 = v1147;
																	var v1186 = v1148;
																	var v1187 = v1149;
																	var v1188 = v1150;
																	if v1151 {
																		v1184 = v1099;
																		v1185 = v1098;
																		v1186 = v1097;
																		v1187 = (((v1087 * v1097) + (v1088 * v1098)) + (v1089 * v1099));
																		v1188 = false;
																	}
																	var v1189 = v1184;
																	var v1190 = v1185;
																	var v1191 = v1186;
																	var v1192 = v1187;
																	if v1188 {
																		let v1193 = sqrt(((v1089 * v1089) + ((v1087 * v1087) + (v1088 * v1088))));
																		let v1194 = (v1193 > 1e-12f);
																		let v1195 = (1f / v1193);
																		v1189 = select(0f, (v1089 * v1195), v1194);
																		v1190 = select(1f, (v1088 * v1195), v1194);
																		v1191 = select(0f, (v1087 * v1195), v1194);
																		v1192 = (v1193 - v1097);
																	}
																	v1091 = v1189;
																	v1092 = v1190;
																	v1093 = v1191;
																	v1094 = v1192;
																	v1095 = false;
																}
																var v1196 = v1091;
																var v1197 = v1092;
																var v1198 = v1093;
																var v1199 = v1094;
																if v1095 {
																	let v1200 = colliders_[v686 + 3u];
																	let v1201 = bitcast<f32>(v1200.x);
																	let v1202 = bitcast<f32>(v1200.y);
																	let v1203 = bitcast<f32>(v1200.z);
																	let v1204 = bitcast<f32>(v1200.w);
																	let v1205 = colliders_[v686 + 4u];
																	let v1206 = bitcast<f32>(v1205.x);
																	let v1207 = bitcast<f32>(v1205.y);
																	let v1208 = bitcast<f32>(v1205.z);
																	let v1209 = bitcast<f32>(v1205.w);
																	let v1210 = colliders_[v686 + 5u];
																	let v1211 = bitcast<f32>(v1210.x);
																	let v1212 = colliders_[v686 + 7u];
																	let v1213 = bitcast<f32>(v1212.z);
																	let v1214 = bitcast<f32>(v1212.w);
																	let v1215 = colliders_[v686 + 8u];
																	let v1216 = bitcast<f32>(v1215.x);
																	let v1217 = colliders_[v686 + 6u];
																	let v1218 = ((v1089 * bitcast<f32>(v1217.w)) + ((v1088 * bitcast<f32>(v1217.x)) + (v1087 * bitcast<f32>(v1210.y))));
																	let v1219 = ((v1089 * bitcast<f32>(v1212.x)) + ((v1088 * bitcast<f32>(v1217.y)) + (v1087 * bitcast<f32>(v1210.z))));
																	let v1220 = ((v1089 * bitcast<f32>(v1212.y)) + ((v1088 * bitcast<f32>(v1217.z)) + (v1087 * bitcast<f32>(v1210.w))));
																	let v1221 = colliders_[v686];
																	let v1222 = pool_[v1221.x * 4u];
																	let v1223 = pool_[v1221.x * 4u + 1u];
																	let v1224 = pool_[v1221.x * 4u + 2u];
																	let v1225 = pool_[v1221.x * 4u + 3u];
																	let v1226 = pool_[v1221.x * 4u + 4u];
																	let v1227 = pool_[v1221.x * 4u + 5u];
																	let v1228 = pool_[v1221.x * 4u + 6u];
																	let v1229 = pool_[v1221.x * 4u + 7u];
																	let v1230 = (v1213 * max(max((bitcast<f32>(v1222) - v1218), ((v1218 - bitcast<f32>(v1226)) + 0f)), 0f));
																	let v1231 = (v1214 * max(max((bitcast<f32>(v1223) - v1219), ((v1219 - bitcast<f32>(v1227)) + 0f)), 0f));
																	let v1232 = (v1216 * max(max((bitcast<f32>(v1224) - v1220), ((v1220 - bitcast<f32>(v1228)) + 0f)), 0f));
																	var v1233 = false;
																	var v1234 = (v1090 * v1090);
																	var v1235 = 0f;
																	var v1236 = 0f;
																	var v1237 = 0f;
																	var v1238 = false;
																	var v1239 = (((v1230 * v1230) + (v1231 * v1231)) + (v1232 * v1232));
																	var v1240 = (v1229 | (v1225 << 3u));
																	var v1241 = 3e+38f;
																	var v1242 = 0u;
																	var v1243 = bool();
																	var v1244 = f32();
																	var v1245 = f32();
																	var v1246 = f32();
																	var v1247 = f32();
																	var v1248 = bool();
																	var v1249 = f32();
																	loop {
																		let v1250 = v1233;
																		let v1251 = v1234;
																		let v1252 = v1235;
																		let v1253 = v1236;
																		let v1254 = v1237;
																		let v1255 = v1238;
																		let v1256 = v1239;
																		let v1257 = v1240;
																		let v1258 = v1241;
																		let v1259 = v1242;
																		let v1260 = (v1256 < v1251);
																		let v1261 = (v1257 & 7u);
																		var v1262 = v1256;
																		var v1263 = v1257;
																		var v1264 = v1258;
																		var v1265 = v1259;
																		var v1266 = v1260;
																		var v1267 = v1261;
																		if (v1260 & (v1261 == 0u)) {
																			var v1268 = v1259;
																			var v1269 = v1258;
																			var v1270 = v1257;
																			var v1271 = f32();
																			var v1272 = u32();
																			var v1273 = bool();
																			var v1274 = u32();
																			var v1275 = u32();
																			var v1276 = f32();
																			loop {
																				let v1277 = v1268;
																				let v1278 = v1269;
																				let v1279 = v1270;
																				let v1280 = v1221.x + (v1279 >> 3u) * 2u;
																				let v1281 = pool_[v1280 * 4u];
																				let v1282 = pool_[v1280 * 4u + 1u];
																				let v1283 = pool_[v1280 * 4u + 2u];
																				let v1284 = pool_[v1280 * 4u + 3u];
																				let v1285 = pool_[v1280 * 4u + 4u];
																				let v1286 = pool_[v1280 * 4u + 5u];
																				let v1287 = pool_[v1280 * 4u + 6u];
																				let v1288 = pool_[v1280 * 4u + 7u];
																				let v1289 = (v1288 | (v1284 << 3u));
																				let v1290 = (v1213 * max(max((bitcast<f32>(v1281) - v1218), ((v1218 - bitcast<f32>(v1285)) + 0f)), 0f));
																				let v1291 = (v1214 * max(max((bitcast<f32>(v1282) - v1219), ((v1219 - bitcast<f32>(v1286)) + 0f)), 0f));
																				let v1292 = (v1216 * max(max((bitcast<f32>(v1283) - v1220), ((v1220 - bitcast<f32>(v1287)) + 0f)), 0f));
																				let v1293 = (((v1290 * v1290) + (v1291 * v1291)) + (v1292 * v1292));
																				let v1294 = pool_[v1280 * 4u + 8u];
																				let v1295 = pool_[v1280 * 4u + 9u];
																				let v1296 = pool_[v1280 * 4u + 10u];
																				let v1297 = pool_[v1280 * 4u + 11u];
																				let v1298 = pool_[v1280 * 4u + 12u];
																				let v1299 = pool_[v1280 * 4u + 13u];
																				let v1300 = pool_[v1280 * 4u + 14u];
																				let v1301 = pool_[v1280 * 4u + 15u];
																				let v1302 = (v1301 | (v1297 << 3u));
																				let v1303 = (v1213 * max(max((bitcast<f32>(v1294) - v1218), ((v1218 - bitcast<f32>(v1298)) + 0f)), 0f));
																				let v1304 = (v1214 * max(max((bitcast<f32>(v1295) - v1219), ((v1219 - bitcast<f32>(v1299)) + 0f)), 0f));
																				let v1305 = (v1216 * max(max((bitcast<f32>(v1296) - v1220), ((v1220 - bitcast<f32>(v1300)) + 0f)), 0f));
																				let v1306 = (((v1303 * v1303) + (v1304 * v1304)) + (v1305 * v1305));
																				let v1307 = (v1293 <= v1306);
																				let v1308 = select(v1293, v1306, v1307);
																				let v1309 = select(v1302, v1289, v1307);
																				let v1310 = select(v1306, v1293, v1307);
																				var v1311 = f32();
																				var v1312 = true;
																				if (!(v1308 < v1251)) {
																					v1311 = min(v1308, v1278);
																					v1312 = false;
																				}
																				var v1313 = v1311;
																				var v1314 = v1277;
																				if v1312 {
																					stack[v1277 * 2u] = select(v1289, v1302, v1307);
																					stack[v1277 * 2u + 1u] = bitcast<u32>(v1308);
																					v1313 = v1278;
																					v1314 = (v1277 + 1u);
																				}
																				let v1315 = (v1310 < v1251);
																				let v1316 = (v1309 & 7u);
																				if (!(v1315 & (v1316 == 0u))) {
																					v1271 = v1313;
																					v1272 = v1314;
																					v1273 = v1315;
																					v1274 = v1316;
																					v1275 = v1309;
																					v1276 = v1310;
																					break;
																				}
																				else {
																					v1268 = v1314;
																					v1269 = v1313;
																					v1270 = v1309;
																					continue;
																				}
																			}
																			v1262 = v1276;
																			v1263 = v1275;
																			v1264 = v1271;
																			v1265 = v1272;
																			v1266 = v1273;
																			v1267 = v1274;
																		}
																		var v1317 = f32();
																		var v1318 = true;
																		if (!v1266) {
																			v1317 = min(v1262, v1264);
																			v1318 = false;
																		}
																		var v1319 = v1250;
																		var v1320 = v1251;
																		var v1321 = v1252;
																		var v1322 = v1253;
																		var v1323 = v1254;
																		var v1324 = v1255;
																		var v1325 = v1317;
																		if v1318 {
																			var v1326 = v1255;
																			var v1327 = v1254;
																			var v1328 = v1253;
																			var v1329 = v1252;
																			var v1330 = v1251;
																			var v1331 = v1250;
																			if (v1267 != 0u) {
																				let v1332 = (v1263 >> 3u);
																				let v1333 = colliders_[v686];
																				var v1334 = 0u;
																				var v1335 = v1255;
																				var v1336 = v1254;
																				var v1337 = v1253;
																				var v1338 = v1252;
																				var v1339 = v1251;
																				var v1340 = f32();
																				var v1341 = f32();
																				var v1342 = f32();
																				var v1343 = f32();
																				var v1344 = bool();
																				loop {
																					let v1345 = v1334;
																					let v1346 = v1335;
																					let v1347 = v1336;
																					let v1348 = v1337;
																					let v1349 = v1338;
																					let v1350 = v1339;
																					let v1351 = v1333.z + u32(i32(((v1345 + v1332) * 48u)) >> 4u);
																					let v1352 = pool_[v1351 * 4u];
																					let v1353 = pool_[v1351 * 4u + 1u];
																					let v1354 = pool_[v1351 * 4u + 2u];
																					let v1355 = (bitcast<f32>(v1352) - v1218);
																					let v1356 = (bitcast<f32>(v1353) - v1219);
																					let v1357 = (bitcast<f32>(v1354) - v1220);
																					let v1358 = pool_[v1351 * 4u + 4u];
																					let v1359 = pool_[v1351 * 4u + 5u];
																					let v1360 = pool_[v1351 * 4u + 6u];
																					let v1361 = (bitcast<f32>(v1358) - v1218);
																					let v1362 = (bitcast<f32>(v1359) - v1219);
																					let v1363 = (bitcast<f32>(v1360) - v1220);
																					let v1364 = pool_[v1351 * 4u + 8u];
																					let v1365 = pool_[v1351 * 4u + 9u];
																					let v1366 = pool_[v1351 * 4u + 10u];
																					let v1367 = (bitcast<f32>(v1364) - v1218);
																					let v1368 = (bitcast<f32>(v1365) - v1219);
																					let v1369 = (bitcast<f32>(v1366) - v1220);
																					let v1370 = (v1213 * max(max(min(min(v1355, v1361), v1367), (0f - max(max(v1355, v1361), v1367))), 0f));
																					let v1371 = (v1214 * max(max(min(min(v1356, v1362), v1368), (0f - max(max(v1356, v1362), v1368))), 0f));
																					let v1372 = (v1216 * max(max(min(min(v1357, v1363), v1369), (0f - max(max(v1357, v1363), v1369))), 0f));
																					var v1373 = v1350;
																					var v1374 = v1349;
																					var v1375 = v1348;
																					var v1376 = v1347;
																					var v1377 = v1346;
																					if (!((((v1370 * v1370) + (v1371 * v1371)) + (v1372 * v1372)) >= v1350)) {
																						let v1378 = (((v1201 * v1355) + (v1204 * v1356)) + (v1208 * v1357));
																						let v1379 = (((v1202 * v1355) + (v1206 * v1356)) + (v1209 * v1357));
																						let v1380 = (((v1203 * v1355) + (v1207 * v1356)) + (v1211 * v1357));
																						let v1381 = (((v1201 * v1361) + (v1204 * v1362)) + (v1208 * v1363));
																						let v1382 = (((v1202 * v1361) + (v1206 * v1362)) + (v1209 * v1363));
																						let v1383 = (((v1203 * v1361) + (v1207 * v1362)) + (v1211 * v1363));
																						let v1384 = (((v1201 * v1367) + (v1204 * v1368)) + (v1208 * v1369));
																						let v1385 = (((v1202 * v1367) + (v1206 * v1368)) + (v1209 * v1369));
																						let v1386 = (((v1203 * v1367) + (v1207 * v1368)) + (v1211 * v1369));
																						let v1387 = (v1381 - v1378);
																						let v1388 = (v1382 - v1379);
																						let v1389 = (v1383 - v1380);
																						let v1390 = (v1384 - v1381);
																						let v1391 = (v1385 - v1382);
																						let v1392 = (v1386 - v1383);
																						let v1393 = (v1378 - v1384);
																						let v1394 = (v1379 - v1385);
																						let v1395 = (v1380 - v1386);
																						let v1396 = ((v1388 * v1392) - (v1389 * v1391));
																						let v1397 = ((v1389 * v1390) - (v1387 * v1392));
																						let v1398 = ((v1387 * v1391) - (v1388 * v1390));
																						let v1399 = inverseSqrt((((v1398 * v1398) + ((v1396 * v1396) + (v1397 * v1397))) + 1e-30f));
																						let v1400 = (v1396 * v1399);
																						let v1401 = (v1397 * v1399);
																						let v1402 = (v1398 * v1399);
																						let v1403 = ((v1380 * v1402) + ((v1378 * v1400) + (v1379 * v1401)));
																						let v1404 = (-v1403);
																						var v1405 = v1346;
																						var v1406 = v1347;
																						var v1407 = v1348;
																						var v1408 = v1349;
																						var v1409 = v1350;
																						if (!((v1403 * v1403) >= v1350)) {
																							let v1410 = ((((((v1378 * v1388) - (v1379 * v1387)) * v1402) + ((((v1379 * v1389) - (v1380 * v1388)) * v1400) + (((v1380 * v1387) - (v1378 * v1389)) * v1401))) > 0f) & (((((v1381 * v1391) - (v1382 * v1390)) * v1402) + ((((v1382 * v1392) - (v1383 * v1391)) * v1400) + (((v1383 * v1390) - (v1381 * v1392)) * v1401))) > 0f));
																							let v1411 = ((((((v1384 * v1394) - (v1385 * v1393)) * v1402) + ((((v1385 * v1395) - (v1386 * v1394)) * v1400) + (((v1386 * v1393) - (v1384 * v1395)) * v1401))) > 0f) & v1410);
																							var v1412 = f32();
																							var v1413 = f32();
																							var v1414 = f32();
																							var v1415 = false;
																							var v1416 = true;
																							if (!v1411) {
																								let v1417 = min(max(((-((v1380 * v1389) + ((v1378 * v1387) + (v1379 * v1388)))) / ((v1389 * v1389) + ((v1387 * v1387) + (v1388 * v1388)))), 0f), 1f);
																								let v1418 = (v1378 + (v1387 * v1417));
																								let v1419 = (v1379 + (v1388 * v1417));
																								let v1420 = (v1380 + (v1389 * v1417));
																								let v1421 = min(max(((-((v1383 * v1392) + ((v1381 * v1390) + (v1382 * v1391)))) / ((v1392 * v1392) + ((v1390 * v1390) + (v1391 * v1391)))), 0f), 1f);
																								let v1422 = (v1381 + (v1390 * v1421));
																								let v1423 = (v1382 + (v1391 * v1421));
																								let v1424 = (v1383 + (v1392 * v1421));
																								let v1425 = (((v1420 * v1420) + ((v1418 * v1418) + (v1419 * v1419))) < ((v1424 * v1424) + ((v1422 * v1422) + (v1423 * v1423))));
																								let v1426 = select(v1422, v1418, v1425);
																								let v1427 = select(v1423, v1419, v1425);
																								let v1428 = select(v1424, v1420, v1425);
																								let v1429 = min(max(((-((v1386 * v1395) + ((v1384 * v1393) + (v1385 * v1394)))) / ((v1395 * v1395) + ((v1393 * v1393) + (v1394 * v1394)))), 0f), 1f);
																								let v1430 = (v1384 + (v1393 * v1429));
																								let v1431 = (v1385 + (v1394 * v1429));
																								let v1432 = (v1386 + (v1395 * v1429));
																								let v1433 = (((v1428 * v1428) + ((v1426 * v1426) + (v1427 * v1427))) < ((v1432 * v1432) + ((v1430 * v1430) + (v1431 * v1431))));
																								let v1434 = select(v1430, v1426, v1433);
																								let v1435 = select(v1431, v1427, v1433);
																								let v1436 = select(v1432, v1428, v1433);
																								v1412 = (-v1436);
																								v1413 = (-v1435);
																								v1414 = (-v1434);
																								v1415 = (((v1436 * v1436) + ((v1434 * v1434) + (v1435 * v1435))) < v1350);
																								v1416 = false;
																							}
																							var v1437 = v1412;
																							var v1438 = v1413;
																							var v1439 = v1414;
																							var v1440 = v1415;
																							if v1416 {
																								v1437 = (v1402 * v1404);
																								v1438 = (v1401 * v1404);
																								v1439 = (v1400 * v1404);
																								v1440 = true;
																							}
																							var v1441 = v1346;
																							var v1442 = v1347;
																							var v1443 = v1348;
																							var v1444 = v1349;
																							var v1445 = v1350;
																							if v1440 {
																								let v1446 = (((v1439 * v1439) + (v1438 * v1438)) + (v1437 * v1437));
																								let v1447 = (v1446 > 1e-24f);
																								v1441 = true;
																								v1442 = select(v1402, v1437, v1447);
																								v1443 = select(v1401, v1438, v1447);
																								v1444 = select(v1400, v1439, v1447);
																								v1445 = v1446;
																							}
																							v1405 = v1441;
																							v1406 = v1442;
																							v1407 = v1443;
																							v1408 = v1444;
																							v1409 = v1445;
																						}
																						v1373 = v1409;
																						v1374 = v1408;
																						v1375 = v1407;
																						v1376 = v1406;
																						v1377 = v1405;
																					}
																					let v1448 = (v1345 + 1u);
																					if (v1448 == v1267) {
																						v1340 = v1373;
																						v1341 = v1374;
																						v1342 = v1375;
																						v1343 = v1376;
																						v1344 = v1377;
																						break;
																					}
																					else {
																						v1334 = v1448;
																						v1335 = v1377;
																						v1336 = v1376;
																						v1337 = v1375;
																						v1338 = v1374;
																						v1339 = v1373;
																						continue;
																					}
																				}
																				v1326 = v1344;
																				v1327 = v1343;
																				v1328 = v1342;
																				v1329 = v1341;
																				v1330 = v1340;
																				v1331 = true;
																			}
																			v1319 = v1331;
																			v1320 = v1330;
																			v1321 = v1329;
																			v1322 = v1328;
																			v1323 = v1327;
																			v1324 = v1326;
																			v1325 = v1264;
																		}
																		var v1449 = u32();
																		var v1450 = u32();
																		var v1451 = f32();
																		var v1452 = true;
																		if (v1265 != 0u) {
																			let v1453 = (v1265 + 4294967295u);
																			let v1454 = stack[v1453 * 2u];
																			let v1455 = stack[v1453 * 2u + 1u];
																			v1449 = v1453;
																			v1450 = v1454;
																			v1451 = bitcast<f32>(v1455);
																			v1452 = false;
																		}
																		if v1452 {
																			v1243 = v1319;
																			v1244 = v1320;
																			v1245 = v1321;
																			v1246 = v1322;
																			v1247 = v1323;
																			v1248 = v1324;
																			v1249 = v1325;
																			break;
																		}
																		else {
																			v1233 = v1319;
																			v1234 = v1320;
																			v1235 = v1321;
																			v1236 = v1322;
																			v1237 = v1323;
																			v1238 = v1324;
																			v1239 = v1451;
																			v1240 = v1450;
																			v1241 = v1325;
																			v1242 = v1449;
																			continue;
																		}
																	}
																	let v1456 = inverseSqrt(((((v1245 * v1245) + (v1246 * v1246)) + (v1247 * v1247)) + 1e-30f));
																	v1196 = (v1247 * v1456);
																	v1197 = (v1246 * v1456);
																	v1198 = (v1245 * v1456);
																	v1199 = select(select(max(sqrt(v1249), v1090), v1090, v1243), sqrt(v1244), v1248);
																}
																var v1457 = v1085;
																var v1458 = v1084;
																var v1459 = false;
																var v1460 = v1082;
																var v1461 = 1f;
																var v1462 = 0f;
																var v1463 = 0f;
																var v1464 = 0f;
																if (!((v1083 == 0u) & (v1199 <= 0f))) {
																	var v1465 = v1196;
																	var v1466 = v1197;
																	var v1467 = v1198;
																	var v1468 = v1082;
																	var v1469 = v1082;
																	var v1470 = false;
																	var v1471 = v1084;
																	var v1472 = v1085;
																	if (!(v1199 < min(v487, v1084))) {
																		let v1473 = (v1199 - v484);
																		var v1474 = 0f;
																		var v1475 = 0f;
																		var v1476 = 0f;
																		var v1477 = 1f;
																		var v1478 = v1082;
																		var v1479 = false;
																		var v1480 = v1085;
																		if (!(v1086 <= max(v1473, 0f))) {
																			v1474 = v1078;
																			v1475 = v1079;
																			v1476 = v1080;
																			v1477 = v1081;
																			v1478 = v1085;
																			v1479 = true;
																			v1480 = min((v1085 + (max(v1473, (v1199 * 0.5f)) / v1061)), 1f);
																		}
																		v1465 = v1474;
																		v1466 = v1475;
																		v1467 = v1476;
																		v1468 = v1477;
																		v1469 = v1478;
																		v1470 = v1479;
																		v1471 = v1199;
																		v1472 = v1480;
																	}
																	v1457 = v1472;
																	v1458 = v1471;
																	v1459 = v1470;
																	v1460 = v1469;
																	v1461 = v1468;
																	v1462 = v1467;
																	v1463 = v1466;
																	v1464 = v1465;
																}
																let v1481 = (v1083 + 1u);
																if (!(v1459 & (v1481 != 48u))) {
																	v1072 = v1459;
																	v1073 = v1460;
																	v1074 = v1461;
																	v1075 = v1462;
																	v1076 = v1463;
																	v1077 = v1464;
																	break;
																}
																else {
																	v1064 = v1464;
																	v1065 = v1463;
																	v1066 = v1462;
																	v1067 = v1461;
																	v1068 = v1460;
																	v1069 = v1481;
																	v1070 = v1458;
																	v1071 = v1457;
																	continue;
																}
															}
															var v1482 = v1074;
															var v1483 = v1075;
															var v1484 = v1076;
															var v1485 = v1077;
															if v1072 {
																v1482 = v1073;
																v1483 = 0f;
																v1484 = 0f;
																v1485 = 0f;
															}
															var v1486 = v636;
															var v1487 = v637;
															var v1488 = v638;
															var v1489 = v639;
															var v1490 = v640;
															var v1491 = v641;
															var v1492 = v642;
															var v1493 = v643;
															if (!(v1482 >= v639)) {
																let v1494 = (v1037 + (v1058 * v1482));
																let v1495 = (v1038 + (v1059 * v1482));
																let v1496 = (v1039 + (v1060 * v1482));
																v1486 = (((v1051 * v1483) + (v1054 * v1484)) + (v1057 * v1485));
																v1487 = (((v1049 * v1483) + (v1053 * v1484)) + (v1056 * v1485));
																v1488 = (((v1048 * v1483) + (v1052 * v1484)) + (v1055 * v1485));
																v1489 = v1482;
																v1490 = v644;
																v1491 = (v1044 + ((v1057 * v1496) + ((v1051 * v1494) + (v1054 * v1495))));
																v1492 = (v1043 + ((v1056 * v1496) + ((v1049 * v1494) + (v1053 * v1495))));
																v1493 = (v1041 + ((v1055 * v1496) + ((v1048 * v1494) + (v1052 * v1495))));
															}
															v1022 = v1486;
															v1023 = v1487;
															v1024 = v1488;
															v1025 = v1489;
															v1026 = v1490;
															v1027 = v1491;
															v1028 = v1492;
															v1029 = v1493;
														}
														v997 = v1022;
														v998 = v1023;
														v999 = v1024;
														v1000 = v1025;
														v1001 = v1026;
														v1002 = v1027;
														v1003 = v1028;
														v1004 = v1029;
													}
													v678 = v1004;
													v679 = v1003;
													v680 = v1002;
													v681 = v1001;
													v682 = v1000;
													v683 = v999;
													v684 = v998;
													v685 = v997;
												}
												let v1497 = (v635 + 1u);
												if (v1497 == v578) {
													v627 = v678;
													v628 = v679;
													v629 = v680;
													v630 = v681;
													v631 = v682;
													v632 = v683;
													v633 = v684;
													v634 = v685;
													break;
												}
												else {
													v618 = v1497;
													v619 = v685;
													v620 = v684;
													v621 = v683;
													v622 = v682;
													v623 = v681;
													v624 = v680;
													v625 = v679;
													v626 = v678;
													continue;
												}
											}
											v609 = v634;
											v610 = v633;
											v611 = v632;
											v612 = v631;
											v613 = v630;
											v614 = v629;
											v615 = v628;
											v616 = v627;
										}
										var v1498 = u32();
										var v1499 = u32();
										var v1500 = f32();
										var v1501 = true;
										if (v576 != 0u) {
											let v1502 = (v576 + 4294967295u);
											let v1503 = stack[v1502 * 2u + 64u];
											let v1504 = stack[v1502 * 2u + 65u];
											v1498 = v1502;
											v1499 = v1503;
											v1500 = bitcast<f32>(v1504);
											v1501 = false;
										}
										if v1501 {
											v555 = v609;
											v556 = v610;
											v557 = v611;
											v558 = v613;
											v559 = v614;
											v560 = v615;
											v561 = v616;
											break;
										}
										else {
											v544 = v616;
											v545 = v615;
											v546 = v614;
											v547 = v613;
											v548 = v612;
											v549 = v611;
											v550 = v610;
											v551 = v609;
											v552 = v1500;
											v553 = v1499;
											v554 = v1498;
											continue;
										}
									}
									v528 = v555;
									v529 = v556;
									v530 = v557;
									v531 = v558;
									v532 = v559;
									v533 = v560;
									v534 = v561;
								}
								v518 = v534;
								v519 = v533;
								v520 = v532;
								v521 = v531;
								v522 = v530;
								v523 = v529;
								v524 = v528;
							}
							var v1505 = 2u;
							var v1506 = false;
							var v1507 = v505;
							var v1508 = v506;
							var v1509 = v507;
							var v1510 = v508;
							var v1511 = v509;
							var v1512 = v510;
							var v1513 = v511;
							if (v521 != 4294967295u) {
								let v1514 = v21 + v521 * 25u;
								let v1515 = colliders_[v1514 + 20u];
								let v1516 = colliders_[v1514 + 21u];
								let v1517 = bitcast<f32>(v1516.y);
								let v1518 = bitcast<f32>(v1516.z);
								let v1519 = bitcast<f32>(v1516.w);
								let v1520 = colliders_[v1514 + 19u];
								let v1521 = (v518 - bitcast<f32>(v1520.w));
								let v1522 = (v519 - bitcast<f32>(v1515.x));
								let v1523 = (v520 - bitcast<f32>(v1515.y));
								let v1524 = (v507 - (bitcast<f32>(v1515.z) + ((v1518 * v1523) - (v1519 * v1522))));
								let v1525 = (v506 - (bitcast<f32>(v1515.w) + ((v1519 * v1521) - (v1517 * v1523))));
								let v1526 = (v505 - (bitcast<f32>(v1516.x) + ((v1517 * v1522) - (v1518 * v1521))));
								let v1527 = ((v524 * v1526) + ((v522 * v1524) + (v523 * v1525)));
								var v1528 = v505;
								var v1529 = v506;
								var v1530 = v507;
								if (!(v1527 >= 0f)) {
									let v1531 = colliders_[v1514 + 22u];
									let v1532 = ((max(bitcast<f32>(v1531.y), 0f) + 1f) * (-v1527));
									let v1533 = (v1524 - (v522 * v1527));
									let v1534 = (v1525 - (v523 * v1527));
									let v1535 = (v1526 - (v524 * v1527));
									let v1536 = (max(bitcast<f32>(v1531.x), 0f) * v1532);
									let v1537 = ((v1535 * v1535) + ((v1533 * v1533) + (v1534 * v1534)));
									var v1538 = v1533;
									var v1539 = v1534;
									var v1540 = v1535;
									if (v1537 > (v1536 * v1536)) {
										let v1541 = (v1536 * inverseSqrt(v1537));
										v1538 = (v1533 * v1541);
										v1539 = (v1534 * v1541);
										v1540 = (v1535 * v1541);
									}
									let v1542 = ((v522 * v1532) - v1538);
									let v1543 = ((v523 * v1532) - v1539);
									let v1544 = ((v524 * v1532) - v1540);
									let v1545 = (v507 + v1542);
									let v1546 = (v506 + v1543);
									let v1547 = (v505 + v1544);
									let v1548 = (v162 * v1542);
									let v1549 = (v162 * v1543);
									let v1550 = (v162 * v1544);
									let v1551 = colliders_[v1514 + 22u];
									let v1552 = bitcast<f32>(v1551.z);
									if (!(v1552 == 0f)) {
										if (!((((v1548 * v1548) + (v1549 * v1549)) + (v1550 * v1550)) == 0f)) {
											let v1553 = (1f / v1552);
											let v1554 = (v1553 * ((v1523 * v1549) - (v1522 * v1550)));
											let v1555 = (v1553 * ((v1521 * v1550) - (v1523 * v1548)));
											let v1556 = (v1553 * ((v1522 * v1548) - (v1521 * v1549)));
											let v1557 = v26 * 2u + v521 * 31u;
											let v1558 = wide_from_float(min(max((v1548 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v1559 = u32(atomicAdd(&impulse_sums_[v1557 * 2u], u32(v1558.x)));
											let v1560 = (u32((v1559 > (v1558.x ^ 4294967295u))) + vec2u(v1558.y >> 0u, 0u).x);
											if (v1560 != 0u) {
												atomicAdd(&impulse_sums_[v1557 * 2u + 1u], u32(v1560));
											}
											let v1561 = wide_from_float(min(max((v1549 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v1562 = u32(atomicAdd(&impulse_sums_[v1557 * 2u + 2u], u32(v1561.x)));
											let v1563 = (u32((v1562 > (v1561.x ^ 4294967295u))) + vec2u(v1561.y >> 0u, 0u).x);
											if (v1563 != 0u) {
												atomicAdd(&impulse_sums_[v1557 * 2u + 3u], u32(v1563));
											}
											let v1564 = wide_from_float(min(max((v1550 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v1565 = u32(atomicAdd(&impulse_sums_[v1557 * 2u + 4u], u32(v1564.x)));
											let v1566 = (u32((v1565 > (v1564.x ^ 4294967295u))) + vec2u(v1564.y >> 0u, 0u).x);
											if (v1566 != 0u) {
												atomicAdd(&impulse_sums_[v1557 * 2u + 5u], u32(v1566));
											}
											let v1567 = wide_from_float(min(max((v1554 * 16777216f), (-1e+15f)), 1e+15f));
											let v1568 = u32(atomicAdd(&impulse_sums_[v1557 * 2u + 6u], u32(v1567.x)));
											let v1569 = (u32((v1568 > (v1567.x ^ 4294967295u))) + vec2u(v1567.y >> 0u, 0u).x);
											if (v1569 != 0u) {
												atomicAdd(&impulse_sums_[v1557 * 2u + 7u], u32(v1569));
											}
											let v1570 = wide_from_float(min(max((v1555 * 16777216f), (-1e+15f)), 1e+15f));
											let v1571 = u32(atomicAdd(&impulse_sums_[v1557 * 2u + 8u], u32(v1570.x)));
											let v1572 = (u32((v1571 > (v1570.x ^ 4294967295u))) + vec2u(v1570.y >> 0u, 0u).x);
											if (v1572 != 0u) {
												atomicAdd(&impulse_sums_[v1557 * 2u + 9u], u32(v1572));
											}
											let v1573 = wide_from_float(min(max((v1556 * 16777216f), (-1e+15f)), 1e+15f));
											let v1574 = u32(atomicAdd(&impulse_sums_[v1557 * 2u + 10u], u32(v1573.x)));
											let v1575 = (u32((v1574 > (v1573.x ^ 4294967295u))) + vec2u(v1573.y >> 0u, 0u).x);
											if (v1575 != 0u) {
												atomicAdd(&impulse_sums_[v1557 * 2u + 11u], u32(v1575));
											}
										}
									}
									v1528 = v1547;
									v1529 = v1546;
									v1530 = v1545;
								}
								let v1576 = colliders_[v1514 + 20u];
								let v1577 = bitcast<f32>(v1576.z);
								let v1578 = bitcast<f32>(v1576.w);
								let v1579 = colliders_[v1514 + 21u];
								let v1580 = bitcast<f32>(v1579.x);
								let v1581 = bitcast<f32>(v1579.y);
								let v1582 = bitcast<f32>(v1579.z);
								let v1583 = bitcast<f32>(v1579.w);
								let v1584 = colliders_[v1514 + 22u];
								var v1585 = 1u;
								var v1586 = false;
								var v1587 = v508;
								if (!((v1584.w == 4294967295u) & (((((v1577 * v1577) + (v1578 * v1578)) + (v1580 * v1580)) + (((v1581 * v1581) + (v1582 * v1582)) + (v1583 * v1583))) == 0f))) {
									let v1588 = colliders_[v1514 + 24u];
									let v1589 = bitcast<f32>(v1588.y);
									let v1590 = bitcast<f32>(v1588.z);
									let v1591 = bitcast<f32>(v1588.w);
									let v1592 = (((v1589 * v1589) + (v1590 * v1590)) + (v1591 * v1591));
									var v1593 = 1u;
									var v1594 = false;
									var v1595 = v508;
									if (!((v1592 > 0f) & (sqrt(v1592) == 3e+38f))) {
										v1593 = 0u;
										v1594 = true;
										v1595 = v521;
									}
									v1585 = v1593;
									v1586 = v1594;
									v1587 = v1595;
								}
								v1505 = v1585;
								v1506 = v1586;
								v1507 = v1528;
								v1508 = v1529;
								v1509 = v1530;
								v1510 = v1587;
								v1511 = v520;
								v1512 = v519;
								v1513 = v518;
							}
							var v1596 = u32();
							var v1597 = v1505;
							var v1598 = true;
							if v1506 {
								let v1599 = (v504 + 1u);
								v1596 = v1599;
								v1597 = 2u;
								v1598 = (v1599 == 4u);
							}
							if v1598 {
								v496 = v1597;
								v497 = v1507;
								v498 = v1508;
								v499 = v1509;
								v500 = v1510;
								v501 = v1511;
								v502 = v1512;
								v503 = v1513;
								break;
							}
							else {
								v488 = v1596;
								v489 = v1507;
								v490 = v1508;
								v491 = v1509;
								v492 = v1510;
								v493 = v1511;
								v494 = v1512;
								v495 = v1513;
								continue;
							}
						}
						var v1600 = v497;
						var v1601 = v498;
						var v1602 = v499;
						var v1603 = v501;
						var v1604 = v502;
						var v1605 = v503;
						if (!select((v500 == 4294967295u), true, (v496 != 2u))) {
							var v1606 = v497;
							var v1607 = v498;
							var v1608 = v499;
							var v1609 = v501;
							var v1610 = v502;
							var v1611 = v503;
							if v32 {
								var v1612 = v47;
								var v1613 = v46;
								var v1614 = v45;
								var v1615 = v54;
								var v1616 = v55;
								var v1617 = v56;
								var v1618 = v63;
								var v1619 = v64;
								var v1620 = v65;
								if v37 {
									v1612 = v116;
									v1613 = v115;
									v1614 = v114;
									v1615 = v117;
									v1616 = v118;
									v1617 = v119;
									v1618 = v120;
									v1619 = v121;
									v1620 = v122;
								}
								let v1621 = (v503 - v78);
								let v1622 = (v502 - v79);
								let v1623 = (v501 - v80);
								let v1624 = ((v1623 * v1612) + ((v1622 * v1613) + (v1621 * v1614)));
								let v1625 = (((v1621 * v1615) + (v1622 * v1616)) + (v1623 * v1617));
								let v1626 = (((v1621 * v1618) + (v1622 * v1619)) + (v1623 * v1620));
								let v1627 = max((v81 - v484), 0f);
								let v1628 = max((v82 - v484), 0f);
								let v1629 = max((v83 - v484), 0f);
								let v1630 = min(max(v1624, (-v1627)), v1627);
								let v1631 = min(max(v1625, (-v1628)), v1628);
								let v1632 = min(max(v1626, (-v1629)), v1629);
								let v1633 = (v1630 == v1624);
								let v1634 = (v1631 == v1625);
								let v1635 = (v1632 == v1626);
								var v1636 = v497;
								var v1637 = v498;
								var v1638 = v499;
								var v1639 = v501;
								var v1640 = v502;
								var v1641 = v503;
								if (!((v1633 & v1634) & v1635)) {
									let v1642 = (((v1614 * v1630) + (v1615 * v1631)) + (v1618 * v1632));
									let v1643 = (((v1613 * v1630) + (v1616 * v1631)) + (v1619 * v1632));
									let v1644 = (((v1612 * v1630) + (v1617 * v1631)) + (v1620 * v1632));
									let v1645 = (v75 + ((v34 * v1644) - (v35 * v1643)));
									let v1646 = (v76 + ((v35 * v1642) - (v33 * v1644)));
									let v1647 = (v77 + ((v33 * v1643) - (v34 * v1642)));
									let v1648 = (v499 - v1645);
									let v1649 = (v498 - v1646);
									let v1650 = (v497 - v1647);
									let v1651 = (select((-0f), 1f, v1633) * ((v1612 * v1650) + ((v1614 * v1648) + (v1613 * v1649))));
									let v1652 = (select((-0f), 1f, v1634) * ((v1617 * v1650) + ((v1615 * v1648) + (v1616 * v1649))));
									let v1653 = (select((-0f), 1f, v1635) * ((v1620 * v1650) + ((v1618 * v1648) + (v1619 * v1649))));
									v1636 = (v1647 + ((v1620 * v1653) + ((v1612 * v1651) + (v1617 * v1652))));
									v1637 = (v1646 + ((v1619 * v1653) + ((v1613 * v1651) + (v1616 * v1652))));
									v1638 = (v1645 + ((v1618 * v1653) + ((v1614 * v1651) + (v1615 * v1652))));
									v1639 = (v80 + v1644);
									v1640 = (v79 + v1643);
									v1641 = (v78 + v1642);
								}
								v1606 = v1636;
								v1607 = v1637;
								v1608 = v1638;
								v1609 = v1639;
								v1610 = v1640;
								v1611 = v1641;
							}
							v1600 = v1606;
							v1601 = v1607;
							v1602 = v1608;
							v1603 = v1609;
							v1604 = v1610;
							v1605 = v1611;
						}
						v478 = v1600;
						v479 = v1601;
						v480 = v1602;
						v481 = v1603;
						v482 = v1604;
						v483 = v1605;
					}
					var v1654 = v480;
					var v1655 = v479;
					var v1656 = v478;
					if v163 {
						let v1657 = contacts_[v147];
						var v1658 = v478;
						var v1659 = v479;
						var v1660 = v480;
						if (!(bitcast<f32>(v1657.w) > v94)) {
							var v1661 = 0f;
							var v1662 = 0f;
							var v1663 = 0f;
							var v1664 = 0f;
							var v1665 = 0f;
							var v1666 = 0f;
							var v1667 = 0f;
							var v1668 = 0f;
							var v1669 = 0f;
							var v1670 = 0f;
							var v1671 = 0f;
							var v1672 = 0f;
							var v1673 = 0u;
							if v32 {
								var v1674 = v47;
								var v1675 = v46;
								var v1676 = v45;
								var v1677 = v54;
								var v1678 = v55;
								var v1679 = v56;
								var v1680 = v63;
								var v1681 = v64;
								var v1682 = v65;
								if v96 {
									v1674 = v127;
									v1675 = v126;
									v1676 = v125;
									v1677 = v128;
									v1678 = v129;
									v1679 = v130;
									v1680 = v131;
									v1681 = v132;
									v1682 = v133;
								}
								let v1683 = (v153 - v99);
								let v1684 = (v154 - v100);
								let v1685 = (v155 - v101);
								let v1686 = ((v1685 * v1674) + ((v1684 * v1675) + (v1683 * v1676)));
								let v1687 = (((v1683 * v1677) + (v1684 * v1678)) + (v1685 * v1679));
								let v1688 = (((v1683 * v1680) + (v1684 * v1681)) + (v1685 * v1682));
								let v1689 = (((select(0u, 2u, (v1688 > v104)) | u32((v1688 < v107))) << 4u) | (((select(0u, 2u, (v1687 > v103)) | u32((v1687 < v106))) << 2u) | (select(0u, 2u, (v1686 > v102)) | u32((v1686 < v105)))));
								v1661 = v1676;
								v1662 = v1675;
								v1663 = v1674;
								v1664 = v1677;
								v1665 = v1678;
								v1666 = v1679;
								v1667 = v1680;
								v1668 = v1681;
								v1669 = v1682;
								v1670 = v1686;
								v1671 = v1687;
								v1672 = v1688;
								v1673 = v1689;
							}
							let v1690 = (v1673 != 0u);
							var v1691 = 0u;
							var v1692 = 4294967295u;
							var v1693 = u32();
							loop {
								let v1694 = v1691;
								let v1695 = v1692;
								let v1696 = v147 + (v1694 * v146) * 2u;
								let v1697 = contacts_[v1696];
								let v1698 = bitcast<f32>(v1697.x);
								let v1699 = bitcast<f32>(v1697.y);
								let v1700 = bitcast<f32>(v1697.z);
								let v1701 = bitcast<f32>(v1697.w);
								let v1702 = contacts_[v1696 + 1u];
								var v1703 = v1695;
								if v1690 {
									var v1704 = v1673;
									var v1705 = v1695;
									var v1706 = u32();
									loop {
										let v1707 = v1704;
										let v1708 = v1705;
										let v1709 = countTrailingZeros(v1707);
										let v1710 = select(0f, 1f, (v1709 < 2u));
										let v1711 = select(0f, 1f, ((v1709 & 30u) == 2u));
										let v1712 = select(0f, 1f, (v1709 > 3u));
										let v1713 = ((v1709 & 1u) == 0u);
										let v1714 = select((-v1712), v1712, v1713);
										let v1715 = select((-v1711), v1711, v1713);
										let v1716 = select((-v1710), v1710, v1713);
										let v1717 = ((v1700 * ((v1669 * v1714) + ((v1663 * v1716) + (v1666 * v1715)))) + ((v1698 * ((v1667 * v1714) + ((v1661 * v1716) + (v1664 * v1715)))) + (v1699 * ((v1668 * v1714) + ((v1662 * v1716) + (v1665 * v1715))))));
										let v1718 = select(v1708, v1702.w, ((v1717 < (-0.05f)) & (max(v1701, (((v83 * v1712) + ((v81 * v1710) + (v82 * v1711))) + ((v1672 * v1714) + ((v1670 * v1716) + (v1671 * v1715))))) < v94)));
										let v1719 = ((v1707 + 4294967295u) & v1707);
										if (v1719 == 0u) {
											v1706 = v1718;
											break;
										}
										else {
											v1704 = v1719;
											v1705 = v1718;
											continue;
										}
									}
									v1703 = v1706;
								}
								var v1720 = 0u;
								var v1721 = v1703;
								var v1722 = u32();
								loop {
									let v1723 = v1720;
									let v1724 = v1721;
									let v1725 = v147 + (v1723 * v146) * 2u;
									let v1726 = contacts_[v1725];
									let v1727 = (((((v1698 * bitcast<f32>(v1726.x)) + (v1699 * bitcast<f32>(v1726.y))) + (v1700 * bitcast<f32>(v1726.z))) < (-0.05f)) & (max(v1701, bitcast<f32>(v1726.w)) < v94));
									let v1728 = select(v1724, v1702.w, v1727);
									let v1729 = (v1723 + 1u);
									if (v1729 == v144) {
										v1722 = v1728;
										break;
									}
									else {
										v1720 = v1729;
										v1721 = v1728;
										continue;
									}
								}
								let v1730 = (v1694 + 1u);
								if (v1730 == v144) {
									v1693 = v1722;
									break;
								}
								else {
									v1691 = v1730;
									v1692 = v1722;
									continue;
								}
							}
							var v1731 = v478;
							var v1732 = v479;
							var v1733 = v480;
							if (v1693 != 4294967295u) {
								let v1734 = v21 + v1693 * 25u;
								let v1735 = colliders_[v1734 + 20u];
								let v1736 = colliders_[v1734 + 21u];
								let v1737 = bitcast<f32>(v1736.y);
								let v1738 = bitcast<f32>(v1736.z);
								let v1739 = bitcast<f32>(v1736.w);
								let v1740 = colliders_[v1734 + 19u];
								let v1741 = bitcast<f32>(v1740.w);
								let v1742 = bitcast<f32>(v1735.x);
								let v1743 = bitcast<f32>(v1735.y);
								let v1744 = (v153 - v1741);
								let v1745 = (v154 - v1742);
								let v1746 = (v155 - v1743);
								let v1747 = (bitcast<f32>(v1735.z) + ((v1738 * v1746) - (v1739 * v1745)));
								let v1748 = (bitcast<f32>(v1735.w) + ((v1739 * v1744) - (v1737 * v1746)));
								let v1749 = (bitcast<f32>(v1736.x) + ((v1737 * v1745) - (v1738 * v1744)));
								let v1750 = (v480 - v1747);
								let v1751 = (v479 - v1748);
								let v1752 = (v478 - v1749);
								let v1753 = (((((v108 * (v481 - v155)) - v1749) * v1752) + ((((v108 * (v483 - v153)) - v1747) * v1750) + (((v108 * (v482 - v154)) - v1748) * v1751))) / (((v1752 * v1752) + ((v1750 * v1750) + (v1751 * v1751))) + 1e-20f));
								let v1754 = (min(max(v1753, 0f), 1f) + (-1f));
								let v1755 = (v1750 * v1754);
								let v1756 = (v1751 * v1754);
								let v1757 = (v1752 * v1754);
								let v1758 = (v480 + v1755);
								let v1759 = (v479 + v1756);
								let v1760 = (v478 + v1757);
								let v1761 = (v162 * v1755);
								let v1762 = (v162 * v1756);
								let v1763 = (v162 * v1757);
								let v1764 = colliders_[v1734 + 22u];
								let v1765 = bitcast<f32>(v1764.z);
								if (!(v1765 == 0f)) {
									if (!(((v1763 * v1763) + ((v1761 * v1761) + (v1762 * v1762))) == 0f)) {
										let v1766 = (v483 - v1741);
										let v1767 = (v482 - v1742);
										let v1768 = (v481 - v1743);
										let v1769 = (1f / v1765);
										let v1770 = (v1769 * ((v1768 * v1762) - (v1767 * v1763)));
										let v1771 = (v1769 * ((v1766 * v1763) - (v1768 * v1761)));
										let v1772 = (v1769 * ((v1767 * v1761) - (v1766 * v1762)));
										let v1773 = v26 * 2u + v1693 * 31u;
										let v1774 = wide_from_float(min(max((v1761 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v1775 = u32(atomicAdd(&impulse_sums_[v1773 * 2u], u32(v1774.x)));
										let v1776 = (u32((v1775 > (v1774.x ^ 4294967295u))) + vec2u(v1774.y >> 0u, 0u).x);
										if (v1776 != 0u) {
											atomicAdd(&impulse_sums_[v1773 * 2u + 1u], u32(v1776));
										}
										let v1777 = wide_from_float(min(max((v1762 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v1778 = u32(atomicAdd(&impulse_sums_[v1773 * 2u + 2u], u32(v1777.x)));
										let v1779 = (u32((v1778 > (v1777.x ^ 4294967295u))) + vec2u(v1777.y >> 0u, 0u).x);
										if (v1779 != 0u) {
											atomicAdd(&impulse_sums_[v1773 * 2u + 3u], u32(v1779));
										}
										let v1780 = wide_from_float(min(max((v1763 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v1781 = u32(atomicAdd(&impulse_sums_[v1773 * 2u + 4u], u32(v1780.x)));
										let v1782 = (u32((v1781 > (v1780.x ^ 4294967295u))) + vec2u(v1780.y >> 0u, 0u).x);
										if (v1782 != 0u) {
											atomicAdd(&impulse_sums_[v1773 * 2u + 5u], u32(v1782));
										}
										let v1783 = wide_from_float(min(max((v1770 * 16777216f), (-1e+15f)), 1e+15f));
										let v1784 = u32(atomicAdd(&impulse_sums_[v1773 * 2u + 6u], u32(v1783.x)));
										let v1785 = (u32((v1784 > (v1783.x ^ 4294967295u))) + vec2u(v1783.y >> 0u, 0u).x);
										if (v1785 != 0u) {
											atomicAdd(&impulse_sums_[v1773 * 2u + 7u], u32(v1785));
										}
										let v1786 = wide_from_float(min(max((v1771 * 16777216f), (-1e+15f)), 1e+15f));
										let v1787 = u32(atomicAdd(&impulse_sums_[v1773 * 2u + 8u], u32(v1786.x)));
										let v1788 = (u32((v1787 > (v1786.x ^ 4294967295u))) + vec2u(v1786.y >> 0u, 0u).x);
										if (v1788 != 0u) {
											atomicAdd(&impulse_sums_[v1773 * 2u + 9u], u32(v1788));
										}
										let v1789 = wide_from_float(min(max((v1772 * 16777216f), (-1e+15f)), 1e+15f));
										let v1790 = u32(atomicAdd(&impulse_sums_[v1773 * 2u + 10u], u32(v1789.x)));
										let v1791 = (u32((v1790 > (v1789.x ^ 4294967295u))) + vec2u(v1789.y >> 0u, 0u).x);
										if (v1791 != 0u) {
											atomicAdd(&impulse_sums_[v1773 * 2u + 11u], u32(v1791));
										}
									}
								}
								v1731 = v1760;
								v1732 = v1759;
								v1733 = v1758;
							}
							v1658 = v1731;
							v1659 = v1732;
							v1660 = v1733;
						}
						v1654 = v1660;
						v1655 = v1659;
						v1656 = v1658;
					}
					point_[v151] = vec4u(bitcast<u32>(v483), bitcast<u32>(v482), bitcast<u32>(v481), v152.w);
					motion_[v156] = vec4u(bitcast<u32>(v1654), bitcast<u32>(v1655), bitcast<u32>(v1656), v157.w);
					if v109 {
						let v1792 = state_[v7];
						if (v139 < v1792.x) {
							var v1793 = true;
							if (v157.w <= 3221225471u) {
								var v1794 = v134;
								var v1795 = v135;
								if v13 {
									v1794 = 3.2f;
									v1795 = (materials_[v161 + 4u].x == 0u);
								}
								let v1796 = (!v1795);
								let v1797 = point_[v151];
								let v1798 = bitcast<f32>(v1797.x);
								let v1799 = bitcast<f32>(v1797.y);
								let v1800 = bitcast<f32>(v1797.z);
								let v1801 = (v22 * v1794);
								let v1802 = (v1801 * v1801);
								let v1803 = max(max((v86 - v1798), ((v1798 - v89) + 0f)), 0f);
								let v1804 = max(max((v87 - v1799), ((v1799 - v90) + 0f)), 0f);
								let v1805 = max(max((v88 - v1800), ((v1800 - v91) + 0f)), 0f);
								let v1806 = (((v1803 * v1803) + (v1804 * v1804)) + (v1805 * v1805));
								let v1807 = (!(v1806 >= v1802));
								let v1808 = sqrt(v1806);
								let v1809 = select(0f, v22, v1795);
								let v1810 = select(0f, (0.23f / v1809), (v1809 > 0f));
								let v1811 = (v1810 > 0f);
								let v1812 = (v1809 * 2f);
								var v1813 = 0u;
								var v1814 = 3e+38f;
								var v1815 = 0u;
								var v1816 = v1801;
								var v1817 = 0u;
								var v1818 = f32();
								var v1819 = u32();
								var v1820 = f32();
								var v1821 = f32();
								loop {
									let v1822 = v1813;
									let v1823 = v1814;
									let v1824 = v1815;
									let v1825 = v1816;
									let v1826 = v1817;
									var v1827 = v1823;
									var v1828 = v1824;
									var v1829 = v1825;
									var v1830 = 0u;
									var v1831 = 3e+38f;
									if v85 {
										var v1832 = v1808;
										var v1833 = 0u;
										var v1834 = v1825;
										var v1835 = v1824;
										var v1836 = v1823;
										if v1807 {
											let v1837 = collider_bvh_[v92];
											let v1838 = collider_bvh_[v92 + 1u];
											let v1839 = max(max((bitcast<f32>(v1837.x) - v1798), ((v1798 - bitcast<f32>(v1838.x)) + 0f)), 0f);
											let v1840 = max(max((bitcast<f32>(v1837.y) - v1799), ((v1799 - bitcast<f32>(v1838.y)) + 0f)), 0f);
											let v1841 = max(max((bitcast<f32>(v1837.z) - v1800), ((v1800 - bitcast<f32>(v1838.z)) + 0f)), 0f);
											let v1842 = (v1826 == 0u);
											var v1843 = v1823;
											var v1844 = v1824;
											var v1845 = v1825;
											var v1846 = 0u;
											var v1847 = (((v1839 * v1839) + (v1840 * v1840)) + (v1841 * v1841));
											var v1848 = (v1838.w | (v1837.w << 3u));
											var v1849 = 3e+38f;
											var v1850 = 0u;
											var v1851 = f32();
											var v1852 = u32();
											var v1853 = f32();
											var v1854 = u32();
											var v1855 = f32();
											loop {
												let v1856 = v1843;
												let v1857 = v1844;
												let v1858 = v1845;
												let v1859 = v1846;
												let v1860 = v1847;
												let v1861 = v1848;
												let v1862 = v1849;
												let v1863 = v1850;
												let v1864 = (v1860 < v1802);
												let v1865 = (v1861 & 7u);
												var v1866 = v1860;
												var v1867 = v1861;
												var v1868 = v1862;
												var v1869 = v1863;
												var v1870 = v1864;
												var v1871 = v1865;
												if (v1864 & (v1865 == 0u)) {
													var v1872 = v1863;
													var v1873 = v1862;
													var v1874 = v1861;
													var v1875 = f32();
													var v1876 = u32();
													var v1877 = bool();
													var v1878 = u32();
													var v1879 = u32();
													var v1880 = f32();
													loop {
														let v1881 = v1872;
														let v1882 = v1873;
														let v1883 = v1874;
														let v1884 = v92 + (v1883 >> 3u) * 2u;
														let v1885 = collider_bvh_[v1884];
														let v1886 = collider_bvh_[v1884 + 1u];
														let v1887 = (v1886.w | (v1885.w << 3u));
														let v1888 = max(max((bitcast<f32>(v1885.x) - v1798), ((v1798 - bitcast<f32>(v1886.x)) + 0f)), 0f);
														let v1889 = max(max((bitcast<f32>(v1885.y) - v1799), ((v1799 - bitcast<f32>(v1886.y)) + 0f)), 0f);
														let v1890 = max(max((bitcast<f32>(v1885.z) - v1800), ((v1800 - bitcast<f32>(v1886.z)) + 0f)), 0f);
														let v1891 = (((v1888 * v1888) + (v1889 * v1889)) + (v1890 * v1890));
														let v1892 = collider_bvh_[v1884 + 2u];
														let v1893 = collider_bvh_[v1884 + 3u];
														let v1894 = (v1893.w | (v1892.w << 3u));
														let v1895 = max(max((bitcast<f32>(v1892.x) - v1798), ((v1798 - bitcast<f32>(v1893.x)) + 0f)), 0f);
														let v1896 = max(max((bitcast<f32>(v1892.y) - v1799), ((v1799 - bitcast<f32>(v1893.y)) + 0f)), 0f);
														let v1897 = max(max((bitcast<f32>(v1892.z) - v1800), ((v1800 - bitcast<f32>(v1893.z)) + 0f)), 0f);
														let v1898 = (((v1895 * v1895) + (v1896 * v1896)) + (v1897 * v1897));
														let v1899 = (v1891 <= v1898);
														let v1900 = select(v1891, v1898, v1899);
														let v1901 = select(v1894, v1887, v1899);
														let v1902 = select(v1898, v1891, v1899);
														var v1903 = f32();
														var v1904 = true;
														if (!(v1900 < v1802)) {
															v1903 = min(v1900, v1882);
															v1904 = false;
														}
														var v1905 = v1903;
														var v1906 = v1881;
														if v1904 {
															stack[v1881 * 2u] = select(v1887, v1894, v1899);
															stack[v1881 * 2u + 1u] = bitcast<u32>(v1900);
															v1905 = v1882;
															v1906 = (v1881 + 1u);
														}
														let v1907 = (v1902 < v1802);
														let v1908 = (v1901 & 7u);
														if (!(v1907 & (v1908 == 0u))) {
															v1875 = v1905;
															v1876 = v1906;
															v1877 = v1907;
															v1878 = v1908;
															v1879 = v1901;
															v1880 = v1902;
															break;
														}
														else {
															v1872 = v1906;
															v1873 = v1905;
															v1874 = v1901;
															continue;
														}
													}
													v1866 = v1880;
													v1867 = v1879;
													v1868 = v1875;
													v1869 = v1876;
													v1870 = v1877;
													v1871 = v1878;
												}
												var v1909 = f32();
												var v1910 = true;
												if (!v1870) {
													v1909 = min(v1866, v1868);
													v1910 = false;
												}
												var v1911 = v1856;
												var v1912 = v1857;
												var v1913 = v1858;
												var v1914 = v1859;
												var v1915 = v1909;
												if v1910 {
													var v1916 = v1859;
													var v1917 = v1858;
													var v1918 = v1857;
													var v1919 = v1856;
													if (v1871 != 0u) {
														let v1920 = (v1867 >> 3u);
														var v1921 = 0u;
														var v1922 = v1859;
														var v1923 = v1858;
														var v1924 = v1857;
														var v1925 = v1856;
														var v1926 = f32();
														var v1927 = u32();
														var v1928 = f32();
														var v1929 = u32();
														loop {
															let v1930 = v1921;
															let v1931 = v1922;
															let v1932 = v1923;
															let v1933 = v1924;
															let v1934 = v1925;
															let v1935 = (v1930 + v1920);
															let v1936 = v21 + v1935 * 25u;
															let v1937 = colliders_[v1936 + 2u];
															var v1938 = f32();
															var v1939 = u32();
															var v1940 = f32();
															var v1941 = true;
															if (v1937.x != 5u) {
																var v1942 = v1932;
																var v1943 = v1933;
																var v1944 = v1934;
																if v1842 {
																	let v1945 = colliders_[v1936 + 19u];
																	let v1946 = colliders_[v1936 + 20u];
																	let v1947 = (v1798 - bitcast<f32>(v1945.w));
																	let v1948 = (v1799 - bitcast<f32>(v1946.x));
																	let v1949 = (v1800 - bitcast<f32>(v1946.y));
																	let v1950 = colliders_[v1936 + 17u];
																	let v1951 = bitcast<f32>(v1950.z);
																	let v1952 = bitcast<f32>(v1950.w);
																	let v1953 = colliders_[v1936 + 18u];
																	let v1954 = bitcast<f32>(v1953.x);
																	let v1955 = (((v1947 * v1951) + (v1948 * v1952)) + (v1949 * v1954));
																	let v1956 = bitcast<f32>(v1953.y);
																	let v1957 = bitcast<f32>(v1953.z);
																	let v1958 = bitcast<f32>(v1953.w);
																	let v1959 = (((v1947 * v1956) + (v1948 * v1957)) + (v1949 * v1958));
																	let v1960 = bitcast<f32>(v1945.x);
																	let v1961 = bitcast<f32>(v1945.y);
																	let v1962 = bitcast<f32>(v1945.z);
																	let v1963 = (((v1947 * v1960) + (v1948 * v1961)) + (v1949 * v1962));
																	let v1964 = colliders_[v1936 + 2u];
																	let v1965 = bitcast<f32>(v1964.y);
																	let v1966 = bitcast<f32>(v1964.z);
																	let v1967 = bitcast<f32>(v1964.w);
																	var v1968 = f32();
																	var v1969 = f32();
																	var v1970 = f32();
																	var v1971 = f32();
																	var v1972 = false;
																	var v1973 = true;
																	if (i32(v1937.x) >= i32(2u)) {
																		var v1974 = f32();
																		var v1975 = f32();
																		var v1976 = f32();
																		var v1977 = f32();
																		var v1978 = false;
																		var v1979 = true;
																		if (i32(v1937.x) >= i32(3u)) {
																			var v1980 = f32();
																			var v1981 = f32();
																			var v1982 = f32();
																			var v1983 = f32();
																			var v1984 = true;
																			if (v1937.x == 3u) {
																				let v1985 = (v1959 - min(max(v1959, (v1965 - v1966)), (v1966 - v1965)));
																				let v1986 = sqrt(((v1963 * v1963) + ((v1955 * v1955) + (v1985 * v1985))));
																				let v1987 = (v1986 > 1e-12f);
																				let v1988 = (1f / v1986);
																				v1980 = select(0f, (v1963 * v1988), v1987);
																				v1981 = select(1f, (v1985 * v1988), v1987);
																				v1982 = select(0f, (v1955 * v1988), v1987);
																				v1983 = (v1986 - v1965);
																				v1984 = false;
																			}
																			v1974 = v1980;
																			v1975 = v1981;
																			v1976 = v1982;
																			v1977 = v1983;
																			v1978 = v1984;
																			v1979 = false;
																		}
																		var v1989 = v1974;
																		var v1990 = v1975;
																		var v1991 = v1976;
																		var v1992 = v1977;
																		if v1979 {
																			let v1993 = sqrt(((v1955 * v1955) + (v1963 * v1963)));
																			var v1994 = 1f;
																			var v1995 = 0f;
																			if (v1993 > 1e-12f) {
																				v1994 = (v1955 / v1993);
																				v1995 = (v1963 / v1993);
																			}
																			let v1996 = select(1f, (-1f), (v1959 < 0f));
																			let v1997 = (abs(v1993) - v1965);
																			let v1998 = (abs(v1959) - v1966);
																			let v1999 = max(v1997, 0f);
																			let v2000 = max(v1998, 0f);
																			let v2001 = sqrt(((v2000 * v2000) + (v1999 * v1999)));
																			var v2002 = f32();
																			var v2003 = f32();
																			var v2004 = f32();
																			var v2005 = true;
																			if (!(v2001 > 1e-12f)) {
																				var v2006 = v1996;
																				var v2007 = 0f;
																				var v2008 = v1998;
																				if ((!(v1998 >= (-1e+30f))) | (!(v1998 >= v1997))) {
																					let v2009 = (!(v1997 >= (-1e+30f)));
																					v2006 = 0f;
																					v2007 = select(1f, 0f, v2009);
																					v2008 = select(v1997, (-1e+30f), v2009);
																				}
																				v2002 = v2006;
																				v2003 = v2007;
																				v2004 = v2008;
																				v2005 = false;
																			}
																			var v2010 = v2004;
																			var v2011 = v2003;
																			var v2012 = v2002;
																			if v2005 {
																				let v2013 = (1f / v2001);
																				v2010 = v2001;
																				v2011 = (v1999 * v2013);
																				v2012 = ((v1996 * v2000) * v2013);
																			}
																			v1989 = ((v1995 * v2011) + 0f);
																			v1990 = ((v2011 * 0f) + v2012);
																			v1991 = ((v1994 * v2011) + 0f);
																			v1992 = v2010;
																		}
																		v1968 = v1989;
																		v1969 = v1990;
																		v1970 = v1991;
																		v1971 = v1992;
																		v1972 = v1978;
																		v1973 = false;
																	}
																	var v2014 = v1968;
																	var v2015 = v1969;
																	var v2016 = v1970;
																	var v2017 = v1971;
																	var v2018 = false;
																	var v2019 = v1972;
																	if v1973 {
																		var v2020 = f32();
																		var v2021 = f32();
																		var v2022 = f32();
																		var v2023 = f32();
																		var v2024 = true;
																		if (i32(v1937.x) >= i32(1u)) {
																			let v2025 = select(1f, (-1f), (v1955 < 0f));
																			let v2026 = select(1f, (-1f), (v1959 < 0f));
																			let v2027 = select(1f, (-1f), (v1963 < 0f));
																			let v2028 = (abs(v1955) - v1965);
																			let v2029 = (abs(v1959) - v1966);
																			let v2030 = (abs(v1963) - v1967);
																			let v2031 = max(v2028, 0f);
																			let v2032 = max(v2029, 0f);
																			let v2033 = max(v2030, 0f);
																			let v2034 = sqrt((((v2031 * v2031) + (v2032 * v2032)) + (v2033 * v2033)));
																			var v2035 = f32();
																			var v2036 = f32();
																			var v2037 = f32();
																			var v2038 = f32();
																			var v2039 = true;
																			if (!(v2034 > 1e-12f)) {
																				var v2040 = 0f;
																				var v2041 = v2026;
																				var v2042 = 0f;
																				var v2043 = v2029;
																				if select((!(v2029 >= v2030)), true, (!(v2029 >= v2028))) {
																					let v2044 = (!(v2028 >= v2030));
																					v2040 = select(0f, v2027, v2044);
																					v2041 = 0f;
																					v2042 = select(v2025, 0f, v2044);
																					v2043 = select(v2028, v2030, v2044);
																				}
																				v2035 = v2040;
																				v2036 = v2041;
																				v2037 = v2042;
																				v2038 = v2043;
																				v2039 = false;
																			}
																			var v2045 = v2035;
																			var v2046 = v2036;
																			var v2047 = v2037;
																			var v2048 = v2038;
																			if v2039 {
																				let v2049 = (1f / v2034);
																				v2045 = ((v2027 * v2033) * v2049);
																				v2046 = ((v2026 * v2032) * v2049);
																				v2047 = ((v2025 * v2031) * v2049);
																				v2048 = v2034;
																			}
																			v2020 = v2045;
																			v2021 = v2046;
																			v2022 = v2047;
																			v2023 = v2048;
																			v2024 = false;
																		}
																		var v2050 = false;
																		var v2051 = v1972;
																		if v2024 {
																			v2050 = true;
																			v2051 = (v1937.x != 0u);
																		}
																		v2014 = v2020;
																		v2015 = v2021;
																		v2016 = v2022;
																		v2017 = v2023;
																		v2018 = v2050;
																		v2019 = v2051;
																	}
																	var v2052 = v2014;
																	var v2053 = v2015;
																	var v2054 = v2016;
																	var v2055 = v2017;
																	var v2056 = v2018;
																	if v2019 {
																		v2052 = v1967;
																		v2053 = v1966;
																		v2054 = v1965;
																		v2055 = (((v1955 * v1965) + (v1959 * v1966)) + (v1963 * v1967));
																		v2056 = false;
																	}
																	var v2057 = v2055;
																	var v2058 = v2054;
																	var v2059 = v2053;
																	var v2060 = v2052;
																	if v2056 {
																		let v2061 = sqrt((((v1955 * v1955) + (v1959 * v1959)) + (v1963 * v1963)));
																		let v2062 = (v2061 > 1e-12f);
																		let v2063 = (1f / v2061);
																		v2057 = (v2061 - v1965);
																		v2058 = select(0f, (v1955 * v2063), v2062);
																		v2059 = select(1f, (v1959 * v2063), v2062);
																		v2060 = select(0f, (v1963 * v2063), v2062);
																	}
																	var v2064 = v1933;
																	if (v2057 < v1801) {
																		var v2065 = 0f;
																		var v2066 = 0f;
																		var v2067 = 0f;
																		if v1795 {
																			let v2068 = inverseSqrt(max(v2057, 1e-09f));
																			let v2069 = inverseSqrt(max((v1965 + v2057), 1e-09f));
																			var v2070 = false;
																			var v2071 = true;
																			if (i32(v1937.x) >= i32(4u)) {
																				v2070 = (v1937.x != 4u);
																				v2071 = false;
																			}
																			var v2072 = false;
																			var v2073 = v2070;
																			if v2071 {
																				v2072 = true;
																				v2073 = (v1937.x != 1u);
																			}
																			var v2074 = 0f;
																			var v2075 = 0f;
																			var v2076 = 0f;
																			var v2077 = v2072;
																			if v2073 {
																				let v2078 = (v2059 * 0f);
																				let v2079 = (v2078 - v2060);
																				let v2080 = ((v2060 * 0f) - (v2058 * 0f));
																				let v2081 = (v2058 - v2078);
																				let v2082 = inverseSqrt((((v2081 * v2081) + ((v2079 * v2079) + (v2080 * v2080))) + 1e-30f));
																				let v2083 = (v2079 * v2082);
																				let v2084 = (v2080 * v2082);
																				let v2085 = (v2081 * v2082);
																				var v2086 = f32();
																				var v2087 = f32();
																				var v2088 = f32();
																				var v2089 = true;
																				if (!((v1937.x != 0u) & (v2059 == 0f))) {
																					var v2090 = f32();
																					var v2091 = f32();
																					var v2092 = f32();
																					var v2093 = true;
																					if (v1937.x != 2u) {
																						v2090 = (v2060 * v2069);
																						v2091 = (v2059 * v2069);
																						v2092 = (v2058 * v2069);
																						v2093 = false;
																					}
																					var v2094 = v2090;
																					var v2095 = v2091;
																					var v2096 = v2092;
																					if v2093 {
																						v2094 = (v2068 * ((v2058 * v2084) - (v2059 * v2083)));
																						v2095 = (v2068 * ((v2060 * v2083) - (v2058 * v2085)));
																						v2096 = (v2068 * ((v2059 * v2085) - (v2060 * v2084)));
																					}
																					v2086 = v2094;
																					v2087 = v2095;
																					v2088 = v2096;
																					v2089 = false;
																				}
																				var v2097 = v2086;
																				var v2098 = v2087;
																				var v2099 = v2088;
																				if v2089 {
																					v2097 = (v2069 * v2085);
																					v2098 = (v2069 * v2084);
																					v2099 = (v2069 * v2083);
																				}
																				v2074 = v2097;
																				v2075 = v2098;
																				v2076 = v2099;
																				v2077 = false;
																			}
																			var v2100 = v2074;
																			var v2101 = v2075;
																			var v2102 = v2076;
																			if v2077 {
																				let v2103 = select(0f, 1f, (v2058 == 0f));
																				let v2104 = select(0f, 1f, (v2059 == 0f));
																				let v2105 = select(0f, 1f, (v2060 == 0f));
																				let v2106 = ((v2103 + v2104) + v2105);
																				var v2107 = f32();
																				var v2108 = f32();
																				var v2109 = f32();
																				var v2110 = true;
																				if (!(v2106 == 0f)) {
																					var v2111 = 0f;
																					var v2112 = 0f;
																					var v2113 = 0f;
																					if (v2106 == 1f) {
																						v2111 = (((v2058 * v2104) - (v2059 * v2103)) * v2068);
																						v2112 = (((v2060 * v2103) - (v2058 * v2105)) * v2068);
																						v2113 = (((v2059 * v2105) - (v2060 * v2104)) * v2068);
																					}
																					v2107 = v2111;
																					v2108 = v2112;
																					v2109 = v2113;
																					v2110 = false;
																				}
																				var v2114 = v2107;
																				var v2115 = v2108;
																				var v2116 = v2109;
																				if v2110 {
																					v2114 = (v2060 * v2068);
																					v2115 = (v2059 * v2068);
																					v2116 = (v2058 * v2068);
																				}
																				v2100 = v2114;
																				v2101 = v2115;
																				v2102 = v2116;
																			}
																			v2065 = v2100;
																			v2066 = v2101;
																			v2067 = v2102;
																		}
																		var v2117 = v2057;
																		var v2118 = true;
																		if v1795 {
																			let v2119 = colliders_[v1936 + 23u];
																			var v2120 = f32();
																			var v2121 = false;
																			if (!(bitcast<f32>(v2119.y) > 0f)) {
																				let v2122 = colliders_[v1936 + 24u];
																				let v2123 = (v110 * bitcast<f32>(v2122.y));
																				let v2124 = (v110 * bitcast<f32>(v2122.z));
																				let v2125 = (v110 * bitcast<f32>(v2122.w));
																				v2120 = (v2057 + (v28 * min(((((v2125 + (v2123 + v2124)) * 0.7853982f) / (((v2123 * v2125) + ((v2123 * v2124) + (v2124 * v2125))) + 1e-20f)) * 0.03f), 0.1f)));
																				v2121 = true;
																			}
																			v2117 = v2120;
																			v2118 = v2121;
																		}
																		var v2126 = v1933;
																		if v2118 {
																			let v2127 = (((v1951 * v2058) + (v1956 * v2059)) + (v1960 * v2060));
																			let v2128 = (((v1952 * v2058) + (v1957 * v2059)) + (v1961 * v2060));
																			let v2129 = (((v1954 * v2058) + (v1958 * v2059)) + (v1962 * v2060));
																			let v2130 = (((v1951 * v2067) + (v1956 * v2066)) + (v1960 * v2065));
																			let v2131 = (((v1952 * v2067) + (v1957 * v2066)) + (v1961 * v2065));
																			let v2132 = (((v1954 * v2067) + (v1958 * v2066)) + (v1962 * v2065));
																			var v2133 = 0u;
																			var v2134 = true;
																			if (v1933 != 0u) {
																				let v2135 = (v2127 * v2117);
																				let v2136 = (v2128 * v2117);
																				let v2137 = (v2129 * v2117);
																				let v2138 = (!(v1795 & (((v2132 * v2132) + ((v2130 * v2130) + (v2131 * v2131))) == 0f)));
																				var v2139 = 0u;
																				var v2140 = bool();
																				var v2141 = u32();
																				loop {
																					let v2142 = v2139;
																					let v2143 = v2142 * 2u;
																					let v2144 = stack[v2143 * 4u + 67u];
																					let v2145 = bitcast<f32>(v2144);
																					var v2146 = u32();
																					var v2147 = true;
																					var v2148 = v2142;
																					var v2149 = true;
																					if (v2145 <= v2117) {
																						let v2150 = stack[v2143 * 4u + 64u];
																						let v2151 = bitcast<f32>(v2150);
																						let v2152 = stack[v2143 * 4u + 65u];
																						let v2153 = bitcast<f32>(v2152);
																						let v2154 = stack[v2143 * 4u + 66u];
																						let v2155 = bitcast<f32>(v2154);
																						let v2156 = (((v2127 * v2151) + (v2128 * v2153)) + (v2129 * v2155));
																						var v2157 = bool();
																						var v2158 = false;
																						var v2159 = true;
																						if v2138 {
																							var v2160 = bool();
																							var v2161 = false;
																							if (!(v1795 & (v2156 > 0.48f))) {
																								v2160 = ((v2145 - ((v2137 * v2155) + ((v2135 * v2151) + (v2136 * v2153)))) <= (abs(v2145) * 0.3f));
																								v2161 = true;
																							}
																							v2157 = v2160;
																							v2158 = v2161;
																							v2159 = false;
																						}
																						var v2162 = v2157;
																						var v2163 = v2158;
																						if v2159 {
																							v2162 = (v2156 > 0.95f);
																							v2163 = true;
																						}
																						var v2164 = u32();
																						var v2165 = v2159;
																						var v2166 = true;
																						if v2163 {
																							var v2167 = u32();
																							var v2168 = false;
																							var v2169 = true;
																							if (!v2162) {
																								let v2170 = (v2142 + 1u);
																								v2167 = v2170;
																								v2168 = true;
																								v2169 = (v2170 == v1933);
																							}
																							v2164 = v2167;
																							v2165 = v2168;
																							v2166 = v2169;
																						}
																						v2146 = v2164;
																						v2147 = v2165;
																						v2148 = v1933;
																						v2149 = v2166;
																					}
																					if v2149 {
																						v2140 = v2147;
																						v2141 = v2148;
																						break;
																					}
																					else {
																						v2139 = v2146;
																						continue;
																					}
																				}
																				v2133 = v2141;
																				v2134 = v2140;
																			}
																			var v2171 = v1933;
																			if v2134 {
																				var v2172 = v2133;
																				var v2173 = v1935;
																				var v2174 = v2132;
																				var v2175 = v2131;
																				var v2176 = v2130;
																				var v2177 = v2117;
																				var v2178 = v2129;
																				var v2179 = v2128;
																				var v2180 = v2127;
																				if (v2133 < v1933) {
																					let v2181 = (abs(v2117) * 0.3f);
																					var v2182 = v2133;
																					var v2183 = v2133;
																					var v2184 = v1935;
																					var v2185 = v2132;
																					var v2186 = v2131;
																					var v2187 = v2130;
																					var v2188 = v2117;
																					var v2189 = v2129;
																					var v2190 = v2128;
																					var v2191 = v2127;
																					var v2192 = f32();
																					var v2193 = f32();
																					var v2194 = f32();
																					var v2195 = f32();
																					var v2196 = f32();
																					var v2197 = f32();
																					var v2198 = f32();
																					var v2199 = u32();
																					var v2200 = u32();
																					loop {
																						let v2201 = v2182;
																						let v2202 = v2183;
																						let v2203 = v2184;
																						let v2204 = v2185;
																						let v2205 = v2186;
																						let v2206 = v2187;
																						let v2207 = v2188;
																						let v2208 = v2189;
																						let v2209 = v2190;
																						let v2210 = v2191;
																						let v2211 = v2201 * 2u;
																						let v2212 = stack[v2211 * 4u + 64u];
																						let v2213 = bitcast<f32>(v2212);
																						let v2214 = stack[v2211 * 4u + 65u];
																						let v2215 = bitcast<f32>(v2214);
																						let v2216 = stack[v2211 * 4u + 66u];
																						let v2217 = bitcast<f32>(v2216);
																						let v2218 = stack[v2211 * 4u + 67u];
																						let v2219 = bitcast<f32>(v2218);
																						let v2220 = stack[v2211 * 4u + 68u];
																						let v2221 = bitcast<f32>(v2220);
																						let v2222 = stack[v2211 * 4u + 69u];
																						let v2223 = bitcast<f32>(v2222);
																						let v2224 = stack[v2211 * 4u + 70u];
																						let v2225 = bitcast<f32>(v2224);
																						let v2226 = stack[v2211 * 4u + 71u];
																						let v2227 = (((v2127 * v2213) + (v2128 * v2215)) + (v2129 * v2217));
																						var v2228 = false;
																						var v2229 = v1796;
																						if v1795 {
																							v2228 = true;
																							v2229 = (!((((v2221 * v2221) + (v2223 * v2223)) + (v2225 * v2225)) == 0f));
																						}
																						var v2230 = bool();
																						var v2231 = false;
																						var v2232 = v2228;
																						if v2229 {
																							var v2233 = bool();
																							var v2234 = false;
																							if (!(v1795 & (v2227 > 0.48f))) {
																								v2233 = ((v2117 - ((v2129 * (v2217 * v2219)) + ((v2127 * (v2213 * v2219)) + (v2128 * (v2215 * v2219))))) <= v2181);
																								v2234 = true;
																							}
																							v2230 = v2233;
																							v2231 = v2234;
																							v2232 = false;
																						}
																						var v2235 = v2230;
																						var v2236 = v2231;
																						if v2232 {
																							v2235 = (v2227 > 0.95f);
																							v2236 = true;
																						}
																						var v2237 = v2210;
																						var v2238 = v2209;
																						var v2239 = v2208;
																						var v2240 = v2207;
																						var v2241 = v2206;
																						var v2242 = v2205;
																						var v2243 = v2204;
																						var v2244 = v2203;
																						var v2245 = v2202;
																						if v2236 {
																							var v2246 = v2202;
																							var v2247 = v2203;
																							var v2248 = v2204;
																							var v2249 = v2205;
																							var v2250 = v2206;
																							var v2251 = v2207;
																							var v2252 = v2208;
																							var v2253 = v2209;
																							var v2254 = v2210;
																							if (!v2235) {
																								let v2255 = v2202 * 2u;
																								stack[v2255 * 4u + 64u] = bitcast<u32>(v2210);
																								stack[v2255 * 4u + 65u] = bitcast<u32>(v2209);
																								stack[v2255 * 4u + 66u] = bitcast<u32>(v2208);
																								stack[v2255 * 4u + 67u] = bitcast<u32>(v2207);
																								stack[v2255 * 4u + 68u] = bitcast<u32>(v2206);
																								stack[v2255 * 4u + 69u] = bitcast<u32>(v2205);
																								stack[v2255 * 4u + 70u] = bitcast<u32>(v2204);
																								stack[v2255 * 4u + 71u] = v2203;
																								v2246 = (v2202 + 1u);
																								v2247 = v2226;
																								v2248 = v2225;
																								v2249 = v2223;
																								v2250 = v2221;
																								v2251 = v2219;
																								v2252 = v2217;
																								v2253 = v2215;
																								v2254 = v2213;
																							}
																							v2237 = v2254;
																							v2238 = v2253;
																							v2239 = v2252;
																							v2240 = v2251;
																							v2241 = v2250;
																							v2242 = v2249;
																							v2243 = v2248;
																							v2244 = v2247;
																							v2245 = v2246;
																						}
																						let v2256 = (v2201 + 1u);
																						if (v2256 == v1933) {
																							v2192 = v2237;
																							v2193 = v2238;
																							v2194 = v2239;
																							v2195 = v2240;
																							v2196 = v2241;
																							v2197 = v2242;
																							v2198 = v2243;
																							v2199 = v2244;
																							v2200 = v2245;
																							break;
																						}
																						else {
																							v2182 = v2256;
																							v2183 = v2245;
																							v2184 = v2244;
																							v2185 = v2243;
																							v2186 = v2242;
																							v2187 = v2241;
																							v2188 = v2240;
																							v2189 = v2239;
																							v2190 = v2238;
																							v2191 = v2237;
																							continue;
																						}
																					}
																					v2172 = v2200;
																					v2173 = v2199;
																					v2174 = v2198;
																					v2175 = v2197;
																					v2176 = v2196;
																					v2177 = v2195;
																					v2178 = v2194;
																					v2179 = v2193;
																					v2180 = v2192;
																				}
																				var v2257 = v2172;
																				if (v2172 < 4u) {
																					let v2258 = v2172 * 2u;
																					stack[v2258 * 4u + 64u] = bitcast<u32>(v2180);
																					stack[v2258 * 4u + 65u] = bitcast<u32>(v2179);
																					stack[v2258 * 4u + 66u] = bitcast<u32>(v2178);
																					stack[v2258 * 4u + 67u] = bitcast<u32>(v2177);
																					stack[v2258 * 4u + 68u] = bitcast<u32>(v2176);
																					stack[v2258 * 4u + 69u] = bitcast<u32>(v2175);
																					stack[v2258 * 4u + 70u] = bitcast<u32>(v2174);
																					stack[v2258 * 4u + 71u] = v2173;
																					v2257 = (v2172 + 1u);
																				}
																				v2171 = v2257;
																			}
																			v2126 = v2171;
																		}
																		v2064 = v2126;
																	}
																	let v2259 = colliders_[v1936 + 20u];
																	let v2260 = colliders_[v1936 + 21u];
																	let v2261 = bitcast<f32>(v2260.y);
																	let v2262 = bitcast<f32>(v2260.z);
																	let v2263 = bitcast<f32>(v2260.w);
																	let v2264 = colliders_[v1936 + 19u];
																	let v2265 = (v1798 - bitcast<f32>(v2264.w));
																	let v2266 = (v1799 - bitcast<f32>(v2259.x));
																	let v2267 = (v1800 - bitcast<f32>(v2259.y));
																	let v2268 = (bitcast<f32>(v2259.z) + ((v2262 * v2267) - (v2263 * v2266)));
																	let v2269 = (bitcast<f32>(v2259.w) + ((v2263 * v2265) - (v2261 * v2267)));
																	let v2270 = (bitcast<f32>(v2260.x) + ((v2261 * v2266) - (v2262 * v2265)));
																	let v2271 = (sqrt(((v2270 * v2270) + ((v2268 * v2268) + (v2269 * v2269)))) * 2f);
																	let v2272 = colliders_[v1936 + 22u];
																	let v2273 = (v2057 - (v27 * v2271));
																	v1942 = min(v1932, v2273);
																	v1943 = v2064;
																	v1944 = min(v1934, (v2273 - select(3e+38f, (v30 * v2271), (v2272.w == 4294967295u))));
																}
																v1938 = v1942;
																v1939 = v1943;
																v1940 = v1944;
																v1941 = false;
															}
															var v2274 = v1940;
															var v2275 = v1939;
															var v2276 = v1938;
															var v2277 = v1931;
															if v1941 {
																let v2278 = (v1931 + 1u);
																let v2279 = (v1931 - v1826);
																if (v2279 < 8u) {
																	local0[v2279] = v1935;
																}
																v2274 = v1934;
																v2275 = v1933;
																v2276 = v1932;
																v2277 = v2278;
															}
															let v2280 = (v1930 + 1u);
															if (v2280 == v1871) {
																v1926 = v2274;
																v1927 = v2275;
																v1928 = v2276;
																v1929 = v2277;
																break;
															}
															else {
																v1921 = v2280;
																v1922 = v2277;
																v1923 = v2276;
																v1924 = v2275;
																v1925 = v2274;
																continue;
															}
														}
														v1916 = v1929;
														v1917 = v1928;
														v1918 = v1927;
														v1919 = v1926;
													}
													v1911 = v1919;
													v1912 = v1918;
													v1913 = v1917;
													v1914 = v1916;
													v1915 = v1868;
												}
												var v2281 = u32();
												var v2282 = u32();
												var v2283 = f32();
												var v2284 = true;
												if (v1869 != 0u) {
													let v2285 = (v1869 + 4294967295u);
													let v2286 = stack[v2285 * 2u];
													let v2287 = stack[v2285 * 2u + 1u];
													v2281 = v2285;
													v2282 = v2286;
													v2283 = bitcast<f32>(v2287);
													v2284 = false;
												}
												if v2284 {
													v1851 = v1911;
													v1852 = v1912;
													v1853 = v1913;
													v1854 = v1914;
													v1855 = v1915;
													break;
												}
												else {
													v1843 = v1911;
													v1844 = v1912;
													v1845 = v1913;
													v1846 = v1914;
													v1847 = v2283;
													v1848 = v2282;
													v1849 = v1915;
													v1850 = v2281;
													continue;
												}
											}
											v1832 = sqrt(v1855);
											v1833 = v1854;
											v1834 = v1853;
											v1835 = v1852;
											v1836 = v1851;
										}
										v1827 = v1836;
										v1828 = v1835;
										v1829 = v1834;
										v1830 = v1833;
										v1831 = v1832;
									}
									var v2288 = v1829;
									var v2289 = v1828;
									var v2290 = v1827;
									if (v1830 != v1826) {
										let v2291 = min(max((v1830 + v1822), 1u), 8u);
										var v2292 = 0u;
										var v2293 = v1829;
										var v2294 = v1828;
										var v2295 = v1827;
										var v2296 = f32();
										var v2297 = f32();
										var v2298 = u32();
										loop {
											let v2299 = v2292;
											let v2300 = v2293;
											let v2301 = v2294;
											let v2302 = v2295;
											let v2303 = local0[v2299];
											let v2304 = v21 + v2303 * 25u;
											let v2305 = colliders_[v2304 + 19u];
											let v2306 = colliders_[v2304 + 20u];
											let v2307 = colliders_[v2304 + 17u];
											let v2308 = bitcast<f32>(v2307.z);
											let v2309 = bitcast<f32>(v2307.w);
											let v2310 = colliders_[v2304 + 18u];
											let v2311 = bitcast<f32>(v2310.x);
											let v2312 = bitcast<f32>(v2310.y);
											let v2313 = bitcast<f32>(v2310.z);
											let v2314 = bitcast<f32>(v2310.w);
											let v2315 = bitcast<f32>(v2305.x);
											let v2316 = bitcast<f32>(v2305.y);
											let v2317 = bitcast<f32>(v2305.z);
											let v2318 = colliders_[v2304 + 3u];
											let v2319 = bitcast<f32>(v2318.x);
											let v2320 = bitcast<f32>(v2318.y);
											let v2321 = bitcast<f32>(v2318.z);
											let v2322 = bitcast<f32>(v2318.w);
											let v2323 = colliders_[v2304 + 4u];
											let v2324 = bitcast<f32>(v2323.x);
											let v2325 = bitcast<f32>(v2323.y);
											let v2326 = bitcast<f32>(v2323.z);
											let v2327 = bitcast<f32>(v2323.w);
											let v2328 = colliders_[v2304 + 5u];
											let v2329 = bitcast<f32>(v2328.x);
											let v2330 = bitcast<f32>(v2328.y);
											let v2331 = bitcast<f32>(v2328.z);
											let v2332 = bitcast<f32>(v2328.w);
											let v2333 = colliders_[v2304 + 6u];
											let v2334 = bitcast<f32>(v2333.x);
											let v2335 = bitcast<f32>(v2333.y);
											let v2336 = bitcast<f32>(v2333.z);
											let v2337 = bitcast<f32>(v2333.w);
											let v2338 = colliders_[v2304 + 7u];
											let v2339 = bitcast<f32>(v2338.x);
											let v2340 = bitcast<f32>(v2338.y);
											let v2341 = bitcast<f32>(v2338.z);
											let v2342 = bitcast<f32>(v2338.w);
											let v2343 = colliders_[v2304 + 8u];
											let v2344 = bitcast<f32>(v2343.x);
											let v2345 = (v1798 - bitcast<f32>(v2305.w));
											let v2346 = (v1799 - bitcast<f32>(v2306.x));
											let v2347 = (v1800 - bitcast<f32>(v2306.y));
											let v2348 = (((v2345 * v2308) + (v2346 * v2309)) + (v2347 * v2311));
											let v2349 = (((v2345 * v2312) + (v2346 * v2313)) + (v2347 * v2314));
											let v2350 = (((v2345 * v2315) + (v2346 * v2316)) + (v2347 * v2317));
											let v2351 = (((v2348 * v2330) + (v2349 * v2334)) + (v2350 * v2337));
											let v2352 = (((v2348 * v2331) + (v2349 * v2335)) + (v2350 * v2339));
											let v2353 = (((v2348 * v2332) + (v2349 * v2336)) + (v2350 * v2340));
											let v2354 = colliders_[v2304];
											let v2355 = pool_[v2354.x * 4u];
											let v2356 = pool_[v2354.x * 4u + 1u];
											let v2357 = pool_[v2354.x * 4u + 2u];
											let v2358 = pool_[v2354.x * 4u + 3u];
											let v2359 = pool_[v2354.x * 4u + 4u];
											let v2360 = pool_[v2354.x * 4u + 5u];
											let v2361 = pool_[v2354.x * 4u + 6u];
											let v2362 = pool_[v2354.x * 4u + 7u];
											let v2363 = (v2341 * max(max((bitcast<f32>(v2355) - v2351), ((v2351 - bitcast<f32>(v2359)) + 0f)), 0f));
											let v2364 = (v2342 * max(max((bitcast<f32>(v2356) - v2352), ((v2352 - bitcast<f32>(v2360)) + 0f)), 0f));
											let v2365 = (v2344 * max(max((bitcast<f32>(v2357) - v2353), ((v2353 - bitcast<f32>(v2361)) + 0f)), 0f));
											let v2366 = (!((((v2326 * ((v2320 * v2325) - (v2321 * v2324))) + (((v2321 * v2322) - (v2319 * v2325)) * v2327)) + (((v2319 * v2324) - (v2320 * v2322)) * v2329)) > 0f));
											var v2367 = 0f;
											var v2368 = false;
											var v2369 = 0u;
											var v2370 = false;
											var v2371 = 0f;
											var v2372 = 0f;
											var v2373 = 0f;
											var v2374 = v1802;
											var v2375 = false;
											var v2376 = (((v2363 * v2363) + (v2364 * v2364)) + (v2365 * v2365));
											var v2377 = (v2362 | (v2358 << 3u));
											var v2378 = 3e+38f;
											var v2379 = 0u;
											var v2380 = f32();
											var v2381 = bool();
											var v2382 = u32();
											var v2383 = bool();
											var v2384 = f32();
											var v2385 = f32();
											var v2386 = f32();
											var v2387 = f32();
											var v2388 = bool();
											var v2389 = f32();
											var v2390 = bool();
											loop {
												let v2391 = v2367;
												let v2392 = v2368;
												let v2393 = v2369;
												let v2394 = v2370;
												let v2395 = v2371;
												let v2396 = v2372;
												let v2397 = v2373;
												let v2398 = v2374;
												let v2399 = v2375;
												let v2400 = v2376;
												let v2401 = v2377;
												let v2402 = v2378;
												let v2403 = v2379;
												let v2404 = (v2400 < v2398);
												let v2405 = (v2401 & 7u);
												var v2406 = v2400;
												var v2407 = v2401;
												var v2408 = v2402;
												var v2409 = v2403;
												var v2410 = v2404;
												var v2411 = v2405;
												if (v2404 & (v2405 == 0u)) {
													var v2412 = v2403;
													var v2413 = v2402;
													var v2414 = v2401;
													var v2415 = f32();
													var v2416 = u32();
													var v2417 = bool();
													var v2418 = u32();
													var v2419 = u32();
													var v2420 = f32();
													loop {
														let v2421 = v2412;
														let v2422 = v2413;
														let v2423 = v2414;
														let v2424 = v2354.x + (v2423 >> 3u) * 2u;
														let v2425 = pool_[v2424 * 4u];
														let v2426 = pool_[v2424 * 4u + 1u];
														let v2427 = pool_[v2424 * 4u + 2u];
														let v2428 = pool_[v2424 * 4u + 3u];
														let v2429 = pool_[v2424 * 4u + 4u];
														let v2430 = pool_[v2424 * 4u + 5u];
														let v2431 = pool_[v2424 * 4u + 6u];
														let v2432 = pool_[v2424 * 4u + 7u];
														let v2433 = (v2432 | (v2428 << 3u));
														let v2434 = (v2341 * max(max((bitcast<f32>(v2425) - v2351), ((v2351 - bitcast<f32>(v2429)) + 0f)), 0f));
														let v2435 = (v2342 * max(max((bitcast<f32>(v2426) - v2352), ((v2352 - bitcast<f32>(v2430)) + 0f)), 0f));
														let v2436 = (v2344 * max(max((bitcast<f32>(v2427) - v2353), ((v2353 - bitcast<f32>(v2431)) + 0f)), 0f));
														let v2437 = (((v2434 * v2434) + (v2435 * v2435)) + (v2436 * v2436));
														let v2438 = pool_[v2424 * 4u + 8u];
														let v2439 = pool_[v2424 * 4u + 9u];
														let v2440 = pool_[v2424 * 4u + 10u];
														let v2441 = pool_[v2424 * 4u + 11u];
														let v2442 = pool_[v2424 * 4u + 12u];
														let v2443 = pool_[v2424 * 4u + 13u];
														let v2444 = pool_[v2424 * 4u + 14u];
														let v2445 = pool_[v2424 * 4u + 15u];
														let v2446 = (v2445 | (v2441 << 3u));
														let v2447 = (v2341 * max(max((bitcast<f32>(v2438) - v2351), ((v2351 - bitcast<f32>(v2442)) + 0f)), 0f));
														let v2448 = (v2342 * max(max((bitcast<f32>(v2439) - v2352), ((v2352 - bitcast<f32>(v2443)) + 0f)), 0f));
														let v2449 = (v2344 * max(max((bitcast<f32>(v2440) - v2353), ((v2353 - bitcast<f32>(v2444)) + 0f)), 0f));
														let v2450 = (((v2447 * v2447) + (v2448 * v2448)) + (v2449 * v2449));
														let v2451 = (v2437 <= v2450);
														let v2452 = select(v2437, v2450, v2451);
														let v2453 = select(v2446, v2433, v2451);
														let v2454 = select(v2450, v2437, v2451);
														var v2455 = f32();
														var v2456 = true;
														if (!(v2452 < v2398)) {
															v2455 = min(v2452, v2422);
															v2456 = false;
														}
														var v2457 = v2455;
														var v2458 = v2421;
														if v2456 {
															stack[v2421 * 2u] = select(v2433, v2446, v2451);
															stack[v2421 * 2u + 1u] = bitcast<u32>(v2452);
															v2457 = v2422;
															v2458 = (v2421 + 1u);
														}
														let v2459 = (v2454 < v2398);
														let v2460 = (v2453 & 7u);
														if (!(v2459 & (v2460 == 0u))) {
															v2415 = v2457;
															v2416 = v2458;
															v2417 = v2459;
															v2418 = v2460;
															v2419 = v2453;
															v2420 = v2454;
															break;
														}
														else {
															v2412 = v2458;
															v2413 = v2457;
															v2414 = v2453;
															continue;
														}
													}
													v2406 = v2420;
													v2407 = v2419;
													v2408 = v2415;
													v2409 = v2416;
													v2410 = v2417;
													v2411 = v2418;
												}
												var v2461 = f32();
												var v2462 = true;
												if (!v2410) {
													v2461 = min(v2406, v2408);
													v2462 = false;
												}
												var v2463 = v2391;
												var v2464 = v2392;
												var v2465 = v2393;
												var v2466 = v2394;
												var v2467 = v2395;
												var v2468 = v2396;
												var v2469 = v2397;
												var v2470 = v2398;
												var v2471 = v2399;
												var v2472 = v2461;
												if v2462 {
													var v2473 = v2399;
													var v2474 = v2398;
													var v2475 = v2397;
													var v2476 = v2396;
													var v2477 = v2395;
													var v2478 = v2394;
													var v2479 = v2393;
													var v2480 = v2392;
													var v2481 = v2391;
													if (v2411 != 0u) {
														let v2482 = (v2407 >> 3u);
														let v2483 = colliders_[v2304];
														var v2484 = 0u;
														var v2485 = v2398;
														var v2486 = v2397;
														var v2487 = v2396;
														var v2488 = v2395;
														var v2489 = v2394;
														var v2490 = v2393;
														var v2491 = v2392;
														var v2492 = v2391;
														var v2493 = f32();
														var v2494 = bool();
														var v2495 = u32();
														var v2496 = bool();
														var v2497 = f32();
														var v2498 = f32();
														var v2499 = f32();
														var v2500 = f32();
														loop {
															let v2501 = v2484;
															let v2502 = v2485;
															let v2503 = v2486;
															let v2504 = v2487;
															let v2505 = v2488;
															let v2506 = v2489;
															let v2507 = v2490;
															let v2508 = v2491;
															let v2509 = v2492;
															let v2510 = (v2501 + v2482);
															let v2511 = v2483.z + u32(i32((v2510 * 48u)) >> 4u);
															let v2512 = pool_[v2511 * 4u];
															let v2513 = pool_[v2511 * 4u + 1u];
															let v2514 = pool_[v2511 * 4u + 2u];
															let v2515 = (bitcast<f32>(v2512) - v2351);
															let v2516 = (bitcast<f32>(v2513) - v2352);
															let v2517 = (bitcast<f32>(v2514) - v2353);
															let v2518 = pool_[v2511 * 4u + 4u];
															let v2519 = pool_[v2511 * 4u + 5u];
															let v2520 = pool_[v2511 * 4u + 6u];
															let v2521 = (bitcast<f32>(v2518) - v2351);
															let v2522 = (bitcast<f32>(v2519) - v2352);
															let v2523 = (bitcast<f32>(v2520) - v2353);
															let v2524 = pool_[v2511 * 4u + 8u];
															let v2525 = pool_[v2511 * 4u + 9u];
															let v2526 = pool_[v2511 * 4u + 10u];
															let v2527 = (bitcast<f32>(v2524) - v2351);
															let v2528 = (bitcast<f32>(v2525) - v2352);
															let v2529 = (bitcast<f32>(v2526) - v2353);
															let v2530 = (v2341 * max(max(min(min(v2515, v2521), v2527), (0f - max(max(v2515, v2521), v2527))), 0f));
															let v2531 = (v2342 * max(max(min(min(v2516, v2522), v2528), (0f - max(max(v2516, v2522), v2528))), 0f));
															let v2532 = (v2344 * max(max(min(min(v2517, v2523), v2529), (0f - max(max(v2517, v2523), v2529))), 0f));
															var v2533 = v2509;
															var v2534 = v2508;
															var v2535 = v2507;
															var v2536 = v2506;
															var v2537 = v2505;
															var v2538 = v2504;
															var v2539 = v2503;
															var v2540 = v2502;
															if (!((((v2530 * v2530) + (v2531 * v2531)) + (v2532 * v2532)) >= v2502)) {
																let v2541 = (((v2319 * v2515) + (v2322 * v2516)) + (v2326 * v2517));
																let v2542 = (((v2320 * v2515) + (v2324 * v2516)) + (v2327 * v2517));
																let v2543 = (((v2321 * v2515) + (v2325 * v2516)) + (v2329 * v2517));
																let v2544 = (((v2319 * v2521) + (v2322 * v2522)) + (v2326 * v2523));
																let v2545 = (((v2320 * v2521) + (v2324 * v2522)) + (v2327 * v2523));
																let v2546 = (((v2321 * v2521) + (v2325 * v2522)) + (v2329 * v2523));
																let v2547 = (((v2319 * v2527) + (v2322 * v2528)) + (v2326 * v2529));
																let v2548 = (((v2320 * v2527) + (v2324 * v2528)) + (v2327 * v2529));
																let v2549 = (((v2321 * v2527) + (v2325 * v2528)) + (v2329 * v2529));
																let v2550 = (v2544 - v2541);
																let v2551 = (v2545 - v2542);
																let v2552 = (v2546 - v2543);
																let v2553 = (v2547 - v2544);
																let v2554 = (v2548 - v2545);
																let v2555 = (v2549 - v2546);
																let v2556 = (v2541 - v2547);
																let v2557 = (v2542 - v2548);
																let v2558 = (v2543 - v2549);
																let v2559 = ((v2551 * v2555) - (v2552 * v2554));
																let v2560 = ((v2552 * v2553) - (v2550 * v2555));
																let v2561 = ((v2550 * v2554) - (v2551 * v2553));
																let v2562 = inverseSqrt((((v2561 * v2561) + ((v2559 * v2559) + (v2560 * v2560))) + 1e-30f));
																let v2563 = (v2559 * v2562);
																let v2564 = (v2560 * v2562);
																let v2565 = (v2561 * v2562);
																let v2566 = ((v2543 * v2565) + ((v2541 * v2563) + (v2542 * v2564)));
																let v2567 = (-v2566);
																var v2568 = v2502;
																var v2569 = v2503;
																var v2570 = v2504;
																var v2571 = v2505;
																var v2572 = v2506;
																var v2573 = v2507;
																var v2574 = v2508;
																var v2575 = v2509;
																if (!((v2566 * v2566) >= v2502)) {
																	let v2576 = ((((((v2541 * v2551) - (v2542 * v2550)) * v2565) + ((((v2542 * v2552) - (v2543 * v2551)) * v2563) + (((v2543 * v2550) - (v2541 * v2552)) * v2564))) > 0f) & (((((v2544 * v2554) - (v2545 * v2553)) * v2565) + ((((v2545 * v2555) - (v2546 * v2554)) * v2563) + (((v2546 * v2553) - (v2544 * v2555)) * v2564))) > 0f));
																	let v2577 = ((((((v2547 * v2557) - (v2548 * v2556)) * v2565) + ((((v2548 * v2558) - (v2549 * v2557)) * v2563) + (((v2549 * v2556) - (v2547 * v2558)) * v2564))) > 0f) & v2576);
																	var v2578 = f32();
																	var v2579 = f32();
																	var v2580 = f32();
																	var v2581 = false;
																	var v2582 = true;
																	if (!v2577) {
																		let v2583 = min(max(((-((v2543 * v2552) + ((v2541 * v2550) + (v2542 * v2551)))) / ((v2552 * v2552) + ((v2550 * v2550) + (v2551 * v2551)))), 0f), 1f);
																		let v2584 = (v2541 + (v2550 * v2583));
																		let v2585 = (v2542 + (v2551 * v2583));
																		let v2586 = (v2543 + (v2552 * v2583));
																		let v2587 = min(max(((-((v2546 * v2555) + ((v2544 * v2553) + (v2545 * v2554)))) / ((v2555 * v2555) + ((v2553 * v2553) + (v2554 * v2554)))), 0f), 1f);
																		let v2588 = (v2544 + (v2553 * v2587));
																		let v2589 = (v2545 + (v2554 * v2587));
																		let v2590 = (v2546 + (v2555 * v2587));
																		let v2591 = (((v2586 * v2586) + ((v2584 * v2584) + (v2585 * v2585))) < ((v2590 * v2590) + ((v2588 * v2588) + (v2589 * v2589))));
																		let v2592 = select(v2588, v2584, v2591);
																		let v2593 = select(v2589, v2585, v2591);
																		let v2594 = select(v2590, v2586, v2591);
																		let v2595 = min(max(((-((v2549 * v2558) + ((v2547 * v2556) + (v2548 * v2557)))) / ((v2558 * v2558) + ((v2556 * v2556) + (v2557 * v2557)))), 0f), 1f);
																		let v2596 = (v2547 + (v2556 * v2595));
																		let v2597 = (v2548 + (v2557 * v2595));
																		let v2598 = (v2549 + (v2558 * v2595));
																		let v2599 = (((v2594 * v2594) + ((v2592 * v2592) + (v2593 * v2593))) < ((v2598 * v2598) + ((v2596 * v2596) + (v2597 * v2597))));
																		let v2600 = select(v2596, v2592, v2599);
																		let v2601 = select(v2597, v2593, v2599);
																		let v2602 = select(v2598, v2594, v2599);
																		v2578 = (-v2602);
																		v2579 = (-v2601);
																		v2580 = (-v2600);
																		v2581 = (((v2602 * v2602) + ((v2600 * v2600) + (v2601 * v2601))) < v2502);
																		v2582 = false;
																	}
																	var v2603 = v2578;
																	var v2604 = v2579;
																	var v2605 = v2580;
																	var v2606 = v2581;
																	if v2582 {
																		v2603 = (v2565 * v2567);
																		v2604 = (v2564 * v2567);
																		v2605 = (v2563 * v2567);
																		v2606 = true;
																	}
																	var v2607 = v2502;
																	var v2608 = v2503;
																	var v2609 = v2504;
																	var v2610 = v2505;
																	var v2611 = v2506;
																	var v2612 = v2507;
																	var v2613 = v2508;
																	var v2614 = v2509;
																	if v2606 {
																		let v2615 = (((v2563 * v2605) + (v2564 * v2604)) + (v2565 * v2603));
																		let v2616 = (((v2605 * v2605) + (v2604 * v2604)) + (v2603 * v2603));
																		let v2617 = (v2616 > 1e-24f);
																		let v2618 = select(v2563, v2605, v2617);
																		let v2619 = select(v2564, v2604, v2617);
																		let v2620 = select(v2565, v2603, v2617);
																		let v2621 = (v2615 * v2615);
																		let v2622 = (v2621 < (v2616 * 0.9999f));
																		var v2623 = 0f;
																		if (v2621 > (v2616 * 0.9f)) {
																			let v2624 = v2511 + u32((v2366 != (!(v2615 > 0f))));
																			let v2625 = pool_[v2624 * 4u + 3u];
																			v2623 = bitcast<f32>(v2625);
																		}
																		v2607 = v2616;
																		v2608 = v2618;
																		v2609 = v2619;
																		v2610 = v2620;
																		v2611 = true;
																		v2612 = v2510;
																		v2613 = v2622;
																		v2614 = v2623;
																	}
																	v2568 = v2607;
																	v2569 = v2608;
																	v2570 = v2609;
																	v2571 = v2610;
																	v2572 = v2611;
																	v2573 = v2612;
																	v2574 = v2613;
																	v2575 = v2614;
																}
																v2533 = v2575;
																v2534 = v2574;
																v2535 = v2573;
																v2536 = v2572;
																v2537 = v2571;
																v2538 = v2570;
																v2539 = v2569;
																v2540 = v2568;
															}
															let v2626 = (v2501 + 1u);
															if (v2626 == v2411) {
																v2493 = v2533;
																v2494 = v2534;
																v2495 = v2535;
																v2496 = v2536;
																v2497 = v2537;
																v2498 = v2538;
																v2499 = v2539;
																v2500 = v2540;
																break;
															}
															else {
																v2484 = v2626;
																v2485 = v2540;
																v2486 = v2539;
																v2487 = v2538;
																v2488 = v2537;
																v2489 = v2536;
																v2490 = v2535;
																v2491 = v2534;
																v2492 = v2533;
																continue;
															}
														}
														v2473 = true;
														v2474 = v2500;
														v2475 = v2499;
														v2476 = v2498;
														v2477 = v2497;
														v2478 = v2496;
														v2479 = v2495;
														v2480 = v2494;
														v2481 = v2493;
													}
													v2463 = v2481;
													v2464 = v2480;
													v2465 = v2479;
													v2466 = v2478;
													v2467 = v2477;
													v2468 = v2476;
													v2469 = v2475;
													v2470 = v2474;
													v2471 = v2473;
													v2472 = v2408;
												}
												let v2627 = (!v2464);
												var v2628 = u32();
												var v2629 = u32();
												var v2630 = f32();
												var v2631 = true;
												if (v2409 != 0u) {
													let v2632 = (v2409 + 4294967295u);
													let v2633 = stack[v2632 * 2u];
													let v2634 = stack[v2632 * 2u + 1u];
													v2628 = v2632;
													v2629 = v2633;
													v2630 = bitcast<f32>(v2634);
													v2631 = false;
												}
												if v2631 {
													v2380 = v2463;
													v2381 = v2464;
													v2382 = v2465;
													v2383 = v2466;
													v2384 = v2467;
													v2385 = v2468;
													v2386 = v2469;
													v2387 = v2470;
													v2388 = v2471;
													v2389 = v2472;
													v2390 = v2627;
													break;
												}
												else {
													v2367 = v2463;
													v2368 = v2464;
													v2369 = v2465;
													v2370 = v2466;
													v2371 = v2467;
													v2372 = v2468;
													v2373 = v2469;
													v2374 = v2470;
													v2375 = v2471;
													v2376 = v2630;
													v2377 = v2629;
													v2378 = v2472;
													v2379 = v2628;
													continue;
												}
											}
											let v2635 = select(select(max(sqrt(v2389), v1801), v1801, v2388), sqrt(v2387), v2383);
											let v2636 = inverseSqrt((((v2384 * v2384) + ((v2385 * v2385) + (v2386 * v2386))) + 1e-30f));
											let v2637 = (v2386 * v2636);
											let v2638 = (v2385 * v2636);
											let v2639 = (v2384 * v2636);
											let v2640 = min(min(v2341, v2342), v2344);
											let v2641 = max(max((((v2319 * v2319) + (v2320 * v2320)) + (v2321 * v2321)), (((v2322 * v2322) + (v2324 * v2324)) + (v2325 * v2325))), (((v2326 * v2326) + (v2327 * v2327)) + (v2329 * v2329)));
											let v2642 = select(0f, v2640, ((v2640 * v2640) > (v2641 * 0.6f)));
											let v2643 = (v2642 * v2380);
											var v2644 = v2301;
											if (v2635 < v1801) {
												var v2645 = u32();
												var v2646 = f32();
												var v2647 = f32();
												var v2648 = f32();
												var v2649 = f32();
												var v2650 = f32();
												var v2651 = f32();
												var v2652 = f32();
												var v2653 = u32();
												var v2654 = u32();
												var v2655 = false;
												var v2656 = true;
												if v1796 {
													let v2657 = ((v2315 * v2639) + ((v2308 * v2637) + (v2312 * v2638)));
													let v2658 = ((v2316 * v2639) + ((v2309 * v2637) + (v2313 * v2638)));
													let v2659 = ((v2317 * v2639) + ((v2311 * v2637) + (v2314 * v2638)));
													let v2660 = (((v2308 * 0f) + (v2312 * 0f)) + (v2315 * 0f));
													let v2661 = (((v2309 * 0f) + (v2313 * 0f)) + (v2316 * 0f));
													let v2662 = (((v2311 * 0f) + (v2314 * 0f)) + (v2317 * 0f));
													var v2663 = 0u;
													var v2664 = true;
													if (v2301 != 0u) {
														let v2665 = (v2635 * v2657);
														let v2666 = (v2635 * v2658);
														let v2667 = (v2635 * v2659);
														var v2668 = 0u;
														var v2669 = bool();
														var v2670 = u32();
														loop {
															let v2671 = v2668;
															let v2672 = v2671 * 2u;
															let v2673 = stack[v2672 * 4u + 67u];
															let v2674 = bitcast<f32>(v2673);
															var v2675 = u32();
															var v2676 = true;
															var v2677 = v2671;
															var v2678 = true;
															if (v2674 <= v2635) {
																let v2679 = stack[v2672 * 4u + 64u];
																let v2680 = stack[v2672 * 4u + 65u];
																let v2681 = stack[v2672 * 4u + 66u];
																var v2682 = u32();
																var v2683 = false;
																var v2684 = true;
																if (!((v2674 - ((v2667 * bitcast<f32>(v2681)) + ((v2665 * bitcast<f32>(v2679)) + (v2666 * bitcast<f32>(v2680))))) <= (abs(v2674) * 0.3f))) {
																	let v2685 = (v2671 + 1u);
																	v2682 = v2685;
																	v2683 = true;
																	v2684 = (v2685 == v2301);
																}
																v2675 = v2682;
																v2676 = v2683;
																v2677 = v2301;
																v2678 = v2684;
															}
															if v2678 {
																v2669 = v2676;
																v2670 = v2677;
																break;
															}
															else {
																v2668 = v2675;
																continue;
															}
														}
														v2663 = v2670;
														v2664 = v2669;
													}
													var v2686 = u32();
													var v2687 = f32();
													var v2688 = f32();
													var v2689 = f32();
													var v2690 = f32();
													var v2691 = f32();
													var v2692 = f32();
													var v2693 = f32();
													var v2694 = u32();
													var v2695 = v2301;
													var v2696 = false;
													if v2664 {
														var v2697 = v2663;
														var v2698 = v2303;
														var v2699 = v2662;
														var v2700 = v2661;
														var v2701 = v2660;
														var v2702 = v2635;
														var v2703 = v2659;
														var v2704 = v2658;
														var v2705 = v2657;
														if (v2663 < v2301) {
															let v2706 = (abs(v2635) * 0.3f);
															var v2707 = v2663;
															var v2708 = v2663;
															var v2709 = v2303;
															var v2710 = v2662;
															var v2711 = v2661;
															var v2712 = v2660;
															var v2713 = v2635;
															var v2714 = v2659;
															var v2715 = v2658;
															var v2716 = v2657;
															var v2717 = f32();
															var v2718 = f32();
															var v2719 = f32();
															var v2720 = f32();
															var v2721 = f32();
															var v2722 = f32();
															var v2723 = f32();
															var v2724 = u32();
															var v2725 = u32();
															loop {
																let v2726 = v2707;
																let v2727 = v2708;
																let v2728 = v2709;
																let v2729 = v2710;
																let v2730 = v2711;
																let v2731 = v2712;
																let v2732 = v2713;
																let v2733 = v2714;
																let v2734 = v2715;
																let v2735 = v2716;
																let v2736 = v2726 * 2u;
																let v2737 = stack[v2736 * 4u + 64u];
																let v2738 = bitcast<f32>(v2737);
																let v2739 = stack[v2736 * 4u + 65u];
																let v2740 = bitcast<f32>(v2739);
																let v2741 = stack[v2736 * 4u + 66u];
																let v2742 = bitcast<f32>(v2741);
																let v2743 = stack[v2736 * 4u + 67u];
																let v2744 = bitcast<f32>(v2743);
																var v2745 = v2735;
																var v2746 = v2734;
																var v2747 = v2733;
																var v2748 = v2732;
																var v2749 = v2731;
																var v2750 = v2730;
																var v2751 = v2729;
																var v2752 = v2728;
																var v2753 = v2727;
																if (!((v2635 - ((v2659 * (v2742 * v2744)) + ((v2657 * (v2738 * v2744)) + (v2658 * (v2740 * v2744))))) <= v2706)) {
																	let v2754 = stack[v2736 * 4u + 71u];
																	let v2755 = stack[v2736 * 4u + 70u];
																	let v2756 = stack[v2736 * 4u + 69u];
																	let v2757 = stack[v2736 * 4u + 68u];
																	let v2758 = v2727 * 2u;
																	stack[v2758 * 4u + 64u] = bitcast<u32>(v2735);
																	stack[v2758 * 4u + 65u] = bitcast<u32>(v2734);
																	stack[v2758 * 4u + 66u] = bitcast<u32>(v2733);
																	stack[v2758 * 4u + 67u] = bitcast<u32>(v2732);
																	stack[v2758 * 4u + 68u] = bitcast<u32>(v2731);
																	stack[v2758 * 4u + 69u] = bitcast<u32>(v2730);
																	stack[v2758 * 4u + 70u] = bitcast<u32>(v2729);
																	stack[v2758 * 4u + 71u] = v2728;
																	v2745 = v2738;
																	v2746 = v2740;
																	v2747 = v2742;
																	v2748 = v2744;
																	v2749 = bitcast<f32>(v2757);
																	v2750 = bitcast<f32>(v2756);
																	v2751 = bitcast<f32>(v2755);
																	v2752 = v2754;
																	v2753 = (v2727 + 1u);
																}
																let v2759 = (v2726 + 1u);
																if (v2759 == v2301) {
																	v2717 = v2745;
																	v2718 = v2746;
																	v2719 = v2747;
																	v2720 = v2748;
																	v2721 = v2749;
																	v2722 = v2750;
																	v2723 = v2751;
																	v2724 = v2752;
																	v2725 = v2753;
																	break;
																}
																else {
																	v2707 = v2759;
																	v2708 = v2753;
																	v2709 = v2752;
																	v2710 = v2751;
																	v2711 = v2750;
																	v2712 = v2749;
																	v2713 = v2748;
																	v2714 = v2747;
																	v2715 = v2746;
																	v2716 = v2745;
																	continue;
																}
															}
															v2697 = v2725;
															v2698 = v2724;
															v2699 = v2723;
															v2700 = v2722;
															v2701 = v2721;
															v2702 = v2720;
															v2703 = v2719;
															v2704 = v2718;
															v2705 = v2717;
														}
														v2686 = v2698;
														v2687 = v2699;
														v2688 = v2700;
														v2689 = v2701;
														v2690 = v2702;
														v2691 = v2703;
														v2692 = v2704;
														v2693 = v2705;
														v2694 = v2697;
														v2695 = v2697;
														v2696 = (v2697 < 4u);
													}
													v2645 = v2686;
													v2646 = v2687;
													v2647 = v2688;
													v2648 = v2689;
													v2649 = v2690;
													v2650 = v2691;
													v2651 = v2692;
													v2652 = v2693;
													v2653 = v2694;
													v2654 = v2695;
													v2655 = v2696;
													v2656 = false;
												}
												var v2760 = v2645;
												var v2761 = v2646;
												var v2762 = v2647;
												var v2763 = v2648;
												var v2764 = v2649;
												var v2765 = v2650;
												var v2766 = v2651;
												var v2767 = v2652;
												var v2768 = v2653;
												var v2769 = v2654;
												var v2770 = v2655;
												if v2656 {
													let v2771 = colliders_[v2304 + 1u];
													let v2772 = (v2382 * 3u);
													let v2773 = v2771.x * 4u + v2772;
													let v2774 = pool_[v2773];
													let v2775 = pool_[v2773 + 1u];
													let v2776 = pool_[v2773 + 2u];
													let v2777 = ((v2775 | v2774) | v2776);
													var v2778 = v2639;
													var v2779 = v2638;
													var v2780 = v2637;
													var v2781 = v2635;
													if ((v2777 & 1073741823u) != 0u) {
														let v2782 = colliders_[v2304];
														let v2783 = (v2350 - (v2635 * v2639));
														let v2784 = (v2349 - (v2635 * v2638));
														let v2785 = (v2348 - (v2635 * v2637));
														let v2786 = v2782.z + v2772;
														let v2787 = pool_[v2786 * 4u];
														let v2788 = bitcast<f32>(v2787);
														let v2789 = pool_[v2786 * 4u + 1u];
														let v2790 = bitcast<f32>(v2789);
														let v2791 = pool_[v2786 * 4u + 2u];
														let v2792 = bitcast<f32>(v2791);
														let v2793 = ((((v2319 * v2788) + (v2322 * v2790)) + (v2326 * v2792)) - v2785);
														let v2794 = ((((v2320 * v2788) + (v2324 * v2790)) + (v2327 * v2792)) - v2784);
														let v2795 = ((((v2321 * v2788) + (v2325 * v2790)) + (v2329 * v2792)) - v2783);
														stack[0u] = bitcast<u32>(v2793);
														stack[1u] = bitcast<u32>(v2794);
														stack[2u] = bitcast<u32>(v2795);
														let v2796 = pool_[v2786 * 4u + 4u];
														let v2797 = bitcast<f32>(v2796);
														let v2798 = pool_[v2786 * 4u + 5u];
														let v2799 = bitcast<f32>(v2798);
														let v2800 = pool_[v2786 * 4u + 6u];
														let v2801 = bitcast<f32>(v2800);
														let v2802 = ((((v2319 * v2797) + (v2322 * v2799)) + (v2326 * v2801)) - v2785);
														let v2803 = ((((v2320 * v2797) + (v2324 * v2799)) + (v2327 * v2801)) - v2784);
														let v2804 = ((((v2321 * v2797) + (v2325 * v2799)) + (v2329 * v2801)) - v2783);
														stack[3u] = bitcast<u32>(v2802);
														stack[4u] = bitcast<u32>(v2803);
														stack[5u] = bitcast<u32>(v2804);
														let v2805 = pool_[v2786 * 4u + 8u];
														let v2806 = bitcast<f32>(v2805);
														let v2807 = pool_[v2786 * 4u + 9u];
														let v2808 = bitcast<f32>(v2807);
														let v2809 = pool_[v2786 * 4u + 10u];
														let v2810 = bitcast<f32>(v2809);
														let v2811 = ((((v2319 * v2806) + (v2322 * v2808)) + (v2326 * v2810)) - v2785);
														let v2812 = ((((v2320 * v2806) + (v2324 * v2808)) + (v2327 * v2810)) - v2784);
														let v2813 = ((((v2321 * v2806) + (v2325 * v2808)) + (v2329 * v2810)) - v2783);
														stack[6u] = bitcast<u32>(v2811);
														stack[7u] = bitcast<u32>(v2812);
														stack[8u] = bitcast<u32>(v2813);
														let v2814 = (v2802 - v2793);
														let v2815 = (v2803 - v2794);
														let v2816 = (v2804 - v2795);
														let v2817 = (v2811 - v2793);
														let v2818 = (v2812 - v2794);
														let v2819 = (v2813 - v2795);
														let v2820 = ((v2815 * v2819) - (v2816 * v2818));
														let v2821 = ((v2816 * v2817) - (v2814 * v2819));
														let v2822 = ((v2814 * v2818) - (v2815 * v2817));
														var v2823 = 1f;
														if v2381 {
															let v2824 = inverseSqrt((((v2822 * v2822) + ((v2820 * v2820) + (v2821 * v2821))) + 1e-30f));
															v2823 = ((v2639 * (v2822 * v2824)) + ((v2637 * (v2820 * v2824)) + (v2638 * (v2821 * v2824))));
														}
														var v2825 = v2637;
														var v2826 = v2638;
														var v2827 = v2639;
														if v2381 {
															let v2828 = inverseSqrt((((v2822 * v2822) + ((v2820 * v2820) + (v2821 * v2821))) + 1e-30f));
															let v2829 = select(1f, (-1f), (v2823 < 0f));
															v2825 = (v2829 * (v2820 * v2828));
															v2826 = (v2829 * (v2821 * v2828));
															v2827 = (v2829 * (v2822 * v2828));
														}
														let v2830 = (((v2319 * v2825) + (v2320 * v2826)) + (v2321 * v2827));
														let v2831 = (((v2322 * v2825) + (v2324 * v2826)) + (v2325 * v2827));
														let v2832 = (((v2326 * v2825) + (v2327 * v2826)) + (v2329 * v2827));
														let v2833 = (v2797 - v2788);
														let v2834 = (v2799 - v2790);
														let v2835 = (v2801 - v2792);
														let v2836 = (v2806 - v2788);
														let v2837 = (v2808 - v2790);
														let v2838 = (v2810 - v2792);
														let v2839 = sqrt(((v2832 * v2832) + ((v2830 * v2830) + (v2831 * v2831))));
														let v2840 = select(v2839, (-v2839), (((((v2833 * v2837) - (v2834 * v2836)) * v2832) + ((((v2834 * v2838) - (v2835 * v2837)) * v2830) + (((v2835 * v2836) - (v2833 * v2838)) * v2831))) < 0f));
														let v2841 = (v2840 * 0.001953125f);
														let v2842 = (!(v2642 == 0f));
														let v2843 = (1f / (((v2820 * v2825) + (v2821 * v2826)) + (v2822 * v2827)));
														var v2844 = 0u;
														var v2845 = f32();
														var v2846 = f32();
														var v2847 = f32();
														var v2848 = f32();
														var v2849 = f32();
														var v2850 = f32();
														var v2851 = f32();
														var v2852 = f32();
														var v2853 = u32();
														loop {
															let v2854 = v2844;
															let v2855 = v2845;
															let v2856 = v2846;
															let v2857 = v2847;
															let v2858 = v2848;
															var v2859 = u32();
															var v2860 = v2858;
															var v2861 = v2857;
															var v2862 = v2856;
															var v2863 = v2855;
															var v2864 = true;
															if (v2854 != 3u) {
																let v2865 = (v2854 + 1u);
																let v2866 = v2773 + v2854;
																let v2867 = pool_[v2866];
																let v2868 = f32(i32(u32(i32((v2867 << 22u)) >> 22u)));
																let v2869 = f32(i32(u32(i32((v2867 << 12u)) >> 22u)));
																let v2870 = f32(i32(u32(i32((v2867 << 2u)) >> 22u)));
																let v2871 = (v2841 * ((v2332 * v2870) + ((v2330 * v2868) + (v2331 * v2869))));
																let v2872 = (v2841 * ((v2336 * v2870) + ((v2334 * v2868) + (v2335 * v2869))));
																let v2873 = (v2841 * ((v2340 * v2870) + ((v2337 * v2868) + (v2339 * v2869))));
																let v2874 = v2854 * 3u;
																stack[v2874 + 9u] = bitcast<u32>(v2871);
																stack[v2874 + 10u] = bitcast<u32>(v2872);
																stack[v2874 + 11u] = bitcast<u32>(v2873);
																let v2875 = (v2842 | (!(((v2873 * v2873) + ((v2871 * v2871) + (v2872 * v2872))) > 0.09f)));
																let v2876 = (!v2875);
																var v2877 = v2635;
																var v2878 = v2637;
																var v2879 = v2638;
																var v2880 = v2639;
																if v2875 {
																	let v2881 = ((v2854 + 2u) % 3u) * 3u;
																	let v2882 = stack[v2881];
																	let v2883 = stack[v2881 + 1u];
																	let v2884 = stack[v2881 + 2u];
																	let v2885 = select(v2865, 0u, (v2865 == 3u)) * 3u;
																	let v2886 = stack[v2885];
																	let v2887 = bitcast<f32>(v2886);
																	let v2888 = stack[v2885 + 1u];
																	let v2889 = bitcast<f32>(v2888);
																	let v2890 = stack[v2885 + 2u];
																	let v2891 = bitcast<f32>(v2890);
																	let v2892 = (bitcast<f32>(v2882) - v2887);
																	let v2893 = (bitcast<f32>(v2883) - v2889);
																	let v2894 = (bitcast<f32>(v2884) - v2891);
																	let v2895 = (v2843 * ((v2826 * v2894) - (v2827 * v2893)));
																	let v2896 = (v2843 * ((v2827 * v2892) - (v2825 * v2894)));
																	let v2897 = (v2843 * ((v2825 * v2893) - (v2826 * v2892)));
																	let v2898 = v2854 * 3u;
																	stack[v2898 + 18u] = bitcast<u32>(v2895);
																	stack[v2898 + 19u] = bitcast<u32>(v2896);
																	stack[v2898 + 20u] = bitcast<u32>(v2897);
																	local2[v2854] = bitcast<u32>((-((v2891 * v2897) + ((v2887 * v2895) + (v2889 * v2896)))));
																	v2877 = v2855;
																	v2878 = v2856;
																	v2879 = v2857;
																	v2880 = v2858;
																}
																v2859 = v2865;
																v2860 = v2880;
																v2861 = v2879;
																v2862 = v2878;
																v2863 = v2877;
																v2864 = v2876;
															}
															if v2864 {
																v2849 = v2860;
																v2850 = v2861;
																v2851 = v2862;
																v2852 = v2863;
																v2853 = v2854;
																break;
															}
															else {
																v2844 = v2859;
																v2845 = v2863;
																v2846 = v2862;
																v2847 = v2861;
																v2848 = v2860;
																continue;
															}
														}
														var v2899 = v2849;
														var v2900 = v2850;
														var v2901 = v2851;
														var v2902 = v2852;
														if (v2853 > 2u) {
															var v2903 = 0u;
															var v2904 = 0f;
															var v2905 = 0f;
															var v2906 = 0f;
															var v2907 = 0f;
															var v2908 = f32();
															var v2909 = f32();
															var v2910 = f32();
															var v2911 = f32();
															loop {
																let v2912 = v2903;
																let v2913 = v2904;
																let v2914 = v2905;
																let v2915 = v2906;
																let v2916 = v2907;
																let v2917 = (v2912 + 1u);
																let v2918 = (v2917 == 3u);
																let v2919 = select(v2917, 0u, v2918);
																let v2920 = v2912 * 3u;
																let v2921 = stack[v2920];
																let v2922 = stack[v2920 + 1u];
																let v2923 = stack[v2920 + 2u];
																let v2924 = v2919 * 3u;
																let v2925 = stack[v2924];
																let v2926 = stack[v2924 + 1u];
																let v2927 = stack[v2924 + 2u];
																let v2928 = (bitcast<f32>(v2921) - bitcast<f32>(v2925));
																let v2929 = (bitcast<f32>(v2922) - bitcast<f32>(v2926));
																let v2930 = (bitcast<f32>(v2923) - bitcast<f32>(v2927));
																let v2931 = v2912 * 3u;
																let v2932 = stack[v2931 + 9u];
																let v2933 = stack[v2931 + 10u];
																let v2934 = stack[v2931 + 11u];
																let v2935 = v2919 * 3u;
																let v2936 = stack[v2935 + 9u];
																let v2937 = stack[v2935 + 10u];
																let v2938 = stack[v2935 + 11u];
																let v2939 = (((v2928 * (bitcast<f32>(v2932) - bitcast<f32>(v2936))) + (v2929 * (bitcast<f32>(v2933) - bitcast<f32>(v2937)))) + (v2930 * (bitcast<f32>(v2934) - bitcast<f32>(v2938))));
																let v2940 = ((v2939 * 0.5f) * min(max((4f - ((abs(v2939) * 4f) / (sqrt((((v2928 * v2928) + (v2929 * v2929)) + (v2930 * v2930))) * 0.7f))), 0f), 1f));
																let v2941 = local2[v2912];
																let v2942 = bitcast<f32>(v2941);
																let v2943 = local2[v2919];
																let v2944 = bitcast<f32>(v2943);
																let v2945 = (v2913 + ((v2942 * v2944) * v2940));
																let v2946 = v2912 * 3u;
																let v2947 = stack[v2946 + 18u];
																let v2948 = stack[v2946 + 19u];
																let v2949 = stack[v2946 + 20u];
																let v2950 = v2919 * 3u;
																let v2951 = stack[v2950 + 18u];
																let v2952 = stack[v2950 + 19u];
																let v2953 = stack[v2950 + 20u];
																let v2954 = (v2914 + (((v2944 * bitcast<f32>(v2947)) + (v2942 * bitcast<f32>(v2951))) * v2940));
																let v2955 = (v2915 + (((v2944 * bitcast<f32>(v2948)) + (v2942 * bitcast<f32>(v2952))) * v2940));
																let v2956 = (v2916 + (((v2944 * bitcast<f32>(v2949)) + (v2942 * bitcast<f32>(v2953))) * v2940));
																if v2918 {
																	v2908 = v2945;
																	v2909 = v2954;
																	v2910 = v2955;
																	v2911 = v2956;
																	break;
																}
																else {
																	v2903 = v2917;
																	v2904 = v2945;
																	v2905 = v2954;
																	v2906 = v2955;
																	v2907 = v2956;
																	continue;
																}
															}
															var v2957 = v2639;
															var v2958 = v2638;
															var v2959 = v2637;
															var v2960 = v2635;
															if (!(v2908 >= 0f)) {
																let v2961 = min(max((((v2908 * 2f) / v111) + 2f), 0f), 1f);
																let v2962 = ((v2827 * v2911) + ((v2826 * v2910) + (v2825 * v2909)));
																let v2963 = (v2825 - ((v2909 - (v2825 * v2962)) * v2961));
																let v2964 = (v2826 - ((v2910 - (v2826 * v2962)) * v2961));
																let v2965 = (v2827 - ((v2911 - (v2827 * v2962)) * v2961));
																let v2966 = inverseSqrt((((v2965 * v2965) + ((v2963 * v2963) + (v2964 * v2964))) + 1e-30f));
																v2957 = (v2965 * v2966);
																v2958 = (v2964 * v2966);
																v2959 = (v2963 * v2966);
																v2960 = (v2635 + (abs(v2823) * min((-v2908), v111)));
															}
															v2899 = v2957;
															v2900 = v2958;
															v2901 = v2959;
															v2902 = v2960;
														}
														v2778 = v2899;
														v2779 = v2900;
														v2780 = v2901;
														v2781 = v2902;
													}
													var v2967 = u32();
													var v2968 = f32();
													var v2969 = f32();
													var v2970 = f32();
													var v2971 = f32();
													var v2972 = f32();
													var v2973 = f32();
													var v2974 = f32();
													var v2975 = u32();
													var v2976 = u32();
													var v2977 = v2655;
													var v2978 = true;
													if v2390 {
														let v2979 = colliders_[v2304];
														let v2980 = v2979.z + v2772;
														let v2981 = ((v2321 * v2639) + ((v2319 * v2637) + (v2320 * v2638)));
														let v2982 = ((v2325 * v2639) + ((v2322 * v2637) + (v2324 * v2638)));
														let v2983 = ((v2329 * v2639) + ((v2326 * v2637) + (v2327 * v2638)));
														let v2984 = pool_[v2980 * 4u];
														let v2985 = bitcast<f32>(v2984);
														let v2986 = pool_[v2980 * 4u + 1u];
														let v2987 = bitcast<f32>(v2986);
														let v2988 = pool_[v2980 * 4u + 2u];
														let v2989 = bitcast<f32>(v2988);
														let v2990 = pool_[v2980 * 4u + 4u];
														let v2991 = pool_[v2980 * 4u + 5u];
														let v2992 = pool_[v2980 * 4u + 6u];
														let v2993 = (bitcast<f32>(v2990) - v2985);
														let v2994 = (bitcast<f32>(v2991) - v2987);
														let v2995 = (bitcast<f32>(v2992) - v2989);
														let v2996 = pool_[v2980 * 4u + 8u];
														let v2997 = pool_[v2980 * 4u + 9u];
														let v2998 = pool_[v2980 * 4u + 10u];
														let v2999 = (bitcast<f32>(v2996) - v2985);
														let v3000 = (bitcast<f32>(v2997) - v2987);
														let v3001 = (bitcast<f32>(v2998) - v2989);
														let v3002 = (((v2983 * ((v2993 * v3000) - (v2994 * v2999))) + ((v2981 * ((v2994 * v3001) - (v2995 * v3000))) + (v2982 * ((v2995 * v2999) - (v2993 * v3001))))) < 0f);
														var v3003 = 0f;
														var v3004 = 0u;
														var v3005 = f32();
														loop {
															let v3006 = v3003;
															let v3007 = v3004;
															let v3008 = (v3007 + v2772);
															let v3009 = (v3007 + 1u);
															let v3010 = (v3009 == 3u);
															let v3011 = (select(v3009, 0u, v3010) + v2772);
															let v3012 = v2979.z + v3011;
															let v3013 = pool_[v3012 * 4u];
															let v3014 = pool_[v3012 * 4u + 1u];
															let v3015 = pool_[v3012 * 4u + 2u];
															let v3016 = v2979.z + v3008;
															let v3017 = pool_[v3016 * 4u];
															let v3018 = pool_[v3016 * 4u + 1u];
															let v3019 = pool_[v3016 * 4u + 2u];
															let v3020 = (bitcast<f32>(v3013) - bitcast<f32>(v3017));
															let v3021 = (bitcast<f32>(v3014) - bitcast<f32>(v3018));
															let v3022 = (bitcast<f32>(v3015) - bitcast<f32>(v3019));
															let v3023 = v2771.x * 4u + v3008;
															let v3024 = pool_[v3023];
															let v3025 = v2771.x * 4u + v3011;
															let v3026 = pool_[v3025];
															let v3027 = ((v3020 * f32(i32((u32(i32((v3024 << 22u)) >> 22u) - u32(i32((v3026 << 22u)) >> 22u))))) + (v3021 * f32(i32((u32(i32((v3024 << 12u)) >> 22u) - u32(i32((v3026 << 12u)) >> 22u))))));
															let v3028 = ((v3022 * f32(i32((u32(i32((v3024 << 2u)) >> 22u) - u32(i32((v3026 << 2u)) >> 22u))))) + v3027);
															let v3029 = max(v3006, (select(v3028, (-v3028), v3002) / ((((v3020 * v3020) + (v3021 * v3021)) + (v3022 * v3022)) * 512f)));
															if v3010 {
																v3005 = v3029;
																break;
															}
															else {
																v3003 = v3029;
																v3004 = v3009;
																continue;
															}
														}
														let v3030 = colliders_[v2304 + 23u];
														var v3031 = u32();
														var v3032 = f32();
														var v3033 = f32();
														var v3034 = f32();
														var v3035 = f32();
														var v3036 = f32();
														var v3037 = f32();
														var v3038 = f32();
														var v3039 = u32();
														var v3040 = v2301;
														var v3041 = v2655;
														if (!(bitcast<f32>(v3030.y) > 0f)) {
															let v3042 = (v3005 / sqrt(((v2983 * v2983) + ((v2981 * v2981) + (v2982 * v2982)))));
															let v3043 = select(0f, (-sqrt(v3042)), ((v28 * v3042) > 0.25f));
															let v3044 = (v2639 * v3043);
															let v3045 = (v2638 * v3043);
															let v3046 = (v2637 * v3043);
															let v3047 = colliders_[v2304 + 24u];
															let v3048 = (v110 * bitcast<f32>(v3047.y));
															let v3049 = (v110 * bitcast<f32>(v3047.z));
															let v3050 = (v110 * bitcast<f32>(v3047.w));
															let v3051 = (v2781 + (v28 * min((((((v3048 + v3049) + v3050) * 0.7853982f) / (((v3048 * v3050) + ((v3048 * v3049) + (v3049 * v3050))) + 1e-20f)) * 0.03f), 0.1f)));
															let v3052 = (((v2308 * v2780) + (v2312 * v2779)) + (v2315 * v2778));
															let v3053 = (((v2309 * v2780) + (v2313 * v2779)) + (v2316 * v2778));
															let v3054 = (((v2311 * v2780) + (v2314 * v2779)) + (v2317 * v2778));
															let v3055 = ((v2315 * v3044) + ((v2308 * v3046) + (v2312 * v3045)));
															let v3056 = ((v2316 * v3044) + ((v2309 * v3046) + (v2313 * v3045)));
															let v3057 = ((v2317 * v3044) + ((v2311 * v3046) + (v2314 * v3045)));
															var v3058 = 0u;
															var v3059 = true;
															if (v2301 != 0u) {
																let v3060 = (!(((v3057 * v3057) + ((v3055 * v3055) + (v3056 * v3056))) == 0f));
																let v3061 = (v3052 * v3051);
																let v3062 = (v3053 * v3051);
																let v3063 = (v3054 * v3051);
																var v3064 = 0u;
																var v3065 = bool();
																var v3066 = u32();
																loop {
																	let v3067 = v3064;
																	let v3068 = v3067 * 2u;
																	let v3069 = stack[v3068 * 4u + 67u];
																	let v3070 = bitcast<f32>(v3069);
																	var v3071 = u32();
																	var v3072 = true;
																	var v3073 = v3067;
																	var v3074 = true;
																	if (v3070 <= v3051) {
																		let v3075 = stack[v3068 * 4u + 64u];
																		let v3076 = bitcast<f32>(v3075);
																		let v3077 = stack[v3068 * 4u + 65u];
																		let v3078 = bitcast<f32>(v3077);
																		let v3079 = stack[v3068 * 4u + 66u];
																		let v3080 = bitcast<f32>(v3079);
																		let v3081 = (((v3052 * v3076) + (v3053 * v3078)) + (v3054 * v3080));
																		var v3082 = bool();
																		var v3083 = false;
																		var v3084 = true;
																		if v3060 {
																			var v3085 = bool();
																			var v3086 = false;
																			if (!(v3081 > 0.48f)) {
																				v3085 = ((v3070 - ((v3063 * v3080) + ((v3061 * v3076) + (v3062 * v3078)))) <= (abs(v3070) * 0.3f));
																				v3086 = true;
																			}
																			v3082 = v3085;
																			v3083 = v3086;
																			v3084 = false;
																		}
																		var v3087 = v3082;
																		var v3088 = v3083;
																		if v3084 {
																			v3087 = (v3081 > 0.95f);
																			v3088 = true;
																		}
																		var v3089 = u32();
																		var v3090 = v3084;
																		var v3091 = true;
																		if v3088 {
																			var v3092 = u32();
																			var v3093 = false;
																			var v3094 = true;
																			if (!v3087) {
																				let v3095 = (v3067 + 1u);
																				v3092 = v3095;
																				v3093 = true;
																				v3094 = (v3095 == v2301);
																			}
																			v3089 = v3092;
																			v3090 = v3093;
																			v3091 = v3094;
																		}
																		v3071 = v3089;
																		v3072 = v3090;
																		v3073 = v2301;
																		v3074 = v3091;
																	}
																	if v3074 {
																		v3065 = v3072;
																		v3066 = v3073;
																		break;
																	}
																	else {
																		v3064 = v3071;
																		continue;
																	}
																}
																v3058 = v3066;
																v3059 = v3065;
															}
															var v3096 = u32();
															var v3097 = f32();
															var v3098 = f32();
															var v3099 = f32();
															var v3100 = f32();
															var v3101 = f32();
															var v3102 = f32();
															var v3103 = f32();
															var v3104 = u32();
															var v3105 = v2301;
															var v3106 = v2655;
															if v3059 {
																var v3107 = v3058;
																var v3108 = v2303;
																var v3109 = v3057;
																var v3110 = v3056;
																var v3111 = v3055;
																var v3112 = v3051;
																var v3113 = v3054;
																var v3114 = v3053;
																var v3115 = v3052;
																if (v3058 < v2301) {
																	let v3116 = (abs(v3051) * 0.3f);
																	var v3117 = v3058;
																	var v3118 = v3058;
																	var v3119 = v2303;
																	var v3120 = v3057;
																	var v3121 = v3056;
																	var v3122 = v3055;
																	var v3123 = v3051;
																	var v3124 = v3054;
																	var v3125 = v3053;
																	var v3126 = v3052;
																	var v3127 = f32();
																	var v3128 = f32();
																	var v3129 = f32();
																	var v3130 = f32();
																	var v3131 = f32();
																	var v3132 = f32();
																	var v3133 = f32();
																	var v3134 = u32();
																	var v3135 = u32();
																	loop {
																		let v3136 = v3117;
																		let v3137 = v3118;
																		let v3138 = v3119;
																		let v3139 = v3120;
																		let v3140 = v3121;
																		let v3141 = v3122;
																		let v3142 = v3123;
																		let v3143 = v3124;
																		let v3144 = v3125;
																		let v3145 = v3126;
																		let v3146 = v3136 * 2u;
																		let v3147 = stack[v3146 * 4u + 64u];
																		let v3148 = bitcast<f32>(v3147);
																		let v3149 = stack[v3146 * 4u + 65u];
																		let v3150 = bitcast<f32>(v3149);
																		let v3151 = stack[v3146 * 4u + 66u];
																		let v3152 = bitcast<f32>(v3151);
																		let v3153 = stack[v3146 * 4u + 67u];
																		let v3154 = bitcast<f32>(v3153);
																		let v3155 = stack[v3146 * 4u + 68u];
																		let v3156 = bitcast<f32>(v3155);
																		let v3157 = stack[v3146 * 4u + 69u];
																		let v3158 = bitcast<f32>(v3157);
																		let v3159 = stack[v3146 * 4u + 70u];
																		let v3160 = bitcast<f32>(v3159);
																		let v3161 = stack[v3146 * 4u + 71u];
																		let v3162 = (((v3052 * v3148) + (v3053 * v3150)) + (v3054 * v3152));
																		var v3163 = bool();
																		var v3164 = false;
																		var v3165 = true;
																		if (!((((v3156 * v3156) + (v3158 * v3158)) + (v3160 * v3160)) == 0f)) {
																			var v3166 = bool();
																			var v3167 = false;
																			if (!(v3162 > 0.48f)) {
																				v3166 = ((v3051 - ((v3054 * (v3152 * v3154)) + ((v3052 * (v3148 * v3154)) + (v3053 * (v3150 * v3154))))) <= v3116);
																				v3167 = true;
																			}
																			v3163 = v3166;
																			v3164 = v3167;
																			v3165 = false;
																		}
																		var v3168 = v3163;
																		var v3169 = v3164;
																		if v3165 {
																			v3168 = (v3162 > 0.95f);
																			v3169 = true;
																		}
																		var v3170 = v3145;
																		var v3171 = v3144;
																		var v3172 = v3143;
																		var v3173 = v3142;
																		var v3174 = v3141;
																		var v3175 = v3140;
																		var v3176 = v3139;
																		var v3177 = v3138;
																		var v3178 = v3137;
																		if v3169 {
																			var v3179 = v3137;
																			var v3180 = v3138;
																			var v3181 = v3139;
																			var v3182 = v3140;
																			var v3183 = v3141;
																			var v3184 = v3142;
																			var v3185 = v3143;
																			var v3186 = v3144;
																			var v3187 = v3145;
																			if (!v3168) {
																				let v3188 = v3137 * 2u;
																				stack[v3188 * 4u + 64u] = bitcast<u32>(v3145);
																				stack[v3188 * 4u + 65u] = bitcast<u32>(v3144);
																				stack[v3188 * 4u + 66u] = bitcast<u32>(v3143);
																				stack[v3188 * 4u + 67u] = bitcast<u32>(v3142);
																				stack[v3188 * 4u + 68u] = bitcast<u32>(v3141);
																				stack[v3188 * 4u + 69u] = bitcast<u32>(v3140);
																				stack[v3188 * 4u + 70u] = bitcast<u32>(v3139);
																				stack[v3188 * 4u + 71u] = v3138;
																				v3179 = (v3137 + 1u);
																				v3180 = v3161;
																				v3181 = v3160;
																				v3182 = v3158;
																				v3183 = v3156;
																				v3184 = v3154;
																				v3185 = v3152;
																				v3186 = v3150;
																				v3187 = v3148;
																			}
																			v3170 = v3187;
																			v3171 = v3186;
																			v3172 = v3185;
																			v3173 = v3184;
																			v3174 = v3183;
																			v3175 = v3182;
																			v3176 = v3181;
																			v3177 = v3180;
																			v3178 = v3179;
																		}
																		let v3189 = (v3136 + 1u);
																		if (v3189 == v2301) {
																			v3127 = v3170;
																			v3128 = v3171;
																			v3129 = v3172;
																			v3130 = v3173;
																			v3131 = v3174;
																			v3132 = v3175;
																			v3133 = v3176;
																			v3134 = v3177;
																			v3135 = v3178;
																			break;
																		}
																		else {
																			v3117 = v3189;
																			v3118 = v3178;
																			v3119 = v3177;
																			v3120 = v3176;
																			v3121 = v3175;
																			v3122 = v3174;
																			v3123 = v3173;
																			v3124 = v3172;
																			v3125 = v3171;
																			v3126 = v3170;
																			continue;
																		}
																	}
																	v3107 = v3135;
																	v3108 = v3134;
																	v3109 = v3133;
																	v3110 = v3132;
																	v3111 = v3131;
																	v3112 = v3130;
																	v3113 = v3129;
																	v3114 = v3128;
																	v3115 = v3127;
																}
																v3096 = v3108;
																v3097 = v3109;
																v3098 = v3110;
																v3099 = v3111;
																v3100 = v3112;
																v3101 = v3113;
																v3102 = v3114;
																v3103 = v3115;
																v3104 = v3107;
																v3105 = v3107;
																v3106 = (v3107 < 4u);
															}
															v3031 = v3096;
															v3032 = v3097;
															v3033 = v3098;
															v3034 = v3099;
															v3035 = v3100;
															v3036 = v3101;
															v3037 = v3102;
															v3038 = v3103;
															v3039 = v3104;
															v3040 = v3105;
															v3041 = v3106;
														}
														v2967 = v3031;
														v2968 = v3032;
														v2969 = v3033;
														v2970 = v3034;
														v2971 = v3035;
														v2972 = v3036;
														v2973 = v3037;
														v2974 = v3038;
														v2975 = v3039;
														v2976 = v3040;
														v2977 = v3041;
														v2978 = false;
													}
													var v3190 = v2967;
													var v3191 = v2968;
													var v3192 = v2969;
													var v3193 = v2970;
													var v3194 = v2971;
													var v3195 = v2972;
													var v3196 = v2973;
													var v3197 = v2974;
													var v3198 = v2975;
													var v3199 = v2976;
													var v3200 = v2977;
													if v2978 {
														let v3201 = colliders_[v2304];
														var v3202 = f32();
														var v3203 = f32();
														var v3204 = f32();
														var v3205 = f32();
														var v3206 = f32();
														var v3207 = f32();
														var v3208 = f32();
														var v3209 = f32();
														var v3210 = f32();
														var v3211 = f32();
														var v3212 = true;
														if ((v2777 & 1073741824u) != 0u) {
															let v3213 = (v2635 * v2637);
															let v3214 = (v2635 * v2638);
															let v3215 = (v2635 * v2639);
															let v3216 = (v2350 - v3215);
															let v3217 = (v2349 - v3214);
															let v3218 = (v2348 - v3213);
															let v3219 = v3201.z + v2772;
															let v3220 = pool_[v3219 * 4u];
															let v3221 = bitcast<f32>(v3220);
															let v3222 = pool_[v3219 * 4u + 1u];
															let v3223 = bitcast<f32>(v3222);
															let v3224 = pool_[v3219 * 4u + 2u];
															let v3225 = bitcast<f32>(v3224);
															let v3226 = ((((v2319 * v3221) + (v2322 * v3223)) + (v2326 * v3225)) - v3218);
															let v3227 = ((((v2320 * v3221) + (v2324 * v3223)) + (v2327 * v3225)) - v3217);
															let v3228 = ((((v2321 * v3221) + (v2325 * v3223)) + (v2329 * v3225)) - v3216);
															let v3229 = pool_[v3219 * 4u + 4u];
															let v3230 = bitcast<f32>(v3229);
															let v3231 = pool_[v3219 * 4u + 5u];
															let v3232 = bitcast<f32>(v3231);
															let v3233 = pool_[v3219 * 4u + 6u];
															let v3234 = bitcast<f32>(v3233);
															let v3235 = ((((v2319 * v3230) + (v2322 * v3232)) + (v2326 * v3234)) - v3218);
															let v3236 = ((((v2320 * v3230) + (v2324 * v3232)) + (v2327 * v3234)) - v3217);
															let v3237 = ((((v2321 * v3230) + (v2325 * v3232)) + (v2329 * v3234)) - v3216);
															let v3238 = pool_[v3219 * 4u + 8u];
															let v3239 = bitcast<f32>(v3238);
															let v3240 = pool_[v3219 * 4u + 9u];
															let v3241 = bitcast<f32>(v3240);
															let v3242 = pool_[v3219 * 4u + 10u];
															let v3243 = bitcast<f32>(v3242);
															let v3244 = ((((v2319 * v3239) + (v2322 * v3241)) + (v2326 * v3243)) - v3218);
															let v3245 = ((((v2320 * v3239) + (v2324 * v3241)) + (v2327 * v3243)) - v3217);
															let v3246 = ((((v2321 * v3239) + (v2325 * v3241)) + (v2329 * v3243)) - v3216);
															let v3247 = (v2635 * 0.01f);
															var v3248 = v3228;
															var v3249 = v3227;
															var v3250 = v3226;
															if (i32(v2774) <= i32(4294967295u)) {
																let v3251 = (v3235 - v3226);
																let v3252 = (v3236 - v3227);
																let v3253 = (v3237 - v3228);
																let v3254 = inverseSqrt((((v3253 * v3253) + ((v3251 * v3251) + (v3252 * v3252))) + 1e-30f));
																let v3255 = (v3251 * v3254);
																let v3256 = (v3252 * v3254);
																let v3257 = (v3253 * v3254);
																v3248 = ((v3226 * v3256) - (v3227 * v3255));
																v3249 = ((v3228 * v3255) - (v3226 * v3257));
																v3250 = ((v3227 * v3257) - (v3228 * v3256));
															}
															var v3258 = 0u;
															if ((v2774 & 1073741824u) != 0u) {
																v3258 = u32((sqrt(((v3248 * v3248) + ((v3249 * v3249) + (v3250 * v3250)))) < v3247));
															}
															var v3259 = v3237;
															var v3260 = v3236;
															var v3261 = v3235;
															if (i32(v2775) <= i32(4294967295u)) {
																let v3262 = (v3244 - v3235);
																let v3263 = (v3245 - v3236);
																let v3264 = (v3246 - v3237);
																let v3265 = inverseSqrt((((v3264 * v3264) + ((v3262 * v3262) + (v3263 * v3263))) + 1e-30f));
																let v3266 = (v3262 * v3265);
																let v3267 = (v3263 * v3265);
																let v3268 = (v3264 * v3265);
																v3259 = ((v3235 * v3267) - (v3236 * v3266));
																v3260 = ((v3237 * v3266) - (v3235 * v3268));
																v3261 = ((v3236 * v3268) - (v3237 * v3267));
															}
															var v3269 = v3258;
															if ((v2775 & 1073741824u) != 0u) {
																v3269 = (v3258 | u32((sqrt(((v3259 * v3259) + ((v3260 * v3260) + (v3261 * v3261)))) < v3247)));
															}
															var v3270 = v3246;
															var v3271 = v3245;
															var v3272 = v3244;
															if (i32(v2776) <= i32(4294967295u)) {
																let v3273 = (v3226 - v3244);
																let v3274 = (v3227 - v3245);
																let v3275 = (v3228 - v3246);
																let v3276 = inverseSqrt((((v3275 * v3275) + ((v3273 * v3273) + (v3274 * v3274))) + 1e-30f));
																let v3277 = (v3273 * v3276);
																let v3278 = (v3274 * v3276);
																let v3279 = (v3275 * v3276);
																v3270 = ((v3244 * v3278) - (v3245 * v3277));
																v3271 = ((v3246 * v3277) - (v3244 * v3279));
																v3272 = ((v3245 * v3279) - (v3246 * v3278));
															}
															var v3280 = v3269;
															if ((v2776 & 1073741824u) != 0u) {
																v3280 = (v3269 | u32((sqrt(((v3270 * v3270) + ((v3271 * v3271) + (v3272 * v3272)))) < v3247)));
															}
															var v3281 = v2639;
															var v3282 = v2638;
															var v3283 = v2637;
															var v3284 = v2635;
															if (v3280 != 0u) {
																let v3285 = (v3235 - v3226);
																let v3286 = (v3236 - v3227);
																let v3287 = (v3237 - v3228);
																let v3288 = (v3244 - v3226);
																let v3289 = (v3245 - v3227);
																let v3290 = (v3246 - v3228);
																let v3291 = ((v3286 * v3290) - (v3287 * v3289));
																let v3292 = ((v3287 * v3288) - (v3285 * v3290));
																let v3293 = ((v3285 * v3289) - (v3286 * v3288));
																let v3294 = inverseSqrt((((v3293 * v3293) + ((v3291 * v3291) + (v3292 * v3292))) + 1e-30f));
																let v3295 = (v3291 * v3294);
																let v3296 = (v3292 * v3294);
																let v3297 = (v3293 * v3294);
																let v3298 = ((v3215 * v3297) + ((v3213 * v3295) + (v3214 * v3296)));
																let v3299 = (v3213 - (v3295 * v3298));
																let v3300 = (v3214 - (v3296 * v3298));
																let v3301 = (v3215 - (v3297 * v3298));
																let v3302 = (v3213 + (v3299 * 2f));
																let v3303 = (v3214 + (v3300 * 2f));
																let v3304 = (v3215 + (v3301 * 2f));
																let v3305 = (v3213 + (v3299 * 8f));
																let v3306 = (v3214 + (v3300 * 8f));
																let v3307 = (v3215 + (v3301 * 8f));
																let v3308 = inverseSqrt((((v3307 * v3307) + ((v3305 * v3305) + (v3306 * v3306))) + 1e-30f));
																v3281 = (v3308 * v3307);
																v3282 = (v3308 * v3306);
																v3283 = (v3308 * v3305);
																v3284 = sqrt(((v3304 * v3304) + ((v3302 * v3302) + (v3303 * v3303))));
															}
															v3202 = v3281;
															v3203 = v3282;
															v3204 = v3283;
															v3205 = v3284;
															v3206 = v3230;
															v3207 = v3232;
															v3208 = v3234;
															v3209 = v3221;
															v3210 = v3223;
															v3211 = v3225;
															v3212 = false;
														}
														var v3309 = v3211;
														var v3310 = v3210;
														var v3311 = v3209;
														var v3312 = v3208;
														var v3313 = v3207;
														var v3314 = v3206;
														var v3315 = v3205;
														var v3316 = v3204;
														var v3317 = v3203;
														var v3318 = v3202;
														if v3212 {
															let v3319 = v3201.z + v2772;
															let v3320 = pool_[v3319 * 4u + 4u];
															let v3321 = pool_[v3319 * 4u + 5u];
															let v3322 = pool_[v3319 * 4u + 6u];
															let v3323 = pool_[v3319 * 4u];
															let v3324 = pool_[v3319 * 4u + 1u];
															let v3325 = pool_[v3319 * 4u + 2u];
															v3309 = bitcast<f32>(v3325);
															v3310 = bitcast<f32>(v3324);
															v3311 = bitcast<f32>(v3323);
															v3312 = bitcast<f32>(v3322);
															v3313 = bitcast<f32>(v3321);
															v3314 = bitcast<f32>(v3320);
															v3315 = v2635;
															v3316 = v2637;
															v3317 = v2638;
															v3318 = v2639;
														}
														let v3326 = v3201.z + v2772;
														let v3327 = (v3314 - v3311);
														let v3328 = (v3313 - v3310);
														let v3329 = (v3312 - v3309);
														let v3330 = (((v2319 * v3327) + (v2322 * v3328)) + (v2326 * v3329));
														let v3331 = (((v2320 * v3327) + (v2324 * v3328)) + (v2327 * v3329));
														let v3332 = (((v2321 * v3327) + (v2325 * v3328)) + (v2329 * v3329));
														let v3333 = inverseSqrt((((v3332 * v3332) + ((v3330 * v3330) + (v3331 * v3331))) + 1e-30f));
														let v3334 = (v3333 * v3330);
														let v3335 = (v3333 * v3331);
														let v3336 = (v3333 * v3332);
														var v3337 = v2637;
														var v3338 = v2638;
														var v3339 = v2639;
														if (abs(((v2639 * v3336) + ((v2637 * v3334) + (v2638 * v3335)))) < 0.001f) {
															v3337 = ((v2638 * v3336) - (v2639 * v3335));
															v3338 = ((v2639 * v3334) - (v2637 * v3336));
															v3339 = ((v2637 * v3335) - (v2638 * v3334));
														}
														let v3340 = pool_[v3326 * 4u + 8u];
														let v3341 = bitcast<f32>(v3340);
														let v3342 = pool_[v3326 * 4u + 9u];
														let v3343 = bitcast<f32>(v3342);
														let v3344 = pool_[v3326 * 4u + 10u];
														let v3345 = bitcast<f32>(v3344);
														let v3346 = (v3341 - v3314);
														let v3347 = (v3343 - v3313);
														let v3348 = (v3345 - v3312);
														let v3349 = (((v2319 * v3346) + (v2322 * v3347)) + (v2326 * v3348));
														let v3350 = (((v2320 * v3346) + (v2324 * v3347)) + (v2327 * v3348));
														let v3351 = (((v2321 * v3346) + (v2325 * v3347)) + (v2329 * v3348));
														let v3352 = inverseSqrt((((v3351 * v3351) + ((v3349 * v3349) + (v3350 * v3350))) + 1e-30f));
														let v3353 = (v3352 * v3349);
														let v3354 = (v3352 * v3350);
														let v3355 = (v3352 * v3351);
														var v3356 = v3337;
														var v3357 = v3338;
														var v3358 = v3339;
														if (abs(((v2639 * v3355) + ((v2637 * v3353) + (v2638 * v3354)))) < 0.001f) {
															v3356 = ((v2638 * v3355) - (v2639 * v3354));
															v3357 = ((v2639 * v3353) - (v2637 * v3355));
															v3358 = ((v2637 * v3354) - (v2638 * v3353));
														}
														let v3359 = (v3311 - v3341);
														let v3360 = (v3310 - v3343);
														let v3361 = (v3309 - v3345);
														let v3362 = (((v2319 * v3359) + (v2322 * v3360)) + (v2326 * v3361));
														let v3363 = (((v2320 * v3359) + (v2324 * v3360)) + (v2327 * v3361));
														let v3364 = (((v2321 * v3359) + (v2325 * v3360)) + (v2329 * v3361));
														let v3365 = inverseSqrt((((v3364 * v3364) + ((v3362 * v3362) + (v3363 * v3363))) + 1e-30f));
														let v3366 = (v3362 * v3365);
														let v3367 = (v3363 * v3365);
														let v3368 = (v3364 * v3365);
														var v3369 = v3356;
														var v3370 = v3357;
														var v3371 = v3358;
														if (abs(((v2639 * v3368) + ((v2637 * v3366) + (v2638 * v3367)))) < 0.001f) {
															v3369 = ((v2638 * v3368) - (v2639 * v3367));
															v3370 = ((v2639 * v3366) - (v2637 * v3368));
															v3371 = ((v2637 * v3367) - (v2638 * v3366));
														}
														let v3372 = inverseSqrt(max(v2635, 1e-09f));
														let v3373 = colliders_[v2304 + 23u];
														var v3374 = u32();
														var v3375 = f32();
														var v3376 = f32();
														var v3377 = f32();
														var v3378 = f32();
														var v3379 = f32();
														var v3380 = f32();
														var v3381 = f32();
														var v3382 = u32();
														var v3383 = v2301;
														var v3384 = v2977;
														if (!(bitcast<f32>(v3373.y) > 0f)) {
															let v3385 = (v3371 * v3372);
															let v3386 = (v3370 * v3372);
															let v3387 = (v3369 * v3372);
															let v3388 = colliders_[v2304 + 24u];
															let v3389 = (v110 * bitcast<f32>(v3388.y));
															let v3390 = (v110 * bitcast<f32>(v3388.z));
															let v3391 = (v110 * bitcast<f32>(v3388.w));
															let v3392 = (((v2781 - v2635) + v3315) + (v28 * min((((((v3389 + v3390) + v3391) * 0.7853982f) / (((v3389 * v3391) + ((v3389 * v3390) + (v3390 * v3391))) + 1e-20f)) * 0.03f), 0.1f)));
															let v3393 = (((v2308 * v3316) + (v2312 * v3317)) + (v2315 * v3318));
															let v3394 = (((v2309 * v3316) + (v2313 * v3317)) + (v2316 * v3318));
															let v3395 = (((v2311 * v3316) + (v2314 * v3317)) + (v2317 * v3318));
															let v3396 = ((v2315 * v3385) + ((v2308 * v3387) + (v2312 * v3386)));
															let v3397 = ((v2316 * v3385) + ((v2309 * v3387) + (v2313 * v3386)));
															let v3398 = ((v2317 * v3385) + ((v2311 * v3387) + (v2314 * v3386)));
															var v3399 = 0u;
															var v3400 = true;
															if (v2301 != 0u) {
																let v3401 = (!(((v3398 * v3398) + ((v3396 * v3396) + (v3397 * v3397))) == 0f));
																let v3402 = (v3393 * v3392);
																let v3403 = (v3394 * v3392);
																let v3404 = (v3395 * v3392);
																var v3405 = 0u;
																var v3406 = bool();
																var v3407 = u32();
																loop {
																	let v3408 = v3405;
																	let v3409 = v3408 * 2u;
																	let v3410 = stack[v3409 * 4u + 67u];
																	let v3411 = bitcast<f32>(v3410);
																	var v3412 = u32();
																	var v3413 = true;
																	var v3414 = v3408;
																	var v3415 = true;
																	if (v3411 <= v3392) {
																		let v3416 = stack[v3409 * 4u + 64u];
																		let v3417 = bitcast<f32>(v3416);
																		let v3418 = stack[v3409 * 4u + 65u];
																		let v3419 = bitcast<f32>(v3418);
																		let v3420 = stack[v3409 * 4u + 66u];
																		let v3421 = bitcast<f32>(v3420);
																		let v3422 = (((v3393 * v3417) + (v3394 * v3419)) + (v3395 * v3421));
																		var v3423 = bool();
																		var v3424 = false;
																		var v3425 = true;
																		if v3401 {
																			var v3426 = bool();
																			var v3427 = false;
																			if (!(v3422 > 0.48f)) {
																				v3426 = ((v3411 - ((v3404 * v3421) + ((v3402 * v3417) + (v3403 * v3419)))) <= (abs(v3411) * 0.3f));
																				v3427 = true;
																			}
																			v3423 = v3426;
																			v3424 = v3427;
																			v3425 = false;
																		}
																		var v3428 = v3423;
																		var v3429 = v3424;
																		if v3425 {
																			v3428 = (v3422 > 0.95f);
																			v3429 = true;
																		}
																		var v3430 = u32();
																		var v3431 = v3425;
																		var v3432 = true;
																		if v3429 {
																			var v3433 = u32();
																			var v3434 = false;
																			var v3435 = true;
																			if (!v3428) {
																				let v3436 = (v3408 + 1u);
																				v3433 = v3436;
																				v3434 = true;
																				v3435 = (v3436 == v2301);
																			}
																			v3430 = v3433;
																			v3431 = v3434;
																			v3432 = v3435;
																		}
																		v3412 = v3430;
																		v3413 = v3431;
																		v3414 = v2301;
																		v3415 = v3432;
																	}
																	if v3415 {
																		v3406 = v3413;
																		v3407 = v3414;
																		break;
																	}
																	else {
																		v3405 = v3412;
																		continue;
																	}
																}
																v3399 = v3407;
																v3400 = v3406;
															}
															var v3437 = u32();
															var v3438 = f32();
															var v3439 = f32();
															var v3440 = f32();
															var v3441 = f32();
															var v3442 = f32();
															var v3443 = f32();
															var v3444 = f32();
															var v3445 = u32();
															var v3446 = v2301;
															var v3447 = v2977;
															if v3400 {
																var v3448 = v3399;
																var v3449 = v2303;
																var v3450 = v3398;
																var v3451 = v3397;
																var v3452 = v3396;
																var v3453 = v3392;
																var v3454 = v3395;
																var v3455 = v3394;
																var v3456 = v3393;
																if (v3399 < v2301) {
																	let v3457 = (abs(v3392) * 0.3f);
																	var v3458 = v3399;
																	var v3459 = v3399;
																	var v3460 = v2303;
																	var v3461 = v3398;
																	var v3462 = v3397;
																	var v3463 = v3396;
																	var v3464 = v3392;
																	var v3465 = v3395;
																	var v3466 = v3394;
																	var v3467 = v3393;
																	var v3468 = f32();
																	var v3469 = f32();
																	var v3470 = f32();
																	var v3471 = f32();
																	var v3472 = f32();
																	var v3473 = f32();
																	var v3474 = f32();
																	var v3475 = u32();
																	var v3476 = u32();
																	loop {
																		let v3477 = v3458;
																		let v3478 = v3459;
																		let v3479 = v3460;
																		let v3480 = v3461;
																		let v3481 = v3462;
																		let v3482 = v3463;
																		let v3483 = v3464;
																		let v3484 = v3465;
																		let v3485 = v3466;
																		let v3486 = v3467;
																		let v3487 = v3477 * 2u;
																		let v3488 = stack[v3487 * 4u + 64u];
																		let v3489 = bitcast<f32>(v3488);
																		let v3490 = stack[v3487 * 4u + 65u];
																		let v3491 = bitcast<f32>(v3490);
																		let v3492 = stack[v3487 * 4u + 66u];
																		let v3493 = bitcast<f32>(v3492);
																		let v3494 = stack[v3487 * 4u + 67u];
																		let v3495 = bitcast<f32>(v3494);
																		let v3496 = stack[v3487 * 4u + 68u];
																		let v3497 = bitcast<f32>(v3496);
																		let v3498 = stack[v3487 * 4u + 69u];
																		let v3499 = bitcast<f32>(v3498);
																		let v3500 = stack[v3487 * 4u + 70u];
																		let v3501 = bitcast<f32>(v3500);
																		let v3502 = stack[v3487 * 4u + 71u];
																		let v3503 = (((v3393 * v3489) + (v3394 * v3491)) + (v3395 * v3493));
																		var v3504 = bool();
																		var v3505 = false;
																		var v3506 = true;
																		if (!((((v3497 * v3497) + (v3499 * v3499)) + (v3501 * v3501)) == 0f)) {
																			var v3507 = bool();
																			var v3508 = false;
																			if (!(v3503 > 0.48f)) {
																				v3507 = ((v3392 - ((v3395 * (v3493 * v3495)) + ((v3393 * (v3489 * v3495)) + (v3394 * (v3491 * v3495))))) <= v3457);
																				v3508 = true;
																			}
																			v3504 = v3507;
																			v3505 = v3508;
																			v3506 = false;
																		}
																		var v3509 = v3504;
																		var v3510 = v3505;
																		if v3506 {
																			v3509 = (v3503 > 0.95f);
																			v3510 = true;
																		}
																		var v3511 = v3486;
																		var v3512 = v3485;
																		var v3513 = v3484;
																		var v3514 = v3483;
																		var v3515 = v3482;
																		var v3516 = v3481;
																		var v3517 = v3480;
																		var v3518 = v3479;
																		var v3519 = v3478;
																		if v3510 {
																			var v3520 = v3478;
																			var v3521 = v3479;
																			var v3522 = v3480;
																			var v3523 = v3481;
																			var v3524 = v3482;
																			var v3525 = v3483;
																			var v3526 = v3484;
																			var v3527 = v3485;
																			var v3528 = v3486;
																			if (!v3509) {
																				let v3529 = v3478 * 2u;
																				stack[v3529 * 4u + 64u] = bitcast<u32>(v3486);
																				stack[v3529 * 4u + 65u] = bitcast<u32>(v3485);
																				stack[v3529 * 4u + 66u] = bitcast<u32>(v3484);
																				stack[v3529 * 4u + 67u] = bitcast<u32>(v3483);
																				stack[v3529 * 4u + 68u] = bitcast<u32>(v3482);
																				stack[v3529 * 4u + 69u] = bitcast<u32>(v3481);
																				stack[v3529 * 4u + 70u] = bitcast<u32>(v3480);
																				stack[v3529 * 4u + 71u] = v3479;
																				v3520 = (v3478 + 1u);
																				v3521 = v3502;
																				v3522 = v3501;
																				v3523 = v3499;
																				v3524 = v3497;
																				v3525 = v3495;
																				v3526 = v3493;
																				v3527 = v3491;
																				v3528 = v3489;
																			}
																			v3511 = v3528;
																			v3512 = v3527;
																			v3513 = v3526;
																			v3514 = v3525;
																			v3515 = v3524;
																			v3516 = v3523;
																			v3517 = v3522;
																			v3518 = v3521;
																			v3519 = v3520;
																		}
																		let v3530 = (v3477 + 1u);
																		if (v3530 == v2301) {
																			v3468 = v3511;
																			v3469 = v3512;
																			v3470 = v3513;
																			v3471 = v3514;
																			v3472 = v3515;
																			v3473 = v3516;
																			v3474 = v3517;
																			v3475 = v3518;
																			v3476 = v3519;
																			break;
																		}
																		else {
																			v3458 = v3530;
																			v3459 = v3519;
																			v3460 = v3518;
																			v3461 = v3517;
																			v3462 = v3516;
																			v3463 = v3515;
																			v3464 = v3514;
																			v3465 = v3513;
																			v3466 = v3512;
																			v3467 = v3511;
																			continue;
																		}
																	}
																	v3448 = v3476;
																	v3449 = v3475;
																	v3450 = v3474;
																	v3451 = v3473;
																	v3452 = v3472;
																	v3453 = v3471;
																	v3454 = v3470;
																	v3455 = v3469;
																	v3456 = v3468;
																}
																v3437 = v3449;
																v3438 = v3450;
																v3439 = v3451;
																v3440 = v3452;
																v3441 = v3453;
																v3442 = v3454;
																v3443 = v3455;
																v3444 = v3456;
																v3445 = v3448;
																v3446 = v3448;
																v3447 = (v3448 < 4u);
															}
															v3374 = v3437;
															v3375 = v3438;
															v3376 = v3439;
															v3377 = v3440;
															v3378 = v3441;
															v3379 = v3442;
															v3380 = v3443;
															v3381 = v3444;
															v3382 = v3445;
															v3383 = v3446;
															v3384 = v3447;
														}
														v3190 = v3374;
														v3191 = v3375;
														v3192 = v3376;
														v3193 = v3377;
														v3194 = v3378;
														v3195 = v3379;
														v3196 = v3380;
														v3197 = v3381;
														v3198 = v3382;
														v3199 = v3383;
														v3200 = v3384;
													}
													v2760 = v3190;
													v2761 = v3191;
													v2762 = v3192;
													v2763 = v3193;
													v2764 = v3194;
													v2765 = v3195;
													v2766 = v3196;
													v2767 = v3197;
													v2768 = v3198;
													v2769 = v3199;
													v2770 = v3200;
												}
												var v3531 = v2769;
												if v2770 {
													let v3532 = v2768 * 2u;
													stack[v3532 * 4u + 64u] = bitcast<u32>(v2767);
													stack[v3532 * 4u + 65u] = bitcast<u32>(v2766);
													stack[v3532 * 4u + 66u] = bitcast<u32>(v2765);
													stack[v3532 * 4u + 67u] = bitcast<u32>(v2764);
													stack[v3532 * 4u + 68u] = bitcast<u32>(v2763);
													stack[v3532 * 4u + 69u] = bitcast<u32>(v2762);
													stack[v3532 * 4u + 70u] = bitcast<u32>(v2761);
													stack[v3532 * 4u + 71u] = v2760;
													v3531 = (v2768 + 1u);
												}
												var v3533 = v3531;
												if (!(v2643 > (v1801 + v2635))) {
													var v3534 = false;
													if v1811 {
														let v3535 = colliders_[v2304];
														let v3536 = (v2382 * 3u);
														let v3537 = v3535.z + v3536;
														let v3538 = colliders_[v2304 + 3u];
														let v3539 = (((v2637 * bitcast<f32>(v3538.x)) + (v2638 * bitcast<f32>(v3538.y))) + (v2639 * bitcast<f32>(v3538.z)));
														let v3540 = colliders_[v2304 + 4u];
														let v3541 = (((v2637 * bitcast<f32>(v3538.w)) + (v2638 * bitcast<f32>(v3540.x))) + (v2639 * bitcast<f32>(v3540.y)));
														let v3542 = colliders_[v2304 + 5u];
														let v3543 = (((v2637 * bitcast<f32>(v3540.z)) + (v2638 * bitcast<f32>(v3540.w))) + (v2639 * bitcast<f32>(v3542.x)));
														let v3544 = pool_[v3537 * 4u];
														let v3545 = bitcast<f32>(v3544);
														let v3546 = pool_[v3537 * 4u + 1u];
														let v3547 = bitcast<f32>(v3546);
														let v3548 = pool_[v3537 * 4u + 2u];
														let v3549 = bitcast<f32>(v3548);
														let v3550 = pool_[v3537 * 4u + 4u];
														let v3551 = pool_[v3537 * 4u + 5u];
														let v3552 = pool_[v3537 * 4u + 6u];
														let v3553 = (bitcast<f32>(v3550) - v3545);
														let v3554 = (bitcast<f32>(v3551) - v3547);
														let v3555 = (bitcast<f32>(v3552) - v3549);
														let v3556 = pool_[v3537 * 4u + 8u];
														let v3557 = pool_[v3537 * 4u + 9u];
														let v3558 = pool_[v3537 * 4u + 10u];
														let v3559 = (bitcast<f32>(v3556) - v3545);
														let v3560 = (bitcast<f32>(v3557) - v3547);
														let v3561 = (bitcast<f32>(v3558) - v3549);
														let v3562 = (((v3543 * ((v3553 * v3560) - (v3554 * v3559))) + ((v3539 * ((v3554 * v3561) - (v3555 * v3560))) + (v3541 * ((v3555 * v3559) - (v3553 * v3561))))) < 0f);
														let v3563 = colliders_[v2304 + 1u];
														var v3564 = 0f;
														var v3565 = 0u;
														var v3566 = f32();
														loop {
															let v3567 = v3564;
															let v3568 = v3565;
															let v3569 = (v3568 + v3536);
															let v3570 = (v3568 + 1u);
															let v3571 = (v3570 == 3u);
															let v3572 = (select(v3570, 0u, v3571) + v3536);
															let v3573 = v3535.z + v3572;
															let v3574 = pool_[v3573 * 4u];
															let v3575 = pool_[v3573 * 4u + 1u];
															let v3576 = pool_[v3573 * 4u + 2u];
															let v3577 = v3535.z + v3569;
															let v3578 = pool_[v3577 * 4u];
															let v3579 = pool_[v3577 * 4u + 1u];
															let v3580 = pool_[v3577 * 4u + 2u];
															let v3581 = (bitcast<f32>(v3574) - bitcast<f32>(v3578));
															let v3582 = (bitcast<f32>(v3575) - bitcast<f32>(v3579));
															let v3583 = (bitcast<f32>(v3576) - bitcast<f32>(v3580));
															let v3584 = v3563.x * 4u + v3569;
															let v3585 = pool_[v3584];
															let v3586 = v3563.x * 4u + v3572;
															let v3587 = pool_[v3586];
															let v3588 = ((v3581 * f32(i32((u32(i32((v3585 << 22u)) >> 22u) - u32(i32((v3587 << 22u)) >> 22u))))) + (v3582 * f32(i32((u32(i32((v3585 << 12u)) >> 22u) - u32(i32((v3587 << 12u)) >> 22u))))));
															let v3589 = ((v3583 * f32(i32((u32(i32((v3585 << 2u)) >> 22u) - u32(i32((v3587 << 2u)) >> 22u))))) + v3588);
															let v3590 = max(v3567, (select(v3589, (-v3589), v3562) / ((((v3581 * v3581) + (v3582 * v3582)) + (v3583 * v3583)) * 512f)));
															if v3571 {
																v3566 = v3590;
																break;
															}
															else {
																v3564 = v3590;
																v3565 = v3570;
																continue;
															}
														}
														let v3591 = (v3566 / sqrt((((v3539 * v3539) + (v3541 * v3541)) + (v3543 * v3543))));
														let v3592 = select(0f, (-sqrt(v3591)), ((v1812 * v3591) > 0.25f));
														let v3593 = (v2637 * v3592);
														let v3594 = (v2638 * v3592);
														let v3595 = (v2639 * v3592);
														v3534 = (!(((v3595 * v3595) + ((v3593 * v3593) + (v3594 * v3594))) > 0f));
													}
													let v3596 = select(0.3f, 0.050000012f, v3534);
													let v3597 = select(0.85f, 0.95f, v3534);
													let v3598 = (v3596 + (-1f));
													let v3599 = (v2635 * v3598);
													let v3600 = (abs(v2635) * v3596);
													let v3601 = (v2635 * v2637);
													let v3602 = (v2635 * v2638);
													let v3603 = (v2635 * v2639);
													var v3604 = v2639;
													var v3605 = v2638;
													var v3606 = v2637;
													var v3607 = v2635;
													var v3608 = v2639;
													var v3609 = v2638;
													var v3610 = v2637;
													var v3611 = v2635;
													var v3612 = 1u;
													var v3613 = v3531;
													var v3614 = u32();
													loop {
														let v3615 = v3604;
														let v3616 = v3605;
														let v3617 = v3606;
														let v3618 = v3607;
														let v3619 = v3608;
														let v3620 = v3609;
														let v3621 = v3610;
														let v3622 = v3611;
														let v3623 = v3612;
														let v3624 = v3613;
														let v3625 = colliders_[v2304 + 3u];
														let v3626 = bitcast<f32>(v3625.x);
														let v3627 = bitcast<f32>(v3625.y);
														let v3628 = bitcast<f32>(v3625.z);
														let v3629 = bitcast<f32>(v3625.w);
														let v3630 = colliders_[v2304 + 4u];
														let v3631 = bitcast<f32>(v3630.x);
														let v3632 = bitcast<f32>(v3630.y);
														let v3633 = bitcast<f32>(v3630.z);
														let v3634 = bitcast<f32>(v3630.w);
														let v3635 = colliders_[v2304 + 5u];
														let v3636 = bitcast<f32>(v3635.x);
														let v3637 = bitcast<f32>(v3635.y);
														let v3638 = bitcast<f32>(v3635.z);
														let v3639 = bitcast<f32>(v3635.w);
														let v3640 = colliders_[v2304 + 6u];
														let v3641 = bitcast<f32>(v3640.x);
														let v3642 = bitcast<f32>(v3640.y);
														let v3643 = bitcast<f32>(v3640.z);
														let v3644 = bitcast<f32>(v3640.w);
														let v3645 = colliders_[v2304 + 7u];
														let v3646 = bitcast<f32>(v3645.x);
														let v3647 = bitcast<f32>(v3645.y);
														let v3648 = bitcast<f32>(v3645.z);
														let v3649 = bitcast<f32>(v3645.w);
														let v3650 = colliders_[v2304 + 8u];
														let v3651 = bitcast<f32>(v3650.x);
														let v3652 = (((v2637 * v3626) + (v2638 * v3627)) + (v2639 * v3628));
														let v3653 = (((v2637 * v3629) + (v2638 * v3631)) + (v2639 * v3632));
														let v3654 = (((v2637 * v3633) + (v2638 * v3634)) + (v2639 * v3636));
														let v3655 = (((v3621 * v3626) + (v3620 * v3627)) + (v3619 * v3628));
														let v3656 = (((v3621 * v3629) + (v3620 * v3631)) + (v3619 * v3632));
														let v3657 = (((v3621 * v3633) + (v3620 * v3634)) + (v3619 * v3636));
														let v3658 = (((v3617 * v3626) + (v3616 * v3627)) + (v3615 * v3628));
														let v3659 = (((v3617 * v3629) + (v3616 * v3631)) + (v3615 * v3632));
														let v3660 = (((v3617 * v3633) + (v3616 * v3634)) + (v3615 * v3636));
														let v3661 = (((v2348 * v3637) + (v2349 * v3641)) + (v2350 * v3644));
														let v3662 = (((v2348 * v3638) + (v2349 * v3642)) + (v2350 * v3646));
														let v3663 = (((v2348 * v3639) + (v2349 * v3643)) + (v2350 * v3647));
														let v3664 = colliders_[v2304];
														let v3665 = pool_[v3664.x * 4u];
														let v3666 = bitcast<f32>(v3665);
														let v3667 = pool_[v3664.x * 4u + 1u];
														let v3668 = bitcast<f32>(v3667);
														let v3669 = pool_[v3664.x * 4u + 2u];
														let v3670 = bitcast<f32>(v3669);
														let v3671 = pool_[v3664.x * 4u + 3u];
														let v3672 = pool_[v3664.x * 4u + 4u];
														let v3673 = bitcast<f32>(v3672);
														let v3674 = pool_[v3664.x * 4u + 5u];
														let v3675 = bitcast<f32>(v3674);
														let v3676 = pool_[v3664.x * 4u + 6u];
														let v3677 = bitcast<f32>(v3676);
														let v3678 = pool_[v3664.x * 4u + 7u];
														let v3679 = (v3678 | (v3671 << 3u));
														let v3680 = (v3666 - v3661);
														let v3681 = (v3668 - v3662);
														let v3682 = (v3670 - v3663);
														let v3683 = (v3673 - v3661);
														let v3684 = (v3675 - v3662);
														let v3685 = (v3677 - v3663);
														var v3686 = 3e+38f;
														if (!(((max((v3652 * v3680), (v3652 * v3683)) + max((v3653 * v3681), (v3653 * v3684))) + max((v3654 * v3682), (v3654 * v3685))) <= v3599)) {
															let v3687 = (v3623 > 1u);
															var v3688 = (!v3687);
															if v3687 {
																v3688 = (!(((max((v3655 * v3680), (v3655 * v3683)) + max((v3656 * v3681), (v3656 * v3684))) + max((v3657 * v3682), (v3657 * v3685))) <= (v3598 * v3622)));
															}
															var v3689 = 3e+38f;
															if v3688 {
																let v3690 = (v3623 > 2u);
																var v3691 = (!v3690);
																if v3690 {
																	v3691 = (!(((max((v3658 * v3680), (v3658 * v3683)) + max((v3659 * v3681), (v3659 * v3684))) + max((v3660 * v3682), (v3660 * v3685))) <= (v3598 * v3618)));
																}
																var v3692 = 3e+38f;
																if v3691 {
																	let v3693 = (v3648 * max(max(v3680, ((v3661 - v3673) + 0f)), 0f));
																	let v3694 = (v3649 * max(max(v3681, ((v3662 - v3675) + 0f)), 0f));
																	let v3695 = (v3651 * max(max(v3682, ((v3663 - v3677) + 0f)), 0f));
																	v3692 = (((v3693 * v3693) + (v3694 * v3694)) + (v3695 * v3695));
																}
																v3689 = v3692;
															}
															v3686 = v3689;
														}
														let v3696 = (!((((v3633 * ((v3627 * v3632) - (v3628 * v3631))) + (((v3628 * v3629) - (v3626 * v3632)) * v3634)) + (((v3626 * v3631) - (v3627 * v3629)) * v3636)) > 0f));
														let v3697 = (v3623 > 1u);
														let v3698 = (!v3697);
														let v3699 = (v3598 * v3622);
														let v3700 = (v3623 > 2u);
														let v3701 = (!v3700);
														let v3702 = (v3598 * v3618);
														let v3703 = (v3596 * abs(v3622));
														let v3704 = (v3596 * abs(v3618));
														let v3705 = (v3621 * v3622);
														let v3706 = (v3620 * v3622);
														let v3707 = (v3619 * v3622);
														let v3708 = (v3617 * v3618);
														let v3709 = (v3616 * v3618);
														let v3710 = (v3615 * v3618);
														var v3711 = false;
														var v3712 = 0u;
														var v3713 = false;
														var v3714 = 0f;
														var v3715 = 0f;
														var v3716 = 0f;
														var v3717 = v1802;
														var v3718 = false;
														var v3719 = v3686;
														var v3720 = v3679;
														var v3721 = 3e+38f;
														var v3722 = 0u;
														var v3723 = bool();
														var v3724 = u32();
														var v3725 = bool();
														var v3726 = f32();
														var v3727 = f32();
														var v3728 = f32();
														var v3729 = f32();
														var v3730 = bool();
														var v3731 = f32();
														var v3732 = bool();
														loop {
															let v3733 = v3711;
															let v3734 = v3712;
															let v3735 = v3713;
															let v3736 = v3714;
															let v3737 = v3715;
															let v3738 = v3716;
															let v3739 = v3717;
															let v3740 = v3718;
															let v3741 = v3719;
															let v3742 = v3720;
															let v3743 = v3721;
															let v3744 = v3722;
															let v3745 = (v3741 < v3739);
															let v3746 = (v3742 & 7u);
															var v3747 = v3741;
															var v3748 = v3742;
															var v3749 = v3743;
															var v3750 = v3744;
															var v3751 = v3745;
															var v3752 = v3746;
															if (v3745 & (v3746 == 0u)) {
																var v3753 = v3744;
																var v3754 = v3743;
																var v3755 = v3742;
																var v3756 = f32();
																var v3757 = u32();
																var v3758 = bool();
																var v3759 = u32();
																var v3760 = u32();
																var v3761 = f32();
																loop {
																	let v3762 = v3753;
																	let v3763 = v3754;
																	let v3764 = v3755;
																	let v3765 = v3664.x + (v3764 >> 3u) * 2u;
																	let v3766 = pool_[v3765 * 4u];
																	let v3767 = pool_[v3765 * 4u + 1u];
																	let v3768 = pool_[v3765 * 4u + 2u];
																	let v3769 = pool_[v3765 * 4u + 3u];
																	let v3770 = pool_[v3765 * 4u + 4u];
																	let v3771 = bitcast<f32>(v3770);
																	let v3772 = pool_[v3765 * 4u + 5u];
																	let v3773 = bitcast<f32>(v3772);
																	let v3774 = pool_[v3765 * 4u + 6u];
																	let v3775 = bitcast<f32>(v3774);
																	let v3776 = pool_[v3765 * 4u + 7u];
																	let v3777 = (v3776 | (v3769 << 3u));
																	let v3778 = (bitcast<f32>(v3766) - v3661);
																	let v3779 = (bitcast<f32>(v3767) - v3662);
																	let v3780 = (bitcast<f32>(v3768) - v3663);
																	let v3781 = (v3771 - v3661);
																	let v3782 = (v3773 - v3662);
																	let v3783 = (v3775 - v3663);
																	var v3784 = 3e+38f;
																	if (!(((max((v3652 * v3778), (v3652 * v3781)) + max((v3653 * v3779), (v3653 * v3782))) + max((v3654 * v3780), (v3654 * v3783))) <= v3599)) {
																		var v3785 = v3698;
																		if v3697 {
																			v3785 = (!(((max((v3655 * v3778), (v3655 * v3781)) + max((v3656 * v3779), (v3656 * v3782))) + max((v3657 * v3780), (v3657 * v3783))) <= v3699));
																		}
																		var v3786 = 3e+38f;
																		if v3785 {
																			var v3787 = v3701;
																			if v3700 {
																				v3787 = (!(((max((v3658 * v3778), (v3658 * v3781)) + max((v3659 * v3779), (v3659 * v3782))) + max((v3660 * v3780), (v3660 * v3783))) <= v3702));
																			}
																			var v3788 = 3e+38f;
																			if v3787 {
																				let v3789 = (v3648 * max(max(v3778, ((v3661 - v3771) + 0f)), 0f));
																				let v3790 = (v3649 * max(max(v3779, ((v3662 - v3773) + 0f)), 0f));
																				let v3791 = (v3651 * max(max(v3780, ((v3663 - v3775) + 0f)), 0f));
																				v3788 = (((v3789 * v3789) + (v3790 * v3790)) + (v3791 * v3791));
																			}
																			v3786 = v3788;
																		}
																		v3784 = v3786;
																	}
																	let v3792 = pool_[v3765 * 4u + 8u];
																	let v3793 = pool_[v3765 * 4u + 9u];
																	let v3794 = pool_[v3765 * 4u + 10u];
																	let v3795 = pool_[v3765 * 4u + 11u];
																	let v3796 = pool_[v3765 * 4u + 12u];
																	let v3797 = bitcast<f32>(v3796);
																	let v3798 = pool_[v3765 * 4u + 13u];
																	let v3799 = bitcast<f32>(v3798);
																	let v3800 = pool_[v3765 * 4u + 14u];
																	let v3801 = bitcast<f32>(v3800);
																	let v3802 = pool_[v3765 * 4u + 15u];
																	let v3803 = (v3802 | (v3795 << 3u));
																	let v3804 = (bitcast<f32>(v3792) - v3661);
																	let v3805 = (bitcast<f32>(v3793) - v3662);
																	let v3806 = (bitcast<f32>(v3794) - v3663);
																	let v3807 = (v3797 - v3661);
																	let v3808 = (v3799 - v3662);
																	let v3809 = (v3801 - v3663);
																	var v3810 = 3e+38f;
																	if (!(((max((v3652 * v3804), (v3652 * v3807)) + max((v3653 * v3805), (v3653 * v3808))) + max((v3654 * v3806), (v3654 * v3809))) <= v3599)) {
																		var v3811 = v3698;
																		if v3697 {
																			v3811 = (!(((max((v3655 * v3804), (v3655 * v3807)) + max((v3656 * v3805), (v3656 * v3808))) + max((v3657 * v3806), (v3657 * v3809))) <= v3699));
																		}
																		var v3812 = 3e+38f;
																		if v3811 {
																			var v3813 = v3701;
																			if v3700 {
																				v3813 = (!(((max((v3658 * v3804), (v3658 * v3807)) + max((v3659 * v3805), (v3659 * v3808))) + max((v3660 * v3806), (v3660 * v3809))) <= v3702));
																			}
																			var v3814 = 3e+38f;
																			if v3813 {
																				let v3815 = (v3648 * max(max(v3804, ((v3661 - v3797) + 0f)), 0f));
																				let v3816 = (v3649 * max(max(v3805, ((v3662 - v3799) + 0f)), 0f));
																				let v3817 = (v3651 * max(max(v3806, ((v3663 - v3801) + 0f)), 0f));
																				v3814 = (((v3815 * v3815) + (v3816 * v3816)) + (v3817 * v3817));
																			}
																			v3812 = v3814;
																		}
																		v3810 = v3812;
																	}
																	let v3818 = (v3784 <= v3810);
																	let v3819 = select(v3784, v3810, v3818);
																	let v3820 = select(v3803, v3777, v3818);
																	let v3821 = select(v3810, v3784, v3818);
																	var v3822 = f32();
																	var v3823 = true;
																	if (!(v3819 < v3739)) {
																		v3822 = min(v3819, v3763);
																		v3823 = false;
																	}
																	var v3824 = v3822;
																	var v3825 = v3762;
																	if v3823 {
																		stack[v3762 * 2u] = select(v3777, v3803, v3818);
																		stack[v3762 * 2u + 1u] = bitcast<u32>(v3819);
																		v3824 = v3763;
																		v3825 = (v3762 + 1u);
																	}
																	let v3826 = (v3821 < v3739);
																	let v3827 = (v3820 & 7u);
																	if (!(v3826 & (v3827 == 0u))) {
																		v3756 = v3824;
																		v3757 = v3825;
																		v3758 = v3826;
																		v3759 = v3827;
																		v3760 = v3820;
																		v3761 = v3821;
																		break;
																	}
																	else {
																		v3753 = v3825;
																		v3754 = v3824;
																		v3755 = v3820;
																		continue;
																	}
																}
																v3747 = v3761;
																v3748 = v3760;
																v3749 = v3756;
																v3750 = v3757;
																v3751 = v3758;
																v3752 = v3759;
															}
															var v3828 = f32();
															var v3829 = true;
															if (!v3751) {
																v3828 = min(v3747, v3749);
																v3829 = false;
															}
															var v3830 = v3733;
															var v3831 = v3734;
															var v3832 = v3735;
															var v3833 = v3736;
															var v3834 = v3737;
															var v3835 = v3738;
															var v3836 = v3739;
															var v3837 = v3740;
															var v3838 = v3828;
															if v3829 {
																var v3839 = v3740;
																var v3840 = v3739;
																var v3841 = v3738;
																var v3842 = v3737;
																var v3843 = v3736;
																var v3844 = v3735;
																var v3845 = v3734;
																var v3846 = v3733;
																if (v3752 != 0u) {
																	let v3847 = (v3748 >> 3u);
																	let v3848 = colliders_[v2304];
																	var v3849 = 0u;
																	var v3850 = v3739;
																	var v3851 = v3738;
																	var v3852 = v3737;
																	var v3853 = v3736;
																	var v3854 = v3735;
																	var v3855 = v3734;
																	var v3856 = v3733;
																	var v3857 = bool();
																	var v3858 = u32();
																	var v3859 = bool();
																	var v3860 = f32();
																	var v3861 = f32();
																	var v3862 = f32();
																	var v3863 = f32();
																	loop {
																		let v3864 = v3849;
																		let v3865 = v3850;
																		let v3866 = v3851;
																		let v3867 = v3852;
																		let v3868 = v3853;
																		let v3869 = v3854;
																		let v3870 = v3855;
																		let v3871 = v3856;
																		let v3872 = (v3864 + v3847);
																		let v3873 = (v3872 * 3u);
																		let v3874 = v3848.z + v3873;
																		let v3875 = pool_[v3874 * 4u];
																		let v3876 = pool_[v3874 * 4u + 1u];
																		let v3877 = pool_[v3874 * 4u + 2u];
																		let v3878 = (bitcast<f32>(v3875) - v3661);
																		let v3879 = (bitcast<f32>(v3876) - v3662);
																		let v3880 = (bitcast<f32>(v3877) - v3663);
																		let v3881 = pool_[v3874 * 4u + 4u];
																		let v3882 = pool_[v3874 * 4u + 5u];
																		let v3883 = pool_[v3874 * 4u + 6u];
																		let v3884 = (bitcast<f32>(v3881) - v3661);
																		let v3885 = (bitcast<f32>(v3882) - v3662);
																		let v3886 = (bitcast<f32>(v3883) - v3663);
																		let v3887 = pool_[v3874 * 4u + 8u];
																		let v3888 = pool_[v3874 * 4u + 9u];
																		let v3889 = pool_[v3874 * 4u + 10u];
																		let v3890 = (bitcast<f32>(v3887) - v3661);
																		let v3891 = (bitcast<f32>(v3888) - v3662);
																		let v3892 = (bitcast<f32>(v3889) - v3663);
																		let v3893 = max(max((((v3652 * v3878) + (v3653 * v3879)) + (v3654 * v3880)), (((v3652 * v3884) + (v3653 * v3885)) + (v3654 * v3886))), (((v3652 * v3890) + (v3653 * v3891)) + (v3654 * v3892)));
																		var v3894 = v3871;
																		var v3895 = v3870;
																		var v3896 = v3869;
																		var v3897 = v3868;
																		var v3898 = v3867;
																		var v3899 = v3866;
																		var v3900 = v3865;
																		if (!(v3893 <= v3599)) {
																			var v3901 = v3698;
																			if v3697 {
																				let v3902 = max(max((((v3655 * v3878) + (v3656 * v3879)) + (v3657 * v3880)), (((v3655 * v3884) + (v3656 * v3885)) + (v3657 * v3886))), (((v3655 * v3890) + (v3656 * v3891)) + (v3657 * v3892)));
																				v3901 = (!(v3902 <= v3699));
																			}
																			var v3903 = v3865;
																			var v3904 = v3866;
																			var v3905 = v3867;
																			var v3906 = v3868;
																			var v3907 = v3869;
																			var v3908 = v3870;
																			var v3909 = v3871;
																			if v3901 {
																				var v3910 = v3701;
																				if v3700 {
																					let v3911 = max(max((((v3658 * v3878) + (v3659 * v3879)) + (v3660 * v3880)), (((v3658 * v3884) + (v3659 * v3885)) + (v3660 * v3886))), (((v3658 * v3890) + (v3659 * v3891)) + (v3660 * v3892)));
																					v3910 = (!(v3911 <= v3702));
																				}
																				var v3912 = v3865;
																				var v3913 = v3866;
																				var v3914 = v3867;
																				var v3915 = v3868;
																				var v3916 = v3869;
																				var v3917 = v3870;
																				var v3918 = v3871;
																				if v3910 {
																					let v3919 = (v3648 * max(max(min(min(v3878, v3884), v3890), (0f - max(max(v3878, v3884), v3890))), 0f));
																					let v3920 = (v3649 * max(max(min(min(v3879, v3885), v3891), (0f - max(max(v3879, v3885), v3891))), 0f));
																					let v3921 = (v3651 * max(max(min(min(v3880, v3886), v3892), (0f - max(max(v3880, v3886), v3892))), 0f));
																					var v3922 = v3865;
																					var v3923 = v3866;
																					var v3924 = v3867;
																					var v3925 = v3868;
																					var v3926 = v3869;
																					var v3927 = v3870;
																					var v3928 = v3871;
																					if (!((((v3919 * v3919) + (v3920 * v3920)) + (v3921 * v3921)) >= v3865)) {
																						let v3929 = (((v3626 * v3878) + (v3629 * v3879)) + (v3633 * v3880));
																						let v3930 = (((v3627 * v3878) + (v3631 * v3879)) + (v3634 * v3880));
																						let v3931 = (((v3628 * v3878) + (v3632 * v3879)) + (v3636 * v3880));
																						let v3932 = (((v3626 * v3884) + (v3629 * v3885)) + (v3633 * v3886));
																						let v3933 = (((v3627 * v3884) + (v3631 * v3885)) + (v3634 * v3886));
																						let v3934 = (((v3628 * v3884) + (v3632 * v3885)) + (v3636 * v3886));
																						let v3935 = (((v3626 * v3890) + (v3629 * v3891)) + (v3633 * v3892));
																						let v3936 = (((v3627 * v3890) + (v3631 * v3891)) + (v3634 * v3892));
																						let v3937 = (((v3628 * v3890) + (v3632 * v3891)) + (v3636 * v3892));
																						let v3938 = (v3932 - v3929);
																						let v3939 = (v3933 - v3930);
																						let v3940 = (v3934 - v3931);
																						let v3941 = (v3935 - v3932);
																						let v3942 = (v3936 - v3933);
																						let v3943 = (v3937 - v3934);
																						let v3944 = (v3929 - v3935);
																						let v3945 = (v3930 - v3936);
																						let v3946 = (v3931 - v3937);
																						let v3947 = ((v3939 * v3943) - (v3940 * v3942));
																						let v3948 = ((v3940 * v3941) - (v3938 * v3943));
																						let v3949 = ((v3938 * v3942) - (v3939 * v3941));
																						let v3950 = inverseSqrt((((v3949 * v3949) + ((v3947 * v3947) + (v3948 * v3948))) + 1e-30f));
																						let v3951 = (v3947 * v3950);
																						let v3952 = (v3948 * v3950);
																						let v3953 = (v3949 * v3950);
																						let v3954 = ((v3931 * v3953) + ((v3929 * v3951) + (v3930 * v3952)));
																						let v3955 = (-v3954);
																						var v3956 = v3865;
																						var v3957 = v3866;
																						var v3958 = v3867;
																						var v3959 = v3868;
																						var v3960 = v3869;
																						var v3961 = v3870;
																						var v3962 = v3871;
																						if (!((v3954 * v3954) >= v3865)) {
																							let v3963 = ((((((v3929 * v3939) - (v3930 * v3938)) * v3953) + ((((v3930 * v3940) - (v3931 * v3939)) * v3951) + (((v3931 * v3938) - (v3929 * v3940)) * v3952))) > 0f) & (((((v3932 * v3942) - (v3933 * v3941)) * v3953) + ((((v3933 * v3943) - (v3934 * v3942)) * v3951) + (((v3934 * v3941) - (v3932 * v3943)) * v3952))) > 0f));
																							let v3964 = ((((((v3935 * v3945) - (v3936 * v3944)) * v3953) + ((((v3936 * v3946) - (v3937 * v3945)) * v3951) + (((v3937 * v3944) - (v3935 * v3946)) * v3952))) > 0f) & v3963);
																							var v3965 = f32();
																							var v3966 = f32();
																							var v3967 = f32();
																							var v3968 = false;
																							var v3969 = true;
																							if (!v3964) {
																								let v3970 = min(max(((-((v3931 * v3940) + ((v3929 * v3938) + (v3930 * v3939)))) / ((v3940 * v3940) + ((v3938 * v3938) + (v3939 * v3939)))), 0f), 1f);
																								let v3971 = (v3929 + (v3938 * v3970));
																								let v3972 = (v3930 + (v3939 * v3970));
																								let v3973 = (v3931 + (v3940 * v3970));
																								let v3974 = min(max(((-((v3934 * v3943) + ((v3932 * v3941) + (v3933 * v3942)))) / ((v3943 * v3943) + ((v3941 * v3941) + (v3942 * v3942)))), 0f), 1f);
																								let v3975 = (v3932 + (v3941 * v3974));
																								let v3976 = (v3933 + (v3942 * v3974));
																								let v3977 = (v3934 + (v3943 * v3974));
																								let v3978 = (((v3973 * v3973) + ((v3971 * v3971) + (v3972 * v3972))) < ((v3977 * v3977) + ((v3975 * v3975) + (v3976 * v3976))));
																								let v3979 = select(v3975, v3971, v3978);
																								let v3980 = select(v3976, v3972, v3978);
																								let v3981 = select(v3977, v3973, v3978);
																								let v3982 = min(max(((-((v3937 * v3946) + ((v3935 * v3944) + (v3936 * v3945)))) / ((v3946 * v3946) + ((v3944 * v3944) + (v3945 * v3945)))), 0f), 1f);
																								let v3983 = (v3935 + (v3944 * v3982));
																								let v3984 = (v3936 + (v3945 * v3982));
																								let v3985 = (v3937 + (v3946 * v3982));
																								let v3986 = (((v3981 * v3981) + ((v3979 * v3979) + (v3980 * v3980))) < ((v3985 * v3985) + ((v3983 * v3983) + (v3984 * v3984))));
																								let v3987 = select(v3983, v3979, v3986);
																								let v3988 = select(v3984, v3980, v3986);
																								let v3989 = select(v3985, v3981, v3986);
																								v3965 = (-v3989);
																								v3966 = (-v3988);
																								v3967 = (-v3987);
																								v3968 = (((v3989 * v3989) + ((v3987 * v3987) + (v3988 * v3988))) < v3865);
																								v3969 = false;
																							}
																							var v3990 = v3965;
																							var v3991 = v3966;
																							var v3992 = v3967;
																							var v3993 = v3968;
																							if v3969 {
																								v3990 = (v3953 * v3955);
																								v3991 = (v3952 * v3955);
																								v3992 = (v3951 * v3955);
																								v3993 = true;
																							}
																							var v3994 = v3865;
																							var v3995 = v3866;
																							var v3996 = v3867;
																							var v3997 = v3868;
																							var v3998 = v3869;
																							var v3999 = v3870;
																							var v4000 = v3871;
																							if v3993 {
																								var v4001 = v3865;
																								var v4002 = v3866;
																								var v4003 = v3867;
																								var v4004 = v3868;
																								var v4005 = v3869;
																								var v4006 = v3870;
																								var v4007 = v3871;
																								if (!((v2635 - (((v2637 * v3992) + (v2638 * v3991)) + (v2639 * v3990))) <= v3600)) {
																									var v4008 = v3698;
																									if v3697 {
																										v4008 = (!((v3622 - (((v3621 * v3992) + (v3620 * v3991)) + (v3619 * v3990))) <= v3703));
																									}
																									var v4009 = v3865;
																									var v4010 = v3866;
																									var v4011 = v3867;
																									var v4012 = v3868;
																									var v4013 = v3869;
																									var v4014 = v3870;
																									var v4015 = v3871;
																									if v4008 {
																										var v4016 = v3701;
																										if v3700 {
																											v4016 = (!((v3618 - (((v3617 * v3992) + (v3616 * v3991)) + (v3615 * v3990))) <= v3704));
																										}
																										var v4017 = v3865;
																										var v4018 = v3866;
																										var v4019 = v3867;
																										var v4020 = v3868;
																										var v4021 = v3869;
																										var v4022 = v3870;
																										var v4023 = v3871;
																										if v4016 {
																											let v4024 = (((v3951 * v3992) + (v3952 * v3991)) + (v3953 * v3990));
																											var v4025 = 0f;
																											if v1811 {
																												let v4026 = (v3696 != (v4024 > 0f));
																												let v4027 = colliders_[v2304 + 1u];
																												var v4028 = 0f;
																												var v4029 = 0u;
																												var v4030 = f32();
																												loop {
																													let v4031 = v4028;
																													let v4032 = v4029;
																													let v4033 = (v4032 + v3873);
																													let v4034 = (v4032 + 1u);
																													let v4035 = (v4034 == 3u);
																													let v4036 = (select(v4034, 0u, v4035) + v3873);
																													let v4037 = v3848.z + v4036;
																													let v4038 = pool_[v4037 * 4u];
																													let v4039 = pool_[v4037 * 4u + 1u];
																													let v4040 = pool_[v4037 * 4u + 2u];
																													let v4041 = v3848.z + v4033;
																													let v4042 = pool_[v4041 * 4u];
																													let v4043 = pool_[v4041 * 4u + 1u];
																													let v4044 = pool_[v4041 * 4u + 2u];
																													let v4045 = (bitcast<f32>(v4038) - bitcast<f32>(v4042));
																													let v4046 = (bitcast<f32>(v4039) - bitcast<f32>(v4043));
																													let v4047 = (bitcast<f32>(v4040) - bitcast<f32>(v4044));
																													let v4048 = v4027.x * 4u + v4033;
																													let v4049 = pool_[v4048];
																													let v4050 = v4027.x * 4u + v4036;
																													let v4051 = pool_[v4050];
																													let v4052 = ((v4045 * f32(i32((u32(i32((v4049 << 22u)) >> 22u) - u32(i32((v4051 << 22u)) >> 22u))))) + (v4046 * f32(i32((u32(i32((v4049 << 12u)) >> 22u) - u32(i32((v4051 << 12u)) >> 22u))))));
																													let v4053 = ((v4047 * f32(i32((u32(i32((v4049 << 2u)) >> 22u) - u32(i32((v4051 << 2u)) >> 22u))))) + v4052);
																													let v4054 = max(v4031, (select((-v4053), v4053, v4026) / ((((v4045 * v4045) + (v4046 * v4046)) + (v4047 * v4047)) * 512f)));
																													if v4035 {
																														v4030 = v4054;
																														break;
																													}
																													else {
																														v4028 = v4054;
																														v4029 = v4034;
																														continue;
																													}
																												}
																												v4025 = v4030;
																											}
																											let v4055 = ((v3628 * v3953) + ((v3626 * v3951) + (v3627 * v3952)));
																											let v4056 = ((v3632 * v3953) + ((v3629 * v3951) + (v3631 * v3952)));
																											let v4057 = ((v3636 * v3953) + ((v3633 * v3951) + (v3634 * v3952)));
																											let v4058 = (v4024 < 0f);
																											let v4059 = abs(v4024);
																											let v4060 = select(0f, (v4025 * 2f), (!(v4025 <= (v1810 * sqrt(((v4057 * v4057) + ((v4055 * v4055) + (v4056 * v4056))))))));
																											let v4061 = ((v2639 * v3953) + ((v2637 * v3951) + (v2638 * v3952)));
																											let v4062 = select(v4061, (-v4061), v4058);
																											var v4063 = v3865;
																											var v4064 = v3866;
																											var v4065 = v3867;
																											var v4066 = v3868;
																											var v4067 = v3869;
																											var v4068 = v3870;
																											var v4069 = v3871;
																											if select((!(v4059 >= v2635)), true, (!(v4062 > v3597))) {
																												let v4070 = (v3601 - v3992);
																												let v4071 = (v3602 - v3991);
																												let v4072 = (v3603 - v3990);
																												let v4073 = ((((v3639 * v4070) + (v3643 * v4071)) + (v3647 * v4072)) * v4060);
																												let v4074 = ((((v3638 * v4070) + (v3642 * v4071)) + (v3646 * v4072)) * v4060);
																												let v4075 = ((((v3637 * v4070) + (v3641 * v4071)) + (v3644 * v4072)) * v4060);
																												var v4076 = v3865;
																												var v4077 = v3866;
																												var v4078 = v3867;
																												var v4079 = v3868;
																												var v4080 = v3869;
																												var v4081 = v3870;
																												var v4082 = v3871;
																												if (!((2f - (v4062 * 2f)) < ((v4073 * v4073) + ((v4075 * v4075) + (v4074 * v4074))))) {
																													var v4083 = true;
																													if v3697 {
																														let v4084 = ((v3619 * v3953) + ((v3621 * v3951) + (v3620 * v3952)));
																														let v4085 = select(v4084, (-v4084), v4058);
																														var v4086 = false;
																														if select((!(v4059 >= v3622)), true, (!(v4085 > v3597))) {
																															let v4087 = (v3705 - v3992);
																															let v4088 = (v3706 - v3991);
																															let v4089 = (v3707 - v3990);
																															let v4090 = ((((v3639 * v4087) + (v3643 * v4088)) + (v3647 * v4089)) * v4060);
																															let v4091 = ((((v3638 * v4087) + (v3642 * v4088)) + (v3646 * v4089)) * v4060);
																															let v4092 = ((((v3637 * v4087) + (v3641 * v4088)) + (v3644 * v4089)) * v4060);
																															v4086 = (!((2f - (v4085 * 2f)) < ((v4090 * v4090) + ((v4092 * v4092) + (v4091 * v4091)))));
																														}
																														v4083 = v4086;
																													}
																													var v4093 = v3865;
																													var v4094 = v3866;
																													var v4095 = v3867;
																													var v4096 = v3868;
																													var v4097 = v3869;
																													var v4098 = v3870;
																													var v4099 = v3871;
																													if v4083 {
																														var v4100 = true;
																														if v3700 {
																															let v4101 = ((v3615 * v3953) + ((v3617 * v3951) + (v3616 * v3952)));
																															let v4102 = select(v4101, (-v4101), v4058);
																															var v4103 = false;
																															if select((!(v4059 >= v3618)), true, (!(v4102 > v3597))) {
																																let v4104 = (v3708 - v3992);
																																let v4105 = (v3709 - v3991);
																																let v4106 = (v3710 - v3990);
																																let v4107 = ((((v3639 * v4104) + (v3643 * v4105)) + (v3647 * v4106)) * v4060);
																																let v4108 = ((((v3638 * v4104) + (v3642 * v4105)) + (v3646 * v4106)) * v4060);
																																let v4109 = ((((v3637 * v4104) + (v3641 * v4105)) + (v3644 * v4106)) * v4060);
																																v4103 = (!((2f - (v4102 * 2f)) < ((v4107 * v4107) + ((v4109 * v4109) + (v4108 * v4108)))));
																															}
																															v4100 = v4103;
																														}
																														var v4110 = v3865;
																														var v4111 = v3866;
																														var v4112 = v3867;
																														var v4113 = v3868;
																														var v4114 = v3869;
																														var v4115 = v3870;
																														var v4116 = v3871;
																														if v4100 {
																															let v4117 = (((v3992 * v3992) + (v3991 * v3991)) + (v3990 * v3990));
																															let v4118 = (v4117 > 1e-24f);
																															v4110 = v4117;
																															v4111 = select(v3951, v3992, v4118);
																															v4112 = select(v3952, v3991, v4118);
																															v4113 = select(v3953, v3990, v4118);
																															v4114 = true;
																															v4115 = v3872;
																															v4116 = ((v4024 * v4024) < (v4117 * 0.9999f));
																														}
																														v4093 = v4110;
																														v4094 = v4111;
																														v4095 = v4112;
																														v4096 = v4113;
																														v4097 = v4114;
																														v4098 = v4115;
																														v4099 = v4116;
																													}
																													v4076 = v4093;
																													v4077 = v4094;
																													v4078 = v4095;
																													v4079 = v4096;
																													v4080 = v4097;
																													v4081 = v4098;
																													v4082 = v4099;
																												}
																												v4063 = v4076;
																												v4064 = v4077;
																												v4065 = v4078;
																												v4066 = v4079;
																												v4067 = v4080;
																												v4068 = v4081;
																												v4069 = v4082;
																											}
																											v4017 = v4063;
																											v4018 = v4064;
																											v4019 = v4065;
																											v4020 = v4066;
																											v4021 = v4067;
																											v4022 = v4068;
																											v4023 = v4069;
																										}
																										v4009 = v4017;
																										v4010 = v4018;
																										v4011 = v4019;
																										v4012 = v4020;
																										v4013 = v4021;
																										v4014 = v4022;
																										v4015 = v4023;
																									}
																									v4001 = v4009;
																									v4002 = v4010;
																									v4003 = v4011;
																									v4004 = v4012;
																									v4005 = v4013;
																									v4006 = v4014;
																									v4007 = v4015;
																								}
																								v3994 = v4001;
																								v3995 = v4002;
																								v3996 = v4003;
																								v3997 = v4004;
																								v3998 = v4005;
																								v3999 = v4006;
																								v4000 = v4007;
																							}
																							v3956 = v3994;
																							v3957 = v3995;
																							v3958 = v3996;
																							v3959 = v3997;
																							v3960 = v3998;
																							v3961 = v3999;
																							v3962 = v4000;
																						}
																						v3922 = v3956;
																						v3923 = v3957;
																						v3924 = v3958;
																						v3925 = v3959;
																						v3926 = v3960;
																						v3927 = v3961;
																						v3928 = v3962;
																					}
																					v3912 = v3922;
																					v3913 = v3923;
																					v3914 = v3924;
																					v3915 = v3925;
																					v3916 = v3926;
																					v3917 = v3927;
																					v3918 = v3928;
																				}
																				v3903 = v3912;
																				v3904 = v3913;
																				v3905 = v3914;
																				v3906 = v3915;
																				v3907 = v3916;
																				v3908 = v3917;
																				v3909 = v3918;
																			}
																			v3894 = v3909;
																			v3895 = v3908;
																			v3896 = v3907;
																			v3897 = v3906;
																			v3898 = v3905;
																			v3899 = v3904;
																			v3900 = v3903;
																		}
																		let v4119 = (v3864 + 1u);
																		if (v4119 == v3752) {
																			v3857 = v3894;
																			v3858 = v3895;
																			v3859 = v3896;
																			v3860 = v3897;
																			v3861 = v3898;
																			v3862 = v3899;
																			v3863 = v3900;
																			break;
																		}
																		else {
																			v3849 = v4119;
																			v3850 = v3900;
																			v3851 = v3899;
																			v3852 = v3898;
																			v3853 = v3897;
																			v3854 = v3896;
																			v3855 = v3895;
																			v3856 = v3894;
																			continue;
																		}
																	}
																	v3839 = true;
																	v3840 = v3863;
																	v3841 = v3862;
																	v3842 = v3861;
																	v3843 = v3860;
																	v3844 = v3859;
																	v3845 = v3858;
																	v3846 = v3857;
																}
																v3830 = v3846;
																v3831 = v3845;
																v3832 = v3844;
																v3833 = v3843;
																v3834 = v3842;
																v3835 = v3841;
																v3836 = v3840;
																v3837 = v3839;
																v3838 = v3749;
															}
															let v4120 = (!v3830);
															var v4121 = u32();
															var v4122 = u32();
															var v4123 = f32();
															var v4124 = true;
															if (v3750 != 0u) {
																let v4125 = (v3750 + 4294967295u);
																let v4126 = stack[v4125 * 2u];
																let v4127 = stack[v4125 * 2u + 1u];
																v4121 = v4125;
																v4122 = v4126;
																v4123 = bitcast<f32>(v4127);
																v4124 = false;
															}
															if v4124 {
																v3723 = v3830;
																v3724 = v3831;
																v3725 = v3832;
																v3726 = v3833;
																v3727 = v3834;
																v3728 = v3835;
																v3729 = v3836;
																v3730 = v3837;
																v3731 = v3838;
																v3732 = v4120;
																break;
															}
															else {
																v3711 = v3830;
																v3712 = v3831;
																v3713 = v3832;
																v3714 = v3833;
																v3715 = v3834;
																v3716 = v3835;
																v3717 = v3836;
																v3718 = v3837;
																v3719 = v4123;
																v3720 = v4122;
																v3721 = v3838;
																v3722 = v4121;
																continue;
															}
														}
														let v4128 = select(select(max(sqrt(v3731), v1801), v1801, v3730), sqrt(v3729), v3725);
														let v4129 = inverseSqrt((((v3726 * v3726) + ((v3727 * v3727) + (v3728 * v3728))) + 1e-30f));
														let v4130 = (v3728 * v4129);
														let v4131 = (v3727 * v4129);
														let v4132 = (v3726 * v4129);
														var v4133 = v3624;
														var v4134 = u32();
														var v4135 = f32();
														var v4136 = f32();
														var v4137 = f32();
														var v4138 = f32();
														var v4139 = true;
														if (v4128 < v1801) {
															var v4140 = true;
															if (v3534 & v3723) {
																let v4141 = (v4128 * 0.25f);
																let v4142 = (v4128 - v4141);
																let v4143 = (v2348 - (v4142 * v4130));
																let v4144 = (v2349 - (v4142 * v4131));
																let v4145 = (v2350 - (v4142 * v4132));
																let v4146 = (v4141 * 0.95f);
																let v4147 = ((v3644 * v4145) + ((v3637 * v4143) + (v3641 * v4144)));
																let v4148 = ((v3646 * v4145) + ((v3638 * v4143) + (v3642 * v4144)));
																let v4149 = ((v3647 * v4145) + ((v3639 * v4143) + (v3643 * v4144)));
																let v4150 = (v3651 * max(max((v3670 - v4149), ((v4149 - v3677) + 0f)), 0f));
																let v4151 = (v3648 * max(max((v3666 - v4147), ((v4147 - v3673) + 0f)), 0f));
																let v4152 = (v3649 * max(max((v3668 - v4148), ((v4148 - v3675) + 0f)), 0f));
																var v4153 = false;
																var v4154 = (v4146 * v4146);
																var v4155 = false;
																var v4156 = ((v4150 * v4150) + ((v4151 * v4151) + (v4152 * v4152)));
																var v4157 = v3679;
																var v4158 = 3e+38f;
																var v4159 = 0u;
																var v4160 = bool();
																var v4161 = f32();
																var v4162 = bool();
																var v4163 = f32();
																loop {
																	let v4164 = v4153;
																	let v4165 = v4154;
																	let v4166 = v4155;
																	let v4167 = v4156;
																	let v4168 = v4157;
																	let v4169 = v4158;
																	let v4170 = v4159;
																	let v4171 = (v4167 < v4165);
																	let v4172 = (v4168 & 7u);
																	var v4173 = v4167;
																	var v4174 = v4168;
																	var v4175 = v4169;
																	var v4176 = v4170;
																	var v4177 = v4171;
																	var v4178 = v4172;
																	if (v4171 & (v4172 == 0u)) {
																		var v4179 = v4170;
																		var v4180 = v4169;
																		var v4181 = v4168;
																		var v4182 = f32();
																		var v4183 = u32();
																		var v4184 = bool();
																		var v4185 = u32();
																		var v4186 = u32();
																		var v4187 = f32();
																		loop {
																			let v4188 = v4179;
																			let v4189 = v4180;
																			let v4190 = v4181;
																			let v4191 = v3664.x + (v4190 >> 3u) * 2u;
																			let v4192 = pool_[v4191 * 4u];
																			let v4193 = pool_[v4191 * 4u + 1u];
																			let v4194 = pool_[v4191 * 4u + 2u];
																			let v4195 = pool_[v4191 * 4u + 3u];
																			let v4196 = pool_[v4191 * 4u + 4u];
																			let v4197 = pool_[v4191 * 4u + 5u];
																			let v4198 = pool_[v4191 * 4u + 6u];
																			let v4199 = pool_[v4191 * 4u + 7u];
																			let v4200 = (v4199 | (v4195 << 3u));
																			let v4201 = (v3648 * max(max((bitcast<f32>(v4192) - v4147), ((v4147 - bitcast<f32>(v4196)) + 0f)), 0f));
																			let v4202 = (v3649 * max(max((bitcast<f32>(v4193) - v4148), ((v4148 - bitcast<f32>(v4197)) + 0f)), 0f));
																			let v4203 = (v3651 * max(max((bitcast<f32>(v4194) - v4149), ((v4149 - bitcast<f32>(v4198)) + 0f)), 0f));
																			let v4204 = (((v4201 * v4201) + (v4202 * v4202)) + (v4203 * v4203));
																			let v4205 = pool_[v4191 * 4u + 8u];
																			let v4206 = pool_[v4191 * 4u + 9u];
																			let v4207 = pool_[v4191 * 4u + 10u];
																			let v4208 = pool_[v4191 * 4u + 11u];
																			let v4209 = pool_[v4191 * 4u + 12u];
																			let v4210 = pool_[v4191 * 4u + 13u];
																			let v4211 = pool_[v4191 * 4u + 14u];
																			let v4212 = pool_[v4191 * 4u + 15u];
																			let v4213 = (v4212 | (v4208 << 3u));
																			let v4214 = (v3648 * max(max((bitcast<f32>(v4205) - v4147), ((v4147 - bitcast<f32>(v4209)) + 0f)), 0f));
																			let v4215 = (v3649 * max(max((bitcast<f32>(v4206) - v4148), ((v4148 - bitcast<f32>(v4210)) + 0f)), 0f));
																			let v4216 = (v3651 * max(max((bitcast<f32>(v4207) - v4149), ((v4149 - bitcast<f32>(v4211)) + 0f)), 0f));
																			let v4217 = (((v4214 * v4214) + (v4215 * v4215)) + (v4216 * v4216));
																			let v4218 = (v4204 <= v4217);
																			let v4219 = select(v4204, v4217, v4218);
																			let v4220 = select(v4213, v4200, v4218);
																			let v4221 = select(v4217, v4204, v4218);
																			var v4222 = f32();
																			var v4223 = true;
																			if (!(v4219 < v4165)) {
																				v4222 = min(v4219, v4189);
																				v4223 = false;
																			}
																			var v4224 = v4222;
																			var v4225 = v4188;
																			if v4223 {
																				stack[v4188 * 2u] = select(v4200, v4213, v4218);
																				stack[v4188 * 2u + 1u] = bitcast<u32>(v4219);
																				v4224 = v4189;
																				v4225 = (v4188 + 1u);
																			}
																			let v4226 = (v4221 < v4165);
																			let v4227 = (v4220 & 7u);
																			if (!(v4226 & (v4227 == 0u))) {
																				v4182 = v4224;
																				v4183 = v4225;
																				v4184 = v4226;
																				v4185 = v4227;
																				v4186 = v4220;
																				v4187 = v4221;
																				break;
																			}
																			else {
																				v4179 = v4225;
																				v4180 = v4224;
																				v4181 = v4220;
																				continue;
																			}
																		}
																		v4173 = v4187;
																		v4174 = v4186;
																		v4175 = v4182;
																		v4176 = v4183;
																		v4177 = v4184;
																		v4178 = v4185;
																	}
																	var v4228 = f32();
																	var v4229 = true;
																	if (!v4177) {
																		v4228 = min(v4173, v4175);
																		v4229 = false;
																	}
																	var v4230 = v4164;
																	var v4231 = v4165;
																	var v4232 = v4166;
																	var v4233 = v4228;
																	if v4229 {
																		var v4234 = v4166;
																		var v4235 = v4165;
																		var v4236 = v4164;
																		if (v4178 != 0u) {
																			let v4237 = (v4174 >> 3u);
																			let v4238 = colliders_[v2304];
																			var v4239 = 0u;
																			var v4240 = v4165;
																			var v4241 = v4164;
																			var v4242 = bool();
																			var v4243 = f32();
																			loop {
																				let v4244 = v4239;
																				let v4245 = v4240;
																				let v4246 = v4241;
																				let v4247 = v4238.z + u32(i32(((v4244 + v4237) * 48u)) >> 4u);
																				let v4248 = pool_[v4247 * 4u];
																				let v4249 = pool_[v4247 * 4u + 1u];
																				let v4250 = pool_[v4247 * 4u + 2u];
																				let v4251 = (bitcast<f32>(v4248) - v4147);
																				let v4252 = (bitcast<f32>(v4249) - v4148);
																				let v4253 = (bitcast<f32>(v4250) - v4149);
																				let v4254 = pool_[v4247 * 4u + 4u];
																				let v4255 = pool_[v4247 * 4u + 5u];
																				let v4256 = pool_[v4247 * 4u + 6u];
																				let v4257 = (bitcast<f32>(v4254) - v4147);
																				let v4258 = (bitcast<f32>(v4255) - v4148);
																				let v4259 = (bitcast<f32>(v4256) - v4149);
																				let v4260 = pool_[v4247 * 4u + 8u];
																				let v4261 = pool_[v4247 * 4u + 9u];
																				let v4262 = pool_[v4247 * 4u + 10u];
																				let v4263 = (bitcast<f32>(v4260) - v4147);
																				let v4264 = (bitcast<f32>(v4261) - v4148);
																				let v4265 = (bitcast<f32>(v4262) - v4149);
																				let v4266 = (v3648 * max(max(min(min(v4251, v4257), v4263), (0f - max(max(v4251, v4257), v4263))), 0f));
																				let v4267 = (v3649 * max(max(min(min(v4252, v4258), v4264), (0f - max(max(v4252, v4258), v4264))), 0f));
																				let v4268 = (v3651 * max(max(min(min(v4253, v4259), v4265), (0f - max(max(v4253, v4259), v4265))), 0f));
																				var v4269 = v4246;
																				var v4270 = v4245;
																				if (!((((v4266 * v4266) + (v4267 * v4267)) + (v4268 * v4268)) >= v4245)) {
																					let v4271 = (((v3626 * v4251) + (v3629 * v4252)) + (v3633 * v4253));
																					let v4272 = (((v3627 * v4251) + (v3631 * v4252)) + (v3634 * v4253));
																					let v4273 = (((v3628 * v4251) + (v3632 * v4252)) + (v3636 * v4253));
																					let v4274 = (((v3626 * v4257) + (v3629 * v4258)) + (v3633 * v4259));
																					let v4275 = (((v3627 * v4257) + (v3631 * v4258)) + (v3634 * v4259));
																					let v4276 = (((v3628 * v4257) + (v3632 * v4258)) + (v3636 * v4259));
																					let v4277 = (((v3626 * v4263) + (v3629 * v4264)) + (v3633 * v4265));
																					let v4278 = (((v3627 * v4263) + (v3631 * v4264)) + (v3634 * v4265));
																					let v4279 = (((v3628 * v4263) + (v3632 * v4264)) + (v3636 * v4265));
																					let v4280 = (v4274 - v4271);
																					let v4281 = (v4275 - v4272);
																					let v4282 = (v4276 - v4273);
																					let v4283 = (v4277 - v4274);
																					let v4284 = (v4278 - v4275);
																					let v4285 = (v4279 - v4276);
																					let v4286 = (v4271 - v4277);
																					let v4287 = (v4272 - v4278);
																					let v4288 = (v4273 - v4279);
																					let v4289 = ((v4281 * v4285) - (v4282 * v4284));
																					let v4290 = ((v4282 * v4283) - (v4280 * v4285));
																					let v4291 = ((v4280 * v4284) - (v4281 * v4283));
																					let v4292 = inverseSqrt((((v4291 * v4291) + ((v4289 * v4289) + (v4290 * v4290))) + 1e-30f));
																					let v4293 = (v4289 * v4292);
																					let v4294 = (v4290 * v4292);
																					let v4295 = (v4291 * v4292);
																					let v4296 = ((v4273 * v4295) + ((v4271 * v4293) + (v4272 * v4294)));
																					let v4297 = (-v4296);
																					var v4298 = v4245;
																					var v4299 = v4246;
																					if (!((v4296 * v4296) >= v4245)) {
																						let v4300 = ((((((v4271 * v4281) - (v4272 * v4280)) * v4295) + ((((v4272 * v4282) - (v4273 * v4281)) * v4293) + (((v4273 * v4280) - (v4271 * v4282)) * v4294))) > 0f) & (((((v4274 * v4284) - (v4275 * v4283)) * v4295) + ((((v4275 * v4285) - (v4276 * v4284)) * v4293) + (((v4276 * v4283) - (v4274 * v4285)) * v4294))) > 0f));
																						let v4301 = ((((((v4277 * v4287) - (v4278 * v4286)) * v4295) + ((((v4278 * v4288) - (v4279 * v4287)) * v4293) + (((v4279 * v4286) - (v4277 * v4288)) * v4294))) > 0f) & v4300);
																						var v4302 = f32();
																						var v4303 = f32();
																						var v4304 = f32();
																						var v4305 = false;
																						var v4306 = true;
																						if (!v4301) {
																							let v4307 = min(max(((-((v4273 * v4282) + ((v4271 * v4280) + (v4272 * v4281)))) / ((v4282 * v4282) + ((v4280 * v4280) + (v4281 * v4281)))), 0f), 1f);
																							let v4308 = (v4271 + (v4280 * v4307));
																							let v4309 = (v4272 + (v4281 * v4307));
																							let v4310 = (v4273 + (v4282 * v4307));
																							let v4311 = min(max(((-((v4276 * v4285) + ((v4274 * v4283) + (v4275 * v4284)))) / ((v4285 * v4285) + ((v4283 * v4283) + (v4284 * v4284)))), 0f), 1f);
																							let v4312 = (v4274 + (v4283 * v4311));
																							let v4313 = (v4275 + (v4284 * v4311));
																							let v4314 = (v4276 + (v4285 * v4311));
																							let v4315 = (((v4310 * v4310) + ((v4308 * v4308) + (v4309 * v4309))) < ((v4314 * v4314) + ((v4312 * v4312) + (v4313 * v4313))));
																							let v4316 = select(v4312, v4308, v4315);
																							let v4317 = select(v4313, v4309, v4315);
																							let v4318 = select(v4314, v4310, v4315);
																							let v4319 = min(max(((-((v4279 * v4288) + ((v4277 * v4286) + (v4278 * v4287)))) / ((v4288 * v4288) + ((v4286 * v4286) + (v4287 * v4287)))), 0f), 1f);
																							let v4320 = (v4277 + (v4286 * v4319));
																							let v4321 = (v4278 + (v4287 * v4319));
																							let v4322 = (v4279 + (v4288 * v4319));
																							let v4323 = (((v4318 * v4318) + ((v4316 * v4316) + (v4317 * v4317))) < ((v4322 * v4322) + ((v4320 * v4320) + (v4321 * v4321))));
																							let v4324 = select(v4320, v4316, v4323);
																							let v4325 = select(v4321, v4317, v4323);
																							let v4326 = select(v4322, v4318, v4323);
																							v4302 = (-v4326);
																							v4303 = (-v4325);
																							v4304 = (-v4324);
																							v4305 = (((v4326 * v4326) + ((v4324 * v4324) + (v4325 * v4325))) < v4245);
																							v4306 = false;
																						}
																						var v4327 = v4302;
																						var v4328 = v4303;
																						var v4329 = v4304;
																						var v4330 = v4305;
																						if v4306 {
																							v4327 = (v4295 * v4297);
																							v4328 = (v4294 * v4297);
																							v4329 = (v4293 * v4297);
																							v4330 = true;
																						}
																						var v4331 = v4245;
																						var v4332 = v4246;
																						if v4330 {
																							v4331 = (((v4329 * v4329) + (v4328 * v4328)) + (v4327 * v4327));
																							v4332 = true;
																						}
																						v4298 = v4331;
																						v4299 = v4332;
																					}
																					v4269 = v4299;
																					v4270 = v4298;
																				}
																				let v4333 = (v4244 + 1u);
																				if (v4333 == v4178) {
																					v4242 = v4269;
																					v4243 = v4270;
																					break;
																				}
																				else {
																					v4239 = v4333;
																					v4240 = v4270;
																					v4241 = v4269;
																					continue;
																				}
																			}
																			v4234 = true;
																			v4235 = v4243;
																			v4236 = v4242;
																		}
																		v4230 = v4236;
																		v4231 = v4235;
																		v4232 = v4234;
																		v4233 = v4175;
																	}
																	var v4334 = u32();
																	var v4335 = u32();
																	var v4336 = f32();
																	var v4337 = true;
																	if (v4176 != 0u) {
																		let v4338 = (v4176 + 4294967295u);
																		let v4339 = stack[v4338 * 2u];
																		let v4340 = stack[v4338 * 2u + 1u];
																		v4334 = v4338;
																		v4335 = v4339;
																		v4336 = bitcast<f32>(v4340);
																		v4337 = false;
																	}
																	if v4337 {
																		v4160 = v4230;
																		v4161 = v4231;
																		v4162 = v4232;
																		v4163 = v4233;
																		break;
																	}
																	else {
																		v4153 = v4230;
																		v4154 = v4231;
																		v4155 = v4232;
																		v4156 = v4336;
																		v4157 = v4335;
																		v4158 = v4233;
																		v4159 = v4334;
																		continue;
																	}
																}
																v4140 = (!(select(select(max(sqrt(v4163), v4146), v4146, v4162), sqrt(v4161), v4160) < v4146));
															}
															var v4341 = v3624;
															if v4140 {
																var v4342 = u32();
																var v4343 = u32();
																var v4344 = f32();
																var v4345 = f32();
																var v4346 = f32();
																var v4347 = f32();
																var v4348 = f32();
																var v4349 = f32();
																var v4350 = f32();
																var v4351 = u32();
																var v4352 = false;
																var v4353 = true;
																if v1796 {
																	let v4354 = colliders_[v2304 + 17u];
																	let v4355 = bitcast<f32>(v4354.z);
																	let v4356 = bitcast<f32>(v4354.w);
																	let v4357 = colliders_[v2304 + 18u];
																	let v4358 = bitcast<f32>(v4357.x);
																	let v4359 = bitcast<f32>(v4357.y);
																	let v4360 = bitcast<f32>(v4357.z);
																	let v4361 = bitcast<f32>(v4357.w);
																	let v4362 = colliders_[v2304 + 19u];
																	let v4363 = bitcast<f32>(v4362.x);
																	let v4364 = bitcast<f32>(v4362.y);
																	let v4365 = bitcast<f32>(v4362.z);
																	let v4366 = (((v4130 * v4355) + (v4131 * v4359)) + (v4132 * v4363));
																	let v4367 = (((v4130 * v4356) + (v4131 * v4360)) + (v4132 * v4364));
																	let v4368 = (((v4130 * v4358) + (v4131 * v4361)) + (v4132 * v4365));
																	let v4369 = (((v4355 * 0f) + (v4359 * 0f)) + (v4363 * 0f));
																	let v4370 = (((v4356 * 0f) + (v4360 * 0f)) + (v4364 * 0f));
																	let v4371 = (((v4358 * 0f) + (v4361 * 0f)) + (v4365 * 0f));
																	var v4372 = 0u;
																	var v4373 = true;
																	if (v3624 != 0u) {
																		let v4374 = (v4128 * v4366);
																		let v4375 = (v4128 * v4367);
																		let v4376 = (v4128 * v4368);
																		var v4377 = 0u;
																		var v4378 = bool();
																		var v4379 = u32();
																		loop {
																			let v4380 = v4377;
																			let v4381 = v4380 * 2u;
																			let v4382 = stack[v4381 * 4u + 67u];
																			let v4383 = bitcast<f32>(v4382);
																			var v4384 = u32();
																			var v4385 = true;
																			var v4386 = v4380;
																			var v4387 = true;
																			if (v4383 <= v4128) {
																				let v4388 = stack[v4381 * 4u + 64u];
																				let v4389 = stack[v4381 * 4u + 65u];
																				let v4390 = stack[v4381 * 4u + 66u];
																				var v4391 = u32();
																				var v4392 = false;
																				var v4393 = true;
																				if (!((v4383 - ((v4376 * bitcast<f32>(v4390)) + ((v4374 * bitcast<f32>(v4388)) + (v4375 * bitcast<f32>(v4389))))) <= (abs(v4383) * 0.3f))) {
																					let v4394 = (v4380 + 1u);
																					v4391 = v4394;
																					v4392 = true;
																					v4393 = (v4394 == v3624);
																				}
																				v4384 = v4391;
																				v4385 = v4392;
																				v4386 = v3624;
																				v4387 = v4393;
																			}
																			if v4387 {
																				v4378 = v4385;
																				v4379 = v4386;
																				break;
																			}
																			else {
																				v4377 = v4384;
																				continue;
																			}
																		}
																		v4372 = v4379;
																		v4373 = v4378;
																	}
																	var v4395 = v3624;
																	var v4396 = u32();
																	var v4397 = f32();
																	var v4398 = f32();
																	var v4399 = f32();
																	var v4400 = f32();
																	var v4401 = f32();
																	var v4402 = f32();
																	var v4403 = f32();
																	var v4404 = u32();
																	var v4405 = false;
																	if v4373 {
																		var v4406 = v4372;
																		var v4407 = v2303;
																		var v4408 = v4371;
																		var v4409 = v4370;
																		var v4410 = v4369;
																		var v4411 = v4128;
																		var v4412 = v4368;
																		var v4413 = v4367;
																		var v4414 = v4366;
																		if (v4372 < v3624) {
																			let v4415 = (abs(v4128) * 0.3f);
																			var v4416 = v4372;
																			var v4417 = v4372;
																			var v4418 = v2303;
																			var v4419 = v4371;
																			var v4420 = v4370;
																			var v4421 = v4369;
																			var v4422 = v4128;
																			var v4423 = v4368;
																			var v4424 = v4367;
																			var v4425 = v4366;
																			var v4426 = f32();
																			var v4427 = f32();
																			var v4428 = f32();
																			var v4429 = f32();
																			var v4430 = f32();
																			var v4431 = f32();
																			var v4432 = f32();
																			var v4433 = u32();
																			var v4434 = u32();
																			loop {
																				let v4435 = v4416;
																				let v4436 = v4417;
																				let v4437 = v4418;
																				let v4438 = v4419;
																				let v4439 = v4420;
																				let v4440 = v4421;
																				let v4441 = v4422;
																				let v4442 = v4423;
																				let v4443 = v4424;
																				let v4444 = v4425;
																				let v4445 = v4435 * 2u;
																				let v4446 = stack[v4445 * 4u + 64u];
																				let v4447 = bitcast<f32>(v4446);
																				let v4448 = stack[v4445 * 4u + 65u];
																				let v4449 = bitcast<f32>(v4448);
																				let v4450 = stack[v4445 * 4u + 66u];
																				let v4451 = bitcast<f32>(v4450);
																				let v4452 = stack[v4445 * 4u + 67u];
																				let v4453 = bitcast<f32>(v4452);
																				var v4454 = v4444;
																				var v4455 = v4443;
																				var v4456 = v4442;
																				var v4457 = v4441;
																				var v4458 = v4440;
																				var v4459 = v4439;
																				var v4460 = v4438;
																				var v4461 = v4437;
																				var v4462 = v4436;
																				if (!((v4128 - ((v4368 * (v4451 * v4453)) + ((v4366 * (v4447 * v4453)) + (v4367 * (v4449 * v4453))))) <= v4415)) {
																					let v4463 = stack[v4445 * 4u + 71u];
																					let v4464 = stack[v4445 * 4u + 70u];
																					let v4465 = stack[v4445 * 4u + 69u];
																					let v4466 = stack[v4445 * 4u + 68u];
																					let v4467 = v4436 * 2u;
																					stack[v4467 * 4u + 64u] = bitcast<u32>(v4444);
																					stack[v4467 * 4u + 65u] = bitcast<u32>(v4443);
																					stack[v4467 * 4u + 66u] = bitcast<u32>(v4442);
																					stack[v4467 * 4u + 67u] = bitcast<u32>(v4441);
																					stack[v4467 * 4u + 68u] = bitcast<u32>(v4440);
																					stack[v4467 * 4u + 69u] = bitcast<u32>(v4439);
																					stack[v4467 * 4u + 70u] = bitcast<u32>(v4438);
																					stack[v4467 * 4u + 71u] = v4437;
																					v4454 = v4447;
																					v4455 = v4449;
																					v4456 = v4451;
																					v4457 = v4453;
																					v4458 = bitcast<f32>(v4466);
																					v4459 = bitcast<f32>(v4465);
																					v4460 = bitcast<f32>(v4464);
																					v4461 = v4463;
																					v4462 = (v4436 + 1u);
																				}
																				let v4468 = (v4435 + 1u);
																				if (v4468 == v3624) {
																					v4426 = v4454;
																					v4427 = v4455;
																					v4428 = v4456;
																					v4429 = v4457;
																					v4430 = v4458;
																					v4431 = v4459;
																					v4432 = v4460;
																					v4433 = v4461;
																					v4434 = v4462;
																					break;
																				}
																				else {
																					v4416 = v4468;
																					v4417 = v4462;
																					v4418 = v4461;
																					v4419 = v4460;
																					v4420 = v4459;
																					v4421 = v4458;
																					v4422 = v4457;
																					v4423 = v4456;
																					v4424 = v4455;
																					v4425 = v4454;
																					continue;
																				}
																			}
																			v4406 = v4434;
																			v4407 = v4433;
																			v4408 = v4432;
																			v4409 = v4431;
																			v4410 = v4430;
																			v4411 = v4429;
																			v4412 = v4428;
																			v4413 = v4427;
																			v4414 = v4426;
																		}
																		v4395 = v4406;
																		v4396 = v4407;
																		v4397 = v4408;
																		v4398 = v4409;
																		v4399 = v4410;
																		v4400 = v4411;
																		v4401 = v4412;
																		v4402 = v4413;
																		v4403 = v4414;
																		v4404 = v4406;
																		v4405 = (v4406 < 4u);
																	}
																	v4342 = v4395;
																	v4343 = v4396;
																	v4344 = v4397;
																	v4345 = v4398;
																	v4346 = v4399;
																	v4347 = v4400;
																	v4348 = v4401;
																	v4349 = v4402;
																	v4350 = v4403;
																	v4351 = v4404;
																	v4352 = v4405;
																	v4353 = false;
																}
																var v4469 = v4342;
																var v4470 = v4343;
																var v4471 = v4344;
																var v4472 = v4345;
																var v4473 = v4346;
																var v4474 = v4347;
																var v4475 = v4348;
																var v4476 = v4349;
																var v4477 = v4350;
																var v4478 = v4351;
																var v4479 = v4352;
																if v4353 {
																	let v4480 = colliders_[v2304 + 1u];
																	let v4481 = (v3724 * 3u);
																	let v4482 = v4480.x * 4u + v4481;
																	let v4483 = pool_[v4482];
																	let v4484 = pool_[v4482 + 1u];
																	let v4485 = pool_[v4482 + 2u];
																	let v4486 = ((v4484 | v4483) | v4485);
																	var v4487 = v4132;
																	var v4488 = v4131;
																	var v4489 = v4130;
																	var v4490 = v4128;
																	if ((v4486 & 1073741823u) != 0u) {
																		let v4491 = colliders_[v2304];
																		let v4492 = (v2350 - (v4128 * v4132));
																		let v4493 = (v2349 - (v4128 * v4131));
																		let v4494 = (v2348 - (v4128 * v4130));
																		let v4495 = v4491.z + v4481;
																		let v4496 = pool_[v4495 * 4u];
																		let v4497 = bitcast<f32>(v4496);
																		let v4498 = pool_[v4495 * 4u + 1u];
																		let v4499 = bitcast<f32>(v4498);
																		let v4500 = pool_[v4495 * 4u + 2u];
																		let v4501 = bitcast<f32>(v4500);
																		let v4502 = ((((v3626 * v4497) + (v3629 * v4499)) + (v3633 * v4501)) - v4494);
																		let v4503 = ((((v3627 * v4497) + (v3631 * v4499)) + (v3634 * v4501)) - v4493);
																		let v4504 = ((((v3628 * v4497) + (v3632 * v4499)) + (v3636 * v4501)) - v4492);
																		stack[0u] = bitcast<u32>(v4502);
																		stack[1u] = bitcast<u32>(v4503);
																		stack[2u] = bitcast<u32>(v4504);
																		let v4505 = pool_[v4495 * 4u + 4u];
																		let v4506 = bitcast<f32>(v4505);
																		let v4507 = pool_[v4495 * 4u + 5u];
																		let v4508 = bitcast<f32>(v4507);
																		let v4509 = pool_[v4495 * 4u + 6u];
																		let v4510 = bitcast<f32>(v4509);
																		let v4511 = ((((v3626 * v4506) + (v3629 * v4508)) + (v3633 * v4510)) - v4494);
																		let v4512 = ((((v3627 * v4506) + (v3631 * v4508)) + (v3634 * v4510)) - v4493);
																		let v4513 = ((((v3628 * v4506) + (v3632 * v4508)) + (v3636 * v4510)) - v4492);
																		stack[3u] = bitcast<u32>(v4511);
																		stack[4u] = bitcast<u32>(v4512);
																		stack[5u] = bitcast<u32>(v4513);
																		let v4514 = pool_[v4495 * 4u + 8u];
																		let v4515 = bitcast<f32>(v4514);
																		let v4516 = pool_[v4495 * 4u + 9u];
																		let v4517 = bitcast<f32>(v4516);
																		let v4518 = pool_[v4495 * 4u + 10u];
																		let v4519 = bitcast<f32>(v4518);
																		let v4520 = ((((v3626 * v4515) + (v3629 * v4517)) + (v3633 * v4519)) - v4494);
																		let v4521 = ((((v3627 * v4515) + (v3631 * v4517)) + (v3634 * v4519)) - v4493);
																		let v4522 = ((((v3628 * v4515) + (v3632 * v4517)) + (v3636 * v4519)) - v4492);
																		stack[6u] = bitcast<u32>(v4520);
																		stack[7u] = bitcast<u32>(v4521);
																		stack[8u] = bitcast<u32>(v4522);
																		let v4523 = (v4511 - v4502);
																		let v4524 = (v4512 - v4503);
																		let v4525 = (v4513 - v4504);
																		let v4526 = (v4520 - v4502);
																		let v4527 = (v4521 - v4503);
																		let v4528 = (v4522 - v4504);
																		let v4529 = ((v4524 * v4528) - (v4525 * v4527));
																		let v4530 = ((v4525 * v4526) - (v4523 * v4528));
																		let v4531 = ((v4523 * v4527) - (v4524 * v4526));
																		var v4532 = 1f;
																		if v3723 {
																			let v4533 = inverseSqrt((((v4531 * v4531) + ((v4529 * v4529) + (v4530 * v4530))) + 1e-30f));
																			v4532 = ((v4132 * (v4531 * v4533)) + ((v4130 * (v4529 * v4533)) + (v4131 * (v4530 * v4533))));
																		}
																		var v4534 = v4130;
																		var v4535 = v4131;
																		var v4536 = v4132;
																		if v3723 {
																			let v4537 = inverseSqrt((((v4531 * v4531) + ((v4529 * v4529) + (v4530 * v4530))) + 1e-30f));
																			let v4538 = select(1f, (-1f), (v4532 < 0f));
																			v4534 = (v4538 * (v4529 * v4537));
																			v4535 = (v4538 * (v4530 * v4537));
																			v4536 = (v4538 * (v4531 * v4537));
																		}
																		let v4539 = (((v3626 * v4534) + (v3627 * v4535)) + (v3628 * v4536));
																		let v4540 = (((v3629 * v4534) + (v3631 * v4535)) + (v3632 * v4536));
																		let v4541 = (((v3633 * v4534) + (v3634 * v4535)) + (v3636 * v4536));
																		let v4542 = (v4506 - v4497);
																		let v4543 = (v4508 - v4499);
																		let v4544 = (v4510 - v4501);
																		let v4545 = (v4515 - v4497);
																		let v4546 = (v4517 - v4499);
																		let v4547 = (v4519 - v4501);
																		let v4548 = sqrt(((v4541 * v4541) + ((v4539 * v4539) + (v4540 * v4540))));
																		let v4549 = select(v4548, (-v4548), (((((v4542 * v4546) - (v4543 * v4545)) * v4541) + ((((v4543 * v4547) - (v4544 * v4546)) * v4539) + (((v4544 * v4545) - (v4542 * v4547)) * v4540))) < 0f));
																		let v4550 = (v4549 * 0.001953125f);
																		let v4551 = (1f / (((v4529 * v4534) + (v4530 * v4535)) + (v4531 * v4536)));
																		let v4552 = min(min(v3648, v3649), v3651);
																		let v4553 = max(max((((v3626 * v3626) + (v3627 * v3627)) + (v3628 * v3628)), (((v3629 * v3629) + (v3631 * v3631)) + (v3632 * v3632))), (((v3633 * v3633) + (v3634 * v3634)) + (v3636 * v3636)));
																		let v4554 = ((!(v4552 == 0f)) & ((v4552 * v4552) > (v4553 * 0.6f)));
																		var v4555 = 0u;
																		var v4556 = f32();
																		var v4557 = f32();
																		var v4558 = f32();
																		var v4559 = f32();
																		var v4560 = f32();
																		var v4561 = f32();
																		var v4562 = f32();
																		var v4563 = f32();
																		var v4564 = u32();
																		loop {
																			let v4565 = v4555;
																			let v4566 = v4556;
																			let v4567 = v4557;
																			let v4568 = v4558;
																			let v4569 = v4559;
																			var v4570 = u32();
																			var v4571 = v4569;
																			var v4572 = v4568;
																			var v4573 = v4567;
																			var v4574 = v4566;
																			var v4575 = true;
																			if (v4565 != 3u) {
																				let v4576 = (v4565 + 1u);
																				let v4577 = v4482 + v4565;
																				let v4578 = pool_[v4577];
																				let v4579 = f32(i32(u32(i32((v4578 << 22u)) >> 22u)));
																				let v4580 = f32(i32(u32(i32((v4578 << 12u)) >> 22u)));
																				let v4581 = f32(i32(u32(i32((v4578 << 2u)) >> 22u)));
																				let v4582 = (v4550 * ((v3639 * v4581) + ((v3637 * v4579) + (v3638 * v4580))));
																				let v4583 = (v4550 * ((v3643 * v4581) + ((v3641 * v4579) + (v3642 * v4580))));
																				let v4584 = (v4550 * ((v3647 * v4581) + ((v3644 * v4579) + (v3646 * v4580))));
																				let v4585 = v4565 * 3u;
																				stack[v4585 + 9u] = bitcast<u32>(v4582);
																				stack[v4585 + 10u] = bitcast<u32>(v4583);
																				stack[v4585 + 11u] = bitcast<u32>(v4584);
																				let v4586 = select(v4554, true, (!(((v4584 * v4584) + ((v4582 * v4582) + (v4583 * v4583))) > 0.09f)));
																				let v4587 = (!v4586);
																				var v4588 = v4128;
																				var v4589 = v4130;
																				var v4590 = v4131;
																				var v4591 = v4132;
																				if v4586 {
																					let v4592 = ((v4565 + 2u) % 3u) * 3u;
																					let v4593 = stack[v4592];
																					let v4594 = stack[v4592 + 1u];
																					let v4595 = stack[v4592 + 2u];
																					let v4596 = select(v4576, 0u, (v4576 == 3u)) * 3u;
																					let v4597 = stack[v4596];
																					let v4598 = bitcast<f32>(v4597);
																					let v4599 = stack[v4596 + 1u];
																					let v4600 = bitcast<f32>(v4599);
																					let v4601 = stack[v4596 + 2u];
																					let v4602 = bitcast<f32>(v4601);
																					let v4603 = (bitcast<f32>(v4593) - v4598);
																					let v4604 = (bitcast<f32>(v4594) - v4600);
																					let v4605 = (bitcast<f32>(v4595) - v4602);
																					let v4606 = (v4551 * ((v4535 * v4605) - (v4536 * v4604)));
																					let v4607 = (v4551 * ((v4536 * v4603) - (v4534 * v4605)));
																					let v4608 = (v4551 * ((v4534 * v4604) - (v4535 * v4603)));
																					let v4609 = v4565 * 3u;
																					stack[v4609 + 18u] = bitcast<u32>(v4606);
																					stack[v4609 + 19u] = bitcast<u32>(v4607);
																					stack[v4609 + 20u] = bitcast<u32>(v4608);
																					local1[v4565] = bitcast<u32>((-((v4602 * v4608) + ((v4598 * v4606) + (v4600 * v4607)))));
																					v4588 = v4566;
																					v4589 = v4567;
																					v4590 = v4568;
																					v4591 = v4569;
																				}
																				v4570 = v4576;
																				v4571 = v4591;
																				v4572 = v4590;
																				v4573 = v4589;
																				v4574 = v4588;
																				v4575 = v4587;
																			}
																			if v4575 {
																				v4560 = v4571;
																				v4561 = v4572;
																				v4562 = v4573;
																				v4563 = v4574;
																				v4564 = v4565;
																				break;
																			}
																			else {
																				v4555 = v4570;
																				v4556 = v4574;
																				v4557 = v4573;
																				v4558 = v4572;
																				v4559 = v4571;
																				continue;
																			}
																		}
																		var v4610 = v4560;
																		var v4611 = v4561;
																		var v4612 = v4562;
																		var v4613 = v4563;
																		if (v4564 > 2u) {
																			var v4614 = 0u;
																			var v4615 = 0f;
																			var v4616 = 0f;
																			var v4617 = 0f;
																			var v4618 = 0f;
																			var v4619 = f32();
																			var v4620 = f32();
																			var v4621 = f32();
																			var v4622 = f32();
																			loop {
																				let v4623 = v4614;
																				let v4624 = v4615;
																				let v4625 = v4616;
																				let v4626 = v4617;
																				let v4627 = v4618;
																				let v4628 = (v4623 + 1u);
																				let v4629 = (v4628 == 3u);
																				let v4630 = select(v4628, 0u, v4629);
																				let v4631 = v4623 * 3u;
																				let v4632 = stack[v4631];
																				let v4633 = stack[v4631 + 1u];
																				let v4634 = stack[v4631 + 2u];
																				let v4635 = v4630 * 3u;
																				let v4636 = stack[v4635];
																				let v4637 = stack[v4635 + 1u];
																				let v4638 = stack[v4635 + 2u];
																				let v4639 = (bitcast<f32>(v4632) - bitcast<f32>(v4636));
																				let v4640 = (bitcast<f32>(v4633) - bitcast<f32>(v4637));
																				let v4641 = (bitcast<f32>(v4634) - bitcast<f32>(v4638));
																				let v4642 = v4623 * 3u;
																				let v4643 = stack[v4642 + 9u];
																				let v4644 = stack[v4642 + 10u];
																				let v4645 = stack[v4642 + 11u];
																				let v4646 = v4630 * 3u;
																				let v4647 = stack[v4646 + 9u];
																				let v4648 = stack[v4646 + 10u];
																				let v4649 = stack[v4646 + 11u];
																				let v4650 = (((v4639 * (bitcast<f32>(v4643) - bitcast<f32>(v4647))) + (v4640 * (bitcast<f32>(v4644) - bitcast<f32>(v4648)))) + (v4641 * (bitcast<f32>(v4645) - bitcast<f32>(v4649))));
																				let v4651 = ((v4650 * 0.5f) * min(max((4f - ((abs(v4650) * 4f) / (sqrt((((v4639 * v4639) + (v4640 * v4640)) + (v4641 * v4641))) * 0.7f))), 0f), 1f));
																				let v4652 = local1[v4623];
																				let v4653 = bitcast<f32>(v4652);
																				let v4654 = local1[v4630];
																				let v4655 = bitcast<f32>(v4654);
																				let v4656 = (v4624 + ((v4653 * v4655) * v4651));
																				let v4657 = v4623 * 3u;
																				let v4658 = stack[v4657 + 18u];
																				let v4659 = stack[v4657 + 19u];
																				let v4660 = stack[v4657 + 20u];
																				let v4661 = v4630 * 3u;
																				let v4662 = stack[v4661 + 18u];
																				let v4663 = stack[v4661 + 19u];
																				let v4664 = stack[v4661 + 20u];
																				let v4665 = (v4625 + (((v4655 * bitcast<f32>(v4658)) + (v4653 * bitcast<f32>(v4662))) * v4651));
																				let v4666 = (v4626 + (((v4655 * bitcast<f32>(v4659)) + (v4653 * bitcast<f32>(v4663))) * v4651));
																				let v4667 = (v4627 + (((v4655 * bitcast<f32>(v4660)) + (v4653 * bitcast<f32>(v4664))) * v4651));
																				if v4629 {
																					v4619 = v4656;
																					v4620 = v4665;
																					v4621 = v4666;
																					v4622 = v4667;
																					break;
																				}
																				else {
																					v4614 = v4628;
																					v4615 = v4656;
																					v4616 = v4665;
																					v4617 = v4666;
																					v4618 = v4667;
																					continue;
																				}
																			}
																			var v4668 = v4132;
																			var v4669 = v4131;
																			var v4670 = v4130;
																			var v4671 = v4128;
																			if (!(v4619 >= 0f)) {
																				let v4672 = min(max((((v4619 * 2f) / v111) + 2f), 0f), 1f);
																				let v4673 = ((v4536 * v4622) + ((v4535 * v4621) + (v4534 * v4620)));
																				let v4674 = (v4534 - ((v4620 - (v4534 * v4673)) * v4672));
																				let v4675 = (v4535 - ((v4621 - (v4535 * v4673)) * v4672));
																				let v4676 = (v4536 - ((v4622 - (v4536 * v4673)) * v4672));
																				let v4677 = inverseSqrt((((v4676 * v4676) + ((v4674 * v4674) + (v4675 * v4675))) + 1e-30f));
																				v4668 = (v4676 * v4677);
																				v4669 = (v4675 * v4677);
																				v4670 = (v4674 * v4677);
																				v4671 = (v4128 + (abs(v4532) * min((-v4619), v111)));
																			}
																			v4610 = v4668;
																			v4611 = v4669;
																			v4612 = v4670;
																			v4613 = v4671;
																		}
																		v4487 = v4610;
																		v4488 = v4611;
																		v4489 = v4612;
																		v4490 = v4613;
																	}
																	var v4678 = u32();
																	var v4679 = u32();
																	var v4680 = f32();
																	var v4681 = f32();
																	var v4682 = f32();
																	var v4683 = f32();
																	var v4684 = f32();
																	var v4685 = f32();
																	var v4686 = f32();
																	var v4687 = u32();
																	var v4688 = v4352;
																	var v4689 = true;
																	if v3732 {
																		let v4690 = colliders_[v2304];
																		let v4691 = v4690.z + v4481;
																		let v4692 = ((v3628 * v4132) + ((v3626 * v4130) + (v3627 * v4131)));
																		let v4693 = ((v3632 * v4132) + ((v3629 * v4130) + (v3631 * v4131)));
																		let v4694 = ((v3636 * v4132) + ((v3633 * v4130) + (v3634 * v4131)));
																		let v4695 = pool_[v4691 * 4u];
																		let v4696 = bitcast<f32>(v4695);
																		let v4697 = pool_[v4691 * 4u + 1u];
																		let v4698 = bitcast<f32>(v4697);
																		let v4699 = pool_[v4691 * 4u + 2u];
																		let v4700 = bitcast<f32>(v4699);
																		let v4701 = pool_[v4691 * 4u + 4u];
																		let v4702 = pool_[v4691 * 4u + 5u];
																		let v4703 = pool_[v4691 * 4u + 6u];
																		let v4704 = (bitcast<f32>(v4701) - v4696);
																		let v4705 = (bitcast<f32>(v4702) - v4698);
																		let v4706 = (bitcast<f32>(v4703) - v4700);
																		let v4707 = pool_[v4691 * 4u + 8u];
																		let v4708 = pool_[v4691 * 4u + 9u];
																		let v4709 = pool_[v4691 * 4u + 10u];
																		let v4710 = (bitcast<f32>(v4707) - v4696);
																		let v4711 = (bitcast<f32>(v4708) - v4698);
																		let v4712 = (bitcast<f32>(v4709) - v4700);
																		let v4713 = (((v4694 * ((v4704 * v4711) - (v4705 * v4710))) + ((v4692 * ((v4705 * v4712) - (v4706 * v4711))) + (v4693 * ((v4706 * v4710) - (v4704 * v4712))))) < 0f);
																		var v4714 = 0f;
																		var v4715 = 0u;
																		var v4716 = f32();
																		loop {
																			let v4717 = v4714;
																			let v4718 = v4715;
																			let v4719 = (v4718 + v4481);
																			let v4720 = (v4718 + 1u);
																			let v4721 = (v4720 == 3u);
																			let v4722 = (select(v4720, 0u, v4721) + v4481);
																			let v4723 = v4690.z + v4722;
																			let v4724 = pool_[v4723 * 4u];
																			let v4725 = pool_[v4723 * 4u + 1u];
																			let v4726 = pool_[v4723 * 4u + 2u];
																			let v4727 = v4690.z + v4719;
																			let v4728 = pool_[v4727 * 4u];
																			let v4729 = pool_[v4727 * 4u + 1u];
																			let v4730 = pool_[v4727 * 4u + 2u];
																			let v4731 = (bitcast<f32>(v4724) - bitcast<f32>(v4728));
																			let v4732 = (bitcast<f32>(v4725) - bitcast<f32>(v4729));
																			let v4733 = (bitcast<f32>(v4726) - bitcast<f32>(v4730));
																			let v4734 = v4480.x * 4u + v4719;
																			let v4735 = pool_[v4734];
																			let v4736 = v4480.x * 4u + v4722;
																			let v4737 = pool_[v4736];
																			let v4738 = ((v4731 * f32(i32((u32(i32((v4735 << 22u)) >> 22u) - u32(i32((v4737 << 22u)) >> 22u))))) + (v4732 * f32(i32((u32(i32((v4735 << 12u)) >> 22u) - u32(i32((v4737 << 12u)) >> 22u))))));
																			let v4739 = ((v4733 * f32(i32((u32(i32((v4735 << 2u)) >> 22u) - u32(i32((v4737 << 2u)) >> 22u))))) + v4738);
																			let v4740 = max(v4717, (select(v4739, (-v4739), v4713) / ((((v4731 * v4731) + (v4732 * v4732)) + (v4733 * v4733)) * 512f)));
																			if v4721 {
																				v4716 = v4740;
																				break;
																			}
																			else {
																				v4714 = v4740;
																				v4715 = v4720;
																				continue;
																			}
																		}
																		let v4741 = colliders_[v2304 + 23u];
																		var v4742 = v3624;
																		var v4743 = u32();
																		var v4744 = f32();
																		var v4745 = f32();
																		var v4746 = f32();
																		var v4747 = f32();
																		var v4748 = f32();
																		var v4749 = f32();
																		var v4750 = f32();
																		var v4751 = u32();
																		var v4752 = v4352;
																		if (!(bitcast<f32>(v4741.y) > 0f)) {
																			let v4753 = (v4716 / sqrt(((v4694 * v4694) + ((v4692 * v4692) + (v4693 * v4693)))));
																			let v4754 = select(0f, (-sqrt(v4753)), ((v28 * v4753) > 0.25f));
																			let v4755 = (v4132 * v4754);
																			let v4756 = (v4131 * v4754);
																			let v4757 = (v4130 * v4754);
																			let v4758 = colliders_[v2304 + 24u];
																			let v4759 = (v110 * bitcast<f32>(v4758.y));
																			let v4760 = (v110 * bitcast<f32>(v4758.z));
																			let v4761 = (v110 * bitcast<f32>(v4758.w));
																			let v4762 = (v4490 + (v28 * min((((((v4759 + v4760) + v4761) * 0.7853982f) / (((v4759 * v4761) + ((v4759 * v4760) + (v4760 * v4761))) + 1e-20f)) * 0.03f), 0.1f)));
																			let v4763 = colliders_[v2304 + 17u];
																			let v4764 = bitcast<f32>(v4763.z);
																			let v4765 = bitcast<f32>(v4763.w);
																			let v4766 = colliders_[v2304 + 18u];
																			let v4767 = bitcast<f32>(v4766.x);
																			let v4768 = bitcast<f32>(v4766.y);
																			let v4769 = bitcast<f32>(v4766.z);
																			let v4770 = bitcast<f32>(v4766.w);
																			let v4771 = colliders_[v2304 + 19u];
																			let v4772 = bitcast<f32>(v4771.x);
																			let v4773 = bitcast<f32>(v4771.y);
																			let v4774 = bitcast<f32>(v4771.z);
																			let v4775 = (((v4489 * v4764) + (v4488 * v4768)) + (v4487 * v4772));
																			let v4776 = (((v4489 * v4765) + (v4488 * v4769)) + (v4487 * v4773));
																			let v4777 = (((v4489 * v4767) + (v4488 * v4770)) + (v4487 * v4774));
																			let v4778 = (((v4757 * v4764) + (v4756 * v4768)) + (v4755 * v4772));
																			let v4779 = (((v4757 * v4765) + (v4756 * v4769)) + (v4755 * v4773));
																			let v4780 = (((v4757 * v4767) + (v4756 * v4770)) + (v4755 * v4774));
																			var v4781 = 0u;
																			var v4782 = true;
																			if (v3624 != 0u) {
																				let v4783 = (!((((v4778 * v4778) + (v4779 * v4779)) + (v4780 * v4780)) == 0f));
																				let v4784 = (v4775 * v4762);
																				let v4785 = (v4776 * v4762);
																				let v4786 = (v4762 * v4777);
																				var v4787 = 0u;
																				var v4788 = bool();
																				var v4789 = u32();
																				loop {
																					let v4790 = v4787;
																					let v4791 = v4790 * 2u;
																					let v4792 = stack[v4791 * 4u + 67u];
																					let v4793 = bitcast<f32>(v4792);
																					var v4794 = u32();
																					var v4795 = true;
																					var v4796 = v4790;
																					var v4797 = true;
																					if (v4793 <= v4762) {
																						let v4798 = stack[v4791 * 4u + 64u];
																						let v4799 = bitcast<f32>(v4798);
																						let v4800 = stack[v4791 * 4u + 65u];
																						let v4801 = bitcast<f32>(v4800);
																						let v4802 = stack[v4791 * 4u + 66u];
																						let v4803 = bitcast<f32>(v4802);
																						let v4804 = (((v4775 * v4799) + (v4776 * v4801)) + (v4777 * v4803));
																						var v4805 = bool();
																						var v4806 = false;
																						var v4807 = true;
																						if v4783 {
																							var v4808 = bool();
																							var v4809 = false;
																							if (!(v4804 > 0.48f)) {
																								v4808 = ((v4793 - ((v4786 * v4803) + ((v4784 * v4799) + (v4785 * v4801)))) <= (abs(v4793) * 0.3f));
																								v4809 = true;
																							}
																							v4805 = v4808;
																							v4806 = v4809;
																							v4807 = false;
																						}
																						var v4810 = v4805;
																						var v4811 = v4806;
																						if v4807 {
																							v4810 = (v4804 > 0.95f);
																							v4811 = true;
																						}
																						var v4812 = u32();
																						var v4813 = v4807;
																						var v4814 = true;
																						if v4811 {
																							var v4815 = u32();
																							var v4816 = false;
																							var v4817 = true;
																							if (!v4810) {
																								let v4818 = (v4790 + 1u);
																								v4815 = v4818;
																								v4816 = true;
																								v4817 = (v4818 == v3624);
																							}
																							v4812 = v4815;
																							v4813 = v4816;
																							v4814 = v4817;
																						}
																						v4794 = v4812;
																						v4795 = v4813;
																						v4796 = v3624;
																						v4797 = v4814;
																					}
																					if v4797 {
																						v4788 = v4795;
																						v4789 = v4796;
																						break;
																					}
																					else {
																						v4787 = v4794;
																						continue;
																					}
																				}
																				v4781 = v4789;
																				v4782 = v4788;
																			}
																			var v4819 = v3624;
																			var v4820 = u32();
																			var v4821 = f32();
																			var v4822 = f32();
																			var v4823 = f32();
																			var v4824 = f32();
																			var v4825 = f32();
																			var v4826 = f32();
																			var v4827 = f32();
																			var v4828 = u32();
																			var v4829 = v4352;
																			if v4782 {
																				var v4830 = v4781;
																				var v4831 = v2303;
																				var v4832 = v4780;
																				var v4833 = v4779;
																				var v4834 = v4778;
																				var v4835 = v4762;
																				var v4836 = v4777;
																				var v4837 = v4776;
																				var v4838 = v4775;
																				if (v4781 < v3624) {
																					let v4839 = (abs(v4762) * 0.3f);
																					var v4840 = v4781;
																					var v4841 = v4781;
																					var v4842 = v2303;
																					var v4843 = v4780;
																					var v4844 = v4779;
																					var v4845 = v4778;
																					var v4846 = v4762;
																					var v4847 = v4777;
																					var v4848 = v4776;
																					var v4849 = v4775;
																					var v4850 = f32();
																					var v4851 = f32();
																					var v4852 = f32();
																					var v4853 = f32();
																					var v4854 = f32();
																					var v4855 = f32();
																					var v4856 = f32();
																					var v4857 = u32();
																					var v4858 = u32();
																					loop {
																						let v4859 = v4840;
																						let v4860 = v4841;
																						let v4861 = v4842;
																						let v4862 = v4843;
																						let v4863 = v4844;
																						let v4864 = v4845;
																						let v4865 = v4846;
																						let v4866 = v4847;
																						let v4867 = v4848;
																						let v4868 = v4849;
																						let v4869 = v4859 * 2u;
																						let v4870 = stack[v4869 * 4u + 64u];
																						let v4871 = bitcast<f32>(v4870);
																						let v4872 = stack[v4869 * 4u + 65u];
																						let v4873 = bitcast<f32>(v4872);
																						let v4874 = stack[v4869 * 4u + 66u];
																						let v4875 = bitcast<f32>(v4874);
																						let v4876 = stack[v4869 * 4u + 67u];
																						let v4877 = bitcast<f32>(v4876);
																						let v4878 = stack[v4869 * 4u + 68u];
																						let v4879 = bitcast<f32>(v4878);
																						let v4880 = stack[v4869 * 4u + 69u];
																						let v4881 = bitcast<f32>(v4880);
																						let v4882 = stack[v4869 * 4u + 70u];
																						let v4883 = bitcast<f32>(v4882);
																						let v4884 = stack[v4869 * 4u + 71u];
																						let v4885 = (((v4775 * v4871) + (v4776 * v4873)) + (v4777 * v4875));
																						var v4886 = bool();
																						var v4887 = false;
																						var v4888 = true;
																						if (!((((v4879 * v4879) + (v4881 * v4881)) + (v4883 * v4883)) == 0f)) {
																							var v4889 = bool();
																							var v4890 = false;
																							if (!(v4885 > 0.48f)) {
																								v4889 = ((v4762 - ((v4777 * (v4875 * v4877)) + ((v4775 * (v4871 * v4877)) + (v4776 * (v4873 * v4877))))) <= v4839);
																								v4890 = true;
																							}
																							v4886 = v4889;
																							v4887 = v4890;
																							v4888 = false;
																						}
																						var v4891 = v4886;
																						var v4892 = v4887;
																						if v4888 {
																							v4891 = (v4885 > 0.95f);
																							v4892 = true;
																						}
																						var v4893 = v4868;
																						var v4894 = v4867;
																						var v4895 = v4866;
																						var v4896 = v4865;
																						var v4897 = v4864;
																						var v4898 = v4863;
																						var v4899 = v4862;
																						var v4900 = v4861;
																						var v4901 = v4860;
																						if v4892 {
																							var v4902 = v4860;
																							var v4903 = v4861;
																							var v4904 = v4862;
																							var v4905 = v4863;
																							var v4906 = v4864;
																							var v4907 = v4865;
																							var v4908 = v4866;
																							var v4909 = v4867;
																							var v4910 = v4868;
																							if (!v4891) {
																								let v4911 = v4860 * 2u;
																								stack[v4911 * 4u + 64u] = bitcast<u32>(v4868);
																								stack[v4911 * 4u + 65u] = bitcast<u32>(v4867);
																								stack[v4911 * 4u + 66u] = bitcast<u32>(v4866);
																								stack[v4911 * 4u + 67u] = bitcast<u32>(v4865);
																								stack[v4911 * 4u + 68u] = bitcast<u32>(v4864);
																								stack[v4911 * 4u + 69u] = bitcast<u32>(v4863);
																								stack[v4911 * 4u + 70u] = bitcast<u32>(v4862);
																								stack[v4911 * 4u + 71u] = v4861;
																								v4902 = (v4860 + 1u);
																								v4903 = v4884;
																								v4904 = v4883;
																								v4905 = v4881;
																								v4906 = v4879;
																								v4907 = v4877;
																								v4908 = v4875;
																								v4909 = v4873;
																								v4910 = v4871;
																							}
																							v4893 = v4910;
																							v4894 = v4909;
																							v4895 = v4908;
																							v4896 = v4907;
																							v4897 = v4906;
																							v4898 = v4905;
																							v4899 = v4904;
																							v4900 = v4903;
																							v4901 = v4902;
																						}
																						let v4912 = (v4859 + 1u);
																						if (v4912 == v3624) {
																							v4850 = v4893;
																							v4851 = v4894;
																							v4852 = v4895;
																							v4853 = v4896;
																							v4854 = v4897;
																							v4855 = v4898;
																							v4856 = v4899;
																							v4857 = v4900;
																							v4858 = v4901;
																							break;
																						}
																						else {
																							v4840 = v4912;
																							v4841 = v4901;
																							v4842 = v4900;
																							v4843 = v4899;
																							v4844 = v4898;
																							v4845 = v4897;
																							v4846 = v4896;
																							v4847 = v4895;
																							v4848 = v4894;
																							v4849 = v4893;
																							continue;
																						}
																					}
																					v4830 = v4858;
																					v4831 = v4857;
																					v4832 = v4856;
																					v4833 = v4855;
																					v4834 = v4854;
																					v4835 = v4853;
																					v4836 = v4852;
																					v4837 = v4851;
																					v4838 = v4850;
																				}
																				v4819 = v4830;
																				v4820 = v4831;
																				v4821 = v4832;
																				v4822 = v4833;
																				v4823 = v4834;
																				v4824 = v4835;
																				v4825 = v4836;
																				v4826 = v4837;
																				v4827 = v4838;
																				v4828 = v4830;
																				v4829 = (v4830 < 4u);
																			}
																			v4742 = v4819;
																			v4743 = v4820;
																			v4744 = v4821;
																			v4745 = v4822;
																			v4746 = v4823;
																			v4747 = v4824;
																			v4748 = v4825;
																			v4749 = v4826;
																			v4750 = v4827;
																			v4751 = v4828;
																			v4752 = v4829;
																		}
																		v4678 = v4742;
																		v4679 = v4743;
																		v4680 = v4744;
																		v4681 = v4745;
																		v4682 = v4746;
																		v4683 = v4747;
																		v4684 = v4748;
																		v4685 = v4749;
																		v4686 = v4750;
																		v4687 = v4751;
																		v4688 = v4752;
																		v4689 = false;
																	}
																	var v4913 = v4678;
																	var v4914 = v4679;
																	var v4915 = v4680;
																	var v4916 = v4681;
																	var v4917 = v4682;
																	var v4918 = v4683;
																	var v4919 = v4684;
																	var v4920 = v4685;
																	var v4921 = v4686;
																	var v4922 = v4687;
																	var v4923 = v4688;
																	if v4689 {
																		let v4924 = colliders_[v2304];
																		var v4925 = f32();
																		var v4926 = f32();
																		var v4927 = f32();
																		var v4928 = f32();
																		var v4929 = f32();
																		var v4930 = f32();
																		var v4931 = f32();
																		var v4932 = f32();
																		var v4933 = f32();
																		var v4934 = f32();
																		var v4935 = true;
																		if ((v4486 & 1073741824u) != 0u) {
																			let v4936 = (v4128 * v4130);
																			let v4937 = (v4128 * v4131);
																			let v4938 = (v4128 * v4132);
																			let v4939 = (v2350 - v4938);
																			let v4940 = (v2349 - v4937);
																			let v4941 = (v2348 - v4936);
																			let v4942 = v4924.z + v4481;
																			let v4943 = pool_[v4942 * 4u];
																			let v4944 = bitcast<f32>(v4943);
																			let v4945 = pool_[v4942 * 4u + 1u];
																			let v4946 = bitcast<f32>(v4945);
																			let v4947 = pool_[v4942 * 4u + 2u];
																			let v4948 = bitcast<f32>(v4947);
																			let v4949 = ((((v3626 * v4944) + (v3629 * v4946)) + (v3633 * v4948)) - v4941);
																			let v4950 = ((((v3627 * v4944) + (v3631 * v4946)) + (v3634 * v4948)) - v4940);
																			let v4951 = ((((v3628 * v4944) + (v3632 * v4946)) + (v3636 * v4948)) - v4939);
																			let v4952 = pool_[v4942 * 4u + 4u];
																			let v4953 = bitcast<f32>(v4952);
																			let v4954 = pool_[v4942 * 4u + 5u];
																			let v4955 = bitcast<f32>(v4954);
																			let v4956 = pool_[v4942 * 4u + 6u];
																			let v4957 = bitcast<f32>(v4956);
																			let v4958 = ((((v3626 * v4953) + (v3629 * v4955)) + (v3633 * v4957)) - v4941);
																			let v4959 = ((((v3627 * v4953) + (v3631 * v4955)) + (v3634 * v4957)) - v4940);
																			let v4960 = ((((v3628 * v4953) + (v3632 * v4955)) + (v3636 * v4957)) - v4939);
																			let v4961 = pool_[v4942 * 4u + 8u];
																			let v4962 = bitcast<f32>(v4961);
																			let v4963 = pool_[v4942 * 4u + 9u];
																			let v4964 = bitcast<f32>(v4963);
																			let v4965 = pool_[v4942 * 4u + 10u];
																			let v4966 = bitcast<f32>(v4965);
																			let v4967 = ((((v3626 * v4962) + (v3629 * v4964)) + (v3633 * v4966)) - v4941);
																			let v4968 = ((((v3627 * v4962) + (v3631 * v4964)) + (v3634 * v4966)) - v4940);
																			let v4969 = ((((v3628 * v4962) + (v3632 * v4964)) + (v3636 * v4966)) - v4939);
																			let v4970 = (v4128 * 0.01f);
																			var v4971 = v4951;
																			var v4972 = v4950;
																			var v4973 = v4949;
																			if (i32(v4483) <= i32(4294967295u)) {
																				let v4974 = (v4958 - v4949);
																				let v4975 = (v4959 - v4950);
																				let v4976 = (v4960 - v4951);
																				let v4977 = inverseSqrt((((v4976 * v4976) + ((v4974 * v4974) + (v4975 * v4975))) + 1e-30f));
																				let v4978 = (v4974 * v4977);
																				let v4979 = (v4975 * v4977);
																				let v4980 = (v4976 * v4977);
																				v4971 = ((v4949 * v4979) - (v4950 * v4978));
																				v4972 = ((v4951 * v4978) - (v4949 * v4980));
																				v4973 = ((v4950 * v4980) - (v4951 * v4979));
																			}
																			var v4981 = 0u;
																			if ((v4483 & 1073741824u) != 0u) {
																				v4981 = u32((sqrt(((v4971 * v4971) + ((v4972 * v4972) + (v4973 * v4973)))) < v4970));
																			}
																			var v4982 = v4960;
																			var v4983 = v4959;
																			var v4984 = v4958;
																			if (i32(v4484) <= i32(4294967295u)) {
																				let v4985 = (v4967 - v4958);
																				let v4986 = (v4968 - v4959);
																				let v4987 = (v4969 - v4960);
																				let v4988 = inverseSqrt((((v4987 * v4987) + ((v4985 * v4985) + (v4986 * v4986))) + 1e-30f));
																				let v4989 = (v4985 * v4988);
																				let v4990 = (v4986 * v4988);
																				let v4991 = (v4987 * v4988);
																				v4982 = ((v4958 * v4990) - (v4959 * v4989));
																				v4983 = ((v4960 * v4989) - (v4958 * v4991));
																				v4984 = ((v4959 * v4991) - (v4960 * v4990));
																			}
																			var v4992 = v4981;
																			if ((v4484 & 1073741824u) != 0u) {
																				v4992 = (v4981 | u32((sqrt(((v4982 * v4982) + ((v4983 * v4983) + (v4984 * v4984)))) < v4970)));
																			}
																			var v4993 = v4969;
																			var v4994 = v4968;
																			var v4995 = v4967;
																			if (i32(v4485) <= i32(4294967295u)) {
																				let v4996 = (v4949 - v4967);
																				let v4997 = (v4950 - v4968);
																				let v4998 = (v4951 - v4969);
																				let v4999 = inverseSqrt((((v4998 * v4998) + ((v4996 * v4996) + (v4997 * v4997))) + 1e-30f));
																				let v5000 = (v4996 * v4999);
																				let v5001 = (v4997 * v4999);
																				let v5002 = (v4998 * v4999);
																				v4993 = ((v4967 * v5001) - (v4968 * v5000));
																				v4994 = ((v4969 * v5000) - (v4967 * v5002));
																				v4995 = ((v4968 * v5002) - (v4969 * v5001));
																			}
																			var v5003 = v4992;
																			if ((v4485 & 1073741824u) != 0u) {
																				v5003 = (v4992 | u32((sqrt(((v4993 * v4993) + ((v4994 * v4994) + (v4995 * v4995)))) < v4970)));
																			}
																			var v5004 = v4132;
																			var v5005 = v4131;
																			var v5006 = v4130;
																			var v5007 = v4128;
																			if (v5003 != 0u) {
																				let v5008 = (v4958 - v4949);
																				let v5009 = (v4959 - v4950);
																				let v5010 = (v4960 - v4951);
																				let v5011 = (v4967 - v4949);
																				let v5012 = (v4968 - v4950);
																				let v5013 = (v4969 - v4951);
																				let v5014 = ((v5009 * v5013) - (v5010 * v5012));
																				let v5015 = ((v5010 * v5011) - (v5008 * v5013));
																				let v5016 = ((v5008 * v5012) - (v5009 * v5011));
																				let v5017 = inverseSqrt((((v5016 * v5016) + ((v5014 * v5014) + (v5015 * v5015))) + 1e-30f));
																				let v5018 = (v5014 * v5017);
																				let v5019 = (v5015 * v5017);
																				let v5020 = (v5016 * v5017);
																				let v5021 = ((v4938 * v5020) + ((v4936 * v5018) + (v4937 * v5019)));
																				let v5022 = (v4936 - (v5018 * v5021));
																				let v5023 = (v4937 - (v5019 * v5021));
																				let v5024 = (v4938 - (v5020 * v5021));
																				let v5025 = (v4936 + (v5022 * 2f));
																				let v5026 = (v4937 + (v5023 * 2f));
																				let v5027 = (v4938 + (v5024 * 2f));
																				let v5028 = (v4936 + (v5022 * 8f));
																				let v5029 = (v4937 + (v5023 * 8f));
																				let v5030 = (v4938 + (v5024 * 8f));
																				let v5031 = inverseSqrt((((v5030 * v5030) + ((v5028 * v5028) + (v5029 * v5029))) + 1e-30f));
																				v5004 = (v5031 * v5030);
																				v5005 = (v5031 * v5029);
																				v5006 = (v5031 * v5028);
																				v5007 = sqrt(((v5027 * v5027) + ((v5025 * v5025) + (v5026 * v5026))));
																			}
																			v4925 = v5004;
																			v4926 = v5005;
																			v4927 = v5006;
																			v4928 = v5007;
																			v4929 = v4953;
																			v4930 = v4955;
																			v4931 = v4957;
																			v4932 = v4944;
																			v4933 = v4946;
																			v4934 = v4948;
																			v4935 = false;
																		}
																		var v5032 = v4934;
																		var v5033 = v4933;
																		var v5034 = v4932;
																		var v5035 = v4931;
																		var v5036 = v4930;
																		var v5037 = v4929;
																		var v5038 = v4928;
																		var v5039 = v4927;
																		var v5040 = v4926;
																		var v5041 = v4925;
																		if v4935 {
																			let v5042 = v4924.z + v4481;
																			let v5043 = pool_[v5042 * 4u + 4u];
																			let v5044 = pool_[v5042 * 4u + 5u];
																			let v5045 = pool_[v5042 * 4u + 6u];
																			let v5046 = pool_[v5042 * 4u];
																			let v5047 = pool_[v5042 * 4u + 1u];
																			let v5048 = pool_[v5042 * 4u + 2u];
																			v5032 = bitcast<f32>(v5048);
																			v5033 = bitcast<f32>(v5047);
																			v5034 = bitcast<f32>(v5046);
																			v5035 = bitcast<f32>(v5045);
																			v5036 = bitcast<f32>(v5044);
																			v5037 = bitcast<f32>(v5043);
																			v5038 = v4128;
																			v5039 = v4130;
																			v5040 = v4131;
																			v5041 = v4132;
																		}
																		let v5049 = v4924.z + v4481;
																		let v5050 = (v5037 - v5034);
																		let v5051 = (v5036 - v5033);
																		let v5052 = (v5035 - v5032);
																		let v5053 = (((v3626 * v5050) + (v3629 * v5051)) + (v3633 * v5052));
																		let v5054 = (((v3627 * v5050) + (v3631 * v5051)) + (v3634 * v5052));
																		let v5055 = (((v3628 * v5050) + (v3632 * v5051)) + (v3636 * v5052));
																		let v5056 = inverseSqrt((((v5055 * v5055) + ((v5053 * v5053) + (v5054 * v5054))) + 1e-30f));
																		let v5057 = (v5056 * v5053);
																		let v5058 = (v5056 * v5054);
																		let v5059 = (v5056 * v5055);
																		var v5060 = v4130;
																		var v5061 = v4131;
																		var v5062 = v4132;
																		if (abs(((v4132 * v5059) + ((v4130 * v5057) + (v4131 * v5058)))) < 0.001f) {
																			v5060 = ((v4131 * v5059) - (v4132 * v5058));
																			v5061 = ((v4132 * v5057) - (v4130 * v5059));
																			v5062 = ((v4130 * v5058) - (v4131 * v5057));
																		}
																		let v5063 = pool_[v5049 * 4u + 8u];
																		let v5064 = bitcast<f32>(v5063);
																		let v5065 = pool_[v5049 * 4u + 9u];
																		let v5066 = bitcast<f32>(v5065);
																		let v5067 = pool_[v5049 * 4u + 10u];
																		let v5068 = bitcast<f32>(v5067);
																		let v5069 = (v5064 - v5037);
																		let v5070 = (v5066 - v5036);
																		let v5071 = (v5068 - v5035);
																		let v5072 = (((v3626 * v5069) + (v3629 * v5070)) + (v3633 * v5071));
																		let v5073 = (((v3627 * v5069) + (v3631 * v5070)) + (v3634 * v5071));
																		let v5074 = (((v3628 * v5069) + (v3632 * v5070)) + (v3636 * v5071));
																		let v5075 = inverseSqrt((((v5074 * v5074) + ((v5072 * v5072) + (v5073 * v5073))) + 1e-30f));
																		let v5076 = (v5075 * v5072);
																		let v5077 = (v5075 * v5073);
																		let v5078 = (v5075 * v5074);
																		var v5079 = v5060;
																		var v5080 = v5061;
																		var v5081 = v5062;
																		if (abs(((v4132 * v5078) + ((v4130 * v5076) + (v4131 * v5077)))) < 0.001f) {
																			v5079 = ((v4131 * v5078) - (v4132 * v5077));
																			v5080 = ((v4132 * v5076) - (v4130 * v5078));
																			v5081 = ((v4130 * v5077) - (v4131 * v5076));
																		}
																		let v5082 = (v5034 - v5064);
																		let v5083 = (v5033 - v5066);
																		let v5084 = (v5032 - v5068);
																		let v5085 = (((v3626 * v5082) + (v3629 * v5083)) + (v3633 * v5084));
																		let v5086 = (((v3627 * v5082) + (v3631 * v5083)) + (v3634 * v5084));
																		let v5087 = (((v3628 * v5082) + (v3632 * v5083)) + (v3636 * v5084));
																		let v5088 = inverseSqrt((((v5087 * v5087) + ((v5085 * v5085) + (v5086 * v5086))) + 1e-30f));
																		let v5089 = (v5085 * v5088);
																		let v5090 = (v5086 * v5088);
																		let v5091 = (v5087 * v5088);
																		var v5092 = v5079;
																		var v5093 = v5080;
																		var v5094 = v5081;
																		if (abs(((v4132 * v5091) + ((v4130 * v5089) + (v4131 * v5090)))) < 0.001f) {
																			v5092 = ((v4131 * v5091) - (v4132 * v5090));
																			v5093 = ((v4132 * v5089) - (v4130 * v5091));
																			v5094 = ((v4130 * v5090) - (v4131 * v5089));
																		}
																		let v5095 = inverseSqrt(max(v4128, 1e-09f));
																		let v5096 = colliders_[v2304 + 23u];
																		var v5097 = v3624;
																		var v5098 = u32();
																		var v5099 = f32();
																		var v5100 = f32();
																		var v5101 = f32();
																		var v5102 = f32();
																		var v5103 = f32();
																		var v5104 = f32();
																		var v5105 = f32();
																		var v5106 = u32();
																		var v5107 = v4688;
																		if (!(bitcast<f32>(v5096.y) > 0f)) {
																			let v5108 = (v5094 * v5095);
																			let v5109 = (v5093 * v5095);
																			let v5110 = (v5092 * v5095);
																			let v5111 = colliders_[v2304 + 24u];
																			let v5112 = (v110 * bitcast<f32>(v5111.y));
																			let v5113 = (v110 * bitcast<f32>(v5111.z));
																			let v5114 = (v110 * bitcast<f32>(v5111.w));
																			let v5115 = (((v4490 - v4128) + v5038) + (v28 * min((((((v5112 + v5113) + v5114) * 0.7853982f) / (((v5112 * v5114) + ((v5112 * v5113) + (v5113 * v5114))) + 1e-20f)) * 0.03f), 0.1f)));
																			let v5116 = colliders_[v2304 + 17u];
																			let v5117 = bitcast<f32>(v5116.z);
																			let v5118 = bitcast<f32>(v5116.w);
																			let v5119 = colliders_[v2304 + 18u];
																			let v5120 = bitcast<f32>(v5119.x);
																			let v5121 = bitcast<f32>(v5119.y);
																			let v5122 = bitcast<f32>(v5119.z);
																			let v5123 = bitcast<f32>(v5119.w);
																			let v5124 = colliders_[v2304 + 19u];
																			let v5125 = bitcast<f32>(v5124.x);
																			let v5126 = bitcast<f32>(v5124.y);
																			let v5127 = bitcast<f32>(v5124.z);
																			let v5128 = (((v5039 * v5117) + (v5040 * v5121)) + (v5041 * v5125));
																			let v5129 = (((v5039 * v5118) + (v5040 * v5122)) + (v5041 * v5126));
																			let v5130 = (((v5039 * v5120) + (v5040 * v5123)) + (v5041 * v5127));
																			let v5131 = (((v5110 * v5117) + (v5109 * v5121)) + (v5108 * v5125));
																			let v5132 = (((v5110 * v5118) + (v5109 * v5122)) + (v5108 * v5126));
																			let v5133 = (((v5110 * v5120) + (v5109 * v5123)) + (v5108 * v5127));
																			var v5134 = 0u;
																			var v5135 = true;
																			if (v3624 != 0u) {
																				let v5136 = (!((((v5131 * v5131) + (v5132 * v5132)) + (v5133 * v5133)) == 0f));
																				let v5137 = (v5128 * v5115);
																				let v5138 = (v5129 * v5115);
																				let v5139 = (v5115 * v5130);
																				var v5140 = 0u;
																				var v5141 = bool();
																				var v5142 = u32();
																				loop {
																					let v5143 = v5140;
																					let v5144 = v5143 * 2u;
																					let v5145 = stack[v5144 * 4u + 67u];
																					let v5146 = bitcast<f32>(v5145);
																					var v5147 = u32();
																					var v5148 = true;
																					var v5149 = v5143;
																					var v5150 = true;
																					if (v5146 <= v5115) {
																						let v5151 = stack[v5144 * 4u + 64u];
																						let v5152 = bitcast<f32>(v5151);
																						let v5153 = stack[v5144 * 4u + 65u];
																						let v5154 = bitcast<f32>(v5153);
																						let v5155 = stack[v5144 * 4u + 66u];
																						let v5156 = bitcast<f32>(v5155);
																						let v5157 = (((v5128 * v5152) + (v5129 * v5154)) + (v5130 * v5156));
																						var v5158 = bool();
																						var v5159 = false;
																						var v5160 = true;
																						if v5136 {
																							var v5161 = bool();
																							var v5162 = false;
																							if (!(v5157 > 0.48f)) {
																								v5161 = ((v5146 - ((v5139 * v5156) + ((v5137 * v5152) + (v5138 * v5154)))) <= (abs(v5146) * 0.3f));
																								v5162 = true;
																							}
																							v5158 = v5161;
																							v5159 = v5162;
																							v5160 = false;
																						}
																						var v5163 = v5158;
																						var v5164 = v5159;
																						if v5160 {
																							v5163 = (v5157 > 0.95f);
																							v5164 = true;
																						}
																						var v5165 = u32();
																						var v5166 = v5160;
																						var v5167 = true;
																						if v5164 {
																							var v5168 = u32();
																							var v5169 = false;
																							var v5170 = true;
																							if (!v5163) {
																								let v5171 = (v5143 + 1u);
																								v5168 = v5171;
																								v5169 = true;
																								v5170 = (v5171 == v3624);
																							}
																							v5165 = v5168;
																							v5166 = v5169;
																							v5167 = v5170;
																						}
																						v5147 = v5165;
																						v5148 = v5166;
																						v5149 = v3624;
																						v5150 = v5167;
																					}
																					if v5150 {
																						v5141 = v5148;
																						v5142 = v5149;
																						break;
																					}
																					else {
																						v5140 = v5147;
																						continue;
																					}
																				}
																				v5134 = v5142;
																				v5135 = v5141;
																			}
																			var v5172 = v3624;
																			var v5173 = u32();
																			var v5174 = f32();
																			var v5175 = f32();
																			var v5176 = f32();
																			var v5177 = f32();
																			var v5178 = f32();
																			var v5179 = f32();
																			var v5180 = f32();
																			var v5181 = u32();
																			var v5182 = v4688;
																			if v5135 {
																				var v5183 = v5134;
																				var v5184 = v2303;
																				var v5185 = v5133;
																				var v5186 = v5132;
																				var v5187 = v5131;
																				var v5188 = v5115;
																				var v5189 = v5130;
																				var v5190 = v5129;
																				var v5191 = v5128;
																				if (v5134 < v3624) {
																					let v5192 = (abs(v5115) * 0.3f);
																					var v5193 = v5134;
																					var v5194 = v5134;
																					var v5195 = v2303;
																					var v5196 = v5133;
																					var v5197 = v5132;
																					var v5198 = v5131;
																					var v5199 = v5115;
																					var v5200 = v5130;
																					var v5201 = v5129;
																					var v5202 = v5128;
																					var v5203 = f32();
																					var v5204 = f32();
																					var v5205 = f32();
																					var v5206 = f32();
																					var v5207 = f32();
																					var v5208 = f32();
																					var v5209 = f32();
																					var v5210 = u32();
																					var v5211 = u32();
																					loop {
																						let v5212 = v5193;
																						let v5213 = v5194;
																						let v5214 = v5195;
																						let v5215 = v5196;
																						let v5216 = v5197;
																						let v5217 = v5198;
																						let v5218 = v5199;
																						let v5219 = v5200;
																						let v5220 = v5201;
																						let v5221 = v5202;
																						let v5222 = v5212 * 2u;
																						let v5223 = stack[v5222 * 4u + 64u];
																						let v5224 = bitcast<f32>(v5223);
																						let v5225 = stack[v5222 * 4u + 65u];
																						let v5226 = bitcast<f32>(v5225);
																						let v5227 = stack[v5222 * 4u + 66u];
																						let v5228 = bitcast<f32>(v5227);
																						let v5229 = stack[v5222 * 4u + 67u];
																						let v5230 = bitcast<f32>(v5229);
																						let v5231 = stack[v5222 * 4u + 68u];
																						let v5232 = bitcast<f32>(v5231);
																						let v5233 = stack[v5222 * 4u + 69u];
																						let v5234 = bitcast<f32>(v5233);
																						let v5235 = stack[v5222 * 4u + 70u];
																						let v5236 = bitcast<f32>(v5235);
																						let v5237 = stack[v5222 * 4u + 71u];
																						let v5238 = (((v5128 * v5224) + (v5129 * v5226)) + (v5130 * v5228));
																						var v5239 = bool();
																						var v5240 = false;
																						var v5241 = true;
																						if (!((((v5232 * v5232) + (v5234 * v5234)) + (v5236 * v5236)) == 0f)) {
																							var v5242 = bool();
																							var v5243 = false;
																							if (!(v5238 > 0.48f)) {
																								v5242 = ((v5115 - ((v5130 * (v5228 * v5230)) + ((v5128 * (v5224 * v5230)) + (v5129 * (v5226 * v5230))))) <= v5192);
																								v5243 = true;
																							}
																							v5239 = v5242;
																							v5240 = v5243;
																							v5241 = false;
																						}
																						var v5244 = v5239;
																						var v5245 = v5240;
																						if v5241 {
																							v5244 = (v5238 > 0.95f);
																							v5245 = true;
																						}
																						var v5246 = v5221;
																						var v5247 = v5220;
																						var v5248 = v5219;
																						var v5249 = v5218;
																						var v5250 = v5217;
																						var v5251 = v5216;
																						var v5252 = v5215;
																						var v5253 = v5214;
																						var v5254 = v5213;
																						if v5245 {
																							var v5255 = v5213;
																							var v5256 = v5214;
																							var v5257 = v5215;
																							var v5258 = v5216;
																							var v5259 = v5217;
																							var v5260 = v5218;
																							var v5261 = v5219;
																							var v5262 = v5220;
																							var v5263 = v5221;
																							if (!v5244) {
																								let v5264 = v5213 * 2u;
																								stack[v5264 * 4u + 64u] = bitcast<u32>(v5221);
																								stack[v5264 * 4u + 65u] = bitcast<u32>(v5220);
																								stack[v5264 * 4u + 66u] = bitcast<u32>(v5219);
																								stack[v5264 * 4u + 67u] = bitcast<u32>(v5218);
																								stack[v5264 * 4u + 68u] = bitcast<u32>(v5217);
																								stack[v5264 * 4u + 69u] = bitcast<u32>(v5216);
																								stack[v5264 * 4u + 70u] = bitcast<u32>(v5215);
																								stack[v5264 * 4u + 71u] = v5214;
																								v5255 = (v5213 + 1u);
																								v5256 = v5237;
																								v5257 = v5236;
																								v5258 = v5234;
																								v5259 = v5232;
																								v5260 = v5230;
																								v5261 = v5228;
																								v5262 = v5226;
																								v5263 = v5224;
																							}
																							v5246 = v5263;
																							v5247 = v5262;
																							v5248 = v5261;
																							v5249 = v5260;
																							v5250 = v5259;
																							v5251 = v5258;
																							v5252 = v5257;
																							v5253 = v5256;
																							v5254 = v5255;
																						}
																						let v5265 = (v5212 + 1u);
																						if (v5265 == v3624) {
																							v5203 = v5246;
																							v5204 = v5247;
																							v5205 = v5248;
																							v5206 = v5249;
																							v5207 = v5250;
																							v5208 = v5251;
																							v5209 = v5252;
																							v5210 = v5253;
																							v5211 = v5254;
																							break;
																						}
																						else {
																							v5193 = v5265;
																							v5194 = v5254;
																							v5195 = v5253;
																							v5196 = v5252;
																							v5197 = v5251;
																							v5198 = v5250;
																							v5199 = v5249;
																							v5200 = v5248;
																							v5201 = v5247;
																							v5202 = v5246;
																							continue;
																						}
																					}
																					v5183 = v5211;
																					v5184 = v5210;
																					v5185 = v5209;
																					v5186 = v5208;
																					v5187 = v5207;
																					v5188 = v5206;
																					v5189 = v5205;
																					v5190 = v5204;
																					v5191 = v5203;
																				}
																				v5172 = v5183;
																				v5173 = v5184;
																				v5174 = v5185;
																				v5175 = v5186;
																				v5176 = v5187;
																				v5177 = v5188;
																				v5178 = v5189;
																				v5179 = v5190;
																				v5180 = v5191;
																				v5181 = v5183;
																				v5182 = (v5183 < 4u);
																			}
																			v5097 = v5172;
																			v5098 = v5173;
																			v5099 = v5174;
																			v5100 = v5175;
																			v5101 = v5176;
																			v5102 = v5177;
																			v5103 = v5178;
																			v5104 = v5179;
																			v5105 = v5180;
																			v5106 = v5181;
																			v5107 = v5182;
																		}
																		v4913 = v5097;
																		v4914 = v5098;
																		v4915 = v5099;
																		v4916 = v5100;
																		v4917 = v5101;
																		v4918 = v5102;
																		v4919 = v5103;
																		v4920 = v5104;
																		v4921 = v5105;
																		v4922 = v5106;
																		v4923 = v5107;
																	}
																	v4469 = v4913;
																	v4470 = v4914;
																	v4471 = v4915;
																	v4472 = v4916;
																	v4473 = v4917;
																	v4474 = v4918;
																	v4475 = v4919;
																	v4476 = v4920;
																	v4477 = v4921;
																	v4478 = v4922;
																	v4479 = v4923;
																}
																var v5266 = v4469;
																if v4479 {
																	let v5267 = v4478 * 2u;
																	stack[v5267 * 4u + 64u] = bitcast<u32>(v4477);
																	stack[v5267 * 4u + 65u] = bitcast<u32>(v4476);
																	stack[v5267 * 4u + 66u] = bitcast<u32>(v4475);
																	stack[v5267 * 4u + 67u] = bitcast<u32>(v4474);
																	stack[v5267 * 4u + 68u] = bitcast<u32>(v4473);
																	stack[v5267 * 4u + 69u] = bitcast<u32>(v4472);
																	stack[v5267 * 4u + 70u] = bitcast<u32>(v4471);
																	stack[v5267 * 4u + 71u] = v4470;
																	v5266 = (v4478 + 1u);
																}
																v4341 = v5266;
															}
															var v5268 = v3619;
															var v5269 = v3620;
															var v5270 = v3621;
															var v5271 = v3622;
															if (v3623 == 1u) {
																v5268 = v4132;
																v5269 = v4131;
																v5270 = v4130;
																v5271 = v4128;
															}
															let v5272 = (v3623 + 1u);
															v4133 = v4341;
															v4134 = v5272;
															v4135 = v5271;
															v4136 = v5270;
															v4137 = v5269;
															v4138 = v5268;
															v4139 = (v5272 == 4u);
														}
														if v4139 {
															v3614 = v4133;
															break;
														}
														else {
															v3604 = v4132;
															v3605 = v4131;
															v3606 = v4130;
															v3607 = v4128;
															v3608 = v4138;
															v3609 = v4137;
															v3610 = v4136;
															v3611 = v4135;
															v3612 = v4134;
															v3613 = v4133;
															continue;
														}
													}
													v3533 = v3614;
												}
												v2644 = v3533;
											}
											let v5273 = colliders_[v2304 + 20u];
											let v5274 = colliders_[v2304 + 21u];
											let v5275 = bitcast<f32>(v5274.y);
											let v5276 = bitcast<f32>(v5274.z);
											let v5277 = bitcast<f32>(v5274.w);
											let v5278 = colliders_[v2304 + 19u];
											let v5279 = (v1798 - bitcast<f32>(v5278.w));
											let v5280 = (v1799 - bitcast<f32>(v5273.x));
											let v5281 = (v1800 - bitcast<f32>(v5273.y));
											let v5282 = (bitcast<f32>(v5273.z) + ((v5276 * v5281) - (v5277 * v5280)));
											let v5283 = (bitcast<f32>(v5273.w) + ((v5277 * v5279) - (v5275 * v5281)));
											let v5284 = (bitcast<f32>(v5274.x) + ((v5275 * v5280) - (v5276 * v5279)));
											let v5285 = (sqrt(((v5284 * v5284) + ((v5282 * v5282) + (v5283 * v5283)))) * 2f);
											let v5286 = colliders_[v2304 + 22u];
											let v5287 = (v2635 - (v27 * v5285));
											let v5288 = min(v2300, v5287);
											let v5289 = min(v2302, (v5287 - select(3e+38f, (v30 * v5285), (v5286.w == 4294967295u))));
											let v5290 = (v2299 + 1u);
											if (v5290 == v2291) {
												v2296 = v5288;
												v2297 = v5289;
												v2298 = v2644;
												break;
											}
											else {
												v2292 = v5290;
												v2293 = v5288;
												v2294 = v2644;
												v2295 = v5289;
												continue;
											}
										}
										v2288 = v2296;
										v2289 = v2298;
										v2290 = v2297;
									}
									let v5291 = (v1826 + 8u);
									if (v1830 <= v5291) {
										v1818 = v2288;
										v1819 = v2289;
										v1820 = v2290;
										v1821 = v1831;
										break;
									}
									else {
										v1813 = (v1822 + 4294967288u);
										v1814 = v2290;
										v1815 = v2289;
										v1816 = v2288;
										v1817 = v5291;
										continue;
									}
								}
								let v5292 = select(v1818, min(v1820, v1821), (v1820 > v1801));
								if (v1819 != 0u) {
									let v5293 = (v1819 & 1u);
									var v5294 = 0u;
									var v5295 = true;
									if (v1819 != 1u) {
										let v5296 = (v1819 & 4294967294u);
										let v5297 = v18 + v139 * 2u;
										var v5298 = 0u;
										loop {
											let v5299 = v5298;
											let v5300 = v5299 * 2u;
											let v5301 = v5297 + (v5299 * v19) * 2u;
											let v5302 = stack[v5300 * 4u + 64u];
											let v5303 = stack[v5300 * 4u + 65u];
											let v5304 = stack[v5300 * 4u + 66u];
											let v5305 = stack[v5300 * 4u + 67u];
											let v5306 = stack[v5300 * 4u + 68u];
											let v5307 = stack[v5300 * 4u + 69u];
											let v5308 = stack[v5300 * 4u + 70u];
											let v5309 = stack[v5300 * 4u + 71u];
											contacts_[v5301] = vec4u(v5302, v5303, v5304, v5305);
											let v5310 = (v5299 | 1u);
											let v5311 = v5310 * 2u;
											let v5312 = v5297 + (v5310 * v19) * 2u;
											let v5313 = stack[v5311 * 4u + 64u];
											let v5314 = stack[v5311 * 4u + 65u];
											let v5315 = stack[v5311 * 4u + 66u];
											let v5316 = stack[v5311 * 4u + 67u];
											let v5317 = stack[v5311 * 4u + 68u];
											let v5318 = stack[v5311 * 4u + 69u];
											let v5319 = stack[v5311 * 4u + 70u];
											let v5320 = stack[v5311 * 4u + 71u];
											contacts_[v5301 + 1u] = vec4u(v5306, v5307, v5308, v5309);
											contacts_[v5312] = vec4u(v5313, v5314, v5315, v5316);
											let v5321 = (v5299 + 2u);
											contacts_[v5312 + 1u] = vec4u(v5317, v5318, v5319, v5320);
											if (v5321 == v5296) {
												break;
											}
											else {
												v5298 = v5321;
												continue;
											}
										}
										v5294 = v5296;
										v5295 = (v5293 != 0u);
									}
									if v5295 {
										let v5322 = v5294 * 2u;
										let v5323 = v18 + (v5294 * v19) * 2u;
										let v5324 = v5323 + v139 * 2u;
										let v5325 = stack[v5322 * 4u + 64u];
										let v5326 = stack[v5322 * 4u + 65u];
										let v5327 = stack[v5322 * 4u + 66u];
										let v5328 = stack[v5322 * 4u + 67u];
										let v5329 = stack[v5322 * 4u + 68u];
										let v5330 = stack[v5322 * 4u + 69u];
										let v5331 = stack[v5322 * 4u + 70u];
										let v5332 = stack[v5322 * 4u + 71u];
										contacts_[v5324] = vec4u(v5325, v5326, v5327, v5328);
										contacts_[v5324 + 1u] = vec4u(v5329, v5330, v5331, v5332);
									}
								}
								let v5333 = v16 * 2u + v139;
								nearby_[v5333] = vec2u(v1819, bitcast<u32>(v5292));
								v1793 = false;
							}
							if v1793 {
								let v5334 = v16 * 2u + v139;
								nearby_[v5334] = vec2u(0u, 4284592614u);
							}
						}
					}
				}
				let v5335 = (v137 + v1);
				let v5336 = state_[v7 + 1u];
				if (v5335 >= v5336.y) {
					break;
				}
				else {
					v136 = v5335;
					continue;
				}
			}
		}
	}
}
